"""Each private part of Textual and Rich that tui/compat.py leans on. A failure here names what has moved."""

import inspect
import re
import subprocess
import sys
import tomllib
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ADVICE = "has changed: adapt tui/compat.py, or keep the cap on that library in pyproject.toml"


@pytest.mark.parametrize(
    "part",
    [
        "rich._unicode_data:load",
        "rich.cells:load_cell_table",
        "rich.cells:_is_single_cell_widths",
        "rich.cells:get_character_cell_size.cache_clear",
        "rich.cells:cached_cell_len.cache_clear",
        "rich.segment:_is_single_cell_widths",
        "rich.segment:Segment._split_cells.cache_clear",
        "textual.drivers.linux_driver:getincrementaldecoder",
    ],
)
def test_a_private_name_is_still_there(part):
    module, name = part.split(":")
    try:
        attrgetter(name)(import_module(module))
    except (ImportError, AttributeError):
        pytest.fail(f"{part} {ADVICE}", pytrace=False)


@pytest.mark.parametrize(
    ("part", "use"),
    [
        ("textual.drivers.linux_driver:LinuxDriver", "WriterThread(self._file)"),
        ("textual.drivers.linux_driver:LinuxDriver", 'getincrementaldecoder("utf-8")'),
        ("textual.app:App.__init__", "self._driver"),
        ("textual.app:App.on_event", "events.Key"),
        ("textual.app:App.on_event", "events.Paste"),
    ],
)
def test_a_private_name_is_still_used_so(part, use):
    module, name = part.split(":")
    assert use in inspect.getsource(attrgetter(name)(import_module(module))), f"{part} {ADVICE}"


def test_rich_counts_the_widths_that_it_is_given():
    # In another process, since it cannot be undone.
    code = """if True:
        from rich.segment import Segment
        from textual.strip import Strip
        from michiyomi.tui.compat import count_as_wide
        before = Strip([Segment("a○é")]).cell_length
        count_as_wide(map(ord, "○é"))
        print(before, Strip([Segment("a○é")]).cell_length, Segment("éab").split_cells(2)[1].text)
    """
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.stdout.split() == ["3", "5", "ab"], f"How Rich measures {ADVICE}\n{run.stderr}"


def test_both_libraries_are_capped():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert {"rich", "textual"} <= {re.split("[<>=]", need)[0] for need in needs if "<" in need}


def test_no_other_module_imports_a_private_one():
    private = re.compile(r"^\s*(?:from|import) (?:rich|textual)\b.*[ .]_\w", re.MULTILINE)
    assert [path.name for path in (ROOT / "tui").rglob("*.py") if private.search(path.read_text())] == [
        "compat.py"
    ]
