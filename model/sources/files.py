"""Files, folders and standard input: which format each is in, and the documents in it."""

import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from io import BufferedReader
from itertools import islice
from pathlib import Path
from typing import Any

from michiyomi.model.disk.decoding import LARGEST_FILE, MEGABYTE, STDIN, decode, drain, opened, stdin_bytes
from michiyomi.model.errors import MichiyomiError, os_cause
from michiyomi.model.messages import tr
from michiyomi.model.notices import tell
from michiyomi.model.progress import report
from michiyomi.model.text import Document, Provenance, inert

MOST_FILES = 100_000
LONGEST_DOCUMENT = 20_000_000
"""In characters. War and Peace has 3,200,000."""
LARGEST_PACKED = 64 * MEGABYTE
"""Of a compressed file that is read all at once."""

# A file's suffix, and the module in `formats` that reads it.
FORMATS = {
    **dict.fromkeys((".txt", ".text"), "plain"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".jsonl", ".ndjson"), "jsonl"),
    **dict.fromkeys((".wiki", ".wikitext", ".mediawiki"), "wikitext"),
    **dict.fromkeys((".srt", ".vtt", ".ass", ".ssa"), "subtitles"),
    **dict.fromkeys((".csv", ".tsv"), "events"),
    **dict.fromkeys((".ged", ".gedcom"), "gedcom"),
    ".epub": "epub",
    ".docx": "docx",
    ".pdf": "pdf",
}
PACKED = (".bz2", ".gz")
_COLLECTIONS = ("jsonl", "dump", "wikiextractor")
_ALWAYS_TEXT = ("plain", "markdown", "html", "jsonl")
# How each format starts, for standard input and for a name that does not tell.
_OPENINGS = {
    "dump": r"(?:<\?xml[^>]*>\s*)?(?:<!DOCTYPE )?<?mediawiki\b(?:\s+[\[\w]|>)|<page>",
    "wikiextractor": r'<doc id="',
    "gedcom": r"0 +HEAD\b",
    "subtitles": r"WEBVTT|\[Script Info\]|\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->",
    "html": r"<(?:!doctype html|html|\?xml|head|body)\b",
    "jsonl": r'(?:\[\s*)?\{\s*"',
    "pdf": r"%PDF-",
    "epub": r"PK\x03\x04(?s:.{0,60})application/epub",
    "docx": r"PK\x03\x04(?s:.{0,60})(?:\[Content_Types\]|word/|_rels/)",
    "events": r'(?=.*\bdate\b)(?=.*\bplace\b)(?:[\w" ]{1,30}[,;\t]){0,20}"?person"?'
    r'(?:[,;\t][\w" ]{1,30}){0,20}\r?\n',
}
_EVEN_AS_TXT = ("dump", "wikiextractor", "gedcom")
# Apart, each is searched for by its first letters, which is ten times as quick.
_SURELY_WIKITEXT = (r"\{\{(?:[Ii]nfobox|基礎情報)", "</ref>", r"'''[^\n]{0,500}?\[\[")
_PERHAPS_WIKITEXT = (r"\[\[[^\[\]\n]{1,200}\]\]", r"\{\{[^{}|\n]{1,60}\|", r"(?m)^\{\|")
_NOT_READ = {".doc", ".odt", ".rtf", ".zip", ".xlsx", ".xls", ".mobi", ".azw3", ".7z"}
_NO_TEXT_TO_MISS = re.compile(
    r"(?:places|roads)\.[ct]sv|Thumbs\.db|desktop\.ini|.*\.(?:toml|css|js|png|jpe?g|gif|svg|webp|ico|mp[34]|m4a|mkv|[to]tf|woff2?)",
    re.IGNORECASE,
)
_SNIFFED = 1 << 16
_MOST_NAMED = 20

Failed = Callable[[MichiyomiError], object]


