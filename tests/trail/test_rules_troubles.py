"""T24 to T31: ailments, hunger, tiles, happenings and broken parts."""

from collections import Counter

import pytest

from playing import only, play_out, started
from spinlight.rules.trail.tables import PARTS
from trail.rules_setup import DECK, act, causes, draw, on_the_trail, place

PARTY = ["Ada", "Eli", "Clara", "Amos"]
ILLNESSES = {"dysentery": 3, "cholera": 2, "typhoid": 2, "fever": 2, "snakebite": 2} | dict.fromkeys(
    ["measles", "broken_arm", "broken_leg", "exhaustion", "bad_water"], 1
)


def starving(owed=3, **position):
    game = on_the_trail(at=9, **position)
    act(place(game, {"food": 4 - owed}), "travel", 3)
    return game


def changes(card, *rolls, **position):
    before = on_the_trail(**position).wagon.cards
    after = draw(card, *rolls, **position)[0].wagon.cards
    return {item: after[item] - before[item] for item in before if after[item] != before[item]}


def test_t24_an_ailment_strikes_the_healthy_or_nobody():
    assert draw("fever", ailing=PARTY[1:])[0].wagon.ailing[-1] == "Ada"
    assert draw("fever", ailing=PARTY[:])[0].wagon.ailing == PARTY
    assert draw("no_grass", cards={"ox": 1})[0].wagon.ailing == ["ox"]


def test_t24_the_owner_chooses_whom_to_heal_and_then_the_move_goes_on():
    game = on_the_trail(ailing=["ox", "Ada", "Eli"])
    act(game, "travel", 1)
    assert (game.wagon.at, game.actions()) == (5, ["heal:Ada", "heal:Eli", "heal:ox"])
    act(game, "heal:Eli")
    assert (game.wagon.at, game.wagon.ailing) == (6, ["ox", "Ada"])


def test_t24_other_losses_take_the_healthy_first():
    game = on_the_trail(at=15, ailing=PARTY[:3])
    act(game, "travel", 3)
    assert game.wagon.people == PARTY[:3]
    assert draw("thief", ailing=["ox"] * 3, cards={"ox": 8})[0].wagon.ailing == ["ox"] * 2


@pytest.mark.parametrize("roll", [1, 4])
def test_t25_t26_reaching_or_passing_a_food_tile_costs_200_lb(roll):
    game = on_the_trail(at=26, cards={"food": 5})
    act(game, "travel", roll)
    assert (game.wagon.at, game.wagon.cards["food"], game.phase) == (26 + roll, 1, "turn")


def test_t26_a_tile_charges_once_even_after_a_wrong_trail():
    game = on_the_trail(at=25, fed=27)
    act(game, "travel", 4)
    assert (game.wagon.at, game.wagon.cards["food"]) == (29, 4)


def test_t26_a_short_wagon_pays_what_it_has_and_halts():
    wagon = starving(owed=3).wagon
    assert (wagon.at, wagon.cards["food"], wagon.owed, len(wagon.people)) == (11, 0, 3, 4)


@pytest.mark.parametrize(("roll", "owed", "food", "people"), [(1, 3, 0, 3), (2, 1, 0, 4), (3, 0, 0, 4), (4, 0, 1, 4)])
def test_t25_t27_a_starving_wagon_must_hunt_and_the_catch_pays_the_debt(roll, owed, food, people):
    game = starving(owed=3)
    assert game.actions() == ["hunt"]
    act(game, "hunt", roll)
    assert (game.wagon.owed, game.wagon.cards["food"], len(game.wagon.people)) == (owed, food, people)
    assert (game.actions() == ["hunt"]) == bool(owed)


@pytest.mark.parametrize("markers", [[], [11]])
def test_t27_it_neither_heeds_nor_leaves_a_marker(markers):
    game = starving()
    game.hunted = markers[:]
    act(game, "hunt", 6)
    assert (game.wagon.owed, game.hunted) == (0, markers)


@pytest.mark.parametrize("roll", range(1, 7))
def test_t27_without_bullets_a_5_or_6_clears_the_debt(roll):
    game = starving(cards={"bullets": 0})
    events = act(game, "hunt", roll)
    assert (game.wagon.owed, causes(events)) == ((0, []) if roll >= 5 else (3, ["hunger"]))
    assert not only(events, "hunt") + only(events, "gain")


def test_t28_a_grave_takes_one_and_a_cure_heals_all():
    assert causes(act(on_the_trail(at=15), "travel", 3)) == ["grave"]
    game = on_the_trail(at=27, ailing=["Ada", "ox", "Eli"])
    act(game, "travel", 3)
    assert game.wagon.ailing == []


def test_t28_a_wagon_has_one_baby():
    game = on_the_trail()
    for _ in range(2):
        act(place(game, at=20), "travel", 2)
        assert game.wagon.people == [*PARTY, "Pip"]


def test_t29_the_thief_takes_six_oxen():
    assert changes("thief") == {"ox": -6}


