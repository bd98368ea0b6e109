import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.extract import extract, limits, pipeline, records
from michiyomi.model.journey.settings import load_journey
from tests.benchmarks.workloads import long_journey


@pytest.fixture
def unread(monkeypatch):
    def read(*_, **__):
        pytest.fail("the slow work began")

    monkeypatch.setattr(pipeline, "_read", read)
    monkeypatch.setattr(records._Reader, "read", read)


@pytest.mark.parametrize(
    ("places", "claims", "cause"), [(50, 30_600, "30,000 constraints"), (11_000, 12_000, "10,000 places")]
)
def test_prose_past_a_limit_is_refused_unread(tmp_path, unread, places, claims, cause):
    with pytest.raises(MichiyomiError, match=cause):
        extract(load_journey([str(long_journey(tmp_path, places, claims, 3650))]))


def test_prose_at_the_limit_is_let_through(tmp_path, monkeypatch):
    counts = []
    monkeypatch.setattr(limits, "MOST_CONSTRAINTS", 1)
    monkeypatch.setattr(limits, "refuse_past", lambda constraints: counts.append(constraints))
    limits.refuse_too_much_prose(load_journey([str(long_journey(tmp_path, 50, 30_000, 3650))]))
    assert 27_000 < counts[0] <= max(counts) <= 30_000


def test_many_dates_are_not_many_stops(tmp_path):
    path = long_journey(tmp_path, 50, 100, 3650)
    with (tmp_path / "Ana Ruiz.txt").open("a") as text:
        text.writelines(f"\n\nThe price of wheat rose by {n} pence in 1802." for n in range(40_000))
    assert limits.refuse_too_much_prose(load_journey([str(path)])) is None


@pytest.mark.parametrize(
    ("rows", "where", "cause"),
    [(30_001, "Lisbon,,", "30,000 constraints"), (10_001, "Camp,10.{:05},20", "10,000 places")],
)
def test_a_table_past_a_limit_is_refused_unread(tmp_path, unread, rows, where, cause):
    lines = (f"Ana Ruiz,1850-03-02,{where.format(row)}\n" for row in range(rows))
    (tmp_path / "log.csv").write_text("person,date,place,lat,lon\n" + "".join(lines))
    with pytest.raises(MichiyomiError, match=cause):
        extract(load_journey([str(tmp_path / "log.csv")]))
