"""A trail made with no terminal, on the built site in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from spinlight_host.user_files import games
from web_helpers import PATIENCE, accessibility_faults

from .engines import chromium_profile

pytestmark = pytest.mark.slow

RALLY = Path(__file__).parents[2] / "examples" / "rally"


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).first.click()
    return Path(download.value.path()).read_bytes()


def test_a_trail_is_edited_checked_drawn_and_downloaded_and_a_game_is_asked_about(host, tmp_path):
    expect.set_options(timeout=PATIENCE * 1000)
    with chromium_profile() as profile:
        page, faults = profile.new_page(), []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", faults.append)
        page.goto(host.address)
        page.wait_for_selector("[data-link=open]")
        page.click("#visit")
        page.get_by_role("button", name="Own trails").click()
        page.click("#new-trail")
        expect(page.locator("#trail-text")).to_be_visible()
        text = page.input_value("#trail-text").replace("My Trail", "<b>Icy</b>").replace("Fort Hall", "Fort Frost")
        page.fill("#trail-text", text.replace("price = 20", "prise = 20", 1))
        page.click("#check-trail")
        expect(page.locator("#trail-slips")).to_contain_text("Did you mean price?")
        page.locator("#trail-slips button").first.click()
        assert accessibility_faults(page) == []
        page.screenshot(path=tmp_path / "editor.png")
        page.fill("#trail-text", text)
        page.click("#keep")
        expect(page.locator("#outcome")).to_contain_text("<b>Icy</b> is in the table's menu")
        assert downloaded(page, "Download trail.toml").decode() == text

        page.click("#close-trail")
        assert games.unzip(downloaded(page, "Download as a zip")).title == "<b>Icy</b>"
        (tmp_path / "sheets.html").write_bytes(sheets := downloaded(page, "Print for the matrix"))
        assert sheets.count(b"<svg") == 4
        page.set_input_files("#game-file", {"name": "a.zip", "mimeType": "", "buffer": games.read(RALLY).zipped()})
        expect(page.locator("#game-question")).to_contain_text("a game is a program")
        page.screenshot(path=tmp_path / "list.png")
        page.click("#game-yes")
        expect(page.locator("#own-list > li")).to_have_count(2)

        page.click("#leave")
        page.dispatch_event("#turn", "click")
        page.wait_for_function("() => overlay.src.startsWith('blob:') && overlay.complete && overlay.naturalWidth")
        page.screenshot(path=tmp_path / "board.png")
        assert not faults
