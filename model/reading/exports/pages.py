"""Articles as they are shown to one reader, in a web page or an EPUB that needs nothing else."""

import re
import time
import uuid
import zipfile
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from michiyomi.model.disk.exports import export_text, exporting
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.reading.article import Article, glossary
from michiyomi.model.reading.exports.markup import text, with_ruby
from michiyomi.model.reading.simplify import HardWord, Simplified
from michiyomi.model.text import Sentence

_STYLE = """
body { max-width: 36em; margin: 0 auto; padding: 1em; font-size: 1.15em; line-height: 2.1; }
article { overflow-wrap: anywhere; }
h1, h2, h3 { line-height: 1.7; }
p { margin: 0.6em 0; }
ruby { white-space: nowrap; }
rt { font-size: 0.55em; }
u { text-decoration-style: dotted; text-underline-offset: 0.25em; }
table { border-collapse: collapse; width: 100%; font-size: 0.85em; line-height: 1.5; }
th, td { border-top: 1px solid #8886; padding: 0.3em 0.5em; text-align: left; vertical-align: top; }
th { font-weight: normal; width: 38%; }
tr { break-inside: avoid; }
small { opacity: 0.75; }
footer { font-size: 0.75em; line-height: 1.5; margin: 2em 0; }
article + article { break-before: page; }
"""
_WEB_HEAD = """<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<meta name="color-scheme" content="light dark"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
"""
_CONTAINER = """<?xml version="1.0"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>
<rootfile full-path="book.opf" media-type="application/oebps-package+xml"/>
</rootfiles></container>
"""
_CONTENTS = '<nav xmlns:epub="http://www.idpf.org/2007/ops" epub:type="toc"><ol>{links}</ol></nav>'
_PACKAGE = """<?xml version="1.0" encoding="utf-8"?>
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">{identifier}</dc:identifier><dc:title>{title}</dc:title>
<dc:language>{language}</dc:language>{rights}
<meta property="dcterms:modified">{modified}</meta>
</metadata>
<manifest>
<item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>{items}
</manifest>
<spine>{spine}</spine>
</package>
"""


def _sentence(sentence: Simplified) -> str:
    """A replaced word is underlined, as on the screen."""
    pieces, at = list[str](), 0
    for change in sentence.changes:
        start, end = change.shown_start, change.shown_end
        splits_a_reading = any(f.start < edge < f.end for f in sentence.furigana for edge in (start, end))
        if change.kind == "word" and at <= start and not splits_a_reading:
            word = with_ruby(sentence.shown, sentence.furigana, start, end)
            pieces += with_ruby(sentence.shown, sentence.furigana, at, start), f"<u>{word}</u>"
            at = end
    return "".join((*pieces, with_ruby(sentence.shown, sentence.furigana, at)))


def _word_list(words: Sequence[HardWord]) -> Iterator[str]:
    if words:
        yield f"<h2>{text(tr('Words'))}</h2>\n<table>"
        for word in words:
            reading = word.reading and f" <small>{text(word.reading)}{'?' * word.guessed}</small>"
            replacement = word.replacement and f"<u>{text(word.replacement)}</u> "
            gloss = "" if word.gloss == word.replacement else text(word.gloss)
            yield f"<tr><th>{text(word.lemma)}{reading}</th><td>{replacement}{gloss}</td></tr>"
        yield "</table>"


def _title(article: Article) -> str:
    return text(article.document.title or tr("(untitled)"))


def _heading(article: Article, heading: str) -> str:
    return _sentence(article.simplifier.annotated(Sentence(heading)))


def _article(article: Article, words: bool) -> str:
    shown, document = list(article.shown()), article.document
    space = "" if document.language in ("ja", "zh") else " "
    rows = [f'<article lang="{text(document.language)}">', f"<h1>{_heading(article, document.title)}</h1>"]
    for paragraph, passages in groupby((passage for passage, _ in shown), lambda passage: passage.paragraph):
        if paragraph.heading:
            rank = min(paragraph.heading + 1, 6)
            rows.append(f"<h{rank}>{_heading(article, paragraph.text)}</h{rank}>")
        else:
            kept = (article.simplifier.rewritten(each) for passage in passages for each in passage.sentences)
            rows.append(f"<p>{space.join(map(_sentence, kept))}</p>")
    sentences = [sentence for _, each in shown for sentence in each]
    rows += _word_list(glossary(sentences) if words else ())
    credit = article.notice(sentences)
    return "\n".join((*rows, f"<footer>{text(credit)}</footer>" if credit else "", "</article>"))


def _page(title: str, language: str, body: str, head: str = "") -> str:
    # Some e-book readers choose between Japanese and Chinese shapes of a kanji by xml:lang alone.
    root = f'xmlns="http://www.w3.org/1999/xhtml" lang="{language}" xml:lang="{language}"'
    return (
        f"<!DOCTYPE html>\n<html {root}>\n<head>\n{head}<title>{title}</title>\n"
        f"<style>{_STYLE}</style>\n</head>\n<body>\n{body}\n</body>\n</html>\n"
    )


def _write_epub(articles: Sequence[Article], bodies: Sequence[str], path: Path) -> None:
    title, language = _title(articles[0]), text(articles[0].document.language)
    chapters = {f"a{number}": pair for number, pair in enumerate(zip(articles, bodies, strict=True), 1)}
    links = "".join(
        f'<li><a href="{name}.xhtml">{_title(each)}</a></li>' for name, (each, _) in chapters.items()
    )
    licences = dict.fromkeys(filter(None, (each.document.provenance.licence for each in articles)))
    package = _PACKAGE.format(
        identifier=uuid.uuid5(uuid.NAMESPACE_URL, "".join(bodies)).urn,
        title=title,
        language=language,
        rights="".join(f"<dc:rights>{text(licence)}</dc:rights>" for licence in licences),
        modified=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
        items="".join(
            f'<item id="{n}" href="{n}.xhtml" media-type="application/xhtml+xml"/>' for n in chapters
        ),
        spine="".join(f'<itemref idref="{name}"/>' for name in chapters),
    )
    with exporting(path) as temporary, zipfile.ZipFile(temporary, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        book.writestr("META-INF/container.xml", _CONTAINER)
        book.writestr("book.opf", package)
        book.writestr("nav.xhtml", _page(title, language, _CONTENTS.format(links=links)))
        for name, (article, body) in chapters.items():
            book.writestr(f"{name}.xhtml", _page(_title(article), text(article.document.language), body))


def file_name(title: str) -> str:
    """A name to suggest, which stays in the working folder."""
    return (re.sub(r"\W+", "-", title).strip("-")[:60] or "article") + ".html"


def check_name(path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm", ".epub"):
        raise MichiyomiError(tr("the name must end in .html or .epub"), path)


def export(articles: Sequence[Article], path: Path, words: bool = True) -> None:
    """The suffix of `path` chooses the format. With `words`, each article ends with its hard words."""
    check_name(path)
    bodies = [_article(article, words) for article in articles]
    if path.suffix.lower() == ".epub":
        _write_epub(articles, bodies, path)
    else:
        first = articles[0]
        export_text(path, _page(_title(first), text(first.document.language), "\n".join(bodies), _WEB_HEAD))
