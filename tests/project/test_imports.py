"""Imports point one way."""

import ast
import graphlib
import re
import subprocess
import sys

import pytest

from spinlight_host.paths import FIRMWARE_MAIN, FIRMWARE_PACKAGE

BELOW_SCENES = {"rules", "store", "show", "watch"}
MAY_IMPORT = {
    "rules": set(),
    "store": {"rules", "show", "voice"},
    "show": {"rules"},
    "drivers": {"show", "voice"},
    "scenes": BELOW_SCENES | {"console"},
    "setup": BELOW_SCENES | {"scenes"},
    "shell": BELOW_SCENES | {"scenes", "setup", "memory"},
}


def imports(node, package):
    """The full name of everything that this code imports, even in a function or for the type checker."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        base = package[: len(package) + 1 - node.level] if node.level else []
        return [".".join(filter(None, [*base, node.module, alias.name])) for alias in node.names]
    return [name for child in ast.iter_child_nodes(node) for name in imports(child, package)]


def wrong_way(source, package):
    layer, wrong = (*package, "", "")[1], []
    for name in imports(ast.parse(source), package):
        top, part = (*name.split("."), "")[:2]
        ours = top == "spinlight" and part not in (layer, "VERSION")
        if (
            top in ("spinlight_host", "spinlight_kit")
            or (top in ("machine", "rp2") and layer != "drivers")
            or top == "gc"
            or (ours and layer in MAY_IMPORT and part not in MAY_IMPORT[layer])
            or (layer == "rules" and top not in ("spinlight", "sys", "collections", "typing"))
        ):
            wrong.append(name)
    return wrong


def test_imports_point_one_way():
    wrong = {name: wrong_way(source, package) for name, package, source in firmware_modules()}
    wrong["main"] = wrong_way(FIRMWARE_MAIN.read_text("utf-8"), [])
    assert wrong.pop("spinlight.memory") == ["gc"]
    assert {place: names for place, names in wrong.items() if names} == {}


@pytest.mark.parametrize(
    ("layer", "source"),
    [
        ("rules", "from spinlight.show import dial"),
        ("rules", "from .. import store"),
        ("rules", "import time"),
        ("rules", "if False:\n    from spinlight.store.own_cards import OwnCards"),
        ("store", "import gc"),
        ("scenes", "def late():\n    from machine import Pin"),
        ("scenes", "from spinlight import drivers"),
        ("scenes", "from spinlight import memory"),
        ("scenes", "from spinlight.shell import lobby"),
        ("drivers", "import spinlight_host.paths"),
    ],
)
def test_a_planted_import_is_caught(layer, source):
    assert wrong_way(source, ["spinlight", layer])


def test_the_rules_run_on_bare_cpython():
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); import spinlight.rules as rules;"
        "print(rules.new_game('junior').apply('start')[0]['event'])"
    )
    command = [sys.executable, "-I", "-S", "-c", script, FIRMWARE_PACKAGE.parent]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "start\n"


def firmware_modules():
    for path in FIRMWARE_PACKAGE.rglob("*.py"):
        parts = path.relative_to(FIRMWARE_PACKAGE.parent).with_suffix("").parts
        yield ".".join(parts).removesuffix(".__init__"), list(parts[:-1]), path.read_text("utf-8")


def test_no_imports_go_round_in_a_circle():
    modules = {name: imports(ast.parse(source), package) for name, package, source in firmware_modules()}
    graph = {
        name: {one if one in modules else one.rpartition(".")[0] for one in wanted} & modules.keys()
        for name, wanted in modules.items()
    }
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(modules)


def test_only_finding_a_game_imports_by_a_string():
    by_string = [name for name, _, source in firmware_modules() if re.search(r"__import__\((?!.traceback)", source)]
    assert sorted(by_string) == ["spinlight.rules", "spinlight.shell.loading"]
