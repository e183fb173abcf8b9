"""`spinlight play --game`, in Chromium, as a designer uses it."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

WINTER = Path(__file__).parents[2] / "examples" / "winter"


def test_the_trail_is_offered_and_its_board_and_slips_follow_the_file(play, visit, new_tab, tmp_path):
    file = shutil.copytree(WINTER, tmp_path / "winter") / "trail.toml"
    text = file.read_text("utf-8")
    tab, page = new_tab(host := play(None, "--game", file.parent)), visit(host)
    expect(page.locator("#own-welcome")).to_have_text("Winter Trail")
    page.screenshot(path=tmp_path / "welcome.png")

    file.write_text(text.replace("title =", "titel ="), "utf-8")
    tab.until(lambda view: view["trouble"] and "winter/trail.toml, line 8" in view["trouble"][1])
    file.write_text(text.replace("Winter Trail", "<i>Icy</i>"), "utf-8")
    page.locator("#own-welcome").get_by_text("<i>Icy</i>").click()
    tab.reads("players")
    while tab["board"] != "trail":
        tab.tap()
    page.wait_for_function("() => overlay.src.startsWith('blob:') && overlay.complete && overlay.naturalWidth")
    page.screenshot(path=tmp_path / "board.png")
    with page.expect_popup() as board:
        page.evaluate("() => void window.open(overlay.src)")
    expect(board.value.get_by_role("img", name="<i>Icy</i>")).to_be_visible()
