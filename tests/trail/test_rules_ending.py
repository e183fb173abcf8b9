"""T39 to T47: being out, winter, and the score."""

import pytest

from playing import only
from spinlight.rules.trail import score as trail_score
from trail.rules_setup import act, causes, draw, on_the_trail, place

NEARLY_THERE = {"at": 59, "route": "road"}
LOAD = {"ox": 7, "clothing": 3, "bullets": 4, "wheel": 2, "axle": 1, "tongue": 0, "food": 3}


def arrived(profession="banker", **rules):
    """Three healthy people and one ailing arrive with LOAD and $33."""
    rules = {"multipliers": "designer"} | rules
    game = on_the_trail(rules=rules, profession=profession, money=33, cards=LOAD, ailing=["Ada"], **NEARLY_THERE)
    act(game, "travel", 3)
    return game


def lines(game, seat=0):
    return {name: worth for name, _, worth in trail_score.lines(game, seat)}


def test_t39_a_wagon_with_no_oxen_is_out_and_scores_nothing():
    game, events = draw("thief", cards={"ox": 6})
    assert causes(events, "out") == ["thief"]
    assert (game.actions(), game.scores) == ([], [0])


def test_t39_a_wagon_is_out_the_moment_it_has_no_people_even_a_step_from_the_finish():
    game = on_the_trail(people=["Ada"], ailing=["Ada"], **NEARLY_THERE)
    assert causes(act(game, "travel", 6), "out") == ["illness"]
    assert (game.wagon.at, game.scores) == (59, [0])


def test_t40_from_round_29_each_turn_takes_clothing_or_else_a_person():
    game = on_the_trail(round=27, cards={"clothing": 1})
    found = []
    for _ in range(3):
        act(game, "rest", 1)
        found.append((game.round, game.wagon.cards["clothing"], len(game.wagon.people)))
    assert found == [(28, 1, 4), (29, 0, 4), (30, 0, 3)]


@pytest.mark.parametrize("position", [{}, {"at": 66, "route": "raft"}])
def test_t40_whoever_is_still_travelling_after_round_40_is_out(position):
    game = on_the_trail(round=39, **position)
    assert not causes(act(game, game.actions()[1], 1), "out")
    assert causes(act(game, "raft" if position else "rest", 3), "out") == ["snowed_in"]


def test_t41_an_arrived_wagon_takes_no_more_turns_and_the_game_waits_for_the_rest():
    game = on_the_trail(2, **NEARLY_THERE)
    first, second = game.order
    act(game, "travel", 1)
    act(game, "rest", 1)
    assert (game.player, game.round) == (second, 2)
    events = act(place(game, {"ox": 1}, at=5), "travel", 1, card="thief")
    assert events[-1] == {"event": "end", "scores": game.scores, "winners": [first]}


def test_t41_without_an_arrival_nobody_wins():
    assert draw("thief", cards={"ox": 1})[1][-1] == {"event": "end", "scores": [0], "winners": []}


def test_t42_t43_points():
    game = arrived()
    assert lines(game) == {
        "healthy": 900, "ailing": 100, "wagon": 50, "ox": 28, "spares": 6, "clothing": 6,
        "bullets": 1, "food": 6, "money": 6, "first": 150,
    }  # fmt: skip
    assert game.scores == [1253]


def test_t44_t45_sell_back_with_a_land_grant_for_each_survivor():
    game = arrived("farmer", scoring="sellback")
    assert lines(game) == {
        "land": 160, "ox": 70, "clothing": 15, "bullets": 4, "wheel": 10, "axle": 5, "food": 15, "money": 33,
        "first": 20,
    }  # fmt: skip
    assert game.scores == [332 * 3]


def test_t41_t46_t47_all_who_arrive_in_the_first_round_earn_the_bonus_and_ties_share_the_win():
    game = on_the_trail(3)
    for roll in (3, 1, 3, 3):
        events = act(place(game, profession="teacher", money=0, at=57, route="road"), "travel", roll)
    first, late, last = game.order
    assert [lines(game, seat).get("first") for seat in (first, late, last)] == [150, None, 150]
    assert only(events, "end")[0]["winners"] == sorted([first, last])


def test_t47_the_bonus_is_multiplied_and_the_score_rounds_down():
    assert arrived("teacher").scores == [4385]  # 1,253 x 3.5
