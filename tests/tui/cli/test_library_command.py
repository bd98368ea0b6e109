import json


def titles(outcome):
    assert outcome.status == 0, outcome.err
    return [json.loads(line)["title"] for line in outcome.out.splitlines()]


def test_save_queue_search_and_remove(run, tmp_path):
    (tmp_path / "猫.txt").write_text("猫は鳴く。")
    (tmp_path / "犬.txt").write_text("犬は走る。")
    assert titles(run("library", "save", tmp_path / "猫.txt", "--json")) == ["猫"]
    assert titles(run("library", "queue", tmp_path / "犬.txt", "猫", "--json")) == ["犬", "猫"]
    assert titles(run("library", "unqueue", "犬", "--json")) == ["猫"]
    assert titles(run("library", "search", "走る", "--json")) == ["犬"]
    assert titles(run("library", "list", "--limit", 1, "--page", 2, "--json")) == ["猫"]
    assert run("library", "remove", 1, "鳥").status == 2
    assert run("library", "remove", 1).out == "Removed 猫.\n"
    assert titles(run("library", "--json")) == ["犬"]


def test_the_user_may_be_named_anywhere(run):
    run("library", "save", "-", "--user", "ann", stdin="= 猫 =\n猫だ。")
    assert titles(run("--user", "ann", "library", "list", "--json")) == ["猫"]
    assert titles(run("library", "--user", "ann", "--json", "list")) == ["猫"]
    assert "empty" in run("library", "--user", "bob").err


def test_an_import_reports_what_failed(run, tmp_path):
    (tmp_path / "a.txt").write_text("One.")
    (tmp_path / "b.txt").write_bytes(b"\0\0")
    outcome = run("library", "import", tmp_path)
    assert (outcome.status, outcome.out) == (2, "Saved 1. Failed: 1.\n")
    assert "b.txt" in outcome.err


def test_escapes_and_markup_are_inert(run):
    record = json.dumps({"title": "\x1b[2J[/b]猫\x1b]0;x\x07", "text": "猫だ。", "url": "\x9b2J"})
    for arguments in (("save", "-"), ("list",), ("search", "[/b]"), ("list", "--json"), ("remove", "1")):
        outcome = run("library", *arguments, stdin=record)
        assert "[/b]猫" in outcome.out
        assert not set(outcome.out + outcome.err) & set("\x1b\x07\x9b")


def test_the_cache_can_be_emptied(run, home):
    from michiyomi.model.sources import fetched

    (home / "cache").unlink()
    fetched.keep("key", "value")
    assert json.loads(run("library", "cache", "--json").out)["copies"] == 1
    assert "holds 1 copy," in run("library", "cache").out
    assert json.loads(run("library", "cache", "--clear", "--json").out) == {"copies": 0, "bytes": 0}
