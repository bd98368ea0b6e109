"""The reader's words to and from Anki's tab-separated text."""

import re
from html import escape
from pathlib import Path

from michiyomi.model.disk.exports import export_text
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.progress import report
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.lookup import LONGEST_SENTENCE, LONGEST_WORD, lemma_of, look_up
from michiyomi.model.text import one_line
from michiyomi.model.text.script import has_japanese

MOST_WORDS = 100_000
_HEADER = "#separator:tab\n#html:true\n#columns:Word\tReading\tMeaning\tSentence\n"
# HTML, and Anki's furigana as in 漢字[かんじ].
_MARKUP = re.compile(r"<[^<>]{0,200}>|\[[^\[\]]{0,50}\]|[(（][^()（）]{0,50}[)）]|&nbsp;|[\s\"]")
_CELLS = re.compile("[\t,;]")
_COMMENT_OR_FORMULA = tuple("#=+-@")


def _field(text: str) -> str:
    """Anki reads a field as HTML, and a spreadsheet reads one that starts with = as a formula."""
    field = escape(one_line(text))
    return f"&#{ord(field[0])};{field[1:]}" if field.startswith(_COMMENT_OR_FORMULA) else field


def cards(vocabulary: Vocabulary, gloss_language: str = "ja") -> str:
    """A card for each word marked unknown, with the sentence in which it was met."""
    lines = []
    for done, (lemma, sentence) in enumerate(vocabulary.unknown.items()):
        report("Making cards", done, len(vocabulary.unknown))
        found = look_up(lemma[:LONGEST_WORD], sentence[:LONGEST_SENTENCE], gloss_language)
        lines.append(
            "\t".join(map(_field, (lemma, found.reading + "?" * found.guessed, found.gloss, sentence)))
        )
    return _HEADER + "".join(f"{line}\n" for line in lines)


def export(vocabulary: Vocabulary, path: Path, gloss_language: str = "ja") -> int:
    """Write the cards, and return how many there are."""
    if not vocabulary.unknown:
        raise MichiyomiError("no word is marked as unknown yet, so there is nothing to export")
    export_text(path, cards(vocabulary, gloss_language))
    return len(vocabulary.unknown)


def known_words(text: str, file: str | Path) -> set[str]:
    """The lemmas of a list with a word a line, or of a table whose first Japanese cell is the word."""
    lines = text.splitlines()
    if len(lines) > MOST_WORDS:
        raise MichiyomiError(f"a list may have at most {MOST_WORDS:,} lines", file)
    lemmas = set()
    for done, line in enumerate(lines):
        report("Reading words", done, len(lines))
        cells = _CELLS.split(line) if "\t" not in line else line.split("\t")
        word = next(filter(has_japanese, (_MARKUP.sub("", cell) for cell in cells)), "")
        if word and not line.startswith("#"):
            if len(word) > LONGEST_WORD:
                raise MichiyomiError("this is too long for a word; put one word on each line", file, done + 1)
            lemmas.add(lemma_of(word))
    if not lemmas:
        raise MichiyomiError("no Japanese words found; put one word on each line", file)
    return lemmas
