"""One setting's value, from and to the plain text that settings.txt has for it."""

from spinlight.show.text import capitals
from spinlight.store import defaults, files, roster
from spinlight.store.plain_text import number, quoted
from spinlight.store.wiring import PINS

if False:
    from typing import Any

_IN_WORDS = {
    "ring_pixels": "0, or a whole number from 8 to 60",
    "names": "up to 40 names, with commas between them",
    "region": "all, northeast, midwest, south, west, or a list of states",
    "moves": "2 to 16 numbers from -99 to 99, colors or short phrases",
    "prices": "none, or 2 to 16 whole numbers from 0 to 990",
    "dice": "1 to 4 dice of 2 to 20 sides, such as 2d6 or d20",
}
_BETWEEN_NUMBERS = ("traffic", "..", "...", "from", "to", "through", "thru", "by", "and", "or")
_LONGEST = 400  # No good value but the names is this long, so a longer one is refused unread.
_MOST_COMMAS = 200  # the same for the names
_MOST_WORDS = 5  # in a name with no parts; more is a list with no commas
_SPREADSHEET_SIGNS = ';\t"\u201c\u201d\u3001\uff0c'  # With one of these, a comma may be that of "Smith, John".


def describe(name: str) -> str:
    """The values that a setting takes, in words."""
    from spinlight.rules import house

    if name in PINS:
        return "a GP number from 0 to 22 or 26 to 28"  # The Pico's board uses 23 to 25 itself.
    return _IN_WORDS.get(name) or house.describe(defaults.spec(name)).replace("4 to 4 values", "4 values")


def format_value(name: str, value: "Any") -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, (list, tuple)):
        jams = name == "moves" and all(isinstance(move, int) and 0 <= move <= 9 for move in value)
        return ", ".join(["jam" if jams and item == 0 else str(item) for item in value]) or "none"
    return "none" if value is None else str(value)


def parse_value(name: str, text: str, left_out: "list[str] | None" = None) -> "Any":
    """The value. Raises ValueError, naming the valid choices. A bad name in a good list is told in `left_out`."""
    try:
        default, words, _, length = defaults.spec(name)
    except KeyError:
        raise ValueError(f"No setting is called {quoted(name)}.") from None
    if not text:
        raise ValueError(f"{name} has no value. It takes {describe(name)}.")
    if name == "names":
        return _names(text, [] if left_out is None else left_out)
    typed = text.lower()
    if len(text) > _LONGEST:
        raise refusal(name, text)
    if typed == "none" and (default in (None, ()) or name == "prices"):
        return None if default is None else []
    if isinstance(default, bool):
        if typed not in ("on", "off"):
            raise refusal(name, text)
        return typed == "on"
    if name == "dice":
        return _dice(typed)
    if name == "region" and typed not in words:
        return _states(text)
    return _list(name, typed, length) if length else _item(name, text)


def refusal(name: str, text: str) -> ValueError:
    return ValueError(f"{name} must be {describe(name)}, not {quoted(text)}.")


def _item(name: str, text: str) -> "Any":
    _, words, numbers, _ = defaults.spec(name)
    for word in words:
        if word.lower() == text.lower():
            return word
    value = number(text)
    if not numbers or value is None or not numbers[0] <= value <= numbers[1]:
        raise refusal(name, text)
    if 23 <= value <= 25 if name in PINS else name == "ring_pixels" and 0 < value < 8:
        raise refusal(name, text)
    return value


def _list(name: str, text: str, length: "tuple[int, int]") -> "list[Any]":
    cells = text.split(",")
    for before, cell in zip(cells, cells[1:]):
        if ", " in text and before[-1:].isdigit() and len(cell) == 3 and cell.isdigit():  # It may be 1,500.
            raise refusal(name, before.strip() + "," + cell)
    items: "list[Any]" = [
        _face(" ".join(cell.split())) if name == "moves" else _item(name, cell.strip()) for cell in cells
    ]
    if not length[0] <= len(items) <= length[1]:
        raise ValueError(f"{name} must be {describe(name)}. It has {len(items)}.")
    if name == "colors" and len(set(items)) < len(items):
        raise ValueError("colors has one color twice.")
    sums = [item for item in items if is_sum(item)]
    if len(sums) == 1 and "-" in sums[0][1:]:
        raise refusal(name, sums[0])
    if name == "moves" and len(set(items)) < 2:
        raise ValueError("moves needs two different values.")
    return items


