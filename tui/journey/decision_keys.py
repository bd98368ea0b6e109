"""The keys that act on the selected row, and the others that make a decision."""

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


@dataclass
class Decided(Message):
    """A decision has been saved. The cursor goes to the constraint, if one is named."""

    words: str
    constraint_id: str | None = None


class _Decider(JourneyControl):
    def __init__(self, state: JourneyState, lists: Lists) -> None:
        super().__init__(state)
        self.lists = lists

    def action_decide(self, verb: str) -> None:
        """`verb` names a method of `Deciding`, whose imports would delay the first frame."""
        from michiyomi.tui.journey.deciding import Deciding

        # Verdicts that arrive while a dialog is open must not move the cursor off what it is about.
        self.state.untouched = False
        view, item = self.state.opened, self.lists.selected
        getattr(Deciding(self.host, view, item, lambda *what: self.announce(Decided(*what))), verb)()


class RowKeys(_Decider):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "source", "Open the sentence in its article", "source"),
        key("i", "edit", "Edit the sentence in $EDITOR, and check again", "edit"),
        key(
            "d", "decide('dismiss')", "Dismiss the flag for good: the text is right", "dismiss", id="dismiss"
        ),
        key("space", "decide('pin')", "Pin as true, or unpin", "pin", id="pin"),
        key("x", "decide('reject')", "Reject, or restore", "reject", id="reject"),
        key("c", "decide('correct')", "Correct it, or place an unplaced name", "correct", id="correct"),
        key("y", "copy", "Copy it, with its reason and source"),
    ]

    class Edited(Message):
        """The user is back from their editor."""

    def _sentence(self) -> "tuple[Document, Sentence]":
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

    def action_copy(self) -> None:
        if self.lists.selected:
            from michiyomi.model.views.journey.listing import summary

            self.app.copy_to_clipboard(summary(self.lists.selected))
            self.host.say(tr("Sent to your terminal's clipboard."))


class DecisionKeys(_Decider):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("n", "decide('add')", "Add a constraint", id="add"),
        key("u", "decide('undo')", "Undo the last decision", "undo", id="undo"),
    ]
