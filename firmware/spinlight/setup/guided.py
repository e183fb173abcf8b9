"""The guided set-up: its questions in order, with a way back from each.

Each starts from its last answer, so taps alone change nothing.
"""

from micropython import const

from spinlight import watch
from spinlight.scenes.presses import SPIN
from spinlight.setup.questions import ALL_SET, GREETING, NOT_SAVED, Back, Paused, drive, is_fixed, tell, until, which
from spinlight.show import palette
from spinlight.show.lights import STEADY
from spinlight.show.speech import voiced
from spinlight.store import defaults, ledmap, matrix, settings_file

if False:
    from collections.abc import Callable
    from typing import Any

    from spinlight.scenes.stage import Act, Stage
    from spinlight.show.lights import Lights

_MAPS = ("matrix", "string", "none")
_SUPPLIES = (400, 800)  # milliamps
_LIFTS = (4, 8, 12, 15, 0)
_LEAST_REACH = const(100)  # pixels driven while the colours are found, however short the old map is
_SAMPLE = const(24)  # of the map's pixels, or places
_LEVEL = const(170)
_FAINTEST = const(64)  # the lowest level that a game draws on the map: the trail's scenery
_ONE_LED = const(0x0000FF)  # In any colour order, this lights just one pixel.
_NO_VOICE = voiced("No voice?")


def run(stage: "Stage") -> "Act[None]":
    """It always starts at "Which map?", and keeps that answer last, so no slip or power cut leaves a guessed map."""
    values, parts = stage.settings.values, Parts(stage)
    first_time = parts.map == "none"
    watch.board = "map"
    try:
        at = 0
        while 0 <= at < len(questions := _questions(stage, parts, first_time)):
            stage.map.clear()
            try:
                yield from questions[at]()
                at += 1
            except Back:
                stage.console.configure()  # ends what was being tried out
                at -= 1
            except Paused:
                break
        yield from drive(stage, 1)
    finally:  # After a crash too, the games get the map and the settings that they expect.
        stage.trouble = watch.board = ""
        watch.answered_map = values["map"]
        if parts.map != values["map"]:
            stage.leds = ledmap.of(values)
        stage.resize(stage.leds.count, stage.leds.spread)


def _questions(stage: "Stage", parts: "Parts", first_time: bool) -> "list[Callable[[], Act[None]]]":
    """What is asked about the map that was answered. The first time, the supply and the room's light can wait."""
    values = stage.settings.values
    ring = [parts.ring_colors, parts.ring_top, parts.ring_way] if values["ring_pixels"] else []
    board, room = [], []
    if parts.map != "none":
        board = [parts.map_colors] + [parts.alaska, parts.texas] * (parts.map == "matrix")
        room = [] if first_time else [parts.supply] * (not parts.knows_supply()) + [parts.dimmest]
    # A ring at the end of a chain makes sense only once the map before it takes the right number of bytes.
    lights = board + ring if values["chain"] == "map_first" else ring + board
    return [parts.which_map] + lights + [parts.speaker] + room + [lambda: _finish(stage, parts)]


def _finish(stage: "Stage", parts: "Parts") -> "Act[None]":
    head, text = ALL_SET, "Pick a game!"
    if parts.map == "string":
        from spinlight.setup import mapping  # large, and no use to a matrix

        head, text = yield from mapping.find_places(stage)
    if head != NOT_SAVED:
        parts.keep("map", parts.map)
    if head == ALL_SET and not parts.kept:
        head, text = NOT_SAVED, "settings.txt can't be written, so these answers last only until the power goes off."
    if (yield from tell(stage, head, text)) != SPIN:
        raise Back


def _red_and_green(lights: "Lights", count: int) -> None:
    """Only the right colour order shows this. One LED at a time is lit, as the palette's green would not be."""
    lights.clear()
    for pixel in range(count):
        lights.add(pixel, 0x00FF00 if pixel % 4 == 1 else 0xFF0000, STEADY, _LEVEL)


