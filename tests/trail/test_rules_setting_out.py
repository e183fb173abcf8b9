"""T1 to T11: the wagons, their supplies and professions, and the board."""

from collections import Counter

import pytest

from playing import only, play_out, started
from spinlight.rules import new_game
from trail.rules_setup import OURS, act, at_the_fork, draw, on_the_trail

KIT = {"ox": 10, "clothing": 2, "bullets": 10, "wheel": 1, "axle": 1, "tongue": 1, "food": 4}


def spaces(kind):
    return [space for space, found in enumerate(OURS.kinds) if found == kind]


@pytest.mark.parametrize("players", [0, 7])
def test_t1_one_to_six_wagons_play(players):
    with pytest.raises(ValueError, match="1 to 6 players"):
        new_game("trail", players)


def test_t1_the_order_is_drawn_once_and_holds_for_every_round():
    assert len({tuple(started("trail", 3, seed).order) for seed in range(60)}) == 6
    game = started("trail", 6)
    turns = [(turn["round"], turn["player"]) for turn in only(play_out(game), "turn")]
    assert turns[:18] == [(number, seat) for number in (1, 2, 3) for seat in game.order]


def test_t2_a_party_is_four_people_with_names_of_their_own():
    parties = [wagon.people for wagon in started("trail", 6).wagons]
    assert [len(party) for party in parties] == [4] * 6
    assert len({name for party in parties for name in party}) == 24


def test_t3_the_starting_kit_and_the_prices():
    assert started("trail").wagon.cards == KIT
    prices = {"ox": 20, "clothing": 10, "bullets": 2, "wheel": 10, "axle": 10, "tongue": 10, "food": 20}
    assert {item: row.price for item, row in OURS.supplies.items()} == prices


def test_t4_a_gain_beyond_the_limit_is_discarded():
    game = on_the_trail(cards={"food": 7})
    (gain,) = only(act(game, "hunt", 6), "gain")
    assert (game.wagon.cards["food"], gain["count"], gain["discarded"]) == (8, 1, 3)


def test_t4_a_loss_stops_at_zero():
    game, _ = draw("wagon_tips", 6, cards={"clothing": 1, "bullets": 0, "wheel": 0})
    assert game.wagon.cards == KIT | {"clothing": 0, "bullets": 0, "wheel": 0}


def test_t4_a_shop_buys_nothing_and_sells_nothing_past_a_limit():
    limits = {"ox": 10, "clothing": 5, "bullets": 10, "wheel": 2, "axle": 2, "tongue": 2, "food": 8}
    game = on_the_trail(at=11, money=1000, cards=dict.fromkeys(KIT, 1))
    act(game, "travel", 1)
    while game.actions() != ["leave"]:
        game.apply(game.actions()[-1])
    assert game.wagon.cards == limits


def test_t5_each_profession_has_the_designers_money_and_multiplier():
    dealt = [event for seed in range(9) for event in only(new_game("trail", 6, seed).apply("start"), "profession")]
    money = {event["name"]: event["money"] for event in dealt}
    assert [(row.name, money[row.name], row.designer / 100) for row in OURS.professions] == [
        ("banker", 160, 1), ("doctor", 120, 1.5), ("merchant", 120, 2), ("blacksmith", 80, 2),
        ("carpenter", 80, 2), ("saddlemaker", 80, 2.5), ("farmer", 40, 3), ("teacher", 40, 3.5),
    ]  # fmt: skip


@pytest.mark.parametrize("profession", [row.name for row in OURS.professions])
def test_t5_t6_a_travel_roll_of_2_heals_for_a_doctor_or_a_farmer(profession):
    game = on_the_trail(profession=profession, ailing=["ox", "Ada"])
    act(game, "travel", 2)
    assert game.wagon.ailing == {"doctor": ["ox"], "farmer": ["Ada"]}.get(profession, ["ox", "Ada"])


def test_t6_professions_are_dealt_evenly_and_without_repeats():
    deals = [[wagon.profession for wagon in started("trail", 6, seed).wagons] for seed in range(400)]
    assert all(len(set(deal)) == 6 for deal in deals)
    firsts = Counter(deal[0] for deal in deals)
    assert len(firsts) == 8
    assert all(25 < count < 75 for count in firsts.values())


def test_t7_fifteen_stops_each_follow_three_ordinary_spaces():
    stops = [space for space in range(1, 61) if OURS.kinds[space] in ("river", "fort", "landmark", "fork", "finish")]
    assert stops == list(range(4, 61, 4))
    assert [len(spaces(kind)) for kind in ("death", "food", "baby")] == [2, 4, 1]


def test_t8_the_layout():
    assert {kind: spaces(kind) for kind in set(OURS.kinds) - {"trail"}} == {
        "start": [0], "river": [4, 8, 32, 44], "food": [11, 27, 39, 51], "fort": [12, 20, 40, 48, 63],
        "cure": [14, 30, 46], "landmark": [16, 24, 28, 36], "death": [18, 54], "baby": [22], "fork": [52, 56],
        "finish": [60], "raft": [66, 67, 68],
    }  # fmt: skip


@pytest.mark.parametrize(
    ("origin", "route", "end"), [(1, None, 4), (17, None, 20), (51, None, 52), (58, "road", 60), (23, None, 29)]
)
def test_t9_rivers_forts_forks_and_the_finish_halt_a_move_but_landmarks_do_not(origin, route, end):
    game = on_the_trail(at=origin, route=route)
    act(game, "travel", 6, *[1] * (end == 4))
    assert game.wagon.at == end


def test_t9_wagons_share_a_space():
    game = on_the_trail(2, at=0)
    act(game, "travel", 2)
    act(game, "travel", 2)
    assert [wagon.at for wagon in game.wagons] == [2, 2]


def test_t10_each_fork_offers_two_routes():
    assert at_the_fork(52).actions() == ["route:shortcut", "route:detour"]
    assert at_the_fork(56).actions() == ["route:road", "route:raft"]


def test_t11_where_each_route_runs():
    assert OURS.path(52, "shortcut", 6) == [53, 54, 55, 56]
    assert OURS.path(52, "detour", 6) + OURS.path(63, "detour", 6) == [61, 62, 63, 64, 65, 56]
    assert OURS.path(56, "road", 6) == [57, 58, 59, 60]


@pytest.mark.parametrize(("route", "space", "money"), [("road", 56, 0), ("raft", 66, 20)])
def test_t11_the_toll_is_paid_and_the_raft_boarded_at_once(route, space, money):
    game = at_the_fork(56, money=20)
    act(game, "route:" + route)
    assert (game.wagon.at, game.wagon.money) == (space, money)


def test_t11_without_the_toll_there_is_only_the_raft():
    assert at_the_fork(56, money=19).actions() == ["route:raft"]


def test_t11_a_route_is_for_good_even_after_a_wrong_trail():
    game = at_the_fork(52)
    act(game, "route:detour")
    act(game, "travel", 2, card="wrong_trail")
    assert (game.wagon.at, game.phase) == (52, "turn")
    act(game, "travel", 1)
    assert game.wagon.at == 61
