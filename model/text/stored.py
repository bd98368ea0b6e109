"""A Document as plain JSON values, for the library and the cache."""

from dataclasses import asdict
from typing import Any

from michiyomi.model.text import Document, Provenance, Ruby, WikiLink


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
    )
