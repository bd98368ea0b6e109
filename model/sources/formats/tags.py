"""HTML's tags into a Draft: blocks, headings, tables, ruby, footnotes and links."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, cast
from urllib.parse import unquote

from lxml import etree

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.sources.formats.aozora import gaiji
from michiyomi.model.sources.formats.draft import LONGEST_REFERENCE, Draft
from michiyomi.model.sources.formats.infobox import Field, add_infobox
from michiyomi.model.sources.formats.table import Table
from michiyomi.model.text import one_line

Element = etree._Element
Resolver = Callable[[str], str | None]
"""From a link's address to the SOURCE that it opens."""

HEADINGS = {"h1": 2, "h2": 2, "h3": 3, "h4": 4, "h5": 5, "h6": 6}
BLOCKS = {
    *("p", "div", "br", "hr", "li", "dt", "dd", "blockquote", "section", "article", "header", "summary"),
    *("table", "caption", "tr", "td", "th", "ul", "ol", "dl", "pre", "center", "address", *HEADINGS),
}
_SKIPPED_TAGS = {
    *("head", "script", "style", "noscript", "template", "nav", "footer", "aside", "figure", "svg"),
    *("button", "select", "textarea", "iframe", "rp", "rt", "rtc", "annotation"),
}
_FOOTNOTE_MARKS = {"reference", "mw-ref", "noteref", "footnote-ref"}
_SKIPPED_CLASSES = {
    *("references", "reflist", "mw-references-wrap", "mw-editsection", "navbox", "vertical-navbox"),
    *("hatnote", "dablink", "ambox", "metadata", "noprint", "thumb", "gallery", "catlinks", "toc", "sortkey"),
    *("printfooter", "mw-cite-backlink", "mw-jump-link", "shortdescription", "notes", "zim-footer"),
    *("pcs-collapse-table-collapsed-container", "pcs-collapse-table-collapsed-bottom", "pcs-ref"),
    *("sidebar", "mw-empty-elt", "mw-ext-cite-error", *_FOOTNOTE_MARKS),
}
_BRACKETED = re.compile(r"\[[^\[\]]{1,12}\]")
_LAYOUT = etree.XPath("boolean(.//table | .//p | .//h1 | .//h2 | .//h3 | .//h4 | .//pre | .//br[3])")


def parse_html(markup: str, file: str) -> Element | None:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(markup.encode(errors="replace"), parser) if markup.strip() else None
    if any("depth" in fault.message for fault in cast("Any", parser).error_log):
        raise MichiyomiError(tr("its tags are nested too deeply to read"), file)
    return root


def select(root: Element, path: str) -> list[Element]:
    return cast("list[Element]", root.xpath(path))


