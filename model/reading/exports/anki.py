"""The words marked unknown as Anki cards: a package, or tab-separated text."""

import hashlib
import itertools
import sqlite3
import time
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path

from michiyomi.model.disk.exports import export_text, exporting
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.progress import report
from michiyomi.model.reading.exports.markup import text, with_ruby
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.word_card import WordCard, word_card
from michiyomi.model.text import one_line
from michiyomi.model.text.script import has_japanese

DECK = "michiyomi"
# Anki knows a deck and a note type again by these, so they never change.
_DECK_ID, _NOTE_TYPE_ID = 1_739_204_561, 1_739_204_562
# Unnamed columns go onto the two fields of the Basic note type, whatever the language of its names.
_HEADER = f"#separator:tab\n#html:true\n#notetype:Basic\n#deck:{DECK}\n#tags:{DECK}\n#guid column:3\n"
_COMMENT_OR_FORMULA = tuple("#=+-@")
_FIELDS = ("Word", "Reading", "Meaning", "Sentence", "Furigana", "Source")
_FRONT = '<div lang="ja"><div class="word">{{Word}}</div><p>{{Sentence}}</p></div>'
_BACK = """<div lang="ja"><div class="word">{{Word}}</div><p>{{Furigana}}</p></div><hr id="answer">
<div lang="ja">{{Reading}}</div><p>{{Meaning}}</p><div class="source">{{Source}}</div>"""
_STYLE = """.card { font-size: 22px; text-align: center; line-height: 1.9; }
.word { font-size: 40px; } b { text-decoration: underline; } .source { font-size: 13px; opacity: 0.7; }"""


def word_cards(
    vocabulary: Vocabulary, sources: Mapping[str, str], language: str, strict: bool
) -> list[WordCard]:
    """In one language: unless `strict`, all are in English if one has no gloss in `language`."""
    cards = []
    for done, lemma in enumerate(vocabulary.unknown):
        report(tr("Making cards"), done, len(vocabulary.unknown))
        card = word_card(lemma, vocabulary, language, sources.get(lemma, ""))
        cards.append(card)
        if language == "ja" and not strict and not has_japanese(card.gloss):
            return word_cards(vocabulary, sources, "en", True)
    return cards


def _guid(card: WordCard) -> str:
    """The same in every export, so that Anki updates the note that it has."""
    return "m" + hashlib.sha256(card.lemma.encode(errors="replace")).hexdigest()[:15]


def _field(html: str) -> str:
    """Anki takes [sound:x] and [latex] for commands, and a spreadsheet takes a leading = for a formula."""
    html = html.replace("[", "&#91;").replace("\\", "&#92;")
    return f"&#{ord(html[0])};{html[1:]}" if html.startswith(_COMMENT_OR_FORMULA) else html


def _sentence(card: WordCard, ruby: bool) -> str:
    spans = itertools.pairwise((0, card.start, card.end, len(card.sentence)))
    before, word, after = (with_ruby(card.sentence, card.furigana * ruby, *span) for span in spans)
    return f"{before}<b>{word}</b>{after}" if word else before + after


def _fields(card: WordCard) -> list[str]:
    word, reading, gloss, source = (
        text(one_line(x)) for x in (card.lemma, card.reading, card.gloss, card.source)
    )
    return list(map(_field, (word, reading, gloss, _sentence(card, False), _sentence(card, True), source)))


def as_text(cards: Iterable[WordCard]) -> str:
    rows = []
    for card in cards:
        word, reading, gloss, _, sentence, source = _fields(card)
        back = "<br>".join(filter(None, (reading, gloss, sentence, source and f"<small>{source}</small>")))
        rows.append(f"{word}\t{back}\t{_guid(card)}\n")
    return _HEADER + "".join(rows)


def _write_package(cards: Iterable[WordCard], path: Path) -> None:
    import genanki

    templates = [{"name": "Recognition", "qfmt": _FRONT, "afmt": _BACK}]
    note_type = genanki.Model(_NOTE_TYPE_ID, DECK, [{"name": name} for name in _FIELDS], templates, _STYLE)
    deck = genanki.Deck(_DECK_ID, DECK)
    for place, card in enumerate(cards):
        deck.add_note(genanki.Note(note_type, _fields(card), tags=[DECK], guid=_guid(card), due=place))
    # genanki's own way to a file leaves a copy of the collection in /tmp.
    with closing(sqlite3.connect(":memory:")) as database, exporting(path) as temporary:
        now = time.time()
        genanki.Package(deck).write_to_db(database.cursor(), now, itertools.count(int(now * 1000)))
        database.commit()
        with zipfile.ZipFile(temporary, "w", zipfile.ZIP_DEFLATED) as package:
            package.writestr("collection.anki2", database.serialize())
            package.writestr("media", "{}")


def export(cards: Sequence[WordCard], path: Path) -> int:
    """Write a package if the name ends in .apkg, and otherwise text. Returns how many cards there are."""
    if not cards:
        raise MichiyomiError(tr("no word is marked as unknown yet, so there is nothing to export"))
    if path.suffix.lower() == ".apkg":
        _write_package(cards, path)
    else:
        export_text(path, as_text(cards))
    return len(cards)
