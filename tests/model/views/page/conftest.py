import pytest

from michiyomi.model.reading.simplify import Simplifier
from tests.fixed_simplifier import fixed_simplify


@pytest.fixture(autouse=True)
def fixed_simplifier(monkeypatch):
    monkeypatch.setattr(Simplifier, "rewritten", fixed_simplify)
