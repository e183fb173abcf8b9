"""Every setting of the device, with its default and its limits. The games' house rules are in rules/catalog.py."""

from spinlight.rules import catalog
from spinlight.show.palette import COLOR_NAMES
from spinlight.store.wiring import PINS, USUAL

if False:
    from typing import Any

    from spinlight.rules.house import Spec

_BUTTONS = ("spin", "prev", "next", "back", "all")
_ORDERS = ("GRB", "RGB", "BRG", "RBG", "GBR", "BGR", "GRBW", "RGBW", "BRGW", "RBGW", "GBRW", "BGRW")

# name: (default, words, numbers, length), as for a house rule. The words of `game` are the catalog's names.
SETTINGS: "dict[str, Spec]" = {
    "game": (None, (), None, None),
    "players": (None, (), (1, 6), None),
    "seed": (None, (), (0, 0x3FFFFFFF), None),
    "seats": ((), ("human", "easy", "normal", "best"), None, (1, 6)),
    "names": ((), (), None, (1, 40)),
    "colors": ((), COLOR_NAMES, None, (1, 6)),
    "brightness": (40, (), (0, 100), None),
    "max_milliamps": (400, (), (150, 20000), None),
    "color_order": ("GRB", _ORDERS, None, None),
    "ring_color_order": (None, _ORDERS, None, None),
    "pixel_driver": ("pio", ("pio", "bitstream"), None, None),
    "pixel_timing": ((350, 900, 800, 400), (), (200, 2500), (4, 4)),
    "map": ("string", ("string", "matrix", "none"), None, None),
    "matrix_corner": ("top_left", ("top_left", "top_right", "bottom_left", "bottom_right"), None, None),
    "matrix_snake": ("rows", ("rows", "columns", "straight_rows", "straight_columns"), None, None),
    "dimmest": (4, (), (0, 15), None),
    "chain": (USUAL["chain"], ("off", "ring_first", "map_first"), None, None),
    "ring_pixels": (USUAL["ring_pixels"], (), (0, 60), None),
    "ring_offset": (0, (), (0, 59), None),
    "ring_reversed": (False, (), None, None),
    "screen": ("ssd1306", ("ssd1306", "sh1106", "ssd1309"), None, None),
    "screen_flip": (False, (), None, None),
    "normally_closed": (USUAL["normally_closed"], _BUTTONS, None, (1, 4)),
    "active_high": (USUAL["active_high"], _BUTTONS, None, (1, 4)),
    "sound": (True, (), None, None),
    "voice": (False, (), None, None),
    "volume": (70, (), (0, 100), None),
    "speed": ("normal", ("slow", "normal", "fast"), None, None),
    "calm": (False, (), None, None),
    "banker": ("device", ("device", "players"), None, None),
    "count_steps": (False, (), None, None),
    "setup_facts": (True, (), None, None),
    "names_ride": (False, (), None, None),
    "sleep_minutes": (20, (), (0, 1440), None),
}


def names() -> "list[str]":
    """Every setting and house rule, in no fixed order."""
    return list(SETTINGS) + list(PINS) + list(catalog.HOUSE_RULES)


def spec(name: str) -> "Spec":
    """(default, words, numbers, length), as rules/catalog.py describes it. Raises KeyError for an unknown name."""
    if name == "game":
        return None, tuple(catalog.names()), None, None
    if name in PINS:
        return PINS[name], (), (0, 28), None
    return SETTINGS[name] if name in SETTINGS else catalog.HOUSE_RULES[name]


def values() -> "dict[str, Any]":
    """Every setting and house rule at its default."""
    found: "dict[str, Any]" = dict(PINS)
    for table in (SETTINGS, catalog.HOUSE_RULES):
        for name, (value, _, _, length) in table.items():
            found[name] = list(value) if length else value
    return found


def default(name: str) -> "Any":
    value, _, _, length = spec(name)
    return list(value) if length else value
