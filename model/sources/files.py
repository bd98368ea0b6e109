"""Files, folders and standard input."""

import importlib
import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from michiyomi.model.disk.decoding import STDIN, read_stdin, read_text
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.progress import report
from michiyomi.model.text import Document, Provenance, inert

MOST_FILES = 100_000
LONGEST_DOCUMENT = 20_000_000
"""In characters. War and Peace has 3,200,000."""

# A file's suffix, and the module in `formats` whose `parse` reads it.
FORMATS = {
    **dict.fromkeys((".txt", ".text"), "plain"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".jsonl", ".ndjson"), "jsonl"),
}
_OPENINGS = {
    "html": re.compile(r"\s*<(?:!doctype html|html|\?xml|head|body)\b", re.IGNORECASE),
    "jsonl": re.compile(r'\s*(?:\[\s*)?\{\s*"'),
}
_NOT_TEXT = {".pdf", ".doc", ".docx", ".odt", ".rtf", ".epub", ".zip", ".gz", ".xlsx"}


def _documents(text: str, suffix: str, title: str, provenance: Provenance) -> list[Document]:
    """The documents in `text` that have something to read."""
    guessed = (name for name, opening in _OPENINGS.items() if opening.match(text))
    name = FORMATS.get(suffix) or next(guessed, "plain")
    parse = importlib.import_module(f"{__package__}.formats.{name}").parse
    documents: list[Document] = parse(text, title, provenance)
    for document in documents:
        if len(document.original) > LONGEST_DOCUMENT:
            cause = f"is longer than the limit of {LONGEST_DOCUMENT:,} characters; split it"
            raise MichiyomiError(cause, document.file)
    return [d for d in documents if inert(d.original[:1000]).strip() or inert(d.original).strip()]


def read(path: Path) -> list[Document]:
    suffix = path.suffix.lower()
    if suffix in _NOT_TEXT:
        raise MichiyomiError(f"{suffix} files cannot be read; save or unpack it as .txt, .md or .html", path)
    text = read_text(path)
    source = os.path.abspath(path) if path.is_file() else ""
    return _documents(text, suffix, path.stem.replace("_", " "), Provenance(source, str(path)))


def _refuse(error: OSError) -> None:
    raise MichiyomiError(error.strerror or "cannot be read", error.filename) from error


def _natural_order(path: Path) -> list[tuple[str, int]]:
    """Chapter 2 comes before chapter 10."""
    return [(words, int(number or -1)) for words, number in re.findall(r"(\D*)(\d*)", str(path))]


def _walk(folder: Path) -> Iterator[Path]:
    """The ordinary files of known formats, less hidden ones and editors' lock files."""
    for parent, folders, names in os.walk(folder, onerror=_refuse):
        report("Looking for files", 0)
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            path = Path(parent, name)
            if path.suffix.lower() in FORMATS and not name.startswith((".", "~$")) and path.is_file():
                yield path


def list_folder(folder: Path) -> list[Path]:
    paths = sorted(islice(_walk(folder), MOST_FILES + 1), key=_natural_order)
    if len(paths) > MOST_FILES:
        raise MichiyomiError(f"holds more than the limit of {MOST_FILES:,} files", folder)
    if not paths:
        raise MichiyomiError("holds no .txt, .md, .html or .jsonl file", folder)
    return paths


def _read_folder(folder: Path) -> Iterator[Document]:
    paths = list_folder(folder)
    for done, path in enumerate(paths):
        report("Reading files", done, len(paths))
        yield from read(path)


def load(path: Path, part: str = "") -> list[Document]:
    """The documents in a file or a folder. `part` picks from JSON lines, by title or as ``#LINE``."""
    if os.path.isdir(path):
        documents, nothing = list(_read_folder(path)), "holds only empty files"
    elif part:
        documents = [d for d in read(path) if d.title == part or d.provenance.source.endswith(f":{part}")]
        nothing = f"holds no article called {part}"
    else:
        documents, nothing = read(path), "is empty: there is no text to read"
    if not documents:
        raise MichiyomiError(nothing, path)
    return documents


def load_stdin() -> list[Document]:
    if documents := _documents(read_stdin(), "", STDIN, Provenance(file=STDIN)):
        return documents
    raise MichiyomiError("is empty: there is no text to read", STDIN)
