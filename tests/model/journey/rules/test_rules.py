import json
from pathlib import Path

import pytest

from michiyomi.model.journey.rules import RULES
from michiyomi.model.journey.rules.lives import lives_of

CASES = {
    case["kind"]: case["text"]
    for case in map(json.loads, Path(__file__).with_name("cases.jsonl").read_text("utf-8").splitlines())
}
ANNA = "Anna Berg (3 May 1820 – 9 June 1890) was a Swedish painter.\n\n== Life ==\n"
TARO = (
    "山田 太郎（やまだ たろう、天保6年11月15日（1836年1月3日） -"
    " 1890年12月10日）は、幕末の志士。\n== 生涯 ==\n"
)


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_each_rule_flags_its_own_example_and_no_other_does(checked, rule):
    texts = {f"{number}.txt": text for number, text in enumerate(rule.example.split("\f"))}
    assert {flag.rule for flag in checked(texts).flags} == {rule.name}


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("order of telling", []),
        ("order of telling: lead with no heading after it", []),
        ("until-year read as a visit, then carried forward", []),
        ("wrong person", []),
        ("date after death silently dropped", [("after-death", "Rome")]),
        ("date before birth silently dropped", [("before-birth", "Paris")]),
        ("age not checked", [("age", "23")]),
        ("era year and Western year not compared", [("era-year", "安政3年")]),
        (
            "lead dates not compared with the body",
            [("told-twice", words) for words in ("painter", "painter", "1821", "1889")],
        ),
    ],
)
def test_cases(checked, kind, expected):
    flags = checked(CASES[kind]).flags
    assert [flag.rule for flag in flags] == [rule for rule, _ in expected]
    assert all(words in flag.sentence.text for flag, (_, words) in zip(flags, expected, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "In 1835, Berg was saddened when her seven-year-old sister died.",
        "After her death, she was replaced by Hans Lind on 28 May 1891.",
        "She lived with her husband in a house built in 1797.",
    ],
)
def test_the_date_or_the_age_of_something_else_is_no_flag(checked, text):
    assert not checked(ANNA + text).flags


def test_a_draft_and_its_source_are_both_flagged_where_they_differ(checked):
    flags = checked(CASES["draft against source"]).flags
    assert {(Path(flag.sentence.file).stem, flag.sentence.text.split()[1]) for flag in flags} == {
        (file, verb) for file in ("draft", "source") for verb in ("arrived", "married")
    }


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (ANNA + "In 1950 she reached Madrid.", "1950 is 60 years after the death on 9 Jun 1890"),
        (ANNA + "She died in Rome at the age of 60.", "was 70 at the death on 9 Jun 1890, not 60"),
        (ANNA + "She taught from 1855 until she retired in 1839.", "ends 16 years before it starts"),
        (ANNA + "She sailed on 29 February 1851.", "Feb 1851 has 28 days"),
        (ANNA + "She graduated from the academy in 1826.", "was at most 6 in 1826"),
        (ANNA + "In 1850 she moved to Paris. The following year, in 1856, she won a medal.", "6 years after"),
        (TARO + "1890年12月10日に死去。享年65。", "was 54 to 56 at the death"),
        (TARO + "慶応2年（1866年）に長崎に移った。翌1872年に帰郷した。", "1872 is 6 years after 1866"),
        (TARO + "明治10年3月4日（1877年4月4日）に上京した。", "31 days from"),
        (TARO + "1885年3月4日（月曜日）に上京した。", "4 Mar 1885 was a Wednesday"),
        (ANNA + "Berg died of a stroke in Rome on 9 April 1890.\n\nHer death in 1890 was sudden.", "61 days"),
        (ANNA + "In 1859 she became a teacher, a post that she held until 1850.", "ends 9 years before"),
        (ANNA + "In 1896 Professor Berg was an adviser to the king.", "after the death"),
        (TARO + "長崎で学んだ（1866～1863年）。", "ends 3 years before"),
        (TARO + "慶応2年（1867年）、京都に入った。", "not 1867, unless its last weeks are meant"),
        (TARO + "1899年、太郎は長崎に移った。", "after the death"),
    ],
)
def test_a_reason_shows_its_arithmetic(checked, text, reason):
    assert [reason in flag.reason for flag in checked(text).flags] == [True]


