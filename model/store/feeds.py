"""The feeds that a user follows. Their posts are saved in the library, each one once."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr, tr_count
from michiyomi.model.sources import feeds
from michiyomi.model.sources.library import storable
from michiyomi.model.sources.library.file import transaction
from michiyomi.model.sources.network import Status, TooLarge, Unavailable
from michiyomi.model.store.library import Imported, Library
from michiyomi.model.text import Document

MOST_PAGES = 30
"""A fetch asks one site for at most this many whole articles. Older teasers are saved as they are."""
_FAILURES_IN_A_ROW = 3


@dataclass(frozen=True)
class Feed:
    id: int
    title: str
    url: str
    """Without any password."""
    articles: int


class Update(Imported):
    def __str__(self) -> str:
        if not self.saved:
            return tr("Nothing is new.")
        return tr_count(self.saved, "Saved {n} new article.", "Saved {n} new articles.")


class Feeds:
    def __init__(self, user: str | None = None) -> None:
        self._library = Library(user)

    def followed(self) -> list[Feed]:
        query = """SELECT id, title, url, (SELECT count(*) FROM posts JOIN entries ON article = entries.id
            WHERE feed = feeds.id) FROM feeds ORDER BY id"""
        with transaction(self._library.path) as database:
            rows = database.execute(query).fetchall()
        return [Feed(id, title, feeds.public_address(url), articles) for id, title, url, articles in rows]

    def named(self, name: str) -> Feed:
        for feed in self.followed():
            if name in (str(feed.id), feed.title, feed.url):
                return feed
        raise MichiyomiError(tr("you follow no feed called {name}; `feed list` shows them", name=name))

    def follow(self, url: str) -> Update:
        """Fetch it, and follow it if that works."""
        url = storable(url.strip())
        return self._fetch(url, {}, (tr("Fetching {name}", name=feeds.public_address(url)), 0, 0))

    def unfollow(self, feed: Feed) -> None:
        """Its articles stay in the library."""
        with transaction(self._library.path, writing=True) as database:
            database.execute("DELETE FROM posts WHERE feed = ?", (feed.id,))
            database.execute("DELETE FROM feeds WHERE id = ?", (feed.id,))

    def fetch(self, chosen: Sequence[Feed] = ()) -> Update:
        """Those `chosen`, or all. One that fails does not stop the rest."""
        if not (chosen := chosen or self.followed()):
            raise MichiyomiError(tr("you follow no feed yet; `michiyomi feed add URL` follows one"))
        saved, failures = 0, list[str]()
        for done, feed in enumerate(chosen):
            status = (tr("Fetching {name}", name=feed.title), done, len(chosen))
            with transaction(self._library.path) as database:
                query = "SELECT url, validators FROM feeds WHERE id = ?"
                stored = database.execute(query, (feed.id,)).fetchall()
            for url, validators in stored:
                try:
                    update = self._fetch(url, json.loads(validators), status)
                except MichiyomiError as error:
                    update = Update(0, (str(error),))
                saved += update.saved
                failures += update.failures
        return Update(saved, tuple(failures))

    def _fetch(self, url: str, validators: dict[str, str], status: Status) -> Update:
        address, path = feeds.public_address(url), self._library.path
        try:
            fetched = feeds.fetch(url, validators, status)
        except MichiyomiError as error:
            raise MichiyomiError(error.cause, address) from error
        if not fetched:
            return Update(0)
        with transaction(path, writing=True) as database:
            follow = """INSERT INTO feeds (url, title) VALUES (?, ?)
                ON CONFLICT (url) DO UPDATE SET title = excluded.title"""
            database.execute(follow, (url, fetched.title))
            [number] = database.execute("SELECT id FROM feeds WHERE url = ?", (url,)).fetchone()
            seen = {key for (key,) in database.execute("SELECT key FROM posts WHERE feed = ?", (number,))}
        new = list({post.key: post for post in fetched.posts if post.key not in seen}.values())
        documents, failures = _completed(new)
        # The oldest is saved first, so that the library's order is the feed's.
        keys = [key for key in reversed(documents) if documents[key].original.strip()]
        saved = self._library.save_all([documents[key] for key in keys])
        with transaction(path, writing=True) as database:
            posts = ((number, key, article.id) for key, article in zip(keys, saved, strict=True))
            database.executemany("INSERT OR REPLACE INTO posts VALUES (?, ?, ?)", posts)
            # Whatever failed is asked for again next time, even if the feed has not changed.
            kept = json.dumps({} if failures else fetched.validators)
            database.execute("UPDATE feeds SET validators = ? WHERE id = ?", (kept, number))
        return Update(len(saved), tuple(failures[:1]))


def _completed(posts: Sequence[feeds.Post]) -> tuple[dict[str, Document], list[str]]:
    """Each post's text by its key. One whose page may work later is left out, to be fetched then."""
    documents = {post.key: post.document for post in posts}
    teasers, failures, in_a_row = [post for post in posts if post.is_teaser][:MOST_PAGES], [], 0
    for done, post in enumerate(teasers):
        if in_a_row >= _FAILURES_IN_A_ROW:
            del documents[post.key]
            continue
        try:
            documents[post.key] = feeds.whole(post, (tr("Fetching articles"), done, len(teasers)))
            in_a_row = 0
        except TooLarge:
            continue
        except Unavailable as error:
            failures.append(str(MichiyomiError(error.cause, post.document.provenance.url)))
            in_a_row += 1
            del documents[post.key]
        except MichiyomiError:
            continue
    return documents, failures
