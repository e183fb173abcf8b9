"""Turns one string's marks into its bytes: patterns, gamma, brightness, current limit and colour order.

The inner loops are compiled to machine code by viper, and their work grows with the marks, not with the string.
Viper checks no index and has only 32-bit integers: Canvas sizes the buffers, and no product here passes 2**25.

`draw` is native code too. Bytecode that needs more than 11 locals and temporaries allocates them at each call, which
can take longer than the frame.
"""

# Viper supplies the ptr types, takes any buffer for one, and has no "-> None".
# ruff: noqa: F821
# mypy: disable-error-code="arg-type,return"

from array import array

import micropython
from micropython import const

from spinlight.show.lights import SHARED_MARKS

if False:
    from spinlight.show.lights import Lights
    from spinlight.show.spread import Spread

_FAINTEST = const(3)  # the most that a pixel's bytes add up to when it is held just above dark
_GLOW_PEAK = const(140)  # as a level

# What the eye should see, to the share of time that an LED is on: round(255 * (n / 255) ** 2.2), but never down to 0.
_GAMMA = (
    b"\x00\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x01\x02"
    b"\x02\x02\x02\x02\x02\x02\x03\x03\x03\x03\x03\x04\x04\x04\x04\x05\x05\x05\x05\x06\x06\x06\x06\x07\x07\x07"
    b"\x08\x08\x08\x09\x09\x09\x0a\x0a\x0b\x0b\x0b\x0c\x0c\x0d\x0d\x0d\x0e\x0e\x0f\x0f\x10\x10\x11\x11\x12\x12"
    b"\x13\x13\x14\x14\x15\x16\x16\x17\x17\x18\x19\x19\x1a\x1a\x1b\x1c\x1c\x1d\x1e\x1e\x1f\x20\x21\x21\x22\x23"
    b"\x23\x24\x25\x26\x27\x27\x28\x29\x2a\x2b\x2b\x2c\x2d\x2e\x2f\x30\x31\x31\x32\x33\x34\x35\x36\x37\x38\x39"
    b"\x3a\x3b\x3c\x3d\x3e\x3f\x40\x41\x42\x43\x44\x45\x46\x47\x49\x4a\x4b\x4c\x4d\x4e\x4f\x51\x52\x53\x54\x55"
    b"\x57\x58\x59\x5a\x5b\x5d\x5e\x5f\x61\x62\x63\x64\x66\x67\x69\x6a\x6b\x6d\x6e\x6f\x71\x72\x74\x75\x77\x78"
    b"\x79\x7b\x7c\x7e\x7f\x81\x82\x84\x85\x87\x89\x8a\x8c\x8d\x8f\x91\x92\x94\x95\x97\x99\x9a\x9c\x9e\x9f\xa1"
    b"\xa3\xa5\xa6\xa8\xaa\xac\xad\xaf\xb1\xb3\xb5\xb6\xb8\xba\xbc\xbe\xc0\xc2\xc4\xc5\xc7\xc9\xcb\xcd\xcf\xd1"
    b"\xd3\xd5\xd7\xd9\xdb\xdd\xdf\xe1\xe3\xe5\xe7\xea\xec\xee\xf0\xf2\xf4\xf6\xf8\xfb\xfd\xff"
)

# As in show/lights.py. Only a module's own constants are compiled into its code.
_PULSE = const(1)
_BLINK = const(2)
_END = const(0)
_EDITION = const(1)
_FIRST = const(4)

# The cells of the array `look`, through which a canvas and the loops talk.
_RED_AT = const(0)  # where each channel lies among a pixel's bytes
_GREEN_AT = const(1)
_BLUE_AT = const(2)
_WHITE_AT = const(3)  # 4 on a string with no white
_CALM = const(4)
_SCALE = const(5)  # brightness after the current limit, out of 65536
_TEMPO = const(6)  # the bits of the millisecond clock on which the picture depends
_WIDTH = const(7)  # bytes in a pixel
_LIFT = const(8)  # what the dimmest level gives, out of 256
_LIT = const(9)  # the most pixels that the picture lights
_THIN = const(10)  # There is too little current for so many pixels, so a mark lights only one.
_CELLS = const(11)

_HIDDEN = const(255)  # as a mark's rank
_SEALED = const(128)  # in a place's count of marks: earlier ones are hidden

# Every period is a power of two, so that no pattern jumps when the clock wraps.
_EVERY_16_MS = const(0x3FFFFFF0)
_EVERY_64_MS = const(0x3FFFFFC0)
_EVERY_256_MS = const(0x3FFFFF00)


@micropython.viper
def _zero(out: ptr8, size: int) -> object:
    while size:
        size -= 1
        out[size] = 0


