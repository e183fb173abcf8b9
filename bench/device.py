"""The installed firmware on the emulated Pico, with a log of what its pins did."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from bench import probe
from bench.rows import MISS_PERCENT
from spinlight_host.device import image
from spinlight_host.emulator import EmulatedPico
from spinlight_host.sim.panel import DARK

_I2C_HZ = 376_000  # what the SDK's counts make of 400 kHz, at best
_LONGEST_WAIT_MS = 60_000
_CALM_MS = 200  # The firmware takes two presses that are closer than this for one.


def flashed(micropython: Path, files: dict[str, bytes]) -> EmulatedPico:
    """A Pico with the UF2 that `spinlight image` makes, and these files."""
    with tempfile.TemporaryDirectory() as folder:
        uf2 = Path(folder, "bench.uf2")
        uf2.write_bytes(image.build(micropython, files))
        pico = EmulatedPico(uf2)
    pico.bus.byte_ns = round(9e9 / _I2C_HZ)
    pico.chip.miss_share = MISS_PERCENT / 100
    return pico


class Device:
    """`pictures` has each state of the screen, and when it came. `prompt` is the kind of the last open prompt."""

    def __init__(self, micropython: Path, files: dict[str, bytes], probed: bool = True) -> None:
        added = {"main.py": probe.MAIN.encode(), "probe.py": probe.SOURCE.encode()} if probed else {}
        self.pico = flashed(micropython, files | added)
        self.pico.take_frames_whole()
        self.pictures = [(0.0, DARK)]
        self.prompt = ""
        self._pressed = 0.0
        self.pico.bus.listeners.append(self._look)
        self.saves: list[float] = []  # when each began, and when it ended
        self.pico.chip.mcu.gpio[probe.SAVING_PIN].add_listener(self._note_save)

    def _note_save(self, *_: object) -> None:
        if self.pico.chip.mcu.gpio[probe.SAVING_PIN].output_value != len(self.saves) % 2:
            self.saves.append(self.pico.ms)

    def _look(self, ms: float) -> None:
        if (picture := self.pico.picture()) != self.pictures[-1][1]:
            self.pictures.append((ms, picture))

    def start(self) -> float:
        """Runs until the first question is on the screen, and says when that was."""
        self._wait(lambda: len(self.pictures) > 1 and "SPIN:pick" in self.pico.screen(), "the first question")
        self.pico.run(60)
        return self.pictures[-1][0]

    def load_probe(self) -> None:
        """At the first question."""
        self.pico.run(200)
        self.pico.drive(probe.LOAD_PIN, True)
        self._wait(self._spoke, "the probe")
        self._hear()
        self.prompt = "choice"

    def run_until(self, condition: Callable[[], object]) -> bool:
        """Runs until the condition holds, which returns True, or until a prompt is open."""
        self._wait(lambda: self._spoke() or condition(), "a prompt")
        return not self._spoke()

    def settle(self, early: bool = False) -> bool:
        """Runs until a prompt is open. With `early`, it stops as soon as a spin is asked for, and returns False."""
        asked = self.pico.chip.mcu.gpio[probe.ASKED_PIN]
        self.run_until(lambda: self.pico.ms > self._pressed + _CALM_MS)
        early = early and not asked.output_value
        if self.run_until(lambda: early and asked.output_value):
            self.prompt = "spin"
            return False
        self.prompt = self._hear()
        return True

    def press(self, button: str, ms: float = 60) -> tuple[float, float]:
        """When the contacts closed, and when they opened."""
        self._pressed = self.pico.ms
        self.pico.press(button, ms, rest_ms=0)
        if button == "spin":  # A prompt that opened just as it was answered is no longer open.
            self.pico.serial.clear()
        return self._pressed, self.pico.ms

    def move(self, button: str) -> float:
        """A press that moves the highlight, and so opens no new prompt."""
        down, _ = self.press(button)
        self.pico.run(40)
        return down

    def _spoke(self) -> bool:
        return self.pico.serial.endswith(b"\n")

    def _hear(self) -> str:
        if "I tripped" in self.pico.screen():
            raise RuntimeError("the firmware crashed:\n" + self.pico.files().get("crash.log", b"").decode())
        word = self.pico.serial.decode().split()[-1]
        self.pico.serial.clear()
        return word

    def _wait(self, condition: Callable[[], object], what: str) -> None:
        if not self.pico.until(condition, _LONGEST_WAIT_MS, step_ms=2):
            raise RuntimeError(f"{what} never came:\n{self.pico.screen()}\n{self.pico.serial.decode()}")
