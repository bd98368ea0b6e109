import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.constraint import Constraint, Extraction, Link
from michiyomi.model.journey.decisions import Decisions
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.settings import load_journey, with_settings, write_journey
from michiyomi.model.journey.time import Window
from michiyomi.model.text import Sentence

AYR, OBAN = Place("Ayr", 55.46, -4.63), Place("Oban", 56.41, -5.47)


def claim(id_, place, year, text, **more):
    return Constraint(id_, "Ann", (place,), Window.of(year), sentence=Sentence(text), **more)


FIRST = claim("a", AYR, 1801, "Ann reached Ayr in 1801 after a long and tiring walk.")
SECOND = claim("b", OBAN, 1802, "The next year she was in Oban.", dated_by="a")
EXTRACTION = Extraction((FIRST, SECOND), (Link("before", "a", "b"),))


@pytest.fixture
def journey(tmp_path):
    (tmp_path / "life.txt").write_text(FIRST.sentence.text)
    (tmp_path / "places.csv").write_text("name,lat,lon\nAyr,55.46,-4.63\n")
    return load_journey([str(tmp_path / "life.txt")], Settings(places=tmp_path / "places.csv"))


def test_a_pin_is_saved_for_one_user(journey):
    Decisions(journey, "ann").pin(FIRST)
    assert [each.pinned for each in Decisions(journey, "ann").apply(EXTRACTION).constraints] == [True, False]
    assert Decisions(journey, "bo").apply(EXTRACTION) == EXTRACTION


def test_a_rejection_takes_its_links_and_can_be_restored(journey):
    decisions = Decisions(journey)
    decisions.reject(FIRST)
    assert decisions.apply(EXTRACTION) == Extraction((SECOND,))
    assert decisions.rejected(EXTRACTION) == (FIRST,)
    decisions.restore(FIRST)
    assert decisions.apply(EXTRACTION) == EXTRACTION


def test_a_corrected_year_moves_the_dates_counted_from_it(journey):
    decisions = Decisions(journey)
    decisions.correct(FIRST, OBAN, Window.of(1805))
    assert list(map(str, decisions.apply(EXTRACTION).constraints)) == ["Oban in 1805", "Oban in 1806"]


def test_a_decision_about_one_day_is_worded_with_on(journey):
    decisions = Decisions(journey)
    decisions.add("Ann", OBAN, Window.of(1803, 5, 4), "visit")
    assert str(decisions.undo()) == "add Oban on 4 May 1803"


def test_undo_walks_back_through_everything_even_in_a_later_run(journey):
    decisions = Decisions(journey)
    added = decisions.add("Ann", OBAN, Window.of(1803), "stay")
    decisions.pin(decisions.apply(EXTRACTION).constraints[-1])
    last = decisions.apply(EXTRACTION).constraints[-1]
    assert (last.id, last.kind, last.pinned) == (added, "stay", True)
    later = Decisions(journey)
    assert [str(later.undo()) for _ in range(3)] == ["pin Oban in 1803", "add Oban in 1803", "None"]
    assert Decisions(journey).apply(EXTRACTION) == EXTRACTION


@pytest.mark.parametrize(
    ("edited", "follows"),
    [
        (claim("new", AYR, 1801, "Ann reached Ayr in 1801 after a long and weary walk."), True),
        (claim("new", AYR, 1804, "Ann reached Ayr in 1804 after a long and tiring walk."), False),
        (claim("new", OBAN, 1801, "Ann reached Oban in 1801 after a long and tiring walk."), False),
        (claim("new", AYR, 1801, "Her sermons at Ayr drew crowds throughout 1801."), False),
    ],
)
def test_a_decision_follows_a_light_edit_but_not_a_new_claim(journey, edited, follows):
    decisions = Decisions(journey)
    decisions.reject(FIRST)
    assert decisions.rejected(Extraction((edited,))) == (edited,) * follows


def test_placing_a_name(journey):
    decisions = Decisions(journey)
    decisions.place("Kilmory", OBAN)
    placed = decisions.with_places(journey)
    assert (
        with_settings(placed, Settings(travel="walk")).gazetteer.find("at Kilmory")[0].place.lat == OBAN.lat
    )
    decisions.undo()
    assert decisions.with_places(placed).gazetteer.find("at Kilmory") == []


