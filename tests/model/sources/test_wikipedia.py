"""Reply shapes that a plain MediaWiki does not give: GeoData, Disambiguator, Math, and every failure."""

import os
import socket
import threading

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.notices import listening
from michiyomi.model.progress import Cancelled, watching
from michiyomi.model.sources import fetched, is_network, load, network
from michiyomi.model.sources.choices import Disambiguation
from michiyomi.model.sources.mediawiki import split_language, url_source
from tests.loopback import Reply

pytestmark = pytest.mark.filterwarnings("ignore::michiyomi.model.notices.MichiyomiWarning")


def page(markup="A cape.", title="Cape", **more):
    """It also serves as the reply to the query for links, which finds none in it."""
    return Reply({"parse": {"title": title, "pageid": 1, "revid": 7, "text": {"*": markup}, **more}})


def link(title, words=None):
    return f'<a href="/wiki/{title.replace(" ", "_")}">{words or title}</a>'


def linked(*pages, **more):
    return Reply({"query": {"pages": {str(n): each for n, each in enumerate(pages)}}, **more})


def in_turn(*replies):
    """Give each reply once, and the last one ever after."""
    left = list(replies)
    return lambda *_: left.pop(0) if len(left) > 1 else left[0]


def test_coordinates_come_in_several_parts_and_only_from_earth(serve):
    tyre = {"title": "Tyre", "coordinates": [{"lat": 33.3, "lon": 35.2, "primary": "", "globe": "earth"}]}
    crater = {"title": "Crater", "coordinates": [{"lat": 1, "lon": 2, "primary": "", "globe": "moon"}]}
    first = linked(crater, {"title": "Tyre"}, **{"continue": {"cocontinue": "2|7", "continue": "||"}})

    def answer(params, _):
        if "generator" not in params:
            return page(f"The {link('Tyre', 'city')} and a {link('Crater', 'crater')}.")
        return linked({"title": "Crater"}, tyre) if params.get("cocontinue") == "2|7" else first

    serve(answer)
    links = [(link.text, link.target, link.lat, link.lon) for link in load("wiki:Cape")[0].links]
    assert links == [("city", "wiki:en:Tyre", 33.3, 35.2), ("crater", "wiki:en:Crater", None, None)]


def test_a_disambiguation_page_carries_its_choices(serve):
    text = f"Cape may be:<li>{link('Cape (land)')}, a headland<li>{link('Cape (coat)')}, a garment"
    ambiguous = page(text, properties=[{"name": "disambiguation", "*": ""}])
    serve(in_turn(ambiguous, linked({"title": "Cape (coat)"}, {"title": "Cape (land)"})))
    with pytest.raises(Disambiguation, match=r"wiki:en:Cape \(land\)") as raised:
        load("wiki:Cape")
    choices = [(choice.title, choice.description) for choice in raised.value.choices]
    assert choices == [("Cape (land)", "a headland"), ("Cape (coat)", "a garment")]


