"""The page restarts the table for its own reasons, and none of them may cost a saved game."""

import pytest

from family import pick, tap, tap_until, words
from spinlight.store import saves
from spinlight_host import Table
from spinlight_host.web import ready_made
from spinlight_host.web.controller import TableController
from spinlight_host.web.live import LiveTable

RESTARTS = [
    ("restart", ()),
    ("build", ("mini",)),
    ("file", ("settings.txt", "game = die\nplayers = 1\n")),
    ("file", ("settings.txt", "game = {game}\nplayers = 3\nseed = 8\n")),
    ("file", ("settings.txt", "nonsense\n")),
]


def in_play(table, game):
    table.start(game, players=2, seed=7)
    for _ in range(4):
        tap(table)
    (controller := TableController(table)).view()
    return controller


def saved_game(table, game):
    return saves.decode(table.flash[f"saves/{game}.json"])


@pytest.mark.parametrize("game", ["junior", "quiz"])
@pytest.mark.parametrize(("verb", "details"), RESTARTS)
def test_no_restart_and_no_tapping_after_it_replaces_a_saved_game(table, game, verb, details):
    controller = in_play(table, game)
    before = saved_game(table, game)["game"]
    controller.do(verb, tuple(detail.format(game=game) for detail in details), None)
    assert saved_game(table, game)["game"] == before
    table.settle()
    for _ in range(4):
        tap(table)
    after = saved_game(table, game)["game"]
    assert (after["seed"], after["players"]) == (7, 2)


def test_a_restart_does_not_give_up_on_a_game_that_has_tripped_twice(table):
    controller = in_play(table, "junior")
    tripped = b"".join(saves.framed(saves.pack(saved_game(table, "junior") | {"trips": 2})))
    table.flash["saves/junior.json"] = tripped
    controller.restart()
    assert "tripped" in table.screen() and table.flash["saves/junior.json"] == tripped


def test_only_the_workbench_puts_the_set_up_in_the_menu(tmp_path):
    def menu():
        table.settle()
        return [str(label) for label in table.pico.modules["spinlight.watch"].choice.labels]

    with Table(flash=tmp_path) as table:
        ready_made.mark(table.flash)
        (controller := TableController(table)).restart()
        assert menu()[-1] == "Settings"
        controller.do("ready_made", (False,), None)
        assert "Set up the lights" in menu()


def test_a_colour_order_in_the_settings_leaves_reds_ring_red(table):
    ready_made.mark(table.flash)
    TableController(table).do("file", ("settings.txt", "game = die\nplayers = 1\nring_color_order = RGB\n"), None)
    table.settle()
    assert {(bool(red), green, blue) for red, green, blue in table.lit("ring").values()} == {(True, 0, 0)}


def test_spinlight_play_offers_no_set_up(play, new_tab):
    tab = new_tab(play())
    tab.until(lambda view: view["games"])
    tab.tap("prev")
    tab.reads("►Settings")


@pytest.mark.parametrize("board", ["string", "matrix"])
def test_nobody_is_asked_to_lay_a_sheet_that_the_page_lays(table, board):
    ready_made.mark(table.flash)
    table.start("quiz", players=1, rounds=1, map=board, voice=True)
    assert words(table) == "State Quiz 1 question each. Ready? SPIN: turn a card"
    assert table.heard() == ["Ready?"]


@pytest.mark.parametrize("finished", [True, False])
def test_the_board_is_the_one_that_is_answered_in_the_set_up(table, finished):
    table.start()
    live = LiveTable(TableController(table))
    pick(table, "Set up the lights")
    pick(table, "A 16 x 16 matrix")
    live.pass_time(50)
    tap_until(table, lambda: "all of Texas" in words(table))
    assert table.places.grid and set(table.seen("map")) == {"TX"}
    while "let's play" not in words(table):
        tap(table, "spin" if finished else "back")
    live.pass_time(50)
    assert bool(table.places.grid) == finished
