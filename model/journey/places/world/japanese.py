"""Which of a place's Japanese names is the usual one."""

from collections.abc import Iterable

from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI, KATAKANA

KANJI_NAME = lazy_regex(f"(?=.*[{KANJI}])[{KANJI}{KATAKANA}\u3041-\u3096]{{2,12}}")
_NAMED_IN_KANJI = ("Japan", "China", "Taiwan")


def most_usual_first(names: Iterable[str], country: str) -> list[str]:
    """GeoNames lists Chinese spellings too, which Shift JIS cannot write."""
    written = (name for name in names if name.encode("cp932", "ignore").decode("cp932") == name)
    in_kanji = country in _NAMED_IN_KANJI
    return sorted(
        written, key=lambda name: (bool(KANJI_NAME.match(name)) != in_kanji, len(name) < 2, len(name))
    )
