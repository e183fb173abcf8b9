"""The workbench drawer, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from spinlight_host.replay import script
from spinlight_host.sim.parts import Hardware

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"


def opened(page, *sections):
    expect(page.locator("#drawer")).to_be_hidden()
    page.click("#open")
    for section in sections:
        page.click(f"#{section} summary")
    return page


def test_time_stops_and_steps_by_keyboard_alone(play, visit, new_tab):
    tab = new_tab(host := play("die"), speed=1)
    page = visit(host)
    tab.until(lambda view: view["prompt"][1])
    for key in ["Tab"] * page.locator("header button:visible").count() + [
        "Enter",
        "Enter",
    ]:  # to Workbench, which hands the focus to Pause
        page.keyboard.press(key)
    tab.until(lambda view: view["paused"])
    ms = tab["ms"]
    for key in ("Tab", "Space", "Space"):
        page.keyboard.press(key)
    expect(page.locator("#clock")).to_have_text(f"{(ms + 32) / 1000:.3f} s")
    expect(page.locator("#current")).to_have_text(re.compile(r"^\d{3} mA$"))
    page.keyboard.press("Escape")
    expect(page.locator("#open")).to_be_focused()
    assert "press" not in tab.answer("script", "script") and "down" not in tab["script"]


def test_every_fault_has_a_switch_that_reaches_the_table(play, visit, new_tab):
    tab = new_tab(host := play(), speed=1)
    page = opened(visit(host), "faults")
    tab.pause()
    for switch, usual in vars(Hardware()).items():
        control = page.locator(f"[data-switch={switch}]")
        control.select_option(index=1) if control.locator("option").count() else control.click()
        tab.until(lambda view, switch=switch, usual=usual: view["hardware"][switch] != usual)
    page.get_by_label("NEXT stuck").click()
    tab.until(lambda view: view["down"] == ["next"])
    expect(page.locator("#fault-count")).to_have_text(f"{len(vars(Hardware())) + 1} on")


def test_the_plug_a_crash_the_logs_the_mini_and_a_script(play, visit):
    page = opened(visit(play("die")), "faults", "port")
    page.wait_for_selector("[data-prompt=spin]")
    page.keyboard.press("Space")  # The clicks have not taken the keys from the game.
    expect(page.locator("#events")).to_contain_text("roll")
    page.wait_for_selector("[data-prompt=spin]")  # A crash in mid-press would leave the script no whole press.

    page.get_by_text("Raise an error").click()
    expect(page.locator("#traceback")).to_contain_text("RuntimeError: injected at the table")
    page.get_by_text("Send Ctrl-C").click()
    expect(page.locator("#serial")).to_contain_text("KeyboardInterrupt")

    page.get_by_text("Pull the plug").click()
    expect(page.locator("#state")).to_have_text("Unplugged")
    expect(page.locator("#words")).to_be_empty()
    page.get_by_role("button", name="Plug it in").click()
    expect(page.locator("#trouble")).to_be_hidden()

    page.get_by_label("Mini").click()
    expect(page.locator("[data-button]:visible")).to_have_count(1)
    page.click("#ask")
    assert not re.search("screen|NEXT|PREV|BACK", page.inner_text("#help"))
    page.click("#understood")
    with page.expect_download() as download:
        page.get_by_text("Save as a script").click()
    assert {"press", "crash", "interrupt", "power_off"} <= {
        step.verb for step in script.load(download.value.path()).steps
    }


def test_settings_are_edited_and_a_users_text_stays_text(play, visit, flash):
    (flash / MARKUP).write_text(MARKUP)
    page = opened(visit(play()), "flash")
    page.get_by_label("The file's text").fill(f"game = die\n{MARKUP}\n")
    page.select_option("#files", MARKUP)
    expect(page.locator("#text")).to_have_value(MARKUP)
    expect(page.locator("#save")).to_be_disabled()

    page.select_option("#files", "settings.txt")
    page.click("#save")
    expect(page.locator("#problems")).to_contain_text("line 2")
    assert (flash / "settings.txt").read_text() == f"game = die\n{MARKUP}\n"
    assert page.locator("#drawer img").count() == 0


def test_nothing_can_be_typed_until_there_is_a_file_for_it_to_belong_to(play, visit):
    page = visit(play())
    page.evaluate("() => { window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {}; }")
    opened(page, "flash")
    expect(page.locator("#text")).to_be_disabled()

    page.evaluate("() => { WebSocket.prototype.send = send; document.dispatchEvent(new Event('visibilitychange')); }")
    expect(page.locator("#text")).to_be_editable()


@pytest.mark.parametrize(("button", "kept"), [("Keep mine", "speed = slow"), ("Show the new file", "calm = on")])
def test_a_draft_is_not_saved_over_a_newer_file_unless_that_is_chosen(play, visit, new_tab, flash, button, kept):
    tab = new_tab(host := play())
    page = opened(visit(host), "flash")
    page.fill("#text", "speed = slow")
    tab.send("file", "settings.txt", "calm = on")
    expect(page.locator("#stale")).to_be_visible()
    expect(page.locator("#save")).to_be_disabled()

    page.get_by_text(button).click()
    page.click("#save")
    tab.until(lambda view: view["files"][0]["text"] == kept)
    assert (flash / "settings.txt").read_text() == kept
