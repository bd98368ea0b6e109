"""The level of the words that a reader knows, which is not the level that they like to read at."""

from michiyomi.model.learning.history import History
from michiyomi.model.learning.setting import LEVELS

ASSUMED = 4
"""For a reader who has said nothing. It is where the default learner starts."""
LIKED = 3


def known_level(history: History) -> int:
    """What the reader said, or any higher level that they have since called too easy.

    Without their word, their ratings stand in for it, except at a level that they lowered by hand.
    """
    told = history.told[-1] if history.told else None
    level, is_by_choice = told.level if told else ASSUMED, False
    for rating in history.ratings[told.after if told else 0 :]:
        shown = min(rating.reading.setting.level, LEVELS[-2])
        if rating.move and rating.move[0].level != rating.move[1].level:
            is_by_choice = rating.move[1].level < level
        if rating.reason == "too easy":
            level = max(level, shown)
        elif told or rating.reason == "topic":
            continue
        elif rating.reason == "too hard":
            level = min(level, max(shown - 1, LEVELS[0]))
        elif rating.score >= LIKED and (shown > level or not is_by_choice):
            level = shown
    return level
