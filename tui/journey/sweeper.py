"""The work list: the flagged biographies of a collection, the worst first."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.binding import BindingType

from michiyomi.model.messages import tr
from michiyomi.tui.journey.control import JourneyControl
from michiyomi.tui.widgets.chooser import choose
from michiyomi.tui.widgets.keys import key

if TYPE_CHECKING:
    from michiyomi.model.views.journey.work_list import Task, WorkList


class Sweeper(JourneyControl):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("W", "work_list", "The work list: check each biography of a folder or a dump")
    ]

    work_list: WorkList | None = None

    def show(self, work_list: WorkList) -> None:
        self.work_list = work_list
        self.host.say(work_list.summary)
        if work_list.tasks and self.host.is_active:
            self.action_work_list()

    def _ask(self) -> None:
        from michiyomi.model.views.finder import refuse_keyboard
        from michiyomi.model.views.journey.work_list import WorkList

        def start(name: str) -> None:
            refuse_keyboard(name)
            work = partial(WorkList.of, [name], None, self.host.app.user)
            self.host.work("sweep", work, self.show, tr("Checking articles"))

        self.host.ask(tr("Check each biography in (a folder, a dump or category:Name):"), start)

    def action_work_list(self) -> None:
        if not ((work := self.work_list) and work.tasks):
            self._ask()
            return
        view = self.state.journey_view
        work.note(self.state.source, view.findings if view else None)

        def chosen(task: Task | None) -> None:
            if task:
                work.current = work.tasks.index(task)
                self.host.app.open_journey(task.source, work.settings)
            else:
                self._ask()

        def label(task: Task | None) -> str:
            return str(task or tr("Check another collection..."))

        title = tr("Work list: {count} flagged", count=sum(bool(each.flags) for each in work.tasks))
        choose(self.host, title, [*work.tasks, None], chosen, label, current=work.tasks[work.current or 0])
