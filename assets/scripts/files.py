"""The forms in which the scripts' data comes, and in which their tables go."""

import csv
import gzip
import io
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any


def json_lines(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as lines:
        return list(map(json.loads, lines))


def write_table(path: Path, rows: Iterable[list[str]]) -> None:
    """As a .tsv.gz, with no time in it, so that the same rows make the same file."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    path.write_bytes(gzip.compress(text.getvalue().encode(), mtime=0))
