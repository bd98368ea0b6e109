"""An article, and a running program, for the tests of the reading, Today and library screens."""

from contextlib import asynccontextmanager

from michiyomi.model.learning.setting import Setting
from michiyomi.model.store.profile import Profile
from michiyomi.model.text import Document, Provenance
from michiyomi.tui.app import Michiyomi
from tests.tui.driving import screen_text, settle

TEXT = """\
灯台は、船に位置を知らせる建物である。学者は光の届く距離を分析した。港の入口や岬に多い。
夜になると、灯台は決まった間隔で光る。船の人はその光を見て、どこの灯台かを知る。

== 歴史 ==
昔の人は、山の上で火を燃やして船に知らせた。やがて油を使用するようになった。石の塔も各地に建設された。
明治の初めには、外国の技師が日本に来た。彼らは海を調査して、灯台を置く場所を決定した。工事は十年続いた。

== 仕組み ==
灯台の上には大きなレンズがある。レンズは光を集めて、遠くまで送る。霧の日には音も鳴らす。
今の灯台は電気で動く。太陽の光で電気を作る灯台も増加している。機械が壊れると、すぐに知らせが届く。

== 暮らし ==
灯台を守る人は、家族と一緒に岬で暮らした。水や食べ物は船で運んだ。冬の生活は特に困難だった。
子どもたちは遠い学校まで歩いた。今では、人の住む灯台はない。古い家は博物館になった。

== 脚注 ==
この文は脚注にある。
"""
URL = "https://wiki.example/灯台"
LIGHTHOUSE = Document("灯台", TEXT, Provenance("wiki:ja:灯台", "灯台", URL, "77", "CC BY-SA 4.0"))


def reader_at(rate=100, level=3):
    """A reader who has been asked their level, and has set this by hand. Sentences keep their shape."""
    profile = Profile(seed=0)
    profile.tell_level(None)
    profile.prefer(polite="off", spaces="off")
    profile.choose(Setting(rate, level))
    return profile


@asynccontextmanager
async def running(start, size=(80, 24)):
    async with Michiyomi(seed=0, start=start).run_test(size=size) as pilot:
        await settle(pilot)
        yield pilot


def reading(document=LIGHTHOUSE, at=None, size=(80, 24)):
    return running(lambda app: app.open_article(document, at), size)


def section(name):
    return running(lambda app: app.show(name))


def seen(pilot):
    return screen_text(pilot.app)


def cursor_row(pilot):
    return next(row for row in seen(pilot).splitlines() if row.lstrip("|*: ").startswith(">"))
