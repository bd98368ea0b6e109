"""The network's scores, read off as stops and as dates of the person's life."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from michiyomi.model.journey.constraint import Action
from michiyomi.model.journey.extract.tagger.network import (
    ACTIONS,
    COLUMNS,
    EVENTS,
    Floats,
    Network,
)
from michiyomi.model.journey.extract.tagger.tokens import END, Token, runs_of

_LEAST_FOR_A_STOP = 0.5
_LEAST_FOR_A_WORD = 0.3
_MOST_FOR_NO_DATE = 0.65
_LEAST_FOR_AN_EVENT = 0.3


class TaggedStop(NamedTuple):
    start: int
    end: int
    action: Action
    confidence: float
    """That the person was there, or probably was."""
    sureness: float
    """That the text says so outright, where an office or a conquest only makes it likely."""
    when: int | None
    """Where its date or age starts."""
    when_confidence: float


class TaggedTime(NamedTuple):
    event: Any
    confidence: float


class Tags(NamedTuple):
    stops: list[TaggedStop]
    times: dict[int, TaggedTime]
    """By their start, the dates and ages that may be the person's."""


def _shares(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    return np.asarray(odds / odds.sum(-1, keepdims=True))


def _spans(shares: Floats) -> Iterator[slice]:
    inside = (shares[:, 0] < 1 - _LEAST_FOR_A_WORD).nonzero()[0].tolist()
    firsts = [at for at in inside if at - 1 not in inside or shares[at, 1] > shares[at, 2]]
    for first in firsts:
        end = first + 1
        while end in inside and end not in firsts:
            end += 1
        yield slice(first, end)


def _stop(
    span: slice, tokens: Sequence[Token], scores: Floats, confidence: float, network: Network
) -> TaggedStop:
    mean = scores[span].mean(0)
    dates = [at for at, token in enumerate(tokens) if token.is_time]
    undated, *dated = _shares(network.links(mean, span.start, scores, dates)).tolist()
    action: Any = ACTIONS[mean[COLUMNS["action"]].argmax()]
    return TaggedStop(
        tokens[span.start].start,
        tokens[span.stop - 1].end,
        action,
        round(confidence, 3),
        round(float(_shares(mean[COLUMNS["sure"]])[1]), 2),
        tokens[dates[dated.index(max(dated))]].start if undated < _MOST_FOR_NO_DATE else None,
        round(max(dated, default=0), 2),
    )


def _tags(tokens: Sequence[Token], scores: Floats, shares: Floats, network: Network) -> Tags:
    """`shares` are those of the scores for a span."""
    stops = [
        _stop(span, tokens, scores, confidence, network)
        for span in _spans(shares)
        if (confidence := 1 - float(shares[span, 0].min())) >= _LEAST_FOR_A_STOP
    ]
    times = {}
    for at, token in enumerate(tokens):
        if token.is_time:
            none, *kinds = _shares(scores[at, COLUMNS["event"]]).tolist()
            if 1 - none >= _LEAST_FOR_AN_EVENT:
                best = kinds.index(max(kinds))
                # A deed needs only that the person was alive, so a doubt between the kinds costs it nothing.
                confidence = 1 - none if EVENTS[1 + best] == "deed" else kinds[best]
                times[token.start] = TaggedTime(EVENTS[1 + best], round(confidence, 2))
    return Tags(stops, times)


def tagged(
    paragraphs: Sequence[tuple[Token, Sequence[Sequence[Token]]]], network: Network
) -> list[list[Tags]]:
    """For each paragraph, given as its heading's token and its sentences' tokens, the tags of each
    sentence."""
    runs = [
        (index, heading, [sentences[at] for at in run])
        for index, (heading, sentences) in enumerate(paragraphs)
        for run in runs_of(list(map(len, sentences)))
    ]
    scores = network.scores([[heading, *chain(*run), END] for _, heading, run in runs])
    found: list[list[Tags]] = [[] for _ in paragraphs]
    for (index, _, run), rows in zip(runs, scores, strict=True):
        at, shares = 1, _shares(rows[:, COLUMNS["span"]])
        for tokens in run:
            own = slice(at, at := at + len(tokens))
            found[index].append(_tags(tokens, rows[own], shares[own], network))
    return found
