import csv
import io
import json
import subprocess
import sys

import pytest

from michiyomi.model.learning import Setting
from michiyomi.model.reading.article import open_article
from michiyomi.model.store.profile import Profile
from michiyomi.model.text import Document, Provenance
from michiyomi.tui.cli.printed_article import print_article


def answer(run, *arguments, **options):
    outcome = run(*arguments, "--json", **options)
    assert outcome.status == 0, outcome.err
    return json.loads(outcome.out)


def test_read_gives_a_line_of_json_for_each_article(run):
    out = run("read", "sample:cat", "sample:tea", "--rate", 30, "--level", 7, "--json").out
    cat, tea = map(json.loads, out.splitlines())
    assert (cat["title"], tea["title"], cat["rate"], cat["level"]) == ("ネコ", "日本茶", 30, 7)
    assert 0.27 < cat["share"] <= 0.3
    assert all(s["original"] == s["shown"] in cat["text"] and not s["changes"] for s in cat["sentences"])
    assert f"== {cat['headings'][0]} ==" in cat["text"]


def test_read_glosses_hard_words_and_leaves_english_alone(run):
    assert (
        "溶岩(ようがん)"
        in run("read", "-", "--level", 2, stdin="溶岩が流れた。").out.partition("-- words --")[2]
    )
    english = "Lava flowed. The town was evacuated."
    assert answer(run, "read", "-", "--level", 1, "--rate", 100, stdin=english)["text"] == english


def test_english_is_given_no_level(run):
    assert "[length 50%]" in run("read", "-", "--rate", 50, stdin="Lava flowed down the hill.").out


def test_a_bare_title_is_pointed_to_wikipedia(run):
    assert "use wiki:猫" in run("read", "猫").err
    assert "wiki:" not in run("read", "猫.txt").err


def test_a_borrowed_text_is_credited_and_marked_as_shortened(capsys):
    provenance = Provenance(url="https://example.org/A", revision="7", licence="CC BY-SA 4.0")
    print_article(open_article(Document("A", "猫である。名前はまだ無い。", provenance), Setting(50, 7)))
    assert "https://example.org/A, revision 7, CC BY-SA 4.0. Shortened" in capsys.readouterr().out


def test_ratings_are_of_the_setting_really_shown_and_change_the_next_article(run):
    run("read", "sample:cat", "--rate", 90, "--level", 7)
    assert "Rated -10" in run("rate", "-10").out
    coming = answer(run, "rate", "-3", "--reason", "too-long")["next"]
    stats = answer(run, "stats")
    assert stats["ratings"] == 2
    assert [(row["score"], row["rate"], row["title"]) for row in stats["history"]] == [
        (-10, 90, "ネコ"),
        (-3, 90, "ネコ"),
    ]
    article = answer(run, "read", "sample:tea")
    assert {"rate": article["rate"], "level": article["level"]} == coming
    assert answer(run, "rate", "--undo")["ratings"] == 1
    assert answer(run, "stats", "--user", "other")["ratings"] == 0


