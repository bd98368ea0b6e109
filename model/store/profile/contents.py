"""What a profile holds, checked as it is read from its TinyDB tables and put back into them."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from michiyomi.model.disk.refusals import reporting_damage
from michiyomi.model.learning import LEARNERS, Learner, new_learner
from michiyomi.model.learning.history import History, Rating, ToldLevel, replay
from michiyomi.model.learning.setting import LEVELS
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.preferences import Preferences
from michiyomi.model.store.profile import ratings
from michiyomi.model.store.profile.file import FORMAT, open_database
from michiyomi.model.store.profile.practice import Practice

_ONLY = 1
"""The id of the document in a table that holds just one."""


class Contents:
    """One reading of the file. Nothing reaches the disk until `save`."""

    def __init__(self, path: Path, seed: int) -> None:
        """`seed` is for a profile that does not exist yet."""
        self._path = path
        self._database = open_database(path)
        self._ratings = self._database.table("ratings")
        tables = self._database.storage.read() or {}
        with reporting_damage("profile", path):
            head = self._document("profile") or {"learner": "default", "seed": seed}
            self.learner_name: str = LEARNERS[LEARNERS.index(head["learner"])]
            self.seed = int(head["seed"])
            self.asked_level = bool(head.get("asked_level"))
            self.told = [
                ToldLevel(LEVELS[LEVELS.index(t["level"])], int(t["after"])) for t in head.get("told", ())
            ]
            self.move = ratings.move_from(head.get("move"))
            self.last_read = ratings.reading_from(head["last_read"]) if head.get("last_read") else None
            self.preferences = Preferences(**{k: str(v) for k, v in head.get("preferences", {}).items()})
            words = self._document("vocabulary")
            self.vocabulary = Vocabulary.from_json(words) if words else Vocabulary()
            self.practice = Practice(self._document("reviews") or {}, self._document("days") or {})
            if self.vocabulary.unknown.keys() - self.practice.reviews.keys():
                raise ValueError("an unknown word has no review")
            self.before_last_rating = self._document("undo")
            """The learner's state, so that undoing need not replay the whole history."""
            self.learner = self._restored(self._document("q_table")) if tables else self.untaught()
            # Through the storage: TinyDB's own iteration copies every document.
            for key, record in tables.get("ratings", {}).items():
                int(key)
                ratings.check_rating(record)

    def _document(self, table: str) -> Any:
        return self._database.table(table).get(doc_id=_ONLY)

    def _restored(self, state: dict[str, Any] | None) -> Learner:
        if state is None:
            raise ValueError("it has no Q-table")
        learner = self.untaught()
        learner.restore(state)
        return learner

    def untaught(self) -> Learner:
        return new_learner(self.learner_name, self.seed)

    def count(self) -> int:
        return len(self._ratings)

    def history(self) -> History:
        with reporting_damage("profile", self._path):
            return History(tuple(map(ratings.rating_from, self._ratings)), tuple(self.told))

    def add(self, rating: Rating) -> None:
        self._ratings.insert(ratings.rating_record(rating))

    def remove_last(self) -> Rating:
        """Take back the last rating, and what the learner learned from it."""
        last = self._ratings.all()[-1]
        self._ratings.remove(doc_ids=[last.doc_id])
        self.told = [ToldLevel(told.level, min(told.after, self.count())) for told in self.told]
        state, self.before_last_rating = self.before_last_rating, None
        with reporting_damage("profile", self._path):
            self.learner = self._restored(state) if state else replay(self.history(), self.untaught())
            return ratings.rating_from(last)

    def save(self) -> None:
        head = {
            "format": FORMAT,
            "learner": self.learner_name,
            "seed": self.seed,
            "asked_level": self.asked_level,
            "told": [asdict(told) for told in self.told],
            "move": ratings.move_record(self.move),
            "last_read": self.last_read and ratings.reading_record(self.last_read),
            "preferences": asdict(self.preferences),
        }
        documents = {
            "profile": head,
            "q_table": self.learner.state(),
            "undo": self.before_last_rating,
            "vocabulary": self.vocabulary.to_json(),
            "reviews": self.practice.reviews,
            "days": self.practice.days,
        }
        for name, document in documents.items():
            table = self._database.table(name)
            table.truncate()
            if document:
                table.insert(dict(document))
        self._database.storage.save()  # type: ignore[attr-defined]
