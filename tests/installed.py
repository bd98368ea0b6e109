"""Run both jobs with an installed michiyomi, in an empty home: ENVIRONMENT/bin/python tests/installed.py

It needs no test library, so the environment holds only what a user's would.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

from benchmarks.terminal import Terminal

from michiyomi.assets import ASSETS

CHECKOUT = Path(__file__).resolve().parent.parent
LIFE = "Ann Lee (1800-1860) was a painter. She was born in Lisbon in 1800. In 1875 she moved to Zürich."
PROSE = "富士山は日本で最も高い山であり、古来より信仰の対象とされてきた。"
FILES = {
    "Ann Lee.txt": LIFE.encode("cp1252"),
    "Ann Lee.wiki": LIFE.replace("Lisbon", "[[Lisbon]]").encode(),
    "tree.ged": b"0 HEAD\n1 CHAR UTF-8\n0 @I1@ INDI\n1 NAME Ann /Lee/\n1 BIRT\n2 DATE 1860\n"
    b"1 DEAT\n2 DATE @#DFRENCH R@ 1 VEND 9\n0 TRLR\n",
    "山.txt": PROSE.encode("cp932"),
    "山.md": f"# 山\n\n{PROSE}".encode(),
    "山.html": f"<html><body><nav>目次</nav><div><p>{PROSE}</p></div></body></html>".encode(),
    "山.srt": f"1\n00:00:01,000 --> 00:00:02,000\n{PROSE}\n".encode(),
}


def run(*arguments, status=0):
    print("michiyomi", *arguments, flush=True)
    command = [Path(sys.executable).with_name("michiyomi"), *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", stdin=subprocess.DEVNULL)
    assert done.returncode == status, f"exit status {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder) for path in paths}


def the_package():
    assert not ASSETS.is_relative_to(CHECKOUT / "assets"), "this is the checkout, and not an install"
    wanted = {path for path in files_in(CHECKOUT / "assets") if path.parts[0] != "scripts"}
    assert files_in(ASSETS) == wanted, f"missing or left over: {files_in(ASSETS) ^ wanted}"
    assert "edrdg.org" in run("--credits")
    assert "Usage" in run("check", "--help")


def checking():
    assert json.loads(run("check", "sample:alexander", "--json", status=1))["flags"]
    assert json.loads(run("check", "sample:basho", "--json", status=1))["flags"]
    for name in ("Ann Lee.txt", "Ann Lee.wiki"):
        assert "Zürich" in run("check", name, status=1)
    assert "impossible" in run("check", "tree.ged", status=1)
    assert "Lisbon" in run("ask", "Ann Lee.txt", "where was she born?")


def reading():
    for name in ("山.txt", "山.md", "山.html", "山.srt"):
        assert "信仰" in run("read", name, "--level", "7", "--rate", "100")
    assert "じんぞう" in run("word", "腎臓")
    assert run("read", "sample:fuji", "--level", "2")
    run("rate", "-3")
    run("read", "sample:n5-dog", "--export", "dog.epub")
    assert "犬" in run("read", "dog.epub")
    if find_spec("matplotlib"):
        run("stats", "--png", "stats.png")
        assert Path("stats.png").read_bytes().startswith(b"\x89PNG")


def screens():
    for source, locale, text in (
        ("sample:alexander", "C.UTF-8", "Babylon"),
        ("sample:tea", "ja_JP.UTF-8", "茶"),
    ):
        print("michiyomi open", source, flush=True)
        os.environ["LC_ALL"] = locale
        with Terminal(["open", source]) as terminal:
            terminal.wait_for(text.encode())
            terminal.press(b"\x1b[B", quiet=2)
            terminal.press(b"q")
            deadline = time.monotonic() + 60
            while terminal.process.poll() is None and time.monotonic() < deadline:
                terminal.read(0.2)
            assert terminal.process.poll() == 0, terminal.output[-3000:].decode(errors="replace")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.chdir(home)
        os.environ.update(MICHIYOMI_HOME=home, LC_ALL="C.UTF-8")
        # janome takes seconds to import until it has its bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for name, data in FILES.items():
            Path(name).write_bytes(data)
        for part in (the_package, checking, reading, screens):
            part()
    print("Both jobs work.")
