import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_python_examples_run_and_load_no_terminal_library():
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"), re.S)
    proof = "import sys; print(sorted({'textual', 'rich', 'typer'} & sys.modules.keys()))"
    result = subprocess.run(
        [sys.executable, "-c", "\n".join([*examples, proof])], capture_output=True, text=True
    )
    assert len(examples) > 2 and result.returncode == 0, result.stderr
    assert result.stdout.splitlines()[-1] == "[]"


def test_the_examples_of_each_release_still_run():
    """The files in released/ are what docs/python.md showed then, so they are never edited."""
    programs = sorted(ROOT.glob("tests/released/python-*.txt"))
    assert programs
    for program in programs:
        result = subprocess.run([sys.executable, program], capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        assert "19 May 1689 carried" in result.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
