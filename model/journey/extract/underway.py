"""What an expedition's own story says without putting anyone anywhere: when it moved on, and where it was.

The tagger reads one paragraph, and cannot know that it is about a journey. These mentions are implied, so the
text is never blamed for them, and they are dropped if the stops around them are out of reach.
"""

from collections.abc import Iterator, Sequence

from michiyomi.model.journey.dates import FoundDate
from michiyomi.model.journey.extract.language import PLANNED, STOP, SUPPOSED
from michiyomi.model.journey.extract.mention import Mention
from michiyomi.model.journey.extract.stops import TaggedSentence, dated
from michiyomi.model.journey.places.match import NameMatch
from michiyomi.model.journey.time import MONTH
from michiyomi.model.messages import tr

_LEAVES, _CALL, _SCENE = 0.8, 0.7, 0.5
_SURE_NAME = 0.5


def _frame(told: TaggedSentence, start: int, end: int) -> str:
    return f"{told.marked.text[:start]}{STOP}{told.marked.text[end:]}"


def _is_only_meant(told: TaggedSentence, frame: str) -> bool:
    return any(told.language.vetoes[why].search(frame) for why in (PLANNED, SUPPOSED))


def _departures(told: TaggedSentence, blank: Mention, dates: Sequence[FoundDate]) -> Iterator[Mention]:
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
    return mention._replace(match=match._replace(candidates=rivers), at_its_mouth=bool(said["mouth"]))


def _scenes(
    told: TaggedSentence, blank: Mention, dates: Sequence[FoundDate], read: Sequence[Mention]
) -> Iterator[Mention]:
    """Whatever happened "near modern Pierre" happened to the expedition, and so did what its ships did.

    `read` are the stops that the tagger found in the sentence.
    """
    cues, taken = told.language.cues, {each.match.text for each in read if each.match}
    for match in told.marked.places:
        frame = _frame(told, match.start, match.end)
        call = cues.calls.search(frame)
        is_said = match.confidence >= _SURE_NAME and (call or (not read and cues.scene.search(frame)))
        # Another's burial is a scene too.
        if is_said and match.text not in taken and not _is_only_meant(told, frame):
            mention = blank.explained(
                tr("read as the scene of the story"),
                name=match.text,
                match=match,
                action="leave" if call and call["leaves"] else "visit",
                weight=_CALL if call else _SCENE,
                presumed=True,
            )
            date = min(dates, key=lambda date: abs(date.start - match.start), default=None)
            if date and not any(_is_between(each, date, match) for each in told.marked.places if call):
                mention = dated(mention, date, told.side_of(match.start, date))
                mention = mention.explained(tr("dated by its sentence"), implied=True)
            yield on_a_river(told, mention)


def _is_between(other: NameMatch, date: FoundDate, match: NameMatch) -> bool:
    """Whether another name stands between an opening date and this one, and so has the better claim to it."""
    return date.end <= other.start < match.start and other.confidence >= _SURE_NAME


def with_implied(
    told: TaggedSentence, blank: Mention, dates: Sequence[FoundDate], read: Sequence[Mention], is_now: bool
) -> list[Mention]:
    """`read`, with what is implied, in the order told. `dates` are those that no stop has taken."""
    found = list(read)
    for scene in _scenes(told, blank, dates, read) if is_now else ():
        start = scene.match.start if scene.match else 0
        found.insert(sum(not each.match or each.match.start < start for each in found), scene)
    if len(found) > len(read):
        return found
    leaving = list(_departures(told, blank, dates))
    # One leaves before one is on the way to anywhere.
    return [*leaving, *read] if all(each.bound == "after" for each in read) else [*read, *leaving]
