"""Every SOURCE becomes Documents. A kind of source is imported only when it is named."""

import os
import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import cast

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.text import Document

# The prefix of a SOURCE, and the module whose `load` takes the rest of it.
_NETWORK = {
    "wiki": "wikipedia",
    "random": "random_article",
    "mentions": "mentions",
    "dbpedia": "dbpedia",
    "category": "category",
}
_SCHEMES = {"sample": "samples", **_NETWORK}
_URL = re.compile(r"https?://", re.IGNORECASE)
_TITLE = re.compile(r"[^\x00-\x7f][^./\\:]{0,60}|[A-Z][^./\\:]{0,60}")
"""What looks more like an article's title than a file's name."""
_PART_OF_FILE = re.compile(r"\.(zim|jsonl|ndjson|xml|bz2|gz)(?::|$)", re.IGNORECASE)


def is_network(source: str) -> bool:
    """Whether opening `source` may need the network."""
    scheme, colon, _ = source.partition(":")
    return bool(_URL.match(source) or (colon and scheme in _NETWORK))


def names_its_kind(source: str) -> bool:
    """Whether `source` is more than a bare title or path."""
    return is_network(source) or bool(re.match("sample:|library:", source) or _PART_OF_FILE.search(source))


def load(source: str, base: Path = Path(), user: str | None = None) -> list[Document]:
    """The documents that `source` names: one at least.

    A relative path starts at `base`, and ``library:`` is that of `user`. A title that stands for several
    articles raises `choices.Disambiguation`.
    """
    found = _documents(source, base, user, lazily=False)
    if isinstance(found, list):
        return found
    from michiyomi.model.sources.files import held

    return list(held(found, source))


def each(source: str, base: Path = Path(), user: str | None = None) -> Iterator[Document]:
    """As `load`, but a folder, a dump or an archive is read as it is asked for, and may be of any size."""
    return iter(_documents(source, base, user, lazily=True))


def split_part(source: str, base: Path = Path()) -> tuple[Path, str]:
    """The file and the title of ``FILE:Title``. The title is empty if `source` is a whole file."""
    whole = base / os.path.expanduser(source)
    for colon in () if os.path.lexists(whole) else re.finditer(":", source[:5000]):
        file = source[: colon.start()]
        if os.path.isfile(path := base / os.path.expanduser(file)) or _PART_OF_FILE.search(file):
            return path, source[colon.end() :]
    return whole, ""


def _documents(source: str, base: Path, user: str | None, lazily: bool) -> Iterable[Document]:
    scheme, colon, rest = source.partition(":")
    if not source.strip():
        raise MichiyomiError(tr("the source is empty; name a file, a folder, wiki:Title or sample:NAME"))
    if colon and scheme in _SCHEMES:
        return cast("Iterable[Document]", import_module(f"{__name__}.{_SCHEMES[scheme]}").load(rest))
    if colon and scheme == "library":
        from michiyomi.model.sources.library import SavedArticles

        library = SavedArticles(user)
        return [library.open(library.named(rest))]
    if _URL.match(source):
        from michiyomi.model.sources import wikipedia

        return wikipedia.load_url(source)
    from michiyomi.model.sources import files

    if source == "-":
        return files.read_stdin()
    path, part = split_part(source, base)
    if not os.path.lexists(path) and _TITLE.fullmatch(source):
        cause = tr("there is no such file; for the Wikipedia article, use wiki:{source}", source=source)
        raise MichiyomiError(cause, path)
    return files.each(path, part, lazily)
