import bz2
import io
import sys
from xml.sax.saxutils import escape

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.sources import each, load
from michiyomi.model.sources.formats import wikitext
from michiyomi.model.text import Provenance

DRAFT = """{{Short description|Sailor}}
{{Infobox person
| name = Ann Lee
| image = Ann.jpg
| birth_date = {{birth date|1801|3|4|df=y}}<ref name=parish>Parish
 register.</ref>
| birth_place = [[Perth, Scotland|Perth]]
| death_date = {{death date and age|1870|12|1|1801|3|4}} {{#if:a|b}}
| spouse = {{marriage|Tom Lee|1825|1840|end=d}}
}}
'''Ann Lee''' ({{IPAc-en|l|iː}}; 1801–1870) was a [[sailor]].<ref>Log, p. 4.</ref> She left
[[Perth, Scotland|Perth]] {{circa|1820}}. She came back.<ref name="parish" /> <!-- a
note --> Nobody knows why.

== ''Later'' life ==
[[File:Ship.png|thumb|A [[ship]]]]
* She sailed {{convert|40|km|mi}}.
* She rested.
{| class="wikitable"
! Year !! Event
|-
| rowspan="2" | 1830 || She reached [[Lisbon]].
|-
| style="color: red" | She left.
|}
{{quote|
The sea is wide.}}
<poem>
One line
and another
</poem>
[[Category:Sailors]]
"""


def parse(text):
    return wikitext.parse(text, "draft", Provenance(file="draft.wiki"))


def dump(*pages, head=""):
    body = "".join(
        f"<page><title>{title}</title><ns>{namespace}</ns>"
        + "".join(
            f"<revision><id>{n}</id><text>{escape(text)}</text></revision>" for n, text in enumerate(texts, 1)
        )
        + "</page>\n"
        for title, namespace, *texts in pages
    )
    site = "<siteinfo><base>https://en.wikipedia.org/wiki/Main_Page</base></siteinfo>"
    return f'{head}<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="en">{site}{body}</mediawiki>'


def test_sentences_keep_the_lines_of_the_source():
    document = parse(DRAFT)
    assert (document.title, [heading.text for heading in document.headings]) == (
        "Ann Lee",
        ["Later life", "Infobox"],
    )
    assert [(sentence.text, sentence.line) for sentence in document.prose.sentences] == [
        ("Ann Lee (1801–1870) was a sailor.", 11),
        ("She left Perth c. 1820.", 11),
        ("She came back.", 12),
        ("Nobody knows why.", 13),
        ("She sailed 40 km.", 17),
        ("She rested.", 18),
        ("Year | Event", 20),
        ("1830 | She reached Lisbon.", 22),
        ("1830 | She left.", 24),
        ("The sea is wide.", 27),
        ("One line", 29),
        ("and another", 30),
    ]


def test_the_infobox_makes_claims():
    document = parse(DRAFT)
    assert [(c.kind, c.date, c.place, document.sentence_of(c).line) for c in document.claims] == [
        ("birth", "4 March 1801", "Perth", 5),
        ("death", "1 December 1870", "", 8),
        ("marriage", "1825", "", 9),
    ]
    assert ("Perth", "wiki:en:Perth, Scotland") in [(link.text, link.target) for link in document.links]


def test_a_sentence_has_its_own_reference_or_the_next_in_its_paragraph():
    document, parish = parse(DRAFT), "<ref name=parish>Parish register.</ref>"
    cited = [document.references_for(sentence) for sentence in document.sentences[:4]]
    assert cited == [("<ref>Log, p. 4.</ref>",), (parish,), (parish,), ()]
    assert document.references_for(document.sentence_of(document.claims[0])) == (parish,)


def test_japanese_templates():
    document = parse(
        "{{基礎情報 人物\n|生年月日={{生年月日と年齢|1867|2|9|no}}\n|没年月日={{死亡年月日と没年齢|1867|2|9|1916|12|9}}\n}}\n"
        "{{読み仮名|灯台|とうだい}}は{{仮リンク|小さな岬|en|Cape}}の{{ruby|先|さき}}にある{{要出典}}。"
    )
    assert document.sentences[0].text == "灯台（とうだい）は小さな岬の先にある。"
    assert [claim.date for claim in document.claims] == ["1867年2月9日", "1916年12月9日"]
    assert [(ruby.base, ruby.reading) for ruby in document.ruby] == [("先", "さき")]


def test_an_unknown_template_inside_a_sentence_is_named():
    with pytest.warns(match=r"not expanded.*\{\{Odd\}\} \(line 2\)"):
        parse("{{Banner}}\nShe saw {{Odd|x}} there.")


def test_standard_input_shows_that_it_is_wikitext(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(DRAFT.encode())))
    assert load("-")[0].title == "Ann Lee"


@pytest.mark.parametrize(("name", "pack"), [("a.xml", bytes), ("pages.xml-p1p9.bz2", bz2.compress)])
def test_a_dump_gives_the_latest_revision_of_each_article(tmp_path, name, pack):
    pages = (
        ("Ann Lee", 0, "Old.", DRAFT),
        ("Talk:Ann", 1, "Hm."),
        ("Ann", 0, "#REDIRECT [[Ann Lee]]"),
        ("B: C", 0, "D."),
    )
    (tmp_path / name).write_bytes(pack(dump(*pages).encode()))
    first, second = load(name, tmp_path)
    assert (first.original, first.provenance.revision) == (parse(DRAFT).original, "2")
    assert first.provenance.url == "https://en.wikipedia.org/wiki/Ann_Lee"
    assert load(second.provenance.source) == [second]


def test_a_dump_that_is_cut_short_gives_what_it_has_and_then_says_so(tmp_path):
    (tmp_path / "a.xml").write_text(dump(*((f"P{n}", 0, "Text.") for n in range(2000)))[:-30])
    documents = each("a.xml", tmp_path)
    assert next(documents).title == "P0"
    with pytest.raises(MichiyomiError, match="cut short"):
        list(documents)


@pytest.mark.parametrize("entity", ['"{0}"', 'SYSTEM "file://{0}"'])
def test_xml_entities_are_neither_expanded_nor_fetched(tmp_path, entity):
    (tmp_path / "other").write_text("Not ours.")
    head = f"<!DOCTYPE mediawiki [<!ENTITY x {entity.format(tmp_path / 'other')}>]>"
    (tmp_path / "a.xml").write_text(dump(("A", 0, "See X."), head=head).replace("X", "&x;"))
    with pytest.raises(MichiyomiError, match="entities"):
        load("a.xml", tmp_path)
