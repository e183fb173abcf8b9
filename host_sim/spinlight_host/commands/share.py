"""`spinlight share`: a game or a trail as one zip."""

import argparse
from pathlib import Path

from spinlight_host.errors import UserError
from spinlight_host.user_files import games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a game or a trail of your own")
    parser.add_argument("-o", "--output", type=Path, metavar="ZIP", help="(default: NAME.zip)")


def run(args: argparse.Namespace) -> None:
    game = games.read_valid(args.folder)
    output = args.output or Path(f"{game.name}.zip")
    if output.suffix.lower() != ".zip":
        raise UserError(f"the output's name must end in .zip, and {output} does not.")
    output.write_bytes(game.zipped())
    print(f"Wrote {output}. A friend opens it at the browser table, or runs: spinlight install --game {output.name}")
