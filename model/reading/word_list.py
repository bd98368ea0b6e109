"""The words in a list that a reader brings: a word a line, a table, or Anki's plain text export."""

import csv
import html
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from michiyomi.model.disk.decoding import STDIN, read_stdin, read_text
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.progress import report
from michiyomi.model.reading.lexicon import jmdict
from michiyomi.model.reading.lookup import LONGEST_WORD, lemma_of
from michiyomi.model.text.normalise import normalise
from michiyomi.model.text.script import has_japanese, has_kanji, is_hiragana

MOST_WORDS = 100_000
_LONGEST_CELL = 10_000
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_HEADER = re.compile(r"#([a-z ]+):(.*)")
_NOT_FIELDS = ("guid column", "notetype column", "deck column", "tags column")
_HIDDEN = re.compile(r"<(rt|rp|style|script)\b[^<>]*>.*?(?:</\1>|(?=</ruby>)|$)", re.IGNORECASE | re.DOTALL)
_BREAK = re.compile(r"</?(?:br|div|p|li|hr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*>")
_CLOZE = re.compile(r"\{\{c\d+::(.*?)(?:::.*?)?\}\}")
# Furigana and sounds as in 漢字[かんじ], asides as in 購入(する), and the dash of an affix.
_BESIDE_THE_WORD = re.compile(r"\[[^\[\]]*\]|[(（【][^()（）【】]*[)）】]|[〜～~*\"]")
_ALTERNATIVES = re.compile(r"[\s,;/、，；／]")


def _rows(text: str, file: str | Path) -> Iterator[tuple[int, list[str]]]:
    """Each row's line and its cells, less those that Anki's header gives to decks, tags and the like."""
    lines = io.StringIO(text, newline=None).readlines()
    count = next((at for at, line in enumerate(lines) if not line.startswith("#")), len(lines))
    header = {found[1]: found[2] for line in lines[:count] if (found := _HEADER.match(line))}
    named = header.get("separator", "")
    separator = _SEPARATORS.get(named.strip().lower()) or named[:1] or ("\t" if "\t" in text else ",")
    skipped = {header[name].strip() for name in _NOT_FIELDS if name in header}
    # Only Anki is trusted to close its quotes. In a list typed by hand, one would swallow the lines after it.
    rows = csv.reader(
        lines[count:], delimiter=separator, quoting=csv.QUOTE_MINIMAL if header else csv.QUOTE_NONE
    )
    try:
        for row in rows:
            if row and not lines[count + rows.line_num - 1].startswith("#"):
                cells = [cell for at, cell in enumerate(row, 1) if str(at) not in skipped]
                yield count + rows.line_num, cells
    except csv.Error as error:
        raise MichiyomiError(_too_long(), file, count + rows.line_num) from error


def _too_long() -> str:
    return tr("this is too long for a word; put one word on each line")


def _word_in(cell: str) -> str:
    """The first of a cell's lines and alternatives: what follows is a reading, or another spelling."""
    cell = cell[:_LONGEST_CELL]
    if cloze := _CLOZE.search(cell):
        cell = cloze[1]
    plain = html.unescape(_TAG.sub("", _BREAK.sub("\n", _HIDDEN.sub("", cell))))
    # Anki's furigana needs a space before each kanji. Elsewhere, a space ends the word.
    plain = plain.replace(" ", "") if "[" in plain else plain
    words = (normalise(part).text for part in _ALTERNATIVES.split(_BESIDE_THE_WORD.sub("", plain)))
    return next(filter(has_japanese, words), "")


def _word_of(cells: list[str]) -> str:
    """The first Japanese cell, unless that is the reading of the second, as in many textbooks' lists."""
    first, second, *_ = (*islice(filter(None, map(_word_in, cells)), 2), "", "")
    is_reading = is_hiragana(first) and has_kanji(second) and first in jmdict.readings(second[:LONGEST_WORD])
    return second if is_reading else first


def known_words(text: str, file: str | Path) -> set[str]:
    """The lemma of each row's word."""
    words = set()
    for count, (line, cells) in enumerate(_rows(text, file)):
        if count >= MOST_WORDS:
            raise MichiyomiError(tr("a list may have at most {most:,} lines", most=MOST_WORDS), file)
        if word := _word_of(cells):
            if len(word) > LONGEST_WORD:
                raise MichiyomiError(_too_long(), file, line)
            words.add(word)
    if not words:
        raise MichiyomiError(tr("no Japanese words found; put one word on each line"), file)
    lemmas = set()
    for done, word in enumerate(words):
        report(tr("Reading words"), done, len(words))
        lemmas.add(lemma_of(word))
    return lemmas


def read_known_words(path: Path) -> set[str]:
    """`-` is standard input."""
    if path.suffix.lower() in (".apkg", ".colpkg"):
        raise MichiyomiError(
            tr('export the deck from Anki as "Notes in Plain Text", and name that file'), path
        )
    return known_words(read_stdin(), STDIN) if str(path) == "-" else known_words(read_text(path), path)
