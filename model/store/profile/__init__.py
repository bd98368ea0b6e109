"""One reader: their ratings, what has been learned from them, their words and their preferences."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from michiyomi.model.disk import locked, remove_leftovers
from michiyomi.model.disk.user_name import user_name
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.learning import Learner
from michiyomi.model.learning.history import History, Rating, ShownArticle, ToldLevel, replay, teach
from michiyomi.model.learning.outcome import Outcome, outcome_of
from michiyomi.model.learning.setting import LEVELS, SCORES, Setting, check_range, parse_reason
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.preferences import Preferences
from michiyomi.model.store.profile.contents import Contents
from michiyomi.model.store.profile.file import profile_path


class Profile:
    """A handle that is cheap to make and safe to keep, whatever the user's other terminals do.

    Each change locks the file, reads it afresh, and is on disk before it returns.
    """

    def __init__(self, user: str | None = None, seed: int | None = None) -> None:
        """`seed` is stored with a new profile. An old one keeps its own, so that its history replays."""
        self.name = user_name(user)
        self.path = profile_path(self.name)
        self._first_seed = random.getrandbits(32) if seed is None else seed
        self._cached: tuple[object, Contents] | None = None

    def _stamp(self) -> object:
        status = self.path.stat() if self.path.exists() else None
        return status and (status.st_ino, status.st_mtime_ns, status.st_size)

    def _read(self) -> Contents:
        stamp, cached = self._stamp(), self._cached
        if cached is None or cached[0] != stamp:
            cached = self._cached = stamp, Contents(self.path, self._first_seed)
        return cached[1]

    @contextmanager
    def _changing(self) -> Iterator[Contents]:
        with locked(self.path):
            remove_leftovers(self.path)
            contents = Contents(self.path, self._first_seed)
            yield contents
            contents.save()
            self._cached = self._stamp(), contents

    def suggest(self) -> Setting:
        """The setting for the next article. One that was chosen by hand holds until the next rating."""
        contents = self._read()
        return contents.move[1] if contents.move else contents.learner.suggest()

    def note_reading(self, reading: ShownArticle) -> None:
        """Remember what was read last, for a later `rate`."""
        with self._changing() as contents:
            contents.last_read = reading

    def rate(self, score: int, reason: str | None = None, reading: ShownArticle | None = None) -> Outcome:
        """Store a rating of `reading`, or of the last thing read, and learn from it."""
        check_range("rating", score, SCORES)
        hint = None if reason is None else parse_reason(reason)
        with self._changing() as contents:
            reading = reading or contents.last_read
            if reading is None:
                raise MichiyomiError("there is nothing to rate yet; read something first")
            rating = Rating(reading, int(score), hint, int(time.time()), contents.move)
            if hint == "topic":
                # Nothing is learned, so a setting that was chosen by hand still holds.
                rating = replace(rating, move=None)
            else:
                contents.move = None
            contents.before_last_rating = contents.learner.state()
            contents.last_read = reading
            contents.add(rating)
            teach(contents.learner, rating)
        return replace(outcome_of(rating, contents.learner), next=self.suggest())

    def undo(self) -> Rating:
        """Take back the last rating, and return it."""
        with self._changing() as contents:
            if not contents.count():
                raise MichiyomiError("there is no rating to undo")
            rating = contents.remove_last()
            contents.move = rating.move or contents.move
        return rating

    def choose(self, setting: Setting) -> None:
        """The reader changed the setting by hand. Changes between two ratings count as one hint."""
        with self._changing() as contents:
            before = contents.move[0] if contents.move else contents.learner.suggest()
            contents.move = None if setting == before else (before, setting)

    def tell_level(self, level: int | None) -> None:
        """The reader's answer when asked their level (see `parse_jlpt`); None if they skipped it."""
        with self._changing() as contents:
            contents.asked_level = True
            if level is not None:
                check_range("level", level, LEVELS)
                contents.told.append(ToldLevel(level, contents.count()))
                contents.learner.tell_level(level)
                contents.move = contents.before_last_rating = None

    def use_learner(self, name: str) -> None:
        """Change learner. The new one is taught the whole history."""
        with self._changing() as contents:
            contents.learner_name, contents.before_last_rating = name, None
            contents.learner = replay(contents.history(), contents.untaught())

    def change_vocabulary(self, change: Callable[[Vocabulary], Vocabulary]) -> Vocabulary:
        """Apply `change` to the vocabulary as it is on disk, so that another terminal's marks are kept."""
        with self._changing() as contents:
            contents.vocabulary = change(contents.vocabulary)
        return contents.vocabulary

    def prefer(self, **changes: str) -> Preferences:
        """Change some of the fields of `preferences`."""
        with self._changing() as contents:
            contents.preferences = replace(contents.preferences, **changes).checked()
        return contents.preferences

    def history(self) -> History:
        return self._read().history()

    @property
    def exists(self) -> bool:
        return self._read().exists

    @property
    def is_new(self) -> bool:
        """Whether to ask their JLPT level: they have neither been asked nor rated anything."""
        contents = self._read()
        return not contents.asked_level and not contents.count()

    @property
    def rating_count(self) -> int:
        return self._read().count()

    @property
    def told_level(self) -> int | None:
        told = self._read().told
        return told[-1].level if told else None

    @property
    def learner(self) -> Learner:
        """To look at. Teaching it changes nothing on disk."""
        return self._read().learner

    @property
    def learner_name(self) -> str:
        return self._read().learner_name

    @property
    def seed(self) -> int:
        return self._read().seed

    @property
    def last_read(self) -> ShownArticle | None:
        return self._read().last_read

    @property
    def vocabulary(self) -> Vocabulary:
        return self._read().vocabulary

    @property
    def preferences(self) -> Preferences:
        return self._read().preferences
