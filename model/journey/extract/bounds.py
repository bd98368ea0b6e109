"""Give each undated stop a window, from the dates and the stays around it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from michiyomi.model.journey.extract.mention import Mention
from michiyomi.model.journey.time import DAY, MONTH, YEAR, Precision, Window

# Beyond a story's first or last date, each stop may be this much further off.
_STRIDES: dict[Precision, int] = {
    "minute": DAY,
    "hour": DAY,
    "day": 2 * MONTH,
    "month": 4 * MONTH,
    "season": 6 * MONTH,
    "year": YEAR,
}
# A town's history goes from his visit to his death, however long that took.
_BEFORE_A_DEATH = 15 * YEAR
# With no date at all, the order of this many stops still says something.
_SHORTEST_UNDATED_STORY = 6


class _Limit(NamedTuple):
    edge: int
    reach: int
    """How far from `edge` a stop may be, if nothing limits it on its other side."""
    stride: int
    stayed: int = 0
    """The minutes spent in stays since `edge`."""


def _limit(window: Window, sign: int) -> _Limit:
    return _Limit(window.start if sign > 0 else window.end, window.minutes, _STRIDES[window.precision])


def _limits(mentions: Sequence[Mention], anchors: set[int], sign: int) -> Iterator[_Limit | None]:
    """What the dates before each mention allow it. With a `sign` of -1, those after it, last first."""
    limit: _Limit | None = None
    for index in range(len(mentions))[::sign]:
        mention = mentions[index]
        if mention.window and index in anchors:
            new = _limit(mention.window, sign)
            if sign < 0 and not mention.is_own and (mention.is_the_end or mention.action == "death"):
                new = new._replace(reach=_BEFORE_A_DEATH)
            limit = new if not limit or sign * new.edge >= sign * limit.edge else limit
        if limit and mention.places:
            limit = limit._replace(reach=limit.reach + limit.stride)
        own = None
        if mention.window and mention.bound == ("after" if sign > 0 else "before"):
            # Nothing vouches for such a date, so it limits no other stop.
            own = _limit(mention.window, sign)
            own = own._replace(reach=own.reach + own.stride)
        yield max(filter(None, (limit, own)), key=lambda each: sign * each.edge, default=None)
        if limit and mention.duration:
            limit = limit._replace(stayed=limit.stayed + mention.duration)


def _window(low: _Limit | None, high: _Limit | None, mention: Mention) -> Window | None:
    if low and high and low.edge < high.edge:
        start, end = low.edge, high.edge
    elif low and not (high and mention.bound == "before"):
        start, end = low.edge, low.edge + low.reach + low.stayed
    elif high:
        start, end, low = high.edge - high.reach, high.edge, None
    else:
        return None
    if low and start + low.stayed < end:
        start += low.stayed
    if end - start > 2 * DAY:
        start, end = start // DAY * DAY, end // DAY * DAY
    return Window(
        start, end, "day" if end - start < 2 * MONTH else "month" if end - start < 2 * YEAR else "year"
    )


def infer_windows(mentions: Sequence[Mention], anchors: Sequence[int], span: Window) -> list[Window | None]:
    """A window for each mention of one thread, as if it had no date. `anchors` are the dates to trust."""
    is_story = sum(bool(mention.places) for mention in mentions) >= _SHORTEST_UNDATED_STORY
    lows, highs = _limits(mentions, set(anchors), 1), list(_limits(mentions, set(anchors), -1))[::-1]
    return [
        _window(low, high, mention) or (span if is_story else None)
        for low, high, mention in zip(lows, highs, mentions, strict=True)
    ]
