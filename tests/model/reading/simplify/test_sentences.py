import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.reading.simplify import Simplifier, Vocabulary
from michiyomi.model.reading.switches import SWITCHES
from michiyomi.model.text import Document
from michiyomi.model.text.tokens import tokenize


def rewritten(text, level=2, on=None, words=False):
    """With just the switches named in `on`, or else with the level's own; and with no word replaced."""
    document = Document("", text, language="ja")
    switches = {} if on is None else {name: "on" if name in on else "off" for name in SWITCHES}
    simplifier = Simplifier(document, level, switches=switches)
    if not words:
        found = (change for each in document.sentences for change in simplifier.rewritten(each).changes)
        banned = frozenset(change.lemma for change in found if change.kind in ("word", "pattern"))
        simplifier = Simplifier(document, level, Vocabulary(banned=banned), switches=switches)
    return [simplifier.rewritten(sentence) for sentence in document.sentences]


def shown(*arguments, **options):
    return "".join(each.shown for each in rewritten(*arguments, **options))


HIDEYOSHI = "秀吉は1587年（天正15年）に大軍を九州に送り、島津氏は抵抗したが、5月に降伏した。"


def test_level_2_does_all_that_an_editor_would():
    assert shown(HIDEYOSHI) == (
        "秀吉は 1587年に 大軍を 九州に 送りました。島津氏は 抵抗しました。しかし、5月に 降伏しました。"
    )


def test_lower_levels_split_more_and_the_top_ones_not_at_all():
    text = (
        "将軍は1587年に大勢の兵を九州の南へ送り、島津氏は山の城にこもって長く戦ったが、"
        "食べ物がなくなったので、5月に城を出て将軍に頭を下げた。"
    )
    counts = [shown(text, level).count("。") for level in range(1, 8)]
    assert counts == sorted(counts, reverse=True)
    assert counts[0] > counts[3] > counts[4] == 1
    assert shown(HIDEYOSHI, 7, on=SWITCHES) == HIDEYOSHI


@pytest.mark.parametrize(
    "cut",
    [
        "兄は毎朝早く近くの山に登[り、>る。]弟は家の前の川で魚を釣る。",
        "兄は毎朝早く近くの山に登[り、>った。]弟は家の前の川で魚を釣った。",
        "王は船で南の島に[逃げて、>逃げた。そして、]そこに大きな城を建てた。",
        "その年は雨がとても少なかった[ため、>。そのため、]米の値段が上がった。",
        "この道は冬になると雪が深い[ので、>。そのため、]車は通れない。",
        "町には古い家が多く残って[おり、>いる。]毎年多くの人が見に来る。",
        "この寺は町でいちばん古い建物であ[り、>る。]今も多くの人が訪れる。",
        "この島は夏でも気温が低[く、>い。]冬には海が氷でおおわれる。",
        "王は最後まで敵に頭を下げ[ず、>なかった。]次の年に城の中で死んだ。",
        "この橋は1900年に建てら[れ、>れた。]今も町の人に使われている。",
        "兄は毎朝早く近くの山に登[り、>りました。]弟は家の前の川で魚を釣りました。",
        "王は大勢の兵を連れて都に[入ると、>入った。すると、]町の人はみな逃げた。",
        "この山の姿は国の宝として広く知ら[れ、>れている。]古くから多くの絵にかかれてきた。",
        "1868年には町に住む外国人が[少ないため、>少なかった。そのため、]役所は学校を作らなかった。",
        "山の神は火をとても嫌うと[されるほか、>される。また、]祭の日には村の人が酒を飲まなかった。",
    ],
)
def test_each_part_ends_in_its_tense_and_keeps_the_logic(cut):
    before, after = (re.sub(r"\[(.*)>(.*)\]", side, cut) for side in (r"\1", r"\2"))
    assert shown(before, on=["split"]) == after


def test_what_happened_next_is_never_its_own_background():
    text = "930年に新しい王が位につくと、長く大臣が置かれなかったが王が幼いため大臣に選ばれた。"
    assert "つくと、" in shown(text, on=["split"])


