"""Places of many pixels, rings of any size, and two strings on one wire, read from what the pixels show."""

import random
import tracemalloc

import pytest

from spinlight.show import dial, power
from spinlight.show.palette import BLUE, RED, WHITE
from spinlight.store import matrix

STEADY, PULSE = 0, 1
MATRIX = matrix.layout("top_left", "rows", matrix.STATES)
PURE_GREEN = 0x00FF00
SHOWN = {RED: (255, 0, 0), PURE_GREEN: (0, 255, 0), BLUE: (0, 0, 255)}


def matrix(breadboard, **changes):
    return breadboard.strings(256, MATRIX.spread, **{"brightness": 100, "max_milliamps": 20000} | changes)


def under(breadboard, code):
    return [breadboard.parts.map.colors()[pixel] for pixel in MATRIX.under(MATRIX.states[code])]


def lit(string):
    return [pixel for pixel, color in enumerate(string.colors()) if any(color)]


def test_a_whole_state_lights_and_nothing_else(breadboard):
    strings = matrix(breadboard)
    strings.map.add(MATRIX.states["FL"], RED)
    strings.show()
    assert lit(breadboard.parts.map) == [202, 203, 212, 213, 234, 235]


def test_marks_that_share_a_state_show_side_by_side_and_stay_still(breadboard):
    strings = matrix(breadboard)
    for color in SHOWN:
        strings.map.add(MATRIX.states["FL"], color)
    for now in (0, 600, 1200):
        strings.show(now)
        assert under(breadboard, "FL") == [color for color in SHOWN.values() for _ in range(2)]


def test_more_marks_than_a_state_has_cells_take_turns(breadboard):
    strings = matrix(breadboard)
    for color in SHOWN:
        strings.map.add(MATRIX.states["ME"], color)
    red, green, blue = SHOWN.values()
    turns = [strings.show(now) and under(breadboard, "ME") for now in (0, 512, 1024)]
    assert turns == [[red, green], [green, blue], [blue, red]]


@pytest.mark.parametrize("voice", [False, True])
@pytest.mark.parametrize("limit", [400, 800])
def test_the_limit_counts_every_dark_cell_and_the_speaker(breadboard, limit, voice):
    strings, chance = matrix(breadboard, max_milliamps=limit, voice=voice), random.Random(4)
    for turn in range(30):
        strings.map.clear()
        for place in range(50) if turn < 2 else chance.choices(range(50), k=turn):
            strings.map.add(place, chance.randrange(1 << 24) if turn else WHITE, turn % 2, chance.randrange(90, 256))
        for place in range(16):
            strings.ring.set(place, WHITE)
        strings.show(turn * 100)
    assert limit - 40 < breadboard.parts.peak_milliamps + 52 * voice <= limit


@pytest.mark.parametrize(("ring", "volume"), [(16, 0), (16, 100), (60, 70), (60, 100)])
@pytest.mark.parametrize("told", [1, 100, 256, None], ids="told of {} pixels".format)
def test_a_matrix_and_a_ring_of_24_keep_to_the_limit_whatever_they_are_taken_for(breadboard, told, ring, volume):
    values = {"brightness": 100, "ring_pixels": ring, "voice": bool(volume), "volume": volume}
    strings = breadboard.strings(told or 256, None if told else MATRIX.spread, **values)
    breadboard.parts.map.count, breadboard.parts.ring.count = 256, max(ring, 24)
    for places in (1, 50, strings.map.count):
        for lights in (strings.map, strings.ring):
            for place in range(places):
                lights.set(place, WHITE)
        assert all(map(any, strings.show(places)))
    speaker = power.speaker_milliamps(breadboard.values(**values), told or 256)
    assert breadboard.parts.peak_milliamps + speaker <= 400


def test_with_too_little_current_for_every_cell_each_state_keeps_one(breadboard):
    strings = matrix(breadboard, max_milliamps=400, ring_pixels=60, voice=True)
    for place in MATRIX.states.values():
        strings.map.add(place, WHITE)
    strings.show(0)
    assert {sum(map(any, under(breadboard, code))) for code in MATRIX.states} == {1}


