"""Files that the user names for our output. Only what michiyomi wrote is replaced unasked."""

import hashlib
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from michiyomi.model.disk import data_dir, replacing
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr

_ORDINARY = 0o666
"""Before the umask."""
_forced = ContextVar("forced", default=False)


@contextmanager
def overwriting(forced: bool = True) -> Iterator[None]:
    token = _forced.set(forced)
    try:
        yield
    finally:
        _forced.reset(token)


def _receipt(path: Path) -> Path:
    """An empty file, named for what an export held. An export that was edited since no longer has one."""
    with path.open("rb") as stream:
        return data_dir("exported") / hashlib.file_digest(stream, "sha256").hexdigest()[:32]


@contextmanager
def exporting(path: Path) -> Iterator[Path]:
    """`replacing` for a file that the user named: it gets ordinary permissions, or keeps those it has."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise MichiyomiError(tr("could not be saved: this is a folder, a pipe or a device"), path)
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise MichiyomiError(tr("could not be saved: this file is read-only"), path)
    target = Path(os.path.realpath(path)) if os.path.islink(path) else path
    with replacing(target, _ORDINARY) as temporary:
        if target.exists():
            temporary.chmod(stat.S_IMODE(target.stat().st_mode))
        yield temporary
        receipt = _receipt(temporary)
        is_in_the_way = target.exists() and target.stat().st_size and not _forced.get()
        if is_in_the_way and (old := _receipt(target)) != receipt and not os.path.exists(old):
            raise MichiyomiError(
                tr("this file is not as michiyomi wrote it, so it was kept; --force replaces it"), path
            )
        with suppress(OSError):
            receipt.touch()


def export_text(path: Path, text: str) -> None:
    with exporting(path) as temporary:
        # A file name that is not UTF-8 reaches Python with surrogates in it, which UTF-8 cannot hold.
        temporary.write_text(text, encoding="utf-8", errors="replace", newline="")