@pytest.mark.parametrize(
    "text",
    [
        ANNA + "Berg died on 28 May 1890.",
        ANNA + "Some sources say that she was born on 3 May 1821.",
        ANNA + "In 1845 she moved to Paris. She was buried in Stockholm in 1891.",
        ANNA + "In 1845 she moved to Paris. Her diaries were published posthumously in 1902.",
        ANNA + "In 1845 she moved to Paris. In 1995 she was inducted into the Hall of Fame.",
        ANNA + "Her father, Karl Berg, moved to Paris in 1810. In 1821 the family moved to Rome.",
        ANNA + "In 1855, at the age of about 36, she moved to Paris.",
        ANNA + "She began to draw at the age of 8, and moved to Paris in 1845.",
        ANNA + "She arrived in Moscow on Sunday, 4 March 1845.",
        "Hans Berg (c. 1335 – 1410) was a priest.\n\nBerg was born c. 1338 in Ulm.",
        "Hans Berg (11 February 1732 – 1799) was a planter.\n\nBerg was born on 11 February 1731 in York.",
        "Hans Berg (1660–1730) was a planter.\n\nHe sailed from York on 29 February 1700.",
        TARO + "1890年12月10日に死去。享年56。",
        TARO + "1866年、大同2年（807年）の古文書を写した。",
        ANNA + "Born in Stockholm in 1820, Berg succeeded her father at the age of twenty.",
        "山田 太郎（やまだ たろう、天保6年（1836年） - 1890年）は、幕末の志士。\n\n1866年に長崎に移った。",
        TARO + "1866年に長崎に移った。1870年、太郎は山田次郎を殺害した。",
        TARO + "1866年に長崎に移った。1870年、太郎は敵将を自害に追い込んだ。",
        ANNA + "In 1845 she moved to Paris. Six years after Berg's death, in 1896, a street was renamed.",
        ANNA + "Berg was born in Lund to Karl Berg, born in 1790, and Eva Lind.",
        ANNA + "Berg died on the night of 8 June 1890.",
        ANNA + 'She painted "The Storm" (1850). A second version, "The Storm" (1853), is lost.',
        ANNA + 'She painted "The Storm" (1850). Her pupil painted "The Storm" (1880).',
        "Eva Lind (born 1970) is a singer.\n\nIn 1995 she moved to Paris.\n\n1998–04: two albums.",
        TARO + "文久2年（1862年）、太郎は12歳になった山田次郎を連れて江戸に出た。",
        ANNA + "In 1845 she moved to Paris. Her son Karl Berg died in Rome in 1871.",
        TARO + "慶応3年（1868年）12月9日、京都に入った。",
        TARO + "1835年11月15日、太郎は江戸に生まれた。",
        TARO + "1866年に長崎に移った。1898年、正四位を追贈された。",
        TARO + "1837年2月、親王となる。1866年に長崎に移った。",
        ANNA + "Founded in 1820 by Karl Lind, Berg was a member of the society for years.",
        ANNA + "She married Danish actor Hans Lind in 1850. In 1860 she married Danish poet Karl Holm.",
        ANNA + "She was married to Lind from 1850 until his suicide in 1860 at age 30. She left Ulm.",
        ANNA + "She shared a house with her mother Eva until Eva's death, on 25 April 1879, aged 95.",
        ANNA + "In 1858 she met 28-year-old Hans Lind in Paris.",
        ANNA + "At the age of 12 she was sent to the academy in Lund (graduating in 1840).",
        ANNA + "Berg has a younger brother Karl, born in 1823.",
        ANNA + "Berg was born in Stockholm. She lived with Hans Lind, born in India, for years.",
        ANNA + "In 1845 she moved to Paris. Her pupils fell from 1,086 in May 1865 to 424 by the winter.",
        ANNA + "By 31st (or 1 February) 1845, she was in Paris.",
        ANNA + "In 1845 she moved to Paris. Prices rose by 27% a year between 1867 and 1870.",
        ANNA + "She retired in 1887, living for less than three years before her death on 9 June 1890.",
        ANNA + 'She painted "The Storm" (1850). She won an award for "The Storm" (1853).',
        ANNA + "In 1845 she moved to Paris. She was away six months a year between 1850 and 1856.",
        ANNA
        + "In 1849 she brought forward the sale of all her early work from August 1851 to 15 August 1850.",
        ANNA + "In 1860 she broke Karl Lind's 49-year-old record.",
        ANNA + 'She sailed on "Vega" (July 22 to 27, 1849). She was ill on "Vega" (October 20, 1845).',
        "Hans Berg (12 May 1820 – 9 June 1890) was a painter.\n\nBerg was born in Ulm in early May 1820.",
        ANNA + "After leaving Lund, they settled in Malmö in 1822.",
        "Hans Berg (May19, 1925 – February21, 1965) was a painter.\n\nIn 1950 he moved to Paris.",
        "Hans Berg ((1944--) 12, 1944 – 4, 2003(2003--)) was a painter.\n\nIn 1970 he moved to Paris.",
        "山田 太郎（1739年 - 寛政13年1月30日（1801年3月14日））は大名。\n\n同13年（1801年）正月晦日に没。",
    ],
)
def test_what_is_no_error_is_not_flagged(checked, text):
    assert [flag.reason for flag in checked(text).flags] == []


