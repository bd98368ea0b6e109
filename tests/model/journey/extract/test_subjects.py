import pytest

from michiyomi.model.journey.dates import Context
from michiyomi.model.journey.extract.language import Naming, language_of
from michiyomi.model.journey.extract.tagger.tokens import Viewpoint, marked, paragraph_tokens
from michiyomi.model.journey.places.gazetteer import Gazetteer


def roles_of_kyoto(text):
    """The subject of the clause and the topic of the sentence, at 京都."""
    japanese, texts = language_of("ja"), [f"{each}。" for each in text.split("。")[:-1]]
    sentences = [
        marked(
            each, [Naming(0, 2, "良成", False)] * each.startswith("良成"), japanese, Gazetteer(), Context()
        )
        for each in texts
    ]
    last = paragraph_tokens(sentences, Viewpoint("良成", "own"), japanese)[-1]
    return next(token.features[-2:] for token in last if token.features[0] == "w:京都")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("良成は京都に入った。", ("j:selfは", "k:self")),
        ("父は京都に入った。", ("j:kinは", "k:kin")),
        ("父が死ぬと、京都に入った。", ("j:", "k:after none")),
        ("良成は父が京都に入ると去った。", ("j:kinが", "k:self")),
        ("父は江戸にいた。のち京都に入った。", ("j:", "k:after kin")),
        ("良成（父は医師）は京都に入った。", ("j:selfは", "k:self")),
    ],
)
def test_a_word_knows_who_acts(text, expected):
    assert roles_of_kyoto(text) == expected