@pytest.mark.parametrize(
    "text",
    [
        "城の北にある門が敵に取られると、次の門が矢の届く所に入ってしまうことが多かった。",
        "さらに1980年の秋から並行して、別の雑誌で新しい漫画の連載を始めた。",
        "王は「敵は山を越えて来たが、まだ城には着いていない」と家来に言った。",
        "明日の朝に雨がたくさん降れば、学校の運動会は来週の日曜日になる。",
        "このボタンを長く押すと、画面が暗くなり、音も出なくなる。",
        "休みの日には本を読んだり、近くの川で魚を釣ったり、山に登ったりする。",
        "灯台とは、夜に強い光を出し、船に場所を知らせる建物である。",
        "兄は毎朝早く近くの山に登り、山の上の寺で鐘を鳴らしたという。",
        "学生は毎朝八時までに学校に来て、先生に宿題を出さなければならない。",
        "彼は毎晩遅くまで酒を飲み、朝まで友達と騒ぐことはなかった。",
        "町の人は川の水が家に入るのを防ぐため、高い壁を川の横に作った。",
        "新しい法律の決まりに基づき、町は古い橋を去年の春に壊した。",
        "この話はすべて作り話ではなく、古い本から写したものだと考えられている。",
        "その侍は東の大きな部屋ではなく、西の小さな部屋で毎晩眠っていた。",
        "1441年、将軍の家来が京都の大きな酒宴で、将軍と多くの客を殺した。",
        "長い戦いで北の敵をすべて倒した後、王は船で南の都へ帰った。",
        "前に来たときは皆が歌をうたって、町はにぎやかだったはずだが、と男は聞いた。",
        "祭りの人は橋の横の小さな神社で祈った後、白い紙を橋の柱に納める。",
        "映画は新しい時代の「第八芸術」ないし、「第七芸術」とも呼ばれる。",
        "新聞によると、犯人は夜のうちに町を出て、北の山の中へ逃げた。",
    ],
)
def test_no_cut_where_it_would_change_the_meaning(text):
    assert shown(text, level=1, on=["split"]) == text


@pytest.mark.parametrize(
    ("plain", "polite"),
    [
        ("本を読む。", "本を読みます。"),
        ("本を読まなかった。", "本を読みませんでした。"),
        ("本が読まれている。", "本が読まれています。"),
        ("ここに本はない。", "ここに本はありません。"),
        ("これは本である。", "これは本です。"),
        ("これは本ではなかった。", "これは本ではありませんでした。"),
        ("山は高かった。", "山は高かったです。"),
        ("彼は町に行った。", "彼は町に行きました。"),
        ("彼は試験を行った。", "彼は試験を行いました。"),
        ("試験は1990年に行った。", "試験は1990年に行いました。"),
        ("彼は学校に通った。", "彼は学校に通いました。"),
        ("人がいたらしい。", "人がいたらしいです。"),
        ("彼は日本の作家。", "彼は日本の作家です。"),
        ("1990年に会社を辞職。", "1990年に会社を辞職しました。"),
        ("1990年の本は一覧を参照。", "1990年の本は一覧を参照。"),
        ("これにはコツがいる。", "これにはコツがいります。"),
        ("本を読みました。", "本を読みました。"),
        ("「本を読む。」", "「本を読む。」"),
        ("早く本を読め。", "早く本を読め。"),
        ("本を読む", "本を読む"),
    ],
)
def test_polite_endings(plain, polite):
    assert shown(plain, on=["polite"]) == polite


def test_a_replaced_verb_takes_the_new_ending_and_stays_traced():
    [sentence] = rewritten(
        "学者は毎朝早く川の水を分析し、夕方には町を訪れた。", on=["split", "polite"], words=True
    )
    assert sentence.shown == "学者は毎朝早く川の水を調べました。夕方には町に行きました。"
    assert ("分析", "調べました") in [(word.lemma, word.replacement) for word in sentence.words]


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("1587年（天正15年）に来た。", "1587年に来た。"),
        ("王（父（先の王）の弟）が来た。", "王が来た。"),
        ("尊氏（たかうじ、1305年 - 1358年）が来た。", "尊氏（たかうじ）が来た。"),
        ("古墳（こふん）を見る。", None),
        ("全員（子供を除く）が来た。", None),
        ("関数f(x)を使う。", None),
        ("理由は(1)と(2)だ。", None),
        ("『山（上の巻）』を読む。", None),
        ("（これは後の話である。）", None),
        ("王（父の弟が来た。", None),
        ("世界保健機関（WHO）がある。WHOは大きい。", None),
    ],
)
def test_asides_are_folded_unless_the_sentence_needs_them(text, folded):
    assert shown(text, on=["fold"]) == (folded or text)


