"""The free heap at its worst moments: in a game, its menu, an undo and the settings pages.

It is weighed, after a collection, at each prompt, just before code is unloaded, and as each file is written, when its
bytes and all that they were made from are in hand.
"""

import re
from pathlib import Path

from bench import classroom, positions
from bench.device import flashed
from bench.rows import BALLAST, Sample
from bench.tour import Tour

_BLOCK = 16  # bytes
_LONGEST_WAIT_MS = 120_000
_ENDING = 60  # presses, at most, between the last save and the offer of a rematch
_MENU_EVERY = 100  # presses

# To spare the emulator, no frame is sent and no sound is decoded: neither allocates. Waits are skipped, until a prompt.
_MAIN = f"""\
import gc, micropython, sys, time
ballast = bytearray({BALLAST})
from spinlight import console, memory, watch
from spinlight.drivers import board, pixels, speaker
from spinlight.store import files
def weigh(moment, *most, collect=memory.collect):
    free = collect(*most); micropython.mem_info(); print("@" + moment)
    return free
def unload(kept, unload=memory.unload_all_but):
    if len(sys.modules) > len(kept): weigh("unloading")
    unload(kept)
def weighed(path, parts):
    for count, part in enumerate(parts):
        if count % 20 == 1: weigh("writing " + path)
        yield part
def rewrite(path, parts, rewrite=files.rewrite):
    return rewrite(path, weighed(path, parts))
def prompted(kind):
    watch.prompt = kind
    if kind: print("#prompt")
ahead = 0
def sleep(ms, sleep=board.sleep):
    global ahead
    if watch.prompt or not 0 < ms < 100: sleep(ms)
    else: sleep(1); ahead += 250
memory.collect, memory.unload_all_but = lambda *most: weigh("prompt", *most), unload
files.rewrite, watch.prompted, board.sleep = rewrite, prompted, sleep
pixels.Strings.show = speaker.Speaker.say = speaker.Speaker.tone = lambda *_: None
console.ticks_ms = lambda: time.ticks_ms() + ahead
print("#started")
from spinlight.power_up import main
main()
"""
_WEIGHING = re.compile(r"free: (\d+).*?max free sz: (\d+)\s+@([^\r]*)", re.DOTALL)


def measure(micropython: Path, game: str, presses: int | None, seed: int, settings: str) -> list[Sample]:
    """So many presses of SPIN from the middle of a game. With None, all of it, from the seating on."""
    saves = positions.every_save(game, seed, settings)
    if presses:
        files = positions.set_up(settings) | saves[len(saves) // 2]
    else:
        files = positions.set_up(settings + positions.fixed(game, seed))
    return _Weighing(micropython, files, "heap", game).play(presses or len(saves) + _ENDING)


def measure_classroom(micropython: Path, seed: int, settings: str) -> list[Sample]:
    """A team quiz's last round, its menu and its result, with the most names, records and cards that there can be."""
    return _Weighing(micropython, classroom.files(seed, settings), "class", "quiz").play(30)


class _RanOut(Exception):
    """The firmware crashed, or restarted for want of memory."""


class _Weighing:
    def __init__(self, micropython: Path, files: dict[str, bytes], kind: str, game: str) -> None:
        self._pico = flashed(micropython, files | {"main.py": _MAIN.encode()})
        self._pico.take_frames_whole()
        self._pico.chip.miss_share = 0  # Nothing is timed here, and the emulator is quicker without it.
        self._game, self._kind = game, kind
        self._samples: list[Sample] = []

    def play(self, presses: int) -> list[Sample]:
        """Running out counts as nothing free."""
        try:
            self._play(presses)
        except _RanOut as page:
            self._samples.append(Sample(self._kind, self._game, 0, " ".join(str(page).split())))
        return self._samples

    def _play(self, presses: int) -> None:
        self._settle()
        tour = Tour(self._pico.screen, self._press, lambda: self._press("next", opens=False))
        for count in range(1, presses + 1):
            self._press("spin")
            if "Play again" in self._pico.screen():
                break
            if count % _MENU_EVERY == 4:
                tour.visit(thorough=count < _MENU_EVERY)

    def _press(self, button: str, opens: bool = True) -> None:
        self._pico.press(button, 25, rest_ms=0 if opens else 60)
        if opens:
            self._settle()

    def _settle(self) -> None:
        pico = self._pico
        if not pico.until(lambda: pico.serial.endswith(b"#prompt\r\n"), _LONGEST_WAIT_MS):
            raise RuntimeError(f"no prompt came:\n{pico.screen()}\n{pico.serial.decode()[-1000:]}")
        page, printed = " ".join(pico.screen().split())[:60], pico.serial.decode()
        if "I tripped" in page or ("#started" in printed and self._samples):
            raise _RanOut(pico.screen() + pico.files().get("crash.log", b"").decode()[-300:])
        for free, blocks, moment in _WEIGHING.findall(printed):
            for kind, size in ((self._kind, int(free)), (self._kind + " piece", int(blocks) * _BLOCK)):
                self._samples.append(Sample(kind, self._game, size / 1024, f"{moment}: {page}"))
        pico.serial.clear()
        pico.run(22)  # for the button to be believed to be up
