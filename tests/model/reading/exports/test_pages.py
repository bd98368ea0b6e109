import zipfile

from lxml import etree, html

from michiyomi.model.learning.setting import Setting
from michiyomi.model.reading.article import open_article
from michiyomi.model.reading.exports.pages import export, file_name
from michiyomi.model.text import Document, Provenance

HOSTILE = '</title><script>"&\x1b\ufffe'
TEXT = f"学者は珊瑚を分析した。\n== 灯台 ==\n灯台は{HOSTILE}光る。"
DOCUMENT = Document(f"海{HOSTILE}", TEXT, Provenance(url=f"javascript:{HOSTILE}", licence="CC BY-SA 4.0"))


def test_a_page_has_ruby_its_words_and_its_licence_and_text_stays_text(tmp_path):
    export([open_article(DOCUMENT, Setting(100, 2))], tmp_path / "a.html")
    page = html.parse(tmp_path / "a.html")
    readings = {ruby.text: ruby.findtext("rt") for ruby in page.iter("ruby")}
    assert readings["珊瑚"] == "さんご" and page.xpath("//h2/ruby/rt/text()") == ["とうだい"]
    assert "(さんご)(" not in page.getroot().text_content() and page.xpath("//p/u")
    assert "分析" in "".join(page.xpath("//table//th/text()"))
    assert "CC BY-SA 4.0. Changed by" in page.findtext(".//footer")
    assert not page.xpath("//script | //*[@href or @src]") and "<script>" in page.findtext(".//title")


def test_an_epub_is_well_formed_with_a_chapter_for_each_article(tmp_path):
    articles = [open_article(each, Setting(100, 2)) for each in (DOCUMENT, Document("Note", "One. Two."))]
    export(articles, tmp_path / "a.epub", words=False)
    with zipfile.ZipFile(tmp_path / "a.epub") as book:
        first, *rest = book.infolist()
        assert (first.filename, first.compress_type) == ("mimetype", zipfile.ZIP_STORED)
        files = {each.filename: etree.fromstring(book.read(each)) for each in rest}
    assert set(files["book.opf"].xpath("//@href")) == {"nav.xhtml", "a1.xhtml", "a2.xhtml"} < set(files)
    assert files["a1.xhtml"].findall(".//{*}rt") and not files["a1.xhtml"].findall(".//{*}table")
    assert files["a2.xhtml"].findtext(".//{*}p") == "One. Two."
    assert [files[name].xpath("string(@xml:lang)") for name in ("a1.xhtml", "a2.xhtml")] == ["ja", "en"]


def test_a_title_cannot_lead_the_file_out_of_the_folder():
    assert [file_name(title) for title in ("../../猫 の話", "/")] == ["猫-の話.html", "article.html"]
