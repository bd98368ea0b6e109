"""A Document as plain JSON values, for the library and the cache."""

from dataclasses import asdict
from typing import Any

from michiyomi.model.text import Claim, Document, Family, Provenance, Reference, Ruby, WikiLink


def to_record(document: Document) -> dict[str, Any]:
    return asdict(document)


def from_record(record: dict[str, Any]) -> Document:
    return Document(
        record["title"],
        record["original"],
        Provenance(**record["provenance"]),
        record["language"],
        tuple(WikiLink(**link) for link in record["links"]),
        tuple(Ruby(**ruby) for ruby in record["ruby"]),
        None if record["wrapped"] is None else tuple(record["wrapped"]),
        # The first release stored none of these.
        tuple(record.get("lines", ())),
        tuple(Reference(**reference) for reference in record.get("references", ())),
        record.get("genre", "article"),
        record.get("prose_end"),
        tuple(Claim(**claim) for claim in record.get("claims", ())),
        tuple(Family(f["father"], f["mother"], tuple(f["children"])) for f in record.get("families", ())),
    )