def test_dimmest_lifts_a_faint_mark_and_leaves_full_and_dark_ones(breadboard):
    seen = []
    for dimmest in (0, 4, 15):
        strings = breadboard.strings(color_order="RGB", dimmest=dimmest)
        for pixel, level in enumerate((0, 64, 255)):
            strings.map.add(pixel, RED, STEADY, level)
        seen.append(list(strings.show()[0][:9:3]))
    assert seen == [[0, 10, 201], [0, 17, 201], [0, 38, 201]]


def test_the_maps_brightness_rises_from_nothing_to_all():
    shares = [power.behind_paper(brightness) for brightness in range(101)]
    assert (shares[0], shares[100], sorted(shares)) == (0, 100, shares)


@pytest.mark.parametrize("count", range(16, 61))
def test_a_large_ring_gives_every_pixel_to_one_wedge_that_it_lies_in(count):
    wedges = [dial.pixels_under(place, count) for place in range(16)]
    assert sorted(pixel for wedge in wedges for pixel in wedge) == list(range(count))
    for place, wedge in enumerate(wedges):
        assert wedge
        assert all(abs((pixel * 16 / count - place + 8) % 16 - 8) <= 0.5 for pixel in wedge)


@pytest.mark.parametrize(
    ("count", "offset", "backwards", "pixels"), [(24, 0, False, [4, 5]), (60, 20, True, [7, 8, 9, 10])]
)
def test_a_place_lights_its_wedge_of_a_large_ring(breadboard, count, offset, backwards, pixels):
    strings = breadboard.strings(ring_pixels=count, ring_offset=offset, ring_reversed=backwards)
    strings.ring.add(3, RED)
    strings.show()
    assert lit(breadboard.parts.ring) == pixels


@pytest.mark.parametrize("count", [8, 12])
def test_on_a_small_ring_no_place_is_lost_under_the_wash_beside_it(breadboard, count):
    strings = breadboard.strings(ring_pixels=count)
    for place in range(16):
        strings.ring.clear()
        for other in range(16):
            strings.ring.add(other, *((RED, STEADY, 255) if other == place else (BLUE, PULSE, 70)))
        for now in (0, 100):
            strings.show(now)
            reds = [pixel for pixel, color in enumerate(breadboard.parts.ring.colors()) if color[0]]
            assert reds == dial.pixels_under(place, count)


@pytest.mark.parametrize("driver", ["pio", "bitstream"])
@pytest.mark.parametrize("chain", ["ring_first", "map_first"])
def test_a_chain_carries_both_pictures_and_the_armed_frame_on_one_pin(breadboard, chain, driver):
    breadboard.wire(ring_order="GRBW")
    strings = breadboard.strings(chain=chain, ring_color_order="GRBW", pixel_driver=driver)
    parts = breadboard.parts
    strings.ring.add(7, RED)
    strings.driver.arm(strings.ring)
    strings.ring.clear()
    strings.ring.add(15, RED)
    strings.map.add(99, BLUE)
    strings.show()
    assert (lit(parts.map), lit(parts.ring)) == ([99], [15])
    strings.driver.fire()
    assert (lit(parts.map), lit(parts.ring)) == ([99], [7])
    assert list(breadboard.chip.outputs) == [3 if chain == "ring_first" else 2]


def test_an_interrupt_does_not_wait_for_a_long_chain(breadboard):
    strings = breadboard.strings(1000, chain="ring_first")
    strings.driver.arm(strings.ring)
    strings.show()
    before = breadboard.clock.now
    strings.driver.fire()
    assert breadboard.clock.now - before < 100_000


def test_with_no_ring_its_pin_is_left_alone(breadboard):
    strings = breadboard.strings(ring_pixels=0)
    strings.ring.add(0, RED)
    strings.map.add(1, RED)
    strings.driver.arm(strings.ring)
    strings.show()
    strings.driver.fire()
    assert (lit(breadboard.parts.map), list(breadboard.chip.outputs)) == ([1], [2])


def test_a_change_of_brightness_makes_nothing_as_long_as_the_string(breadboard):
    strings = breadboard.strings(1000, color_order="GRBW")
    sizes = []
    for brightness in (20, 30):
        tracemalloc.start()
        strings.driver.configure(breadboard.values(color_order="GRBW", brightness=brightness))
        sizes = [trace.size for trace in tracemalloc.take_snapshot().traces]
        tracemalloc.stop()
    assert 0 < max(sizes) < 1000
