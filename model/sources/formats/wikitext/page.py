"""Walk a page's wikitext into a Draft, counting the lines of the source."""

import re
from contextlib import nullcontext
from functools import partial
from html import unescape
from typing import Any

import mwparserfromhell
from mwparserfromhell import nodes

from michiyomi.model.sources.formats.draft import LONGEST_REFERENCE, Draft
from michiyomi.model.sources.formats.infobox import Field, add_infobox
from michiyomi.model.sources.formats.table import Table
from michiyomi.model.sources.formats.wikitext import templates
from michiyomi.model.text import one_line

# MediaWiki takes these out before it parses, so that nothing in them can unbalance the page. So do we.
_OPAQUE = re.compile(
    r"<!--|<(ref|references|gallery|timeline|imagemap|score|mapframe)(?=[\s/>])([^<>]{0,500})>", re.I
)
_WHOLE_REFERENCE = re.compile(r"<ref\b([^<>]{0,500})(?<!/)>[^\0]{0,3000}?</ref>")
_REFERENCE_NAME = re.compile(r"""name\s*=\s*["']?([^"'>]*?)["']?\s*(?:/|group\b|$)""")
_PLACEHOLDER = re.compile("\ue000(\\d+)\n*\ue001")
# The parser gives up on these, and on the infobox around them, though MediaWiki takes them.
_FUNCTION = re.compile(r"\{\{(#\w+|formatnum):", re.IGNORECASE)
_BREAK = re.compile(r"</? ?br[ /\\]*>", re.IGNORECASE)
_STYLE = re.compile(r"'{5}|'{2,3}(?!')|__[A-Z]{3,20}__")
_NOT_SHOWN = re.compile(
    r"\s*(?:file|image|category|ファイル|画像|カテゴリ|(?!wikt)(?-i:[a-z]{2,3}(?:-[a-z]+)*|simple))\s*:", re.I
)
_FLAG = re.compile(r"[A-Z]{3}\d{0,4}")
_LINK_TRAIL = re.compile(r"\s*\([^()]*\)$")
_ENDS_SENTENCE = re.compile(r"[.!?:。．！？」][\"'”’)\]』）]{0,3}$")
_EMPTY_BRACKETS = re.compile(r" ?[(（][\s,;、，]*$")
_VERSE = ("poem", "pre")
_BLOCKS = {"p", "div", "br", "hr", "li", "dt", "dd", "blockquote", "center", "ul", "ol", "caption", *_VERSE}
_A_PASSAGE = 80
"""An unknown template that holds this many characters and a whole sentence is a box of prose."""


def _parse(text: str) -> Any:
    # Unbalanced apostrophes are common, and make the parser give up on whatever holds them.
    return mwparserfromhell.parse(text, skip_style_tags=True)


def _reference_name(attributes: str) -> str:
    return named[1].strip() if (named := _REFERENCE_NAME.search(attributes)) else ""


def _attribute(tag: Any, name: str) -> str:
    return str(tag.get(name).value) if tag.has(name) else ""