@pytest.mark.parametrize("part", PARTS)
def test_t29_a_spare_mends_a_broken_part(part):
    game, _ = draw("broken_" + part)
    assert (game.wagon.cards[part], game.phase) == (0, "turn")


def test_t30_all_wagons_share_48_cards_which_are_used_up_before_any_comes_again():
    twice = "inadequate_grass thief broken_wheel broken_axle broken_tongue wagon_tips abandoned_wagon clean_water"
    once = "no_grass no_water lost_trail impassable_trail wrong_trail rough_trail heavy_fog rain snow ice drought"
    deck = Counter(ILLNESSES | {"wild_fruit": 3, "well_again": 2}) + Counter(twice.split() * 2 + once.split())
    drawn = [event["card"] for event in only(play_out(started("trail", 6)), "happening")]
    assert deck.total() == 48 < len(drawn)
    assert Counter(drawn[:48]) == deck == {row.name: row.copies for row in DECK}


@pytest.mark.parametrize(
    ("card", "people", "oxen"),
    [*((card, 1, 0) for card in ILLNESSES), ("inadequate_grass", 0, 1), ("no_grass", 0, 2), ("no_water", 1, 1)],
)
def test_t30_who_ails(card, people, oxen):
    wagon = draw(card)[0].wagon
    assert (wagon.ailing_people(), wagon.ailing.count("ox")) == (people, oxen)


def test_t30_what_is_lost_and_found():
    assert changes("drought") == {"food": -1}
    assert changes("wild_fruit") == {"food": 1}
    assert changes("snow") == changes("ice") == {"clothing": -1}
    assert changes("wagon_tips", 4) == {}
    assert changes("wagon_tips", 5, cards={"clothing": 5}) == {"clothing": -3, "bullets": -4, "wheel": -1}
    for roll, item in enumerate([*PARTS, "clothing", "bullets", "food"], 1):
        assert changes("abandoned_wagon", roll, cards={"bullets": 1}) == {item: 1}


def test_t30_the_cold_without_clothing_makes_a_person_ail():
    assert [draw("snow", cards={"clothing": held})[0].wagon.ailing_people() for held in (0, 1)] == [1, 0]


@pytest.mark.parametrize("card", ["lost_trail", "impassable_trail"])
def test_t30_a_lost_trail_costs_one_turn(card):
    game, events = draw(card)
    assert (len(only(events, "missed")), game.round) == (1, 3)


@pytest.mark.parametrize(("origin", "end"), [(32, 32), (33, 36), (34, 36), (40, 40)])
def test_t30_a_wrong_trail_returns_to_the_latest_stop_without_resolving_it(origin, end):
    game, _ = draw("wrong_trail", at=origin)
    assert (game.wagon.at, game.phase) == (end, "turn")


@pytest.mark.parametrize("card", ["rough_trail", "heavy_fog", "rain"])
def test_t30_bad_going_halves_one_move_but_not_what_its_roll_does(card):
    game, _ = draw(card, ailing=["Ada"])
    act(game, "rest", 1)
    assert causes(act(game, "travel", 6)) == ["illness"]
    assert game.wagon.at == 38
    act(place(game, at=32), "travel", 5)
    assert game.wagon.at == 37
    act(place(game, at=32, slowed=True), "travel", 5)
    assert game.wagon.at == 35


def test_t30_who_is_healed():
    assert draw("clean_water", ailing=["ox"])[0].wagon.ailing == []
    assert draw("clean_water", ailing=["ox", "Ada"])[0].actions() == ["heal:Ada", "heal:ox"]
    assert draw("well_again", ailing=["ox", "Ada"])[0].wagon.ailing == ["ox"]


@pytest.mark.parametrize("profession", ["blacksmith", "carpenter"])
def test_t31_a_craftsman_rolls_before_spending_a_spare(profession):
    assert changes("broken_axle", 2, profession=profession) == {}
    assert changes("broken_axle", 3, profession=profession) == {"axle": -1}


@pytest.mark.parametrize("roll", range(1, 7))
@pytest.mark.parametrize(("profession", "mending"), [("teacher", [6]), ("carpenter", [2, 4, 6])])
def test_t31_with_no_spare_the_wagon_is_stranded_until_a_roll_mends_it(profession, mending, roll):
    game, _ = draw("broken_axle", cards={"axle": 0})
    assert game.actions() == ["mend", "trade"]
    act(place(game, profession=profession), "mend", roll)
    assert game.phase == ("turn" if roll in mending else "stranded")


def test_t31_a_part_that_is_traded_for_is_fitted_at_once():
    game, _ = draw("broken_axle", cards={"axle": 0})
    game.apply("trade")
    game.apply("give:bullets")
    assert (game.phase, game.wagon.cards["axle"], game.wagon.cards["bullets"], game.wagon.trades) == ("turn", 0, 9, 1)
    assert draw("broken_axle", cards={"axle": 0}, trades=3)[0].actions() == ["mend"]
