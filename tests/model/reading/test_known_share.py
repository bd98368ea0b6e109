from michiyomi.model.reading.known_share import Knowledge, word_codes
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.text import Document

TEXTS = [
    word_codes(Document("", text))
    for text in ("Only English.", "東京で珊瑚研究を3年している。", "。", "水を飲む。")
]


def shares(vocabulary):
    return Knowledge(1, vocabulary).shares(TEXTS)


def test_a_compound_is_known_whole_or_by_its_parts():
    none, [other, plain, blank, easy] = Vocabulary(), shares(Vocabulary())
    assert (other, blank, easy) == (None, None, 1) and plain < 1
    assert shares(none.knowing(["珊瑚"]))[1] == plain
    assert shares(none.knowing(["珊瑚", "研究"]))[1] == shares(none.knowing(["珊瑚研究"]))[1] == 1
    assert shares(none.knowing(["珊瑚研究"]).not_knowing("珊瑚").not_knowing("水"))[1::2] == [plain, 0.5]


def test_no_texts():
    assert Knowledge(1, Vocabulary()).shares([]) == []
