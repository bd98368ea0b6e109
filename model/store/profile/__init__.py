"""One reader: their ratings, what has been learned from them, their words, reviews and preferences."""

import random
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date

from michiyomi.model.disk import locked, remove_leftovers
from michiyomi.model.disk.user_name import user_name
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.learning import Learner
from michiyomi.model.learning.history import History, Rating, ShownArticle, ToldLevel, replay, teach
from michiyomi.model.learning.known_level import known_level
from michiyomi.model.learning.outcome import Outcome, outcome_of
from michiyomi.model.learning.setting import LEVELS, SCORES, Setting, check_choice, check_range, parse_reason
from michiyomi.model.messages import tr
from michiyomi.model.reading.known_share import Knowledge
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.preferences import Preferences
from michiyomi.model.reading.review import GRADES, Grade, Schedule
from michiyomi.model.reading.school import YEARS, starting_level
from michiyomi.model.store.profile.contents import Contents
from michiyomi.model.store.profile.file import profile_path
from michiyomi.model.store.profile.practice import Day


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

    def note_reading(self, reading: ShownArticle, read: Day | None = None) -> None:
        """Remember what was read last, for a later `rate`, and add `read` to today's count."""
        with self._changing() as contents:
            if read and read.characters:
                contents.practice.add(date.today(), read)
            contents.last_read = reading

    def rate(self, score: int, reason: str | None = None, reading: ShownArticle | None = None) -> Outcome:
        """Store a rating of `reading`, or of the last thing read, and learn from it."""
        check_range("rating", score, SCORES)
        hint = None if reason is None else parse_reason(reason)
        with self._changing() as contents:
            reading = reading or contents.last_read
            if reading is None:
                raise MichiyomiError(tr("there is nothing to rate yet; read something first"))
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
                raise MichiyomiError(tr("there is no rating to undo"))
            rating = contents.remove_last()
            contents.move = rating.move or contents.move
        return rating

    def choose(self, setting: Setting) -> None:
        """The reader changed the setting by hand. Changes between two ratings count as one hint."""
        with self._changing() as contents:
            before = contents.move[0] if contents.move else contents.learner.suggest()
            contents.move = None if setting == before else (before, setting)

    def tell_level(self, level: int | None, school_year: str = "") -> None:
        """The reader's answer when asked their level (see `parse_jlpt`); None if they skipped it."""
        with self._changing() as contents:
            contents.asked_level = True
            if level is not None:
                check_range("level", level, LEVELS)
                contents.preferences = replace(contents.preferences, school_year=school_year)
                contents.told.append(ToldLevel(level, contents.count()))
                contents.learner.tell_level(level)
                contents.move = contents.before_last_rating = None

    def tell_school_year(self, year: int) -> None:
        """A Japanese pupil's answer in place of a level. Telling a level later takes it back."""
        check_range("school year", year, YEARS)
        self.tell_level(starting_level(year), str(year))

    def use_learner(self, name: str) -> None:
        """Change learner. The new one is taught the whole history."""
        with self._changing() as contents:
            contents.learner_name, contents.before_last_rating = name, None
            contents.learner = replay(contents.history(), contents.untaught())

    def change_vocabulary(self, change: Callable[[Vocabulary], Vocabulary], source: str = "") -> Vocabulary:
        """Apply `change` to the vocabulary as it is on disk, so that another terminal's marks are kept.

        A word that it marks unknown comes up for review, as one that was met in `source`.
        """
        with self._changing() as contents:
            before = contents.vocabulary
            contents.vocabulary = change(before)
            contents.practice.follow(before, contents.vocabulary, date.today(), source)
        return contents.vocabulary

    def due(self) -> list[str]:
        """The words to review today."""
        contents = self._read()
        return contents.practice.due(contents.vocabulary, date.today())

    def schedule(self, lemma: str) -> Schedule:
        return self._read().practice.schedule(lemma)

    def sources(self, lemmas: Iterable[str]) -> dict[str, str]:
        """Where each of these words was marked unknown."""
        practice = self._read().practice
        return {lemma: practice.schedule(lemma).source for lemma in lemmas if lemma in practice.reviews}

    def review(self, lemma: str, grade: Grade) -> Schedule | None:
        """A word that is now learned is marked known. None if it is not under review."""
        check_choice("grade", grade, GRADES)
        with self._changing() as contents:
            if lemma not in contents.vocabulary.unknown:
                return None
            schedule = contents.practice.schedule(lemma).after(grade, today := date.today())
            contents.practice.put(lemma, schedule)
            contents.practice.add(today, Day(reviews=1))
            if schedule.is_learned:
                contents.vocabulary = contents.vocabulary.knowing([lemma])
        return schedule

    def undo_review(self, lemma: str, sentence: str, schedule: Schedule, was_counted: bool) -> None:
        """Put a word back under review, as it was."""
        with self._changing() as contents:
            contents.vocabulary = contents.vocabulary.not_knowing(lemma, sentence)
            contents.practice.put(lemma, schedule)
            if was_counted and self.diary.get(today := date.today(), Day()).reviews:
                contents.practice.add(today, Day(reviews=-1))

    def count_reading(self, read: Day) -> None:
        with self._changing() as contents:
            contents.practice.add(date.today(), read)

    def prefer(self, **changes: str) -> Preferences:
        """Change some of the fields of `preferences`."""
        with self._changing() as contents:
            contents.preferences = replace(contents.preferences, **changes).checked()
        return contents.preferences

    def history(self) -> History:
        return self._read().history()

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
    def vocabulary(self) -> Vocabulary:
        return self._read().vocabulary

    @property
    def preferences(self) -> Preferences:
        return self._read().preferences

    @property
    def next_due(self) -> date | None:
        contents = self._read()
        first = contents.practice.due(contents.vocabulary, date.max)[:1]
        return self.schedule(first[0]).due if first else None

    @property
    def learned(self) -> frozenset[str]:
        """The words that were once marked unknown, and are now known."""
        contents = self._read()
        return contents.vocabulary.known.intersection(contents.practice.reviews)

    @property
    def diary(self) -> dict[date, Day]:
        return self._read().practice.diary()

    @property
    def known_level(self) -> int:
        """Of the words that the reader knows. Choosing an easier text never lowers it."""
        return known_level(self.history())

    @property
    def knowledge(self) -> Knowledge:
        return Knowledge(self.known_level, self.vocabulary)
