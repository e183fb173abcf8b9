"""Applies the page's messages to the table: its buttons, power, faults, files and build."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from spinlight.rules import catalog
from spinlight.store.settings_file import READY_MADE
from spinlight_host import user_files
from spinlight_host.sim.clock import Stuck
from spinlight_host.sim.flash import BLOCK, FolderFlash
from spinlight_host.table import Table
from spinlight_host.user_files import games
from spinlight_host.web import ready_made
from spinlight_host.web.buttons import SharedButtons
from spinlight_host.web.own_folders import OwnFolders
from spinlight_host.web.restart import Restarter
from spinlight_host.web.touch import TouchInput
from spinlight_host.web.view import View, stamp


class TableController:
    def __init__(self, table: Table, build: str = "full", folders: Sequence[Path] = ()) -> None:
        games.list_only(table.flash)
        self.own_folders = OwnFolders(table, folders)
        self.table = table
        self.buttons = SharedButtons(table)
        self.touch = TouchInput(table, self.buttons)
        self.restarter = Restarter(table)
        self.build = build
        self._error: tuple[int, str] | None = None  # numbered, so that the same one can be shown twice
        self._errors = self._crashes = 0
        if build == "mini":
            table.change(screen=False)
        self._color_orders = {name: getattr(table.parts.hardware, name) for name in ("map_order", "ring_order")}
        self._follow_settings()

    def do(self, verb: str, details: tuple[Any, ...], tab: object) -> None:
        """Raises ValueError, with a sentence for the page, if it can't be done."""
        table = self.table
        match verb, details:
            case "pick", (number, option):
                if self.build == "full":
                    self.touch.pick(number, option)
            case "button", (button, down):
                self.touch.cancel()
                if button == "spin" or self.build == "full" or not down:
                    self.buttons.move(tab, button, down)
            case "stick", (button, stuck):
                self.buttons.move("stuck", button, stuck)
            case "change", (switch, value):
                table.change(**{switch: value})
            case "build", (build,):
                self.build = build
                table.change(screen=build == "full")
                self.restart()
            case "ready_made", (ready,):
                self.put({READY_MADE: b"" if ready else None})
            case "file", (name, text):
                self.put({name: text.encode(errors="replace") if text.strip() else None})
            case "edit", (name, text, began_from):
                self.require_unchanged(name, began_from)
                self.do("file", (name, text), tab)
            case "power", (True,):
                self._error = None
                table.power_on()
            case "power", (False,):
                table.power_off()
            case "restart", ():
                self.restart()
            case _:
                getattr(table, verb)(*details)

    def put(self, files: Mapping[str, bytes | None], go_on: bool = True) -> None:
        """Writes these files, removes those that are None, and restarts. Raises ValueError unless all of it is done."""
        flash = self.table.flash
        for name, data in files.items():
            if len(data or b"") > (most := user_files.limit(name)):
                raise ValueError(f"{name} was not saved: the Pico reads at most {most // 1024} KB.")
        before = {name: flash.get(name) for name in files}
        if _blocks(files) - _blocks(before) > flash.free_blocks() and not flash.full:
            raise ValueError("Nothing was saved: the Pico's flash has no room for it.")
        self.table.power_off()  # or it might finish a save of its own over these
        try:
            self._write(files)
        except OSError as error:
            with suppress(OSError):
                self._write(before)
            raise ValueError(f"{', '.join(files)} could not be saved: {error.strerror}.") from None
        finally:
            self.restart(go_on)

    def add_game(self, game: games.Game) -> None:
        """A changed game goes on where it was. A changed trail can't, so the table asks whether to finish the old."""
        self.table.pico.games.trusted.update(game.files.items())
        self.put(games.changes(self.table.flash, game), go_on=game.is_program)
        self.own_folders.lay_out(game)

    def require_unchanged(self, name: str, began_from: str) -> None:
        if stamp(self.table.flash.get(name)) != began_from:
            raise ValueError(f"{name} was not saved: it has changed since you began to type.")

    def restart(self, go_on: bool = True) -> None:
        self._error = None
        games.list_only(self.table.flash)
        self._follow_settings()
        try:
            self.restarter.restart(go_on)
        except Stuck:
            if len(self.table.pico.crashes) == self._crashes:  # A traceback says more.
                raise

    def report(self, error: str) -> None:
        """In the page, and in the terminal, where it can be scrolled back to."""
        self._errors += 1
        self._error = self._errors, error
        with suppress(OSError):
            print(error.rstrip(), flush=True)

    def view(self) -> View:
        table, buttons = self.table, self.buttons
        self.restarter.note_game()
        if len(table.pico.crashes) > self._crashes:
            self._crashes = len(table.pico.crashes)
            self.report(table.crashes[-1])
        return {
            "build": self.build,
            "power": "off" if not table.pico.chip else "stopped" if table.pico.ended else "on",
            "prompt": [buttons.releases, table.prompt if buttons.is_idle else None],
            "choice": self.touch.offered() if self.build == "full" else None,
            "games": self.touch.games(),
            "ready_made": READY_MADE in table.flash,
            "down": sorted({*buttons.down, *table.parts.closed}),
            "own_titles": {game: catalog.title(game) for game in sorted(catalog.OWN)},
            "own_trail": self.own_folders.on_the_board(),
            "stuck": buttons.held_by("stuck"),
            "hardware": vars(table.parts.hardware),
            "trouble": self._error,
            "folder": str(table.flash.folder) if isinstance(table.flash, FolderFlash) else None,
        }

    def _follow_settings(self) -> None:
        """A fault that was switched on at the workbench lasts until the settings change."""
        if (
            READY_MADE in self.table.flash
            and (orders := ready_made.color_orders(self.table.flash)) != self._color_orders
        ):
            self._color_orders = orders
            self.table.change(**orders)

    def _write(self, files: Mapping[str, bytes | None]) -> None:
        for name, data in files.items():
            if data is None:
                self.table.flash.pop(name, None)
            else:
                self.table.flash[name] = data


def _blocks(files: Mapping[str, bytes | None]) -> int:
    return sum(-(-len(data or b"") // BLOCK) for data in files.values())
