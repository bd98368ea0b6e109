"""What an expedition's own story says without putting anyone anywhere: when it moved on, and where it was.

The tagger reads one paragraph, and cannot know that it is about a journey. These mentions are implied, so the
text is never blamed for them, and they are dropped if the stops around them are out of reach.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from michiyomi.model.journey.dates import FoundDate
from michiyomi.model.journey.extract.language import PLANNED, STOP, SUPPOSED
from michiyomi.model.journey.extract.mention import Mention
from michiyomi.model.journey.extract.stops import TaggedSentence, dated
from michiyomi.model.journey.time import MONTH
from michiyomi.model.messages import tr

_LEAVES, _SCENE = 0.8, 0.5
_SURE_NAME = 0.5


def _frame(told: TaggedSentence, start: int, end: int) -> str:
    return f"{told.marked.text[:start]}{STOP}{told.marked.text[end:]}"


def _is_only_meant(told: TaggedSentence, frame: str) -> bool:
    return any(told.language.vetoes[why].search(frame) for why in (PLANNED, SUPPOSED))


def departures(told: TaggedSentence, blank: Mention, dates: Sequence[FoundDate]) -> Iterator[Mention]:
    """ "The fleet put to sea on 20 September" keeps it in its last port until then."""
    for date in dates:
        frame = _frame(told, date.start, date.end)
        is_said = date.window.minutes <= MONTH + MONTH // 10 and told.language.cues.departs.search(frame)
        if is_said and not _is_only_meant(told, frame):
            yield dated(blank, date).explained(
                tr("read as a departure from where the story has reached"),
                action="leave",
                refers_back=True,
                weight=_LEAVES,
                implied=True,
                presumed=True,
            )


def on_a_river(told: TaggedSentence, mention: Mention) -> Mention:
    """ "Down the Missouri" is no state, and "the mouth of the Platte" is one point."""
    match = mention.match
    if not (match and (said := told.language.cues.river.search(_frame(told, match.start, match.end)))):
        return mention
    from michiyomi.model.journey.places.rivers import course

    rivers = tuple(each for each in match.candidates if course(each.place) is not None)
    if not rivers:
        return mention
    return replace(mention, match=replace(match, candidates=rivers), at_its_mouth=bool(said["mouth"]))


def scenes(told: TaggedSentence, blank: Mention, dates: Sequence[FoundDate]) -> Iterator[Mention]:
    """Whatever happened "near modern Pierre" happened to the expedition."""
    for match in told.marked.places:
        frame = _frame(told, match.start, match.end)
        is_said = match.confidence >= _SURE_NAME and told.language.cues.scene.search(frame)
        if is_said and not _is_only_meant(told, frame):
            mention = blank.explained(
                tr("read as the scene of the story"),
                name=match.text,
                match=match,
                weight=_SCENE,
                presumed=True,
            )
            date = min(dates, key=lambda date: abs(date.start - match.start), default=None)
            yield (
                dated(mention, date).explained(tr("dated by its sentence"), implied=True) if date else mention
            )
