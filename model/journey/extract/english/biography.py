"""The names with which an English biography opens."""

import re

from michiyomi.model.journey.extract.english.words import TITLES

WORD = r"[A-ZÀ-ÞĀ-ž](?![A-Z])[^\W\d_]{1,30}(?:[-'’][^\W\d_]{2,20})?"
PARTICLES = "de|da|di|del|van|von|der|ibn|bin|al|la|le"

_NAME = rf"{WORD}(?: (?:(?:{PARTICLES}|the|of) )?(?:[\"“]?{WORD}[\"”]?|[A-Z]\.|[IVX]{{1,4}}\b)){{0,5}}"
# "Sir John Roe FRS, 1st Baronet (1700 – 1770), also known as Honest John, was a"
_OPENING = re.compile(
    rf"^(?!(?:The|In|On|A|An) )({_NAME})([^()\n]{{0,120}}\([^\n]{{0,400}}?\d{{2}}[^\n]{{0,300}}?)"
    r" (?:was|is) (?:an?|the|one|[A-Z])",
    re.MULTILINE,
)
_A_LIFE = re.compile(r"\d[^()]{0,12}[-–—][^()]{0,24}\d|\b(?:born|died) [^()]{0,24}\d{3}")
_OTHER_NAME = re.compile(rf"(?:born|(?:known|called)(?: in {WORD})?[a-z ]{{0,24}}|simply) ({_NAME})")
_LONGEST_OPENING = 1200


def _untitled(name: str) -> str:
    words = name.split()
    while len(words) > 1 and words[0].lower().rpartition("-")[2] in TITLES:
        words.pop(0)
    return " ".join(words)


def opening_names(text: str, title: str = "") -> list[str]:
    """The subject's formal name and then any others; none if `text` is no biography."""
    opening = _OPENING.search(text, 0, _LONGEST_OPENING)
    if not opening or opening.start() > _LONGEST_OPENING // 4 or not _A_LIFE.search(opening[2]):
        return []
    is_titled = re.fullmatch(_NAME, title) and all(word in opening[0] for word in title.split())
    titled = [title] if is_titled else []
    formal = re.sub(r' ["“][^"”]{1,30}["”]', "", opening[1])
    return list(map(_untitled, (formal, *titled, *_OTHER_NAME.findall(opening[2]))))
