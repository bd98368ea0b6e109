from pathlib import Path

from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.store.recent import recall
from michiyomi.model.views.journey.view import JourneyView


def test_a_journey_of_several_sources_and_options_opens_again_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text("Mary reached Ayr in May 1900.")
    Path("b.txt").write_text("John reached Ayr in June 1900.")
    Path("places.csv").write_text("name,lat,lon\nAyr,55.5,-4.6\n")
    opened = {}
    for name in ("Mary", "John"):
        given = Settings((Person(name),), from_="1899", to="1901", travel="walk", places=Path("places.csv"))
        opened[name] = JourneyView.open(("a.txt", "b.txt"), given, None, 0)
        opened[name].remember(None)
    monkeypatch.chdir(tmp_path.parent)
    recents = recall(None, "journey")
    assert [recent.title for recent in recents] == ["John", "Mary"]
    for recent in recents:
        again, first = JourneyView.open(recent, None, None, 0).journey, opened[recent.title].journey
        for fact in ("people", "span", "speed", "sources"):
            assert getattr(again, fact) == getattr(first, fact)
        assert again.gazetteer.own == first.gazetteer.own
