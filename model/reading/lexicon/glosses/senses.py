"""Words whose meaning hangs on their reading or their neighbours: assets/words/senses.tsv."""

from functools import cache

from michiyomi.assets import ASSETS

_REACH = 12


@cache
def _rows() -> dict[str, list[list[str]]]:
    found: dict[str, list[list[str]]] = {}
    for row in (ASSETS / "words" / "senses.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        word, *cells = row.split("\t")
        found.setdefault(word, []).append(cells)
    return found


def _is_met(cue: str, before: str, after: str) -> bool:
    if "_" not in cue:
        return cue in before or cue in after
    left, right = cue.split("_")
    return before.endswith(left) and after.startswith(right)


def fitting(word: str, reading: str, sentence: str, span: tuple[int, int], language: str) -> str:
    """The first of the word's rows that has this reading, and no cues or one that is met; or empty."""
    before, after = sentence[max(0, span[0] - _REACH) : span[0]], sentence[span[1] : span[1] + _REACH]
    for kana, cues, ja, en in _rows().get(word, ()):
        if kana in ("", reading) and (
            not cues or any(_is_met(cue, before, after) for cue in cues.split(","))
        ):
            return ja if language == "ja" else en
    return ""
