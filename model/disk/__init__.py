"""Where files live, and how they are written so that a crash never leaves half of one."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from michiyomi.model.errors import MichiyomiError, os_cause
from michiyomi.model.messages import later, tr
from michiyomi.model.notices import tell

_PRIVATE = 0o600
_NOT_SAVED = later("nothing is saved, because {at} cannot be written to; MICHIYOMI_HOME names another folder")


def _home(kind: str) -> Path:
    if override := os.environ.get("MICHIYOMI_HOME"):
        return Path(override).expanduser() / kind
    import platformdirs

    folders = platformdirs.PlatformDirs("michiyomi", appauthor=False)
    return Path(getattr(folders, f"user_{kind}_dir"))


def _made(home: Path, parts: tuple[str, ...]) -> bool:
    """Whether the folder is there now, and can be written to."""
    try:
        # Servers are shared. Closing the top folder closes everything below it.
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        home.joinpath(*parts).mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError:
        return False
    return os.access(home.joinpath(*parts), os.W_OK)


def data_dir(*parts: str) -> Path:
    """A private folder for what cannot be made again. If it cannot be made, it reads as empty."""
    home = _home("data")
    if not _made(home, parts):
        tell(tr(_NOT_SAVED, at=home))
    return home.joinpath(*parts)


@cache
def _spare_cache() -> Path:
    """For a home that cannot be written to. It outlasts the run, since the indexes take seconds to build."""
    import tempfile

    try:
        folder = Path(tempfile.gettempdir(), f"michiyomi-cache-{os.getuid()}")
        folder.mkdir(mode=0o700, exist_ok=True)
        # Anyone can make a name in that folder, so one that is not ours alone is not trusted.
        status = folder.lstat()
        if stat.S_ISDIR(status.st_mode) and status.st_uid == os.getuid() and not status.st_mode & 0o077:
            return folder
        return Path(tempfile.mkdtemp(prefix="michiyomi-cache-"))
    except OSError as error:
        cause = tr("cannot be written to, and nor can a temporary folder ({cause})", cause=os_cause(error))
        raise MichiyomiError(cause, _home("cache")) from error


def cache_dir(*parts: str) -> Path:
    """A private folder for what can be made again."""
    home = _home("cache")
    if not _made(home, parts):
        _made(home := _spare_cache(), parts)
    return home.joinpath(*parts)


def config_path() -> Path:
    return _home("config") / "config.toml"


def read_stored(path: Path) -> bytes | None:
    """None if nothing has been stored yet."""
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise MichiyomiError(tr("cannot be read: {cause}", cause=os_cause(error)), path) from error


def _temporary_prefix(path: Path) -> str:
    return f".{path.name[:40]}."


@contextmanager
def replacing(path: Path, mode: int = _PRIVATE) -> Iterator[Path]:
    """Yield a temporary file, which takes the place of `path` once it is whole and on disk."""
    name = path.parent / f"{_temporary_prefix(path)}{os.urandom(4).hex()}.tmp"
    try:
        handle = os.open(name, os.O_RDWR | os.O_CREAT | os.O_EXCL, mode)
        try:
            yield name
            os.fsync(handle)
            os.replace(name, path)
        finally:
            os.close(handle)
            name.unlink(missing_ok=True)
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    except OSError as error:
        raise MichiyomiError(tr("could not be saved: {cause}", cause=os_cause(error)), path) from error


def write_atomically(path: Path, text: str) -> None:
    with replacing(path) as temporary:
        temporary.write_text(text, encoding="utf-8", newline="")


def remove_leftovers(path: Path) -> None:
    """Remove the temporary files of writers that were killed. Hold the lock, so that none is at work."""
    for leftover in path.parent.glob(f"{_temporary_prefix(path)}????????.tmp"):
        leftover.unlink(missing_ok=True)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes from changing `path`. Read it again inside, then write it."""
    from filelock import FileLock, Timeout

    lock = FileLock(path.with_name(f".{path.name}.lock"), mode=_PRIVATE)
    try:
        lock.acquire(timeout=120)
    except Timeout as error:
        raise MichiyomiError(tr("another michiyomi has been writing this for two minutes"), path) from error
    except OSError as error:
        raise MichiyomiError(tr("could not be saved: {cause}", cause=os_cause(error)), path) from error
    try:
        yield
    finally:
        lock.release()


def built_once(name: str, build: Callable[[Path], None]) -> Path:
    """The cache file `name`, which `build` writes if it is missing. Put its inputs' version in the name."""
    if os.path.exists(path := _home("cache") / name):
        return path
    try:
        return _built(cache_dir() / name, build)
    except MichiyomiError as error:
        # The home may be full, or over its quota, while the temporary folder has room.
        if error.file not in (str(path), str(path.parent)):
            raise
        with suppress(MichiyomiError):
            return _built(_spare_cache() / name, build)
        raise


def _built(path: Path, build: Callable[[Path], None]) -> Path:
    import sqlite3

    if not path.exists():
        with locked(path):
            if not path.exists():
                remove_leftovers(path)
                with replacing(path) as temporary:
                    try:
                        build(temporary)
                    except sqlite3.OperationalError as error:
                        raise MichiyomiError(
                            tr("could not be saved: {error}; is the disk full?", error=error), path
                        ) from error
    return path
