import shutil
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

import needs
from spinlight_host import paths
from spinlight_host.sim.assembly import settings_text
from spinlight_host.web.controller import TableController
from spinlight_host.web.live import LiveTable
from spinlight_host.web.port import listen
from spinlight_host.web.server import serving
from web_helpers import PATIENCE, hosted, tab_at

# Painting the wood and the art with no graphics card is most of what a page costs.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { background: none !important; box-shadow: none !important } #overlay { display: none }");
  document.adoptedStyleSheets = [sheet];
}"""
DRAWN = """async (number) => {
  const { sight, watch } = await import("./js/link.js");
  if (sight.shown !== number) await new Promise((shown) => watch("shown", shown));
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}"""


@pytest.fixture
def closing():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def flash(tmp_path):
    (tmp_path / "flash").mkdir()
    return tmp_path / "flash"


@pytest.fixture
def firmware(tmp_path):
    """A copy, so that saving a file in the checkout restarts no test's Pico."""
    return shutil.copytree(paths.FIRMWARE_MAIN.parent, tmp_path / "firmware", ignore=shutil.ignore_patterns("*.pyc"))


@pytest.fixture
def play(closing, flash, firmware):
    """Starts `spinlight play`. With a game, it is for two players and seed 7."""

    def start(game=None, *words, **settings):
        if game:
            values = {"game": game, "players": 2, "seed": 7, "setup_facts": False, "sleep_minutes": 0, **settings}
            (flash / "settings.txt").write_text(settings_text(values))
        return closing(hosted("play", "--port", 0, "--no-browser", "--flash", flash, "--firmware", firmware, *words))

    return start


@pytest.fixture
def new_tab(closing):
    """A bare tab at a host, with time hurried."""

    def open_tab(host, speed=32):
        tab = closing(tab_at(host))
        tab.send("speed", speed)
        return tab

    return open_tab


@pytest.fixture
def watched(visit, closing):
    """A page at a table that the test itself plays, so that no real time passes."""

    def open_page(table, first="", **options):
        live = LiveTable(TableController(table, "full" if table.parts.hardware.screen else "mini"))
        address = closing(serving(live, closing(listen(0))))
        return ScriptedPage(live, visit(SimpleNamespace(address=address), UNPAINTED + first, **options))

    return open_page


class ScriptedPage:
    def __init__(self, live, page):
        self.live, self.table, self.page = live, live.table, page
        self._tab, self._shown = None, 0
        self._join()

    def reload(self):
        self.page.reload()
        self._join()

    def show(self):
        """Returns once the page has drawn the table as it stands."""
        while not self.live.inbox.empty():
            self.live.handle(*self.live.inbox.get())
        self.live.show(at_once=True)
        self._shown += 1
        self._tab.send({"shown": self._shown})
        self.page.evaluate(DRAWN, self._shown)

    def handle(self, verb):
        """Waits for the page to send this message."""
        while True:
            self.live.handle(*(taken := self.live.inbox.get(timeout=PATIENCE)))
            if taken[1].verb == verb:
                return taken[0]

    def _join(self):
        old = self._tab
        while self._tab is old:
            self._tab = self.handle("look")
        self.show()


@pytest.fixture(scope="module")  # Playwright keeps an event loop running, which other tests must not meet.
def browser():
    chromium = needs.chromium()
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def visit(browser, closing):
    """The page at a host. The test fails if the page meets an error, or asks any other server for anything."""
    faults = []

    def open_page(host, first="", **options):
        context = closing(browser.new_context(**{"viewport": {"width": 800, "height": 520}, **options}))
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        page.add_init_script(first)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: line.type == "error" and "WebSocket" not in line.text and faults.append(line))
        page.on("request", lambda request: host.address not in request.url and faults.append(request.url))
        page.goto(host.address)
        page.wait_for_selector("[data-link=open]")
        return page

    yield open_page
    assert not faults
