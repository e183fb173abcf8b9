"""`spinlight auto`: computer players play one game."""

import argparse
import json
import secrets
from collections.abc import Iterator

from spinlight.rules import LEVELS, catalog, new_game, suggest
from spinlight.rules.chance import SEEDS
from spinlight.rules.game import Game
from spinlight_host import house_options, narration, own_games
from spinlight_host.errors import UserError

_ENDLESS_ACTIONS = 20
_STALLED_ACTIONS = 100_000  # far beyond the longest game that any house rule makes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=own_games.HELP)
    parser.add_argument("--players", type=int, metavar="N", help="default: as many as --seats, or the game's fewest")
    parser.add_argument("--seed", type=int, metavar="S", help=f"0 to {SEEDS - 1}; default: a fresh one")
    parser.add_argument("--seats", metavar="LEVELS", help="each seat's level, such as easy,normal,best; default: best")
    parser.add_argument(
        "--actions", type=int, metavar="N", help=f"stop after N actions; a game with no end stops at {_ENDLESS_ACTIONS}"
    )
    house_options.add_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the game's record as JSON Lines")


def run(args: argparse.Namespace) -> None:
    name = own_games.named(args.game)
    seats = args.seats.lower().replace(",", " ").split() if args.seats is not None else []
    players = (len(seats) or None) if args.players is None else args.players
    seed = secrets.randbelow(SEEDS) if args.seed is None else args.seed
    try:
        game = new_game(name, players, seed, **house_options.parse(name, args.set))
    except ValueError as error:
        raise UserError(str(error)) from None
    if args.actions is not None and args.actions < 1:
        raise UserError(f"--actions must be 1 or more, not {args.actions}")
    limit = args.actions or (None if catalog.ends(name) else _ENDLESS_ACTIONS)
    events = _play(game, _levels(seats, game.players), limit)
    for line in map(_as_json, events) if args.json else narration.narrate(name, events):
        print(line)


def _as_json(event: narration.Event) -> str:
    return json.dumps({"event": event["event"]} | event)


def _levels(seats: list[str], players: int) -> list[str]:
    for level in seats:
        if level not in LEVELS:
            raise UserError(f"--seats takes {', '.join(LEVELS)}, not {level!r}")
    if len(seats) > players:
        raise UserError(f"--seats names {len(seats)} seats, but the game has {players}")
    return seats + ["best"] * (players - len(seats))


def _play(game: Game, levels: list[str], limit: int | None) -> Iterator[narration.Event]:
    yield from game.apply("start")
    for _ in range(limit or _STALLED_ACTIONS):
        if not game.actions():
            return
        yield from game.apply(suggest(game, levels[game.player]))
    if limit is None:
        raise UserError(
            f"{game.name} had not ended after {_STALLED_ACTIONS:,} actions; its rules or player may be stuck"
        )
