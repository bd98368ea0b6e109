"""Short lives on the world's map, with nothing given but the name."""

import json
from pathlib import Path

import pytest

from michiyomi.model.journey.check import check
from michiyomi.model.journey.extract import extract, sites
from michiyomi.model.journey.places.place import Place, distance_km
from michiyomi.model.journey.places.world import region_of
from michiyomi.model.journey.settings import Person, Settings, journey_of
from michiyomi.model.text import Document

CASES = [
    json.loads(line) for line in Path(__file__).with_name("journeys.jsonl").read_text("utf-8").splitlines()
]
OPENING = (
    "Hans Berg (3 May 1820 – 9 June 1890) was a German painter.\n== Life ==\n"
    "Berg was born in Ulm on 3 May 1820. "
)


def read(text, *people):
    return extract(journey_of([Document("life", text)], Settings(people=tuple(map(Person, people)))))


def is_found(want, constraint):
    first, last = constraint.window.iso()
    place = constraint.place
    is_there = distance_km(place, Place("", want["lat"], want["lon"])) < 40 + place.radius_km / 2
    is_then = "year" not in want or (not constraint.inferred and first[:4] == last[:4] == str(want["year"]))
    return is_there and is_then and want.get("date", first) == first


@pytest.mark.parametrize("case", CASES, ids=[case["kind"] for case in CASES])
def test_dates_and_places_as_people_write_them(case):
    journey = journey_of([Document("life", case["text"])], Settings(people=(Person(case["args"][1]),)))
    extraction = extract(journey)
    constraints = extraction.constraints
    assert len(check(journey, extraction).flags) == case["flags"]
    assert [want for want in case["want"] if not any(is_found(want, each) for each in constraints)] == []
    assert not {each.place.name for each in constraints} & set(case["not"])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("On 2 March 1842 he gave a concert in Paris.", ["France: 2 Mar 1842"]),
        ("He earned a BA from Princeton University in 1841.", ["New Jersey, US: 1841"]),
        (
            "In September 1838 Berg, while still a student, visited Berlin with a friend.",
            ["Germany: Sep 1838"],
        ),
        ("He visited Majorca in 1850.", ["Spain: 1850"]),
        ("In 1871 he met President Grant at the White House.", ["District of Columbia, US: 1871"]),
        ("In 1841 he worked in a studio in Warsaw's suburbs.", ["Poland: 1841"]),
        ("In 1835 he attended Leeds Grammar School.", ["United Kingdom: 1835"]),
        ("In 1850 he taught at Olivet College in Olivet, Michigan.", ["Michigan, US: 1850"]),
        (
            "He moved to Oak Park, Illinois in 1850. He left Oak Park in 1860.",
            ["Illinois, US: 1850", "Illinois, US: 1860"],
        ),
        (
            "He moved to Fargo in 1830. He graduated from Fargo North Secondary in 1838.",
            ["North Dakota, US: 1830", "North Dakota, US: 1838"],
        ),
        ("In 1850 he taught at the University of Illinois at Chicago.", ["Illinois, US: 1850"]),
        ("In July 1863, Berg wrote a long letter about the Battle of Gettysburg.", []),
        ("In May 1850, the couple's first son, Hans Peter Berg, was born in Bern.", []),
    ],
)
def test_where_he_was(text, expected):
    birth, *later = read(OPENING + text).constraints
    assert (birth.place.name, birth.action) == ("Ulm", "birth")
    assert [f"{region_of(each.place)}: {each.window}" for each in later] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He taught at Brandeis University (1860–1863), Columbia University (1864).", "Brandeis University"),
        ("In 1850 he studied at Cornell, the University of Missouri, and in Rome.", "Cornell"),
        ("In 1850 he moved to Sherbrooke, Quebec.", "Sherbrooke"),
        ("In 1850 he moved to Qom, southwest of Tehran.", "Qom"),
        ("In 1850 he was educated in Belfast at St. John's Primary School.", "Belfast"),
        ("In 1850 he visited Denmark, the US and Spain.", "Denmark"),
        ("In 1850 he settled in Vitry. In 1860 he left Vitry-le-François.", "Vitry-le-François"),
        ("In 1850 he moved to Annapolis, Indiana.", "Indiana"),
    ],
)
def test_only_a_true_address_moves_a_known_name(text, expected):
    first = read(OPENING + text).constraints[1]
    assert first.place.name == expected and (expected != "Denmark" or first.place.radius_km)


