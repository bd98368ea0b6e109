import json

from michiyomi.model.journey.extract import reader
from michiyomi.model.journey.extract.belief import WEIGHTS, signs
from michiyomi.model.journey.extract.placing import placed
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document

LIFE = Document(
    "Hans Berg",
    "Hans Berg (3 May 1820 – 9 June 1890) was a German painter.\n== Life ==\n"
    "Berg was born in Ulm on 3 May 1820. He moved to Munich in 1841. He visited Lima in 1850. "
    "He died in Munich on 9 June 1890. He visited Bern in 1860.",
)


def signs_by_place():
    reading = reader.read(LIFE, journey_of([LIFE]))
    [mentions] = placed([reading])
    return {
        each.name: found
        for each, found in zip(mentions, signs(reading, mentions, "en"), strict=True)
        if found
    }


def test_a_stop_is_seen_beside_the_rest_of_the_life():
    found = signs_by_place()
    assert found["Lima"]["far from the other stops"] > 2 > found["Ulm"]["far from the other stops"]
    assert [name for name in found if found[name]["a sure stop elsewhere too"]] == ["Munich"]
    assert [name for name in found if found[name]["told after the death"]] == ["Bern"]


def test_the_weights_were_fitted_for_these_signs():
    weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    assert weights.keys() == {*signs_by_place()["Ulm"], "ja", "confidence, ja"}
