"""Whether a user has anything to come back to. It runs before the first frame, so it opens no file."""

from michiyomi.model.disk import data_dir
from michiyomi.model.disk.user_name import user_name


def is_returning(user: str | None) -> bool:
    """Whether they have opened anything, saved an article, followed a feed or marked a word."""
    name, files = user_name(user), {"recent": "json", "libraries": "sqlite", "users": "json"}
    return any((data_dir(folder) / f"{name}.{suffix}").exists() for folder, suffix in files.items())
