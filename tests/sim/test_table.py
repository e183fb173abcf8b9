"""Table, with the real firmware."""

import subprocess
import sys

import pytest

from family import menu, tap, tap_until
from spinlight.rules import new_game
from spinlight_host import Table
from spinlight_host.sim.clock import Stuck
from spinlight_host.sim.little_flash import LittleFlash


def finished(table):
    tap_until(table, lambda: table.game is not None and table.game.phase == "over", most=400)
    return table.events


@pytest.fixture(scope="module")
def undisturbed():
    with Table() as table:
        table.start("junior", players=2, seed=7, speed="fast")
        return finished(table)


def test_start_writes_the_settings_and_reaches_a_prompt(table):
    table.start("states", players=3, seed=7, moves=[1, 2, 0], sound=False)
    assert table.flash["settings.txt"] == b"game = states\nplayers = 3\nseed = 7\nmoves = 1, 2, 0\nsound = off\n"
    assert table.prompt in ("spin", "choice", "tap")
    assert table.events == new_game("states", players=3, seed=7, moves=[1, 2, 0]).apply("start")


def test_with_no_game_it_boots_to_the_menu(table):
    table.start()
    assert (table.game, table.events, table.prompt) == (None, [], "choice")
    assert "Junior" in table.screen()


@pytest.mark.slow
def test_two_tables_interleave(undisturbed):
    with Table() as first, Table(screen=False) as second:
        first.start("junior", players=2, seed=7, speed="fast")
        second.start("states", players=2, seed=8)
        while first.game.phase != "over":
            tap(first)
            tap(second)
        assert first.events == undisturbed
        assert (second.game.name, second.screen()) == ("states", "")
        assert any(event["event"] == "spin" for event in second.events)


@pytest.mark.slow
@pytest.mark.parametrize("flash", [None, LittleFlash])
def test_f17_events_appear_once_however_often_the_plug_is_pulled(undisturbed, flash):
    with Table(flash=flash and flash()) as table:
        table.start("junior", players=2, seed=7, speed="fast")
        for delay in (0, 300, 900, 1500, 2100, 2700):
            tap(table)
            tap_until(table, lambda: table.prompt == "spin", most=400)
            table.press("spin")
            table.wait(delay)
            before = table.events
            table.power_cycle()
            assert table.events == before
        assert finished(table) == undisturbed


def test_f28_events_appear_once_after_a_crash_in_a_spin(table, undisturbed):
    table.start("junior", players=2, seed=7, speed="fast")
    tap_until(table, lambda: table.prompt == "spin", most=400)
    table.press("spin")
    table.crash()
    table.settle()
    assert "RuntimeError: injected" in table.crashes[0]
    assert finished(table) == undisturbed


def test_an_undo_is_added_to_the_record(table):
    table.start("states", players=2, seed=7, setup_facts=False)
    tap_until(table, lambda: table.prompt == "choice")
    tap(table)
    before = table.events
    menu(table, "Undo")
    assert table.events[:-1] == before
    assert table.events[-1]["event"] == "undo"
    after = table.events
    table.power_cycle()
    tap(table)
    assert table.events == after


def test_the_wires_follow_the_pin_settings(table):
    table.start("die", players=1, seed=7, ring_pin=7, spin_pin=20, sda_pin=18, scl_pin=19)
    tap(table)
    assert table.events[-1]["event"] == "roll"
    assert table.lit("ring")
    assert table.screen()


def test_a_corrupt_frame_shows(table):
    table.start("junior", players=2, seed=7)
    table.corrupt("map")
    assert len(table.lit("map")) > 40


def test_with_the_power_off_there_is_nothing(table):
    table.start("junior", players=2, seed=7)
    table.power_off()
    table.press("spin")
    assert (table.screen(), table.lit("map"), table.lit("ring"), table.game, table.prompt) == ("", {}, {}, None, None)
    with pytest.raises(Stuck, match="the power is off"):
        table.settle()


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda table: table.press("start"), "the buttons are spin, prev, next, back"),
        (lambda table: table.lit("dial"), "map, trail and ring"),
        (lambda table: table.wait(-1), "0 ms or more"),
        (lambda table: table.press("spin", "60"), "0 ms or more, not '60'"),
        (lambda table: table.spike("spin", -5), "from 1 to 1000000, not -5"),
        (lambda table: table.spike("spin", 2.5), "a whole number of microseconds"),
        (lambda table: table.crash("boom"), "crash takes an error"),
        (lambda table: Table(firmware="no-such-folder"), "no-such-folder has no main.py"),
        (lambda table: table.change(chatter=5), "no switch called 'chatter'"),
        (lambda table: table.change(map_order="RGG"), "colour order"),
        (lambda table: table.change(screen="no"), "screen must be on or off"),
    ],
)
def test_a_slip_is_named(table, slip, message):
    with pytest.raises(ValueError, match=message):
        slip(table)


def test_a_number_is_not_a_files_content(table):
    with pytest.raises(TypeError):
        table.flash["saves/count"] = 5
    assert not table.flash.names("")


def test_an_errors_class_is_as_good_as_an_error_and_raises_no_warning(table, recwarn):
    table.start("die")
    table.crash(MemoryError)
    table.settle()
    assert "MemoryError" in table.crashes[0]
    assert not recwarn


def test_a_failing_test_shows_the_table(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "def test_it(table):\n    table.start()\n    table.press('next')\n    assert table.game\n"
    )
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-p", "no:hypothesispytest"]
    shown = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    for part in ("Spinlight: table", "Junior", "ring: ", "map: ", "press next 60"):
        assert part in shown


def test_importing_the_plugin_loads_no_simulator():
    code = "import sys, spinlight_host.pytest_plugin; print('spinlight_host.sim' in sys.modules)"
    shown = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert shown.strip() == "False"
