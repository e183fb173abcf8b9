"""The effects and abilities that only somebody's own trail has."""

import pytest

from playing import only
from spinlight.rules import restore
from trail.rules_setup import act, causes, on_the_trail
from trail.table_setup import pages_of
from trail.trail_files import edited, happening, sound


def meet(effect, *rolls, ability="none", at=32, **position):
    """The teacher travels three spaces onto a happening."""
    source = edited("[professions.teacher]", f'[professions.teacher]\nability = "{ability}"', more=happening(effect))
    game = on_the_trail(rules={"trail": sound(source).plain}, at=at, **position)
    return game, act(game, "travel", 3, *rolls, card="test")


def told(game, events):
    return " ".join(page[2] for page in pages_of(game, events))


@pytest.mark.parametrize(("effect", "money", "words"), [("gain $15", 115, "+$15"), ("lose $150", 0, "Lost $100.")])
def test_money_comes_and_goes_but_is_never_owed(effect, money, words):
    game, events = meet(f'effect = "{effect}"')
    assert game.wagon.money == money
    assert words in told(game, events)


def test_moving_on_draws_no_second_happening():
    game, events = meet('effect = "move on 2"')
    assert (game.wagon.at, len(only(events, "happening"))) == (37, 1)


def test_moving_on_eats_at_a_food_tile_and_stops_to_shop_at_a_fort():
    game, _ = meet('effect = "move on 6"')
    assert (game.wagon.at, game.phase, game.wagon.cards["food"]) == (40, "shop", 0)


@pytest.mark.parametrize(("spaces", "space"), [(1, 34), (6, 32)])
def test_moving_back_never_passes_a_river_nor_crosses_it_again(spaces, space):
    game, _ = meet(f'effect = "move back {spaces}"')
    assert (game.wagon.at, game.phase) == (space, "turn")


def test_several_turns_can_be_missed():
    _, events = meet('effect = "miss 3 turns"')
    assert len(only(events, "missed")) == 3


def test_the_die_picks_the_outcome():
    lines = 'roll.odd = "lose a person"\nroll.even = ["a baby is born", "heal everyone"]'
    assert causes(meet(lines, 3)[1]) == ["test"]
    game, _ = meet(lines, 4, ailing=["Ada", "ox"])
    assert (len(game.wagon.people), game.wagon.ailing) == (5, [])


def test_nothing_more_befalls_a_wagon_that_is_out():
    game, _ = meet('effect = ["lose 20 oxen", "gain 1 ox", "move on 2"]')
    assert (game.wagon.status, game.wagon.at, game.wagon.cards["ox"]) == ("out", 35, 0)


@pytest.mark.parametrize(("ability", "effect"), [("guards oxen", "lose 2 oxen"), ("keeps warm", "cold")])
def test_an_ability_wards_a_happening_off_and_the_table_is_told(ability, effect):
    game, events = meet(f'effect = "{effect}"', ability=ability)
    assert not only(events, "lose")
    assert "But the teacher keeps" in told(game, events)


def test_whoever_keeps_warm_pays_winter_every_second_round():
    game, _ = meet('effect = "nothing"', ability="keeps warm", round=30, cards={"clothing": 5})
    for _ in range(4):
        act(game, "rest", 1)
    assert (game.round, game.wagon.cards["clothing"]) == (35, 3)


@pytest.mark.parametrize(("roll", "pounds"), [(1, 0), (2, 150)])
def test_a_hunter_gets_more_of_a_catch_but_can_miss(roll, pounds):
    game, _ = meet('effect = "nothing"', ability="hunts")
    assert only(act(game, "hunt", roll), "hunt")[0]["pounds"] == pounds


def test_a_snapshot_holds_its_own_trail():
    game, _ = meet('effect = "gain $1"')
    assert restore(game.snapshot()).trail.deck[-1][0] == "test"
