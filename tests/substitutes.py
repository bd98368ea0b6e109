"""What a substitute in the table must be."""

from functools import cache

from michiyomi.model.reading.lexicon.levels import word_level
from michiyomi.model.reading.simplify.verbs import head
from michiyomi.model.text.tokens import tokenize

_CONTENT_TAGS = ("名詞", "動詞,自立", "形容詞,自立", "副詞", "連体詞", "接続詞")
_GRAMMAR_TAGS = ("名詞,非自立", "名詞,接尾", "名詞,数")


def is_modifier(phrase: str) -> bool:
    """Whether it can stand before a noun, which is the least that an adjective's substitute must do."""
    return (
        phrase.endswith(("な", "の"))
        or head(phrase).form == "基本形"
        or head(phrase).tag.startswith("連体詞")
    )


@cache
def phrase_level(phrase: str) -> int:
    """The level of a substitute: that of its hardest word, unless the whole is known to be easier."""
    words = (
        token.lemma
        for token in tokenize(phrase)
        if token.tag.startswith(_CONTENT_TAGS) and not token.tag.startswith(_GRAMMAR_TAGS)
    )
    return min(word_level(phrase), max(map(word_level, words), default=1))
