"""A death "at home" has a place, though its sentence names none. `check` fills it in from the route."""

import re
from collections.abc import Iterator, Sequence

from michiyomi.model.journey.constraint import Constraint, LifeEvent, stable_id
from michiyomi.model.journey.time import Window
from michiyomi.model.text import Sentence

_DIES_AT_HOME = re.compile(
    r"\b(?:died|dies|dying|passed away|found dead)\b[^.;]{0,60}?\b(?:at home|(?:at|in) (?:his|her"
    r"|their) (?:own )?"
    r"(?:home|house|residence|apartment|flat|estate))\b|(?:自宅|自邸|私邸)(?:で|にて)[^。]{0,30}?(?:死|没"
    r"|亡くな|逝去)"
)
_WEIGHT = 0.8
"""The home may be one that no text names."""


def _tells(sentence: Sentence) -> bool:
    return bool(_DIES_AT_HOME.search(sentence.text))


def deaths_at_home(
    constraints: Sequence[Constraint], events: Sequence[LifeEvent], span: Window
) -> Iterator[Constraint]:
    """For each person whose death no sentence places."""
    placed = {each.person for each in constraints if each.kind == "death"}
    for event in events:
        is_wanted = event.kind == "death" and event.person not in placed and _tells(event.sentence)
        if is_wanted and event.date and event.date.window.overlaps(span):
            placed.add(event.person)
            yield Constraint(
                stable_id(event.person, event.sentence.text, "at home"),
                event.person,
                (),
                event.date.window,
                "death",
                _WEIGHT * event.confidence,
                event.sentence,
                action="death",
                why="a death at home, placed at the home of that time",
            )
