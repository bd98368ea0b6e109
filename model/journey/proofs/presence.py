"""What one constraint, if true, rules out. Exact: these are the steps of every proof."""

import math

from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.time import DAY, UNITS, YEAR, Window

FOREVER = 10**13
OUTING_DAYS = 0.5
"""A stay allows outings to wherever is this far away at the top speed."""
LONGEST_OUTING_KM = 100


def held(constraint: Constraint) -> Window | None:
    """The time for which a stay rules out any other place. To live somewhere for years rules out no trip."""
    is_home = constraint.action in ("move", "reside") and constraint.window.minutes >= YEAR - 2 * DAY
    return None if is_home else covered(constraint)


def covered(constraint: Constraint) -> Window | None:
    """The time that a stay surely covers. "From 1327 to 1330" may start in December and end in January."""
    window = constraint.window
    unit = UNITS[window.precision]
    if constraint.kind != "stay" or constraint.inferred:
        return None
    if window.minutes > 2 * unit + unit // 8:
        return Window(window.start + unit, window.end - unit, window.precision)
    # "All through March" and the like: only its middle is sure.
    return Window(window.middle - 1, window.middle + 1) if window.minutes < 1.5 * unit else None


def travel_minutes(km: float, speed: float) -> int:
    return math.floor(km / speed * DAY)


def barred(constraint: Constraint, km: float, speed: float) -> Window | None:
    """When the person cannot have been at a place `km` away."""
    window, travel = constraint.window, travel_minutes(km, speed)
    if constraint.kind == "death":
        return Window(window.end - travel, FOREVER)
    if (core := held(constraint)) and km > min(speed * OUTING_DAYS, LONGEST_OUTING_KM):
        return Window(core.start - travel, core.end + travel)
    if window.end - travel < window.start + travel:
        return Window(window.end - travel, window.start + travel)
    return None
