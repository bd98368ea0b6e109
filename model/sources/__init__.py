"""Every SOURCE becomes Documents. A kind of source is imported only when it is named."""

import importlib
import os
import re
from pathlib import Path

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.text import Document

# The prefix of a SOURCE, and the module whose `load` takes the rest of it.
_NETWORK = {"wiki": "wikipedia", "random": "random_article", "mentions": "mentions", "dbpedia": "dbpedia"}
_SCHEMES = {"sample": "samples", **_NETWORK}
_URL = re.compile(r"https?://", re.IGNORECASE)
_TITLE = re.compile(r"[^\x00-\x7f][^./\\:]{0,60}|[A-Z][^./\\:]{0,60}")
"""What looks more like an article's title than a file's name."""
_PART_OF_FILE = re.compile(r"\.(zim|jsonl|ndjson)(?::|$)", re.IGNORECASE)


def is_network(source: str) -> bool:
    """Whether opening `source` may need the network."""
    scheme, colon, _ = source.partition(":")
    return bool(_URL.match(source) or (colon and scheme in _NETWORK))


def names_its_kind(source: str) -> bool:
    """Whether `source` is more than a bare title or path."""
    return (
        is_network(source) or source.startswith(("sample:", "library:")) or bool(_PART_OF_FILE.search(source))
    )


def load(source: str, base: Path = Path(), user: str | None = None) -> list[Document]:
    """The documents that `source` names: one at least.

    A relative path starts at `base`, and ``library:`` is that of `user`. A title that stands for several
    articles raises `choices.Disambiguation`.
    """
    scheme, colon, rest = source.partition(":")
    if not source.strip():
        raise MichiyomiError("the source is empty; name a file, a folder, wiki:Title or sample:NAME")
    if colon and scheme in _SCHEMES:
        documents: list[Document] = importlib.import_module(f"{__name__}.{_SCHEMES[scheme]}").load(rest)
        return documents
    if colon and scheme == "library":
        from michiyomi.model.sources.library import SavedArticles

        library = SavedArticles(user)
        return [library.open(library.named(rest))]
    if _URL.match(source):
        from michiyomi.model.sources import wikipedia

        return [wikipedia.load_url(source)]
    return _load_local(source, base)


def _load_local(source: str, base: Path) -> list[Document]:
    from michiyomi.model.sources import files

    if source == "-":
        return files.load_stdin()
    path = base / os.path.expanduser(source)
    part = _PART_OF_FILE.search(source)
    if not os.path.lexists(path) and _TITLE.fullmatch(source):
        raise MichiyomiError(f"there is no such file; for the Wikipedia article, use wiki:{source}", path)
    if not part or (source[part.end() :] and os.path.exists(path)):
        return files.load(path)
    path, title = base / os.path.expanduser(source[: part.end(1)]), source[part.end() :]
    if part[1].lower() == "zim":
        from michiyomi.model.sources import zim

        return [zim.load(path, title)]
    return files.load(path, title)
