"""Words whose meaning hangs on their neighbours: assets/words/senses.tsv."""

from michiyomi.model.reading.lexicon.sorted_table import SortedTable

ROWS = SortedTable("senses.tsv")
_REACH = 12


def _is_met(cue: str, before: str, after: str) -> bool:
    if "_" not in cue:
        return cue in before or cue in after
    left, right = cue.split("_")
    return before.endswith(left) and after.startswith(right)


def fitting(word: str, reading: str, sentence: str, span: tuple[int, int], language: str) -> str:
    """The first of the word's rows that has this reading, and a cue that is met; or empty."""
    before, after = sentence[max(0, span[0] - _REACH) : span[0]], sentence[span[1] : span[1] + _REACH]
    for kana, cues, ja, en in ROWS.rows(word):
        if kana in ("", reading) and any(_is_met(cue, before, after) for cue in cues.split(",")):
            return ja if language == "ja" else en
    return ""
