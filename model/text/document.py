"""A text with its structure. Paragraphs and sentences are worked out only when asked for."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple
from urllib.parse import unquote

from michiyomi.model.messages import tr
from michiyomi.model.text.claims import Claim, Family
from michiyomi.model.text.fiction import is_story
from michiyomi.model.text.normalise import Normalised, is_japanese, normalise, one_line
from michiyomi.model.text.sentences import sentence_spans
from michiyomi.model.text.wrapping import find_wrapping

_ESCAPED_LETTERS = re.compile(r"(?:%[89A-F][0-9A-F])+")
"""Those of a URL that are beyond ASCII, which browsers take as they are and people can read."""
_HEADING = re.compile(r"(={2,6})([^=].{0,300}?)={2,6}")

Genre = Literal["article", "book", "dialogue", "tree", "table"]
"""A tree is a family's, and a table is one of events."""


@dataclass(frozen=True)
class Provenance:
    source: str = ""
    """The SOURCE that opens this document again; empty for standard input."""
    file: str = ""
    """What people see in ``file:line``."""
    url: str = ""
    revision: str = ""
    licence: str = ""

    def notice(self, shortened: bool = False, changed: bool = False) -> str:
        """The credit that a borrowed text is owed, with what was done to it; empty for one's own.

        >>> Provenance(url="https://example.org/A", revision="7", licence="CC BY-SA 4.0").notice(True)
        'https://example.org/A, revision 7, CC BY-SA 4.0. Shortened by michiyomi.'
        >>> Provenance(url="https://example.org/%E7%8C%AB%3F").notice()
        'https://example.org/猫%3F'
        """
        url = _ESCAPED_LETTERS.sub(lambda match: unquote(match[0]), self.url)
        credit = ", ".join(
            filter(
                None, (url, self.revision and tr("revision {revision}", revision=self.revision), self.licence)
            )
        )
        if credit and shortened and changed:
            credit = tr("{credit}. Shortened and changed by michiyomi.", credit=credit)
        elif credit and (shortened or changed):
            credit = (
                tr("{credit}. Shortened by michiyomi.", credit=credit)
                if shortened
                else tr("{credit}. Changed by michiyomi.", credit=credit)
            )
        return one_line(credit)


@dataclass(frozen=True)
class WikiLink:
    text: str
    target: str
    """The SOURCE that the link opens."""
    lat: float | None = None
    lon: float | None = None


@dataclass(frozen=True)
class Ruby:
    start: int
    """Where `base` starts in the original text."""
    base: str
    reading: str


@dataclass(frozen=True)
class Reference:
    """What the author cites for the words before it, such as a wiki's ``<ref>``."""

    at: int
    """Where its mark stood in the original text."""
    text: str


