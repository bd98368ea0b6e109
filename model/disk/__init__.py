"""Where files live, and how they are written so that a crash never leaves half of one."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from michiyomi.model.errors import MichiyomiError

_PRIVATE = 0o600
_ORDINARY = 0o666
"""Before the umask."""


def _home(kind: str) -> Path:
    if override := os.environ.get("MICHIYOMI_HOME"):
        return Path(override).expanduser() / kind
    import platformdirs

    folders = platformdirs.PlatformDirs("michiyomi", appauthor=False)
    return Path(getattr(folders, f"user_{kind}_dir"))


def _private_folder(home: Path, parts: tuple[str, ...]) -> Path:
    folder = home.joinpath(*parts)
    try:
        # Servers are shared. Closing the top folder closes everything below it.
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise MichiyomiError(f"cannot make this folder: {error.strerror}", folder) from error
    return folder


def data_dir(*parts: str) -> Path:
    """A private folder for what cannot be made again."""
    return _private_folder(_home("data"), parts)


def cache_dir(*parts: str) -> Path:
    """A private folder for what can be made again."""
    return _private_folder(_home("cache"), parts)


def config_path() -> Path:
    return _home("config") / "config.toml"


def read_stored(path: Path) -> bytes | None:
    """None if nothing has been stored yet."""
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise MichiyomiError(f"cannot be read: {error.strerror}", path) from error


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
        raise MichiyomiError(f"could not be saved: {error.strerror}", path) from error


def write_atomically(path: Path, text: str) -> None:
    with replacing(path) as temporary:
        temporary.write_text(text, encoding="utf-8", newline="")


@contextmanager
def exporting(path: Path) -> Iterator[Path]:
    """`replacing` for a file that the user named: it gets ordinary permissions, or keeps those it has."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise MichiyomiError("could not be saved: this is a folder, a pipe or a device", path)
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise MichiyomiError("could not be saved: this file is read-only", path)
    target = Path(os.path.realpath(path)) if os.path.islink(path) else path
    with replacing(target, _ORDINARY) as temporary:
        if target.exists():
            temporary.chmod(stat.S_IMODE(target.stat().st_mode))
        yield temporary


def export_text(path: Path, text: str) -> None:
    with exporting(path) as temporary:
        # A file name that is not UTF-8 reaches Python with surrogates in it, which UTF-8 cannot hold.
        temporary.write_text(text, encoding="utf-8", errors="replace", newline="")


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
        raise MichiyomiError("another michiyomi has been writing this for two minutes", path) from error
    except OSError as error:
        raise MichiyomiError(f"could not be locked: {error.strerror}", path) from error
    try:
        yield
    finally:
        lock.release()


def built_once(name: str, build: Callable[[Path], None]) -> Path:
    """The cache file `name`, which `build` writes if it is missing. Put its inputs' version in the name."""
    path = cache_dir() / name
    if not path.exists():
        with locked(path):
            if not path.exists():
                remove_leftovers(path)
                with replacing(path) as temporary:
                    build(temporary)
    return path
