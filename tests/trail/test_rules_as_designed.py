"""D1 to D9: where the house rule `as_designed` differs from our own game."""

import random
from collections import Counter

import pytest

from playing import only, play_out, started
from spinlight.rules import LEVELS, new_game, restore, suggest
from spinlight.rules.trail import score
from trail.rules_setup import DECK, act, at_the_river, causes, draw, on_the_trail, place

DESIGNED = {"as_designed": True}


def test_d1_there_is_no_winter_whatever_that_house_rule_says():
    game = on_the_trail(rules=DESIGNED | {"winter": 2}, round=500)
    assert [event["event"] for event in act(game, "rest", 1)] == ["roll", "turn"]


def test_d2_a_wagon_carries_and_buys_past_our_limits():
    game = on_the_trail(rules=DESIGNED, at=9, cards={"food": 12})
    act(game, "hunt", 6)
    act(game, "travel", 3)
    game.apply("buy:ox")
    assert (game.wagon.cards["food"], game.wagon.cards["ox"]) == (12, 11)


@pytest.mark.parametrize(("start", "phase"), [("independence", "turn"), ("hall", "shop")])
def test_d2_only_a_fort_has_a_shop(start, phase):
    assert started("trail", start=start, **DESIGNED).phase == phase


def test_d3_the_shop_runs_out_and_a_save_remembers_it():
    game = on_the_trail(2, DESIGNED, at=11)
    act(game, "travel", 1)
    game.apply("buy:wheel")
    game.apply("buy:wheel")
    assert "buy:wheel" not in restore(game.snapshot()).actions()
    game.apply("leave")
    game.apply("trade")
    assert "want:wheel" not in game.actions()
    place(game, {"wheel": 0}, broken="wheel")
    game.phase = "stranded"
    assert game.actions() == ["mend"]


def test_d4_a_wagon_trades_as_often_as_it_likes_and_its_card_goes_to_the_shop():
    game = on_the_trail(rules=DESIGNED, cards={"ox": 5})
    for _ in range(5):
        for action in ("trade", "want:bullets", "give:ox"):
            game.apply(action)
    assert (game.wagon.cards["ox"], game.wagon.cards["bullets"]) == (0, 15)
    assert (game.stock["ox"], game.stock["bullets"]) == (15, 5)


def test_d5_a_wagon_hunts_anywhere_on_land_and_even_a_miss_leaves_a_mark():
    game = on_the_trail(rules=DESIGNED, at=12)
    act(game, "hunt", 1)
    assert (game.hunted, "hunt" in game.actions()) == ([12], False)


def test_d5_any_catch_ends_the_hunger():
    game = on_the_trail(rules=DESIGNED, at=10, cards={"food": 0})
    act(game, "travel", 3)
    assert causes(act(game, "hunt", 1)) == ["hunger"]
    act(game, "hunt", 2)
    assert (game.phase, game.wagon.owed) == ("turn", 0)


def test_d6_a_loss_at_a_river_costs_no_turn():
    events = act(at_the_river(6, rules=DESIGNED), "cross:ford", 1, 3)
    assert (causes(events, "lose"), only(events, "missed")) == (["river"], [])


@pytest.mark.parametrize(("way", "lost"), [("float", {"clothing": 3, "bullets": 4, "wheel": 1}), ("ford", {})])
def test_d7_a_wagon_that_tips_afloat_loses_supplies_and_a_person_drowns(way, lost):
    events = act(at_the_river(6, rules=DESIGNED, cards={"clothing": 4}), "cross:" + way, 1, 6)
    assert {event["item"]: event["count"] for event in only(events, "lose")} == lost
    assert causes(events) == ["river"]


def test_d7_no_wagon_tips_on_land_and_no_tongue_breaks():
    events = play_out(started("trail", 6, **DESIGNED))
    drawn = Counter(event["card"] for event in only(events, "happening")[:44])
    assert drawn == {card.name: card.copies for card in DECK if card.name not in ("wagon_tips", "broken_tongue")}


@pytest.mark.parametrize("gentle", [False, True])
def test_d8_a_wagon_goes_on_with_no_oxen_and_has_none_to_lose(gentle):
    rules = DESIGNED | {"gentle": gentle}
    assert draw("thief", rules=rules, cards={"ox": 2})[0].phase == "turn"
    assert draw("thief", rules=rules, cards={"ox": 0})[0].wagon.cards["ox"] == 0
    assert only(act(at_the_river(6, rules=rules, cards={"ox": 0}), "cross:ford", 1, 3), "cross")[0]["lost"] is None


def test_d9_only_the_very_first_earns_the_bonus_with_the_designers_multiplier_and_no_land():
    game = on_the_trail(2, DESIGNED | {"scoring": "sellback"})
    events = []
    for _ in range(2):
        events += act(place(game, profession="farmer", money=0, at=59, route="road"), "travel", 1)
    first, second = game.order
    assert [event["first"] for event in only(events, "arrive")] == [True, False]
    assert "land" not in [name for name, _, _ in score.lines(game, first)]
    assert (game.scores[first], game.scores[second]) == ((155 + 20) * 3, 155 * 3)


def test_every_kind_of_player_finishes_and_no_count_goes_below_zero():
    for seed in range(40):
        dice = random.Random(seed)
        game = new_game("trail", 4, seed, gentle=seed % 3 == 0, **DESIGNED)
        for _ in range(5000):
            if actions := game.actions():
                game.apply(suggest(game, LEVELS[game.player]) if game.player < 3 else dice.choice(actions))
        assert game.phase == "over", seed
        assert min(*game.stock.values(), *(min(wagon.cards.values()) for wagon in game.wagons)) >= 0
