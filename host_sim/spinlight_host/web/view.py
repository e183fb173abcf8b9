"""The state that is sent to the page. Each part is sent whole, so a tab may skip frames."""

import base64
import json
import re
import zlib
from functools import lru_cache
from typing import Any

from spinlight.rules import atlas, catalog
from spinlight.show import dial
from spinlight.show.text import capitals
from spinlight.store import matrix, roster
from spinlight_host import dials, user_files
from spinlight_host.sim.screen_text import read_screen
from spinlight_host.table import Table
from spinlight_host.user_files.tables import as_text
from spinlight_host.user_files.text import decode
from spinlight_host.user_files.typed_files import read_settings
from spinlight_host.voice.playback import RATE

View = dict[str, Any]

EDITABLE = (user_files.SETTINGS, user_files.LEDS, user_files.CARDS)
_NAMES = {code: atlas.name(code) for code in atlas.CODES}
_MATRIX = matrix.cells(matrix.STATES)
_LAST_TONES = 12
_LAST_LINES = 16
_LAST_EVENTS = 300
_LAST_SERIAL = 20_000
_MOST_SHOWN = 64 * 1024  # bytes of one file


def table_state(table: Table) -> View:
    """What a player sees and hears, but for the lights.

    `pointer` comes from the firmware, since a lamp can't say which band of the dial it means.
    """
    game, parts, picture, lettered = table.game, table.parts, table.picture(), _dial(table)
    speaker, watch = parts.speaker, table.pico.modules.get("spinlight.watch")
    words = read_screen(picture)
    moves = "die" if "die" in lettered["bands"] else "moves"
    return {
        "playing": game is not None,
        "between_games": game is None or (game.phase == "over" and f"saves/{game.name}.json" not in table.flash),
        "board": table.overlay,
        "question": [watch.question, list(watch.answers)] if watch else ["", []],
        "names": _NAMES,
        "matrix": _MATRIX if table.places.grid else None,
        "dial": lettered,
        "pointer": [(moves if band == "moves" else band, place) for band, place in getattr(watch, "pointer", ())],
        "dots": base64.b64encode(picture).decode(),
        "contrast": parts.panel.contrast,
        "words": words,
        "whose": _whose(words.partition("\n")[0], tuple(table.places.values["names"])),
        "tones": [len(parts.tones), parts.tones[-_LAST_TONES:]],
        "voice": table.places.values["voice"] or bool(speaker.sounds),
        "lines": [len(speaker.lines), speaker.lines[-_LAST_LINES:]],
        "volume": speaker.volume,
        "saying": speaker.saying,
    }


def drawer_state(table: Table) -> View:
    """What only the drawer shows."""
    parts, events, names = table.parts, table.events, dict.fromkeys([*EDITABLE, *table.flash])
    return {
        "ms": round(table.ms),
        "milliamps": [round(parts.milliamps), round(parts.peak_milliamps)],
        "events": [len(events), events[-_LAST_EVENTS:]],
        "serial": parts.serial[-_LAST_SERIAL:],
        "files": [_file(name, table.flash.get(name)) for name in names if not name.startswith(".")],
    }


def clip(table: Table, number: int) -> tuple[int, str]:
    """One of the speaker's clips: its samples a second, and the samples."""
    try:
        return RATE, base64.b64encode(table.parts.speaker.pcm(number)).decode()
    except IndexError:
        raise ValueError("The voice has said no such clip.") from None


def stamp(data: bytes | None) -> str:
    """Tells one version of a file from the next."""
    return "" if data is None else f"{zlib.crc32(data):08x}"


@lru_cache(maxsize=8)
def _whose(title: str, names: tuple[str, ...]) -> str:
    """The whole first name of the child whose label heads the screen."""
    firsts = {roster.label(name): roster.first(name) for name in names}
    for label in sorted(firsts, key=len, reverse=True):  # "Emma D" before "Emma"
        if re.match(rf"({re.escape(capitals(label))}|Was {re.escape(label)})(?![\w-])", title):
            return firsts[label]
    return ""


def _dial(table: Table) -> View:
    """The wheel of the game in play, or else the one that the truck games would use."""
    game = table.game
    name, rules = (
        ("states", _usual_wheel(table.flash.get(user_files.SETTINGS, b""))) if game is None else (game.name, game.rules)
    )
    # The quiz has no wheel. The timer's scale is coarse, and would disagree with a screen.
    plain = name == "quiz" or (name == "timer" and table.parts.hardware.screen)
    return _lettered("" if plain else name, json.dumps(rules), table.parts.ring.count)


@lru_cache(maxsize=2)
def _usual_wheel(settings: bytes) -> dict[str, Any]:
    usual = {name: catalog.HOUSE_RULES[name][0] for name in catalog.house_rules("states")}
    return usual | read_settings(settings).house_rules("states")


@lru_cache(maxsize=8)
def _lettered(game: str, rules: str, pixels: int) -> View:
    """On a small ring places share a pixel, so any lettering could be misread."""
    bands = (dials.faces(game, json.loads(rules)) if game else {}) | {"menu": [words for _, words in dial.MENU]}
    colors = {text: color for text in bands.get("moves", ()) if (color := dials.color_of(text))}
    return {"bands": bands if pixels >= dial.PIXELS else {}, "colors": colors, "pixels": pixels}


@lru_cache(maxsize=64)
def _file(name: str, data: bytes | None) -> dict[str, Any]:
    try:
        text, is_text = (as_text if name == user_files.CARDS else decode)((data or b"")[:_MOST_SHOWN]), True
    except ValueError:
        text, is_text = "", False
    return {
        "name": name,
        "stamp": stamp(data),
        "size": None if data is None else len(data),
        "text": text,
        "editable": is_text and name in EDITABLE and len(data or b"") <= _MOST_SHOWN,
        "problems": [] if data is None else user_files.problems(name, data),
    }
