"""From the name of a source to the screen that shows it, without freezing on the way."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr, tr_count
from michiyomi.model.sources.choices import Choice, Disambiguation
from michiyomi.model.text import Document
from michiyomi.tui.widgets.chooser import choose
from michiyomi.tui.widgets.screen import BaseScreen

if TYPE_CHECKING:
    from michiyomi.model.views.finder import Opened
    from michiyomi.tui.widgets.shell import Shell

Receiver = Callable[["Opened"], object]


def show_documents(app: Shell, documents: Sequence[Document]) -> None:
    """Read the one document, or ask which of several."""
    if len(documents) == 1:
        # A tree or a table of events is there to be checked, and Enter on the journey screen shows its text.
        is_records = documents[0].genre in ("tree", "table")
        (app.open_journey if is_records else app.open_article)(documents[0])
        return
    if not isinstance(app.screen, BaseScreen):
        app.show("reading")
    title = tr_count(len(documents), "{n} article", "{n} articles")
    choose(cast(BaseScreen, app.screen), title, documents, app.open_article, lambda document: document.title)


def show_opened(screen: BaseScreen, opened: Opened) -> None:
    if opened.documents:
        show_documents(screen.app, opened.documents)
    else:
        screen.app.open_journey(opened.source)


def open_named(screen: BaseScreen, source: str, opened: Receiver | None = None) -> None:
    """Load `source` in the background, asking which is meant if it stands for several articles."""
    from michiyomi.model.views.finder import open_source

    receive = opened or partial(show_opened, screen)

    def label(choice: Choice) -> str:
        return f"{choice.title}  {choice.description}"

    def failed(error: MichiyomiError) -> None:
        if isinstance(error, Disambiguation) and screen.is_active:
            title = tr("{title} may mean", title=error.title)
            choose(screen, title, error.choices, lambda each: open_named(screen, each.source, receive), label)
        else:
            screen.complain(error)

    load = partial(open_source, source, screen.app.user)
    screen.work("load", load, receive, tr("Opening {source}", source=source), failed)
