"""What ``check --each`` prints."""

from typing import TYPE_CHECKING

from michiyomi.model.messages import tr
from michiyomi.tui.cli.output import complain, say, say_json

if TYPE_CHECKING:
    from michiyomi.model.journey.sweep import Results

_FAILURES_NAMED = 20
_FIELDS = ("title", "source", "person", "flags", "notes", "coverage")


def say_results(results: "Results", as_json: bool, flagged_only: bool) -> None:
    """JSON has a line for each biography. A table of thousands that are sound would say nothing."""
    for checked in results.ranked(least_flags=int(flagged_only or not as_json)):
        if as_json:
            say_json({name: getattr(checked, name) for name in _FIELDS})
            continue
        say(f"{checked.title} ({tr('checked {checked} of {dated} dated sentences', **checked.coverage)})")
        for flag in checked.flags:
            say(f"  {flag['file']}:{flag['line']}: {tr(flag['severity'])}: {flag['reason']} [{flag['rule']}]")
            say(f'      "{flag["sentence"]}"')
        say()
    for number, failed in enumerate(results.ranked("failed")):
        if as_json and not flagged_only:
            say_json({name: getattr(failed, name) for name in (*_FIELDS, "error")})
        elif number < _FAILURES_NAMED:
            complain(f"{failed.title}: {failed.error}")
    (complain if as_json else say)(str(results))
