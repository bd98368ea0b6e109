"""`michiyomi read`: an article at the user's length and level."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.tui.cli.options import Json, Seed, User, profile_of
from michiyomi.tui.cli.output import complain, say, say_json

if TYPE_CHECKING:
    from michiyomi.model.reading.article import Article
    from michiyomi.model.store.profile import Profile
    from michiyomi.model.store.profile.practice import Day

_OBJECTS_BETWEEN_COLLECTIONS = 300_000
"""More than an article makes. They are dictionary entries that stay in use, so a pass would free none."""


def _note(profile: "Profile", article: "Article", read: "Day") -> None:
    """The article has been read, so a home that is full or read-only is no failure."""
    try:
        profile.note_reading(article.reading(), read)
    except MichiyomiError as error:
        complain(tr("this reading cannot be rated: {error}", error=error))


def _switch(does: str) -> object:
    return typer.Option(help=f"{does}. Default: yours, or by level.", show_default=False)


def command(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="SOURCE...", help="A file, a folder, -, wiki:Title, a URL or sample:NAME."),
    ],
    rate: Annotated[
        str | None, typer.Option(metavar="10..100", help="Per cent of the text to keep. Default: yours.")
    ] = None,
    level: Annotated[
        str | None, typer.Option(metavar="1..7", help="1-5 are N5-N1; 7 changes nothing. Default: yours.")
    ] = None,
    ranker: Annotated[
        str | None, typer.Option(help="default, thesis, thesis-{direct,inverse,geometric}, tfidf or luhn.")
    ] = None,
    method: Annotated[str | None, typer.Option(help="How to simplify: default or thesis.")] = None,
    gloss: Annotated[str | None, typer.Option(help="The language of the glosses: ja or en.")] = None,
    furigana: Annotated[
        str | None, typer.Option(metavar="hard|all|none", help="Which words get a reading. Default: yours.")
    ] = None,
    split: Annotated[bool | None, _switch("Split long sentences")] = None,
    fold: Annotated[bool | None, _switch("Fold asides in brackets away")] = None,
    polite: Annotated[bool | None, _switch("End sentences in desu and masu")] = None,
    spaces: Annotated[bool | None, _switch("Put spaces between phrases")] = None,
    unpack: Annotated[bool | None, _switch("Unpack compounds")] = None,
    words: Annotated[bool, typer.Option(help="List the hard words after each article.")] = True,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write an .html or .epub file in place of printing.")
    ] = None,
    as_json: Json = False,
    user: User = None,
    seed: Seed = None,
) -> None:
    """Print articles at your length and level."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from dataclasses import replace

    from michiyomi.model import sources as loader
    from michiyomi.model.learning.setting import LEVELS, RATES, Setting, parse_number
    from michiyomi.model.reading.article import open_article
    from michiyomi.model.store.profile.practice import Day
    from michiyomi.model.views.achievements import day_of
    from michiyomi.tui.cli.printed_article import article_json, print_article

    if export:
        from michiyomi.model.reading.exports import pages

        pages.check_name(export)
    profile = profile_of(user, seed)
    asked = (("rate", rate, RATES), ("level", level, LEVELS))
    given = {name: parse_number(name, text, allowed) for name, text, allowed in asked if text is not None}
    named = {"ranker": ranker, "method": method, "gloss_language": gloss, "furigana": furigana}
    chosen = {key: name for key, name in named.items() if name}
    switches = {"split": split, "fold": fold, "polite": polite, "spaces": spaces, "unpack": unpack}
    chosen |= {name: "on" if is_on else "off" for name, is_on in switches.items() if is_on is not None}
    preferences = replace(profile.preferences, **chosen).checked()
    documents = [document for source in sources for document in loader.load(source, user=user)]
    setting = Setting(**given) if len(given) == len(asked) else replace(profile.suggest(), **given)
    whole = replace(setting, rate=given.get("rate", RATES[-1]))

    last, failed, read, exported = None, False, Day(), []
    try:
        for document in documents:
            wanted = whole if document.is_read_whole else setting
            try:
                article = open_article(document, wanted, profile.vocabulary, preferences)
            except MichiyomiError as error:
                # One empty file in a folder should not keep the rest from being read.
                complain(str(error))
                failed = True
                continue
            if last is None and article.simplifier.note:
                complain(article.simplifier.note)
            if last and not (as_json or export):
                say()
            last = article
            if export:
                exported.append(article)
            if as_json:
                say_json(article_json(article))
            elif not export:
                print_article(article, words)
                read += day_of(profile, article, sum(len(each.text) for each in article.summary.sentences))
    except BrokenPipeError:
        # Quitting a pager half-way is still reading, and can be rated.
        if last:
            _note(profile, last, read)
        raise
    if export and exported:
        pages.export(exported, export, words)
        if not as_json:
            say(tr("Wrote {file}.", file=export))
    if last:
        _note(profile, last, read)
    if failed:
        raise typer.Exit(2)
