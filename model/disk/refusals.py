"""How a stored file that is damaged, or of a newer format, is refused. It is never changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr

_LONGEST_CAUSE = 100
_DAMAGED = later("this {what} is damaged ({cause}) and was left as it is; {advice}")


def damaged(what: str, path: Path, cause: object, line: int | None = None) -> MichiyomiError:
    advice = tr("mend it, or move it away to start again")
    return MichiyomiError(tr(_DAMAGED, what=tr(what), cause=cause, advice=advice), path, line)


def refuse_newer(what: str, path: Path, version: int, newest: int) -> None:
    if version > newest:
        cause = tr("this {what} is of format {n}; it needs a newer michiyomi", what=tr(what), n=version)
        raise MichiyomiError(cause, path)


@contextmanager
def reporting_damage(what: str, path: Path) -> Iterator[None]:
    """Turn a failure to make sense of what `path` holds into one line."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        is_missing = isinstance(error, KeyError)
        cause = tr("{error} is missing", error=error) if is_missing else str(error)[:_LONGEST_CAUSE]
        raise damaged(what, path, cause, getattr(error, "lineno", None)) from error
