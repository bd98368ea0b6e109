"""Check every biography of a collection alone, and rank them by their flags."""

import gc
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from michiyomi.assets import ASSETS
from michiyomi.model import sources
from michiyomi.model.disk import cache_dir
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.check import check, read_journey
from michiyomi.model.journey.constraint import stable_id
from michiyomi.model.journey.decisions import decisions_folder
from michiyomi.model.journey.exports.records import flags_record
from michiyomi.model.journey.flag import SEVERITIES
from michiyomi.model.journey.journey import Settings
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.journey.sweep.biography import is_biography
from michiyomi.model.journey.sweep.results import Checked, Results
from michiyomi.model.messages import is_translating, later, tr
from michiyomi.model.parallel import each_lazily
from michiyomi.model.progress import Cancelled, relabelled, report
from michiyomi.model.text import Document
from michiyomi.model.text.stored import to_record

__all__ = ["Checked", "Results", "sweep"]

_TASK = later("Checking articles")


def _state_of(files: Iterator[Path]) -> str:
    return stable_id(*((path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in sorted(files)))


def _checker(settings: Settings) -> str:
    """Changes with this program, its weights or the user's places, so that no stale result is kept."""
    ours = (*Path(__file__).parents[1].rglob("*.py"), *ASSETS.glob("tagger/*"), *ASSETS.glob("rules/*"))
    theirs = (file for file in (settings.places, settings.roads) if file and file.is_file())
    return _state_of(iter((*ours, *theirs)))


@dataclass(frozen=True)
class _Work:
    settings: Settings
    user: str | None

    def __call__(self, job: tuple[str, Document]) -> tuple[str, Checked]:
        key, document = job
        title, source = document.title, document.provenance.source
        # The last article left cycles, which the collector would let pile up over many.
        gc.collect(1)
        try:
            if not is_biography(document):
                return key, Checked(title, source, "no biography")
            findings = check(*read_journey(journey_of([document], self.settings), self.user))
        except MichiyomiError as error:
            return key, Checked(title, source, "failed", error=error.cause)
        except Cancelled:
            raise
        except Exception as error:
            # One article in millions must not end the sweep, whatever it does to us.
            return key, Checked(
                title, source, "failed", error=tr("a fault in michiyomi: {error!r}", error=error)
            )
        found = flags_record(findings)
        found["flags"].sort(key=lambda flag: SEVERITIES.index(flag["severity"]))
        text = to_record(document) if findings.flags and not os.path.isfile(source) else None
        return key, Checked(title, source, person=findings.journey.person.name, text=text, **found)


def sweep(names: Sequence[str], settings: Settings | None = None, user: str | None = None) -> Results:
    """What an earlier sweep of these SOURCEs checked is not checked again, unless it has changed."""
    settings = settings or Settings()
    if settings.people or settings.aliases or settings.start:
        raise MichiyomiError(
            tr("each article is about its own person, so --person, --alias and --start cannot be given")
        )
    if settings != Settings():
        # Settings that are wrong would otherwise fail once for every article.
        journey_of(
            [Document("Ann Lee", "Ann Lee (1736-1784) was a preacher.")],
            replace(settings, from_=None, to=None),
        )
    where = (os.path.abspath(name) if os.path.exists(name) else name for name in names)
    # Reasons are kept in the language that they were given in.
    results = Results(cache_dir("sweeps") / f"{stable_id(*where, settings, user, is_translating())}.sqlite")
    checker, decisions = _checker(settings), _state_of(decisions_folder(user).glob("*.json"))
    met = 0

    def due() -> Iterator[tuple[str, Document]]:
        nonlocal met
        for name in names:
            for document in sources.each(name, user=user):
                met += 1
                report(tr(_TASK), met)
                # Two hashes of five bytes, since millions of articles would collide in one.
                key = stable_id(checker, document.original) + stable_id(document.title, document.provenance)
                if results.is_due(key, decisions):
                    yield key, document

    # The steps inside one article are too quick to show, but each is a chance to stop.
    with relabelled(lambda: (tr(_TASK), met, 0)):
        for key, checked in each_lazily(
            _Work(settings, user), due(), lambda done: done[1].outcome == "checked"
        ):
            results.keep(key, checked, decisions)
    results.forget_the_rest()
    return results
