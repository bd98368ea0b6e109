"""What a text says of a home without a date or a name: "for the rest of his life", and "died at home"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from michiyomi.model.journey.constraint import Constraint, LifeEvent, stable_id
from michiyomi.model.journey.time import YEAR, Window
from michiyomi.model.messages import tr
from michiyomi.model.text import Sentence

_DIES_AT_HOME = re.compile(
    r"\b(?:died|dies|dying|passed away|found dead)\b[^.;]{0,60}?\b(?:at home|(?:at|in) (?:his|her"
    r"|their) (?:own )?"
    r"(?:home|house|residence|apartment|flat|estate))\b|(?:自宅|自邸|私邸)(?:で|にて)[^。]{0,30}?(?:死|没"
    r"|亡くな|逝去)"
)
_FOR_GOOD = re.compile(
    r"\b(?:remain|live|living|stay|resid|spen[dt]|settl|home|work|taught|serv|held|mov|retir)[^;]{0,120}?"
    r"\b(?:(?:rest|remainder) of (?:his|her) (?:life|days)|until (?:his|her) death)\b"
    "|終生|余生を|(?:死ぬ|没する)まで"
)
_WEIGHT = 0.8
"""The home may be one that no text names."""


def _tells(sentence: Sentence) -> bool:
    return bool(_DIES_AT_HOME.search(sentence.text))


def homes_for_good(constraints: Sequence[Constraint], events: Sequence[LifeEvent]) -> Iterator[Constraint]:
    """From a dated move to the death, if the move is the last stop of a sentence that says so."""
    deaths = {each.person: each.date.window for each in events[::-1] if each.kind == "death" and each.date}
    for claim in {each.sentence: each for each in constraints if not each.inferred}.values():
        death = deaths.get(claim.person)
        settles = (
            claim.action in ("move", "reside") and claim.sentence and _FOR_GOOD.search(claim.sentence.text)
        )
        if settles and death and death.start - claim.window.end > 2 * YEAR:
            yield replace(
                claim,
                id=stable_id(claim.id, "for good"),
                window=Window(claim.window.start, death.end, "year"),
                kind="stay",
                action="reside",
                dated_by=claim.dated_by or claim.id,
                why=tr("a home for the rest of the life"),
            )


def deaths_at_home(
    constraints: Sequence[Constraint], events: Sequence[LifeEvent], span: Window
) -> Iterator[Constraint]:
    """For each person whose death no sentence places. `check` gives it the home of that time."""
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
                why=tr("a death at home, placed at the home of that time"),
            )
