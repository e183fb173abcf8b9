"""A game's code: finding it by name, loading it, and letting it go."""

from micropython import const

from spinlight import memory, rules
from spinlight.rules import catalog
from spinlight.scenes import ask
from spinlight.scenes.stage import trampolined

if False:
    from collections.abc import Callable
    from typing import Any

    from spinlight.scenes.stage import Act, Stage

_ROOM_FOR_A_STEP = const(42_000)  # bytes free, for all that a game may import before the next two quiet moments
_ROOM_FOR_SETTINGS = const(50_000)
_LITTLE_GARBAGE = const(14_000)  # bytes. With more, what the pages leave behind would lie all over the heap.


def scene_of(game: str) -> "Any":
    """The class of a game's scene."""
    name = catalog.code_of(game)
    path = f"spinlight.games.{name}.scene" if name in catalog.OWN else "spinlight.scenes." + name
    return __import__(path, None, None, ["*"]).Scene


class GameCode:
    """What a game's files import at the top stays for the whole game. What they import in a function may go."""

    def __init__(self, stage: "Stage", game: str) -> None:
        self._stage, self._game = stage, game
        self._free = 0  # bytes, at the last quiet moment
        self._without_game = memory.loaded()
        self._load()

    def _load(self) -> None:
        rules.player_of(self._game)  # which loads its rules too
        scene_of(self._game)
        self._with_game = memory.loaded()
        self._stage.tidy = self._tidy

    def _tidy(self) -> None:
        """If the heap is low, unloads what functions have imported. Running code lives on until it returns."""
        if self._free < _ROOM_FOR_A_STEP:
            memory.unload_all_but(self._with_game)
        self._free = memory.collect()

    def make_way_for(self, pages: "Callable[[], Act[None]]") -> "Act[None]":
        """Shows pages that need nothing of the game, which must be closed. If both don't fit, it is loaded again."""
        crowded = self._free < _ROOM_FOR_SETTINGS
        if crowded:
            memory.unload_all_but(self._without_game)
        self._stage.tidy = lambda: memory.collect(_LITTLE_GARBAGE)
        self._stage.settle()
        yield from trampolined(pages())  # A generator that anyone still held would keep their code loaded.
        memory.unload_all_but(self._without_game if crowded else self._with_game)
        if crowded:
            yield from ask.please_wait(self._stage, catalog.title(self._game))
        self._stage.settle()
        self._load()
