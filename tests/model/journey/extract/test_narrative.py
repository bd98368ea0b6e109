"""What needs more than one sentence: undated stops, order, diaries, events and meetings."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.journey import Person
from michiyomi.model.journey.proofs.links import in_order
from michiyomi.model.journey.time import Window

MARLOW, DUVAL = Person("Henry Marlow", ("Marlow",)), Person("Anne Duval", ("Duval",))


def at(extraction, name):
    return next(each for each in extraction.constraints if each.places and each.place.name == name)


def linked(extraction, kind):
    names = {each.id: each.place.name for each in extraction.constraints if each.places}
    return [(names.get(link.first), names.get(link.second)) for link in extraction.links if link.kind == kind]


def test_an_undated_stop_lies_between_its_neighbours(read):
    found = read(
        Henry_Marlow="He left Lisbon in May 1801. He went on to Madrid. He reached Paris in July 1802."
    )
    madrid = at(found, "Madrid")
    assert madrid.inferred and str(madrid.window) == "May 1801 - Jul 1802"
    assert {("Lisbon", "Madrid"), ("Madrid", "Paris")} <= set(linked(found, "before"))


def test_a_stay_delays_the_stops_after_it(read):
    found = read(
        Henry_Marlow="He reached Rome on 1 March 1801, where he stayed for eight months. "
        "He moved on to Naples. He was in Malta in 1803."
    )
    [stay] = [each for each in found.constraints if each.kind == "stay"]
    assert stay.place.name == "Rome" and stay.inferred and stay.window.overlaps(Window.of(1801, 9))
    assert at(found, "Naples").window.start >= Window.of(1801, 10).start


def test_only_staying_makes_a_stay(read):
    found = read(
        Henry_Marlow="He remained in Rome from May to August 1801. He lived in Paris from 1802 to 1810."
    )
    assert (at(found, "Rome").kind, str(at(found, "Rome").window)) == ("stay", "May-Aug 1801")
    assert at(found, "Paris").kind == "visit"


def test_an_age_is_counted_from_the_life_dates(read):
    found = read(
        Henry_Marlow="Henry Marlow (2 March 1790 – 1 May 1845) sailed ships.\nAt 22, he moved to Cadiz."
    )
    assert at(found, "Cadiz").inferred and at(found, "Cadiz").window.start == Window.of(1812, 3, 2).start


def test_a_year_is_carried_along_and_names_its_source(read):
    found = read(Henry_Marlow="He left Porto in November 1801. In February he reached Genoa.")
    genoa = at(found, "Genoa")
    assert (str(genoa.window), genoa.inferred, genoa.dated_by) == ("Feb 1802", False, at(found, "Porto").id)


def test_a_heading_gives_the_year(stops):
    assert stops(Henry_Marlow="== Italy (1804–1806) ==\nOn 3 May he entered Rome.") == ["Rome 3 May 1804"]


def test_a_date_out_of_order_is_linked_but_bounds_nothing(read):
    found = read(
        Henry_Marlow="He was in Lisbon in 1801. He reached Madrid in 1809.\n== France ==\nHe went to Lyon. "
        "He reached Paris in 1803. He entered Rome in 1804. He entered Naples in 1805."
    )
    assert ("Madrid", "Paris") in linked(found, "before")
    assert str(at(found, "Lyon").window) == "1801-1803"


@pytest.mark.parametrize(
    "text",
    [
        "He reached Rome in 1805. He had visited Paris in 1801.",
        "He reached Rome in 1805.\n== Personal life ==\nHe married in Paris in 1801.",
        "Henry Marlow was a sailor who reached Rome in 1805.\n== Youth ==\nHe moved to Paris in 1801.",
    ],
)
def test_no_order_holds_across_a_flashback_a_topic_or_a_summary(read, text):
    found = read(Henry_Marlow=text)
    assert len(found.constraints) == 2 and not found.links


def test_a_section_that_starts_again_is_its_own_story(read):
    found = read(
        Henry_Marlow="He was in Lisbon in 1810. He was in Porto in 1811. He was in Cadiz in 1812.\n"
        "== At sea ==\nHe was in Malta in 1801. He was in Tunis in 1802."
    )
    assert ("Cadiz", "Malta") not in linked(found, "before") and ("Malta", "Tunis") in linked(found, "before")


def test_an_order_that_a_sentence_states_is_not_soft(read):
    found = read(Notes="Marlow reached Paris in 1801 after leaving Rome in 1803.")
    [link] = [link for link in found.links if not link.soft]
    assert (link.first, link.second) == (at(found, "Rome").id, at(found, "Paris").id)


def test_the_city_is_what_the_article_is_about(stops):
    text = "Naples is old. The city was taken by Henry Marlow in 1807."
    assert stops(Naples=text, History_of_Genoa="Henry Marlow arrived in 1809.") == [
        "Genoa 1809",
        "Naples 1807",
    ]


def test_the_area_has_several_candidates(read):
    found = read(Henry_Marlow="In 1801 he visited Rome and Naples. He returned to the area in 1805.")
    assert [place.name for place in found.constraints[-1].places] == ["Naples", "Rome"]


DIARY = """THE JOURNAL OF HENRY MARLOW

