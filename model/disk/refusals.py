"""How a stored file that is damaged, or of a newer format, is refused. It is never changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr

_LONGEST_CAUSE = 100


def damaged(what: str, path: Path, cause: object, line: int | None = None) -> MichiyomiError:
    advice = tr("mend it, or move it away to start again")
    return MichiyomiError(
        tr(
            "this {what} is damaged ({cause}) and was left as it is; {advice}",
            what=tr(what),
            cause=cause,
            advice=advice,
        ),
        path,
        line,
    )


def refuse_newer(what: str, path: Path, version: int, newest: int) -> None:
    if version > newest:
        raise MichiyomiError(
            tr(
                "this {what} is of format {version}; it needs a newer michiyomi",
                what=tr(what),
                version=version,
            ),
            path,
        )


@contextmanager
def reporting_damage(what: str, path: Path) -> Iterator[None]:
    """Turn a failure to make sense of what `path` holds into one line."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        cause = (
            tr("{error} is missing", error=error)
            if isinstance(error, KeyError)
            else str(error)[:_LONGEST_CAUSE]
        )
        raise damaged(what, path, cause, getattr(error, "lineno", None)) from error
