import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.progress import Cancelled, watching
from michiyomi.model.reading.known_share import Knowledge
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.sources import load
from michiyomi.model.sources.choices import Disambiguation
from michiyomi.model.store.library import Library
from michiyomi.model.store.library.importing import title_sources
from michiyomi.model.store.library.ranking import RankedLibrary
from michiyomi.model.text import Document, Provenance, Ruby, WikiLink


def article(title, text="本文。"):
    return Document(title, text, Provenance(f"wiki:ja:{title}"))


def titles(entries):
    return [entry.title for entry in entries]


@pytest.fixture
def library():
    library = Library("ann")
    library.save(article("京都", "山の中の古いまちです。人がたくさんいます。"))
    library.save(article("憲法", "東京都の違憲審査及び罷免訴追は、弾劾裁判所の管轄に属する。"))
    library.save(article("Café", "The lighthouse keeper drank coffee."))
    library.save(article("ガイド", "東の京。都へ行く100%の本。"))
    return library


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("", ["ガイド", "Café", "憲法", "京都"]),
        ("京都", ["京都", "憲法"]),
        ("罷", ["憲法"]),
        ("京都　裁判", ["憲法"]),
        ("ｶﾞｲﾄﾞ", ["ガイド"]),
        ("カイト", []),
        ("LIGHT cafe", ["Café"]),
        ("100%の", ["ガイド"]),
        *((odd, []) for odd in ('"', "%", "a OR b", "text:*", "'; DROP TABLE entries; --", "x\0\udc80")),
    ],
    ids=ascii,
)
def test_search(library, query, found):
    assert titles(library.entries(query)) == found
    assert library.count(query) == len(found)


def test_pages(library):
    assert titles(library.entries(offset=1, limit=2)) == ["Café", "憲法"]


def test_a_document_comes_back_whole(library):
    about = Provenance("wiki:ja:猫", "猫", "https://example.org/猫", "7", "CC0")
    document = Document(
        "猫", "猫\nだ\udc80", about, "ja", (WikiLink("a", "b", 1.0, 2.0),), (Ruby(0, "猫", "ねこ"),), (0,)
    )
    library.save(document)
    assert library.open(library.find("wiki:ja:猫")) == load("library:猫", user="ann")[0] == document


def test_saving_again_renews_the_text_in_place(library):
    first = library.save(article("猫", "古い話。"), queue=True)
    second = library.save(article("猫", "新しい話。"))
    assert (second.id, second.queued) == (first.id, True)
    assert (titles(library.entries("古い話")), titles(library.entries("新しい話"))) == ([], ["猫"])


def test_text_without_a_source_is_kept_once_and_opens_by_number(library):
    entry = library.save(Document("貼った文", "猫だ。"))
    assert entry.source == f"library:{entry.id}"
    assert library.save(library.open(library.find(entry.source))) == entry
    library.save(Document("貼った文", "犬だ。"))
    with pytest.raises(Disambiguation):
        library.named("貼った文")


def test_the_queue_keeps_its_order(library):
    for name in ("憲法", "京都", "café", "憲法"):
        library.enqueue(name)
    library.set_queued(library.named("京都"), False)
    assert titles(library.entries(queued=True)) == ["憲法", "Café"]


def test_removing(library):
    entry = library.named("憲法")
    library.remove(entry)
    assert (library.count(), library.count("裁判")) == (3, 0)
    with pytest.raises(MichiyomiError, match="no longer"):
        library.open(entry)


def test_the_best_known_come_first_and_other_languages_last(library):
    ranked = RankedLibrary(library, Knowledge(1, Vocabulary()))
    shares = [ranked.shares.get(entry.id, -1) for entry in ranked.page(0, 50)]
    assert shares == sorted(shares, reverse=True) and shares[0] > shares[-2] and shares[-1] == -1


def test_a_library_is_private(library):
    assert Library("bob").count() == 0
    assert library.path.stat().st_mode & 0o077 == 0
    with pytest.raises(MichiyomiError):
        Library("../ann")


def test_an_import_carries_on_past_a_bad_file(library, tmp_path):
    for name, data in (("a.txt", b"One."), ("b.txt", b"\0\0\0"), ("c.md", b"Two.")):
        (tmp_path / name).write_bytes(data)
    imported = library.import_sources([str(tmp_path), str(tmp_path / "gone.txt")], queue=True)
    assert (imported.saved, len(imported.failures)) == (2, 2)
    (tmp_path / "a.txt").unlink()
    assert library.open(library.find(library.entries(queued=True)[0].source)).original == "One."


def test_a_list_of_titles(tmp_path):
    (tmp_path / "list").write_text("# mine\n猫\n\n en:Cat \n猫\ndbpedia:犬\na.zim:鳥\n")
    assert title_sources(tmp_path / "list") == ["wiki:猫", "wiki:en:Cat", "dbpedia:犬", "a.zim:鳥"]


def test_a_cancelled_import_keeps_whole_batches():
    def cancel(*_):
        raise Cancelled

    with watching(cancel), pytest.raises(Cancelled):
        Library().save_all([article(str(number)) for number in range(150)])
    assert Library().count() == Library().count("本文") == 100


def test_writers_at_once_lose_nothing():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: Library().save(article(str(number)), queue=True), range(20)))
    assert Library().count(queued=True) == 20


@pytest.mark.parametrize("fault", ["newer", "damaged"])
def test_a_newer_or_damaged_file_is_refused_untouched(library, fault):
    if fault == "newer":
        with closing(sqlite3.connect(library.path)) as database:
            database.execute("PRAGMA user_version = 3")
    else:
        library.path.write_bytes(b"something else" * 100)
    before = library.path.read_bytes()
    with pytest.raises(MichiyomiError, match=fault):
        library.save(article("猫"))
    assert library.path.read_bytes() == before


def test_articles_saved_on_several_cores_keep_their_order(monkeypatch):
    monkeypatch.setattr("michiyomi.model.parallel._cores", lambda: 3)
    monkeypatch.setattr("threading.active_count", lambda: 1)
    # The second batch is by far the slowest, so those after it finish first.
    many = [article(f"記事{n}", "山の中の古いまちです。" * (200 if n // 100 == 1 else 1)) for n in range(450)]
    library = Library("ann")
    saved = library.save_all(many)
    assert titles(saved) == titles(many)
    assert [entry.id for entry in saved] == sorted(entry.id for entry in saved)
    assert library.open(saved[150]).original == many[150].original
    assert library.count("古いまち") == 450
