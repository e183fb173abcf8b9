"""settings.txt, plainly typed: `name = value` on each line. A computer makes any other form plain first."""

import os

from spinlight.rules import catalog
from spinlight.store import defaults, files, plain_text
from spinlight.store.settings import Settings
from spinlight.store.values import format_value, parse_value
from spinlight.store.wiring import PINS

if False:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from spinlight.store.plain_text import Findings, Problems

PATH = "settings.txt"
READY_MADE = ".ready-made"  # marks a table that nobody wired
_TYPED_FILES = ("settings", "leds", "cards")
_NEW_FILE = (b"# Spinlight's settings: one name = value on each line.\n",)


def load() -> Settings:
    """Whatever is wrong with the file goes into `problems`; nothing is raised."""
    advice: "Problems" = []
    beside = os.listdir()
    try:
        settings = read(plain_text.lines(PATH, advice) if PATH in beside else (), advice)
    except (OSError, ValueError) as error:
        settings = Settings()
        settings.problems = [plain_text.refusal(PATH, error)]
    settings.home_built = READY_MADE not in beside
    for name in beside:
        if meant := misnamed(name):
            settings.notices.append(("Check a file's name", f"{name} is not read. Rename it {meant}"))
    return settings


def change(settings: Settings, name: str, value: "Any") -> bool:
    """Sets a value and writes it to the file, keeping the other lines. Raises ValueError if it is not valid.

    False means that the file is as it was, and the value lasts only until the power goes.
    """
    text = format_value(name, value)
    left_out: "list[str]" = []
    value = parse_value(name, text, left_out)
    if left_out:
        raise ValueError(" ".join(left_out))
    try:
        before = read(_lines())
    except (ValueError, OSError):  # The file is too big, or is not plain. It may be somebody's only copy.
        settings.values[name] = value
        return False

    def edited() -> "Iterator[bytes]":
        return _with_line(_lines(), name, text, before.given.get(name))

    after = read(edited())
    if any(other not in after.given for other in [name] + list(before.given)):
        raise ValueError(" ".join([problem[1] for problem in after.problems if problem not in before.problems]))
    settings.values[name] = value
    if before.values[name] == value and before.given == after.given and before.problems == after.problems:
        return True
    if sum(map(len, edited())) > files.SIZE_LIMIT or not files.rewrite(PATH, edited()):
        return False
    files.remove(files.PLAIN_FOLDER + "/" + PATH)  # The file itself is plain now.
    settings.given, settings.problems = after.given, after.problems
    return True


def _lines() -> "Iterable[bytes]":
    return plain_text.lines(PATH, []) if files.exists(PATH) else _NEW_FILE


def misnamed(name: str) -> str:
    """The file that one of this name was meant to be, or "". The Pico minds capitals, and Windows hides a ".txt"."""
    stem, _, ending = name.lower().partition(".")
    meant = stem + ".txt" if stem in _TYPED_FILES and ending in ("", "txt", "txt.txt", "txt.rtf") else ""
    return "" if meant == name else meant


def split(line: bytes) -> "tuple[str, str | None]":
    """The name, in lower case, and the value; or all but the comment, and None."""
    name, sign, text = line.partition(b"#")[0].partition(b"=")
    return (name.strip().lower().decode(), text.strip().decode()) if sign else (name.strip().decode(), None)


def read(
    lines: "Iterable[bytes]", advice: "Iterable[tuple[int, str]]" = (), most: int = plain_text.MOST_PROBLEMS
) -> Settings:
    """The settings on these lines. `advice` has a computer's own words for some that are wrong."""
    settings, problems = Settings(), plain_text.Findings(most)
    firsts: "dict[str, int]" = {}
    for number, line in enumerate(lines, 1):
        name, text = split(line)
        troubles: "list[str]" = []
        try:
            if text is not None:
                first = firsts.setdefault(name, number) if text and name in settings.values else 0
                _take(settings, name, parse_value(name, text, troubles), number, first, troubles)
            elif name:
                raise ValueError(f"Write name = value, not {plain_text.quoted(name)}.")
        except ValueError as error:
            troubles = [str(error)]
        doubted = troubles or name == "names"  # A computer can tell garbled names, but may not know all our settings.
        for trouble in [words for at, words in advice if at == number and doubted] or troubles:
            problems.add(number, trouble)
    _check_players(settings, problems)
    while not _pins_agree(settings, problems):  # A part sent back to its default pin may meet another there.
        pass
    settings.problems = problems.listed()
    return settings


