"""Choose among a sentence's safe cuts, and write the edits that make them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from michiyomi.model.reading.simplify.sentences.cuts import Cut
from michiyomi.model.reading.simplify.sentences.joints import THEN
from michiyomi.model.reading.simplify.sentences.skeleton import Tokens, phrase_starts, text_of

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
_LEADING_ON = re.compile("これ[はも]|これら|この(?!後|とき|時)|その(?:うち|中|多く|理由)")
_OPPOSING = re.compile("な[いか]|ず|誤|俗説|失敗|だけ|のみ|廃|疑")


@dataclass(frozen=True)
class Lengths:
    """In characters. A sentence over `sentence` is cut, and so again is each part over `part`."""

    sentence: int
    part: int


LENGTHS = {1: Lengths(16, 14), 2: Lengths(22, 17), 3: Lengths(45, 40), 4: Lengths(65, 60)}
"""By level. Easy Japanese aims at about 24 characters, and newspapers at 50."""


def _size(tokens: Tokens) -> int:
    return sum(len(token.text) for token in tokens)


def _chosen(tokens: Tokens, cuts: list[Cut], first: int, stop: int, limit: int, then: int) -> Iterator[Cut]:
    size = _size(tokens[first:stop])

    def shorter(cut: Cut) -> int:
        return min(_size(tokens[first : cut.joint.predicate.stop]), _size(tokens[cut.joint.stop : stop]))

    def is_worth(cut: Cut) -> bool:
        is_clause = len(phrase_starts(tokens[first : cut.joint.predicate.stop])) > 1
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


def connectives(tokens: Tokens, cuts: list[Cut]) -> Iterator[str]:
    """The word that opens the sentence after each cut. It is never said twice running."""
    last = tokens[0].text
    for cut in cuts:
        word, opening = cut.joint.link.connective, tokens[cut.joint.stop]
        following = text_of(tokens[cut.joint.stop : cut.joint.stop + 2])
        is_said = following.startswith(_OPENERS) and (cut.joint.link is THEN or word in _SAYS_THE_SAME)
        # In 筋が入っているが、これは… the が only leads on, and opposes nothing.
        leads_on = (
            word == "しかし"
            and _LEADING_ON.match(following)
            and not _OPPOSING.search(text_of(tokens[cut.joint.stop :]))
        )
        if is_said or leads_on or opening.tag.startswith("接続詞") or following.startswith(word):
            word = ""
        last = _SECOND_CHOICE.get(word, word) if word == last else word
        yield last
