"""``check --each``."""

import json

import pytest

from michiyomi.model.journey import sweep
from michiyomi.model.journey.check import check, read_journey
from michiyomi.model.journey.decisions import Decisions
from michiyomi.model.journey.settings import load_journey

ARTICLES = {
    "Eva Lind": "Eva Lind (1820–1890) was a painter. In 1845 she moved to Paris.",
    "Hans Berg": "Hans Berg (3 May 1820 – 9 June 1890) was a painter. He died at the age of 60.",
    "Paris": "Paris is the capital of France. It was besieged in 1870.",
    "Thirty Years' War": "The Thirty Years' War (1618–1648) was a war in Europe. It began in Prague.",
    "Anna Berg": "Anna Berg (1820–1890) was a painter. In 1845 she moved to Paris. In 1895 she won a medal.",
}


@pytest.fixture
def lives(tmp_path):
    path = tmp_path / "lives.jsonl"
    path.write_text("".join(json.dumps({"title": t, "text": text}) + "\n" for t, text in ARTICLES.items()))
    return path


@pytest.fixture
def checked(monkeypatch):
    """The titles that are checked from now on, all in this process."""
    titles = []

    def noting(journey, extraction):
        titles.append(journey.documents[0].title)
        return check(journey, extraction)

    monkeypatch.setattr(sweep, "check", noting)
    monkeypatch.setattr("michiyomi.model.parallel._cores", lambda: 1)
    return titles


def ranking(outcome):
    return [(line["title"], len(line["flags"])) for line in map(json.loads, outcome.out.splitlines())]


@pytest.mark.parametrize("cores", [1, 3])
def test_biographies_are_ranked_and_the_rest_counted(run, lives, monkeypatch, cores):
    monkeypatch.setattr("michiyomi.model.parallel._cores", lambda: cores)
    outcome = run("check", lives, "--each", "--json")
    assert (outcome.status, ranking(outcome)) == (1, [("Anna Berg", 1), ("Hans Berg", 1), ("Eva Lind", 0)])
    assert "no biography: 2" in outcome.err
    assert run("check", lives, "--each", "--fail-on", "never").status == 0


def test_a_sweep_that_is_cut_off_resumes(run, lives, checked, monkeypatch):
    def stopping(document):
        if document.title == "Paris":
            raise KeyboardInterrupt
        return True

    with monkeypatch.context() as patch:
        patch.setattr(sweep, "is_biography", stopping)
        assert run("check", lives, "--each").status == 130
    assert len(ranking(run("check", lives, "--each", "--json"))) == 3
    assert checked == ["Eva Lind", "Hans Berg", "Anna Berg"]


def test_an_edited_article_is_checked_again(run, lives, checked):
    run("check", lives, "--each")
    lives.write_text(lives.read_text().replace("1895", "1855"))
    assert ranking(run("check", lives, "--each", "--json", "--flagged")) == [("Hans Berg", 1)]
    assert checked[3:] == ["Anna Berg"]


def test_a_dismissed_flag_stays_dismissed(run, lives):
    source = json.loads(run("check", lives, "--each", "--json").out.splitlines()[0])["source"]
    journey = load_journey([source])
    Decisions(journey).dismiss(check(*read_journey(journey)).flags[0])
    assert ranking(run("check", lives, "--each", "--json", "--flagged")) == [("Hans Berg", 1)]
    assert run("check", lives, "--each", "--fail-on", "impossible").status == 0


def test_a_bad_article_is_named_and_the_sweep_goes_on(run, lives, monkeypatch):
    def failing(journey, extraction):
        return 1 / 0 if journey.person.name == "Eva Lind" else check(journey, extraction)

    monkeypatch.setattr(sweep, "check", failing)
    outcome = run("check", lives, "--each")
    assert "Eva Lind: a fault in michiyomi: ZeroDivisionError" in outcome.err
    assert "Flagged: 2." in outcome.out


def test_no_biography_at_all_is_no_pass(run, tmp_path):
    (tmp_path / "Paris.txt").write_text(ARTICLES["Paris"])
    assert run("check", tmp_path, "--each").status == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--person", "Ann"), "its own person"),
        (("--travel", "teleport"), "teleport"),
        (("--skipped",), "one journey"),
    ],
)
def test_options_that_cannot_apply_are_refused_at_once(run, lives, checked, options, cause):
    outcome = run("check", lives, "--each", *options)
    assert (outcome.status, cause in outcome.err, checked) == (2, True, [])
