"""What a biography calls its subject."""

import pytest

from michiyomi.model.journey.extract.language import language_of
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document


def named(title, text):
    """The words of the text, after its first line, that are taken for the person."""
    document = Document(title, text)
    namer, body = (
        language_of(document.language).namer(document, journey_of([document]).people),
        text.split("\n")[1],
    )
    return [body[each.start : each.end] for each in namer(body) if each.person]


@pytest.mark.parametrize(
    ("title", "opening", "body", "expected"),
    [
        ("Ann O'Neil", "Ann O'Neil", "O'Neil studied law.", ["O'Neil"]),
        ("Tom King", "Tom King", "King left school. King met the King and King George.", ["King", "King"]),
        ("Tom Leeds", "Tom Leeds", "Leeds was born in Leeds, at Leeds's farm.", ["Leeds", "Leeds"]),
        (
            "Hugh Vane, 2nd Earl of Ely",
            "Hugh Vane, 2nd Earl of Ely",
            "Ely married twice. Later Ely sailed away.",
            ["Ely", "Ely"],
        ),
        ("Otto II Zeller", "Otto II Zeller", "Zeller marched north. Zeller won.", ["Zeller", "Zeller"]),
        ("Ivo of Lodi", "Ivo of Lodi, also known as Ivone da Lodi", "He left Lodi, and Lodi's bishop.", []),
        ("Emil Janek", "Emil Jánek", "Jánek wrote. Jánek left.", ["Jánek", "Jánek"]),
        (
            "Tom Reed",
            "Thomas Walter Reed",
            "Walter farmed. Walter died. " + "Reed wrote. " * 30,
            ["Reed"] * 30,
        ),
    ],
    ids=["a prefix", "a title", "a town", "a peer", "a numeral", "a hometown", "accents", "a father's name"],
)
def test_english(title, opening, body, expected):
    assert named(title, f"{opening} (3 May 1820 – 9 June 1890) was a writer.\n{body}") == expected


@pytest.mark.parametrize(
    ("title", "opening", "body", "expected"),
    [
        (
            "山川良成",
            "山川\u3000良成",
            "良成は京都に入る。信長は安土に戻った。信長は岐阜に向かった。",
            ["良成"],
        ),
        ("山川時氏", "山川 時氏", "時氏は京都に入る。", ["時氏"]),
        ("沢田国雄", "澤田 國雄", "澤田は京都に入る。", ["澤田"]),
        ("山川良成", "山川 良成", "山川は書いた。" * 4 + "良成は去った。", ["山川"] * 4 + ["良成"]),
    ],
    ids=["a wide space", "a name that ends as a title does", "old kanji", "a given name used once"],
)
def test_japanese(title, opening, body, expected):
    assert (
        named(title, f"{opening}（やまかわ よしなり、1520年 - 1590年）は、戦国時代の武将。\n{body}")
        == expected
    )
