"""Help pages and the parser's errors in another language. Typer's own are English, and wrap at spaces."""

import inspect
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr
from michiyomi.model.text.cells import cells, padded
from michiyomi.model.views.page.line_breaking import wrap
from michiyomi.tui.cli.defaults import Command, subcommands, with_all_below

_WIDEST, _WIDEST_NAME = 80, 28
_ERRORS = {
    r"Missing (?:argument|option) (?P<name>.+?)\.?": later("{name} is missing"),
    r"No such option:? (?P<name>\S+).*": later("there is no option {name}"),
    r"No such command (?P<name>'.*?').*": later("there is no command {name}"),
    r"Option (?P<name>\S+) requires an argument\.": later("{name} needs a value"),
    r"Got unexpected extra argument\S* \((?P<name>.*)\)": later("{name} is more than this command takes"),
    r"Invalid value for (?P<name>.+?): (?P<cause>.*)": later("{name} cannot take this value ({cause})"),
}


def paragraphs(text: str | None) -> list[str]:
    """Each is one message."""
    return [" ".join(part.split()) for part in inspect.cleandoc(text or "").split("\n\n") if part.strip()]


def _table(heading: str, rows: Sequence[tuple[str, str]], width: int) -> Iterator[str]:
    if not rows:
        return
    yield f"\n{heading}"
    indent = min(max(cells(name) for name, _ in rows), _WIDEST_NAME) + 4
    for name, text in rows:
        lead = f"  {name}  "
        if cells(lead) > indent:
            yield lead.rstrip()
            lead = ""
        for row in wrap(text, width - indent, wide=True) or [""]:
            yield (padded(lead, indent) + row).rstrip()
            lead = ""


def _write_help(command: Command, context: Any, formatter: Any) -> None:
    width = max(min(shutil.get_terminal_size().columns, _WIDEST), 50) - 1
    usage = " ".join((context.command_path, *command.collect_usage_pieces(context)))
    rows = [tr("Usage: {usage}", usage=usage)]
    for paragraph in paragraphs(command.help):
        rows += "", *(f"  {row}" for row in wrap(tr(paragraph), width - 2, wide=True))
    kinds: dict[str, list[tuple[str, str]]] = {"argument": [], "option": []}
    for parameter in command.get_params(context):
        if record := parameter.get_help_record(context):
            text = tr(" ".join(paragraphs(parameter.help)))
            if default := re.search(r"\[default: ([^;\]]+)", record[1]):
                text += tr(" [default: {value}]", value=default[1])
            kinds[parameter.param_type_name].append((record[0], text))
    below = [
        (name, tr(paragraphs(each.help)[0])) for name, each in subcommands(command).items() if not each.hidden
    ]
    rows += _table(tr("Arguments:"), kinds["argument"], width)
    rows += _table(tr("Options:"), kinds["option"], width)
    rows += _table(tr("Commands:"), below, width)
    formatter.write("\n".join(rows))


def run(command: Command, arguments: list[str], **options: Any) -> None:
    for each in with_all_below(command):
        each.format_help = partial(_write_help, each)
    try:
        status = command(arguments, standalone_mode=False, **options)
    except Exception as error:
        if not hasattr(error, "format_message"):
            raise
        cause = error.format_message()
        for pattern, message in _ERRORS.items():
            if found := re.fullmatch(pattern, cause, re.DOTALL):
                cause = tr(message, **found.groupdict())
                break
        raise MichiyomiError(tr("{cause}; --help shows what it takes", cause=cause)) from error
    sys.exit(status if isinstance(status, int) else 0)
