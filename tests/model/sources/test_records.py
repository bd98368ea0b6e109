"""Family trees and tables of events."""

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.sources import load
from michiyomi.model.sources.formats.gedcom import date_in_words
from michiyomi.model.text import Family
from michiyomi.model.text.stored import from_record, to_record

TREE = """0 HEAD
1 CHAR {}
0 @I1@ INDI
1 NAME Zoë /Lee/
1 BIRT
2 DATE ABT 1801
2 PLAC Perth,,Scotland
3 MAP
4 LATI N56.4
4 LONG W3.43
2 SOUR @S1@
3 PAGE p. 4

0 @I2@ INDI
1 NAME Tom /Lee/
0 @I3@ INDI
1 NAME Tom /Lee/
0 @I4@ INDI
1 NAME Bo /Lee/
1 FAMC @F1@
2 PEDI adopted
0 @F1@ FAM
1 HUSB @I2@
1 WIFE @I1@
1 CHIL @I3@
1 CHIL @I4@
1 MARR
2 DATE 3 MAY 1825
0 @S1@ SOUR
1 TITL Parish reg
2 CONC ister
0 TRLR
"""


def claims(document):
    return [(c.person, c.kind, c.date, c.place, document.sentence_of(c).line) for c in document.claims]


@pytest.mark.parametrize(
    "data",
    [
        TREE.format("UTF-8").encode("utf-8-sig"),
        TREE.format("UNICODE").replace("\n", "\r\n").encode("utf-16"),
        TREE.format("ANSEL").replace("\n", "\r").encode().replace("ë".encode(), b"\xe8e"),
        TREE.format("ANSEL").encode(),
        TREE.format("ANSI").encode("cp1252"),
        TREE.format("IBMPC").encode("cp437"),
    ],
    ids=range(6),
)
def test_a_tree_in_each_encoding(tmp_path, data):
    (tmp_path / "a.ged").write_bytes(data)
    [tree] = load("a.ged", tmp_path)
    assert claims(tree) == [
        ("Zoë Lee", "birth", "about 1801", "Perth, Scotland", 6),
        ("Tom Lee (I2)", "marriage", "3 May 1825", "", 28),
        ("Zoë Lee", "marriage", "3 May 1825", "", 28),
    ]
    assert (tree.claims[0].lat, tree.claims[0].lon) == (56.4, -3.43)
    assert tree.families == (Family("Tom Lee (I2)", "Zoë Lee", ("Tom Lee (I3)",)),)
    assert tree.references_for(tree.sentence_of(tree.claims[0])) == ("Parish register, p. 4",)
    assert from_record(to_record(tree)) == tree


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("EST 1820", "about 1820"),
        ("BET 1820 AND MAR 1822", "between 1820 and March 1822"),
        ("TO 1822", "until 1822"),
        ("11 FEB 1731/32", "11 February 1732"),
        ("11 FEB 1709/0", "11 February 1710"),
        ("11 FEB 1699/00", "11 February 1700"),
        ("11 FEB 999/1000", "11 February 1000"),
        ("1056/1060", "1056 to 1060"),
        ("JULIAN 1 JAN 1700", "11 January 1700"),
        ("@#DFRENCH R@ 18 BRUM 8", "9 November 1799"),
        ("HEBREW 1 TSH 5700", "14 September 1939"),
        ("15 MAR 44 BCE", "15 March 44 BC"),
        ("AFT 913", "after AD 913"),
        ("INT 1850 (the flood year)", "about 1850"),
    ],
)
def test_gedcom_dates(value, words):
    assert date_in_words(value) == words


def test_a_damaged_tree_names_its_line(tmp_path):
    (tmp_path / "a.ged").write_text(TREE.format("UTF-8").replace("1 BIRT", "BIRT"))
    with pytest.raises(MichiyomiError, match=r"a\.ged:5: is damaged"):
        load("a.ged", tmp_path)


@pytest.mark.parametrize(
    "text",
    [
        "person,date,place\nAnn,1850-03-04,Lisbon\nAnn,1850-03-22,Madrid\n",
        "Place;Name;Date\nLisbon;Ann;04.03.1850\nMadrid;Ann;22.03.1850\n",
        "who\twhen\twhere\nAnn\t3/4/1850 0:00\tLisbon\nAnn\t3/22/1850 0:00\tMadrid\n",
        "人物,日付,場所\nAnn,1850/3/4,Lisbon\nAnn,22-Mar-1850,Madrid\n",
    ],
)
def test_a_table_of_events_however_it_is_saved(tmp_path, text):
    (tmp_path / "a.csv").write_text(text)
    [first, second] = claims(load("a.csv", tmp_path)[0])
    assert first == ("Ann", "deed", "4 March 1850", "Lisbon", 2)
    assert second[2] in ("22 March 1850", "22 Mar 1850")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Ann,3/4/1850,Lisbon", "day or its month first"),
        ("Ann,4-Mar-50,Lisbon", "whole year"),
        (",1850,Rome", "person"),
    ],
)
def test_an_unclear_row_is_named(tmp_path, row, message):
    (tmp_path / "a.csv").write_text(f"person,date,place\n{row}\n")
    with pytest.raises(MichiyomiError, match=f"a.csv:2: .*{message}"):
        load("a.csv", tmp_path)
