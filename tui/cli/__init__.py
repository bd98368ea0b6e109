"""The command line. Each module in `commands` is the command of its name.

A module defines `command`, a function, or `group`, a Typer; `CONTEXT` holds any settings for its parser.
Heavy imports go inside the function, so that `--help` stays quick.
"""

import atexit
import gc
import importlib
import os
import pkgutil
import sys
from typing import Annotated

import typer
from typer.main import get_command

from michiyomi.model.disk import config_path
from michiyomi.model.errors import MichiyomiError, os_cause
from michiyomi.model.messages import is_translating
from michiyomi.model.notices import listening
from michiyomi.tui.cli import commands
from michiyomi.tui.cli.defaults import accept_everywhere, configured, pass_down
from michiyomi.tui.cli.options import Seed, User
from michiyomi.tui.cli.output import complain, progress_bar
from michiyomi.tui.language import choose_language

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"michiyomi {version('michiyomi')}")
        raise typer.Exit


def _show_credits(asked: bool) -> None:
    if asked:
        from michiyomi.assets import ASSETS

        print((ASSETS / "credits.md").read_text(encoding="utf-8"), end="")
        raise typer.Exit


def _build_caches(asked: bool) -> None:
    if asked:
        from michiyomi.model.journey.places import world
        from michiyomi.model.reading.lexicon import levels
        from michiyomi.model.text import tokens

        world.prepare()
        levels.prepare()
        tokens.prepare()
        raise typer.Exit


def _force(context: typer.Context, forced: bool) -> bool:
    if forced:
        from michiyomi.model.disk.exports import overwriting

        context.with_resource(overwriting())
    return forced


def _root(
    context: typer.Context,
    # Not `user`: options and commands share one table of defaults, and a command has that name.
    who: User = None,
    seed: Seed = None,
    force: Annotated[
        bool, typer.Option("--force", callback=_force, help="Let an export replace a file of your own.")
    ] = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
    credits: Annotated[
        bool,
        typer.Option("--credits", callback=_show_credits, help="Show whose data is used, and its licences."),
    ] = False,
    build_caches: Annotated[
        bool,
        typer.Option(
            "--build-caches", callback=_build_caches, help="Build the caches now, and not at their first use."
        ),
    ] = False,
) -> None:
    """Check the journey in a text, and read Japanese Wikipedia at your level.

    With no command, opens the full-screen program.
    """
    if context.invoked_subcommand:
        pass_down(context)
    elif not _open_screens(who, seed):
        print(context.get_help())


def _open_screens(user: str | None = None, seed: int | None = None) -> bool:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    from michiyomi.tui.launch import launch

    launch(user=user, seed=seed)
    return True


def _command_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(commands.__path__)]


def build_app(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})(_root)
    names = _command_names()
    # Only the command that was named needs loading.
    for name in [name for name in arguments[:1] if name in names] or names:
        module = importlib.import_module(f"{commands.__name__}.{name}")
        if hasattr(module, "group"):
            app.add_typer(module.group, name=name)
        else:
            app.command(name, context_settings=getattr(module, "CONTEXT", None))(module.command)
    return app


def _run(arguments: list[str]) -> None:
    loaded = get_command(build_app(arguments))
    defaults = configured(loaded, _command_names(), lambda: get_command(build_app([])))
    accept_everywhere(loaded, "user", "seed", "force")
    try:
        if is_translating():
            from michiyomi.tui.cli import translated

            translated.run(loaded, arguments, prog_name="michiyomi", default_map=defaults)
        loaded(arguments, prog_name="michiyomi", default_map=defaults)
    except SystemExit as leaving:
        # Typer answers a closed pipe with 1, which `check` keeps for "something is flagged".
        if isinstance(leaving.__context__, BrokenPipeError):
            raise BrokenPipeError from leaving
        raise


def _prepare_streams() -> None:
    """UTF-8 whatever the locale says, and nothingness in the place of a stream that was closed."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _tune_interpreter() -> None:
    # The matrices here are small: BLAS threads cost more to start and to wake than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Texts become many objects and few cycles, so the collector's passes find nothing, least of all at exit.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    _tune_interpreter()
    _prepare_streams()
    try:
        try:
            choose_language()
            # The bare command has nothing to parse, and its first frame should not wait for a parser.
            if not arguments and not config_path().is_file() and _open_screens():
                return
            with progress_bar(), listening(complain):
                _run(arguments)
        finally:
            sys.stdout.flush()
    except MichiyomiError as error:
        complain(str(error))
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Python flushes once more at exit, and would report the closed pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except OSError as error:
        complain(str(MichiyomiError(os_cause(error), error.filename)))
        sys.exit(2)
    except Exception:
        # A fault of ours. Python would exit with 1, which `check` keeps for "something is flagged".
        import traceback

        traceback.print_exc()
        sys.exit(2)
