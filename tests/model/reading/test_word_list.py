from pathlib import Path

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.reading.word_list import known_words, read_known_words

EXPORTS = {
    "deck": "腎臓 珊瑚",
    "notetype": "腎臓 珊瑚",
    "ruby": "岬 腎臓 珊瑚 叱る",
    "with-deck": "経済 漢字 勉強 噴火 火山 噴煙 食べる 的",
    "fields": "腎臓 珊瑚 受け付ける 岬 灯台 貯蓄 錬金術 お土産 停泊 叱る 号 購入",
}


@pytest.mark.parametrize("name", EXPORTS)
def test_anki_exports(name):
    assert read_known_words(Path(__file__).parent / f"word_lists/anki-{name}.txt") == set(
        EXPORTS[name].split()
    )


def test_a_list_typed_by_hand():
    typed = '# 私の単語\n"猫\n\n# 二課\n食べた たべた\n1;犬;dog\r\n{{c1::灯台::hint}}が光る\n'
    assert known_words(typed, "list") == {"猫", "食べる", "犬", "灯台"}


def test_the_reading_may_come_before_the_word():
    assert known_words("けいざい,経済\nここ,場所\n", "list") == {"経済", "ここ"}


def test_a_package_says_what_to_export_instead():
    with pytest.raises(MichiyomiError, match="Notes in Plain Text"):
        read_known_words(Path("deck.apkg"))
