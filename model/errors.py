"""The one error that a user can cause, and so the one that is shown without a traceback."""

from collections.abc import Collection
from errno import EACCES, EIO, EISDIR, ENOENT, ENOSPC, ENOTDIR, EROFS
from pathlib import Path

from michiyomi.model.messages import tr

COMMON_ERRNOS = (ENOENT, EACCES, ENOSPC, EROFS, EISDIR, ENOTDIR, EIO)
"""The catalogue has the system's words for these."""


class MichiyomiError(Exception):
    """Bad input or a failed source. Reads as one line: ``file:line: cause``."""

    def __init__(self, cause: str, file: str | Path | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause = cause
        self.file = None if file is None else str(file)
        self.line = line

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{where}: {self.cause}" if where else self.cause


def os_cause(error: OSError) -> str:
    return tr(error.strerror or str(error))


def did_you_mean(name: str, known: Collection[str], otherwise: str) -> str:
    """Advice for a name that is not among the `known` ones."""
    from difflib import get_close_matches

    close = get_close_matches(name[:40].lower(), known, 1)
    return tr('did you mean "{close}"?', close=close[0]) if close else otherwise
