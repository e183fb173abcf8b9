"""Builders who run the guided set-up. They know how they threaded the string, and go by the lights and the screen.

`python tests/building/builders.py` prints the presses that each kind of string takes.
"""

import random
import re
from collections import Counter

from family import DARK, highlight, hue, tap, words
from spinlight.rules import atlas
from spinlight.show import dial
from spinlight_host import Table
from typed_files import KIT

PRINTED_LIST = [word for line in KIT for word in line.split() if word.isalpha()]
_SWEEP = (
    "WA AK OR CA HI AZ NV UT ID MT WY CO NM TX OK KS NE SD ND MN IA MO AR LA MS "
    "TN KY IL WI MI IN OH WV VA NC SC GA AL FL MD DE NJ PA NY CT RI MA VT NH ME"
)
_chance = random.Random(11)
THREADINGS = {
    "the kit's panel": KIT,
    "the kit's panel, from the wrong end": KIT[::-1],
    "50 pixels, in the printed list's order": PRINTED_LIST,
    "50 pixels, swept from west to east": _SWEEP.split(),
    "150 pixels, that sweep with two spares a hop": [line for code in _SWEEP.split() for line in (code, "-", "-")],
    "64 pixels, shuffled, with 14 spares": _chance.sample(PRINTED_LIST + ["-"] * 14, 64),
}


def primary(colors):
    """What lit pixels look like: Red, Green, Blue, a mix, or dark."""
    seen = {tuple(map(bool, color)) for color in colors if color != DARK}
    names = {(True, False, False): "Red", (False, True, False): "Green", (False, False, True): "Blue"}
    return "It is dark" if not seen else names.get(seen.pop(), "A mix") if len(seen) == 1 else "A mix"


def red_with_green(colors, count):
    """Whether the first pixels are red, with a few green, and the rest dark."""
    seen = Counter(primary([color]) for color in colors[:count])
    return set(seen) <= {"Red", "Green"} and seen["Red"] >= seen["Green"] and not any(map(any, colors[count:]))


class Builder:
    """The ring's first pixel lies `turned` pixels clockwise of the dial's top. A `matrix` is a corner and a snake.

    With a matrix, the Pico is new. Otherwise it is in use, and has a string.
    """

    charger = speaker = False
    faintest = 1  # the least byte that can be seen in this room

    def __init__(self, threading=KIT, turned=0, anticlockwise=False, screen=True, matrix=None, **switches):
        if matrix:
            switches |= {"map": "matrix", "matrix_corner": matrix[0], "matrix_snake": matrix[1]}
        self.table = Table(screen=screen, entropy=1, **switches)
        self.table.led_order = self.threading = list(threading)
        self.matrix = matrix
        self._turned, self._way = turned, -1 if anticlockwise else 1

    @property
    def places(self):
        """Where each of the ring's pixels lies, in pixels clockwise from the top."""
        count = self.table.parts.ring.count
        return [(self._turned + self._way * pixel) % count for pixel in range(count)]

    def __enter__(self):
        return self

    def __exit__(self, *details):
        self.table.__exit__(*details)

    @property
    def presses(self):
        return sum(step.verb in ("press", "down") for step in self.table.recording.steps)

    def dial(self):
        """The lit places of the dial."""
        colors = self.table.parts.ring.colors()
        return {place: color for place, color in zip(self.places, colors, strict=True) if color != DARK}

    def string(self):
        return self.table.parts.map.colors()

    def white_pixel(self):
        whites = [pixel for pixel, color in enumerate(self.string()) if min(color)]
        assert len(whites) <= 1
        return whites[0] if whites else None

    def white_on_dial(self):
        """The middle of the white light, in pixels clockwise from the top, or anticlockwise if below 0."""
        half = len(self.places) // 2
        whites = [(place + half) % len(self.places) - half for place, color in self.dial().items() if min(color)]
        return sum(whites) / len(whites)

    def threaded(self, kind):
        lines = enumerate(self.threading)
        return {word: pixel for pixel, line in lines for word in line.split() if kind(word)}

    def dial_steps(self):
        self.until(lambda: self.white_on_dial() == 0)
        self.until(lambda: self.white_on_dial() > 0)

    def which_map(self):
        self.which(*((0, "A 16 x 16 matrix") if self.matrix else (1, "A string")))

    def ring(self):
        if self.places:
            self.until(lambda: red_with_green(self.table.parts.ring.colors(), len(self.places)))
            self.dial_steps()

    def map_colors(self):
        self.until(lambda: red_with_green(self.string(), 24))

    def colors(self):
        self.which_map()
        self.ring()
        self.map_colors()

    def wire(self):
        self.until(lambda: set(self.table.lit("map")) == {"AK"} and sum(map(any, self.string())) == 1)
        self.until(lambda: set(self.table.lit("map")) == {"TX"} and sum(map(any, self.string())) == 10)

    def voice(self):
        self.which(self.speaker, "Yes" if self.speaker else "No")
        if self.speaker:
            assert self.table.listen()[-1] == "Hello! Can you hear me?"
            tap(self.table)

    def room(self):
        if self.table.places.values["max_milliamps"] in (400, 800):
            self.which(self.charger, "A phone charger" if self.charger else "A computer")
        self.until(lambda: all(blue >= self.faintest for _, _, blue in self.string() if blue))

    def parts(self):
        self.colors()
        if self.matrix:
            self.wire()
        self.voice()
        if self.had_a_map:
            self.room()

    def resume(self):
        self.enter()
        self.parts()

    def enter(self):
        """By the way that needs nothing to be right: SPIN is held from power-up until the ring blinks."""
        table = self.table
        table.power_off()
        self.had_a_map = not table.parts.hardware.map or b"map =" in table.flash.get("settings.txt", b"")
        table.down("spin")
        table.power_on()
        table.wait(5000)
        table.up("spin")
        table.settle()

    def length(self):
        while self.counting():
            dark = primary(self.string()) == "It is dark"
            self.which(dark, "No" if dark else "Yes")


