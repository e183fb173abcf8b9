"""`spinlight print`: a trail's board and profession cards, as a PDF."""

import argparse
from pathlib import Path

from spinlight.rules.trail import tables
from spinlight_host.errors import UserError
from spinlight_host.user_files import games
from spinlight_kit import own_trail
from spinlight_kit.drawing.pdf import pdf
from spinlight_kit.printed import paper
from spinlight_kit.printed.trail_spaces import OURS

_PAPERS = {size.name: size for size in paper.PAPERS}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("trail", metavar="FOLDER", help="a trail of your own, or `trail` for ours")
    parser.add_argument(
        "--map", choices=("matrix", "panel"), default="matrix", help="the lights that it will lie on (default: matrix)"
    )
    parser.add_argument("--paper", type=str.lower, choices=list(_PAPERS), default="letter", help="(default: letter)")
    parser.add_argument("--low-ink", action="store_true", help="leave the board's ground white")
    parser.add_argument("-o", "--output", type=Path, metavar="PDF", help="(default: NAME-matrix.pdf or NAME-panel.pdf)")


def run(args: argparse.Namespace) -> None:
    name, trail = _trail(args.trail)
    output = args.output or Path(f"{name}-{args.map}.pdf")
    if output.suffix.lower() != ".pdf":
        raise UserError(f"this makes a PDF, so {output} should end in .pdf")
    pages = own_trail.sheets(trail, args.map == "matrix", _PAPERS[args.paper], args.low_ink)
    output.write_bytes(pdf(pages, trail.title))
    print(f"Wrote {output}: the board for the {args.map}, its places and the profession cards, on {len(pages)} pages.")
    print("Print it at actual size. Each sheet of cards is followed by its backs.")


def _trail(word: str) -> tuple[str, tables.Trail]:
    if word == "trail":
        return word, OURS
    game = games.read_valid(word)
    if not game.trail:
        raise UserError(f"{word} is a game, and only a trail has sheets of its own. A game is played on ours.")
    return game.name, tables.Trail(game.trail)
