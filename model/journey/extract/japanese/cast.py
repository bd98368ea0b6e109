"""Which words of a document name the journey's people, and whose story it is."""

import re
from collections import Counter
from dataclasses import dataclass

from michiyomi.model.journey.extract.japanese.marks import Mark
from michiyomi.model.journey.journey import Journey, Person
from michiyomi.model.journey.places.names import is_unspaced
from michiyomi.model.text import Document
from michiyomi.model.text.script import KATAKANA

_REGNAL = re.compile("[0-9０-９一二三四五六七八九十]{1,3}世")
_TWO_KATAKANA = re.compile(f"[{KATAKANA}]{{2}}")
_OPENING = 300


@dataclass(frozen=True)
class Cast:
    whose: dict[str, Person]
    pattern: re.Pattern[str]

    def people_in(self, text: str) -> list[Mark]:
        """Where `text` names the journey's people. Another regnal number makes a namesake."""
        found = []
        for match in self.pattern.finditer(text):
            (start, end), person = match.span(), self.whose[match[1]]
            edges = (text[max(start - 1, 0) : start + 1], text[end - 1 : end + 1])
            is_namesake = match[2] and any(map(_REGNAL.search, person.names))
            if not is_namesake and not any(map(_TWO_KATAKANA.fullmatch, edges)):
                found.append(Mark(start, end, person=person.name))
        return found


def cast_of(document: Document, journey: Journey) -> Cast:
    # Imported here because the guesser in turn imports this package's vocabulary.
    from michiyomi.model.journey.extract.japanese.people import short_names

    named = [(name, person) for person in journey.people for name in person.names]
    named += [(name.replace(" ", ""), person) for name, person in named if is_unspaced(name)]
    # An article's opening puts a space between the surname and the given name.
    named += [
        (spaced, person)
        for name, person in named
        for cut in range(1, len(name))
        if is_unspaced(name) and (spaced := f"{name[:cut]} {name[cut:]}") in document.original[:_OPENING]
    ]
    opening = document.title + document.original[:_OPENING].replace(" ", "")
    short = dict.fromkeys(
        (part, person)
        for name, person in named
        if is_unspaced(name) and (name in opening or name in document.original)
        for part in short_names(name, [document.original])
    )
    # A surname that two of them share names neither.
    sharers = Counter(part for part, _ in short)
    whose = {part: person for part, person in short if sharers[part] == 1} | dict(reversed(named))
    names = "|".join(map(re.escape, sorted(whose, key=len, reverse=True)))
    return Cast(whose, re.compile(f"({names})({_REGNAL.pattern})?"))


def hero_of(document: Document, cast: Cast, is_only_text: bool) -> str:
    """The person who is meant wherever a paragraph starts with no subject, if there is one."""
    for mark in cast.people_in(document.title):
        if not document.title.startswith(("家", "氏", "朝"), mark.end):
            return mark.person
    counts = Counter(mark.person for mark in cast.people_in(document.original))
    opening = document.original[:_OPENING].partition("。")[0]
    # An account of the journey starts with its traveller, and keeps coming back to them.
    is_account = any(opening.startswith(tuple("はがの(（"), mark.end) for mark in cast.people_in(opening))
    if counts and (is_only_text or (is_account and counts.total() > 2)):
        return counts.most_common(1)[0][0]
    return ""
