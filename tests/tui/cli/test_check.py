import json

import pytest

PLACES = "name,lat,lon\nAvon,0,0\nBexley,0,2\nCorby,0,4\nDover,0,6\nEly,0,8\nZed,0,40\n"
SOUND = (
    "Ana Ruiz arrived at Avon on 1 March 1800. Ruiz reached Bexley on 9 March 1800.\n"
    "She reached Corby in April 1800. In May 1800 she arrived at Dover.\n"
)
WRONG = "Ana Ruiz arrived at Zed on 2 March 1800.\n"
SETTINGS = (
    'person = "Ana Ruiz"\nfrom = "1800"\nto = "1800"\ntravel = "walk"\n'
    'places = "places.csv"\ntexts = ["texts"]\n'
)


@pytest.fixture
def journey(tmp_path):
    def write(*texts, settings=SETTINGS):
        (tmp_path / "texts").mkdir(exist_ok=True)
        for number, text in enumerate(texts):
            (tmp_path / "texts" / f"{number}.txt").write_text(text)
        (tmp_path / "places.csv").write_text(PLACES)
        (tmp_path / "journey.toml").write_text(settings)
        return tmp_path / "journey.toml"

    return write


def test_a_sound_journey_passes(run, journey):
    outcome = run("check", journey(SOUND))
    assert (outcome.status, outcome.err) == (0, "")
    assert "4 constraints" in outcome.out and "Bexley" in outcome.out


def test_a_flag_has_its_file_line_reason_and_sentence(run, journey):
    outcome = run("check", journey(SOUND, f"Some other news.\n{WRONG}"), "--flagged")
    assert outcome.status == 1
    assert "1.txt:2: impossible: Zed on 2 Mar 1800: " in outcome.out
    assert WRONG.strip() in outcome.out and "Dover  " not in outcome.out


def test_json_has_the_public_fields(run, journey):
    first, *_ = json.loads(run("check", journey(SOUND), "--json").out)["constraints"]
    assert first.keys() >= {"person", "lat", "lon", "file", "verdict", "probability", "reason"}
    assert (first["place"], first["from"], first["to"]) == ("Avon", "1800-03-01", "1800-03-01")
    assert first["sentence"] == "Ana Ruiz arrived at Avon on 1 March 1800."


def test_what_was_skipped_is_said_on_request(run, journey):
    path = journey(SOUND + "Ruiz planned to visit Ely in June 1800.\n")
    assert "planned" not in run("check", path).out
    assert "0.txt:3: skipped: " in run("check", path, "--skipped").out
    assert "Ely" in json.loads(run("check", path, "--skipped", "--json").out)["skipped"][0]["sentence"]


def test_the_order_of_the_files_changes_nothing(run, journey):
    def verdicts(*texts):
        found = json.loads(run("check", journey(*texts), "--json").out)["constraints"]
        return {each["sentence"]: (each["verdict"], each["probability"]) for each in found}

    assert verdicts(SOUND, WRONG) == verdicts(WRONG, SOUND)


@pytest.mark.parametrize(
    ("text", "settings", "cause"),
    [
        ("Ana Ruiz liked tea.\n", SETTINGS, "nothing could be checked"),
        ("Bo Li reached Avon in 1800.\n", SETTINGS, "Ana Ruiz"),
        (SOUND, SETTINGS.replace('"walk"', "walk"), "journey.toml:4: "),
        (SOUND, SETTINGS.replace('to = "1800"', 'to = "1799"'), "journey.toml:3: "),
        (SOUND, SETTINGS.replace("places.csv", "missing.csv"), "missing.csv"),
    ],
)
def test_bad_input_is_one_line_and_never_a_pass(run, journey, text, settings, cause):
    outcome = run("check", journey(text, settings=settings))
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert cause in outcome.err


@pytest.mark.parametrize("option", ["--engine", "--extractor"])
def test_an_unknown_method_is_refused(run, journey, option):
    outcome = run("check", journey(SOUND), option, "magic")
    assert outcome.status == 2 and "magic" in outcome.err


