"""How a table is put together. Unless a test says otherwise, it is built as its own files describe."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

from spinlight.show import dial
from spinlight.store import ledmap, matrix
from spinlight.store.wiring import PINS
from spinlight_host.sim.parts import Hardware, Parts
from spinlight_host.sim.string import Color, PixelString
from spinlight_host.user_files.typed_files import read_leds, read_settings

_DARK = (0, 0, 0)


@dataclass(frozen=True)
class Places:
    """Which pixels really lie under each state, each trail space and each place of the dial."""

    values: dict[str, Any]  # the settings that describe the build truly
    count: int  # of the map's pixels
    states: dict[str, list[int]]
    quiz: dict[str, list[int]]  # the states again, under the quiz's board
    spaces: dict[int, list[int]]
    ring: dict[int, list[int]]
    grid: list[tuple[int, int]] | None  # on a matrix, each pixel's column and row

    def of(self, what: str, parts: Parts) -> tuple[PixelString, Mapping[Any, list[int]]]:
        if what == "ring":
            return parts.ring, self.ring
        if what not in ("map", "quiz", "trail"):
            raise ValueError(f"the lights are map, trail and ring, not {what!r}")
        return parts.map, self.spaces if what == "trail" else self.quiz if what == "quiz" else self.states


def lit(colors: list[Color], places: Mapping[Any, list[int]]) -> dict[Any, Color]:
    """A place of several pixels has the colour of its brightest."""
    shown = {place: max([colors[pixel] for pixel in pixels], key=sum) for place, pixels in places.items()}
    return {place: color for place, color in shown.items() if any(color)}


def seen(frames: list[list[Color]], places: Mapping[Any, list[int]]) -> dict[Any, set[Color]]:
    shown = {place: {colors[at] for colors in frames for at in pixels} for place, pixels in places.items()}
    return {place: colors for place, colors in shown.items() if colors != {_DARK}}


def places(files: Mapping[str, bytes], led_order: list[str] | None = None, hardware: Hardware | None = None) -> Places:
    """`led_order` is the true lines of leds.txt, and `hardware` may differ from settings.txt."""
    values = read_settings(files.get("settings.txt", b"")).values | (hardware or Hardware()).overrides()
    grid = None
    if values["map"] == "matrix":
        wire = values["matrix_corner"], values["matrix_snake"]
        leds = ledmap.of(values)
        cells = product(range(matrix.SIDE), range(matrix.SIDE))
        grid = sorted(cells, key=lambda cell: matrix.pixel_at(cell[0], cell[1], *wire))
    elif values["map"] == "none":
        leds = ledmap.of(values)
    else:
        data = "\n".join(led_order).encode() if led_order else files.get("leds.txt")
        leds = ledmap.kit() if data is None else read_leds(data)
    ring = values["ring_pixels"]
    states = {code: leds.under(place) for code, place in sorted(leds.states.items())}
    outlined = sorted(matrix.cells(matrix.QUIZ).items())
    return Places(
        values,
        leds.count,
        states,
        {code: [grid.index(cell) for cell in own] for code, own in outlined} if grid else states,
        {space: leds.under(place) for space, place in sorted(leds.spaces.items())},
        {place: dial.pixels_under(place, ring) for place in range(dial.PIXELS if ring else 0)},
        grid,
    )


def assemble(parts: Parts, files: Mapping[str, bytes], led_order: list[str] | None = None) -> Places:
    """Puts the parts together as at a power-up."""
    found = places(files, led_order, parts.hardware)
    parts.assemble(found.values, found.count)
    return found


def wiring(files: Mapping[str, bytes]) -> dict[str, int]:
    values = read_settings(files.get("settings.txt", b"")).values
    return {name: values[name] for name in PINS}


def settings_text(settings: Mapping[str, Any]) -> str:
    return "".join(f"{name} = {typed(value)}\n" for name, value in settings.items() if value is not None)


def typed(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return ", ".join(map(str, value)) or "none" if isinstance(value, list | tuple) else str(value)
