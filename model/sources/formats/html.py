"""The article in a web page, without the site around it."""

import re
import warnings
from dataclasses import replace
from urllib.parse import urljoin

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.sources.formats.draft import Draft
from michiyomi.model.sources.formats.tags import Converter, Element, Resolver, parse_html, select
from michiyomi.model.sources.mediawiki import url_source
from michiyomi.model.text import Document, Provenance, one_line

_WIKI = (
    "//*[@id='mw-content-text']",
    "//*[contains(@class, 'mw-parser-output')]",
    "//body[.//section[@data-mw-section-id]]",
)
_AOZORA = "//*[@class='main_text']"
_ANY_PAGE = ("/*[count(//article) = 1]//article", "//main | //*[@role='main']", "/*")
_ONLY_H1 = "/*[count(//h1) = 1]//h1"
_MENU_LINKS = (
    "//a[@href and not(starts-with(@href, '#'))][not(ancestor::p)][normalize-space() = normalize-space(..)]"
)
_LINKS_OF_A_SITE = 8
"""A page with fewer lone links than this has no menus to take out."""
_REVISION = re.compile(r'"wgRevisionId":\s?(\d+)|Special:Redirect/revision/(\d+)')
_KIWIX_FOOTER = re.compile(r"<!--htdig_noindex-->.{0,3000}?<!--/htdig_noindex-->", re.DOTALL)


def _first(root: Element, *paths: str) -> str:
    return next((found for path in paths if (found := one_line(str(root.xpath(f"string({path})"))))), "")


def _title(root: Element) -> str:
    for element in (*select(root, _ONLY_H1), *select(root, "//title")[:1]):
        Converter(draft := Draft()).convert(element)
        if draft.lines:
            return " ".join(line.text for line in draft.lines)
    return ""


def wiki_target(address: str, page: str = "") -> str | None:
    """The SOURCE for a link on the page at `page`, if it leads to Wikipedia."""
    try:
        return None if address.startswith("#") else url_source(urljoin(page, address))
    except (MichiyomiError, ValueError):
        return None


def _drop_menus(draft: Draft, markup: str) -> None:
    """trafilatura says which paragraphs are the article. Ours are kept, since they have ruby and lines."""
    with warnings.catch_warnings():
        # It imports urllib3, which warns of a SOCKS library that we never use.
        warnings.simplefilter("ignore")
        import trafilatura

    article = "".join((trafilatura.extract(markup, include_comments=False) or "").split())
    texts = ["".join(line.text.split()) for line in draft.lines]
    # A menu's single word may well occur in the article, so only whole sentences mark its ends.
    found = [
        index
        for index, text in enumerate(texts)
        if len(text) > 10 and text[-1] in '。.!?！？」"”' and (text[:25] in article or text[-25:] in article)
    ]
    if found:
        first, last = found[0], found[-1]
        while (
            first
            and (draft.lines[first - 1].heading or len(texts[first - 1]) > 10)
            and texts[first - 1] in article
        ):
            first -= 1
        while last + 1 < len(texts) and texts[last + 1] in article[article.rfind(texts[last][-25:]) :]:
            last += 1
        draft.lines = draft.lines[first : last + 1]


def parse(markup: str, title: str, provenance: Provenance, resolve: Resolver | None = None) -> Document:
    markup = _KIWIX_FOOTER.sub(lambda footer: "\n" * footer[0].count("\n"), markup)
    if (root := parse_html(markup, provenance.file or title)) is None:
        return Document(title, "", provenance)
    url = _first(root, "//link[@rel='canonical']/@href", "//link[@rel='dc:isVersionOf']/@href")
    url = f"https:{url}" if url.startswith("//") else url
    revision = _REVISION.search(markup)
    provenance = replace(
        provenance,
        url=provenance.url or url,
        revision=revision[1] or revision[2] if revision else provenance.revision,
        licence=_first(root, "//link[@rel='license']/@href") or provenance.licence,
    )
    title = _title(root) or title
    for heading in select(root, _ONLY_H1):
        heading.set("hidden", "")
    path, content = next((p, found[0]) for p in (*_WIKI, _AOZORA, *_ANY_PAGE) if (found := select(root, p)))
    draft = Draft()
    Converter(draft, resolve or (lambda address: wiki_target(address, url))).convert(content)
    if path in _ANY_PAGE and len(select(root, _MENU_LINKS)) >= _LINKS_OF_A_SITE:
        _drop_menus(draft, markup)
    return draft.document(title, provenance, genre="book" if path == _AOZORA else "article")
