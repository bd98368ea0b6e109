"""The menu of what a reader seldom changes, and the one question that a new reader is asked."""

import os
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import ClassVar

from textual.binding import BindingType

from michiyomi.model.learning import LEARNERS
from michiyomi.model.learning.setting import JLPT_LEVELS, level_name
from michiyomi.model.reading.simplify import GLOSS_LANGUAGES, METHODS, Vocabulary
from michiyomi.model.reading.summarize import RANKERS
from michiyomi.tui.reading.words import LANGUAGE_NAMES, WordKeys
from michiyomi.tui.widgets.keys import key

_JLPT_NAMES = ("beginner", "elementary", "intermediate", "upper intermediate", "advanced")
_ANSWERS: dict[str, int | None] = {
    **{
        f"{grade}  {name}": level
        for (grade, level), name in zip(JLPT_LEVELS.items(), _JLPT_NAMES, strict=True)
    },
    "Beyond N1": max(JLPT_LEVELS.values()) + 1,
    "Skip: learn it from my ratings": None,
}
_ANKI_FILE = "michiyomi-anki.tsv"


def _marks(vocabulary: Vocabulary) -> dict[str, Collection[str]]:
    return {"unknown": vocabulary.unknown, "banned": vocabulary.banned, "known": vocabulary.known}


class OptionKeys(WordKeys):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("O", "options", "Options: JLPT level, methods, my words, Anki"),
    ]

    def ask_level(self) -> None:
        def answered(answer: str) -> None:
            self.reader_state.save()
            self.reader_state.profile.tell_level(_ANSWERS[answer])
            self._follow_profile()

        def skipped() -> None:
            self.reader_state.profile.tell_level(None)

        self.choose("What is your JLPT level, roughly?", list(_ANSWERS), answered, cancelled=skipped)

    def _follow_profile(self) -> None:
        setting = self.reader_state.profile.suggest()
        if self.text.cursor:
            self.present(self.article.changed(setting))
        self.say(f"Now {setting}.")

    def action_options(self) -> None:
        profile = self.reader_state.profile
        chosen, vocabulary, told = profile.preferences, profile.vocabulary, profile.told_level
        marked = ", ".join(f"{len(lemmas)} {mark}" for mark, lemmas in _marks(vocabulary).items())
        options: list[tuple[str, str, Callable[[], object]]] = [
            ("JLPT level", level_name(told) if told else "not given", self.ask_level),
            self._preference("Glosses", "gloss_language", GLOSS_LANGUAGES, chosen.gloss_language),
            self._preference("Shortening", "ranker", RANKERS, chosen.ranker),
            self._preference("Simplifying", "method", METHODS, chosen.method),
            ("Learner", profile.learner_name, self._choose_learner),
            ("My words", marked, self._choose_mark),
            ("Export to Anki", "the unknown words, with their sentences", self._export),
        ]
        self.menu("Options", {f"{title:<16}{value}": change for title, value, change in options})

    def _preference(
        self, title: str, field: str, values: Iterable[str], current: str
    ) -> tuple[str, str, Callable[[], object]]:
        def name(value: str) -> str:
            return LANGUAGE_NAMES.get(value, value)

        def pick() -> None:
            self.choose(
                title, list(values), lambda value: self.prefer(**{field: value}), name, current=current
            )

        return title, name(current), pick

    def _choose_learner(self) -> None:
        profile = self.reader_state.profile

        def use(name: str) -> None:
            self.work(
                "learner", lambda: profile.use_learner(name), lambda _: self._follow_profile(), "Learning"
            )

        self.choose("Learner", LEARNERS, use, current=profile.learner_name)

    def _choose_mark(self) -> None:
        groups = _marks(self.reader_state.profile.vocabulary)
        marks = [(mark, lemma) for mark, lemmas in groups.items() for lemma in sorted(lemmas)]

        def unmark(mark: tuple[str, str]) -> None:
            self.change_vocabulary(lambda words: words.forgetting(mark[1]), f"{mark[1]} is no longer marked.")

        self.choose(
            "My words: enter takes the mark off", marks, unmark, lambda mark: f"{mark[0]:<9}{mark[1]}"
        )

    def _export(self) -> None:
        from michiyomi.model.reading import anki

        profile = self.reader_state.profile
        vocabulary, language = profile.vocabulary, profile.preferences.gloss_language
        if not vocabulary.unknown:
            self.say(f"No word is marked unknown yet: select one, and press {self.key_for('unknown')}.")
            return

        def write(path: Path) -> None:
            def done(count: int) -> None:
                self.say(f"Wrote {count} card{'s' * (count != 1)} to {path}.")

            self.work("anki", lambda: anki.export(vocabulary, path, language), done, "Writing the cards")

        def answered(name: str) -> None:
            path = Path(os.path.expanduser(name or _ANKI_FILE))
            if os.path.isfile(path):
                self.menu(f"{path.name} exists", {"Keep it": lambda: None, "Replace it": lambda: write(path)})
            else:
                write(path)

        self.ask("Write the cards to", answered, value=_ANKI_FILE)
