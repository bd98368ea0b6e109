"""Both directions, against Anki's own code."""

import re

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest, ImportCsvRequest

from michiyomi.model.reading.word_list import read_known_words
from michiyomi.model.store.profile import Profile
from michiyomi.model.views.cards import cards_of, export_cards

LONG = (
    "港の北にある古い町では、昔から多くの学者が集まって暮らしており、"
    "彼らは毎日海の水を調べたので、今でもその記録が町の図書館にたくさん残っていて、誰でも読める。"
)


@pytest.fixture
def collection(tmp_path):
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


def mark(lemma, sentence):
    Profile().change_vocabulary(lambda words: words.not_knowing(lemma, sentence), "港町 CC BY 4.0")


def send(collection, path):
    export_cards(Profile(), path)
    if path.suffix == ".apkg":
        collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(path)))
    else:
        collection.import_csv(
            ImportCsvRequest(path=str(path), metadata=collection.get_csv_metadata(str(path), None))
        )
    return [collection.get_card(id) for id in sorted(collection.find_cards("deck:michiyomi"))]


@pytest.mark.parametrize("name", ["cards.apkg", "cards.tsv"])
def test_a_card_has_a_back_and_exporting_again_makes_no_duplicate(collection, tmp_path, name):
    Profile().prefer(gloss_language="en")
    mark("調べる", LONG)
    own = collection.new_note(collection.models.by_name("Basic"))
    own.fields = ["調べる", "my own note"]
    collection.add_note(own, 1)
    [card] = send(collection, tmp_path / name)
    back = card.answer().partition("</style>")[2]
    assert "調べる" in card.question() and "しら" not in card.question()
    assert all(part in back for part in ("しらべる", "examine", "港町 CC BY 4.0", "<rt>うみ</rt>"))
    assert re.search("<b><ruby>調<rp>.*?べ</b>", back) and "…" in back and "読める" not in back
    mark("灯台", '"灯台"は[sound:x.mp3]<script>だ。')
    first, second = send(collection, tmp_path / name)
    assert first.id == card.id and "<script>" not in second.answer() and not second.answer_av_tags()
    assert collection.get_note(own.id).fields == own.fields and collection.note_count() == 3


def test_the_cards_are_glossed_in_one_language():
    mark("分析", "水を分析した。")
    assert not cards_of(Profile())[0].gloss.isascii()
    mark("鸚鵡", "鸚鵡が鳴く。")
    mark("バルサミコ", "バルサミコを買う。")
    assert all(card.gloss and card.gloss.isascii() for card in cards_of(Profile()))
    assert [card.gloss.isascii() for card in cards_of(Profile(), "ja")] == [False, True, True]


@pytest.mark.parametrize("with_html", [True, False])
def test_the_words_of_a_deck_that_anki_exported(collection, tmp_path, with_html):
    deck = collection.decks.id("日本語::語彙")
    for front in ("経済", "勉強[べんきょう]", "噴煙<br>ふんえん", '"火山"\nかざん', "食べる, 喰べる"):
        note = collection.new_note(collection.models.by_name("Basic"))
        note.fields, note.tags = [front, "意味\nです"], ["名詞"]
        collection.add_note(note, deck)
    path, columns = (
        tmp_path / "notes.txt",
        dict.fromkeys(("with_tags", "with_deck", "with_notetype", "with_guid"), True),
    )
    collection.export_note_csv(out_path=str(path), limit=None, with_html=with_html, **columns)
    assert read_known_words(path) == {"経済", "勉強", "噴煙", "火山", "食べる"}
