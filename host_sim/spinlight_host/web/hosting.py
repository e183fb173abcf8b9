"""Opens the table in a browser, and keeps it open until Ctrl-C."""

import signal
import socket
import threading
import warnings
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from spinlight_host.replay.script import Script
from spinlight_host.table import FirmwareCrashed, Table
from spinlight_host.web import script_playback, server
from spinlight_host.web.controller import TableController
from spinlight_host.web.live import Closed, LiveTable


def host(
    table: Table,
    listener: socket.socket,
    *,
    build: str = "full",
    browser: bool = True,
    script: Script | None = None,
    from_line: int = 1,
    folders: Sequence[Path] = (),
) -> None:
    live = LiveTable(TableController(table, build, folders))
    warnings.simplefilter("ignore", FirmwareCrashed)  # The workbench shows each crash.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, _: _close(live, number))
    with table, server.serving(live, listener) as address, suppress(Closed):
        print(f"The table is at {address}\nPress Ctrl-C to put it away.", flush=True)
        if browser:  # A browser that runs in the terminal would not return.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        if script:
            script_playback.play(script, live, from_line)
        else:
            table.power_on()
        live.run()


def _close(live: LiveTable, number: int) -> None:
    """The first signal lets the frame finish. A second one does not wait."""
    signal.signal(number, signal.SIG_DFL)
    live.close()
