"""The keys for words: step through the hard ones, look them up, and mark them known, unknown or banned."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from textual.binding import BindingType

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.learning.setting import level_name
from michiyomi.model.reading.lookup import Definition, look_up
from michiyomi.model.reading.simplify import GLOSS_LANGUAGES, Vocabulary
from michiyomi.model.reading.simplify.result import bracketed
from michiyomi.model.views.page.typeset import WordHelp
from michiyomi.tui.reading.frame import ReadingFrame
from michiyomi.tui.widgets.keys import key
from michiyomi.tui.widgets.sheet import show_facts

LANGUAGE_NAMES = {"ja": "easy Japanese", "en": "English"}
_WORD_HINTS = {"known": "known", "unknown": "unknown", "ban": "bad swap", "dictionary": "details"}


class WordKeys(ReadingFrame):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("w", "word(1)", "Next hard word", "words", id="next_word"),
        key("b", "word(-1)", "Previous hard word", id="previous_word"),
        key("W", "any_word", "Choose any word on this line"),
        key("d", "dictionary", "The word in full, with its original sentence"),
        key("y", "known", "I know this word: give it no help"),
        key("x", "unknown", "I do not know it: always help, and list for Anki"),
        key("B", "ban", "Ban this replacement"),
        key("U", "undo_mark", "Undo the last mark on a word"),
        key("e", "gloss_language", "Glosses in English, or in easy Japanese"),
    ]

    _last_mark: tuple[str, Vocabulary] | None = None
    """The word marked last, and the vocabulary before that."""

    def _selected(self) -> WordHelp:
        if not self.cursor.selected:
            keys = f"{self.key_for('next_word')} for a hard one, {self.key_for('any_word')} for any"
            raise MichiyomiError(f"Select a word first: {keys}.")
        return self.cursor.selected

    def _word_selected(self) -> None:
        self.moved()
        self.say(", ".join(f"{self.key_for(id)} {hint}" for id, hint in _WORD_HINTS.items()))

    def action_word(self, direction: int) -> None:
        if not self.cursor.flow.is_simplified:
            self.say("No word is marked as hard in a text that is shown unchanged.")
        elif self.cursor.step_word(direction):
            self._word_selected()
        else:
            self.say(f"There is no hard word just {'below' if direction > 0 else 'above'}.")

    def action_any_word(self) -> None:
        if self.article.document.language != "ja":
            raise MichiyomiError("Only Japanese words can be looked up.")
        cursor, shown = self.cursor, self.cursor.line

        def select(help: WordHelp) -> None:
            if self.cursor.line is shown:
                self.cursor.select(help)
                self._word_selected()

        def offer(helps: list[WordHelp]) -> None:
            if not helps:
                self.say("There is no word on this line.")
            elif self.is_active:
                self.choose("Words on this line", helps, select, lambda h: f"{h.word.label}  {h.word.gloss}")

        self.work("words", lambda: cursor.flow.words_on(shown), offer, "Looking up the words")

    def action_dictionary(self) -> None:
        help, language = self._selected(), self.article.preferences.gloss_language
        word, sentence = help.word, help.piece.sentence
        simplified = self.cursor.flow.article.simplifier.simplify(sentence)

        def define() -> dict[str, Definition]:
            languages = sorted(GLOSS_LANGUAGES, key=lambda other: other != language)
            return {other: look_up(word.text, sentence.text, other) for other in languages}

        def show(definitions: dict[str, Definition]) -> None:
            entry = definitions[language]
            glosses = dict.fromkeys((word.gloss, *(each.gloss for each in definitions.values())))
            facts = [
                ("Word", word.lemma + bracketed(word.reading, word.guessed)),
                ("", "The reading is a guess." * word.guessed),
                *(("" if at else "Meaning", gloss) for at, gloss in enumerate(filter(None, glosses))),
                (
                    "Level",
                    f"{level_name(entry.level)}, difficulty {entry.difficulty:.2f}" if word.level else "",
                ),
                ("Replaced by", word.replacement),
                ("Similar", "、".join(entry.substitutes)),
                ("Original", simplified.original),
                ("Shown as", simplified.shown if simplified.changes else ""),
            ]
            show_facts(self, word.text, facts)

        self.work("words", define, show, f"Looking up {word.text}")

    def change_vocabulary(self, change: Callable[[Vocabulary], Vocabulary], message: str) -> None:
        vocabulary = self.reader_state.profile.change_vocabulary(change)
        if self.text.cursor:
            self.present(self.article.changed(vocabulary=vocabulary))
        self.say(message)

    def _mark(self, lemma: str, change: Callable[[Vocabulary], Vocabulary], done: str) -> None:
        before = self.reader_state.profile.vocabulary
        self.change_vocabulary(change, f"{lemma} {done} {self.key_for('undo_mark')} undoes it.")
        self._last_mark = lemma, before

    def action_known(self) -> None:
        lemma = self._selected().word.lemma
        self._mark(lemma, lambda vocabulary: vocabulary.knowing([lemma]), "is marked known.")

    def action_unknown(self) -> None:
        help = self._selected()
        lemma, sentence = help.word.lemma, help.piece.sentence.text
        self._mark(lemma, lambda vocabulary: vocabulary.not_knowing(lemma, sentence), "is marked unknown.")

    def action_ban(self) -> None:
        word = self._selected().word
        if not word.replacement:
            raise MichiyomiError(f"{word.text} was not replaced, so there is nothing to ban.")
        self._mark(word.lemma, lambda vocabulary: vocabulary.banning(word.lemma), "will never be replaced.")

    def action_undo_mark(self) -> None:
        if not self._last_mark:
            raise MichiyomiError("No word has just been marked.")
        lemma, before = self._last_mark

        def restore(vocabulary: Vocabulary) -> Vocabulary:
            vocabulary = vocabulary.forgetting(lemma).knowing(before.known & {lemma})
            if lemma in before.unknown:
                vocabulary = vocabulary.not_knowing(lemma, before.unknown[lemma])
            return vocabulary.banning(lemma) if lemma in before.banned else vocabulary

        self.change_vocabulary(restore, f"{lemma} is as it was.")
        self._last_mark = None

    def prefer(self, **changes: str) -> None:
        if self.text.cursor:
            article = self.article.changed(preferences=replace(self.article.preferences, **changes))
            # Making the simplifier comes before saving, since it refuses a method that lacks its word lists.
            self.say(article.simplifier.note)
            self.present(article)
        self.reader_state.profile.prefer(**changes)

    def action_gloss_language(self) -> None:
        language = next(
            other for other in GLOSS_LANGUAGES if other != self.article.preferences.gloss_language
        )
        self.prefer(gloss_language=language)
        self.say(f"Glosses are in {LANGUAGE_NAMES[language]}.")
