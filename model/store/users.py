"""All that is stored under a user's name, taken as a whole."""

import shutil
from pathlib import Path

from michiyomi.model.disk import locked
from michiyomi.model.disk.user_name import user_name
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.decisions import decisions_folder
from michiyomi.model.messages import tr
from michiyomi.model.sources.library import library_path
from michiyomi.model.store.profile.file import profile_path
from michiyomi.model.store.recent import recent_path


def _paths(name: str) -> dict[str, Path]:
    """The profile comes last, so that a user who is half gone is still listed."""
    library = library_path(name)
    return {
        tr("journey decisions"): decisions_folder(name),
        tr("library"): library,
        # SQLite undoes a write that was cut off from this file, which must stay beside its database.
        tr("library journal"): library.with_name(f"{library.name}-journal"),
        tr("reading positions"): recent_path(name),
        tr("profile"): profile_path(user_name(name)),
    }


def _stored(name: str) -> dict[str, Path]:
    return {what: path for what, path in _paths(name).items() if path.is_file() or any(path.glob("*.json"))}


def belongings(name: str) -> dict[str, Path]:
    """What this user has stored, and where. Nothing is opened, so damaged files count too."""
    if not (stored := _stored(name)):
        raise MichiyomiError(tr("there is no user called {name}", name=name))
    return stored


def delete_user(name: str) -> None:
    with locked(profile_path(user_name(name))):
        for path in belongings(name).values():
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def rename_user(old: str, new: str) -> None:
    with locked(profile_path(user_name(old))):
        moving = belongings(old)
        if _stored(new):
            raise MichiyomiError(tr("there is a user called {new} already", new=new))
        targets = _paths(new)
        # Asking where the decisions go has made their folder, which may also hold old locks.
        shutil.rmtree(decisions_folder(new))
        for what, path in moving.items():
            path.rename(targets[what])
