"""Measures the installed firmware on the emulated RP2040, and prints each figure beside its target."""

import argparse
import os
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import partial
from pathlib import Path

from tqdm import tqdm

from bench import afternoon, heap, positions, report, sitting, stack, starting
from bench.rows import Sample
from spinlight.rules import catalog
from spinlight_host.device import image
from spinlight_host.device.download import PINNED

PARTS = ("afternoon", "heap", "play", "classroom", "stack", "start")
_GAMES = ("trail", "quiz", "states", "junior")
_CACHED_UF2 = Path(__file__).parent.parent / ".cache" / PINNED["RP2040"][0]


def _count(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 10_000:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 9999")
    return int(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS[1:], help="default: all but afternoon")
    parser.add_argument(
        "--games", nargs="+", choices=catalog.names(), help="default: four; heap, trail; afternoon, all"
    )
    parser.add_argument("--presses", type=_count, help="in each game (default: 16; for heap and afternoon, all)")
    parser.add_argument("--set", nargs="+", default=[], metavar="NAME=VALUE", help="more lines for settings.txt")
    parser.add_argument("--seed", type=_count, default=7)
    parser.add_argument("--worst", type=_count, default=0, metavar="N", help="also list each row's N worst moments")
    parser.add_argument("--jobs", type=_count, default=os.cpu_count(), help="processes (default: one a core)")
    parser.add_argument("--micropython", type=Path, default=os.environ.get("SPINLIGHT_PICO_UF2", _CACHED_UF2))
    arguments = parser.parse_args()
    if not arguments.micropython.is_file():
        parser.error(f"there is no MicroPython image at {arguments.micropython}: run `make pico-image`, or name one")
    return arguments


def _jobs(asked: argparse.Namespace) -> list[Callable[[], list[Sample]]]:
    """The longest come first, so that the cores finish together."""
    uf2, seed, presses = asked.micropython, asked.seed, asked.presses
    settings = positions.settings(asked.set)
    jobs: dict[str, list[Callable[[], list[Sample]]]] = {
        "afternoon": [partial(afternoon.measure, uf2, asked.games or catalog.names(), presses, seed, settings)],
        "heap": [partial(heap.measure, uf2, game, presses, seed, settings) for game in asked.games or _GAMES[:1]],
        "play": [partial(sitting.measure, uf2, game, presses or 16, seed, settings) for game in asked.games or _GAMES],
        "classroom": [partial(heap.measure_classroom, uf2, seed, settings)],
        "stack": [partial(stack.measure, uf2, seed)],
        "start": [partial(starting.measure, uf2, settings)],
    }
    return [job for part in PARTS if part in asked.parts for job in jobs[part]]


def main() -> None:
    asked = _arguments()
    image.build(asked.micropython, {})  # Compiles the firmware once, for every job that is forked from here.
    with ProcessPoolExecutor(asked.jobs) as pool:
        running = [pool.submit(job) for job in _jobs(asked)]
        for finished in tqdm(as_completed(running), total=len(running), unit="job", leave=False, disable=None):
            if error := finished.exception():
                traceback.print_exception(error)
    done = [job for job in running if not job.exception()]
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    print(*report.tables([sample for job in done for sample in job.result()], asked.worst), sep="\n")
    if len(done) < len(running):
        sys.exit(f"{len(running) - len(done)} of {len(running)} jobs failed, and are missing from these figures.")


if __name__ == "__main__":
    main()
