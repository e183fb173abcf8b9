"""Which of the map's pixels lie under each state and each trail space: by leds.txt, or on the matrix."""

from spinlight.show import dial, power
from spinlight.show.spread import LAST_SPACE, MATRIX_SIDE, MOST_PIXELS, Spread
from spinlight.show.spread import LedMap as LedMap
from spinlight.store import files, saves

if False:
    from collections.abc import Collection, Iterable
    from typing import Any

    from spinlight.store.settings import Settings

PATH = "leds.txt"
NEW_MARK = ".new"  # Once a new Pico has saved a spin, only this file tells it from one in use with the default.
WHOSE_NUMBERS = (
    "These numbers count as trail spaces. "
    'If they are pixel numbers, add a first line "state, pixel"; if not, "state, space".'
)


def at_power_up(settings: "Settings") -> LedMap:
    """A Pico that nobody has told its map has none, whatever the default. A matrix's places come with its sheet."""
    if "map" not in settings.given and not files.exists(PATH) and _is_new_pico():
        settings.values["map"] = "none"
    if settings.values["map"] != "matrix":
        return of(settings.values)
    leds = LedMap(MATRIX_SIDE * MATRIX_SIDE)
    leds.spread = Spread()
    return leds


def _is_new_pico() -> bool:
    if files.exists(NEW_MARK):
        return True
    if files.exists(saves.FOLDER):
        return False
    files.replace(NEW_MARK)
    return True


def of(values: "dict[str, Any]") -> LedMap:
    """The layout that these settings ask for, with the states and the trail. Nothing is raised."""
    if values["map"] == "matrix":
        from spinlight.store import matrix

        return matrix.layout(values["matrix_corner"], values["matrix_snake"], matrix.STATES, matrix.TRAIL)
    return load() if values["map"] == "string" else LedMap()


def notices(leds: LedMap, values: "dict[str, Any]", can_tell: bool) -> "list[tuple[str, str]]":
    """A title and a page for each thing that these lights can't do. `can_tell`: there is a screen or a voice."""
    found = []
    unlit = power.unlit_milliamps(values, leds.count)
    if values["max_milliamps"] < unlit + power.CHANNEL_MILLIAMPS:
        text = f"Even dark, the parts draw {unlit} mA, and max_milliamps is {values['max_milliamps']}. "
        cure = "On a phone charger, set it to 800." if unlit < 700 else "Use fewer pixels."
        found.append(("Too many pixels", text + cure))
    if values["ring_pixels"] < dial.PIXELS and not can_tell:
        found.append(("Small ring", "With under 16 pixels in the ring, spins need the screen or the voice."))
    return found


def load() -> LedMap:
    """The file's layout, or the kit's if there is no file that can be used. Nothing is raised."""
    if not files.exists(PATH):
        return kit()
    from spinlight.store import plain_text

    advice: "list[tuple[int, str]]" = []
    try:
        leds = read(plain_text.lines(PATH, advice))
    except (OSError, ValueError) as error:
        leds, advice = kit(), [plain_text.refusal(PATH, error)]
    leds.problems = advice or leds.problems
    return leds


def kit() -> LedMap:
    from spinlight.store import kit_layout

    leds = LedMap(kit_layout.COUNT)
    leds.states, leds.spaces = dict(kit_layout.STATES), dict(kit_layout.SPACES)
    return leds


def save(lines: "list[str]") -> bool:
    """Writes one line for each pixel, such as "TX 12". If the flash is full, returns False and changes nothing."""
    heading = b"# The map string's pixels in order: a state, a trail space, both, or - for a spare.\n"
    if all(" " in line for line in lines if line):  # or its numbers could be taken for the pixels' own
        heading += b"state, space\n"
    return files.replace(PATH, heading, "".join([(line or "-") + "\n" for line in lines]).encode())


def read(lines: "Iterable[bytes]") -> LedMap:
    """The layout on lines such as `save` writes. Raises ValueError if they list no pixels, or too many.

    It works in bytes, because MicroPython looks each new string up among its interned ones, which takes 0.2 ms.
    """
    from spinlight.rules.atlas import CODES

    states: "dict[str, list[int]]" = {}
    spaces: "dict[int, list[int]]" = {}
    leds, first, headed = LedMap(), 0, False
    for number, line in enumerate(lines, 1):
        words = line.partition(b"#")[0].upper().split(None, 2)  # A third word is already one too many.
        if words == [b"STATE,", b"SPACE"] and not first:
            headed = True
        elif words or _is_cell_error(line):
            first = first or number
            space = int(words.pop()) if words and _is_space(words[-1]) else None
            state = words.pop().decode() if words else ""
            if not words and (state in CODES or state == "-" or (space is not None and not state)):
                if state in CODES:
                    states.setdefault(state, []).append(leds.count)
                if space is not None:
                    spaces.setdefault(space, []).append(leds.count)
            elif not leds.problems:
                leds.problems.append((number, "Write TX, 12, TX 12 or -. Anything else " + files.UNPREPARED))
            leds.count += 1
            if leds.count > MOST_PIXELS:
                raise ValueError(f"lists over {MOST_PIXELS} pixels.")
    if not leds.count:
        raise ValueError("lists no pixels.")
    leds.states = {code: leds.place_of(states[code]) for code in sorted(states)}
    leds.spaces = {space: leds.place_of(spaces[space]) for space in sorted(spaces)}
    if not headed and len(states) == len(CODES) and _pixels_in(states.values()) == _pixels_in(spaces.values()):
        leds.problems.append((first, WHOSE_NUMBERS))
    if missing(states):
        leds.problems.append((0, missing(states)))
    return leds


def missing(states: "Collection[str]") -> str:
    """What to say of a list that has some of the states, and not all."""
    from spinlight.rules.atlas import CODES

    codes = [code for code in CODES if code not in states] if states else []
    more = f" and {len(codes) - 10} more" if len(codes) > 10 else ""
    return "No pixel for " + ", ".join(codes[:10]) + more + "." if codes else ""


def _is_cell_error(line: bytes) -> bool:
    """A spreadsheet's #N/A or #REF! stands for a pixel, though it looks like a comment."""
    return line.strip() in (b"#N/A", b"#REF!", b"#NAME?", b"#VALUE!", b"#DIV/0!", b"#NUM!")


def _is_space(word: bytes) -> bool:
    return word.isdigit() and len(word) < 3 and int(word) <= LAST_SPACE


def _pixels_in(places: "Iterable[list[int]]") -> "set[int]":
    return {pixel for pixels in places for pixel in pixels}
