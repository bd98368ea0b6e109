"""From one document's mentions to constraints, and the links along its story."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from michiyomi.model.journey.constraint import Constraint, Kind, Link, Skip, stable_id
from michiyomi.model.journey.dates import FoundAge
from michiyomi.model.journey.extract.bounds import infer_windows
from michiyomi.model.journey.extract.mention import Mention
from michiyomi.model.journey.extract.order import anchors, date_of, is_a_part, threads
from michiyomi.model.journey.extract.pointing import pointed_back, without_announced_goals
from michiyomi.model.journey.extract.reach import as_far_as_it_goes, out_of_reach
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.places.match import FAMOUS, WELL_KNOWN
from michiyomi.model.journey.places.names import is_unspaced
from michiyomi.model.journey.time import DAY, Window, civil, minute_of
from michiyomi.model.messages import tr

_OCEAN_KM = 4500
_STOPS_AFTER_A_FALSE_DEATH = 3
_DATED_IN_A_LONG_JOURNAL = 50
_STAYED_ON = 0.7
_LAST_COUNTED_FROM_ONE, _FEW_LETTERS = 1900, 10
_A_SHORT_PART = 5
# A length of time is a round figure, so only this share of it is relied on.
_SURELY_STAYED = 0.8
# How many dated stops on each side a date that is out of order is compared with.
_WITNESSES = 3

NewId = Callable[..., str]
Lives = Mapping[tuple[str, str], Window]
"""By person, and by "birth" or "death"."""


class Told(NamedTuple):
    """A constraint, with the mention that it came from."""

    constraint: Constraint
    mention: Mention


def _at_the_age(age: int, born: Window, mention: Mention) -> Window:
    """Until about 1900, a Japanese child was one at birth and a year older at each New Year."""
    window, year = FoundAge(0, 0, age).window(born), civil(born.start)[0]
    if year < _LAST_COUNTED_FROM_ONE and is_unspaced(mention.sentence.text[-_FEW_LETTERS:]):
        return replace(window, start=max(minute_of(year + age - 1), born.start))
    return window


def _by_the_life(mention: Mention, lives: Lives) -> Mention:
    """Date an undated birth or death from another telling of it, and what happened "at 22" from the birth."""
    if date_of(mention):
        return mention
    if window := lives.get((mention.person, mention.action)):
        why = tr("dated by the {action} told elsewhere", action=tr(mention.action))
    elif mention.age is not None and (born := lives.get((mention.person, "birth"))):
        window, why = _at_the_age(mention.age, born, mention), tr("counted from the birth")
    else:
        return mention
    return mention.explained(why, window=window, bound="in", derived=True, implied=True, by_the_life=True)


def is_an_episode(person: str, journey: Journey, lives: Lives) -> bool:
    """Whether the user has picked a short part out of the person's life, such as one voyage."""
    born, died = lives.get((person, "birth")), lives.get((person, "death"), journey.span)
    return bool(born and is_a_part(journey) and died.end - born.start > _A_SHORT_PART * journey.span.minutes)


def _says_too_little(window: Window, person: str, journey: Journey, lives: Lives) -> bool:
    """An undated stop that may be at any time of a life is seldom part of one episode."""
    is_wide = window == journey.span or window.minutes > _A_SHORT_PART * journey.span.minutes
    return is_wide and is_an_episode(person, journey, lives)


def _windows(
    mentions: Sequence[Mention], journey: Journey, lives: Lives
) -> tuple[dict[int, Window | None], list[tuple[list[int], set[int]]]]:
    """Each mention's window, and each thread's members with those whose dates keep to its order."""
    windows: dict[int, Window | None] = {}
    span, stories = journey.span, []
    loose = [[index] for index, mention in enumerate(mentions) if mention.thread is None]
    for members in (*threads(mentions), *loose):
        story = [mentions[index] for index in members]
        trusted = anchors(story)
        for index, mention, inferred in zip(members, story, infer_windows(story, trusted, span), strict=True):
            if mention.is_own and not (inferred and (inferred.overlaps(span) or is_a_part(journey))):
                inferred = span
            if inferred and _says_too_little(inferred, mention.person, journey, lives):
                inferred = None
            windows[index] = date_of(mention) or inferred
        stories.append((members, {members[position] for position in trusted}))
    return windows, stories


