"""Wikitext, as an editor has it. Each sentence keeps its line, its references and its links."""

import re

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr
from michiyomi.model.notices import some_of, tell
from michiyomi.model.sources.formats.wikitext.page import Page
from michiyomi.model.text import Document, Provenance, is_japanese

LONGEST_PAGE = 4_000_000
"""In characters. MediaWiki's own limit is 2 MB."""
MOST_UNCLOSED = 1000
"""The parser reads to the end of the page for each."""
_OPENING_TAG = re.compile(r"<(?![bh]r\b|li\b)[a-z][^<>]{0,500}(?<!/)>", re.IGNORECASE)
_BOLD = re.compile(r"^[^\n{|]{0,20}?'''+([^'\n\[{]{2,80})'''", re.MULTILINE)
REDIRECT = re.compile(r"\s*#(?:REDIRECT|転送)\s*:?\s*\[\[([^\]|]{1,255})", re.IGNORECASE)
_KANA = re.compile("[ぁ-ん]")
_NOT_EXPANDED = later("{file}: these templates were not expanded, so words may be missing: {names}")


def to_document(
    text: str, title: str, provenance: Provenance, language: str = "", quiet: bool = True
) -> Document:
    file = provenance.file
    if len(text) > LONGEST_PAGE:
        cause = tr("is longer than the limit of {most:,} characters of wikitext", most=LONGEST_PAGE)
        raise MichiyomiError(cause, file)
    tags = len(_OPENING_TAG.findall(text)) - text.count("</")
    if max(tags, text.count("{") - text.count("}"), text.count("[") - text.count("]")) > MOST_UNCLOSED:
        most = MOST_UNCLOSED
        cause = tr("has more than the limit of {most:,} tags or brackets that are never closed", most=most)
        raise MichiyomiError(cause, file)
    # Markup is in Latin letters, so it takes little kana to show that a page is Japanese.
    japanese = is_japanese(text) or len(_KANA.findall(text)) * 30 > len(text)
    page = Page(language or ("ja" if japanese else "en"))
    try:
        page.read(text)
    except RecursionError as error:
        raise MichiyomiError(tr("its markup is nested too deeply to read"), file) from error
    if page.unknown and not quiet:
        names = some_of([f"{{{{{name}}}}} (line {line})" for name, line in page.unknown.items()], 5)
        tell(tr(_NOT_EXPANDED, file=file, names=names))
    return page.draft.document(title, provenance, language=language)


def parse(text: str, title: str, provenance: Provenance) -> Document:
    if redirect := REDIRECT.match(text):
        raise MichiyomiError(tr("is only a redirect to {redirect}", redirect=redirect[1]), provenance.file)
    # A file may be called anything, and an article opens with its subject in bold.
    if (bold := _BOLD.search(text)) and (title not in text or title.islower()):
        title = bold[1]
    return to_document(text, title, provenance, quiet=False)
