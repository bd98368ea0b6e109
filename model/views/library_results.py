"""The result of a search of the library, as a sequence that is read a page at a time."""

from collections.abc import Sequence
from typing import Any

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.store.library import Library, SavedArticle

_PAGE = 200


class LibraryResults(Sequence[SavedArticle | None]):
    """A row is None if it can no longer be read, as when another terminal has removed articles."""

    def __init__(self, library: Library, query: str = "", queued: bool = False) -> None:
        self.query, self.queued = query, queued
        self._library = library
        self._count = library.count(query, queued)
        self._pages = {0: library.entries(query, queued, limit=_PAGE)}

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        page, row = divmod(range(self._count)[index], _PAGE)
        if page not in self._pages:
            try:
                self._pages[page] = self._library.entries(self.query, self.queued, page * _PAGE, _PAGE)
            except MichiyomiError:
                return None
        return self._pages[page][row] if row < len(self._pages[page]) else None
