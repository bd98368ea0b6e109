"""EPUB, DOCX, PDF and subtitles."""

import json
import zipfile

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.sources import load
from michiyomi.model.sources.formats import archive

EPUB = {
    "mimetype": "application/epub+zip",
    "META-INF/container.xml": '<container><rootfile full-path="b/book.opf"/></container>',
    "b/book.opf": '<package xmlns:dc="d"><dc:title>岬の灯</dc:title><item id="2" href="a.xhtml"/>'
    '<item id="1" href="t/%E4%B8%80.xhtml"/><item id="n" href="nav.xhtml" properties="nav"/>'
    '<itemref idref="n"/><itemref idref="1"/><itemref idref="2"/></package>',
    "b/nav.xhtml": '<nav><a href="t/一.xhtml">第一章</a><a href="a.xhtml#top">第二章</a></nav>',
    "b/t/一.xhtml": "<html><head><title/></head><body><p><ruby>灯<rt>あかり</rt></ruby>がつく。</p></body></html>",
    "b/a.xhtml": "<html><body><h1>二</h1><p>夜が明けた。</p><p>船が来た。</p></body></html>",
}
WORD = '<w:{0} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">{1}</w:{0}>'


def run_of(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


DOCX = {
    "word/styles.xml": WORD.format("styles", '<w:style w:styleId="1"><w:name w:val="heading 1"/></w:style>'),
    "word/footnotes.xml": WORD.format("footnotes", f'<w:footnote w:id="2">{run_of("Log.")}</w:footnote>'),
    "word/document.xml": WORD.format(
        "document",
        f'<w:p><w:pPr><w:pStyle w:val="1"/></w:pPr>{run_of("旅")}</w:p>'
        f"<w:p><w:r><w:ruby><w:rt>{run_of('みさき')}</w:rt><w:rubyBase>{run_of('岬')}</w:rubyBase></w:ruby></w:r>"
        f"<w:del>{run_of('を出た。')}</w:del><w:ins>{run_of('に着いた。')}</w:ins>"
        '<w:r><w:footnoteReference w:id="2"/></w:r></w:p>'
        f"<w:tbl><w:tr><w:tc><w:p>{run_of('1850年')}</w:p></w:tc><w:tc><w:p>{run_of('港')}</w:p></w:tc></w:tr></w:tbl>",
    ),
}
SUBTITLES = {
    "a.srt": "1\n00:00:01,000 --> 00:00:02,000\n<i>Look at the</i>\nlight,\n\n2\n00:00:03,000 --> 00:00:04,000\n"
    "over there.\n- Where?\n",
    "a.vtt": "WEBVTT\n\n00:01.000 --> 00:02.000\nLook at the <c.red>light</c>, over there.\n\nNOTE check\nthis\n\n"
    "second\n00:03.000 --> 00:04.000 line:0\n- Where?\n",
    "a.ass": "[Script Info]\nScriptType: v4.00+\n[V4+ Styles]\n[Events]\n"
    "Dialogue: 0,0:00:03.00,0:00:04.00,Default,,0,0,0,,- Where?\n"
    "Comment: 0,0:00:00.00,0:00:01.00,Default,,0,0,0,,Timing by Bo\n"
    "Dialogue: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,{\\i1}Look at the\\Nlight, over there.\n",
}


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as contents:
        for name, text in members.items():
            contents.writestr(name, text)
    return str(path)


def pdf(path, *pages):
    """Each page is its lines."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Courier>>",
    ]
    for lines in pages:
        text = "BT /F 10 Tf 14 TL 50 700 Td " + " ".join(f"({line}) '" for line in lines) + " ET"
        page = "/Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
        objects += [
            f"<<{page}/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(text)}>>stream\n{text}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
    path.write_text(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF")
    return str(path)


def outline(document):
    return [(paragraph.text, paragraph.heading) for paragraph in document.paragraphs]


def test_an_epub_has_its_chapters_in_reading_order_with_their_ruby(tmp_path):
    [book] = load(zipped(tmp_path / "a.epub", EPUB))
    assert outline(book) == [
        ("第一章", 1),
        ("灯がつく。", 0),
        ("二", 1),
        ("夜が明けた。", 0),
        ("船が来た。", 0),
    ]
    assert (book.title, [(ruby.base, ruby.reading) for ruby in book.ruby]) == ("岬の灯", [("灯", "あかり")])


def test_a_book_is_read_whole_unless_a_length_is_given(tmp_path, run):
    book = zipped(tmp_path / "a.epub", EPUB)
    rates = [json.loads(run("read", book, "--json", *more).out)["rate"] for more in ((), ("--rate", 30))]
    assert rates == [100, 30]


def test_a_docx_has_headings_ruby_tables_and_accepted_changes(tmp_path):
    [document] = load(zipped(tmp_path / "a.docx", DOCX))
    assert outline(document) == [("旅", 1), ("岬に着いた。", 0), ("1850年 | 港", 0)]
    assert (document.ruby[0].reading, document.references_for(document.sentences[0])) == ("みさき", ("Log.",))


LOCK = '<encryption><CipherReference URI="b/a.xhtml"/></encryption>'


@pytest.mark.parametrize(
    ("name", "members", "message"),
    [
        ("a.epub", EPUB | {"META-INF/encryption.xml": LOCK}, "encrypted"),
        ("a.epub", {key: text for key, text in EPUB.items() if key != "b/a.xhtml"}, "damaged EPUB.*a.xhtml"),
        ("a.epub", EPUB | {"b/a.xhtml": "<img/>", "b/t/一.xhtml": "<img/>"}, "pictures"),
        ("a.docx", {"word/document.xml": "<a>"}, "damaged DOCX"),
        ("a.docx", {"word/document.xml": '<!DOCTYPE a [<!ENTITY x "y">]><a>&x;</a>'}, "entities"),
        ("a.docx", DOCX | {"padding": "0" * 200_000}, "unpacks to more"),
    ],
)
def test_a_bad_archive_gets_its_cause(tmp_path, monkeypatch, name, members, message):
    monkeypatch.setattr(archive, "LARGEST_FILE", 100_000)
    with pytest.raises(MichiyomiError, match=message):
        load(zipped(tmp_path / name, members))


def test_a_pdf_has_whole_sentences_and_no_running_heads(tmp_path):
    first = [
        "A Life 1",
        "Ann Lee left the harbour at dawn and",
        "sailed south.",
        "She reached the island of Madeira on",
    ]
    [document] = load(pdf(tmp_path / "a.pdf", first, ["A Life 2", "3 May 1850.", "She stayed."]))
    assert [(sentence.text, sentence.line) for sentence in document.sentences] == [
        ("Ann Lee left the harbour at dawn and sailed south.", 1),
        ("She reached the island of Madeira on 3 May 1850.", 1),
        ("She stayed.", 2),
    ]


def test_scanned_pages_are_named(tmp_path):
    with pytest.raises(MichiyomiError, match="scanned"):
        load(pdf(tmp_path / "a.pdf", []))
    with pytest.warns(match="no text on page 2"):
        load(pdf(tmp_path / "a.pdf", ["She stayed."], []))


@pytest.mark.parametrize(("name", "line"), [("a.srt", 3), ("a.vtt", 4), ("a.ass", 7)])
def test_subtitles_are_dialogue(tmp_path, name, line):
    (tmp_path / name).write_text(SUBTITLES[name])
    [document] = load(name, tmp_path)
    assert outline(document) == [("Look at the light, over there.", 0), ("- Where?", 0)]
    assert (document.paragraphs[0].line, document.is_read_whole) == (line, True)


def test_a_subtitle_keeps_its_speaker_and_its_ruby(tmp_path):
    cue = "<v 先生><ruby>岬<rt>みさき</rt></ruby>だ\n行こう"
    (tmp_path / "a.vtt").write_text(f"WEBVTT\n\n00:01.000 --> 00:02.000\n{cue}\n")
    [document] = load("a.vtt", tmp_path)
    assert (document.original, document.ruby[0].reading) == ("(先生) 岬だ\u3000行こう", "みさき")
