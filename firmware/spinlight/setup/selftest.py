"""The self-test: six checks, each of which runs until SPIN is tapped. None needs any other part to be wired."""

from micropython import const

from spinlight.rules import atlas
from spinlight.scenes import ask
from spinlight.scenes.presses import BACK, NAMES, NEXT, PREV, SPIN
from spinlight.scenes.prompt import HOLD
from spinlight.scenes.stage import STILL_MS, justify
from spinlight.setup.questions import GREETING
from spinlight.show import dial, palette
from spinlight.show.lights import BLINK, STEADY
from spinlight.show.screen import COLUMNS, ROWS
from spinlight.show.spread import MATRIX_SIDE
from spinlight.store import ledmap

if False:
    from collections.abc import Callable

    from spinlight.scenes.stage import Act, Stage
    from spinlight.show.lights import Lights

_RING_STEP_MS = const(250)
_MAP_STEP_MS = const(150)
_AFTERGLOW_MS = const(400)  # so that drumming on a button can't make the ring flash
_FAR_END = const(12)  # pixels, which in white want more than any USB supply gives
_QUARTERS = (14, 10, 2, 6)  # the first ring pixel of each button's quarter
_SIDES = ("top", "left", "right", "bottom")
_SCALE = (523, 120, 587, 120, 659, 120, 698, 120, 784, 120, 880, 120, 988, 120, 1047, 300)
_HINT = "SPIN: next check"
_PRIMARIES = (0xFF0000, 0x00FF00, 0x0000FF)  # one LED at a time, which the palette's green is not
_PRIMARY_MS = const(1000)
_BAND_MS = const(400)
_MOST_AT_ONCE = const(128)  # pixels. Any more, and the current limit would leave each too faint to see through paper.
_BAND = const(32)
_FILL = const(150)  # a level at which a string longer than its map still draws little
_FAINT = const(50)


class Parade:
    """Red, green and blue, on a long string a band at a time; then a light that walks along it; and round again."""

    def __init__(self, stage: "Stage", lights: "Lights", step_ms: int) -> None:
        self._stage = stage
        self._lights = lights
        self._step_ms = step_ms
        self._began = stage.now
        self._bands = 1 if lights.count <= _MOST_AT_ONCE else (lights.count + _BAND - 1) // _BAND
        self._band_ms = _PRIMARY_MS if self._bands == 1 else _BAND_MS
        self.pixel = -1  # where the bright light is; below 0 during the colours

    def draw(self) -> None:
        colors_ms = len(_PRIMARIES) * self._bands * self._band_ms
        ms = (self._stage.now - self._began) % (colors_ms + self._lights.count * self._step_ms) - colors_ms
        pixel = ms // (self._band_ms if ms < 0 else self._step_ms)
        if pixel != self.pixel:
            self.show(pixel)

    def show(self, pixel: int) -> None:
        lights, whole = self._lights, self._bands == 1
        if pixel < 0:
            primary, band = divmod(pixel, self._bands)
            self._fill(band * _BAND, lights.count if whole else _BAND, _PRIMARIES[primary], _FILL)
        elif self.pixel < 0 or not whole:
            self._fill(0, lights.count if whole else 0, palette.WHITE, _FAINT)
        else:
            lights.set(self.pixel, palette.WHITE, STEADY, _FAINT)
        lights.set(pixel, palette.WHITE)
        self.pixel = pixel

    def _fill(self, first: int, count: int, color: int, level: int) -> None:
        self._lights.clear()
        for pixel in range(first, first + count):
            self._lights.add(pixel, color, STEADY, level)


def run(stage: "Stage") -> "Act[None]":
    if stage.settings.values["map"] == "matrix":  # The map's check names the places of both its sheets.
        stage.leds = ledmap.of(stage.settings.values)
    checks = (_ring, _map, _buttons, _screen, _sound, _far_end)
    stage.resize(stage.leds.count or MATRIX_SIDE**2)  # It goes by pixels, where the games go by places.
    try:
        for check in checks if stage.settings.values["ring_pixels"] else checks[1:]:
            heard = yield from check(stage)
            stage.map.clear()
            if heard != SPIN:
                return
    finally:
        stage.resize(stage.leds.count, stage.leds.spread)


def _begin(stage: "Stage", number: int, title: str, text: str) -> None:
    stage.page(justify("Test: " + title, f"{number}/6"), text, _HINT)
    _count(stage, number)


def _count(stage: "Stage", number: int, color: int = palette.WHITE, pattern: int = STEADY) -> None:
    """Without a screen, this is how the builder knows which check it is."""
    stage.ring.clear()
    for pixel in range(number):
        stage.ring.add(pixel, color, pattern)


