import os
import stat

import pytest

from michiyomi.model.disk import built_once, cache_dir, write_atomically
from michiyomi.model.disk.exports import export_text
from michiyomi.model.errors import MichiyomiError


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_what_is_stored_is_private_and_what_is_exported_is_ordinary(tmp_path):
    (tmp_path / "plain").write_text("")
    export_text(tmp_path / "exported", "a")
    write_atomically(tmp_path / "stored", "a")
    assert mode(tmp_path / "exported") == mode(tmp_path / "plain")
    assert mode(tmp_path / "stored") == 0o600


def test_an_export_keeps_the_permissions_of_a_file_and_the_links_to_it(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.touch()
    file.chmod(0o640)
    link.symlink_to(file)
    export_text(link, "new")
    assert (file.read_text(), mode(file), link.is_symlink()) == ("new", 0o640, True)


def test_an_export_never_takes_the_place_of_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe.csv")
    with pytest.raises(MichiyomiError, match="a pipe"):
        export_text(pipe, "a")
    assert pipe.is_fifo()


def test_a_build_clears_up_after_one_that_was_killed(tmp_path):
    name = f"{tmp_path.name}.txt"
    (leftover := cache_dir() / f".{name}.0123abcd.tmp").touch()
    assert built_once(name, lambda path: path.write_text("whole")).read_text() == "whole"
    assert not leftover.exists()
