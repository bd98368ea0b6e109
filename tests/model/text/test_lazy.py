import re

import pytest

from michiyomi.model.text.lazy import lazy_regex


def test_a_pattern_is_compiled_only_when_it_is_used():
    broken = lazy_regex("(")
    assert broken.pattern == "("
    with pytest.raises(re.error):
        broken.search("")


def test_it_keeps_its_flags():
    assert lazy_regex("a+", re.IGNORECASE).findall("Aa b A") == ["Aa", "A"]
