"""Whom Wagon Trail's pages name, and what the voice says."""

import pytest

from family import happened, menu, pick, point_at, tap, tap_until, words
from spinlight.rules.trail import tables
from spinlight_host import narration, sim
from trail.rules_setup import draw
from trail.table_setup import arrange, at_turn, next_card, next_rolls, pages_of, play_to_the_end, set_out

FAMILY = "Ana, José, Mum, Eli"


def riders(drivers, roster, size):
    return sim.load("spinlight.scenes.trail.outfitting").riders(drivers, roster, size)


def test_a_wagon_takes_its_driver_then_its_share_of_those_who_are_watching_then_our_own_names():
    assert riders(["Ana", "Bo"], ["Ana", "Bo", "Cy", "Di", "Eli"], 3) == [
        ["Ana", "Cy", "Eli", "Lou"],
        ["Bo", "Di", "Ada", "Gus"],
    ]


@pytest.mark.parametrize("roster", [["Eli", "Pip"], [name for seat in tables.NAMES for name in seat][:40]])
def test_nobody_rides_twice_even_in_the_fullest_train(roster):
    parties = riders(["", *roster[:2], "", "", ""], roster, 6)

    assert len({name for party in parties for name in party}) == 6 * 7


@pytest.mark.parametrize(
    ("names_ride", "party"), [(True, "Ana, José, Mum and Eli"), (False, "Ada, Eli, Clara and Amos")]
)
def test_the_roster_rides_if_the_family_likes(table, names_ride, party):
    table.start("trail", players=1, seed=1, names=FAMILY, names_ride=names_ride)

    assert words(table).startswith("ANA ")
    assert f"sets off with {party}." in words(table)


def test_riders_keep_their_names_everywhere_though_the_roster_changes(table):
    set_out(table, names=FAMILY, names_ride=True)
    table.start("trail", players=1, seed=1, names="Zed")
    tap_until(table, lambda: table.game and at_turn(table) and "Travel" in words(table) and "Food" in words(table))
    arrange(table, "heal", ailing=["Eli", "ox"], illnesses=["fever", "no_grass"])
    tap(table, "back")
    assert "Ill: José, 1 ox" in words(table)
    pick(table, "All about my wagon")
    assert "Ana well José fever Mum well Eli well" in words(table)
    tap(table, "back", 2)
    pick(table, "José")
    assert "José is well again." in words(table)


def test_the_menu_is_about_the_wagon_whose_news_is_showing(table):
    set_out(table, players=2, names=FAMILY)
    driver = FAMILY.split(", ")[table.game.player]
    next_rolls(table, 2)
    next_card(table, "rain")
    pick(table, "Travel")
    menu(table)

    assert words(table).startswith(driver + "'s wagon")


@pytest.mark.parametrize(("ailing", "told"), [([], "But nobody needs it."), (["Ada"], "Everyone is well again.")])
def test_medicine_just_past_a_food_tile_comes_after_supper_and_is_told_once(table, ailing, told):
    set_out(table)
    arrange(table, at=26, ailing=ailing[:], illnesses=["fever"] * len(ailing))
    next_rolls(table, 4)
    pick(table, "Travel")

    assert f"Supper! We eat 200 lb food. Medicine! {told}" in words(table)


@pytest.mark.parametrize(("food", "note"), [(7, "200 bullets"), (8, "food is full")])
def test_hunt_says_how_many_bullets_are_left_or_that_a_catch_would_be_wasted(table, food, note):
    set_out(table)
    arrange(table, at=1, cards={"food": food})

    assert "Hunt " + note in words(table)


def test_the_voice_says_the_turn_each_choice_the_roll_and_the_gist(table):
    set_out(table, voice=True)
    assert table.heard()[-2:] == ["Your turn, Red.", "Travel"]
    tap(table, "next")
    assert table.heard() == ["Rest"]

    arrange(table, at=32)
    next_rolls(table, 3)
    next_card(table, "thief")
    point_at(table, "Travel")
    table.heard()
    tap(table)
    assert table.heard() == ["3", "A thief!", "Some oxen are gone."]


