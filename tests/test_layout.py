"""Rules for the shape of the source."""

import ast
import re
import tomllib
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGES = PROJECT["tool"]["importlinter"]["root_packages"]
FLIGHTS = re.compile(
    r"flight|airline|airport|booking|refund|passenger|duffel|ticket|(?<![a-z])fares?(?![a-z])", re.I
)


def sources(*packages):
    for package in packages:
        for path in sorted((ROOT / package).rglob("*.py")):
            yield path.relative_to(ROOT).as_posix(), path.read_text("utf-8")


def test_the_engine_and_the_runtime_hold_no_word_of_flights():
    found = {
        (path, word.lower())
        for path, text in sources("dialog_state", "runtime")
        for word in FLIGHTS.findall(text)
        # A fleet's ticket carries a login from one robot to another.
        if not (path.startswith("runtime/fleet/") and word.lower() == "ticket")
    }
    assert sorted(found) == []


def test_no_class_name_is_defined_twice():
    """Nested classes, such as an ORM model's `Meta`, are named by their outer class."""
    paths = defaultdict(list)
    for path, text in sources(*PACKAGES):
        for node in [] if "/migrations/" in path else ast.parse(text).body:
            if isinstance(node, ast.ClassDef):
                paths[node.name].append(path)
    assert {name: found for name, found in paths.items() if len(found) > 1} == {}


def test_no_module_imports_itself_through_others():
    """Imports inside functions and under `TYPE_CHECKING` count too."""
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)  # Or `CycleError`.
