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
    baseline: str = ""  # the kind of sample that it is a ratio of

    def reached(self, figure: float) -> bool:
        return (self.most is None or figure <= self.most) and (self.least is None or figure >= self.least)


median = statistics.median
MISS_PERCENT = 25  # Every figure has this added to the time of code in flash. Its own row checks that it is enough.

ROWS = (
    Row("SPIN to ring, median, ms", "press", median, most=1, baseline="recipe press"),
    Row("SPIN to ring, worst, ms", "press", max, most=2, baseline="recipe press"),
    Row("Spinning ring, slowest spin, frames/s", "rate", min, least=60, baseline="recipe rate"),
    Row("Spinning ring, longest gap, ms", "gap", max, most=20, baseline="recipe frame"),
    Row("CPU a frame, waiting, worst, ms", "still frame", max, most=1.5, baseline="recipe lights"),
    Row("CPU a frame, spinning, worst, ms", "spin frame", max, most=1.5, baseline="recipe lights"),
    Row("Allocated by frames, bytes", "garbage", max, most=0),
    Row("Press to highlight, median, ms", "highlight", median, most=15, baseline="recipe screen"),
    Row("Press to highlight, worst, ms", "highlight", max, most=15, baseline="recipe screen"),
    Row("Press to new screen, median, ms", "screen", median, most=45, baseline="recipe screen"),
    Row("Press to new screen, worst, ms", "screen", max, most=100, baseline="recipe screen"),
    Row("The same in games alone, worst, ms", "game screen", max, most=100),
    Row("Loading a game, worst, ms", "load", max),
    Row("Computer's choice, 99th percentile, ms", "choice", max, most=30),
    Row("Computer's choice, hardest, ms", "hardest choice", max),
    Row("Press to speech, worst, ms", "voice delay", max, most=60),
    Row("CPU while speaking, %", "voice CPU", max),
    Row("Heap of the voice and speaker, KB", "voice heap", max),
    Row("Power to first light, ms", "first light", max, most=100),
    Row("Power to the menu or the offer, ms", "start", max, most=1000),
    Row("Free heap, lowest, KB", "heap", min, least=20),
    Row("Its largest piece, smallest, KB", "heap piece", min, least=8),
    Row("Free heap with the largest files, KB", "largest files", min),
    Row("Its largest piece, KB", "largest files piece", min),
    Row("Free heap with the largest class, KB", "class", min),
    Row("Its largest piece there, KB", "class piece", min),
    Row("Free heap after everything else, KB", "afternoon", min),
    Row("Its largest piece then, KB", "afternoon piece", min),
    Row("Names that MicroPython keeps, in all", "names", max, most=2540),
    Row("Heap lost over ten games, bytes", "drift", max, most=0),
    Row("C stack to spare, least, bytes", "stack", min, least=400),
    Row("Asleep while waiting, least, %", "asleep", min, least=90),
    Row("Flash-cache misses, worst, % added", "misses", max, most=MISS_PERCENT),
    Row("Desktop simulator, times real time", "simulator", min, least=100),
)
