"""`michiyomi user`: profiles and their preferences."""

from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr
from michiyomi.tui.cli.defaults import pass_down
from michiyomi.tui.cli.options import Json, Seed, User, profile_of
from michiyomi.tui.cli.output import complain, say, say_json, say_result, say_table

if TYPE_CHECKING:
    from michiyomi.model.store.profile import Profile

group = typer.Typer(help="Show and change profiles.")

_PREFERENCES = {
    "ranker": "ranker",
    "method": "method",
    "gloss": "gloss_language",
    "furigana": "furigana",
    "readings": "readings",
    **{name: name for name in ("split", "fold", "polite", "spaces", "unpack")},
}
_KEYS = ("jlpt", "year", "rate", "level", "learner", *_PREFERENCES)


def _facts(profile: "Profile") -> dict[str, object]:
    from michiyomi.model.learning.setting import JLPT_LEVELS

    setting = profile.suggest()
    return {
        "user": profile.name,
        "ratings": profile.rating_count,
        "jlpt": {level: grade for grade, level in JLPT_LEVELS.items()}.get(profile.told_level or 0),
        "year": int(profile.preferences.school_year or 0) or None,
        "rate": setting.rate,
        "level": setting.level,
        "learner": profile.learner_name,
        **{key: getattr(profile.preferences, field) for key, field in _PREFERENCES.items()},
        "file": str(profile.path),
    }


@group.callback(invoke_without_command=True)
def _bare(context: typer.Context, as_json: Json = False, user: User = None, seed: Seed = None) -> None:
    if not context.invoked_subcommand:
        show(as_json, user)
    pass_down(context)


@group.command()
def show(as_json: Json = False, user: User = None) -> None:
    """Show a profile."""
    facts = _facts(profile_of(user))
    lines = (f"{key:8} {'-' if value is None else value}" for key, value in facts.items())
    say_result(as_json, facts, "\n".join(lines))


@group.command("list")
def list_users(as_json: Json = False) -> None:
    """List the profiles of this account."""
    from michiyomi.model.store.profile.file import user_names

    names, rows = user_names(), []
    for name in names:
        try:
            rows.append(_facts(profile_of(name)))
        except MichiyomiError as error:
            complain(str(error))
    if as_json:
        say_json({"users": rows})
    else:
        columns = later("user"), later("ratings"), later("rate"), later("level"), later("learner")
        say_table(columns, ([row[column] for column in columns] for row in rows))
    if len(rows) < len(names):
        raise typer.Exit(2)


@group.command("set")
def set_value(
    key: Annotated[str, typer.Argument(help=", ".join(_KEYS))],
    value: Annotated[
        str,
        typer.Argument(
            help="For example: jlpt N3, year 4 (at a Japanese school), rate 40, learner thesis, gloss en."
        ),
    ],
    user: User = None,
    seed: Seed = None,
) -> None:
    """Change a profile, making it if it is new."""
    from dataclasses import replace

    from michiyomi.model.learning.setting import LEVELS, RATES, check_choice, parse_jlpt, parse_number
    from michiyomi.model.reading.school import YEARS

    check_choice("key", key, _KEYS)
    profile = profile_of(user, seed)
    if key == "jlpt":
        profile.tell_level(parse_jlpt(value))
    elif key == "year":
        profile.tell_school_year(parse_number("school year", value, YEARS))
    elif key == "learner":
        profile.use_learner(value)
    elif key in _PREFERENCES:
        profile.prefer(**{_PREFERENCES[key]: value})
    else:
        number = parse_number(key, value, RATES if key == "rate" else LEVELS)
        profile.choose(replace(profile.suggest(), **{key: number}))
    values = {"name": profile.name, "key": key, "value": value, "coming": profile.suggest()}
    say(tr("{name}: {key} is {value}. Next: {coming}.", **values))


@group.command()
def delete(
    name: str, yes: Annotated[bool, typer.Option("--yes", help="Confirm; this cannot be undone.")] = False
) -> None:
    """Delete a user: their ratings, words, reading positions, library and journey decisions."""
    from michiyomi.model.store.users import belongings, delete_user

    if not yes:
        names = tr(", ").join(belongings(name))
        raise MichiyomiError(
            tr("this would delete {name}'s {names} for good; add --yes", name=name, names=names)
        )
    delete_user(name)
    say(tr("Deleted {name}.", name=name))


@group.command()
def rename(old: str, new: str) -> None:
    """Give a user another name, with all that they have stored."""
    from michiyomi.model.store.users import rename_user

    rename_user(old, new)
    say(tr("{old} is now {new}.", old=old, new=new))
