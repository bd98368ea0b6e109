"""People's names in Japanese text."""

import re
from collections import Counter
from collections.abc import Sequence
from operator import ne

from michiyomi.model.journey.dates import find_dates
from michiyomi.model.journey.extract.japanese.names import EPITHET, LETTER, opening_names, short_names
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI, KATAKANA
from michiyomi.model.text.tokens import tokenize

__all__ = ["full_name", "short_names", "travellers"]

_NAME = f"(?<!{LETTER}){LETTER}{{2,25}}(?:[0-9０-９]{{1,2}}世)?"
_SUBJECT = lazy_regex(f"({_NAME})(?:さん|くん|ら|たち)?([はが])")
_MAY_END_A_DATE = lazy_regex(f".{{0,5}}[年月日時分頃朝昼夜晩方後前午春夏秋冬]{LETTER}{{2}}")
_LONGEST_DATE = 16
_NO_NAME = lazy_regex("彼女?|[自私僕]|自[身分]|我々|一行|[二2]人|両者")
_A_ROLE = lazy_regex(
    "(?:[父母兄弟姉妹妻夫子娘男女王帝妃人軍兵将臣者師僧氏公卿隊団達民使主長官族婿孫府船親]|部下)$"
)
_MOVES = lazy_regex(
    "到着|着[いく]|出[発立]|[発立]っ|訪[れ問]|滞在|向か|渡[っりる]|入[っりる]|[帰戻][っりる]|にい[たる]|行[っきく]|旅|遠征"
)
_LONGEST_CLAUSE, _MOST_CONSIDERED = 80, 12
_MOST_USES_FOR_A_MOVE = 10


def _is_name(word: str) -> float:
    """From 0 to 1. The dictionary lacks most foreign names, and many given names of old."""
    tags = [token.tag for token in tokenize(word)]
    if _NO_NAME.fullmatch(word) or any("地域" in tag for tag in tags[-1:]):
        return 0
    if any("人名" in tag for tag in tags):
        return 1
    return 0 if _A_ROLE.search(word) else 0.6 if re.fullmatch(f"[{KATAKANA}・＝]+", word) else 0.1


def _is_common_word(word: str) -> bool:
    return all(token.reading and "固有名詞" not in token.tag for token in tokenize(word))


def _without_date(subject: re.Match[str]) -> str:
    """A date may run straight into the name: 21日の朝太郎は. 朝倉 keeps its 朝."""
    name = subject[1]
    if not _MAY_END_A_DATE.match(name):
        return name
    before = subject.string[max(subject.start() - _LONGEST_DATE, 0) : subject.start()]
    cut = max((date.end - len(before) for date in find_dates(before + name, "ja")), default=0)
    return name[cut:] if 0 < cut < len(name) - 1 else name


def travellers(text: str, title: str) -> Counter[str]:
    """How often each name is a subject in `text`, with travelling worth the most."""
    counts: Counter[str] = Counter()
    moves: Counter[str] = Counter()
    for subject in _SUBJECT.finditer(text):
        clause = text[subject.end() : subject.end() + _LONGEST_CLAUSE].partition("。")[0]
        name = EPITHET.sub("", _without_date(subject), count=1)
        travels = bool(_MOVES.search(clause))
        moves[name] += travels
        counts[name] += (1 + (subject[2] == "は")) * (3 if travels else 1)
    scores: Counter[str] = Counter()
    for name, count in counts.most_common(_MOST_CONSIDERED):
        scores[name] = round(5 * count * _is_name(name) * (2 if name in title else 1))
    if whole := "".join(opening_names(text)):
        # A life is told with its subject dropped, so anyone else may be named more often.
        usual = max((name for name in counts if name in whole), key=counts.__getitem__, default=whole)
        scores[usual] = 30 + 2 * max(scores.values(), default=0)
        return +scores
    # 芭蕉 is a plant and a poet. But a common word that hardly travels is only the text's topic.
    for name, _ in scores.most_common(1):
        if _is_common_word(name) and moves[name] * _MOST_USES_FOR_A_MOVE < counts[name]:
            return Counter()
    return +scores


def full_name(name: str, titles: Sequence[str], text: str) -> str:
    """The usual whole name of the person who is mostly called `name`."""
    for title in titles:
        if name in title and re.fullmatch(_NAME, title):
            return title
    if name in (whole := "".join(opening_names(text))):
        # A title has today's forms of the kanji, and the opening may have the old: 沢庵宗彭, 澤庵宗彭.
        alike = (
            title for title in titles if len(title) == len(whole) > 2 and sum(map(ne, title, whole)) == 1
        )
        return next(alike, whole)
    longer = Counter(re.findall(f"(?<!{LETTER})[{KANJI}]{{1,3}}{re.escape(name)}(?![{KANJI}])", text))
    surnamed = (whole for whole, _ in longer.most_common(5) if "人名,姓" in tokenize(whole)[0].tag)
    return next(surnamed, name)
