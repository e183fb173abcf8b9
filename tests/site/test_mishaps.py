"""The built site in Chromium: updates, second tabs, and all that can go wrong."""

import base64
import hashlib
import io
import json
import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from web_helpers import accessibility_faults

from .engines import chromium_profile

pytestmark = pytest.mark.slow

JUNIOR = json.dumps("game = junior\nplayers = 2\nseed = 7\nsetup_facts = off\nspeed = fast\n")
FULL_WHILE_TOLD = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...what) {
  if (window.full) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, what);
};"""


@pytest.fixture(scope="module")
def profile():
    with chromium_profile() as opened:
        yield opened


@pytest.fixture
def visit(profile, host):
    """Each test's host has a port of its own, and so its own storage."""

    def open_page(first=""):
        page = profile.new_page()
        page.add_init_script(first)
        page.goto(host.address)
        return page

    yield open_page
    for page in profile.pages:
        page.close()


def do(page, call):
    return page.evaluate(f"import('./player.js').then((player) => player.{call})")


def test_a_second_tab_takes_the_game_over_and_the_first_can_take_it_back(visit):
    first = visit()
    do(first, f"start({JUNIOR})")
    screens = do(first, "tap(3)")
    second = visit()
    expect(first.get_by_text("open in another tab")).to_be_visible()
    assert first.evaluate("import('./js/shelf.js').then((shelf) => shelf.keep({ 'settings.txt': null }))") is False
    resumed, *later = do(second, "tap(3)")
    assert resumed == screens[-1]
    first.get_by_text("Play here").click()
    expect(second.get_by_text("open in another tab")).to_be_visible()
    assert do(first, "tap()") == later[-1:]


def test_an_update_is_offered_once_it_is_whole_and_keeps_the_game(visit, host):
    page = visit()
    do(page, f"start({JUNIOR})")
    screens = do(page, "tap(3)")
    do(page, "keptOffline()")
    index, worker = host.site / "index.html", host.site / "sw.js"
    newer = index.read_bytes().replace(b"<title>Spinlight", b"<title>Newer")
    old, new = (base64.b64encode(hashlib.sha256(data).digest()) for data in (index.read_bytes(), newer))
    worker.write_bytes(worker.read_bytes().replace(old, new))
    assert do(page, "lookForUpdate()") == "redundant"  # The page itself has not been published yet.
    expect(page.locator("#update")).to_be_hidden()

    index.write_bytes(newer)
    host.asked.clear()
    assert do(page, "lookForUpdate()") == "installed"
    assert not any(path.endswith(".wasm") for path in host.asked)
    page.click("#update")
    expect(page).to_have_title("Newer")
    assert do(page, "tap()") == screens[-1:]


def test_full_storage_is_told_of_and_nothing_is_lost_once_there_is_room(visit):
    page = visit(FULL_WHILE_TOLD)
    do(page, "prompted()")
    page.evaluate("window.full = true")
    do(page, f"start({JUNIOR})")
    expect(page.locator("#unsaved")).to_contain_text("storage is full")
    page.evaluate("window.full = false")
    screens = do(page, "tap(3)")
    expect(page.locator("#unsaved")).to_be_empty()
    page.reload()
    assert do(page, "tap()") == screens[-1:]
    assert "seed = 7" in do(page, "kept('settings.txt')")


def test_lasting_storage_is_asked_for_with_the_first_save_and_a_refusal_leads_to_a_copy(visit):
    page = visit("window.asked = 0; navigator.storage.persist = async () => (asked++, false);")
    assert "Junior" in do(page, "prompted()") and page.evaluate("asked") == 0
    do(page, f"start({JUNIOR} + 'moves = 8, 9')")
    do(page, "tap(3)")
    assert page.evaluate("asked") == 1
    expect(page.locator("#at-risk")).to_be_hidden()  # Children are playing.
    while "Good game!" not in do(page, "tap()")[0]:
        pass
    page.locator("#at-risk").get_by_text("Save a copy").click()
    with page.expect_download():
        page.click("#export")
    expect(page.locator("#at-risk")).to_be_hidden()


