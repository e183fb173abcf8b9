"""Owns the drivers: the buttons, the two strings of pixels, the screen, the piezo and the speaker."""

from time import ticks_diff, ticks_ms

from micropython import const

from spinlight.drivers import board
from spinlight.drivers.buttons import Buttons
from spinlight.drivers.oled import Oled
from spinlight.drivers.piezo import Piezo
from spinlight.drivers.pixels import Strings
from spinlight.show import power

if False:
    from spinlight.show.lights import Lights
    from spinlight.show.screen import Screen
    from spinlight.show.speech import Words
    from spinlight.show.spread import Spread
    from spinlight.store.ledmap import LedMap
    from spinlight.store.settings import Settings
    from spinlight.voice import Talker

_DIM_PERCENT = const(25)
_REFILL_MS = const(33)  # the longest sleep while the speaker sounds


class Console:
    """Nothing that a scene asks for here waits. A tune, a line and a new screen all go out over the loop's next passes,
    while `playing`, `speaking` and `busy` say so.
    """

    def __init__(self, settings: "Settings", leds: "LedMap") -> None:
        self._settings = settings
        values = self._values = settings.values
        self._strings = Strings(values, leds.count, leds.spread)
        self.buttons = Buttons(values, self._strings.fire)
        self.oled = Oled(values)
        self._piezo = Piezo(values)
        self.has_screen = self.oled.present
        self._talker: "Talker | None" = None
        self.has_voice = False
        self.busy = False  # whether some of the screen has yet to be sent
        self._redraw = False
        self._tune: "tuple[int, ...]" = ()
        self._note = 0
        self._note_ends = 0
        self.ticks = ticks_ms()
        self.now = 0  # milliseconds since power-up; it never wraps
        self._configure_speaker()

    # What the loop calls.

    def read_clock(self) -> int:
        """This is the one place that knows that the chip's counter wraps."""
        ticks = ticks_ms()
        self.now += ticks_diff(ticks, self.ticks)
        self.ticks = ticks
        return self.now

    def buttons_down(self) -> int:
        """A bit for each button."""
        down = 0
        for button in range(4):
            down |= self.buttons.is_down(button) << button
        return down

    def show(self, map_lights: "Lights", ring: "Lights", screen: "Screen") -> None:
        """Starts to send what the scene has drawn."""
        self._strings.show(map_lights, ring, self.ticks)
        if self._redraw:
            self._redraw = False
            self.oled.show(screen.buffer)

    def step_tune(self) -> bool:
        """Moves on to the next note, if it is due. Returns whether that gave the speaker work."""
        if not self._tune or self.now < self._note_ends:
            return False
        self._next_note(self.now)
        return self._talker is not None

    def feed_speaker(self) -> bool:
        """Does one slice of the voice's work, and returns whether there was any."""
        return self._talker is not None and self._talker.work(self.busy, self.now)

    @property
    def sounding(self) -> bool:
        return self._talker is not None and self._talker.speaker.sounding

    def sleep_ms(self, due: int) -> int:
        """How long the loop may sleep, if the scene is next due at this time."""
        ms = (self._note_ends if self._tune and self._note_ends < due else due) - self.now
        return _REFILL_MS if ms > _REFILL_MS and self.sounding else ms

    def _next_note(self, now: int) -> None:
        tune, note = self._tune, self._note
        if note < len(tune):
            self._piezo.tone(tune[note])
            if self._talker:
                self._talker.speaker.tone(tune[note], tune[note + 1])
            self._note_ends = now + tune[note + 1]
            self._note = note + 2
        else:
            self.hush()

    # What scenes call.

    def play(self, tune: "tuple[int, ...]") -> None:
        """Starts a tune, in place of any other."""
        if self._values["sound"]:
            self._tune = tune
            self._note = self._note_ends = 0

    @property
    def playing(self) -> bool:
        return bool(self._tune)

    def hush(self) -> None:
        """Stops the tune."""
        self._tune = ()
        self._piezo.tone(0)

    def speak(self, lines: "tuple[Words, ...]") -> None:
        """Says these after whatever is being said."""
        if self._talker:
            self._talker.speak(lines, self.now)

    def can_say(self, text: str) -> bool:
        """Whether there is a clip of this text, which may be a family's own."""
        return bool(self._talker and self._talker.voice.clips(text))

    @property
    def speaking(self) -> bool:
        return self._talker is not None and self._talker.speaking

    def cut_short(self) -> None:
        """Stops the line that is being said, and drops those that wait."""
        if self._talker:
            self._talker.cut_short()

    def before_stall(self) -> None:
        """Call this before slow work, such as a save, so that the speaker has enough to play meanwhile."""
        while self._talker and self._talker.work(False, 0):
            pass

    def redraw(self) -> None:
        """The screen's picture has changed."""
        self._redraw = True
        self.busy = self.has_screen

    def arm(self, first_frame: "Lights") -> None:
        """Has SPIN's interrupt put this on the ring."""
        self._strings.arm(first_frame)

    def disarm(self) -> None:
        self._strings.disarm()

    def configure(self) -> None:
        """Takes up changed settings, other than the pins."""
        self._strings.configure(self._values)
        self.oled.configure(self._values)
        self._configure_speaker()

    def _configure_speaker(self) -> None:
        """With no voice file, the speaker still plays tunes."""
        if not self._values["voice"]:
            self.close_speaker()
        elif self._talker:
            self._talker.speaker.configure(self._sound_values())
        else:
            from spinlight.drivers.speaker import Speaker
            from spinlight.voice import Talker

            talker = self._talker = Talker(Speaker(self._sound_values()))
            self._settings.notices += talker.voice.notices
            self.has_voice = talker.voice.present

    def _sound_values(self) -> "dict[str, int]":
        """The settings, with no more volume than the current limit has room for."""
        return dict(self._values, volume=power.volume(self._values, self._strings.map_count))

    def close_speaker(self) -> None:
        if self._talker:
            self._talker.close()
        self._talker = None
        self.has_voice = False

    def resize(self, count: int, spread: "Spread | None" = None) -> None:
        self._strings.resize(self._values, count, spread)

    def dim(self, on: bool) -> None:
        """Dims the lights and the screen, or wakes them."""
        self._strings.dim(_DIM_PERCENT if on else 100)
        self.oled.dim(on)
        self.oled.power(True)

    def switch_off(self) -> None:
        self._strings.dim(0)
        self.oled.power(False)

    def entropy(self) -> int:
        return board.entropy()

    def close(self) -> None:
        self.buttons.close()
        self._piezo.close()
        self.close_speaker()
        self._strings.close()
