"""An EPUB book: its chapters in reading order, as one Document. A line is a paragraph's number."""

import re
from dataclasses import replace
from io import BufferedReader

from michiyomi.model.disk.decoding import decode
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.progress import report
from michiyomi.model.sources.formats.archive import Archive, unzipped
from michiyomi.model.sources.formats.draft import Draft, Line
from michiyomi.model.sources.formats.html import wiki_target
from michiyomi.model.sources.formats.tags import Converter, Element, beside, parse_html, select
from michiyomi.model.text import Document, Provenance, one_line

_ENCRYPTION = "META-INF/encryption.xml"
# Read as HTML, which forgives the faults that real books have, <title/> would swallow the chapter.
_EMPTY_TAG = re.compile(r"<(?!br|hr|img|meta|link)(\w+)([^<>]{0,500})/>")


def _page(archive: Archive, path: str, file: str) -> Element | None:
    markup = decode(archive.read(path), f"{file}:{path}")
    return parse_html(_EMPTY_TAG.sub(r"<\1\2></\1>", markup), file)


def _is_contents(item: Element) -> bool:
    return item.get("href", "").endswith(".ncx") or "nav" in item.get("properties", "").split()


def _chapter_names(archive: Archive, package: Element, at: str, file: str) -> dict[str, str]:
    """From the table of contents, by the path of each chapter."""
    names: dict[str, str] = {}
    for item in package.iter("{*}item"):
        path = beside(at, item.get("href", ""))
        if path in archive.names and _is_contents(item):
            if (contents := _page(archive, path, file)) is None:
                continue
            for entry in select(contents, "(//nav)[1]//a | //navpoint"):
                address = str(entry.xpath("string(@href | content/@src)"))
                words = select(entry, "(self::a | navlabel)//text()[not(ancestor::rt or ancestor::rp)]")
                names.setdefault(beside(path, address), one_line("".join(map(str, words))))
    return names


def _add_chapter(draft: Draft, page: Element, name: str) -> None:
    start = len(draft.lines)
    Converter(draft, wiki_target, numbered=False).convert(page)
    draft.end_line()
    if name and (opening := draft.lines[start : start + 3]) and not any(line.heading for line in opening):
        if opening[0].text.split() == name.split():
            opening[0].heading = 2
        else:
            draft.lines.insert(start, Line(0, name, heading=2))


def read(stream: BufferedReader, title: str, provenance: Provenance) -> Document:
    file, draft = provenance.file, Draft()
    with unzipped(stream, file, "EPUB") as archive:
        at = str(archive.xml("META-INF/container.xml").xpath("string(//@full-path)"))
        package = archive.xml(at)
        paths = {item.get("id"): beside(at, item.get("href", "")) for item in package.iter("{*}item")}
        contents = [item.get("id") for item in package.iter("{*}item") if _is_contents(item)]
        spine = [item.get("idref") for item in package.iter("{*}itemref")]
        chapters = [paths[id_] for id_ in spine if id_ not in contents]
        locked = archive.xml(_ENCRYPTION).iter("{*}CipherReference") if _ENCRYPTION in archive.names else ()
        # Books that are free to read often scramble their fonts.
        if not {beside("", each.get("URI", "")) for each in locked}.isdisjoint(chapters):
            raise MichiyomiError(tr("is encrypted (DRM), so its text cannot be read"), file)
        names = _chapter_names(archive, package, at, file)
        for done, path in enumerate(chapters):
            report(tr("Reading chapters"), done, len(chapters))
            is_picture = path.lower().endswith((".jpg", ".jpeg", ".png", ".gif"))
            if not is_picture and (page := _page(archive, path, file)) is not None:
                _add_chapter(draft, page, names.get(path, ""))
    if all(line.heading for line in draft.lines):
        raise MichiyomiError(tr("has pictures of pages and no text; it needs OCR first"), file)
    for number, line in enumerate(draft.lines, 1):
        line.number = number
    provenance = replace(provenance, licence=one_line(package.findtext(".//{*}rights") or ""))
    return draft.document(package.findtext(".//{*}title") or title, provenance, genre="book")
