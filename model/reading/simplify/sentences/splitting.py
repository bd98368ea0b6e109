"""Choose among a sentence's safe cuts, and write the edits that make them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from michiyomi.model.reading.simplify.sentences.cuts import Cut
from michiyomi.model.reading.simplify.sentences.skeleton import Tokens, phrase_starts, subjects
from michiyomi.model.text.tokens import text_of

SHORTEST_PART = 6
_SHORTEST_WITHOUT_COMMA = 10
_LONG = 34
"""A part must be longer than this to be cut where its author put no comma."""
_SECOND_CHOICE = {
    "しかし": "でも",
    "そのため": "それで",
    "また": "さらに",
    "そして": "",
    "その後": "それから",
    "その結果": "そのため",
}
_OPENERS = (
    "その",
    "それ",
    "さらに",
    "更に",
    "やがて",
    "のち",
    "後に",
    "以後",
    "以降",
    "同時に",
    "逆に",
    "結局",
    "結果",
    "ついに",
    "次いで",
)
_SAYS_THE_SAME = ("そして", "また", "その後", "一方")
_LEADING_ON = re.compile("これ[はも]|これら|この(?!後|とき|時)|その(?:際|とき|時|うち|中|多く|理由)")
_OPPOSING = re.compile(
    "な[いか](?!ため)|ず|誤|俗説|失敗|だけ(?!で)|のみ(?!な)|廃|疑|実際|現在|今|異|違|逆|別|も|少|難|限"
)
_SUBJECT_REACH = 8


class Lengths(NamedTuple):
    """In characters. A sentence over `sentence` is cut, and so again is each part over `part`."""

    sentence: int
    part: int


LENGTHS = {1: Lengths(14, 12), 2: Lengths(20, 14), 3: Lengths(45, 40), 4: Lengths(65, 60)}
"""By level. Easy Japanese aims at about 24 characters, and newspapers at 50."""


def _size(tokens: Tokens) -> int:
    return sum(len(token.text) for token in tokens)


def _chosen(tokens: Tokens, cuts: list[Cut], first: int, stop: int, limit: int, then: int) -> Iterator[Cut]:
    size = _size(tokens[first:stop])

    def shorter(cut: Cut) -> int:
        return min(_size(tokens[first : cut.joint.predicate.stop]), _size(tokens[cut.joint.stop : stop]))

    def is_worth(cut: Cut) -> bool:
        is_clause = len(phrase_starts(tokens[first : cut.joint.predicate.stop])) > 1
        is_clause = is_clause and len(phrase_starts(tokens[cut.joint.stop : stop])) > 1
        if not cut.joint.has_comma and cut.joint.link.name in ("and", "then"):
            return is_clause and size > _LONG and shorter(cut) >= _SHORTEST_WITHOUT_COMMA
        return is_clause and shorter(cut) >= SHORTEST_PART

    if size > limit and (fitting := list(filter(is_worth, cuts))):
        best = max(fitting, key=lambda cut: (cut.joint.has_comma, shorter(cut)))
        yield from _chosen(tokens, cuts, first, best.joint.stop, then, then)
        yield best
        yield from _chosen(tokens, cuts, best.joint.stop, stop, then, then)


def chosen(tokens: Tokens, cuts: list[Cut], lengths: Lengths) -> list[Cut]:
    """Those nearest the middle come first, until every part is short enough."""
    return list(_chosen(tokens, cuts, 0, len(tokens), lengths.sentence, lengths.part))


def _only_leads_on(cut: Cut, rest: Tokens) -> bool:
    """In 筋が入っているが、これは… the が opposes nothing."""
    end = cut.joint.predicate
    is_setting = not (end.is_past or end.is_negative) and (
        end.word == "ある" or (end.kind == "copula" and "形容動詞" not in end.sentence[end.first - 1].tag)
    )
    is_about_it = _LEADING_ON.match(text_of(rest)) or (is_setting and not subjects(rest[:_SUBJECT_REACH]))
    return end.after.startswith("が") and bool(is_about_it) and not _OPPOSING.search(text_of(rest))


def connectives(tokens: Tokens, cuts: list[Cut]) -> Iterator[str]:
    """The word that opens the sentence after each cut. It is never said twice running."""
    last = tokens[0].text
    for cut in cuts:
        word, rest = cut.joint.link.connective, tokens[cut.joint.stop :]
        is_said = text_of(rest).startswith((word, *_OPENERS) if word in _SAYS_THE_SAME else word)
        if is_said or rest[0].tag.startswith("接続詞") or _only_leads_on(cut, rest):
            word = ""
        last = _SECOND_CHOICE.get(word, word) if word == last else word
        yield last
