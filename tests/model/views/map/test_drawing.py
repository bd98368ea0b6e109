from hypothesis import given, settings
from hypothesis import strategies as st
from wcwidth import wcswidth

from michiyomi.model.journey.engines.routes import Step
from michiyomi.model.journey.time import DAY, Window
from michiyomi.model.views.map.drawing import draw
from michiyomi.model.views.map.scene import GLYPHS, Mark, Scene
from michiyomi.model.views.map.timeline import timeline
from michiyomi.model.views.map.track import Track
from michiyomi.model.views.map.viewport import Viewport

SAHARA = Viewport(40, 10, 23, 10, 1)


def track(*points):
    return Track.of(tuple(Step(Window(n * DAY, (n + 1) * DAY), None, *at, 1) for n, at in enumerate(points)))


def text(rows):
    return ["".join(run for run, _ in row) for row in rows]


def inked(rows, ink):
    return "".join(run for row in rows for run, used in row if used == ink)


marks = st.lists(st.tuples(st.sampled_from(list(GLYPHS)), st.floats(17, 29), st.floats(-2, 22)), max_size=30)


@settings(derandomize=True, deadline=None)
@given(marks, st.sampled_from(["Town", "平泉"]))
def test_labels_are_whole_and_rows_keep_their_width(spots, stem):
    scene = Scene(tuple(Mark(*spot, f"<{stem}{n}>") for n, spot in enumerate(spots)))
    for row in text(draw(scene, SAHARA)):
        assert wcswidth(row) == SAHARA.width
        assert row.count("<") == row.count(f"<{stem}") == row.count(">")
        assert "><" not in row


def test_the_selection_is_labelled_however_crowded_the_map():
    crowd = tuple(Mark("place", lat, lon, "Other") for lat in range(18, 29) for lon in range(22))
    assert "X Chosen" in "".join(text(draw(Scene((*crowd, Mark("selected", 23, 10, "Chosen"))), SAHARA)))


def test_a_label_cannot_reach_the_terminal():
    assert "\x1b" not in "".join(text(draw(Scene((Mark("place", 23, 10, "A\x1b[2Jb"),)), SAHARA)))


def test_density_tells_common_ways_from_rare_ones():
    common, rare = track((25.5, 2), (25.5, 8)), track((20.5, 2), (20.5, 8))
    rows = text(draw(Scene(episodes=(common,) * 7 + (rare,) * 3), SAHARA))
    assert set(rows[2].strip()) == {":"}
    assert set(rows[7].strip()) == {"."}


def test_a_small_map_shows_density_only_away_from_the_route():
    route, beside, astray = (track((lat, 2), (lat, 8)) for lat in (25.5, 24.5, 20.5))
    scene = Scene(route=route, episodes=(beside, astray))
    small = text(draw(scene, SAHARA))
    assert (set(small[3].strip()), set(small[7].strip())) == (set(), {":"})
    assert sum(":" in row for row in text(draw(scene, Viewport(40, 30, 23, 10, 1)))) == 2


def test_a_small_map_does_not_break_the_route_with_nameless_stops():
    stops = (Mark("place", 25.5, 4), Mark("flagged", 25.5, 6), Mark("place", 20.5, 4))
    rows = text(draw(Scene(stops, track((25.5, 2), (25.5, 8))), SAHARA))
    assert (set(rows[2].strip()), rows[7].strip()) == ({"-", "!"}, "*")


def test_the_route_is_split_at_the_present():
    route = track((25.5, 2), (25.5, 8), (19.5, 8))
    rows = draw(Scene(route=route, minute=DAY), SAHARA)
    assert inked(rows, "behind").startswith("---------")
    assert inked(rows, "ahead").endswith("||||")


def test_a_route_takes_the_short_way_over_the_date_line():
    rows = draw(Scene(route=track((1, 160), (1, -160))), Viewport(72, 18, 0, 0, 10))
    (row,) = (row for row in text(rows) if "-" in row)
    assert row.startswith("--")
    assert row.endswith("--")
    assert "-" not in row[6:-6]


def test_the_timeline_shows_the_window_the_flags_and_the_present():
    span = Window(Window.of(1800).start, Window.of(1809).end)
    scene = Scene(
        span=span,
        window=Window(span.start, Window.of(1801).middle),
        flags=(Window.of(1805).middle,),
        minute=span.end - 1,
    )
    assert text([timeline(scene, 22)]) == [" 1800 ==---!---@ 1809 "]
