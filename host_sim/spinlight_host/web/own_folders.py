"""The browser table's own games and trails: the folders that are being edited, and whose trail lies on the board."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from spinlight.store.own_games import TRAIL
from spinlight_host.errors import UserError
from spinlight_host.table import Table
from spinlight_host.user_files import games
from spinlight_host.user_files.games import Game

_POLL_SECONDS = 0.3


class OwnFolders:
    def __init__(self, table: Table, folders: Sequence[Path] = ()) -> None:
        """The table already has the games in `folders`."""
        self._table = table
        self._watched = {folder: games.read(folder) for folder in map(games.folder_at, folders) if folder.is_dir()}
        self._polled_at = time.monotonic()
        self.trail: dict[str, Any] | None = None  # the plain form of the own trail that was last played or saved
        for game in self._watched.values():
            self.lay_out(game)

    def lay_out(self, game: Game) -> None:
        self.trail = game.trail or self.trail

    def on_the_board(self) -> str | None:
        """What tells the own trail on the board from any other. A game in progress has the one that it began with."""
        game = self._table.game
        if game is not None and hasattr(game, "trail") and self._table.overlay == "trail":
            self.trail = None if game.name == "trail" else getattr(game.trail, "plain", None)
        return self.trail["stamp"] if self.trail else None

    def folder_of(self, name: str) -> Path | None:
        return next((folder for folder, game in self._watched.items() if game.name == name), None)

    def saved(self) -> Game | None:
        """A game whose files have changed since the last look."""
        if time.monotonic() - self._polled_at < _POLL_SECONDS:
            return None
        self._polled_at = time.monotonic()
        for folder, before in self._watched.items():
            try:
                game = games.read(folder)
            except UserError:  # An editor is replacing a file.
                continue
            if game != before:
                self._watched[folder] = game
                return game
        return None

    def write_through(self, trail: Game) -> None:
        """A trail that is edited on the page goes to its folder too, or the next save there would undo the edit."""
        if folder := self.folder_of(trail.name):
            file = min(each for each in folder.iterdir() if games.file_name(each.name) == TRAIL)
            draft = file.with_name(f".{file.name}.part")
            draft.write_bytes(trail.own[TRAIL])
            draft.replace(file)
            self._watched[folder] = trail

    def is_trusted(self, game: Game) -> bool:
        return not game.is_program or self._table.pico.games.trusted.issuperset(game.files.items())