def test_a_formula_stays_inside_its_sentence(serve):
    math = "<math>\n<semantics><mi>r</mi>\n<annotation>{\\displaystyle r}</annotation></semantics></math>"
    serve(in_turn(page(f'<p>報酬<span style="display: none;">{math}</span><img alt="r">を得る。</p>')))
    assert [sentence.text for sentence in load("wiki:報酬")[0].sentences] == ["報酬rを得る。"]


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (
            Reply({"error": {"code": "readapidenied", "info": "You need read permission."}}),
            "need read permission",
        ),
        (Reply(status=429, headers={"Retry-After": 3600}), "429.*try again in 3600 s.*contact"),
        (Reply(status=429, headers={"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}), "429.*try again in"),
        (Reply(status=503, headers={"Retry-After": 0}), "busy"),
        (Reply(status=403), "HTTP 403.*contact"),
        (Reply(status=500), "HTTP 500"),
        (Reply(b'{"query": {"pa', headers={"Content-Length": 900}), "cut off"),
        (Reply(b'{"query": {"pa'), "cut off"),
        (Reply(b"<html>Sign in to the Wi-Fi</html>"), "not JSON"),
        (Reply([1, 2]), "unexpected shape"),
        (Reply({"query": {"pages": 3}}), "unexpected shape"),
        (page(None), "unexpected shape"),
        (Reply({"error": {"code": "missingtitle"}}), "no article called Cape"),
    ],
)
def test_a_failure_is_named_and_nothing_is_cached(serve, reply, message):
    serve(in_turn(reply))
    with pytest.raises(MichiyomiError, match=message):
        load("wiki:Cape")
    assert fetched.usage() == (0, 0)


@pytest.mark.parametrize(
    "busy",
    [
        Reply(status=429, headers={"Retry-After": 0}),
        Reply({"error": {"code": "maxlag"}}, headers={"MediaWiki-API-Error": "maxlag", "Retry-After": 0}),
    ],
)
def test_a_busy_server_is_asked_again(serve, busy):
    serve(in_turn(busy, busy, page()))
    assert load("wiki:Cape")[0].title == "Cape"


def test_the_wait_that_a_server_asks_for_is_shown_and_can_be_cancelled(serve):
    def watcher(task, *_):
        if task.startswith("Waiting"):
            raise Cancelled(task)

    serve(in_turn(Reply(status=429, headers={"Retry-After": 30})))
    with watching(watcher), pytest.raises(Cancelled, match="Waiting 30 s"):
        load("wiki:Cape")


def test_no_network(configure):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        configure("wikipedia", endpoint=f"http://127.0.0.1:{unused.getsockname()[1]}/api.php")
        with pytest.raises(MichiyomiError, match="cannot reach"):
            load("wiki:Cape")


def test_a_silent_server_can_be_cancelled_and_times_out(serve, configure):
    asked, released = threading.Event(), threading.Event()

    def stall(*_):
        asked.set()
        released.wait()
        return page()

    def watcher(*_):
        if asked.is_set():
            raise Cancelled

    serve(stall)
    try:
        with watching(watcher), pytest.raises(Cancelled):
            load("wiki:Cape")
        configure("network", timeout=0.05)
        with pytest.raises(MichiyomiError, match="timed out"):
            load("wiki:Cape")
    finally:
        released.set()


def test_an_old_copy_is_renewed_and_serves_when_the_wiki_fails(serve, configure):
    serve(in_turn(page("Old."), linked(), page("New."), linked(), Reply(status=500)))
    assert [load("wiki:Cape")[0].original for _ in range(2)] == ["Old.", "Old."]
    configure("network", fresh_days=0)
    assert [load("wiki:Cape")[0].original for _ in range(2)] == ["New.", "New."]


def test_a_damaged_copy_is_fetched_again(serve, home):
    serve(in_turn(page("Old."), page("New.")))
    load("wiki:Cape")
    for copy in (home / "cache").rglob("*.json"):
        copy.write_text('{"time": 1')
    assert load("wiki:Cape")[0].original == "New."


def test_the_contact_is_sent(serve, configure):
    serve(lambda _, headers: page(headers["User-Agent"]))
    configure("network", contact="me@example.org")
    assert load("wiki:Cape")[0].original.endswith("(me@example.org)")


def test_gathering_says_how_far_it_got(serve):
    hits = Reply({"query": {"search": [{"title": "Cape"}, {"title": "Bay"}]}})
    serve(in_turn(hits, page(), linked(), Reply(status=500)))
    with pytest.raises(MichiyomiError, match="1 of 2 articles are kept"):
        load("mentions:Cape")


@pytest.mark.parametrize(
    ("text", "language", "title"),
    [
        ("猫", "ja", "猫"),
        ("Cat", "en", "Cat"),
        ("Python言語", "ja", "Python言語"),
        ("de:Katze", "de", "Katze"),
        ("Re:Zero", "en", "Re:Zero"),
    ],
)
def test_the_script_picks_the_language(text, language, title):
    wiki, rest = split_language(text)
    assert (wiki.language, rest) == (language, title)


@pytest.mark.parametrize(
    ("url", "source"),
    [
        ("https://ja.wikipedia.org/wiki/%E7%8C%AB#歴史", "wiki:ja:猫"),
        ("https://en.m.wikipedia.org/wiki/AC/DC?utm=1", "wiki:en:AC/DC"),
        ("http://zh-yue.wikipedia.org/w/index.php?title=A_b", "wiki:zh-yue:A b"),
        ("https://en.wikipedia.org.example.org/wiki/Cat", None),
        ("https://ja.wikipedia.org/wiki?curid=12", "wiki:ja:#12"),
        ("https://en.wikipedia.org/", None),
    ],
)
def test_addresses_become_sources(url, source):
    assert url_source(url) == source


def test_which_sources_need_the_network():
    assert all(map(is_network, ["wiki:猫", "dbpedia:猫", "mentions:A", "random:", "https://example.org/"]))
    assert not any(map(is_network, ["wiki", "wiki.txt", "-", "sample:a", "a.zim:wiki:B", "library:1"]))


@pytest.mark.parametrize("contact", ["", "me@example.org"])
def test_the_limit_without_a_contact_is_told_before_the_first_request(serve, configure, contact):
    events = []
    serve(lambda *_: events.append("asked") or Reply(status=500))
    configure("network", contact=contact)
    with listening(events.append), pytest.raises(MichiyomiError):
        load("mentions:Cape")
    assert events[0] == "asked" if contact else "7 hours" in events[0] and "[network] contact" in events[0]


@pytest.mark.parametrize(("scheme", "message"), [("socks5", "cannot reach"), ("socks4", "the proxy in")])
def test_a_proxy_that_fails_is_one_line(serve, monkeypatch, scheme, message):
    serve(in_turn(page()))
    monkeypatch.setattr(network, "_client", network._client.__wrapped__)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{unused.getsockname()[1]}")
        with pytest.raises(MichiyomiError, match=message):
            load("wiki:Cape")


def test_a_category_gives_its_articles_and_those_one_level_down(serve):
    members = {
        "Category:Painters": [(0, "Berg"), (14, "Category:Dutch painters")],
        "Category:Dutch painters": [(0, "Berg"), (0, "Hals"), (14, "Category:Hals family")],
        "Category:Nobody": [],
    }

    def answer(params, _):
        if params.get("list") == "categorymembers":
            listed = [{"ns": ns, "title": title} for ns, title in members[params["cmtitle"]]]
            return Reply({"query": {"categorymembers": listed}})
        return page("A painter.", params.get("page", ""))

    serve(answer)
    assert [document.title for document in load("category:Painters")] == ["Berg", "Hals"]
    with pytest.raises(MichiyomiError, match="no article in this category"):
        load("category:Nobody")
