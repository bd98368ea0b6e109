"""Where sentences begin and end."""

import re
from collections import deque
from collections.abc import Iterable, Iterator

from michiyomi.model.text.lazy import lazy_regex

_PAIRS = dict(zip("「『（(〈《【“", "」』）)〉》】”", strict=True))
_BRACKETS = "".join((*_PAIRS, *_PAIRS.values()))
_PARTICLE = "[、，をがにのはでもや]|と(?!ころ|にかく|ても)|って|など|だ[。っと]"
_JAPANESE_MARK = lazy_regex(
    f"[{_BRACKETS}]|。[。！？]*|[！？][！？。]*+(?!{_PARTICLE})"
    "|．(?![0-9０-９A-Za-zＡ-Ｚａ-ｚ])|(?<=[ぁ-ん一-鿿])．"
    # Names are full of half-width marks, so those count only after the ending of a verb.
    f"|(?<=[かだすたよね])[!?]++(?![{_BRACKETS}。]|{_PARTICLE})|(?<=[ぁ-ん])\\.(?= )"
)
_RUNS_ON = lazy_regex(f"[「『（(。]|{_PARTICLE}")
_FOOTNOTES = lazy_regex(r"(?: ?\[(?:\d{1,4}|[a-z]|(?:注釈?|note|nb) ?\d{1,3}|要出典|citation needed)\])+")
_DEEPEST_NESTING = 8
# Past this, a bracket is taken to be a stray one, so that it cannot swallow a paragraph.
_LONGEST_QUOTATION = 600
_LONGEST_CHUNK = 4000
_LONGEST_SPEECH = 400
_MISSING_SPACE = lazy_regex(r"(?<=\d)\.(?=[A-Z][a-z]+ )")
_QUOTE = lazy_regex('["“”‘’()]')
# What cannot start a sentence: a mark, or a small word or a number after an abbreviation.
_FALSE_END = lazy_regex(
    r"\s{0,8}[;,:)]|(?<=\.)(?<![^\W\d]{5}\.)\s{1,8}[a-z]"
    r"|(?:(?<=\b(?:lat|vol|tom|fig|deg|abt|bef|aft)\.)|(?<=\b(?:long|chap)\.))\s{1,8}\d"
)
_ABBREVIATION = lazy_regex(
    r"\b(?:Mrs?|Dr|St|Mt|Ft|Pt|Capt|Lieut|Lt|Col|Gen|Maj|Sgt|Cmdr|Adm|Gov|Rev|Prof|Fr|Ste)\.$"
)


def _japanese_ends(text: str) -> Iterator[int]:
    ends: list[int] = []
    opened: deque[re.Match[str]] = deque(maxlen=_DEEPEST_NESTING)
    for mark in _JAPANESE_MARK.finditer(text):
        if mark[0] in _PAIRS:
            opened.append(mark)
        elif mark[0] not in _PAIRS.values():
            ends.append(mark.end())
        elif (start := _close(opened, mark[0])) is not None and mark.start() - start <= _LONGEST_QUOTATION:
            is_finished = bool(ends) and ends[-1] == mark.start()
            while ends and ends[-1] > start:
                ends.pop()
            stands_alone = start - (ends[-1] if ends else 0) <= text[start - 1 : start].isspace()
            if is_finished and stands_alone and not _RUNS_ON.match(text, mark.end()):
                ends.append(mark.end())
        elif ends and ends[-1] == mark.start():
            ends[-1] = mark.end()
    return iter(ends)


def _close(opened: deque[re.Match[str]], closer: str) -> int | None:
    """Where the bracket that `closer` closes was opened. Those opened since were stray ones."""
    for depth, opener in enumerate(reversed(opened), 1):
        if _PAIRS[opener[0]].replace(")", "）") == closer.replace(")", "）"):
            for _ in range(depth):
                opened.pop()
            return opener.start()
    return None


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _library_ends(text: str, language: str) -> Iterator[int]:
    import sentencex

    # In chunks, so that the time stays linear however long the line.
    start = 0
    while start < len(text):
        chunk = text[start : start + _LONGEST_CHUNK]
        ends = [start + found["end_index"] for found in sentencex.get_sentence_boundaries(language, chunk)]
        if start + len(chunk) < len(text) and len(ends) > 1 and ends[-2] > start + len(chunk) // 2:
            ends.pop()
        yield from ends
        start = max(ends[-1], start + 1) if ends else start + len(chunk)


def _is_false_end(text: str, end: int) -> bool:
    stop = len(text[max(0, end - 8) : end].rstrip()) + max(0, end - 8)
    return bool(_FALSE_END.match(text, stop) or _ABBREVIATION.search(text[max(0, stop - 8) : stop]))


def _other_ends(text: str, language: str) -> Iterator[int]:
    start = 0
    for end in _library_ends(text, language):
        # sentencex keeps a quotation whole, even a speech of three pages, or one that is never closed.
        inner: Iterable[int] = ()
        if end - start > _LONGEST_SPEECH:
            inner = _library_ends(_QUOTE.sub(_blank, text[start:end]), language)
        glued = (stop.end() for stop in _MISSING_SPACE.finditer(text, start, end))
        for found in sorted({*(start + each for each in inner), *glued, end}):
            # Blanked like spaces, the opening quotes of the next sentence were taken for this one's.
            if found < end and text[found - 1] in '“‘"(' and text[found - 2].isspace():
                found -= 1
            if not _is_false_end(text, found):
                yield found
        start = end


def sentence_spans(text: str, language: str) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence of one paragraph, without the spaces around it.

    >>> list(sentence_spans("「雨だ。帰る。」と言った。次。", "ja"))
    [(0, 13), (13, 15)]
    """
    start = 0
    for end in (*(_japanese_ends(text) if language == "ja" else _other_ends(text, language)), len(text)):
        if end <= start:
            continue
        if note := _FOOTNOTES.match(text, end - text[end - 1].isspace()):
            end = note.end()
        piece = text[start:end]
        if piece.strip():
            yield end - len(piece.lstrip()), start + len(piece.rstrip())
        start = end
