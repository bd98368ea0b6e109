"""A sentence's own words, as its grammar sees them: with no brackets, and each quotation as one noun."""

from itertools import pairwise

from michiyomi.model.reading.simplify.hands_off import quotations
from michiyomi.model.reading.simplify.sentences.asides import brackets
from michiyomi.model.text.tokens import Token, tokenize

Tokens = tuple[Token, ...]

QUOTED = "名詞,引用文字列"
COMMAS = ("、", "，", ",")
_STARTERS = ("名詞", "動詞,自立", "形容詞,自立", "副詞", "連体詞", "接続詞", "接頭詞", "感動詞")
_FOLLOWERS = ("名詞,接尾", "名詞,特殊", "名詞,非自立,助動詞語幹")
_LIGHT_VERBS = ("する", "できる", "出来る")


def _without_brackets(sentence: str) -> Tokens:
    """Tokenised afresh, since a bracket misleads janome about the word after it."""
    edges = [0, *(edge for span in brackets(sentence) for edge in span), len(sentence)]
    if len(edges) == 2:
        return tokenize(sentence)
    places = [at for start, end in zip(edges[::2], edges[1::2], strict=True) for at in range(start, end)]
    tokens = tokenize("".join(sentence[at] for at in places))
    return tuple(each._replace(start=places[each.start], end=places[each.end - 1] + 1) for each in tokens)


def skeleton(sentence: str) -> Tokens:
    """Offsets are those of `sentence`."""
    tokens = [token for token in _without_brackets(sentence) if not token.text.isspace()]
    asides = list(brackets(sentence))
    for start, end in quotations(sentence):
        if not any(first < start < last for first, last in asides):
            quoted = Token(sentence[start:end], start, end, QUOTED, "「」", "")
            before = (token for token in tokens if token.end <= start)
            tokens = [*before, quoted, *(token for token in tokens if token.start >= end)]
    return tuple(tokens)


def is_noun(token: Token) -> bool:
    return token.tag.startswith("名詞")


def subjects(tokens: Tokens) -> list[str]:
    """Each は and が that marks a bare noun."""
    return [
        token.text
        for before, token in pairwise(tokens)
        if token.text in ("は", "が") and is_noun(before) and not before.tag.startswith("名詞,副詞可能")
    ]


def starts_phrase(before: Token, token: Token) -> bool:
    """Whether `token` begins a 文節: a content word with the particles and endings that follow it."""
    if not token.tag.startswith(_STARTERS) or token.tag.startswith(_FOLLOWERS) or token.text in ("の", "ん"):
        return False
    if before.tag.startswith("接頭詞") or (before.tag.startswith("記号") and before.text not in COMMAS):
        return False
    if token.lemma in _LIGHT_VERBS:
        return not (is_noun(before) or before.tag.startswith(("副詞", "動詞")))
    if token.lemma in ("ある", "ない") and before.text in ("で", "く"):
        return False
    if is_noun(before):
        return not token.tag.startswith(("名詞", "接頭詞")) and len(token.text) > 1
    # janome takes the kanji of a name that it lacks for verbs, and half of a compound verb for a whole one.
    is_stem = before.tag.startswith(("動詞,自立", "形容詞")) and not before.form.startswith(
        ("基本", "連用テ")
    )
    return not is_stem or (before.lemma == "する" and is_noun(token))


def phrase_starts(tokens: Tokens) -> list[int]:
    return [0, *(at for at, pair in enumerate(pairwise(tokens), 1) if starts_phrase(*pair))]
