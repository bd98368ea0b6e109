"""A news site on loopback."""

from contextlib import contextmanager
from html import escape

from tests.loopback import Reply, serving


def item(number, title, text, link=""):
    return (
        f"<item><guid isPermaLink='false'>{number}</guid><title>{escape(title)}</title>"
        f"<link>{escape(link)}</link><description>{escape(text)}</description></item>"
    )


def rss(*items, encoding="utf-8"):
    channel = f"<channel><title>町の新聞</title><copyright>CC BY 4.0</copyright>{''.join(items)}</channel>"
    return f'<?xml version="1.0" encoding="{encoding}"?><rss version="2.0">{channel}</rss>'.encode(encoding)


class Site:
    """`pages` holds the reply to each ``?page=``, and `feed` the reply to none."""

    def __init__(self):
        self.url, self.feed, self.pages, self.asked = "", rss(), {}, []

    def answer(self, parameters, headers):
        self.asked.append((parameters.get("page"), headers))
        reply = self.pages[parameters["page"]] if "page" in parameters else self.feed
        return reply if isinstance(reply, Reply) else Reply(reply)


@contextmanager
def news_site():
    site = Site()
    with serving(site.answer) as site.url:
        yield site