def test_with_storage_forbidden_it_says_so_and_the_grown_ups_page_still_works(visit):
    page = visit("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };")
    assert "Junior" in do(page, "prompted()")
    expect(page.locator("#unsaved")).to_contain_text("won't let Spinlight save")
    page.click("#visit")
    page.fill("#register", "José")
    page.click("#add-names")
    expect(page.locator("#class li")).to_have_count(1)
    page.click("#keep")
    expect(page.locator("#outcome")).to_contain_text("won't let Spinlight save")
    page.click("[data-part=report]")
    expect(page.frame_locator("iframe").locator("article")).to_contain_text("José")
    page.click("[data-part=cards]")
    page.set_input_files("#sheet-file", Path(__file__).parents[1] / "web" / "workbooks" / "cards.xlsx")
    expect(page.locator("#card-list > li")).to_have_count(4)
    page.click("#keep")
    page.click("[data-part=copy]")
    with page.expect_download() as download:
        page.click("#export")
    copy = zipfile.ZipFile(download.value.path())
    assert "Señora" in copy.read("cards.txt").decode()
    assert {"voice = on", "names = José"} <= set(copy.read("settings.txt").decode().splitlines())
    page.set_input_files("#zip-file", download.value.path())
    expect(page.locator("#holds")).to_contain_text("Your own cards")


@pytest.mark.parametrize("missing", ["js/dial.js", "art/leds.json", "worker.js", "asm.js", ".wasm", "spinlight.zip"])
def test_a_failed_download_says_so_over_the_board(visit, host, missing):
    host.answers = lambda path: not path.endswith(missing)
    page = visit()
    expect(page.get_by_text("did not finish downloading")).to_be_visible()
    assert page.eval_on_selector("#overlay", "image => image.decode().then(() => image.naturalWidth)")


@pytest.mark.parametrize("lacking", ["WebAssembly", "Object.hasOwn"])
def test_an_old_browser_is_told_so(visit, lacking):
    page = visit(f"delete window.{lacking}")
    expect(page.get_by_text("can't run Spinlight")).to_be_visible()


def test_firmware_that_hangs_is_noticed(visit, host):
    bundle = host.site / "python" / "spinlight.zip"
    with zipfile.ZipFile(io.BytesIO(bundle.read_bytes())) as old, zipfile.ZipFile(bundle, "w") as new:
        for name in old.namelist():
            new.writestr(name, "while True: pass" if name.endswith("scenes/junior.py") else old.read(name))
    page = visit()
    do(page, "prompted()")
    page.evaluate(f"import('./js/link.js').then(({{ order }}) => order('file', 'settings.txt', {JUNIOR}))")
    expect(page.get_by_text("has stopped answering")).to_be_visible()


def test_it_can_be_installed_and_the_builders_page_leads_to_the_kit(visit, host, profile):
    page = visit()
    do(page, "keptOffline()")
    errors = profile.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error["errorId"] for error in errors if error["errorId"] != "in-incognito"] == []
    page.click("#visit")
    page.get_by_text("Build a real one").click()
    expect(page.get_by_text("Its files are kept")).to_be_visible()
    assert not accessibility_faults(page)
    places = re.findall(r'(?:href|src)="(.+?)"', (host.site / "build.html").read_text())
    assert any(place.endswith(".pdf") for place in places)
    ours = [place for place in places if not place.startswith("https://micropython.org/")]
    assert [place for place in ours if not (host.site / place.partition("#")[0]).exists()] == []


def test_the_spreadsheet_library_is_not_fetched_for_a_paste_and_reads_a_workbook(visit, host):
    page = visit("navigator.serviceWorker.register = () => new Promise(() => {});")  # It would fetch all, for offline.
    do(page, "prompted()")
    page.click("#visit")
    page.click("[data-part=cards]")
    page.click("#cards summary")
    page.fill("#pasted", "Who purrs?\tA cat")
    page.click("#add-pasted")
    expect(page.locator("#card-list > li")).to_have_count(1, timeout=60_000)
    assert not [path for path in host.asked if "openpyxl" in path]
    page.set_input_files("#sheet-file", Path(__file__).parents[1] / "web" / "workbooks" / "cards.xlsx")
    expect(page.locator("#card-list > li")).to_have_count(5, timeout=60_000)
    assert [path for path in host.asked if "openpyxl" in path]
