"""What a summary owes its reader once it has said what its subject is: whole episodes, and no jumps."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from michiyomi.model.reading.summarize.cohesion import is_fragment, leans_on_next
from michiyomi.model.reading.summarize.default.needs import TURN, can_open
from michiyomi.model.reading.summarize.prose import Prose

# These are set by reading summaries, since overlap with a lead cannot see them.
TURNING = 1.6
"""For an episode with a defeat, a death or the like, without which the rest makes no sense."""
AFTER_A_JUMP = 0.7
"""For an episode of a story whose last is left out."""
ENDING = 3.0
"""For the last episode of a story that has been begun."""
NAMESAKE = 2.0
"""For a section that is called after the article."""
UNKEPT_PROMISE = 0.1
"""For announcing what is too long to come along."""
SIDE_MATTER = 0.35
LONGEST_EPISODE = 8
_LONGEST_PARAGRAPH = 20
_LARGEST_SHARE = 0.1
"""An episode of more of the text than this would not fit between one step of the rate and the next."""

_SIDE = re.compile(
    "エピソード|逸話|その他|備考|余談|豆知識|トリビア|関連|登場|題材|墓所|異説|俗説|周辺|バス|アクセス|交通|一覧"
    "|trivia|anecdote|popular culture|miscellan",
    re.IGNORECASE,
)
_SAME_EPISODE = re.compile(r"\d{1,2}[月日]|以上|上記|前述|なお|また")
_PAST = re.compile(
    r"(?:た|[んい]だ)(?:という|とされる)?。$|^[^、]{0,8}\d[年月日]|\b(?:was|were|had|[a-z]+ed)\b"
)


def _episodes(prose: Prose, members: range) -> Iterator[range]:
    """A paragraph, with those after it that carry it on, or that are the list which it announces."""
    start, is_listing = members.start, False
    for at in members[1:]:
        before, text = prose.sentences[at - 1].text, prose.sentences[at].text
        is_listing = leans_on_next(before) or (is_listing and is_fragment(text))
        if prose.opens_paragraph(at) and not (is_listing or prose.leaning[at] or _SAME_EPISODE.match(text)):
            yield range(start, at)
            start = at
    yield range(start, members.stop)


class Story:
    def __init__(self, prose: Prose) -> None:
        self._texts = [sentence.text for sentence in prose.sentences]
        self._lengths, self._room = prose.lengths, _LARGEST_SHARE * sum(prose.lengths)
        self.needs: list[set[int]] = [set() for _ in self._texts]
        """For each sentence, those that it now needs as well, earlier or later."""
        self.follows: dict[int, int] = {}
        """For a sentence of a story, the last of the episode before its own."""
        self._ends: dict[int, int] = {}
        """For a sentence that ends the story of a section, the one that begins it."""
        self._worth = [1.0] * len(self._texts)
        for headings, members in prose.sections:
            names = [heading.text for heading in headings]
            is_side = any(map(_SIDE.search, names))
            worth = SIDE_MATTER if is_side else NAMESAKE if prose.document.title in names else 1
            self._add_section(
                members, list(_episodes(prose, members)), worth, is_lead=prose.has_lead and not headings
            )

    def _add_section(self, members: range, episodes: list[range], worth: float, is_lead: bool) -> None:
        opener = next((at for at in members if can_open(self._texts[at])), members.stop)
        for at in range(opener + 1, members.stop):
            self.needs[at].add(opener)
        # A text with no paragraphs would otherwise be kept from its start, or told in three sentences.
        episodes = [episode for episode in episodes if len(episode) <= _LONGEST_PARAGRAPH]
        told = [] if is_lead else [episode for episode in episodes if self._is_told(episode)]
        self._worth[members.start : members.stop] = [worth] * len(members)
        for episode in episodes:
            self._bind_list(episode)
        for episode in set(episodes).difference(told):
            self._chain(episode)
        for episode in told:
            self._bind_events(episode)
        for before, episode in pairwise(told):
            self.follows |= dict.fromkeys(episode, before[-1])
        if len(told) > 1 and worth >= 1:
            self._ends |= dict.fromkeys(told[-1], opener)

    def _is_told(self, episode: range) -> bool:
        """Whether it tells of events, as a story does."""
        return 2 * sum(bool(_PAST.search(self._texts[at])) for at in episode) >= len(episode)

    def _is_short(self, run: Sequence[int]) -> bool:
        return len(run) <= LONGEST_EPISODE and sum(self._lengths[at] for at in run) <= self._room

    def _chain(self, run: Sequence[int]) -> None:
        for before, at in pairwise(run):
            self.needs[at].add(before)

    def _bind(self, run: Sequence[int]) -> None:
        """All of them or none."""
        self._chain(run)
        self._chain(run[::-1])

    def _bind_list(self, episode: range) -> None:
        for at in episode:
            if leans_on_next(self._texts[at]):
                if at + 1 < episode.stop and self._is_short(range(at, episode.stop)):
                    self._bind(range(at, episode.stop))
                else:
                    self._worth[at] *= UNKEPT_PROMISE

    def _bind_events(self, episode: range) -> None:
        """A long episode is told by its beginning, its turns and its end."""
        turns = [at for at in episode if TURN.search(self._texts[at])]
        outlines = (
            episode,
            sorted({episode[0], *turns, episode[-1]}),
            sorted({episode[0], *turns[-1:], episode[-1]}),
        )
        outline = next(filter(self._is_short, outlines), outlines[-1])
        self._bind(outline)
        for before, at in pairwise(episode):
            if at not in outline:
                self.needs[at].add(before)
        for at in outline if turns else ():
            self._worth[at] *= TURNING

    def worth(self, at: int, kept: set[int]) -> float:
        if self._ends.get(at) in kept:
            return self._worth[at] * ENDING
        return self._worth[at] * (AFTER_A_JUMP if at in self.follows and self.follows[at] not in kept else 1)
