"""T32 to T38: rivers and the raft."""

from collections import Counter
from itertools import product

import pytest

from playing import only
from spinlight.rules.trail.tables import river_odds
from trail.rules_setup import act, at_the_fork, at_the_river, causes, on_the_trail

FACES = range(1, 7)
LOSSES = {"ford": [None, "ox", "ox", "ox", "ox", "person"], "float": ["ox", "ox", "ox", "ox", "ox", "person"]}


def afloat(space, **position):
    game = at_the_fork(56, **position)
    act(game, "route:raft")
    game.wagon.at = space
    return game


@pytest.mark.parametrize("way", ["ford", "float"])
@pytest.mark.parametrize("depth", FACES)
def test_t32_every_roll_at_every_depth_and_the_odds_that_are_shown(way, depth):
    seen = Counter()
    for first, second in product(FACES, FACES):
        safe = first >= depth if way == "ford" else first % 2 == 0
        rolls, lost = ([first], None) if safe else ([first, second], LOSSES[way][second - 1])
        game = at_the_river(depth)
        (cross,) = only(act(game, "cross:" + way, *rolls), "cross")
        assert cross == {"event": "cross", "player": 0, "space": 4, "depth": depth, "way": way} | {
            "rolls": rolls,
            "lost": lost,
        }
        assert (game.wagon.cards["ox"], len(game.wagon.people)) == (10 - (lost == "ox"), 4 - (lost == "person"))
        seen[lost] += 1
    assert river_odds(way, depth) == (seen[None], seen["ox"], seen["person"])


def test_t32_the_guide_takes_three_clothing_and_never_fails():
    game = at_the_river(6, 44, cards={"clothing": 3})
    act(game, "cross:guide")
    assert (game.wagon.cards["clothing"], game.phase) == (0, "turn")
    assert "cross:guide" not in at_the_river(6, 44, cards={"clothing": 2}).actions()


@pytest.mark.parametrize(("space", "safe"), [(4, ["ferry"]), (8, []), (32, ["ferry"]), (44, ["guide"])])
def test_t33_t34_the_ways_over_each_river(space, safe):
    game = at_the_river(3, space, cards={"clothing": 5})
    assert game.actions() == ["cross:" + way for way in ["ford", "float", *safe]]


def test_t34_the_ferry_costs_five_dollars():
    game = at_the_river(6, money=5)
    act(game, "cross:ferry")
    assert (game.wagon.money, game.phase) == (0, "turn")
    assert "cross:ferry" not in at_the_river(6, money=4).actions()


@pytest.mark.parametrize(
    ("way", "rolls", "missed"), [("ford", [6], 0), ("ford", [1, 1], 0), ("ford", [1, 2], 1), ("float", [1, 6], 1)]
)
def test_t35_the_wagon_always_ends_across_but_a_loss_costs_its_next_turn(way, rolls, missed):
    game = at_the_river(6)
    assert game.round == 1
    act(game, "cross:" + way, *rolls)
    assert (game.wagon.at, game.phase, game.round) == (4, "turn", 2 + missed)


@pytest.mark.parametrize("roll", FACES)
def test_t36_an_even_roll_floats_on_and_rolls_again(roll):
    game = afloat(66)
    events = act(game, "raft", roll)
    assert (game.wagon.at, game.round) == ((66, 3) if roll % 2 else (67, 2))
    assert not causes(events)


@pytest.mark.parametrize(("space", "roll", "deaths"), [(68, 1, ["raft"]), (68, 3, []), (68, 5, []), (67, 1, [])])
def test_t37_a_1_on_the_last_space_takes_a_person(space, roll, deaths):
    game = afloat(space)
    assert causes(act(game, "raft", roll)) == deaths
    assert game.wagon.at == space


def test_t38_the_raft_starts_next_turn_and_nothing_else_happens_on_it():
    game = afloat(66, ailing=["Ada"])
    assert (game.round, game.actions()) == (2, ["raft"])
    events = [event for roll in (1, 6, 6, 6) for event in act(game, "raft", roll)]
    assert [move["space"] for move in only(events, "move")] == [67, 68, 60]
    assert (game.wagon.status, game.wagon.ailing, only(events, "happening")) == ("arrived", ["Ada"], [])


def test_t38_winter_reaches_the_road_but_not_the_raft():
    road = on_the_trail(at=57, route="road", round=30, cards={"clothing": 0})
    assert causes(act(road, "rest", 1)) == ["winter"]
    raft = afloat(66, round=30, cards={"clothing": 0})
    act(raft, "raft", 3)
    assert len(raft.wagon.people) == 4
