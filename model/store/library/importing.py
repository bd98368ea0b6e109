"""Reading many sources for the library: folders, and lists of titles."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from michiyomi.model import sources
from michiyomi.model.disk.decoding import read_stdin, read_text
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.progress import report
from michiyomi.model.sources import files
from michiyomi.model.sources.network import Unavailable
from michiyomi.model.text import Document

MOST_TITLES = 100_000
_FILES_A_BATCH = 100
_FAILURES_IN_A_ROW = 3


def title_sources(path: Path) -> list[str]:
    """The SOURCEs in a list with one on each line. A bare title is Wikipedia's, and # starts a comment."""
    text = read_stdin() if str(path) == "-" else read_text(path)
    lines = [line for line in map(str.strip, text.split("\n")) if line and not line.startswith("#")]
    if not 0 < len(lines) <= MOST_TITLES:
        raise MichiyomiError(tr("a list has from 1 to {n:,} titles, one on each line", n=MOST_TITLES), path)
    return [line if sources.names_its_kind(line) else f"wiki:{line}" for line in dict.fromkeys(lines)]


def read_each(names: Sequence[str], user: str | None, failed: files.Failed) -> Iterator[list[Document]]:
    """Some documents at a time. `failed` hears of each thing that could not be read."""
    outages = 0
    for done, name in enumerate(names):
        report(tr("Importing"), done, len(names))
        if outages >= _FAILURES_IN_A_ROW:
            left = len(names) - done
            failed(MichiyomiError(tr("stopped with {count} left; import again to carry on", count=left)))
            return
        batch: list[Document] = []
        is_folder = os.path.isdir(path := Path(os.path.expanduser(name)))
        try:
            documents = files.read_folder(path, failed, True) if is_folder else sources.each(name, user=user)
            for document in documents:
                batch.append(document)
                if len(batch) >= _FILES_A_BATCH:
                    yield batch
                    batch = []
            outages = 0
        except MichiyomiError as error:
            failed(error)
            outages = outages + 1 if isinstance(error, Unavailable) else 0
        yield batch
