"""Stiff written grammar, and what people say instead."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from michiyomi.model.reading.simplify.placing import Edit
from michiyomi.model.text.tokens import Token


class Pattern(NamedTuple):
    lemma: str
    level: int
    written: str
    """A regular expression, which must start and end where tokens do."""
    after_noun: str | None
    after_verb: str | None = None
    """None leaves it alone in that place."""


_LAW = "(?:(?<=[法令則律約制])|(?<=協定|規定|制度|方針|命令))"
_SOURCE = (
    "(?<=事実|史実|資料|史料|記録|記述|考え|思想|理論|経験|調査|結果|伝説|伝承|神話|情報|原作"
    "|.[説方書」』]|ータ)"
)
# The first that fits wins, so the longer of two alike comes first.
PATTERNS = (
    Pattern("における", 4, "に(?:おける|於ける)", "での"),
    Pattern("において", 4, "に(?:おいて|於いて|於て)(?!あ[るっり]|い[るた]|お[くき])", "で"),
    Pattern("にて", 5, "にて(?!掲載|収録|所蔵|生ま)", "で"),
    Pattern("に際して", 4, "に際しての", "のときの", "ときの"),
    Pattern("に際して", 4, "(?<!死)に際して?", "のときに", "ときに"),
    Pattern("にあたって", 4, "に(?:あた|当た)って(?=[は、])", None, "ときに"),
    Pattern("のみならず", 4, "のみならず", "だけでなく", "だけでなく"),
    Pattern("のみ", 4, "のみ", "だけ", "だけ"),
    Pattern("にもかかわらず", 4, "にも(?:かかわ|関わ|拘わ?)らず", None, "のに"),
    Pattern("ものの", 4, "ものの(?=、)", None, "けれども"),
    Pattern("べく", 5, "べく(?!も|して)", None, "ために"),
    Pattern("がゆえに", 5, "が(?:ゆえ|故)に", None, "ために"),
    Pattern("ゆえに", 5, "(?<=[^い]な)(?:ゆえ|故)に", None, "ので"),
    Pattern("とともに", 4, "(?<=ある|する)と(?:とも|共)に", None, "と同時に"),
    Pattern("に伴って", 4, "(?<!れ)に(?:伴|ともな)(?:って(?![いおの])|い(?!ま))", "によって"),
    Pattern("をめぐって", 4, "を(?:巡|めぐ)って(?=[は論議意])", "について"),
    # A law is obeyed, not drawn on.
    Pattern("に基づいて", 4, f"{_LAW}に(?:基づ|もとづ)(?:いて(?![いおの])|き(?!ま))", "に従って"),
    Pattern("に基づいて", 4, f"{_LAW}に(?:基づ|もとづ)く(?![。がと、かのよ])", "による"),
    Pattern("に基づいて", 4, f"{_SOURCE}に(?:基づ|もとづ)(?:いて(?![いおの])|き(?!ま))", "をもとに"),
    Pattern("に基づいて", 4, f"{_SOURCE}に(?:基づ|もとづ)(?:く|いた)(?![。がと、かのよ])", "をもとにした"),
    Pattern("をはじめとする", 4, "を(?:はじめ|始め|初め)と(?:する|した)(?![。がと、])", "などの"),
    Pattern("に至るまで", 5, "に(?:至|いた)るまで", "まで"),
    Pattern("に先立って", 4, "に先立(?:って|ち)(?![いお])", "の前に"),
    Pattern("を問わず", 4, "(?<!別)を問わず(?!に)", "に関係なく"),
    Pattern("に応じて", 4, "(?<![め請頼望])(?<!必要)に応じて(?![いお])", "に合わせて"),
    Pattern("に過ぎない", 4, "に(?:過|す)ぎない(?=[。が])", "でしかない", "だけだ"),
    Pattern("際に", 4, "際(?=[にはの、])", None, "とき"),
    Pattern("際に", 4, "の際(?=[にはの、])", "のとき"),
    Pattern("および", 4, "、?(?:および|及び|ならびに|並びに)(?![、，])", "と"),
    Pattern("に関する", 3, "に関する", "についての"),
    Pattern("に関して", 3, "に関して", "について"),
    Pattern("のごとく", 5, "の(?:ごと|如)く", "のように"),
    Pattern("のごとく", 5, "の(?:ごと|如)き", "のような"),
    Pattern("のごとく", 5, "が?(?:ごと|如)く", None, "ように"),
    Pattern("に先立って", 4, "に先立つ(?![。がと、])", "の前の"),
    Pattern("に応じて", 4, "(?<![め請頼望])に応じた(?![。がと、])", "に合わせた"),
    Pattern("つつ", 4, "(?<![（(].)つつ(?![あも])", None, "ながら"),
)
_ANY = re.compile("|".join(f"({pattern.written})" for pattern in PATTERNS))
# Time takes no で: 現代における is 現代の, and 1990年において is 1990年に.
_TIME = re.compile(
    "(?:年[)）]?|年代|時代|世紀|[初前中後末時]期|[古近現]代|[中近]世|現在|今日|当時|過去|戦[前後]|時|[期年]間"
    "|以[降後前]|[期末頃朝]|[前後]半|場合|明治|大正|昭和|平成)$"
)
_AFTER_TIME = {"での": "の", "で": "に"}
_TIMES_WITHOUT_NI = ("現在", "今日", "現代", "近年")
_LONGEST_TIME = 4
_CAUSE = re.compile("によ[りっる]|ため")
_REACH = 20
_PREDICATE_TAGS = ("動詞,自立", "形容詞,自立", "助動詞")
_STATES = ("ある", "異なる", "持つ", "なる", "存在", "位置")


def _is_action(following: Iterable[Token]) -> bool:
    """Whether the noun that comes next names something done, as 生活 does and 寺 does not."""
    nouns = list(takewhile(lambda token: token.tag.startswith(("名詞", "接頭詞")), following))
    return bool(nouns) and nouns[-1].tag.startswith("名詞,サ変接続")


def _is_state(following: Iterable[Token]) -> bool:
    predicate = next(
        (token for token in following if token.lemma in _STATES or token.tag.startswith(_PREDICATE_TAGS)),
        None,
    )
    return predicate is None or not predicate.tag.startswith("動詞") or predicate.lemma in _STATES


def _fitted(plain: str, following: tuple[Token, ...], nearby: str) -> str | None:
    """で marks where something is done, so a thing takes の, and a state では."""
    if plain == "での":
        return plain if _is_action(following) else "の"
    if plain == "で" and following and following[0].text not in "はも" and _is_state(following):
        return "では" if following[0].text == "、" else None
    # Two causes in a row read as a stutter.
    return None if plain.startswith("によ") and _CAUSE.search(nearby) else plain


def _plain(pattern: Pattern, before: Token, sentence: str, end: int) -> str | None:
    if before.text == "的":
        return None
    if before.tag.startswith("名詞") or before.text in "」』）)":
        time = _TIME.search(sentence[max(0, before.end - _LONGEST_TIME) : before.end])
        if time and pattern.after_noun in _AFTER_TIME:
            if pattern.after_noun == "で" and not (
                sentence.startswith("は", end) and time[0] not in _TIMES_WITHOUT_NI
            ):
                return "で" if sentence.startswith(("は", "も"), end) else None
            return _AFTER_TIME[pattern.after_noun]
        return pattern.after_noun
    if before.tag.startswith(("動詞", "助動詞", "形容詞")):
        fits = before.form == {"つつ": "連用形", "ゆえに": "体言接続"}.get(pattern.lemma, "基本形")
        return pattern.after_verb if fits else None
    return None


def rewrites(sentence: str, tokens: tuple[Token, ...]) -> Iterator[tuple[Edit, int]]:
    """Each pattern in the sentence as an edit, with its level."""
    ending_at = {token.end: token for token in tokens}
    for match in _ANY.finditer(sentence):
        pattern = PATTERNS[(match.lastindex or 1) - 1]
        before = ending_at.get(match.start())
        if not before or match.end() not in ending_at:
            continue
        plain = _plain(pattern, before, sentence, match.end())
        if plain and pattern.lemma != "にて":
            first = bisect_left(tokens, match.end(), key=lambda token: token.start)
            nearby = sentence[max(0, match.start() - _REACH) : match.end() + _REACH]
            plain = _fitted(plain, tokens[first : first + _REACH], nearby)
        if plain:
            yield Edit(match.start(), match.end(), plain, pattern.lemma, "pattern"), pattern.level
