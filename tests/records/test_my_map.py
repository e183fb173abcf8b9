"""What the table remembers of each child, through the buttons."""

from pathlib import Path

import pytest

from family import finish, happened, hue, pick, tap, tap_until, words
from quiz_helpers import answer, next_question, play_through, point_at_answer
from spinlight.rules import atlas
from spinlight.store import records
from spinlight_host import Table, report
from spinlight_host.sim.little_flash import LittleFlash

PAGE = (Path(__file__).parents[1] / "fixtures" / "records" / "1.txt").read_bytes()


def person(table, name):
    found = report.read(dict(table.flash))
    assert not found.problems
    return next(one for one in found.people if one.name == name)


def test_my_map_lights_what_a_child_has_seen_is_learning_and_knows(table):
    table.flash["records/1.txt"] = PAGE
    table.start(names="Ana, José")
    pick(table, "My map", "José")
    assert "José's map Know (green) 1 Learning (yellow) 2 Only seen (blue) 1 46 more to visit!" in words(table)
    lit = {state: hue(max(colors)) for state, colors in table.seen().items()}
    assert lit == {"TX": "green", "OK": "yellow", "NM": "yellow", "OH": "blue"}
    tap(table)
    pick(table, "My games")
    assert "Junior Played 3 Won 1 Best score 4" in words(table)


def test_one_menu_entry_forgets_a_person_and_nobody_else(table):
    table.flash["records/1.txt"] = PAGE
    table.start(names="Ana, José")
    pick(table, "My map", "José")
    tap(table)
    pick(table, "Forget me", "Yes")
    assert not [path for path, data in table.flash.items() if "José".encode() in data]
    assert person(table, "Ana").games["quiz"]["played"] == 2


def test_a_junior_game_adds_the_states_that_the_truck_drove_through(table):
    table.start("junior", players=2, seed=1, names="Ana")
    finish(table)
    driven = {state for event in happened(table, "move") if event["player"] == 0 for state in event["path"]}
    ana = person(table, "Ana")
    assert len(driven) > 5 and driven <= set(ana.visited)
    assert ana.games == {"junior": {"played": 1, "won": int(0 in table.game.winners), "best": table.game.scores[0]}}


def test_what_a_child_missed_is_asked_again_another_day_at_their_own_level(table):
    table.flash["records/1.txt"] = PAGE
    table.start("quiz", players=2, names="José, Ana", rounds=2, seed=3)
    play_through(table)
    asked = [(event["kind"], event["card"], len(event["answers"])) for event in happened(table, "question")]
    assert asked[1] == ("capital", "OK", 4)
    assert asked[2] == ("map", "OK", 2)


def test_a_child_at_the_easiest_level_is_not_handed_anothers_question(table):
    table.flash["records/1.txt"] = PAGE
    table.start("quiz", players=2, names="Ana, josé", questions=["map"])
    answer(table, right=False)
    assert table.screen().startswith("It was")


@pytest.mark.parametrize("teams", [False, True])
def test_all_fifty_are_celebrated_once(table, teams):
    nearly = records.Record("Wilhelmina")
    nearly.visited = [code for code in atlas.CODES if code != "TX"]
    table.flash["records/1.txt"] = records.HEADING + b"\n" + nearly.line()
    table.start("quiz", players=1, names="Wilhelmina", rounds=1, seed=4, region=["TX"], teams=teams)
    play_through(table)
    tap(table)
    assert "★ Wilhelmina ★ 50! You have seen all fifty states!" in words(table)
    tap(table)
    pick(table, "Play again")
    play_through(table)
    tap(table)
    assert "Play again" in table.screen()


def test_with_a_full_flash_the_table_says_once_that_answers_are_not_kept(table):
    table.start("quiz", players=1, names="Ana", rounds=3)
    table.change(flash_full=True)
    answer(table)
    assert "no room to keep the answers" in words(table)
    answer(table)
    assert table.screen().startswith("✓")


@pytest.mark.slow
def test_a_power_cut_at_any_step_of_the_last_answer_counts_it_and_the_game_exactly_once():
    def about_to_answer():
        table = Table(flash=LittleFlash({"records/1.txt": PAGE}), entropy=1)
        table.start("quiz", players=1, names="Ana", rounds=1, seed=1, region=["OK"], questions=["capital"])
        next_question(table)
        point_at_answer(table)
        return table

    def play_on(table):
        tap_until(table, lambda: "Play again" in table.screen())

    with about_to_answer() as table:
        first = table.flash.steps
        play_on(table)
        steps, expected = table.flash.steps - first, (person(table, "Ana"), person(table, "José"))
    assert expected[0].games["quiz"]["played"] == 3 and steps > 10
    for cut in range(steps):
        with about_to_answer() as table:
            table.flash.cut_at = table.flash.steps + cut
            with pytest.raises(RuntimeError, match="power is off"):
                play_on(table)
            table.power_cycle()
            if "Go on" in table.screen():
                tap(table)
                play_through(table)
            assert (person(table, "Ana"), person(table, "José")) == expected, cut
