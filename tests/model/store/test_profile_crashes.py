"""No acknowledged rating is lost. Each test runs real processes."""

import os
import pty
import signal
import subprocess
import sys

from michiyomi.model.store.profile import Profile

PRELUDE = """
import os, signal
from michiyomi.model.learning.history import ShownArticle
from michiyomi.model.store.profile import Profile
profile = Profile("aki")
def rate(score):
    profile.rate(score, reading=ShownArticle(profile.suggest()))
    print(score, flush=True)
"""


def start(script, stdout=subprocess.PIPE, **options):
    return subprocess.Popen([sys.executable, "-c", PRELUDE + script], stdout=stdout, text=True, **options)


def scores():
    return [rating.score for rating in Profile("aki").history().ratings]


def test_kill_9_in_mid_write():
    process = start("""
from pathlib import Path
rate(1)
def write_half(path, text, **_):
    path.write_bytes(text[: len(text) // 2].encode())
    os.kill(os.getpid(), signal.SIGKILL)
Path.write_text = write_half
rate(2)
""")
    assert process.communicate()[0].split() == ["1"]
    assert process.returncode == -signal.SIGKILL
    profile = Profile("aki")
    profile.rate(3)
    assert scores() == [1, 3]
    assert not list(profile.path.parent.glob(".*.tmp"))


def test_a_full_disk():
    process = start(
        """
import resource, sys
sys.dont_write_bytecode = True
from michiyomi.tui.cli import main
rate(1)
resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
main(["rate", "2", "--user", "aki"])
""",
        stderr=subprocess.PIPE,
    )
    out, err = process.communicate()
    assert (process.returncode, out.split(), err.count("\n")) == (2, ["1"], 1)
    assert "could not be saved" in err
    assert scores() == [1]


def test_a_dropped_link():
    link, terminal = pty.openpty()
    script = """
import fcntl, termios
fcntl.ioctl(1, termios.TIOCSCTTY, 0)
while True:
    rate(1)
"""
    process = start(script, stdout=terminal, start_new_session=True)
    os.close(terminal)
    seen = b""
    while seen.count(b"1") < 3:
        seen += os.read(link, 100)
    os.close(link)
    assert process.wait(60) != 0
    Profile("aki").rate(2)
    assert scores().count(1) >= seen.count(b"1")


def test_two_terminals_of_one_user():
    processes = [start(f"for _ in range(12): rate({score})") for score in (1, 2)]
    assert [len(process.communicate()[0].split()) for process in processes] == [12, 12]
    assert sorted(scores()) == [1] * 12 + [2] * 12
