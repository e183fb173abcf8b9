import random

import pytest

from playing import arrange, only, play_out, spin, started
from spinlight.rules import LEVELS, atlas, cards, new_game, suggest


def position(players=2, rules=None, **state):
    """Seat 0 is about to spin in Oklahoma, next to seat 1's package in Texas; seat 0's own is in Maine."""
    game = started("states", players, **(rules or {}))
    usual = {"phase": "move", "at": ["OK", "FL", "WA", "OH"][:players], "packages": [["TX", 1], ["ME", 0]]}
    return arrange(game, **(usual | state))


def at_the_first_price(price, **state):
    game = position(**state)
    spin(game, 1)
    game.apply("move:TX")
    game.apply(game.actions()[0])
    spin(game, price)
    return game


def at_the_sale(price, **state):
    game = position(**({"cargo": ["oil", None], "destination": ["KS", None]} | state))
    spin(game, 1)
    game.apply("move:KS")
    spin(game, price)
    return game


def test_c1_trucks_and_packages_block_nobody():
    game = position(at=["ME", "NH"], packages=[["NH", 0], ["VT", 1]])
    spin(game, 2)
    assert game.apply("move:VT")[0] == {"event": "move", "player": 0, "path": ["NH", "VT"]}


def test_c2_the_deck_is_the_fifty_cards_shuffled():
    decks = [started("states", seed=seed).deck for seed in range(2)]
    assert sorted(decks[0]) == list(atlas.CODES)
    assert decks[0] != decks[1]


def test_c4_a_goal_needs_no_exact_count():
    game = position()
    spin(game, 3)
    assert game.actions() == ["move:TX"]
    assert game.apply("move:TX")[0]["path"] == ["TX"]


def test_c4_a_traffic_jam_ends_the_turn_even_on_a_goal():
    game = position(at=["TX", "FL"])
    assert [event["event"] for event in spin(game, 0)] == ["spin", "turn"]
    assert (game.player, game.at, game.cargo) == (1, ["TX", "FL"], [None, None])


def test_c4_a_truck_on_its_goal_reaches_it_with_an_empty_path():
    game = position(cargo=["oil", None], destination=["OK", None])
    spin(game, 2)
    assert game.actions() == ["move:OK"]
    assert game.apply("move:OK") == [{"event": "move", "player": 0, "path": []}]
    assert game.phase == "price"


def test_c4_packages_in_reach_are_listed_first_and_then_west_to_east():
    game = position(packages=[["AR", 1], ["NV", 1], ["TX", 1], ["IA", 1]])
    spin(game, 1)
    assert game.actions() == ["move:TX", "move:AR", "move:NM", "move:CO", "move:MO"]


def walks(here, goal, steps):
    """Where a truck can stop, found by taking one step nearer at a time."""
    if here == goal or not steps:
        return {here}
    nearer = [state for state in atlas.neighbours(here) if atlas.distance(state, goal) < atlas.distance(here, goal)]
    return {stop for state in nearer for stop in walks(state, goal, steps - 1)}


def test_c4_the_landings_are_those_of_every_shortest_walk():
    dice = random.Random(4)
    for _ in range(500):
        here, spun, goals = dice.choice(atlas.CODES), dice.randint(1, 5), dice.sample(atlas.CODES, dice.randint(1, 12))
        game = position(phase="land", at=[here, "FL"], spun=spun, packages=[[goal, 1] for goal in goals])
        landings = [action[5:] for action in game.actions()]
        assert sorted(landings) == sorted({stop for goal in goals for stop in walks(here, goal, spun)})
        for landing in landings:
            path = [here, *game.route(landing)]
            assert (path[-1], len(path) - 1) == (landing, atlas.distance(here, landing))
            assert all(path[step + 1] in atlas.neighbours(path[step]) for step in range(len(path) - 1))


def test_c5_play_passes_left():
    game = position(4)
    assert [spin(game, 0)[-1]["player"] for _ in range(5)] == [1, 2, 3, 0, 1]


@pytest.mark.parametrize(("rival", "winners"), [(540, [0]), (550, [0, 1]), (560, [1])])
def test_c5_most_money_wins_and_a_tie_is_shared(rival, winners):
    game = at_the_sale(50, packages=[], money=[500, rival])
    assert game.apply("accept")[-1] == {"event": "end", "scores": [550, rival], "winners": winners}


@pytest.mark.parametrize(("rules", "each"), [({}, 4), ({"packages": 1}, 1)])
def test_s1_each_player_has_500_dollars_and_their_packages(rules, each):
    game = started("states", 3, **rules)
    assert game.money == [500] * 3
    assert sorted(owner for _, owner in game.packages) == sorted([0, 1, 2] * each)


