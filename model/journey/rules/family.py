"""A child's birth against the lives of its parents, as a family tree gives them."""

from collections.abc import Iterator

from michiyomi.model.journey.flag import Flag, Severity
from michiyomi.model.journey.rules.allowances import leeway
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.rule import Rule
from michiyomi.model.journey.time import MONTH, YEAR, add_months, duration_name
from michiyomi.model.messages import tr

YOUNGEST_PARENT = 12
_OLDEST = {"mother": 60, "father": 95}
_AFTER_THE_DEATH = {"mother": 0, "father": 11 * MONTH}
"""How long after a parent's death a child may be born."""


def _faults(born: Dated, role: str, parent: Life) -> Iterator[tuple[Severity, str, Dated]]:
    child, who = leeway(born), tr("the {role}, {person},", role=tr(role), person=parent.person)
    if (death := parent.death) and child.start >= leeway(death).end + _AFTER_THE_DEATH[role]:
        after = duration_name(born.window.middle - death.window.middle)
        yield (
            "impossible",
            tr("{after} after {who} died in {death}", after=after, who=who, death=death),
            death,
        )
    if birth := parent.birth:
        gap = born.window.middle - birth.window.middle
        if child.end <= leeway(birth).start:
            yield (
                "impossible",
                tr("{gap} before {who} was born in {birth}", gap=duration_name(-gap), who=who, birth=birth),
                birth,
            )
        elif child.end <= add_months(leeway(birth).start, 12 * YOUNGEST_PARENT):
            yield (
                "impossible",
                tr(
                    "when {who} born in {birth}, was about {gap}", who=who, birth=birth, gap=round(gap / YEAR)
                ),
                birth,
            )
        elif child.start >= add_months(leeway(birth).end, 12 * _OLDEST[role]):
            yield (
                "doubtful",
                tr(
                    "when {who} born in {birth}, was about {gap}", who=who, birth=birth, gap=round(gap / YEAR)
                ),
                birth,
            )


def find(life: Life) -> Iterator[Flag]:
    for role, name in life.parents if (born := life.birth) else ():
        if born and name in life.everyone:
            for severity, fault, against in _faults(born, role, life.everyone[name]):
                yield life.flag(
                    severity,
                    born,
                    tr(
                        tr("{person} was born about {window}, {fault}")
                        if born.date.hedged
                        else tr("{person} was born in {window}, {fault}"),
                        person=life.person,
                        window=born.window,
                        fault=fault,
                    ),
                    against,
                )


RULE = Rule(
    "parents",
    "a child is born before a parent was 12, after the mother's death or well after the father's",
    "0 HEAD\n0 @I1@ INDI\n1 NAME Anna /Berg/\n1 DEAT\n2 DATE 1850\n0 @I2@ INDI\n1 NAME Hans /Berg/\n1 BIRT\n"
    "2 DATE 1853\n0 @F1@ FAM\n1 WIFE @I1@\n1 CHIL @I2@\n0 TRLR",
    find,
)