def _face(text: str) -> "int | str":
    value = 0 if text == "jam" else number(text)
    if value is not None and 0 <= value <= 9:  # the usual wheel, which spares loading the rest
        return value
    from spinlight.rules.wheel import is_move

    face = text if value is None else value
    if not is_move(face) or (value is None and not _is_phrase(text)):
        raise refusal("moves", text)
    return face


def _is_phrase(text: str) -> bool:
    """Not what a computer would read as numbers, such as 1 to 10, nor anything that it would tidy."""
    words = [word for word in text.split() if word != "jam" and not word.strip("+-$%()").replace(".", "").isdigit()]
    numbers = words != text.split() and all(word in _BETWEEN_NUMBERS for word in words)
    odd = any(letter in "\"';[]" or letter > "\xff" for letter in text)
    return not (numbers or odd or text.startswith("(") or text == "..." or "$" in words)


def is_sum(face: "int | str") -> bool:
    """Whether it is all figures and signs, as 5-2 is. Among others like it, that is a face; alone, it is a range."""
    word = str(face).strip("$+- ")
    return bool(word) and not word.strip("0123456789. $+-x*/=") and not word.replace(".", "", 1).isdigit()


def _dice(text: str) -> str:
    from spinlight.rules.wheel import dice

    roll = "1" + text if text.startswith("d") else text
    if not dice(roll)[0]:
        raise refusal("dice", text)
    return roll


def _states(text: str) -> "list[str]":
    from spinlight.rules import atlas

    codes = []
    for cell in text.split(","):
        word = cell.strip().upper()
        found = [word] if word in atlas.CODES else [code for code in atlas.CODES if atlas.name(code).upper() == word]
        if not found:
            raise refusal("region", cell.strip())
        if found[0] not in codes:
            codes += found
    return codes


def _names(text: str, left_out: "list[str]") -> "list[str]":
    """The roster's entries, with distinct labels. store/roster.py says what an entry is."""
    if text.count(",") > _MOST_COMMAS:
        raise refusal("names", text)
    if any(sign in text for sign in _SPREADSHEET_SIGNS):
        raise ValueError("names " + files.UNPREPARED)
    entries: "list[str]" = []
    keys = set()
    for entry in [" ".join(cell.strip()[:_LONGEST].split()) for cell in text.strip("[] ").split(",") if cell.strip()]:
        parts, key = entry.split(roster.BETWEEN), roster.key(entry)
        if max(map(len, parts)) > roster.LONGEST_PART or (len(parts) == 1 and entry.count(" ") >= _MOST_WORDS):
            left_out.append(f'names needs a comma after each name, and "{roster.label(entry)}..." is too long for one.')
        elif key in keys:
            left_out.append(f'names has "{roster.label(entry)}" twice. If they are two children, add an initial.')
        elif len(entries) == roster.MOST:
            left_out.append(f'names can hold {roster.MOST} names, so "{roster.label(entry)}" is left out.')
        else:
            entries.append(entry)
            keys.add(key)
    return [] if len(entries) == 1 and entries[0].lower() == "none" else told_apart(entries)


def told_apart(entries: "list[str]") -> "list[str]":
    """Where two labels are alike, each gets its last name's initial, or else a number."""
    labels = [capitals(roster.label(entry)) for entry in entries]
    taken = set(labels)
    if len(taken) == len(labels):
        return entries
    entries = entries[:]
    for place, entry in enumerate(entries):
        if labels.count(labels[place]) > 1:
            words = roster.whole(entry).split()
            for mark in [words[-1][0]] * (len(words) > 1) + [str(count) for count in range(1, roster.MOST + 1)]:
                short = roster.label(entry).split()[0][: roster.LONGEST - 1 - len(mark)] + " " + mark
                if capitals(short) not in taken and roster.label(short) == short:
                    break
            taken.add(capitals(short))
            entries[place] = roster.joined(roster.whole(entry), roster.first(entry), short)
    return entries
