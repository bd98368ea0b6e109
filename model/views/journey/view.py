"""A journey being worked on: what has been read, solved and drawn so far, and what is due next."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.check import Findings, check
from michiyomi.model.journey.constraint import Extraction
from michiyomi.model.journey.decisions import Decisions
from michiyomi.model.journey.engines import EPISODES, PLAYOUTS
from michiyomi.model.journey.engines.routes import Episode
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.journey import Journey, Settings
from michiyomi.model.journey.settings import journey_of, load_journey
from michiyomi.model.journey.settings.toml_file import parse_settings, settings_toml
from michiyomi.model.messages import tr
from michiyomi.model.progress import report
from michiyomi.model.store import recent
from michiyomi.model.text import Document, Sentence
from michiyomi.model.views.journey.listing import ListedConstraint, ListedFlag, entries_of, loose_flags
from michiyomi.model.views.map.track import Track

Source = str | tuple[str, ...] | Document | Journey | recent.Recent
Stage = Literal["read", "solve", "route", "sample"]
Found = Callable[[str, Episode], Any]


@dataclass(frozen=True)
class Method:
    engine: str = "default"
    extractor: str = "default"
    playouts: int = PLAYOUTS
    seed: int | None = None


@dataclass(frozen=True, eq=False)
class JourneyView:
    """Each stage keeps the later stages' old results, so that there is always something to show."""

    journey: Journey
    decisions: Decisions
    method: Method = Method()
    due: Stage | None = "read"
    extraction: Extraction = field(default_factory=Extraction)
    """Before the decisions."""
    findings: Findings | None = None
    trouble: MichiyomiError | None = None
    """Why there are no findings."""
    likeliest: Mapping[str, Track] = field(default_factory=dict)
    episodes: Mapping[str, tuple[Track, ...]] = field(default_factory=dict)

    @classmethod
    def open(
        cls, source: Source, settings: Settings | None, user: str | None, seed: int | None
    ) -> JourneyView:
        if isinstance(source, Document):
            journey = journey_of([source], settings)
        elif isinstance(source, Journey):
            journey = source
        elif isinstance(source, recent.Recent):
            given = parse_settings(source.options, recent.recent_path(user))
            overrides = replace(given, texts=(), lines={}).overridden(settings or Settings())
            journey = load_journey([source.source, *given.texts], overrides, user)
        else:
            journey = load_journey([source] if isinstance(source, str) else source, settings, user)
        decisions = Decisions(journey, user)
        return cls(decisions.with_places(journey), decisions, Method(seed=seed))

    @cached_property
    def entries(self) -> tuple[ListedConstraint, ...]:
        """Every constraint as the user has left it, with its latest verdict, in order of time."""
        kept, rejected = self.decisions.apply(self.extraction), self.decisions.rejected(self.extraction)
        return entries_of(kept.constraints, rejected, self.findings)

    @cached_property
    def flags(self) -> tuple[ListedConstraint, ...]:
        return tuple(entry for entry in self.entries if entry.flagged)

    @cached_property
    def loose_flags(self) -> tuple[ListedFlag, ...]:
        return loose_flags(self.findings)

    @property
    def is_solving(self) -> bool:
        return self.due in ("read", "solve")

    def settled_findings(self) -> Findings:
        """The findings, once they take in every decision so far."""
        if self.is_solving:
            raise MichiyomiError(tr("the journey is still being solved"))
        if not self.findings:
            raise MichiyomiError(tr("nothing was checked, so there is nothing to ask about"))
        return self.findings

    def advanced(self, found: Found | None = None) -> JourneyView:
        """With the stage that is due carried out. A search hands `found` each episode as it finishes."""
        if self.due == "read":
            return replace(self, extraction=extract(self.journey, self.method.extractor), due="solve")
        if self.due == "solve":
            return self._solved(found)
        return self._routed() if self.due == "route" else self._sampled()

    def checked(self, journey: Journey, extraction: Extraction, found: Found | None = None) -> Findings:
        """By this view's method, and with its decisions."""
        engine, playouts, seed = self.method.engine, self.method.playouts, self.method.seed
        return check(journey, extraction, self.decisions, engine, playouts, seed, on_episode=found)

    def _solved(self, found: Found | None) -> JourneyView:
        # The default engine has its verdicts before any episode, and they should not wait.
        found = None if self.method.engine == "default" else found
        try:
            findings = self.checked(self.journey, self.extraction, found)
        except MichiyomiError as error:
            # The sentences that were skipped, and the settings, are still there to be put right.
            return replace(self, findings=None, trouble=error, likeliest={}, episodes={}, due=None)
        solved = replace(self, findings=findings, trouble=None, due="route")
        # After a decision the old route can stand for a moment, so the verdicts need not wait for the new.
        return solved if self.likeliest else solved._routed()

    def _routed(self) -> JourneyView:
        routes = self.findings.routes if self.findings else {}
        likeliest = {person: Track.of(each.likeliest()) for person, each in routes.items()}
        return replace(self, likeliest=likeliest, due="sample")

    def _sampled(self) -> JourneyView:
        episodes: dict[str, tuple[Track, ...]] = {}
        for person, routes in self.findings.routes.items() if self.findings else ():
            episodes[person] = ()
            for episode in routes.episodes(EPISODES, self.method.seed):
                episodes[person] += (Track.of(episode),)
                report(tr("Drawing episodes"), len(episodes[person]), EPISODES)
        return replace(self, episodes=episodes, due=None)

    def with_episode(self, person: str, episode: Episode) -> JourneyView:
        more = (*self.episodes.get(person, ()), Track.of(episode))
        return replace(self, episodes={**self.episodes, person: more})

    def after_decision(self) -> JourneyView:
        journey = self.decisions.with_places(self.journey)
        read_again = journey is not self.journey or self.due == "read"
        return replace(self, journey=journey, due="read" if read_again else "solve")

    def with_journey(self, journey: Journey) -> JourneyView:
        return replace(self, journey=self.decisions.with_places(journey), due="read")

    def with_method(self, method: Method) -> JourneyView:
        read_again = method.extractor != self.method.extractor or self.due == "read"
        return replace(self, method=method, due="read" if read_again else "solve")

    def resampled(self) -> JourneyView:
        """With new episodes due. A search has to run again to find them."""
        seed = self.method.seed
        method = replace(self.method, seed=None if seed is None else seed + 1)
        if method.engine == "default" and self.due in (None, "sample"):
            return replace(self, method=method, due="sample")
        return self.with_method(method)

    def remember(self, user: str | None) -> None:
        """List it among the recent journeys, with all that it takes to open it again as it is."""
        journey = self.journey
        if journey.sources:
            given = journey.overrides
            places, roads = (file and file.absolute() for file in (given.places, given.roads))
            options = settings_toml(replace(given, texts=journey.sources[1:], places=places, roads=roads))
            entry = recent.Recent("journey", journey.sources[0], journey.person.name, options=options)
            recent.remember(user, entry)

    def document_of(self, sentence: Sentence) -> Document:
        for document in self.journey.documents:
            paragraphs = document.paragraphs if document.file == sentence.file else ()
            holder = paragraphs[sentence.paragraph : sentence.paragraph + 1]
            if holder and sentence.text in holder[0].text:
                return document
        raise MichiyomiError(tr("this sentence is no longer in the text"), sentence.file, sentence.line)
