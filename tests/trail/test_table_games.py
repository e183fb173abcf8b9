"""Whole games of Wagon Trail through the buttons."""

import random
import statistics
from collections import Counter

import pytest

from family import happened, highlight, menu, pick, seat_color, tap, tap_until, words
from spinlight.rules import catalog, new_game, suggest
from spinlight.rules.trail import score as trail_score
from trail.rules_setup import DECK
from trail.table_setup import arrange, at_turn, play_to_the_end, set_out

HOUSE_RULES = {
    "scoring": "sellback",
    "multipliers": "designer",
    "professions": "choose",
    "winter": "off",
    "land_grant": 500,
    "party": 6,
    "gentle": True,
    "start": "hall",
    "as_designed": True,
}


def record(players, seed, levels, **rules):
    game, events = new_game("trail", players=players, seed=seed, **rules), []
    while game.actions():
        events += game.apply(suggest(game, levels[game.player]))
    return events


@pytest.mark.parametrize("players", [1, pytest.param(6, marks=pytest.mark.slow)])
def test_tapping_spin_finishes_at_a_median_of_three_taps_a_turn_or_fewer(table, players):
    table.start("trail", players=players, seed=4, speed="fast")
    taps = Counter()
    while table.game.phase != "over":
        taps[len(happened(table, "turn"))] += 1
        tap(table)
    play_to_the_end(table)

    assert statistics.median(taps.values()) <= 3
    assert len(taps) > 20 * players
    assert happened(table, "arrive")


def test_every_house_rule_is_tried():
    assert set(HOUSE_RULES) == set(catalog.house_rules("trail"))


@pytest.mark.slow
@pytest.mark.parametrize(("rule", "value"), [*HOUSE_RULES.items(), ("winter", 1), ("party", 1)])
def test_a_game_with_a_house_rule_plays_to_the_standings(table, rule, value):
    table.start("trail", players=2, seed=2, seats="human, normal", speed="fast", **{rule: value})
    screens = play_to_the_end(table)

    assert table.game.rules[rule] == value
    for seat, score in enumerate(table.events[-1]["scores"]):
        row = next(row for row in screens[-1].split("\n")[1:] if seat_color(seat).title() in row)
        assert row.rstrip().endswith("out" if table.game.wagons[seat].status == "out" else str(score))


@pytest.mark.slow
def test_computers_play_the_same_game_as_the_rules_alone(table):
    levels = ["easy", "normal", "best"]
    table.start("trail", players=3, seed=9, seats=", ".join(levels), speed="fast")

    assert table.events == record(3, 9, levels)


def test_a_computers_news_stays_long_enough_to_read_and_can_be_read_again(table):
    set_out(table, players=2, seed=3, seats="human, best")
    read = []
    while not read or "robot" not in read[-1][1]:
        table.press("spin")
        while not table.prompt:
            table.wait(100)
            if "robot" in table.screen() and (not read or read[-1][1] != words(table)):
                read.append((table.ms, words(table)))
    since, news = read[-1]

    assert table.ms - since >= 50 * len(news.split(maxsplit=3)[3])
    menu(table, "What just happened")
    tap_until(table, lambda: words(table).startswith(news), most=3)


def test_travel_and_its_roll_are_one_tap(table):
    set_out(table)
    pick(table, "Travel")

    assert next(roll["why"] for roll in happened(table, "roll")) == "travel"
    assert happened(table, "move")


def test_the_news_of_a_turn_waits_for_a_tap_and_names_who_is_ill(table):
    set_out(table)
    table.game.deck = [[row.name for row in DECK].index("measles")]
    tap_until(table, lambda: happened(table, "ail"))
    table.wait(60_000)

    who = happened(table, "ail")[0]["who"]
    assert f"{who} is spotty with measles." in words(table)
    tap_until(table, lambda: at_turn(table))
    tap(table, "back")
    assert f"Ill: {who}" in table.screen()


def test_supplies_and_the_rounds_to_winter_are_one_press_away(table):
    set_out(table, winter=20)
    cards = table.game.wagon.cards
    tap(table, "back")

    assert f"Food {cards['food'] * 50} lb Oxen {cards['ox']}" in words(table)
    assert f"Bullets {cards['bullets'] * 20} Clothes {cards['clothing']}" in words(table)
    assert "none ill" in words(table)
    assert "Winter in 19" in words(table)


@pytest.mark.parametrize("scoring", ["points", "sellback"])
def test_each_wagons_score_is_itemised_and_adds_up(table, scoring):
    table.start("trail", players=2, seed=4, start="boise", scoring=scoring, multipliers="designer")
    screens = play_to_the_end(table)

    for seat, wagon in enumerate(table.game.wagons):
        pages = [screen.split("\n") for screen in screens if screen.startswith(seat_color(seat).title() + " scores")]
        *items, subtotal, factor = [row.split()[-1] for page in pages for row in page[1:7] if row.strip()]
        assert [int(item.strip("+$")) for item in items] == [line[2] for line in trail_score.lines(table.game, seat)]
        assert sum(int(item.strip("+$")) for item in items) == int(subtotal.lstrip("$"))
        assert factor == f"x{wagon.job().designer / 100:.2f}"
        assert pages[0][0].split()[-1].lstrip("$") == str(table.game.scores[seat])


@pytest.mark.parametrize("taps", range(5))
def test_a_power_cut_among_the_scores_loses_no_result(table, taps):
    set_out(table)
    arrange(table, at=59, route="road")
    tap_until(table, lambda: happened(table, "arrive"))
    tap(table, times=min(taps, 2))
    if taps > 2:  # The winner's page, before the standings.
        table.press("spin")
        table.wait(500 * taps)
    score = table.game.scores[0]
    table.power_cycle()
    tap(table)  # "Go on with the game?"

    assert f"★Red {score}" in " ".join(play_to_the_end(table)[-1].split())


def test_a_game_whose_screen_falls_off_can_be_finished_by_ear(table):
    table.start("trail", players=2, seed=4, start="boise", voice=True)
    table.change(screen=False)
    tap_until(table, lambda: table.game.phase == "over")
    tap_until(table, lambda: any(words.endswith("wins!") for words in table.heard()), most=6)


@pytest.mark.slow
def test_the_screen_and_the_lights_are_the_same_after_a_power_cut_at_each_kind_of_question(table):
    wanted = {"profession", "shop", "turn", "trade", "river", "fork", "heal", "starving", "stranded", "raft", "news"}
    cuts = Counter()
    for seed in range(60):
        table.power_off()
        table.flash.clear()
        table.start("trail", players=3, seed=seed, professions="choose", speed="fast")
        finger = random.Random(seed)
        while table.game.phase != "over":
            trading = "Never mind" in table.screen() or "have " in table.screen()
            kind = "news" if table.prompt == "tap" else "trade" if trading else table.game.phase
            if cuts[kind] < (25 if kind == "news" else 3):
                cuts[kind] += 1
                before = table.screen(), set(table.seen("trail", 1100)), table.events
                table.power_cycle()
                tap(table)  # "Go on with the game?"
                assert (table.screen(), set(table.seen("trail", 1100)), table.events) == before
            if table.prompt == "choice":
                if highlight(table).startswith("Hunt"):
                    pick(table, "Travel")
                    continue
                tap(table, "next", finger.choice([0, 0, 0, 1, 2]))
            tap(table)
        if wanted <= set(cuts):
            break
    assert wanted <= set(cuts)
