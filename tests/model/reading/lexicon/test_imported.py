import gzip
import sqlite3
from contextlib import closing

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.reading.lexicon import imported

TAB = "# header\n00000001-n\teng:def\t0\tstart\n00000001-n\tjpn:lemma\t当初\n00000001-n\tjpn:lemma\t最初\n"
GOI = "No,標準的な表記,読み,語彙の難易度,語種\n1448,梅酒,ウメシュ,4.中級後半,混種語\n"


def imports(tmp_path, data):
    (tmp_path / "list").write_bytes(data)
    return imported.import_list(tmp_path / "list")


@pytest.mark.parametrize("data", [TAB.encode(), gzip.compress(TAB.encode())], ids=["plain", "gzipped"])
def test_the_tab_file(tmp_path, data):
    assert imports(tmp_path, data) == ("wordnet", 2)
    assert imported.synonyms(imported.installed("wordnet"), "当初") == ["最初"]


def test_nicts_database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "wnjpn.db")) as database:
        database.executescript(
            """CREATE TABLE word (wordid, lang, lemma, pron, pos); CREATE TABLE sense (synset, wordid, lang);
            INSERT INTO word VALUES
                (1,'jpn','当初',NULL,'n'), (2,'jpn','最初',NULL,'n'), (3,'eng','start',NULL,'n');
            INSERT INTO sense VALUES ('1-n', 1, 'jpn'), ('1-n', 2, 'jpn'), ('1-n', 3, 'eng');"""
        )
    assert imported.import_list(tmp_path / "wnjpn.db") == ("wordnet", 2)
    assert imported.synonyms(imported.installed("wordnet"), "当初") == ["最初"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
def test_goi(tmp_path, encoding):
    assert imports(tmp_path, GOI.encode(encoding)) == ("goi", 1)
    assert (
        imported.level(imported.installed("goi"), "梅酒"),
        imported.level(imported.installed("goi"), "当初"),
    ) == (4, 7)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"hello\n",
        b"\x1f\x8bbroken",
        b"SQLite format 3\0" + b"x" * 200,
        (GOI + "2,羽毛,ウモウ,9\n").encode(),
    ],
)
def test_a_bad_list_leaves_the_old_one(tmp_path, data):
    imports(tmp_path, TAB.encode())
    imports(tmp_path, GOI.encode())
    with pytest.raises(MichiyomiError):
        imports(tmp_path, data)
    assert (imported.size("wordnet"), imported.size("goi")) == (2, 1)


def test_a_newer_format_is_refused_untouched(tmp_path, home):
    imports(tmp_path, TAB.encode())
    stored = home / "data" / "lexicon" / "wordnet.sqlite"
    with closing(sqlite3.connect(stored)) as database:
        database.execute("PRAGMA user_version = 2")
    before = stored.read_bytes()
    with pytest.raises(MichiyomiError, match="newer"):
        imports(tmp_path, TAB.encode())
    assert stored.read_bytes() == before