def _unpacked(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() in PACKED else path


def _format(stream: BufferedReader, suffix: str) -> str:
    """Empty if only the whole text can tell."""
    if (name := FORMATS.get(suffix, "plain")) != "plain":
        return name
    head = stream.peek(1)[:2000].decode(errors="ignore").replace("\0", "").lstrip("\ufeff \t\r\n")
    names = _EVEN_AS_TXT if suffix in FORMATS else _OPENINGS
    return next((name for name in names if re.match(_OPENINGS[name], head, re.IGNORECASE)), "")


def _parsed(stream: BufferedReader, path: Path, about: Provenance, part: str) -> Iterator[Document]:
    suffix, title, file = path.suffix.lower(), path.stem.replace("_", " "), about.file
    name, text = _format(stream, suffix), None
    if not name:
        text = decode(drain(stream, file), file)
        signs = _SURELY_WIKITEXT if suffix in FORMATS else _SURELY_WIKITEXT + _PERHAPS_WIKITEXT
        name = "wikitext" if any(re.search(sign, text[:_SNIFFED]) for sign in signs) else "plain"
    module: Any = import_module(f"{__package__}.formats.{name}")
    if name in _COLLECTIONS:
        yield from module.read(stream, title, about, part)
    elif hasattr(module, "read") and not part:
        yield module.read(stream, title, about)
    elif not part:
        yield module.parse(decode(drain(stream, file), file) if text is None else text, title, about)


def _documents(raw: Any, name: Path, about: Provenance, part: str = "") -> Iterator[Document]:
    """The documents in a stream that have something to read."""
    stream = outer = BufferedReader(raw, _SNIFFED)
    try:
        if packed := re.match(rb"(BZh\d1AY&SY)|\x1f\x8b\x08", stream.peek(1)):
            stream = BufferedReader(import_module("bz2" if packed[1] else "gzip").open(outer), _SNIFFED)
        for document in _parsed(stream, _unpacked(name), about, part):
            if len(document.original) > LONGEST_DOCUMENT:
                cause = tr("is longer than the limit of {most:,} characters; split it", most=LONGEST_DOCUMENT)
                raise MichiyomiError(cause, document.file)
            if inert(document.original[:1000]).strip() or inert(document.original).strip():
                yield document
    except (EOFError, zlib.error, OSError) as error:
        if stream is outer:
            raise
        raise MichiyomiError(
            tr("is a damaged archive, or cut short ({error})", error=error), about.file
        ) from error
    finally:
        # Otherwise the wrapper would close standard input.
        outer.detach()


def read(path: Path, part: str = "", lazily: bool = False) -> Iterator[Document]:
    """What is read lazily, or for one `part`, may be a collection of any size."""
    suffix, limited = path.suffix.lower(), not (lazily or part)
    if suffix in _NOT_READ:
        raise MichiyomiError(
            tr("{suffix} files cannot be read; save or unpack it as .txt, .docx or .csv", suffix=suffix), path
        )
    if suffix == ".zim":
        from michiyomi.model.sources import zim

        yield from zim.articles(path) if lazily and not part else [zim.load(path, part)]
        return
    with opened(path, limited=False) as stream:
        most = LARGEST_PACKED if suffix in PACKED else LARGEST_FILE
        if limited and path.stat().st_size > most:
            raise _too_large(path, most)
        about = Provenance(os.path.abspath(path) if path.is_file() else "", str(path))
        yield from islice(_documents(stream, path, about, part), 1 if part else None)


def _too_large(file: str | Path, most: int) -> MichiyomiError:
    advice = tr("split it, or name one article of it, as in {name}:Title", name=Path(file).name)
    return MichiyomiError(
        tr("is larger than the limit of {most} MB; {advice}", most=most // MEGABYTE, advice=advice), file
    )


def read_stdin() -> Iterator[Document]:
    return some(_documents(stdin_bytes(), Path(STDIN), Provenance(file=STDIN)), "", STDIN)


def held(documents: Iterable[Document], file: str | Path) -> Iterator[Document]:
    """For a caller that keeps them all: a small archive may unpack to more than memory holds."""
    characters = 0
    for document in documents:
        if (characters := characters + len(document.original)) > LARGEST_FILE:
            raise _too_large(file, LARGEST_FILE)
        yield document


def _refuse(error: OSError) -> None:
    raise MichiyomiError(os_cause(error), error.filename) from error


def _natural_order(path: Path) -> list[tuple[str, int]]:
    """Chapter 2 comes before chapter 10."""
    return [(words, int(number or -1)) for words, number in re.findall(r"(\D*)(\d*)", str(path))]


def _walk(folder: Path) -> Iterator[Path]:
    """The ordinary files, less hidden ones, editors' lock files, pictures and the like."""
    for parent, folders, names in os.walk(folder, onerror=_refuse):
        report(tr("Looking for files"), 0)
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            path = Path(parent, name)
            if not (name.startswith((".", "~$")) or _NO_TEXT_TO_MISS.fullmatch(name)) and path.is_file():
                yield path


def _read_member(path: Path, lazily: bool) -> Iterator[Document]:
    """In a folder, nothing is taken for plain text on a guess: it may be a log, or a program."""
    inner = _unpacked(path)
    if inner.suffix.lower() not in FORMATS and not re.search(r"\.xml|^wiki_\d\d", inner.name):
        raise MichiyomiError(
            tr("its name does not tell its format; to read it as text, name the file itself"), path
        )
    if inner.suffix.lower() == ".xml" and path == inner:
        with opened(path, limited=False) as stream:
            if _format(stream, ".xml") != "dump":
                raise MichiyomiError(tr("is XML, but no MediaWiki dump"), path)
    return read(path, lazily=lazily)


def read_folder(folder: Path, failed: Failed | None = None, lazily: bool = False) -> Iterator[Document]:
    """`failed` hears of each file that cannot be read.

    Without it, a damaged text stops the reading, and a file of any other kind is named and passed over.
    """
    paths = sorted(islice(_walk(folder), MOST_FILES + 1), key=_natural_order)
    if len(paths) > MOST_FILES:
        raise MichiyomiError(tr("holds more than the limit of {most:,} files", most=MOST_FILES), folder)
    passed_over = 0
    for done, path in enumerate(paths):
        report(tr("Reading files"), done, len(paths))
        try:
            yield from _read_member(path, lazily)
        except MichiyomiError as error:
            passed_over += 1
            if failed:
                failed(error)
            elif FORMATS.get(path.suffix.lower()) in _ALWAYS_TEXT:
                raise
            elif passed_over <= _MOST_NAMED:
                tell(tr("passed over {error}", error=error))
    if passed_over > _MOST_NAMED and not failed:
        tell(tr("passed over {n:,} more files in {folder}", n=passed_over - _MOST_NAMED, folder=folder))
    if passed_over == len(paths) and not (failed and paths):
        raise MichiyomiError(tr("holds no file that can be read"), folder)


def each(path: Path, part: str = "", lazily: bool = False) -> Iterator[Document]:
    """The documents in a file or a folder: one at least. `part` picks one, by title or as ``#LINE``."""
    if os.path.isdir(path):
        failed = (lambda error: tell(tr("passed over {error}", error=error))) if lazily else None
        return some(read_folder(path, failed, lazily), tr("holds only empty files"), path)
    return some(
        read(path, part, lazily), tr("holds no article called {part}", part=part) if part else "", path
    )


def some(documents: Iterator[Document], otherwise: str, file: str | Path) -> Iterator[Document]:
    if (first := next(documents, None)) is None:
        raise MichiyomiError(otherwise or tr("is empty: there is no text to read"), file)
    yield first
    yield from documents
