import csv
import json
from dataclasses import replace
from itertools import pairwise

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.check import check
from michiyomi.model.journey.constraint import Constraint, Extraction
from michiyomi.model.journey.exports import export
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.settings import load_journey
from michiyomi.model.journey.time import Window
from michiyomi.model.text import Sentence

SUVA, APIA, OSLO = Place("Suva", -18.1, 178.4), Place("=Apia()", -13.8, -171.8), Place("Oslo", 59.9, 10.7)


@pytest.fixture
def findings(tmp_path):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts/log.txt").write_text("Ann sailed.")
    (tmp_path / "places.csv").write_text("name,lat,lon\nSuva,-18.1,178.4\n")
    given = Settings(
        (Person("Ann"),), from_="Jan 1800", to="Mar 1800", travel="sail", places=tmp_path / "places.csv"
    )
    stops = [
        (SUVA, 1, 5, "At Suva."),
        (APIA, 3, 5, "@SUM(1) Apia."),
        (OSLO, 1, 6, "<b>Oslo</b> [x](y) *now*"),
    ]
    suva, *others = (
        Constraint(
            place.name, "Ann", (place,), Window.of(1800, month, day), sentence=Sentence(text, "log.txt", day)
        )
        for place, month, day, text in stops
    )
    return check(
        load_journey([str(tmp_path / "texts")], given), Extraction((replace(suva, pinned=True), *others))
    )


def exported(findings, path, **how):
    export(findings, path, **how)
    return path.read_text(encoding="utf-8-sig")


def test_no_cell_becomes_a_formula(findings, tmp_path):
    *_, apia = csv.DictReader(exported(findings, tmp_path / "out.csv").splitlines())
    assert (apia["place"], apia["sentence"], apia["lon"]) == ("'=Apia()", "'@SUM(1) Apia.", "-171.8")


def test_the_route_as_csv_covers_the_span(findings, tmp_path):
    steps = list(csv.DictReader(exported(findings, tmp_path / "out.CSV", route=True).splitlines()))
    assert (steps[0]["from"][:10], steps[-1]["to"][:10]) == ("1800-01-01", "1800-03-31")


def test_geojson_is_cut_at_the_date_line(findings, tmp_path):
    route, *points = json.loads(exported(findings, tmp_path / "out.geojson"))["features"]
    assert route["geometry"]["type"] == "MultiLineString"
    assert all(abs(a[0] - b[0]) < 180 for line in route["geometry"]["coordinates"] for a, b in pairwise(line))
    assert points[0]["geometry"]["coordinates"] == [178.4, -18.1]


def test_the_report_quotes_each_flag_and_its_rivals_as_plain_text(findings, tmp_path):
    report = exported(findings, tmp_path / "out.md")
    assert "## 1. Impossible: clash" in report
    assert r"> \<b\>Oslo\</b\> \[x\](y) \*now\*" in report
    assert "- log.txt:5: “At Suva.”" in report


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("out.xls", "must end in"),
        ("places.csv", "read from"),
        ("texts/out.md", "among"),
        ("no/out.md", "saved"),
    ],
)
def test_what_is_not_written(findings, tmp_path, name, cause):
    with pytest.raises(MichiyomiError, match=cause):
        export(findings, tmp_path / name)
    assert (tmp_path / "places.csv").read_text().startswith("name,lat")
