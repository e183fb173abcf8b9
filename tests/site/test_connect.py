"""Connect, on the built site in Chromium. tests/install/test_connect_jobs.py has the details of its jobs."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import needs
from install.fake_pico import PICO_W, FakePico, aged, as_saved, flash_with
from spinlight.store import saves
from spinlight_host import report
from spinlight_host.device import reflash, release
from spinlight_host.device.download import PINNED, SITE
from spinlight_host.emulator import EmulatedPico
from spinlight_host.sim.panel import Panel
from spinlight_host.user_files.typed_files import read_settings
from web_helpers import accessibility_faults, hosted

from .engines import chromium_profile
from .fake_web_serial import Cable, RawRepl, emulated

pytestmark = pytest.mark.slow

JUNIOR = json.dumps("game = junior\nplayers = 2\nseed = 7\nsetup_facts = off\nspeed = fast\n")
MINUTES = 60_000
STATES = Path(__file__).parents[1] / "fixtures" / "store" / "saves" / "states.json"


@pytest.fixture
def page():
    with chromium_profile() as profile:
        profile.add_init_script("navigator.serviceWorker.register = () => new Promise(() => {})")  # Tests change files.
        page = profile.new_page()
        page.set_viewport_size({"width": 1000, "height": 800})
        page.on("dialog", lambda question: question.accept())
        yield page


def press(page, name, minutes=2):
    """Gives what the page says when it has finished."""
    page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#grown-ups")).to_have_attribute("aria-busy", "false", timeout=minutes * MINUTES)
    return page.locator("#outcome").inner_text()


def save_a_class(page, names):
    press(page, "Names")
    page.locator("#register").fill("\n".join(names))
    press(page, "Add these names")
    assert press(page, "Save") == "Saved."
    press(page, "Connect")


def test_every_button_with_a_pretend_pico(page, host, tmp_path):
    cable = Cable(page)
    page.goto(host.address)
    page.evaluate(f"import('./player.js').then(async (player) => (await player.start({JUNIOR}), player.tap(6)))")
    page.get_by_role("button", name="Grown-ups").click()
    press(page, "Connect")
    assert "another USB cable" in press(page, "Find my Pico")
    links = page.locator("#new-pico a").evaluate_all("(links) => links.map((link) => link.href)")
    assert links == [SITE + name for name, _ in PINNED.values()]
    assert all(link in (host.site / "build.html").read_text() for link in links)

    # A Pico W, whose files must wait in the browser while it gets the plain MicroPython.
    own = {"settings.txt": b"names = Zed\nring_pixels = 24\n", "mine.py": b"pass"}
    pico = FakePico(flash_with(aged(release.files("armv6m")) | own, PICO_W), model="Pico W")
    pico.on_bootsel = lambda: None
    cable.end, cable.in_use = RawRepl(pico), True
    assert "Close Thonny" in press(page, "Find my Pico")
    cable.in_use = False
    assert press(page, "Find my Pico") == ""
    with page.expect_download() as backup:
        assert "now a drive" in press(page, "Back up, and replace MicroPython")
    assert reflash.unzipped(backup.value.path().read_bytes()) == own
    pico = FakePico(flash_with({}))
    cable.end = RawRepl(pico)
    page.goto(host.address + "#connect")
    page.reload()
    press(page, "Find my Pico")
    assert "has started" in press(page, "Install Spinlight")
    assert as_saved(pico.files()) == release.files("armv6m") | {release.VOICE: release.voice()} | own

    save_a_class(page, ["Ana", "Ben"])
    expect(page.locator("#pico-offers")).to_contain_text("Ana, Ben, in place of Zed")
    assert press(page, "Send to the Pico") == "The Pico has them now."
    assert "First say what lights the map." in press(page, "Tell the Pico its parts")
    page.get_by_label("A 16 \u00d7 16 matrix").check()
    page.get_by_label("Bottom right").check()
    assert "how the rest run" in press(page, "Tell the Pico its parts")
    page.get_by_label("Rows, to and fro").check()
    page.get_by_label("A charger").check()
    assert not accessibility_faults(page)
    assert "knows its parts" in press(page, "Tell the Pico its parts")
    wanted = {
        "names": ["Ana", "Ben"],
        "speed": "fast",
        "ring_pixels": 24,
        "matrix_corner": "bottom_right",
        "voice": False,
        "max_milliamps": 800,
    }
    assert wanted.items() <= read_settings(pico.files()["settings.txt"]).values.items()

    assert "Pico's menu" in press(page, "Send to the Pico: Junior")
    moved = saves.decode(pico.files()["saves/junior.json"])
    with page.expect_download() as backup:
        press(page, "Back it up")
    backup.value.save_as(tmp_path / "backup.zip")
    pico.littlefs.remove("saves/junior.json")
    page.locator("#pico-restore").set_input_files(tmp_path / "backup.zip")
    expect(page.locator("#outcome")).to_have_text("The backup is on the Pico.")
    assert saves.decode(pico.files()["saves/junior.json"]) == moved

    with pico.littlefs.open("saves/states.json", "wb") as file:
        file.write(STATES.read_bytes())
    press(page, "Find my Pico")
    assert "this page's menu" in press(page, "Bring it here: Buy & Sell")
    expect(page.locator("#pico-games li")).to_have_count(0)

    assert press(page, "Check its health") == "Nothing to put right."
    press(page, "Read its records")
    expect(page.frame_locator("#pico-report iframe").locator("body")).to_contain_text("Ben")
    expect(page.locator("#pico-findings")).to_be_hidden()


def test_a_browser_with_no_web_serial_is_told_which_have_it_and_the_commands(page, host):
    page.add_init_script("delete Navigator.prototype.serial")
    page.goto(host.address + "#connect")
    expect(page.locator("#connect")).to_contain_text(
        re.compile("Chrome or Edge.*This browser can't.*spinlight install", re.S)
    )


def test_the_page_of_spinlight_play_gives_the_commands(page, tmp_path):
    with hosted("play", "--port", 0, "--no-browser", "--flash", tmp_path) as table:
        page.goto(table.address + "#connect")
        expect(page.locator("#connect")).to_contain_text(re.compile("run by a command.*spinlight install", re.S))


def without(archive, name):
    files = reflash.unzipped(archive.read_bytes())
    del files[name]
    archive.write_bytes(reflash.zipped(files))


def tap_until(pico, holds, button="spin"):
    for _ in range(25):
        pico.run(900)
        if holds():
            return
        pico.press(button)
    raise AssertionError(pico.screen())


@pytest.mark.timeout(1800)
def test_f18_from_bare_micropython_to_a_class_and_through_a_pulled_cable_with_nothing_lost(page, host):
    """The site here has no voice, which would take most of the time. The pretend Pico above is sent it."""
    without(host.site / "python" / "spinlight.zip", "firmware/" + release.VOICE)
    pico, cable = EmulatedPico(needs.pico_uf2(), screen=False), Cable(page)
    pico.take_frames_whole()
    pico.run(600)
    cable.end = emulated(pico)
    page.goto(host.address + "#connect")
    assert press(page, "Find my Pico") == ""
    assert "has started" in press(page, "Install Spinlight", minutes=15)

    assert pico.until(lambda: "saves/spinner.json" in pico.files(), 5000, step_ms=200)
    pico.run(800)
    frames = len(pico.frames["ring"])
    pico.press("spin")
    pico.run(1000)
    lit = {max(range(16), key=lambda at: sum(frame.pixels()[at])) for frame in pico.frames["ring"][frames:]}
    assert len(lit) > 8  # The light has gone round.
    assert not any(any(map(any, frame.pixels())) for frame in pico.frames["map"])

    pico.bus.panel = Panel()  # The five wires get a screen, for the quiz.
    save_a_class(page, ["Ana", "Ben", "Zo\u00eb"])
    press(page, "House rules")
    page.locator("#setting-rounds").fill("1")
    page.locator("#setting-speed").select_option("fast")
    assert press(page, "Save") == "Saved."
    press(page, "Connect")
    assert press(page, "Send to the Pico") == "The Pico has them now."
    page.get_by_label("A string, threaded").check()
    assert "knows its parts" in press(page, "Tell the Pico its parts")

    assert pico.until(lambda: "SPIN" in pico.screen(), 5000, step_ms=100), pico.screen()
    tap_until(pico, lambda: "\u25baNew game" in pico.screen(), "next")  # in place of the spinner
    pico.press("spin")
    tap_until(pico, lambda: "\u25baState Quiz" in pico.screen(), "prev")
    tap_until(pico, lambda: any(person.questions for person in report.read(pico.files()).people))
    pico.run(2000)
    before = pico.files()
    known = report.as_csv(report.read(before))

    # The site gets a later version.
    ours = reflash.unzipped((packed := host.site / "python" / "pico-armv6m.zip").read_bytes())
    later = ours | {"main.py": ours["main.py"] + b"# later\n", "spinlight/later.txt": bytes(range(256)) * 40}
    manifest = json.loads(later.pop(release.MANIFEST)) | {
        "files": {name: release.digest(later[name]) for name in later}
    }
    packed.write_bytes(reflash.zipped(later := later | {release.MANIFEST: json.dumps(manifest).encode()}))
    press(page, "Find my Pico")
    cable.sent.clear()
    cable.pull_when = lambda: b"exec(open('main.py')" in cable.sent  # as the Pico begins to unpack
    assert "stopped answering" in press(page, "Update Spinlight", minutes=5)
    assert b"finishing an update" in pico.files()["main.py"]
    pico.power_cycle()
    pico.take_frames_whole()
    assert pico.until(pico.screen, 20_000, step_ms=200)

    cable.end = emulated(pico)
    press(page, "Find my Pico")
    expect(page.locator("#pico-state")).to_contain_text("up to date")
    assert pico.files() == before | later and "crash.log" not in before
    assert press(page, "Read its records") == ""
    with page.expect_download() as sheet:
        page.locator("#pico-csv").click()
    assert sheet.value.path().read_bytes().decode("utf-8-sig") == known.removeprefix("\ufeff")
