"""The user's config.toml, and the reading of TOML files in general."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, TypeVar

from michiyomi.model.disk import config_path
from michiyomi.model.errors import MichiyomiError, did_you_mean
from michiyomi.model.messages import later, tr

T = TypeVar("T")

SETTINGS = {
    "network": ("contact", "timeout", "fresh_days", "offline"),
    "wikipedia": ("endpoint", "most_mentions", "category_depth"),
    "dbpedia": ("endpoint",),
    "reading": ("japanese_per_minute", "letters_per_minute", "sitting_minutes"),
    "terminal": ("ambiguous_width", "language"),
}
"""What `option` is asked for. The names in the other tables are those of keys and of commands' options."""

_MISTYPED = later("[{table}] {key} must be like {default!r}, not {value!r:.60}")
# tomllib's time and memory grow with the square of the parts in a dotted key.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.){0,40}+"|'[^'\n]{0,40}+')[ \t]*+){50}""")


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    import tomllib

    if deep := _DEEP_KEY.search(text):
        raise MichiyomiError(tr("this name has too many dots"), path, text.count("\n", 0, deep.start()) + 1)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        where = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)$", str(error))
        line = int(where[1]) if where and where[1] else text.rstrip().count("\n") + 1
        cause = str(error)[: where.start()] if where else str(error)
        raise MichiyomiError(tr("this is not valid TOML: {cause}", cause=cause), path, line) from error
    except (ValueError, RecursionError) as error:
        raise MichiyomiError(tr("this is not valid TOML: a value is too long or too deep"), path) from error


def tables() -> dict[str, dict[str, Any]]:
    """The whole of config.toml; empty if it is missing."""
    path = config_path()
    if not path.is_file():
        return {}
    from michiyomi.model.disk.decoding import read_text

    found = parse_toml(read_text(path), path)
    for name, table in found.items():
        if not isinstance(table, dict):
            raise MichiyomiError(
                tr("{name} must stand under a table's heading, such as [defaults]", name=name[:40]), path
            )
        if name in SETTINGS:
            refuse_unknown(table, SETTINGS[name], tr("a setting of [{name}]", name=name))
    return found


def refuse_unknown(names: Iterable[str], known: Collection[str], what: str, advice: str = "") -> None:
    """A misspelt name would otherwise leave the user wondering why nothing had changed."""
    for name in names:
        if name not in known:
            advice = did_you_mean(name, known, advice or tr("there are {names}", names=", ".join(known)))
            cause = tr('"{name}" is not {what}; {advice}', name=name[:40], what=what, advice=advice)
            raise MichiyomiError(cause, config_path())


def section(name: str) -> dict[str, Any]:
    """One table of config.toml; empty if the file or the table is missing."""
    return tables().get(name, {})


def option(table: str, key: str, default: T) -> T:
    """One value of config.toml, which must be of the same type as its default."""
    value = section(table).get(key, default)
    if isinstance(default, float) and type(value) is int:
        value = float(value)
    if type(value) is not type(default):
        cause = tr(_MISTYPED, table=table, key=key, default=default, value=value)
        raise MichiyomiError(cause, config_path())
    return value
