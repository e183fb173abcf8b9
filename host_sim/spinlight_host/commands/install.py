"""`spinlight install`: finds the Pico, gives it MicroPython if need be, and installs or updates the firmware."""

import argparse
import sys
from pathlib import Path

from spinlight import VERSION
from spinlight.store.own_games import FOLDER as GAMES
from spinlight_host import own_games
from spinlight_host.device import (
    bootsel,
    discovery,
    image,
    old_games,
    pico,
    reflash,
    release,
    stored_files,
    update,
    voice,
)
from spinlight_host.device.desktop import Desktop
from spinlight_host.errors import UserError
from spinlight_host.user_files import games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    discovery.add_port_argument(where)
    where.add_argument("--drive", type=Path, help="the drive of a Pico in BOOTSEL mode (default: find it)")
    own_games.add_game_argument(parser, "also send")
    parser.add_argument("--remove-game", action="append", default=[], metavar="NAME", help="take one of your own off")
    own_games.add_trust_argument(parser)
    parser.add_argument("--no-voice", action="store_true", help="don't send the voice")
    parser.add_argument("--micropython", type=Path, metavar="UF2", help="put this MicroPython on, and fetch none")
    parser.add_argument("--erase", action="store_true", help="in BOOTSEL mode: erase every file on the Pico")
    parser.add_argument("-y", "--yes", action="store_true", help="don't ask first")


def run(args: argparse.Namespace) -> None:
    release.require_compiler()
    args.games = own_games.to_send(args.game, args.trust_games)
    found = args.port or (_drive(args.drive) if args.drive else discovery.any_pico())
    if isinstance(found, discovery.Drive):
        _in_bootsel_mode(found, args)
    elif args.erase:
        raise UserError(f"--erase is for a Pico in BOOTSEL mode. Back it up, then {discovery.HOW_TO_BOOTSEL}.")
    else:
        _on_port(found, args)


def _on_port(port: str, args: argparse.Namespace) -> None:
    with pico.connect(port) as board:
        print(f"Found {board} on {port}")
        why = reflash.why_replace(board)
        if not why and not args.micropython:
            _install(board, args)
            return
        old_games.require_kept(board, _accounted_for(args))
        base = bootsel.micropython_for(board.chip, args.micropython)
        _ask(f"{why} It will get MicroPython {base.version}, and its files will be carried over.".strip(), args)
        reflash.move_out(board, Desktop())
        others = discovery.drives()
        board.link.enter_bootsel()
    with pico.connect(bootsel.give_micropython(base, bootsel.await_drive(others))) as board:
        _install(board, args)


def _in_bootsel_mode(drive: discovery.Drive, args: argparse.Namespace) -> None:
    print(f"Found a {bootsel.BOARDS[drive.chip]} in BOOTSEL mode at {drive.path}")
    base = bootsel.micropython_for(drive.chip, args.micropython)
    if args.erase:
        uf2 = image.build_on(base, games.all_files(args.games), with_voice=not args.no_voice)
        _ask("This erases every file on it: saved games, records, settings and any other program.", args)
        bootsel.copy(uf2, drive)
        print(f"Spinlight {VERSION} is installed, on MicroPython {base.version}.")
        return
    _ask("MicroPython will replace the program on it. Any files that it had under MicroPython are kept.", args)
    with pico.connect(bootsel.give_micropython(base, drive)) as board:
        _install(board, args)


def _install(board: pico.Pico, args: argparse.Namespace) -> None:
    reflash.move_in(board, Desktop())
    update.install(board, release.files(board.arch), _changes(board, args), _accounted_for(args))
    for game in args.games:
        print(f"{game.title} is in the menu.")
    if not args.no_voice:
        voice.install(board)


def _accounted_for(args: argparse.Namespace) -> list[str]:
    return [*(game.name for game in args.games), *args.remove_game]


def _changes(board: pico.Pico, args: argparse.Namespace) -> stored_files.Changes:
    held = board.read_all(board.survey(GAMES, "settings.txt")) if _accounted_for(args) else {}
    changes: dict[str, bytes | None] = {}
    for name in args.remove_game:
        names = [game.name for game in games.within(held)] + old_games.found(board)
        if name not in names:
            raise UserError(f"this Pico has no game of your own called {name}. It has {', '.join(names) or 'none'}.")
        changes |= games.removal(held | {path: data for path, data in changes.items() if data}, name)
    own_games.keep_aside(games.within(held), args.games)
    for game in args.games:
        changes |= games.changes(held, game)
    return changes


def _drive(path: Path) -> discovery.Drive:
    if drive := discovery.drive_at(path):
        return drive
    raise UserError(f"{path} is not the drive of a Pico in BOOTSEL mode. To get one, {discovery.HOW_TO_BOOTSEL}.")


def _ask(plan: str, args: argparse.Namespace) -> None:
    print(plan)
    if not args.yes and sys.stdin.isatty() and not own_games.says_yes("Go on?"):
        raise UserError("nothing was changed.")
