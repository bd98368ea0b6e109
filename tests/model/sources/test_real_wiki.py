import os
from urllib.parse import quote

import httpx
import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.progress import Cancelled, watching
from michiyomi.model.sources import load, wikipedia
from michiyomi.model.sources.choices import NoSuchArticle
from tests.loopback import Reply
from tests.model.sources import real_wiki

pytestmark = pytest.mark.filterwarnings("ignore::michiyomi.model.notices.MichiyomiWarning")

PAGES = {
    "灯台": "'''灯台'''は、[[みさき|岬の先]]に立つ塔である。[[未作成]]もある。\n\n"
    "== 歴史 ==\n[[港]]の近くに建てた。",
    "灯台守": "灯台守は灯台で働く人である。",
    "岬": "岬は海に突き出た陸地である。",
    "みさき": "#REDIRECT [[岬]]",
    "港": "港は船が泊まる場所である。",
    "AT&T? 100%": "The name holds marks that mean something in an address.",
    "Ada Voyager": "Ada Voyager was born in 1801.",
    "Harbour Town": "In 1830 Ada Voyager came to the town.",
    "Lake Town": "Ada Voyager left the lake in 1831.",
    "Template:Life": '<table class="infobox"><tr><th>Born</th><td>{{{1}}}<br>[[Lake Town]]</td></tr></table>',
    "Ben Pilot": "{{Life|3 May 1800}}\nBen carried 10<sup>6</sup> nails.\n<div>He sang.</div>\n"
    '{| class="wikitable"\n| 1830 || He left.\n|}',
    "Other Town": "A voyager whose name was not Ada passed by.",
}


@pytest.fixture(scope="module")
def endpoint(tmp_path_factory):
    if not real_wiki.is_installed():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("MediaWiki is not installed: apt-get install mediawiki php-cli php-sqlite3")
    with real_wiki.running(tmp_path_factory.mktemp("wiki"), PAGES) as address:
        yield address


@pytest.fixture(autouse=True)
def wiki(configure, endpoint):
    configure("wikipedia", endpoint=endpoint)


def test_an_article_has_its_text_headings_and_credit(endpoint):
    [document] = load("wiki:灯台")
    assert document.sentences[0].text == "灯台は、岬の先に立つ塔である。"
    assert [heading.text for heading in document.headings] == ["歴史"]
    about = document.provenance
    assert about.url == endpoint.replace("api.php", f"wiki/{quote('灯台')}")
    assert (about.source, about.licence, about.revision.isdecimal()) == ("wiki:ja:灯台", "CC BY-SA 4.0", True)


def test_links_keep_their_words_and_lead_to_articles():
    links = load("wiki:灯台")[0].links
    assert [(link.text, link.target) for link in links] == [("岬の先", "wiki:ja:岬"), ("港", "wiki:ja:港")]
    assert load(links[0].target)[0].title == "岬"


@pytest.mark.parametrize(
    ("source", "title"),
    [
        ("wiki:みさき", "岬"),
        ("wiki:ja:灯台#歴史", "灯台"),
        ("wiki:ada_Voyager", "Ada Voyager"),
        ("wiki:AT&T? 100%", "AT&T? 100%"),
    ],
)
def test_titles_as_people_type_them(source, title):
    assert load(source)[0].title == title


def test_an_article_opens_by_its_address():
    assert load(load("wiki:港")[0].provenance.url)[0].title == "港"


@pytest.mark.parametrize("title", ["未作成", "[/b]", "岬|港", "特別:検索"])
def test_a_missing_page_is_named(title):
    with pytest.raises(NoSuchArticle, match="no article"):
        load(f"wiki:{title}")


def test_search_by_prefix_then_by_text():
    assert [choice.title for choice in wikipedia.search("灯")] == ["灯台", "灯台守"]
    [choice] = wikipedia.search("passed")
    assert (choice.source, choice.description[:9]) == ("wiki:en:Other Town", "A voyager")
    assert wikipedia.search("zzzz") == wikipedia.search(" ") == []


def test_a_random_article():
    assert load("random:")[0].title in {*PAGES, "メインページ"}


def test_what_was_fetched_opens_offline(configure):
    fetched = load("wiki:みさき")
    configure("network", offline=True, fresh_days=0)
    assert load("wiki:みさき") == load("wiki:岬") == fetched
    with pytest.raises(MichiyomiError, match="offline"):
        load("wiki:港")


def test_mentions_are_gathered_and_resume_where_they_stopped(serve, endpoint):
    asked = []

    def relay(params, _):
        asked.extend(filter(None, [params.get("page")]))
        return Reply(httpx.get(endpoint, params=params).content)

    def stop_at_the_third(_, done, total):
        if (done, total) == (2, 3):
            raise Cancelled

    serve(relay)
    with watching(stop_at_the_third), pytest.raises(Cancelled):
        load("mentions:en:Ada Voyager")
    asked.clear()
    titles = [document.title for document in load("mentions:en:Ada Voyager")]
    assert (titles[0], sorted(titles[1:])) == ("Ada Voyager", ["Harbour Town", "Lake Town"])
    assert asked == titles[2:]


def test_mentions_in_japanese():
    assert {document.title for document in load("mentions:灯台")} == {"灯台", "灯台守"}


def test_tables_divs_and_the_infobox_are_kept():
    [document] = load("wiki:Ben Pilot")
    assert document.prose.original.splitlines() == ["Ben carried 10⁶ nails.", "He sang.", "1830 | He left."]
    assert [(claim.kind, claim.date) for claim in document.claims] == [("birth", "3 May 1800; Lake Town")]


def test_an_article_opens_by_its_id(endpoint):
    assert load(endpoint.replace("api.php", "index.php?curid=1"))[0].title == "メインページ"
