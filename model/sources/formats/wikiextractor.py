"""What wikiextractor writes: the plain text of each article, between ``<doc>`` and ``</doc>``."""

import re
from collections.abc import Iterator
from html import unescape
from io import BufferedReader
from itertools import chain

from michiyomi.model.disk.decoding import decoded_lines
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.sources.formats.collection import Parts
from michiyomi.model.text import Document, Provenance

_ATTRIBUTE = re.compile(r'(\w+)="(.*?)"(?= \w+="|>\s*$)')


def read(stream: BufferedReader, title: str, provenance: Provenance, part: str = "") -> Iterator[Document]:
    parts, start = Parts(provenance, part), 0
    about: dict[str, str] = {}
    body: list[str] = []
    for number, line in enumerate(chain(decoded_lines(stream, provenance.file), ["</doc>"]), 1):
        if not line.startswith(("<doc ", "</doc>")):
            if line.strip() and not start:
                raise MichiyomiError(tr("this text is outside any <doc>"), provenance.file, number)
            body.append(unescape(line.rstrip("\n")))
            continue
        name = unescape(about.get("title", "")) or f"{title} {start}"
        if start and (own := parts.wanted(name, start, about.get("url", ""), about.get("revid", ""))):
            # The first line repeats the title.
            body[:1] = ["" if text.strip() == name else text for text in body[:1]]
            own = Provenance(own.source, provenance.file, own.url, own.revision)
            yield Document(name, "\n".join(body), own, wrapped=(), lines=tuple(range(start + 1, number + 1)))
        start, about, body = number * line.startswith("<doc "), dict(_ATTRIBUTE.findall(line[:2000])), []
