"""Today's standard kanji for old forms, variants and look-alikes, which is all that the dictionaries list."""

import unicodedata
from functools import cache

from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.normalise import Normalised
from michiyomi.model.text.script import RADICALS, SELECTORS, has_kanji

_RADICAL = lazy_regex(f"[{RADICALS}]")
_SELECTOR = lazy_regex(f"[{SELECTORS}]")
# Unicode gives no standard form for these radicals, nor joyokanji for these variants.
_OTHERS = dict(
    zip(
        "⺟⺠⻁⻄⻑⻘⻝⻣⻤⻨⻩⻫⻭⻯⻲⺎⺼𠮟剝塡頰邉濵桒德瀨絕說銳閱悅稅脫吳娛內靑淸敎槪旣緖戶黃步姬產彥顏强",
        "母民虎西長青食骨鬼麦黄斉歯竜亀兀肉叱剥填頬辺浜桑徳瀬絶説鋭閲悦税脱呉娯内青清教概既緒戸黄歩姫産彦顔強",
        strict=True,
    )
)
# As common today as its new form, and the only one in many names.
_KEPT = "龍"


def _is_shaped(character: str) -> bool:
    return bool(has_kanji(character) or _RADICAL.match(character))


@cache
def _standard(character: str) -> str:
    if not _is_shaped(character):
        return character
    import joyokanji  # type: ignore[import-untyped]

    plain = unicodedata.normalize("NFKC", character)
    if plain in _KEPT:
        return plain
    return _OTHERS.get(plain) or str(joyokanji.convert(plain, variants=True))


def standardised(text: str) -> Normalised:
    """
    >>> standardised("⾼校で學問").text
    '高校で学問'
    """
    letters = list(map(_standard, text))
    ends = [each.end() for each in _SELECTOR.finditer(text, 1) if _is_shaped(text[each.start() - 1])]
    for end in ends:
        letters[end - 1] = ""
    offsets = (end - dropped for dropped, end in enumerate(ends, 1))
    return Normalised("".join(letters), (0, *offsets), (0, *ends))
