"""Tell the line breaks that an editor put in from those that the author meant.

An editor breaks a line because what comes next does not fit. So the width is found first, from lines that
stop in mid-sentence, and then each break is tested against it.
"""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from michiyomi.model.text.cells import cells
from michiyomi.model.text.lazy import lazy_regex

_NARROWEST, _WIDEST = 16, 200
_ENDS_SENTENCE = lazy_regex(r"[.!?:。．！？][\"'”’)\]」』）]{0,3}$")
_STARTS_BLOCK = lazy_regex(r"==+ ?[^= ].*==$|[\u3000•]|[-*] |(?:[bmd]|bapt|bur|emig)\. ")
_HANGING = 3
"""How many characters kinsoku may leave past the margin."""
_NEVER_LAST = "[「『（(〈《【［\\[“]*"
_NEVER_FIRST = "[、。，．・：；？！」』）)〉》】］\\]”ー々ゝゞぁぃぅぇぉっゃゅょァィゥェォッャュョ]*"
_KINSOKU = lazy_regex(f"{_NEVER_LAST}.{_NEVER_FIRST}")
_WORD = lazy_regex(f"{_NEVER_LAST}(?:[!-~À-ɏ]+|.){_NEVER_FIRST}")
_LATIN_PAIR = lazy_regex("[0-9A-Za-z]{2}")

Pairs = dict[int, tuple[str, str]]
"""A line and the one after it, by the first one's index."""
Wrapping = dict[int, str | None]
"""The lines that run on into the next, by index, each with what the break replaced, if that is known."""


def _is_open(line: str) -> bool:
    return not _ENDS_SENTENCE.search(line.rstrip()[-4:])


def _mostly_within(pairs: Pairs, width: int) -> bool:
    """Whether most of the text is in lines of this width. In a list it is the long paragraphs around it."""
    lengths = [len(line) for line, _ in pairs.values()]
    return sum(length for length in lengths if length <= width) * 3 >= sum(lengths) * 2


def _first_word(line: str) -> str:
    return line.lstrip()[:_WIDEST].partition(" ")[0]


def _latin(pairs: Pairs) -> Wrapping:
    if not _mostly_within(pairs, _WIDEST):
        return {}
    pairs = {index: (line.rstrip(), _first_word(after)) for index, (line, after) in pairs.items()}
    broken = [(line, word) for line, word in pairs.values() if word[0].islower() and _is_open(line)]
    lengths = sorted(len(line) for line, _ in broken if len(line) <= _WIDEST)
    # Lists have short open lines too, but their next line rarely starts in lower case.
    if not lengths or len(lengths) * 8 < len(pairs):
        return {}
    width = lengths[len(lengths) * 19 // 20]
    if width < _NARROWEST or not _mostly_within(pairs, width * 5 // 4):
        return {}
    # A typist, or an editor that balances lines, breaks some lines before they are full.
    is_ragged = sum(len(line) + 1 + len(word) <= width for line, word in broken) * 30 > len(broken)

    def continues(line: str, word: str) -> bool:
        if len(line) + 1 + len(word) > width:
            return len(line) <= _WIDEST
        return is_ragged and _is_open(line) and (word[0].islower() or len(line) > 0.6 * width)

    return {index: None for index, pair in pairs.items() if continues(*pair)}


def _margin(pairs: Pairs) -> tuple[Callable[[str], int], int] | None:
    """How the editor measured Japanese lines, and its width."""
    broken = [
        line
        for line, after in pairs.values()
        if _NARROWEST <= len(line) <= _WIDEST
        and _is_open(line)
        and any(mark in line + after for mark in "。．")
    ]
    if not broken or not _mostly_within(pairs, max(map(len, broken)) + _HANGING):
        return None
    fits = []
    for size, slack in ((len, 0), (cells, 1), (partial(cells, wide=True), 1)):
        sizes = Counter(map(size, broken[:500]))
        # A wide character does not fit in the last cell, which leaves the line one short.
        full, width = max((sizes[n] + slack * sizes[n - 1], n) for n in sizes)
        fits.append((full, size, width))
    full, size, width = max(fits, key=lambda fit: fit[0])
    longer = sum(size(line) > width + 2 * _HANGING for line, _ in pairs.values())
    is_evident = full > 1 or (len(broken) == 1 and len(pairs) <= 3 and not longer)
    return (size, width) if is_evident and full * 4 >= min(len(broken), 500) and longer * 3 <= full else None


def _unit(pattern: re.Pattern[str], line: str) -> str:
    found = pattern.match(line, 0, _WIDEST)
    return found[0] if found else line[0]


def _japanese(pairs: Pairs) -> Wrapping:
    if not (margin := _margin(pairs)):
        return {}
    size, width = margin
    room = {index: width - size(line) for index, (line, _) in pairs.items()}

    def forced(unit: Callable[[str, str], str]) -> set[int]:
        """The breaks that an editor had to make, if it keeps `unit` of the next line in one piece."""
        return {n for n, pair in pairs.items() if -2 * _HANGING <= room[n] < size(unit(*pair))}

    full = forced(lambda _, after: after[0])
    kinsoku = forced(lambda _, after: _unit(_KINSOKU, after))
    words = forced(lambda line, after: " " * line[-1].isascii() + _unit(_WORD, after))
    chunks = forced(lambda _, after: " " + _first_word(after))

    # Each kind of editor leaves breaks in mid-sentence that a simpler kind cannot explain, and avoids others.
    flowing = {n for n, (line, after) in pairs.items() if _is_open(line) and _flows(line, after)}
    cut_words = sum(bool(_LATIN_PAIR.match(pairs[n][0][-1] + pairs[n][1][0])) for n in full & flowing)
    cut_chunks = sum(
        " " in line and size(line.rpartition(" ")[2] + _first_word(after)) < width
        for line, after in (pairs[n] for n in full & flowing)
    )
    if len((chunks - words) & flowing) > cut_chunks:
        return {n: None if n in full or pairs[n][0].endswith("-") else " " for n in chunks}
    if len((words - kinsoku) & flowing) > cut_words:
        return dict.fromkeys(words)
    ignores_kinsoku = any(pairs[n][1][0] in "。、" for n in full)
    # Cut at the margin, even inside a word, the text still has all of its spaces.
    return {n: _kept_space(*pairs[n]) for n in (full if ignores_kinsoku else kinsoku)}


def _kept_space(line: str, after: str) -> str:
    return " " if line.endswith(" ") or (after.startswith(" ") and not after.startswith("  ")) else ""


def _flows(line: str, after: str) -> bool:
    """Whether two lines look like running prose, and not like a label or the items of a list."""
    return any(mark in line for mark in "。、，") and any(mark in after for mark in "。．")


def find_wrapping(lines: list[str], japanese: bool) -> Wrapping:
    pairs = {
        index: (line, after)
        for index, (line, after) in enumerate(pairwise(line.removesuffix("\r") for line in lines))
        if line.strip()
        and after.strip()
        and not (line.startswith("==") and line.rstrip().endswith("=="))
        and not _STARTS_BLOCK.match(after, 0, 2 * _WIDEST)
    }
    return _japanese(pairs) if japanese else _latin(pairs)
