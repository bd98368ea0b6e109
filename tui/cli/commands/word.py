"""`michiyomi word`: a word's reading, level and easier substitutes."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.tui.cli.options import Json, Seed, User, profile_of
from michiyomi.tui.cli.output import say, say_json

if TYPE_CHECKING:
    from michiyomi.model.reading.lookup import Definition


def _from_stdin(find: Callable[[str, str], "Definition"]) -> Iterator["Definition"]:
    from michiyomi.model.disk.decoding import STDIN, read_stdin
    from michiyomi.model.progress import report

    lines = read_stdin().split("\n")
    if not any(map(str.strip, lines)):
        raise MichiyomiError(tr("there is no word to look up"), STDIN)
    for number, line in enumerate(lines, 1):
        report(tr("Looking up"), number, len(lines))
        word, _, sentence = line.partition("\t")
        if line.strip():
            try:
                yield find(word, sentence)
            except MichiyomiError as error:
                where = (error.file, None) if error.file else (STDIN, number)
                raise MichiyomiError(error.cause, *where) from error


def _describe(found: "Definition") -> Iterator[str]:
    from michiyomi.model.learning.setting import level_name
    from michiyomi.model.reading.lexicon.levels import RAREST
    from michiyomi.model.reading.simplify.result import bracketed
    from michiyomi.model.text.script import has_kanji

    reading = bracketed(found.reading, found.guessed) if has_kanji(found.lemma) else ""
    level = tr("{rarest} (rare)", rarest=RAREST) if found.level == RAREST else level_name(found.level)
    facts = {"lemma": found.lemma, "reading": reading, "level": level, "difficulty": found.difficulty}
    yield tr("{lemma}{reading}  level {level}  difficulty {difficulty:.2f}", **facts)
    yield f"  {found.gloss or tr('no gloss in this language')}"
    if found.substitutes:
        yield tr("  similar: {names}", names="、".join(found.substitutes))


def command(
    word: Annotated[str, typer.Argument(help="A word, or - for lines of word<TAB>optional sentence.")],
    sentence: Annotated[str, typer.Argument(help="A sentence that it stands in.", show_default=False)] = "",
    gloss: Annotated[str | None, typer.Option(help="ja or en. Default: the profile's choice.")] = None,
    as_json: Json = False,
    user: User = None,
    seed: Seed = None,
) -> None:
    """Look up a word's reading, level, meaning and substitutes."""
    from dataclasses import asdict

    from michiyomi.model.reading.lookup import look_up

    profile = profile_of(user, seed)
    language = gloss or profile.preferences.gloss_language
    find = partial(look_up, gloss_language=language, vocabulary=profile.vocabulary)
    for found in _from_stdin(find) if word == "-" else [find(word, sentence)]:
        if as_json:
            say_json(asdict(found))
        else:
            say(*_describe(found))
