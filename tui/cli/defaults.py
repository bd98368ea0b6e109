"""Where an option's value comes from when it does not follow its command: config.toml, or further left."""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from typing import Any

import typer

from michiyomi.model.disk import config_path
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr

# Typer keeps the classes of its parser to itself.
Command = Any
Option = Any

_NEVER_BY_DEFAULT = {
    "yes",
    "clear",
    "version",
    "credits",
    "build-caches",
    "install-completion",
    "show-completion",
}


def subcommands(command: Command) -> Mapping[str, Command]:
    return getattr(command, "commands", {})


def with_all_below(command: Command) -> Iterator[Command]:
    yield command
    for each in subcommands(command).values():
        yield from with_all_below(each)


def _options(command: Command) -> dict[str, Option]:
    """By the names that users type."""
    named = {option.opts[0]: option for option in command.params}
    return {
        name[2:]: option
        for name, option in named.items()
        if name.startswith("--") and name[2:] not in _NEVER_BY_DEFAULT
    }


def _option_names(command: Command) -> list[str]:
    return list(dict.fromkeys(name for each in with_all_below(command) for name in _options(each)))


def _value(name: str, option: Option, value: object) -> object:
    """`value` as it would be typed, once the option is known to take it."""
    values = value if option.multiple and isinstance(value, list) else [value]
    try:
        for each in values:
            if isinstance(each, list | dict):
                raise typer.BadParameter(tr("it takes one value"))
            option.type.convert(str(each), None, None)
    except typer.BadParameter as error:
        raise MichiyomiError(f"{name}: {error.message:.200}", config_path()) from error
    return list(map(str, values)) if option.multiple else str(value)


def _default_map(command: Command, table: Mapping[str, Any], before: Mapping[str, Any]) -> dict[str, Any]:
    """The defaults `before`, with the values in `table` laid over them, for `command` and all below it."""
    own = {
        option.name: _value(name, option, table[name])
        for name, option in _options(command).items()
        if name in table
    }
    below = {
        name: _default_map(subcommand, table, before.get(name, {}))
        for name, subcommand in subcommands(command).items()
    }
    return {**before, **own, **below}


def configured(loaded: Command, names: list[str], whole: Callable[[], Command]) -> dict[str, Any]:
    """The defaults of the commands that are `loaded`: config.toml's [defaults], then each command's table.

    `whole` loads all the commands, which have these `names`. It is slow, so it waits for a need.
    """
    if not config_path().is_file():
        return {}
    from michiyomi.model.config import SETTINGS, refuse_unknown, tables

    found = tables()
    refuse_unknown(found, ["defaults", "keys", *SETTINGS, *names], tr("a table"))
    shared = found.get("defaults", {})
    if not set(shared) <= set(_option_names(loaded)):
        refuse_unknown(shared, _option_names(whole()), tr("an option"), tr("--help lists each command's"))
    defaults = _default_map(loaded, shared, {})
    for name, command in subcommands(loaded).items():
        own = found.get(name, {})
        refuse_unknown(own, _option_names(command), tr("an option of {name}", name=name))
        defaults[name] = _default_map(command, own, defaults[name])
    return defaults


def accept_everywhere(root: Command, *names: str) -> None:
    """Let every command take these options of `root`, so that a script can always pass them."""
    for name in names:
        ignored = copy(_options(root)[name])
        ignored.expose_value, ignored.hidden = False, True
        for each in with_all_below(root):
            if not any(ignored.opts == own.opts for own in each.params):
                each.params.append(ignored)


def typed(context: typer.Context) -> dict[str, Any]:
    """The options that stand on the command line itself."""
    return {
        name: context.params[option.name]
        for name, option in _options(context.command).items()
        if option.expose_value
        and (source := context.get_parameter_source(option.name))
        and source.name == "COMMANDLINE"
    }


def pass_down(context: typer.Context) -> None:
    """Let options that were typed before a subcommand, such as --user, count as its own."""
    context.default_map = _default_map(context.command, typed(context), context.default_map or {})
