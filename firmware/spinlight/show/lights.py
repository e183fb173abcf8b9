"""The picture for one string of pixels: a short list of marks, which the pixel driver turns into light."""

# Viper supplies ptr32, and takes any buffer for one.
# ruff: noqa: F821
# mypy: disable-error-code="arg-type"

from array import array

import micropython
from micropython import const

STEADY = const(0)
PULSE = const(1)  # once a second, and never dark
BLINK = const(2)  # twice a second; a pulse in calm mode
GLOW = const(3)  # slow, dim breathing

_REPLACES = const(4)  # beside a pattern: this mark hides the earlier ones on its pixel
SHARED_MARKS = const(32)  # A picture has room for a mark on every pixel, and this many more.

# The first cells of a picture. Each mark then has two: pixel << 11 | pattern << 8 | level, and its colour.
_END = const(0)  # of the marks in use
_EDITION = const(1)  # changes whenever a mark does
_PIXELS = const(2)
_LIMIT = const(3)
_FIRST = const(4)


@micropython.viper
def _put(cells: ptr32, pixel: int, color: int, pattern: int, level: int) -> int:
    """Returns 1 if there is no room."""
    if pixel < 0 or pixel >= cells[_PIXELS]:
        return 0
    at = cells[_END]
    if at == cells[_LIMIT]:
        return 1
    if level >> 8:
        level = 0 if level < 0 else 255
    mark = pixel << 11 | pattern << 8 | level
    if cells[at] != mark or cells[at + 1] != color:
        cells[at] = mark
        cells[at + 1] = color
        cells[_EDITION] = (cells[_EDITION] + 1) & 0xFFFFFFF
    cells[_END] = at + 2
    return 0


class Lights:
    """Marks on `count` pixels. The driver skips a picture that is drawn the same."""

    def __init__(self, count: int) -> None:
        self.count = count
        limit = _FIRST + 2 * (count + SHARED_MARKS)
        self.cells = array("i", bytearray(4 * limit))
        self.cells[_END], self.cells[_PIXELS], self.cells[_LIMIT] = _FIRST, count, limit
        self._last_set = array("H", bytearray(2 * count))

    def clear(self) -> None:
        self.cells[_END] = _FIRST

    def bookmark(self) -> int:
        return self.cells[_END]

    def rewind(self, bookmark: int) -> None:
        """Drop the marks that were made since `bookmark()`, which is quicker than drawing the rest again."""
        self.cells[_END] = min(bookmark, self.cells[_END])

    @micropython.native
    def add(self, pixel: int, color: int, pattern: int = STEADY, level: int = 255) -> None:
        """Light a pixel, at a level from 0 to 255. Marks that share one take turns; one off the string is ignored."""
        if _put(self.cells, pixel, color, pattern, level):
            self._put_when_full(pixel, color, pattern, level)

    @micropython.native
    def set(self, pixel: int, color: int, pattern: int = STEADY, level: int = 255) -> None:
        """Light a pixel with this mark alone."""
        if _put(self.cells, pixel, color, pattern | _REPLACES, level):
            self._put_when_full(pixel, color, pattern | _REPLACES, level)

    def _put_when_full(self, pixel: int, color: int, pattern: int, level: int) -> None:
        """Drop the marks that `set` has hidden. If that makes no room, the new mark is left out."""
        cells, last_set, end = self.cells, self._last_set, self.cells[_END]
        for at in range(_FIRST, end, 2):
            last_set[cells[at] >> 11] = 0
        for at in range(_FIRST, end, 2):
            if cells[at] >> 8 & _REPLACES:
                last_set[cells[at] >> 11] = at
        if pattern & _REPLACES:
            last_set[pixel] = end
        self.clear()
        for at in range(_FIRST, end, 2):
            mark = cells[at]
            if at >= last_set[mark >> 11]:
                _put(cells, mark >> 11, cells[at + 1], mark >> 8 & 7, mark & 255)
        _put(cells, pixel, color, pattern, level)
