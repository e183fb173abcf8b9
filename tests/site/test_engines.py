"""The built site in each of the three browser engines, from a sub-folder of a plain host."""

import json

import pytest

from spinlight_host import Table
from spinlight_host.replay import player, script
from spinlight_host.sim.assembly import settings_text

from .engines import chromium, firefox, webkit

pytestmark = pytest.mark.slow

SETTINGS = {"game": "junior", "players": 2, "seed": 7, "moves": (8, 9), "speed": "fast", "setup_facts": False}


def to_the_winner(table):
    while table.game.phase != "over":
        table.press()
        table.settle()
        yield table.screen()


@pytest.mark.parametrize("engine", [chromium, firefox, webkit])
def test_a_game_is_begun_reloaded_into_and_finished_offline(engine, host, table, tmp_path):
    table.start(**SETTINGS)
    expected = list(to_the_winner(table))
    with engine(tmp_path) as (go, run):

        def do(call):
            return run(f"import('./player.js').then((player) => player.{call})")

        go(host.address)
        do(f"start({json.dumps(settings_text(SETTINGS))})")
        assert do("tap(4)") == expected[:4]

        go(host.address)
        assert "Go on with the game?" in do("prompted()")
        assert do("tap(4)") == expected[3:7]
        do("keptOffline()")

        host.answers = lambda path: path.endswith(("/player.js", "/reader.js"))
        go(host.address)
        assert do(f"tap({len(expected) - 6})") == expected[6:]
        assert do("readAName()") == "Zoë, Ivan"
    assert all(path.startswith("/our%20class/games/") for path in host.asked if path != "/favicon.ico")


def test_a_replay_gives_the_same_screens_as_on_the_desktop(host, tmp_path):
    with Table() as table:
        for game in ("states", "trail", "quiz"):
            table.start(game, players=2, voice=True)
            for press in range(16):
                table.press("next" if press % 3 == 2 else "spin")
                table.settle()
            table.power_off()
            table.flash.clear()
        text = table.script()
    with Table(entropy=0) as table:
        expected = [table.picture().hex() for step in player.steps(script.read(text), table) if step.verb == "settle"]
    assert len(set(expected)) > 30
    with chromium(tmp_path) as (go, run):
        go(host.address)
        assert run(f"import('./player.js').then((player) => player.replay({json.dumps(text)}))") == expected