class Parts:
    """The questions about the parts. Each answer goes to settings.txt at once, but for `map`, which goes last.

    `kept` is False once the file has failed to take one.
    """

    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._values = stage.settings.values
        self.map: str = self._values["map"]
        self._map_answered = self.map != "none"
        self._alaska = 0  # the matrix's pixel in its top left corner
        self.kept = True

    def keep(self, name: str, value: "Any") -> None:
        """Raises ValueError if it clashes with another setting."""
        self.kept &= self._values[name] == value or settings_file.change(self._stage.settings, name, value)
        self._stage.settings.unwritten |= not self.kept
        self._stage.console.configure()

    def _try_out(self, **trial: "Any") -> None:
        """Drives the lights with these until they are next configured. The settings themselves stay as they are."""
        before = {name: self._values[name] for name in trial}
        self._values.update(trial)
        try:
            self._stage.console.configure()
        finally:
            self._values.update(before)

    def which_map(self) -> "Act[None]":
        stage, labels = self._stage, ("A 16 x 16 matrix", "A string of pixels", "No map yet")
        start = _MAPS.index(self.map) if self._map_answered else 0
        answer = _MAPS[(yield from which(stage, "Which map?", "What lights it?\n", labels, _ONE_LED, start))]
        self._map_answered = True
        if answer != self.map:
            self.map = watch.answered_map = answer
            self._lay_out()
        yield from self._drive_pixels()

    def _lay_out(self) -> None:
        self._stage.leds = ledmap.of(dict(self._values, map=self.map))

    def _drive_pixels(self) -> "Act[None]":
        """Afterwards each place in the map's picture is one pixel."""
        stage = self._stage
        count = max(stage.leds.count, 0 if is_fixed(stage) else _LEAST_REACH)
        if stage.map.count != count:
            yield from drive(stage, count)

    def ring_colors(self) -> "Act[None]":
        return self._colors("ring")

    def map_colors(self) -> "Act[None]":
        yield from self._drive_pixels()
        yield from self._colors("map")

    def _colors(self, part: str) -> "Act[None]":
        stage, values = self._stage, self._values
        before = {"ring": values["ring_color_order"] or values["color_order"], "map": values["color_order"]}
        orders = dict(before)

        def show(order: str) -> None:
            orders[part] = order
            self._try_out(ring_color_order=orders["ring"], color_order=orders["map"])
            _red_and_green(stage.ring, stage.ring.count)
            _red_and_green(stage.map, _SAMPLE if part == "map" else 0)

        stops = [before[part]] + [order for order in defaults.spec("color_order")[1] if order != before[part]]
        text = "Press NEXT until the lights are red, with a few green. All dark? Unplug, and check the wires."
        yield from until(stage, f"The {part}'s colors", text, stops, show)
        # The ring follows color_order unless it has its own, so that goes first, in case the power fails in between.
        if orders != before:
            self.keep("ring_color_order", orders["ring"])
        self.keep("color_order", orders["map"])
        if orders["ring"] == orders["map"]:
            self.keep("ring_color_order", None)

    def ring_top(self) -> "Act[None]":
        ring, values = self._stage.ring, self._values
        count, way = values["ring_pixels"], -1 if values["ring_reversed"] else 1

        def show(offset: int) -> None:
            self._try_out(ring_offset=offset)
            ring.clear()
            ring.add(0, palette.WHITE)

        offsets = [(values["ring_offset"] + way * step) % count for step in range(count)]
        text = "Move the white light to the top of the dial, by the words 'Go on'."
        self.keep("ring_offset", (yield from until(self._stage, "The dial: 1 of 2", text, offsets, show)))

    def ring_way(self) -> "Act[None]":
        ring, was = self._stage.ring, self._values["ring_reversed"]

        def show(backwards: bool) -> None:
            self._try_out(ring_reversed=backwards)
            ring.clear()
            ring.add(0, palette.GREEN, STEADY, _LEVEL)
            ring.add(1, palette.WHITE)

        text = "Now put it just right of the green one, by the words 'Spin again'."
        self.keep("ring_reversed", (yield from until(self._stage, "The dial: 2 of 2", text, (was, not was), show)))

    def _wirings(self) -> "list[tuple[str, str]]":
        """Every corner and snake. Four put the same pixel under Alaska, and no two of those draw Texas alike."""
        was = self._values["matrix_corner"], self._values["matrix_snake"]
        corners, snakes = defaults.spec("matrix_corner")[1], defaults.spec("matrix_snake")[1]
        return [was] + [(corner, snake) for snake in snakes for corner in corners if (corner, snake) != was]

    def _light(self, pixels: "list[int]") -> None:
        self._stage.ring.clear()
        self._stage.map.clear()
        for pixel in pixels:
            self._stage.map.add(pixel, palette.WHITE)

    def alaska(self) -> "Act[None]":
        corners = [matrix.pixel_at(0, 0, *wiring) for wiring in self._wirings()]
        stops = [[pixel] for at, pixel in enumerate(corners) if corners.index(pixel) == at]
        text = "Lay the sheet of tiles on it. Move the light to Alaska, in the top left corner."
        self._alaska = (yield from until(self._stage, "The matrix: 1 of 2", text, stops, self._light))[0]

    def texas(self) -> "Act[None]":
        yield from self._drive_pixels()
        cells = matrix.cells(matrix.STATES)["TX"]
        wirings = [wiring for wiring in self._wirings() if matrix.pixel_at(0, 0, *wiring) == self._alaska]
        stops = [[matrix.pixel_at(column, row, *wiring) for column, row in cells] for wiring in wirings]
        text = "Press NEXT until all of Texas is lit, and nothing else."
        lit = yield from until(self._stage, "The matrix: 2 of 2", text, stops, self._light)
        corner, snake = wirings[stops.index(lit)]
        self.keep("matrix_corner", corner)
        self.keep("matrix_snake", snake)
        self._lay_out()

    def speaker(self) -> "Act[None]":
        """The amplifier's pins are driven only after a yes, and until it is known not to speak."""
        stage, text = self._stage, "Is a speaker fitted?\n"
        while True:
            fitted = yield from which(stage, "The voice", text, ("No", "Yes"), palette.CYAN, int(self._values["voice"]))
            try:
                self.keep("voice", bool(fitted))
                if fitted:
                    yield from self._hear_speaker()
                return
            except ValueError as clash:
                yield from tell(stage, _NO_VOICE, str(clash))
                return
            except Back:
                self.keep("voice", False)

    def _hear_speaker(self) -> "Act[None]":
        stage = self._stage
        if not stage.console.has_voice:  # The speaker still plays the tunes.
            stage.settings.notices.clear()
            yield from tell(stage, _NO_VOICE, "The voice file is missing or damaged. Install Spinlight again.")
            return
        stage.speak(GREETING)
        if (yield from which(stage, "The voice", "Did it say hello?\n", ("Yes", "No"), palette.GREEN)):
            self.keep("voice", False)
            yield from tell(stage, _NO_VOICE, "It is off for now. Unplug, and check the amplifier's wires.")

    def knows_supply(self) -> bool:
        """Any other limit than ours was typed by someone who does."""
        return self._values["max_milliamps"] not in _SUPPLIES

    def supply(self) -> "Act[None]":
        text, labels = "What will it be plugged into?\n", ("A computer", "A phone charger")
        start = _SUPPLIES.index(self._values["max_milliamps"])
        picked = yield from which(self._stage, "Power", text, labels, palette.PINK, start)
        self.keep("max_milliamps", _SUPPLIES[picked])

    def dimmest(self) -> "Act[None]":
        """The bright lights are there because they take current from the faint ones, as trucks do in play."""
        stage, was = self._stage, self._values["dimmest"]
        yield from drive(stage, stage.leds.count, stage.leds.spread)
        for place in range(_SAMPLE):
            stage.map.add(place, *((palette.BLUE, STEADY, _FAINTEST) if place % 8 else (palette.RED, STEADY, 255)))

        def show(lift: int) -> None:
            self._try_out(dimmest=lift)
            stage.ring.clear()

        lifts = [was] + [lift for lift in _LIFTS if lift > was] + sorted([lift for lift in _LIFTS if lift < was])
        text = "The map has red lights, and faint blue ones. Press NEXT until you can see the blue in this room."
        self.keep("dimmest", (yield from until(stage, "The dimmest light", text, lifts, show)))
