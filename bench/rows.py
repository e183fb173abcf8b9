"""What is measured, and the target of each figure."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Sample(NamedTuple):
    kind: str
    game: str  # "" if it belongs to none
    value: float
    where: str = ""  # what was going on, for whoever tunes it


@dataclass(frozen=True)
class Row:
    title: str
    kind: str
    summary: Callable[[Sequence[float]], float]
    most: float | None = None
    least: float | None = None

    def reached(self, figure: float) -> bool:
        return (self.most is None or figure <= self.most) and (self.least is None or figure >= self.least)


median = statistics.median
BALLAST = 10_000  # bytes that a plain Pico lacks under MicroPython 1.29, against the emulated one under 1.25
MISS_PERCENT = 25  # This is added to the time of code in flash, as the emulator has no cache to miss.

ROWS = (
    Row("SPIN to ring, median, ms", "press", median, most=1),
    Row("SPIN to ring, worst, ms", "press", max),
    Row("Spinning ring, longest gap, ms", "gap", max, most=20),
    Row("New screen in play, median, ms", "screen", median, most=45),
    Row("New screen in play, worst, ms", "screen", max, most=150),
    Row("New screen in the menu and settings, worst, ms", "menu screen", max),
    Row("Loading a game, worst, ms", "load", max, most=1200),
    Row("Power to the menu or the offer, worst, ms", "start", max, most=1200),
    Row("Free heap, lowest, KB", "heap", min, least=16),
    Row("Its largest piece, smallest, KB", "heap piece", min),
    Row("Free heap with a full class, lowest, KB", "class", min, least=16),
    Row("Its largest piece there, smallest, KB", "class piece", min),
    Row("An afternoon's prompts, with no crash", "prompts", max),
    Row("Its planned restarts", "restarts", max),
    Row("C stack to spare, least, bytes", "stack", min, least=400),
)
