import pytest

from michiyomi.model.journey.extract.language import language_of
from michiyomi.model.journey.extract.opening import opening_of
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document

UNCLOSED = (
    "山田 太郎（やまだ たろう、天保6年11月15日 (旧暦)（1836年1月3日） - "
    "慶応3年11月15日 (旧暦)（1867年12月10日）は、"
    "幕末の志士。伝記は佐藤『太郎伝』（2001年）、鈴木『太郎』（2004年）、田中『志士』（2006年）など。"
)


@pytest.mark.parametrize(
    ("text", "birth", "death"),
    [
        ("Anna Berg (3 May 1820 – 9 June 1890) was a painter.", "3 May 1820", "9 Jun 1890"),
        ("Anna Berg (1820–90) was a painter.", "1820", "1890"),
        (
            "Anna Berg (22 February or 1 March 1820 – 9 June 1890) was a painter.",
            "22 Feb - 1 Mar 1820",
            "9 Jun 1890",
        ),
        ("Anna Berg (born May 3, 1950, in Ulm) is a painter.", "3 May 1950", None),
        ("Anna Berg (b. Ulm, 1820; d. Rome, 1890) was a painter.", "1820", "1890"),
        ("Berg (died c. 1066) was a monk.", None, "1066"),
        ("Philo (Greek: Philon; c. 384 – 322 BC) was an orator.", "384 BC", "322 BC"),
        ("Gaius (23 September 63 BC – 19 August AD 14) was an emperor.", "23 Sep 63 BC", "19 Aug AD 14"),
        ("Karl II (Karl-Otto) (1500 – 1558; r. 1519–1556) was a king.", "1500", "1558"),
        ('Karl I (Turkish: "1. Karl"; 1360 – 8 March 1403) was a king.', "1360", "8 Mar 1403"),
        ("Karl II (r. 1519–1556) was a king.", None, None),
        ("Anna Berg (1820 - some books give 1821 – 1890) was a painter.", "1820", "1890"),
        ("山田 太郎（やまだ たろう、1539年‐1582年）は、武将。", "1539", "1582"),
        ("山田 太郎（やまだ たろう、生年不明 - 持統天皇2年?688年）は、貴族。", None, "688"),
        ("Berg (fl. 1400–1420) was a painter.", None, None),
        ("Hamlet (1601) is a play.", None, None),
        (UNCLOSED, "3 Jan 1836", "10 Dec 1867"),
        ("山田 太郎（やまだ たろう、生年不詳-1582年6月21日）は、武将。", None, "21 Jun 1582"),
        ("山田 太郎（やまだ たろう、1539年 - 没年不詳）は、武将。", "1539", None),
    ],
)
def test_the_life_dates(text, birth, death):
    document = Document("life", text)
    opening = opening_of(document, language_of(document.language))
    found = (opening.birth, opening.death) if opening else (None, None)
    assert tuple(date and str(date.window) for date in found) == (birth, death)


def test_the_span_is_the_life_whatever_is_cited_later():
    assert str(journey_of([Document("山田太郎", UNCLOSED)]).span) == "1836-1867"


def test_a_long_texts_last_dates_count_too():
    text = "Roe left Rome in 1801. " + "Roe rested. " * 5000 + "Roe reached Tyre in 1809."
    assert str(journey_of([Document("notes", text)]).span) == "1801-1809"
