"""The emulated Pico for long runs, in which nothing is timed."""

from pathlib import Path

from bench.device import flashed
from bench.rows import BALLAST
from bench.tour import Tour

_LONGEST_WAIT_MS = 120_000
_MENU_EVERY = 100  # presses

# No frame is sent and no sound is decoded: neither allocates. Waits are skipped, until a prompt.
_MAIN = """\
import time
ballast = bytearray({ballast})
from spinlight import console, watch
from spinlight.drivers import board, pixels, speaker
def prompted(kind):
    watch.prompt = kind
    if kind: print("#prompt")
ahead = 0
def sleep(ms, sleep=board.sleep):
    global ahead
    if watch.prompt or not 0 < ms < 100: sleep(ms)
    else: sleep(1); ahead += 250
watch.prompted, board.sleep = prompted, sleep
pixels.Strings.show = speaker.Speaker.say = speaker.Speaker.tone = lambda *_: None
console.ticks_ms = lambda: time.ticks_ms() + ahead
{probe}
print("#started")
from spinlight.power_up import main
main()
"""


class HurriedPico:
    """`heard` has the page of each prompt, with what `probe` printed on the way there. `starts` counts power-up too."""

    def __init__(self, micropython: Path, files: dict[str, bytes], probe: str = "") -> None:
        self._pico = flashed(micropython, files | {"main.py": _MAIN.format(ballast=BALLAST, probe=probe).encode()})
        self._pico.take_frames_whole()
        self._pico.chip.miss_share = 0
        self.screen = self._pico.screen
        self.tour = Tour(self.screen, self.press, lambda: self._pico.press("next", 25, rest_ms=60))
        self.heard: list[tuple[str, str]] = []
        self.starts = 0
        self._settle()

    def play(self, presses: int) -> bool:
        """Taps SPIN, with visits to the menu and the settings. Returns True if it stops at the offer of a rematch."""
        starts = self.starts
        for count in range(1, presses + 1):
            self.press("spin")
            is_over = "Play again" in self.screen()
            if not is_over and count % _MENU_EVERY == 4:
                self.tour.visit(thorough=count == 4)
            if self.starts > starts:  # With no room for one more identifier, it can't even write the log.
                raise RuntimeError(f"the heap ran out, and the firmware restarted:\n{self.screen()}")
            if is_over:
                return True
        return False

    def press(self, button: str) -> None:
        self._pico.press(button, 25, rest_ms=0)
        self._settle()

    def _settle(self) -> None:
        pico = self._pico
        if not pico.until(lambda: pico.serial.endswith(b"#prompt\r\n"), _LONGEST_WAIT_MS):
            raise RuntimeError(f"no prompt came:\n{self.screen()}\n{pico.serial.decode()[-1000:]}")
        self.heard.append((" ".join(self.screen().split())[:60], pico.serial.decode()))
        self.starts += pico.serial.count(b"#started")
        if "I tripped" in self.screen() or (b"#started" in pico.serial and "crash.log" in pico.files()):
            raise RuntimeError("the firmware crashed:\n" + pico.files().get("crash.log", b"").decode())
        pico.serial.clear()
        pico.run(22)  # for the button to be believed to be up
