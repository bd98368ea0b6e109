"""Markdown, by way of HTML in which each block carries its line."""

import re
from html import escape

from markdown_it import MarkdownIt
from markdown_it.token import Token

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr, tr_count
from michiyomi.model.notices import tell
from michiyomi.model.sources.formats.draft import Draft
from michiyomi.model.sources.formats.html import wiki_target
from michiyomi.model.sources.formats.tags import BLOCKS, Converter, parse_html, select
from michiyomi.model.text import Document, Provenance

DEEPEST = 100
"""Lists and quotations inside one another. markdown-it counts a list twice, and drops what is deeper."""
_FRONT_MATTER = re.compile(r"---\n((?:[\w#][^\n]*\n|[ -] [^\n]*\n){1,100})(?:---|\.\.\.)\n")
_TITLE = re.compile(r"^title:(.+)", re.MULTILINE)
_FOOTNOTE = re.compile(r"\[\^[^\[\]\s]{1,30}\]:?")
# CommonMark leaves the stars of **「語」**は alone, because Japanese has no space after them.
_STARS = re.compile(r"\*\*([^*\n]{1,200})\*\*")
_INLINE = "ruby|r[btp]|su[bp]|[abisuq]|em|strong|span|font|small|mark|img|kbd|code|del|ins"
_KNOWN_TAG = re.compile(f"<(?:!|/?(?:{_INLINE}|{'|'.join(BLOCKS)})[\\s/>])", re.I)


def _prepare_inline(inline: Token, line: int) -> None:
    for token in inline.children or ():
        if token.type == "text":
            token.content = _STARS.sub(r"\1", token.content)
        elif token.type in ("softbreak", "hardbreak"):
            line += 1
            token.content = f'<br data-line="{line}"{" data-wrap" * (token.type == "softbreak")}>'
            token.type = "html_inline"
        elif token.type == "html_inline" and not _KNOWN_TAG.match(token.content):
            # <Tokyo> is no tag, though Markdown takes it for one.
            token.type = "text"


def _html(text: str, file: str) -> str:
    markdown = MarkdownIt("commonmark", {"maxNesting": 2 * DEEPEST + 2}).enable(["table", "strikethrough"])
    tokens, line, code = markdown.parse(text), 1, []
    for token in tokens:
        line = token.map[0] + 1 if token.map else line
        if token.level > 2 * DEEPEST:
            raise MichiyomiError(
                tr("lists or quotations are nested more than {deepest} deep", deepest=DEEPEST), file, line
            )
        if token.type == "inline":
            _prepare_inline(token, line)
        elif token.type in ("fence", "code_block", "html_block"):
            code += [line] * (token.type == "fence")
            # Outside manuals, what is indented is more often prose than code.
            inside = {"fence": "", "code_block": f"<pre>{escape(token.content)}</pre>"}.get(token.type)
            token.content = f'<br data-line="{line}">{token.content if inside is None else inside}'
            token.type = "html_block"
        elif token.nesting > 0:
            token.attrs["data-line"] = line
    if code:
        count, at = len(code), f"{file}:{code[0]}"
        tell(tr_count(count, "{at}: {n} block of code left out", "{at}: {n} blocks of code left out", at=at))
    return f"<body>{markdown.renderer.render(tokens, markdown.options, {})}"


def parse(text: str, title: str, provenance: Provenance) -> Document:
    if front := _FRONT_MATTER.match(text):
        named = _TITLE.search(front[1])
        title = named[1].strip(" \"'") if named else title
        text = "\n" * front[0].count("\n") + text[front.end() :]
    draft = Draft()
    if (root := parse_html(_html(_FOOTNOTE.sub("", text), provenance.file), provenance.file)) is not None:
        Converter(draft, wiki_target, numbered=False).convert(root)
        tops = [heading.get("data-line") for heading in select(root, "//h1")]
        if draft.lines and tops == [str(draft.lines[0].number)]:
            title = draft.lines.pop(0).text
    return draft.document(title, provenance)
