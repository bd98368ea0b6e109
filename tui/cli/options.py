"""Options that several commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.messages import speak

if TYPE_CHECKING:
    from michiyomi.model.store.profile import Profile


def _for_programs(as_json: bool) -> bool:
    """What a program reads is the same in every locale."""
    if as_json:
        speak("en")
    return as_json


Json = Annotated[bool, typer.Option("--json", callback=_for_programs, help="Print JSON.")]
User = Annotated[str | None, typer.Option("--user", help="Whose profile to use. Default: the login name.")]
Seed = Annotated[int | None, typer.Option("--seed", min=0, help="Make the run repeatable.")]


def profile_of(user: str | None, seed: int | None = None) -> "Profile":
    from michiyomi.model.store.profile import Profile

    return Profile(user, seed)
