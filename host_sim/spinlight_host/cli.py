"""The `spinlight` command."""

import argparse
import importlib
import io
import os
import sys

from spinlight import VERSION
from spinlight_host.errors import UserError

COMMANDS = {
    "play": "open the browser table",
    "new": "start a game or a trail of your own, as a folder",
    "print": "make a PDF of your own trail's board and profession cards",
    "share": "pack a game or a trail of your own as one zip",
    "auto": "let computer players play one game",
    "lab": "play many games, and report on balance",
    "replay": "run a script of presses",
    "check": "read a settings.txt, leds.txt or cards.txt as the device would",
    "report": "show who knows what, from a backup or the browser table's files",
    "voice": "make the clips that the device speaks with, and those of your own names and cards",
    "image": "make one UF2 to drag onto a new Pico",
    "install": "install or update the firmware on a Pico",
    "backup": "copy settings, cards, records and saved games from a Pico",
    "restore": "copy a backup onto a Pico",
    "doctor": "report on a Pico's health",
}


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A pipe on Windows has no letter for the screen's arrows.
    try:
        args = _parser(words[:1]).parse_args(words)
        status = args.run(args) or 0
        print(end="", flush=True)
        return int(status)
    except UserError as error:
        return _complain(words[0], error)
    except BrokenPipeError:
        _drop_unwritten()
        return 141
    except OSError as error:  # such as a full disk
        _drop_unwritten()
        return _complain(words[0], f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error)
    except KeyboardInterrupt:
        return 130


def _parser(chosen: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="spinlight", description="A board-game controller for the Raspberry Pi Pico.")
    parser.add_argument("--version", action="version", version=f"spinlight {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize()[0] + summary[1:] + ".")
        if name in chosen:  # Only the chosen command pays for its imports.
            module = importlib.import_module(f"spinlight_host.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _complain(command: str, cause: object) -> int:
    print(f"spinlight {command}: {cause}", file=sys.stderr)
    return 1


def _drop_unwritten() -> None:
    """Discards buffered output, which Python would otherwise try to flush at exit, with an error of its own."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
