"""`spinlight restore`: merges a backup into a Pico's files, after backing those up."""

import argparse
import sys
from pathlib import Path

from spinlight.store.own_games import FOLDER as GAMES
from spinlight_host import own_games
from spinlight_host.device import backups, discovery, pico
from spinlight_host.user_files import games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a folder that `spinlight backup` made")
    parser.add_argument("--parts", action="store_true", help="take the folder's parts, pins and leds.txt too")
    own_games.add_trust_argument(parser)
    discovery.add_port_argument(parser)


def run(args: argparse.Namespace) -> None:
    files, left_out = backups.read_folder(args.folder)
    with pico.connect(args.port) as board:
        arriving = games.new_programs(board.read_all(board.survey(GAMES)), files)
        files = games.without(files, own_games.refused(arriving, args.trust_games))
        merged = backups.restore(board, files, args.parts)
    print(f"Restored from {args.folder}", *merged.notes, sep="\n")
    if merged.parts_kept:
        print("To take the folder's instead, run this again with --parts.")
    if left_out:
        print("Left out: " + ", ".join(path.name for path in left_out))
    sys.stdout.flush()
    for problem in merged.problems:
        print(problem, file=sys.stderr)
