import json
import shutil
from pathlib import Path

import pytest
from tinydb import TinyDB

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.learning import LEARNERS, Setting, new_learner
from michiyomi.model.learning.history import ShownArticle, replay
from michiyomi.model.store.profile import Profile
from michiyomi.model.store.profile.file import user_names


def rate(profile, *scores, reason=None):
    for score in scores:
        outcome = profile.rate(score, reason, ShownArticle(profile.suggest(), "猫", "sample:cat", 0.4))
    return outcome


def edit(profile, change):
    stored = json.loads(profile.path.read_bytes())
    change(stored)
    profile.path.write_text(json.dumps(stored))


@pytest.fixture(params=LEARNERS)
def profile(request):
    profile = Profile("aki", seed=1)
    profile.use_learner(request.param)
    return profile


def test_stock_tinydb_reads_the_ratings_and_the_table(profile):
    rate(profile, -3, 5)
    with TinyDB(profile.path, encoding="utf-8") as database:
        assert [(row["score"], row["title"]) for row in database.table("ratings")] == [(-3, "猫"), (5, "猫")]
        assert len(database.table("q_table").all()[0]["q"]) in (91, 637)


def test_replaying_the_history_reproduces_the_table(profile):
    profile.tell_level(2)
    rate(profile, -3, 4)
    profile.choose(Setting(30, 2))
    rate(profile, 1, reason="topic")
    rate(profile, 2, reason="too long")
    profile.tell_level(3)
    rate(profile, 6, 7, -9)
    profile.undo()
    stored = Profile("aki")
    again = replay(stored.history(), new_learner(stored.learner_name, stored.seed))
    assert again.state() == stored.learner.state()


def test_editing_the_default_table_changes_the_suggestion():
    profile = Profile("aki")
    rate(profile, 3)
    edit(profile, lambda stored: stored["q_table"]["1"]["q"][23 - 10].__setitem__(6 - 1, 99))
    assert profile.suggest() == Setting(23, 6)


def test_editing_the_thesis_table_changes_the_suggestion():
    profile = Profile("aki", seed=1)
    profile.use_learner("thesis")
    for _ in range(10):
        profile.rate(5, reading=ShownArticle(Setting(100, 7)))
    for row, expected in (([0, 9, 0, 0], Setting(90, 7)), ([0, 0, 0, 9], Setting(100, 6))):
        edit(profile, lambda stored, row=row: stored["q_table"]["1"]["q"].__setitem__(-1, row))
        assert profile.suggest() == expected


def test_undo_goes_back_as_far_as_there_are_ratings(profile):
    states = []
    for score in (-6, 2, 8):
        states.append((profile.suggest(), profile.learner.state()))
        rate(profile, score)
    for score in (8, 2, -6):
        assert profile.undo().score == score
        assert (profile.suggest(), profile.learner.state()) == states.pop()
    with pytest.raises(MichiyomiError, match="no rating"):
        profile.undo()


def test_changes_by_hand_hold_until_a_rating_and_count_once(profile):
    first = profile.suggest()
    profile.choose(Setting(25, 2))
    profile.choose(Setting(20, 2))
    assert rate(profile, -9, reason="topic").next == Setting(20, 2)
    assert rate(profile, 7).rating.move == (first, Setting(20, 2))
    profile.undo()
    assert profile.suggest() == Setting(20, 2)


def test_a_rating_says_what_changed_and_why():
    outcome = rate(Profile("aki"), -4, reason="too hard")
    assert "easier" in outcome.change
    assert "You said too hard" in str(outcome)


def test_the_level_is_asked_once_even_if_skipped():
    assert Profile("aki").is_new
    Profile("aki").tell_level(None)
    assert not Profile("aki").is_new


def test_two_handles_keep_each_others_words():
    one, other = Profile("aki"), Profile("aki")
    assert not other.vocabulary.known
    one.change_vocabulary(lambda words: words.knowing(["分析"]))
    other.change_vocabulary(lambda words: words.not_knowing("溶岩", "溶岩が流れた。"))
    assert (one.vocabulary.known, one.vocabulary.unknown) == ({"分析"}, {"溶岩": "溶岩が流れた。"})


@pytest.mark.parametrize(
    "name", ["", "..", "../x", "/etc/x", "a/b", "a\\b", ".hidden", "a\0", "a\n", "x" * 300]
)
def test_a_name_is_never_a_path(name):
    with pytest.raises(MichiyomiError, match="user name"):
        Profile(name)


def test_files_are_private_and_names_may_be_japanese():
    profile = Profile("山田 花子")
    rate(profile, 1)
    assert user_names() == ["山田 花子"]
    assert all(
        path.stat().st_mode & 0o077 == 0 for path in (profile.path.parent, *profile.path.parent.iterdir())
    )


def test_a_source_that_is_not_utf8_can_be_rated():
    Profile("aki").rate(1, reading=ShownArticle(Setting(), "x", "caf\udce9.txt"))
    assert Profile("aki")._read().last_read.source == "caf?.txt"


DAMAGE = {
    "no table": lambda stored: stored.pop("q_table"),
    "short table": lambda stored: stored["q_table"]["1"]["q"].pop(),
    "not a number": lambda stored: stored["q_table"]["1"]["q"][0].__setitem__(0, float("nan")),
    "belief": lambda stored: stored["q_table"]["1"].update(belief="AAAA"),
    "rating": lambda stored: stored["ratings"]["1"].update(score=99),
    "ratings": lambda stored: stored.update(ratings=[1]),
    "learner": lambda stored: stored["profile"]["1"].update(learner="other"),
    "last read": lambda stored: stored["profile"]["1"].update(last_read={"rate": 0, "level": 1}),
    "words": lambda stored: stored["vocabulary"]["1"].update(known=[1]),
    "newer": lambda stored: stored["profile"]["1"].update(format=3),
}


@pytest.mark.parametrize("damage", [*DAMAGE, b"", b"{}", b"[]", b"null", b'{"profile": {"1', b"\xff\xfe\0"])
def test_a_damaged_or_newer_file_is_reported_and_kept(damage):
    profile = Profile("aki")
    rate(profile, 1)
    if damage in DAMAGE:
        edit(profile, DAMAGE[damage])
    else:
        profile.path.write_bytes(damage)
    before = profile.path.read_bytes()
    for act in (profile.suggest, lambda: profile.rate(1), profile.undo):
        with pytest.raises(MichiyomiError, match="newer" if damage == "newer" else "damaged") as error:
            act()
        assert error.value.file == str(profile.path)
    assert profile.path.read_bytes() == before


def test_a_profile_of_format_1_opens_and_goes_on():
    profile = Profile("aki")
    shutil.copy(Path(__file__).with_name("profile-format-1.json"), profile.path)
    assert [rating.score for rating in profile.history().ratings] == [-4, 3, 8]
    assert profile.vocabulary.known == {"分析"}
    assert profile.preferences.gloss_language == "en"
    again = replay(profile.history(), new_learner())
    profile.rate(5)
    again.observe(profile._read().last_read.setting, 5)
    # The stored belief still means what it meant when it was written.
    for stored, replayed in zip(profile.learner.values(), again.values(), strict=True):
        assert stored == pytest.approx(replayed, abs=0.5)
