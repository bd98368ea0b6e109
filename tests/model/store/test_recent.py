import json

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.store.recent import Recent, forget, recall, recent_path, remember
from michiyomi.model.store.returning import is_returning

CAT, TEA = Recent("article", "sample:cat", "ネコ", 120, 40, 6), Recent("article", "caf\udce9.txt", "茶")


def test_the_newest_comes_first_and_each_source_once():
    assert not is_returning("ann")
    for recent in (CAT, TEA, Recent("journey", CAT.source, "Cat"), CAT, Recent("article", "", "stdin")):
        remember("ann", recent)
    assert is_returning("ann") and recall("ann", "article") == [CAT, TEA] and recall("bob", "article") == []
    forget("ann", CAT)
    assert recall("ann", "article") == [TEA] and len(recall("ann", "journey")) == 1
    assert recent_path("ann").stat().st_mode & 0o077 == 0


def test_format_1_opens():
    record = {"kind": "article", "source": "sample:cat", "title": "ネコ", "offset": 120, "percent": 40}
    recent_path(None).write_text(json.dumps({"format": 1, "recent": [record | {"minutes": 6}]}))
    assert recall(None, "article") == [CAT]


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ('{"format": 2}', "newer"),
        ("", "damaged"),
        ("[]", "damaged"),
        (
            '{"format": 1, "recent": [{"kind": "article", "source": "a", "title": "a", "offset": "x"}]}',
            "damaged",
        ),
    ],
)
def test_a_newer_or_damaged_file_is_refused_untouched(stored, cause):
    recent_path(None).write_text(stored)
    with pytest.raises(MichiyomiError, match=cause):
        remember(None, CAT)
    assert recent_path(None).read_text() == stored
