import pytest

from michiyomi.model.learning.setting import RATES
from michiyomi.model.reading.summarize import Ranking
from michiyomi.model.text import Document

WAR = """高師直は南北朝時代の武将である。
== 家系 ==
高氏は下野国の武家である。高氏は代々、足利氏の執事であった。高氏の屋敷は鎌倉にもある。
== 生涯 ==
師直は四條畷で南朝の軍に勝った。しかし摂津の打出浜で敗れた。師直は京都へ逃げる途中で捕らえられた。
その頃、幕府には足利直義という弟がいた。政治の多くは弟に任されていた。
1349年、直義は南北朝時代の幕府で武将の師直と争った。
== 人物 ==
師直は和歌にも優れた武将である。師直の歌は勅撰集に入っている。字もうまいと言われる。
茶や連歌の会もよく開いている。南北朝時代の武将としては珍しいことではない。
"""
GAME = """花合わせは、花札を使う遊びである。
== 準備 ==
花札を使う遊びの前に、花札をよく混ぜる。花札は親が配る。花札を配る順は地方による。
== 遊び方 ==
親から順に手の札を一枚ずつ出す。
最後に点がいちばん多い人が勝ちとなる。
== 歴史 ==
花札は江戸時代の遊びである。花札の絵には花や鳥がある。花札の会社は京都に多い。
"""


def summaries(title, text):
    ranking = Ranking(Document(title, text))
    return {rate: "".join(each.text for each in ranking.summary(rate).sentences) for rate in RATES}


@pytest.mark.parametrize(
    ("later", "needed"), [("直義は", "足利直義"), ("逃げる", "敗れた"), ("字も", "和歌にも")]
)
def test_a_name_a_turn_and_an_opening_come_before_what_needs_them(later, needed):
    assert all(needed in text for text in summaries("高師直", WAR).values() if later in text)


def test_the_rules_of_a_game_keep_how_to_win():
    assert "勝ちとなる" in summaries("花合わせ", GAME)[40]


def test_a_summary_never_ends_a_passage_by_announcing_what_it_leaves_out():
    text = "茶は飲み物である。\n== 種類 ==\n茶は葉から作る。茶の種類は次の通りである。\n緑茶\n紅茶\n"
    text += "== 産地 ==\n茶は暖かい所で育つ。"
    assert all("緑茶" in each for each in summaries("茶", text).values() if "次の通り" in each)


def test_an_english_surname_follows_the_full_name():
    text = (
        "The mill is a factory.\n== Building ==\nA builder called Edith Marlow came to town.\n"
        "== Work ==\nThe mill factory made Marlow rich.\nWool is spun on the second floor every day."
    )
    assert all("Edith" in each for each in summaries("Mill", text).values() if "made Marlow" in each)
