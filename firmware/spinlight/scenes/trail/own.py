"""A game of an own trail finishes by the trail that it began with, so a copy of that lies beside its save."""

from spinlight.scenes.trail.base import look_up
from spinlight.store import files, saves

if False:
    from collections.abc import Iterator

    from spinlight.scenes.trail.base import TrailScene


def keep(scene: "TrailScene") -> str:
    """Makes that copy, if it is not there yet, and gives the file with this game's words."""
    game = scene.game
    kept, latest = f"{saves.FOLDER}/{game.name}.trail", f"{files.PLAIN_FOLDER}/games/{game.name}/trail.jsonl"
    if look_up(kept, "(stamp)")[:1] == [game.trail.plain["stamp"]]:
        return kept
    scene.stage.console.before_stall()
    if game.phase == "new":  # The game that this one replaces must not outlast its trail.
        saves.remove(game.name)
    return kept if files.rewrite(kept, _pieces(latest)) else latest


def _pieces(path: str) -> "Iterator[bytes]":
    with open(path, "rb") as file:
        while piece := file.read(512):
            yield piece
