"""What the journey commands print alike."""

from typing import TYPE_CHECKING

from michiyomi.model.messages import tr
from michiyomi.tui.cli.output import say

if TYPE_CHECKING:
    from michiyomi.model.journey.flag import Flag
    from michiyomi.model.journey.journey import Journey


def heading(journey: "Journey") -> str:
    """Who, when and how fast, and which of those were only guessed."""
    guessed = tr(", ").join(tr(key) for key in ("person", "from", "to", "travel") if key in journey.guessed)
    line = tr(
        "{everyone}, {span}, at most {speed:,.0f} km a day",
        everyone=journey.everyone,
        span=journey.span,
        speed=journey.speed,
    )
    return tr("{line} (guessed: {guessed})", line=line, guessed=guessed) if guessed else line


def say_flag(flag: "Flag") -> None:
    """It opens with file:line, as editors expect of a compiler."""
    from michiyomi.model.journey.flag import MOST_QUOTED

    severity = tr("note" if flag.is_note else flag.severity)
    say(f"{flag.sentence.citation if flag.sentence else '-'}: {severity}: {flag.reason} [{flag.rule}]")
    if flag.sentence:
        say(f'    "{flag.sentence.text}"')
    for reference in flag.references[:MOST_QUOTED]:
        say(tr("    cites {reference}", reference=reference))
    for sentence in flag.against[:MOST_QUOTED]:
        say(tr('    against {source}: "{text}"', source=sentence.short_citation, text=sentence.text))
    say()
