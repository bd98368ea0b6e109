import pytest

from michiyomi.model.reading.simplify import Simplifier
from michiyomi.model.reading.switches import SWITCHES
from michiyomi.model.text import Document


@pytest.fixture
def simplified():
    """The last sentence of a text, as a reader sees it. Only its words change, unless `switches` is given."""

    def simplified(text, level=3, title="", vocabulary=None, links=(), ruby=(), **options):
        options.setdefault("switches", dict.fromkeys(SWITCHES, "off"))
        document = Document(title, text, language="ja", links=links, ruby=ruby)
        return Simplifier(document, level, vocabulary, **options).simplify(document.sentences[-1])

    return simplified


@pytest.fixture
def plain(simplified):
    """The same with its replacements, and without its readings."""

    def plain(*arguments, **options):
        return simplified(*arguments, furigana="none", **options).shown

    return plain
