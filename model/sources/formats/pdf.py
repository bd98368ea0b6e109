"""The text of a PDF, which needs the `pdf` extra. A line is a page's number."""

import re
import unicodedata
from collections import Counter
from io import BufferedReader
from typing import Any

from michiyomi.model.disk.decoding import drain
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.notices import some_of, tell
from michiyomi.model.progress import report
from michiyomi.model.sources.formats.draft import Draft
from michiyomi.model.text import Document, Provenance
from michiyomi.model.text.cells import cells

MOST_PAGES = 10_000
_PAGES_OF_A_BOOK = 50
_ENDS_SENTENCE = re.compile(r"[.!?:。．！？][\"'”’)\]」』）]{0,3}$")
_OPENS_BLOCK = re.compile("[\u3000•・「]")
_PAGE_NUMBER = re.compile(r"[-–— ]*\d{1,3}[-–— ]*")
_DIGITS = re.compile(r"\d+")
_BROKEN_WORD = re.compile("[\x02\ufffe]\n?")
"""What PDFium puts for the hyphen of a word that runs over a line."""
# Fonts with no table of their own map common kanji to the radicals that look the same.
_LOOKALIKE = re.compile("[\u2f00-\u2fd5\ufb00-\ufb06]")
_FULL, _RAGGED = 0.93, 0.7
"""The share of the usual width above which a line runs on: after a sentence's end, and before it."""


def _lines(page: Any) -> list[str]:
    text = _BROKEN_WORD.sub("", page.get_textpage().get_text_range().replace("\r\n", "\n"))
    text = _LOOKALIKE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return [line.rstrip() for line in text.split("\n") if line.strip()]


def _pages(data: bytes, file: str) -> list[list[str]]:
    try:
        import pypdfium2
    except ImportError as error:
        raise MichiyomiError(
            tr("PDF files need pypdfium2: install michiyomi with its pdf extra"), file
        ) from error
    try:
        with pypdfium2.PdfDocument(data) as pdf:
            if len(pdf) > MOST_PAGES:
                raise MichiyomiError(tr("has more than the limit of {most:,} pages", most=MOST_PAGES), file)
            pages: list[list[str]] = []
            for page in pdf:
                report(tr("Reading pages"), len(pages), len(pdf))
                pages.append(_lines(page))
                page.close()
            return pages
    except pypdfium2.PdfiumError as error:
        if re.search("password|security", str(error), re.IGNORECASE):
            raise MichiyomiError(tr("is encrypted; save a copy without the password"), file) from error
        raise MichiyomiError(tr("is a damaged PDF file"), file) from error


def _drop_running_heads(pages: list[list[str]]) -> None:
    """Page numbers, and whatever else stands first or last on many pages."""
    for edge in (0, -1):
        seen = Counter(_DIGITS.sub("0", lines[edge]) for lines in pages if len(lines) > 1)
        for lines in pages:
            if len(lines) < 2 or _ENDS_SENTENCE.search(line := lines[edge]):
                continue
            if _PAGE_NUMBER.fullmatch(line) or seen[_DIGITS.sub("0", line)] >= max(2, len(pages) // 3):
                del lines[edge]


def read(stream: BufferedReader, title: str, provenance: Provenance) -> Document:
    file = provenance.file
    pages = _pages(drain(stream, file), file)
    if not any(pages):
        raise MichiyomiError(tr("is scanned: it has pictures of pages and no text; it needs OCR first"), file)
    if blank := [str(number) for number, lines in enumerate(pages, 1) if not lines]:
        tell(tr("{file}: no text on page {pages}, which may be scanned", file=file, pages=some_of(blank)))
    _drop_running_heads(pages)
    widths = sorted(cells(line) for lines in pages for line in lines)
    usual, draft = widths[len(widths) * 4 // 5], Draft()
    for draft.number, lines in enumerate(pages, 1):
        for line in lines:
            if _OPENS_BLOCK.match(line) and _ENDS_SENTENCE.search(draft.line_so_far[-4:]):
                draft.end_line()
            draft.write(line + "\n" * (not line.endswith("-")))
            if cells(line) < usual * (_FULL if _ENDS_SENTENCE.search(line) else _RAGGED):
                draft.end_line()
        # A paragraph is cited by the page that it starts on, so it goes over the page only in mid-sentence.
        if _ENDS_SENTENCE.search(draft.line_so_far[-4:]):
            draft.end_line()
    return draft.document(title, provenance, genre="book" if len(pages) >= _PAGES_OF_A_BOOK else "article")
