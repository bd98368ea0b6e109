"""Who was where, and when: documents -> mentions -> constraints and links."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from michiyomi.model.journey.constraint import Extraction
    from michiyomi.model.journey.journey import Journey

METHODS = ("default", "paper")


def extract(journey: Journey, method: str = "default") -> Extraction:
    """What the journey's texts claim. The order of the documents changes nothing."""
    from michiyomi.model.journey.extract.pipeline import run

    if method not in METHODS or all(document.prose_end is None for document in journey.documents):
        return run(journey, method)
    from michiyomi.model.journey.extract.records import with_records

    return with_records(journey, lambda prose: run(prose, method))
