"""RSS and Atom feeds. Nothing here runs unless the reader asks for it."""

import hashlib
import io
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from html import escape
from typing import Any
from urllib.parse import urljoin, urlsplit

from michiyomi.model.disk.decoding import decode
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.sources import network
from michiyomi.model.sources.formats import html
from michiyomi.model.text import Document, Provenance, one_line

LARGEST_FEED = 10 << 20
_TEASER_CHARACTERS = 300
_LONGEST_TITLE = 200
_ACCEPT = "application/atom+xml, application/rss+xml, application/xml;q=0.9, */*;q=0.5"
_WHOLE = re.compile(rb"</(?:\w{1,20}:)?(?:rss|feed|RDF)\s*>", re.IGNORECASE)
_VALIDATORS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}


@dataclass(frozen=True)
class Post:
    key: str
    """The same each time that the feed is fetched."""
    document: Document
    is_teaser: bool
    """Whether the feed gives only the opening, and the rest is on its own site."""


@dataclass(frozen=True)
class Fetched:
    title: str
    posts: tuple[Post, ...]
    """In the feed's order, which is the newest first."""
    validators: dict[str, str]
    """The headers with which to ask whether it has changed."""


def public_address(url: str) -> str:
    """Without any password."""
    return urlsplit(url)._replace(netloc=network.host_of(url)).geturl()


def _markup(detail: Any) -> str:
    if "html" in detail.get("type", ""):
        return str(detail.get("value", ""))
    return "".join(f"<p>{escape(row)}</p>" for row in detail.get("value", "").splitlines())


def _plain(detail: Any) -> str:
    return one_line(html.parse(_markup(detail or {}), "", Provenance()).original)[:_LONGEST_TITLE]


def _site(url: str) -> str:
    return network.host_of(url).removeprefix("www.")


def _link(entry: Any, url: str) -> str:
    with suppress(ValueError, MichiyomiError):
        return public_address(urljoin(url, entry["link"])) if entry.get("link") else ""
    return ""


def _post(entry: Any, url: str, licence: str) -> Post:
    link, title = _link(entry, url), _plain(entry.get("title_detail"))
    markup = max(map(_markup, (*entry.get("content", ()), entry.get("summary_detail", {}))), key=len)
    provenance = Provenance(url=link, licence=_plain(entry.get("rights_detail")) or licence)
    document = html.parse(f"<article>{markup}</article>", title, provenance)
    document = replace(document, title=title or one_line(document.original)[:40], provenance=provenance)
    # Some feeds give every post the same link, and no id.
    name = entry.get("id") or f"{link}\n{title or markup}"
    is_short = not entry.get("content") and len(document.original) < _TEASER_CHARACTERS
    is_teaser = bool(link) and is_short and _site(link) == _site(url)
    return Post(hashlib.sha256(name.encode(errors="replace")).hexdigest()[:32], document, is_teaser)


def _refuse_a_page(parsed: Any, url: str) -> None:
    links = parsed.feed.get("links", ())
    offered = (link.get("href") for link in links if re.search("rss|atom", link.get("type", "")))
    if address := _link({"link": next(offered, "")}, url):
        raise MichiyomiError(tr("this is a web page; its feed is {address}", address=address))
    raise MichiyomiError(tr("this is not an RSS or Atom feed"))


def fetch(url: str, validators: dict[str, str], status: network.Status) -> Fetched | None:
    """None if the feed has not changed since it gave these `validators`."""
    import feedparser

    response, body = network.get(url, status, {"Accept": _ACCEPT, **validators}, LARGEST_FEED)
    if response.status_code == 304:
        return None
    headers = {"content-type": response.headers.get("Content-Type", "application/xml")}
    try:
        # As a stream, since feedparser would take bytes for the name of a file.
        parsed = feedparser.parse(
            io.BytesIO(body), response_headers=headers, sanitize_html=False, resolve_relative_uris=False
        )
    except (ValueError, LookupError, OverflowError, AssertionError, RecursionError) as error:
        raise MichiyomiError(tr("this is not an RSS or Atom feed")) from error
    if not parsed.get("version"):
        _refuse_a_page(parsed, url)
    # A stray & is forgiven. Half a post is not, since it would never be fetched again.
    if parsed.bozo and not _WHOLE.search(body.replace(b"\0", b"")):
        raise MichiyomiError(tr("the feed is cut off; try again later"))
    licence = _plain(parsed.feed.get("rights_detail"))
    title = _plain(parsed.feed.get("title_detail")) or network.host_of(url)
    posts = tuple(_post(entry, str(response.url), licence) for entry in parsed.entries)
    given = {ask: response.headers[name] for name, ask in _VALIDATORS.items() if name in response.headers}
    return Fetched(title, posts, {ask: value for ask, value in given.items() if value.isascii()})


def whole(post: Post, status: network.Status) -> Document:
    """A teaser's own page, or the teaser if that page has no more to read."""
    teaser = post.document
    response, body = network.get(teaser.provenance.url, status, {"Accept": "text/html"}, LARGEST_FEED)
    if "html" not in response.headers.get("Content-Type", "html"):
        return teaser
    page = html.parse(decode(body, teaser.provenance.url), teaser.title, teaser.provenance)
    return replace(page, title=teaser.title) if len(page.original) > len(teaser.original) else teaser
