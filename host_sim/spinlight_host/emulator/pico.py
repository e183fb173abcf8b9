"""A whole device on the emulated chip, with its parts on the default pins."""

import textwrap
from collections.abc import Callable
from pathlib import Path

from spinlight.store.wiring import PINS
from spinlight_host.device import binary_info, uf2
from spinlight_host.device import filesystem as littlefs
from spinlight_host.emulator.chip import Chip
from spinlight_host.emulator.data_line import DataLine, Frame
from spinlight_host.emulator.parts import Amplifier, ScreenBus, SerialPort, ToneLog
from spinlight_host.emulator.whole_frames import WholeFrames
from spinlight_host.errors import UserError
from spinlight_host.sim.panel import DARK, Panel
from spinlight_host.sim.screen_text import read_screen

BUTTONS = ("spin", "prev", "next", "back")

_RP2040_FAMILY = 0xE48BFF56


class EmulatedPico:
    """Powered up, but with no time passed yet. Times are emulated milliseconds since the last power-up.

    `screen` is False for none, or a Panel of another kind. `filesystem` replaces the one in the UF2.
    """

    def __init__(self, uf2_path: Path | str, *, screen: Panel | bool = True, filesystem: bytes | None = None) -> None:
        self._uf2 = Path(uf2_path)
        self._files_at = _find_filesystem(self._uf2)
        self._down: set[str] = set()
        self._power_up(None, Panel() if screen is True else screen or None, 0x3C)
        if filesystem is not None:
            self.chip.mcu.flash[self._files_at] = filesystem

    def _power_up(self, flash: bytes | None, panel: Panel | None, address: int) -> None:
        chip = self.chip = Chip(self._uf2, flash)
        self.lines = {name: DataLine(chip, PINS[f"{name}_pin"]) for name in ("map", "ring")}
        self.frames: dict[str, list[Frame]] = {name: line.frames for name, line in self.lines.items()}
        self.bus = ScreenBus(chip, panel, address)
        self.tones = ToneLog(chip, PINS["piezo_pin"]).tones
        self.amplifier = Amplifier(chip, *(PINS[f"voice_{name}_pin"] for name in ("lrc", "bclk", "din")))
        self._port = SerialPort(chip)
        self.serial = self._port.received
        for button in self._down:
            self._move(button, True)

    def take_frames_whole(self) -> None:
        """Until the next power-up, run several times faster by no longer emulating each bit of light and sound."""
        self.amplifier.take_from_memory()
        WholeFrames(self.chip, {PINS[f"{name}_pin"]: line for name, line in self.lines.items()})

    def power_cycle(self) -> None:
        """Pull the plug and put it back. Only the flash is kept, and any button that is being held."""
        if self.bus.panel:
            self.bus.panel.reset()
        self._power_up(bytes(self.chip.mcu.flash[: self._files_at.stop]), self.bus.panel, self.bus.address)

    @property
    def ms(self) -> float:
        return float(self.chip.clock.nanos / 1e6)

    def run(self, ms: float) -> None:
        self.chip.run(ms * 1e6)

    def until(self, condition: Callable[[], object], ms: float, step_ms: float = 5) -> bool:
        """Run until the condition holds, for at most `ms`. Returns whether it does."""
        end = self.ms + ms
        while not condition():
            if self.ms >= end:
                return False
            self.run(step_ms)
        return True

    def share_asleep(self, ms: float) -> float:
        """Run, and give the share of that time for which the core slept."""
        before = self.chip.asleep_ns
        self.run(ms)
        return (self.chip.asleep_ns - before) / (ms * 1e6)

    def hold(self, button: str, down: bool = True) -> None:
        """Close a button's contacts, or open them, now."""
        if button not in BUTTONS:
            raise ValueError(f"the buttons are {', '.join(BUTTONS)}; not {button!r}")
        self._down = self._down | {button} if down else self._down - {button}
        self._move(button, down)

    def press(self, button: str, ms: float = 60, rest_ms: float = 25) -> None:
        """Down for `ms`, and then up for long enough that another press can follow."""
        self.hold(button)
        self.run(ms)
        self.hold(button, False)
        self.run(rest_ms)

    def _move(self, button: str, down: bool) -> None:
        self.drive(PINS[f"{button}_pin"], False if down else None)

    def drive(self, pin: int, level: bool | None) -> None:
        """Force a pin high or low. None leaves it to its pull resistor."""
        self.chip.drive(pin, level)

    def lit(self, string: str, order: str = "GRB") -> dict[int, tuple[int, ...]]:
        """The last frame of "map" or "ring", by pixel, with the dark ones left out."""
        frames = self.frames[string]
        return {at: color for at, color in enumerate(frames[-1].pixels(order) if frames else ()) if any(color)}

    def picture(self) -> bytes:
        """The screen's dots, as Panel.picture gives them."""
        return self.bus.panel.picture() if self.bus.panel else DARK

    def screen(self) -> str:
        return read_screen(self.picture())

    def write(self, data: bytes) -> None:
        """Send to the Pico's USB serial port. What it sends gathers in `serial`."""
        self._port.write(data)

    def start(self, code: str) -> None:
        """Stop whatever is running, and start this code through the raw REPL. What it prints goes to `serial`."""
        if not self.serial.endswith(b"\x04>"):
            self.serial.clear()
            self.until(lambda: self._port.connected, 1000)
            for _ in range(20):  # MicroPython takes no notice of Ctrl-C until main.py is running
                self.write(b"\x03\x01")
                if self.until(lambda: self.serial.endswith(b"CTRL-B to exit\r\n>"), 50):
                    break
            self.run(1)
        self.serial.clear()
        self.write(textwrap.dedent(code).encode() + b"\x04")
        if not self.until(lambda: self.serial.startswith(b"OK"), 1000, step_ms=0.5):
            raise TimeoutError(f"the Pico gave no prompt; it sent {bytes(self.serial)!r}")

    def finish(self, ms: float = 2000) -> str:
        """Wait for the code that `start` began, and give what it printed."""
        if not self.until(lambda: self.serial.endswith(b"\x04>"), ms, step_ms=1):
            raise TimeoutError(f"the code was still running after {ms} ms; it sent {bytes(self.serial)!r}")
        printed, traceback, _ = self.serial[2:].decode().replace("\r\n", "\n").split("\x04")
        if traceback:
            raise RuntimeError(f"on the emulated Pico: {traceback}")
        return printed

    def execute(self, code: str, ms: float = 2000) -> str:
        self.start(code)
        return self.finish(ms)

    def filesystem(self) -> bytes:
        return bytes(self.chip.mcu.flash[self._files_at])

    def files(self) -> dict[str, bytes]:
        return littlefs.unpack(self.filesystem())


def _find_filesystem(path: Path) -> slice:
    try:
        program = uf2.parse(path.read_bytes())
        if program.family != _RP2040_FAMILY:
            raise ValueError("only the RP2040 is emulated")
        drives = binary_info.read(program.flash).drives
        if "MicroPython" not in drives:
            raise ValueError("it is not MicroPython")
    except (OSError, ValueError) as error:
        raise UserError(f"cannot emulate {path}: {error}.") from error
    address, size = drives["MicroPython"]
    return slice(address - uf2.FLASH_START, address - uf2.FLASH_START + size)
