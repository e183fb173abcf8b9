import json
from collections import Counter

import pytest

from playing import only, play_out, started
from spinlight.rules import atlas, cards, catalog, new_game, restore
from spinlight.rules.quiz import questions as making

KINDS = [kind for kind in catalog.HOUSE_RULES["questions"][1] if kind != "own"]
REGIONS = catalog.HOUSE_RULES["region"][1]
CARDS = {code: cards.card(code) for code in atlas.CODES}
BY_NAME = {card.name: card for card in CARDS.values()}
TOUCHING = [{"AZ", "CO"}, {"NM", "UT"}, {"IL", "MI"}, {"MI", "MN"}, {"NY", "RI"}]


def questions(seed, **house_rules):
    """The game at each question, through the whole deck."""
    game = started("quiz", 1, seed, rounds=50, **house_rules)
    while game.actions():
        game.apply("draw")
        yield game
        game.apply("answer:" + game.right)


def could_be_right(game, answer):
    """Judges an answer from the cards and from what the players are shown."""
    if game.kind == "capital":
        return f"capital of {CARDS[game.lit[0]].name}?" in game.question and CARDS[game.lit[0]].capital == answer
    card = BY_NAME[answer]
    if game.kind == "border":
        assert game.question.endswith(f" {CARDS[game.lit[0]].name}?")
        return atlas.distance(card.code, game.lit[0]) <= 1 or {card.code, game.lit[0]} in TOUCHING
    if game.kind == "find":
        return game.question == f"Where is {answer}?"
    if game.kind == "first":
        return card.year == min(BY_NAME[other].year for other in game.answers)
    return game.lit == [card.code] if game.kind == "map" else game.clue == getattr(card, game.kind)


def answer_wrongly(game):
    return game.apply(next(action for action in game.actions() if action != "answer:" + game.right))


def test_q1_a_card_asks_for_its_capital_among_those_of_nearby_states():
    game = next(game for game in questions(1, questions=["capital"]) if game.card == "TN")
    assert (game.question, game.right, game.lit) == ("What is the capital of Tennessee?", "Nashville", ["TN"])
    assert set(game.answers) <= {card.capital for card in CARDS.values() if atlas.distance(card.code, "TN") <= 5}


@pytest.mark.parametrize("region", REGIONS)
@pytest.mark.parametrize("kind", KINDS)
def test_q2_exactly_one_of_four_answers_is_right(kind, region):
    asked = 0
    for seed in range(3):
        for game in questions(seed, questions=[kind], region=region):
            asked += 1
            assert game.kind == kind or (kind == "first" and region != "all" and game.kind in ("map", "find"))
            assert region in ("all", atlas.region(game.card))
            assert len(set(game.answers)) == 4 or (game.kind, len(game.answers)) == ("border", 3)
            assert game.actions() == ["answer:" + answer for answer in game.answers]
            assert [answer for answer in game.answers if could_be_right(game, answer)] == [game.right]
    assert asked == 150


def test_q2_no_clue_names_a_state():
    for card in CARDS.values():
        assert not [name for name in BY_NAME if name in card.fact or name in card.nickname], card.code


@pytest.mark.parametrize("kind", ["nickname", "fact", "find"])
def test_q2_the_lights_and_the_region_do_not_single_out_the_answer(kind):
    for game in questions(2, questions=[kind], region="northeast"):
        assert [atlas.name(code) for code in game.lit] == game.answers
        assert {atlas.region(code) for code in game.lit} == {"northeast"}


def test_q2_a_sea_route_is_not_a_border():
    for seed in range(10):
        for game in questions(seed, questions=["border"], region="west"):
            assert not {"Alaska", "Hawaii"} & {*game.answers, atlas.name(game.card)}


def test_q2_the_first_to_join_did_so_by_ten_years_or_more():
    for seed in range(5):
        for game in questions(seed, questions=["first"]):
            first, second, *_ = sorted(BY_NAME[answer].year for answer in game.answers)
            assert second - first >= 10


