"""One block as the text that is shown, which remembers where each part of it came from."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from michiyomi.model.reading.simplify import Furigana, HardWord, Simplified
from michiyomi.model.reading.simplify.placing import REPLACING
from michiyomi.model.text import Sentence
from michiyomi.model.views.page.blocks import Block, Cut

INDENT = "  "

Mark = Literal["opened", "marker", "changed", "reading", "quoted", "match", "selected"]
Marked = tuple[int, int, Mark]


def unsimplified(simplified: Simplified) -> Simplified:
    """The source's own words, still marked where they would be changed, and with the same help."""
    changes = tuple(
        replace(change, shown_start=change.start, shown_end=change.end)
        for change in simplified.changes
        if change.kind != "reading"
    )
    words = tuple(_in_original(simplified, word) for word in simplified.words)
    return Simplified(simplified.original, simplified.original, changes, words)


def _in_original(simplified: Simplified, word: HardWord) -> HardWord:
    start = simplified.to_original(word.start)
    return replace(word, start=start, end=max(simplified.to_original(word.end), start + 1))


@dataclass(frozen=True)
class Piece:
    """A sentence, or the marker of a cut, at `start` in the block's text."""

    start: int
    sentence: Sentence
    simplified: Simplified
    cut: Cut | None = None
    is_marker: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.simplified.shown)

    def offset(self, at: int) -> int:
        """Where `at`, in the block's text, is in the document."""
        inside = 0 if self.is_marker else self.simplified.to_original(max(at - self.start, 0))
        return self.sentence.start + inside

    def helps(self, words: Iterable[HardWord]) -> list["WordHelp"]:
        return [WordHelp(self.start + word.start, self.start + word.end, word, self) for word in words]


@dataclass(frozen=True)
class WordHelp:
    """A word that is glossed or was changed, at `start` in the block's text."""

    start: int
    end: int
    word: HardWord
    piece: Piece

    @property
    def offset(self) -> int:
        return self.piece.offset(self.start)


def _traced(simplified: Simplified) -> list[HardWord]:
    """The hard words, and each rewritten pattern as if it were one, so that every change can be traced."""
    patterns = [
        HardWord(c.original, c.shown_start, c.shown_end, c.lemma, "", False, "", 0, replacement=c.shown)
        for c in simplified.changes
        if c.kind in REPLACING
        and not any(word.start < c.shown_end and c.shown_start < word.end for word in simplified.words)
    ]
    return sorted((*simplified.words, *patterns), key=lambda word: word.start)


@dataclass(frozen=True, eq=False)
class Typeset:
    block: Block
    text: str
    pieces: tuple[Piece, ...] = ()

    @cached_property
    def helps(self) -> tuple[WordHelp, ...]:
        return tuple(help for piece in self.pieces for help in piece.helps(_traced(piece.simplified)))

    @cached_property
    def furigana(self) -> tuple[Furigana, ...]:
        return tuple(
            replace(each, start=piece.start + each.start, end=piece.start + each.end)
            for piece in self.pieces
            for each in piece.simplified.furigana
        )

    @cached_property
    def marks(self) -> tuple[Marked, ...]:
        return tuple(mark for piece in self.pieces for mark in _marks(piece))

    def offset(self, at: int) -> int:
        """Where `at`, in this text, is in the document."""
        piece = next((piece for piece in self.pieces if at < piece.end), None)
        return piece.offset(at) if piece and at else self.block.start + at


def _marks(piece: Piece) -> Iterator[Marked]:
    if piece.cut:
        yield piece.start, piece.end, "marker" if piece.is_marker else "opened"
    for change in piece.simplified.changes:
        if change.kind in ("space", "polite"):
            continue
        kind: Mark = "reading" if change.kind == "reading" else "changed"
        yield piece.start + change.shown_start, piece.start + change.shown_end, kind


def typeset(block: Block, simplify: Callable[[Sentence], Simplified], gap: str) -> Typeset:
    """`gap` stands between sentences."""
    if not block.parts:
        return Typeset(block, block.text)
    pieces: list[Piece] = []

    def next_start() -> int:
        return pieces[-1].end + len(gap) if pieces else len(INDENT)

    for part in block.parts:
        if isinstance(part, Cut):
            stand_in = Sentence("", start=part.start)
            pieces.append(Piece(next_start(), stand_in, Simplified("", part.marker), part, is_marker=True))
        else:
            for sentence in part.sentences:
                pieces.append(Piece(next_start(), sentence, simplify(sentence), part.cut))
    return Typeset(block, INDENT + gap.join(piece.simplified.shown for piece in pieces), tuple(pieces))
