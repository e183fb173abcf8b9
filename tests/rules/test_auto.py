import json

import pytest

from playing import only, play_out
from spinlight.rules import catalog, new_game
from spinlight_host import narration
from spinlight_host.cli import main


@pytest.fixture
def auto(capsys):
    def run(words):
        assert main(["auto", *words.split()]) == 0
        lines = capsys.readouterr().out.splitlines()
        return [json.loads(line) for line in lines] if "--json" in words else lines

    return run


@pytest.mark.parametrize("name", catalog.names())
def test_every_game_is_told_in_words_with_a_line_for_each_event(auto, name):
    players = catalog.player_range(name)[1]
    record = auto(f"{name} --players {players} --seed 7 --json")
    lines = auto(f"{name} --players {players} --seed 7")
    assert record[0] == {"event": "start", "game": name, "players": players, "seed": 7}
    assert (record[-1]["event"] == "end") == catalog.ends(name)
    assert len(lines) == len(record)
    assert lines[0].startswith(catalog.title(name))
    assert not [line for line in lines if "{" in line or "None" in line]


def test_the_json_is_the_rules_own_record(auto):
    expected = play_out(new_game("states", 3, 7, markup=20, moves=[1, 0, 3]), ["easy", "normal", "best"])
    assert auto("states --seats easy,normal,best --seed 7 --set markup=20 --set moves=1,jam,3 --json") == expected


def test_a_value_is_read_as_in_settings_txt(auto):
    assert auto("STATES --seed 1 --set Markup=$20 --json") == auto("states --seed 1 --set markup=20 --json")


def test_a_game_with_no_end_stops(auto):
    assert len(only(auto("die --json"), "roll")) == 20
    assert len(only(auto("die --actions 600 --json"), "roll")) == 600


def test_without_a_seed_each_game_is_new_and_can_be_played_again(auto):
    first, second = auto("junior --json"), auto("junior --json")
    assert first != second
    assert auto(f"junior --seed {first[0]['seed']} --json") == first


def test_dice_wheels_and_the_timer_are_told_as_they_are(auto):
    first = auto("die --seed 1 --set dice=3d6 --json")[1]
    assert auto("die --seed 1 --set dice=3d6")[1].endswith(
        "rolls {}: {}, {} and {}.".format(first["value"], *first["faces"])
    )
    spun = {line.split(" spins ")[1] for line in auto("spinner --seed 1 --set moves=-1,0,red --set prices=none")[1:]}
    assert spun == {"-1.", "0.", "red."}
    assert "  Player 1 spins Traffic Jam." in auto("spinner --seed 1 --set moves=0,1")
    assert auto("timer")[1] == "  The sand runs for 60 seconds."


def test_a_win_for_the_whole_table_is_not_shared_out():
    event = {"event": "end", "scores": [3, 1], "winners": [0, 1], "together": True}
    assert next(narration.narrate("frogs", [event])).endswith("Everyone wins together.")


def test_an_event_of_a_new_game_is_told_by_its_keys():
    event = {"event": "hop", "player": 0, "to_space": 4, "over": ["pond", "log"], "prize": None}
    assert list(narration.narrate("frogs", [event])) == ["  Player 1: hop (to space 4, over pond + log)"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("chess", "the games are states, junior"),
        ("states --players 0", "2 to 4 players, not 0"),
        ("states --seed -3", "0 to 1073741823"),
        ("states --set colour=red", "it has packages, markup, moves, prices"),
        ("states --set packages", "packages=VALUE"),
        ("states --set packages=", "1 to 4"),
        ("states --set packages=9", "1 to 4"),
        ("states --set moves=jam,jam", "two different values"),
        ("quiz --set region=mars", "northeast"),
        ("die --set rounds=3", "it has dice"),
        ("die --set dice=5d6", "1 to 4 dice"),
        ("die --actions 0", "1 or more"),
        ("states --seats hard,best", "easy, normal, best"),
        ("states --players 2 --seats easy,easy,easy", "names 3 seats"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_choices(capsys, words, message):
    assert main(["auto", *words.split()]) == 1
    output = capsys.readouterr()
    assert output.out == ""
    assert message in output.err
    assert output.err.count("\n") == 1
