import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from michiyomi.model.disk import config_path
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.reading.sittings import Pace, Standing, divide, pace_for

PACE = Pace(100, 10)


def test_a_short_text_is_one_sitting():
    assert divide([700, 700], (), PACE).standing(0, 0.5) == Standing(1, 1, 11, 11, 25)


def test_a_sitting_ends_with_a_section_if_one_is_near():
    lengths = [400, 400, 0, 200, 500, 500]
    assert divide(lengths, (), PACE).starts == [0, 4]
    sittings = divide(lengths, {2}, PACE)
    assert sittings.starts == [0, 2]
    assert (sittings.standing(1), sittings.standing(3)) == (
        Standing(1, 2, 4, 16, 20),
        Standing(2, 2, 12, 12, 40),
    )


def test_long_paragraphs_end_a_sitting_at_the_nearest_break():
    assert divide([1400, 600], (), PACE).starts == [0, 1]


@settings(derandomize=True)
@given(st.lists(st.integers(0, 1500), min_size=1, max_size=60))
def test_no_sitting_is_empty_and_the_time_left_only_falls(lengths):
    sittings = divide(lengths, {at for at, length in enumerate(lengths) if not length}, PACE)
    standings = [sittings.standing(at) for at in range(len(lengths))]
    assert [s.minutes for s in standings] == sorted((s.minutes for s in standings), reverse=True)
    assert not sum(lengths) or all(standings[start].minutes_in_sitting for start in sittings.starts)


def test_the_pace_is_configured():
    config_path().parent.mkdir()
    config_path().write_text("[reading]\njapanese_per_minute = 300\nletters_per_minute = 0\n")
    assert pace_for("ja") == Pace(300, 10)
    with pytest.raises(MichiyomiError, match="letters_per_minute must be 1 or more"):
        pace_for("en")
