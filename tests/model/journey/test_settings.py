import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.decisions.related import journey_key
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.settings import journey_of, load_journey, reloaded, with_settings, write_journey
from michiyomi.model.journey.time import DAY, Window
from michiyomi.model.text import Document

TOML = """person = "Ann Lee"
aliases = ["Ann"]
from = "1800"
to = "March 1802"
step = "10 days"
start = "Ayr"
travel = "walk"
places = "places.csv"
roads = "roads.csv"
texts = ["texts"]
"""


@pytest.fixture
def toml(tmp_path):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts/life.txt").write_text("Ann Lee reached Oban in 1801. Bo Ek met Ann there.")
    (tmp_path / "places.csv").write_text("name,lat,lon\nAyr,55.46,-4.63\nOban,56.41,-5.47\n")
    (tmp_path / "roads.csv").write_text("from,to,km\nAyr,Oban,200\n")
    (tmp_path / "journey.toml").write_text(TOML)
    return tmp_path / "journey.toml"


def essentials(journey):
    return journey.people, journey.span.iso(), journey.speed, journey.step, journey.start, journey.roads


def test_a_journey_file(toml):
    journey = load_journey([str(toml)])
    assert journey.people == (Person("Ann Lee", ("Ann",)),)
    assert journey.span.iso() == ("1800-01-01", "1802-03-31")
    assert (journey.speed, journey.step, journey.start.name) == (60, 10 * DAY, "Ayr")
    assert (journey.roads[0].km, journey.gazetteer.world, journey.guessed) == (200, False, set())


def test_its_folder_stands_for_it(toml):
    assert journey_key(load_journey([str(toml.parent)])) == journey_key(load_journey([str(toml)]))


def test_bare_dates_and_numbers_are_read_as_written(toml):
    toml.write_text(
        TOML.replace('"1800"', "1800-05-16").replace('"March 1802"', "1802").replace('"walk"', "45")
    )
    journey = load_journey([str(toml)])
    assert (journey.span.iso(), journey.speed) == (("1800-05-16", "1802-12-31"), 45)


def test_options_win_over_the_file(toml):
    journey = load_journey([str(toml)], Settings(people=(Person("ann"), Person("Bo Ek")), travel="1,200 km"))
    assert journey.people == (Person("Ann Lee", ("Ann",)), Person("Bo Ek"))
    assert journey.speed == 1200


def test_several_people(toml):
    toml.write_text(TOML + '[[people]]\nname = "Bo Ek"\naliases = ["Bo"]\n')
    assert load_journey([str(toml)]).people[1] == Person("Bo Ek", ("Bo",))


def test_a_shared_surname_is_no_ones_alias():
    document = Document("x", "Orville Wright and Wilbur Wright reached Dayton in 1903.")
    journey = journey_of([document], Settings(people=(Person("Orville Wright"), Person("Wilbur Wright"))))
    assert all("Wright" not in person.aliases for person in journey.people)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"March 1802"', '"1799"', 4, "ends .1799. before it starts"),
        ('"1800"', '"1800 BC"', 4, "over the limit"),
        ('"1800"', '"soon"', 3, "from: "),
        ('"1800"', '"1800', 3, "not valid TOML"),
        ('"10 days"', '"1 minute"', 5, "steps"),
        ('"Ayr"', '"Ayrr"', 6, 'did you mean "Ayr"'),
        ('"walk"', '"swim"', 7, "is not walk, march"),
        ('"walk"', "0", 7, "km a day from 1"),
        ('"walk"', "nan", 7, "km a day from 1"),
        ("travel", "travle", 7, 'did you mean "travel"'),
        ('"places.csv"', '"gone.csv"', 8, "gone.csv"),
        ('["texts"]', '["gone"]', 10, "gone"),
        ('["texts"]', "[]", 10, "no texts"),
        ('["Ann"]', "[1]", 2, "must be text"),
        ('roads = "roads.csv"', 'world = "yes"', 9, "true or false"),
        ('roads = "roads.csv"', "people = [{aliases = []}]", 9, "needs a name"),
    ],
)
def test_an_error_names_the_line_and_the_cause(toml, old, new, line, cause):
    toml.write_text(TOML.replace(old, new))
    with pytest.raises(MichiyomiError, match=cause) as caught:
        load_journey([str(toml)])
    assert (caught.value.file, caught.value.line) == (str(toml), line)


def test_a_bad_option_is_not_blamed_on_the_file(toml):
    with pytest.raises(MichiyomiError, match=r"^travel: "):
        load_journey([str(toml)], Settings(travel="swim"))


def test_a_change_reads_no_document_and_outlasts_a_reload(toml):
    journey = load_journey([str(toml)])
    (toml.parent / "texts/life.txt").write_text("Ann left.")
    changed = with_settings(journey, Settings(to="1810"))
    assert changed.documents is journey.documents
    again = reloaded(changed)
    assert (again.span.end, again.documents[0].original) == (Window.of(1810).end, "Ann left.")
    assert journey_key(again) == journey_key(journey)


def test_a_written_file_opens_as_the_same_journey_from_anywhere(toml, monkeypatch):
    journey = load_journey([str(toml)], Settings(people=(Person("Ann Lee"), Person('Bo "Ek"', ("Bo",)))))
    (elsewhere := toml.parent / "elsewhere").mkdir()
    write_journey(journey, elsewhere / "copy.toml")
    monkeypatch.chdir(elsewhere)
    assert essentials(load_journey(["copy.toml"])) == essentials(journey)
    assert 'texts = ["../texts"]' in (elsewhere / "copy.toml").read_text()


def test_writing_never_replaces_a_file_unasked(toml):
    with pytest.raises(MichiyomiError, match="exists"):
        write_journey(load_journey([str(toml)]), toml)
    assert toml.read_text() == TOML


def test_the_journey_command_shows_guesses_and_writes_them(run, toml):
    text, saved = toml.parent / "texts/life.txt", toml.parent / "new.toml"
    shown = run("journey", text, "--travel", "ride", "--write", saved)
    assert shown.status == 0
    assert [line.split()[0] for line in shown.out.splitlines() if "guessed" in line][:2] == [
        "person",
        "aliases",
    ]
    assert 'person = "Ann Lee"  # guessed' in saved.read_text()
    assert run("journey", text, "--write", saved).status == 2
    assert '"km_a_day": 150.0' in run("journey", saved, "--json").out
