"""Whole games of Wagon Trail, and its computer player."""

import random
import re
from pathlib import Path

import pytest

from playing import any_house_rules, started
from spinlight.rules import LEVELS, new_game, restore, suggest
from spinlight.rules.trail import player
from trail.rules_setup import OURS, at_the_fork, at_the_river, on_the_trail

RULES_PAGE = Path(__file__).parents[2] / "docs/reference/trail-rules.md"


def test_every_numbered_rule_has_a_test_and_a_line_in_the_docs():
    tests = "".join(path.read_text() for path in Path(__file__).parent.glob("test_*.py"))
    tested = {int(number) for name in re.findall(r"def (test_\w+)", tests) for number in re.findall(r"_t(\d+)", name)}
    documented = set(map(int, re.findall(r"^- \*\*T(\d+) ", RULES_PAGE.read_text(), re.MULTILINE)))
    assert tested == documented == set(range(1, 48))


@pytest.mark.slow
def test_10000_games_of_random_play_all_end_with_nothing_out_of_bounds():
    for seed in range(10_000):
        dice = random.Random(seed)
        game = new_game("trail", 1 + seed % 6, seed, **(any_house_rules("trail", dice) if seed % 5 == 0 else {}))
        for _ in range(20_000):
            if not (actions := game.actions()):
                break
            game.apply(dice.choice(actions))
        assert game.phase == "over", seed
        for wagon in game.wagons:
            assert min(*wagon.cards.values(), *game.stock.values()) >= 0, seed
            assert game.as_designed or all(wagon.cards[item] <= OURS.supplies[item].limit for item in OURS.supplies), (
                seed
            )
            assert wagon.money >= 0, seed
            assert set(wagon.ailing) <= {"ox", *wagon.people}, seed


def test_the_order_of_the_cards_left_changes_no_suggestion():
    game = started("trail", 4)
    while game.actions():
        twin = restore(game.snapshot())
        twin.deck.reverse()
        assert [suggest(twin, level) for level in LEVELS] == [suggest(game, level) for level in LEVELS]
        game.apply(suggest(game))


@pytest.mark.parametrize("scoring", ["points", "sellback"])
@pytest.mark.parametrize("level", LEVELS)
def test_the_basket_is_what_the_player_goes_on_to_buy(level, scoring):
    bought = 0
    for seed in range(10):
        game = started("trail", 4, seed, scoring=scoring)
        while game.actions():
            if game.phase == "shop":
                expected = game.wagon.cards.copy()
                for item, count in player.basket(game, level):
                    expected[item] += count
                    bought += count
                while (action := suggest(game, level)) != "leave":
                    game.apply(action)
                assert game.wagon.cards == expected
            game.apply(suggest(game, level))
    assert bought


def test_best_rests_the_sick_only_while_there_is_time():
    position = {"at": 40, "ailing": ["Ada"], "money": 0}
    assert [suggest(on_the_trail(round=number, **position)) for number in (15, 27)] == ["rest", "travel"]


def test_best_hunts_only_for_food_that_it_will_need():
    assert suggest(on_the_trail(at=9, cards={"food": 3})) == "hunt"
    assert suggest(on_the_trail(at=49, cards={"food": 4})) == "travel"


def test_best_pays_for_a_ferry_and_floats_a_deep_river_without_one():
    crossings = [suggest(at_the_river(depth, space)) for space, depth in ((4, 1), (4, 3), (8, 3), (8, 5))]
    assert crossings == ["cross:ford", "cross:ferry", "cross:ford", "cross:float"]


def test_best_takes_the_detour_and_the_road_with_time_in_hand_and_not_when_late():
    early = [suggest(at_the_fork(fork, round=20)) for fork in (52, 56)]
    late = [suggest(at_the_fork(fork, round=31, money=20, cards={"clothing": 1})) for fork in (52, 56)]
    assert (early, late) == (["route:detour", "route:road"], ["route:shortcut", "route:raft"])
