"""The family's own games and trails. Each is a folder in games/, which a computer has checked and described."""

import json
import os

from spinlight.rules import catalog
from spinlight.store import files

if False:
    from typing import Any

FOLDER = "games"
GAME, TRAIL, VOICE = "game.toml", "trail.toml", "voice.bin"


def list_all() -> None:
    """Adds each to the catalog. It runs none of them."""
    for name in os.listdir(FOLDER):
        if name not in catalog.names():
            _list(name)


def _list(name: str) -> None:
    folder = f"{FOLDER}/{name}/"
    kind = GAME if files.exists(folder + GAME) else TRAIL
    if not files.exists(folder + kind):
        return
    try:
        with open(files.plain_form(folder + kind), "rb") as file:
            file.seek(files.SEAL_SIZE)
            about = json.load(file)
    except (OSError, ValueError):
        about = {"title": name[:20], "fault": f"{folder}{kind} {files.UNPREPARED}"}
    catalog.add(name, about, (lambda stamp: _trail(name, stamp)) if kind == TRAIL else None)


def _trail(name: str, stamp: str) -> "dict[str, Any]":
    """Its file begins with the stamp and the size of the figures, which end it. A game in progress has a copy."""
    for path in (f"{files.PLAIN_FOLDER}/{FOLDER}/{name}/trail.jsonl", f"saves/{name}.trail"):
        if files.exists(path):
            with open(path, "rb") as file:
                _, found, size = json.loads(file.readline().decode())
                if stamp in ("", found):
                    file.seek(-size, 2)
                    plain: "dict[str, Any]" = json.load(file)
                    return plain
    raise ValueError("its trail is gone")
