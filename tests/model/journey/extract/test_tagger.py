import numpy as np
import pytest

from michiyomi.assets import ASSETS
from michiyomi.model.journey.dates import Context
from michiyomi.model.journey.extract.language import LANGUAGES, Naming, language_of
from michiyomi.model.journey.extract.tagger.network import network
from michiyomi.model.journey.extract.tagger.tokens import Viewpoint, marked, runs_of, tokens_of
from michiyomi.model.journey.places.gazetteer import Gazetteer


def tokens(text, pronoun="she"):
    english, namings = language_of("en"), [Naming(0, 4, "Anna Berg", False)] * text.startswith("Berg")
    sentence = marked(text, namings, english, Gazetteer(world=True), Context())
    return tokens_of(sentence, Viewpoint("Anna Berg", "own", pronoun), english)


def features(text, pronoun="she"):
    return [token.features for token in tokens(text, pronoun)]


def test_a_name_a_date_and_an_age_are_one_token_each():
    words = [each[0] for each in features("Berg met him on 3 May 1850, at the age of 30.")]
    assert words == ["w:<person>", "w:met", "w:<other pronoun>", "w:on", "w:<date>", "w:,", "w:<age>", "w:."]


def test_the_network_sees_neither_a_dates_value_nor_the_persons_sex():
    assert features("She left in 1850.") == features("He left in 1580.", "he")


def test_a_runs_scores_do_not_depend_on_the_runs_beside_it():
    runs = [
        tokens(text)
        for text in ("She left.", "Berg moved to Paris in 1850, and died there.", "In Rome she sang.")
    ]
    together = network("en").scores(runs)
    for run, scores in zip(runs, together, strict=True):
        assert np.allclose(network("en").scores([run])[0], scores, atol=1e-3)


def test_a_long_paragraph_is_read_in_runs_of_whole_sentences():
    assert list(runs_of([50, 50, 50, 300, 10])) == [range(2), range(2, 3), range(3, 4), range(4, 5)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_weights_are_small(language):
    assert (ASSETS / "tagger" / f"{language}.npz").stat().st_size < 10_000_000
