"""What every screen has: a top bar, a footer, a prompt, a help page and work in the background."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from rich.cells import cell_len
from rich.style import Style
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.dom import DOMNode
from textual.screen import ModalScreen, Screen
from textual.widget import Widget

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.notices import tell
from michiyomi.model.progress import Cancelled
from michiyomi.model.text.normalise import one_line
from michiyomi.tui.widgets.bars import Bar, hint_line, top_line
from michiyomi.tui.widgets.keys import ActiveKey, key, key_name
from michiyomi.tui.widgets.pane import Line, fit, line
from michiyomi.tui.widgets.prompt import Asked, Prompt
from michiyomi.tui.widgets.styles import ACCENT, BAD, PLAIN
from michiyomi.tui.widgets.work import Job

if TYPE_CHECKING:
    from michiyomi.tui.widgets.shell import Shell

T = TypeVar("T")

_LONGEST_MESSAGE = 1000
_MOST_MESSAGE_ROWS = 4


class BaseScreen(Screen[Any], inherit_bindings=False):
    """Subclasses write `body`, and may write `controls`, `caption`, `go_back` and `leave`."""

    DEFAULT_CSS = """
    BaseScreen { overflow: hidden; }
    BaseScreen > #body { height: 1fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        key("tab", "app.focus_next", "Next pane", id="next_pane"),
        key("shift+tab", "app.focus_previous", "Previous pane", id="previous_pane"),
        key("escape", "back", "Stop what is running, or back out"),
        key("question_mark", "app.help", "List the keys", "keys"),
    ]

    if TYPE_CHECKING:

        @property
        def app(self) -> Shell: ...  # type: ignore[override]

    def __init__(self) -> None:
        super().__init__()
        self.prompt = Prompt()
        self.message = ""
        """What the footer says in place of the hints, until the next key."""
        self._message_style = PLAIN
        self._jobs: dict[str, Job[Any]] = {}
        self._key_names: dict[str, str] = {}
        self._top_bar, self._footer = Bar(self._top_lines, id="top"), Bar(self._footer_lines)

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def controls(self) -> Sequence[DOMNode]:
        """The panes whose keys work wherever the focus is, in the order of their hints."""
        return ()

    def caption(self) -> str:
        """What the top bar says is open. Call `redraw_bars` when it changes."""
        return ""

    def terms(self) -> Sequence[tuple[str, str]]:
        """The screen's words and marks with their meanings, for the list of keys."""
        return ()

    def go_back(self) -> None:
        """Esc was pressed with nothing running."""
        self.app.back()

    def leave(self) -> None:
        """The user is going to another section, which may list what this one has yet to save."""

    def key_owners(self) -> list[DOMNode]:
        """Where a key is looked for, nearest first. An open question keeps every key to itself."""
        if self.prompt.question:
            return [self.prompt.field]
        return self._owners_with(self.focused)

    def _owners_with(self, focus: Widget | None) -> list[DOMNode]:
        focused = focus.ancestors_with_self if focus else [self]
        inner = focused[: focused.index(self)] if self in focused else []
        return list(dict.fromkeys((*inner, *self.controls(), self, *([] if self.is_modal else [self.app]))))

    def active_keys(self) -> list[ActiveKey]:
        return self.app.keymap.active(self.key_owners())

    def compose(self) -> ComposeResult:
        yield self._top_bar
        with Vertical(id="body"):
            yield from self.body()
        yield self._footer
        yield self.prompt

    def redraw_bars(self) -> None:
        self._top_bar.redraw()
        self._footer.redraw()

    def on_mount(self) -> None:
        panes = (each for each in self.query("#body *") if each.can_focus)
        chains: list[list[DOMNode]] = [[self.prompt.field], *map(self._owners_with, (None, *panes))]
        for owners in chains:
            for clash in self.app.keymap.clashes(owners):
                tell(clash)

    def on_descendant_focus(self) -> None:
        self._footer.redraw()

    def on_screen_resume(self) -> None:
        self.redraw_bars()

    def say(self, message: str, style: Style = PLAIN) -> None:
        if (message, style) != (self.message, self._message_style):
            self.message, self._message_style = message, style
            self._footer.grow(len(self._message_rows(self.size.width)))
            self._footer.redraw()

    def complain(self, error: MichiyomiError | str) -> None:
        self.say(f"! {error}", BAD)

    @contextmanager
    def complaining(self) -> Iterator[None]:
        """Turn bad input into a message. Actions and the callbacks given to this class already run so."""
        try:
            yield
        except MichiyomiError as error:
            self.complain(error)

    def ask(
        self,
        label: str,
        answered: Callable[[str], object],
        *,
        value: str = "",
        typing: Callable[[str], object] | None = None,
        cancelled: Callable[[], object] | None = None,
    ) -> None:
        """Ask for a line of text. If `answered` raises MichiyomiError, the question stays open."""
        self.prompt.open(Asked(label, answered, typing, cancelled), value)
        self._footer.display = bool(self.message)

    def key_for(self, id: str) -> str:
        """The name of the key that does something, for messages, whatever it has been rebound to."""
        if id not in self._key_names:
            keymap, owners = self.app.keymap, (self, *self.controls(), *self.walk_children())
            binding = next(each for owner in owners for each in keymap.declared(type(owner)) if each.id == id)
            self._key_names[id] = key_name(keymap.rebound(binding)[0].key)
        return self._key_names[id]

    def tr(self, message: str, /, **values: object) -> str:
        """As the function, and a field such as {undo_key} is filled in with the key for "undo"."""
        keys = {f"{id}_key": self.key_for(id) for id in re.findall(r"{(\w+)_key}", message)}
        return tr(message, **keys, **values)

    def work(
        self,
        name: str,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        label: str = "",
        failed: Callable[[MichiyomiError], object] | None = None,
    ) -> None:
        """Run `work` on a thread, then `done` here. It replaces any unfinished work of the same `name`.

        Work with a `label` shows its progress in the footer, and Esc stops it.
        """
        job = Job(work, label, self._footer.redraw)
        if replaced := self._jobs.get(name):
            replaced.cancelled, job.turn = True, replaced.turn
        self._jobs[name] = job
        finish: Callable[[], Any] = partial(self._finish, name, job, done, failed or self.complain)
        # Without a description Textual takes the work's repr, which may hold a whole journey.
        self.run_worker(finish, description=name)

    async def _finish(
        self,
        name: str,
        job: Job[T],
        done: Callable[[T], object] | None,
        failed: Callable[[MichiyomiError], object],
    ) -> None:
        try:
            result = await job.result()
            then = partial(done, result) if done else None
        except MichiyomiError as error:
            then = partial(failed, error)
        except Cancelled:
            return
        if not job.cancelled:
            del self._jobs[name]
            if then:
                with self.complaining():
                    then()
            if then or job.progress:
                self._footer.redraw()

    def once_drawn(self, start: Callable[[], object]) -> None:
        """Hold back work whose imports would share the interpreter with the first frame."""

        async def wait() -> None:
            await self.wait_for_refresh()
            start()

        self.run_worker(wait)  # type: ignore[arg-type]

    def working(self, name: str) -> bool:
        return name in self._jobs

    def shows_progress(self) -> bool:
        return any(job.progress for job in self._jobs.values())

    def stop_work(self, *names: str) -> None:
        for name in names:
            if job := self._jobs.pop(name, None):
                job.cancelled = True
                if job.progress:
                    self._footer.redraw()

    def stopped(self, names: Sequence[str]) -> None:
        """The user stopped the work of these names."""
        self.say(tr("Stopped."))

    def action_back(self) -> None:
        if running := [name for name, job in self._jobs.items() if job.label]:
            self.stop_work(*running)
            self.stopped(running)
        else:
            self.go_back()

    def action_answer_prompt(self) -> None:
        answer = one_line(self.prompt.field.value)
        if question := self._close_prompt():
            try:
                question.answered(answer)
            except MichiyomiError as error:
                self.complain(error)
                self.ask(**question._asdict(), value=answer)

    def action_cancel_prompt(self) -> None:
        if (question := self._close_prompt()) and question.cancelled:
            question.cancelled()

    def _close_prompt(self) -> Asked | None:
        self._footer.display = True
        return self.prompt.close()

    def _top_lines(self, width: int) -> Sequence[Line]:
        return [top_line(self.app.section, self.caption(), self.app.section_keys, width)]

    def _message_rows(self, width: int) -> list[str]:
        """A message takes the rows that it needs: an error's cause comes last, after a path of any length."""
        message = one_line(self.message[:_LONGEST_MESSAGE])
        if cell_len(message) < width:
            return [fit(message, width - 1)]
        from michiyomi.model.views.page.line_breaking import wrap

        return wrap(message, max(width - 1, 2))[:_MOST_MESSAGE_ROWS]

    def _footer_lines(self, width: int) -> Sequence[Line]:
        if self.message or self.prompt.question:
            return [line(" ", (row, self._message_style)) for row in self._message_rows(width)]
        if progress := next((job.progress for job in self._jobs.values() if job.progress), ""):
            stops = tr(" esc stops")
            return [line(" ", (fit(progress, width - 2 - cell_len(stops)), ACCENT), stops)]
        return [hint_line([each.binding for each in self.active_keys()], width)]


class Dialog(BaseScreen, ModalScreen[Any]):
    """A box over the screen that opened it. The keys of that screen, and of the program, wait."""

    DEFAULT_CSS = """
    Dialog, Dialog:ansi { background: transparent; align-horizontal: center; }
    Dialog > #top { visibility: hidden; }
    Dialog > #body { align: center middle; visibility: hidden; }
    Dialog > #body > * { visibility: visible; background: ansi_default; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [key("escape", "back", "Close", "close")]

    def __init__(self, box: Widget) -> None:
        super().__init__()
        self._box = box

    def body(self) -> ComposeResult:
        yield self._box

    def go_back(self) -> None:
        self.close()

    def close(self) -> None:
        if self.app.screen is self:
            self.dismiss()