@micropython.viper
def _rank(cells: ptr32, ranks: ptr8, shares: ptr8) -> object:
    """Count the marks that share each place, and rank them from the last."""
    at = cells[_END]
    while at > _FIRST:
        at -= 2
        mark = cells[at]
        rank = shares[mark >> 11]
        if rank >= _SEALED - 1:
            ranks[at] = _HIDDEN
        else:
            ranks[at] = rank
            shares[mark >> 11] = (rank + 1) | (mark >> 3 & _SEALED)


def _hide_outshone(cells: "array[int]", ranks: bytearray, pixels: "array[int]", owners: bytearray) -> None:
    """Where places have to share a pixel, it goes to the one with the brightest mark, or else the latest."""
    _zero(owners, len(owners))
    for at in range(_FIRST, cells[_END], 2):
        pixel = pixels[cells[at] >> 11]
        if ranks[at] != _HIDDEN and (not owners[pixel] or cells[at] & 255 >= cells[owners[pixel]] & 255):
            owners[pixel] = at
    for at in range(_FIRST, cells[_END], 2):
        pixel = pixels[cells[at] >> 11]
        if cells[owners[pixel]] >> 11 != cells[at] >> 11:
            ranks[at] = _HIDDEN


def _hide_earliest(cells: "array[int]", ranks: bytearray, keep: int) -> None:
    for at in range(cells[_END] - 2, _FIRST - 1, -2):
        if ranks[at] != _HIDDEN:
            keep -= 1
            if keep < 0:
                ranks[at] = _HIDDEN


@micropython.viper
def _weigh(cells: ptr32, ranks: ptr8, shares: ptr8, look: ptr32, starts: ptr16) -> int:
    """Note the tempo, and return the sum of the marks' bytes at full brightness, with every pattern at its peak.

    A limit that is worked out from this stays put while they move, so that steady lights don't throb in answer to
    pulsing ones.
    """
    at = cells[_END]
    gamma = ptr8(_GAMMA)
    lift = look[_LIFT]
    load = lit = tempo = 0
    while at > _FIRST:
        at -= 2
        if ranks[at] == _HIDDEN:
            continue
        mark = cells[at]
        sharing = shares[mark >> 11] & (_SEALED - 1)
        size = starts[(mark >> 11) + 1] - starts[mark >> 11]
        pattern = mark >> 8 & 3
        if sharing > size or pattern:
            tempo |= _EVERY_256_MS
            if pattern > _BLINK:
                tempo |= _EVERY_64_MS
            elif pattern == _PULSE or (pattern and look[_CALM]):
                tempo |= _EVERY_16_MS
        if look[_THIN]:
            size = 1
        elif sharing > 1:
            size = (size + sharing - 1) // sharing
        color = cells[at + 1]
        channels = gamma[color >> 16 & 255] + gamma[color >> 8 & 255] + gamma[color & 255]
        if pattern > _BLINK:
            channels = (channels * (gamma[_GLOW_PEAK] + 1) + 255) >> 8
        load += size * ((channels * (lift + ((gamma[mark & 255] + 1) * (256 - lift) >> 8)) + 255) >> 8)
        lit += size
    look[_TEMPO] = tempo
    look[_LIT] = lit
    return load


@micropython.viper
def _paint(
    cells: ptr32,
    ranks: ptr8,
    shares: ptr8,
    look: ptr32,
    starts: ptr16,
    pixels: ptr16,
    frame: ptr8,
    now: int,
    moving_only: int,
) -> object:
    """Write the marks' bytes as they are at `now`. It is one function because a call would double a mark's cost."""
    at = cells[_END]
    gamma = ptr8(_GAMMA)
    calm = look[_CALM]
    scale = look[_SCALE]
    lift = look[_LIFT]
    while at > _FIRST:
        at -= 2
        mark = cells[at]
        sharing = shares[mark >> 11] & (_SEALED - 1)
        if ranks[at] == _HIDDEN or (moving_only and sharing == 1 and not mark & 0x300):
            continue
        first = starts[mark >> 11]
        end = starts[(mark >> 11) + 1]
        if sharing > 1:
            size = end - first
            order = sharing - 1 - ranks[at]
            if size >= sharing:  # side by side
                end = first + (order + 1) * size // sharing
                first += order * size // sharing
            else:  # They take turns, as many at once as there are pixels.
                first += (order + sharing - (now >> (9 + calm)) % sharing) % sharing
                if first >= end:
                    continue
                end = first + 1
        if look[_THIN] and first < end:
            end = first + 1

        pattern = mark >> 8 & 3
        wave = 255
        if pattern == _BLINK and not calm:
            if now & 256:
                wave = 0
        elif pattern:
            phase = (now >> 6 if pattern > _BLINK else now >> 4) & 63
            height = 32 - phase if phase < 32 else phase - 32
            wave = _GLOW_PEAK - 64 + 2 * height if pattern > _BLINK else 127 + 4 * height

        color = cells[at + 1]
        red = green = blue = white = 0
        if wave and mark & 255:
            gain = (scale * (lift + ((gamma[mark & 255] + 1) * (256 - lift) >> 8)) >> 8) * (gamma[wave] + 1) >> 8
            full_red = gamma[color >> 16 & 255]
            full_green = gamma[color >> 8 & 255]
            full_blue = gamma[color & 255]
            red = full_red * gain >> 16
            green = full_green * gain >> 16
            blue = full_blue * gain >> 16
            if red | green | blue <= 1 and scale:
                # Too dim for shades: light the channels that make up a good part of the colour, at the lowest step.
                total = full_red + full_green + full_blue
                red = int(full_red * 4 > total)
                green = int(full_green * 4 > total)
                blue = int(full_blue * 4 > total)

        # Only greys use the white LED, whose tint would shift any other colour.
        if look[_WHITE_AT] < 4 and color == (color & 255) * 0x010101:
            white = red
            red = green = blue = 0
        while first < end:
            byte = pixels[first] * look[_WIDTH]
            first += 1
            frame[byte + look[_RED_AT]] = red
            frame[byte + look[_GREEN_AT]] = green
            frame[byte + look[_BLUE_AT]] = blue
            if look[_WHITE_AT] < 4:
                frame[byte + look[_WHITE_AT]] = white


