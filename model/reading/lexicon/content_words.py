"""A text's content words by Sudachi alone: much quicker than `units`, for counting over many texts."""

import threading
from functools import cache
from typing import Any

from michiyomi.model.text.script import has_japanese

_LOCK = threading.Lock()
_CONTENT = ("動詞", "形容詞", "形状詞", "副詞", "連体詞", "接続詞")
_GRAMMAR = frozenset(
    ("こと", "もの", "ため", "よう", "そう", "はず", "わけ", "とき", "ころ", "まま", "しれる", "いける")
)


@cache
def _tools() -> tuple[Any, Any, Any]:
    """The tokenizer, and tests for a content word and for one that may be only an ending."""
    from sudachipy import Dictionary

    dictionary = Dictionary(dict="core")
    is_content = dictionary.pos_matcher(
        lambda tag: tag[0] in _CONTENT or (tag[:2] == ("名詞", "普通名詞") and tag[2] != "助数詞可能")
    )
    return dictionary.tokenizer(), is_content, dictionary.pos_matcher(lambda tag: tag[1] == "非自立可能")


def lemmas(text: str) -> list[str]:
    """Without names, numbers, and the いる of している. `text` may have up to 12,000 characters."""
    tokenizer, is_content, may_be_ending = _tools()
    found, previous, after_noun = [], "", False
    with _LOCK:
        for word in tokenizer.tokenize(text.encode(errors="replace").decode()):
            if counts := is_content(word):
                lemma = word.dictionary_form()
                is_ending = may_be_ending(word) and (after_noun or previous in ("て", "で"))
                if not is_ending and lemma not in _GRAMMAR and has_japanese(lemma):
                    found.append(lemma)
            previous, after_noun = word.surface(), counts
    return found


def parts(word: str) -> list[str]:
    """The shortest words that make up a compound."""
    from sudachipy import SplitMode

    with _LOCK:
        found = _tools()[0].tokenize(word, SplitMode.A)
        return [part.dictionary_form() for part in found if not part.part_of_speech()[0].startswith("助")]
