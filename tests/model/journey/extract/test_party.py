"""A traveller's own story, which mostly calls him something else."""

import pytest

from michiyomi.model.journey.journey import Person

LEAD = "Henry Marlow (1770 – 3 May 1830) was a Portuguese explorer.\n== Voyage ==\n"
START = LEAD + "Marlow left Lisbon on 1 March 1801.\n"


@pytest.mark.parametrize(
    "sentence",
    [
        "The two remaining ships reached Cadiz on 9 March.",
        "The five ships under Marlow's command reached Cadiz on 9 March.",
        "They reached Cadiz on 9 March.",
        "The Portuguese reached Cadiz on 9 March.",
        "The explorer reached Cadiz on 9 March.",
        '"Swallow" anchored at Cadiz on 9 March.',
        "The journey ended in Cadiz on 9 March.",
        "A storm brought them to Cadiz on 9 March.",
        "Cadiz was reached on 9 March.",
        "The battle of Cadiz was fought on 9 March.",
        "The king sent him to Cadiz on 9 March.",
    ],
)
def test_his_party_stands_for_him(stops, sentence):
    assert stops(Henry_Marlow=START + sentence) == ["Lisbon 1 Mar 1801", "Cadiz 9 Mar 1801"]


@pytest.mark.parametrize(
    "sentence",
    [
        "The enemy fleet reached Cadiz on 9 March.",
        "The ships reached Cadiz in July 1830.",
    ],
)
def test_other_parties_and_his_survivors_do_not(stops, sentence):
    assert stops(Henry_Marlow=START + sentence) == ["Lisbon 1 Mar 1801"]


def test_a_presumed_party_out_of_reach_is_dropped_and_says_so(read):
    found = read(
        Henry_Marlow=START + "The Portuguese reached Tokyo on 3 March. Marlow reached Cadiz on 4 March."
    )
    assert [each.place.name for each in found.constraints] == ["Lisbon", "Cadiz"]
    assert any("does not fit the story" in skip.why for skip in found.skipped)


def test_a_goal_that_is_reached_later_is_no_stop_yet(stops):
    text = "Marlow left Lisbon for Cairo in May 1801. He reached Malta in July. He reached Cairo in 1802."
    assert stops(Henry_Marlow=text) == ["Lisbon May 1801", "Malta Jul 1801", "Cairo 1802"]


def test_a_goal_takes_the_year_when_nothing_else_tells_of_it(stops):
    assert stops(Henry_Marlow="He was in Rome in 1801. In 1809 he left for Spain.")[1:] == ["Spain 1809"]


def test_a_section_with_no_place_happened_where_its_heading_says(stops):
    assert "Tunis ?" in stops(Henry_Marlow=START + "== Tunis ==\nIn May 1801 he fell ill.")


def test_someone_elses_biography_is_not_his_story(stops):
    text = "Paul Roe (1760 – 1840) was a friend of Marlow. " + "Marlow wrote to Roe. " * 5
    assert stops(Life=text + "Roe replied.\nHe moved to Rome in 1801.") == []


def test_a_pronoun_carries_on_into_the_next_paragraph(stops):
    text = "Marlow reached Lisbon in March 1801.\nHe reached Porto in April."
    assert stops(Notes=text) == ["Lisbon Mar 1801", "Porto Apr 1801"]


def test_an_era_or_a_month_in_his_life_dates_is_not_part_of_his_name(stops):
    text = "Philo (384 – 322 BC) was an orator.\n== Life ==\nIn 344 BC Philo travelled to Rome."
    assert stops(people=(Person("Philo"),), span=("384 BC", "322 BC"), Philo=text) == ["Rome 344 BC"]


def test_a_name_that_the_map_lacks_is_listed_as_unplaced(read):
    text = "In 1801 Marlow arrived in Kelmouth. Antipater ordered a retreat. He excelled in Geology."
    assert [skip.unplaced for skip in read(Henry_Marlow=text).skipped if skip.unplaced] == ["Kelmouth"]
