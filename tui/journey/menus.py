"""The menus of the journey screen: settings, method, and files to write."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from michiyomi.model.disk.exports import overwriting
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey import exports
from michiyomi.model.journey.engines import ENGINES
from michiyomi.model.journey.extract import METHODS
from michiyomi.model.journey.journey import Settings
from michiyomi.model.journey.settings import write_journey
from michiyomi.model.messages import later, tr
from michiyomi.model.text.cells import padded
from michiyomi.model.views.journey import settings_form
from michiyomi.model.views.journey.state import JourneyState
from michiyomi.model.views.journey.view import Method
from michiyomi.tui.widgets.screen import BaseScreen

Options = dict[str, Callable[[], object]]

_ENGINES = {"default": later("the whole distribution"), "mcts": later("the paper's tree search")}
_EXTRACTORS = {"default": later("clause by clause"), "paper": later("the paper's rule")}
_PLAYOUTS = (1_000, 10_000, 100_000, 1_000_000)


def settings(screen: BaseScreen, state: JourneyState, change: Callable[[Settings], object]) -> None:
    def ask(field: settings_form.FormField) -> None:
        def answered(text: str) -> None:
            if text != field.value or field.guessed:
                change(settings_form.parsed(field.key, text))

        screen.ask(
            f"{tr(field.key).capitalize()} ({settings_form.hint(field.key)}):", answered, value=field.value
        )

    def label(field: settings_form.FormField) -> str:
        return padded(tr(field.key), 9) + padded(tr("guessed") * field.guessed, 8) + (field.value or "-")

    screen.choose(
        tr("Settings"),
        settings_form.fields(state.journey_view.journey if state.journey_view else state.given or Settings()),
        ask,
        label,
    )


def method(screen: BaseScreen, current: Method, use: Callable[[Method], object]) -> None:
    options: Options = {}

    def offer(label: str, **change: object) -> None:
        wanted = replace(current, **change)  # type: ignore[arg-type]
        options[f"({'*' if wanted == current else ' '}) {label}"] = partial(use, wanted)

    for engine in ENGINES:
        offer(
            tr("Engine     {engine:<8} {get}", engine=engine, get=tr(_ENGINES.get(engine, ""))), engine=engine
        )
    for extractor in METHODS:
        offer(
            tr(
                "Extractor  {extractor:<8} {get}", extractor=extractor, get=tr(_EXTRACTORS.get(extractor, ""))
            ),
            extractor=extractor,
        )
    for playouts in _PLAYOUTS:
        offer(
            tr("Playouts   {playouts:,} for each episode of the search", playouts=playouts), playouts=playouts
        )
    screen.menu(tr("Method"), options)


def files(screen: BaseScreen, state: JourneyState) -> None:
    journey_view = state.opened

    def export(path: Path, route: bool = False) -> None:
        latest = state.journey_view or journey_view
        if not latest.findings or latest.due in ("read", "solve"):
            raise MichiyomiError(tr("there are no verdicts to write yet"))
        exports.export(latest.findings, path, route)

    def ask(name: str, write: Callable[[Path], None]) -> None:
        def save(path: Path) -> None:
            screen.work(
                f"write {path}",
                partial(overwriting()(write), path),
                lambda _: screen.say(tr("Wrote {path}", path=path)),
                tr("Writing"),
            )

        def answered(text: str) -> None:
            path = settings_form.file_path(text)
            if os.path.exists(path):
                screen.menu(
                    tr("{name} exists", name=path.name),
                    {tr("Keep it"): lambda: None, tr("Replace it"): partial(save, path)},
                )
            else:
                save(path)

        screen.ask(tr("Write to:"), answered, value=name)

    kinds: dict[str, tuple[str, Callable[[Path], None]]] = {
        tr("The flags, with their quotations"): ("flags.md", export),
        tr("The flags, for a wiki's talk page"): ("flags.wiki", export),
        tr("Every constraint and its verdict"): ("constraints.csv", export),
        tr("The likeliest route"): ("route.csv", partial(export, route=True)),
        tr("Route and constraints, for a map"): ("journey.geojson", export),
        tr("The settings, guesses and all"): (
            "journey.toml",
            partial(write_journey, journey_view.journey, overwrite=True),
        ),
    }
    screen.menu(
        tr("Write"), {padded(label, 34) + kind[0]: partial(ask, *kind) for label, kind in kinds.items()}
    )
