"""Wagon Trail's rivers, forks, shops and trades, and taking a choice back."""

import pytest

from family import happened, highlight, menu, pick, point_at, tap, words
from spinlight.rules.trail import player, tables
from trail.rules_setup import OURS
from trail.table_setup import arrange, at_turn, resume_there, set_out

BARE = {"ox": 2, "clothing": 0, "bullets": 0, "food": 0}


@pytest.mark.parametrize(
    ("depth", "safe", "ox", "person"), [(2, 86, 11, 3), (3, 72, 22, 6), (4, 58, 33, 8), (6, 31, 56, 14)]
)
def test_a_river_shows_the_odds_of_each_way(table, depth, safe, ox, person):
    set_out(table)
    arrange(table, "river", depth, at=4, money=100)
    assert f"Ford {depth} ft {safe}% safe" in words(table)
    assert "Float 50% safe" in words(table)
    assert f"Ferry ${OURS.ferry_fare} 100% safe" in words(table)

    point_at(table, "Ford")
    assert f"Lose an ox: {ox}% or a person: {person}%" in words(table)
    point_at(table, "Float")
    assert "Lose an ox: 42% or a person: 8%" in words(table)


def test_the_guide_names_a_price(table):
    set_out(table)
    arrange(table, "river", 5, {"clothing": 5}, at=44)
    point_at(table, "Guide")

    assert f"asks {OURS.guide_clothing} clothing" in words(table)


def test_a_ford_that_cannot_fail_is_not_asked_about(table):
    set_out(table)
    arrange(table, "river", 1, at=4)

    assert happened(table, "cross")[0]["way"] == "ford"
    assert "Only knee deep!" in words(table)


def test_a_ferry_ride_can_be_undone_but_a_roll_cannot(table):
    set_out(table)
    arrange(table, "river", 4, at=4, money=100)
    resume_there(table)
    pick(table, "Ferry")
    menu(table, "Undo")
    assert (table.game.phase, table.game.wagon.money) == ("river", 100)

    pick(table, "Float")
    tap(table, "back")
    assert highlight(table) == "Back to the game"


@pytest.mark.parametrize(
    ("fork", "route"), [(fork, route) for fork, routes in tables.FORKS.items() for route in routes]
)
def test_a_fork_lights_the_route_under_the_highlight(table, fork, route):
    set_out(table)
    arrange(table, "fork", at=fork, money=OURS.toll)
    point_at(table, route.title())
    table.wait(100)
    lit = table.lit("trail")
    (other,) = set(tables.FORKS[fork]) - {route}

    unpicked = max(max(lit.get(space, [0])) for space in tables.ROUTES[other][1:-1])
    assert all(max(lit[space]) > unpicked for space in tables.ROUTES[route][1:-1])
    tap(table)
    assert happened(table, "route")[0]["route"] == route


def test_one_tap_buys_the_sensible_basket_and_one_undo_puts_it_all_back(table):
    set_out(table)
    arrange(table, "shop", cards=BARE, at=40, money=160)
    resume_there(table)
    basket, before = player.basket(table.game), table.screen()
    cost = sum(OURS.supplies[item].price * cards for item, cards in basket)
    assert len(basket) > 1
    assert highlight(table).split() == ["Buy", "that", "&", "go", f"${cost}"]

    tap(table)
    assert at_turn(table)
    assert table.game.wagon.money == 160 - cost
    assert all(table.game.wagon.cards[item] == BARE[item] + cards for item, cards in basket if item in BARE)

    menu(table, "Undo")
    assert table.screen() == before
    assert table.game.wagon.money == 160


def test_each_further_card_of_a_kind_is_one_tap_and_is_undone_alone(table):
    set_out(table)
    arrange(table, "shop", cards=BARE, at=12, money=160)
    resume_there(table)
    pick(table, "+1 ox")
    tap(table)
    assert "You have 4 oxen" in words(table)

    menu(table, "Undo")
    assert "You have 3 oxen" in words(table)
    pick(table, "Leave")
    assert at_turn(table)
    assert table.game.wagon.money == 160 - OURS.supplies["ox"].price


@pytest.mark.parametrize("steps", [[], ["50 lb food"]])
def test_a_trade_can_be_dropped_at_either_step(table, steps):
    set_out(table)
    before = table.screen(), table.events
    pick(table, "Trade", *steps, "Never mind")

    assert (table.screen(), table.events) == before


def test_a_trade_is_made_and_undone_as_one(table):
    set_out(table)
    before = table.screen(), dict(table.game.wagon.cards)
    pick(table, "Trade", "50 lb food", "20 bullets")
    assert "A deal! 20 bullets for 50 lb food." in words(table)
    assert table.game.wagon.cards["food"] == before[1]["food"] + 1

    menu(table, "Undo")
    assert (table.screen(), table.game.wagon.cards) == before


def test_a_stranded_wagon_trades_for_its_part(table):
    set_out(table)
    arrange(table, "stranded", cards={"axle": 0}, at=5, broken="axle")
    pick(table, "Trade", "20 bullets")

    assert "It fits." in words(table)
    assert table.game.wagon.broken is None


def test_the_owner_picks_who_gets_well(table):
    set_out(table)
    arrange(table, "heal", ailing=["Eli", "ox"], illnesses=["fever", "no_grass"])
    pick(table, "An ox")

    assert "An ox is well again." in words(table)
    assert table.game.wagon.ailing == ["Eli"]
