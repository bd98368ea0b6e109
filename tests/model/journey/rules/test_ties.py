import json

import pytest

from michiyomi.assets.scripts import fit_slips, fit_ties
from michiyomi.assets.scripts.biographies import life_of
from michiyomi.model.journey.rules import odds
from michiyomi.model.journey.rules.ties import ages, ends, stages
from michiyomi.model.journey.rules.ties.judge import surprise
from michiyomi.model.text import Document

ANNA = (
    "Anna Berg (3 May 1820 – 9 June 1890) was a Swedish painter.\n\n== Life ==\nIn 1845 she moved to Paris. "
)


def life(story):
    return life_of(Document("Anna Berg", ANNA + story))


def tie_to_the_death(story):
    told = life(story)
    worded = list(told.prose)[-1]
    found = ages.ties(told, worded, ages.ages_in(worded)[0], told.birth)
    return next(tie for tie in found if tie.anchor.role == "death")


def test_an_age_is_hidden_from_its_judge():
    right, wrong = (tie_to_the_death(f"She died in Rome at the age of {age}.") for age in (70, 61))
    assert (right.out, wrong.out) == (0, 9)
    assert sorted(right.signs) == sorted(wrong.signs)


def test_her_own_age_at_death_is_expected_to_fit_and_her_sons_is_not():
    own, sons = (tie_to_the_death(f"{who} died in Rome at the age of 61.") for who in ("She", "Her son Karl"))
    assert surprise("ages", own.signs, own.outcome) > 2 > surprise("ages", sons.signs, sons.outcome)


def test_her_own_death_is_expected_at_its_date_and_her_fathers_is_not():
    def found(who):
        told = life(f"{who} died in Rome in 1881.")
        [tie] = ends.ties(told, told.death)
        return surprise("ends", tie.signs, tie.outcome)

    assert found("Berg") > 2 > 0 > found("Her father")


def test_a_deed_after_the_death_is_a_surprise_and_a_statue_is_not():
    def found(story):
        told = life(story)
        return surprise("stages", stages.signs(told, told.timeline.marks[-1]), stages.Stage.DEAD)

    assert (
        found("In 1905 she moved to Rome.") > 3 > found("In 1905 a statue of her was unveiled in her memory.")
    )


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("In 1870, on her fiftieth birthday, she left.", [50]),
        ("In 1870 she went to the king's 60th birthday.", []),
        ("She was crowned at the age of nine months.", []),
        ("In 1848, when Berg was 28, she left.", [28]),
    ],
)
def test_what_counts_as_an_age(words, found):
    assert [age.years for age in ages.ages_in(list(life(words).prose)[-1])] == found


def test_agreement_is_the_label():
    found = fit_ties.examples(life("She died on 9 June 1893 at the age of 73."), 0)
    assert ("ends", 3) in {(kind, example.outcome) for kind, example in found}


def test_the_shipped_weights_are_for_the_signs_that_the_rules_give():
    story = (
        "In 1822 she married. In 1851 she won a medal. In 1856 she opened a studio. "
        "In 1875 she visited Rome. In 1858 she was elected. In 1861 she moved to Vienna. "
        "In 1862, aged 30, she won a medal. In 1871 she founded the Nordic Drawing School. "
        "In 1899 she moved to Ulm. Berg died in Rome in 1893."
    )
    text = ANNA.replace("painter.", "painter. She founded the Nordic Drawing School in 1863.") + story
    signs = {each.test: set(each.signs) for each in fit_slips.misfits(life_of(Document("Anna Berg", text)))}
    assert signs == {test: set(weights) for test, weights in json.loads(odds.WEIGHTS.read_bytes()).items()}
