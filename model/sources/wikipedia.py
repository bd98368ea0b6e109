"""Articles from Wikipedia, or from any MediaWiki."""

import re
from typing import Any
from urllib.parse import parse_qs, urlsplit

from michiyomi.model.config import option
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.sources import network
from michiyomi.model.sources.choices import Choice, Disambiguation, NoSuchArticle
from michiyomi.model.sources.mediawiki import (
    ENDPOINT,
    LONGEST_TITLE,
    Wiki,
    checked_title,
    clean_title,
    split_language,
    url_source,
)
from michiyomi.model.sources.wiki_links import links_of
from michiyomi.model.text import Document, Provenance, WikiLink
from michiyomi.model.text.stored import from_record, to_record

_ARTICLE = {
    "prop": "extracts|info|pageprops|revisions",
    "explaintext": "1",
    "exsectionformat": "wiki",
    "inprop": "url",
    "ppprop": "disambiguation",
    "rvprop": "content",
    "rvslots": "main",
    "redirects": "1",
    "meta": "siteinfo",
    "siprop": "rightsinfo",
}
_SUMMARIES = {"prop": "extracts", "exintro": "1", "explaintext": "1", "exchars": "120", "redirects": "1"}
# A formula comes as indented lines, a symbol on each, and then its TeX.
_INDENTED = re.compile(r"\n(?:  [^\n]*+\n)++")
_TEX = re.compile(r"\{\\(?:display|text)style ([^\n]*)")


def _inline_formula(block: re.Match[str]) -> str:
    tex = _TEX.search(block[0])
    return tex[1].removesuffix("}").strip() if tex else block[0]


def _text(wiki: Wiki, page: dict[str, Any], status: network.Status) -> str:
    if "extract" in page:
        return _INDENTED.sub(_inline_formula, page["extract"])
    # The wiki lacks the TextExtracts extension.
    from michiyomi.model.sources.formats import html

    markup = wiki.call(status, action="parse", page=page["title"], prop="text")["parse"]["text"]["*"]
    return html.to_document(markup, page["title"], Provenance()).original


def _choice(link: WikiLink, text: str) -> Choice:
    """A disambiguation page gives a line to each meaning."""
    line = next((line for line in text.split("\n") if line.startswith(link.text)), "")
    return Choice(
        link.target.split(":", 2)[2], link.target, line.removeprefix(link.text).lstrip(" ,-–—:、：")
    )


def _fetch(wiki: Wiki, title: str, status: network.Status) -> dict[str, Any]:
    page: dict[str, Any] = {}
    rights: dict[str, str] = {}
    for part in wiki.query(status, titles=title, **_ARTICLE):
        if "interwiki" in part:
            raise NoSuchArticle(f"{title} is on another wiki, not on {wiki.host}")
        rights |= part.get("rightsinfo", {})
        [found] = part["pages"].values()
        page |= found
    if page.keys() & {"missing", "invalid", "special"}:
        raise NoSuchArticle(f"{wiki.host} has no article called {title}")
    text = _text(wiki, page, status)
    wikitext = page.get("revisions", [{}])[0].get("slots", {}).get("main", {}).get("*", "")
    links = tuple(link for link in links_of(wiki, page["title"], wikitext, status) if link.text in text)
    source = wiki.source(page["title"])
    licence = rights.get("text") or rights.get("url") or "licence not stated"
    provenance = Provenance(source, source, page.get("fullurl", ""), str(page.get("lastrevid", "")), licence)
    # One wiki for every language says nothing of which language a page is in.
    language = wiki.language if "{language}" in option("wikipedia", "endpoint", ENDPOINT) else ""
    record = to_record(Document(page["title"], text, provenance, language, links, wrapped=()))
    record["ambiguous"] = "disambiguation" in page.get("pageprops", {})
    if page["title"] != title:
        network.keep(wiki.endpoint, source, record)
    return record


def article(wiki: Wiki, title: str, status: network.Status | None = None) -> Document:
    # The API would read a bar as the gap between two titles.
    if "|" in title:
        raise NoSuchArticle(f"no article can be called {title}: a title cannot hold |")
    status = status or (f"Fetching {title}", 0, 0)
    record = network.cached(wiki.endpoint, wiki.source(title), lambda: _fetch(wiki, title, status))
    document = from_record(record)
    if record["ambiguous"] and document.links:
        choices = {link.target: _choice(link, document.original) for link in document.links}
        raise Disambiguation(document.title, tuple(choices.values()))
    if not document.original.strip():
        raise NoSuchArticle(f"{document.title} on {wiki.host} has no text")
    return document


def load(name: str) -> list[Document]:
    """``Title`` or ``en:Title``."""
    wiki, title = split_language(name)
    return [article(wiki, checked_title(title, "wiki:猫 or wiki:en:Cat"))]


def load_url(url: str) -> Document:
    source = url_source(url)
    if not source:
        raise MichiyomiError(f"{url} is not a Wikipedia article; save the page as .html and open that file")
    if "oldid" in parse_qs(urlsplit(url).query):
        raise MichiyomiError(f"old revisions cannot be fetched; for the current one, use {source}")
    return load(source.removeprefix("wiki:"))[0]


def search(text: str, limit: int = 10) -> list[Choice]:
    """Titles that start with `text` or, failing that, articles that contain it. It may start ``en:``."""
    wiki, words = split_language(text)
    if not (words := clean_title(words)[:LONGEST_TITLE]):
        return []
    searches = (
        {"generator": "prefixsearch", "gpssearch": words, "gpslimit": str(limit)},
        {"generator": "search", "gsrsearch": words, "gsrlimit": str(limit), "gsrwhat": "text"},
    )
    for params in searches:
        with network.expecting(wiki.endpoint):
            part = next(wiki.query((f"Searching {wiki.host}", 0, 0), **params, **_SUMMARIES))
            if pages := sorted(part.get("pages", {}).values(), key=lambda page: page.get("index", limit)):
                return [Choice(p["title"], wiki.source(p["title"]), p.get("extract", "")) for p in pages]
    return []
