"""JSON lines: an article a line, with `title` and `text`, and perhaps `url`, `revision` and `licence`."""

import json
from collections.abc import Iterator
from io import BufferedReader
from typing import Any

from michiyomi.model.disk.decoding import decoded_lines
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr
from michiyomi.model.sources.formats.collection import Parts
from michiyomi.model.text import Document, Provenance

_SHAPE = later('each line must be like {"title": "...", "text": "..."}')
_CREDIT = (("url",), ("revision", "revid"), ("licence", "license"))


def _record(line: str, file: str, number: int) -> dict[str, Any]:
    try:
        value = json.loads(line, strict=False)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "too deep or too long")
        raise MichiyomiError(
            tr("this is not valid JSON ({cause}); {shape}", cause=cause, shape=tr(_SHAPE)), file, number
        ) from error
    record = {key.strip().lower(): item for key, item in value.items()} if isinstance(value, dict) else {}
    if not isinstance(record.get("text"), str):
        raise MichiyomiError(tr('there is no "text" string; {shape}', shape=tr(_SHAPE)), file, number)
    return record


def _field(record: dict[str, Any], *names: str) -> str:
    return next((str(record[name]) for name in names if record.get(name) not in (None, "")), "")


def read(stream: BufferedReader, title: str, provenance: Provenance, part: str = "") -> Iterator[Document]:
    parts = Parts(provenance, part)
    for number, line in enumerate(decoded_lines(stream, provenance.file), 1):
        if not line.strip():
            continue
        record = _record(line, provenance.file, number)
        name = _field(record, "title") or f"{title} {number}"
        if about := parts.wanted(name, number, *(_field(record, *names) for names in _CREDIT)):
            yield Document(name, record["text"].replace("\r\n", "\n"), about)