@pytest.mark.parametrize(
    ("text", "unpacked"),
    [
        ("人口増加が問題だ。", "人口が増えることが問題だ。"),
        ("盗難防止のために作る。", "盗難を防ぐために作る。"),
        ("毎日、情報収集を行った。", None),
        ("彼は情報収集を行った。", "彼は情報を集めた。"),
        ("武装蜂起事件が問題だ。", None),
        ("急な人口増加が問題だ。", None),
        ("大量生産が問題だ。", None),
        ("人口増加が続いた。", None),
    ],
)
def test_a_compound_is_unpacked_only_where_that_is_safe(text, unpacked):
    assert shown(text, level=1, on=["unpack"]) == (unpacked or text)


def test_spaces_stand_between_phrases_and_nowhere_else():
    assert shown("私は毎朝、東京駅の近くで『雪の国』を勉強している。", on=["spaces"]) == (
        "私は 毎朝、東京駅の 近くで 『雪の国』を 勉強している。"
    )


def test_a_switch_is_checked():
    with pytest.raises(MichiyomiError, match="choose one of auto, on, off"):
        Simplifier(Document("", "水だ。"), 2, switches={"split": "maybe"})


CLAUSES = [
    "信長は1560年に今川義元を破",
    "家康は3人の子を江戸へ送",
    "秀吉（後の関白）は大坂に城を作",
    "兵の数は25,000人にな",
    "「雨だが、行く」と光秀は語",
]
JOINTS = [
    "り、",
    "って、",
    "ったが、",
    "らなかったが、",
    "らず、",
    "ったため、",
    "ったので、",
    "っており、",
    "れば、",
    "ると、",
]
ENDS = ["った。", "る。", "らない。", "らなかった。", "ったという。", "りました。", "っていない。"]
clause = st.sampled_from(CLAUSES)
sentences = st.tuples(
    st.lists(st.tuples(clause, st.sampled_from(JOINTS)).map("".join), min_size=1, max_size=3).map("".join),
    clause,
    st.sampled_from(ENDS),
).map("".join)


def facts(text):
    tokens = tokenize(text)
    names = Counter(token.text for token in tokens if token.tag.startswith("名詞,固有名詞"))
    negations = sum(
        token.tag.startswith("助動詞") and token.lemma in ("ない", "ぬ", "ん") for token in tokens
    )
    return re.findall(r"\d+", text), names, negations, re.findall("「.*?」", text)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(sentences, st.integers(1, 4), st.sampled_from([["split"], ["split", "polite"]]))
def test_a_split_neither_loses_nor_adds_a_number_a_name_or_a_negation(text, level, on):
    assert facts(shown(text, level, on)) == facts(text)


@settings(derandomize=True, deadline=None, max_examples=80)
@given(sentences, st.integers(1, 4))
def test_every_change_is_traced_and_none_overlap(text, level):
    for sentence in rewritten(text, level, words=True):
        restored = sentence.shown
        for change in reversed(sentence.changes):
            assert restored[change.shown_start : change.shown_end] == change.shown
            restored = restored[: change.shown_start] + change.original + restored[change.shown_end :]
        assert restored == sentence.original


def test_the_means_by_which_a_topic_acts_is_no_clause():
    text = "研究チームはマウスを用いた実験で、睡眠不足が記憶の定着を妨げることを突き止めた。"
    assert shown(text, on=["split"]) == text


def test_dearu_after_an_auxiliary_becomes_desu():
    assert shown("もう一度よく考えるべきである。", on=["polite"]) == "もう一度よく考えるべきです。"