class FullBuilder(Builder):
    def pick(self, label):
        """Each step of the highlight counts as a press, though holding NEXT would run through several."""
        steps = 0
        while not highlight(self.table).startswith(label):
            assert steps < 160, f"no option begins with {label!r}"
            tap(self.table, "next")
            steps += 1
        tap(self.table)

    def until(self, right):
        for _ in range(60):
            if right():
                return tap(self.table)
            tap(self.table, "next")
        raise AssertionError("it never came right")

    def which(self, index, label):
        self.pick(label)

    def counting(self):
        return "Counting the pixels" in words(self.table)

    def name(self, kind=str.isalpha, most=1000):
        """Names each pixel that lights, until the questions stop."""
        for _ in range(most):
            if not re.match(r"Pixel \d+ of", words(self.table)):
                return
            place = "".join(filter(kind, self.threading[self.white_pixel()].split()))
            self.answer(place)

    def answer(self, place):
        wanted = atlas.name(place) if place.isalpha() else place or "Spare"
        for _ in range(71):
            if re.match(rf"{wanted}( ✓)?$" if place.isalpha() else rf"{wanted}\b", highlight(self.table)):
                return tap(self.table)
            tap(self.table, "next")
        raise AssertionError(f"{wanted} is not offered")

    def begin(self, job="Only the states"):
        self.enter()
        self.parts()
        self.pick(job)
        self.length()

    def finish(self):
        if "Which space" not in words(self.table):
            self.name()
        if "On to the trail" in words(self.table):
            self.pick("On to the trail")
        if "Lay the trail board" in words(self.table):
            tap(self.table)
        self.name(str.isdigit)
        self.pick("Save the map")

    def set_up(self):
        self.begin("States and trail" if self.threaded(str.isdigit) else "Only the states")
        self.finish()


class MiniBuilder(Builder):
    """Follows the printed steps, and takes `reaction_ms` to let go."""

    reaction_ms = 300

    def __init__(self, *details, **more):
        super().__init__(*details, screen=False, **more)

    def hold_until(self, right, most_ms=130_000):
        self.table.down("spin")
        self.table.wait(750)
        for _ in range(most_ms // 50):
            if right():
                break
            self.table.wait(50)
        self.table.wait(self.reaction_ms)
        self.table.up("spin")
        self.table.settle()

    def until(self, right):
        for _ in range(4):
            if right():
                return tap(self.table)
            self.hold_until(lambda: right() or self.at_way_back())
        raise AssertionError("it never came right")

    def blinking(self):
        seen = self.table.seen("ring", 600)
        return [dial.MENU[self.places[pixel]][0] for pixel, colors in seen.items() if DARK in colors]

    def pick(self, name):
        for _ in range(8):
            if self.blinking() == [name]:
                return tap(self.table)
            self.hold_until(lambda: True)
        raise AssertionError(f"the dial never offers {name}")

    def which(self, index, label=""):
        self.until(lambda: len(self.dial()) == 1 + index)

    def go_back(self):
        self.hold_until(self.at_way_back)
        tap(self.table)

    def at_way_back(self):
        return len(self.dial()) == 16 and all(map(min, self.dial().values()))

    def counting(self):
        return [hue(color) for color in self.dial().values()] == ["purple"]

    def wanted(self):
        """The state whose number the ring shows, or None if it shows a menu."""
        hues = Counter(map(hue, self.dial().values()))
        return PRINTED_LIST[10 * hues["red"] + hues["white"] - 1] if hues.total() < 15 else None

    def step(self, most=50):
        pixels = self.threaded(str.isalpha)
        for _ in range(most):
            if code := self.wanted():
                self.until(lambda code=code: self.white_pixel() == pixels[code])

    def menu(self, name):
        self.hold_until(lambda: self.white_pixel() is None)
        assert self.blinking() == ["menu"]
        tap(self.table)
        self.pick(name)

    def begin(self):
        self.enter()
        self.parts()
        self.which(0)
        self.length()

    def finish(self):
        self.step()
        self.pick("keep")

    def set_up(self):
        self.begin()
        self.finish()


def effort(kind, threading=KIT, matrix=None):
    """Presses from power-up to the last page. A hold counts as one."""
    with kind(threading, matrix=matrix) as builder:
        if matrix:
            builder.enter()
            builder.parts()
        else:
            builder.set_up()
        return builder.presses


if __name__ == "__main__":
    print("| Map | With a screen | With none |\n|---|---|---|")
    maps = {"a matrix": {"matrix": ("bottom_left", "columns")}}
    maps |= {title: {"threading": THREADINGS[title]} for title in list(THREADINGS)[::3] + list(THREADINGS)[-1:]}
    for title, build in maps.items():
        print(f"| {title} | {effort(FullBuilder, **build)} | {effort(MiniBuilder, **build)} |", flush=True)
