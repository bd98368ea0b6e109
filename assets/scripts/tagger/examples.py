"""The labels, joined to their texts and turned into the runs of tokens that the network learns from."""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from michiyomi.assets.scripts.files import json_lines
from michiyomi.model.journey.dates import Context
from michiyomi.model.journey.extract.cast import cast_of
from michiyomi.model.journey.extract.language import STOP, Language
from michiyomi.model.journey.extract.opening import opening_of
from michiyomi.model.journey.extract.tagger.network import ACTIONS, COLUMNS, EVENTS, OUTPUTS, pairing
from michiyomi.model.journey.extract.tagger.tokens import (
    END,
    Marked,
    Token,
    Viewpoint,
    heading_token,
    marked,
    paragraph_tokens,
    runs_of,
)
from michiyomi.model.journey.guess.who import guess_aliases
from michiyomi.model.journey.journey import Person
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.text import Document, Sentence

LABELS = Path(__file__).parent / "labels"
CHOICES = COLUMNS["event"].stop
"""How many of the network's outputs are choices for one token."""
_ONE_HELD_OUT_IN, _LONGEST_DRILL = 20, 320
_ACTIONS = dict(zip("BDMSVL", range(len(ACTIONS)), strict=True))
_EVENTS = dict(zip("bdml", range(1, len(EVENTS)), strict=True))
_AS_SUBJECT = re.compile(
    r"(?:[^,、]{1,40}(?:, |、))?§(?:は| (?:[a-z]+ed|was|went|left|took|spent|then|later)\b)"
)
_WORLD = Gazetteer(world=True)


@dataclass(eq=False)
class Example:
    """A run of sentences."""

    held_out: bool
    written: bool
    """It is from a short passage that was written to teach something, so it is shown more often."""
    features: list[tuple[str, ...]] = field(default_factory=list)
    targets: NDArray[np.float16] = field(default_factory=lambda: np.zeros((0, CHOICES), np.float16))
    """For each token, the right shares of the network's first outputs. All of an output's are 0 if
    none is."""
    links: list[tuple[int, list[int], list[int], int]] = field(default_factory=list)
    """For each token of a stop: its position, its sentence's dates, their pairings, and which is its
    own, from 1."""
    starts: list[int] = field(default_factory=list)
    """Where each sentence starts."""
    anothers: bool = False
    """Its last sentence was the person's, and is retold as someone else's."""

    def of(self, heading: Token, sentences: Sequence[tuple[Sequence[Token], dict[str, Any]]]) -> Self:
        self.add([heading], {})
        for tokens, labels in sentences:
            self.starts.append(len(self.features))
            self.add(tokens, labels)
        self.add([END], {})
        return self

    @property
    def has_a_stop(self) -> bool:
        return not self.targets[:, 0].all()

    def add(self, tokens: Sequence[Token], labels: dict[str, Any]) -> None:
        """`labels` has one sentence's stops and dates, with offsets into the sentence."""
        first = len(self.features)
        self.features += [token.features for token in tokens]
        self.targets = np.concatenate([self.targets, np.zeros((len(tokens), CHOICES), np.float16)])
        times = [at for at, token in enumerate(tokens) if token.is_time]
        dates = [first + at for at in times]

        def covered(start: int, end: int, is_time: bool) -> list[int]:
            inside = (
                at for at, t in enumerate(tokens) if t.start < end and start < t.end and t.is_time == is_time
            )
            return [first + at for at in inside]

        def choose(at: int, output: str, choice: int) -> None:
            self.targets[at, COLUMNS[output]] = np.arange(OUTPUTS[output]) == choice

        self.targets[first:, 0] = 1
        for at in dates:
            kinds = {_EVENTS[kind] for kind, *span in labels.get("dates", ()) if at in covered(*span, True)}  # type: ignore[call-arg]
            # The life dates may be one range, which is neither the birth nor the death.
            choose(at, "event", -1 if kinds >= {_EVENTS["b"], _EVENTS["d"]} else min(kinds, default=0))
        for kind, start, end, *date in labels.get("stops", ()):
            own = covered(date[0], date[1], True) if date else []
            for index, at in enumerate(covered(start, end, False)):
                choose(at, "span", 1 + bool(index))
                choose(at, "sure", "?" not in kind)
                choose(at, "action", _ACTIONS[kind[0]])
                # A name's first two tokens stand for it, so that a long name counts no more.
                if dates and (own or not date) and index < 2:
                    pairings = [pairing(at - index - first, time, times) for time in times]
                    self.links.append((at, dates, pairings, 1 + dates.index(own[0]) if own else 0))


