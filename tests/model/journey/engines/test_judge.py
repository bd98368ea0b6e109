from dataclasses import replace

import pytest

from michiyomi.model.journey.constraint import Link
from michiyomi.model.journey.engines.default import solve
from michiyomi.model.journey.engines.default.judging import fit
from michiyomi.model.journey.places.place import Place
from michiyomi.model.text import Sentence
from tests.journeys import TOWNS, claim, eastward, problem, told


def judge(*claims, **more):
    return {verdict.constraint.id: verdict for verdict in solve(problem(*claims, **more)).verdicts()}


def flagged(verdicts):
    return {id: verdict.status for id, verdict in verdicts.items() if verdict.flagged}


def test_a_consistent_journey_has_no_flags_and_a_second_source_supports():
    verdicts = judge(*eastward(), claim("E", "1802", "again"))
    assert flagged(verdicts) == {}
    assert verdicts["again"].status == "supported"


def test_a_wrong_year_is_doubtful_and_the_reason_gives_rivals_arithmetic_and_the_year_that_fits():
    verdicts = judge(*eastward(), claim("O", "1801", "wrong"))
    assert flagged(verdicts) == {"wrong": "doubtful"}
    assert verdicts["wrong"].reason == (
        "O in 1801: 2 constraints put Ana at D and C then, 2,450 km away, "
        "82 days there and back at top speed; 1807 would fit (1 agrees)."
    )


@pytest.mark.parametrize("shares", ["sentence", "date", "copy"])
def test_an_error_cannot_support_itself(shares):
    one = Sentence("Ana saw O and P in 1801.", "a.txt")
    first = claim("O", "1801", "first", sentence=one)
    second = {
        "sentence": claim("P", "1801", "second", sentence=one),
        "date": claim("P", "1801", "second", dated_by="first"),
        "copy": claim("O", "1801", "second", sentence=Sentence(one.text, "b.txt")),
    }[shares]
    assert flagged(judge(*eastward(), first, second)).keys() == {"first", "second"}


def test_speed_proves_a_claim_impossible_against_a_pinned_one():
    verdicts = judge(claim("A", "1 May 1800", pinned=True), claim("F", "3 May 1800"))
    assert flagged(verdicts) == {"F 3 May 1800": "unsatisfiable"}
    assert "1,110 km away: 19 days at 60 km a day, with at most 3 days" in verdicts["F 3 May 1800"].reason


def test_where_neither_is_stronger_both_are_flagged():
    verdicts = judge(claim("A", "1 May 1800"), claim("F", "3 May 1800"))
    assert list(flagged(verdicts).values()) == ["unsatisfiable"] * 2
    assert all("neither" in verdict.reason for verdict in verdicts.values())


def test_the_better_supported_side_of_a_clash_is_not_flagged():
    verdicts = judge(claim("A", "1 May 1800"), claim("A", "1 May 1800", "again"), claim("F", "3 May 1800"))
    assert flagged(verdicts) == {"F 3 May 1800": "unsatisfiable"}


def test_two_constraints_can_together_leave_no_time():
    ends = claim("A", "1 May 1800", pinned=True), claim("A", "31 May 1800", pinned=True)
    assert flagged(judge(*ends, claim("G", "May 1800"))) == {"G May 1800": "unsatisfiable"}
    assert judge(*ends, claim("C", "May 1800"))["C May 1800"].status != "unsatisfiable"


def test_a_region_is_as_near_as_its_edge():
    region = Place("Land", 0, 10, radius_km=1100)
    assert (
        judge(claim("A", "1 May 1800", pinned=True), claim(region, "2 May 1800", "in"))["in"].status
        != "unsatisfiable"
    )


def test_a_stay_and_a_death_prove_too():
    verdicts = judge(
        claim("A", "1800-1803", kind="stay", pinned=True),
        claim("D", "1801"),
        claim("B", "1805", kind="death", pinned=True),
        claim("B", "1806"),
    )
    assert flagged(verdicts) == {"D 1801": "unsatisfiable", "B 1806": "unsatisfiable"}
    assert "stay" in verdicts["D 1801"].reason and "death" in verdicts["B 1806"].reason


