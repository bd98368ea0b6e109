"""A Word document, with tracked changes accepted. A line is a paragraph's number."""

import re
from io import BufferedReader

from lxml import etree

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.sources.formats.archive import Archive, unzipped
from michiyomi.model.sources.formats.draft import Draft
from michiyomi.model.text import Document, Provenance

Element = etree._Element

_HEADING = re.compile(r"heading ([1-9])|title", re.IGNORECASE)
_TITLE = 1
# A drawing's fallback repeats its text, and a table of contents repeats the headings.
_LEFT_OUT = {"del", "moveFrom", "Fallback", "pPr", "rPr"}
_CHARACTERS = {"tab": " ", "noBreakHyphen": "-"}


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _attribute(element: Element | None, name: str = "val") -> str:
    items = element.items() if element is not None else ()
    return next((str(value) for key, value in items if str(key).endswith(f"}}{name}")), "")


def _words(element: Element | None) -> str:
    return "" if element is None else "".join(text.text or "" for text in element.iter("{*}t"))


def _part(archive: Archive, name: str, tag: str) -> list[Element]:
    path = f"word/{name}.xml"
    return list(archive.xml(path).iter(f"{{*}}{tag}")) if path in archive.names else []


class _Reader:
    def __init__(self, archive: Archive) -> None:
        self.draft = Draft(0)
        # A style's id is in the author's language, and its name is always in English.
        self._styles = {
            _attribute(style, "styleId"): _attribute(style.find("{*}name"))
            for style in _part(archive, "styles", "style")
        }
        self._notes = {
            (f"{kind}Reference", _attribute(note, "id")): _words(note)
            for kind in ("footnote", "endnote")
            for note in _part(archive, f"{kind}s", kind)
        }

    def children(self, parent: Element) -> None:
        for element in parent:
            self._element(element)

    def _paragraph(self, paragraph: Element) -> None:
        self.draft.number += 1
        style = self._styles.get(_attribute(paragraph.find("{*}pPr/{*}pStyle")), "")
        if heading := _HEADING.fullmatch(style):
            with self.draft.row(min(int(heading[1]) + 1, 6) if heading[1] else _TITLE):
                self.children(paragraph)
        elif not style.lower().startswith("toc "):
            self.draft.end_line()
            self.children(paragraph)
            self.draft.end_line()

    def _element(self, element: Element) -> None:
        draft = self.draft
        match name := _name(element):
            case "p":
                self._paragraph(element)
            case "tr" if len(element.findall("{*}tc")) > 1:
                with draft.row():
                    self.children(element)
            case "tc":
                draft.next_cell()
                self.children(element)
            case "t":
                draft.write(element.text)
            case "br" | "cr":
                draft.end_line()
            case "ruby":
                draft.write_ruby(_words(element.find("{*}rubyBase")), _words(element.find("{*}rt")))
            case "r" if _words(element) and "script" in (
                how := _attribute(element.find("{*}rPr/{*}vertAlign"))
            ):
                draft.write_script(_words(element), how == "superscript")
            case "footnoteReference" | "endnoteReference":
                draft.cite(self._notes.get((name, _attribute(element, "id")), ""))
            case _ if name not in _LEFT_OUT:
                draft.write(_CHARACTERS.get(name))
                self.children(element)


def read(stream: BufferedReader, title: str, provenance: Provenance) -> Document:
    with unzipped(stream, provenance.file, "DOCX") as archive:
        # Word on the web writes document2.xml.
        mains = sorted(name for name in archive.names if re.fullmatch(r"word/document\d*\.xml", name))
        body, reader = archive.xml(mains[0] if mains else "word/document.xml"), _Reader(archive)
        reader.children(body)
    lines = reader.draft.lines
    if not lines and body.find(".//{*}drawing") is not None:
        raise MichiyomiError(tr("has pictures and no text; it needs OCR first"), provenance.file)
    if lines and lines[0].heading == _TITLE:
        title = lines.pop(0).text
    for line in lines:
        line.heading += line.heading == _TITLE
    return reader.draft.document(title, provenance)
