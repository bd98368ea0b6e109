"""One wiki's Action API, and the ways of naming its pages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from michiyomi.model.config import option
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.sources import network
from michiyomi.model.text.normalise import has_japanese_character, normalise, one_line

ENDPOINT = "https://{language}.wikipedia.org/w/api.php"
LONGEST_TITLE = 255
_LANGUAGE = r"(?:[a-z]{2,3}(?:-[a-z]{1,12}){0,2}|simple)"
_PREFIX = re.compile(f"({_LANGUAGE}):")
_WIKIPEDIA_HOST = re.compile(rf"({_LANGUAGE})(?:\.m)?\.wikipedia\.org")
_ARTICLE_PATH = re.compile(r"/(?:wiki|index\.php)/(.+)")
_MOST_CONTINUATIONS = 200


class Refused(network.Unavailable):
    """The wiki answered with an error of its own."""

    code = ""


@dataclass(frozen=True)
class Wiki:
    language: str
    endpoint: str

    @classmethod
    def of(cls, language: str) -> "Wiki":
        return cls(language, option("wikipedia", "endpoint", ENDPOINT).replace("{language}", language))

    @property
    def host(self) -> str:
        return network.host_of(self.endpoint)

    def source(self, title: str) -> str:
        return f"wiki:{self.language}:{title}"

    def call(self, status: network.Status, **params: str) -> dict[str, Any]:
        reply = network.get_json(self.endpoint, {"format": "json", "utf8": "1", **params}, status)
        if "error" in reply:
            with network.expecting(self.endpoint):
                info, code = reply["error"].get("info"), reply["error"].get("code")
            refused = Refused(tr("{host} reports: {info} ({code})", host=self.host, info=info, code=code))
            refused.code = code
            raise refused
        return reply

    def query(self, status: network.Status, **params: str) -> Iterator[dict[str, Any]]:
        """Each part of a query's result, for as long as the wiki has more."""
        position: dict[str, str] = {}
        for _ in range(_MOST_CONTINUATIONS):
            reply = self.call(status, action="query", **params, **position)
            yield reply.get("query", {})
            if reply.get("continue", position) == position:
                return
            position = reply["continue"]
        raise network.Unavailable(tr("the reply from {host} never ends", host=self.host))


def clean_title(text: str) -> str:
    """A title as it is stored, however it was typed or linked."""
    return one_line(normalise(text).text.partition("#")[0].replace("_", " "))


def split_language(text: str) -> tuple[Wiki, str]:
    """The wiki that ``en:Title`` or ``Title`` means, and the rest of the text."""
    if prefix := _PREFIX.match(text):
        return Wiki.of(prefix[1]), text[prefix.end() :]
    return Wiki.of("ja" if has_japanese_character(text) or not text.strip() else "en"), text


def checked_title(text: str, example: str) -> str:
    title = clean_title(text)
    if not title:
        raise MichiyomiError(tr("the title is missing; write it like {example}", example=example))
    if len(title) > LONGEST_TITLE:
        raise MichiyomiError(tr("a title has at most {most} characters", most=LONGEST_TITLE))
    return title


def title_in(url: str) -> str:
    """The title that a wiki's address names, or ``#ID`` for one with ``?curid=``. Empty for neither."""
    address = urlsplit(url)
    query, in_path = parse_qs(address.query), _ARTICLE_PATH.search(address.path)
    if (number := query.get("curid", [""])[0]).isdecimal():
        return f"#{number}"
    return clean_title(unquote(in_path[1]) if in_path else query.get("title", [""])[0])


def url_source(url: str) -> str | None:
    """The SOURCE for the address of a page on Wikipedia or on the configured wiki."""
    host, title = network.host_of(url), title_in(url)
    if wikipedia := _WIKIPEDIA_HOST.fullmatch(host):
        return f"wiki:{wikipedia[1]}:{title}" if title else None
    wikis = (split_language(title)[0], Wiki.of(host.partition(".")[0]))
    return next((wiki.source(title) for wiki in wikis if title and wiki.host == host), None)