@cache
def articles(path: Path) -> dict[str, str]:
    return {row["title"]: row["text"] for row in json_lines(path)}


@cache
def _document(data: Path, source: str, title: str) -> Document:
    path = data / source
    return Document(title, articles(path)[title] if ".jsonl" in source else path.read_text(encoding="utf-8"))


def _labelled(row: dict[str, Any], document: Document) -> Iterator[tuple[Sentence, dict[str, Any]]]:
    """The sentences that were read, with their labels moved from the document's offsets to their own."""
    for paragraph in document.paragraphs:
        stop = paragraph.start + len(paragraph.original)
        if any(start < stop and paragraph.start < end for start, end in row["read"]):
            for sentence in paragraph.sentences:
                if any(start <= sentence.start and sentence.end <= end for start, end in row["read"]):
                    yield sentence, {key: _inside(row[key], sentence, document) for key in ("stops", "dates")}


def _inside(labels: list[list[Any]], sentence: Sentence, document: Document) -> list[list[Any]]:
    def moved(offset: int) -> int:
        # Normalising a sentence only drops or merges spaces, so the other characters keep their count.
        count = len("".join(document.original[sentence.start : offset].split()))
        match = re.match(rf"(?:\s*\S){{{count}}}", sentence.text)
        return len(match[0] if match else sentence.text)

    kept = (label for label in labels if sentence.start <= label[1] < sentence.end)
    return [
        [kind, *map(moved, spans[:2] if not sentence.start <= spans[-1] <= sentence.end else spans)]
        for kind, *spans in kept
    ]


def _name(row: dict[str, Any]) -> str:
    return re.split(" ?[(（]|,", row["person"])[0]


def is_held_out(row: dict[str, Any]) -> bool:
    by_chance = zlib.crc32(f"{row.get('title', '')}{_name(row)}".encode()) % _ONE_HELD_OUT_IN == 0
    return bool(row.get("held_out", by_chance and "text" not in row))


def _examples(row: dict[str, Any], language: Language, data: Path) -> Iterator[Example]:
    is_written = "text" in row
    document = Document("", row["text"]) if is_written else _document(data, row["source"], row["title"])
    is_a_drill = is_written and len(row["text"]) <= _LONGEST_DRILL
    name = _name(row)
    person = Person(name, tuple(row.get("aliases", ())) or guess_aliases(name, [document]))
    cast = cast_of(document, language, [person], alone=True)
    pronoun = {"own": cast.pronoun if cast.telling == "own" else "he", "diary": "i"}.get(row["telling"], "")
    view = Viewpoint(name, row["telling"], pronoun)
    opening = opening_of(document, language)
    known = opening and (opening.birth or opening.death)
    context = Context(known.window if known else None)
    held_out = is_held_out(row)
    for index, group in groupby(_labelled(row, document), lambda pair: pair[0].paragraph):
        sentences, labels = zip(*group, strict=True)
        marks = [marked(each.text, cast.namings(each.text), language, _WORLD, context) for each in sentences]
        above = [each.text for each in document.headings if each.index < index and row["telling"] == "own"]
        heading = heading_token("".join(above[-1:]), language)
        tokens = paragraph_tokens(marks, view, language)
        for run in runs_of(list(map(len, tokens))):
            yield Example(held_out, is_a_drill).of(heading, [(tokens[at], labels[at]) for at in run])
        for at, each in enumerate(marks):
            if labels[at]["stops"] and row["telling"] == "own" and not held_out and _is_of(each, language):
                told = [*marks[max(at - 1, 0) : at], each._replace(namings=[])]
                *before, retold = paragraph_tokens(told, view, language)
                earlier = [(each, labels[at - 1]) for each in before]
                yield Example(False, False, anothers=True).of(heading, [*earlier, (retold, {})])


def _is_of(sentence: Marked, language: Language) -> bool:
    """The person's name is its subject, so with the name unmarked it tells of someone else."""
    if not sentence.namings or not sentence.namings[0].person:
        return False
    start, end, *_ = sentence.namings[0]
    frame = f"{sentence.text[:start]}{STOP}{sentence.text[end:]}"
    return bool(_AS_SUBJECT.match(frame)) and not language.pronouns.search(sentence.text, 0, start)


def label_rows(language: str) -> Iterator[dict[str, Any]]:
    for path in sorted(LABELS.glob(f"{language}-*.jsonl")):
        yield from json_lines(path)


def labelled_examples(language: Language, data: Path) -> Iterator[Example]:
    for row in label_rows(language.code):
        yield from _examples(row, language, data)
