"""`michiyomi open`: the full-screen program, on a journey or an article."""

from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.tui.cli.defaults import typed
from michiyomi.tui.cli.journey_options import journey_options
from michiyomi.tui.cli.options import Seed, User
from michiyomi.tui.cli.output import say

if TYPE_CHECKING:
    from michiyomi.model.journey.journey import Settings
    from michiyomi.tui.app import Michiyomi
    from michiyomi.tui.launch import Start


@journey_options
def command(
    context: typer.Context,
    sources: Annotated[list[str], typer.Argument(metavar="SOURCE...", help="An article, or a JOURNEY.")],
    settings: "Settings",
    journey: Annotated[
        bool, typer.Option("--journey", help="Map the journey, guessing its settings.")
    ] = False,
    each: Annotated[
        bool, typer.Option("--each", help="Check each biography, and list the flagged ones.")
    ] = False,
    user: User = None,
    seed: Seed = None,
) -> None:
    """Open an article or a journey on the full screen.

    A journey.toml, a journey sample, several SOURCEs or any journey option opens the journey screen.
    """
    from michiyomi.model.journey.settings.toml_file import read_settings, settings_path
    from michiyomi.tui.launch import launch

    if each:
        launch(user, seed, _work_list(sources, settings, user))
        return
    if path := settings_path(sources[0]):
        # A missing or broken file is reported before the screen is taken over.
        read_settings(path)
    # A speed or a places file in config.toml does not make every article a journey.
    is_journey = path or journey or typed(context).keys() - {"user", "seed"} or len(sources) > 1
    launch(user, seed, _journey(sources, settings, user) if is_journey else _article(sources[0], user))


def _journey(sources: list[str], settings: "Settings", user: str | None) -> "Start":
    if "-" not in sources:
        return lambda app: app.open_journey(tuple(sources), settings)
    from michiyomi.model.journey.settings import load_journey

    # Standard input has to be read before it is given over to the keyboard.
    journey = load_journey(sources, settings, user)
    return lambda app: app.open_journey(journey)


def _work_list(sources: list[str], settings: "Settings", user: str | None) -> "Start":
    from michiyomi.model.views.journey.work_list import WorkList

    # Before the screen has threads, so that the sweep can use every core.
    work_list = WorkList.of(sources, settings, user)
    if not work_list.tasks:
        say(work_list.summary)
        raise typer.Exit
    return lambda app: app.open_work_list(work_list)


def _article(source: str, user: str | None) -> "Start":
    from michiyomi.model.sources import is_network, load

    # The network is waited for on screen, where Esc stops it and a disambiguation page offers its choices.
    documents = None if is_network(source) else load(source, user=user)

    def start(app: "Michiyomi") -> None:
        from michiyomi.tui.dialogs.opening import open_named, show_documents

        if documents:
            show_documents(app, documents)
        else:
            screen = app.show("reading")
            screen.call_later(open_named, screen, source)

    return start
