"""Typing: a field for any screen, and the one-line question that takes the footer's place."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Static

from michiyomi.model.text.normalise import one_line
from michiyomi.tui.widgets.keys import key

LONGEST_ANSWER = 2000


class Field(Input):
    """One line of text, with a steady cursor: a blinking one would keep the link busy."""

    DEFAULT_CSS = """
    Field, Field:focus { width: 1fr; height: 1; border: none; padding: 0; background: ansi_default; }
    Field > .input--cursor, Field:ansi > .input--cursor {
        background: ansi_default; color: ansi_default; text-style: reverse;
    }
    """

    def __init__(self, placeholder: str = "") -> None:
        super().__init__("", placeholder, select_on_focus=False, max_length=LONGEST_ANSWER, compact=True)
        self.cursor_blink = False


class Asked(NamedTuple):
    label: str
    answered: Callable[[str], object]
    typing: Callable[[str], object] | None
    cancelled: Callable[[], object] | None


class Prompt(Horizontal):
    DEFAULT_CSS = """
    Prompt { height: 1; display: none; }
    Prompt > Static { width: auto; max-width: 85%; padding: 0 1; color: ansi_cyan; text-style: bold; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.question: Asked | None = None
        self._label, self.field = Static(), PromptField()
        self.field.can_focus = False
        self._focus_before: Widget | None = None

    def compose(self) -> ComposeResult:
        yield self._label
        yield self.field

    def open(self, question: Asked, value: str) -> None:
        if not self.question:
            self._focus_before = self.screen.focused
        self.question = question
        self._label.update(Content(one_line(question.label)))
        with self.field.prevent(Input.Changed):
            self.field.value = one_line(value)
        self.field.cursor_position = len(self.field.value)
        self.display = self.field.can_focus = True
        self.screen.set_focus(self.field)

    def close(self) -> Asked | None:
        question, self.question = self.question, None
        self.screen.set_focus(self._focus_before)
        self.display = self.field.can_focus = False
        return question

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if self.question and self.question.typing:
            self.question.typing(one_line(self.field.value))


class PromptField(Field):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "screen.answer_prompt", "Accept", id="accept"),
        key("escape,ctrl+c", "screen.cancel_prompt", "Cancel", id="cancel"),
    ]
