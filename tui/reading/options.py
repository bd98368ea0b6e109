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
from michiyomi.tui.widgets.chooser import Options, choose, menu
from michiyomi.tui.widgets.screen import BaseScreen

_Row = tuple[str, str, Callable[[], object]]
"""An option's name, its value, and what changes it."""

_JLPT_NAMES = (
    later("beginner"),
    later("elementary"),
    later("intermediate"),
    later("upper intermediate"),
    later("advanced"),
)
_ANKI_FILE = "michiyomi.apkg"
_NAMES = {**LANGUAGE_NAMES, "default": later("default"), "thesis": later("thesis")}


def _name(value: str) -> str:
    return tr(_NAMES[value]) if value in _NAMES else value


def _marks(words: Vocabulary) -> dict[str, Collection[str]]:
    return {later("unknown"): words.unknown, later("banned"): words.banned, later("known"): words.known}


class OptionsMenu:
    def __init__(self, screen: BaseScreen, view: ReadingView, changed: Callable[[str], object]) -> None:
        """`changed` is given what to say, when an option has changed how the article is to be shown."""
        self._screen, self._view, self._changed = screen, view, changed
        self._profile = view.reader.profile

    def ask_level(self) -> None:
        profile = self._profile

        def tell(level: int | None, school_year: int | None = None) -> None:
            self._view.reader.save()
            if school_year:
                profile.tell_school_year(school_year)
            else:
                profile.tell_level(level)
            self._follow_profile()

        def ask_year() -> None:
            title = tr("Your school year")
            choose(self._screen, title, YEARS, partial(tell, None), year_name, cancelled=self.ask_level)

        grades = zip(JLPT_LEVELS.items(), _JLPT_NAMES, strict=True)
        answers: Options = {
            **{f"{grade}  {tr(name)}": partial(tell, level) for (grade, level), name in grades},
            tr("Beyond N1"): partial(tell, max(JLPT_LEVELS.values()) + 1),
            tr("I go to school in Japan: ask my year"): ask_year,
            tr("Skip: learn it from my ratings"): partial(tell, None),
        }
        question = tr("What is your JLPT level, roughly?")
        menu(self._screen, question, answers, cancelled=lambda: profile.tell_level(None))

    def open(self) -> None:
        profile = self._profile
        year, told = profile.preferences.school_year, profile.told_level
        level = year_name(int(year)) if year else level_name(told) if told else tr("not given")
        marked = tr(", ").join(
            tr("{count} {mark}", count=len(lemmas), mark=tr(mark))
            for mark, lemmas in _marks(profile.vocabulary).items()
        )
        rows: list[_Row] = [
            (tr("JLPT level"), level, self.ask_level),
            self._preference(tr("Glosses"), "gloss_language", GLOSS_LANGUAGES),
            self._preference(tr("Shortening"), "ranker", RANKERS),
            self._preference(tr("Simplifying"), "method", METHODS),
            (tr("Sentences"), tr("split, fold, polite, spaces, unpack"), self._choose_switch),
            (tr("Learner"), _name(profile.learner_name), self._choose_learner),
            (tr("My words"), marked, self._choose_mark),
            (tr("Export to Anki"), tr("the unknown words, with their sentences"), self._export),
        ]
        self._offer(tr("Options"), rows, 16)

    def _offer(self, title: str, rows: Iterable[_Row], cells: int) -> None:
        menu(self._screen, title, {padded(name, cells) + value: change for name, value, change in rows})

    def _preference(
        self, title: str, field: str, values: Iterable[str], label: Callable[[str], str] = _name
    ) -> _Row:
        current = getattr(self._profile.preferences, field)

        def prefer(value: str) -> None:
            self._changed(self._view.prefer(**{field: value}))

        pick = partial(choose, self._screen, title, list(values), prefer, label, current=current)
        return title, label(current), pick

    def _choose_switch(self) -> None:
        def label(highest: int, position: str) -> str:
            by_level = tr("up to level {level}", level=highest)
            return {"on": tr("always"), "off": tr("never")}.get(position, by_level)

        rows = (
            self._preference(tr(switch.title), name, POSITIONS, partial(label, switch.highest))
            for name, switch in SWITCHES.items()
        )
        self._offer(tr("Sentences"), rows, 24)

    def _choose_learner(self) -> None:
        def use(name: str) -> None:
            learn = partial(self._profile.use_learner, name)
            self._screen.work("learner", learn, lambda _: self._follow_profile(), tr("Learning"))

        choose(self._screen, tr("Learner"), LEARNERS, use, _name, current=self._profile.learner_name)

    def _follow_profile(self) -> None:
        self._changed(self._view.follow_profile())

    def _choose_mark(self) -> None:
        def unmark(lemma: str) -> None:
            self._changed(WordMarks(self._view).unmark(lemma))

        groups = _marks(self._profile.vocabulary).items()
        rows = ((tr(mark), each, partial(unmark, each)) for mark, lemmas in groups for each in sorted(lemmas))
        self._offer(tr("My words: enter takes the mark off"), rows, 9)

    def _export(self) -> None:
        from michiyomi.model.views.cards import export_cards

        screen, profile = self._screen, self._profile
        if profile.vocabulary.unknown:
            ask_where(screen, tr("Write the cards to"), _ANKI_FILE, partial(export_cards, profile))
        else:
            screen.say(screen.tr("No word is marked unknown yet: select one, and press {unknown_key}."))
