"""What `spinlight check` says of a settings.txt or a leds.txt. The other one counts too, if it lies beside it."""

import textwrap
from pathlib import Path

from spinlight.show.spread import LAST_SPACE, LedMap
from spinlight.store import ledmap, roster
from spinlight.store.settings import Settings
from spinlight.store.values import format_value
from spinlight_host.user_files import checked, class_list
from spinlight_host.user_files.checked import Checked
from spinlight_host.user_files.typed_files import leds as leds_file
from spinlight_host.user_files.typed_files import settings as settings_file
from spinlight_host.user_files.typed_files.lines import cleaned, lines_of


def check_settings(path: Path, data: bytes) -> Checked:
    settings, beside = settings_file.read_settings(data, str(path)), checked.beside(path, leds_file.PATH)
    values = settings.values
    given = [
        f"  {name} = {format_value(name, values[name])}"
        for name in sorted(settings.given, key=settings.given.__getitem__)
    ]
    summary = ["The device will use:", *given, "Every other setting has its default."]
    summary = (summary if given else ["Every setting has its default."]) + class_list.remarks(values["names"])
    for band in sorted({"moves", "prices"} - settings.house_rules("states").keys()):
        summary.append(f"Only the Spinner can use these {band}. The truck games keep their own.")
    summary += _notices(settings, ledmap.kit() if beside is None else leds_file.read_leds(beside))
    return Checked(values | {"names": [*map(roster.whole, values["names"])]}, summary, settings.problems)


def check_leds(path: Path, data: bytes) -> Checked:
    leds = leds_file.read_leds(data, str(path))
    settings = settings_file.read_settings(checked.beside(path, settings_file.PATH) or b"")
    summary = _leds_summary(leds)
    if settings.values["map"] == "matrix":
        summary.append("settings.txt says map = matrix, so this file is not used.")
    return Checked(_led_values(leds), summary + _notices(settings, leds), leds.problems)


def looks_like_settings(data: bytes) -> bool:
    """Whether at least half of its lines begin with a setting's name. A heading of columns does not count."""
    lines = [settings_file.split(line) for line in _lines(data)]
    named = [word for word, value in lines if value and settings_file.name_of(word)]
    return 2 * len(named) >= len(lines) > 0 and bool(settings_file.read_settings(data).given)


def looks_like_leds(data: bytes) -> bool:
    """Whether most of its lines read as pixels. A class may have a Georgia and a Virginia too."""
    problems = [line for line, _ in leds_file.read_leds(data).problems if line]
    return 2 * len(problems) < len(_lines(data))


def _lines(data: bytes) -> list[str]:
    try:
        return [line for line in (cleaned(line).lstrip(" ,;") for line in lines_of(data)) if line]
    except ValueError:
        return []


def _notices(settings: Settings, leds: LedMap) -> list[str]:
    values = settings.values
    leds = leds if values["map"] == "string" else ledmap.of(values)
    return [text for _, text in ledmap.notices(leds, values, values["voice"])]


def _led_values(leds: LedMap) -> dict[str, object]:
    """`states` and `spaces` give each place's first pixel, and `more` any others that it has."""
    states, spaces = ({name: leds.under(place) for name, place in each.items()} for each in (leds.states, leds.spaces))
    more = {str(name): pixels[1:] for name, pixels in (states | spaces).items() if pixels[1:]}
    return {
        "count": leds.count,
        "states": {code: pixels[0] for code, pixels in states.items()},
        "spaces": {space: pixels[0] for space, pixels in spaces.items()},
    } | ({"more": more} if more else {})


def _leds_summary(leds: LedMap) -> list[str]:
    places: list[list[str]] = [[] for _ in range(leds.count)]
    for name, place in [*leds.states.items(), *leds.spaces.items()]:
        for pixel in leds.under(place):
            places[pixel].append(str(name))
    cells = [f"{pixel:>4}: {' '.join(names) or '-':<6}" for pixel, names in enumerate(places)]
    summary = [f"Pixels: {leds.count}. States: {len(leds.states)}. Trail spaces: {len(leds.spaces)}."]
    summary += ["".join(cells[at : at + 5]).rstrip() for at in range(0, len(cells), 5)]
    unlit = [str(space) for space in range(LAST_SPACE + 1) if space not in leds.spaces]
    if leds.spaces and unlit:
        summary += textwrap.wrap("These trail spaces will stay dark: " + ", ".join(unlit) + ".", 78)
    return summary
