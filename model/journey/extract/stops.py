"""One tagged sentence, put into the mentions and events that the narrative stage works with."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from michiyomi.model.journey.constraint import LifeEvent
from michiyomi.model.journey.dates import FoundDate, find_durations
from michiyomi.model.journey.extract.died_there import with_the_death
from michiyomi.model.journey.extract.language import AFTER_DEATH, STOP, Language
from michiyomi.model.journey.extract.mention import Bound, Mention
from michiyomi.model.journey.extract.opening import Opening
from michiyomi.model.journey.extract.passages import ReadSentence
from michiyomi.model.journey.extract.sites import A_COURT_TITLE, Site, site_of
from michiyomi.model.journey.extract.tagger.tags import TaggedStop, Tags
from michiyomi.model.journey.extract.tagger.tokens import Marked
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.match import NameMatch
from michiyomi.model.journey.time import DAY, MONTH, civil
from michiyomi.model.messages import later, tr

# What is left of a stop's weight for each doubt.
_ONLY_LIKELY, _HEDGED, _HEDGED_DATE, _ON_THE_WAY, _PLACE_UNSAID = 0.5, 0.7, 0.7, 0.6, 0.7
_LEAST_IF_ONLY_LIKELY = 0.55
_SURE_NAME, _SIDE_BY_SIDE, _SOON_AFTER = 0.5, 6, 25
_FAR_ON = 9
"""In words, from a date to a stop."""
_DASH = re.compile(r"[–—－]| - |\bdied\b")
_ACTIONS = {"move": later("a move there"), "reside": later("a stay"), "leave": later("a departure")}


def dated(mention: Mention, date: FoundDate, bound: Bound = "in") -> Mention:
    window = date.window
    if date.has_clock and mention.match:
        from michiyomi.model.journey.places.zones import utc_offset_minutes

        window = date.in_utc(utc_offset_minutes(mention.match.place, window.start))
    weight = mention.weight * (_HEDGED_DATE if date.hedged and window.minutes > MONTH else 1)
    derived = date.relative or date.year == "carried"
    return mention._replace(window=window, bound=bound, derived=derived, weight=weight)


@dataclass(frozen=True)
class TaggedSentence:
    read: ReadSentence
    marked: Marked
    dates: Sequence[FoundDate]
    language: Language
    gazetteer: Gazetteer
    year: int
    """About when the story has reached."""
    opening: Opening | None

    def _frame(self, start: int, end: int) -> str:
        return f"{self.marked.text[:start]}{STOP}{self.marked.text[end:]}"

    def _date_at(self, start: int | None) -> FoundDate | None:
        return next((date for date in self.dates if date.start == start), None)

    @cached_property
    def _is_opening(self) -> bool:
        return bool(self.opening and self.opening.sentence == self.read.sentence)

    @cached_property
    def _is_of_a_party(self) -> bool:
        """ "The ships" or "they" act, and he is only presumed to be along."""
        text = self.marked.text
        return bool(
            self.language.cues.party.search(text)
            and not (self.marked.namings or self.language.pronouns.search(text))
        )

    @cached_property
    def _outlives_him(self) -> bool:
        death = self.opening and self.opening.death
        return bool(
            death
            and self._is_of_a_party
            and any(each.window.start >= death.window.end for each in self.dates)
        )

    def _veto(self, start: int, end: int) -> str:
        frame = self._frame(start, end)
        vetoes = (why for why, pattern in self.language.vetoes.items() if pattern.search(frame))
        return tr(next(vetoes, AFTER_DEATH * self._outlives_him))

    def _is_believed(self, stop: TaggedStop) -> bool:
        text, least = self.marked.text, _LEAST_IF_ONLY_LIKELY * (stop.sureness < 0.5)
        is_named = any(each.start <= stop.start and stop.end <= each.end for each in self.marked.namings)
        is_a_person = is_named and not self.gazetteer.named(text[stop.start : stop.end])
        is_a_title = A_COURT_TITLE.match(text, stop.end) or A_COURT_TITLE.match(text, stop.end - 1)
        return stop.confidence >= least and not (
            is_a_person or is_a_title or self._veto(stop.start, stop.end)
        )

    def _is_anothers(self, person: str) -> bool:
        """Only another of the journey's people is named, and no pronoun may be this one."""
        named = {naming.person for naming in self.marked.namings if naming.person}
        return bool(named) and person not in named and not self.language.pronouns.search(self.marked.text)

    def _pointed_at(self, tags: Tags) -> list[TaggedStop]:
        """The tagger's texts seldom have "he explored the area", but a dated deed of his there is a stop."""
        found, when = self.language.cues.to_the_area.search(self.marked.text), next(iter(tags.times), None)
        if not found or when is None:
            return []
        confidence = tags.times[when].confidence
        return [TaggedStop(*found.span(1), "visit", confidence, 1.0, when, confidence)]

    def _in_its_clause(self, stop: TaggedStop, tags: Tags) -> TaggedStop:
        """A date that opens a later clause takes over from an earlier one, and dates nothing before it."""
        opening = [
            date.start
            for date in self.dates
            if date.start in tags.times
            and self.language.cues.new_clause.search(self.marked.text, 0, date.start)
        ]
        if stop.when is None or stop.action in ("birth", "death"):
            return stop
        if stop.when in opening and any(stop.end < stop.when < each.start for each in tags.stops):
            return stop._replace(when=None)
        return stop._replace(
            when=max((at for at in opening if stop.when < at < stop.start), default=stop.when)
        )

    def why_not(self) -> str:
        """Why the sentence gave no stop."""
        if why := next(filter(None, (self._veto(each.start, each.end) for each in self.marked.places)), ""):
            return why
        if any(tags.stops for tags in self.read.tags.values()):
            return tr("the tagger is unsure that it puts anyone there")
        if (
            not self.opening
            and self.marked.namings
            and not any(naming.person for naming in self.marked.namings)
        ):
            return tr("it names a namesake")
        return (
            tr("it is about someone else, or puts no one there")
            if self.marked.places
            else tr("it names no place")
        )

    def looks_back(self, event: LifeEvent) -> bool:
        said = event.date or event.age
        return self._is_opening or bool(
            said and self.language.cues.flashback.search(self._frame(said.start, said.end))
        )

    def events(self) -> Iterator[LifeEvent]:
        """Without the life dates of the opening, which rules read."""
        ages = {age.start: age for age in self.marked.ages}
        for person, tags in self.read.tags.items() if not self._outlives_him else ():
            for start, (kind, confidence) in tags.times.items() if not self._is_anothers(person) else ():
                date, age = self._date_at(start), ages.get(start)
                if (date or age) and not (self.opening and self._is_opening and start < self.opening.end):
                    event = LifeEvent(person, kind, self.read.sentence, date, age, confidence)
                    yield event if self.looks_back(event) else event._replace(thread=0)

    def _site(
        self, stop: TaggedStop, stops: Sequence[TaggedStop], pointed_at: NameMatch | None
    ) -> Site | None:
        """None for a pointer that only the story so far can settle."""
        if not self.language.cues.pointer.fullmatch(self.marked.text, stop.start, stop.end):
            date, spans = self._date_at(stop.when), [(each.start, each.end) for each in stops]
            year = civil(date.window.start)[0] if date else self.year
            return site_of((stop.start, stop.end), spans, self.marked, self.language, self.gazetteer, year)
        before = [
            each for each in self.marked.places if each.end <= stop.start and each.confidence >= _SURE_NAME
        ]
        meant = before[-1] if before else pointed_at
        return Site(meant.text, meant, how=tr("as {text}", text=meant.text)) if meant else None

    def _timed(self, mention: Mention, stop: TaggedStop, stops: Sequence[TaggedStop]) -> Mention:
        cues, frame, text = self.language.cues, self._frame(stop.start, stop.end), self.marked.text
        if self.opening and self._is_opening and stop.action in ("birth", "death"):
            # The range in the brackets is the whole life, and not the birth.
            birth, death = self.opening.birth, self.opening.death
            if birth and stop.end < self.opening.end:
                mention = mention._replace(
                    action="death" if _DASH.search(text, birth.end, stop.start) else "birth"
                )
            date = birth if mention.action == "birth" else death
            return dated(mention, date).explained(tr("dated by the life dates")) if date else mention
        date = self._date_at(stop.when)
        if age := next((each for each in self.marked.ages if each.start == stop.when), None):
            # "In 1779, at 16, he moved": the year says it better.
            gaps = ((max(each.start - age.end, age.start - each.end), each) for each in self.dates)
            if not (date := next((each for gap, each in gaps if gap <= _SIDE_BY_SIDE), None)):
                return mention.explained(
                    tr('dated by the age "{text}"', text=text[age.start : age.end]), age=age.years
                )
        if not date:
            return mention
        if date.relative:
            # "The next year, on 9 April 1787".
            stated = (each for each in self.dates if each.year == "stated" and not each.relative)
            date = next((each for each in stated if 0 < each.start - date.end <= _SIDE_BY_SIDE), date)
        if stop.action in ("birth", "death") and date.start not in self.read.tags[mention.person].times:
            return mention
        if len(stops) == 1 and date.window.precision == "day":
            # "He had lunch in Rome on 3 May."
            date = next(
                (each for each in self.dates if each.has_clock and each.window.overlaps(date.window)), date
            )
        arrives = any(each.when == stop.when and each.action != "leave" for each in stops if each is not stop)
        bound: Bound = "in"
        if date.governor == "before" or (date.governor == "after" and stop.action in ("visit", "leave")):
            bound = date.governor
        elif self._was_over_by(date, stop):
            bound = "before"
        elif (date.window.minutes <= 2 * MONTH and mention.is_goal) or cues.some_time_on.search(
            text, date.end, stop.start
        ):
            bound = "after"
        elif date.window.minutes <= DAY and arrives and cues.origin.search(frame):
            bound = "before"
        throughout = (
            date.governor == "throughout" and not mention.duration and bool(cues.throughout.search(frame))
        )
        why = tr(
            'dated by "{text}" ({confidence:.2f})',
            text=text[date.start : date.end],
            confidence=stop.when_confidence,
        )
        if date.either_order:
            why += tr(
                ", of which only the year is kept, since nothing says whether the day or the month is first"
            )
        is_far_on = stop.start - date.end > _FAR_ON * self.language.letters_a_word and any(
            date.end <= each.start < stop.start for each in stops
        )
        is_on_the_way = any(
            stop.end < each.start < date.start and cues.then.search(text, stop.end, each.start)
            for each in stops
        )
        is_beyond = self.side_of(stop.start, date) == "after"
        if is_beyond and bound == "in" and self._sets_out(date):
            bound = "after"
        apart: Bound = "after" if is_far_on or is_beyond else "before" if is_on_the_way else "in"
        return dated(mention, date, bound).explained(why, throughout=throughout, if_out_of_reach=apart)

    def side_of(self, place: int, date: FoundDate) -> Bound:
        """Where a place stands to a date that another clause has: "left on 3 May and reached Lima"."""
        then, text = self.language.cues.then, self.marked.text
        if then.search(text, date.end, place):
            return "after"
        return "before" if then.search(text, place, date.start) else "in"

    def _sets_out(self, date: FoundDate) -> bool:
        is_said = self.language.cues.departs.search(self._frame(date.start, date.end))
        return bool(is_said) and date.window.minutes <= DAY

    def _was_over_by(self, date: FoundDate, stop: TaggedStop) -> bool:
        """ "In 1526, after taking Delhi", and the first of "by 1018 he had taken Balkh and had reached"."""
        cues, frame = self.language.cues, self._frame(stop.start, stop.end)
        if date.governor == "by" and cues.flashback.search(frame):
            return bool(cues.flashback.search(self.marked.text[stop.end :] + STOP))
        said = cues.left_behind.search(frame)
        return bool(said and date.end <= said.start() and stop.action != "birth")

    def _mention(self, person: str, stop: TaggedStop, site: Site | None) -> Mention:
        cues, frame, text = self.language.cues, self._frame(stop.start, stop.end), self.marked.text
        name, is_goal = text[stop.start : stop.end], stop.action != "leave" and bool(cues.goal.search(frame))
        weight = stop.confidence * (_ONLY_LIKELY + (1 - _ONLY_LIKELY) * stop.sureness)
        weight *= (_HEDGED if cues.hedge.search(text) else 1) * (_ON_THE_WAY if is_goal else 1)
        event = next(
            (kind for kind in ("battle", "siege") if getattr(cues, kind).search(f"{name} {frame}")), ""
        )
        what = (
            tr(_ACTIONS[stop.action]) if stop.action in _ACTIONS else tr("a {action}", action=tr(stop.action))
        )
        mention = Mention(
            person,
            self.read.sentence,
            action=stop.action,
            weight=weight,
            event=event,
            is_goal=is_goal,
            tagged=stop,
        )
        mention = mention.explained(
            tr(
                '"{name}" was read as {what} ({confidence:.2f}{implied})',
                name=name,
                what=what,
                confidence=stop.confidence,
                implied=tr(", implied") * (stop.sureness < 0.5),
            ),
            thread=None if self._is_opening or cues.flashback.search(frame) else 0,
            travels=bool(cues.travelling.search(frame)),
            presumed=self._is_of_a_party or stop.confidence * stop.sureness < _ONLY_LIKELY,
        )
        if not site:
            return mention.explained(tr("placed where the story has reached"), refers_back=True)
        return mention.explained(
            tr("placed {how}", how=site.how),
            name=site.name,
            match=site.match,
            within=site.within,
            by_address=site.by_address,
        )

    def _in_order(
        self, person: str, stops: Sequence[TaggedStop], pointed_at: NameMatch | None
    ) -> Iterator[Mention]:
        cues, text = self.language.cues, self.marked.text
        frames = {stop: self._frame(stop.start, stop.end) for stop in stops}
        # A length of time goes with the nearest stop, in a sentence that speaks of staying.
        lengths = find_durations(text, self.language.code) if stops and cues.lasting.search(text) else ()
        durations = {
            min(stops, key=lambda stop: abs(stop.start - each.start)): each.least for each in lengths
        }
        earlier = [stop for stop in stops if cues.earlier.search(frames[stop])]
        first = (
            earlier
            or [stop for stop in stops if stop.action == "leave" and cues.origin.search(frames[stop])][:1]
        )
        told: set[tuple[object, ...]] = set()
        for index, stop in enumerate(sorted(stops, key=lambda stop: stop not in first)):
            mention = self._mention(person, stop, self._site(stop, stops, pointed_at))
            mention = self._timed(mention._replace(duration=durations.get(stop)), stop, stops)
            # "Englewood" and "New Jersey" are one address, and a name said twice is one stop unless he left.
            match, when = mention.match, (mention.window, mention.age, stop.action == "death")
            keys = {
                (match.start if match else stop.start, *when),
                (match and match.place, stop.action, *when),
            }
            if told.isdisjoint(keys):
                told |= keys if match else {(stop.start, *when)}
                yield mention._replace(follows=bool(earlier) and index == len(earlier))

    def mentions(self, topic: NameMatch | None, last_named: NameMatch | None) -> Iterator[Mention]:
        """`topic` is the place that the article is about, and `last_named` the one that the
        paragraph last named."""
        for person, tags in self.read.tags.items():
            said = tags.stops if any(map(self._is_believed, tags.stops)) else self._pointed_at(tags)
            said = said if not self._is_anothers(person) else []
            stops = [self._in_its_clause(each, tags) for each in said if self._is_believed(each)]
            stops = [each if self._has_its_word(each) else each._replace(action="visit") for each in stops]
            if self.language.code == "en" and not (self._is_opening or self._is_anothers(person)):
                stops = with_the_death(stops, self.marked, tags)
            yield from self._in_order(person, stops, topic or last_named)
            named = [each.end for each in self.marked.namings if each.person == person]
            comes = self.language.cues.coming.search(self.marked.text) and not self._veto(
                *(len(self.marked.text),) * 2
            )
            if topic and comes and named and self.dates and not any(map(self._is_placed, stops)):
                date = min(
                    self.dates, key=lambda date: (date.start not in tags.times, abs(date.start - named[0]))
                )
                if date.start in tags.times or 0 <= date.start - named[0] <= _SOON_AFTER:
                    mention = Mention(
                        person, self.read.sentence, name=topic.text, match=topic, weight=_PLACE_UNSAID
                    )
                    yield dated(mention, date).explained(tr("placed by the article's title"))

    def _has_its_word(self, stop: TaggedStop) -> bool:
        """Outside an opening, a birth or a death needs some word for it."""
        cue = {"birth": self.language.cues.being_born, "death": self.language.cues.dying}.get(stop.action)
        return self._is_opening or not cue or bool(cue.search(self.marked.text))

    def _is_placed(self, stop: TaggedStop) -> bool:
        is_pointer = self.language.cues.pointer.fullmatch(self.marked.text, stop.start, stop.end)
        return bool(is_pointer) or any(
            each.start < stop.end and stop.start < each.end for each in self.marked.places
        )

    def limited(self, mention: Mention) -> Mention:
        """In "They advanced in 636 and Khalid withdrew from Damascus", the date is only a limit."""
        before = [date for date in self.dates if mention.match and date.end <= mention.match.start]
        return dated(mention, before[-1], "after") if before else mention
