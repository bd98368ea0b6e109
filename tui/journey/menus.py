"""The menus of the journey screen: settings, method, and files to write."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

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
from michiyomi.tui.dialogs.saving import save
from michiyomi.tui.widgets.chooser import Options, choose, menu
from michiyomi.tui.widgets.screen import BaseScreen

_ENGINES = {"default": later("the whole distribution"), "mcts": later("the paper's tree search")}
_EXTRACTORS = {"default": later("clause by clause"), "paper": later("the paper's rule")}
_PLAYOUTS = (1_000, 10_000, 100_000, 1_000_000)


def settings(screen: BaseScreen, state: JourneyState, change: Callable[[Settings], object]) -> None:
    def ask(field: settings_form.FormField) -> None:
        def answered(text: str) -> None:
            if text != field.value or field.guessed:
                change(settings_form.parsed(field.key, text))

        question = f"{tr(field.key).capitalize()} ({settings_form.hint(field.key)}):"
        screen.ask(question, answered, value=field.value)

    def label(field: settings_form.FormField) -> str:
        return padded(tr(field.key), 9) + padded(tr("guessed") * field.guessed, 8) + (field.value or "-")

    shown = state.journey_view.journey if state.journey_view else state.given or Settings()
    choose(screen, tr("Settings"), settings_form.fields(shown), ask, label)


def method(screen: BaseScreen, current: Method, use: Callable[[Method], object]) -> None:
    options: Options = {}

    def offer(label: str, **change: object) -> None:
        wanted = replace(current, **change)  # type: ignore[arg-type]
        options[f"({'*' if wanted == current else ' '}) {label}"] = partial(use, wanted)

    for name in ENGINES:
        offer(tr("Engine     {name:<8} {about}", name=name, about=tr(_ENGINES.get(name, ""))), engine=name)
    for name in METHODS:
        about = tr(_EXTRACTORS.get(name, ""))
        offer(tr("Extractor  {name:<8} {about}", name=name, about=about), extractor=name)
    for count in _PLAYOUTS:
        offer(tr("Playouts   {count:,} for each episode of the search", count=count), playouts=count)
    menu(screen, tr("Method"), options)


def files(screen: BaseScreen, state: JourneyState) -> None:
    journey_view = state.opened

    def export(path: Path, route: bool = False) -> None:
        latest = state.journey_view or journey_view
        if not latest.findings or latest.is_solving:
            raise MichiyomiError(tr("there are no verdicts to write yet"))
        exports.export(latest.findings, path, route)

    def ask(name: str, write: Callable[[Path], None]) -> None:
        def written(path: Path) -> str:
            write(path)
            return tr("Wrote {path}", path=path)

        screen.ask(
            tr("Write to:"), lambda text: save(screen, settings_form.file_path(text), written), value=name
        )

    write_settings = partial(write_journey, journey_view.journey, overwrite=True)
    kinds: dict[str, tuple[str, Callable[[Path], None]]] = {
        tr("The flags, with their quotations"): ("flags.md", export),
        tr("The flags, for a wiki's talk page"): ("flags.wiki", export),
        tr("Every constraint and its verdict"): ("constraints.csv", export),
        tr("The likeliest route"): ("route.csv", partial(export, route=True)),
        tr("Route and constraints, for a map"): ("journey.geojson", export),
        tr("The settings, guesses and all"): ("journey.toml", write_settings),
    }
    menu(
        screen,
        tr("Write"),
        {padded(label, 34) + kind[0]: partial(ask, *kind) for label, kind in kinds.items()},
    )
