"""What the library screen lists, as a sequence that is read a page at a time."""

from collections.abc import Sequence
from typing import Any

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.store.library import Library, SavedArticle
from michiyomi.model.store.library.ranking import RankedLibrary

_PAGE = 200


class LibraryResults(Sequence[SavedArticle | None]):
    """The best known come first, unless `newest`. A search puts titles first, and the queue keeps its order.

    A row is None if it can no longer be read, as when another terminal has removed articles.
    """

    def __init__(
        self,
        library: Library,
        ranked: RankedLibrary,
        query: str = "",
        queued: bool = False,
        newest: bool = False,
    ) -> None:
        self.ranked, self.query, self.queued, self.newest = ranked, query, queued, newest
        self._library = library
        self.is_ranked = not (query.strip() or queued or newest)
        self._count = len(ranked.ids) if self.is_ranked else library.count(query, queued)
        self._pages = {0: self.page(0, _PAGE)}

    def page(self, offset: int, limit: int) -> list[SavedArticle]:
        if self.is_ranked:
            return self.ranked.page(offset, limit)
        return self._library.entries(self.query, self.queued, offset, limit)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        page, row = divmod(range(self._count)[index], _PAGE)
        if page not in self._pages:
            try:
                self._pages[page] = self.page(page * _PAGE, _PAGE)
            except MichiyomiError:
                return None
        return self._pages[page][row] if row < len(self._pages[page]) else None
