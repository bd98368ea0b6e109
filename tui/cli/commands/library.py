"""`michiyomi library`: saved articles, the reading queue, and the cache."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr, tr_count
from michiyomi.tui.cli.defaults import pass_down
from michiyomi.tui.cli.options import Json, User, profile_of
from michiyomi.tui.cli.output import complain, say_json, say_result, say_table

if TYPE_CHECKING:
    from michiyomi.model.store.library import Library, SavedArticle
    from michiyomi.model.store.library.ranking import RankedLibrary

group = typer.Typer(help="Save, queue, search and remove articles.", rich_markup_mode=None)

Sources = Annotated[list[str], typer.Argument(metavar="SOURCE...", help="Files, folders, wiki:Title, ...")]
Names = Annotated[list[str], typer.Argument(metavar="ARTICLE...", help="Numbers, titles or sources.")]
Queue = Annotated[bool, typer.Option("--queue", help="Put them in the reading queue too.")]
Limit = Annotated[int, typer.Option(min=0, help="How many to show; 0 shows all.")]
Page = Annotated[int, typer.Option(min=1, help="Which page of that many.")]
_PAGE_SIZE = 50


def _library(user: str | None) -> "Library":
    from michiyomi.model.store.library import Library

    return Library(user)


def _row(entry: "SavedArticle", share: float | None) -> tuple[object, ...]:
    known = "-" if share is None else f"{share:.0%}"
    level = f"{entry.level:.1f}" if entry.language == "ja" else "-"
    return entry.id, entry.title, entry.characters, known, level, tr("yes") * entry.queued, entry.source


def _show(entries: list["SavedArticle"], shares: Mapping[int, float], as_json: bool) -> None:
    if as_json:
        for entry in entries:
            say_json(asdict(entry) | {"known": round(shares[entry.id], 3) if entry.id in shares else None})
    elif entries:
        rows = (_row(entry, shares.get(entry.id)) for entry in entries)
        say_table(("id", "title", "length", "known", "level", "queued", "source"), rows)


def _ranked(library: "Library") -> "RankedLibrary":
    from michiyomi.model.store.library.ranking import RankedLibrary

    library.count_words()
    return RankedLibrary(library, profile_of(library.user).knowledge)


def _show_page(
    user: str | None, query: str, queued: bool, limit: int, page: int, as_json: bool, newest: bool = False
) -> None:
    from michiyomi.model.views.library_results import LibraryResults

    library = _library(user)
    results = LibraryResults(library, _ranked(library), query, queued, newest)
    total = len(results)
    entries = results.page((page - 1) * limit, limit or total)
    _show(entries, results.ranked.shares, as_json)
    if not total:
        empty = tr(
            "the queue is empty" if queued else "the library is empty; try `michiyomi library save SOURCE`"
        )
        complain(tr("nothing in the library matches") if query else empty)
    elif len(entries) < total:
        shown = {"count": len(entries), "total": total}
        complain(tr("{count} of {total} shown; --page turns the page, and --limit 0 shows all", **shown))


@group.callback(invoke_without_command=True)
def _default(context: typer.Context, user: User = None, as_json: Json = False) -> None:
    if not context.invoked_subcommand:
        _show_page(user, "", False, _PAGE_SIZE, 1, as_json)
    pass_down(context)


@group.command("list")
def list_(
    limit: Limit = _PAGE_SIZE,
    page: Page = 1,
    newest: Annotated[bool, typer.Option("--newest", help="Put the newest first.")] = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """List the saved articles. Those with most words that you know come first."""
    _show_page(user, "", False, limit, page, as_json, newest)


@group.command()
def search(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="All of them must occur.")],
    limit: Limit = _PAGE_SIZE,
    page: Page = 1,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Search the titles and texts of the saved articles."""
    _show_page(user, " ".join(words), False, limit, page, as_json)


@group.command("add", hidden=True)
@group.command()
def save(names: Sources, queue: Queue = False, user: User = None, as_json: Json = False) -> None:
    """Save a copy of each article. Read it with `michiyomi read library:ID`."""
    from michiyomi.model.sources import load

    documents = [document for name in names for document in load(name, user=user)]
    library = _library(user)
    _show(library.save_all(documents, queue), _ranked(library).shares, as_json)


@group.command("import")
def import_(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[SOURCE]...", help="Folders, .jsonl, ...")
    ] = None,
    titles: Annotated[Path | None, typer.Option(help="A list of Wikipedia titles, one a line, or -.")] = None,
    queue: Queue = False,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Save many articles, carrying on past any that cannot be read."""
    from michiyomi.model.store.library.importing import title_sources

    if not names and not titles:
        raise MichiyomiError(tr("name a folder or a .jsonl file, or give a list with --titles FILE"))
    sources = [*(names or ()), *(title_sources(titles) if titles else ())]
    imported = _library(user).import_sources(sources, queue)
    for failure in imported.failures:
        complain(failure)
    failed = tr(" Failed: {count}.", count=len(imported.failures)) if imported.failures else ""
    say_result(as_json, asdict(imported), tr("Saved {saved}.", saved=imported.saved) + failed)
    raise typer.Exit(2 if imported.failures else 0)


@group.command()
def queue(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[ARTICLE]...", help="Saved, or a SOURCE.")
    ] = None,
    user: User = None,
    as_json: Json = False,
) -> None:
    """Add articles to the end of the reading queue, and show it."""
    for name in names or ():
        _library(user).enqueue(name)
    _show_page(user, "", True, 0, 1, as_json)


@group.command()
def unqueue(names: Names, user: User = None, as_json: Json = False) -> None:
    """Take articles out of the queue. They stay saved."""
    library = _library(user)
    for entry in [library.named(name) for name in names]:
        library.set_queued(entry, False)
    _show_page(user, "", True, 0, 1, as_json)


@group.command()
def remove(names: Names, user: User = None, as_json: Json = False) -> None:
    """Remove saved articles. The files that they came from are left alone."""
    library = _library(user)
    for entry in dict.fromkeys([library.named(name) for name in names]):
        library.remove(entry)
        say_result(as_json, asdict(entry), tr("Removed {title}.", title=entry.title))


@group.command()
def cache(
    clear: Annotated[bool, typer.Option("--clear", help="Empty it. Saved articles are not touched.")] = False,
    as_json: Json = False,
) -> None:
    """Show the size of the cache of fetched articles."""
    from michiyomi.model.sources import fetched

    if clear:
        fetched.clear()
    copies, size = fetched.usage()
    text = tr_count(
        copies,
        "The cache holds {n} copy, {size:.1f} MB.",
        "The cache holds {n} copies, {size:.1f} MB.",
        size=size / 1e6,
    )
    say_result(as_json, {"copies": copies, "bytes": size}, text)
