"""An OLED module, as its controller understands the bytes that reach it over I2C."""

import random

WIDTH = 128
PAGES = 8
DARK = bytes(WIDTH * PAGES)

_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_INVERTED = bytes(byte ^ 0xFF for byte in range(256))
_NOISE = random.Random(0).randbytes(132 * PAGES)  # what the memory holds at power-up
_HORIZONTAL, _VERTICAL, _BY_PAGE = range(3)

# How many bytes follow each command. A controller takes the arguments of a command that it lacks for commands.
_COMMON = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_ARGUMENTS = {
    "ssd1306": _COMMON | {0x20: 1, 0x21: 2, 0x22: 2, 0x26: 6, 0x27: 6, 0x29: 5, 0x2A: 5, 0x8D: 1, 0xA3: 2},
    "sh1106": _COMMON | {0xAD: 1},
    "ssd1309": _COMMON | {0x20: 1, 0x21: 2, 0x22: 2, 0x26: 7, 0x27: 7, 0x29: 7, 0x2A: 7, 0xA3: 2, 0xFD: 1},
}


class Panel:
    """An SSD1306; an SSD1309, which has no charge pump; or an SH1106, with 132 columns and only page addressing."""

    def __init__(self, kind: str = "ssd1306", upside_down: bool = False) -> None:
        if kind not in _ARGUMENTS:
            raise ValueError(f"the screen must be {' or '.join(_ARGUMENTS)}, not {kind!r}")
        self.kind = kind
        self.upside_down = upside_down
        self._columns = 132 if kind == "sh1106" else WIDTH
        self.reset()

    def reset(self) -> None:
        """As after losing power."""
        self.on = False
        self.contrast = 0x7F
        self._memory = bytearray(_NOISE[: self._columns * PAGES])
        self._pumped = self.kind != "ssd1306"  # an SSD1306 stays dark until its charge pump is started
        self._inverted = self._all_on = self._columns_remapped = self._rows_remapped = False
        self._start_line = self._offset = 0
        self._mode = _BY_PAGE
        self._column = self._page = 0
        self._column_window, self._page_window = (0, self._columns - 1), (0, PAGES - 1)
        self._unfinished: list[int] = []

    def write(self, data: bytes) -> None:
        """One I2C write, without its address byte."""
        at = 0
        while at < len(data):
            control = data[at]
            end = at + 2 if control & 0x80 else len(data)  # with the top bit set, another control byte follows
            if control & 0x40:
                self._store(data[at + 1 : end])
            else:
                for byte in data[at + 1 : end]:
                    self._take_command_byte(byte)
            at = end

    def picture(self) -> bytes:
        """What the player sees: 8 pages of 128 columns, each byte with its lowest bit at the top."""
        if not (self.on and self._pumped):
            return DARK
        if self._all_on:
            return DARK.translate(_INVERTED)
        margin = (self._columns - WIDTH) // 2
        pages = [bytes(self._memory[page * self._columns + margin :][:WIDTH]) for page in range(PAGES)]
        if lines := (self._start_line + self._offset) % 64:
            pages = _scrolled(pages, lines)
        # Modules are built so that remapping both ways is upright.
        if self._rows_remapped == self.upside_down:
            pages = [page.translate(_MIRRORED) for page in reversed(pages)]
        if self.upside_down:
            pages = [page[::-1] for page in pages]
        dots = b"".join(pages)
        return dots.translate(_INVERTED) if self._inverted else dots

    def _take_command_byte(self, byte: int) -> None:
        self._unfinished.append(byte)
        if len(self._unfinished) > _ARGUMENTS[self.kind].get(self._unfinished[0], 0):
            command, self._unfinished = self._unfinished, []
            if len(command) == 1:
                self._execute(command[0])
            else:
                self._configure(*command)

    def _execute(self, code: int) -> None:
        if code < 0x20 or 0xB0 <= code <= 0xB7:
            self._point(code)
        elif 0x40 <= code < 0x80:
            self._start_line = code & 63
        elif code in (0xA0, 0xA1):
            self._columns_remapped = code == 0xA1
        elif code in (0xA4, 0xA5):
            self._all_on = code == 0xA5
        elif code in (0xA6, 0xA7):
            self._inverted = code == 0xA7
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif code & 0xF0 == 0xC0:
            self._rows_remapped = bool(code & 8)

    def _point(self, code: int) -> None:
        if self._mode != _BY_PAGE:
            return
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        else:
            self._page = code & 7

    def _configure(self, code: int, first: int, *more: int) -> None:
        if code == 0x20:
            self._mode = min(first & 3, _BY_PAGE)
        elif code == 0x21:
            self._column, self._column_window = first & 127, (first & 127, more[0] & 127)
        elif code == 0x22:
            self._page, self._page_window = first & 7, (first & 7, more[0] & 7)
        elif code == 0x81:
            self.contrast = first
        elif code == 0x8D:
            self._pumped = bool(first & 4)
        elif code == 0xD3:
            self._offset = first & 63

    def _store(self, data: bytes) -> None:
        last = self._columns - 1 if self._mode == _BY_PAGE else self._column_window[1]
        while data and self._column < self._columns:
            room = 1 if self._mode == _VERTICAL else max(1, last + 1 - self._column)
            run, data = data[:room], data[room:]
            # The column remap acts as bytes are stored: changing it leaves the old picture as it was.
            column = self._column if self._columns_remapped else self._columns - self._column - len(run)
            start = self._page * self._columns + column
            self._memory[start : start + len(run)] = run if self._columns_remapped else run[::-1]
            self._move_on(len(run), last)

    def _move_on(self, columns: int, last: int) -> None:
        next_page = self._page + 1 if self._page < self._page_window[1] else self._page_window[0]
        if self._mode == _VERTICAL:
            columns, self._page = int(next_page <= self._page), next_page
        self._column += columns
        if self._column > last and self.kind != "sh1106":  # an SH1106 stops at the end of the page
            self._column = 0 if self._mode == _BY_PAGE else self._column_window[0]
            if self._mode == _HORIZONTAL:
                self._page = next_page


def _scrolled(pages: list[bytes], lines: int) -> list[bytes]:
    columns = [int.from_bytes(column, "little") for column in zip(*pages, strict=True)]
    turned = [column >> lines | column << 64 - lines for column in columns]
    return [bytes(column >> 8 * page & 0xFF for column in turned) for page in range(PAGES)]