def test_two_terminals_lose_nothing_and_each_undoes_its_own(journey):
    one, two = Decisions(journey), Decisions(journey)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda job: [job[0].pin(job[1]) for _ in range(8)], [(one, FIRST), (two, SECOND)]))
    two.reject(SECOND)
    assert len(Decisions(journey).history) == 17
    assert one.undo().target.id == "a"


def test_decisions_carry_over_to_a_journey_file(journey, tmp_path):
    Decisions(journey).reject(FIRST)
    write_journey(journey, tmp_path / "journey.toml")
    assert Decisions(load_journey([str(tmp_path / "journey.toml")])).rejected(EXTRACTION) == (FIRST,)


def test_format_version_1_still_opens(journey):
    shutil.copy(Path(__file__).with_name("version_1.json"), Decisions(journey).path)
    decisions = Decisions(journey)
    kept = decisions.apply(EXTRACTION).constraints
    assert [(str(each), each.pinned) for each in kept] == [("Ayr in May 1801", True), ("Oban in 1803", False)]
    assert decisions.with_places(journey).gazetteer.locate("Kilmory").lat == OBAN.lat


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps({"version": 2, "decisions": "other"}), "newer"),
        ('{"version": 1, "decisions": [{"act', "damaged"),
        ('{"version": 1, "decisions": [{"action": "burn"}]}', "damaged"),
        ("[]", "damaged"),
        pytest.param(
            Path(__file__).with_name("version_1.json").read_text().replace('"month"', "7"),
            "damaged",
            id="precision",
        ),
        ("", "damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_refused_untouched(journey, content, cause):
    decisions = Decisions(journey)
    decisions.path.write_text(content)
    with pytest.raises(MichiyomiError, match=cause):
        decisions.pin(FIRST)
    assert (decisions.path.read_text(), decisions.history) == (content, ())


def in_folder(folder, *texts, person="Ann", aliases=()):
    folder.mkdir(exist_ok=True)
    for number, text in enumerate(texts):
        (folder / f"{number}.txt").write_text(text)
    return load_journey(
        list(map(str, sorted(folder.iterdir()))),
        Settings((Person(person, aliases),), from_="1800", to="1810"),
    )


def test_decisions_outlast_a_renamed_folder_a_second_text_and_a_fuller_name(tmp_path):
    before = Decisions(in_folder(tmp_path / "a", FIRST.sentence.text))
    before.reject(FIRST)
    before.place("Kilmory", OBAN)
    (tmp_path / "a").rename(tmp_path / "b")
    journey = in_folder(
        tmp_path / "b", f"Ann Lee was tall. {FIRST.sentence.text}", "She rested.", person="Ann Lee"
    )
    after = Decisions(journey)
    assert after.rejected(EXTRACTION) == (FIRST,) and after.with_places(journey).gazetteer.placed
    after.restore(FIRST)
    assert Decisions(journey).rejected(EXTRACTION) == ()
    assert [after.undo().action for _ in range(3)] == ["restore", "place", "reject"]
    assert Decisions(journey).history == ()


def test_decisions_stay_away_from_a_namesake_and_from_someone_else(tmp_path):
    decisions = Decisions(in_folder(tmp_path / "a", FIRST.sentence.text))
    decisions.reject(FIRST)
    decisions.add("Ann", OBAN, Window.of(1803))
    assert Decisions(in_folder(tmp_path / "b", "Ann stayed at home.")).history == ()
    # With no alias given, "Ann" would be guessed to be short for Anna.
    anna = in_folder(tmp_path / "c", FIRST.sentence.text, person="Anna", aliases=("Nan",))
    assert Decisions(anna).history == ()


def test_format_version_1_follows_its_sentences_to_another_folder(journey, tmp_path):
    shutil.copy(Path(__file__).with_name("version_1.json"), Decisions(journey).path)
    history = Decisions(journey).history
    assert history and Decisions(in_folder(tmp_path / "moved", FIRST.sentence.text)).history == history