def _watch(stage: "Stage", draw: "Callable[[], None]", ends: "tuple[int, ...]" = (SPIN, BACK, HOLD)) -> "Act[int]":
    """Calls `draw` before every frame, until one of `ends` is heard."""
    waiting = ask.linger(stage)
    while True:
        draw()
        try:
            yield next(waiting)
        except StopIteration as stop:
            heard: int = stop.value
            if heard in ends:
                return heard
            waiting = ask.linger(stage)


def _ring(stage: "Stage") -> "Act[int]":
    text = "All red, green, blue. Then a light goes clockwise from the top. If not, choose 'Set up the lights'."
    _begin(stage, 1, "ring", text)
    return (yield from _watch(stage, Parade(stage, stage.ring, _RING_STEP_MS).draw))


def _map(stage: "Stage") -> "Act[int]":
    count = stage.map.count
    text = "All red, green, blue. Then a light walks from pixel to pixel.\n\nNEXT: one at a time"
    _begin(stage, 2, "map", text)
    parade = Parade(stage, stage.map, _MAP_STEP_MS)
    heard = yield from _watch(stage, parade.draw, (SPIN, BACK, HOLD, PREV, NEXT))
    pixel = max(parade.pixel, 0)
    while heard in (PREV, NEXT):
        parade.show(pixel)
        _begin(stage, 2, "map", f"Pixel {pixel + 1} of {count}\n\n{_places(stage, pixel)}")
        heard = yield from ask.linger(stage)
        pixel = (pixel + (1 if heard == NEXT else -1)) % count
    return heard


def _places(stage: "Stage", pixel: int) -> str:
    leds = stage.leds
    names = [atlas.name(code) for code, place in leds.states.items() if pixel in leds.under(place)]
    names += [f"Trail space {space}" for space, place in leds.spaces.items() if pixel in leds.under(place)]
    return "\n".join(names) or "Spare"


def _buttons(stage: "Stage") -> "Act[int]":
    presses, began = stage.presses, stage.now
    shown: "list[str]" = []

    def draw() -> None:
        marks = [
            "stuck" if presses.stuck >> button & 1 else "✓" if button == SPIN or since > began else ""
            for button, since in enumerate(presses.since)
        ]
        if marks != shown:
            shown[:] = marks
            rows = [justify(f"{NAMES[button]}: {_SIDES[button]}", mark) for button, mark in enumerate(marks)]
            _begin(stage, 3, "buttons", "Each lights its side of the ring:\n" + "\n".join(rows))
        _light_quarters(stage, began)

    return (yield from _watch(stage, draw, (SPIN, HOLD)))


def _light_quarters(stage: "Stage", began: int) -> None:
    presses, lately = stage.presses, max(began, stage.now - _AFTERGLOW_MS)
    _count(stage, 3)
    for button, first in enumerate(_QUARTERS):
        stuck = presses.stuck >> button & 1
        if stuck or presses.down >> button & 1 or presses.since[button] > lately:
            color, pattern = (palette.RED, BLINK) if stuck else (palette.GREEN, STEADY)
            for pixel in range(first, first + 4):
                stage.ring.set(pixel % dial.PIXELS, color, pattern)


def _screen(stage: "Stage") -> "Act[int]":
    _begin(stage, 4, "screen", "")
    for row, line in enumerate(
        ("Is the frame whole,", "and the right way", "up? If not, change", "it in Settings."), 2
    ):
        stage.screen.text(row, (COLUMNS - len(line)) // 2, line)
    dots = stage.screen.buffer
    width = len(dots) // ROWS
    for row in range(ROWS):
        dots[row * width] = dots[row * width + width - 1] = 0xFF

    def draw() -> None:
        _count(stage, 4, *((palette.GREEN, STEADY) if stage.console.has_screen else (palette.AMBER, BLINK)))

    return (yield from _watch(stage, draw))


def _sound(stage: "Stage") -> "Act[int]":
    values = stage.settings.values
    sound = values["sound"]
    voice = "Then a voice." if stage.console.has_voice else "The voice is off."
    text = f"Eight notes, rising.\n{voice}\n" + "Tunes are off in play" * (not sound)
    _begin(stage, 5, "sound", text + "\nNEXT: play it again")
    heard = NEXT
    while heard in (PREV, NEXT):
        values["sound"] = True
        stage.play(_SCALE)
        values["sound"] = sound
        while stage.console.playing and stage.console.has_voice:
            yield STILL_MS
        heard = yield from ask.linger(stage, GREETING)
    stage.console.hush()
    return heard


def _far_end(stage: "Stage") -> "Act[int]":
    """The current limit is reached, and nearly all of it has to travel the whole length of the wire."""
    text = f"Full power. Are the map's last {_FAR_END} pixels as white as its first, and steady?"
    _begin(stage, 6, "far end", text)
    stage.footer("SPIN: finish")
    for pixel in [0] + list(range(stage.map.count - _FAR_END, stage.map.count)):
        stage.map.set(pixel, palette.WHITE)
    heard = NEXT
    while heard in (PREV, NEXT):
        heard = yield from ask.linger(stage)
    return heard
