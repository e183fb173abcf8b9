"""What the page adds to the device: its layouts, the welcome, the system's voice, numbers on the map, and sleep."""

import itertools

import pytest
from playwright.sync_api import expect

from family import tap
from spinlight.rules import atlas

pytestmark = pytest.mark.slow

PHONES = [(390, 664), (375, 628), (360, 640), (390, 780), (844, 340), (667, 331)]
LARGER = [(1440, 810), (1366, 650), (1024, 768), (768, 1024)]
QUESTION = "Which of these rivers runs through the middle of our town, past the old mill and under the railway bridge?"
ANSWERS = ["The Little Muddy, which floods every spring", "The Mississippi"]
BOXES = "parts => parts.map((part) => part.getBoundingClientRect().toJSON()).filter((box) => box.width)"
WHOLE = "box => box.scrollHeight <= box.clientHeight + 1"

# Each stands in for a part of the browser that a test has no other way to see.
VOICES = """{
  window.said = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => %s.map((localService) => ({ localService, lang: "en-US", default: !localService }));
  speechSynthesis.speak = (words) => words.text && said.push([words.text, words.voice.localService]) && words.onend();
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) { said.push("clip"); start.call(this, when); };
  navigator.audioSession = {};
}"""
WAKE_LOCK = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""
NUMBERS = """async (codes) => {
  const { hear, sight } = await import("./js/link.js");
  const places = Object.fromEntries(codes.map((code, option) => [code, option]));
  hear({ choice: { ...sight.choice, places } });
  const pen = document.createElement("canvas").getContext("2d"), { size, states } = sight.sheet;
  const board = document.querySelector("#picture").getBoundingClientRect(), scale = size[0] / board.width;
  return [...document.querySelectorAll("#labels b")].map((number) => {
    const { left, top, width, height } = number.getBoundingClientRect();
    const points = [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]].map(
      ([x, y]) => [(left + x * width - board.left) * scale, (top + y * height - board.top) * scale]);
    const covered = (code) => points.some((point) => pen.isPointInPath(states[code].shape, ...point));
    return Object.keys(states).filter(covered);
  });
}"""


def hear(page, **news):
    page.evaluate("(news) => import('./js/link.js').then(({ hear }) => hear(news))", news)


def tap_until(table, holds):
    for _ in range(200):
        if holds():
            return
        tap(table)
    raise AssertionError(table.screen())


def own_quiz(table):
    table.flash["cards.txt"] = f'question,answer,wrong\n"{QUESTION}","{ANSWERS[0]}",{ANSWERS[1]}\n'
    table.start("quiz", players=2, seed=7, voice=True, questions="own", names="Christopher, Ana")


def assert_clear_of_each_other(page, size):
    parts = "#board, #dial, #screen, [data-button] i, header button, #drawer"
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    found = page.eval_on_selector_all(parts, BOXES)
    assert len(found) >= 11
    for a in found:
        assert a["left"] >= 0 <= a["top"] and a["right"] <= size[0] and a["bottom"] <= size[1] + 0.1, (size, a)
        assert min(a["width"], a["height"]) >= 44, (size, a)
    [console] = page.eval_on_selector_all("#console", BOXES)
    for a, b in [
        *itertools.combinations(found, 2),
        *((console, b) for b in page.eval_on_selector_all("header *", BOXES)),
    ]:
        apart = max(a["left"] - b["right"], b["left"] - a["right"], a["top"] - b["bottom"], b["top"] - a["bottom"])
        assert apart >= 0, (size, a, b)


