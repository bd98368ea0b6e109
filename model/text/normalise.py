"""Make text safe to show and regular to match, and remember where each character came from."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass

from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import may_be_east_asian

_JAPANESE = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef"
_JAPANESE_RUN = lazy_regex(f"[{_JAPANESE}]+")

# Terminal controls, and the invisible marks that reorder or hide text.
_INVISIBLE = "\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff"
_ESCAPE = r"\x1b\[[0-?]{0,40}[ -/]?[@-~]|\x1b\][^\x07\x1b\n]{0,512}(?:\x07|\x1b\\)"
_CONTROL = lazy_regex(f"{_ESCAPE}|[{_INVISIBLE}]")

_COMBINING = "\u0300-\u036f\u3099\u309a"
_HALF_WIDTH = "\uff61-\uff9f"
_ODD_SPACE = "\t\u2028\u2029"
_SUSPECT = lazy_regex(f"[\n{_INVISIBLE}{_COMBINING}{_HALF_WIDTH}{_ODD_SPACE}]")
_IRREGULAR = lazy_regex(
    f"(?P<wrap> {{0,8}}\r?\n[ \t]*)|(?P<control>{_CONTROL.pattern})|(?P<space>[{_ODD_SPACE}])"
    f"|(?P<half>[{_HALF_WIDTH}][\uff9e\uff9f]?)|.[{_COMBINING}]{{1,8}}"
)


def inert(text: str) -> str:
    """`text` without anything that a terminal would obey. Line breaks and tabs stay."""
    return _CONTROL.sub("", text)


def one_line(text: str) -> str:
    """`text` made fit for a title, a cell or a message."""
    return " ".join(inert(text).split())


def has_japanese_character(text: str) -> bool:
    """Punctuation and full-width forms count, unlike in the lexicon's `has_japanese`, which is for words."""
    return bool(_JAPANESE_RUN.search(text))


def is_japanese(text: str) -> bool:
    """Whether `text` is mostly in Japanese script, where a character says as much as three letters."""
    sample = text[:5000]
    if not may_be_east_asian(sample):
        return False
    japanese = sum(map(len, _JAPANESE_RUN.findall(sample)))
    return japanese > 0 and (japanese * 4 > len(sample) or japanese * 4 > sum(map(str.isalpha, sample)))


@dataclass(frozen=True)
class Normalised:
    """A text, and the offsets at which it falls out of step with its original."""

    text: str
    offsets: tuple[int, ...] = (0,)
    original_offsets: tuple[int, ...] = (0,)

    def to_original(self, offset: int) -> int:
        index = bisect_right(self.offsets, offset) - 1
        return self.original_offsets[index] + offset - self.offsets[index]


def _joint(before: str, after: str) -> str:
    """What stood between two lines before they were wrapped."""
    hyphenated = before.endswith(("-", "—", "–")) and not before.startswith(" ")
    return "" if hyphenated or _JAPANESE_RUN.search(before[-1:] + after) else " "


def normalise(original: str, joints: Iterable[str | None] = ()) -> Normalised:
    """Join wrapped lines, drop controls, and compose half-width kana and combining marks.

    Full-width digits, no-break spaces and variant kanji are the author's choice, so they stay.
    `joints` tells what stood at each line break; where it does not, the neighbouring characters do.

    >>> normalise("ｶﾞｲﾄﾞ\\nブック").text
    'ガイドブック'
    """
    if not _SUSPECT.search(original):
        return Normalised(original)
    parts: list[str] = []
    offsets, original_offsets = [0], [0]
    position, joints = 0, iter(joints)
    for match in _IRREGULAR.finditer(original):
        start, end = match.span()
        if match["wrap"]:
            known = next(joints, None)
            new = (
                _joint(original[max(start - 2, 0) : start], original[end : end + 1])
                if known is None
                else known
            )
        elif match["control"]:
            new = ""
        elif match["space"]:
            new = " "
        else:
            new = unicodedata.normalize("NFKC" if match["half"] else "NFC", match[0])
        parts += (original[position:start], new)
        offsets.append(offsets[-1] + start - position + len(new))
        original_offsets.append(position := end)
    parts.append(original[position:])
    return Normalised("".join(parts), tuple(offsets), tuple(original_offsets))
