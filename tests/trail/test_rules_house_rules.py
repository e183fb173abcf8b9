"""Wagon Trail's house rules."""

import pytest

from playing import only, play_out, started
from spinlight.rules.trail import score as trail_score
from trail.rules_setup import OURS, act, at_the_river, causes, draw, on_the_trail

GENTLE = {"gentle": True}


@pytest.mark.parametrize(
    ("rules", "column"),
    [({}, "points"), ({"scoring": "sellback"}, "sellback"), ({"multipliers": "designer"}, "designer")],
)
def test_multipliers_are_the_balanced_ones_for_the_scoring_unless_the_designers_are_asked_for(rules, column):
    game = started("trail", 6, **rules)
    play_out(game)
    assert any(game.scores)
    for seat, wagon in enumerate(game.wagons):
        assert game.scores[seat] == trail_score.subtotal(game, seat) * getattr(wagon.job(), column) // 100


def test_professions_can_be_chosen_in_turn_order_without_repeats():
    game = started("trail", 2, professions="choose")
    assert (game.player, len(game.actions())) == (game.order[0], 8)
    assert only(game.apply("profession:doctor"), "profession")[0]["money"] == 120
    game.apply("leave")
    assert (game.player, len(game.actions())) == (game.order[1], 7)
    assert "profession:doctor" not in game.actions()


def test_winter_can_come_sooner_and_brings_the_last_round_with_it():
    assert causes(act(on_the_trail(rules={"winter": 2}), "rest", 1), "lose") == ["winter"]
    assert causes(act(on_the_trail(rules={"winter": 2}, round=13), "rest", 1), "out") == ["snowed_in"]


def test_with_winter_off_there_is_no_hurry():
    game = on_the_trail(rules={"winter": "off"}, round=500)
    assert [event["event"] for event in act(game, "rest", 1)] == ["roll", "turn"]


def test_the_land_grant():
    game = on_the_trail(rules={"scoring": "sellback", "land_grant": 75})
    assert trail_score.lines(game, 0)[0] == ("land", 4, 300)


@pytest.mark.parametrize("party", [1, 6])
def test_a_party_of_any_size_has_room_for_a_baby(party):
    game = on_the_trail(rules={"party": party}, at=20)
    act(game, "travel", 2)
    assert len(set(game.wagon.people)) == party + 1


def test_in_a_gentle_game_the_sick_go_home():
    game = on_the_trail(rules=GENTLE, at=32, ailing=["Ada"])
    events = act(game, "travel", 6)
    assert (causes(events, "home"), causes(events), len(game.wagon.people)) == (["illness"], [], 3)


def test_a_gentle_game_never_takes_the_last_person_or_ox():
    assert draw("thief", rules=GENTLE, cards={"ox": 3})[0].wagon.cards["ox"] == 1
    for who in ("Ada", "ox"):
        game = on_the_trail(rules=GENTLE, at=32, people=["Ada"], cards={"ox": 1}, ailing=[who])
        act(game, "travel", 6)
        assert (game.wagon.at, game.wagon.people, game.wagon.cards["ox"]) == (38, ["Ada"], 1)
    for loss in (2, 6):
        game = at_the_river(6, rules=GENTLE, people=["Ada"], cards={"ox": 1})
        assert only(act(game, "cross:ford", 1, loss), "cross")[0]["lost"] is None


def test_in_a_gentle_game_every_wagon_arrives_however_long_the_winter():
    for seed in range(20):
        game = started("trail", 6, seed, winter=1, **GENTLE)
        events = play_out(game, ["easy"] * 6)
        assert (len(only(events, "arrive")), causes(events)) == (6, [])


@pytest.mark.parametrize(
    ("start", "space", "winter"), [("kearney", 12, 24), ("laramie", 20, 20), ("hall", 40, 12), ("boise", 48, 8)]
)
def test_a_game_can_start_at_a_fort_with_winter_to_match(start, space, winter):
    game = started("trail", start=start)
    assert (game.wagon.at, game.phase) == (space, "shop")
    assert start in OURS.spaces[space].name.lower()
    events = play_out(game)
    assert all(meal["space"] > space for meal in only(events, "meal"))
    assert game.winter == winter
