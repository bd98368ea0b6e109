"""One quiz question worked through, for showing: its scores, their evidence, and the map."""

from dataclasses import dataclass
from functools import cached_property

from michiyomi.model.journey import quiz
from michiyomi.model.journey.check import Findings, solve
from michiyomi.model.journey.constraint import Constraint
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.questions.facts import Facts, during
from michiyomi.model.journey.questions.question import Time
from michiyomi.model.journey.time import Window
from michiyomi.model.journey.verdict import Verdict
from michiyomi.model.views.journey.view import Method
from michiyomi.model.views.map.scene import Mark, MarkKind, Scene
from michiyomi.model.views.map.track import Track

_EPISODES_DRAWN = 20


def _mark(kind: MarkKind, place: Place) -> Mark:
    return Mark(kind, place.lat, place.lon, place.name)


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
        return Facts(
            Findings(self.findings.journey, self.findings.extraction, verdicts, {}), self._facts.person
        )

    def solved(self, method: Method) -> "Round":
        problem = quiz.hiding(self.findings.routes[self._facts.person].problem, self.question.hide)
        if not problem.constraints:
            return Round(self.findings, self.question, quiz.Reply((0.0,) * len(self.question.choices)))
        routes = solve(problem, method.engine, method.playouts, method.seed)
        episodes = tuple(map(Track.of, routes.episodes(_EPISODES_DRAWN, method.seed)))
        reply = quiz.reply(routes, self.question)
        return Round(self.findings, self.question, reply, Track.of(routes.likeliest()), episodes)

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
        marks = [
            _mark("selected", choice.place),
            *(_mark("rival", each.place) for each in self.question.choices),
        ]
        if revealed:
            marks += (_mark("evidence", each.place) for each in self.evidence(choice))
        marks += (_mark("place", place) for place in dict.fromkeys(each.place for each in self._left.sound))
        return Scene(
            marks=tuple(dict.fromkeys(marks)),
            route=self.route if revealed else None,
            episodes=self.episodes if revealed else (),
            minute=_inside(choice.window, span) if revealed else None,
            span=span,
            window=choice.window,
            caption=f"{choice.window.translated()}, {choice.place.name}",
        )


def _inside(window: Window, span: Window) -> int:
    return min(max(window.middle, span.start), span.end - 1)
