"""The 16 x 16 matrix: what each of its cells lies under, and the order in which its wire visits them.

The printed overlays and the browser's boards are drawn from these grids. Row 0 is the top, and ".." is no place.
"""

from spinlight.show.spread import MATRIX_SIDE, LedMap, Spread

if False:
    from collections.abc import Sequence

SIDE = MATRIX_SIDE
_NO_PLACE = ord(".")

# Each state is in one piece, and two share an edge exactly when they are neighbours. Only CA to HI crosses open sea.
STATES = (
    "AK AK .. .. .. .. .. .. .. .. .. .. .. .. ME ME",
    "WA WA .. MT MT ND .. .. .. .. .. .. VT VT NH NH",
    "WA WA ID MT MT ND MN MN WI MI .. NY NY MA MA MA",
    "OR OR ID MT SD SD MN MN WI MI OH PA NY CT CT RI",
    "OR ID ID WY WY SD IA IA WI MI OH PA NY NY NY ..",
    "OR NV UT WY WY NE IA IA IL IN OH PA PA NJ NJ ..",
    "CA NV UT CO CO NE MO MO IL IN OH WV PA DE DE ..",
    "CA NV UT CO CO KS MO MO KY KY KY WV MD MD .. ..",
    "CA AZ AZ NM OK OK MO MO TN TN VA VA VA VA .. ..",
    "CA AZ AZ NM OK OK AR AR TN TN TN NC NC .. .. ..",
    ".. AZ NM NM TX TX AR AR MS AL GA GA SC .. .. ..",
    ".. .. .. TX TX TX LA MS MS AL GA GA SC .. .. ..",
    "HI .. .. TX TX TX LA LA .. AL FL FL .. .. .. ..",
    "HI HI .. .. TX TX .. .. .. .. FL FL .. .. .. ..",
    ".. .. .. .. .. .. .. .. .. .. FL FL .. .. .. ..",
    ".. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..",
)

# Under the states' true outlines: the cells that lie well within each, or its box's for a small one.
QUIZ = (
    ".. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..",
    ".. .. .. .. .. .. .. .. .. .. .. .. .. VT NH ..",
    ".. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..",
    "WA .. MT MT MT .. .. .. .. .. .. .. .. .. .. ME",
    "OR .. .. MT MT .. ND MN .. .. .. .. .. .. .. ..",
    ".. .. ID WY WY SD SD .. .. WI MI .. .. NY .. ..",
    "NV NV .. .. WY NE .. .. IA .. .. .. .. PA .. MA",
    ".. .. UT .. CO .. .. .. .. IL IN OH WV .. .. RI",
    ".. .. .. .. CO .. KS KS MO .. .. KY .. VA .. CT",
    "CA .. AZ NM NM .. .. OK .. .. TN .. .. NC .. NJ",
    ".. .. AZ NM NM TX .. .. AR .. AL GA SC .. .. DE",
    ".. .. .. .. .. TX TX TX LA MS .. .. .. .. .. MD",
    ".. .. .. .. .. .. TX TX .. .. .. .. FL .. .. ..",
    ".. .. .. .. .. .. TX .. .. .. .. .. .. .. .. ..",
    ".. AK .. .. .. .. .. .. .. .. .. .. .. .. .. ..",
    ".. .. .. .. .. .. HI .. .. .. .. .. .. .. .. ..",
)

# Each space touches the next, at an edge or a corner. The start and the finish have a cell for each of six wagons.
TRAIL = (
    ".. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..",
    ".. .. .. .. .. .. .. .. .. .. .. .. .. .. .. ..",
    ".. .. .. .. .. .. .. 37 36 .. .. .. .. 13 12 ..",
    ".. .. .. .. .. .. 38 .. .. 35 .. .. 14 .. .. 11",
    ".. .. .. .. .. .. 39 .. .. 34 .. .. 15 .. .. 10",
    ".. 60 60 60 .. .. 40 .. .. 33 .. .. 16 .. .. 09",
    ".. 60 60 60 .. .. 41 .. .. 32 .. .. 17 .. .. 08",
    ".. 68 .. 59 .. .. 42 .. .. 31 .. .. 18 .. .. 07",
    "67 .. .. 58 .. .. 43 .. .. 30 .. .. 19 .. .. 06",
    ".. 66 .. 57 .. .. 44 .. .. 29 .. .. 20 .. .. 05",
    ".. .. 56 .. .. .. 45 .. .. 28 .. .. 21 .. .. 04",
    ".. 65 .. 55 .. .. 46 .. .. 27 .. .. 22 .. .. 03",
    "64 .. .. 54 .. .. 47 .. .. 26 .. .. 23 .. .. 02",
    "63 .. .. 53 .. .. 48 .. .. .. 25 24 .. .. .. 01",
    ".. 62 .. 52 .. .. 49 .. .. .. .. .. .. 00 00 00",
    ".. .. 61 .. 51 50 .. .. .. .. .. .. .. 00 00 00",
)


def layout(corner: str, snake: str, *grids: "Sequence[str]") -> LedMap:
    """The places of these grids, on a matrix that is wired as `pixel_at` is told."""
    leds, spread = LedMap(SIDE * SIDE), Spread()
    leds.spread = spread
    for grid in grids:
        for name, own in sorted(_cells(grid).items()):
            place = spread.add([pixel_at(column, row, corner, snake) for column, row in own])
            if name.isdigit():
                leds.spaces[int(name)] = place
            else:
                leds.states[name.decode()] = place
    return leds


def cells(grid: "Sequence[str]") -> "dict[str, list[tuple[int, int]]]":
    """The (column, row) of each place's cells, in reading order."""
    return {place.decode(): own for place, own in _cells(grid).items()}


def _cells(grid: "Sequence[str]") -> "dict[bytes, list[tuple[int, int]]]":
    found: "dict[bytes, list[tuple[int, int]]]" = {}  # MicroPython makes new bytes far faster than a new string.
    for row, line in enumerate(grid):
        text = line.encode()
        for at in range(0, len(text), 3):
            if text[at] != _NO_PLACE:
                found.setdefault(text[at : at + 2], []).append((at // 3, row))
    return found


def pixel_at(column: int, row: int, corner: str, snake: str) -> int:
    """How far along the wire a cell is. `corner` and `snake` are as in the settings matrix_corner and matrix_snake."""
    if corner.endswith("right"):
        column = SIDE - 1 - column
    if corner.startswith("bottom"):
        row = SIDE - 1 - row
    line, along = (row, column) if snake.endswith("rows") else (column, row)
    turned_back = line & 1 and not snake.startswith("straight")
    return line * SIDE + (SIDE - 1 - along if turned_back else along)