class Canvas:
    """Paints pictures of `spread`'s places. With `crowded`, each place is one pixel, which other places may have too.

    It needs `configure` before it can draw. That can be called again at any time, and allocates little.
    """

    def __init__(self, spread: "Spread", crowded: bool = False) -> None:
        count = spread.places
        self._starts, self._pixels = spread.starts, spread.pixels
        self._ranks = bytearray(_FIRST + 2 * (count + SHARED_MARKS))
        self._shares = bytearray(count)
        self._owners = bytearray(count if crowded else 0)
        self._look = array("i", bytearray(4 * _CELLS))
        self._brightness = 0
        self._lights: "Lights | None" = None
        self._edition = self._end = self._beat = 0

    def configure(self, frame: memoryview, order: str, calm: bool, allowance: int, dimmest: int = 0) -> None:
        """The bytes go in `frame`, and add up to no more than `allowance`.

        `dimmest` lifts the lowest level to this percentage of the highest.
        """
        self.frame = frame
        look = self._look
        for cell, channel in enumerate("RGBW"):
            look[cell] = order.index(channel) if channel in order else 4
        look[_CALM], look[_WIDTH], look[_LIFT] = int(calm), len(order), dimmest * 256 // 100
        self._allowance = allowance
        self._lights = None

    def brighten(self, brightness: int) -> None:
        """Set the brightness, out of 65536."""
        self._brightness = brightness
        self._lights = None

    @micropython.native
    def draw(self, lights: "Lights", now_ms: int) -> bool:
        """Bring the frame up to date. False if it needed nothing."""
        cells, look = lights.cells, self._look
        same = lights is self._lights and cells[_EDITION] == self._edition and cells[_END] == self._end
        if not same:
            self._start_afresh(lights)
        elif now_ms & look[_TEMPO] == self._beat:
            return False
        self._beat = beat = now_ms & look[_TEMPO]
        _paint(cells, self._ranks, self._shares, look, self._starts, self._pixels, self.frame, beat, same)
        return True

    def _start_afresh(self, lights: "Lights") -> None:
        cells, shares = lights.cells, self._shares
        if lights is not self._lights:
            if lights.count > len(shares):
                raise ValueError("the picture is longer than the string")
            self._lights = lights
        self._edition = cells[_EDITION]
        self._end = cells[_END]
        _zero(self.frame, len(self.frame))
        _zero(shares, len(shares))
        _rank(cells, self._ranks, shares)
        if self._owners:
            _hide_outshone(cells, self._ranks, self._pixels, self._owners)
        self._look[_THIN] = 0
        load = _weigh(cells, self._ranks, shares, self._look, self._starts)
        if _FAINTEST * self._look[_LIT] > self._allowance:
            self._look[_THIN] = 1
            _hide_earliest(cells, self._ranks, self._allowance // _FAINTEST)
            load = _weigh(cells, self._ranks, shares, self._look, self._starts)
        self._look[_SCALE] = self._scale_for(load)

    def _scale_for(self, load: int) -> int:
        """The brightness, or less if the current limit needs it."""
        room = self._allowance - _FAINTEST * self._look[_LIT]
        if load <= room:
            return self._brightness
        room <<= 8  # It is divided in two steps, because an integer past 30 bits would allocate.
        return min(self._brightness, room // load << 8 | (room % load << 8) // load or 1)
