"""Today's standard kanji for old forms, variants and look-alikes, which is all that the dictionaries list."""

import unicodedata
from functools import cache

from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.normalise import Normalised
from michiyomi.model.text.script import KANJI, RADICALS, SELECTORS

_SHAPED = lazy_regex(f"[{KANJI}{RADICALS}]")
_SELECTOR = lazy_regex(f"(?<=[{KANJI}{RADICALS}])[{SELECTORS}]")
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


@cache
def _standard(character: str) -> str:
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
    same_length = _SHAPED.sub(lambda found: _standard(found[0]), text)
    ends = [selector.end() for selector in _SELECTOR.finditer(text)]
    offsets = (end - dropped for dropped, end in enumerate(ends, 1))
    return Normalised(_SELECTOR.sub("", same_length), (0, *offsets), (0, *ends))
