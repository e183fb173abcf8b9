"""Time, fingers and scripts, with no server and no wall clock."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinlight_host import Table
from spinlight_host.replay import player, script
from spinlight_host.sim.parts import BUTTONS
from spinlight_host.web.buttons import SharedButtons
from spinlight_host.web.pace import Pace
from spinlight_host.web.script_export import script_of


def pace_at(*seconds, **state):
    pace = Pace(iter([0, *seconds]).__next__)
    vars(pace).update({"watched": True, **state})
    return pace


def test_fractions_of_a_millisecond_are_not_lost():
    pace = pace_at(*(frame / 64 for frame in range(1, 65)))
    assert sum(pace.due() for _ in range(64)) == 1000


@pytest.mark.parametrize(
    ("state", "held", "ms"),
    [
        ({"speed": 4}, False, 500),
        ({"speed": 4}, True, 125),
        ({"speed": 0.25}, True, 31),
        ({"paused": True}, False, 0),
        ({"watched": False}, False, 0),
    ],
)
def test_what_an_eighth_of_a_second_is_worth(state, held, ms):
    assert pace_at(0.125, **state).due(held) == ms


def test_a_laptops_sleep_is_not_made_up():
    assert pace_at(3600).due() == 250


@pytest.mark.parametrize("chatter_ms", [0, 15])
def test_taps_that_take_no_time_all_count(table, chatter_ms):
    table.change(chatter_ms=chatter_ms)
    table.start()
    buttons = SharedButtons(table)
    for down in (True, False) * 2:
        buttons.move("tab", "next", down)
    buttons.wait(600)
    assert "►Wagon Trail" in table.screen()


def test_a_button_stays_down_until_its_last_finger_leaves(table):
    buttons = SharedButtons(table)
    buttons.move("one tab", "spin", True)
    buttons.move("another", "spin", True)
    for leaving, closed in (("one tab", {"spin"}), ("another", set())):
        buttons.release_all(leaving)
        buttons.wait(100)
        assert table.parts.closed == closed


def test_a_script_reads_as_presses(table):
    table.power_on()
    buttons = SharedButtons(table)
    for down, ms in ((False, 3000), (True, 90), (False, 1000)):
        buttons.move("tab", "next", down)
        buttons.wait(ms)
    assert script_of(table).splitlines()[-2:] == ["press next 90", "wait 960"]


moves = st.tuples(st.sampled_from(BUTTONS), st.sampled_from([0, 30, 90, 900]), st.sampled_from([0, 45, 400, 2500]))


@settings(max_examples=10)
@given(st.lists(moves, min_size=4, max_size=12), st.sampled_from([0, 15]))
def test_any_fingering_replays_to_the_same_table(moves, chatter_ms):
    with Table(chatter_ms=chatter_ms) as table:
        table.start("junior", players=2)
        buttons = SharedButtons(table)
        for button, held_ms, rest_ms in moves:
            for down, ms in ((True, held_ms), (False, rest_ms)):
                buttons.move("tab", button, down)
                buttons.wait(ms)
        with player.play(script.read(script_of(table))) as again:
            assert (again.ms, again.events, again.picture()) == (table.ms, table.events, table.picture())