def test_at_every_size_nothing_is_covered_and_all_can_be_read(table, watched):
    table.start(voice=True)
    page = watched(table).page
    for size in PHONES + LARGER:
        assert_clear_of_each_other(page, size)
        hear(page, saying=QUESTION + " " + ANSWERS[0])
        assert page.eval_on_selector("#caption", WHOLE) and page.eval_on_selector("#welcome", WHOLE), size
        assert page.locator("#screen").bounding_box()["height"] / 8 >= 18, size
        assert page.eval_on_selector("h1", "name => name.scrollWidth <= name.clientWidth"), size
    assert_clear_of_each_other(page, (320, 568))
    page.click("#open")
    for size in LARGER:
        assert_clear_of_each_other(page, size)


def test_the_help_opens_at_its_top_on_a_phone_that_lies_sideways(table, watched):
    table.start()
    page = watched(table, viewport={"width": 844, "height": 340}).page
    page.click("#ask")
    expect(page.locator("#help h2")).to_be_in_viewport(ratio=1)


def test_the_first_page_gives_ages_and_a_touch_starts_that_game(table, watched):
    table.start()
    seen = watched(table)
    seen.page.get_by_role("button", name="Junior Ages 6 and up").click()
    seen.handle("pick")
    for _ in range(40):
        seen.live.pass_time(50)
    seen.show()
    assert table.screen().startswith("Junior")
    expect(seen.page.locator("#welcome")).to_be_hidden()


@pytest.mark.parametrize("local", ["[false, true]", "[false]"], ids=["an offline voice", "only an online one"])
def test_names_and_own_questions_are_read_out_but_never_sent_away(table, watched, local):
    own_quiz(table)
    seen = watched(table, VOICES % local)
    page = seen.page
    page.click("h1")  # A browser is silent until it is touched.
    page.evaluate("import('./js/link.js').then(({ sight }) => void (window.sight = sight))")
    page.wait_for_function("() => sight.audible")
    assert page.evaluate("navigator.audioSession.type") == "playback"
    tap_until(table, lambda: table.game.phase == "answer")
    table.wait(500)
    seen.show()
    if "true" in local:
        page.wait_for_function("(text) => said.some(([words]) => words === text)", arg=QUESTION)
        said = [each for each in page.evaluate("said") if each != "clip"]
        assert said[:2] == [["Your turn, Christopher.", True], [QUESTION, True]]
    else:
        seen.handle("clip")
        seen.show()
        page.wait_for_function("() => said.length")
        assert set(page.evaluate("said")) == {"clip"}


def test_a_long_question_stays_in_view_beside_its_whole_answers(table, watched):
    own_quiz(table)
    tap_until(table, lambda: table.game.phase == "answer" and table.prompt == "choice")
    page = watched(table).page
    for width, height in PHONES + LARGER:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        assert page.eval_on_selector("#question", WHOLE), width
    expect(page.locator("#question p")).to_have_text(QUESTION)
    assert sorted(page.locator("#question button").all_inner_texts()) == ANSWERS
    page.evaluate("location.hash = 'projector'")
    expect(page.locator("#whose")).to_have_text("Christopher")


@pytest.mark.parametrize("board", ["string", "matrix"])
def test_an_answers_number_lies_on_no_other_state(table, watched, board):
    table.start("quiz", players=2, seed=7, questions="find", map=board)
    tap_until(table, lambda: "Light 1" in table.screen())
    page = watched(table, viewport={"width": 1280, "height": 720}).page
    page.evaluate("location.hash = 'projector'")
    expect(page.locator("body")).to_have_attribute("data-projector", "")
    for code in atlas.CODES:
        codes = [code, *atlas.neighbours(code)[:3]]
        for own, under in zip(codes, page.evaluate(NUMBERS, codes), strict=True):
            assert set(under) <= {own}, codes


def test_after_a_wrong_answer_the_map_keeps_the_screens_numbers(table, watched):
    table.start("quiz", players=2, seed=7, questions="find")
    tap_until(table, lambda: table.prompt == "choice" and table.game.struck)
    shown = [line.split()[-1] for line in table.screen().splitlines() if "Light" in line]
    assert shown != ["1", "2", "3"]
    expect(watched(table).page.locator("#labels b")).to_have_text(shown)