def test_q2_no_border_is_asked_both_ways_in_a_game():
    for seed in range(25):
        game = new_game("quiz", 4, seed, questions=["border"], rounds=12)
        pairs = {(event["card"], event["state"]) for event in only(play_out(game), "reveal")}
        assert len(pairs) == 48
        assert not [pair for pair in pairs if pair[::-1] in pairs], seed


def test_the_tour_takes_in_every_state_once():
    assert sorted(making._TOUR) == sorted(atlas.CODES)


def test_q2_the_right_answer_is_as_often_in_each_place_and_every_kind_comes_up():
    asked = [(game.answers.index(game.right), game.kind) for seed in range(40) for game in questions(seed)]
    assert all(430 < count < 570 for count in Counter(place for place, _ in asked).values())
    assert {kind for _, kind in asked} == set(KINDS)


def test_q2_no_card_repeats_while_the_deck_lasts_and_the_answers_are_right():
    asked = only(play_out(new_game("quiz", 4, 3, rounds=12)), "question")
    assert [event["player"] for event in asked] == [0, 1, 2, 3] * 12
    assert len({event["card"] for event in asked}) == 48


def test_q2_this_weeks_four_states_fill_a_whole_game_with_other_questions():
    week = ["TX", "OK", "NM", "AZ"]
    asked = only(play_out(new_game("quiz", 2, 3, region=week)), "question")
    assert (len(asked), {event["card"] for event in asked}) == (20, set(week))
    assert len({(event["card"], event["kind"]) for event in asked}) >= 13


@pytest.mark.parametrize("week", [["TX"], ["AK", "ME"], ["OH", "HI", "FL"]])
def test_q2_fewer_than_four_states_get_company_so_that_none_is_mostly_the_answer(week):
    right = Counter(game.right_state for seed in range(8) for game in questions(seed, region=week))
    assert set(week) <= set(right) and max(right.values()) < 0.32 * right.total()


@pytest.mark.parametrize(
    "rules",
    [
        {"region": ["HI"]},
        {"region": ["AK", "HI"], "questions": ["border", "first"]},
        {"region": ["ME"], "questions": ["border"]},
        {"questions": ["own"]},
    ],
)
def test_q2_cards_that_make_few_questions_or_none_still_make_a_game(rules):
    asked = only(play_out(new_game("quiz", 2, 1, **rules), ["easy", "best"]), "question")
    assert len(asked) == 20
    assert {len(set(event["answers"])) for event in asked} <= {3, 4}


def test_q3_a_right_answer_wins_the_card():
    game = started("quiz")
    game.apply("draw")
    assert only(game.apply("answer:" + game.right), "reveal")[0]["winner"] == 0
    assert (game.won, game.player, game.actions()) == ([[game.card], []], 1, ["draw"])


def test_q3_after_a_wrong_answer_the_next_player_tries_and_keeps_their_own_turn():
    game = started("quiz", 3)
    game.apply("draw")
    (wrong,) = answer_wrongly(game)
    assert game.revealed
    assert (game.player, game.struck) == (1, [wrong["answer"]])
    assert game.actions() == ["answer:" + answer for answer in game.answers if answer != wrong["answer"]]
    game.apply("answer:" + game.right)
    assert (game.won[1], game.player) == ([game.card], 1)


def test_q3_a_lone_player_tries_again_but_only_a_first_try_scores():
    game = started("quiz", 1)
    game.apply("draw")
    answer_wrongly(game)
    answer, reveal, _ = game.apply("answer:" + game.right)
    assert (answer["correct"], answer["first"], reveal["winner"], game.won) == (True, False, None, [[]])


def test_q3_with_two_answers_left_the_right_one_is_shown_and_its_state_lit():
    game = started("quiz", 3, questions=["border"])
    game.apply("draw")
    answer_wrongly(game)
    (shown,) = only(answer_wrongly(game), "reveal")
    assert (shown["answer"], atlas.name(shown["state"]), shown["winner"]) == (game.right, game.right, None)
    assert (game.won, game.player) == ([[], [], []], 1)


def test_q3_most_cards_wins():
    game = new_game("quiz", 2, 1)
    end = play_out(game, ["easy", "best"])[-1]
    assert (end["scores"], end["winners"]) == ([len(won) for won in game.won], [1])


