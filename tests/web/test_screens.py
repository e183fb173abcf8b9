"""The page on a phone and at a projector: what it shows, says, and gives away."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from spinlight.rules import atlas
from spinlight.store import matrix
from spinlight_host import web
from web_helpers import accessibility_faults

pytestmark = pytest.mark.slow

ART = Path(web.__file__).parent / "art"
LEDS = json.loads((ART / "leds.json").read_bytes())
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True}
SIZES = (
    "parts => parts.map((part) => [part.offsetWidth, part.offsetHeight, parseFloat(getComputedStyle(part).fontSize)])"
)
SPY_ON_SPEECH = """() => {
  const start = AudioBufferSourceNode.prototype.start;
  window.peaks = [];
  AudioBufferSourceNode.prototype.start = function (when) {
    peaks.push(this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample)));
    return start.call(this, when);
  };
}"""


def tap_until(tab, holds):
    for _ in range(200):
        tab.until(lambda view: view["prompt"][1])
        if holds(tab.view):
            return tab["choice"]
        tab.tap()
    raise AssertionError(tab["words"])


def offers_states(view):
    return view["choice"] and 2 <= len(view["choice"]["places"]) <= 6


def test_on_a_phone_lit_states_are_named_and_a_touch_picks_one(play, visit, new_tab):
    tab = new_tab(host := play("states"))
    page = visit(host, **PHONE)
    for by_label in (True, False):
        choice = tap_until(tab, offers_states)
        expect(page.locator("#labels button")).to_have_text([atlas.name(code) for code in choice["places"]])
        for width, height, letters in page.eval_on_selector_all("#labels button, #rows button", SIZES):
            assert min(width, height) >= 44 and letters >= 13
        code = next(code for code, option in choice["places"].items() if option != choice["at"])
        before = tab["events"][0]
        if by_label:
            page.locator("#labels").get_by_role("button", name=atlas.name(code), exact=True).tap()
        else:
            page.set_viewport_size({"width": 1400, "height": 800})
            expect(page.locator("#labels button")).to_have_count(0)
            scale = page.locator("#board").bounding_box()["width"] / LEDS["size"][0]
            page.tap("#picture", position=dict(zip("xy", (at * scale for at in LEDS["states"][code]), strict=True)))
        tab.until(lambda view, before=before: view["events"][0] > before and view["prompt"][1])
        assert [event for event in tab["events"][1] if event["event"] == "move"][-1]["path"][-1] == code


def test_a_touch_on_a_row_of_the_screen_is_the_presses_that_a_person_would_make(play, visit, new_tab):
    tab = new_tab(host := play(), speed=1)
    page = visit(host, **PHONE)
    expect(page.locator("#rows")).to_contain_text("Wagon Trail")
    tab.reads("Wagon Trail")
    row = tab["words"].split("\n").index(" Wagon Trail")
    page.tap("#screen", position={"x": 60, "y": page.locator("#screen").bounding_box()["height"] * (row + 0.5) / 8})
    tab.until(lambda view: view["words"].startswith("Wagon Trail") and view["prompt"][1])
    assert re.findall(r"^(?:press|down) (\w+)", tab.answer("script", "script"), re.M) == ["next", "next", "spin"]


@pytest.mark.parametrize("kind", ["map", "find"])
def test_in_a_quiz_nothing_but_the_screen_names_a_state(play, visit, new_tab, kind):
    tab = new_tab(host := play("quiz", questions=kind))
    page = visit(host, **PHONE)
    tap_until(tab, lambda view: view["prompt"][1] == "choice" and view["map"])
    expect(page.locator("#picture")).to_have_attribute("aria-label", re.compile(r"Lights on: [1-9]"))
    assert page.get_attribute("#overlay", "src") == "art/quiz.svg"
    expect(page.locator("#turn")).to_be_disabled()
    expect(page.locator("#labels button")).to_have_count(4 if kind == "find" else 0)
    board = page.eval_on_selector("#board", "board => board.outerHTML")
    assert not [name for name in map(atlas.name, atlas.CODES) if name in board]


@pytest.mark.parametrize(
    ("game", "wheel", "reading"),
    [("spinner", {"moves": (6, 7), "prices": (400, 500)}, r"{} · \${}"), ("die", {}, "{}")],
)
def test_the_dial_is_the_wheel_in_use_and_picks_out_only_what_counts(play, visit, new_tab, game, wheel, reading):
    tab = new_tab(host := play(game, **wheel))
    page = visit(host)
    tab.tap()
    tab.pause()
    reading = reading.format(*[event["value"] for event in tab["events"][1] if "value" in event])
    expect(page.locator("#dial")).to_have_attribute("aria-label", re.compile(f"points at {reading}\\.$"))
    expect(page.locator("#pick > g")).to_have_count(len(wheel) or 1)
    assert set(page.locator("#face text").all_text_contents()) == ({"6", "7", "$400", "$500"} if wheel else set())


def test_the_matrix_and_another_ring_are_drawn_pixel_for_pixel(play, visit, new_tab):
    tab = new_tab(host := play("junior", map="matrix", ring_pixels=24))
    page = visit(host)
    tab.tap(times=2)
    tab.pause()
    expect(page.locator("#state")).to_have_text("Paused")
    assert page.get_attribute("#overlay", "src") == "art/matrix-states.svg"
    expect(page.locator("#face > circle")).to_have_count(24)
    cells = {str(row * 16 + column) for code in tab["map"] for column, row in tab["matrix"][code]}
    assert tab["cells"] and set(tab["cells"]) <= cells
    glowing = """(canvas) => [...Array(256).keys()].filter((cell) => {
      const [x, y] = [cell % 16, cell >> 4].map((at) => (20 + 10 * at) * canvas.width / 190);
      return Math.max(...canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3)) > 120;
    }).map(String)"""
    page.evaluate("new Promise(requestAnimationFrame)")
    assert set(page.eval_on_selector("#board canvas", glowing)) == set(tab["cells"])


def test_the_matrixs_quiz_lights_the_asked_state_within_its_true_outline(play, visit, new_tab):
    tab = new_tab(host := play("quiz", map="matrix", questions="map"))
    page = visit(host)
    expect(page.locator("#overlay")).to_have_attribute("src", "art/matrix-quiz.svg")
    tab.tap(times=2)
    tab.pause()
    expect(page.locator("#state")).to_have_text("Paused")
    (code,) = tab["map"]
    assert set(tab["cells"]) == {str(row * 16 + column) for column, row in matrix.cells(matrix.QUIZ)[code]}


def test_a_new_table_speaks_with_captions(play, visit, new_tab):
    tab = new_tab(host := play(), speed=1)
    page = visit(host)
    page.evaluate(SPY_ON_SPEECH)
    page.click("h1")  # A browser is silent until it is touched.
    page.evaluate("import('./js/link.js').then(({ sight }) => void (window.sight = sight))")
    page.wait_for_function("() => sight.audible")
    tab.tap("next")
    expect(page.locator("#caption")).to_contain_text("Junior")
    page.wait_for_function("() => peaks.some((peak) => peak > 0.05)")


def test_at_a_projector_the_screens_letters_and_the_labels_are_large(play, visit, new_tab):
    tab = new_tab(host := play("states", voice=True))
    page = visit(host, viewport={"width": 1280, "height": 720})
    tap_until(tab, offers_states)
    page.goto(host.address + "#projector")
    expect(page.locator("#labels button").first).to_be_visible()
    assert page.locator("#screen").bounding_box()["height"] / 8 >= 30
    assert min(letters for *_, letters in page.eval_on_selector_all("#labels *, #caption", SIZES)) >= 20


@pytest.mark.parametrize("size", [PHONE, {}], ids=["phone", "laptop"])
def test_axe_finds_no_fault_at_the_table_in_the_help_or_at_the_workbench(play, visit, new_tab, size):
    tab = new_tab(host := play("states"))
    page = visit(host, **size)
    tap_until(tab, offers_states)
    tab.pause()
    assert not accessibility_faults(page)
    page.click("#ask")
    assert not accessibility_faults(page)
    page.click("#understood")
    page.click("#open")
    page.eval_on_selector_all("#drawer details", "all => all.forEach((details) => (details.open = true))")
    assert not accessibility_faults(page)


def test_a_pixel_with_no_place_on_this_side_shines_through_it(play, visit):
    page = visit(play())
    page.wait_for_selector("[data-prompt=choice]")
    page.evaluate("import('./js/link.js').then(({ hear }) => hear({ through: { 61: [200, 0, 0] } }))")
    page.wait_for_function(
        """([x, y]) => {
          const canvas = document.querySelector("#board canvas"), scale = canvas.width / 560;
          return canvas.getContext("2d").getImageData(x * scale, y * scale, 1, 1).data[0] > 200;
        }""",
        arg=LEDS["spaces"]["61"],
    )
