import json
import re
from pathlib import Path
from unittest.mock import Mock

import pytest

from michiyomi.model.config import SETTINGS, section
from michiyomi.model.errors import MichiyomiError
from michiyomi.tui.widgets.keys import configured_keys


@pytest.fixture
def configure(home):
    (home / "config").mkdir()
    return (home / "config" / "config.toml").write_text


def test_the_nearest_value_wins(run, configure):
    configure('[defaults]\nuser = "all"\njson = true\nplayouts = 5\n[user]\nuser = "own"\n')
    assert json.loads(run("stats").out)["ratings"] == 0
    for arguments, name in [
        (("user",), "own"),
        (("user", "show"), "own"),
        (("--user", "a", "user", "show"), "a"),
        (("--user", "a", "user", "--user", "b", "show"), "b"),
        (("--user", "a", "user", "--user", "b", "show", "--user", "c"), "c"),
    ]:
        assert json.loads(run(*arguments).out)["user"] == name


@pytest.mark.parametrize(
    "command", ["library", "library list", "library cache", "lexicon", "lexicon anki", "user", "user list"]
)
def test_every_command_takes_a_user_and_a_seed(run, command):
    assert run(*command.split(), "--user", "aki", "--seed", 1).status == 0
    assert run("--user", "aki", "--seed", 1, *command.split()).status == 0


def test_the_bare_command_takes_its_user_from_the_file(run, configure, monkeypatch):
    configure('[defaults]\nuser = "aki"\n')
    opened = []
    monkeypatch.setattr("michiyomi.tui.cli._open_screens", lambda *given: opened.append(given) or True)
    run()
    assert opened == [("aki", None)]


@pytest.mark.parametrize(("options", "opens"), [((), "open_article"), (("--travel", "walk"), "open_journey")])
def test_only_a_typed_option_makes_an_article_a_journey(run, configure, monkeypatch, options, opens):
    configure('[defaults]\ntravel = "ride"\n')
    app = Mock()
    monkeypatch.setattr("michiyomi.tui.launch.launch", lambda user, seed, start: start(app))
    run("open", "sample:cat", "--seed", 1, *options)
    assert [call[0] for call in app.method_calls] == [opens]


def test_the_manuals_examples_are_taken(run, configure):
    manual = (Path(__file__).parents[3] / "docs/configuration.md").read_text(encoding="utf-8")
    configure("".join(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)))
    assert {name: tuple(section(name)) for name in SETTINGS} == SETTINGS
    assert configured_keys()["reject"] == "X"
    assert run("check", "sample:basho", "--help").status == run("read", "--help").status == 0
    assert json.loads(run("user", "--json").out)["user"] == "aki"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[defaults]\nuesr = 'a'", 'did you mean "user"'),
        ("[defualts]\nuser = 'a'", 'did you mean "defaults"'),
        ("[network]\nofline = true", 'did you mean "offline"'),
        ("[user]\nlevel = 3", "not an option of user"),
        ("[user]\nyes = true", "not an option of user"),
        ("user = 'a'", "[defaults]"),
        ("[defaults]\nseed = -1", "seed: -1"),
        ("[defaults]\nseed = 1.5", "seed: '1.5'"),
        ("[defaults]\nuser = ['a']", "one value"),
        ("[defaults]\njson = 'perhaps'", "json: 'perhaps'"),
        pytest.param("a = " + "[" * 5000, "too deep", id="deep"),
        pytest.param("a = " + "9" * 5000, "too long", id="long"),
        pytest.param("a." * 100_000 + "a = 1", "too many dots", id="dots"),
    ],
)
def test_a_mistake_is_named(run, configure, text, cause):
    configure(text)
    outcome = run("user")
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert "config.toml" in outcome.err and cause in outcome.err


def test_keys_may_be_written_as_the_help_shows_them(configure):
    configure('[keys]\nreject = "esc, pgdn,ctrl+x,+,comma,f2,あ"\nknown = "K"')
    assert configured_keys() == {"reject": "escape,pagedown,ctrl+x,+,comma,f2,あ", "known": "K"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [('rejcet = "d"', 'did you mean "reject"'), ('reject = "crtl+d"', "no key"), ('reject = ""', "no key")],
)
def test_a_misspelt_key_is_named(configure, line, cause):
    configure(f"[keys]\n{line}")
    with pytest.raises(MichiyomiError, match=cause):
        configured_keys()