@pytest.mark.parametrize(
    "arguments",
    [
        *(("rate", score) for score in ("11", "-11", "2.5", "good")),
        ("rate",),
        ("rate", "1", "--reason", "rain"),
        ("read", "sample:cat", "--level", "0"),
        ("read", "sample:cat", "--rate", "9"),
        ("read", "sample:cat", "--ranker", "best"),
        ("read", "empty.txt"),
        ("read", "binary.txt"),
        ("stats", "--replay", "best"),
        ("user", "set", "jlpt", "N0"),
        ("user", "set", "learner", "best"),
        ("user", "set", "colour", "red"),
        ("user", "delete", "nobody"),
        ("experiment", "--simulate", "square"),
    ],
    ids=" ".join,
)
def test_bad_input_gets_one_line_and_changes_nothing(run, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.txt").touch()
    (tmp_path / "binary.txt").write_bytes(bytes(range(256)) * 9)
    run("read", "-", stdin="Something to rate.")
    before = Profile().path.read_bytes()
    outcome = run(*arguments)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert Profile().path.read_bytes() == before


def test_rating_before_reading_makes_no_profile(run):
    assert "nothing to rate" in run("rate", 3).err
    assert not Profile().path.exists()


def test_stats_draws_replays_and_exports(run, tmp_path):
    (tmp_path / "=1+1.txt").write_text("猫である。", encoding="utf-8")
    run("read", tmp_path / "=1+1.txt", "--level", 7)
    run("rate", "－４")
    run("rate", "+2")
    drawn = run("stats", "--png", tmp_path / "plots.png").out
    assert all(name in drawn for name in ("2 ratings", "sentence length", "D(W)", "Q-table"))
    assert (tmp_path / "plots.png").read_bytes().startswith(b"\x89PNG")
    rows = list(csv.DictReader(io.StringIO(run("stats", "--csv", "-").out)))
    assert [(row["title"], row["score"], row["mean_reward"]) for row in rows] == [
        ("'=1+1", "-4", "-16.0"),
        ("'=1+1", "2", "-6.0"),
    ]
    assert answer(run, "stats", "--replay", "default")["q"] == answer(run, "stats")["q"]
    thesis = answer(run, "stats", "--replay", "thesis")
    assert (len(thesis["q"]), thesis["history"][0]["suggested"]) == (637, {"rate": 100, "level": 7})
    assert "suggested" in run("stats", "--replay", "thesis").out


def test_profiles_are_made_changed_listed_and_deleted(run):
    run("user", "set", "jlpt", "n4", "--user", "aki")
    run("user", "--user", "aki", "set", "rate", 35)
    run("--user", "aki", "user", "set", "gloss", "en")
    facts = answer(run, "user", "--user", "aki")
    assert [facts[key] for key in ("jlpt", "level", "rate", "gloss")] == ["N4", 2, 35, "en"]
    assert run("user", "delete", "aki").status == 2
    assert [row["user"] for row in answer(run, "user", "list")["users"]] == ["aki"]
    run("user", "delete", "aki", "--yes")
    assert answer(run, "user", "list")["users"] == []


def test_the_experiment_runs_both_learners_from_rate_100_and_level_7(run):
    arguments = ("experiment", "-", "--simulate", "peaked", "--seed", 2)
    runs = answer(run, *arguments, stdin="強化学習は機械学習の一分野である。報酬を最大にする。")
    for name in ("default", "thesis"):
        assert (len(runs[name]), runs[name][0]["rate"], runs[name][0]["level"]) == (20, 100, 7)
    assert runs["default"][-1]["mean_reward"] > runs["thesis"][-1]["mean_reward"]
    assert not Profile().path.exists()


def test_a_person_can_do_the_experiment(run):
    outcome = run("experiment", "--learner", "thesis", "--seed", 0, stdin="-3\n99\nq\n")
    assert "Rating 2" in outcome.err
    assert "not 99" in outcome.err
    assert "mean reward" in outcome.out


def test_rating_loads_no_tokenizer_and_suggesting_no_numpy(run):
    run("read", "-", stdin="Something to rate.")
    script = """
import sys
from michiyomi.model.store.profile import Profile
Profile().suggest()
assert "numpy" not in sys.modules
Profile().rate(1)
assert not {"janome", "textual", "rich"} & set(sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_read_has_a_switch_for_each_habit_and_lists_the_folded_asides(run):
    text = "王は1587年（天正15年）に兵を南へ送り、敵は長く戦ったが、5月に負けた。"
    options = "read", "-", "--level", 2, "--rate", 100, "--furigana", "none", "--no-words"
    printed = run(*options, stdin=text).out
    assert "送りました。" in printed and "-- asides --\n1587年  （天正15年）" in printed
    assert text in run(*options, "--no-split", "--no-fold", "--no-polite", "--no-spaces", stdin=text).out
    run("user", "set", "polite", "off")
    assert "送った。" in run(*options, stdin=text).out


def test_too_hard_at_the_lowest_level_names_an_easier_article(run):
    run("read", "sample:tea", "--level", 1, "--rate", 40)
    answer = run("rate", "-5", "--reason", "too-hard").out
    assert "no change" in answer and "michiyomi read sample:n5" in answer
