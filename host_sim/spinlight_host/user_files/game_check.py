"""What `spinlight check` says of a game, a trail, or all those in a backup. Code is compiled, and never run."""

import ast
import re
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from spinlight.store.own_games import FOLDER as GAMES
from spinlight.store.own_games import GAME, TRAIL
from spinlight_host.errors import UserError
from spinlight_host.user_files import games
from spinlight_host.user_files.checked import Checked, contents
from spinlight_host.user_files.games import Game

# Those of Python's own modules that a Pico has too.
_ON_A_PICO = (
    "_thread", "array", "asyncio", "binascii", "builtins", "cmath", "collections", "errno", "gc", "hashlib", "heapq",
    "io", "json", "math", "os", "platform", "random", "re", "select", "struct", "sys", "time",
)  # fmt: skip
_DEFINES = {"rules.py": "Rules", "scene.py": "Scene", "player.py": "choose"}


def is_for(path: Path) -> bool:
    return path.is_dir() or games.file_name(path.name) in (GAME, TRAIL) or path.suffix.lower() in (".zip", ".toml")


def check(path: Path) -> Checked:
    """Each problem names its own file and line."""
    if path.suffix.lower() == ".toml" and not games.file_name(path.name):  # as a browser names a second download
        from spinlight_host.user_files import trail

        return trail.check(path, contents(path))
    held = games.within(games.beside(path)) if path.is_dir() else []
    if held:
        found = {game.name: _one(game, path / GAMES / game.name) for game in held}
        summary = [line for each in found.values() for line in each.summary]
        problems = [problem for each in found.values() for problem in each.problems]
        return Checked({name: each.values for name, each in found.items()}, summary, problems)
    return _one(games.read(path), path.parent if path.is_file() and path.suffix.lower() != ".zip" else path)


def _one(game: Game, folder: Path) -> Checked:
    if problems := [(0, f"{folder.as_posix()}/{problem}") for problem in faults(game)]:
        return Checked({}, [], problems)
    if not game.is_program:
        from spinlight_host.user_files import trail

        return trail.check(folder, game.own[TRAIL])
    rules = ", ".join(rule[0] for rule in game.about["house_rules"]) or "none"
    facts = "Players: {} to {}.".format(*game.about["players"]) + f" House rules: {rules}."
    return Checked(game.about, [game.described, facts, "Its files are in order. It was not run."], [])


def faults(game: Game) -> list[str]:
    """Its problems, and whatever in its code MicroPython would refuse."""
    refused = (_refusal(game, file) for file in sorted(game.own) if file.endswith(".py"))
    return game.problems + list(filter(None, refused))


def for_a_pico(path: Path) -> Game:
    game = games.read(path)
    if found := faults(game):
        raise UserError("\n  ".join([f"nothing was changed. Put {path} right first:", *found]))
    return game


def _refusal(game: Game, file: str) -> str:
    source = game.own[file]
    try:
        tree = ast.parse(source, file)
    except (SyntaxError, ValueError, RecursionError) as error:
        return f"{file}, line {getattr(error, 'lineno', None) or 1}: {getattr(error, 'msg', error)}."
    for line, module in (found for found in _imports(tree) if found[1] not in _ON_A_PICO):
        if module + ".py" in game.own:
            return f"{file}, line {line}: Import the game's own files with a dot: from .{module} import ..."
        if module in sys.stdlib_module_names:
            return f"{file}, line {line}: A Pico has no module called {module}."
    if file in _DEFINES and not re.search(rf"\b{_DEFINES[file]}\b".encode(), source):
        return f"{file} must define {_DEFINES[file]}."
    if find_spec("mpy_cross"):
        from spinlight_host.device import release

        try:
            release.compiled(source, file, "armv6m")
        except UserError as error:
            at = re.search(r"line (\d+)", str(error))
            return f"{file}, line {at[1] if at else 1}: MicroPython can't read this. {str(error).splitlines()[-1]}"
    return ""


def _imports(node: ast.AST) -> Iterator[tuple[int, str]]:
    """Each line and top-level module, but for those under an `if` or a `try`, which may be meant for the desktop."""
    if isinstance(node, ast.Import):
        yield from ((node.lineno, each.name.partition(".")[0]) for each in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.lineno, node.module.partition(".")[0]
    elif isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
        for statement in node.body:
            yield from _imports(statement)