def test_q4_a_missed_question_comes_back_to_the_same_player_after_two_others():
    game = started("quiz", 2)
    asked = []
    for number in range(20):
        (event,) = game.apply("draw")
        asked.append((event["card"], event["kind"], event["again"]))
        if number == 0:
            answer_wrongly(game)
        game.apply("answer:" + game.right)
    assert [number for number, question in enumerate(asked) if question[2]] == [6]
    assert asked[6][:2] == asked[0][:2]


def test_q5_each_seat_has_its_level_and_the_easiest_has_two_answers_about_the_lights():
    asked = only(play_out(new_game("quiz", 4, 1, levels=["easy", "medium", "hard"])), "question")
    assert {(event["player"], len(event["answers"])) for event in asked} == {(0, 2), (1, 3), (2, 4), (3, 4)}
    assert {event["kind"] for event in asked if event["player"] == 0} == {"find", "map"}


@pytest.mark.parametrize("kinds", [KINDS, ["fact", "capital"], ["nickname", "own"]])
def test_q5_one_level_is_every_teams_and_the_easiest_never_has_to_read(kinds):
    asked = only(play_out(new_game("quiz", 4, 1, levels=["easy"], teams=True, questions=kinds)), "question")
    assert {(event["kind"], len(event["answers"])) for event in asked} == {("map", 2), ("find", 2)}


def test_q4_in_teams_a_missed_question_comes_back_though_a_teammate_has_had_it_right():
    game = started("quiz", 1, teams=True)
    game.apply("draw")
    key = game.key
    game.apply("answer:" + game.right)
    game.learner = key + "$" + "AKy/HIy/"
    game.apply("draw")
    assert game.key == key


@pytest.mark.parametrize(("stand_in", "second"), [("medium", 1), ("easy", None)])
def test_q5_a_second_try_goes_to_a_stand_in_only_if_it_suits_their_level(stand_in, second):
    game = started("quiz", 2, teams=True)
    game.apply("draw")
    answer_wrongly(game)
    game.levels[1] = stand_in
    game.apply("hand_over")
    assert (game.player if game.phase == "answer" else None) == second


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_q5_nobody_is_handed_a_coin_toss_or_the_last_answer(level):
    game = started("quiz", 2, levels=[level])
    game.apply("draw")
    assert only(answer_wrongly(game), "reveal")[0]["winner"] is None


@pytest.mark.parametrize(("levels", "second"), [(["hard", "easy", "medium"], 2), (["hard", "easy", "easy"], None)])
def test_q5_a_missed_question_passes_over_those_at_the_easiest_level(levels, second):
    game = started("quiz", 3, levels=levels)
    game.apply("draw")
    answer_wrongly(game)
    assert (game.player if game.phase == "answer" else None) == second


def test_q6_a_timed_game_can_be_stopped_only_when_everyone_has_had_as_many_turns():
    game = started("quiz", 3, minutes=10, rounds=1)
    could_stop = []
    for _ in range(6):
        could_stop.append("stop" in game.actions())
        game.apply("draw")
        game.apply("answer:" + game.right)
    game = restore(json.loads(json.dumps(game.snapshot())))
    assert could_stop == [False, False, False, True, False, False]
    assert game.apply("stop") == [{"event": "end", "scores": [2, 2, 2], "winners": [0, 1, 2]}]


@pytest.mark.parametrize("region", ["all", "west"])
def test_thinking_ahead_changes_no_game_even_if_another_pupil_then_draws(region):
    plain, ahead = (started("quiz", 2, 5, region=region) for _ in range(2))
    for number in range(20):
        ahead.learner = "CAc$" + "AKm/HIm/" * (number % 2)
        ahead.levels[ahead.turn] = "easy" if number % 3 == 0 else "hard"
        ahead.think_ahead()
        assert ahead.snapshot() == plain.snapshot()
        for game in (plain, ahead):
            game.learner, game.levels[game.turn] = "CAc$", "hard"
        assert ahead.apply("draw") == plain.apply("draw")
        ahead.think_ahead()
        for game in (plain, ahead):
            game.apply("answer:" + game.right)
    assert ahead.snapshot() == plain.snapshot()
