import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document


def guessed(*texts, **given):
    return journey_of([Document(f"article {n}", text) for n, text in enumerate(texts)], Settings(**given))


@pytest.mark.parametrize(
    ("text", "name", "alias", "span", "travel"),
    [
        (
            "Captain James Cook FRS (7 November 1728 – 14 February 1779) was a British explorer. "
            "Cook sailed to Tahiti in 1769. Banks went to Iceland in 1772. A statue was raised in 1914.",
            *("James Cook", "Cook", "1728-1779", "sail"),
        ),
        (
            "Joan of Arc (c. 1412 – 30 May 1431) is a saint. Joan rode to Orléans in 1429.",
            *("Joan of Arc", "Joan", "1412-1431", "ride"),
        ),
        (
            "Hannibal Barca (247 – 183 BC) was a general. Hannibal marched into Italy in 218 BC.",
            *("Hannibal Barca", "Hannibal", "247-183 BC", "ride"),
        ),
        (
            "In 1889 Nellie Bly left New York by steamer. She reached Yokohama in 1890.",
            *("Nellie Bly", "Bly", "1889-1890", "rail"),
        ),
        (
            "Amelia Earhart (1897–1937) was a pilot. Earhart flew to Ireland in 1932. The flight was long.",
            *("Amelia Earhart", "Earhart", "1897-1937", "fly"),
        ),
        (
            "A JOURNAL BY\nJOHN ROE\n\n3 May 1790. We left Boston. On 9 June I landed at Havana.",
            *("John Roe", "Roe", "May-Jun 1790", "sail"),
        ),
        (
            "間宮林蔵（まみや りんぞう、1780年 - 1844年4月13日）は探検家。1808年、林蔵は宗谷を出航した。",
            *("間宮林蔵", "林蔵", "1780-1844", "sail"),
        ),
        (
            "Marcus Antonius (83 – 30 BC), commonly known in English as Mark Antony, was a general. "
            "Antony sailed to Egypt. Caesar landed in Greece. Caesar marched on.",
            *("Mark Antony", "Antony", "83-30 BC", "sail"),
        ),
        ("21日の朝、太郎はフランスにいた。", "太郎", "太郎", "Jan 2025", "fly"),
        ("On the morning of the 21st, Taro was in France.", "Taro", "Taro", "Jan 2025", "fly"),
    ],
)
def test_one_text_is_enough(text, name, alias, span, travel):
    journey = guessed(text)
    assert (journey.person.name, str(journey.span), journey.travel) == (name, span, travel)
    assert alias in journey.person.names
    assert journey.guessed >= {"person", "from", "to", "travel"}


def test_a_folder_is_about_whoever_runs_through_it():
    texts = (
        "Kano is a city. Hugh Clapperton reached it in 1824. It was founded in 999.",
        "Bello ruled here. Bello built a wall. Clapperton arrived in Sokoto in 1826.",
        "The lake is shallow. Clapperton visited it in 1823. A survey in 1990 was lost.",
    )
    for order in (texts, texts[::-1]):
        journey = guessed(*order)
        assert ("Clapperton" in journey.person.names, str(journey.span)) == (True, "1823-1826")


def test_what_is_given_is_not_guessed():
    journey = guessed(
        "Roe left Rome in 334. Roe reached Tyre in 332.", people=(Person("Roe"),), from_="335 BC"
    )
    assert (str(journey.span), journey.guessed) == ("335-332 BC", {"to", "travel"})


@pytest.mark.parametrize(
    ("text", "option"), [("It rained in 1800.", "--person"), ("Roe went to Rome.", "--from")]
)
def test_what_cannot_be_guessed_is_asked_for(text, option):
    with pytest.raises(MichiyomiError, match=option):
        guessed(text)


def test_an_article_about_a_thing_has_no_traveller():
    text = "ピアノは鍵盤楽器である。ピアノは1825年にフランスで改良された。ピアノは広く使われる。"
    with pytest.raises(MichiyomiError, match="--person"):
        journey_of([Document("ピアノ", text)], Settings())
