import json

import pytest

from michiyomi.model.sources.feeds import LARGEST_FEED
from michiyomi.model.store.library import Library
from tests.feeds import item, news_site, rss
from tests.loopback import Reply

RAIN = item(1, "雨", "<p>今日は雨が降ります。</p>", "https://news.example/1")
SNOW = item(2, "雪", "<p>明日は<ruby>雪<rt>ゆき</rt></ruby>です。</p><script>alert(1)</script>")
ATOM = """<feed xmlns="http://www.w3.org/2005/Atom"><title>日記</title><entry><id>a</id>
<title type="text">a &lt;b&gt; c</title>
<content type="text">一行目 &lt;i&gt; です。\n二行目です。</content></entry></feed>"""
RDF = """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/">
<channel><title>店</title></channel>
<item><title>米 & 麦</title><description>米を売ります。</description></item></rdf:RDF>"""


@pytest.fixture
def site():
    with news_site() as site:
        yield site


def saved():
    return {entry.title: Library().open(entry) for entry in Library().entries()}


def test_each_post_is_saved_once_and_only_when_asked(run, site):
    site.feed = rss(RAIN)
    assert "Saved 1 new article." in run("feed", "add", site.url).out
    site.feed = rss(SNOW, RAIN)
    assert json.loads(run("feed", "--json").out) == {
        "id": 1,
        "title": "町の新聞",
        "url": site.url,
        "articles": 1,
    }
    run("library", "remove", "雨")
    assert len(site.asked) == 1
    assert "Saved 1" in run("feed", "fetch").out and "Nothing is new" in run("feed", "add", site.url).out
    [snow] = saved().values()
    assert (snow.original.strip(), snow.provenance.licence) == ("明日は雪です。", "CC BY 4.0")
    assert run("feed", "remove", "町の新聞").status == 0 and saved()
    assert "follow no feed" in run("feed", "fetch").err


@pytest.mark.parametrize(
    ("body", "title", "text"),
    [
        (ATOM.encode(), "a <b> c", "一行目 <i> です。\n二行目です。"),
        (RDF.encode(), "米 & 麦", "米を売ります。"),
        *(
            (rss(RAIN, encoding=name), "雨", "今日は雨が降ります。")
            for name in ("shift_jis", "euc-jp", "utf-16")
        ),
    ],
    ids=["atom", "rdf with a stray ampersand", "shift_jis", "euc-jp", "utf-16"],
)
def test_feeds_as_sites_really_write_them(run, site, body, title, text):
    site.feed = body
    assert run("feed", "add", site.url).status == 0
    assert saved()[title].original.strip() == text


def test_an_unchanged_feed_is_not_sent_again(run, site):
    site.feed = Reply(rss(RAIN), headers={"ETag": '"7"'})
    run("feed", "add", site.url)
    site.feed = Reply(status=304)
    assert "Nothing is new" in run("feed", "fetch").out and site.asked[-1][1]["If-None-Match"] == '"7"'


def test_a_teaser_is_completed_from_its_own_site_and_tried_again_if_that_is_down(run, site):
    whole = "".join(
        f"<p>{day}日は朝から雨が降って、川の水がとても多くなりました。</p>" for day in range(1, 20)
    )
    site.feed = rss(
        *(item(n, name, f"{name}の話。", f"{site.url}?page={n}") for n, name in enumerate("川山"))
    )
    site.pages = {"0": Reply(status=503), "1": Reply(status=404)}
    assert "HTTP 503" in run("feed", "add", site.url).err and list(saved()) == ["山"]
    site.pages["0"] = f"<html><body><article>{whole}</article></body></html>".encode()
    assert run("feed", "fetch").status == 0 and "19日は朝から" in saved()["川"].original


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (rss(SNOW, RAIN)[:-60], "cut off"),
        (b"/etc/hostname", "not an RSS or Atom feed"),
        (b"", "not an RSS or Atom feed"),
        (b'<html><link rel="alternate" type="application/rss+xml" href="/news.rss"></html>', "/news.rss"),
        (b" " * (LARGEST_FEED + 1), "limit of 10 MB"),
        (Reply(status=500), "HTTP 500"),
        (Reply(rss(SNOW), headers={"Content-Length": 99_999}), "cut off"),
    ],
    ids=["half", "a file's name", "empty", "a web page", "huge", "failing", "dropped"],
)
def test_a_bad_feed_is_one_line_and_loses_nothing(run, site, reply, cause):
    with news_site() as other:
        site.feed = rss(RAIN)
        for each in (site, other):
            run("feed", "add", each.url)
        site.feed, other.feed = reply, rss(item(9, "風", "風が吹きます。"))
        outcome = run("feed", "fetch")
        [line] = outcome.err.splitlines()
        assert outcome.status == 2 and site.url in line and cause in line and set(saved()) == {"雨", "風"}
        site.feed = rss(SNOW, RAIN)
        assert run("feed", "fetch").status == 0 and "雪" in saved()


def test_a_feed_that_cannot_be_reached_is_not_followed_and_its_password_is_not_shown(run):
    with news_site() as site:
        url = site.url.replace("//", "//aki:secret@")
    [line] = run("feed", "add", url).err.splitlines()
    assert "cannot reach" in line and "secret" not in line and not run("feed", "--json").out
    assert "not an http" in run("feed", "add", "file:///etc/hostname").err
