import pytest

from michiyomi.model.journey.check import check, read_journey
from michiyomi.model.journey.settings import load_journey


@pytest.fixture
def checked(tmp_path):
    """The findings for one text, or for several by their files' names."""

    def checked(text):
        texts = text if isinstance(text, dict) else {"life.txt": text}
        for name, words in texts.items():
            (tmp_path / name).write_text(words, encoding="utf-8")
        return check(*read_journey(load_journey([str(tmp_path / name) for name in texts])))

    return checked
