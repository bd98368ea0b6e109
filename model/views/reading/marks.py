"""Marking words known, unknown or banned, and taking a mark back."""

from collections.abc import Callable

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.reading.lookup import checked_correction
from michiyomi.model.reading.simplify import Vocabulary
from michiyomi.model.views.page.typeset import WordHelp
from michiyomi.model.views.reading.view import ReadingView

Change = Callable[[Vocabulary], Vocabulary]


class WordMarks:
    def __init__(self, view: ReadingView) -> None:
        self._view = view
        self._last: tuple[str, Vocabulary] | None = None
        """The word marked last, and the vocabulary before that."""

    def _change(self, change: Change) -> None:
        view = self._view
        source = view.article.document.credit if view.is_open else ""
        view.adjust(vocabulary=view.reader.profile.change_vocabulary(change, source))

    def _mark(self, lemma: str, change: Change) -> None:
        before = self._view.reader.profile.vocabulary
        self._change(change)
        self._last = lemma, before

    def known(self, help: WordHelp) -> str:
        lemma = help.word.lemma
        self._mark(lemma, lambda vocabulary: vocabulary.knowing([lemma]))
        return tr("{lemma} is marked known.", lemma=lemma)

    def unknown(self, help: WordHelp) -> str:
        lemma, sentence = help.word.lemma, help.piece.sentence.text
        self._mark(lemma, lambda vocabulary: vocabulary.not_knowing(lemma, sentence))
        return tr("{lemma} is marked unknown.", lemma=lemma)

    def ban(self, help: WordHelp) -> str:
        word = help.word
        if not word.replacement:
            raise MichiyomiError(tr("{text} was not replaced, so there is nothing to ban.", text=word.text))
        self._mark(word.lemma, lambda vocabulary: vocabulary.banning(word.lemma))
        return tr("{lemma} will never be replaced.", lemma=word.lemma)

    def correct(self, lemma: str, reading: str | None = None, gloss: str | None = None) -> str:
        """An empty text takes the reader's correction back."""
        reading, gloss = checked_correction(lemma, reading, gloss)
        self._mark(lemma, lambda vocabulary: vocabulary.correcting(lemma, reading, gloss))
        if reading or gloss:
            return tr("{lemma} is corrected.", lemma=lemma)
        return tr("{lemma} is no longer corrected.", lemma=lemma)

    def unmark(self, lemma: str) -> str:
        self._change(lambda vocabulary: vocabulary.forgetting(lemma))
        return tr("{lemma} is no longer marked.", lemma=lemma)

    def undo(self) -> str:
        if not self._last:
            raise MichiyomiError(tr("No word has just been marked."))
        lemma, before = self._last

        def restore(vocabulary: Vocabulary) -> Vocabulary:
            vocabulary = vocabulary.forgetting(lemma).knowing(before.known & {lemma})
            vocabulary = vocabulary.correcting(
                lemma, before.readings.get(lemma, ""), before.glosses.get(lemma, "")
            )
            if lemma in before.unknown:
                vocabulary = vocabulary.not_knowing(lemma, before.unknown[lemma])
            return vocabulary.banning(lemma) if lemma in before.banned else vocabulary

        self._change(restore)
        self._last = None
        return tr("{lemma} is as it was.", lemma=lemma)
