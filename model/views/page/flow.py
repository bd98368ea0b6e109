"""An article as a run of lines. A block is simplified and broken into lines when it is first asked for."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Literal, NamedTuple

from michiyomi.model import progress
from michiyomi.model.learning.setting import LEVELS
from michiyomi.model.messages import tr
from michiyomi.model.reading.article import Article
from michiyomi.model.reading.simplify import Simplified
from michiyomi.model.reading.sittings import Pace, divide
from michiyomi.model.text import Document, Sentence
from michiyomi.model.text.cells import cells
from michiyomi.model.views.page.blocks import Block, Cut, blocks_of
from michiyomi.model.views.page.line_breaking import break_lines
from michiyomi.model.views.page.ruby import RubyRow, ruby_row
from michiyomi.model.views.page.typeset import Piece, Typeset, WordHelp, typeset, unsimplified

TOP = -(10**6)
"""The offset of the title, which stands before the text."""
_NEIGHBOURS = 10
_LONGEST_ATTACHED = 8
"""A reading or a marker stays on the line of what it follows, unless that would leave too wide a gap."""


@dataclass(frozen=True)
class View:
    """What the reader has asked to see besides the summary."""

    original: bool = False
    opened: frozenset[int] = frozenset()
    """An offset inside each cut that is open, or that is closed if `all_open`."""
    all_open: bool = False
    wide: bool = False
    """Whether the terminal is known to draw characters of ambiguous width in two cells."""

    def is_open(self, cut: Cut) -> bool:
        return self.all_open != any(map(cut.holds, self.opened))


def quoted_offsets(document: Document, quoted: Sentence | None) -> frozenset[int]:
    """What to open so that a sentence can be judged: itself, and its neighbours in its paragraph."""
    if not quoted:
        return frozenset()
    starts = [sentence.start for sentence in document.paragraphs[quoted.paragraph].sentences]
    at = bisect_right(starts, quoted.start) - 1
    return frozenset((quoted.start, *starts[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS + 1]))


class Spot(NamedTuple):
    block: int
    line: int


@dataclass(frozen=True, eq=False)
class Line:
    source: Typeset
    start: int
    end: int
    kind: Literal["prose", "heading", "note", "space", "readings"]
    """A space is blank, or says that a sitting ends. Readings belong to the line below them."""
    ruby: RubyRow | None = None
    """The readings over this line, which move some of its words apart."""

    @property
    def takes_cursor(self) -> bool:
        return self.kind not in ("space", "readings")

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @cached_property
    def offset(self) -> int:
        return self.source.offset(self.start)

    @cached_property
    def helps(self) -> tuple[WordHelp, ...]:
        return tuple(help for help in self.source.helps if self.start <= help.start < self.end)

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        return tuple(
            piece for piece in self.source.pieces if piece.start < self.end and self.start < piece.end
        )


class Flow:
    def __init__(self, article: Article, view: View, pace: Pace) -> None:
        self.article, self.view, self.pace = article, view, pace
        document = article.document
        self.is_simplified = document.language == "ja" and article.setting.level < LEVELS[-1]
        self.notice = document.provenance.notice(article.summary.share < 1, self.is_simplified)
        """Where the text is from, and whether it was shortened or changed."""
        self.blocks = [
            Block(TOP, text=document.title or tr("(untitled)"), heading=1),
            *blocks_of(article.summary.passages, view.is_open),
            Block(len(document.original), text=tr("End. {notice}", notice=self.notice).rstrip()),
        ]
        self.headings = [at for at, block in enumerate(self.blocks) if block.heading]
        self.sittings = divide([block.characters for block in self.blocks], set(self.headings), pace)
        self._is_above = article.preferences.readings == "above"
        self._starts = [block.start for block in self.blocks]
        self._typeset: dict[int, Typeset] = {}
        self._lines: dict[tuple[int, int], list[Line]] = {}

    def block_at(self, offset: int) -> int:
        return max(bisect_right(self._starts, offset) - 1, 0)

    def prepare(self, offset: int, width: int, above: int, below: int) -> None:
        """Lay out so many lines on each side of `offset` ahead of need, on any thread."""
        spot = self.spot_at(offset, width)
        for direction, count in ((1, below), (-1, above)):
            for _ in islice(self.walk(spot, direction, width), count):
                progress.report(tr("Preparing the text"), 0)

    def _shown(self, sentence: Sentence, rewritten: Simplified) -> Simplified:
        if self.view.original:
            furigana = self.article.simplifier.annotated(sentence).furigana if self._is_above else ()
            return replace(unsimplified(rewritten), furigana=furigana)
        return rewritten if self._is_above else replace(rewritten.bracketed(), furigana=())

    def _simplify(self, sentence: Sentence) -> Simplified:
        return self._shown(sentence, self.article.simplifier.rewritten(sentence))

    def _typeset_block(self, block: int) -> Typeset:
        if block not in self._typeset:
            gap = "" if self.article.document.language in ("ja", "zh") else " "
            # Two threads may both get here, and must end up holding the same object.
            self._typeset.setdefault(block, typeset(self.blocks[block], self._simplify, gap))
        return self._typeset[block]

    def lines(self, block: int, width: int) -> list[Line]:
        """One at least, and the last is never a space."""
        if (block, width) not in self._lines:
            self._lines.setdefault((block, width), [*self._spaces(block), *self._broken(block, width)])
        return self._lines[block, width]

    def _broken(self, block: int, width: int) -> list[Line]:
        source = self._typeset_block(block)
        whole = [(help.start, help.end) for help in source.helps]
        for start, end, mark in source.marks:
            if mark in ("reading", "marker"):
                whole.append((start - 1 if end - start <= _LONGEST_ATTACHED else start, end))
        wide = self.view.wide or self.article.document.language == "ja"
        whole += [(each.start, each.end) for each in source.furigana]

        def fits(start: int, end: int) -> bool:
            row = ruby_row(source.text, start, end, source.furigana, wide)
            return max(cells(row.text), cells(source.text[start:end], wide) + sum(row.gaps.values())) <= width

        spans = break_lines(source.text, width, wide, whole, fits if source.furigana else None) or [(0, 0)]
        if source.block.heading:
            return [Line(source, *span, "heading") for span in spans]
        lines = []
        for start, end in spans:
            row = ruby_row(source.text, start, end, source.furigana, self.view.wide)
            if row.text:
                lines.append(Line(Typeset(source.block, row.text), 0, len(row.text), "readings", row))
            lines.append(Line(source, start, end, "prose" if source.pieces else "note", row))
        return lines

    def _spaces(self, block: int) -> Iterator[Line]:
        starts, here = self.sittings.starts, self.blocks[block]
        texts = []
        if block and block in starts:
            end = tr("-- end of sitting {index} of {count} --", index=starts.index(block), count=len(starts))
            texts = ["", end, ""]
        elif block == 1 or (block and not here.parts and self.blocks[block - 1].parts):
            texts = [""]
        for text in texts:
            yield Line(Typeset(here, text), 0, len(text), "space")

    def spot_at(self, offset: int, width: int) -> Spot:
        block = self.block_at(offset)
        lines = self.lines(block, width)
        resting = [at for at, line in enumerate(lines) if line.takes_cursor]
        return Spot(block, max((at for at in resting if lines[at].offset <= offset), default=resting[0]))

    def walk(self, spot: Spot, direction: int, width: int) -> Iterator[tuple[Spot, Line]]:
        """The lines after `spot`, or before it if `direction` is -1, nearest first."""
        for block in range(spot.block, len(self.blocks) if direction > 0 else -1, direction):
            lines = self.lines(block, width)
            ats = range(len(lines))[::direction]
            for at in ats[ats.index(spot.line) + 1 :] if block == spot.block else ats:
                yield Spot(block, at), lines[at]

    @property
    def seen(self) -> list[Typeset]:
        """The blocks that have been simplified so far."""
        return list(self._typeset.values())

    def words_on(self, line: Line) -> list[WordHelp]:
        """The easy ones too, so that any word can be looked up or marked unknown."""
        simplifier, helps = self.article.simplifier, []
        for piece in line.pieces:
            if not piece.is_marker:
                words = simplifier.all_words(piece.sentence)
                every = replace(simplifier.rewritten(piece.sentence), words=words)
                helps += piece.helps(self._shown(piece.sentence, every).words)
        return [help for help in helps if line.start <= help.start < line.end]

    def cut_at(self, offset: int) -> Cut | None:
        """The closed cut that hides `offset`."""
        parts = self.blocks[self.block_at(offset)].parts
        return next((part for part in parts if isinstance(part, Cut) and part.holds(offset)), None)
