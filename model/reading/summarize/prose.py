"""The part of a document that is worth summarising: all but its references and lists of links."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise, zip_longest

from michiyomi.model.reading.summarize.cohesion import is_fragment, is_label, leans_on_previous
from michiyomi.model.text import Document, Paragraph, Sentence

_APPARATUS = re.compile(
    "脚[注註]|[注註]釈?|[補訳原][注註]|注記|出典|典拠|参照|参考|引用|文献|外部リンク|リンク集?"
    "|外部サイト|ギャラリー|(?:主な|主要|その他の)?(?:参考|参照|引用|関連|推薦|日本語|外国語)?文献(?:情報)?"
    "|(?:主な|主要)?(?:参考|参照|引用|関連)"
    "(?:文献|資料|図書|書籍|サイト|リンク|項目|事項|記事|ページ)(?:など|等|一覧)?"
    "|(?:foot|end|explanatory )?notes?|references?|citations|(?:primary |secondary )?sources|works cited"
    "|(?:select(?:ed)? )?bibliography|further reading|see also|external links?|gallery|infobox|基礎情報",
    re.IGNORECASE,
)
# With no marks around it, a word such as リンク or "Notes" may be a term or an item instead.
_UNMARKED_APPARATUS = re.compile(
    "(?:関連(?:項目|記事)|外部リンク|参考文献|脚注"
    "|see also|external links|further reading|references)[.:：]?",
    re.IGNORECASE,
)
_JOINT = re.compile("・|、|および|及び|と| and |, | & ")
_BARE_LINK = re.compile(r"[-*・]?\s?(?:https?://\S+|ISBN[\s\dXx-]+|(?:Category|カテゴリ):.+)")


def _is_apparatus(heading: str) -> bool:
    return all(_APPARATUS.fullmatch(part) for part in _JOINT.split(heading))


def _is_item(paragraph: Paragraph) -> bool:
    return not paragraph.heading and (is_fragment(paragraph.text) or is_label(paragraph.text))


def _unmarked_apparatus(paragraphs: Sequence[Paragraph]) -> set[int]:
    """The index of each bare "See also" line and of its items. Only prose or a heading ends such a list."""
    found: set[int] = set()
    for paragraph, following in zip_longest(paragraphs, paragraphs[1:]):
        if paragraph.index - 1 in found or _UNMARKED_APPARATUS.fullmatch(paragraph.original):
            heads_prose = following and not following.heading and not _is_item(following)
            if _is_item(paragraph) and not (heads_prose and is_label(paragraph.text)):
                found.add(paragraph.index)
    return found


@dataclass(frozen=True)
class Prose:
    document: Document

    @cached_property
    def headings(self) -> dict[int, tuple[Paragraph, ...]]:
        """The index of each paragraph of prose, with the headings over it, outermost first."""
        everything: dict[int, tuple[Paragraph, ...]] = {}
        prose = {}
        above: tuple[Paragraph, ...] = ()
        dropped, unmarked = False, _unmarked_apparatus(self.document.paragraphs)
        for paragraph in self.document.paragraphs:
            if paragraph.heading:
                above = (*(outer for outer in above if outer.heading < paragraph.heading), paragraph)
                dropped = any(_is_apparatus(heading.text) for heading in above)
            else:
                everything[paragraph.index] = above
                if not (dropped or paragraph.index in unmarked or _BARE_LINK.fullmatch(paragraph.original)):
                    prose[paragraph.index] = above
        return prose or everything

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        paragraphs = self.document.paragraphs
        return tuple(sentence for index in self.headings for sentence in paragraphs[index].sentences)

    @cached_property
    def lengths(self) -> list[int]:
        return [len(sentence.text) for sentence in self.sentences]

    @cached_property
    def leaning(self) -> list[bool]:
        """For each sentence, whether it makes sense only after the one before it."""
        return [
            at > 0 and (leans_on_previous(sentence.text) or at - 1 in self.labels)
            for at, sentence in enumerate(self.sentences)
        ]

    @cached_property
    def labels(self) -> frozenset[int]:
        """The terms and unmarked headings: each has a line of its own, which the next line describes."""
        return frozenset(
            at
            for at, (term, description) in enumerate(pairwise(self.sentences))
            if description.paragraph == term.paragraph + 1
            and self.opens_paragraph(at)
            and (is_label(term.text) or term.text == self.document.title)
            and not (is_fragment(description.text) or is_label(description.text))
        )

    @cached_property
    def opening(self) -> range:
        """The defining sentence, with the title if the text repeats it on the line above."""
        return range(2 if 0 in self.labels else 1)

    @cached_property
    def sections(self) -> list[tuple[tuple[Paragraph, ...], range]]:
        """Each run of sentences under one heading, with the headings over it."""
        found = []
        start = 0
        for headings, run in groupby(self.sentences, lambda sentence: self.headings[sentence.paragraph]):
            stop = start + len(list(run))
            found.append((headings, range(start, stop)))
            start = stop
        return found

    @property
    def has_lead(self) -> bool:
        """Whether some text stands before the first heading, and some under one."""
        return len(self.sections) > 1 and not self.sections[0][0]

    def opens_paragraph(self, at: int) -> bool:
        return at == 0 or self.sentences[at - 1].paragraph != self.sentences[at].paragraph

    def with_antecedents(self, at: int, kept: set[int]) -> range:
        """Sentence `at`, after those that it leans on and are not yet kept."""
        first = at
        while self.leaning[first] and first - 1 not in kept:
            first -= 1
        return range(first, at + 1)
