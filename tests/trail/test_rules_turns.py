"""T12 to T23: travelling, resting, hunting, trading and shopping."""

import pytest

from playing import only, started
from spinlight.rules.trail.tables import ITEMS
from trail.rules_setup import OURS, act, causes, on_the_trail, place

FACES = range(1, 7)


def trade(game, want, give):
    return [event for action in ("trade", "want:" + want, "give:" + give) for event in game.apply(action)]


@pytest.mark.parametrize("action", ["travel", "rest", "hunt"])
def test_t12_a_turn_is_one_of_four_actions(action):
    game = on_the_trail(2)
    assert game.actions() == ["travel", "rest", "hunt", "trade"]
    act(game, action, 2)
    assert game.player == game.order[1]


def test_t13_winter_then_a_missed_turn_then_starving_then_stranded_then_the_raft():
    game = on_the_trail(round=28, delayed=True, owed=1, broken="axle")
    events = act(game, "rest", 1)
    assert [event["event"] for event in events[1:]] == ["turn", "lose", "missed", "turn", "lose"]
    assert game.actions() == ["hunt"]
    place(game, route="raft", at=66)
    act(game, "hunt", 6)
    assert game.actions() == ["mend", "trade"]
    act(game, "mend", 6)
    assert game.actions() == ["raft"]


@pytest.mark.parametrize("roll", FACES)
def test_t14_travel_moves_the_roll_and_harms_nobody_who_is_well(roll):
    game = on_the_trail(at=32)
    (move,) = only(act(game, "travel", roll), "move")
    assert (move["origin"], move["space"]) == (32, 32 + roll)
    assert (len(game.wagon.people), game.wagon.cards["ox"]) == (4, 10)


@pytest.mark.parametrize("roll", FACES)
def test_t14_a_1_heals_one_and_a_6_takes_one(roll):
    game = on_the_trail(at=32, ailing=["Eli", "Ada"])
    act(game, "travel", roll)
    assert game.wagon.ailing == (["Ada"] if roll in (1, 6) else ["Eli", "Ada"])
    assert ("Eli" in game.wagon.people) == (roll != 6)


def test_t15_the_6_takes_whoever_has_ailed_longest():
    game = on_the_trail(at=32, ailing=["ox", "Ada"])
    act(game, "travel", 6)
    assert (game.wagon.cards["ox"], game.wagon.ailing, len(game.wagon.people)) == (9, ["Ada"], 4)


def test_t15_death_comes_before_the_move_so_a_cure_is_too_late():
    game = on_the_trail(at=24, ailing=["Ada"])
    kinds = [event["event"] for event in act(game, "travel", 6)]
    assert kinds.index("death") < kinds.index("move")
    assert (game.wagon.at, len(game.wagon.people)) == (30, 3)


@pytest.mark.parametrize("action", ["rest", "hunt"])
def test_t15_no_other_6_kills(action):
    assert not causes(act(on_the_trail(ailing=["Ada"]), action, 6))


@pytest.mark.parametrize(("roll", "happenings"), [(1, 1), (2, 0), (3, 1), (4, 1), (6, 0)])
def test_t16_only_trail_and_landmarks_draw_a_happening(roll, happenings):
    assert len(only(act(on_the_trail(at=12), "travel", roll), "happening")) == happenings


def test_t16_tiles_that_are_passed_do_nothing():
    game = on_the_trail(at=13, ailing=["Ada"])
    act(game, "travel", 4)
    act(game, "travel", 2)
    assert (game.wagon.at, game.wagon.ailing, len(game.wagon.people)) == (19, ["Ada"], 4)


@pytest.mark.parametrize("roll", FACES)
def test_t17_an_even_roll_at_rest_heals_one(roll):
    game = on_the_trail(ailing=["Ada", "Eli"])
    act(game, "rest", roll)
    assert (game.wagon.at, len(game.wagon.ailing)) == (5, 1 + roll % 2)


@pytest.mark.parametrize(("roll", "pounds"), list(zip(FACES, (0, 100, 150, 200, 200, 200), strict=True)))
def test_t18_a_hunt_spends_a_bullet_card_and_brings_food(roll, pounds):
    game = on_the_trail()
    hunts = only(act(game, "hunt", roll), "hunt")
    assert hunts == [{"event": "hunt", "player": 0, "space": 5, "roll": roll, "pounds": pounds}]
    assert (game.wagon.cards["bullets"], game.wagon.cards["food"]) == (9, 4 + pounds // 50)


def test_t18_no_bullets_no_hunt():
    assert "hunt" not in on_the_trail(cards={"bullets": 0}).actions()


@pytest.mark.parametrize("roll", [1, 2])
def test_t19_only_a_catch_closes_the_space_and_it_closes_it_to_everyone(roll):
    game = on_the_trail(2)
    act(game, "hunt", roll)
    assert ("hunt" in place(game, at=5).actions()) == (roll == 1)
    assert "hunt" in place(game, at=6).actions()


def test_t19_where_nobody_hunts():
    game = on_the_trail()
    closed = [space for space in range(69) if "hunt" not in place(game, at=space).actions()]
    assert closed == [0, 4, 8, 12, 20, 32, 40, 44, 48, 52, 56, 57, 58, 59, 60, 63, 66, 67, 68]


def test_t20_a_trade_swaps_one_card_and_takes_the_turn():
    game = on_the_trail()
    trade(game, "food", "bullets")
    assert (game.wagon.cards["food"], game.wagon.cards["bullets"], game.round) == (5, 9, 2)


def test_t21_a_wagon_trades_three_times():
    game = on_the_trail(at=0)
    for _ in range(3):
        trade(game, "food", "bullets")
    assert "trade" not in game.actions()


def test_t21_the_last_ox_is_never_traded():
    bare = dict.fromkeys(ITEMS, 0) | {"ox": 1}
    assert "trade" not in on_the_trail(cards=bare).actions()
    game = on_the_trail(cards=bare | {"axle": 1})
    game.apply("trade")
    game.apply("want:food")
    assert game.actions() == ["give:axle"]


@pytest.mark.parametrize("item", ITEMS)
def test_t22_a_fort_sells_every_supply_at_its_price(item):
    price = OURS.supplies[item].price
    game = on_the_trail(at=11, money=price, cards={item: 1})
    act(game, "travel", 1)
    assert game.apply("buy:" + item) == [{"event": "buy", "player": 0, "item": item, "count": 1, "cost": price}]
    assert (game.wagon.cards[item], game.wagon.money, game.actions()) == (2, 0, ["leave"])


def test_t23_everyone_shops_before_the_first_round():
    game = started("trail", 3)
    for seat in game.order:
        assert (game.player, game.round, game.phase) == (seat, 0, "shop")
        game.apply("leave")
    assert (game.player, game.round, game.phase) == (game.order[0], 1, "turn")


def test_t23_a_fort_opens_once_in_the_turn_of_arrival():
    game = on_the_trail(at=11)
    act(game, "travel", 1)
    assert (game.round, game.phase) == (1, "shop")
    game.apply("leave")
    assert (game.round, game.actions()) == (2, ["travel", "rest", "trade"])
