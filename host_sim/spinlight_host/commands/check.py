"""`spinlight check`: shows how a file that somebody typed or saved is read, and names its problems."""

import argparse
import json
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from spinlight.store.settings_file import misnamed
from spinlight_host.errors import UserError
from spinlight_host.user_files import checked, class_list, game_check, games, own_cards, tables
from spinlight_host.user_files.checked import Checked
from spinlight_host.user_files.typed_files import checks


@dataclass(frozen=True)
class Kind:
    sign: str  # a pattern, in the name of a file of this kind
    looks_like: Callable[[bytes], bool]
    check: Callable[[Path, bytes], Checked]


# A file whose name does not tell is taken for the first of these that it looks like.
KINDS = {
    "settings": Kind("setting", checks.looks_like_settings, checks.check_settings),
    "names": Kind("names|roster|register|class.?list", class_list.looks_like, class_list.check),
    "cards": Kind("(?<![a-z])card", own_cards.looks_like, own_cards.check),
    "leds": Kind("(?<![a-z])led", checks.looks_like_leds, checks.check_leds),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="settings, lights, cards, names, or a game's folder")
    parser.add_argument("--as", dest="kind", choices=KINDS, help="what it holds (default: told from the file)")
    parser.add_argument("--json", action="store_true", help="print only the values; problems go to standard error")


def run(args: argparse.Namespace) -> int:
    found = _checked(args.file, args.kind)
    right = misnamed(args.file.name)
    summary = [*found.summary, f"The Pico reads it only if it is called {right}."] if right else found.summary
    print(json.dumps(found.values, sort_keys=True) if args.json else "\n".join(summary))
    print(end="", flush=True)  # so that the problems come last when both streams go to one place
    for line, text in found.problems:
        print(_placed(args.file, line, text), file=sys.stderr)
    return 1 if found.problems else 0


def _placed(file: Path, line: int, problem: str) -> str:
    if line:
        return f"{file}, line {line}: {problem}"
    names_its_file = problem.startswith((str(file), file.as_posix(), f"{file.parent.as_posix()}/"))
    return problem if names_its_file else f"{file}: {problem}"


def _checked(path: Path, kind: str | None) -> Checked:
    if not kind and game_check.is_for(path):
        return game_check.check(path)
    data = checked.contents(path)
    with games.listed(games.beside(path.parent)):
        return KINDS[kind or _kind_of(path, data)].check(path, data)


def _kind_of(path: Path, data: bytes) -> str:
    named = [name for name, kind in KINDS.items() if re.search(kind.sign, path.name.lower())]
    if len(named) == 1:
        return named[0]
    try:
        rows = [row for sheet in tables.read(data) for row in sheet.rows]
    except tables.Unreadable as error:
        raise UserError(f"{path} {error}") from None
    if found := next((name for name, kind in KINDS.items() if kind.looks_like(data)), None):
        return found
    if tables.is_workbook(data) or 2 * sum(len(row.cells) > 1 and "=" not in row.text for row in rows) > len(rows):
        raise UserError(f"can't tell what {path} holds. Add --as cards, names, settings or leds.")
    return "settings"
