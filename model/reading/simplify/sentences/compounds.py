"""Unpack a compound whose second half tells what happens to its first: 人口が増えること."""

import re
from collections.abc import Iterator

from michiyomi.model.reading.lexicon.units import Unit, units
from michiyomi.model.reading.simplify import verbs
from michiyomi.model.reading.simplify.placing import Edit
from michiyomi.model.text.tokens import Token, tokenize

_ACTIONS = {
    "が増える": "増加 増大", "が減る": "減少", "が上がる": "上昇", "が高くなる": "高騰",
    "が下がる": "低下 下落", "が足りない": "不足", "が悪くなる": "悪化", "がよくなる": "向上",
    "が変わる": "変化 変動", "が崩れる": "崩壊", "が起きる": "発生", "が終わる": "終了",
    "を作る": "建設 製造 作成 設立 生産 制作", "を建てる": "建立", "を建て直す": "再建", "を減らす": "削減",
    "を軽くする": "軽減", "を短くする": "短縮", "を強くする": "強化", "をよくする": "改善",
    "を防ぐ": "防止 予防", "を守る": "保護 防衛 保全", "を育てる": "育成 養成", "を買う": "購入",
    "を手に入れる": "獲得", "を集める": "収集", "を変える": "変更 改正", "をなくす": "廃止",
    "を倒す": "打倒", "を運ぶ": "輸送", "を伝える": "伝達", "を始める": "開始",
    "を決める": "決定", "を取り入れる": "導入", "を保つ": "維持", "を取り除く": "撤去",
}  # fmt: skip
_VERBS = {noun: verb for verb, nouns in _ACTIONS.items() for noun in nouns.split()}
_MANNERS = re.compile(
    "自然|大量|共同|一部|全面|一括|相対|絶対|部分|自己|自動|直接|間接|事前|国内|海外|現地|新規|重点|集中"
    "|相互|集団|定期|試験|委託|個人|自主|専守|本格|緊急|特別|一時|単独|早期|年間|平均|社会|国家|民間|行政"
    "|設計|鉄道|航空|海上|陸上|工場|閣議|最終|実力|武力"
)
"""These say how, where or by whom, so they are neither subject nor object."""
_AFTER_AN_EVENT = (
    "によ[りっる]|に(?:伴[いっ]|つなが|繋が)|を(?:理由|意味|防|恐れ|懸念|招)|のため[に、]"
    "|[がは](?:問題|課題|原因|理由|期待|懸念|心配)"
)
_AFTER_AN_ACT = (
    "に(?:必要|つとめ|努め|成功|失敗|尽力|貢献|反対|賛成|役立|取り組|寄与)"
    "|を(?:目的|目標|目指|めざ|図|はか|求め|命じ|決め|決定|計画|主張|提案|訴え|企て|通[しじ]|進め|促)"
    "|[がは](?:目的|必要|重要|困難|難し|でき|決ま|決定)"
)
_TAKES_A_CLAUSE = {"が": re.compile(_AFTER_AN_EVENT), "を": re.compile(f"{_AFTER_AN_EVENT}|{_AFTER_AN_ACT}")}
_PURPOSE = "のため"


def _is_unmodified(before: tuple[Token, ...]) -> bool:
    """An adjective or a clause that modified the whole would be left modifying the first half."""
    last = before[-1] if before else None
    if last and last.text == "、":
        return len(before) > 1 and not before[-2].tag.startswith("名詞") and before[-2].form != "基本形"
    return not last or last.text in ("は", "も", "に", "で", "て", "が", "から", "として", "の")


def _unpacked(unit: Unit, sentence: str) -> Edit | None:
    noun, action = unit.tokens
    verb = _VERBS.get(action.text)
    is_plain = noun.tag.startswith(("名詞,一般", "名詞,サ変")) and len(noun.text) > 1
    if not verb or not is_plain or _MANNERS.fullmatch(noun.text):
        return None
    after = tokenize(sentence)[unit.last :]
    if verb[0] == "を" and len(after) > 2 and after[0].text == "を" and after[1].lemma in ("行う", "行なう"):
        inflected = verbs.inflect(verb[1:], after[1:])
        return inflected and Edit(action.start, inflected[1], f"を{inflected[0]}", unit.lemma, "compound")
    if not _TAKES_A_CLAUSE[verb[0]].match(sentence, unit.end):
        return None
    if sentence.startswith(_PURPOSE, unit.end):
        return Edit(action.start, unit.end + len("の"), verb, unit.lemma, "compound")
    return Edit(action.start, unit.end, f"{verb}こと", unit.lemma, "compound")


def unpackings(sentence: str) -> Iterator[tuple[Unit, Edit]]:
    """Only a compound of two common nouns, where a clause would fit as well. A name or a term has more."""
    for unit in units(sentence):
        edit = _unpacked(unit, sentence) if unit.part == "compound" and len(unit.tokens) == 2 else None
        if edit and _is_unmodified(tokenize(sentence)[: unit.first]):
            yield unit, edit
