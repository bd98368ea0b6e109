"""Exports keep off the user's own files, and commands work where nothing can be saved."""

import sqlite3

import pytest

from michiyomi.model import disk
from michiyomi.model.errors import MichiyomiError


def test_an_export_replaces_only_what_michiyomi_wrote(run, tmp_path):
    notes = tmp_path / "notes.md"
    notes.write_text("My own notes.")
    refused = run("check", "sample:alexander", "--export", notes)
    assert (refused.status, "--force" in refused.err, notes.read_text()) == (2, True, "My own notes.")
    assert run("check", "sample:alexander", "--export", notes, "--force").status == 1
    report = notes.read_text()
    assert run("check", "sample:alexander", "--travel", "walk", "--export", notes).status == 1
    assert notes.read_text() != report
    notes.write_text(f"{report}And a note of mine.")
    assert run("check", "sample:alexander", "--export", notes).status == 2
    assert [path.name for path in tmp_path.iterdir()] == ["notes.md"]


def test_force_may_come_before_a_command_that_has_its_own(run, tmp_path):
    (file := tmp_path / "journey.toml").write_text("# Mine.")
    assert run("journey", "sample:alexander", "--write", file).status == 2
    assert run("--force", "journey", "sample:alexander", "--write", file).status == 0
    assert "Alexander" in file.read_text()


@pytest.mark.parametrize(
    "command", [("read", "sample:cat"), ("word", "灯台"), ("check", "sample:alexander", "--travel", "fly")]
)
def test_a_command_works_where_nothing_can_be_saved(run, home, command):
    usual = run("--seed", 0, "--user", "other", *command)
    (home / "data").rename(home / "elsewhere")
    # Permissions would not stop root, but a file in the folder's place stops anyone.
    (home / "data").touch()
    result = run("--seed", 0, *command)
    assert (result.status, bool(result.out)) == (usual.status, True)
    assert result.err.count("nothing is saved") == 1


@pytest.fixture
def spare(home, tmp_path, monkeypatch):
    (home / "cache").unlink()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(disk, "_spare_cache", disk._spare_cache.__wrapped__)
    return tmp_path


def test_an_index_is_built_elsewhere_if_the_cache_cannot_be_written(home, spare):
    (home / "cache").touch()
    built = disk.built_once("index", lambda path: path.write_text("whole"))
    assert (built.parent.parent, built.parent.stat().st_mode & 0o777, built.read_text()) == (
        spare,
        0o700,
        "whole",
    )


def test_a_full_disk_while_an_index_is_built_is_one_line(spare):
    def fill(_):
        raise sqlite3.OperationalError("database or disk is full")

    with pytest.raises(MichiyomiError, match="disk is full"):
        disk.built_once("index", fill)
