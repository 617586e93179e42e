"""The lists of packages and dependencies agree with the source."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from logs.setup import OWN_PACKAGES

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGES = {path.parent.name for path in ROOT.glob("*/__init__.py")} - {"tests", "benchmarks"}
FROM_EXTRAS = {"ultralytics", "pyopenjtalk"}


def distribution(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_every_package_is_in_the_wheel_and_the_image_and_is_logged():
    in_image = re.findall(r"^!(.+)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    in_wheel = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]
    assert set(in_wheel) == PACKAGES | {"robotd.py"}
    assert set(in_wheel) <= set(in_image)
    assert set(OWN_PACKAGES) == PACKAGES


def test_every_imported_library_is_declared_and_pinned():
    declared = set(map(distribution, PROJECT["project"]["dependencies"]))
    files = [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]
    imported = {name for path in files for name in imported_packages(path)}
    providers = packages_distributions()
    undeclared = {
        name
        for name in imported - PACKAGES - FROM_EXTRAS - sys.stdlib_module_names
        if declared.isdisjoint(map(distribution, providers[name]))
    }
    assert undeclared == set()
    assert declared <= set(map(distribution, (ROOT / "requirements.txt").read_text().splitlines()))
