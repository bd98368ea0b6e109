"""Articles from Wikipedia, or from any MediaWiki."""

from dataclasses import replace
from typing import Any
from urllib.parse import parse_qs, quote, urljoin, urlsplit

from michiyomi.model.config import option
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.sources import network
from michiyomi.model.sources.choices import Choice, Disambiguation, NoSuchArticle
from michiyomi.model.sources.mediawiki import (
    ENDPOINT,
    LONGEST_TITLE,
    Refused,
    Wiki,
    checked_title,
    clean_title,
    split_language,
    title_in,
    url_source,
)
from michiyomi.model.sources.wiki_links import links_and_site
from michiyomi.model.text import Document, Provenance, WikiLink
from michiyomi.model.text.stored import from_record, to_record

_SUMMARIES = {"prop": "extracts", "exintro": "1", "explaintext": "1", "exchars": "120", "redirects": "1"}
_MISSING = ("missingtitle", "invalidtitle", "nosuchpageid", "pagecannotexist")


def _choice(link: WikiLink, text: str) -> Choice:
    """A disambiguation page gives a line to each meaning."""
    line = next((line for line in text.split("\n") if line.startswith(link.text)), "")
    return Choice(
        link.target.split(":", 2)[2], link.target, line.removeprefix(link.text).lstrip(" ,-–—:、：")
    )


def _title_of(address: str) -> str | None:
    """Of a link within the wiki."""
    is_within = address.startswith(("/", "./")) and not address.startswith("//")
    return (
        title_in(address.replace("./", "/wiki/", 1) if address[0] == "." else address) if is_within else None
    )


def _fetch(wiki: Wiki, title: str, status: network.Status) -> dict[str, Any]:
    """The page as the wiki shows it, since only there are all of its templates expanded."""
    from michiyomi.model.sources.formats import html

    named = {"pageid": title[1:]} if title.startswith("#") else {"page": title}
    try:
        reply = wiki.call(status, action="parse", prop="text|revid|properties", redirects="1", **named)
    except Refused as error:
        if error.code in _MISSING:
            raise NoSuchArticle(
                tr("{host} has no article called {title}", host=wiki.host, title=title)
            ) from error
        raise
    page = reply["parse"]
    source = wiki.source(page["title"])
    markup = f"<div id='mw-content-text'>{page['text']['*'].strip()}</div>"
    document = html.to_document(markup, page["title"], Provenance(source, source), _title_of)
    links, site = links_and_site(wiki, page["title"], document.links, status)
    rights, general = site.get("rightsinfo", {}), site.get("general", {})
    path = general.get("articlepath", "/wiki/$1").replace(
        "$1", quote(page["title"].replace(" ", "_"), safe="/:(),")
    )
    url = urljoin(wiki.endpoint, general.get("server", f"//{wiki.host}") + path)
    licence = rights.get("text") or rights.get("url") or tr("licence not stated")
    provenance = Provenance(source, source, url, str(page.get("revid", "")), licence)
    # One wiki for every language says nothing of which language a page is in.
    language = wiki.language if "{language}" in option("wikipedia", "endpoint", ENDPOINT) else ""
    record = to_record(
        replace(document, title=page["title"], provenance=provenance, language=language, links=links)
    )
    record["ambiguous"] = any(each["name"] == "disambiguation" for each in page.get("properties", ()))
    if page["title"] != title:
        network.keep(wiki.endpoint, source, record)
    return record


def _is_whole(record: dict[str, Any]) -> bool:
    """The first release kept pages without their tables."""
    return "claims" in record


def article(wiki: Wiki, title: str, status: network.Status | None = None) -> Document:
    # The API would read a bar as the gap between two titles.
    if "|" in title:
        raise NoSuchArticle(tr("no article can be called {title}: a title cannot hold |", title=title))
    status = status or (tr("Fetching {title}", title=title), 0, 0)
    record = network.cached(wiki.endpoint, wiki.source(title), lambda: _fetch(wiki, title, status), _is_whole)
    document = from_record(record)
    if record["ambiguous"] and document.links:
        choices = {link.target: _choice(link, document.original) for link in document.links}
        raise Disambiguation(document.title, tuple(choices.values()))
    if not document.original.strip():
        raise NoSuchArticle(tr("{title} on {host} has no text", title=document.title, host=wiki.host))
    return document


def load(name: str) -> list[Document]:
    """``Title``, ``en:Title``, or ``en:#123`` for a page's id."""
    wiki, title = split_language(name)
    is_id = title.startswith("#") and title[1:].isdecimal()
    return [article(wiki, title if is_id else checked_title(title, "wiki:猫 or wiki:en:Cat"))]


def load_url(url: str) -> Document:
    source = url_source(url)
    if not source:
        raise MichiyomiError(
            tr("{url} is not a Wikipedia article; save the page as .html and open that file", url=url)
        )
    if "oldid" in parse_qs(urlsplit(url).query):
        raise MichiyomiError(
            tr("old revisions cannot be fetched; for the current one, use {source}", source=source)
        )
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
            part = next(wiki.query((tr("Searching {host}", host=wiki.host), 0, 0), **params, **_SUMMARIES))
            if pages := sorted(part.get("pages", {}).values(), key=lambda page: page.get("index", limit)):
                return [Choice(p["title"], wiki.source(p["title"]), p.get("extract", "")) for p in pages]
    return []