def test_an_early_name_of_an_american_town_yields_to_todays():
    [_, stop] = read(f"{OPENING}In 1870 he gave a concert in New York's Central Park.").constraints
    assert distance_km(stop.place, Place("", 40.78, -73.97)) < 15


@pytest.mark.parametrize("word", ["Apple", "Cathedral"])
def test_an_everyday_word_is_not_short_for_a_place(word):
    found = read(f"{OPENING}In 1850 he lived at {word}.")
    assert [each.place.name for each in found.constraints] == ["Ulm"]
    assert word in {skip.unplaced for skip in found.skipped}


@pytest.mark.parametrize(
    ("heading", "expected"),
    [("Vienna", ["Vienna"]), ("Relations with China", []), ("Wedding", []), ("Treaty of Nanking", [])],
)
def test_a_heading_of_a_life_is_a_stop_only_if_it_is_just_a_town(heading, expected):
    found = read(f"{OPENING}\n== {heading} ==\nIn 1850 he married Anna Lind.").constraints[1:]
    assert [each.place.name for each in found] == expected


@pytest.mark.parametrize("name", ["Missouri", "Pacific"])
def test_a_river_or_an_ocean_is_not_the_state_or_the_town(name):
    later = read(f"{OPENING}In 1850 he reached the {name}.").constraints[1:]
    assert [each for each in later if each.place.country] == []


def test_the_interfaces_language_changes_no_stop(monkeypatch):
    text = f"{OPENING}In 1850 he moved to Paris, Texas. In 1860 he visited Bavaria, near Salzburg."
    in_english = read(text).constraints
    monkeypatch.setattr(sites, "tr", lambda message, **fields: "訳")
    assert read(text).constraints == in_english


def test_an_old_japanese_age_may_be_counted_from_one():
    text = "山川 良成（やまかわ よしなり、1729年9月13日 - 1810年3月2日）は、学者。\n25歳で江戸に移った。"
    assert [each.window.iso()[0][:4] for each in read(text).constraints] == ["1753"]


def test_what_he_did_there():
    text = "He moved to London in 1849. He studied in Paris from 1851 to 1853. He visited Madrid in 1860. "
    found = read(f"{OPENING}{text}He left London in 1870. He died in Vienna.").constraints
    assert [each.action for each in found] == ["birth", "move", "reside", "visit", "leave", "death"]
    assert str(found[-1].window) == "9 Jun 1890"


def test_dates_of_his_own_are_events_with_or_without_a_place():
    text = "He married in 1845. His father died in 1846. In 1950 he won a prize. "
    text += "Berg died in his home on 9 June 1890."
    events = [
        (each.kind, str(each.date.window)) for each in read(OPENING + text).events if not each.in_opening
    ]
    assert events == [
        ("birth", "3 May 1820"),
        ("marriage", "1845"),
        ("deed", "1950"),
        ("death", "9 Jun 1890"),
    ]


def test_a_guessed_span_discards_no_claim():
    assert [str(each) for each in read(f"{OPENING}In 1895 he visited Rome.").constraints][1:] == [
        "Rome in 1895"
    ]


def test_a_year_after_until_is_not_carried_on():
    text = (
        "In May 1849 he went to Lyon, where he spent most summers until 1856. In autumn he returned to Paris."
    )
    assert str(read(OPENING + text).constraints[-1]) == "Paris in Sep-Nov 1849"


def test_each_constraint_says_how_it_was_read():
    why = read("Hans Berg left Boston in 1850. He reached Albany on 03/04/1851.").constraints[-1].why
    assert '"Albany" was read as a visit' in why and "only the year is kept" in why


def test_initials_after_the_article_are_no_river():
    assert read(OPENING + "He moved to the USA in 1850.").constraints[-1].place.name == "United States"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He moved to Rome, where he died in 1890.", ["Rome"]),
        ("In 1850 he moved to Albany, New York, where he taught and later died.", ["Albany"]),
        ("He married in Rome in 1855 and also died there.", ["Rome"]),
        ("He took his wife to Rome, where she died in 1860.", []),
        ("He visited Rome, where his brother lived and also died there.", []),
        ("He went to Rome, where he nearly died in 1850.", []),
    ],
)
def test_a_death_at_the_place_of_an_earlier_clause(text, expected):
    constraints = read(OPENING + text).constraints
    assert [each.place.name for each in constraints if each.kind == "death"] == expected


def test_the_date_of_a_death_there_is_not_that_of_the_move():
    move, death = read(OPENING + "He moved to Rome, where he died in 1890.").constraints[-2:]
    assert (move.inferred, death.inferred) == (True, False)
