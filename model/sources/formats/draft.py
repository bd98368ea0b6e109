"""A Document as a format writes it: a paragraph a line, each remembering its line in the file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from michiyomi.model.text import Claim, Document, Provenance, Reference, Ruby, WikiLink, one_line
from michiyomi.model.text.normalise import has_japanese_character

CELL_GAP = " | "
"""Between the cells of a table's row, which is one line."""
LONGEST_REFERENCE = 300
_SPACES = re.compile(r"[ \t\n\r\f]+")
_NUMBER = re.compile(r"[-−+]?\d+|[-−+n]|\d*[-−+]")
_RAISED = str.maketrans("0123456789+-−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ")
_LOWERED = str.maketrans("0123456789+-−n", "₀₁₂₃₄₅₆₇₈₉₊₋₋ₙ")
_ORDINAL = re.compile("st|nd|rd|th|d|er?|re|ème|[oa]")


@dataclass(eq=False)
class Line:
    number: int
    text: str = ""
    heading: int = 0
    """2 for ``== X ==``, and so on."""
    runs_on: bool = False
    ruby: list[Ruby] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)


class Draft:
    """White space is collapsed, as a browser does it."""

    def __init__(self, number: int = 1) -> None:
        self.number = number
        """The line of the file that is being read."""
        self.lines: list[Line] = []
        self.records: list[Line] = []
        """What stands after the prose, wherever it was in the file."""
        self.links: list[WikiLink] = []
        self._open: Line | None = None
        self._gap = ""
        """White space that is written only if more words follow on the line."""
        self._heading = 0
        self._joined = 0

    @property
    def line_so_far(self) -> str:
        return self._open.text if self._open else ""

    def write(self, text: str | None) -> None:
        if not text:
            return
        if not (words := text.strip(" \t\n\r\f")):
            self._gap += text
            return
        gap = self._gap + text[: text.index(words[0])]
        self._gap = text[text.rindex(words[-1]) + 1 :]
        if not self._open:
            self._open, gap = Line(self.number, heading=self._heading), ""
            self.lines.append(self._open)
        if "\n" in words or "  " in words or "\t" in words:
            words = _SPACES.sub(lambda s: _joint(s[0], words[s.start() - 1] + words[s.end()]), words)
        # Taking the text out first lets Python extend it in place, so that a long line is not copied.
        so_far, self._open.text = self._open.text, ""
        so_far += _joint(gap, so_far[-1:] + words[0]) + words
        self._open.text = so_far

    def write_ruby(self, base: str, reading: str) -> None:
        self.write(base := one_line(base))
        if self._open and base and (reading := one_line(reading)):
            self._open.ruby.append(Ruby(len(self._open.text) - len(base), base, reading))

    def write_script(self, text: str, raised: bool) -> None:
        """A superscript or a subscript, which must not run into the digits before it: 10⁶, not 106."""
        words = text.strip()
        if _NUMBER.fullmatch(words):
            text = words.translate(_RAISED if raised else _LOWERED)
        elif words[:1].isalnum() and self.line_so_far[-1:].isdigit() and not _ORDINAL.fullmatch(words):
            text = f"{'^' if raised else '_'}{words}"
        self.write(text)

    def take_back(self, count: int) -> None:
        """Unwrite the last characters of the line, and any space after them."""
        if self._open:
            self._open.text, self._gap = self._open.text[: len(self._open.text) - count], ""

    def cite(self, text: str) -> None:
        if self.lines and (text := one_line(text)):
            self.lines[-1].references.append(Reference(len(self.lines[-1].text), text))

    def link(self, words: str, target: str | None) -> None:
        if target and (words := one_line(words)):
            self.links.append(WikiLink(words, target))

    def end_line(self, runs_on: bool = False) -> None:
        """`runs_on` is for a line that was only wrapped."""
        if self._joined:
            self._gap += " "
        else:
            if self.lines and (self._open or not runs_on):
                self.lines[-1].runs_on = runs_on
            self._open, self._gap = None, ""

    def open_row(self, heading: int = 0) -> None:
        """Keep what follows on one line until `close_row`, whatever blocks are in it."""
        self.end_line()
        self._heading = self._heading if self._joined else heading
        self._joined += 1

    def close_row(self) -> None:
        self._joined -= 1
        self._heading = self._heading if self._joined else 0
        self.end_line()

    def next_cell(self) -> None:
        if self._open and not self._open.text.endswith(CELL_GAP.rstrip()):
            self._gap = ""
            self.write(CELL_GAP)

    @contextmanager
    def row(self, heading: int = 0) -> Iterator[None]:
        self.open_row(heading)
        yield
        self.close_row()

    def document(self, title: str, provenance: Provenance, **more: Any) -> Document:
        texts, wrapped, offset = [], [], 0
        ruby: list[Ruby] = []
        references: list[Reference] = []
        claims: list[Claim] = []
        lines = [*self.lines, *self.records]
        for index, line in enumerate(lines):
            if index == len(self.lines):
                more["prose_end"] = offset
            text, marks = line.text.removesuffix(CELL_GAP.rstrip()), "=" * line.heading
            start = offset + (len(marks) + 1 if marks else 0)
            ruby += (replace(each, start=start + each.start) for each in line.ruby)
            references += (Reference(start + min(r.at, len(text)), r.text) for r in line.references)
            claims += (replace(claim, at=start) for claim in line.claims)
            texts.append(f"{marks} {text} {marks}" if marks else text)
            offset += len(texts[-1]) + 1
            if line.runs_on and index + 1 < len(self.lines) and not lines[index + 1].heading:
                wrapped.append(index)
        return Document(
            title,
            "\n".join(texts),
            provenance,
            links=tuple(dict.fromkeys(self.links)),
            ruby=tuple(ruby),
            wrapped=tuple(wrapped),
            lines=tuple(line.number for line in lines),
            references=tuple(references),
            claims=tuple(claims),
            **more,
        )


def _joint(gap: str, around: str) -> str:
    """A line break in Japanese is no space."""
    return "" if not gap or around[0] in "(（" or ("\n" in gap and has_japanese_character(around)) else " "
