"""Table's methods, on real MicroPython on the emulated RP2040."""

import tempfile
from pathlib import Path
from typing import Any

from spinlight.store.wiring import PINS
from spinlight_host.device import image
from spinlight_host.emulator import EmulatedPico
from spinlight_host.replay.recording import Recording
from spinlight_host.replay.script import Script
from spinlight_host.sim import assembly
from spinlight_host.sim.clock import Clock, Stuck
from spinlight_host.sim.panel import DARK, Panel
from spinlight_host.sim.parts import Hardware, Parts
from spinlight_host.sim.screen_text import read_screen
from spinlight_host.sim.string import Color, PixelString
from spinlight_host.table import RELEASE_MS
from spinlight_host.user_files import plain

_PROMPTS = (None, "spin", "choice", "tap")
_SIGNAL_PINS = (20, 21, 22, 26)  # two bits of prompt, and whether the board is the trail's, or the quiz's
_SWITCHES = ("screen", "screen_kind", "screen_address", "screen_upside_down", "map_order", "ring_order")
_LONGEST_SETTLE_MS = 120_000
_LONGEST_WORK_MS = (
    4000  # A core that never sleeps is slow to emulate, so a firmware caught in a loop is given up early.
)

# Runs in place of main.py. Nothing behind the pins can be seen from outside, so it puts the prompt on spare ones.
_HOOK = """\
import os
from machine import Pin
from spinlight import watch
from spinlight.drivers import board

if "saves" not in os.listdir():  # Its parts follow its settings, so it counts as in use, as a Table does.
    os.mkdir("saves")

pins = [Pin(number, Pin.OUT, value=0) for number in {pins}]
note_prompt, draw_seed = watch.prompted, board.entropy

def prompted(kind):
    note_prompt(kind)
    pins[2](watch.board == "trail")
    pins[3](watch.board == "quiz")
    pins[0]({prompts}.index(kind) & 1)
    pins[1]({prompts}.index(kind) & 2)

def entropy():
    with open("seeds.drawn", "ab") as file:
        drawn = file.seek(0, 2)
        file.write(b"|")
    return {seeds}[drawn] if drawn < {count} else draw_seed()

watch.prompted, board.entropy = prompted, entropy

from spinlight.power_up import main
main()
"""


def check(script: Script) -> None:
    """Refuses what only the simulator can do, before the slow part begins."""
    for verb, details, line in script.steps:
        if verb in ("corrupt", "crash") or (verb == "change" and details[0] not in _SWITCHES):
            raise script.error(line, f"the emulated Pico can't do {details[0] if verb == 'change' else verb}")
        if verb == "file" and details[0] == "settings.txt" and assembly.wiring({details[0]: details[1]}) != PINS:
            raise script.error(line, "the emulated Pico is wired to the default pins, and these settings move some")


