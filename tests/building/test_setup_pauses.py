"""The guided set-up loses nothing to a pause, a power cut or a full flash."""

import json
from binascii import crc32

import pytest

from building.builders import PRINTED_LIST, THREADINGS, FullBuilder, MiniBuilder, primary
from family import menu, tap, words
from spinlight_host.user_files.typed_files import read_leds, read_settings
from typed_files import FIXTURES

SWEEP = THREADINGS["50 pixels, swept from west to east"]
OLD_MAP = ("# Ours\n" + "\n".join(PRINTED_LIST)).encode()
SLOT = "saves/setup.json"


def mapped(builder):
    return read_leds(builder.table.flash["leds.txt"]).states == builder.threaded(str.isalpha)


def enveloped(data):
    body = json.dumps(data)
    return f'{{"format":1,"crc":"{crc32(body.encode()):08x}","data":{body}}}\n'


def test_a_pause_leaves_the_old_map_in_use_and_goes_on_at_the_same_pixel():
    with FullBuilder(SWEEP) as builder:
        builder.table.flash["leds.txt"] = OLD_MAP
        builder.begin()
        builder.name(most=20)
        tap(builder.table, "back")
        builder.pick("Pause")
        assert (builder.table.flash["leds.txt"], builder.table.lit("map")) == (OLD_MAP, {})

        builder.pick("Set up the lights")
        builder.parts()
        assert "20 of 50 states" in words(builder.table)
        tap(builder.table)
        assert builder.white_pixel() == 20
        builder.finish()
        assert mapped(builder)


def test_the_mini_goes_on_at_the_same_state_after_a_pause_and_after_a_cut():
    with MiniBuilder(SWEEP, ring_order="RGBW", turned=6, anticlockwise=True) as builder:
        builder.begin()
        for done, stop in ((12, lambda: builder.menu("menu")), (24, builder.table.power_off)):
            builder.step(12)
            stop()
            builder.resume()
            builder.pick("keep")
            assert builder.wanted() == PRINTED_LIST[done]
        builder.finish()
        assert mapped(builder)


def test_what_the_mini_began_can_be_finished_with_a_screen():
    with MiniBuilder(SWEEP) as mini, FullBuilder(SWEEP) as full:
        mini.begin()
        mini.step(25)
        full.table.flash[SLOT] = mini.table.flash[SLOT]
        full.resume()
        tap(full.table)
        full.finish()
        assert mapped(full)


def test_starting_over_asks_first():
    with FullBuilder(SWEEP) as builder:
        builder.begin()
        builder.name(most=3)
        for answer, kept in (("No", True), ("Yes", False)):
            tap(builder.table, "back")
            builder.pick("Start over")
            builder.pick(answer)
            assert (SLOT in builder.table.flash) == kept
        assert "Which places" in words(builder.table)


def test_a_set_up_that_version_1_paused_goes_on():
    found = json.loads((FIXTURES / SLOT).read_text())["data"]["found"]
    spaces = [space for space in map(str, range(69)) if space not in dict(found["trail"])]
    lines = [""] * 100
    for place, pixel in found["states"] + found["trail"] + list(zip(spaces, range(30, 100), strict=False)):
        lines[pixel] += " " + place
    with FullBuilder([line.strip() or "-" for line in lines]) as builder:
        builder.table.flash[SLOT] = (FIXTURES / SLOT).read_bytes()
        builder.resume()
        tap(builder.table)
        assert builder.white_pixel() == 30
        builder.finish()
        assert mapped(builder)
        assert len(read_leds(builder.table.flash["leds.txt"]).spaces) == 69


GOOD = {"version": 1, "count": 50, "pixel": 1, "boards": ["states"], "found": {"states": [["WA", 0]]}}


@pytest.mark.parametrize(
    ("text", "aside"),
    [
        (enveloped(GOOD)[:40], "damaged"),
        (enveloped({}), "damaged"),
        (enveloped(GOOD | {"count": 5000}), "damaged"),
        (enveloped(GOOD | {"boards": ["trail"]}), "damaged"),
        (enveloped(GOOD | {"found": {"states": [["ZZ", 0]]}}), "damaged"),
        (enveloped(GOOD | {"found": {"states": [["WA", 50]]}}), "damaged"),
        (enveloped(GOOD | {"version": 2}), "newer1"),
    ],
)
def test_a_save_that_cannot_be_used_is_kept_aside(text, aside):
    with FullBuilder() as builder:
        builder.table.flash[SLOT] = text
        builder.resume()
        assert "kept aside" in words(builder.table)
        tap(builder.table)
        assert "Which places" in words(builder.table)
        assert builder.table.flash["saves/setup." + aside] == text.encode()


