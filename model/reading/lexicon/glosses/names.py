"""What kind of thing a name names."""

import re

from michiyomi.model.reading.lexicon import jmdict, sudachi
from michiyomi.model.reading.lexicon.glosses import english, japanese
from michiyomi.model.reading.lexicon.readings.lattice import province_reading
from michiyomi.model.text.script import is_katakana

Label = dict[str, str]


def _label(ja: str, en: str) -> Label:
    return {"ja": ja, "en": en}


NAME = _label("名前", "a name")
PERSON = _label("人の名前", "a person's name")
PLACE = _label("場所の名前", "a place name")
ERA = _label("年の名前（年号）", "an era's name")
_PROVINCE = _label("日本の昔の国の名前", "an old province of Japan")
_BY_ENDING = [
    (tuple(endings.split()), _label(f"{ja}の名前", en))
    for endings, ja, en in (
        ("天皇 上皇 法皇", "天皇", "an emperor's name"),
        ("親王 皇子 皇女 皇后", "天皇の家族", "a name in the imperial family"),
        ("神社 社 神宮 大社 八幡宮 天満宮 東照宮", "神社", "a shrine's name"),
        ("宮", "神社や天皇の家族", "a shrine's or a prince's name"),
        ("寺", "寺", "a temple's name"),
        ("城", "城", "a castle's name"),
        ("駅", "駅", "a station's name"),
        ("山脈 山地 山 岳 峠", "山", "a mountain's name"),
        ("川 河", "川", "a river's name"),
        ("海峡 海 湾 灘", "海", "a sea's name"),
        ("湖", "湖", "a lake's name"),
        ("諸島 列島 島", "島", "an island's name"),
        ("街道 通 通り 大路 小路", "道", "a road's name"),
        ("橋", "橋", "a bridge's name"),
        ("線", "鉄道や道", "a railway line's or a road's name"),
        ("藩", "江戸時代の大名の国", "a feudal domain's name"),
        ("氏 家", "一族", "a clan's or family's name"),
        ("宗 派 流", "教えのグループ", "a sect's or school's name"),
        ("座 劇場", "劇場やグループ", "a theatre's or troupe's name"),
        ("大学 高校 学校 学園 学院", "学校", "a school's name"),
        ("鉄道 電鉄 銀行 会社", "会社", "a company's name"),
        ("の戦い の乱 の変 の役 の陣 合戦 戦争", "戦い", "a war's or revolt's name"),
        ("条約", "国と国の約束", "a treaty's name"),
        ("時代", "時代", "a period's name"),
        ("物語 日記 歌集 書紀 記 抄 集 録 草子", "本", "a book's title"),
        ("京", "昔の都", "an old capital's name"),
        ("高速道路 道路 道", "道", "a road's name"),
        ("祭", "祭り", "a festival's name"),
        ("古墳 陵", "昔の墓", "a tomb's name"),
        ("堂 殿 館 亭 庵 邸", "建物", "a building's name"),
        ("院", "寺や身分の高い人", "a temple's or a noble's name"),
        ("県 府 市 区 町 村 郡 郷 荘 庄 州 省 半島 地方 平野 盆地", "場所", "a place name"),
    )
]
ENDINGS = tuple(ending for endings, _ in _BY_ENDING for ending in endings)
# What JMdict's English says of a name, where the gloss has to be in Japanese.
_BY_ENGLISH = [
    (re.compile(pattern), label)
    for pattern, label in (
        (r"\bera\b", ERA),
        ("former province", _PROVINCE),
        (r"[Dd]ynasty|[Kk]ingdom|ancient .*state", _label("昔の国の名前", "")),
        (r" period( \(|$)", _label("時代の名前", "")),
        (r"\bsect\b|school of", _label("教えのグループの名前", "")),
        (r"\b(text|chronicles?|book|anthology|sutra|[Tt]ale)\b", _label("本の名前", "")),
        (r"\b(god|goddess|deity|[Bb]odhisattva|Buddha)\b", _label("神や仏の名前", "")),
        (r"\b(city|prefecture|region|China|country|district|island|capital)\b", PLACE),
    )
]
_NEVER_PEOPLE = ("院", "駅", "藩", "線")
_LONGEST_CLAN = 3
_PEOPLE = ("person", "surname", "given", "masc", "fem")


def _by_ending(text: str, is_person: bool) -> Label | None:
    found = [
        (ending, label) for endings, label in _BY_ENDING for ending in endings if text[1:].endswith(ending)
    ]
    ending, label = max(found, key=lambda pair: len(pair[0]), default=("", None))
    if len(ending) > 1 or ending in _NEVER_PEOPLE or (ending == "氏" and len(text) <= _LONGEST_CLAN):
        return label
    # 徳川 and 白河 end as rivers do.
    return None if is_person or (len(text) == 2 and ending not in "寺城藩家") else label


def _is_person(text: str, reading: str, words: list[sudachi.Morpheme], tag: str) -> bool:
    kinds = [name.kind for name in jmdict.names(text) if name.reading == reading]
    if "person" in kinds:
        return True
    if not words:
        return tag.startswith("名詞,固有名詞,人名")
    if words[-1].tag.startswith(sudachi.PROPER):
        return words[-1].tag.startswith(sudachi.PERSON)
    if words[0].tag.startswith(sudachi.PERSON):
        return not text.endswith(ENDINGS)
    is_tagged = tag.startswith("名詞,固有名詞,人名")
    return not text.endswith(ENDINGS) and (is_tagged or (bool(kinds) and set(kinds) <= set(_PEOPLE)))


def kind(text: str, reading: str, words: list[sudachi.Morpheme], tag: str, language: str) -> str:
    """`words` are Sudachi's for the name, and `tag` is janome's for its first token."""
    is_person = _is_person(text, reading, words, tag)
    sense = next(iter(english.senses(text, reading)), None)
    # 森 is no forest here: JMdict's names have a capital.
    known = "; ".join(sense.glosses) if sense and sense.glosses[0][0].isupper() else ""
    if text.endswith("国") and province_reading(text[:-1]):
        return _PROVINCE[language]
    if known and (not is_person or is_katakana(text) or " era" in known or len(text) > 2):
        if language == "en":
            return sense.glosses[0] if sense else ""
        if gloss := japanese.listed().get(text) or next(
            (label["ja"] for mark, label in _BY_ENGLISH if mark.search(known)), ""
        ):
            return gloss
    if (
        language == "ja"
        and not is_person
        and (gloss := japanese.written(text, reading))
        and (known or len(text) > 2)
    ):
        return gloss
    is_place = words[-1].tag.startswith(sudachi.PLACE) if words else tag.startswith("名詞,固有名詞,地域")
    # 江戸幕府 is tagged as a place, but JMdict would have called it one.
    is_place = is_place and not (known and len(text) > _LONGEST_CLAN)
    is_given = bool(words) and words[-1].tag == sudachi.GIVEN_NAME
    label = (None if is_given else _by_ending(text, is_person)) or (
        PERSON if is_person else PLACE if is_place else NAME
    )
    spelled = next((name.english for name in jmdict.names(text) if reading in ("", name.reading)), "")
    return (
        f"{label['en']}: {spelled}" if language == "en" and spelled and is_katakana(text) else label[language]
    )
