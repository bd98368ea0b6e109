"""How the dictionaries read a stretch of text, whatever its sentence."""

import re
from functools import lru_cache

from michiyomi.model.reading.lexicon import dictionaries, given_names, jmdict, levels, sudachi
from michiyomi.model.reading.lexicon.sounds import clipped, plain_letters, popped, romanised, voiced
from michiyomi.model.reading.lexicon.titles import province_reading
from michiyomi.model.text.script import kanji_in
from michiyomi.model.text.tokens import hiragana

Sources = dict[str, list[str]]
"""For each reading, what speaks for it."""

_CLIPPED_BEFORE = {"つ": "かきくけこさしすせそたちつてとぱぴぷぺぽ", "く": "かきくけこ"}
_FOREIGN_KANA = frozenset("ーぁぃぅぇぉ")
_MOST_NAMES = 8
LONG = 3
# The old clans, whose members are named with an unwritten の: 源頼朝 is みなもとのよりとも.
CLANS = frozenset(
    re.findall(
        r"\w+",
        """源 平 藤原 橘 菅原 紀 大伴 蘇我 物部 大江 清原 在原 安倍 小野 坂上 中臣 和気 秦
    大中臣 高階 賀茂 巨勢 多治比 惟宗""",
    )
)
ANCIENT_CLANS = ("源", "平")
"""Hardly anyone today has these surnames, so the の is certain."""
_WITHOUT_NO = re.compile("^(みなもと|たいら)(?!の)")
_CLASSES = (
    ("名詞,固有名詞,人名,姓", "surname"),
    ("名詞,固有名詞,人名,名", "given"),
    ("名詞,固有名詞,人名", "person"),
    ("名詞,固有名詞,地", "place"),
    ("名詞,固有名詞", "name"),
    ("名詞,接尾", "suffix"),
    ("接尾", "suffix"),
    ("接頭", "prefix"),
    ("名詞,数", "number"),
    ("名詞", "noun"),
    ("動詞", "verb"),
    ("助", "particle"),
)
_NAME_CLASSES = {"fem": "given", "masc": "given", "station": "place", "unclass": "name"}


@lru_cache
def word_class(tag: str) -> str:
    return next((name for start, name in _CLASSES if tag.startswith(start)), "other")


def _is_native(kana: str) -> bool:
    """北家 is ペーチャ only in mahjong. Where such a reading is the usual one, the tokenizers have it."""
    return _FOREIGN_KANA.isdisjoint(kana)


def _chinese(pair: str) -> str:
    """Two kanji by their first Chinese readings, as the name of a monk or a temple is read."""
    first, second = ("".join(map(hiragana, jmdict.kanji(kanji).on[:1])) for kanji in pair)
    if not first or not second:
        return ""
    if first[-1] in "つん" and second[0] in "はひふへほ":
        second = popped(second)
    is_clipped = second[0] in _CLIPPED_BEFORE.get(first[-1], "")
    return (clipped(first) if is_clipped else first) + second


def _is_consistent(name: jmdict.Name) -> bool:
    """JMnedict has a few people whose kana and Latin letters disagree, and then the kana are a slip."""

    def consonants(letters: str) -> set[str]:
        return set(letters.replace("d", "z")) & set("kgsztbr")

    if not _is_native(name.reading):
        return False
    return name.kind != "person" or consonants(romanised(name.reading)) <= consonants(
        plain_letters(name.english)
    ) | set("t" * ("っ" in name.reading))


@lru_cache(jmdict.REMEMBERED_WORDS)
def listed(text: str) -> Sources:
    found: Sources = {}

    def add(kana: str, *sources: str) -> None:
        known = found.setdefault(kana, [])
        known += [source for source in sources if source not in known]

    words = list(dict.fromkeys(filter(_is_native, jmdict.readings(text) or dictionaries.readings(text))))
    for rank, kana in enumerate(words):
        add(kana, f"jmdict {min(rank, 2)}", *["jmdict only"] * (len(words) == 1))
    if words and len(text) > 1:
        add(words[0], f"zipf {int(levels.zipf(text))}")
    for entry in sudachi.entries(text):
        add(entry.reading, f"lexicon {word_class(entry.tag)}")
    if len(found) > 1 and len(alone := sudachi.morphemes(text)) == 1 and alone[0].reading in found:
        add(alone[0].reading, "usual")
    names = sorted(filter(_is_consistent, jmdict.names(text)), key=lambda name: name.reading not in found)
    is_only = len({name.reading for name in names}) == 1
    for name in names[:_MOST_NAMES]:
        if len(text) > 1 or name.reading in found:
            # JMnedict leaves many full names unclassified.
            kind = "person" if name.kind == "unclass" and len(text) > LONG else name.kind
            takes_no = kind == "person" and text[0] in ANCIENT_CLANS
            kana = _WITHOUT_NO.sub(r"\g<0>の", name.reading) if takes_no else name.reading
            add(kana, f"jmnedict {_NAME_CLASSES.get(kind, kind)}", *["jmnedict only"] * is_only)
    if len(text) == 1:
        kanji = jmdict.kanji(text)
        on = [hiragana(kana) for kana in kanji.on]
        for rank, kana in enumerate(kanji.sounds):
            if _is_native(kana) and (kana in found or kana in on or rank <= len(on)):
                add(kana, "on" if kana in on else "kun", *["first sound"] * (not rank))
    for rank, kana in enumerate(given_names.readings(text)):
        add(kana, f"name kanji {min(rank, 1)}")
    if len(text) == len(kanji_in(text)) == 2 and not words and (kana := _chinese(text)):
        add(kana, "chinese")
    if text.endswith("国") and (province := province_reading(text[:-1])):
        add(province + "のくに", "province")
    if text in CLANS:
        for entry in sudachi.entries(text):
            if entry.tag.startswith(sudachi.PERSON):
                add(entry.reading.removesuffix("の") + "の", "clan")
    if text.endswith("々") and len(text) == 2 and not found:
        for kana in jmdict.readings(text[0])[:1] or jmdict.kanji(text[0]).sounds[:1]:
            add(kana + voiced(kana), "repeated")
    return found
