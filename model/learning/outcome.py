"""What a rating changed, and why, in words."""

from dataclasses import dataclass

from michiyomi.model.learning.history import Rating
from michiyomi.model.learning.learner import Learner
from michiyomi.model.learning.setting import LEVELS, RATES, Setting, level_name, signed
from michiyomi.model.messages import later, tr

_SAID = {
    "too hard": later("You said too hard."),
    "too easy": later("You said too easy."),
    "too long": later("You said too long."),
    "too short": later("You said too short."),
}
_NOTHING_LEFT = {
    ("too hard", LEVELS[0]): later("No level is easier, so this article is too hard for now."),
    ("too easy", LEVELS[-1]): later("This was the text unchanged, so no level is harder."),
    ("too long", RATES[0]): later("No summary is shorter."),
    ("too short", RATES[-1]): later("This was the whole text."),
}


@dataclass(frozen=True)
class Outcome:
    rating: Rating
    next: Setting
    why: str

    @property
    def is_too_hard(self) -> bool:
        """Whether only another article can help, so that the reader should be offered one."""
        return self.rating.reason == "too hard" and self.rating.reading.setting.level == LEVELS[0]

    @property
    def change(self) -> str:
        """Such as ``shorter (60% to 45%), same level``."""
        shown, coming = self.rating.reading.setting, self.next
        if shown == coming:
            return tr("no change ({setting})", setting=shown)
        length, level = tr("same length"), tr("same level")
        if self.rating.reading.is_whole:
            length = tr("articles at {rate}%", rate=coming.rate)
        elif coming.rate > shown.rate:
            length = tr("longer ({before}% to {after}%)", before=shown.rate, after=coming.rate)
        elif coming.rate < shown.rate:
            length = tr("shorter ({before}% to {after}%)", before=shown.rate, after=coming.rate)
        if coming.level > shown.level:
            level = tr("harder, at level {level}", level=level_name(coming.level))
        elif coming.level < shown.level:
            level = tr("easier, at level {level}", level=level_name(coming.level))
        return tr("{length}, {level}", length=length, level=level)

    def __str__(self) -> str:
        score = signed(self.rating.score)
        return tr("Rated {score}. Next: {change}. {why}", score=score, change=self.change, why=self.why)


def outcome_of(rating: Rating, learner: Learner) -> Outcome:
    """`learner` has just been taught `rating`."""
    reason, shown = rating.reason or "", rating.reading.setting
    if reason == "topic":
        return Outcome(rating, learner.suggest(), tr("A rating of the topic is kept, but not learned from."))
    value = shown.level if reason in ("too hard", "too easy") else shown.rate
    said = _NOTHING_LEFT.get((reason, value)) or (_SAID.get(reason, "") if learner.takes_hints else "")
    return Outcome(rating, learner.suggest(), f"{tr(said)} {learner.explain()}".strip())
