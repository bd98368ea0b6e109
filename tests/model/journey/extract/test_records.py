"""Infoboxes, family trees and tables of events, from the file to the flags."""

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.check import check, read_journey
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.settings import load_journey

ARTICLE = """{{Infobox person
| birth_date = {{birth date|1801|3|4}}
| birth_place = [[Perth, Scotland|Perth]]
| death_date = {{death date and age|1871|12|1|1801|3|4}}<ref>Obituary.</ref>
| death_place = Cambridge, Massachusetts
| spouse = {{marriage|Tom Lee|1880}}
}}
'''Ann Lee''' (4 March 1801 – 1 December 1871) was a painter.

In 1830 Ann Lee arrived in [[Newcastle, New South Wales|Newcastle]].
"""


def checked(tmp_path, name, text, person=None):
    (tmp_path / name).write_text(text)
    settings = Settings((Person(person),) if person else ())
    return check(*read_journey(load_journey([str(tmp_path / name)], settings)))


def tree(child="1830", mother=("1800", "1860"), father=("1795", "1865"), married="1825"):
    def person(id_, name, born, died=None):
        death = f"1 DEAT\n2 DATE {died}\n" if died else ""
        return f"0 @{id_}@ INDI\n1 NAME {name} /Lee/\n1 BIRT\n2 DATE {born}\n2 PLAC Haworth, England\n{death}"

    family = f"0 @F@ FAM\n1 WIFE @M@\n1 HUSB @P@\n1 CHIL @C@\n1 MARR\n2 DATE {married}\n"
    people = person("M", "Ann", *mother) + person("P", "Tom", *father) + person("C", "Bo", child)
    return f"0 HEAD\n{people}{family}0 TRLR"


def test_an_infobox_and_the_links_place_a_life(tmp_path):
    findings = checked(tmp_path, "draft.wiki", ARTICLE)
    stops = [(v.constraint.sentence.line, round(v.place.lat), round(v.place.lon)) for v in findings.verdicts]
    assert stops == [(2, 56, -3), (10, -33, 152), (4, 42, -71)]
    [flag] = findings.flags
    assert (flag.rule, flag.sentence.line) == ("after-death", 6)


def test_a_flag_shows_the_reference_of_its_claim(tmp_path, run):
    (tmp_path / "draft.wiki").write_text(ARTICLE.replace("1880}}", "1880}}<ref>Register.</ref>"))
    assert "cites <ref>Register.</ref>" in run("check", tmp_path / "draft.wiki").out


@pytest.mark.parametrize(
    ("changes", "flagged"),
    [
        ({}, []),
        ({"child": "1810"}, [("parents", "Bo Lee")]),
        ({"child": "ABT 1810"}, []),
        ({"child": "AFT 1805"}, []),
        ({"child": "2 MAY 1840", "mother": ("1800", "2 MAY 1840")}, []),
        ({"child": "1841", "mother": ("1800", "1840")}, [("parents", "Bo Lee")]),
        ({"child": "MAR 1841", "father": ("1795", "JUL 1840")}, []),
        ({"child": "MAR 1842", "father": ("1795", "JUL 1840")}, [("parents", "Bo Lee")]),
        ({"father": ("1715", "1865")}, [("lifespan", "Tom Lee")]),
        ({"father": ("1730", "1845")}, [("parents", "Bo Lee")]),
        ({"married": "1862"}, [("after-death", "Ann Lee")]),
        ({"married": "1797"}, [("before-birth", "Ann Lee")]),
    ],
)
def test_everyone_in_a_tree_is_checked(tmp_path, changes, flagged):
    findings = checked(tmp_path, "a.ged", tree(**changes))
    assert [(flag.rule, flag.person) for flag in findings.flags] == flagged
    assert findings.coverage.people == 3


def test_one_person_of_a_tree_is_mapped(tmp_path):
    assert list(checked(tmp_path, "a.ged", tree(), "tom").routes) == ["Tom Lee"]
    with pytest.raises(MichiyomiError, match="choose one of Ann Lee, Tom Lee, Bo Lee"):
        checked(tmp_path, "a.ged", tree(), "Lee")


def test_a_table_of_events_is_a_journey(tmp_path):
    rows = "person,date,place\nAnn,1850-03-20,Madrid\nAnn,1850-03-21,Tokyo\nBo,1850,Rome\n"
    findings = checked(tmp_path, "a.csv", rows)
    assert (list(findings.routes), {flag.sentence.line for flag in findings.flags}) == (["Ann", "Bo"], {2, 3})
    with pytest.raises(MichiyomiError, match=r"a\.csv:5: .*not a date"):
        checked(tmp_path, "a.csv", f"{rows}Bo,soon,Rome\n")


@pytest.mark.parametrize(
    ("written", "when"), [("1850-03", "Mar 1850"), ("-0333", "334 BC"), ("1850", "1850")]
)
def test_a_table_may_give_only_a_month_or_a_year(tmp_path, written, when):
    [verdict] = checked(tmp_path, "a.csv", f"person,date,place\nAnn,{written},Rome\n").verdicts
    assert str(verdict.constraint.window) == when


@pytest.mark.parametrize(
    ("died", "rules"),
    [
        ("2 MAY 1860\n2 AGE 60y", []),
        ("2 MAY 1860\n2 AGE 45y 2m", ["age"]),
        ("31 APR 1860", ["no-such-day"]),
        ("FROM 1862 TO 1860", ["backward-range"]),
        ("1860\n1 CHR\n2 DATE 1800\n1 CENS\n2 DATE 1801\n1 BURI\n2 DATE 1861", []),
    ],
)
def test_the_rules_on_wording_read_a_tree_too(tmp_path, died, rules):
    assert [flag.rule for flag in checked(tmp_path, "a.ged", tree(mother=("1800", died))).flags] == rules
