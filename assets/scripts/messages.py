"""Bring the Japanese catalogue up to date with the code, and compile it.

    python -m michiyomi.assets.scripts.messages

It lists the messages that still need translating in assets/locale/ja/LC_MESSAGES/michiyomi.po.
"""

import ast
import os
from collections.abc import Iterator
from typing import Any, get_args

import polib
import typer
from typer.main import get_command

from michiyomi.assets import ASSETS
from michiyomi.model.errors import COMMON_ERRNOS
from michiyomi.model.journey.constraint import Action, Kind
from michiyomi.model.journey.decisions import decision
from michiyomi.model.journey.flag import Severity
from michiyomi.model.journey.verdict import Status
from michiyomi.model.learning.setting import REASONS
from michiyomi.model.views.journey.settings_form import HINTS
from michiyomi.tui.cli import build_app
from michiyomi.tui.cli.defaults import with_all_below
from michiyomi.tui.cli.translated import paragraphs

ROOT = ASSETS.resolve().parent
CATALOGUE = ASSETS / "locale/ja/LC_MESSAGES/michiyomi.po"
_HEADER = {
    "Project-Id-Version": "michiyomi",
    "Language": "ja",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=1; plural=0;",
}
# The functions that translate what they are given, and which of their arguments.
_FIRST = ("tr", "later", "say_table", "damaged", "refuse_newer", "reporting_damage")
_MARKS = dict.fromkeys((*_FIRST, "check_range", "check_choice", "parse_number"), (0,)) | {"key": (2, 3)}
# Values that programs read in English, and that are translated where people see them.
_KINDS = (Status, Severity, Kind, Action, decision.Action)
_VALUES = (
    *("before", "after", "mother", "father", "battle", "siege", "marriage", "agrees", "differs", "unsourced"),
    *REASONS,
    *HINTS,
    *(value for kind in _KINDS for value in get_args(kind)),
    *map(os.strerror, COMMON_ERRNOS),
)
_UNITS = ("minute", "hour", "day", "month")
"""Those of `duration_name`."""


def trees() -> Iterator[tuple[str, ast.Module]]:
    for folder in ("model", "tui"):
        for path in sorted((ROOT / folder).rglob("*.py")):
            yield str(path.relative_to(ROOT)), ast.parse(path.read_text(encoding="utf-8"))


def called(node: ast.Call) -> str:
    return getattr(node.func, "id", "") or getattr(node.func, "attr", "")


def literals(node: ast.expr) -> Iterator[ast.Constant]:
    """The strings that an argument may be, or hold."""
    match node:
        case ast.Constant(value=str()):
            yield node
        case ast.IfExp(body=first, orelse=second):
            yield from (*literals(first), *literals(second))
        case ast.Tuple(elts=parts) | ast.List(elts=parts) | ast.BoolOp(values=parts):
            for part in parts:
                yield from literals(part)


def messages() -> dict[str, str]:
    """Each message, with its plural if it has one."""
    found = dict.fromkeys(_VALUES, "") | {f"{{n}} {unit}": f"{{n}} {unit}s" for unit in _UNITS}
    for node in (node for _, tree in trees() for node in ast.walk(tree) if isinstance(node, ast.Call)):
        if called(node) == "tr_count" and isinstance(node.args[1], ast.Constant):
            found.setdefault(*map(ast.literal_eval, node.args[1:3]))
        for thing in literals(node.args[1]) if called(node) == "counted" and node.args[1:] else ():
            found.setdefault(f"{{n}} {thing.value!s}", f"{{n}} {thing.value!s}s")
        for argument in (node.args[at] for at in _MARKS.get(called(node), ()) if at < len(node.args)):
            for literal in literals(argument):
                found.setdefault(str(literal.value), "")
    root: Any = get_command(build_app([]))
    for command in with_all_below(root):
        shown = (each for each in command.get_params(typer.Context(root)) if not each.hidden)
        for text in (*paragraphs(command.help), *(" ".join(paragraphs(each.help)) for each in shown)):
            found.setdefault(text, "")
    found.pop("", None)
    return found


def translation(entry: Any) -> str:
    return str(entry.msgstr or entry.msgstr_plural.get(0, ""))


def update(known: dict[str, str]) -> list[str]:
    """Returns the messages that have no translation."""
    made = polib.POFile(wrapwidth=0)
    made.metadata = _HEADER
    # In the order of the messages, so that two changes seldom collide.
    for message, plural in sorted(messages().items()):
        text = known.get(message, "")
        forms = {"msgid_plural": plural, "msgstr_plural": {0: text}} if plural else {"msgstr": text}
        made.append(polib.POEntry(msgid=message, **forms))
    made.save(str(CATALOGUE))
    made.save_as_mofile(str(CATALOGUE.with_suffix(".mo")))
    return [entry.msgid for entry in made if not translation(entry)]


def translations() -> dict[str, str]:
    return {entry.msgid: translation(entry) for entry in polib.pofile(str(CATALOGUE))}


if __name__ == "__main__":
    for missing in update(translations()):
        print(missing)