def _order_links(members: Sequence[int], trusted: set[int], made: Mapping[int, Told]) -> Iterator[Link]:
    """A chain through the stops. A date that breaks the order stays out of it, tied to its neighbours."""
    stops = [index for index in members if index in made and made[index].constraint.places]
    dated = [index for index in stops if not made[index].constraint.inferred]
    pairs = list(pairwise(index for index in stops if index in trusted or not date_of(made[index].mention)))
    pairs += pairwise(index for index in dated if index in trusted)
    for position, index in enumerate(dated):
        if index not in trusted:
            pairs += [
                (other, index)
                for other in dated[max(position - _WITNESSES, 0) : position]
                if other in trusted
            ]
            pairs += [
                (index, other)
                for other in dated[position + 1 : position + 1 + _WITNESSES]
                if other in trusted
            ]
    for first, second in dict.fromkeys(pairs):
        yield Link("before", made[first].constraint.id, made[second].constraint.id, soft=True)


def _stayed_on(told: Told, span: Window, new_id: NewId) -> Told | None:
    """Who arrived in May and stayed three months was there through June and July."""
    visit, mention = told.constraint, told.mention
    arrives = mention.action in ("move", "visit") or (
        mention.action == "reside" and visit.window.minutes <= DAY
    )
    if not (mention.duration and arrives and date_of(mention) and visit.kind == "visit" and visit.places):
        return None
    start, end = visit.window.end, (visit.window.start + int(mention.duration * _SURELY_STAYED)) // DAY * DAY
    if min(end, span.end) <= start:
        return None
    stay = replace(visit, id=new_id(visit.id, "stay"), window=Window(start, end).within(span), kind="stay")
    stay = replace(stay, weight=visit.weight * _STAYED_ON, inferred=True, dated_by=visit.dated_by or visit.id)
    stay = replace(stay, action="reside", why=tr("inferred from the length of the stay"))
    return Told(stay, Mention(stay.person, mention.sentence))


def _why_left_out(mention: Mention, window: Window | None, journey: Journey) -> Skip | None:
    sentence, is_dated, span = mention.sentence, bool(date_of(mention)), journey.span
    if window and not window.overlaps(span):
        # A span that was only guessed is no reason to disbelieve what a text says of the person.
        is_guessed = ("from" if window.start < span.start else "to") in journey.guessed
        if not (is_guessed and is_dated and (mention.is_own or mention.person in sentence.text)):
            return Skip(sentence, tr("{window} is outside the journey's span", window=window))
    if (
        window
        and not (is_dated or (mention.is_own and not is_a_part(journey)))
        and 2 * window.within(span).minutes < min(window.minutes, span.minutes)
    ):
        return Skip(
            sentence, tr("it happened in {window}, so probably outside the journey's span", window=window)
        )
    if mention.name and not mention.places:
        claim = _constraint(mention, window, None, stable_id) if window else None
        return Skip(sentence, tr("{name} is not on the map", name=mention.name), mention.name, claim)
    if not (mention.places or mention.companions):
        return Skip(sentence, tr("it does not say where"))
    if mention.places and mention.places[0].radius_km > _OCEAN_KM and not mention.places[0].country:
        return Skip(sentence, tr("{name} is too wide to tell anything", name=mention.places[0].name))
    return None if window else Skip(sentence, tr("it has no date, and none is near it"))


def _constraint(mention: Mention, window: Window, source: str | None, new_id: NewId) -> Constraint:
    is_dated = bool(date_of(mention))
    kind: Kind = (
        "death" if mention.action == "death" else "stay" if mention.throughout and is_dated else "visit"
    )
    return Constraint(
        new_id(mention.person, mention.sentence.text, mention.name, kind),
        mention.person,
        mention.places,
        window,
        kind,
        round(mention.weight, 3),
        mention.sentence,
        dated_by=source if mention.derived and is_dated else None,
        inferred=mention.implied or not is_dated,
        by_the_life=mention.by_the_life,
        action=mention.action,
        why="; ".join((*mention.why, *[tr("dated by the story around it")] * (not is_dated))),
        written=mention.name,
    )


def _is_unsure(told: Told) -> bool:
    """Whether a clash with the story is more likely our misreading than the text's error."""
    match, place = told.mention.match, told.constraint.place
    chosen = [each for each in match.candidates if each.place == place] if match and not match.hinted else []
    is_obscure = any(each.origin in ("town", "region") and each.fame < WELL_KNOWN for each in chosen[:1])
    return told.constraint.inferred or told.mention.presumed or is_obscure


