import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.dates import parse_window
from michiyomi.model.journey.engines.default import solve
from michiyomi.model.journey.places import waypoints
from michiyomi.model.journey.places.place import Place, Road
from michiyomi.model.journey.time import DAY, Window
from tests.journeys import TOWNS, assert_sound, claim, eastward, problem, told


def names(steps):
    return [step.place.name for step in steps if step.place]


def test_stops_with_one_year_between_them_are_put_in_the_order_of_the_map():
    assert names(solve(problem(*eastward())).likeliest()) == list("ABCDEFGHIJKLMNOP")


def test_several_stops_fit_in_a_few_days_of_a_long_life():
    days = [claim(name, f"{1 + 5 * index} May 1820") for index, name in enumerate("ABCD")]
    route = solve(problem(*days, span="1780-1860")).likeliest()
    assert names(route) == list("ABCD")
    for each in days:
        assert any(step.place == each.place and step.window.overlaps(each.window) for step in route)


@st.composite
def problems(draw):
    span = parse_window("1800-1801")
    claims = []
    for number in range(draw(st.integers(1, 9))):
        place = Place(
            str(number),
            draw(st.floats(-90, 90)),
            draw(st.floats(-180, 180)),
            draw(st.sampled_from([0, 0, 400])),
        )
        start = span.start + draw(st.integers(-3, 729)) * DAY
        window = Window(start, max(start, span.start) + draw(st.sampled_from([1, 2, 30, 365])) * DAY)
        kind = draw(st.sampled_from(["visit", "visit", "stay", "death"]))
        more = {"pinned": draw(st.booleans()), "inferred": draw(st.booleans())}
        claims.append(replace(claim(place, "1800", str(number), kind=kind, **more), window=window))
    links = told(*claims, soft=draw(st.booleans()))
    return problem(*claims, span="1800-1801", speed=draw(st.sampled_from([60, 400, 22_000])), links=links)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(problems())
def test_no_route_breaks_the_top_speed_whatever_is_claimed(case):
    routes = solve(case)
    for steps in (routes.likeliest(), *routes.episodes(4, seed=0)):
        assert_sound(steps, case.span, case.speed)
    verdicts = routes.verdicts()
    assert len(verdicts) == len(case.constraints)
    assert all(
        0 <= each.probability <= 1 and not (each.flagged and each.constraint.inferred) for each in verdicts
    )


def test_the_order_of_the_constraints_and_unused_places_change_nothing():
    claims = [*eastward(), claim("Far", "1803")]
    shuffled = random.Random(0).sample(claims, len(claims))
    one, other = solve(problem(*claims)), solve(problem(*shuffled, atlas=(Place("Unused", 3, 3),)))
    assert one.likeliest() == other.likeliest()
    assert set(one.verdicts()) == set(other.verdicts())


def test_a_seed_repeats_the_episodes():
    routes = solve(problem(*eastward()))
    assert list(routes.episodes(3, 1)) == list(routes.episodes(3, 1)) != list(routes.episodes(3, 2))
    assert len(list(routes.episodes(150))) == 150


def test_an_ocean_is_crossed_the_short_way_over_the_date_line():
    ports = [Place("West", 0, -120), Place("Isle", -17, -150), Place("East", -35, 174)]
    claims = [
        claim(port, month) for port, month in zip(ports, ("Sep 1800", "Nov 1800", "Dec 1800"), strict=True)
    ]
    route = solve(problem(*claims, span="1800", speed=400)).likeliest()
    assert names(route) == ["West", "Isle", "East"]
    assert all(abs(step.lon) >= 119 for step in route)


def test_a_pinned_stay_holds_in_every_episode():
    stay = claim("C", "1802-1805", kind="stay", pinned=True)
    for steps in solve(problem(stay, claim("H", "1802-1804"), claim("A", "1800"))).episodes(20, 0):
        assert {step.place for step in steps if step.window.overlaps(parse_window("1803-1804"))} == {
            TOWNS["C"]
        }


def test_nobody_moves_after_dying():
    routes = solve(
        problem(claim("A", "1800"), claim("C", "1801", kind="death", pinned=True), claim("D", "1803"))
    )
    assert names(routes.likeliest()) == ["A", "C"]
    assert routes.chance(TOWNS["B"], parse_window("1804")) < 0.05


def test_undated_stops_follow_the_narrative_even_when_it_doubles_back():
    claims = [
        claim("A", "Jan 1800"),
        *(claim(name, "1800", inferred=True) for name in "DBE"),
        claim("F", "Dec 1800"),
    ]
    assert names(solve(problem(*claims, span="1800", links=told(*claims))).likeliest()) == list("ADBEF")


def test_roads_replace_straight_distances_and_are_followed():
    pass_ = Place("Pass", 6, 1)
    roads = (Road(TOWNS["A"], pass_, 700), Road(pass_, TOWNS["B"], 700))
    claims = claim("A", "1 Jan 1800", pinned=True), claim("B", "9 Jan 1800")
    assert not solve(problem(*claims, span="1800")).verdicts()[1].flagged
    verdict = solve(problem(*claims, span="1800", roads=roads)).verdicts()[1]
    assert verdict.status == "unsatisfiable" and "1,400 km" in verdict.reason
    slow = problem(claims[0], claim("B", "Mar 1800"), span="1800", roads=roads)
    assert max(step.lat for step in solve(slow).likeliest()) > 5


def test_a_place_on_the_way_is_likelier_than_one_off_it_or_at_another_time():
    routes = solve(problem(*(each for each in eastward() if each.place.name != "H")))
    then = routes.chance(TOWNS["H"], parse_window("1803"))
    assert then > 5 * routes.chance(TOWNS["H"], parse_window("1800"))
    assert then > 5 * routes.chance(TOWNS["Far"], parse_window("1803"))
    assert routes.whereabouts(parse_window("1800"))[0][0].name in "AB"


def test_too_many_places_are_refused(monkeypatch):
    monkeypatch.setattr(waypoints, "MOST_SITES", 5)
    with pytest.raises(MichiyomiError, match="limit is 5"):
        solve(problem(*eastward())).verdicts()


def test_an_undated_stop_is_timed_by_its_share_of_the_way():
    claims = claim("A", "1 Jan 1800"), claim("H", "1800", inferred=True), claim("I", "31 Dec 1800")
    route = solve(problem(*claims, span="1800", links=told(*claims))).likeliest()
    assert next(step for step in route if step.place == TOWNS["H"]).window.overlaps(parse_window("Nov 1800"))
