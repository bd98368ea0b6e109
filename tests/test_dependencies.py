import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = [line for extra in PROJECT["optional-dependencies"].values() for line in extra]
DECLARED = [Requirement(line) for line in (*PROJECT["dependencies"], *EXTRAS)]


def imported():
    for path in (*(ROOT / "model").rglob("*.py"), *(ROOT / "tui").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def test_whatever_is_imported_is_declared_and_shipped():
    modules = set(imported())
    assert not [name for name in modules if name.startswith("michiyomi.assets.scripts")]
    declared, owners = {canonicalize_name(each.name) for each in DECLARED}, packages_distributions()
    libraries = {name.partition(".")[0] for name in modules} - sys.stdlib_module_names - {"michiyomi"}
    assert [name for name in libraries if declared.isdisjoint(map(canonicalize_name, owners[name]))] == []


def test_every_dependency_has_a_lower_bound():
    assert [each.name for each in DECLARED if ">=" not in str(each.specifier)] == []
