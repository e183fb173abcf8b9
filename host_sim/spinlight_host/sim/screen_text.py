"""Reads the words on the screen from its dots alone, by matching them against the firmware's fonts."""

from functools import lru_cache

from spinlight.show import font
from spinlight_host.screen_art import PICTURES
from spinlight_host.sim.panel import DARK, PAGES, WIDTH

_CELL = 6
_COLUMNS = 21
ACCENTED = "¡¿" + "".join(map(chr, range(0xC0, 0x100)))  # in the order of their glyphs
_TALL = 3
_PICTURE = 24
_BLANK = bytes(_TALL)


def _by_column(pages: bytes) -> bytes:
    width = len(pages) // _TALL
    columns = bytearray(len(pages))
    for page in range(_TALL):
        columns[page::_TALL] = pages[page * width : (page + 1) * width]
    return bytes(columns)


def _inked(glyph: bytes) -> bytes:
    columns = _by_column(glyph)
    return b"".join(column for at in range(0, len(columns), _TALL) if any(column := columns[at : at + _TALL]))


def _small_glyphs() -> dict[bytes, str]:
    cells = {}
    both = font.GLYPHS + font.ACCENTED_GLYPHS, font.SHORT_GLYPHS + font.ACCENTED_GLYPHS
    for index, character in enumerate([*map(chr, range(font.FIRST, 127)), *font.SIGNS, *ACCENTED]):
        plain, short = (glyphs[index * 5 : index * 5 + 5] for glyphs in both)
        cells[bytes(byte ^ 0xFF for byte in short + b"\0")] = character
        # Inverse text also inks the gap before it, which belongs to the cell on its left.
        cells[plain + b"\0"] = character
        cells.setdefault(plain + b"\xff", character)
    return cells


_SMALL = _small_glyphs()
_LARGE = {_inked(font.large(letter)): letter for letter in font.LARGE_LETTERS}
_TRIPLED = {sum(7 << 3 * line for line in range(8) if column >> line & 1): column for column in range(256)}
_LARGE_SPACE = len(font.large(" ")) // _TALL + font.LARGE_GAP


@lru_cache(maxsize=64)
def read_screen(picture: bytes) -> str:
    """Eight lines, one a row, or "" if there is no text. Large type stands on the first of its three rows."""
    if picture == DARK:
        return ""
    dots = _without_pictures(picture)
    lines: list[str] = []
    while (row := len(lines)) < PAGES:
        pages = dots[row * WIDTH : (row + _TALL) * WIDTH]
        if row <= PAGES - _TALL and (large := _read_enlarged(pages) or _read_large(pages)):
            lines += [large.center(_COLUMNS).rstrip(), "", ""]
        else:
            cells = range(row * WIDTH + 1, row * WIDTH + _COLUMNS * _CELL, _CELL)
            lines.append("".join(_SMALL.get(dots[at : at + _CELL], " ") for at in cells).rstrip())
    return "\n".join(lines) if any(lines) else ""


def _read_enlarged(pages: bytes) -> str:
    """Small type that has been made twice as wide and three times as high, and centred."""
    if pages[1:-1:2] != pages[2::2] or not any(pages):
        return ""
    columns = _by_column(pages)
    tall = [int.from_bytes(columns[x * _TALL : (x + 1) * _TALL], "little") for x in range(1, WIDTH, 2)]
    if not all(column in _TRIPLED for column in tall):
        return ""
    small = bytes(_TRIPLED[column] for column in tall)
    for first in (2, 5):  # where an even or an odd number of letters begins
        letters = [_SMALL.get(small[at : at + _CELL]) for at in range(first, len(small) - _CELL + 1, _CELL)]
        if all(letters):
            return "".join(map(str, letters)).strip()
    return ""


def _read_large(pages: bytes) -> str:
    """The large type in three pages. Whatever is drawn beside it is passed over."""
    columns = _by_column(pages) + _BLANK
    words, blanks, at = "", 0, 0
    while at < len(columns):
        if columns.startswith(_BLANK, at):
            at, blanks = at + _TALL, blanks + 1
            continue
        end = at
        while not columns.startswith(_BLANK, end):
            end += _TALL
        if letter := _LARGE.get(columns[at:end]):
            words += " " * (blanks // _LARGE_SPACE if words else 0) + letter
        at, blanks = end, 0
    return words


def _without_pictures(picture: bytes) -> bytes:
    dots, art = bytearray(picture), set(PICTURES.values())
    for row in range(PAGES - _TALL + 1):
        for at in range(row * WIDTH + 1, (row + 1) * WIDTH - _PICTURE, _CELL):
            top, middle, bottom = (slice(start, start + _PICTURE) for start in (at, at + WIDTH, at + 2 * WIDTH))
            if picture[top] + picture[middle] + picture[bottom] in art:
                dots[top] = dots[middle] = dots[bottom] = bytes(_PICTURE)
    return bytes(dots)
