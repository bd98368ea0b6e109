import pytest

from michiyomi.model.learning import Setting, new_learner
from michiyomi.model.learning.curves import Curve, mean_rewards, progress_curves
from michiyomi.model.learning.history import Rating, ShownArticle
from michiyomi.tui.plots import heat_map, line_plot, line_plots


def ratings(count):
    return [
        Rating(ShownArticle(Setting(10 + n % 91, 1 + n % 7), reduction=0.4), n % 21 - 10)
        for n in range(count)
    ]


def test_the_learning_curve_is_the_running_mean_of_the_rewards():
    assert mean_rewards(ratings(2)) == [-100, -90.5]


def test_a_line_plot():
    lines = line_plot(Curve("x", [0, None, 3]), width=11, height=4)
    assert lines[:-1] == ["x", "    3 |   *", "    2 |  .", "    1 | .", "    0 |*"]


@pytest.mark.parametrize("count", [0, 1, 20, 3000])
@pytest.mark.parametrize("width", [40, 80, 200])
def test_plots_are_ascii_and_fit(count, width):
    lines = line_plots(progress_curves(ratings(count)), width) + heat_map(
        new_learner("thesis").values(), Setting(), width
    )
    assert all(line.isascii() and len(line) <= width for line in lines)
    assert all(name in "".join(lines) for name in ("rating", "D(W)", "sentence length", "rate", "level"))


def test_the_heat_map_shows_the_best_cell_and_the_next_setting():
    values = [[0.0] * 7 for _ in range(91)]
    values[0][6] = 5
    lines = heat_map(values, Setting(100, 1), width=120)
    assert lines[1].startswith("    7 |% ")
    assert lines[7].endswith(" O|")
