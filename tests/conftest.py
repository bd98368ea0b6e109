import io
import socket
import sys
import time
from dataclasses import dataclass

import pytest

from michiyomi.model.messages import speak
from tests.loopback import guarded


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory, worker_id):
    """One cache for the whole run, so that the lexicon and the gazetteer are built once."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "cache"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch, shared_cache):
    """Every test has its own MICHIYOMI_HOME."""
    folder = tmp_path_factory.mktemp("home")
    (folder / "cache").symlink_to(shared_cache)
    monkeypatch.setenv("MICHIYOMI_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the developer's locale, and whatever the test before spoke."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    speak("en")


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No test reaches another machine, directly or through a proxy."""
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(socket, "getaddrinfo", guarded(socket.getaddrinfo, lambda host, *_, **__: host))
    for name in ("connect", "connect_ex"):
        connect = guarded(getattr(socket.socket, name), lambda _, to: to[0] if type(to) is tuple else None)
        monkeypatch.setattr(socket.socket, name, connect)


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch):
    """Run the command line in this process."""
    from michiyomi.tui.cli import main

    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def next_day(monkeypatch):
    """A clock that starts at noon on 1 March 2027, and a function that puts it forward."""
    real = time.time
    ahead = [time.mktime((2027, 3, 1, 12, 0, 0, 0, 0, -1)) - real()]
    monkeypatch.setattr(time, "time", lambda: real() + sum(ahead))
    return lambda days=1: ahead.append(days * 86_400)
