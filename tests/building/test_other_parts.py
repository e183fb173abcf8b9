"""Whole tables built from other parts. Each is played with its setting, and seen to need it."""

import pytest

from family import DARK, finish, happened, highlight, hue, pick, tap, tap_to, tap_until, words
from spinlight.rules import catalog
from spinlight.show import dial, power
from spinlight.store import matrix

SECTORS = [2, 11, 7, 8, 11, 14]  # the first spins of seed 3


def lit_pixels(string):
    return {pixel: color for pixel, color in enumerate(string.colors()) if color != DARK}


def spin_results(table, spins=6, **settings):
    """Each spin's sector, and the ring's white pixels once it has stopped."""
    table.start("spinner", 1, seed=3, prices=[], **settings)
    results = []
    for _ in range(spins):
        tap(table)
        whites = [pixel for pixel, color in lit_pixels(table.parts.ring).items() if hue(color) == "white"]
        results.append((happened(table, "spin")[-1]["sector"], whites))
    return results


@pytest.mark.parametrize("pixels", [0, 8, 12, 16, 24, 60])
def test_every_ring_has_the_same_spins_and_lights_only_the_results_wedge(table, pixels):
    results = spin_results(table, ring_pixels=pixels)
    assert [sector for sector, _ in results] == SECTORS
    assert [whites for _, whites in results] == [sorted(dial.pixels_under(sector, pixels)) for sector in SECTORS]


def test_a_ring_that_is_larger_than_its_setting_stays_partly_dark(table):
    table.change(ring_pixels=24)
    table.start()
    assert list(lit_pixels(table.parts.ring)) == list(range(16))


@pytest.mark.parametrize(("settings", "warned"), [({}, True), ({"voice": True}, False), ({"ring_pixels": 16}, False)])
def test_a_small_ring_with_no_screen_or_voice_blinks_amber_at_power_up(table, settings, warned):
    table.change(screen=False)
    table.flash["settings.txt"] = "".join(f"{k} = {v}\n" for k, v in ({"ring_pixels": 12} | settings).items())
    table.power_on()
    table.wait(300)
    hues = {hue(color) for colors in table.seen("ring", 700).values() for color in colors if color != DARK}
    assert (hues == {"amber"}) == warned


@pytest.mark.parametrize("chain", ["ring_first", "map_first"])
def test_a_chained_table_shows_what_one_with_two_wires_does(table, chain):
    def observe(**settings):
        table.flash.clear()
        table.start("junior", 2, seed=5, setup_facts=False, calm=True, **settings)
        tap(table, times=4)
        return table.screen(), set(table.seen("map")), set(table.seen("ring"))

    apart = observe()
    table.change(chain=chain)
    assert observe(chain=chain) == apart != observe()


@pytest.mark.parametrize("wiring", ["normally_closed", "active_high"])
@pytest.mark.parametrize("buttons", [["all"], ["spin", "next"]])
def test_buttons_wired_another_way_work_with_their_setting_and_not_without(table, wiring, buttons):
    table.change(chatter_ms=8, **{wiring: buttons})
    table.start(**{wiring: buttons})
    tap(table, "next", 2)
    tap(table, "prev")
    assert highlight(table) == "Junior"
    tap(table)
    assert "let's play" not in words(table)

    table.start(calm=False)
    before = table.picture()
    table.press("next")
    table.wait(100)
    assert "stuck" in words(table) if wiring == "normally_closed" else table.picture() == before


def test_the_large_screen_shows_the_menu(table):
    table.change(screen_kind="ssd1309")
    table.start(screen="ssd1309")
    assert highlight(table) == "Buy & Sell"


@pytest.mark.parametrize(("game", "lines", "lack"), [("trail", "TX", "trail spaces"), ("junior", "0\n1", "states")])
def test_a_game_whose_board_has_no_lights_says_so(table, game, lines, lack):
    table.flash["leds.txt"] = lines
    table.start(game, 2)
    if "No pixel for" in words(table):
        tap(table)
    assert f"leds.txt has no {lack}" in words(table)


@pytest.mark.parametrize(("limit", "told"), [(400, True), (800, False)])
def test_a_string_too_long_for_the_current_limit_says_so(table, limit, told):
    table.flash["leds.txt"] = "-\n" * 400
    table.start(max_milliamps=limit)
    assert ("Even dark, the parts draw 416 mA" in words(table)) == told


def test_the_matrix_asks_for_each_sheet_as_it_changes_and_lights_what_is_under_it(table):
    def lit_cells():
        return {cell for cell, color in zip(table.places.grid, table.parts.map.colors(), strict=True) if any(color)}

    table.start(map="matrix", matrix_corner="bottom_left", players=2, seed=4, questions="map", setup_facts=False)
    for game, sheet, grid in (("State Quiz", "quiz", matrix.QUIZ), ("Junior", "tile", matrix.STATES)):
        pick(table, game)
        tap_until(table, lambda game=game: table.game and catalog.title(table.game.name) == game)
        assert f"Lay the {sheet} sheet on the lights." in words(table) and not lit_cells()
        tap_until(table, lit_cells)
        states = table.game.lit if sheet == "quiz" else table.game.at
        assert set(table.lit()) == set(states)
        assert lit_cells() == {cell for state in states for cell in matrix.cells(grid)[state]}
        tap(table, "back")
        pick(table, "Save for later")
        table.power_cycle()
        tap(table, "back")
    pick(table, "Junior")
    tap(table)
    assert table.game.name == "junior" and "sheet" not in words(table)


@pytest.mark.parametrize(("tool", "asks"), [("Die", False), ("Sand Timer", False), ("Spinner", True)])
def test_a_tool_asks_for_the_tile_sheet_only_if_it_lights_the_map(table, tool, asks):
    table.flash[".tiles-off"] = b""
    table.start(map="matrix")
    pick(table, tool)
    assert ("Lay the tile sheet" in words(table)) == asks


def test_on_the_matrix_two_trucks_in_one_state_show_side_by_side(table):
    table.start("junior", 2, seed=5, setup_facts=False, map="matrix")
    tap_to(table, "move", "spin")
    table.game.at[:] = ["MO", "MO"]
    tap(table, "back", 2)
    colors = table.parts.map.colors()
    assert [hue(colors[pixel]) for pixel in table.places.states["MO"]] == ["red"] * 3 + ["blue"] * 3


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), [("junior", 2), ("states", 4), ("quiz", 2), ("trail", 6)])
def test_a_whole_game_on_the_matrix_lights_only_its_board_and_keeps_to_the_limit(table, game, players):
    table.start(game, players, seed=2, map="matrix", matrix_corner="bottom_left", matrix_snake="columns", voice=True)
    places = table.places.spaces if game == "trail" else table.places.of(table.overlay, table.parts)[1]
    cells, frames = {pixel for pixels in places.values() for pixel in pixels}, set()
    table.parts.map.listeners.append(lambda: frames.add(table.parts.map.shown))
    finish(table)
    lit = {at // 3 for frame in frames for at, byte in enumerate(frame) if byte}
    assert len(lit) > 40 and lit <= cells
    assert table.parts.peak_milliamps + power.speaker_milliamps(table.places.values, 256) <= 400
