from unittest.mock import patch

import pytest

from michiyomi.model import sources
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.learning import Setting
from michiyomi.model.reading.article import MEASURED_CHARACTERS, open_article
from michiyomi.model.reading.preferences import Preferences
from michiyomi.model.reading.simplify import Simplifier
from michiyomi.model.text import Document


def test_a_change_of_setting_does_not_rank_again():
    article = open_article(sources.load("sample:cat")[0], Setting(30, 7))
    assert article.changed(Setting(60, 2)).ranking is article.ranking
    assert article.changed(preferences=Preferences(ranker="luhn")).ranking is not article.ranking


def test_a_reading_has_formula_6_1_of_what_is_shown():
    # やまとかわ has five characters to 山と川's three.
    assert open_article(Document("山", "山と川"), Setting()).reading().reduction == pytest.approx(
        2 / 3, abs=1e-3
    )
    assert open_article(Document("Tea", "Tea is a drink."), Setting()).reading().reduction is None


def test_a_book_is_measured_on_a_sample():
    article = open_article(Document("本", "山と川がある。\n\n" * 20_000), Setting())
    with patch.object(Simplifier, "lengths", autospec=True, side_effect=Simplifier.lengths) as measuring:
        assert article.reading().sentence_length == 7
    assert MEASURED_CHARACTERS / 2 < 7 * measuring.call_count <= MEASURED_CHARACTERS + 10


def test_shorter_sentences_lower_the_difficulty():
    text = "将軍は1587年に大勢の兵を九州の南へ送り、島津氏は山の城にこもって長く戦ったが、5月に城を出た。"
    whole, split = (
        open_article(Document("乱", text), Setting(100, 2), preferences=Preferences(split=position)).reading()
        for position in ("off", "on")
    )
    assert split.sentence_length < 25 < 45 < whole.sentence_length
    assert whole.difficulty - whole.reduction > 0.25 > split.difficulty - split.reduction


def test_an_easier_showing_never_lowers_the_known_share():
    [document] = sources.load("sample:fuji")
    shares = [open_article(document, Setting(100, level)).known_share(3) for level in (7, 4, 3, 2, 1)]
    assert shares == sorted(shares) and shares[0] < shares[-1] < 1


STORY = (
    "太郎は朝早く家を出た。山の道はまだ暗かった。\n「どこへ行くの。」と妹が聞いた。太郎は答えなかった。\n"
    "川のそばで、太郎は年を取った男に会った。男は静かに笑っていた。\n「橋は落ちたよ。」と男は言った。\n"
    "太郎はしばらく水を見ていた。それから靴を脱いで、冷たい川に入った。向こうの岸は遠かった。"
)
NEWS = (
    "市は12日、新しい橋が来年4月に完成すると発表した。長さは320メートルで、工事には45億円かかった。\n"
    "市長は「20年待った橋だ。」と話した。近くに住む78歳の男性は「便利になる。」と言った。\n"
    "古い橋は1964年に作られ、去年の大雨で壊れた。今は1日に3000台の車が遠回りをしている。"
)


def test_a_story_in_a_plain_file_is_read_whole_and_a_report_is_not():
    assert Document("川", STORY).is_read_whole and not Document("橋", NEWS).is_read_whole
    assert open_article(Document("川", STORY), Setting(100, 7)).reading().is_whole
    assert not open_article(Document("川", STORY), Setting(40, 7)).reading().is_whole


@pytest.mark.parametrize("text", ["", " \n", "== 見出し ==", "\x1b[0m"])
def test_a_text_without_sentences_is_refused(text):
    with pytest.raises(MichiyomiError, match="no text"):
        open_article(Document("空", text), Setting())
