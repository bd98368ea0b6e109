import sys

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.sources import each, load, zim
from michiyomi.model.sources.choices import Disambiguation

writer = pytest.importorskip("libzim.writer", reason="the zim extra is not installed")

PAGES = {
    "灯台": '<p>灯台は<a href="%E3%81%BF%E3%81%95%E3%81%8D#a">岬の先</a>に立つ<a href="無い">塔</a>である。</p><h2>歴史</h2><p>古い。</p>',
    "岬": "<p>岬は海に突き出た陸地である。</p>",
    "Port Ellen": '<p>A harbour.</p><div class="zim-footer">This page is issued from Wikipedia.</div>',
    "灯台の歴史": """<meta http-equiv="refresh" content="0;URL='./灯台#歴史'" />""",
    "さき": '<a href="岬">岬</a><br><a href="Port_Ellen">港</a><p id="disambigbox"></p>',
}


class Page(writer.Item):
    def __init__(self, title):
        super().__init__()
        self.title = title

    def get_path(self):
        return self.title.replace(" ", "_")

    def get_title(self):
        return self.title

    def get_mimetype(self):
        return "text/html"

    def get_contentprovider(self):
        return writer.StringProvider(f"<html><body><h1>{self.title}</h1>{PAGES[self.title]}</body></html>")

    def get_hints(self):
        return {writer.Hint.FRONT_ARTICLE: True}


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    path = tmp_path_factory.mktemp("zim") / "wiki.zim"
    with writer.Creator(path).config_indexing(True, "jpn") as creator:
        for title in PAGES:
            creator.add_item(Page(title))
        creator.add_redirection("みさき", "みさき", "岬", {writer.Hint.FRONT_ARTICLE: True})
        for name, value in {"Source": "ja.wikipedia.org", "Date": "2024-05-01", "Language": "jpn"}.items():
            creator.add_metadata(name, value)
    return path


def test_an_article_with_its_links_and_credit(archive):
    [document] = load("wiki.zim:灯台", archive.parent)
    assert [sentence.text for sentence in document.sentences] == ["灯台は岬の先に立つ塔である。", "古い。"]
    [link] = document.links
    assert (link.text, load(link.target)[0].title) == ("岬の先", "岬")
    assert document.provenance.url == "https://ja.wikipedia.org/wiki/%E7%81%AF%E5%8F%B0"
    assert load(document.provenance.source) == [document]


@pytest.mark.parametrize(("typed", "title"), [("みさき", "岬"), ("port_Ellen", "Port Ellen")])
def test_redirects_and_spellings(archive, typed, title):
    assert load(f"{archive}:{typed}")[0].title == title


@pytest.mark.parametrize(("text", "title"), [("灯", "灯台"), ("陸地", "岬"), ("port", "Port Ellen")])
def test_search(archive, text, title):
    assert zim.search(archive, text)[0].title == title


def test_a_disambiguation_page(archive):
    with pytest.raises(Disambiguation) as raised:
        load(f"{archive}:さき")
    assert [choice.title for choice in raised.value.choices] == ["岬", "港"]


@pytest.mark.parametrize(
    ("part", "message"), [(":陸地", "no article called 陸地; try 岬"), ("", "name an article")]
)
def test_no_such_article(archive, part, message):
    with pytest.raises(MichiyomiError, match=message):
        load(f"{archive}{part}")


def test_a_cut_off_archive(archive, tmp_path):
    (tmp_path / "half.zim").write_bytes(archive.read_bytes()[:300])
    with pytest.raises(MichiyomiError, match="not a whole ZIM"):
        load("half.zim:岬", tmp_path)


def test_without_the_extra(archive, monkeypatch):
    monkeypatch.setitem(sys.modules, "libzim.reader", None)
    with pytest.raises(MichiyomiError, match=r"zim extra"):
        load(f"{archive}:岬")


def test_a_redirect_to_a_section_opens_its_article(archive):
    assert load(f"{archive}:灯台の歴史")[0].title == "灯台"


def test_the_whole_archive_is_read_without_redirects_or_footers(archive):
    found = {document.title: document.original for document in each(str(archive))}
    assert (sorted(found), found["Port Ellen"]) == (["Port Ellen", "岬", "灯台"], "A harbour.")
