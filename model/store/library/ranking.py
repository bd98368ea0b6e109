"""A library's articles by the share of their words that one reader knows."""

from collections.abc import Collection, Iterator
from itertools import islice

from michiyomi.model.reading.known_share import Knowledge
from michiyomi.model.sources.library import SavedArticle, SavedArticles
from michiyomi.model.sources.library.file import transaction

_PAGE = 50
_WORDS = """SELECT id, codes, id IN (SELECT article FROM posts) FROM entries LEFT JOIN word_codes USING (id)
    ORDER BY id DESC"""


class RankedLibrary:
    """As the library was when this was made."""

    def __init__(self, library: SavedArticles, knowledge: Knowledge) -> None:
        self._library = library
        with transaction(library.path) as database:
            rows = database.execute(_WORDS).fetchall()
        shares = knowledge.shares([codes or b"" for _, codes, _ in rows])
        self.shares = {row[0]: share for row, share in zip(rows, shares, strict=True) if share is not None}
        """By id, for the articles that have Japanese words."""
        self.ids: list[int] = sorted((row[0] for row in rows), key=lambda id: -self.shares.get(id, -1))
        """The best known first, and among equals the newest."""
        self.from_feeds: set[int] = {id for id, _, is_post in rows if is_post}
        self.uncounted = sum(codes is None for _, codes, _ in rows)
        """How many were saved by an older release, and wait for `Library.count_words`."""

    def page(self, offset: int, limit: int) -> list[SavedArticle]:
        return self._library.numbered(self.ids[offset : offset + limit])

    def best(self, among: Collection[int]) -> Iterator[SavedArticle]:
        """Read from the file only as they are needed."""
        ids = (id for id in self.ids if id in among)
        while page := list(islice(ids, _PAGE)):
            yield from self._library.numbered(page)
