"""What the story of one journey implies, and how far a sentence's date reaches."""

import pytest

from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document

IN_PORT = "Marlow reached Cadiz on 9 March 1801. "


def found(text, title="Henry Marlow", span=("1801", "1803"), travel="sail"):
    settings = Settings((Person("Henry Marlow", ("Marlow",)),), from_=span[0], to=span[1], travel=travel)
    return extract(journey_of([Document(title, text)], settings)).constraints


@pytest.mark.parametrize(
    "sentence",
    [
        "The fleet finally put to sea on 20 May.",
        "On 20 May the ships sailed again.",
        "Repairs were slow, and the voyage resumed on 20 May.",
        "The ships waited until 20 May.",
    ],
)
def test_a_departure_with_no_place_is_from_the_last_one(sentence):
    last = found(IN_PORT + sentence)[-1]
    assert (last.place.lat, str(last.window), last.action) == (
        pytest.approx(36.5, abs=0.1),
        "20 May 1801",
        "leave",
    )
    assert last.inferred


@pytest.mark.parametrize(
    "sentence", ["He planned to set sail on 20 May.", "The governor died on 20 May.", "He sailed in 1802."]
)
def test_a_plan_or_a_vague_date_is_no_departure(sentence):
    assert len(found(IN_PORT + sentence)) == 1


def test_a_whole_life_has_no_implied_departures():
    text = (
        f"Henry Marlow (1770 – 1830) was an explorer.\n== Life ==\n{IN_PORT}The fleet put to sea on 20 May."
    )
    stops = extract(journey_of([Document("Henry Marlow", text)])).constraints
    assert [str(each.window) for each in stops] == ["9 Mar 1801"]


def test_what_happened_near_a_town_happened_to_the_expedition():
    last = found(IN_PORT + "On 2 April, near modern Tangier, a quarrel nearly came to a fight.")[-1]
    assert (last.place.lat, str(last.window)) == (pytest.approx(35.8, abs=0.2), "2 Apr 1801")


def test_anothers_date_shows_how_far_the_journey_has_come():
    text = "He marched to Seville. In June 1801 the governor was betrayed. Marlow reached Lisbon in 1803."
    (seville,) = [each for each in found(IN_PORT + text) if each.place.name.startswith("Sevill")]
    assert seville.window.iso()[1] == "1801-06-30"


def test_a_river_is_meant_by_going_up_it_and_its_mouth_is_a_point():
    text = "In May 1801 Marlow went up the Missouri. On 21 July he reached the mouth of the Platte River."
    missouri, platte = (each.place for each in found(text, travel="march"))
    assert missouri.radius_km > 900
    assert (platte.lat, platte.lon, platte.radius_km) == pytest.approx((41.05, -95.9, 0), abs=0.3)


def test_an_opening_day_does_not_date_a_far_later_stop():
    text = (
        "On 3 May 1801 Marlow left Lisbon with a servant and two mules, crossed the river at Almada,"
        " and then travelled by slow stages to Madrid."
    )
    first, *_, last = found(text, travel="walk")
    assert (str(first.window), first.inferred) == ("3 May 1801", False)
    assert (last.place.name, last.inferred) == ("Madrid", True)


def test_but_a_short_sentence_is_held_to_its_day():
    stops = found("On 3 May 1801 Marlow visited Lisbon and Madrid.", travel="walk")
    assert [str(each.window) for each in stops if not each.inferred] == ["3 May 1801"] * 2


def test_what_was_done_first_is_over_by_the_date():
    rome, naples = sorted(
        found("In May 1802 Marlow entered Rome after defeating the king at Naples."),
        key=lambda each: -each.place.lat,
    )
    assert (str(rome.window), naples.inferred) == ("May 1802", True)
    assert naples.window.end <= rome.window.end


def test_an_unsure_stop_needs_time_to_go_there_and_come_back():
    text = (
        "Marlow left Lisbon on 1 January 1801. He reached Cadiz on 1 June. He explored the hills near Tokyo."
        " He left Cadiz on 9 June. He reached Lisbon on 1 December."
    )
    assert "Tokyo" not in [each.place.name for each in found(text)]


def test_campaigns_that_lasted_are_no_stay():
    stops = found(
        "In 1801 Marlow invaded Spain, and began campaigns that lasted ten years.", span=("1800", "1820")
    )
    assert [each.kind for each in stops] == ["visit"]


@pytest.mark.parametrize(
    "sentence",
    [
        '"Swallow" departed from Tangier on 20 May.',
        "On 20 May, Marlow's troops reached Tangier (which was first seen in 1471).",
        "The army mutinied at Tangier on 20 May.",
    ],
)
def test_where_the_ship_or_the_party_went_is_a_stop(sentence):
    last = found(IN_PORT + sentence)[-1]
    assert (last.place.lat, str(last.window)) == (pytest.approx(35.8, abs=0.2), "20 May 1801")


def test_a_closing_day_does_not_date_a_far_earlier_stop():
    *_, cape, last = found(IN_PORT + "He rounded the Cape of Good Hope, and reached Bombay on 22 July 1802.")
    assert (cape.place.name, cape.inferred) == ("Cape of Good Hope", True)
    assert (str(last.window), last.inferred) == ("22 Jul 1802", False)


def test_a_date_outside_the_journey_is_not_counted_from():
    text = "The town had been sacked by the English in 1596. A few months later Marlow reached Lisbon."
    last = found(IN_PORT + text)[-1]
    assert last.place.name == "Lisbon" and last.window.iso()[0].startswith("1801")


def test_earlier_explorers_are_no_flashback():
    text = "He followed the route of earlier explorers to Tenerife. He reached Dakar on 1 June 1801."
    (tenerife,) = [each for each in found(IN_PORT + text) if each.place.name == "Tenerife"]
    assert tenerife.window.iso() == ("1801-03-09", "1801-06-01")


def test_what_may_be_at_any_time_of_a_life_is_no_part_of_one_short_voyage():
    text = (
        f"Henry Marlow (1770 – 1830) was an explorer.\n== Voyage ==\n{IN_PORT}\n"
        "== Personal life ==\nHe lived in Plymouth."
    )
    assert "Plymouth" not in [each.place.name for each in found(text)]
    assert "Plymouth" in [each.place.name for each in found(text, span=("1780", "1830"))]


def test_a_voyage_out_of_a_biography_keeps_its_far_stops():
    text = (
        f"Henry Marlow (1770 – 1830) was an explorer.\n== Voyage ==\n{IN_PORT}"
        "Marlow left the coast, heading southwest to catch the winds that would carry his ship across the "
        "ocean, and a few months later reached the Moluccas, a group of islands in the far east."
    )
    assert "Moluccas" in [each.place.name for each in found(text)]


def test_a_strait_is_known_the_other_way_round():
    last = found(IN_PORT + "He entered the Magellan Strait on 20 November 1801.")[-1]
    assert last.place.name == "Strait of Magellan"


def test_an_opening_that_reaches_the_death_does_not_date_the_story():
    summary = (
        "Marlow was born in Bristol in 1770. In 1801 he sailed to Cadiz. He later visited Bombay. "
        "He died in London in 1830.\n== Voyage ==\n"
    )
    story = f"{IN_PORT}He reached Tangier on 20 May 1801. He reached Dakar on 1 July 1801. " * 2
    stops = found(summary + story, span=("1770", "1830"))
    assert next(each.window.iso()[0] for each in stops if each.place.lon > 70) < "1801"
