"""The keys that act on the selected row, and the others that make a decision."""

from __future__ import annotations

from contextlib import nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from textual.binding import BindingType
from textual.message import Message

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.views.journey.state import JourneyState
from michiyomi.tui.journey.control import JourneyControl
from michiyomi.tui.journey.lists import Lists
from michiyomi.tui.widgets.keys import key

if TYPE_CHECKING:
    from michiyomi.model.text import Document, Sentence
    from michiyomi.tui.journey.deciding import Deciding


@dataclass
class Decided(Message):
    """A decision has been saved. The cursor goes to the constraint, if one is named."""

    words: str
    constraint_id: str | None = None


def _deciding(control: JourneyControl) -> Deciding:
    from michiyomi.tui.journey.deciding import Deciding

    # Verdicts that arrive while a dialog is open must not move the cursor off what it is about.
    control.state.untouched = False
    return Deciding(control.host, control.state.opened, lambda *what: control.announce(Decided(*what)))


class RowKeys(JourneyControl):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "source", "Open the sentence in its article", "source"),
        key("i", "edit", "Edit the sentence in $EDITOR, and check again", "edit"),
        key("d", "dismiss_flag", "Dismiss the flag for good: the text is right", "dismiss", id="dismiss"),
        key("space", "pin", "Pin as true, or unpin", "pin"),
        key("x", "reject", "Reject, or restore", "reject"),
        key("c", "correct", "Correct it, or place an unplaced name", "correct"),
        key("y", "copy", "Copy it, with its reason and source"),
    ]

    class Edited(Message):
        """The user is back from their editor."""

    def __init__(self, state: JourneyState, lists: Lists) -> None:
        super().__init__(state)
        self.lists = lists

    def _sentence(self) -> tuple[Document, Sentence]:
        if not (self.lists.selected and (sentence := self.lists.selected.sentence)):
            raise MichiyomiError(tr("no sentence is selected"))
        return self.state.opened.document_of(sentence), sentence

    def action_source(self) -> None:
        self.host.app.open_article(*self._sentence())

    def action_edit(self) -> None:
        from michiyomi.model.views.journey.editing import editor_command, run_editor

        command = editor_command(*self._sentence())
        self.state.untouched = False
        with nullcontext() if self.app.is_headless else self.app.suspend():
            trouble = run_editor(command)
        if trouble:
            raise trouble
        self.announce(self.Edited())

    def action_dismiss_flag(self) -> None:
        _deciding(self).dismiss(self.lists.selected)

    def action_pin(self) -> None:
        _deciding(self).pin(self.lists.selected)

    def action_reject(self) -> None:
        _deciding(self).reject(self.lists.selected)

    def action_correct(self) -> None:
        _deciding(self).correct(self.lists.selected)

    def action_copy(self) -> None:
        if self.lists.selected:
            from michiyomi.model.views.journey.listing import summary

            self.app.copy_to_clipboard(summary(self.lists.selected))
            self.host.say(tr("Sent to your terminal's clipboard."))


class DecisionKeys(JourneyControl):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("n", "add", "Add a constraint"),
        key("u", "undo", "Undo the last decision", "undo"),
    ]

    def action_add(self) -> None:
        _deciding(self).add()

    def action_undo(self) -> None:
        _deciding(self).undo()
