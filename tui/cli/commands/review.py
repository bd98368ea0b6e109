"""`michiyomi review`: practise the words that are due."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.messages import tr, tr_count
from michiyomi.tui.cli.options import Json, User, profile_of
from michiyomi.tui.cli.output import say, say_json

if TYPE_CHECKING:
    from michiyomi.model.views.review import ReviewSitting


def _typed(question: str) -> str:
    """The end of the input is the same as q."""
    import unicodedata

    print(question, end=" ", flush=True)
    answer = sys.stdin.buffer.readline(1000).decode(errors="replace")
    if not (answer and sys.stdin.isatty()):
        say()
    return unicodedata.normalize("NFKC", answer).strip().lower() if answer else "q"


def _practise(sitting: "ReviewSitting") -> None:
    from michiyomi.model.reading.review import GRADES
    from michiyomi.model.views.review import GRADE_NAMES, nothing_due

    grades = {str(number): grade for number, grade in enumerate(GRADES, 1)}
    named = tr(", ").join(f"{number} {tr(GRADE_NAMES[grade])}" for number, grade in grades.items())
    while sitting.waiting:
        card = sitting.card(sitting.waiting[0])
        before, word, after = card.parts
        left = tr_count(len(sitting.waiting), "{n} word left", "{n} words left")
        sentence = before + (word and f"[{word}]") + after
        say(f"{card.lemma}  ({left})", *filter(None, (sentence, card.source)))
        if (answer := _typed(tr("Enter shows the answer, and q stops:"))) == "q":
            return
        say(f"{card.reading}  {card.gloss}")
        while answer not in (*grades, "y", "q"):
            answer = _typed(tr("{grades}, y learned, q stop:", grades=named))
        if answer == "q":
            return
        say(f"{sitting.know() if answer == 'y' else sitting.answer(grades[answer])}\n")
    say(tr("That is enough for now.") if sitting.profile.due() else nothing_due(sitting.profile))


def command(
    limit: Annotated[int, typer.Option(min=0, help="The most words to take; 0 takes all that are due.")] = 0,
    as_json: Json = False,
    user: User = None,
) -> None:
    """Practise the words that are due. With --json, they are listed and nothing is asked."""
    from michiyomi.model.views.review import ReviewSitting

    sitting = ReviewSitting(profile_of(user), limit)
    if not as_json:
        _practise(sitting)
        return
    for lemma in sitting.waiting:
        card, due = sitting.card(lemma), sitting.profile.schedule(lemma).due
        facts = {"word": lemma, "reading": card.reading, "gloss": card.gloss}
        sentence = sitting.profile.vocabulary.unknown[lemma]
        say_json(facts | {"sentence": sentence, "source": card.source, "due": str(due)})
