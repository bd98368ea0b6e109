"""`michiyomi lexicon`: word lists, and the words that a user has marked."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr, tr_count
from michiyomi.tui.cli.defaults import pass_down
from michiyomi.tui.cli.options import Json, User, profile_of
from michiyomi.tui.cli.output import say, say_json, say_table

if TYPE_CHECKING:
    from michiyomi.model.reading.lexicon.vocabulary import Vocabulary

group = typer.Typer(help="Word lists, and your own words.")

Words = Annotated[list[str], typer.Argument(metavar="WORD...")]
_NAMES = {
    "wordnet": later("Japanese WordNet"),
    "goi": "日本語教育語彙表",
    "substitutes": later("substitutes"),
    "known": later("your known words"),
    "unknown": later("your unknown words"),
    "banned": later("your banned words"),
    "readings": later("your readings"),
    "glosses": later("your glosses"),
}


@group.callback(invoke_without_command=True)
def _bare(context: typer.Context, as_json: Json = False, user: User = None) -> None:
    if not context.invoked_subcommand:
        show(as_json, user)
    pass_down(context)


@group.command("list")
def show(as_json: Json = False, user: User = None) -> None:
    """Count the words in each list. With --json, your own words are given in full."""
    from michiyomi.model.reading.lexicon import dictionaries, imported, table

    own = profile_of(user).vocabulary.to_json()
    sizes = {"substitutes": sum(1 for _ in table.all_entries())}
    sizes |= {kind: imported.size(kind) for kind in ("wordnet", "goi")}
    if as_json:
        say_json(sizes | own | {"dictionaries": dictionaries.sizes()})
        return
    lists = ((tr(_NAMES[kind]), size or tr("not imported")) for kind, size in sizes.items())
    marks = ((tr(_NAMES[mark]), len(words)) for mark, words in own.items())
    say_table(("list", "words"), (*lists, *dictionaries.sizes().items(), *marks))


@group.command("import")
def import_(files: Annotated[list[Path], typer.Argument(metavar="FILE...")]) -> None:
    """Import a Yomitan dictionary or JMdict; or WordNet or goi.csv, for the thesis's method."""
    from michiyomi.model.reading.lexicon.dictionary_files import import_dictionary, is_dictionary
    from michiyomi.model.reading.lexicon.imported import import_list

    for file in files:
        if is_dictionary(file):
            title, size = import_dictionary(file)
        else:
            kind, size = import_list(file)
            title = tr(_NAMES[kind])
        say(tr("Imported {size:,} words of {title}.", size=size, title=title))


@group.command("import-known")
def import_known(
    file: Annotated[Path, typer.Argument(help="A word a line, or an Anki export; - for standard input.")],
    user: User = None,
) -> None:
    """Mark every word in a list as known."""
    from michiyomi.model.reading.word_list import read_known_words

    profile = profile_of(user)
    lemmas = read_known_words(file)
    total = len(profile.change_vocabulary(lambda vocabulary: vocabulary.knowing(lemmas)).known)
    say(
        tr_count(
            total,
            "Marked {marked:,} as known; you now have {n} known word.",
            "Marked {marked:,} as known; you now have {n} known words.",
            marked=len(lemmas),
        )
    )


def _lemmas(words: list[str]) -> list[str]:
    from michiyomi.model.reading.lookup import lemma_of
    from michiyomi.model.text.script import has_japanese

    for word in words:
        if not has_japanese(word):
            raise MichiyomiError(tr("{word!r} is not a Japanese word", word=word))
    return [lemma_of(word) for word in words]


def _mark(words: list[str], user: str | None, mark: Callable[["Vocabulary", str], "Vocabulary"]) -> str:
    """Returns the lemmas that were marked, as they are listed."""
    lemmas = _lemmas(words)
    profile_of(user).change_vocabulary(lambda vocabulary: reduce(mark, lemmas, vocabulary))
    return "、".join(lemmas)


@group.command()
def known(words: Words, user: User = None) -> None:
    """Give no help with these words, whatever their level."""
    lemmas = _lemmas(words)
    profile_of(user).change_vocabulary(lambda vocabulary: vocabulary.knowing(lemmas))
    say(tr("Known: {names}", names="、".join(lemmas)))


@group.command()
def correct(
    word: str,
    reading: Annotated[str | None, typer.Option(help="In kana. An empty one takes yours back.")] = None,
    gloss: Annotated[str | None, typer.Option(help="Its meaning. An empty one takes yours back.")] = None,
    user: User = None,
) -> None:
    """Give a word your own reading or meaning, for good."""
    from michiyomi.model.reading.lookup import checked_correction

    if reading is None and gloss is None:
        raise MichiyomiError(tr("give --reading, --gloss or both"))
    [lemma] = _lemmas([word])
    corrections = checked_correction(lemma, reading, gloss)
    profile_of(user).change_vocabulary(lambda vocabulary: vocabulary.correcting(lemma, *corrections))
    say(tr("{lemma} is corrected." if any(corrections) else "{lemma} is no longer corrected.", lemma=lemma))


@group.command()
def unknown(
    words: Words,
    sentence: Annotated[str, typer.Option(help="Where you met them, for reviews and Anki cards.")] = "",
    user: User = None,
) -> None:
    """Always help with these words, and bring them up for review."""
    names = _mark(
        words, user, lambda marks, lemma: marks.not_knowing(lemma, sentence or marks.unknown.get(lemma, ""))
    )
    say(tr("Unknown: {names}", names=names))


@group.command()
def ban(words: Words, user: User = None) -> None:
    """Never replace these words; gloss them instead."""
    say(tr("Never replaced: {names}", names=_mark(words, user, lambda marks, lemma: marks.banning(lemma))))


@group.command()
def forget(words: Words, user: User = None) -> None:
    """Remove your marks from these words, so that your level decides again."""
    say(tr("Unmarked: {names}", names=_mark(words, user, lambda marks, lemma: marks.forgetting(lemma))))


@group.command()
def anki(
    file: Annotated[
        Path | None, typer.Argument(help="A package, FILE.apkg, or a text file. Default: standard output.")
    ] = None,
    gloss: Annotated[str | None, typer.Option(help="The language of the glosses: ja or en.")] = None,
    user: User = None,
) -> None:
    """Export your unknown words as Anki cards. Exporting again makes no duplicates."""
    from michiyomi.model.reading.exports.anki import as_text
    from michiyomi.model.views.cards import cards_of, export_cards

    if file is None or str(file) == "-":
        say(as_text(cards_of(profile_of(user), gloss)).rstrip("\n"))
    else:
        say(export_cards(profile_of(user), file, gloss))
