"""``category:en:Name``: the articles in a wiki's category, and in the categories under it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from michiyomi.model.config import option
from michiyomi.model.messages import tr
from michiyomi.model.notices import tell
from michiyomi.model.sources import network, wikipedia
from michiyomi.model.sources.choices import Disambiguation, NoSuchArticle
from michiyomi.model.sources.files import some
from michiyomi.model.sources.mediawiki import Wiki, checked_title, split_language
from michiyomi.model.text import Document

DEPTH = 1
"""Levels of subcategories. A wiki's categories soon lead anywhere."""
_ARTICLES, _CATEGORIES = 0, 14


def _members(wiki: Wiki, category: str) -> list[tuple[int, str]]:
    asked = {"cmtitle": category, "cmnamespace": f"{_ARTICLES}|{_CATEGORIES}", "cmlimit": "max"}
    parts = wiki.query((tr("Listing {name}", name=category), 0, 0), list="categorymembers", **asked)
    return [(each["ns"], each["title"]) for part in parts for each in part["categorymembers"]]


def _articles(wiki: Wiki, name: str) -> Iterator[Document]:
    level, seen = [f"Category:{name}"], set()
    for _ in range(1 + max(option("wikipedia", "category_depth", DEPTH), 0)):
        categories, level = level, []
        for category in categories:
            key = f"{wiki.language}:{category}"
            for space, title in network.cached(wiki.endpoint, key, partial(_members, wiki, category)):
                if title not in seen and space == _CATEGORIES:
                    level.append(title)
                elif title not in seen:
                    with suppress(Disambiguation, NoSuchArticle):
                        yield wikipedia.article(wiki, title)
                seen.add(title)


def load(text: str) -> Iterator[Document]:
    """Each article is cached as it arrives, so a second run carries on where the first one stopped."""
    wiki, name = split_language(text)
    name = checked_title(name, "category:en:Swedish painters").removeprefix("Category:")
    if advice := network.contact_advice():
        tell(tr("a large category may take hours. {advice}", advice=advice))
    if_empty = tr("{host} has no article in this category", host=wiki.host)
    return some(_articles(wiki, name), if_empty, f"category:{text}")
