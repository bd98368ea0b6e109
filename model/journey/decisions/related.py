"""Which stored decisions belong to a journey: those on its people and sentences, wherever its files are."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from michiyomi.model.journey.constraint import stable_id
from michiyomi.model.journey.decisions.decision import Decision, is_same_person
from michiyomi.model.journey.journey import Journey
from michiyomi.model.journey.settings.toml_file import settings_path
from michiyomi.model.text.normalise import normalise

_MOST_MARKS = 50


def journey_key(journey: Journey) -> str:
    """The name of the file that this journey's new decisions go into."""
    files = list(filter(settings_path, journey.sources))
    return stable_id(*files) if files else texts_key(journey)


def texts_key(journey: Journey) -> str:
    """The key that the same texts have without a journey.toml."""
    texts = journey.settings.texts if journey.sources else [each.original for each in journey.documents]
    return stable_id(*sorted(texts))


def _squashed(text: str) -> str:
    return "".join(text.split())


class Relation:
    def __init__(self, journey: Journey) -> None:
        self._journey = journey

    @cached_property
    def _marks(self) -> set[str]:
        """A text is known by its words if it has moved, and by its source if it was edited."""
        documents = self._journey.documents
        return {
            stable_id(fact) for each in documents for fact in (each.original, each.provenance.source) if fact
        }

    @property
    def marks(self) -> list[str]:
        """Enough of them to know the texts again."""
        return sorted(self._marks)[:_MOST_MARKS]

    @cached_property
    def _text(self) -> str:
        return _squashed(normalise("\n".join(each.original for each in self._journey.documents)).text)

    @cached_property
    def _names(self) -> set[str]:
        recorded = (claim.person for each in self._journey.documents for claim in each.claims)
        return {*recorded, *(person.name for person in self._journey.people)}

    def _person(self, name: str) -> str | None:
        if name in self._names:
            return name
        people = self._journey.people
        return next((p.name for p in people if name in p.aliases or is_same_person(name, p.name)), None)

    def carried_over(self, marks: Iterable[str], decisions: Iterable[Decision]) -> list[Decision]:
        """Those of another journey's decisions that hold here too, under the names that people have here.

        A claim that the user added, or a name that they placed, has no sentence, so it goes with the texts.
        """
        shared: list[Decision] = []
        sentences: list[str] = []
        for decision in decisions:
            if not (target := decision.target):
                shared.append(decision)
            elif name := self._person(target.person):
                shared.append(replace(decision, target=replace(target, person=name)))
                sentences += filter(None, [_squashed(target.sentence)])
        if not self._marks.isdisjoint(marks) or any(each in self._text for each in sentences):
            return shared
        return []
