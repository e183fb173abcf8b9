"""Which of a string's pixels show each of a picture's places."""

from array import array

if False:
    from collections.abc import Iterable

MOST_PIXELS = 1000
MATRIX_SIDE = 16
LAST_SPACE = 68  # as in the trail's rules, which the start should not wait for


class Spread:
    """A place may be one pixel, or many: a state on the matrix, or a wedge of the dial on a large ring.

    The first `singles` places are the pixels of the same numbers. All lie in two flat arrays, which the pixel driver's
    loops can read: a place's pixels run from its start to the next place's.
    """

    def __init__(self, singles: int = 0) -> None:
        self.starts = array("H", range(singles + 1))
        self.pixels = array("H", range(singles))

    @property
    def places(self) -> int:
        return len(self.starts) - 1

    def add(self, pixels: "Iterable[int]") -> int:
        """Makes these pixels one new place, and returns its number."""
        for pixel in pixels:
            self.pixels.append(pixel)
        self.starts.append(len(self.pixels))
        return self.places - 1

    def under(self, place: int) -> "list[int]":
        return list(self.pixels[self.starts[place] : self.starts[place + 1]])


class LedMap:
    """Where the states and the trail's spaces are. `store/ledmap.py` makes one.

    `states` and `spaces` give places in the map's picture. Each is a pixel, unless `spread` says otherwise.
    """

    def __init__(self, count: int = 0) -> None:
        self.count = count  # pixels
        self.spread: "Spread | None" = None
        self.states: "dict[str, int]" = {}
        self.spaces: "dict[int, int]" = {}
        self.problems: "list[tuple[int, str]]" = []  # line 0 is the file as a whole

    @property
    def places(self) -> int:
        return self.spread.places if self.spread else self.count

    def place_of(self, pixels: "list[int]") -> int:
        """A place on a string that lights all of these."""
        if len(pixels) == 1:
            return pixels[0]
        self.spread = self.spread or Spread(self.count)
        return self.spread.add(pixels)

    def under(self, place: int) -> "list[int]":
        """A place's pixels."""
        return self.spread.under(place) if self.spread else [place]

    def lacks(self, board: str) -> str:
        """What to tell the table about a game on this board, if none of it would light."""
        if not board or (self.spaces if board == "trail" else self.states):
            return ""
        what = "trail spaces" if board == "trail" else "states"
        return f"leds.txt has no {what}, so this board stays dark. 'Set up the lights' adds them."
