"""What the reader hands to the narrative stage.

The reader reports what each sentence says, in the
order in which the story has it happen. Everything that needs more than one sentence's dates and places is
left to the narrative stage: bounding undated stops, "there", ages, the span, ids and links.
"""

from typing import Any, Literal, NamedTuple

from michiyomi.model.journey.constraint import Action, LifeEvent, Skip
from michiyomi.model.journey.extract.tagger.tags import TaggedStop
from michiyomi.model.journey.places.match import NameMatch
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.time import Window
from michiyomi.model.text import Sentence

Bound = Literal["in", "before", "after"]


class Mention(NamedTuple):
    """One statement about where a person was, or when, or both.

    With a date and no place it gives no constraint, but it still bounds the undated stops around it.
    """

    person: str
    """A `Person.name` of the journey."""
    sentence: Sentence
    places: tuple[Place, ...] = ()
    """The candidates, the likeliest first."""
    name: str = ""
    """The place as it is written. With no `places`, it is listed as unplaced."""
    match: NameMatch | None = None
    """Given this, `places` is filled in once the namesakes of all the documents have been chosen among."""
    within: NameMatch | None = None
    """The wider place that the text puts it in, which stands in should `match` stay unplaced."""
    by_address: bool = False
    """`match` is only where the text says that the named place is."""
    alternatives: tuple[NameMatch, ...] = ()
    """Other names that may be meant instead, as under the heading "Tahiti and New Zealand"."""
    at_its_mouth: bool = False
    """The place is a river, and only its mouth is meant."""
    refers_back: bool = False
    """The place is "there" or "the area": one of those lately mentioned."""
    window: Window | None = None
    """In UTC if it has a clock time."""
    derived: bool = False
    """The year is not stated here: it is carried along, or the date is relative ("a year earlier")."""
    implied: bool = False
    """Only the layout pairs this place with this date, as a heading does. The text is not blamed for it."""
    by_the_life: bool = False
    """`window` comes from a date of birth or death in another sentence."""
    presumed: bool = False
    """The tagger is unsure of it, so it is dropped if it lies out of the story's reach."""
    travels: bool = True
    """Its sentence tells of going or staying there, and not only of what was seen there."""
    is_goal: bool = False
    """The person set out for the place, and may not have reached it yet."""
    if_out_of_reach: Bound = "in"
    """Other stops stand between it and its date, which may then only say that it came after, or before."""
    bound: Bound = "in"
    """ "Before" and "after" make `window` only a limit for an otherwise undated stop."""
    action: Action = "visit"
    is_the_end: bool = False
    """It has the date of the death, and no place."""
    throughout: bool = False
    """The person was there for the whole window, and nothing less."""
    weight: float = 1.0
    event: str = ""
    """The kind of a thing that happens once at a place, in English and in lower case: "battle"."""
    duration: int | None = None
    """How long the person stayed, in minutes."""
    age: int | None = None
    companions: tuple[str, ...] = ()
    """The journey's other people who were met, fought or travelled with."""
    follows: bool = False
    """Its sentence says outright that it came after the mention before it."""
    thread: int | None = 0
    """A document's mentions with one thread are told in order. None is for a flashback or a summary."""
    section: int = 0
    """Changes at each heading. Order across a heading holds only where the dates mostly bear it out."""
    is_own: bool = False
    """The document is this person's own story."""
    in_a_diary: bool = False
    tagged: TaggedStop | None = None
    """What the tagger said, if the stop is its finding."""
    why: tuple[str, ...] = ()

    def explained(self, why: str, **changes: Any) -> "Mention":
        return self._replace(why=(*self.why, why), **changes)


class Reading(NamedTuple):
    """All that one document gave."""

    mentions: tuple[Mention, ...] = ()
    skipped: tuple[Skip, ...] = ()
    events: tuple[LifeEvent, ...] = ()
    dated: tuple[Sentence, ...] = ()
    named: tuple[NameMatch, ...] = ()
    """Every place that was named in what was read, stop or not, as evidence for choosing among namesakes."""
    is_a_life: bool = False
    """It opens as an encyclopedia's biography does."""