def test_s2_packages_and_then_trucks_are_dealt_and_their_cards_go_under_the_pile():
    game = new_game("states", 4, 9)
    placed = only(game.apply("start"), "place")
    assert [event["piece"] for event in placed] == ["package"] * 16 + ["truck"] * 4
    assert [[event["state"], event["player"]] for event in placed[:16]] == game.packages
    assert [event["state"] for event in placed[16:]] == game.at
    assert [event["state"] for event in placed] == game.deck[30:]


def test_s3_the_highest_spin_starts_and_only_those_tied_spin_again():
    game = started("states", 4)
    events = [event for value in (0, 2, 1, 2, 0, 0, 1, 3) for event in spin(game, value)]
    assert [event["player"] for event in only(events, "spin")] == [0, 1, 2, 3, 1, 3, 1, 3]
    assert {event["purpose"] for event in only(events, "spin")} == {"order"}
    assert [event["players"] for event in only(events, "tie")] == [[1, 3], [1, 3]]
    assert events[-2:] == [{"event": "first", "player": 3}, {"event": "turn", "player": 3}]
    assert (game.player, game.phase) == (3, "move")


def test_s4_an_empty_truck_is_after_opponents_packages_only():
    game = position(3, packages=[["TX", 1], ["ME", 0], ["UT", 2]])
    assert [game.goals(seat) for seat in range(3)] == [["TX", "UT"], ["ME", "UT"], ["TX", "ME"]]


def test_s4_a_loaded_truck_that_stops_on_a_package_buys_nothing():
    game = position(cargo=["oil", None], destination=["LA", None])
    spin(game, 1)
    game.apply("move:TX")
    assert (game.player, game.phase, len(game.packages)) == (1, "move", 2)


def test_s5_the_seller_names_the_product_and_judges_the_buyers_spin():
    game = position()
    spin(game, 1)
    game.apply("move:TX")
    assert (game.player, game.actions()) == (1, ["product:" + name for name in cards.card("TX").products])
    product = cards.card("TX").products[2]
    game.apply("product:" + product)
    assert spin(game, 80)[0]["player"] == 0
    assert (game.player, game.actions()) == (1, ["accept", "again"])
    bought = {"event": "buy", "player": 0, "seller": 1, "state": "TX", "product": product, "amount": 80}
    assert game.apply("accept") == [bought]
    assert (game.money, game.cargo, game.packages) == ([420, 580], [product, None], [["ME", 0]])


def test_s5_the_second_price_binds_even_if_it_is_lower():
    game = at_the_first_price(80)
    assert game.apply("again") == []
    assert (game.player, game.actions()) == (0, ["spin"])
    assert spin(game, 30)[-1]["amount"] == 30
    assert game.money == [470, 530]


@pytest.mark.parametrize("purse", [0, 30])
def test_s5_a_short_buyer_pays_all_they_have(purse):
    game = at_the_first_price(80, money=[purse, 500])
    assert game.apply("accept")[0]["amount"] == purse
    assert game.money == [0, 500 + purse]
    assert game.cargo[0]


def test_s6_the_buyer_draws_the_only_goal_and_the_turn_ends():
    game = at_the_first_price(80)
    game.apply("accept")
    assert not game.revealed
    top = game.deck[0]
    assert (game.player, game.actions()) == (0, ["draw"])
    assert game.apply("draw") == [{"event": "destination", "player": 0, "state": top}, {"event": "turn", "player": 1}]
    assert game.goals(0) == [top]
    assert game.revealed


def test_s6_no_card_comes_round_twice_in_the_longest_game():
    events = play_out(new_game("states", 4, 2))
    drawn = [event["state"] for event in only(events, "place") + only(events, "destination")]
    assert len(drawn) == len(set(drawn)) == 36


def test_s7_the_driver_accepts_a_price_from_the_bank_and_the_turn_ends():
    game = at_the_sale(70)
    assert (game.player, game.seller, game.actions()) == (0, None, ["accept", "again"])
    assert game.apply("accept")[0] == {"event": "sell", "player": 0, "state": "KS", "amount": 70}
    assert (game.money, game.cargo[0], game.player, game.goals(0)) == ([570, 500], None, 1, ["TX"])


def test_s7_the_second_price_binds():
    game = at_the_sale(70, second_spin=True)  # left over from an earlier haggle
    game.apply("again")
    spin(game, 20)
    assert (game.money, game.player) == ([520, 500], 1)


def test_s8_own_packages_wait_until_no_opponents_package_is_left():
    game = position(at=["NH", "FL"])
    assert game.actions() == ["spin"]
    spin(game, 1)
    assert "move:ME" not in game.actions()


def test_s8_a_player_may_stay_put_and_an_opponent_may_not():
    game = position(packages=[["TX", 0]])
    assert game.actions() == ["spin", "stay"]
    assert game.apply("stay")[0] == {"event": "stay", "player": 0}
    assert (game.player, game.actions(), game.goals(1)) == (1, ["spin"], ["TX"])


