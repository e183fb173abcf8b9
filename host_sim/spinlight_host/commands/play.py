"""`spinlight play`: the browser table."""

import argparse
import os
import sys
from pathlib import Path

from platformdirs import user_data_path

from spinlight_host import own_games
from spinlight_host.errors import UserError
from spinlight_host.table import Table
from spinlight_host.user_files import games
from spinlight_host.web import folder_lock, hosting, ready_made
from spinlight_host.web.grown_ups import forms
from spinlight_host.web.port import listen, port_number

PORT = 8642
_OWN_FLASH = user_data_path("spinlight", appauthor=False) / "flash"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=port_number, default=PORT, metavar="N", help=f"0 is any free one (default: {PORT})"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the table's address")
    parser.add_argument(
        "--flash",
        type=Path,
        default=_OWN_FLASH,
        metavar="FOLDER",
        help="the Pico's files, laid out as `spinlight backup` does it (default: %(default)s)",
    )
    own_games.add_game_argument(parser, "play, and reload as it is saved,")
    own_games.add_trust_argument(parser)
    parser.add_argument("--mini", action="store_true", help="the Mini build: one button and no screen")
    parser.add_argument(
        "--firmware", type=Path, metavar="FOLDER", help="run this main.py and spinlight/, not the installed ones"
    )


def run(args: argparse.Namespace) -> None:
    if args.flash.is_file():
        raise UserError(f"{args.flash} is a file. For the Pico's flash, name the folder that holds its files.")
    if args.flash.is_dir() and not os.access(args.flash, os.W_OK):
        raise UserError(f"{args.flash} is read-only, so no game could be saved. Give --flash a copy of it.")
    given = {path: games.read(path) for path in args.game}
    with listen(args.port) as listener, folder_lock.held(args.flash):
        try:
            table = Table(flash=args.flash.absolute(), firmware=args.firmware)
        except ValueError as error:
            raise UserError(str(error)) from None
        if args.flash == _OWN_FLASH or not table.flash:  # A folder may be a real table's backup: leave it be.
            forms.default_to_voice(table.flash)
        ready_made.mark(table.flash)
        _add_games(table, given, args)
        build = "mini" if args.mini else "full"
        hosting.host(table, listener, build=build, browser=not args.no_browser, folders=list(given))


def _add_games(table: Table, given: dict[Path, games.Game], args: argparse.Namespace) -> None:
    """Games in the default flash were trusted when they were added. Those in another, or in a zip, need consent."""
    held = {game.name: game for game in games.within(table.flash)}
    named = {game.name: game for game in given.values()}
    strangers = [game for path, game in given.items() if not games.folder_at(path).is_dir()]
    strangers += [game for name, game in held.items() if name not in named and args.flash != _OWN_FLASH]
    refused = own_games.refused([game for game in strangers if game.is_program], args.trust_games)
    taken = [game for game in (held | named).values() if game not in refused]
    own_games.keep_aside(held.values(), taken)
    for game in taken:
        table.add_game(game)
    for path, game in given.items():
        for problem in game.problems:
            print(f"{path}: {problem}", file=sys.stderr)
