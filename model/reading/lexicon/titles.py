"""The ranks and offices of the old court, which are built by rule: 従五位下, 常陸介, 右近衛権中将."""

from functools import cache, lru_cache
from typing import NamedTuple

from michiyomi.model.reading.lexicon import jmdict
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.tokens import REMEMBERED_SENTENCES


class Title(NamedTuple):
    kana: str
    ja: str
    en: str


class _Family(NamedTuple):
    """Any of the offices takes any of the posts, with 権 between them for an extra holder."""

    offices: str
    posts: str
    ja: str
    en: str


_FAMILIES = (
    _Family(
        """中務:なかつかさ 式部:しきぶ 治部:じぶ 民部:みんぶ 兵部:ひょうぶ 刑部:ぎょうぶ 大蔵:おおくら
        宮内:くない""",
        "卿:きょう 大輔:たいふ 少輔:しょう 大丞:だいじょう 少丞:しょうじょう 丞:のじょう",
        "昔の朝廷の役所の役",
        "a post in a ministry of the old court",
    ),
    _Family(
        "左衛門:さえもん 右衛門:うえもん 衛門:えもん 左兵衛:さひょうえ 右兵衛:うひょうえ 兵衛:ひょうえ",
        "督:のかみ 佐:のすけ 大尉:のだいじょう 少尉:のしょうじょう 尉:のじょう",
        "昔、宮中を守った役",
        "a post in the old palace guards",
    ),
    _Family(
        "左近衛:さこんえ 右近衛:うこんえ 近衛:このえ 左近:さこん 右近:うこん",
        "大将:のだいしょう 中将:のちゅうじょう 少将:のしょうしょう 将監:のしょうげん",
        "昔、天皇の近くを守った役",
        "a post in the old inner palace guards",
    ),
    _Family(
        """左馬:さま 右馬:うま 内蔵:くら 大学:だいがく 雅楽:うた 玄蕃:げんば 主計:かずえ 主税:ちから 木工:もく
        図書:ずしょ 縫殿:ぬい 内匠:たくみ 掃部:かもん 大炊:おおい 主殿:とのも 兵庫:ひょうご 陰陽:おんみょう
        典薬:てんやく 蔵人:くろうど 大舎人:おおとねり""",
        "頭:のかみ 助:のすけ 允:のじょう",
        "昔の朝廷の役所の役",
        "a post in a bureau of the old court",
    ),
    _Family(
        """左京:さきょう 右京:うきょう 修理:しゅり 大膳:だいぜん 中宮:ちゅうぐう 春宮:とうぐう 東宮:とうぐう
        皇后宮:こうごうぐう 皇太后宮:こうたいごうぐう""",
        "大夫:のだいぶ 亮:のすけ 大進:のだいじょう 少進:のしょうじょう",
        "昔の朝廷の役所の役",
        "a post in an office of the old court",
    ),
    _Family(
        "大宰:だざい 太宰:だざい",
        "帥:のそち 大弐:のだいに 少弐:のしょうに",
        "昔、九州をおさめた役所の役",
        "a post in the old government of Kyushu",
    ),
    _Family(
        "弾正:だんじょう",
        "尹:のいん 大弼:だいひつ 少弼:しょうひつ 忠:のじょう",
        "昔、役人の悪いことを調べた役",
        "a post in the old court's police",
    ),
    _Family(
        "采女:うねめ 主水:もんど 内膳:ないぜん 隼人:はやと 織部:おりべ 造酒:みき",
        "正:のかみ",
        "昔の朝廷の役所の長",
        "head of an office of the old court",
    ),
    _Family(
        "左:さ 右:う",
        "大弁:だいべん 中弁:ちゅうべん 少弁:しょうべん 大史:だいし 中将:ちゅうじょう 少将:しょうしょう",
        "昔の朝廷の役",
        "a post at the old court",
    ),
)
_IN_PROVINCE = {
    "守": Title("かみ", "昔、その国をおさめた役", "governor of that province"),
    "介": Title("すけ", "昔、その国で二番目の役", "vice-governor of that province"),
    "大掾": Title("だいじょう", "昔、その国で三番目の役", "secretary of that province"),
    "掾": Title("じょう", "昔、その国で三番目の役", "secretary of that province"),
}
_GRADES = {
    "一": ("いちい", "1st"),
    "二": ("にい", "2nd"),
    "三": ("さんみ", "3rd"),
    "四": ("しい", "4th"),
    "五": ("ごい", "5th"),
    "六": ("ろくい", "6th"),
    "七": ("しちい", "7th"),
    "八": ("はちい", "8th"),
}
_RANK = lazy_regex("([正従])([一二三四五六七八])位((?<![一二三]位)[上下](?![総野]))?")
_GOVERNOR = lazy_regex("(..)(権?)(守(?![護るりっらろれ備])|介(?!入)|大掾|掾)")
_LONGEST = 7
_LAST_KANJI = lazy_regex("[位守介掾卿輔丞督佐尉将監頭助允夫亮進帥弐尹弼忠正弁史]")


def province_reading(name: str) -> str:
    for kana in jmdict.readings(name):
        if any("former province" in sense.glosses[0] for sense in jmdict.senses(name, kana)):
            return kana
    return ""


@cache
def _posts() -> dict[str, Title]:
    found = {}
    for family in _FAMILIES:
        for office, office_kana in (pair.split(":") for pair in family.offices.split()):
            for post, kana in (pair.split(":") for pair in family.posts.split()):
                found[office + post] = Title(office_kana + kana, family.ja, family.en)
                extra = f"{office_kana}のごんの{kana.removeprefix('の')}"
                found[f"{office}権{post}"] = Title(extra, family.ja, family.en)
    # The one head of an office who is no かみ.
    found["蔵人頭"] = Title("くろうどのとう", "昔、天皇の秘書の長", "head of the emperor's secretaries")
    return found


def title(text: str) -> Title | None:
    """
    >>> title("従五位下").kana, title("常陸権介").kana
    ('じゅごいのげ', 'ひたちのごんのすけ')
    """
    if rank := _RANK.fullmatch(text):
        kana, grade = ("しょう", "senior") if rank[1] == "正" else ("じゅ", "junior")
        said, ordinal = _GRADES[rank[2]]
        kana += said + {"上": "のじょう", "下": "のげ"}.get(rank[3], "")
        return Title(kana, "昔の朝廷の位の一つ", f"{grade} {ordinal} court rank")
    if (post := _GOVERNOR.fullmatch(text)) and (province := province_reading(post[1])):
        held = _IN_PROVINCE[post[3]]
        return held._replace(kana=f"{province}の{'ごんの' * bool(post[2])}{held.kana}")
    return _posts().get(text) if _LAST_KANJI.fullmatch(text[-1:]) else None


@lru_cache(REMEMBERED_SENTENCES)
def ends(sentence: str) -> dict[int, int]:
    """Where each title of the sentence ends, by where it starts."""
    found = dict(rank.span() for rank in _RANK.finditer(sentence))
    for last in _LAST_KANJI.finditer(sentence):
        for start in range(max(0, last.end() - _LONGEST), last.end() - 2) if last[0] != "位" else ():
            is_cut = last[0] in "守介" and not _GOVERNOR.match(sentence, start)
            if not is_cut and title(sentence[start : last.end()]):
                found[start] = last.end()
                break
    return found