class EmulatedTable:
    """Files that are changed in `flash` reach the Pico at its next power-up."""

    def __init__(self, micropython: Path) -> None:
        self.flash: dict[str, bytes] = {}
        self.recording = Recording()
        self._micropython = micropython
        self._pico: EmulatedPico | None = None
        self._given: dict[str, bytes] = {}
        self._parts = Parts(Clock())
        self.places = assembly.places({})
        self._down: set[str] = set()
        self._earlier_ms = 0.0

    def power_on(self) -> None:
        if self._pico:
            return
        seeds = tuple(self.recording.seeds_to_give)
        hook = _HOOK.format(pins=_SIGNAL_PINS, prompts=_PROMPTS, seeds=seeds, count=len(seeds))
        plain.apply(self.flash)
        self._given, self.places = dict(self.flash), assembly.assemble(self._parts, self.flash)
        with tempfile.TemporaryDirectory() as folder:
            uf2 = Path(folder, "replay.uf2")
            uf2.write_bytes(image.build(self._micropython, self.flash | {"main.py": hook.encode()}))
            self._pico = EmulatedPico(uf2)
        self._pico.take_frames_whole()
        self._plug_screen(Hardware(screen=False))
        for button in self._down:
            self._pico.hold(button)

    def power_off(self) -> None:
        if self._pico:
            edited = {path for path, _ in self._given.items() ^ self.flash.items()}
            kept = {path: data for path, data in self._pico.files().items() if path not in edited}
            self.flash = kept | {path: self.flash[path] for path in edited & self.flash.keys()}
            self._earlier_ms, self._pico = self.ms, None

    def wait(self, ms: float) -> None:
        if self._pico:
            self._pico.run(ms)
        else:
            self._earlier_ms += ms

    def settle(self) -> None:
        if not self._pico:
            raise Stuck("no prompt came: the power is off")
        self.wait(2)
        for _ in range(_LONGEST_SETTLE_MS // _LONGEST_WORK_MS):
            slept = self._pico.chip.asleep_ns
            if self._pico.until(lambda: self.prompt, _LONGEST_WORK_MS):
                self.wait(10)  # for the other bit of the prompt, and for the last frame to leave the wire
                return
            if self._pico.chip.asleep_ns <= slept:
                break
        screen = self.screen()
        self.interrupt()  # so that MicroPython says where it was
        said = self._pico.serial.decode(errors="replace")
        raise Stuck(f"no prompt came on the emulated Pico\n{screen}\n{said}".rstrip())

    def press(self, button: str, ms: float) -> None:
        self.down(button)
        self.wait(ms)
        self.up(button)
        self.wait(RELEASE_MS)

    def down(self, button: str) -> None:
        self._down.add(button)
        if self._pico:
            self._pico.hold(button)

    def up(self, button: str) -> None:
        self._down.discard(button)
        if self._pico:
            self._pico.hold(button, False)

    def spike(self, button: str, us: int = 50) -> None:
        if button not in self._down:
            self.down(button)
            self.wait(us / 1000)
            self.up(button)

    def interrupt(self) -> None:
        if self._pico:
            self._pico.write(b"\x03")
        self.wait(RELEASE_MS)

    def change(self, **switches: Any) -> None:
        before = self._parts.hardware
        self._parts.change(before.changed(**switches))
        self._plug_screen(before)

    @property
    def ms(self) -> float:
        return self._earlier_ms + (self._pico.ms if self._pico else 0)

    @property
    def prompt(self) -> str | None:
        return _PROMPTS[self._signal(0) | self._signal(1) << 1]

    @property
    def board(self) -> str:
        return "trail" if self._signal(2) else "map"

    def picture(self) -> bytes:
        return self._pico.picture() if self._pico else DARK

    def screen(self) -> str:
        return read_screen(self.picture())

    def lit(self, what: str = "map") -> dict[Any, Color]:
        string, pixels = self.places.of(self._under(what), self._parts)
        return assembly.lit(string.colors(self._frames(string)[-1]), pixels)

    def seen(self, what: str = "map", ms: float = 2000) -> dict[Any, set[Color]]:
        string, pixels = self.places.of(self._under(what), self._parts)
        first = len(self._frames(string)) - 1
        self.wait(ms)
        return assembly.seen([string.colors(frame) for frame in set(self._frames(string)[first:])], pixels)

    def _under(self, what: str) -> str:
        return "quiz" if what == "map" and self._signal(3) else what

    def _frames(self, string: PixelString) -> list[bytes]:
        frames = self._pico.frames["ring" if string is self._parts.ring else "map"] if self._pico else []
        return [b"", *(frame.data for frame in frames)]

    def _signal(self, bit: int) -> int:
        return int(bool(self._pico and self._pico.chip.mcu.gpio[_SIGNAL_PINS[bit]].output_value))

    def _plug_screen(self, before: Hardware) -> None:
        if self._pico:
            bus, now = self._pico.bus, self._parts.hardware
            if (before.screen, before.screen_kind) != (now.screen, now.screen_kind) or not now.screen:
                bus.panel = Panel(now.screen_kind) if now.screen else None
            if bus.panel:
                bus.panel.upside_down = now.screen_upside_down
            bus.address = now.screen_address
