"""Numbers with their counters, whose sounds change as they meet: 三匹, 20日, 1人."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from michiyomi.model.reading.lexicon.sounds import popped, voiced

_DIGITS = "〇一二三四五六七八九"
_SAID = ("れい", "いち", "に", "さん", "よん", "ご", "ろく", "なな", "はち", "きゅう")
_POWERS = {"十": 10, "百": 100, "千": 1000}
_MYRIADS = {"兆": 10**12, "億": 10**8, "万": 10**4}
NUMERALS = f"{_DIGITS}{''.join(_POWERS)}{''.join(_MYRIADS)}"


def _pairs(written: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in written.split())


COUNTERS = _pairs(
    """十:じゅう 百:ひゃく 千:せん 万:まん 億:おく 兆:ちょう 人:にん 名:めい
    日:にち 日間:にちかん 月:がつ 年:ねん 年間:ねんかん 年代:ねんだい 年度:ねんど 世紀:せいき
    時:じ 時間:じかん 分:ふん 分間:ふんかん 秒:びょう 週:しゅう 週間:しゅうかん 周年:しゅうねん
    晩:ばん 泊:はく か月:かげつ ヶ月:かげつ カ月:かげつ ヵ月:かげつ ケ月:かげつ 箇月:かげつ
    か所:かしょ ヶ所:かしょ カ所:かしょ 箇所:かしょ か国:かこく ヶ国:かこく カ国:かこく 歳:さい
    才:さい 代:だい 世:せい 円:えん 銭:せん 両:りょう 匹:ひき 頭:とう
    羽:わ 本:ほん 枚:まい 冊:さつ 巻:かん 個:こ 台:だい 軒:けん
    件:けん 杯:はい 足:そく 着:ちゃく 回:かい 度:ど 階:かい 番:ばん
    号:ごう 位:い 点:てん 倍:ばい 割:わり 歩:ほ 発:はつ 票:ひょう
    編:へん 篇:へん 品:ひん 隻:せき 艘:そう 機:き 基:き 体:たい
    通:つう 曲:きょく 首:しゅ 句:く 章:しょう 節:せつ 条:じょう 話:わ
    期:き 級:きゅう 段:だん 次:じ 勝:しょう 敗:はい 戦:せん 種:しゅ
    種類:しゅるい 社:しゃ 校:こう 戸:こ 石:こく 騎:き 里:り 尺:しゃく
    寸:すん 畳:じょう 丁目:ちょうめ 部:ぶ 線:せん 色:しょく 面:めん 組:くみ
    つ:つ"""
)
_DAYS = "ふつか みっか よっか いつか むいか なのか ようか ここのか とおか"
_THINGS = "ひとつ ふたつ みっつ よっつ いつつ むっつ ななつ やっつ ここのつ"
_NATIVE = {
    "人": {1: "ひとり", 2: "ふたり"},
    "日": {**dict(enumerate(_DAYS.split(), 2)), 14: "じゅうよっか", 20: "はつか", 24: "にじゅうよっか"},
    "つ": dict(enumerate(_THINGS.split(), 1)),
    "晩": {1: "ひとばん", 2: "ふたばん"},
    "組": {1: "ひとくみ", 2: "ふたくみ"},
    "歳": {20: "はたち"},
}
# How 4, 7 and 9 are said before the counters that do not take よん, なな and きゅう.
_LAST_DIGITS = {
    "月": _pairs("よん:し なな:しち きゅう:く"),
    "時": _pairs("よん:よ なな:しち きゅう:く"),
    "日": _pairs("なな:しち きゅう:く"),
    **dict.fromkeys("人年円", _pairs("よん:よ")),
}
_VOICED_AFTER_THREE = ("百", "千", "匹", "本", "杯", "軒", "階", "足")
_COUNTED = re.compile(
    f"(?<![\\d.．{NUMERALS}])(?P<number>[\\d{NUMERALS}](?:[\\d{NUMERALS}]|[,，](?=\\d{{3}})){{0,15}}+)"
    f"(?P<counter>{'|'.join(sorted(COUNTERS, key=len, reverse=True))})?"
)
_SHORT_NUMBER = 2


class Counted(NamedTuple):
    start: int
    end: int
    """With `start`, what is read: a number in figures is left out unless the counter changes its sound."""
    kana: str
    is_regular: bool


def _value(number: str) -> int:
    total = group = digits = 0
    for character in number.replace(",", "").replace("，", ""):
        if character in _POWERS:
            group, digits = group + (digits or 1) * _POWERS[character], 0
        elif character in _MYRIADS:
            total, group, digits = total + (group + digits or 1) * _MYRIADS[character], 0, 0
        else:
            digits = digits * 10 + int(unicodedata.numeric(character))
    return total + group + digits


def _joined(number: str, counter: str) -> tuple[str, str]:
    """The number and the counter as each sounds beside the other."""
    kana = COUNTERS[counter]
    for usual, special in _LAST_DIGITS.get(counter[0], {}).items():
        if number.endswith(usual):
            return number.removesuffix(usual) + special, kana
    is_h, is_k = kana[0] in "はひふへほ", kana[0] in "かきくけこ"
    if (is_h or is_k or kana[0] in "さしすせそたちつてと") and number.endswith(("いち", "はち", "じゅう")):
        return number[:-1] + "っ", popped(kana)
    if (is_h or is_k) and number.endswith(("ろく", "ゃく")):
        return number[:-1] + "っ", popped(kana)
    if counter == "石" and number.endswith("ん") and not number.endswith("よん"):
        return number, voiced(kana)
    if number.endswith(("さん", "せん", "ぜん", "まん")):
        return number, voiced(kana) if counter in _VOICED_AFTER_THREE else popped(kana)
    return number, popped(kana) if number.endswith("よん") and counter[0] in "分泊発" else kana


def spoken(value: int) -> str:
    """
    >>> spoken(38600)
    'さんまんはっせんろっぴゃく'
    """
    for name, size in (*_MYRIADS.items(), *reversed(_POWERS.items())):
        if value >= size:
            count, rest = divmod(value, size)
            head = COUNTERS[name] if count == 1 and name in _POWERS else "".join(_joined(spoken(count), name))
            return head + (spoken(rest) if rest else "")
    return _SAID[value]


def _read(found: re.Match[str]) -> Counted | None:
    text, number, counter = found.string, found["number"], found["counter"] or ""
    value, in_kanji = _value(number), not re.search(r"\d", number)
    plain = spoken(value)
    if not counter:
        return Counted(*found.span(), plain, True) if in_kanji else None
    said, kana = _joined(plain, counter)
    native = _NATIVE.get(counter.removesuffix("間"), {}).get(value, "")
    if counter == "日" and value == 1 and text.endswith("月", 0, found.start()):
        native = "ついたち"
    if counter == "分" and text.startswith("の", found.end()) and _COUNTED.match(text, found.end() + 1):
        said, kana = plain, "ぶん"
    if native and not text.endswith("第", 0, found.start()):
        return Counted(*found.span(), native + "かん" * counter.endswith("間"), False)
    is_regular = (said, kana) == (plain, COUNTERS[counter])
    if in_kanji or (not is_regular and len(number) <= _SHORT_NUMBER):
        return Counted(*found.span(), said + kana, is_regular)
    # In 5万人 the kanji of the number are read with the counter.
    myriads = number[len(number.rstrip("".join((*_POWERS, *_MYRIADS)))) :]
    before = "".join(COUNTERS[each] for each in myriads)
    return Counted(found.end("number") - len(myriads), found.end(), before + kana, kana == COUNTERS[counter])


def counted(sentence: str) -> Iterator[Counted]:
    """
    >>> [each.kana for each in counted("4月1日に三匹と1587年")]
    ['しがつ', 'ついたち', 'さんびき', 'ねん']
    """
    return filter(None, map(_read, _COUNTED.finditer(sentence)))
