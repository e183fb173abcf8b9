"""`spinlight lab`: plays many games, and reports on balance."""

import argparse
import json
import os
import sys
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from spinlight.rules import LEVELS, catalog
from spinlight.rules.chance import SEEDS
from spinlight_host import house_options, own_games
from spinlight_host.errors import UserError
from spinlight_host.lab import trail_comparison, trials
from spinlight_host.lab.figures import Figures
from spinlight_host.lab.page import page
from spinlight_host.lab.report import report
from spinlight_host.lab.text import text
from spinlight_host.user_files import games, trail
from spinlight_host.user_files.trail import multipliers

_MOST_GAMES = 1_000_000
_FEWEST_TO_WRITE = 200  # games; a fit to fewer is mostly chance
_FOR_A_LOOK = 1000  # games, after each edit of a trail
_MOST_TIMED = 1000
_MOST_CORES = 61  # all that a process pool can have on Windows


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=own_games.HELP)
    parser.add_argument("--games", type=int, metavar="N", help="default: 2000; for your own trail 1000, or 4000 to fit")
    parser.add_argument("--seed", type=int, default=1, metavar="S", help=f"0 to {SEEDS - 1}; default: 1")
    parser.add_argument("--players", type=int, metavar="N", help="default: 4")
    parser.add_argument("--level", choices=LEVELS, default="best", help="how well they all play; default: best")
    house_options.add_argument(parser)
    parser.add_argument(
        "--style-games",
        type=int,
        metavar="N",
        help="further games for each style; default: 1 in 20 of --games, at least 200; for your own trail 0",
    )
    parser.add_argument(
        "--timed", type=int, default=0, metavar="N", help="also time N games at the simulated table, some seconds each"
    )
    parser.add_argument(
        "--fit",
        action="store_true",
        help="even out the professions, and write the multipliers into your own trail",
    )
    parser.add_argument("--cores", type=int, metavar="N", help="default: all; the results are the same on any number")
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write one page with charts")


def run(args: argparse.Namespace) -> None:
    experiment = _experiment(args)
    cores = min(_all_cores(), _MOST_CORES) if args.cores is None else _within("--cores", args.cores, 1, _MOST_CORES)
    if args.html:
        _check_page_name(args.html)  # to fail before the slow part
    fetch = catalog.listing(experiment.game).trail
    experiments, tried = [experiment], fetch("") if fetch else None
    if tried:
        count = min(experiment.games, _FOR_A_LOOK) if args.games is None else args.games
        experiments.append(replace(experiment, game="trail", folder="", games=count, style_games=0, fit=False))
    total = sum(len(batch.numbers) for each in experiments for batch in each.batches())
    with tqdm(total=total, unit=" games", leave=False, disable=None) as bar:
        results, *others = [report(each, trials.run(each, cores, bar.update)) for each in experiments]
    for ours in others:
        results |= {"ours": ours, "changes": trail_comparison.changes(results, ours)}
    try:
        if args.html:
            args.html.write_text(page(results), encoding="utf-8")
    except OSError as error:
        raise UserError(f"can't write {args.html}: {error.strerror}") from None
    finally:
        print(json.dumps(results) if args.json else text(results))
    if tried and args.fit:
        print(_write_fit(_trail_file(experiment.folder), tried, results), file=sys.stderr if args.json else sys.stdout)


def _trail_file(word: str) -> Path:
    folder = games.folder_at(Path(word))
    if not folder.is_dir():
        raise UserError(f"--fit writes into the trail, so unzip {word} and name its folder")
    return min(file for file in folder.iterdir() if games.file_name(file.name) == trail.FILE_NAME)


def _write_fit(path: Path, tried: Figures, results: Figures) -> str:
    rules = results["rules"]
    key = "sellback_multiplier" if rules["scoring"] == "sellback" else "multiplier"
    key = "designer_multiplier" if rules["as_designed"] or rules["multipliers"] == "designer" else key
    if trail.load(path).plain != tried:
        raise UserError(f"{path} was changed while the games were played, so nothing was written. Run this again.")
    if not results["arrival"]["count"]:
        raise UserError(f"no wagon arrived, so there is nothing to balance, and {path} is as it was")
    try:
        multipliers.write(path, key, {name: fitted["multiplier"] for name, fitted in results["fit"].items()})
    except OSError as error:
        raise UserError(f"can't write {path}: {error.strerror}") from None
    again = f"run this with --seed {(results['seed'] + 1) % SEEDS} and no --fit"
    return f"\nEach profession's {key} is now in {path}.\nTo check them on other games, {again}."


def _experiment(args: argparse.Namespace) -> trials.Experiment:
    name = own_games.named(args.game)
    rules = house_options.parse(name, args.set)
    fewest, most = catalog.player_range(name)
    own_trail = catalog.listing(name).trail is not None
    writes = own_trail and args.fit
    count = (4000 if writes else _FOR_A_LOOK if own_trail else 2000) if args.games is None else args.games
    count = _within("--games", count, _FEWEST_TO_WRITE if writes else 1, _MOST_GAMES)
    usual_style_games = 0 if own_trail else max(count // 20, min(count, 200))
    style_games = usual_style_games if args.style_games is None else args.style_games
    experiment = trials.Experiment(
        game=name,
        players=max(fewest, min(4, most)) if args.players is None else args.players,
        games=count,
        seed=_within("--seed", args.seed, 0, SEEDS - 1),
        style_games=_within("--style-games", style_games, 0, _MOST_GAMES),
        level=args.level,
        rules=rules,
        fit=args.fit,
        timed_games=_within("--timed", args.timed, 0, _MOST_TIMED),
        folder=args.game if own_games.is_path(args.game) else "",
    )
    try:
        experiment.new_game(0)
    except ValueError as error:
        raise UserError(str(error)) from None
    if args.timed and not catalog.ends(name):
        raise UserError(f"--timed is for a game that ends; {name} goes on for as long as you like")
    if args.fit and not experiment.is_trail:
        raise UserError(f"--fit is for trail; {name} has no multipliers")
    if args.fit and experiment.players < 2:
        raise UserError("--fit needs two or more players, since a lone wagon has nobody to beat")
    if writes:
        _trail_file(args.game)  # to fail before the slow part
    return experiment


def _check_page_name(path: Path) -> None:
    if os.path.isdir(path) or not os.path.isdir(path.parent):
        raise UserError(f"--html needs the name of a file in a folder that exists, not {str(path)!r}")
    if os.path.isfile(path) and os.path.getsize(path) and path.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"--html would write over {path}, which is not a page; give a name that ends in .html")


def _within(option: str, value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        raise UserError(f"{option} must be from {least} to {most:,}, not {value}")
    return value


def _all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
