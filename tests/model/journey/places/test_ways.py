"""Ships keep to the sea, and rivers are lines."""

import numpy as np
import pytest

from michiyomi.model.journey.engines.default import solve
from michiyomi.model.journey.places.extent import holds, km_to, spread
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.globe import unit_vectors, vectors
from michiyomi.model.journey.places.land import is_land
from michiyomi.model.journey.places.place import Place, distance_km
from michiyomi.model.journey.places.rivers import course
from michiyomi.model.journey.places.sea import Sea
from michiyomi.model.journey.places.waypoints import Waypoints
from tests.journeys import assert_sound, claim, problem

LONDON, BOMBAY = Place("London", 51.5, -0.12), Place("Bombay", 19, 72.85)
NEW_YORK, SAN_FRANCISCO = Place("New York", 40.7, -74), Place("San Francisco", 37.8, -122.4)
BUENOS_AIRES, VALPARAISO = Place("Buenos Aires", -34.6, -58.4), Place("Valparaíso", -33, -71.6)
WORLD = Gazetteer(world=True)


def sailed(a, b, year=1800):
    return Waypoints((a, b), sea=Sea(year)).least_km([a], [b])


@pytest.mark.parametrize(
    ("a", "b", "year", "km"),
    [
        (LONDON, BOMBAY, 1800, 19_800),
        (LONDON, BOMBAY, 1880, 11_600),
        (NEW_YORK, SAN_FRANCISCO, 1850, 24_300),
        (NEW_YORK, SAN_FRANCISCO, 1920, 9_700),
        (LONDON, Place("Tokyo", 35.7, 139.7), 1800, 27_000),
        (Place("Lisbon", 38.7, -9.1), Place("Odessa", 46.5, 30.7), 1800, 4_600),
        (Place("Venice", 45.4, 12.3), Place("Genoa", 44.4, 8.9), 1500, 2_150),
    ],
)
def test_a_ship_goes_round_land_and_ice_and_through_the_canals_of_its_day(a, b, year, km):
    assert sailed(a, b, year) == pytest.approx(km, rel=0.08)


def test_open_water_a_short_way_and_a_way_from_inland_are_straight():
    for a, b in (
        (Place("Nice", 43.7, 7.3), Place("Algiers", 36.8, 3.1)),
        (Place("Colón", 9.35, -79.9), Place("Panama", 9, -79.5)),
        (Place("Paris", 48.9, 2.35), Place("Marseille", 43.3, 5.4)),
    ):
        assert sailed(a, b) == pytest.approx(distance_km(a, b), rel=0.06)


def voyage(arrival):
    claims = claim(BUENOS_AIRES, "1 Jan 1800", pinned=True), claim(VALPARAISO, arrival)
    return solve(problem(*claims, span="1800", speed=400, sea=Sea(1800)))


def test_a_proof_and_a_route_go_round_the_horn():
    verdict = voyage("8 Jan 1800").verdicts()[1]
    assert verdict.status == "unsatisfiable" and "km away by sea" in verdict.reason
    routes = voyage("March 1800")
    for steps in (routes.likeliest(), *routes.episodes(3, 0)):
        assert_sound(steps, routes.problem.span, 400)
    lat, lon = np.array([(step.lat, step.lon) for step in routes.likeliest() if not step.place]).T
    assert lat.min() < -52 and is_land(lat, lon).mean() < 0.1


def test_a_ship_reaches_a_country_at_its_coast():
    sites = spread(WORLD.locate("Australia"), afloat=True)
    assert not is_land(*np.array([(site.lat, site.lon) for site in sites]).T).any()


def test_a_river_is_its_course_from_end_to_end_and_the_land_of_its_name_is_not():
    river = WORLD.locate("Missouri River")
    on, off = Place("Omaha", 41.26, -95.94), Place("Rapid City", 44.08, -103.23)
    assert holds(river, on) and not holds(river, off) and distance_km(river, off) < river.radius_km
    assert km_to(river, unit_vectors([(38.8, -90.2), (47.5, -111.3)])).max() == 0
    assert course(WORLD.locate("Missouri")) is None
    assert course(Place("Nile", 25, 32, radius_km=600)) is not None


def test_a_leg_between_two_places_on_a_named_river_follows_it():
    river = WORLD.locate("Niger River")
    ends = claim(Place("Bamako", 12.64, -8), "Jan 1800"), claim(Place("Niamey", 13.51, 2.11), "Nov 1800")
    routes = solve(problem(*ends, claim(river, "Feb 1800"), span="1800"))
    steps = routes.likeliest()
    assert_sound(steps, routes.problem.span, 60)
    assert max(step.lat for step in steps) > 16
    assert km_to(river, vectors(steps)).max() == 0
