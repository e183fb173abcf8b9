"""Makes browser.png and workbench.png: the browser table in Chromium, in the middle of a seeded game."""

import io
import os
import shutil
import threading
from contextlib import suppress
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from spinlight_host.table import Table
from spinlight_host.web.controller import TableController
from spinlight_host.web.live import Closed, LiveTable
from spinlight_host.web.port import listen
from spinlight_host.web.server import serving

_PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
_FADE_MS = 1500


def main() -> None:
    chromium = shutil.which(os.environ.get("SPINLIGHT_CHROMIUM", "chromium"))
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport={"width": 1440, "height": 820})
        _photograph(page, _played("states", "buy", 2, "Take"), "browser.png", drawer=False)
        page.set_viewport_size({"width": 1440, "height": 640})
        _photograph(page, _played("trail", "move", 14, "Travel"), "workbench.png", drawer=True)


def _played(game: str, event: str, times: int, words: str) -> Table:
    """A table that shows these words, after this many of an event, with its pulsing lights at their brightest."""
    table = Table(entropy=0)
    table.start(game, players=3, seed=7)
    for _ in range(2000):
        if words in table.screen() and sum(each["event"] == event for each in table.events) >= times:
            break
        table.press("spin")
        table.settle()
    most = max(_light_in_next_frame(table) for _ in range(60))
    for _ in range(600):
        if _light_in_next_frame(table) >= 0.97 * most:
            break
    return table


def _light_in_next_frame(table: Table) -> int:
    table.wait(33)
    return sum(max(color) for color in table.lit(table.board).values())


def _photograph(page: Page, table: Table, name: str, drawer: bool) -> None:
    live = LiveTable(TableController(table))
    live.pace.paused = True

    def run() -> None:
        with suppress(Closed):
            live.run()

    with table, listen(0) as listener, serving(live, listener) as address:
        (thread := threading.Thread(target=run, daemon=True)).start()
        page.goto(address)
        page.wait_for_selector("#state:text('Paused')")
        if drawer:
            page.click("#open")
            page.mouse.move(0, 0)
        else:
            page.eval_on_selector("#state", "state => state.remove()")
        page.wait_for_timeout(_FADE_MS)
        Image.open(io.BytesIO(page.screenshot())).convert("RGB").save(_PICTURES / name, optimize=True)
        live.close()
        thread.join()


if __name__ == "__main__":
    main()
