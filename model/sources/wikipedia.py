"""Articles from Wikipedia, or from any MediaWiki."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qs, quote, urljoin, urlsplit

from michiyomi.model.config import option
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.sources import mediawiki, network
from michiyomi.model.sources.choices import Choice, Disambiguation, NoSuchArticle
from michiyomi.model.sources.mediawiki import Wiki, checked_title, split_language
from michiyomi.model.text import Document, Provenance, WikiLink
from michiyomi.model.text.stored import from_record, to_record

_SUMMARIES = {"prop": "extracts", "exintro": "1", "explaintext": "1", "exchars": "120", "redirects": "1"}
_LINKS = {"generator": "links", "gplnamespace": "0", "gpllimit": "max", "redirects": "1"}
# GeoData gives ten pages' coordinates unless asked for more. A wiki without it only warns.
_POINTS = {"prop": "coordinates", "colimit": "max"}
_SITE = {"meta": "siteinfo", "siprop": "general|rightsinfo"}
_MISSING = ("missingtitle", "invalidtitle", "nosuchpageid", "pagecannotexist")


def _choice(link: WikiLink, text: str) -> Choice:
    """A disambiguation page gives a line to each meaning."""
    line = next((line for line in text.split("\n") if line.startswith(link.text)), "")
    description = line.removeprefix(link.text).lstrip(" ,-–—:、：")
    return Choice(link.target.split(":", 2)[2], link.target, description)


def _title_of(address: str) -> str | None:
    """Of a link within the wiki."""
    if address.startswith("./"):
        address = f"/wiki{address[1:]}"
    return mediawiki.title_in(address) if address.startswith("/") and not address.startswith("//") else None


def _links_and_site(
    wiki: Wiki, title: str, written: Sequence[WikiLink], status: network.Status
) -> tuple[tuple[WikiLink, ...], dict[str, Any]]:
    """Those of `written`, whose targets are titles, that lead to an article; and the wiki's own particulars.

    The two are asked for together because requests are rationed.
    """
    site: dict[str, Any] = {}
    redirects: dict[str, str] = {}
    points: dict[str, tuple[float, ...]] = {}
    for part in wiki.query(status, titles=title, **_LINKS, **_POINTS, **_SITE):
        site |= {key: part[key] for key in ("general", "rightsinfo") if key in part}
        redirects |= {redirect["from"]: redirect["to"] for redirect in part.get("redirects", ())}
        for page in (part.get("pages") or {}).values():
            if "missing" not in page:
                points.setdefault(page["title"], ())
            for point in page.get("coordinates", ()):
                if point.get("globe", "earth") == "earth":
                    points[page["title"]] = float(point["lat"]), float(point["lon"])
    links = []
    for link in written:
        if (found := redirects.get(link.target, link.target)) in points:
            links.append(WikiLink(link.text, wiki.source(found), *points[found]))
    return tuple(dict.fromkeys(links)), site


def _fetch(wiki: Wiki, title: str, status: network.Status) -> dict[str, Any]:
    """The page as the wiki shows it, since only there are all of its templates expanded."""
    from michiyomi.model.sources.formats import html

    named = {"pageid": title[1:]} if title.startswith("#") else {"page": title}
    try:
        reply = wiki.call(status, action="parse", prop="text|revid|properties", redirects="1", **named)
    except mediawiki.Refused as error:
        if error.code not in _MISSING:
            raise
        cause = tr("{host} has no article called {title}", host=wiki.host, title=title)
        raise NoSuchArticle(cause) from error
    page = reply["parse"]
    source = wiki.source(page["title"])
    markup = f"<div id='mw-content-text'>{page['text']['*'].strip()}</div>"
    document = html.parse(markup, page["title"], Provenance(source, source), _title_of)
    links, site = _links_and_site(wiki, page["title"], document.links, status)
    rights, general = site.get("rightsinfo", {}), site.get("general", {})
    name = quote(page["title"].replace(" ", "_"), safe="/:(),")
    path = general.get("articlepath", "/wiki/$1").replace("$1", name)
    url = urljoin(wiki.endpoint, general.get("server", f"//{wiki.host}") + path)
    licence = rights.get("text") or rights.get("url") or tr("licence not stated")
    provenance = Provenance(source, source, url, str(page.get("revid", "")), licence)
    # One wiki for every language says nothing of which language a page is in.
    language = wiki.language if "{language}" in option("wikipedia", "endpoint", mediawiki.ENDPOINT) else ""
    document = replace(document, title=page["title"], provenance=provenance, language=language, links=links)
    record = to_record(document)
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


def load_url(url: str) -> list[Document]:
    if not (source := mediawiki.url_source(url)):
        raise MichiyomiError(
            tr("{url} is not a Wikipedia article; save the page as .html and open that file", url=url)
        )
    if "oldid" in parse_qs(urlsplit(url).query):
        raise MichiyomiError(
            tr("old revisions cannot be fetched; for the current one, use {source}", source=source)
        )
    return load(source.removeprefix("wiki:"))


def search(text: str, limit: int = 10) -> list[Choice]:
    """Titles that start with `text` or, failing that, articles that contain it. It may start ``en:``."""
    wiki, words = split_language(text)
    if not (words := mediawiki.clean_title(words)[: mediawiki.LONGEST_TITLE]):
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
