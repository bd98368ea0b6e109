"""One sitting of reviews: the words that are due, and those that were missed once more at the end."""

from collections import deque
from datetime import date

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr, tr_count
from michiyomi.model.reading.review import Grade, Schedule
from michiyomi.model.reading.word_card import WordCard, word_card
from michiyomi.model.store.profile import Profile

GRADE_NAMES: dict[Grade, str] = {
    "again": later("forgot"),
    "hard": later("barely"),
    "good": later("knew it"),
    "easy": later("at once"),
}
"""How well a word was remembered."""


class ReviewSitting:
    """Each answer is on disk before its method returns what to tell the reader."""

    def __init__(self, profile: Profile, limit: int = 0) -> None:
        self.profile = profile
        self.waiting = deque(profile.due()[: limit or None])
        self._last: tuple[str, str, Schedule, bool] | None = None
        """A word, its sentence, its schedule before the answer, and whether the answer was a review."""

    def card(self, lemma: str) -> WordCard:
        """It reads the dictionaries, and may run on any thread."""
        profile = self.profile
        source = profile.sources([lemma]).get(lemma, "")
        return word_card(lemma, profile.vocabulary, profile.preferences.gloss_language, source)

    def _take(self, is_review: bool) -> str:
        lemma = self.waiting[0]
        sentence = self.profile.vocabulary.unknown.get(lemma)
        self._last = None if sentence is None else (lemma, sentence, self.profile.schedule(lemma), is_review)
        return lemma

    def answer(self, grade: Grade) -> str:
        lemma = self._take(is_review=True)
        schedule = self.profile.review(lemma, grade)
        self.waiting.popleft()
        if not schedule:
            return tr("{word} is no longer marked unknown.", word=lemma)
        if grade == "again":
            self.waiting.append(lemma)
            return tr("{word} comes again at the end, and tomorrow.", word=lemma)
        if schedule.is_learned:
            return tr("{word} is learned, and gets no more help.", word=lemma)
        days = (schedule.due - date.today()).days
        return tr_count(days, "{word} comes back tomorrow.", "{word} comes back in {n} days.", word=lemma)

    def know(self) -> str:
        lemma = self._take(is_review=False)
        self.profile.change_vocabulary(lambda vocabulary: vocabulary.knowing([lemma]))
        self.waiting.popleft()
        return tr("{word} is learned, and gets no more help.", word=lemma)

    def undo(self) -> str:
        if not self._last:
            raise MichiyomiError(tr("There is no answer to undo."))
        self.profile.undo_review(*self._last)
        lemma, self._last = self._last[0], None
        self.waiting = deque((lemma, *(other for other in self.waiting if other != lemma)))
        return tr("The answer for {word} is undone.", word=lemma)


def nothing_due(profile: Profile) -> str:
    if not (day := profile.next_due):
        return tr("No word is under review. A word that you mark unknown comes back here.")
    return tr("No word is due. The next review is on {day}.", day=day)