class Sentence(NamedTuple):
    text: str
    """The source's own words, normalised and with hard wrapping undone."""
    file: str = ""
    line: int = 0
    start: int = 0
    """With `end`, the span in the document's original text."""
    end: int = 0
    paragraph: int = 0
    """An index into the document's paragraphs."""

    @property
    def citation(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def short_citation(self) -> str:
        """``file:line`` without the file's folders."""
        return self.citation.rpartition("/")[2]


@dataclass(frozen=True)
class Paragraph:
    original: str
    index: int
    start: int
    line: int
    file: str
    language: str
    heading: int = 0
    """0 for prose, 1 for ``== X ==``, 2 for ``=== X ===`` and so on."""
    joints: tuple[str | None, ...] = ()
    """What each of its line breaks replaced, if that is known."""
    lines: tuple[int, ...] = ()
    """The file's line for each of its own, where they may not follow one another."""

    @cached_property
    def _normalised(self) -> Normalised:
        return normalise(self.original, self.joints)

    @property
    def text(self) -> str:
        return self._normalised.text

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        if self.heading:
            return ()
        found = []
        breaks, counted = 0, 0
        to_original = self._normalised.to_original
        for start, end in sentence_spans(self.text, self.language):
            first = to_original(start)
            last = first + len(self.original[first : to_original(end)].rstrip())
            breaks += self.original.count("\n", counted, first)
            line = self.lines[breaks] if self.lines else self.line + breaks
            counted = first
            span = self.start + first, self.start + last
            found.append(Sentence(self.text[start:end], self.file, line, *span, self.index))
        return tuple(found)


@dataclass(frozen=True)
class Document:
    """What every source yields.

    `original` is plain text: a paragraph a line, or hard-wrapped, with headings as ``== X ==``.
    """

    title: str
    original: str = field(repr=False)
    provenance: Provenance = Provenance()
    language: str = ""
    """A Wikipedia language code. Left empty, the script picks "ja" or "en"."""
    links: tuple[WikiLink, ...] = field(default=(), repr=False)
    ruby: tuple[Ruby, ...] = field(default=(), repr=False)
    wrapped: tuple[int, ...] | None = field(default=None, repr=False)
    """The indexes of the lines that run on into the next, where the format tells. Otherwise, guessed."""
    lines: tuple[int, ...] = field(default=(), repr=False)
    """The line of the file for each line of `original`, where they differ."""
    references: tuple[Reference, ...] = field(default=(), repr=False)
    genre: Genre = "article"
    prose_end: int | None = None
    """Where the prose stops and records follow: an infobox, or all of a tree or of a table."""
    claims: tuple[Claim, ...] = field(default=(), repr=False)
    """What those records say."""
    families: tuple[Family, ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", one_line(normalise(self.title).text))
        if "\r" in self.original:
            # One character for one, so that offsets stay true.
            object.__setattr__(self, "original", re.sub("\r(?!\n)", "\n", self.original))
        if not self.language:
            object.__setattr__(self, "language", "ja" if is_japanese(self.original) else "en")

    @cached_property
    def file(self) -> str:
        return one_line(self.provenance.file) or self.title

    @property
    def credit(self) -> str:
        """The title, with the address and the licence of a borrowed text."""
        return " ".join(filter(None, (self.title, self.provenance.notice())))

    @cached_property
    def paragraphs(self) -> tuple[Paragraph, ...]:
        """Prose and headings, in order."""
        lines = self.original.split("\n")
        if self.wrapped is None:
            wrapping = find_wrapping(lines, self.language == "ja")
        else:
            wrapping = dict.fromkeys(self.wrapped)
        found: list[Paragraph] = []
        start = end = first_line = 0
        for number, line in enumerate(lines):
            end += len(line) + 1
            if number in wrapping and number + 1 < len(lines):
                continue
            block = self.original[start:end]
            if text := block.strip():
                start += len(block) - len(block.lstrip())
                level = 0
                if text[0] == "=" and (heading := _HEADING.fullmatch(text)) and heading[2].strip():
                    level, text = len(heading[1]) - 1, heading[2].strip()
                    start += heading[0].index(text)
                place = len(found), start, self.lines[first_line] if self.lines else first_line + 1, self.file
                joints = tuple(map(wrapping.get, range(first_line, number)))
                found.append(
                    Paragraph(text, *place, self.language, level, joints, self.lines[first_line : number + 1])
                )
            start, first_line = end, number + 1
        return tuple(found)

    @cached_property
    def headings(self) -> tuple[Paragraph, ...]:
        return tuple(paragraph for paragraph in self.paragraphs if paragraph.heading)

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(sentence for paragraph in self.paragraphs for sentence in paragraph.sentences)

    @cached_property
    def is_read_whole(self) -> bool:
        """Nobody wants a story or a table summarised unless they ask."""
        return self.genre != "article" or (not self.provenance.revision and is_story(self.original))

    @property
    def prose(self) -> "Document":
        """This document without its records. Offsets and paragraphs stay as they are."""
        # To keep itself would be a cycle, which holds a long text in memory until the collector's next pass.
        return self if self.prose_end is None else self._prose

    @cached_property
    def _prose(self) -> "Document":
        return replace(self, original=self.original[: self.prose_end], prose_end=None, claims=(), families=())

    def sentence_of(self, claim: Claim) -> Sentence:
        """The line that shows `claim`, whole."""
        paragraph = self.paragraphs[bisect_right(self.paragraphs, claim.at, key=lambda p: p.start) - 1]
        span = paragraph.start, paragraph.start + len(paragraph.original)
        return Sentence(paragraph.text, self.file, paragraph.line, *span, paragraph.index)

    def references_for(self, sentence: Sentence) -> tuple[str, ...]:
        """What is cited in the sentence or, failing that, next in its paragraph."""
        if not self.references or sentence.paragraph >= len(self.paragraphs):
            return ()
        paragraph = self.paragraphs[sentence.paragraph]
        later = [
            r for r in self.references if sentence.start < r.at <= paragraph.start + len(paragraph.original)
        ]
        reach = max(sentence.end, later[0].at) if later else 0
        return tuple(dict.fromkeys(reference.text for reference in later if reference.at <= reach))