def test_two_dates_for_one_event_clash_even_where_he_passed_again():
    tellings = [claim("E", "1802", "right"), claim("E", "1802", "right too"), claim("E", "1803", "wrong")]
    links = tuple(Link("same", "right", each.id, label="the battle of E") for each in tellings[1:])
    assert flagged(judge(*eastward(), *tellings)) == {"wrong": "doubtful"}
    verdicts = judge(*eastward(), *tellings, links=links)
    assert flagged(verdicts) == {"wrong": "unsatisfiable"}
    assert "the battle of E happened once" in verdicts["wrong"].reason
    assert str(verdicts["wrong"].would_fit) == "1802"


def test_an_order_that_the_text_states_outright_is_a_proof():
    claims = claim("A", "1803", pinned=True), claim("B", "1801")
    assert flagged(judge(*claims, links=told(*claims, soft=False))) == {"B 1801": "unsatisfiable"}


def test_an_inferred_date_is_never_blamed():
    assert flagged(judge(*eastward(), claim("Far", "1803", inferred=True))) == {}


def test_a_hedged_claim_is_less_probable_but_not_flagged_for_that():
    plain, hedged = (
        judge(claim("A", "1800"), claim("C", "1805", "it", weight=weight))["it"] for weight in (1, 0.3)
    )
    assert hedged.probability < plain.probability and not hedged.flagged


def test_the_route_chooses_among_namesakes():
    assert judge(*eastward(), claim(("Far", "H"), "1803", "which"))["which"].place == TOWNS["H"]


def test_one_claim_that_clashes_with_two_is_the_one_to_blame():
    verdicts = judge(claim("A", "1 Mar 1800"), claim("P", "2 Mar 1800"), claim("B", "19 Mar 1800"))
    assert flagged(verdicts) == {"P 2 Mar 1800": "unsatisfiable"}


def test_a_far_trip_with_years_to_spare_on_either_side_is_not_doubted():
    assert flagged(judge(claim("A", "1800"), claim("O", "May 1804"), claim("B", "1808"))) == {}


def test_verdicts_use_no_random_numbers():
    case = problem(*eastward(), claim("O", "1801"), claim("G", "1804"))
    assert solve(case, seed=1).verdicts() == solve(case, seed=2).verdicts()


def test_a_true_sentence_barely_moves_the_claims_of_other_years():
    before, after = judge(*eastward()), judge(*eastward(), claim("B", "May 1800"))
    later = [id for id in before if id[-4:] > "1802"]
    assert [after[id].probability for id in later] == pytest.approx(
        [before[id].probability for id in later], abs=0.01
    )


def test_a_pin_flags_nothing_else_unless_the_two_cannot_both_be_true():
    claims = [*eastward(), claim("O", "1801", "far")]
    for pinned in claims:
        verdicts = judge(*(replace(each, pinned=each is pinned) for each in claims))
        assert flagged(verdicts).keys() == {"far"} - {pinned.id}


def test_a_flagged_probability_follows_the_evidence():
    near, far = (judge(*eastward(), claim(name, "1801", "it"))["it"] for name in "GO")
    assert near.flagged and far.flagged and near.probability > 2 * far.probability
    even = judge(claim("A", "1 May 1800"), claim("F", "3 May 1800")).values()
    assert 0.8 < sum(each.probability for each in even) < 1


def test_a_claim_may_be_true_in_the_part_of_its_year_that_the_span_leaves_out():
    diary = [
        claim(name, f"{month} 1800")
        for name, month in zip("HIJKL", ("Jun", "Jul", "Aug", "Sep", "Oct"), strict=True)
    ]
    assert flagged(judge(*diary, claim("A", "1800"), span="Jun-Oct 1800")) == {}


def test_verdicts_do_not_depend_on_how_many_blocks_are_kept(monkeypatch):
    again = [claim(each.place.name, f"May {each.window}", f"{each.id} again") for each in eastward()]
    claims = *eastward(), *again, claim("O", "1801", "wrong")
    verdicts = judge(*claims)
    monkeypatch.setattr(fit, "_BLOCKS_KEPT", 1)
    assert judge(*claims) == verdicts


def test_repeats_of_a_claim_have_the_same_allies():
    repeats = claim("A", "4 May 1802", "once"), claim("A", "4 May 1802", "again")
    verdicts = judge(*repeats, claim("P", "May 1802"), claim("B", "7 May 1802"), span="1802")
    once, again = ({ally.id for ally in verdicts[each.id].allies} - {"once", "again"} for each in repeats)
    assert once == again
