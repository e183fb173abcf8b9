"""The speaker, which takes clips whole: it stands in for drivers/speaker.py, and decodes only what is asked for.

tests/voice/test_emulated_speaker.py compares the real driver's I2S output with the same samples.
"""

from functools import partial
from types import ModuleType
from typing import Any, TypedDict

from spinlight_host.sim.clock import MS, Clock
from spinlight_host.voice import playback
from spinlight_host.voice.playback import FRAME, RATE

_SAMPLE_NS = 1000 * MS // RATE
_NOTICE_NS = 60 * MS  # A listener hears of a clip this long before it starts, to play it with no gap.


class Line(TypedDict):
    text: str  # its caption
    clips: list[tuple[float, int]]  # each with the milliseconds from the line's start to its own
    whole: bool  # False if there are no clips of it, or they call a child by a colour


class Loudspeaker:
    """What the amplifier has been sent. Tunes are not here, since `Parts.tones` has them."""

    def __init__(self, clock: Clock) -> None:
        self.sounds: list[tuple[float, int | None]] = []  # (ms, a clip for `pcm`); None cuts short all before it
        self.lines: list[Line | None] = []  # the same by the line, with those that have no clips
        self.volume = 0
        self.saying = ""  # the line that is sounding
        self.quiet_at = 0  # in the clock's nanoseconds
        self._clock = clock
        self._clips: list[bytes] = []
        self._numbers: dict[bytes, int] = {}
        self._caption, self._by_color = "", False
        self._cuts = 0

    def pcm(self, clip: int, volume: int = 100) -> bytes:
        """16-bit mono samples at RATE."""
        return playback.samples(self._clips[clip], volume)

    def caption(self, text: str, by_color: bool = False) -> None:
        """The words of the clips that come next, which may call a child in them by a colour."""
        self._caption, self._by_color = text, by_color
        self.lines.append({"text": text, "clips": [], "whole": False})

    def attach(self, module: ModuleType) -> None:
        if module.__name__ == "spinlight.drivers.speaker":
            vars(module)["Speaker"] = partial(_Driver, self, module.BETWEEN_LINES)

    @property
    def speaking(self) -> bool:
        return self._clock.now < self.quiet_at

    def say(self, clips: list[Any], rest_first: int) -> None:
        at = self.quiet_at + rest_first * FRAME * _SAMPLE_NS if self.speaking else self._clock.now
        self._later(at, partial(setattr, self, "saying", self._caption))
        began, placed = at, []
        for clip in clips:
            if isinstance(clip, int):
                at += clip * FRAME * _SAMPLE_NS
                continue
            file, start, end = clip
            file.seek(start)
            data = file.read(end - start)
            if data not in self._numbers:
                self._numbers[data] = len(self._clips)
                self._clips.append(data)
            self._later(at - _NOTICE_NS, partial(self.sounds.append, (at / MS, self._numbers[data])))
            placed.append(((at - began) / MS, self._numbers[data]))
            at += playback.length(data) * _SAMPLE_NS
        self._later(at, partial(setattr, self, "saying", ""))
        self.quiet_at = at
        self.lines[-1:] = [{"text": self._caption, "clips": placed, "whole": not self._by_color}]

    def cut_short(self) -> None:
        if self.lines and self.lines[-1]:  # A browser may still be reading out what had no clips.
            self.lines.append(None)
        if self.speaking:
            self.sounds.append((self._clock.now / MS, None))
            self.saying, self.quiet_at = "", 0
            self._cuts += 1

    def _later(self, when: int, action: Any) -> None:
        cuts = self._cuts
        self._clock.at(when, lambda: action() if cuts == self._cuts else None)


class _Driver:
    sounding = False  # The real driver's buffer needs refills; this needs none.

    def __init__(self, part: Loudspeaker, between_lines: int, values: dict[str, Any]) -> None:
        self._part = part
        self.say = partial(part.say, rest_first=between_lines)
        self.cut_short = self.close = part.cut_short
        self.configure(values)

    def configure(self, values: dict[str, Any]) -> None:
        self._part.volume = values["volume"]

    @property
    def speaking(self) -> bool:
        return self._part.speaking

    def tone(self, hz: int, ms: int) -> None:
        """The piezo is playing the same note."""
