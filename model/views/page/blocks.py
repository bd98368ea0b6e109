"""The paragraphs that a summary shows, with a marker wherever something was cut."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from michiyomi.model.reading.summarize import Passage
from michiyomi.model.text import Sentence

LONGEST_BLOCK = 1500
"""A block is simplified whole, so a longer paragraph is shown as several."""


@dataclass(frozen=True)
class Cut:
    """All that was left out between two things that were kept. Offsets are in the original text."""

    start: int
    end: int
    passages: Sequence[Passage] = field(compare=False, repr=False)

    @property
    def marker(self) -> str:
        return f"[+{sum(len(passage.sentences) for passage in self.passages) or ''}]"

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end


@dataclass(frozen=True)
class Run:
    """Sentences that are shown. `cut` is set if they are shown only because the reader opened it."""

    passage: Passage
    cut: Cut | None = None
    portion: tuple[Sentence, ...] = ()
    """Set for part of a passage that is too long for one block."""

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        return self.portion or self.passage.sentences

    @property
    def characters(self) -> int:
        if self.portion or self.passage.stop is not None:
            return sum(len(sentence.text) for sentence in self.sentences)
        # Counted without splitting the paragraph into sentences, which a long book would wait for.
        return len(self.passage.paragraph.original)


@dataclass(frozen=True)
class Block:
    start: int
    parts: tuple[Run | Cut, ...] = ()
    text: str = ""
    """Of a title, a heading or a note, which have no parts."""
    heading: int = 0

    @property
    def characters(self) -> int:
        return sum(part.characters for part in self.parts if isinstance(part, Run))


def _start(passage: Passage) -> int:
    return passage.sentences[0].start if passage.first else passage.paragraph.start


def _pieces(sentence: Sentence) -> Iterator[Sentence]:
    for at in range(0, len(sentence.text), LONGEST_BLOCK):
        yield sentence._replace(text=sentence.text[at : at + LONGEST_BLOCK], start=sentence.start + at)


def _runs(passage: Passage, cut: Cut | None) -> Iterator[Run]:
    if len(passage.paragraph.original) <= LONGEST_BLOCK or passage.paragraph.heading:
        yield Run(passage, cut)
        return
    pieces = (piece for sentence in passage.sentences for piece in _pieces(sentence))
    for _, portion in groupby(pieces, lambda piece: _portion_of(passage, piece)):
        yield Run(passage, cut, tuple(portion))


def _portion_of(passage: Passage, sentence: Sentence) -> int:
    return (sentence.start - passage.paragraph.start) // LONGEST_BLOCK


def _parts(passages: Sequence[Passage], is_open: Callable[[Cut], bool]) -> Iterator[Run | Cut]:
    stretches = [list(stretch) for _, stretch in groupby(passages, lambda passage: passage.kept)]
    ends = [*(_start(stretch[0]) for stretch in stretches[1:]), sys.maxsize]
    for stretch, end in zip(stretches, ends, strict=False):
        cut = None if stretch[0].kept else Cut(_start(stretch[0]), end, stretch)
        if cut and not is_open(cut):
            yield cut
        else:
            for passage in stretch:
                yield from _runs(passage, cut)


def blocks_of(passages: Sequence[Passage], is_open: Callable[[Cut], bool]) -> list[Block]:
    """A cut's marker joins the prose before it, or else the prose after it, so it takes no row of its own."""
    blocks: list[Block] = []
    filling: tuple[int, int] | None = None
    for part in _parts(passages, is_open):
        in_prose = bool(blocks and blocks[-1].parts)
        if isinstance(part, Cut):
            start, joins = part.start, in_prose
        elif (paragraph := part.passage.paragraph).heading:
            blocks.append(Block(paragraph.start, text=paragraph.text, heading=paragraph.heading))
            filling = None
            continue
        else:
            start = part.portion[0].start if part.portion else _start(part.passage)
            home = paragraph.index, _portion_of(part.passage, part.portion[0]) if part.portion else 0
            joins, filling = in_prose and filling in (home, None), home
        if joins:
            blocks[-1] = Block(blocks[-1].start, (*blocks[-1].parts, part))
        else:
            blocks.append(Block(start, (part,)))
    return blocks