@pytest.mark.parametrize(
    ("lead", "story"),
    [
        ('She is known for "The Storm" (1850).', 'The king bought "The Storm" (1852).'),
        (
            "She founded the Nordic Drawing School in Uppsala in 1852.",
            "In 1845 she moved to Paris. In 1850 she visited Rome. "
            "In 1862 she founded the Nordic Drawing School in Uppsala. In 1854 she won a medal.",
        ),
    ],
)
def test_both_tellings_of_a_work_or_a_deed_are_flagged(checked, lead, story):
    flags = checked(ANNA.replace("painter.", f"painter. {lead}") + story).flags
    assert [(flag.rule, flag.sentence.line) for flag in flags] == [("same-event", 1), ("same-event", 4)]


def test_a_claim_outside_a_guessed_span_keeps_its_verdict(checked):
    findings = checked(CASES["date after death silently dropped"])
    [verdict] = [each for each in findings.verdicts if each.flagged]
    assert (verdict.place.name, verdict.status) == ("Rome", "unsatisfiable")
    assert findings.flags[0].constraints == (verdict.constraint.id,)
    assert "Rome" not in {step.place.name for step in findings.routes["Anna Berg"].likeliest() if step.place}


def test_dates_are_checked_where_nothing_has_a_place(checked):
    findings = checked(ANNA + "In 1895 she won a medal.")
    assert (findings.verdicts, findings.routes) == ((), {})
    assert [flag.rule for flag in findings.flags] == ["after-death"]
    assert str(findings.coverage).startswith("2 of 2 dated sentences; born 3 May 1820")


def test_when_many_deeds_fall_outside_a_life_its_end_is_blamed(checked):
    deeds = "In 1892 she moved to Rome. In 1895 she won a medal. In 1899 she saw Paris. In 1903 she married."
    [flag] = checked(ANNA + deeds).flags
    assert (flag.sentence.line, len(flag.against)) == (1, 4)


def test_a_death_that_the_story_outlives_is_anothers_and_cuts_no_route_short(checked):
    text = (
        "Hans Berg was a German painter.\n\nHe died in Ulm in 1828. In 1831 Berg moved to Paris. "
        "In 1835 Berg visited Rome. In 1840 Berg moved to Vienna."
    )
    findings = checked(text)
    assert findings.coverage.died is None
    assert "Vienna" in {step.place.name for step in findings.routes["Hans Berg"].likeliest() if step.place}


def test_only_a_grown_ups_deed_is_impossible_for_an_infant(checked):
    flags = (checked(ANNA + f"In 1821 she {deed}.").flags for deed in ("taught drawing", "visited Rome"))
    assert [flag.severity for [flag] in flags] == ["impossible", "doubtful"]


@pytest.mark.parametrize(
    "story",
    [
        "She died at home, shortly after midnight on 9 June 1893.",
        "She lived there until her death in 1899.",
    ],
)
def test_a_death_told_in_passing_is_held_against_the_opening(checked, story):
    assert "told-twice" in {
        flag.rule for flag in checked(ANNA + "In 1845 she moved to Paris. " + story).flags
    }


def test_a_death_that_is_as_often_anothers_gives_a_note(checked):
    story = "In 1845 she moved to Paris. In 1899, when she died in Heidelberg, her studio was the largest."
    assert "told-twice" in {note.rule for note in checked(ANNA + story).notes}


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        (", better known as Annie, is a Swedish singer.", True),
        (" known professionally as Annie (Анни) is a Swedish singer.", True),
        (", who was formerly known as Annie, or Ann, is the mayor of Lund.", True),
        (", better known as Annie, was a singer whose song, Rain, is a classic.", False),
        (", a singer who is a legend in Lund, lived in Rome.", False),
    ],
)
def test_an_aside_may_stand_before_the_is_of_someone_living(checked, rest, expected):
    findings = checked("Anna Berg (born 3 May 1950)" + rest + " She moved to Paris in 1975.")
    assert [life.is_living for life in lives_of(findings.journey, findings.extraction)] == [expected]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("Meiji 12 (1873)", "Meiji 12 is 1879 (Meiji began in 1868), not 1873."),
        ("the 12th year of Meiji (1873)", "Meiji 12 is 1879 (Meiji began in 1868), not 1873."),
        ("1932 (Shōwa 12)", "Shōwa 12 is 1937 (Shōwa began in 1926), not 1932."),
        ("May 1921 (Taisho 9)", "Taisho 9 is 1920 (Taisho began in 1912), not 1921."),
        ("Keiō 2 (1867)", "Keiō 2 is 1866 (Keiō began in 1865), not 1867, unless its last weeks are meant."),
        ("January 1867 (Keiō 2)", None),
        ("Man'en 1 (1860)", None),
        ("1932 (Showa 7)", None),
        ("1879–1880 (Meiji 12)", None),
        ("1880 (Meiji 12–13)", None),
    ],
)
def test_an_eras_year_is_checked_in_english(checked, words, reason):
    text = f"Taro Yamada (3 May 1845 – 9 June 1940) was a painter.\n\nIn {words} he moved to Kyoto."
    assert [flag.reason for flag in checked(text).flags] == [reason] * bool(reason)