def test_s8_a_loaded_truck_may_not_stay():
    assert position(packages=[["TX", 0]], cargo=["oil", None], destination=["KS", None]).actions() == ["spin"]


def test_s8_an_own_package_loads_free_and_pays_a_flat_fifty():
    game = position(rules={"markup": 40}, packages=[["TX", 0], ["ME", 0]], deck=["LA"] * 50)
    spin(game, 1)
    bought = game.apply("move:TX")[-1]
    assert (bought["event"], bought["seller"], bought["amount"]) == ("buy", 0, 0)
    game.apply("draw")
    spin(game, 0)
    spin(game, 1)
    assert [event["event"] for event in game.apply("move:LA")] == ["move", "sell", "turn"]
    assert game.money == [550, 500]
    assert game.goals(0) == ["ME"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_s8_a_game_ends_even_if_everyone_stays_whenever_they_may(players):
    stays = 0
    for seed in range(20):
        game = new_game("states", players, seed)
        for _ in range(3000):
            if actions := game.actions():
                stays += "stay" in actions
                game.apply("stay" if "stay" in actions else actions[0])
        assert game.phase == "over"
    assert stays


def test_s9_an_idle_truck_is_skipped_and_the_last_delivery_ends_the_game():
    game = position(3, packages=[], cargo=["oil", None, "rice"], destination=["KS", None, "OR"])
    for landing, after in (("KS", {"event": "turn", "player": 2}), ("OR", None)):
        spin(game, 1)
        game.apply("move:" + landing)
        spin(game, 50)
        last = game.apply("accept")[-1]
        assert last == (after or {"event": "end", "scores": [550, 500, 550], "winners": [0, 2]})
    assert game.actions() == []


@pytest.mark.parametrize("level", LEVELS)
def test_s9_every_package_is_bought_and_delivered_and_the_record_accounts_for_every_dollar(level):
    for seed in range(30):
        players = 2 + seed % 3
        events = play_out(new_game("states", players, seed, prices=[20, 90, 400]), [level] * players)
        assert len(only(events, "buy")) == len(only(events, "sell")) == 4 * players
        money = [500] * players
        for event in events:
            if event["event"] == "buy":
                money[event["player"]] -= event["amount"]
                money[event["seller"]] += event["amount"]
            elif event["event"] == "sell":
                money[event["player"]] += event["amount"]
            assert min(money) >= 0
        assert events[-1]["scores"] == money


def test_s10_markup_is_added_to_a_sale_and_not_to_a_purchase():
    assert at_the_sale(70, rules={"markup": 25}).apply("accept")[0]["amount"] == 95
    assert at_the_first_price(70, rules={"markup": 25}).apply("accept")[0]["amount"] == 70


@pytest.mark.parametrize(
    ("price", "choices"), [(30, "accept again again"), (60, "accept accept again"), (70, "accept accept accept")]
)
def test_the_better_the_level_the_harder_it_haggles(price, choices):
    for game in (at_the_first_price(price), at_the_sale(price)):
        assert [suggest(game, level) for level in LEVELS] == choices.split()


def test_best_takes_a_price_that_already_empties_the_buyers_purse():
    assert suggest(at_the_first_price(40, money=[40, 500])) == "accept"


def test_best_plays_the_last_sale_for_the_win():
    assert suggest(at_the_sale(30, packages=[], money=[500, 520])) == "accept"
    assert suggest(at_the_sale(90, packages=[], money=[500, 610])) == "again"


def test_best_waits_for_a_buyer_unless_fetching_pays_better():
    assert suggest(position(packages=[["TX", 0]])) == "stay"
    assert suggest(position(packages=[["TX", 0]], money=[500, 10])) == "spin"
    assert suggest(position(packages=[["TX", 0]], rules={"markup": 50})) == "spin"


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_shuttles_between_two_packages(level):
    for seed in range(40):
        events = play_out(new_game("states", 2 + seed % 3, seed, moves=[0, 1]), [level] * 4)
        assert len(only(events, "move")) <= len(only(events, "buy")) * 2 * 12  # the map is twelve moves wide


def test_best_leaves_a_package_to_a_nearer_rival():
    game = position(3, at=["KS", "FL", "NV"], packages=[["UT", 1], ["IN", 1]])
    spin(game, 1)
    assert (suggest(game, "normal"), suggest(game, "best")) == ("move:CO", "move:MO")


def test_s8_a_robot_stops_waiting_for_a_buyer_who_never_comes():
    game = position(at=["TX", "WA"], packages=[["ME", 0]], rules={"moves": [0, 1]})
    for _ in range(500):
        if game.phase == "land" and game.turn == 1:
            arrange(game, at=[game.at[0], "WA"])  # However far this truck drives, it is back the next turn.
        if game.actions():
            game.apply(suggest(game, "best"))
    assert (game.phase, game.money) == ("over", [550, 500])
