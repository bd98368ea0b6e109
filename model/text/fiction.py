"""Whether a text that came with no word of its kind is a story."""

import re

from michiyomi.model.text.lazy import lazy_regex

_SAMPLE = 6000
_SHORTEST = 100
_FIGURE = lazy_regex(r"\d+")
_ONCE_UPON_A_TIME = lazy_regex(
    r"^.{0,60}(?:むかし、?むかし|昔、?昔|昔々|ある(?:ところ|所)に|once upon a time)", re.I | re.S
)
_SIGNS = lazy_regex(
    r"^[ 　]*[「『“\"]|[。？！?!…][」”\"]|」と?(?:[言云い][っいう]|[答叫尋聞呟]|つぶや|たずね)"
    r"|[”\"] (?:\w+ )?(?:said|asked|cried)"
    "|(?:私|わたし|僕|ぼく|俺|おれ|自分|彼女|余|吾輩)[はがのも]",
    re.M,
)
"""Speech, and a teller who is in the tale."""
_REFERENCE_HEADING = lazy_regex(
    "^=+ ?(?:概[要説]|歴史|定義|語源|解説|脚注|参考文献|関連項目|History|See also)", re.M
)
_PAST = lazy_regex(r"[ただ]。|\b(?:was|were|had|said)\b")
# For each 1,000 characters. The least that the stories tried had, and the most, with room to spare.
_LEAST_SIGNS, _LEAST_PAST, _MOST_FIGURES = 2.5, 3, 2.5


def is_story(text: str) -> bool:
    """A story is told in the past, with speech, and hardly a figure. A report that quotes has figures."""
    sample = text[:_SAMPLE]

    def rate(pattern: re.Pattern[str]) -> float:
        return 1000 * len(pattern.findall(sample)) / len(sample)

    if _REFERENCE_HEADING.search(sample):
        return False
    if len(sample) < _SHORTEST or rate(_FIGURE) > _MOST_FIGURES or rate(_PAST) < _LEAST_PAST:
        return False
    return bool(_ONCE_UPON_A_TIME.match(sample)) or rate(_SIGNS) >= _LEAST_SIGNS
