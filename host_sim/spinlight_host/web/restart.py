"""Restarting the simulated Pico into the same game, as a developer wants after saving a file."""

import time

from spinlight.store import saves
from spinlight_host.sim.flash import FolderFlash
from spinlight_host.table import Table
from spinlight_host.user_files import CARDS, LEDS, SETTINGS
from spinlight_host.user_files.typed_files import read_settings

_POLL_SECONDS = 0.5
_MOST_PAGES = 12  # of complaints about settings.txt, before the offer to go on


class Restarter:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._game: str | None = None
        self._game_settings = self._game_in_settings()
        self._sources = table.pico.source_times()
        self._stale: set[str] = set()
        self._polled_at = time.monotonic()

    def note_game(self) -> None:
        """The game is remembered through a crash, so that it comes back once the fault is mended."""
        table = self._table
        if table.game is not None:
            self._game = table.game.name
        elif table.prompt == "choice":
            self._game = None

    def saved_file(self) -> str | None:
        """The name of a firmware file, or of a typed one in the flash's folder, saved since the last look."""
        if time.monotonic() - self._polled_at < _POLL_SECONDS:
            return None
        before, self._sources = self._sources, self._table.pico.source_times()
        self._polled_at = time.monotonic()
        saved = {path.name for path, _ in before.items() ^ self._sources.items()}
        return min(saved | self._newly_stale(), default=None)

    def restart(self, go_on: bool) -> None:
        """Cuts the power, and answers "Go on with the game?" with a press. Any other choice is left to a person."""
        self._table.power_off()
        self._table.power_on()
        self._stale = set()
        before, self._game_settings = self._game_settings, self._game_in_settings()
        saved = f"{saves.FOLDER}/{self._game}.json" in self._table.flash
        if go_on and saved and self._game_settings == before and not self._table.parts.closed:
            self._go_on()

    def _newly_stale(self) -> set[str]:
        """Unless the Pico reads an editor's changes, its menus would write their old copy over them."""
        flash, before = self._table.flash, self._stale
        if isinstance(flash, FolderFlash) and self._table.pico.chip:
            self._stale = {name for name in (SETTINGS, LEDS, CARDS) if flash.saved_outside(name)}
        return self._stale - before

    def _game_in_settings(self) -> list[object]:
        """The settings that choose a game. If one has changed, the saved game is not resumed unasked."""
        values = read_settings(self._table.flash.get(SETTINGS, b"")).values
        return [values[name] for name in ("game", "players", "seed", "seats")]

    def _go_on(self) -> None:
        table = self._table
        crashes = len(table.pico.crashes)
        for _ in range(_MOST_PAGES):
            table.settle()
            prompt = table.prompt
            if table.game is not None or len(table.pico.crashes) > crashes:
                return
            choice = table.pico.modules["spinlight.watch"].choice
            if prompt == "spin" or (choice and str(choice.labels[choice.index]) != "Go on"):
                return
            table.press("spin")
            if choice:
                return
