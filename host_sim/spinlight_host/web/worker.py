"""The table inside a browser's worker: one tab, no thread, and a flash that the page keeps for it."""

import base64
import json
import warnings
from collections.abc import Callable

from spinlight_host.sim.flash import Flash
from spinlight_host.table import FirmwareCrashed, Table
from spinlight_host.user_files import games
from spinlight_host.web import messages, ready_made
from spinlight_host.web.controller import TableController
from spinlight_host.web.grown_ups import forms
from spinlight_host.web.live import LiveTable
from spinlight_host.web.tab import Tab
from spinlight_host.web.view import View

# The page is shown only some of the firmware's frames, to spare a tablet's battery.
_FRAME_MS = 33
_WAITING_FRAME_MS = 60  # At a prompt the lights only pulse and blink.


class _PersistentFlash(Flash):
    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(files)
        self._saved = dict(self._files)

    def unsaved_changes(self) -> dict[str, str | None]:
        """Each file that has changed since the last call, in base64, or None if it has gone."""
        if self._files == self._saved:
            return {}
        before, self._saved = self._saved, dict(self._files)
        written = {path: base64.b64encode(data).decode() for path, data in self._files.items() - before.items()}
        return dict.fromkeys(before.keys() - self._files.keys()) | written


class WorkerTable:
    """All that crosses to JavaScript is JSON. `files` is each path with its bytes in base64."""

    def __init__(self, files: str, post: Callable[[str], None]) -> None:
        warnings.simplefilter("ignore", FirmwareCrashed)  # The workbench shows each crash.
        self._flash = _PersistentFlash({path: base64.b64decode(data) for path, data in json.loads(files).items()})
        if not self._flash:  # Only at first: a later settings.txt may be a real table's, and go back to it.
            forms.default_to_voice(self._flash)
        ready_made.mark(self._flash)
        self._live = LiveTable(TableController(Table(flash=self._flash)))
        for game in games.within(self._flash):  # The user trusted each when it was added.
            self._live.table.add_game(game)
        self._post = post
        self._pending: View = {}
        self._tab = Tab(self._pending.update)
        self._live.table.power_on()

    def turn(self, raw: str = "") -> float:
        """One frame, and the page's message if any. Returns the milliseconds until the next, or -1 for never."""
        live = self._live
        with live.reporting():
            live.pass_time(live.due())
        if raw:
            self._handle(raw)
        live.show(at_once=bool(raw))
        if unsaved := self._flash.unsaved_changes():
            self._pending["keep"] = unsaved
        if self._pending:
            self._post(json.dumps(self._pending, separators=(",", ":")))
            self._pending.clear()
        return -1 if live.is_stopped() else live.rest(_WAITING_FRAME_MS if live.table.prompt else _FRAME_MS) * 1000

    def _handle(self, raw: str) -> None:
        try:
            message = messages.read(raw)
        except ValueError as error:
            self._tab.send({"notice": str(error)})
        else:
            with self._live.reporting():
                self._live.handle(self._tab, message)