def test_a_cut_at_any_step_of_the_last_answer_and_the_save_loses_neither_map():
    with FullBuilder(SWEEP) as builder:
        builder.table.flash["leds.txt"] = OLD_MAP
        builder.begin()
        builder.name(most=49)
        files = dict(builder.table.flash)
    outcomes = []
    for step in range(30):
        with FullBuilder(SWEEP) as builder:
            table = builder.table
            table.flash.update(files)
            builder.resume()
            tap(table)
            table.flash.cut_at = table.flash.steps + step
            for _ in range(2):
                table.press("spin")
                table.wait(1000)
            if table.prompt:
                break
            outcomes.append("new" if mapped(builder) else table.flash["leds.txt"])
            table.flash.cut_at = None
            if SLOT in table.flash:
                builder.resume()
                if "Go on" in words(table):
                    tap(table)
                builder.finish()
            assert mapped(builder)
    assert set(outcomes) == {OLD_MAP, "new"}


def test_a_cut_while_the_strings_order_is_written_leaves_the_ring_right():
    orders = set()
    for step in range(30):
        with FullBuilder(map_order="BRG") as builder:
            builder.enter()
            tap(builder.table, times=4)
            tap(builder.table, "next", 2)
            builder.table.flash.cut_at = builder.table.flash.steps + step
            builder.table.press("spin")
            builder.table.wait(1000)
            values = read_settings(builder.table.flash.get("settings.txt", b"")).values
            orders.add((values["color_order"], values["ring_color_order"] or values["color_order"]))
            if builder.table.prompt:
                break
    assert orders == {("GRB", "GRB"), ("BRG", "GRB")}


def test_a_flash_that_fills_keeps_the_old_map_and_the_answers():
    with FullBuilder(SWEEP) as builder:
        table = builder.table
        table.flash["leds.txt"] = OLD_MAP
        builder.begin()
        builder.name()
        table.change(flash_full=True)
        builder.pick("Save")
        assert "Not saved" in words(table)
        assert "come back" in words(table)
        assert table.flash["leds.txt"] == OLD_MAP

        table.change(flash_full=False)
        builder.resume()
        builder.pick("Save")
        assert mapped(builder)


def test_on_a_full_flash_the_set_up_says_so_and_works_until_the_power_goes():
    with FullBuilder(SWEEP, map_order="RGB", flash_full=True) as builder:
        table = builder.table
        builder.resume()
        builder.pick("Only the states")
        builder.length()
        assert "Not saved" in words(table)
        builder.finish()
        assert "The Pico is full" in words(table)
        tap(table)

        builder.pick("Self-test")
        tap(table)
        assert primary(builder.string()) == "Red"
        tap(table, "next")
        assert "Pixel 1 of 50 Washington" in words(table)
        assert not list(table.flash)


@pytest.mark.parametrize("lights", ["string", "matrix"])
def test_answers_that_last_until_the_power_goes_outlast_the_end_of_a_game(lights):
    parts = {"threading": SWEEP} if lights == "string" else {"matrix": ("bottom_left", "rows")}
    with FullBuilder(flash_full=True, **parts) as builder:
        table = builder.table
        builder.resume()
        if lights == "string":
            builder.pick("Only the states")
            builder.length()
            builder.finish()
        assert "until the power goes off" in words(table)
        tap(table)
        table.change(flash_full=False)
        builder.pick("Die")
        table.pico.free_heap -= 4000
        menu(table, "Save for later")
        assert "let's play" in words(table) and table.pico.boots == 1


@pytest.mark.parametrize(("full", "lit"), [(False, 16), (True, 8)])
def test_the_minis_ring_says_whether_the_map_was_saved(full, lit):
    with MiniBuilder() as builder:
        builder.begin()
        builder.table.change(flash_full=full)
        builder.finish()
        assert (len(builder.dial()), primary(builder.dial().values()) == "Red") == (lit, full)


@pytest.mark.filterwarnings("ignore::spinlight_host.table.FirmwareCrashed")
def test_a_crash_gives_the_games_their_whole_string_back():
    with FullBuilder() as builder:
        builder.table.flash[SLOT] = enveloped(GOOD)
        builder.resume()
        builder.table.crash()
        builder.table.settle()
        tap(builder.table)
        builder.pick("Self-test")
        tap(builder.table)
        assert len(builder.table.lit("map")) == 50