def beside(page: str, address: str) -> str:
    """The path that a link leads to, from the page at `page` in an archive."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(address.partition("#")[0])))


def _classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def _is_hidden(element: Element) -> bool:
    if element.tag == "section" or element.get("hidden") == "until-found":
        # A phone shows these folded.
        return False
    if element.get("hidden") is not None:
        return True
    return "display:none" in element.get("style", "").replace(" ", "") and element.find("math") is None


def _is_skipped(element: Element) -> bool:
    if element.tag in _SKIPPED_TAGS:
        return element.tag != "figure" or not select(element, "table | blockquote")
    return (
        element.tag != "body"
        and bool(element.keys())
        and (
            not _SKIPPED_CLASSES.isdisjoint(_classes(element))
            or element.get("role") in ("navigation", "doc-noteref")
            or element.get("epub:type") in ("noteref", "pagebreak")
            or _is_hidden(element)
        )
    )


@dataclass
class Converter:
    """Follows the opening and closing tags. Old pages nest too deeply for recursion."""

    draft: Draft
    resolve: Resolver = lambda address: None
    numbered: bool = True
    """Whether the markup's lines are the file's. If not, `data-line` gives them."""
    _notes: dict[str, Element] | None = None
    _rows: list[Element] = field(default_factory=list)
    _tables: dict[Element | None, Table] = field(default_factory=dict)
    _link_start: int = 0
    _depth: int = 0

    def convert(self, content: Element) -> None:
        walk, skipped = etree.iterwalk(content, events=("start", "end")), None
        for event, element in walk:
            if event == "end":
                if element is not skipped:
                    self._close(element)
                self.draft.write(None if element is content else element.tail)
            elif element is not content and self._took(element):
                walk.skip_subtree()
                skipped = element
            else:
                self._open(element)

    def _apart(self, element: Element) -> Draft:
        """`element` in a draft of its own."""
        inner = Converter(Draft(self.draft.number), self.resolve, self.numbered, self._notes)
        inner._depth = self._depth + 1
        inner.convert(element)
        self.draft.links += inner.draft.links
        self._notes = inner._notes
        return inner.draft

    def _text(self, element: Element) -> str:
        if not len(element) and element.tag != "img":
            return element.text or ""
        return " ".join(line.text for line in self._apart(element).lines)

    def _took(self, element: Element) -> bool:
        """Deal with an element whose inside is not read as it comes. False for any other."""
        tag = element.tag
        if _is_skipped(element):
            if not _FOOTNOTE_MARKS.isdisjoint(_classes(element)):
                self._cite(element)
        elif self._depth > 5:
            return False
        elif tag == "ruby":
            self._ruby(element)
        elif tag in ("sup", "sub"):
            is_mark = select(element, ".//a[contains(@href, '#')]")
            if not (is_mark or _BRACKETED.fullmatch(text := self._text(element))):
                self.draft.write_script(text, tag == "sup")
        elif tag == "table" and "infobox" in _classes(element):
            self._infobox(element)
        else:
            return False
        return True

    def _cite(self, mark: Element) -> None:
        if self._notes is None:
            self._notes = {
                note.get("id", ""): note for note in select(mark, "//*[starts-with(@id, 'cite_note')]")
            }
        for link in mark.iter("a"):
            if (note := self._notes.get(link.get("href", "").partition("#")[2])) is not None:
                words = note.xpath(".//*[contains(@class, 'reference-text')]//text()[not(parent::style)]")
                self.draft.cite("".join(cast("list[str]", words))[:LONGEST_REFERENCE])

    def _ruby(self, ruby: Element) -> None:
        """Bases and readings may alternate, or all the bases may come first."""
        bases: list[str] = []
        readings: list[str] = []
        loose = ruby.text or ""

        def flush() -> None:
            if len(bases) != len(readings):
                bases[:], readings[:] = ["".join(bases)], ["".join(readings)]
            for base, reading in zip(bases, readings, strict=True):
                self.draft.write_ruby(base, reading)
            bases[:], readings[:] = [], []

        for child in ruby:
            if child.tag in ("rb", "rt", "rtc", "rp") and loose.strip():
                if readings:
                    flush()
                bases.append(loose.strip())
                loose = ""
            if child.tag == "rb":
                if readings:
                    flush()
                bases.append(self._text(child).strip())
                # An <rb> that is never closed holds its own reading.
                readings += (self._text(inner).strip() for inner in child.iter("rt"))
            elif child.tag == "rt" or (child.tag == "rtc" and not readings):
                readings.append("".join(cast("list[str]", child.xpath(".//text()[not(parent::rp)]"))).strip())
            elif not _is_skipped(child):
                loose += self._text(child)
            loose += child.tail or ""
        flush()
        self.draft.write(loose.strip())

    def _infobox(self, table: Element) -> None:
        fields = []
        for row in table.iter("tr"):
            if len(row) == 2 and not select(row, "td//tr[count(*) = 2]"):
                label, value = self._apart(row[0]), self._apart(row[1])
                words = " ".join(line.text for line in label.lines)
                fields += [Field(words, label.lines[0].number, value.lines)] if words else []
        add_infobox(self.draft, fields)

    def _table(self, inside: Element) -> Table:
        return self._tables.setdefault(next(inside.iterancestors("table"), None), Table(self.draft))

    def _open(self, element: Element) -> None:
        tag, draft = element.tag, self.draft
        if self.numbered:
            draft.number = cast("int | None", element.sourceline) or draft.number
        elif (line := element.get("data-line", "")).isdecimal():
            draft.number = int(line[:9])
        if tag == "tr":
            self._table(element).open_row()
        if tag in HEADINGS or (tag == "tr" and self._holds_data(element)):
            self._rows.append(element)
            draft.open_row(HEADINGS.get(tag, 0))
        elif tag in ("td", "th") and self._rows and element.getparent() is self._rows[-1]:
            spans = element.get("rowspan", ""), element.get("colspan", "")
            self._table(element).open_cell(*spans, lambda: one_line(self._text(element)))
        elif tag in BLOCKS:
            draft.end_line(runs_on=element.get("data-wrap") is not None)
        elif tag == "a":
            self._link_start = len(draft.line_so_far)
        elif tag == "img" and "gaiji" in element.get("class", ""):
            alt = element.get("alt", "").strip()
            draft.write(alt if 0 < len(alt) <= 2 and "※" not in alt else gaiji(alt))
        if tag == "pre" and not len(element):
            for text in (element.text or "").split("\n"):
                draft.write(text)
                draft.end_line()
                draft.number += 1
        else:
            draft.write(element.text)

    def _holds_data(self, row: Element) -> bool:
        """Old pages lay out whole columns of prose with tables."""
        if len(row) < 2 and not self._table(row).from_above:
            return False
        table = next(row.iterancestors("table"), row)
        return "wikitable" in _classes(table) or not _LAYOUT(row)

    def _close(self, element: Element) -> None:
        if self._rows and element is self._rows[-1]:
            if self._rows.pop().tag == "tr":
                self._table(element).close_row()
            self.draft.close_row()
        elif element.tag in BLOCKS and element.tag != "br":
            self.draft.end_line()
        elif element.tag == "a" and "new" not in _classes(element):
            self.draft.link(self.draft.line_so_far[self._link_start :], self.resolve(element.get("href", "")))