def test_a_new_page_names_its_own_lights_and_not_the_last_ones(table, watched):
    table.start("spinner", players=1)
    page = watched(table, "performance.now = () => 0;", viewport={"width": 390, "height": 664}).page
    hear(page, map={"ID": [0, 0, 200]})
    expect(page.locator("#labels b")).to_have_text(["Idaho"])
    hear(page, map={"OK": [0, 0, 60]}, prompt=[1, "spin"])
    expect(page.locator("#labels b")).to_have_text(["Oklahoma"])


def test_my_map_paints_states_in_the_colours_that_it_names(table, watched):
    table.start()
    page = watched(table).page
    hear(page, map={"TX": [0, 110, 50], "NV": [0, 0, 60]})
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    color = """async (code) => {
      const { size, states } = (await import("./js/link.js")).sight.sheet;
      const canvas = document.querySelector("#board canvas");
      const [x, y] = [states[code].x, states[code].y + 20].map((at) => at * canvas.width / size[0]);
      return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
    }"""
    for code, strongest in (("TX", 1), ("NV", 2)):
        *found, alpha = page.evaluate(color, code)
        assert found.index(max(found)) == strongest and alpha > 128
    assert "grayscale(1)" in page.eval_on_selector("#overlay", "art => getComputedStyle(art).filter")


@pytest.mark.parametrize("board", ["string", "matrix"])
@pytest.mark.parametrize(("players", "settings"), [(6, {"voice": True}), (2, {}), (3, {"brightness": 10})])
def test_only_wagons_are_drawn_as_pieces(table, watched, board, players, settings):
    table.start("trail", players=players, seed=7, map=board, **settings)
    tap_until(table, lambda: table.prompt == "choice" and sum(wagon.at > 0 for wagon in table.game.wagons) > 1)
    seen = watched(table)
    ringed = """async () => {
      const { size, lamps } = (await import("./js/link.js")).sight.sheet;
      const canvas = document.querySelector("#board canvas");
      const scale = canvas.width / size[0], pen = canvas.getContext("2d");
      const solid = ({ x, y }) => pen.getImageData(x * scale, y * scale, 1, 1).data[3] === 255;
      return Object.keys(lamps.places).filter((cell) => solid(lamps.places[cell])).map(Number);
    }"""
    wagons = {wagon.at for wagon in table.game.wagons}
    if grid := table.places.grid:
        wagons = {grid[pixel][1] * 16 + grid[pixel][0] for space in wagons for pixel in table.places.spaces[space]}
    for _ in range(10):  # all through a pulse
        table.wait(100)
        seen.show()
        assert set(seen.page.evaluate(ringed)) == wagons


def test_a_wheel_of_ten_has_ten_faces(table, watched):
    table.start("spinner", players=1, moves=list(range(1, 11)), prices="none")
    expect(watched(table).page.locator("#face text")).to_have_text([str(face) for face in range(1, 11)])


@pytest.mark.parametrize("game", ["quiz", "timer"])
def test_the_dial_shows_no_die_in_a_quiz_and_no_time_to_disagree_with_the_screen(table, watched, game):
    table.start(game, players=1)
    expect(watched(table).page.locator("#face path")).to_have_count(0)


def test_a_game_keeps_the_device_awake_until_the_table_sleeps_and_a_tap_wakes_it(table, watched):
    table.start("timer", sleep_minutes=1)
    seen = watched(table, WAKE_LOCK)
    assert seen.page.evaluate("locks") == 1
    table.wait(62_000)
    seen.show()
    assert seen.page.evaluate("locks") == 0
    seen.page.get_by_text("Tap to wake it").click()
    seen.handle("button")
    seen.handle("button")
    seen.live.pass_time(1500)
    seen.show()
    assert "SPIN to start" in table.screen() and seen.page.evaluate("locks") == 1
    expect(seen.page.locator("#wake")).to_be_hidden()