LISBON

December 20th, 1801.--We anchored at Lisbon, and I went ashore.

29th.--It rained all day, as it did in the great flood of 1755.

January 4th.--Sailed from Porto. I wished to see Rome.
"""


def test_a_diary_has_its_dates_and_places_in_its_headings(read):
    found = read(Journal=DIARY).constraints
    assert [(str(each), each.inferred) for each in found] == [
        ("Lisbon on 20 Dec 1801", False),
        ("Lisbon on 29 Dec 1801", True),
        ("Porto on 4 Jan 1802", False),
    ]


def test_someone_elses_diary_is_not_the_persons(stops):
    assert stops(Journal=DIARY.replace("HENRY MARLOW", "ANNE DUVAL") + "\nI think of Marlow.") == []


def test_a_timeline_needs_no_subject(stops):
    assert stops(Henry_Marlow="1801: Arrives in Lisbon.\n1803 – Moved to Rome.") == [
        "Lisbon 1801",
        "Rome 1803",
    ]


def test_a_ship_stands_for_those_aboard(stops):
    text = "He sailed aboard HMS Swallow in 1801. The Swallow anchored at Malta in 1802."
    assert stops(Henry_Marlow=text) == ["Malta 1802"]


def test_two_dates_for_one_battle_are_linked(read):
    found = read(
        A="Marlow won the Battle of Lyon in 1801.", B="At the battle of Lyon in 1803, Marlow was hurt."
    )
    assert [(link.kind, link.label) for link in found.links] == [("same", "the battle of Lyon")]


def test_a_meeting_places_both_people(read):
    found = read(people=(MARLOW, DUVAL), Notes="Marlow met Duval in Rome in 1801.")
    assert {(each.person, str(each)) for each in found.constraints} == {
        (MARLOW.name, "Rome in 1801"),
        (DUVAL.name, "Rome in 1801"),
    }
    assert linked(found, "together") == [("Rome", "Rome")]


@pytest.mark.parametrize("verb", ["met", "fought", "travelled with", "fought against"])
def test_a_meeting_needs_no_place(read, verb):
    found = read(people=(MARLOW, DUVAL), Notes=f"Marlow {verb} Duval in May 1801.")
    assert [each.places for each in found.constraints] == [(), ()] and len(linked(found, "together")) == 1


def test_one_persons_stop_is_not_the_heros(read):
    found = read(
        people=(MARLOW, DUVAL), Henry_Marlow="Marlow was in Rome in 1801. Duval was in Paris in 1802."
    )
    assert [(each.person, each.place.name) for each in found.constraints] == [
        (MARLOW.name, "Rome"),
        (DUVAL.name, "Paris"),
    ]


def test_a_hedged_claim_weighs_less(read):
    found = read(Notes="Marlow may have visited Rome in 1801. Marlow visited Paris in 1802.")
    assert at(found, "Rome").weight < 0.75 * at(found, "Paris").weight


def test_a_clock_time_is_in_utc(read):
    [found] = read(Notes="Marlow landed in Tokyo at 10:00 on 3 May 1801.").constraints
    assert found.window.iso()[0].startswith("1801-05-03T0")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Marlow planned to invade Egypt in 1801.", "a plan"),
        ("Marlow never saw Rome in 1801.", "did not happen"),
        ("Marlow's brother was in Rome in 1801.", "someone else"),
        ("Marlow was buried in Rome in 1831.", "death"),
        ("Marlow arrived in Rome in 1701.", "journey's span"),
        ("Marlow arrived in Rome.", "no date"),
        ("Marlow arrived in Kelmouth in 1801.", "Kelmouth is not on the map"),
        ("Marlow arrived in Rome in 1801" + ", and so on" * 400, "longer than"),
    ],
)
def test_what_is_skipped_says_why(read, text, why):
    [skip] = read(Notes=text).skipped
    assert why in skip.why and skip.unplaced == ("Kelmouth" if "Kelmouth" in text else "")


def test_a_text_that_never_names_the_person_is_an_error(read):
    with pytest.raises(MichiyomiError, match='names "Henry Marlow"'):
        read(Notes="Duval arrived in Rome in 1801.")


def test_ids_survive_edits_elsewhere_and_the_order_of_files(read):
    rome, paris = "Marlow reached Rome in 1801.", "Marlow reached Paris in 1802."
    assert read(A=rome, B=paris) == read(B=paris, A=rome)
    assert at(read(A=rome), "Rome").id == at(read(C=f"{paris}\n\n{rome}"), "Rome").id
    assert len({each.id for each in read(A=rome, B=rome).constraints}) == 2


def test_the_papers_rule_takes_any_dated_sentence_with_a_place(journey):
    text = "Marlow lived long. He was buried in Egypt in June 321 BC. Rome grew in 400 BC. He went to Paris."
    found = extract(journey(span=("334 BC", "320 BC"), Notes=text), "paper")
    assert [str(each) for each in found.constraints] == ["Egypt in Jun 321 BC"] and not found.links


WORDS = """Marlow Duval he I 's his was had not to in from of by and , ; . ( ) " -- who where after when that
reached left sailing met died stayed planned arrival there battle Rome Paris Egypt Kelmouth 1801 1801-1805"""
PIECES = [*WORDS.split(), "\n", "\n== A ==\n", "the city", "May 1803", "the next day", "two months", "at 22"]


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(PIECES), max_size=60))
def test_any_text_gives_a_sound_extraction(read, words):
    found = read(people=(MARLOW, DUVAL), Henry_Marlow=" ".join(words), Anne_Duval="Duval")
    ids = [each.id for each in found.constraints]
    assert len(ids) == len(set(ids))
    assert all(each.window.minutes > 0 and 0 < each.weight <= 1 for each in found.constraints)
    assert all({link.first, link.second} <= set(ids) for link in found.links)
    order = [link for link in found.links if link.kind == "before"]
    assert set(in_order(order)) == {member for link in order for member in (link.first, link.second)}


def test_a_meal_gives_the_hours_of_a_short_journey(read):
    [found] = read(
        span=("1 May 2019", "9 May 2019"), Notes="Marlow had lunch in Rome on 3 May 2019."
    ).constraints
    assert found.window.minutes < 6 * 60 and found.window.overlaps(Window.of(2019, 5, 3))


def test_an_undated_stop_out_of_reach_is_unplaced(read):
    found = read(Henry_Marlow="He left Rome on 1 May 1801. He passed Tokyo. He reached Naples on 2 May 1801.")
    assert [skip.unplaced for skip in found.skipped] == ["Tokyo"] and len(found.constraints) == 2


def test_the_day_of_setting_out_does_not_date_a_far_landfall_in_the_next_clause(read):
    text = (
        "Marlow left Lisbon on 15 November 1801. He set out again on 5 December and crossed the sea to "
        "Tunis. He reached Cairo on 1 April 1802."
    )
    [landfall] = [each for each in read(Henry_Marlow=text).constraints if each.place.name == "Tunis"]
    assert landfall.inferred and landfall.window.overlaps(Window.of(1802, 2))


def test_a_death_that_the_story_outlives_is_someone_elses(read):
    found = read(
        Henry_Marlow="He died in Porto in 1795. Marlow reached Lisbon in 1801. He reached Madrid in 1802. "
        "He reached Paris in 1803. He died in Rome in 1830."
    )
    assert [str(each) for each in found.constraints if each.kind == "death"] == ["Rome in 1830"]


def test_he_stays_with_the_first_subject_of_a_sentence(stops):
    text = "Marlow reached Lyon in 1801, but Dupont had gone. He entered Paris in 1802."
    assert stops(Notes=text) == ["Lyon 1801", "Paris 1802"]


def test_the_next_day_needs_a_recent_date(stops):
    text = (
        "He reached Rome on 1 May 1801.\n"
        + "He rested, and he read.\n" * 3
        + "The next day he rode to Naples."
    )
    assert stops(Henry_Marlow=text) == ["Rome 1 May 1801", "Naples ?"]
