"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from michiyomi.model.messages import speak


def _for_programs(as_json: bool) -> bool:
    """What a program reads is the same in every locale."""
    if as_json:
        speak("en")
    return as_json


Json = Annotated[bool, typer.Option("--json", callback=_for_programs, help="Print JSON.")]
User = Annotated[str | None, typer.Option("--user", help="Whose profile to use. Default: the login name.")]
Seed = Annotated[int | None, typer.Option("--seed", min=0, help="Make the run repeatable.")]

Engine = Annotated[str, typer.Option(metavar="NAME", help="default, or mcts for the paper's search.")]
Playouts = Annotated[int, typer.Option(min=1, max=1_000_000, help="For each episode of the paper's search.")]
Extractor = Annotated[str, typer.Option(metavar="NAME", help="default, or paper for the paper's rule.")]
Export = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Also write a .csv, .geojson, .md or .wiki file. See --force."),
]
