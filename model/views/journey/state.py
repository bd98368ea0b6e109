"""What the journey screen has open, and where the user is looking.

The screen's first frame needs this module, so it loads the rest of the model only once a journey is open.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr
from michiyomi.model.views.journey.account import Account, account_of

if TYPE_CHECKING:
    from michiyomi.model.journey.compare import Comparison
    from michiyomi.model.journey.constraint import Constraint
    from michiyomi.model.journey.engines.routes import Episode
    from michiyomi.model.journey.journey import Settings
    from michiyomi.model.journey.places.place import Place
    from michiyomi.model.views.journey.listing import Item, ListedConstraint
    from michiyomi.model.views.journey.map_view import MapView
    from michiyomi.model.views.journey.view import JourneyView, Source
    from michiyomi.model.views.map.scene import Scene

GREETING = ("sample:alexander",)
"""What a newcomer is shown."""
MAIN_LIST, COMPARED = later("Constraints"), later("Compared with sources")


@dataclass(frozen=True)
class ShownAnswer:
    account: Account
    places: tuple[Place, ...]
    evidence: tuple[Constraint, ...]
    minute: int | None


class JourneyState:
    def __init__(self) -> None:
        self.order = "time"
        self.open(GREETING)

    def open(self, source: Source, settings: Settings | None = None) -> None:
        """Forget the journey that is open. `advance` brings the new one."""
        self.source, self.given = source, settings
        self.journey_view: JourneyView | None = None
        self.trouble: MichiyomiError | None = None
        """Why nothing is open, or why the work on it ended early."""
        self.list_name = MAIN_LIST
        self.compared: Sequence[Item] = ()
        self.selected: Item | None = None
        self.map_view: MapView | None = None
        self.answer: ShownAnswer | None = None
        self.untouched = True
        """Until the user does anything, the cursor follows the first flag."""
        self._searching: JourneyView | None = None

    @property
    def opened(self) -> JourneyView:
        if not self.journey_view:
            raise MichiyomiError(tr("no journey is open yet"))
        return self.journey_view

    def advance(self, journey_view: JourneyView) -> None:
        if self.journey_view and journey_view.journey is not self.journey_view.journey:
            # A comparison is of the texts as they were.
            self.compared, self.list_name = (), MAIN_LIST if self.list_name == COMPARED else self.list_name
        self.journey_view, self.trouble, self._searching = journey_view, None, journey_view

    def found(self, search: JourneyView, person: str, episode: Episode) -> bool:
        """Take in an episode of the search that began from `search`, unless that has been given up."""
        if not (self.journey_view and search is self._searching):
            return False
        is_first = self.journey_view is search
        so_far = replace(search, episodes={}, likeliest={}) if is_first else self.journey_view
        self.journey_view = so_far.with_episode(person, episode)
        return True

    def stop(self) -> None:
        self._searching = None
        if not (self.journey_view and self.journey_view.findings):
            self.trouble = MichiyomiError(tr("it was stopped before there were any verdicts"))

    @property
    def caption(self) -> str:
        if not self.journey_view:
            return ""
        journey, method = self.journey_view.journey, self.journey_view.method
        methods = (name for name in (method.extractor, method.engine) if name != "default")
        return "  ".join((journey.person.name, journey.span.translated(), *methods))

    @property
    def guesses_to_tell(self) -> list[str]:
        """The settings that were guessed, while the journey is being read for the first time."""
        view = self.journey_view
        return sorted(view.journey.guessed) if view and self.untouched and view.due == "read" else []

    @property
    def numbers(self) -> dict[str, int]:
        """Each person's number in the lists, if there are several."""
        people = self.journey_view.journey.people if self.journey_view else ()
        return {person.name: number for number, person in enumerate(people, 1)} if people[1:] else {}

    def rows(self, flags_only: bool = False) -> Sequence[Item]:
        if not (view := self.journey_view):
            return ()
        from michiyomi.model.views.journey.listing import LISTS, ORDERS

        if self.list_name == COMPARED and not flags_only:
            return self.compared
        entries: Sequence[ListedConstraint] = view.flags if flags_only else view.entries
        if self.order != "time":
            entries = sorted(entries, key=ORDERS[self.order])
        if flags_only:
            return (*entries, *view.loose_flags)
        return LISTS[self.list_name](entries, view.extraction.skipped)

    def successor(self, item: Item | None) -> Callable[[Item], bool] | None:
        """Picks the row for a cursor that was on `item`, once the rows have been replaced."""
        if not self.journey_view:
            return None
        from michiyomi.model.views.journey.listing import identity

        wanted = identity(self.first_flag or item)
        return lambda row: identity(row) == wanted

    @property
    def first_flag(self) -> Item | None:
        """Where the cursor goes, until the user does anything."""
        rows = self.rows(flags_only=True) if self.untouched else ()
        return next((row for row in rows if getattr(row, "flagged", False)), None)

    def show_comparison(self, comparison: Comparison) -> None:
        from michiyomi.model.views.journey.listing import ListedMatch

        self.compared = tuple(map(ListedMatch, comparison.claims))

    def show_list(self, name: str) -> None:
        self.list_name, self.untouched = name, False

    def next_order(self) -> None:
        from michiyomi.model.views.journey.listing import ORDERS

        orders = list(ORDERS)
        self.order, self.untouched = orders[(orders.index(self.order) + 1) % len(orders)], False

    def select(self, item: Item | None) -> None:
        """The user has moved the cursor."""
        self.untouched, self.answer = False, None
        self._look_at(item, keep_time=False)

    def reselect(self, item: Item | None) -> None:
        """The rows have been replaced, and this one is under the cursor."""
        self._look_at(item, keep_time=not self.untouched)

    def _look_at(self, item: Item | None, keep_time: bool) -> None:
        self.selected = item
        if self.journey_view and not self.answer:
            from michiyomi.model.views.journey.map_view import MapView

            self.map_view = (self.map_view or MapView()).on(item, self.journey_view, keep_time)

    def decided(self) -> None:
        """A decision has been saved, so the verdicts are due again."""
        self.untouched, self.answer = False, None
        self.advance(self.opened.after_decision())

    def show_answer(self, answer: ShownAnswer) -> None:
        """It stays in the Why pane and on the map until the cursor moves."""
        if self.map_view:
            self.answer, self.untouched = answer, False
            self.map_view = replace(
                self.map_view,
                selected=None,
                title="",
                answers=answer.places,
                evidence=answer.evidence,
                minute=answer.minute,
            )

    def account(self, key_for: Callable[[str], str]) -> Account:
        view = self.journey_view
        trouble = self.trouble or (view and view.trouble)
        if trouble and (not self.selected or self.list_name == MAIN_LIST):
            if trouble.cause == tr("no traveller could be made out; say who it is with --person"):
                cause = tr("no traveller could be made out; press {key} to say who", key=key_for("settings"))
                trouble = MichiyomiError(cause, trouble.file)
            keys = map(key_for, ("settings", "list", "undo", "reload", "open"))
            advice = tr("{} settings, {} what was skipped, {} undo, {} reload, {} open another").format(*keys)
            return Account(tr("Nothing was checked"), ((str(trouble), "bad"), (advice, "faint")))
        if self.answer:
            return self.answer.account
        if self.selected:
            return account_of(self.selected)
        if view and view.findings:
            checked = tr("Checked {coverage}.", coverage=view.findings.coverage)
            return Account(tr("Why"), ((checked, "plain"),))
        promise = tr("The claims appear here as soon as the texts are read.")
        return Account(tr("Working"), ((promise, "faint"),))

    def scene(self) -> Scene | None:
        return self.map_view.scene(self.journey_view) if self.map_view and self.journey_view else None

    def _look(self, change: Callable[[MapView], MapView]) -> None:
        if self.map_view:
            self.map_view, self.untouched = change(self.map_view), False

    def step_time(self, steps: int) -> None:
        self._look(lambda now: now.later(steps, self.opened.journey))

    def step_episode(self, by: int) -> None:
        self._look(lambda now: now.next_episode(by, self.opened))

    def next_person(self) -> None:
        self._look(lambda now: now.next_person(self.opened))

    def cue(self) -> None:
        """Get ready to play: from the start, unless the user has chosen a moment before the end."""
        if self.untouched or self.at_the_end:
            self._look(lambda now: replace(now, minute=self.opened.journey.span.start, title=""))

    @property
    def at_the_end(self) -> bool:
        return not self.map_view or self.map_view.minute == self.opened.journey.span.end - 1
