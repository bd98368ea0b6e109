from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from michiyomi.model import sources
from michiyomi.model.learning.setting import RATES
from michiyomi.model.reading.summarize import RANKERS, Ranking
from michiyomi.model.reading.summarize.cohesion import leans_on_previous
from michiyomi.model.text import Document

PIECES = [
    *(
        "猫は動物である。",
        "しかし犬も動物だ。",
        "これは「雨だ。帰る。」と言う。",
        "京都の寺院に猫が多い。",
        "あ。",
    ),
    *("\n", "\n一覧\n", "\n== 歴史 ==\n", "\n=== 古代 ===\n", "\n== 脚注 ==\n", "It is. "),
]


def shown(summary):
    kept = [passage for passage in summary.passages if passage.kept]
    return ["".join(s.text for s in passage.sentences) or passage.paragraph.text for passage in kept]


def check_every_rate(ranking):
    prose = ranking.prose.sentences
    summaries = [ranking.summary(rate) for rate in range(10, 101)]
    assert summaries[-1].sentences == prose
    for shorter, longer in pairwise(summaries):
        assert set(shorter.sentences) <= set(longer.sentences)
    for rate, summary in enumerate(summaries, 10):
        kept = set(summary.sentences)
        assert summary.sentences == tuple(sentence for sentence in prose if sentence in kept)
        assert summary.sentences[:1] == prose[:1]
        assert summary.share <= rate / 100 or len(kept) <= len(ranking.prose.opening)
        assert all(a in kept for a, b in pairwise(prose) if b in kept and leans_on_previous(b.text))
        everything = tuple(sentence for passage in summary.passages for sentence in passage.sentences)
        assert everything == ranking.prose.document.sentences


@pytest.mark.parametrize("ranker", RANKERS)
def test_every_ranker_keeps_the_rules_at_every_rate(ranker):
    check_every_rate(Ranking(sources.load("sample:fuji")[0], ranker))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_the_rules_hold_for_any_text(pieces):
    check_every_rate(Ranking(Document("猫", "".join(pieces))))


def test_references_and_links_are_dropped_with_their_subsections():
    text = (
        "猫である。\nhttps://example.org/\n== 脚注・出典 ==\n=== 英語 ===\n本による。\n"
        "== 参考になる話 ==\n話だ。\n== 関連項目 ==\n犬"
    )
    assert shown(Ranking(Document("猫", text)).summary(100)) == ["猫である。", "参考になる話", "話だ。"]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("猫である。\n関連項目\n犬\n虎\n外部リンク\n猫の会", ["猫である。"]),
        ("猫である。\n関連項目\n犬\n== 品種 ==\n三毛", ["猫である。", "品種", "三毛"]),
        ("猫である。\n関連項目\n犬\n歴史\n昔からいる。", ["猫である。", "歴史", "昔からいる。"]),
        ("登場人物である。\nリンク\nゼルダ", ["登場人物である。", "リンク", "ゼルダ"]),
        ("Tea is a drink.\n\nSee also\n\nCoffee\n\nList of teas", ["Tea is a drink."]),
    ],
)
def test_an_unmarked_see_also_is_dropped_with_its_items(text, kept):
    assert shown(Ranking(Document("x", text)).summary(100)) == kept


def test_a_text_of_nothing_but_notes_is_still_shown():
    assert shown(Ranking(Document("x", "== Notes ==\nBuy milk.")).summary(100)) == ["Notes", "Buy milk."]


def test_only_the_headings_over_what_is_kept_are_shown():
    text = "== 歴史 ==\n=== 古代 ===\n猫が来た。\n=== 現代 ===\n家で飼われることがとても多くなっている。"
    assert shown(Ranking(Document("猫", text)).summary(30)) == ["歴史", "古代", "猫が来た。"]


def test_a_description_keeps_the_term_on_the_line_before_it():
    ranking = Ranking(Document("地理学", "学問である。\n\n気候学\n\n主に地理と気候の関係を考察する。"))
    assert ranking.prose.leaning == [False, False, True]


@pytest.mark.parametrize("ranker", ["default", "thesis"])
def test_a_repeated_title_does_not_take_the_defining_sentences_place(ranker):
    text = (
        "Green tea\nGreen tea is a drink made from leaves that are steamed and dried.\nMany people like it."
    )
    assert shown(Ranking(Document("Green tea", text), ranker).summary(10)) == text.split("\n")[:2]


def test_an_unmarked_heading_is_never_kept_alone():
    text = (
        "Tyre is a port.\nEarly history.\nMerchants from the island built ships and sailed far west."
        "\nTyre port.\nThe harbour on the north side is still in use by the fishermen of the town today."
    )
    ranking = Ranking(Document("Tyre", text))
    assert not any(shown(ranking.summary(rate))[-1] in ("Early history.", "Tyre port.") for rate in RATES)


def test_a_list_of_names_waits_for_the_prose():
    names = "== 作曲家 ==\n山田 - 音楽、米国\n佐藤 - 音楽、日本"
    text = f"音楽の一つである。\n== 歴史 ==\n音楽は米国で生まれた。\n{names}"
    assert Ranking(Document("音楽", text)).order[1].text == "音楽は米国で生まれた。"


@pytest.mark.parametrize(
    "sentence",
    ["10月2日 - 全線が電化。", "子供達はその間に多くを学ぶ。", "Later, trade grew.", "In that year it fell."],
)
def test_sentences_that_need_the_one_before(sentence):
    assert leans_on_previous(sentence)


def test_the_default_fills_its_budget_and_starts_with_the_lead():
    document = sources.load("sample:reinforcement-learning")[0]
    ranking = Ranking(document)
    assert all(ranking.summary(rate).share > (rate - 3) / 100 for rate in range(10, 100, 5))
    assert set(document.paragraphs[0].sentences) <= set(ranking.summary(15).sentences)


def test_the_default_prefers_what_is_central_and_does_not_repeat_itself():
    central, aside = "清水寺は京都の寺院で、本尊は観音である。", "売店ではアイスクリームなどもよく売れる。"
    text = "\n".join(["清水寺の話。", aside, central, central, "京都の寺院の本尊は観音が多い。"])
    order = [sentence.text for sentence in Ranking(Document("清水寺", text)).order]
    assert order[1] == central != order[2]


@pytest.mark.parametrize("ranker", ["default", "thesis"])
def test_english_is_summarised(ranker):
    text = (
        "Tea is a drink. But some never try it. Tea plants grow in China and India. "
        "Tea from China is often green.\n== See also ==\nCoffee"
    )
    ranking = Ranking(Document("Tea", text), ranker)
    check_every_rate(ranking)
    assert len(ranking.order) == 4
