"""A MediaWiki XML dump or export: the latest revision of each article, read as it is asked for."""

from collections.abc import Iterator
from io import BufferedReader
from typing import cast
from urllib.parse import quote

from lxml import etree

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.notices import tell
from michiyomi.model.sources.formats import wikitext
from michiyomi.model.sources.formats.archive import SAFE_XML, refuse_entities
from michiyomi.model.sources.formats.collection import Parts
from michiyomi.model.text import Document, Provenance

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_ARTICLES_AND_DRAFTS = ("0", "118")


def _pages(stream: BufferedReader, file: str) -> Iterator[etree._Element]:
    """Each page, and the site's description before them. What was yielded is then let go."""
    try:
        for _, element in etree.iterparse(stream, tag=("{*}siteinfo", "{*}page", "{*}revision"), **SAFE_XML):
            refuse_entities(element, file)
            before, parent = element.getprevious(), element.getparent()
            if before is not None and parent is not None and before.tag == element.tag:
                parent.remove(before)
            if not element.tag.endswith("revision"):
                yield element
    except etree.XMLSyntaxError as error:
        raise MichiyomiError(
            tr("is damaged XML, or cut short: {msg}", msg=error.msg[:100]), file, error.lineno
        ) from error


def read(stream: BufferedReader, title: str, provenance: Provenance, part: str = "") -> Iterator[Document]:
    """Lines are counted in each article's own wikitext, as its editor sees them."""
    parts, site = Parts(provenance, part), ""
    for page in _pages(stream, provenance.file):
        if page.tag.endswith("siteinfo"):
            site = (page.findtext("{*}base") or "").rpartition("/")[0]
            continue
        name, text = page.findtext("{*}title") or title, page.findtext("{*}revision/{*}text") or ""
        is_article = (page.findtext("{*}ns") or "0") in _ARTICLES_AND_DRAFTS
        if not (is_article or part) or page.find("{*}redirect") is not None or wikitext.REDIRECT.match(text):
            continue
        url = site and f"{site}/{quote(name.replace(' ', '_'))}"
        licence = "CC BY-SA" if "wikipedia.org" in site else ""
        revision = page.findtext("{*}revision/{*}id") or ""
        if about := parts.wanted(name, cast(int, page.sourceline), url, revision, licence):
            try:
                yield wikitext.to_document(text, name, about, page.getroottree().getroot().get(_LANGUAGE, ""))
            except MichiyomiError as error:
                tell(tr("passed over {error}", error=error))
