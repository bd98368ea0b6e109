"""An article on standard output, for people or as JSON."""

import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import asdict

from michiyomi.model.messages import tr
from michiyomi.model.reading.article import Article, glossary
from michiyomi.model.reading.simplify import Simplified
from michiyomi.model.reading.summarize import Passage
from michiyomi.tui.cli.output import say

WIDEST = 80
_HANGS_ON = 16
_LAST_PHRASE = re.compile("[^はがをにでと、。)）]*.$")

Shown = list[tuple[Passage, list[Simplified]]]


def _text(article: Article, shown: Shown) -> str:
    """A paragraph a line, with headings as in a source file."""
    space = "" if article.document.language in ("ja", "zh") else " "
    paragraphs: dict[int, list[str]] = {}
    for passage, sentences in shown:
        paragraph = passage.paragraph
        fence = "=" * (paragraph.heading + 1)
        heading = [f"\n{fence} {paragraph.text} {fence}"] if paragraph.heading else []
        paragraphs.setdefault(paragraph.index, heading).extend(sentence.shown for sentence in sentences)
    return "\n".join(space.join(parts) for parts in paragraphs.values()).lstrip("\n")


def _sentences(shown: Shown) -> Iterator[Simplified]:
    return (sentence for _, sentences in shown for sentence in sentences)


def _glossary(shown: Shown) -> Iterator[str]:
    for word in glossary(_sentences(shown)):
        yield "  ".join(filter(None, (word.label, word.replacement and f"> {word.replacement}", word.gloss)))


def _asides(shown: Shown) -> Iterator[str]:
    """Each that was folded away, after the words that it hung on."""
    for sentence in _sentences(shown):
        for change in sentence.changes:
            if change.kind == "aside":
                before = _LAST_PHRASE.search(sentence.original[: change.start][-_HANGS_ON:])
                yield f"{before[0] if before else ''}  {change.original.lstrip(' 、,，;；')}"


def print_article(article: Article, glosses: bool = True) -> None:
    shown = list(article.shown())
    words = "\n".join(_glossary(shown)) if glosses else ""
    asides = "\n".join(_asides(shown))
    # Only Japanese is simplified, so no other text has a level.
    is_japanese = article.document.language == "ja"
    setting = article.setting if is_japanese else tr("length {rate}%", rate=article.setting.rate)
    parts = (
        f"{article.document.title}  [{setting}]",
        _text(article, shown),
        asides and f"{tr('-- asides --')}\n{asides}",
        words and tr("-- words --\n{words}", words=words),
        article.notice(_sentences(shown)),
    )
    text = "\n\n".join(filter(None, parts))
    if sys.stdout.isatty():
        from michiyomi.model.views.page.line_breaking import wrap

        width = min(shutil.get_terminal_size().columns, WIDEST)
        text = "\n".join("\n".join(wrap(line, width)) for line in text.split("\n"))
    say(text)


def article_json(article: Article) -> dict[str, object]:
    shown = list(article.shown())
    document, provenance = article.document, article.document.provenance
    return {
        "title": document.title,
        **asdict(article.setting),
        "text": _text(article, shown),
        "sentences": [asdict(sentence) for sentence in _sentences(shown)],
        "headings": [passage.paragraph.text for passage, _ in shown if passage.paragraph.heading],
        "share": round(article.summary.share, 4),
        "language": document.language,
        "url": provenance.url,
        "revision": provenance.revision,
        "licence": provenance.licence,
        "notice": article.notice(_sentences(shown)),
    }
