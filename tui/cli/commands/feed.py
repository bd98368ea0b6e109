"""`michiyomi feed`: RSS and Atom feeds, whose articles go into the library."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.messages import tr
from michiyomi.tui.cli.defaults import pass_down
from michiyomi.tui.cli.options import Json, User
from michiyomi.tui.cli.output import complain, say, say_json, say_table

if TYPE_CHECKING:
    from michiyomi.model.store.feeds import Feeds, Update

group = typer.Typer(
    help="Follow RSS and Atom feeds. They are fetched only when you ask.", rich_markup_mode=None
)


def _feeds(user: str | None) -> "Feeds":
    from michiyomi.model.store.feeds import Feeds

    return Feeds(user)


def _report(update: "Update", as_json: bool) -> None:
    for failure in update.failures:
        complain(failure)
    if as_json:
        say_json(asdict(update))
    elif update.saved or not update.failures:
        say(str(update))
    raise typer.Exit(2 if update.failures else 0)


@group.callback(invoke_without_command=True)
def _bare(context: typer.Context, user: User = None, as_json: Json = False) -> None:
    if not context.invoked_subcommand:
        list_(user, as_json)
    pass_down(context)


@group.command("list")
def list_(user: User = None, as_json: Json = False) -> None:
    """List the feeds that you follow."""
    followed = _feeds(user).followed()
    if as_json:
        for feed in followed:
            say_json(asdict(feed))
    elif followed:
        rows = ((feed.id, feed.title, feed.articles, feed.url) for feed in followed)
        say_table(("id", "title", "articles", "address"), rows)
    else:
        complain(tr("you follow no feed yet; `michiyomi feed add URL` follows one"))


@group.command()
def add(url: Annotated[str, typer.Argument(metavar="URL")], user: User = None, as_json: Json = False) -> None:
    """Follow a feed, and save its articles in the library."""
    _report(_feeds(user).follow(url), as_json)


@group.command()
def fetch(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[FEED]...", help="Numbers, titles or addresses.")
    ] = None,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Save what is new in these feeds, or in all of them."""
    feeds = _feeds(user)
    _report(feeds.fetch([feeds.named(name) for name in names or ()]), as_json)


@group.command()
def remove(
    names: Annotated[list[str], typer.Argument(metavar="FEED...", help="Numbers, titles or addresses.")],
    user: User = None,
) -> None:
    """Stop following feeds. Their articles stay in the library."""
    feeds = _feeds(user)
    for feed in dict.fromkeys([feeds.named(name) for name in names]):
        feeds.unfollow(feed)
        say(tr("{title} is no longer followed. Its articles stay in the library.", title=feed.title))
