"""The content words that the published rankers count."""

import re

from michiyomi.model.text.tokens import tokenize

_CONTENT = ("名詞", "動詞,自立", "形容詞,自立")
_FUNCTIONAL = ("名詞,非自立", "名詞,代名詞", "名詞,接尾", "名詞,数")
_LIGHT_VERBS = frozenset(("する", "ある", "なる", "いる", "いう", "よる", "できる", "ない"))
_SPACED_WORD = re.compile(r"\w+")
_STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about after all also an and any are as at be been before being between both but by can could did
        do does during each for from had has have he her him his how however i if in into is it its many may
        more most much no not of on one only or other out over s she so some such than that the their them
        then there these they this those through to under up was we were what when where which while who will
        with would you""",
    )
)


def spaced_words(text: str) -> list[str]:
    """The content words of a language that is written with spaces."""
    return [word for word in _SPACED_WORD.findall(text.lower()) if word not in _STOP_WORDS]


def japanese_words(text: str) -> list[str]:
    return [
        token.lemma
        for token in tokenize(text)
        if token.tag.startswith(_CONTENT)
        and not token.tag.startswith(_FUNCTIONAL)
        and token.lemma not in _LIGHT_VERBS
    ]
