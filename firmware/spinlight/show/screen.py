"""The screen's picture in memory: 128 by 64 dots, as 8 rows of 21 characters, laid out as the OLED wants them."""

# Viper supplies the ptr types, takes any buffer for one, and has no "-> None".
# ruff: noqa: F821
# mypy: disable-error-code="arg-type,return"

from array import array

import micropython
from micropython import const

from spinlight.show import font
from spinlight.show.text import capitals

COLUMNS = const(21)
ROWS = const(8)
LARGE_COLUMNS = const(10)  # any text of this length fits in large type
_WIDTH = const(128)
_CELL = const(6)
_TALL = const(3)  # rows of large type, and of a picture
_PICTURE = const(24)
_AFTER_ASCII = const(127)
_ACCENTED = const(256)  # the code of the first accented glyph
_UNKNOWN = const(63)  # "?"
_SIGNS = array("H", [ord(sign) for sign in font.SIGNS] + [0])


@micropython.viper
def _fill(out: ptr8, start: int, end: int, dots: int) -> object:
    while start < end:
        out[start] = dots
        start += 1


@micropython.viper
def _code(point: int) -> int:
    """Where a character beyond printable ASCII comes in the font. 0 if it has no glyph."""
    if point >> 6 == 3:
        return _ACCENTED + 2 + (point & 63)
    if point == 0xA1 or point == 0xBF:
        return _ACCENTED + int(point == 0xBF)
    # Not a ptr16: MicroPython 1.26 and 1.27 double its index in place, if that is one of the first three locals.
    signs = ptr8(_SIGNS)
    at = 0
    while signs[at]:
        if signs[at] | signs[at + 1] << 8 == point:
            return _AFTER_ASCII + (at >> 1)
        at += 2
    return 0


@micropython.viper
def _letter(out: ptr8, at: int, utf8: object, ink: int) -> int:
    """Draws from `at`, which is the blank column before the first glyph. Returns 1 if anything was left out."""
    text = ptr8(utf8)
    usual = ptr8(font.GLYPHS)
    if ink:
        usual = ptr8(font.SHORT_GLYPHS)
        out[at] = ink
    length = int(len(utf8))  # noqa: RUF046 (viper needs the cast)
    index = lost = 0
    while index < length:
        if at & (_WIDTH - 1) == COLUMNS * _CELL:
            return 1
        code = text[index]
        index += 1
        if code < 32 or code >= _AFTER_ASCII:
            point = code & (0x1F if code < 0xE0 else 0x0F)
            while index < length and text[index] >> 6 == 2:
                point = point << 6 | text[index] & 0x3F
                index += 1
            code = int(_code(point))
            if not code:
                code = _UNKNOWN
                lost = 1
        glyphs = usual
        source = (code - 32) * 5
        if code >= _ACCENTED:
            glyphs = ptr8(font.ACCENTED_GLYPHS)
            source = (code - _ACCENTED) * 5
        out[at + 1] = glyphs[source] ^ ink
        out[at + 2] = glyphs[source + 1] ^ ink
        out[at + 3] = glyphs[source + 2] ^ ink
        out[at + 4] = glyphs[source + 3] ^ ink
        out[at + 5] = glyphs[source + 4] ^ ink
        at += _CELL
        out[at] = ink
    return lost


@micropython.viper
def _stamp(out: ptr8, at: int, dots: ptr8, width: int) -> object:
    for x in range(width):
        out[at + x] = dots[x]
        out[at + x + _WIDTH] = dots[x + width]
        out[at + x + 2 * _WIDTH] = dots[x + 2 * width]


@micropython.viper
def _enlarge(out: ptr8, at: int, width: int) -> object:
    """Makes the small type that starts at `at` twice as wide and three times as high, in place."""
    while width:
        width -= 1
        small = out[at + width]
        tall = 0
        for line in range(8):
            tall |= (small >> line & 1) * 7 << 3 * line
        for page in range(_TALL):
            out[at + page * _WIDTH + 2 * width] = tall
            out[at + page * _WIDTH + 2 * width + 1] = tall
            tall >>= 8


class Screen:
    """Drawing never raises. Whatever is cut off, or has no glyph, sets `clipped` until the next `clear`."""

    def __init__(self) -> None:
        self.buffer = bytearray(_WIDTH * ROWS)
        self.clipped = False
        self._art = "", b""  # the latest picture's name, and its dots

    def clear(self) -> None:
        _fill(self.buffer, 0, _WIDTH * ROWS, 0)
        self.clipped = False

    def text(self, row: int, column: int, text: str, inverse: bool = False) -> None:
        # The busiest call on a page. With one more local or temporary, MicroPython would make it much slower.
        if not text or not self._fits(row, 1, column, 1):
            return
        if _letter(self.buffer, row * _WIDTH + column * _CELL, text.encode(), 0xFF * inverse):
            self.clipped = True

    def bar(self, row: int, text: str, column: int = 0) -> None:
        """A whole row in inverse, with the text on it."""
        if self._fits(row, 1):
            _fill(self.buffer, row * _WIDTH, (row + 1) * _WIDTH, 0xFF)
            self.text(row, column, text, True)

    def wipe(self, row: int, column: int = 0) -> None:
        """Clears a row, from this column on."""
        if self._fits(row, 1, column):
            _fill(self.buffer, row * _WIDTH + column * _CELL, (row + 1) * _WIDTH, 0)

    def big(self, row: int, text: str, enlarged: bool = False) -> None:
        """Large capitals, centred, in place of whatever this row and the next two held.

        What the large font can't hold, such as a long or accented name, is the small one enlarged: ten letters at most.
        """
        if not self._fits(row, _TALL):
            return
        _fill(self.buffer, row * _WIDTH, (row + _TALL) * _WIDTH, 0)
        glyphs = [font.large(character) for character in capitals(text)]
        width = sum([len(glyph) // _TALL + font.LARGE_GAP for glyph in glyphs]) - font.LARGE_GAP
        if enlarged or width > _WIDTH or not all(glyphs):
            self._enlarged(row, text)
            return
        at = row * _WIDTH + (_WIDTH - width) // 2
        for glyph in glyphs:
            _stamp(self.buffer, at, glyph, len(glyph) // _TALL)
            at += len(glyph) // _TALL + font.LARGE_GAP

    def _enlarged(self, row: int, text: str) -> None:
        letters = min(len(text), LARGE_COLUMNS)
        at = row * _WIDTH + _WIDTH // 2 - letters * _CELL - 1
        if _letter(self.buffer, at, text[:letters].encode(), 0) or letters < len(text):
            self.clipped = True
        _enlarge(self.buffer, at, letters * _CELL)

    def picture(self, row: int, column: int, name: str) -> None:
        """A picture that covers three rows and four columns."""
        if name != self._art[0]:
            self._art = name, font.picture(name)
        art = self._art[1]
        if len(art) < _TALL * _PICTURE:
            self.clipped = True
        elif self._fits(row, _TALL, column, _PICTURE // _CELL):
            _stamp(self.buffer, row * _WIDTH + column * _CELL + 1, art, _PICTURE)

    def _fits(self, row: int, rows: int, column: int = 0, columns: int = 0) -> bool:
        # Viper checks no bounds, so nothing reaches it that has not passed here.
        if 0 <= row <= ROWS - rows and 0 <= column <= COLUMNS - columns:
            return True
        self.clipped = True
        return False