def _strays(
    members: Sequence[int], trusted: set[int], made: Mapping[int, Told], speed: float
) -> Iterator[tuple[int, Skip]]:
    """The stops that the rest of their story shows to be misread."""
    stops = [index for index in members if index in made and made[index].constraint.places]
    dated = [position for position, index in enumerate(stops) if index in trusted]
    unsure = {position for position, index in enumerate(stops) if _is_unsure(made[index])}
    far = set(out_of_reach([made[index].constraint for index in stops], unsure, dated, speed))
    outlived = range(max(dated[-_STOPS_AFTER_A_FALSE_DEATH:][:1], default=0))
    story_end = max((made[stops[position]].constraint.window.start for position in dated), default=0)
    for position, index in enumerate(stops):
        constraint, mention = made[index].constraint, made[index].mention
        if mention.presumed and position in far:
            yield (
                index,
                Skip(mention.sentence, tr("it does not fit the story, so it probably tells of others")),
            )
        elif position in far:
            name = mention.name or constraint.place.name
            yield (
                index,
                Skip(mention.sentence, tr("{name} is too far from the stops around it", name=name), name),
            )
        elif constraint.kind == "death" and position in outlived and constraint.window.end < story_end:
            yield index, Skip(mention.sentence, tr("the story goes on, so this is someone else's death"))


def _namesakes(made: Mapping[int, Told], speed: float) -> Iterator[tuple[int, Skip]]:
    """Explorers name what they find after places at home, so a long journal is judged in order of
    time too."""
    stops = [index for index, told in made.items() if told.mention.in_a_diary and told.constraint.places]
    stops.sort(key=lambda index: made[index].constraint.window.middle)
    dated = [position for position, index in enumerate(stops) if date_of(made[index].mention)]
    if len(dated) < _DATED_IN_A_LONG_JOURNAL:
        return
    matches = [made[index].mention.match for index in stops]
    unsure = {at for at, match in enumerate(matches) if match and match.fame < FAMOUS}
    for position in out_of_reach([made[index].constraint for index in stops], unsure, dated, speed):
        sentence, name = made[stops[position]].mention.sentence, made[stops[position]].mention.name
        yield (
            stops[position],
            Skip(sentence, tr("{name} is too far from the stops around it", name=name), name),
        )


def _stated_order(made: Mapping[int, Told]) -> Iterator[Link]:
    for index, told in made.items():
        if told.mention.follows and index - 1 in made:
            first, second = made[index - 1].constraint, told.constraint
            if not (first.inferred or second.inferred):
                yield Link("before", first.id, second.id)


def narrate(
    mentions: Sequence[Mention], journey: Journey, lives: Lives, new_id: NewId
) -> tuple[list[Told], list[Link], list[Skip]]:
    mentions = list(as_far_as_it_goes(list(without_announced_goals(mentions)), journey.speed))
    mentions = [_by_the_life(mention, lives) for mention in pointed_back(mentions)]
    windows, stories = _windows(mentions, journey, lives)
    made: dict[int, Told] = {}
    skipped: list[Skip] = []
    # The constraint that the next derived date is worked out from.
    source: str | None = None
    for index, mention in enumerate(mentions):
        if (stated := date_of(mention)) and not mention.derived:
            source = None
        if index not in windows or not (
            mention.places or mention.name or mention.refers_back or mention.companions
        ):
            continue
        if skip := _why_left_out(mention, window := windows[index], journey):
            skipped.append(skip)
        elif window:
            made[index] = Told(
                _constraint(mention, stated or window.within(journey.span), source, new_id), mention
            )
            source = source or (made[index].constraint.id if stated else None)
    for index, skip in list(_namesakes(made, journey.speed)):
        del made[index]
        skipped.append(skip)
    links: list[Link] = []
    for members, trusted in stories:
        for index, skip in list(_strays(members, trusted, made, journey.speed)):
            del made[index]
            skipped.append(skip)
        links += _order_links(members, trusted, made)
    stays = (_stayed_on(told, journey.span, new_id) for told in made.values())
    return [*made.values(), *filter(None, stays)], [*links, *_stated_order(made)], skipped
