"""The menu of what a reader seldom changes, and the one question that a new reader is asked."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from michiyomi.model.learning import LEARNERS
from michiyomi.model.learning.setting import JLPT_LEVELS, level_name
from michiyomi.model.messages import later, tr
from michiyomi.model.reading.school import YEARS, year_name
from michiyomi.model.reading.simplify import GLOSS_LANGUAGES, METHODS, Vocabulary
from michiyomi.model.reading.summarize import RANKERS
from michiyomi.model.reading.switches import POSITIONS, SWITCHES
from michiyomi.model.text.cells import padded
from michiyomi.model.views.reading.facts import LANGUAGE_NAMES
from michiyomi.model.views.reading.marks import WordMarks
from michiyomi.model.views.reading.view import ReadingView
from michiyomi.tui.dialogs.saving import ask_where
from michiyomi.tui.widgets.chooser import choose, menu
from michiyomi.tui.widgets.screen import BaseScreen

_JLPT_NAMES = (
    later("beginner"),
    later("elementary"),
    later("intermediate"),
    later("upper intermediate"),
    later("advanced"),
)
_MARK_NAMES = {"unknown": later("unknown"), "banned": later("banned"), "known": later("known")}
_ANKI_FILE = "michiyomi.apkg"
_NAMES = {**LANGUAGE_NAMES, "default": later("default"), "thesis": later("thesis")}


def _name(value: str) -> str:
    return tr(_NAMES[value]) if value in _NAMES else value


def _marks(vocabulary: Vocabulary) -> dict[str, Collection[str]]:
    return {"unknown": vocabulary.unknown, "banned": vocabulary.banned, "known": vocabulary.known}


class OptionsMenu:
    def __init__(self, screen: BaseScreen, view: ReadingView, adjusted: Callable[[], object]) -> None:
        """`adjusted` is called when an option has changed how the article is to be shown."""
        self._screen, self._view, self._adjusted = screen, view, adjusted

    def _changed(self, message: str) -> None:
        self._adjusted()
        self._screen.say(message)

    def ask_level(self) -> None:
        profile = self._view.reader.profile

        def tell(level: int | None, school_year: int | None = None) -> None:
            self._view.reader.save()
            if school_year:
                profile.tell_school_year(school_year)
            else:
                profile.tell_level(level)
            self._changed(self._view.follow_profile())

        def ask_year() -> None:
            choose(
                self._screen,
                tr("Your school year"),
                YEARS,
                lambda year: tell(None, year),
                year_name,
                cancelled=self.ask_level,
            )

        grades = zip(JLPT_LEVELS.items(), _JLPT_NAMES, strict=True)
        answers: dict[str, Callable[[], object]] = {
            **{f"{grade}  {tr(name)}": partial(tell, level) for (grade, level), name in grades},
            tr("Beyond N1"): partial(tell, max(JLPT_LEVELS.values()) + 1),
            tr("I go to school in Japan: ask my year"): ask_year,
            tr("Skip: learn it from my ratings"): partial(tell, None),
        }
        choose(
            self._screen,
            tr("What is your JLPT level, roughly?"),
            list(answers),
            lambda answer: answers[answer](),
            cancelled=lambda: profile.tell_level(None),
        )

    def open(self) -> None:
        profile = self._view.reader.profile
        chosen, vocabulary, told = profile.preferences, profile.vocabulary, profile.told_level
        marked = tr(", ").join(
            tr("{count} {mark}", count=len(lemmas), mark=tr(_MARK_NAMES[mark]))
            for mark, lemmas in _marks(vocabulary).items()
        )
        level = level_name(told) if told else tr("not given")
        options: list[tuple[str, str, Callable[[], object]]] = [
            (
                tr("JLPT level"),
                year_name(int(chosen.school_year)) if chosen.school_year else level,
                self.ask_level,
            ),
            self._preference(tr("Glosses"), "gloss_language", GLOSS_LANGUAGES, chosen.gloss_language),
            self._preference(tr("Shortening"), "ranker", RANKERS, chosen.ranker),
            self._preference(tr("Simplifying"), "method", METHODS, chosen.method),
            (tr("Sentences"), tr("split, fold, polite, spaces, unpack"), self._choose_switch),
            (tr("Learner"), _name(profile.learner_name), self._choose_learner),
            (tr("My words"), marked, self._choose_mark),
            (tr("Export to Anki"), tr("the unknown words, with their sentences"), self._export),
        ]
        menu(
            self._screen,
            tr("Options"),
            {padded(title, 16) + value: change for title, value, change in options},
        )

    def _preference(
        self, title: str, field: str, values: Iterable[str], current: str
    ) -> tuple[str, str, Callable[[], object]]:
        def pick() -> None:
            choose(
                self._screen,
                title,
                list(values),
                lambda value: self._changed(self._view.prefer(**{field: value})),
                _name,
                current=current,
            )

        return title, _name(current), pick

    def _choose_switch(self) -> None:
        positions = self._view.reader.profile.preferences.switches

        def label(name: str, position: str) -> str:
            by_level = tr("up to level {level}", level=SWITCHES[name].highest)
            return {"on": tr("always"), "off": tr("never")}.get(position, by_level)

        def pick(name: str) -> None:
            choose(
                self._screen,
                tr(SWITCHES[name].title),
                POSITIONS,
                lambda position: self._changed(self._view.prefer(**{name: position})),
                partial(label, name),
                current=positions[name],
            )

        choose(
            self._screen,
            tr("Sentences"),
            list(SWITCHES),
            pick,
            lambda name: padded(tr(SWITCHES[name].title), 24) + label(name, positions[name]),
        )

    def _choose_learner(self) -> None:
        profile = self._view.reader.profile

        def use(name: str) -> None:
            self._screen.work(
                "learner",
                lambda: profile.use_learner(name),
                lambda _: self._changed(self._view.follow_profile()),
                tr("Learning"),
            )

        choose(self._screen, tr("Learner"), LEARNERS, use, _name, current=profile.learner_name)

    def _choose_mark(self) -> None:
        groups = _marks(self._view.reader.profile.vocabulary)
        marks = [(mark, lemma) for mark, lemmas in groups.items() for lemma in sorted(lemmas)]

        def unmark(mark: tuple[str, str]) -> None:
            self._changed(WordMarks(self._view).unmark(mark[1]))

        choose(
            self._screen,
            tr("My words: enter takes the mark off"),
            marks,
            unmark,
            lambda mark: padded(tr(_MARK_NAMES[mark[0]]), 9) + mark[1],
        )

    def _export(self) -> None:
        from michiyomi.model.views.cards import export_cards

        screen, profile = self._screen, self._view.reader.profile
        if profile.vocabulary.unknown:
            ask_where(screen, tr("Write the cards to"), _ANKI_FILE, lambda path: export_cards(profile, path))
        else:
            screen.say(
                tr(
                    "No word is marked unknown yet: select one, and press {key}.",
                    key=screen.key_for("unknown"),
                )
            )
