"""settings.txt as forms for grown-ups. The device's own code reads what they type, and edits the file."""

from collections.abc import Mapping, Sequence
from typing import Any

from spinlight.rules import catalog, house
from spinlight.shell import labels
from spinlight.store import defaults
from spinlight.store.values import format_value
from spinlight_host import sim
from spinlight_host.sim.flash import Flash
from spinlight_host.user_files import SETTINGS, plain
from spinlight_host.user_files.typed_files import read_settings, value_of

# These take more than their specs list, so they are typed.
_HOW_TO_TYPE = {
    "region": "Type all, northeast, midwest, south or west, or a list: Texas, Ohio, Utah.",
    "levels": "Type easy, medium or hard: once, or for each seat.",
    "moves": "Two to sixteen, clockwise, with commas between: numbers, jam, colours or short words. Or 1 to 10.",
    "prices": "Two to sixteen, in dollars, or none.",
    "dice": "Up to four dice of 2 to 20 sides.",
}
EVERY_GAME = ("voice", "speed", "calm", "setup_facts", "count_steps", "banker", "names_ride", "map")
_WHEEL = ("moves", "prices", "dice", "seconds")


def forms(data: bytes) -> dict[str, Any]:
    """Each form's groups of fields, filled in from this settings.txt."""
    values = read_settings(data).values
    games = {
        _heading(game): [name for name in catalog.house_rules(game) if name not in _WHEEL]
        for game in catalog.names()
        if catalog.code_of(game) == game  # An own trail goes by Wagon Trail's.
    }
    groups: dict[str, Mapping[str, Sequence[str]]] = {
        "rules": {"Every game": EVERY_GAME, **games},
        "wheel": {"": _WHEEL},
    }
    return {
        form: [[title, [_field(name, values[name]) for name in names]] for title, names in titled.items() if names]
        for form, titled in groups.items()
    }


def _heading(game: str) -> str:
    return catalog.title(game) + f" ({game})" * (game in catalog.OWN)


def changed(data: bytes, typed: Mapping[str, str]) -> tuple[bytes, dict[str, str]]:
    """The file with these values in it and all else as it was, and what is wrong with each one that can't be."""
    flash = Flash({SETTINGS: data} if data else {})
    plain.apply(flash)
    device = sim.load("spinlight.store.settings_file", flash)
    device.catalog.OWN.update(catalog.OWN)
    device.catalog.HOUSE_RULES.update(catalog.HOUSE_RULES)
    settings, problems = device.load(), {}
    for name, text in typed.items():
        try:
            if not device.change(settings, name, value_of(name, _on_one_line(text))):
                problems[name] = f"{SETTINGS} is too long, or is not text. It can be mended in the workbench."
        except ValueError as error:
            problems[name] = str(error)
    return flash.get(SETTINGS, b""), problems


def default_to_voice(flash: Flash) -> None:
    """The browser table's voice is on to begin with. The setting is written down, so that a script has it too."""
    data = flash.get(SETTINGS, b"")
    settings = read_settings(data)
    if "voice" not in settings.given and not settings.problems:
        spoken, problems = changed(data, {"voice": "on"})
        if not problems:  # Another part may have the amplifier's pins.
            flash[SETTINGS] = spoken


def _on_one_line(text: str) -> str:
    if "#" in text:
        raise ValueError("The sign # can't be used here.")  # In the file, the rest would be a comment.
    return " ".join(text.split()) or "none"


def _field(name: str, value: Any) -> dict[str, Any]:
    default, words, numbers, length = defaults.spec(name)
    label, about = labels.about(name)
    about = f"{about} {_HOW_TO_TYPE.get(name, '')}".strip()
    text, usual = format_value(name, value), format_value(name, default)
    if isinstance(default, bool):
        kind = "switch"
    elif name in _HOW_TO_TYPE or (numbers and (words or length)):
        kind = "text"
    else:
        kind = "number" if numbers else "ticks" if length else "list"
    if name == "map":  # With no map, every board game would begin with the set-up.
        words = tuple(word for word in words if word != "none" or word == value)
    more = {"words": words, "numbers": numbers, "remarks": _remarks(name, value)}
    return {"name": name, "label": label, "about": about, "kind": kind, "value": text, "usual": usual, **more}


def _remarks(name: str, value: Any) -> list[str]:
    """What a value that is taken will not do."""
    if name in ("moves", "prices") and not house.fits(catalog.HOUSE_RULES[name], value):
        return ["Only the Spinner can use these. Buy & Sell and Junior keep their usual ones."]
    return []