def _with_line(lines: "Iterable[bytes]", name: str, text: str, good: "int | None") -> "Iterator[bytes]":
    """The lines, with this value on the setting's `good` line, or on a new one. Its other lines become comments."""
    new, line, end = f"{name} = {text}".encode(), b"\n", b"\n"
    for number, line in enumerate(lines, 1):
        if line.endswith(b"\n"):
            end = b"\r\n" if line.endswith(b"\r\n") else b"\n"
        if number == good:
            yield new + line[len(line.partition(b"#")[0].rstrip()) :]
        elif split(line)[0] != name:
            yield line
        elif name != "names":  # Those are all in the new line, but for a child who is to be forgotten.
            yield b"# " + line
    if good is None:
        yield (b"" if line.endswith(b"\n") else end) + new + end


def _take(settings: Settings, name: str, value: "Any", line: int, first: int, troubles: "list[str]") -> None:
    if name == "names" and name in settings.given:  # A class may be typed on several lines.
        settings.values[name] = parse_value(name, format_value(name, settings.values[name] + value), troubles)
        return
    if line == first:
        settings.values[name], settings.given[name] = value, line
        return
    troubles.append(f"{name} is on line {first} too. Keep only one.")
    if value != settings.values[name]:  # There is no telling which was meant.
        _take_back(settings, name)


def _take_back(settings: Settings, name: str) -> int:
    """Gives a setting its default again, and returns its line."""
    settings.values[name] = defaults.default(name)
    return settings.given.pop(name, 0)


def _check_players(settings: Settings, problems: "Findings") -> None:
    game, players = settings.values["game"], settings.values["players"]
    if game and players:
        fewest, most = catalog.player_range(game)
        if not fewest <= players <= most:
            takes = "1 player" if most == 1 else f"{fewest} to {most} players"
            problems.add(_take_back(settings, "players"), f"{game} takes {takes}, not {players}.")


def _pins_in_use(now: "dict[str, Any]") -> "list[str]":
    idle = "map_pin" if now["chain"] == "ring_first" else "ring_pin" if now["chain"] == "map_first" else ""
    idle = idle if now["ring_pixels"] else "ring_pin"
    return [name for name in sorted(PINS) if name != idle and (now["voice"] or not name.startswith("voice_"))]


def _pins_agree(settings: Settings, problems: "Findings") -> bool:
    """Takes back the latest line that puts a part where it can't be."""
    now, used = settings.values, _pins_in_use(settings.values)
    moved = sorted([(settings.given[name], name) for name in used if now[name] != PINS[name]])
    for line, name in reversed(moved):
        for other in used:
            if other != name and now[other] == now[name]:
                clash = f"{name} and {other} are both on GP{now[name]}."
                if name.startswith("voice_") == other.startswith("voice_"):
                    problems.add(line, clash)
                    _take_back(settings, name)
                else:  # What worked without the voice must go on working.
                    problems.add(_take_back(settings, "voice"), clash + " The voice stays off until one is moved.")
                return False
    # The I2C blocks take turns along the pins: SDA0, SCL0, SDA1, SCL1, SDA0 and so on.
    sda, scl = now["sda_pin"], now["scl_pin"]
    if sda % 2 == 0 and scl % 4 == sda % 4 + 1:
        return True
    line = max(_take_back(settings, "sda_pin"), _take_back(settings, "scl_pin"))
    problems.add(
        line, f"sda_pin {sda} and scl_pin {scl} are not an I2C pair. Use an even pin and the next, like 4 and 5."
    )
    return False
