"""A quiz being taken: which question is up, what has been answered, and the score."""

from collections.abc import Callable, Sequence

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.quiz import QuizQuestion
from michiyomi.model.messages import tr
from michiyomi.model.views.journey.account import Account, Paragraph, quotations
from michiyomi.model.views.journey.quiz_round import Round
from michiyomi.model.views.map.scene import Scene


class QuizState:
    def __init__(self, findings: Findings, questions: Sequence[QuizQuestion]) -> None:
        self.rounds = [Round(findings, question) for question in questions]
        self.number = 0
        self.guesses: dict[int, int | None] = {}
        """For each question that has been revealed, the user's answer if there was one."""
        self.watching = False
        """Whether each question is revealed as soon as it is up."""

    @property
    def round(self) -> Round:
        return self.rounds[self.number]

    @property
    def revealed(self) -> bool:
        return self.number in self.guesses

    @property
    def guess(self) -> int | None:
        return self.guesses.get(self.number)

    def reveal(self, guess: int | None = None) -> None:
        """Only the first answer to a question counts."""
        self.guesses.setdefault(self.number, guess)

    def turn(self, by: int) -> bool:
        """Go to another question, if there is one that far away."""
        if not 0 <= self.number + by < len(self.rounds):
            return False
        self.number += by
        if self.watching:
            self.reveal()
        return True

    def toggle_watching(self) -> None:
        self.watching = not self.watching
        if self.watching:
            self.reveal()

    @property
    def caption(self) -> str:
        marked = [(self.rounds[number], guess) for number, guess in self.guesses.items()]
        marked = [(each, guess) for each, guess in marked if each.question.answer is not None]
        own = [guess == each.question.answer for each, guess in marked if guess is not None]
        engine = [each.reply.answer == each.question.answer for each, _ in marked if each.reply]
        tallies = (
            f"{who} {sum(marks)}/{len(marks)}"
            for who, marks in ((tr("you"), own), (tr("engine"), engine))
            if marks
        )
        return "  ".join((tr("Quiz"), *tallies))

    def scene(self, index: int) -> Scene:
        return self.round.scene(self.round.question.choices[index], self.revealed)

    def account(self, index: int, key_for: Callable[[str], str]) -> Account:
        """Of the choice under the cursor."""
        if not self.revealed:
            answer, reveal = map(key_for, ("quiz_answer", "quiz_reveal"))
            advice = tr(
                "Answer with its number or {answer}, or press {reveal} for the engine's scores.",
                answer=answer,
                reveal=reveal,
            )
            person = next(iter(self.round.findings.routes))
            return Account(
                tr("Your turn"),
                ((tr("Which of these is true of {person}?", person=person), "plain"), (advice, "faint")),
            )
        choice, reply = self.round.question.choices[index], self.round.reply
        return Account(
            tr("{index}. {name} in {window}", index=index + 1, name=choice.place.name, window=choice.window),
            (
                self._outcome(),
                *quotations(tr("Hidden"), self.round.hidden(choice)[:1]),
                *quotations(tr("Evidence"), self.round.evidence(choice)),
            ),
            tr("chance on its own {scores:.2f}", scores=reply.scores[index]) if reply else "",
        )

    def _outcome(self) -> Paragraph:
        right, reply = self.round.question.answer, self.round.reply
        engine = tr(" The engine says {answer}.", answer=reply.answer + 1) if reply else ""
        if right is None:
            return tr("The file gives no answer.{engine}", engine=engine), "plain"
        if self.guess is None:
            return tr("The answer is {right}.{engine}", right=right + 1, engine=engine), "plain"
        if self.guess == right:
            return tr("Right.{engine}", engine=engine), "good"
        return tr("No, it is {right}.{engine}", right=right + 1, engine=engine), "bad"