def test_no_question_and_no_page_of_a_game_is_silent(table):
    table.start("trail", players=2, seed=3, start="hall", professions="choose", voice=True, speed="fast")
    while table.game.phase != "over":
        assert table.heard(), words(table)
        tap(table)


def test_a_score_keeps_each_count_apart_from_its_points(table):
    set_out(table)
    arrange(table, at=59, route="road", cards={"wheel": 0})
    pages = " ".join(" ".join(play_to_the_end(table)).split())

    assert "2 spare parts +4" in pages
    assert happened(table, "end")


@pytest.mark.parametrize(
    ("event", "told"),
    [
        ({"event": "gain", "item": "food", "count": 0, "discarded": 1}, "has no room for 50 lb of food."),
        ({"event": "gain", "item": "food", "count": 1, "discarded": 3}, "50 lb of food, and has no room for 150 lb of"),
        ({"event": "lose", "item": "ox", "count": 6, "cause": "thief"}, "loses 6 oxen to a thief."),
        ({"event": "lose", "item": "ox", "count": 1, "cause": "illness"}, "loses 1 ox to illness."),
        ({"event": "lose", "item": "ox", "count": 1, "cause": "river"}, "loses 1 ox in the river."),
        ({"event": "meal", "space": 11, "pounds": 0, "owed": 200}, "has nothing to eat, and is 200 lb short."),
        ({"event": "home", "who": "Ada", "cause": "grave", "illness": None}, "Ada goes home (a hard stretch)."),
        ({"event": "trade", "gave": "bullets", "got": "ox"}, "trades 20 bullets for 1 ox."),
    ],
)
def test_the_account_gives_causes_and_no_empty_gains(event, told):
    assert told in next(narration.narrate("trail", [event | {"player": 0}]))


@pytest.mark.parametrize("rules", [{}, {"as_designed": True}, {"winter": "off"}], ids=str)
def test_the_help_speaks_of_winter_only_if_there_is_one(table, rules):
    set_out(table, **rules)
    tap(table, "back")
    pick(table, "How to play")
    pages = []
    while table.prompt != "choice":
        pages.append(words(table))
        tap(table)

    assert "eats 200 lb food" in " ".join(pages)
    assert ("winter" in " ".join(pages).lower()) == (not rules)


@pytest.mark.parametrize(("roll", "space", "said"), [(4, 16, "so you stay here"), (5, 16, "Back to the last stop.")])
def test_a_wrong_trail_says_what_the_wagon_really_does(table, roll, space, said):
    set_out(table)
    arrange(table, at=12)
    next_card(table, "wrong_trail")
    next_rolls(table, roll)
    pick(table, "Travel")
    pages = []
    while not at_turn(table):
        pages.append(words(table))
        tap(table)

    assert table.game.wagon.at == space
    assert [text for text in ("so you stay here", "Back to the last stop.") if text in " ".join(pages)] == [said]


def test_the_gist_names_what_an_abandoned_wagon_held():
    """Once a person is home, the gist is all that the others see."""
    gists = [pages_of(*draw("abandoned_wagon", roll, cards={"bullets": 0}))[-1][-1] for roll in range(1, 7)]

    assert gists == ["A wheel", "An axle", "A tongue", "Clothing", "Bullets", "Food"]


@pytest.mark.parametrize(
    ("card", "rolls", "oxen", "gist"),
    [
        ("thief", (), 10, "Some oxen are gone."),
        ("thief", (), 1, "An ox is gone."),
        ("wagon_tips", (6,), 10, "Some supplies are lost."),
    ],
)
def test_the_gist_of_a_loss_makes_it_no_greater_than_it_is(card, rolls, oxen, gist):
    assert gist in pages_of(*draw(card, *rolls, cards={"ox": oxen}))[0][3:]
