"""A quiz being taken: each question with its scores, evidence and map, and what has been answered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from michiyomi.model.journey import quiz
from michiyomi.model.journey.check import Findings, solve
from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.questions.facts import Facts, during
from michiyomi.model.journey.questions.question import Time
from michiyomi.model.journey.verdict import Verdict
from michiyomi.model.messages import later, tr
from michiyomi.model.views.journey.account import Account, Paragraph, quotations
from michiyomi.model.views.journey.view import Method
from michiyomi.model.views.map.scene import Mark, Scene, inside
from michiyomi.model.views.map.track import Track

_EPISODES_DRAWN = 20


@dataclass(frozen=True, eq=False)
class Round:
    findings: Findings
    question: quiz.QuizQuestion
    reply: quiz.Reply | None = None
    """None until it is solved."""
    route: Track | None = None
    """With `episodes`, what the engine made of the constraints that were left to it."""
    episodes: tuple[Track, ...] = ()

    @cached_property
    def _facts(self) -> Facts:
        return Facts(self.findings, next(iter(self.findings.routes)))

    @cached_property
    def _left(self) -> Facts:
        hidden = set(self.question.hide)
        verdicts = tuple(each for each in self._facts.sound if not hidden & set(each.constraint.places))
        left = Findings(self.findings.journey, self.findings.extraction, verdicts, {})
        return Facts(left, self._facts.person)

    def solved(self, method: Method) -> "Round":
        problem = quiz.hiding(self.findings.routes[self._facts.person].problem, self.question.hide)
        if not problem.constraints:
            return replace(self, reply=quiz.Reply((0.0,) * len(self.question.choices)))
        routes = solve(problem, method.engine, method.playouts, method.seed)
        episodes = tuple(map(Track.of, routes.episodes(_EPISODES_DRAWN, method.seed)))
        reply = quiz.reply(routes, self.question)
        return replace(self, reply=reply, route=Track.of(routes.likeliest()), episodes=episodes)

    def evidence(self, choice: quiz.QuizChoice) -> list[Constraint]:
        """What the engine still knew of that time, or else of the times on either side."""
        near: list[Verdict | None] = [*during(self._left.dated, Time(choice.window))]
        return [each.constraint for each in near or self._left.around(choice.window) if each]

    def hidden(self, choice: quiz.QuizChoice) -> list[Constraint]:
        """What the texts say of the choice's place, and the engine was not told. Of that time, first."""
        if choice.place not in self.question.hide:
            return []
        there = [each for each in self._facts.sound if each.place == choice.place]
        return [each.constraint for each in sorted(there, key=lambda v: not v.window.overlaps(choice.window))]

    def scene(self, choice: quiz.QuizChoice, revealed: bool) -> Scene:
        """Until it is revealed, the map has the choices and no route, which would give the answer away."""
        span = self.findings.journey.span
        marks = [Mark.at("selected", choice.place)]
        marks += (Mark.at("rival", each.place) for each in self.question.choices)
        if revealed:
            marks += (Mark.at("evidence", each.place) for each in self.evidence(choice))
        marks += (Mark.at("place", each.place) for each in self._left.sound)
        return Scene(
            marks=tuple(dict.fromkeys(marks)),
            route=self.route if revealed else None,
            episodes=self.episodes if revealed else (),
            minute=inside(span, choice.window.middle) if revealed else None,
            span=span,
            window=choice.window,
            caption=f"{choice.window.translated()}, {choice.place.name}",
        )


class QuizState:
    def __init__(self, findings: Findings, questions: Sequence[quiz.QuizQuestion]) -> None:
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
        tallies = {tr("you"): own, tr("engine"): engine}
        scores = (f"{who} {sum(marks)}/{len(marks)}" for who, marks in tallies.items() if marks)
        return "  ".join((tr("Quiz"), *scores))

    def scene(self, index: int) -> Scene:
        return self.round.scene(self.round.question.choices[index], self.revealed)

    def account(self, index: int, key_for: Callable[[str], str]) -> Account:
        """Of the choice under the cursor."""
        if not self.revealed:
            answer, reveal = map(key_for, ("quiz_answer", "quiz_reveal"))
            advice = later("Answer with its number or {answer}, or press {reveal} for the engine's scores.")
            advice = tr(advice, answer=answer, reveal=reveal)
            person = next(iter(self.round.findings.routes))
            question = tr("Which of these is true of {person}?", person=person)
            return Account(tr("Your turn"), ((question, "plain"), (advice, "faint")))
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