def test_the_route_covers_the_span_and_a_seed_repeats_its_episodes(run, journey):
    arguments = "route", journey(SOUND, WRONG), "--episodes", 3, "--seed", 1, "--json"
    result = json.loads(run(*arguments).out)
    assert [step["place"] for step in result["steps"] if step["place"]] == [
        "Avon",
        "Bexley",
        "Corby",
        "Dover",
    ]
    assert (result["steps"][0]["from"], result["steps"][-1]["to"]) == ("1800-01-01", "1800-12-31")
    assert len(result["episodes"]) == 3 and result == json.loads(run(*arguments).out)


def test_the_papers_engine_prints_a_route(run, journey):
    outcome = run("route", journey(SOUND), "--engine", "mcts", "--playouts", 50, "--seed", 0)
    assert outcome.status == 0 and "Avon" in outcome.out


def test_a_meeting_that_cannot_have_happened_is_flagged_for_both(run, journey):
    other = "Bo Li arrived at Zed on 8 March 1800. Bo Li left Zed on 10 March 1800.\n"
    path = journey(SOUND, other, "Ana Ruiz met Bo Li at Bexley on 9 March 1800.\n")
    found = json.loads(run("check", path, "--person", "Ana Ruiz", "--person", "Bo Li", "--json").out)
    meeting = {
        each["person"]: each["verdict"] for each in found["constraints"] if " met " in each["sentence"]
    }
    assert meeting == {"Ana Ruiz": "unsatisfiable", "Bo Li": "unsatisfiable"}


def test_one_persons_place_tells_the_others(run, journey):
    path = journey(SOUND, "Ana Ruiz met Bo Li on 9 March 1800.\n")
    found = json.loads(run("check", path, "--person", "Ana Ruiz", "--person", "Bo Li", "--json").out)
    assert [each["place"] for each in found["constraints"] if each["person"] == "Bo Li"] == ["Bexley"]


LIFE = "Anna Berg (3 May 1820 – 9 June 1890) was a painter. In 1855, at the age of 23, she moved to Paris.\n"


@pytest.mark.parametrize(
    ("severity", "status"), [("impossible", 0), ("conflict", 1), ("doubtful", 1), ("never", 0)]
)
def test_fail_on_sets_the_exit_status(run, severity, status):
    assert run("check", "-", "--fail-on", severity, stdin=LIFE).status == status


def test_json_has_flags_notes_coverage_regions_and_explanations(run):
    result = json.loads(run("check", "-", "--json", "--explain", stdin=LIFE).out)
    [flag], [constraint] = result["flags"], result["constraints"]
    assert (flag["rule"], flag["severity"], flag["person"], flag["line"]) == (
        "age",
        "conflict",
        "Anna Berg",
        1,
    )
    assert flag["against"][0]["sentence"].startswith("Anna Berg")
    assert (result["notes"], result["coverage"]["checked"], result["coverage"]["dated"]) == ([], 2, 2)
    assert (constraint["region"], bool(constraint["why"])) == ("France", True)


@pytest.mark.parametrize("name", ["out.csv", "out.geojson", "out.md", "out.wiki"])
def test_every_export_has_a_flag_with_no_place_and_the_coverage(run, tmp_path, name):
    text = LIFE.replace("1855, at the age of 23", "1845") + "In 1895 she won a [[medal]] ~~~~.\n"
    (tmp_path / "life.txt").write_text(text)
    run("check", tmp_path / "life.txt", "--export", tmp_path / name)
    written = (tmp_path / name).read_text()
    assert "1895 is 5 years after the death" in written
    assert "3 of 3 dated sentences" in written or '"checked": 3' in written
    assert not name.endswith("wiki") or ("[[" not in written and written.count("~~~~") == 1)


def test_a_birth_that_the_life_dates_date_says_so(run):
    text = "Anna Berg (4 March 1820 – 2 May 1890) was a Swedish painter.\n\nBerg was born in Uppsala."
    birth = json.loads(run("check", "-", "--json", stdin=text).out)["constraints"][0]
    assert birth["when"] == "4 Mar 1820" and "from the life dates" in birth["reason"]


def test_a_lifespan_puts_no_in_before_a_day(run, tmp_path):
    tree = "0 HEAD\n0 @I1@ INDI\n1 NAME Anna /Berg/\n1 BIRT\n2 DATE 4 MAR 1850\n1 DEAT\n2 DATE 1840\n0 TRLR"
    (tmp_path / "tree.ged").write_text(tree)
    assert "before the birth, 4 Mar 1850" in run("check", tmp_path / "tree.ged").out
