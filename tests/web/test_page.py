"""The page, in Chromium, as a player meets it."""

import pytest
from playwright.sync_api import expect

from web_helpers import PATIENCE

pytestmark = pytest.mark.slow

SPOKEN = str.maketrans({"►": "Picked: ", "★": "Star: ", "▲": "", "▼": ""})

PROMPTED = """([presses, patience]) => new Promise((resolve, reject) => {
  const look = () => document.querySelector(`#console[data-presses="${presses}"]:not([data-prompt=""])`)
    ? resolve(document.querySelector("#words").textContent)
    : performance.now() < end ? setTimeout(look, 10) : reject(new Error(`no prompt after ${presses} presses`));
  const end = performance.now() + patience;
  look();
})"""
SPY_ON_SOUND = """() => {
  const set = AudioParam.prototype.setValueAtTime;
  window.pitches = [];
  AudioParam.prototype.setValueAtTime = function (hz, when) {
    if (hz) pitches.push(hz);
    return set.call(this, hz, when);
  };
}"""


def prompted(page, presses):
    """The screen's words, as a screen reader gets them, once the device waits again after this many presses."""
    return page.evaluate(PROMPTED, [presses, PATIENCE * 1000])


def tap_spin(page):
    """Down and up together, so that a busy computer can't stretch the tap into a hold."""
    page.evaluate("document.querySelector('[data-button=spin]').click()")


def hurry(page):
    page.click("#open")
    page.click("[name=speed][value='32']")
    page.click("#shut")


def test_a_whole_game_of_buy_and_sell_from_the_menu_to_the_winner(play, visit, flash, table):
    (flash / "settings.txt").write_text("seed = 7\nspeed = fast\nsleep_minutes = 0\n")
    table.start(seed=7, speed="fast", sleep_minutes=0)
    page = visit(play())
    hurry(page)
    for presses in range(400):
        assert prompted(page, presses).split() == table.screen().translate(SPOKEN).split()
        if "wins!" in table.screen():
            break
        tap_spin(page)
        table.press()
        table.settle()
    assert (table.game.name, table.game.phase) == ("states", "over")


def test_mouse_touch_keys_and_a_screen_readers_click_all_press(play, visit, new_tab):
    tab = new_tab(host := play(), speed=1)
    page = visit(host, has_touch=True)
    next_button = page.get_by_role("button", name="NEXT")
    ways = [
        (next_button.click, "Junior"),
        (next_button.tap, "Wagon Trail"),
        (lambda: page.keyboard.press("ArrowDown"), "State Quiz"),
        (lambda: next_button.evaluate("button => button.click()"), "Spinner"),
        (lambda: page.keyboard.press("ArrowLeft"), "State Quiz"),
        (lambda: page.get_by_role("button", name="PREV").press("Enter"), "Wagon Trail"),
    ]
    prompted(page, 0)
    for presses, (press, game) in enumerate(ways, 1):
        tab.pause()  # so that a busy computer can't stretch the tap into a hold
        press()
        tab.send("speed", 1)
        tab.until(lambda view: not view["paused"])
        assert f"Picked: {game}" in prompted(page, presses)
    assert page.get_attribute("#words", "aria-live") == "polite"


def test_holding_spin_moves_the_highlight_and_picks_nothing(play, visit):
    page = visit(play())
    page.hover("[data-button=spin]")
    holds = [
        (page.mouse.down, lambda: (page.mouse.move(0, 0), page.mouse.up())),
        (lambda: page.keyboard.down("Space"), lambda: page.evaluate("dispatchEvent(new Event('blur'))")),
    ]
    for presses, (down, up) in enumerate(holds):
        before = prompted(page, presses)
        down()
        expect(page.locator("#words")).not_to_have_text(before)
        up()
        assert "let's play" in prompted(page, presses + 1)


def test_the_piezo_is_heard_until_sound_is_turned_off(play, visit, new_tab):
    tab = new_tab(host := play("spinner"), speed=1)
    page = visit(host)
    page.evaluate(SPY_ON_SOUND)
    prompted(page, 0)
    page.keyboard.press("Space")
    page.wait_for_function("() => pitches.length")
    prompted(page, 1)
    page.click("#sound")
    heard = page.evaluate("pitches")
    tab.until(lambda view: heard[-1] in [hz for _, hz in view["tones"][1]])
    page.keyboard.press("Space")
    prompted(page, 2)
    assert page.evaluate("pitches") == heard


def test_a_reload_a_second_tab_and_a_second_run_show_the_same_game(play, visit):
    first = visit(host := play("junior"))
    hurry(first)
    for presses in range(3):
        prompted(first, presses)
        tap_spin(first)
    words = prompted(first, 3)
    first.reload()
    assert prompted(first, 3) == prompted(visit(host), 3) == words

    host.stop()
    expect(first.get_by_text("The table has been put away")).to_be_visible()
    play(None, "--port", host.port)
    expect(first.locator("#words")).to_contain_text("Go on with the game?")


def test_a_watcher_that_fails_stops_no_other(play, visit):
    heard = visit(play()).evaluate("""async () => {
      const { hear, watch } = await import("./js/link.js");
      const heard = [];
      addEventListener("error", (event) => { heard.push(event.error.message); event.preventDefault(); });
      watch("trial", () => { throw new Error("first"); });
      watch("trial", () => heard.push("second"));
      hear({ trial: 1 });
      return heard;
    }""")
    assert heard == ["first", "second"]
