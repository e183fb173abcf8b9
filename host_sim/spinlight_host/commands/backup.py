"""`spinlight backup`: copies the user's files and the crash log into a new folder."""

import argparse
from pathlib import Path

from spinlight_host.device import backups, discovery, pico


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, nargs="?", metavar="FOLDER", help="new or empty (default: named by date)")
    discovery.add_port_argument(parser)


def run(args: argparse.Namespace) -> None:
    folder = args.folder or backups.new_folder()
    backups.require_unused(folder)
    with pico.connect(args.port) as board:
        files, remarks = backups.fetch(board), backups.ignored(board)
    if not files:
        print("The Pico has no settings, LED map or saved games, so there is nothing to back up.")
        return
    backups.write_folder(folder, files)
    for name in files:
        print(f"  {name}")
    print(f"Backed up to {folder}", *remarks, sep="\n")
