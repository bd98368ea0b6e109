"""The cache of what came over the network: a file for each thing, written whole or not at all."""

import hashlib
import json
import time
from pathlib import Path
from typing import Any

from michiyomi.model.disk import cache_dir, write_atomically

# The folder's name holds the format version, so that two versions of the program can share a cache.
_FOLDER = "fetched-1"
_SECONDS_A_DAY = 86_400


def _path(key: str) -> Path:
    return cache_dir(_FOLDER) / f"{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:32]}.json"


def recall(key: str) -> tuple[Any, float]:
    """What was kept under `key`, or None, and its age in days. A damaged copy counts as none."""
    try:
        kept = json.loads(_path(key).read_bytes())
        return kept["value"], (time.time() - kept["time"]) / _SECONDS_A_DAY
    except (OSError, ValueError, KeyError, TypeError):
        return None, 0


def keep(key: str, value: Any) -> None:
    write_atomically(_path(key), json.dumps({"time": time.time(), "value": value}))


def usage() -> tuple[int, int]:
    """How many copies there are, and their size in bytes."""
    sizes = [path.stat().st_size for path in cache_dir(_FOLDER).glob("*.json")]
    return len(sizes), sum(sizes)


def clear() -> None:
    for path in cache_dir(_FOLDER).iterdir():
        path.unlink(missing_ok=True)
