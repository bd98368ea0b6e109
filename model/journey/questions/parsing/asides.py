"""Unknown words that cannot change who, where or when is asked about. The reading names them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from michiyomi.model.journey.questions.parsing.names import language_module
from michiyomi.model.journey.questions.parsing.roles import NAMES, QuestionWord
from michiyomi.model.journey.questions.parsing.strangers import governor

_BREAKS = (",", ".", ":", "、", "。")
_ENDS_IN_A_PARTICLE = re.compile("(?:[はもをにへでの]|(?<![すただ])が|って)、$")
_LONGEST_NAME = 2
"""In words. A name may stand alone before a comma: "Napoleon, 331 BC"."""
_SETTINGS = ("in", "at", "で", "にて")


def with_doings(words: Sequence[QuestionWord], language: str) -> list[QuestionWord]:
    """Whatever is done at a place needs the doer there, so its words need not be known."""
    module = language_module(language, "unlisted")
    is_set = any(
        word.role in ("place", "where")
        and (beside := governor(words, word, language))
        and beside.text in _SETTINGS
        for word in words
    )
    doings = module.doings(words) if is_set else ()
    return [replace(word, role="doing") if word in doings else word for word in words]


def _is_settled(words: Sequence[QuestionWord]) -> bool:
    """The known words already ask where at some time, when at some place, which place, or of a meeting."""
    roles = [word.role for word in words]
    is_pair = len({word.person for word in words} - {""}) > 1
    if is_pair or "meet" in roles:
        return is_pair and "meet" in roles
    if roles.count("place") > 1:
        return "date" in roles and not {"or", "which"}.isdisjoint(roles)
    if "where" in roles:
        return (
            "date" in roles
            or "death" in roles
            or ("place" in roles and not {"before", "after"}.isdisjoint(roles))
        )
    return "when" in roles and ("place" in roles or "death" in roles)


def _preamble(words: Sequence[QuestionWord], text: str, first_name: int) -> int:
    """How many words make a clause of their own before the question: "Given the time difference, ..."."""
    breaks = [
        at
        for at in range(1, first_name + 1)
        if words[at - 1].text.endswith(_BREAKS)
        or text[words[at - 1].end : words[at].start].startswith(_BREAKS)
    ]
    # "In Atlantis, where was he?" and ナポレオンは、… are part of the question.
    is_clause = (
        breaks and words[0].role != "at" and not _ENDS_IN_A_PARTICLE.search(text, 0, words[breaks[-1]].start)
    )
    return breaks[-1] if is_clause and breaks[-1] > _LONGEST_NAME else 0


def with_asides(words: Sequence[QuestionWord], language: str, text: str) -> list[QuestionWord]:
    """A yes would vouch for every word of a claim, so there only the words around it are passed over."""
    module = language_module(language, "unlisted")
    named = [at for at, word in enumerate(words) if word.role in NAMES]
    if not named or not any(word.role == "unknown" for word in words):
        return list(words)
    claim = range(0) if _is_settled(words) else module.claim(words, named[0], named[-1])
    preamble = _preamble(words, text, named[0])

    def is_aside(at: int) -> bool:
        if at < preamble:
            return not module.DENIES_OR_LIMITS.search(words[at].text.lower())
        return bool(module.is_building(words, at) or (at not in claim and module.is_harmless(words, at)))

    return [
        replace(word, role="aside") if word.role == "unknown" and is_aside(at) else word
        for at, word in enumerate(words)
    ]
