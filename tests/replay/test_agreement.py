"""The simulator against real MicroPython on the emulated RP2040."""

from dataclasses import replace
from pathlib import Path

import pytest

import needs
from family import tap
from spinlight.rules import catalog
from spinlight_host import Table
from spinlight_host.cli import main
from spinlight_host.errors import UserError
from spinlight_host.replay import agreement, emulated, player, script
from spinlight_host.sim.flash import Flash

SCRIPTS = sorted((Path(__file__).parent / "scripts").glob("*.txt"))


def assert_they_agree(path, capsys):
    status = main(["replay", str(path), "--emulate", "--micropython", needs.pico_uf2()])
    said = capsys.readouterr()
    assert status == 0, f"{said.err}\n{path.read_text()}"
    prompts = sum(step.verb == "settle" for step in script.load(path).steps)
    assert f"agree at {prompts} of {prompts} prompts" in said.out


def ending(name):
    """A script that takes up a saved game just before its end. It is recorded afresh, so no change can outdate it."""
    with Table(entropy=0) as table:
        table.start(name, players=max(2, catalog.player_range(name)[0]), seed=7, speed="fast")
        flashes = []
        while table.game.phase != "over" if catalog.ends(name) else len(flashes) < 6:
            flashes.append(dict(table.flash))
            tap(table)
    taps = 2 if catalog.ends(name) else 1
    with Table(flash=Flash(flashes[-taps]), entropy=0) as table:
        table.start()
        tap(table, times=1 + taps)  # the first is for "Go on"
        assert table.game.name == name
        assert (table.game.phase == "over") == catalog.ends(name)
        return table.script()


@pytest.mark.slow
@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_lights_and_screens_agree_at_every_prompt(path, capsys):
    assert_they_agree(path, capsys)


@pytest.mark.slow
@pytest.mark.parametrize("name", catalog.names())
def test_a_game_saved_on_the_desktop_ends_the_same_on_micropython(name, tmp_path, capsys):
    path = tmp_path / f"{name}.txt"
    path.write_text(ending(name))
    assert_they_agree(path, capsys)


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_each_script_still_gets_as_far_as_a_spin(path):
    """A script names buttons and not words, so after a change to a menu it could agree about nothing but that menu."""
    with player.play(script.load(path)) as table:
        assert table.game.name in path.stem
        assert {"spin", "roll"} & {event["event"] for event in table.events}


def last_sight(text, watch_ms):
    with Table(entropy=0) as table:
        return list(agreement.observe(script.read(text), table, watch_ms))[-1]


def test_a_glance_at_moving_lights_agrees_with_a_long_look():
    for text in [*(path.read_text() for path in SCRIPTS), ending("junior")]:
        long_look = last_sight(text, agreement.SIMULATED_MS)
        assert long_look.lights
        assert agreement.differences(long_look, last_sight(text, agreement.EMULATED_MS)) == []


def test_each_kind_of_difference_is_caught():
    text = Path(__file__).with_name("junior.txt").read_text()
    right = last_sight(text, agreement.SIMULATED_MS)

    def complaints(observation):
        return "\n".join(agreement.differences(right, observation))

    assert "lit only on the emulator" in complaints(last_sight(text.replace("seed = 7", "seed = 8"), 300))
    assert "never in the simulator" in complaints(last_sight(text.replace("| seed", "| brightness = 41\n| seed"), 300))
    assert "lit only in the simulator" in complaints(replace(right, lights={}))
    assert "screens differ" in complaints(replace(right, picture=right.picture[:-1] + b"\x55"))
    assert "the prompt is" in complaints(replace(right, prompt=None))


def test_a_pulse_may_be_caught_between_two_of_the_simulators_frames():
    pulse = agreement.Observation(1, "spin", b"", "", {"map TX": {(level, 0, 0) for level in range(32, 99, 6)}})
    assert not agreement.differences(pulse, replace(pulse, lights={"map TX": {(102, 0, 0), (35, 0, 0)}}))
    for wrong in ((115, 0, 0), (0, 0, 0), (98, 5, 0)):
        assert agreement.differences(pulse, replace(pulse, lights={"map TX": {wrong}}))


@pytest.mark.parametrize("step", ["crash", "change flash_full on", "file settings.txt\n| ring_pin = 7"])
def test_what_only_the_simulator_can_do_is_refused_with_its_line(step):
    with pytest.raises(UserError, match="line 3: the emulated Pico"):
        emulated.check(script.read("spinlight script 1\npower on\n" + step))