class Page:
    def __init__(self, language: str) -> None:
        self.draft = Draft()
        self.unknown: dict[str, int] = {}
        """The templates inside sentences that were not expanded, each with its first line."""
        self._language = language
        self._references: list[tuple[str, str, int]] = []
        """The name, the markup and the line breaks of each thing that was taken out."""
        self._named: dict[str, str] = {}
        self._keeps_breaks = False
        self._in_item = False

    def read(self, text: str) -> None:
        text = _FUNCTION.sub(r"{{\1|", _BREAK.sub("<br />", self._without_opaque(text)))
        self._walk(_parse(text))
        # All that a template with no words leaves of its line may be a full stop.
        self.draft.lines = [line for line in self.draft.lines if line.text.strip(".,;:–-。、 ")]

    def _without_opaque(self, text: str) -> str:
        """Each becomes a placeholder that holds as many line breaks."""
        parts: list[str] = []
        position, unclosed = 0, set()
        while opening := _OPAQUE.search(text, position):
            tag, end = (opening[1] or "").lower(), opening.end()
            if tag not in unclosed and not opening[0].endswith("/>"):
                if closing := re.compile(f"</{tag}\\s*>" if tag else "-->", re.I).search(text, end):
                    end = closing.end()
                else:
                    unclosed.add(tag)
            whole = text[opening.start() : end]
            for inner in _WHOLE_REFERENCE.finditer(whole) if tag else ():
                self._named.setdefault(_reference_name(inner[1]), inner[0])
            breaks = "\n" * whole.count("\n")
            cited = (_reference_name(opening[2]), whole) if tag == "ref" else ("", "")
            self._references.append((*cited, len(breaks)))
            parts += (text[position : opening.start()], f"\ue000{len(self._references) - 1}{breaks}\ue001")
            position = end
        return "".join((*parts, text[position:]))

    def _cite(self, name: str, written: str) -> None:
        written = _PLACEHOLDER.sub("", self._named.get(name, written) if name else written)
        self.draft.cite(one_line(written)[:LONGEST_REFERENCE])

    def _walk(self, code: Any) -> None:
        for node in code.nodes if code else ():
            if isinstance(node, nodes.Text):
                self._text(node.value)
            else:
                self._catch_up("")
                end = self.draft.number + str(node).count("\n")
                self._node(node)
                self.draft.number = end

    def _catch_up(self, text: str) -> None:
        """After a reference that ran over lines, the words that follow are on a later line of the source."""
        so_far = self.draft.line_so_far
        is_behind = so_far and self.draft.lines[-1].number < self.draft.number
        if is_behind and (text.startswith(" ") or so_far.endswith("。")):
            self.draft.end_line(runs_on=True)

    def _apart(self, code: Any, number: int | None = None) -> Draft:
        """`code` in a draft of its own."""
        outer, state = self.draft, (self._keeps_breaks, self._in_item)
        inner = self.draft = Draft(number or outer.number)
        self._walk(code)
        self.draft, (self._keeps_breaks, self._in_item) = outer, state
        outer.links += inner.links
        return inner

    def _words(self, code: Any) -> str:
        return " ".join(line.text for line in self._apart(code).lines)

    def _is_mid_sentence(self) -> bool:
        return bool(ending := self.draft.line_so_far[-4:]) and not _ENDS_SENTENCE.search(ending)

    def _text(self, text: str) -> None:
        draft = self.draft
        for index, piece in enumerate(_PLACEHOLDER.split(text) if "\ue000" in text else (text,)):
            if index % 2:
                if int(piece[:9]) < len(self._references):
                    name, written, breaks = self._references[int(piece[:9])]
                    self._cite(name, written)
                    draft.number += breaks
                continue
            for count, line in enumerate(_STYLE.sub("", piece).split("\n")):
                if count:
                    is_prose = not (self._keeps_breaks or self._in_item)
                    draft.end_line(runs_on=is_prose and self._is_mid_sentence())
                    draft.number += 1
                    self._in_item = False
                self._catch_up(line)
                self._write(line)

    def _write(self, text: str) -> None:
        """Without the punctuation that a template with no words leaves behind: "Nobel ( ; 1833"."""
        if text.lstrip()[:1] in tuple(";,、)）") and (
            opened := _EMPTY_BRACKETS.search(self.draft.line_so_far[-6:])
        ):
            text = text.lstrip(";,、 ")
            if text[:1] in tuple(")）"):
                self.draft.take_back(len(opened[0]))
                text = text[1:]
            elif opened[0].rstrip()[-1] in "(（":
                self.draft.take_back(0)
        self.draft.write(text)

    def _node(self, node: Any) -> None:
        draft = self.draft
        if isinstance(node, nodes.Wikilink):
            self._link(node)
        elif isinstance(node, nodes.Template):
            self._template(node)
        elif isinstance(node, nodes.Tag):
            self._tag(node)
        elif isinstance(node, nodes.Heading):
            with draft.row(max(2, node.level)):
                self._walk(node.title)
        elif isinstance(node, nodes.HTMLEntity):
            draft.write(unescape(str(node)).replace("\xa0", " "))
        elif isinstance(node, nodes.ExternalLink):
            self._walk(node.title if node.brackets else node.url)
        elif isinstance(node, nodes.Argument):
            self._walk(node.default)

    def _link(self, link: Any) -> None:
        title = str(link.title).strip()
        if _NOT_SHOWN.match(title):
            return
        start = len(self.draft.line_so_far)
        if link.text:
            self._walk(link.text)
        else:
            shown = title if link.text is None else _LINK_TRAIL.sub("", title)
            self.draft.write(unescape(shown).lstrip(":"))
        target = one_line(unescape(title).partition("#")[0].replace("_", " "))
        if target and not re.match(r":|\w+:\S|.*[{\ue000]", target):
            self.draft.link(self.draft.line_so_far[start:], f"wiki:{self._language}:{target}")

    def _template(self, template: Any) -> None:
        written = one_line(_PLACEHOLDER.sub("", str(template.name)).replace("_", " "))
        name = written.lower().removeprefix("template:")
        if templates.REFERENCE.fullmatch(name):
            first = str(template.params[0]).strip() if template.params else ""
            return self._cite(first if name == "r" else "", str(template))
        if templates.INFOBOX.fullmatch(name):
            return self._infobox(template)
        arguments = {str(each.name).strip(): str(each.value).strip() for each in template.params}
        expanded = templates.expand(name, arguments)
        if expanded is None and templates.CITATION.fullmatch(name):
            if self.draft.line_so_far:
                return self._cite("", str(template))
            expanded = templates.citation(arguments)
        if expanded is None:
            expanded = self._guessed(written, name, arguments)
        # The words may stand some lines below the template's name.
        words = re.sub(r"^\s*(?:<\w+>)?", "", expanded).partition("<")[0][:20]
        above = str(template)[: max(str(template).find(words), 0)]
        self.draft.number += above.count("\n") - expanded.startswith("\n")
        return self._walk(_parse(expanded)) if expanded else None

    def _guessed(self, written: str, name: str, arguments: templates.Arguments) -> str:
        """What an unknown template most likely shows."""
        if templates.SILENT.fullmatch(name):
            return ""
        texts = (value for key, value in arguments.items() if key.isdecimal() or key == "text")
        longest = max(texts, key=len, default="")
        if len(longest) >= _A_PASSAGE and re.search(r"[.。]", longest):
            return longest
        if self._is_mid_sentence() and not _FLAG.fullmatch(written):
            self.unknown.setdefault(written[:40], self.draft.number)
        return ""

    def _infobox(self, template: Any) -> None:
        fields, number = [], self.draft.number + str(template.name).count("\n")
        keeps_breaks, self._keeps_breaks = self._keeps_breaks, True
        for each in template.params:
            if each.showkey:
                value = self._apart(each.value, number + str(each.name).count("\n"))
                self.draft.records += value.records
                fields.append(Field(one_line(_PLACEHOLDER.sub("", str(each.name))), number, value.lines))
            number += str(each).count("\n")
        self._keeps_breaks = keeps_breaks
        add_infobox(self.draft, fields)

    def _tag(self, tag: Any) -> None:
        draft, name = self.draft, str(tag.tag).strip().lower()
        if name == "table":
            self._table(tag)
        elif name in ("sup", "sub"):
            draft.write_script(self._words(tag.contents), name == "sup")
        elif name == "ruby":
            marked = tag.contents.filter_tags(matches=lambda each: each.tag == "rt")
            readings = "".join(self._words(each.contents) for each in marked)
            draft.write_ruby(self._words(tag.contents), readings)
        elif name in _BLOCKS:
            draft.end_line()
            keeps_breaks = self._keeps_breaks
            self._keeps_breaks |= name in _VERSE
            self._walk(tag.contents)
            self._keeps_breaks = keeps_breaks
            self._in_item |= bool(tag.wiki_markup)
            draft.end_line()
        elif name not in ("rt", "rp", "includeonly", "templatestyles", "style"):
            self._walk(tag.contents)

    def _children(self, tag: Any, number: int) -> list[tuple[Any, int]]:
        """The tags directly inside `tag`, which starts on line `number`, each with its line."""
        number += str(tag.padding or "").count("\n")
        found = []
        for node in tag.contents.nodes:
            if isinstance(node, nodes.Tag):
                found.append((node, number))
            number += str(node).count("\n")
        return found

    def _table(self, table: Any) -> None:
        # The first row needs no |- before it.
        rows: list[list[tuple[Any, int]]] = [[]]
        for child, number in self._children(table, self.draft.number):
            if child.tag == "tr":
                rows += (self._children(child, number), [])
            else:
                rows[-1].append((child, number))
        grid = Table(self.draft)
        for cells in filter(None, rows):
            self.draft.number = cells[0][1]
            grid.open_row()
            # Columns of whole paragraphs are a layout, and no row of data.
            is_layout = any("\n*" in str(cell) or "\n=" in str(cell) for cell, _ in cells)
            is_data = len(cells) + len(grid.from_above) > 1 and not is_layout
            with self.draft.row() if is_data else nullcontext():
                for cell, self.draft.number in cells:
                    rowspan, colspan = _attribute(cell, "rowspan"), _attribute(cell, "colspan")
                    grid.open_cell(rowspan, colspan, partial(self._words, cell.contents))
                    if not is_data:
                        self.draft.end_line()
                    self._walk(cell.contents)
                grid.close_row()
            self.draft.end_line()
