"""Aozora Bunko's markup: ruby, the typist's notes, characters outside Shift_JIS, header and colophon."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from michiyomi.model.text import Document, Provenance, Ruby
from michiyomi.model.text.document import Genre
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI

RubyTest = Callable[[re.Match[str]], bool]

_RUBY_BASE = f"{KANJI}〇ヶ仝〓"
# Without a ｜ to mark its start, ruby covers the run of one script before it.
_SCRIPTS = (_RUBY_BASE, "ァ-ヺー", "A-Za-zＡ-Ｚａ-ｚÀ-ɏΑ-ωА-я", "0-9０-９", "ぁ-ゖ")
_RUN = "|".join(f"(?<![{script}])[{script}]++" for script in _SCRIPTS)
_RUBY = lazy_regex(f"｜([^｜《》]{{1,60}})《([^《》]{{1,80}})》|({_RUN})《([^《》]{{1,80}})》")
_HIRAGANA = lazy_regex("[ぁ-ゖー]+")
_GAIJI = lazy_regex(r"※［＃([^［］]{1,200})］")
_JIS_CODE = lazy_regex(r"(?<!\d)([12])-(\d\d?)-(\d\d?)(?!\d)")
_CODE_POINT = lazy_regex(r"U\+([0-9A-Fa-f]{4,5})")
_NOTE = lazy_regex(r"［＃(?:[^［］]|［[^［］]{0,200}］){0,400}+］")
_HEADING = lazy_regex(r"(?<!同行)(?<!窓)([大中小])見出し］")
# Books typed before there were notes for headings set a chapter's number well in from the margin.
_NUMBERED_HEADING = lazy_regex("\u3000{3,}[一二三四五六七八九十]{1,4}(?:\u3000[^。]{1,30})?")
_RULE = lazy_regex(r"-{20,}\s*")
_COLOPHON = ("底本：", "底本:", "［＃本文終わり］")
_LONGEST_TITLE_BLOCK = 8
_LONGEST_LEGEND = 60
_SAMPLE, _MOSTLY = 30, 0.7
"""If this share of so many 《》 hold their word's reading, the others in hiragana are rare readings."""
_ALIKE = 0.6
_BLOCK_HEADING = lazy_regex("［＃ここ(から|で)([大中小])見出し")
_MISSING = "〓"


def is_marked_up(text: str) -> bool:
    return not text.isascii() and (
        "［＃" in text or "\n底本：" in text or ("《" in text and bool(_RUBY.search(text)))
    )


def _reads_so(match: re.Match[str]) -> bool:
    """Whether the dictionary reads the word before 《》 much as they do."""
    from difflib import SequenceMatcher

    from michiyomi.model.text.tokens import hiragana, tokenize

    base, written = match[3], hiragana(match[4])
    # The kana that follow tell 走《はし》る from 走《そう》, and are then no part of the reading.
    words = [t for t in tokenize(base + match.string[match.end() :][:3]) if t.start < len(base)]
    reading = "".join(word.reading for word in words)
    reading = reading[: len(reading) - (words[-1].end - len(base))]
    return SequenceMatcher(None, reading, written).ratio() >= _ALIKE


def _ruby_test(text: str) -> RubyTest:
    """In Aozora's own books all 《》 are ruby. Elsewhere they may hold a title: 代表作《ひまわり》."""
    if "［＃" in text or "\n底本：" in text:
        return lambda match: True
    sample = list(islice((match for match in _RUBY.finditer(text) if match[3]), _SAMPLE))
    if len(sample) == _SAMPLE and sum(map(_reads_so, sample)) >= _MOSTLY * _SAMPLE:
        return lambda match: bool(match[1] or _HIRAGANA.fullmatch(match[4]) or _reads_so(match))
    return lambda match: bool(match[1]) or _reads_so(match)


def gaiji(note: str) -> str:
    """The character that a note describes, from its Unicode or JIS X 0213 number."""
    if point := _CODE_POINT.search(note):
        return chr(int(point[1], 16))
    if code := _JIS_CODE.search(note):
        plane, row, cell = map(int, code.groups())
        with suppress(ValueError):
            return (b"\x8f" * (plane - 1) + bytes((0xA0 + row, 0xA0 + cell))).decode("euc_jis_2004")
    return _MISSING


def _body(lines: list[str]) -> range:
    """The lines after the title block and the legend of symbols, and before the colophon."""
    end = next((n for n, line in enumerate(lines) if n and line.startswith(_COLOPHON)), len(lines))
    rules = [n for n, line in enumerate(lines[:_LONGEST_LEGEND]) if _RULE.fullmatch(line)]
    if len(rules) > 1 and "記号について" in "".join(lines[rules[0] : rules[1]]):
        return range(rules[1] + 1, end)
    opening = lines[:_LONGEST_TITLE_BLOCK]
    if end < len(lines) and "" in opening and "。" not in "".join(opening[: opening.index("")]):
        return range(opening.index(""), end)
    return range(end)


def _plain_line(line: str, offset: int, ruby: list[Ruby], is_ruby: RubyTest, size: str = "") -> str:
    """`line` without markup. Its ruby, placed as if it started at `offset`, is added to `ruby`."""
    heading = _HEADING.search(line)
    size = heading[1] if heading else "大" if _NUMBERED_HEADING.fullmatch(line) else size
    line = _NOTE.sub("", _GAIJI.sub(lambda note: gaiji(note[1]), line))
    line = line.replace("／″＼", "〴〵").replace("／＼", "〳〵")
    if size and line.strip():
        marks = "=" * (2 + "大中小".index(size))
        line = f"{marks} {line.strip()} {marks}"

    def lift(match: re.Match[str]) -> str:
        nonlocal offset
        if not is_ruby(match):
            return match[0]
        base, reading = match[1] or match[3], match[2] or match[4]
        ruby.append(Ruby(offset + match.start(), base, reading))
        offset -= len(match[0]) - len(base)
        return base

    return _RUBY.sub(lift, line) if "《" in line else line


def parse(text: str, title: str, provenance: Provenance) -> Document:
    lines = text.split("\n")
    body, is_ruby, heading = _body(lines), _ruby_test(text), ""
    if body.start:
        title = _plain_line(lines[0], 0, [], is_ruby).strip() or title
    kept, offset = [""] * body.start, body.start
    ruby: list[Ruby] = []
    for number in body:
        kept.append(_plain_line(lines[number], offset, ruby, is_ruby, heading))
        for edge, size in _BLOCK_HEADING.findall(lines[number]):
            heading = size if edge == "から" else ""
        offset += len(kept[-1]) + 1
    genre: Genre = "book" if len(body) < len(lines) or "［＃" in text else "article"
    return Document(title, "\n".join(kept), provenance, ruby=tuple(ruby), genre=genre)
