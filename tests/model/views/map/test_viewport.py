from hypothesis import given, settings
from hypothesis import strategies as st

from michiyomi.model.views.map.viewport import Viewport

points = st.lists(st.tuples(st.floats(-85, 85), st.floats(-180, 180)), min_size=1, max_size=8)


@settings(derandomize=True, deadline=None)
@given(points, st.integers(20, 200), st.integers(8, 60))
def test_a_view_around_points_holds_them_all(places, width, height):
    view = Viewport.around(*zip(*places, strict=True), width, height)
    assert all(view.holds(*place) for place in places)


def test_a_journey_over_the_date_line_is_not_cut_in_two():
    view = Viewport.around([-18, -17], [178, -150], 60, 20)
    assert view.project(-18, 178)[0] < view.project(-17, -150)[0]
    assert view.km_across < 5000


def test_zooming_and_panning_stop_at_their_limits():
    view = Viewport(60, 20)
    assert view.zoomed(1e9).km_across > 20
    assert view.zoomed(1e-9).column_degrees * 60 <= 360
    assert view.panned(0, 100).lat <= 90
