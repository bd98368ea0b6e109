"""A sentence's predicates, and the words that end a sentence with one of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from michiyomi.model.reading.simplify import verbs
from michiyomi.model.reading.simplify.sentences.skeleton import COMMAS, Tokens, is_noun
from michiyomi.model.text.tokens import Token, text_of

Kind = Literal["verb", "adjective", "copula", "verbal noun", "noun"]
"""The last two have no ending: 1900年に設立。 and 日本の武将。"""

STOPS = ("。", "．")
_HELPERS = ("助動詞", "動詞,非自立", "動詞,接尾", "形容詞,非自立", "形容詞,接尾")
_NEGATIONS = ("ない", "ぬ", "ん", "無い")
_ASPECTS = ("いる", "おる", "ある")
_STATES = re.compile(
    "[あ有在]る|[い居お]る|できる|出来る|[持も]つ|異なる|[属有要面接]する?|含む|指す|示す|表す|[当あ]たる"
    "|優れる|富む|誇る|占める|位置|存在|相当|意味|分布|由来|所在|生息|隣接|該当"
)
_NEEDED = re.compile(
    "(?:コツ|こつ|注意|勇気|時間|金|力|手間|技術|覚悟|許可|工夫|練習|準備|資格|知識)[がはも]$"
)
_NO_DESTINATION = ("名詞,接尾,助数詞", "名詞,副詞可能", "名詞,接尾,副詞", "名詞,形容動詞", "名詞,非自立")
_COPULAS = {
    # By politeness, then negation, then tense.
    False: (("である", "であった"), ("ではない", "ではなかった")),
    True: (("です", "でした"), ("ではありません", "ではありませんでした")),
}
_VERB_ENDINGS = (("ます", "ました"), ("ません", "ませんでした"))
_REACH = 12


def _is_te(token: Token) -> bool:
    return token.text in ("て", "で") and token.tag.startswith("助詞,接続助詞")


def _is_copula(token: Token) -> bool:
    return token.conjugation in ("特殊・ダ", "特殊・デス")


@dataclass(frozen=True)
class Predicate:
    """`sentence[first:stop]`: a word that inflects, with its auxiliaries."""

    sentence: Tokens
    first: int
    stop: int
    kind: Kind

    @cached_property
    def tokens(self) -> Tokens:
        return self.sentence[self.first : self.stop]

    @property
    def last(self) -> Token:
        return self.sentence[self.stop - 1]

    @cached_property
    def before(self) -> str:
        return text_of(self.sentence[max(0, self.first - _REACH) : self.first])

    @cached_property
    def text(self) -> str:
        return text_of(self.tokens)

    @cached_property
    def after(self) -> str:
        return text_of(self.sentence[self.stop : self.stop + _REACH])

    @cached_property
    def word(self) -> str:
        """What it says: the noun of 設立する or 武将である, or else its own lemma."""
        head, noun = self.tokens[0], self.sentence[max(self.first - 1, 0)]
        is_light = head.lemma in ("する", "できる") or self.kind == "copula"
        return noun.lemma if is_light and is_noun(noun) else head.lemma

    def _has(self, *lemmas: str) -> bool:
        return any(token.lemma in lemmas for token in self.tokens)

    @cached_property
    def is_past(self) -> bool:
        return any(token.conjugation == "特殊・タ" for token in self.tokens)

    @property
    def ends_in_past(self) -> bool:
        """Not so いたらしい, which says now that it was."""
        return self.last.conjugation == "特殊・タ"

    @cached_property
    def is_negative(self) -> bool:
        return self._has(*_NEGATIONS)

    @property
    def is_polite(self) -> bool:
        return self._has("ます", "です")

    @property
    def is_passive(self) -> bool:
        return self._has("れる", "られる")

    @cached_property
    def is_ongoing(self) -> bool:
        return self.kind == "verb" and any(token.lemma in _ASPECTS for token in self.tokens[1:])

    @cached_property
    def is_state(self) -> bool:
        if self.kind not in ("verb", "verbal noun") or self.is_ongoing or self.is_negative:
            return True
        return (
            bool(_STATES.fullmatch(self.word))
            or self._has("できる", "やすい", "にくい")
            or self.text.startswith(("見られ", "みられ", "考えられ", "挙げられ"))
        )

    def _goes(self) -> bool:
        """Whether its clause has somewhere to go, and no object."""
        before = self.sentence[: self.first]
        if before and (_is_te(before[-1]) or before[-1].tag.startswith("動詞")):
            return True
        goes = False
        for noun, particle in reversed(list(pairwise(before))):
            if particle.text == "を" or particle.tag.startswith("動詞"):
                return goes and particle.text != "を"
            is_time = noun.tag.startswith(_NO_DESTINATION) or noun.text in ("的", "時代", "中心", "世紀")
            if particle.text == "へ" or (particle.text in ("に", "まで") and not is_time):
                goes = True
        return goes

    def _lemma(self, core: Token) -> tuple[str, str]:
        """With its conjugation. Verbs that are alike in the past are told apart by their particles."""
        is_head = core is self.tokens[0]
        if core.text in ("行っ", "おこなっ") and is_head:
            return ("行く" if core.text == "行っ" and self._goes() else core.text[:-1] + "う"), "五段"
        if core.text == "いっ" and is_head:
            is_saying = self.before.endswith(("と", "とも", "を", "う"))
            return "いう" if is_saying else "いく", "五段・カ行促音便"
        if core.text == "通っ" and is_head:
            return ("通う" if self._goes() and "験に" not in self.before else "通る"), "五段"
        if core.text == "いる" and is_head and _NEEDED.search(self.before):
            return "いる", "五段"
        if core.text == "あっ":
            is_suffered = self.before.endswith(("害に", "目に", "難に", "故に", "災に"))
            return "あう" if is_suffered else "ある", "五段"
        if core.lemma.endswith("ずる") and core.conjugation.startswith("サ変"):
            return core.lemma.removesuffix("ずる") + "じる", "一段"
        return ("いる", "一段") if core.lemma == "おる" else (core.lemma, core.conjugation)

    def _verb(self, core: Token, negative: bool, past: bool, polite: bool, ongoing: bool) -> str | None:
        lemma, conjugation = self._lemma(core)
        if "特殊" in conjugation or not verbs.is_verb(lemma, conjugation):
            return None
        root = ""
        if ongoing:
            root, lemma, conjugation = verbs.conjugate(lemma, "te", conjugation), "いる", "一段"
        if polite:
            return root + verbs.conjugate(lemma, "stem", conjugation) + _VERB_ENDINGS[negative][past]
        if negative:
            stem = "" if lemma == "ある" else verbs.conjugate(lemma, "negative", conjugation)
            return root + stem + ("なかった" if past else "ない")
        return root + verbs.conjugate(lemma, "ta" if past else "plain", conjugation)

    def ending(self, past: bool, polite: bool, ongoing: bool = False) -> tuple[int, str] | None:
        """Words that end a sentence, and the offset from which they stand for the rest of the predicate.

        None for a form that has no safe ending, such as classical grammar.
        """
        if self.kind == "noun":
            return self.last.end, _COPULAS[polite][False][past]
        if self.kind == "verbal noun":
            return self.last.end, ("しました" if past else "します") if polite else "した" if past else "する"
        rest = list(self.tokens)
        past = past and (self.ends_in_past or not self.is_past)
        while len(rest) > 1 and (_is_te(rest[-1]) or rest[-1].conjugation in ("特殊・タ", "特殊・マス")):
            rest.pop()
        negative = len(rest) > 1 and rest[-1].lemma in _NEGATIONS
        core = rest[-1 - negative]
        if self.kind == "copula" and len(rest) - negative <= 3:
            between = text_of(rest[1 : len(rest) - negative])
            if between in ("", "あ", "あり", "あっ", "ある") or (negative and between == "は"):
                return rest[0].start, _COPULAS[polite][negative][past]
        if core.lemma == "ある" and not negative and len(rest) > 1 and _is_copula(rest[-2]):
            # 見るべきである
            return rest[-2].start, _COPULAS[polite][False][past]
        if core.tag.startswith("動詞") or core.lemma == "ある":
            text = self._verb(core, negative, past, polite, ongoing)
            return (core.start, text) if text else None
        core = rest[-1]
        if not (
            core.conjugation.startswith(("形容詞", "特殊・ナイ", "特殊・タイ")) and core.lemma.endswith("い")
        ):
            return None
        if polite and core.lemma in _NEGATIONS and (len(rest) == 1 or rest[-2].text in ("は", "も")):
            return core.start, "あり" + _VERB_ENDINGS[True][past]
        stem = "よ" if core.lemma == "いい" else core.lemma[:-1]
        return core.start, (f"{stem}かった" if past else core.lemma) + "です" * polite


def _kind(tokens: Tokens, at: int) -> Kind | None:
    token, after = tokens[at], tokens[at + 1 : at + 3]
    if token.tag.startswith("動詞"):
        return "verb"
    if token.tag.startswith("形容詞") or token.lemma == "ない":
        return "adjective"
    if _is_copula(token):
        return "copula"
    if token.text == "で" and after:
        helper = after[-1] if after[0].text in ("は", "も") else after[0]
        return "copula" if helper.lemma in ("ある", "ない") or helper.text in COMMAS else None
    if is_noun(token) and (not after or after[0].text in (*COMMAS, *STOPS)):
        start = at
        while start and tokens[start - 1].tag.startswith(("名詞", "接頭詞")):
            start -= 1
        particle = tokens[start - 1].text if start else ""
        is_governed = start == at and particle in ("を", "に", "へ", "から", "として")
        if is_governed and token.tag.startswith("名詞,サ変"):
            return "verbal noun"
        return "noun" if len(after) < 2 and not (after and after[0].text in COMMAS) else None
    return None


def _stop(tokens: Tokens, at: int) -> int:
    for stop in range(at + 1, len(tokens)):
        before, token = tokens[stop - 1], tokens[stop]
        following = tokens[stop + 1].lemma if stop + 1 < len(tokens) else ""
        is_linked = before.text == "で" or before.form == "連用テ接続"
        goes_on = (
            token.tag.startswith(_HELPERS)
            or _is_te(token)
            or (token.text in ("は", "も") and is_linked and following in ("ある", "ない"))
            or (token.text in ("は", "も") and _is_te(before) and following in ("いる", "おる"))
            or (token.lemma in ("ある", "ない", "いる", "おる") and (is_linked or before.text in "はもて"))
        )
        if not goes_on:
            return stop
    return len(tokens)


def predicates(tokens: Tokens) -> Iterator[Predicate]:
    at = 0
    while at < len(tokens):
        kind = _kind(tokens, at)
        stop = at + 1 if kind in (None, "noun", "verbal noun") else _stop(tokens, at)
        if kind:
            yield Predicate(tokens, at, stop, kind)
        at = stop
