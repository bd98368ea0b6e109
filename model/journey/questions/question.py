"""What was asked, and what is answered."""

from dataclasses import dataclass, replace
from typing import Literal

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.proofs.presence import FOREVER
from michiyomi.model.journey.questions.wording import saying
from michiyomi.model.journey.time import Window
from michiyomi.model.journey.verdict import Verdict
from michiyomi.model.text import Sentence

Kind = Literal["where", "when", "whether", "met", "which", "age", "long", "count"]
Stage = Literal["birth", "death", "live", "study", "work"]
Detail = Literal[
    "", "before", "after", "first", "last", "leave", "return", "move", "alive", "where", "when", Stage
]
Pick = Literal["", "first", "last", "longest"]
Bound = Literal["", "before", "by", "after", "since"]
"""By and since take in the date itself, and before and after do not."""

FORMS = {
    "en": (
        "Where was X in DATE?",
        "When was X in PLACE?",
        "Was X in PLACE on DATE?",
        "Where was X born, or where did X live, study, work or die?",
        "When did X marry, or do anything else that a sentence tells?",
        "How old was X in DATE?",
        "How long, or how many times, was X in PLACE?",
        "Could X and Y have met?",
        'Which place is "the area" in DATE: A, B or C?',
    ),
    "ja": (
        "〈人〉は〈日付〉にどこにいた？",
        "〈人〉はいつ〈場所〉にいた？",
        "〈人〉は〈日付〉に〈場所〉にいた？",
        "〈人〉はどこで生まれた（住んだ・学んだ・働いた・死んだ）？",
        "〈人〉が〈出来事〉をしたのはいつ？",
        "〈人〉は〈日付〉に何歳だった？",
        "〈人〉は〈場所〉に何年（何回）いた？",
        "〈人〉と〈人〉は会えた？",
        "〈日付〉の「その地」は〈場所〉と〈場所〉のどちら？",
    ),
}


class NotUnderstood(MichiyomiError):
    """Says what could not be read, and then the forms that can."""

    def __init__(self, language: str, why: str, hint: str = "", **values: object) -> None:
        self.language, self.why, self.values = language, why, values
        lead = "次の形で聞いてください：" if language == "ja" else " Ask like this: "
        super().__init__(saying(language, why, **values) + hint + lead + " / ".join(FORMS[language]))


@dataclass(frozen=True)
class Time:
    window: Window
    """As written: a clock time is local to whichever place is being considered."""
    bound: Bound = ""
    utc_offset: int | None = None
    """In minutes, where the question names the time zone."""

    @property
    def bounded(self) -> Window:
        """All the time that is asked about."""
        window = self.window
        start, end = {
            "": (window.start, window.end),
            "before": (-FOREVER, window.start),
            "by": (-FOREVER, window.end),
            "after": (window.end, FOREVER),
            "since": (window.start, FOREVER),
        }[self.bound]
        return replace(window, start=start, end=end)


@dataclass(frozen=True)
class Question:
    kind: Kind
    language: str
    people: tuple[str, ...]
    places: tuple[Place, ...] = ()
    time: Time | None = None
    detail: Detail = ""
    """For where: before or after a place. For when: which visit. For a meeting: where or when it was."""
    phrase: str = ""
    """The words whose place is wanted: "the area"."""
    deed: str = ""
    """What the person is asked to have done, beyond being somewhere."""
    typed: tuple[str, ...] = ()
    """Each of `places`, as the question spells it."""
    doing: tuple[str, ...] = ()
    """A pattern for each of those words. Only a sentence that has them gives a yes."""
    also: Literal["", "when", "region", "countries"] = ""
    """What is wanted with the place of a birth or a death, or for a list's places.

    A count of "region" is of countries.
    """
    pick: Pick = ""
    """Which one is wanted, of the places that would be listed."""

    @property
    def person(self) -> str:
        return self.people[0]


@dataclass(frozen=True)
class Answer:
    answer: str
    """yes, no, possible or unknown; or else the names of places, a date, a length of time or a number."""
    probability: float
    """That the answer is right. For "possible", that it happened; for "unknown", 0."""
    explanation: str
    evidence: tuple[Verdict, ...] = ()
    places: tuple[Place, ...] = ()
    """What to mark on the map. If the answer is a place, it comes first."""
    window: Window | None = None
    """The time that the answer gives, or else that it is about."""
    candidates: tuple[tuple[Place, float], ...] = ()
    """For where and which, each place that was weighed, the answer first."""
    headline: str = ""
    """The answer in the question's language."""
    reading: str = ""
    """How the question was read."""
    question: Question | None = None
    sentences: tuple[Sentence, ...] = ()
    """Those that bear on the answer and gave no stop: a date of birth, or a mention that was not read."""
