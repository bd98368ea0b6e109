from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from michiyomi.model.journey.dates import parse_window
from michiyomi.model.journey.engines.default import solve
from michiyomi.model.journey.engines.default.homes import Homes, Made
from michiyomi.model.journey.engines.kinds import is_life
from michiyomi.model.journey.places.place import Place
from michiyomi.model.views.map.scene import TRIP
from michiyomi.model.views.map.strokes import strokes
from michiyomi.model.views.map.track import Track
from michiyomi.model.views.map.viewport import Viewport
from tests.journeys import TOWNS, assert_sound, claim, eastward, problem

SETTLED = [
    claim("A", "1820", action="birth"),
    claim("E", "1849", action="move"),
    claim("K", "1860"),
    claim("K", "1880"),
]


def life(*claims, **more):
    return solve(problem(*claims, span="1820-1890", speed=400, is_life=True, **more))


def at(steps, when):
    step = next(step for step in steps if step.window.overlaps(parse_window(when)))
    return step.place.name, step.role


def test_a_person_lives_somewhere_until_they_move_and_comes_home_from_a_visit():
    routes = life(*SETTLED)
    steps = routes.likeliest()
    assert [(step.place.name, step.role) for step in steps if step.place] == [
        ("A", "home"),
        *[("E", "home"), ("K", "trip")] * 2,
        ("E", "home"),
    ]
    assert (at(steps, "1848"), at(steps, "1870")) == (("A", "home"), ("E", "home"))
    (home, chance), *_ = routes.whereabouts(parse_window("1870"))
    assert home == TOWNS["E"] and chance < 0.8
    assert routes.chance(TOWNS["K"], parse_window("1870")) < chance
    for each in (steps, *routes.episodes(20, 0)):
        assert_sound(each, routes.problem.span, 400)


def test_a_home_is_less_sure_the_longer_it_goes_unmentioned():
    routes = life(*SETTLED[:2])
    soon, late = (routes.whereabouts(parse_window(year))[0][1] for year in ("1851", "1885"))
    assert soon > 2 * late


def test_a_country_gives_way_to_the_town_in_it_where_the_person_is_found():
    land = Place("Land", 0, 20, radius_km=300)
    claims = SETTLED[0], claim(land, "1840", action="move"), claim("K", "1850", action="reside")
    assert at(life(*claims, claim("C", "1855")).likeliest(), "1860") == ("K", "home")


def test_living_somewhere_for_years_rules_out_no_trip_but_a_prison_does():
    stay, trip = claim("E", "1850-1860", kind="stay", action="reside"), claim("K", "1855")
    routes = life(SETTLED[0], stay, trip)
    assert not any(each.flagged for each in routes.verdicts())
    assert at(routes.likeliest(), "1857") == ("E", "home")
    assert life(SETTLED[0], replace(stay, action="visit", pinned=True), trip).verdicts()[2].flagged


def test_stops_with_no_time_to_go_home_between_them_are_one_trip():
    tour = [
        claim(name, month) for name, month in zip("KLM", ("May 1860", "Jun 1860", "Jul 1860"), strict=True)
    ]
    assert [step.place.name for step in life(*SETTLED[:2], *tour).likeliest() if step.place] == list("AEKLME")


def test_the_chances_of_each_home_agree_with_listing_every_way_of_moving():
    claims = [*SETTLED[:3], claim("E", "1865", action="leave"), claim("K", "1870", action="reside")]
    homes = Homes([Made(day, each.place, each) for day, each in enumerate(claims)])
    states = len(homes.places) + 1
    moves = []
    for keep, go, to, quit_ in homes._steps:
        leaving = np.diag(np.append(1 - quit_, 1))
        leaving[:-1, -1] = quit_
        moves.append((np.diag(keep) + np.outer(go, to)) @ leaving)
    listed = np.zeros((len(claims), states))
    for path in product(range(states), repeat=len(claims)):
        weight = np.prod([move[a, b] for move, a, b in zip(moves, (-1, *path), path, strict=False)])
        listed[range(len(claims)), path] += weight
    listed /= listed[0].sum()
    assert homes.chances() == pytest.approx(listed)
    rng = np.random.default_rng(0)
    assert np.eye(states)[[homes.drawn(rng) for _ in range(1000)]].mean(axis=0) == pytest.approx(
        listed, abs=0.05
    )


def test_an_expedition_has_no_home_even_if_it_winters_somewhere():
    claims = [*eastward(), claim("E", "1802", "winter", action="reside")]
    assert not is_life(claims, [], parse_window("1800-1807"))
    assert is_life(SETTLED, [], parse_window("1820-1890")) and is_life(
        SETTLED[1:3], [], parse_window("1849-1860")
    )
    assert {step.role for step in solve(problem(*claims)).likeliest()} == {""}


def test_the_map_draws_a_move_as_a_line_and_a_trip_dotted():
    line = strokes(Track.of(life(*SETTLED).likeliest()), Viewport(60, 5, 0, 10, 1))
    glyphs = "".join(glyph for _, (glyph, _) in sorted(line.items()))
    assert glyphs.lstrip("-").strip(TRIP) == "" and "--" in glyphs and TRIP * 2 in glyphs
