"""The free heap at its worst moments: in a game, its menu, an undo and every settings page.

Ballast makes the emulated Pico's heap as small as a Pico W's. The heap is weighed, after a collection, at each prompt,
after each import, and as each file is written, when its bytes and all that they were made from are in hand.
"""

import re
from pathlib import Path

from bench import classroom, positions
from bench.device import flashed
from bench.rows import Sample
from bench.tour import Tour
from spinlight.store.kit_layout import PIXELS
from spinlight_host.paths import FIRMWARE_PACKAGE

# What a Pico W lacks under MicroPython 1.29, against the emulated Pico under 1.25; and what a plain Pico lacks.
PICO_W, PICO = 53_000, 12_000
_BLOCK = 16  # bytes
_LONGEST_WAIT_MS = 120_000
_MOST_STEPS = 60
_MENU_EVERY = 40  # presses

# Between prompts the firmware's clock runs eight times too fast, which spares the emulator most of each animation.
_MAIN = """\
import gc, micropython, sys, time
ballast = bytearray({ballast})
from spinlight import console, modules, watch
from spinlight.drivers import board
from spinlight.store import files
{first}
def weigh(moment):
    gc.collect(); micropython.mem_info(); print("@" + moment)
def load(name, load=modules.load):
    known = len(sys.modules); module = load(name)
    if len(sys.modules) > known: weigh("loaded " + name)
    return module
def weighed(path, parts):
    for count, part in enumerate(parts):
        if count % 50 == 0: weigh("writing " + path)
        yield part
def rewrite(path, parts, rewrite=files.rewrite):
    return rewrite(path, weighed(path, parts))
def prompted(kind):
    watch.prompt = kind
    if kind: weigh("prompt")
ahead = 0
def sleep(ms, sleep=board.sleep):
    global ahead
    sleep(ms)
    if not watch.prompt and 0 < ms < 100: ahead += 7 * ms

modules.load, files.rewrite, watch.prompted, board.sleep = load, rewrite, prompted, sleep
console.ticks_ms = lambda: time.ticks_ms() + ahead
from spinlight.power_up import main
main()
"""
_EVERYTHING = """
from spinlight import app
with open("modules.txt") as names:
    for name in names:
        with modules.Borrowed(): modules.load(name.strip())
micropython.qstr_info()
"""
_WEIGHING = re.compile(r"free: (\d+).*?max free sz: (\d+)\s+@([^\r]*)", re.DOTALL)

_LARGEST_FILES = {
    "settings.txt": b"color_order = GRBW\n".ljust(16_000, b"#").replace(b"#" * 80, b"#" * 79 + b"\n") + b"\n",
    "leds.txt": "".join(line + "\n" for line in [*PIXELS, *"-" * (1000 - len(PIXELS))]).encode(),
}


def measure(
    micropython: Path, game: str, presses: int, seed: int, share: float, settings: str, ballast: int
) -> list[Sample]:
    """From this `share` of the way through a game, for so many presses of SPIN. From 0, it seats the players first."""
    saves = positions.every_save(game, seed, settings)
    if share:
        files = saves[int(share * len(saves))] | positions.set_up(settings)
    else:
        files = positions.set_up(settings + positions.fixed(game, seed))
    return _Weighing(micropython, files, ballast, "heap", game).play(min(presses, len(saves) + _MOST_STEPS))


def measure_largest_files(micropython: Path, seed: int) -> list[Sample]:
    """Wagon Trail's first shop and its settings on a plain Pico, with 1,000 GRBW pixels and a 16 KB settings.txt."""
    files = positions.every_save("trail", seed)[1] | _LARGEST_FILES
    return _Weighing(micropython, files, PICO, "largest files", "trail").play(10)


def measure_classroom(micropython: Path, seed: int, settings: str, ballast: int) -> list[Sample]:
    """A team quiz's last round, its menu and its result, with the most names, records and cards that there can be."""
    return _Weighing(micropython, classroom.files(seed, settings), ballast, "class", "quiz").play(30, menu_every=3)


def measure_afternoon(micropython: Path, seed: int, settings: str, ballast: int) -> list[Sample]:
    """The middle of Wagon Trail, after every module has been in memory once and has left its names behind."""
    saves = positions.every_save("trail", seed, settings)
    paths = [path.relative_to(FIRMWARE_PACKAGE).with_suffix("") for path in sorted(FIRMWARE_PACKAGE.rglob("*.py"))]
    names = "".join(".".join(path.parts) + "\n" for path in paths if path.name != "__init__")
    files = saves[len(saves) // 2] | positions.set_up(settings) | {"modules.txt": names.encode()}
    return _Weighing(micropython, files, ballast, "afternoon", "trail", _EVERYTHING).play(8)


class _RanOut(Exception):
    """The screen tells of a crash, or of a setting that was not kept."""


class _Weighing:
    """`first` is code to run just before the firmware starts."""

    def __init__(
        self, micropython: Path, files: dict[str, bytes], ballast: int, kind: str, game: str, first: str = ""
    ) -> None:
        main = _MAIN.format(ballast=ballast, first=first).encode()
        self._pico = flashed(micropython, files | {"main.py": main}, board="pico_w" if ballast == PICO_W else "pico")
        self._pico.take_frames_whole()
        self._pico.chip.miss_share = 0  # Nothing is timed here, and the emulator is quicker without it.
        self._game, self._kind = game, kind
        self._samples: list[Sample] = []

    def play(self, presses: int, menu_every: int = _MENU_EVERY) -> list[Sample]:
        """Running out counts as nothing free."""
        try:
            self._play(presses, menu_every)
        except _RanOut as page:
            self._samples.append(Sample(self._kind, self._game, 0, " ".join(str(page).split())))
        return self._samples

    def _play(self, presses: int, menu_every: int) -> None:
        self._settle()
        tour = Tour(self._pico.screen, self._press, lambda: self._press("next", opens=False))
        for count in range(1, presses + 1):
            self._press("spin")
            if "Play again" in self._pico.screen():
                break
            if count % menu_every == min(presses, menu_every) - 1:
                tour.visit(depth=0 if count > menu_every else 2)

    def _press(self, button: str, opens: bool = True) -> None:
        self._pico.press(button, 40, rest_ms=0 if opens else 90)
        if opens:
            self._settle()

    def _settle(self) -> None:
        pico = self._pico
        if not pico.until(lambda: pico.serial.endswith(b"@prompt\r\n"), _LONGEST_WAIT_MS):
            raise RuntimeError(f"no prompt came:\n{pico.screen()}\n{pico.serial.decode()[-1000:]}")
        page = " ".join(pico.screen().split())[:60]
        for free, blocks, moment in _WEIGHING.findall(pico.serial.decode()):
            for kind, size in ((self._kind, int(free)), (self._kind + " piece", int(blocks) * _BLOCK)):
                self._samples.append(Sample(kind, self._game, size / 1024, f"{moment}: {page}"))
        for count in re.findall(r"n_qstr=(\d+)", pico.serial.decode()):
            self._samples.append(Sample("names", "", int(count)))
        if re.search("I tripped|[Mm]emory|written", pico.screen()):
            raise _RanOut(pico.screen() + pico.files().get("crash.log", b"").decode()[-300:])
        pico.serial.clear()
        pico.run(10)
