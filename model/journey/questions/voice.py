"""Words for one question: its language, its spelling of places, and its journey's calendar."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.places.names import is_unspaced
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.places.world import country_in
from michiyomi.model.journey.questions.facts import End, calendar_of, has_clock, local
from michiyomi.model.journey.questions.question import Question
from michiyomi.model.journey.questions.wording import length_name, saying, window_name
from michiyomi.model.journey.time import Window
from michiyomi.model.journey.verdict import Verdict

_MOST_LISTED = 8


@dataclass(frozen=True, eq=False)
class Voice:
    question: Question
    findings: Findings

    def __call__(self, key: str, **values: object) -> str:
        """A saying, in which the question's people, places and time need not be given."""
        question, language = self.question, self.question.language
        place = saying(language, "or").join(map(self.place, question.places))
        usual = {
            "who": saying(language, "and").join(map(self.person, question.people)),
            "place": place,
            "at": place and saying(language, "at", place=place),
            "among": place and saying(language, "among", place=place),
            "when": self._when(),
            "phrase": question.phrase,
        }
        return saying(language, key, **usual | values)

    def _when(self) -> str:
        time, language = self.question.time, self.question.language
        if time is None:
            return ""
        name = self.time(time.window)
        if time.utc_offset is not None:
            name += f" UTC{time.utc_offset / 60:+g}"
        elif has_clock(time.window):
            name = saying(language, "local", time=name)
        return saying(language, f"time {time.bound}".strip(), time=name)

    def _in_script(self, names: Iterable[str]) -> str | None:
        return next((name for name in names if is_unspaced(name) == (self.question.language == "ja")), None)

    def person(self, name: str) -> str:
        names = next((each.names for each in self.findings.journey.people if each.name == name), ())
        return self._in_script(names) or name

    def spellings(self, place: Place) -> Iterable[str]:
        """Its names: its own, the question's, the texts', and then any other."""
        yield place.name
        if place in self.question.places:
            yield self.question.typed[self.question.places.index(place)]
        for verdict in self.findings.verdicts:
            if verdict.place == place and (sentence := verdict.constraint.sentence):
                found = self.findings.journey.gazetteer.find(sentence.text)
                yield from (match.text for match in found if place in match.places)
        yield from place.aliases

    def place(self, place: Place) -> str:
        """Off the route, a lesser namesake has its country too."""
        name = self._in_script(self.spellings(place)) or place.name
        if place.country and all(each.place != place for each in self.findings.verdicts):
            best_known = self.findings.journey.gazetteer.lookup(name)[:1]
            if best_known and place not in best_known:
                return f"{name} ({country_in(self.question.language, place.country)})"
        return name

    def time(self, window: Window) -> str:
        return window_name(self.question.language, window, calendar_of(self.findings, self.question.language))

    def length(self, minutes: float) -> str:
        return length_name(self.question.language, minutes)

    def stop(self, verdict: Verdict) -> str:
        # As in the lists of constraints, a tilde marks a date that no text gives.
        time = "~" * verdict.constraint.inferred + self.time(local(verdict))
        return self("stop", place=self.place(verdict.place), time=time)

    def source(self, verdict: Verdict) -> str:
        sentence = verdict.constraint.sentence
        return sentence.short_citation if sentence else ""

    def listed(self, items: Iterable[str]) -> str:
        distinct = list(dict.fromkeys(items))
        return self("comma").join([*distinct[:_MOST_LISTED], *["..."] * (len(distinct) > _MOST_LISTED)])

    def stops(self, key: str, verdicts: Sequence[Verdict], **values: object) -> str:
        """A saying about some stops of one person, or nothing if there are none."""
        if not verdicts:
            return ""
        who = self.person(verdicts[0].constraint.person)
        return self(key, stops=self.listed(map(self.stop, verdicts)), person=who, **values)

    def times(self, key: str, windows: Sequence[Window]) -> str:
        return self(key, times=self.listed(map(self.time, windows))) if windows else ""

    def date(self, end: End) -> str:
        """Of a birth or a death, or nothing if it has none."""
        return self(f"{end.kind} date", time=self.time(end.window)) if end.window else ""

    def shares(self, key: str, shares: Sequence[tuple[Place, float]]) -> str:
        return self(key, shares=self.listed(self("share", place=self.place(at), p=p) for at, p in shares))

    def join(self, *sentences: str) -> str:
        return self("space").join(filter(None, sentences))

    def reading(self) -> str:
        question = self.question
        key = "phrase" if question.phrase else f"{question.kind} {question.detail}".strip()
        if question.deed and not (question.places or question.time):
            key = f"{question.kind} deed"
        elif question.kind in ("age", "long") and not (question.places or question.time):
            key = "age death"
        elif question.kind == "age" and not (question.places and key == "age leave"):
            key = "age place" if question.places else "age"
        elif question.kind == "count" and not question.places and question.detail != "move":
            key = f"where {question.detail}".strip()
            return self(f"{key}?") + self("countries" if question.also == "region" else "places")
        is_unchecked = question.deed and question.kind != "whether" and not key.endswith("deed")
        note = "deed" if is_unchecked else "deed too" if question.kind == "whether" and question.deed else ""
        notes = (self(each, word=question.deed) for each in (note, question.pick) if each)
        return self(f"{key}?", word=question.deed) + "".join(notes)
