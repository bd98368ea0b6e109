import numpy as np
import pytest

from michiyomi.assets.scripts import fit_years
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.rules.lives import lives_of
from michiyomi.model.journey.rules.slips import mistyped
from michiyomi.model.journey.rules.years.network import layers, networks
from michiyomi.model.journey.rules.years.signs import Ends, signs
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document

STORY = (
    "Anna Berg (1820–1890) was a Swedish painter.\n\n== Life ==\nIn 1845 she moved to Paris. "
    "In 1851 she won a medal. In 1856 she opened a studio. In {} she visited Rome. "
    "In 1858 she was elected to the Academy. In 1861 she moved to Vienna. In 1875 she retired."
)


def life_of(text):
    journey = journey_of([Document("Anna Berg", text)])
    return next(lives_of(journey, extract(journey)))


def visit(year):
    life = life_of(STORY.format(year))
    return life, next(mark for mark in life.timeline.marks if "Rome" in mark.words and mark.year == year)


def test_the_timeline_has_both_ends_of_a_range_and_no_decade_or_model_number():
    life = life_of(
        STORY.format(1857) + " From 1876 to 1880 she taught. In the 1880s she owned a Remington 1873."
    )
    assert [(mark.year, mark.end) for mark in life.timeline.marks[-3:]] == [
        (1875, ""),
        (1876, "first"),
        (1880, "last"),
    ]


def test_the_networks_find_the_year_that_was_meant():
    right, wrong = (mistyped(*visit(year)) for year in (1857, 1875))
    assert right.odds < 0 < wrong.odds
    assert wrong.year == 1857


def test_a_dates_own_year_is_hidden_from_the_networks():
    one, other = (
        signs(life.timeline, mark, Ends(life.birth, life.death), [1857, 1867])
        for life, mark in map(visit, (1857, 1867))
    )
    # The tagger's confidence may differ a little.
    np.testing.assert_allclose(one[0], other[0], atol=0.2)
    np.testing.assert_allclose(one[1], other[1], atol=0.2)


def test_fitting_learns_to_prefer_the_true_years_and_gives_what_is_shipped():
    rows = list(fit_years.examples(life_of(STORY.format(1857)), 0)) * 150
    weights = fit_years.fitted(rows, seed=0)
    assert {name: each.shape for name, each in weights.items()} == {
        name: each.shape for name, each in networks()[0].items()
    }
    scores = np.vstack([layers(weights, row.setting[None], row.fits[None])[-1] for row in rows[:7]])
    assert (scores[:, :1] > scores[:, 1:]).mean() > 0.8


@pytest.mark.parametrize(("year", "is_flagged"), [(1857, False), (1859, False), (1875, True), (1842, True)])
def test_a_year_far_from_a_close_run_is_flagged_whether_or_not_it_is_a_typo(checked, year, is_flagged):
    flags = checked(STORY.format(year)).flags
    assert [(flag.rule, "Rome" in flag.sentence.text) for flag in flags] == [("order", True)] * is_flagged
