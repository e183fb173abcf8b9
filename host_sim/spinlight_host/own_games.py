"""Running a game from its folder, on the desktop. Only a path that a person has typed or agreed to comes here."""

import argparse
import sys
import zlib
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

import platformdirs

import spinlight.games
from spinlight.rules import catalog
from spinlight_host.errors import UserError
from spinlight_host.user_files import game_check, games
from spinlight_host.user_files.games import Game

HELP = ", ".join(catalog.names()) + ", or the folder of a game or trail of your own"


def is_path(word: str) -> bool:
    """A name of ours wins over a folder of that name, which can be given as ./NAME."""
    ours = any(word.lower() == row[0] for row in catalog.GAMES)
    return not ours and (Path(word).exists() or any(sign in word for sign in "/\\."))


def named(word: str) -> str:
    """The name for `new_game` of what was typed on the command line. Raises UserError if a folder can't be played."""
    if not is_path(word):
        return word.lower()
    game = games.read_valid(word)
    if game.is_program and not games.folder_at(Path(word)).is_dir():
        raise UserError(f"{game.described} To run it, unzip it, and name its folder.")
    add(game, games.folder_at(Path(word)))
    return game.name


def add(game: Game, folder: Path) -> None:
    """Lists the game, and lets its modules be imported as they are on a Pico: spinlight.games.NAME.rules."""
    game.register()
    name = f"{spinlight.games.__name__}.{game.name}"
    if game.is_program and getattr(sys.modules.get(name), "__path__", None) != [str(folder)]:
        for stale in [module for module in sys.modules if module.startswith(name + ".")]:
            del sys.modules[stale]
        package = sys.modules[name] = ModuleType(name)
        package.__path__ = [str(folder)]
        setattr(spinlight.games, game.name, package)


def add_game_argument(parser: argparse.ArgumentParser, use: str) -> None:
    words = f"{use} this game or trail of your own; give it once for each"
    parser.add_argument("--game", type=Path, action="append", default=[], metavar="FOLDER", help=words)


def add_trust_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--trust-games", action="store_true", help="take the games in a copy or a zip without asking")


def to_send(paths: Iterable[Path], trusting: bool) -> list[Game]:
    """The games for `--game`, checked. To name a folder is to agree to it, but a zip does not show what it holds."""
    found = [(path, game_check.for_a_pico(path)) for path in paths]
    if len({game.name for _, game in found}) < len(found):
        raise UserError("two of those games have the same name. Rename one's folder.")
    if refused([game for path, game in found if game.is_program and not games.folder_at(path).is_dir()], trusting):
        raise UserError("nothing was changed.")
    return [game for _, game in found]


def keep_aside(held: Iterable[Game], arriving: Iterable[Game]) -> None:
    """A game that another of its name replaces may have been edited on the page, and exist nowhere else."""
    others = {game.name: game for game in arriving}
    for game in held:
        if others.get(game.name, game) != game:
            name = f"{game.name}-{zlib.crc32(b''.join(game.own.values())):08x}.zip"
            path = platformdirs.user_data_path("spinlight", appauthor=False) / "replaced" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(game.zipped())
            print(f"The {game.title} that was there before is kept in {path}")


def refused(programs: Iterable[Game], trusting: bool) -> list[Game]:
    """Says what each game that has come in a copy is, and asks. With nobody there to ask, the answer is no."""
    return [game for game in programs if not _is_agreed(game, trusting)]


def _is_agreed(game: Game, trusting: bool) -> bool:
    print(game.described, flush=True)
    if trusting or (sys.stdin.isatty() and says_yes("Do you trust whoever it came from?")):
        return True
    print(f"{game.title} was not taken. If you trust its author, add --trust-games.", flush=True)
    return False


def says_yes(question: str) -> bool:
    try:
        return input(question + " [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False
