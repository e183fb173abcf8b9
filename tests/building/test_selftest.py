"""The self-test, as a builder sees it after each wiring step."""

import pytest

from building.builders import KIT, FullBuilder, MiniBuilder, primary
from family import DARK, tap, words
from play.test_comfort import Flashes
from spinlight.show import power

CHECKS = ("ring", "map", "buttons", "screen", "sound", "far end")


def reach(builder, check):
    builder.table.start()
    if isinstance(builder, MiniBuilder):  # The dial may be turned and garbled, so the builder counts the moves.
        builder.table.press("spin", ms=700 * 4 + 300)
        builder.table.settle()
        tap(builder.table)
    else:
        builder.pick("Self-test")
    tap(builder.table, times=CHECKS.index(check))
    return builder.table


def observe(table, string, ms):
    """Each thing that a string shows in turn: a colour on every pixel, or the number of its one bright pixel."""
    seen = []
    for _ in range(ms // 50):
        colors = string.colors()
        assert DARK not in colors
        sight = primary(colors) if len(set(colors)) == 1 else colors.index(max(colors))
        if seen[-1:] != [sight]:
            seen.append(sight)
        table.wait(50)
    return seen


@pytest.mark.parametrize("kind", [FullBuilder, MiniBuilder])
def test_both_strings_show_each_colour_and_then_each_pixel_in_turn(kind):
    with kind() as builder:
        table = reach(builder, "ring")
        assert observe(table, table.parts.ring, 7200) == ["Red", "Green", "Blue", *range(16), "Red"]
        tap(table)
        assert observe(table, table.parts.map, 18_200) == ["Red", "Green", "Blue", *range(100), "Red"]


def test_a_half_built_mini_gets_through_on_taps_and_counts_the_checks_on_its_ring():
    with MiniBuilder(ring_order="RGB", turned=5) as builder:
        table = reach(builder, "map")
        for number in (2, 3, 4, 5, 6):
            assert len(table.seen("ring", 600)) == number
            tap(table)
        assert (table.prompt, table.lit("map")) == ("choice", {})


def test_the_map_can_be_stepped_by_hand_and_names_each_place():
    with FullBuilder() as builder:
        table = reach(builder, "map")
        tap(table, "next", 3)
        assert "Pixel 3 of 100 Maryland Trail space 2" in words(table)
        tap(table, "prev", 3)
        colors = builder.string()
        assert [pixel for pixel, color in enumerate(colors) if color == max(colors)] == [len(KIT) - 1]


@pytest.mark.parametrize(
    ("button", "quarter"), [("next", {2, 3, 4, 5}), ("back", {6, 7, 8, 9}), ("prev", {10, 11, 12, 13})]
)
def test_each_button_lights_its_quarter_and_gets_its_tick(button, quarter):
    with FullBuilder() as builder:
        table = reach(builder, "buttons")
        table.press(button)
        assert set(table.lit("ring")) == quarter | {0, 1, 2}
        table.wait(600)
        assert set(table.lit("ring")) == {0, 1, 2}
        ticked = {row.split(":")[0].strip() for row in table.screen().split("\n") if "✓" in row}
        assert ticked == {"SPIN", button.upper()}


def test_a_shorted_button_is_named_and_blinks():
    with FullBuilder() as builder:
        builder.table.down("prev")
        table = reach(builder, "buttons")
        assert "PREV: left stuck" in words(table)
        assert {pixel for pixel, seen in table.seen("ring", 600).items() if DARK in seen} == {10, 11, 12, 13}


def test_the_ring_says_whether_a_screen_answers_and_the_screen_shows_all_four_edges():
    with MiniBuilder() as builder:
        table = reach(builder, "screen")
        assert DARK in table.seen("ring", 600)[0]
        table.change(screen=True)
        table.wait(1000)
        assert DARK not in table.seen("ring", 600)[0]
        dots = table.picture()
        assert set(dots[::128] + dots[127::128]) == {0xFF}
        assert all(byte & 1 for byte in dots[:128])
        assert all(byte & 0x80 for byte in dots[-128:])


def test_the_scale_plays_even_with_sound_off_which_stays_off():
    with FullBuilder() as builder:
        builder.table.flash["settings.txt"] = "sound = off"
        table = reach(builder, "sound")
        notes = [hz for _, hz in table.parts.tones if hz]
        assert (len(notes), notes) == (8, sorted(set(notes)))
        tap(table, times=2)
        tap(table, "next")
        assert len(table.parts.tones) == 9


@pytest.mark.parametrize(("voice", "heard"), [("on", ["Hello! Can you hear me?"]), ("off", [])])
def test_the_voice_speaks_if_it_is_on(voice, heard):
    with FullBuilder() as builder:
        builder.table.flash["settings.txt"] = f"voice = {voice}"
        table = reach(builder, "screen")
        table.listen()
        tap(table)
        assert table.listen() == heard
        assert ("The voice is off" in words(table)) == (not heard)


@pytest.mark.parametrize("settings", ["", "max_milliamps = 800", "map = matrix\nmax_milliamps = 800"])
def test_the_far_end_is_checked_with_all_the_current_that_play_may_send_there(settings):
    with FullBuilder() as builder:
        builder.table.flash["settings.txt"] = settings
        table = reach(builder, "far end")
        count = table.parts.map.count
        lit = {pixel: color for pixel, color in enumerate(builder.string()) if color != DARK}
        assert (list(lit), len(set(lit.values()))) == ([0, *range(count - 12, count)], 1)
        share = power.allowance(table.places.values, count) * 2 / 3
        assert 0.9 * share < sum(table.parts.map.shown) <= share


def test_a_matrix_shows_each_colour_on_every_cell_and_names_a_cells_places():
    with FullBuilder() as builder:
        builder.table.flash["settings.txt"] = "map = matrix"
        table = reach(builder, "ring")
        table.press("spin")
        brightest = [0] * 768
        for _ in range(48):
            brightest = list(map(max, brightest, table.parts.map.shown))
            table.wait(200)
        assert min(brightest) >= 25
        while "Washington" not in words(table):
            tap(table, "next")
        assert "Pixel 31 of 256" in words(table)


@pytest.mark.parametrize("check", CHECKS)
def test_a_long_hold_leaves(check):
    with MiniBuilder() as builder:
        table = reach(builder, check)
        table.press("spin", ms=2000)
        table.settle()
        assert builder.blinking() == ["states"]


@pytest.mark.slow
@pytest.mark.parametrize("limit", [400, 5000])
def test_the_self_test_and_the_set_up_keep_to_the_current_limit_and_three_flashes_a_second(limit):
    with MiniBuilder(KIT[::-1], map_order="BGR", ring_order="RBG", turned=9) as builder:
        builder.table.flash["settings.txt"] = f"brightness = 100\nmax_milliamps = {limit}"
        flashes = Flashes(builder.table)
        table = reach(builder, "ring")
        for _ in CHECKS:
            table.wait(19_000)
            for _ in range(8):
                table.press("next")
            tap(table)
        builder.begin()
        builder.step(3)
        assert 1 <= flashes.most_in_a_second() <= 3
        assert 200 < table.parts.peak_milliamps <= limit
