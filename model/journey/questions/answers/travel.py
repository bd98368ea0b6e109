"""The arithmetic of getting from a known place to the one asked about, by each one's own clocks."""

from michiyomi.model.journey.journey import SPEEDS
from michiyomi.model.journey.places.place import Place, distance_km
from michiyomi.model.journey.places.zones import utc_offset_minutes
from michiyomi.model.journey.proofs.objection import km_name
from michiyomi.model.journey.proofs.presence import travel_minutes
from michiyomi.model.journey.questions.facts import Facts, has_clock, shifted
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.time import DAY, HOUR, Window
from michiyomi.model.journey.verdict import Verdict


def trip(say: Voice, facts: Facts, start: Place, end: Place, least: bool = True) -> str:
    """Between regions, a proof needs the `least` distance; otherwise that of their centres tells more."""
    is_rough = bool(start.radius_km or end.radius_km)
    km = distance_km(start, end) if is_rough and not least else facts.km(start, end)
    if not km:
        return ""
    return say(
        "flight" if facts.speed == SPEEDS["fly"] else "trip",
        here=say.place(start),
        there=say.place(end),
        km=say("at least" if least else "about", km=km_name(km)) if is_rough else km_name(km),
        trip=say.length(travel_minutes(km, facts.speed)),
        speed=f"{facts.speed:,.0f}",
    )


def time_difference(say: Voice, known: Verdict, place: Place, asked: Window) -> str:
    """`asked` is by the clocks of `place`. Nothing is said unless hours are in play."""
    if not (has_clock(asked) or has_clock(known.window)) or asked.minutes > 2 * DAY:
        return ""
    ahead = utc_offset_minutes(place, asked.start) - utc_offset_minutes(known.place, asked.start)
    if not ahead:
        return say("same zone")
    return say(
        "ahead",
        hours=round(abs(ahead) / HOUR, 2),
        asked=say.time(asked),
        converted=say.time(shifted(asked, -ahead)),
        here=say.place(known.place),
        there=say.place(place),
    )
