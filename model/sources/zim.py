"""Articles from a Kiwix ZIM archive, which needs the `zim` extra."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from html import unescape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.progress import report
from michiyomi.model.sources.choices import Choice, Disambiguation, NoSuchArticle
from michiyomi.model.sources.formats import html
from michiyomi.model.sources.formats.tags import beside
from michiyomi.model.sources.mediawiki import clean_title
from michiyomi.model.text import Document, Provenance

# A redirect to a section is no ZIM redirect, but a small page that sends the browser on.
_REFRESH = re.compile(rb"""http-equiv="refresh" content="0; ?URL='?([^#"]+?)'?[#"]""", re.IGNORECASE)
_LARGEST_REDIRECT = 2000
_DISAMBIGUATION_MARKS = ('id="disambigbox"', 'property="mw:PageProp/disambiguation"')


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        from libzim.reader import Archive
    except ImportError as error:
        raise MichiyomiError(
            tr("ZIM archives need libzim: install michiyomi with its zim extra"), path
        ) from error
    if not os.path.isfile(path):
        raise MichiyomiError(tr("there is no such archive"), path)
    try:
        yield Archive(path)
    except RuntimeError as error:
        raise MichiyomiError(tr("is not a whole ZIM archive ({error})", error=error), path) from error


def _source(path: Path, title: str) -> str:
    return f"{os.path.abspath(path)}:{title}"


def _page(archive: Any, entry: Any) -> Any:
    """The HTML item that `entry` is, or redirects to."""
    item = entry.get_item()
    if not item.mimetype.startswith("text/html"):
        return None
    if item.size < _LARGEST_REDIRECT and (refresh := _REFRESH.search(item.content)):
        inner = beside(item.path, unescape(refresh[1].decode(errors="replace")))
        return archive.get_entry_by_path(inner).get_item() if archive.has_entry_by_path(inner) else None
    return item


def _find(archive: Any, title: str) -> Any:
    for name in (title, title[:1].upper() + title[1:]):
        if archive.has_entry_by_title(name):
            return _page(archive, archive.get_entry_by_title(name))
        for inner in (name.replace(" ", "_"), f"A/{name.replace(' ', '_')}"):
            if archive.has_entry_by_path(inner):
                return _page(archive, archive.get_entry_by_path(inner))
    return None


def _document(archive: Any, path: Path, item: Any) -> Document:
    def metadata(name: str) -> str:
        return str(archive.get_metadata(name), "utf-8", "replace") if name in archive.metadata_keys else ""

    def resolve(address: str) -> str | None:
        inner = beside(item.path, address)
        linked = archive.has_entry_by_path(inner) and _page(archive, archive.get_entry_by_path(inner))
        return _source(path, linked.title) if linked else None

    site = metadata("Source").removeprefix("https://").strip("/")
    is_wikipedia = site.endswith("wikipedia.org") or metadata("Creator") == "Wikipedia"
    provenance = Provenance(
        _source(path, item.title),
        f"{path.name}:{item.title}",
        f"https://{site}/wiki/{quote(item.title.replace(' ', '_'))}" if site and is_wikipedia else "",
        metadata("Date") and f"of {metadata('Date')} or before",
        metadata("License") or ("CC BY-SA" if is_wikipedia else ""),
    )
    markup = str(item.content, "utf-8", "replace")
    document = replace(html.parse(markup, item.title, provenance, resolve), title=item.title)
    if document.links and any(mark in markup for mark in _DISAMBIGUATION_MARKS):
        choices = {link.target: Choice(link.text, link.target) for link in document.links}
        raise Disambiguation(item.title, tuple(choices.values()))
    return document


def load(path: Path, title: str) -> Document:
    """The article called `title`."""
    with _opened(path) as archive:
        if not (title := clean_title(title)):
            raise MichiyomiError(
                tr("name an article in this archive, like {name}:Title", name=path.name), path
            )
        if (item := _find(archive, title)) and (document := _document(archive, path, item)).original.strip():
            return document
    similar = ", ".join(choice.title for choice in search(path, title, 5))
    advice = tr("; try {similar}", similar=similar) if similar else ""
    raise NoSuchArticle(tr("has no article called {title}", title=title) + advice, path)


def articles(path: Path) -> Iterator[Document]:
    """Every article, less redirects and disambiguation pages."""
    with _opened(path) as archive:
        for number in range(archive.entry_count):
            report(tr("Reading articles"), number, archive.entry_count)
            # libzim has no public way to go through an archive.
            entry = archive._get_entry_by_id(number)
            if not entry.is_redirect and (item := _page(archive, entry)) and item.path == entry.path:
                with suppress(Disambiguation):
                    if (document := _document(archive, path, item)).original.strip():
                        yield document


def search(path: Path, text: str, limit: int = 10) -> list[Choice]:
    """Titles that match `text`, then articles that contain it."""
    with _opened(path) as archive:
        from libzim.search import Query, Searcher
        from libzim.suggestion import SuggestionSearcher

        if not (text := clean_title(text)):
            return []
        found = list(SuggestionSearcher(archive).suggest(text).getResults(0, limit))
        if len(found) < limit and archive.has_fulltext_index:
            found += Searcher(archive).search(Query().set_query(text)).getResults(0, limit)
        pages = (_find(archive, text), *(_page(archive, archive.get_entry_by_path(inner)) for inner in found))
        titles = list(dict.fromkeys(page.title for page in pages if page))
    return [Choice(title, _source(path, title)) for title in titles[:limit]]
