"""Find text in an article: in the source's own words, cut or not, and in the easier words on the screen."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from michiyomi.model.text import Document
from michiyomi.model.text.normalise import normalise
from michiyomi.model.views.page.flow import TOP
from michiyomi.model.views.page.typeset import Marked, Typeset


@dataclass(frozen=True)
class Search:
    text: str

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(r"\s".join(map(re.escape, normalise(self.text).text.split())), re.IGNORECASE)

    def offsets(self, document: Document, seen: Iterable[Typeset] = ()) -> list[int]:
        """Where it is found in the title and the text, in order, and in the changes to the blocks `seen`."""
        found = {TOP} if self._pattern.search(document.title) else set()
        for paragraph in document.paragraphs:
            if self._pattern.search(paragraph.text):
                for part in [paragraph] if paragraph.heading else paragraph.sentences:
                    found |= {part.start + match.start() for match in self._pattern.finditer(part.text)}
        for block in seen:
            if block.pieces:
                found |= {block.offset(match.start()) for match in self._pattern.finditer(block.text)}
        return sorted(found)

    def marks(self, block: Typeset) -> Iterator[Marked]:
        """What to light up: the text itself, or the word that took its place."""
        for match in self._pattern.finditer(block.text):
            yield match.start(), match.end(), "match"
        for help in block.helps:
            if help.word.replacement and self._pattern.search(help.word.text):
                yield help.start, help.end, "match"
