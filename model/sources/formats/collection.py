"""Naming the articles of a file that holds many, so that each can be opened again as ``FILE:PART``."""

from michiyomi.model.messages import tr
from michiyomi.model.progress import report
from michiyomi.model.text import Provenance, one_line


class Parts:
    """A part is an article's title, or ``#LINE`` once that title has been used."""

    def __init__(self, whole: Provenance, asked: str = "") -> None:
        self._whole, self._asked = whole, asked
        self._titles: set[str] = set()

    def wanted(
        self, title: str, line: int, url: str = "", revision: str = "", licence: str = ""
    ) -> Provenance | None:
        """The provenance of the next article; None if another was asked for."""
        report(tr("Reading articles"), len(self._titles))
        title = one_line(title)
        part = f"#{line}" if title in self._titles else title
        self._titles.add(title)
        if self._asked and self._asked not in (part, f"#{line}") and self._asked.replace("_", " ") != part:
            return None
        source = self._whole.source and f"{self._whole.source}:{part}"
        return Provenance(source, f"{self._whole.file}:{part}", url, revision, licence)
