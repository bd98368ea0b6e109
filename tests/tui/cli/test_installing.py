import sqlite3
from contextlib import closing

from michiyomi.assets import ASSETS
from michiyomi.model.disk import data_dir
from michiyomi.model.reading.lexicon import jmdict


def test_the_credits_name_what_the_licences_ask_for(run):
    shown = run("--credits")
    assert shown.status == 0
    for credit in ("edrdg.org/edrdg/licence.html", "SUBTLEX", "Jonathan Waller", "geonames.org", "Sudachi"):
        assert credit in shown.out


def test_every_data_file_has_a_credit(run):
    credits = run("--credits").out
    files = (path.relative_to(ASSETS) for path in ASSETS.rglob("*") if path.is_file())
    data = [name for name in files if name.suffix not in (".py", ".pyc", ".typed", ".md")]
    assert data
    for name in data:
        folders = (f"`{folder}/`" for folder in name.parents)
        assert f"`{name}`" in credits or any(folder in credits for folder in folders), name


def test_a_newer_dictionary_takes_the_place_of_the_installed_one():
    with closing(sqlite3.connect(data_dir("lexicon") / "jamdict.db")) as newer, newer:
        newer.executescript("CREATE TABLE Kanji (text); INSERT INTO Kanji VALUES ('推し活')")
    assert jmdict.database.__wrapped__().column("SELECT text FROM Kanji") == ["推し活"]
