"""The quiz through the buttons, the screen and the lights."""

from pathlib import Path

import pytest

from family import DARK, happened, highlight, hue, menu, pick, seat_color, tap, tap_until, words
from quiz_helpers import answer, next_question, play_through, point_at_answer
from spinlight.rules import atlas, cards
from spinlight.store import matrix
from spinlight_host import Table
from spinlight_host.report import findings

FIXTURES = Path(__file__).parents[1] / "fixtures"
CARDS = (FIXTURES / "cards" / "cards.txt").read_bytes()


def test_it_starts_by_asking_for_the_map_with_no_names(table):
    table.start("quiz", players=1, rounds=1)
    assert "Lay down the quiz map, with no names. 1 question each." in words(table)


def test_won_states_glow_between_questions_and_never_during_one(table):
    table.start("quiz", players=2, seed=1, questions=["capital"])
    for _ in range(3):
        assert next_question(table) and set(table.seen()) == {table.game.card}
        answer(table)
    glowing = {state: hue(max(colors)) for state, colors in table.seen().items()}
    assert glowing == {state: seat_color(seat) for seat, won in enumerate(table.game.won) for state in won}
    assert len(glowing) == 3


@pytest.mark.parametrize("right", [True, False])
def test_after_a_border_the_name_the_fact_and_the_light_are_of_one_state(table, right):
    table.start("quiz", players=1, seed=2, questions=["border"], levels=["medium"])
    answer(table, right)
    neighbour = cards.card(table.game.right_state)
    assert f"{neighbour.name} {neighbour.fact}" in words(table)
    assert atlas.name(table.game.card) not in words(table)
    assert [state for state, colors in table.seen().items() if DARK in colors] == [neighbour.code]


def test_to_find_a_state_the_lights_are_the_answers_and_the_screen_names_none(table):
    table.start("quiz", players=1, seed=2, questions=["find"])
    tap(table)
    for number, state in enumerate(table.game.lit, 1):
        seen = table.seen()
        assert (highlight(table), set(seen)) == (f"Light {number}", set(table.game.lit))
        assert [place for place in seen if DARK in seen[place]] == [state]
        tap(table, "next")


@pytest.mark.parametrize("gap", [150, 300, 450])
def test_a_double_tap_answers_nobodys_question_and_hides_no_verdict(table, gap):
    def double_tap():
        table.press("spin")
        table.wait(gap - 100)
        table.press("spin")

    table.start("quiz", players=2, seed=1, questions=["capital"])
    for turn in range(3):
        double_tap()
        table.settle()
        assert (table.prompt, len(happened(table, "answer"))) == ("choice", turn)
        point_at_answer(table)
        double_tap()
        assert "YES!" in table.screen()
        table.settle()
        assert table.screen().startswith("✓")


def test_a_timed_game_ends_on_time_with_as_many_turns_for_all_and_a_power_cut_does_not_restart_the_clock(table):
    table.start("quiz", players=3, seed=1, minutes=2, rounds=1, questions=["map"])
    while next_question(table):
        table.wait(4000)
        answer(table)
        if len(happened(table, "answer")) == 7:
            table.power_cycle()
            tap(table)
    turns = [event["player"] for event in happened(table, "question")]
    assert turns == [0, 1, 2] * (len(turns) // 3)
    assert 100_000 < table.ms - 7000 < 125_000  # The result takes the seven seconds.


def test_a_second_try_is_not_taken_for_a_turn(table):
    table.start("quiz", players=2, seed=1, questions=["map"], voice=True)
    answer(table, right=False)
    assert words(table).startswith("BLUE 2nd try")
    heard = table.listen()
    assert heard[heard.index("Not that one.") + 2] == "Blue can try."


def test_the_menu_says_how_far_the_game_has_got(table):
    table.start("quiz", players=4, seed=1, region="northeast")
    tap(table)
    tap(table, "back")
    assert table.screen().startswith("Round 1 of 10")


def asked_of(table):
    assert next_question(table)
    return table.screen().split("\n")[0].rsplit(maxsplit=1)[0]


def test_teams_take_the_roster_in_turn_and_someone_who_is_away_is_passed_over(table):
    table.start("quiz", players=2, seed=1, teams=True, names="Ana, Ben, Cy, Dee, Eve", questions=["map"])
    assert "Red team Ana, Cy, Eve" in words(table)
    heads = []
    for turn in range(8):
        if turn == 2:
            assert asked_of(table) == "CY, Red"
            menu(table, "Not here today")
        heads.append(asked_of(table))
        answer(table)
    assert heads == ["ANA, Red", "BEN, Blue", "EVE, Red", "DEE, Blue"] * 2


def test_tomorrow_a_team_starts_with_those_who_had_no_turn_today(table):
    table.start("quiz", players=2, teams=True, names="Ana, Ben, Cy, Dee", rounds=1)
    play_through(table)
    tap(table)
    pick(table, "Play again")
    assert asked_of(table) == "CY, Red"


@pytest.mark.parametrize("teams", [False, True])
def test_the_longest_names_fit_every_page_of_every_kind(table, teams):
    """The table's guard makes a crash of anything that is cut off."""
    table.flash["cards.txt"] = "question,answer,wrong\n" + "Wwwwwwwwwwwwwwwwwwww " * 6 + f",{'M' * 20},{'W' * 20}"
    states = ["NC", "SC", "MA", "MO", "UT", "NM", "LA", "WV"]
    names, colors = "Wilhelmina, Maximilián, Bartolomeo", ["yellow", "purple", "orange"]
    table.start(
        "quiz",
        3,
        seats=["human", "human", "easy"],
        seed=3,
        names=names,
        colors=colors,
        teams=teams,
        region=states,
        rounds=16,
    )
    tries = iter([True, False, False, True, False] * 30)
    assert "WILHELMINA" in asked_of(table)
    table.game.won[0] += states * 13
    menu(table, "How to play")
    tap_until(table, lambda: table.prompt == "choice")
    pick(table, "Back to")
    play_through(table, lambda game: next(tries))
    assert len({event["kind"] for event in happened(table, "question")}) == 7  # A region has no "first".


def test_a_whole_quiz_on_the_matrix_lights_whole_states(table):
    table.start("quiz", players=2, seed=4, map="matrix", rounds=5)
    cells = matrix.cells(matrix.QUIZ)
    while next_question(table):
        assert set(table.seen(ms=700)) == set(table.game.lit)
        lit = table.lit()
        assert sum(map(any, table.parts.map.colors())) == sum(len(cells[state]) for state in lit)
        answer(table)
    assert table.game.scores == [5, 5]


def test_a_game_that_the_first_release_saved_plays_to_its_end(table):
    table.flash["saves/quiz.json"] = (FIXTURES / "store" / "saves" / "quiz.json").read_bytes()
    table.start("quiz", players=2)
    tap(table)
    assert "Which state borders West Virginia? ►Delaware Tennessee Indiana Kentucky" in words(table)
    play_through(table)
    assert table.game.scores == [9, 10]


def test_our_own_fact_takes_the_cards_place_and_our_questions_are_asked(table):
    table.flash["cards.txt"] = CARDS
    table.start("quiz", players=1, seed=1, region=["TX"], questions=["fact", "own"], rounds=12)
    pages = ""
    while next_question(table):
        pages += words(table)
        answer(table)
        pages += words(table)
    assert "Our pen pals live here" in pages and cards.card("TX").fact not in pages
    assert "Which planet is the biggest?" in pages and "Oklahoma?" not in pages


@pytest.mark.parametrize("new", [None, b"state,fact\nOhio,It is round at both ends.\n", b"\x00\x01\x02" * 99])
def test_a_game_that_was_saved_before_cards_txt_changed_still_opens(table, new):
    table.flash["cards.txt"] = CARDS
    table.start("quiz", players=1, seed=1, questions=["own"], rounds=6, names="Ana")
    answer(table, right=False)
    tap_until(table, lambda: table.game.phase == "draw")
    next_question(table)
    before = table.screen()
    table.power_off()
    del table.flash["cards.txt"]
    table.flash.update({"cards.txt": new} if new else {})
    table.power_cycle()
    tap_until(table, lambda: table.game)
    assert table.screen() == before
    play_through(table)
    assert table.game.scores == [5]
    assert (".plain/cards.txt" in table.flash) == bool(new)


def test_a_cards_txt_that_no_computer_has_prepared_is_named_and_the_quiz_plays_without_it(table):
    table.flash["cards.txt"] = CARDS + b"Texsa,It is big.\n"
    table.start()
    assert "Line 9: No state is called" in words(table)
    table.power_off()
    table.pico.on_mount = lambda: None
    table.flash["cards.txt"] = CARDS
    table.start("quiz", players=1, rounds=2, questions=["own"])
    assert "cards.txt needs a computer to read it." in words(table)
    tap(table)
    play_through(table)
    assert table.game.scores == [2] and "own" not in {event["kind"] for event in happened(table, "question")}


def test_a_flash_card_is_turned_over_judged_with_one_button_recorded_and_repeated(table):
    table.flash["cards.txt"] = "question,answer\n" + "".join(f"What is {n} doubled?,{2 * n}\n" for n in range(1, 9))
    table.start("quiz", players=1, seed=1, questions=["own"], rounds=4, names="Ana")
    tap(table)
    asked, right = table.game.question, table.game.right
    assert words(table) == f"ANA 0 cards {asked} Say it, then SPIN"
    tap(table)
    table.power_cycle()
    tap(table)
    assert f"Was Ana right? The answer is: {right} ►Missed it Got it right" in words(table)
    tap(table)
    for _ in range(3):
        assert next_question(table)
        table.down("spin")
        table.wait(900)
        table.up("spin")
        table.settle()
        assert highlight(table) == "Got it right"
        tap(table)
    assert (table.game.scores, table.game.question) == ([3], asked)
    (ana,) = findings.read(table.flash).people
    assert [(each.box, each.misses) for each in ana.questions if each.question == asked] == [(2, 1)]


def test_long_questions_and_answers_are_shown_whole_and_watched_whole(table):
    question = "Which " + "very long and winding " * 8 + "river is it?"
    answers = [f"The {name} one, which runs for miles and miles and miles to the sea" for name in ("red", "blue")]
    table.flash["cards.txt"] = f"question\tanswer\twrong\n{question}\t{answers[0]}\t{answers[1]}"
    table.start("quiz", players=1, seed=1, questions=["own"], rounds=1)
    pages = []
    for _ in range(2):
        tap(table)
        pages += table.screen().split("\n")[1:-1]
    assert " ".join(" ".join(pages).split()) == question
    tap(table)
    for number, whole in enumerate(table.game.answers, 1):
        assert f"{whole} ►Answer {number} of 2" in words(table)
        tap(table, "next")
    watch = table.pico.modules["spinlight.watch"]
    assert (watch.question, watch.answers) == (question, table.game.answers)
    answer(table)
    assert answers[0] in words(table) and (watch.question, watch.answers) == (f"{question}\n{answers[0]}", ())
    tap(table)
    assert watch.question == ""


def test_a_stand_in_gets_a_question_of_their_own_level(table):
    table.flash["records/1.txt"] = "Spinlight records 1\nCy\teasy\t\t0\t\t\t\n"
    table.start("quiz", players=2, seed=1, teams=True, names="Ana, Ben, Cy, Dee", questions=["capital"])
    assert (asked_of(table), len(table.game.answers)) == ("ANA, Red", 4)
    menu(table, "Not here today")
    assert (asked_of(table), len(table.game.answers)) == ("CY, Red", 2)
    assert table.game.kind in ("map", "find")


def test_one_sitting_with_one_question_over_and_over_is_not_knowing_a_state(table):
    table.start("quiz", players=1, seed=1, names="Ana", region=["TX"], questions=["map"], rounds=12)
    play_through(table)
    assert set(findings.read(table.flash).people[0].states.values()) == {"promising"}


@pytest.mark.parametrize(("players", "teams"), [(1, False), (2, False), (1, True), (2, True)])
def test_the_tap_that_asks_for_a_card_reads_no_file_and_works_out_no_question(table, monkeypatch, players, teams):
    table.flash["records/1.txt"] = (FIXTURES / "records" / "1.txt").read_bytes()
    table.start("quiz", players=players, seed=1, teams=teams, names="Ana, José, Cy")
    tap_until(table, lambda: "turn a card" in table.screen())
    for _ in range(4):
        with monkeypatch.context() as patch:
            patch.setattr(table.pico.modules["spinlight.rules.quiz"], "Draw", None)
            patch.setattr(table.pico.modules["spinlight.store.records"], "load", None)
            assert next_question(table)
        answer(table)
    assert len(happened(table, "question")) == 4 and not table.crashes


def test_a_miss_is_in_the_record_before_the_second_try(table):
    table.start("quiz", players=2, seed=1, names="Ana, Ben", questions=["map"])
    answer(table, right=False)
    assert "2nd try" in table.screen()
    assert [(each.box, each.misses) for each in findings.read(table.flash).people[0].questions] == [(1, 1)]


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2])
def test_a_power_cut_at_any_write_of_a_teams_quiz_changes_no_question_and_no_record(players):
    def knows(game):
        return (game.round + game.turn + len(game.struck)) % 2 == 1

    def begun():
        table = Table(entropy=1)
        table.start("quiz", players, seed=1, teams=True, names="Ana, Ben, Cy", rounds=2, speed="fast")
        next_question(table)
        return table

    def outcome(table):
        return table.game.snapshot(), findings.read(table.flash).people

    with begun() as table:
        first = table.flash.steps
        play_through(table, knows)
        steps, expected = table.flash.steps - first, outcome(table)
    assert sum(len(one.questions) for one in expected[1]) == 2 * players and steps > 20
    for cut in range(steps):
        with begun() as table:
            table.flash.cut_at = table.flash.steps + cut
            with pytest.raises(RuntimeError, match="power is off"):
                play_through(table, knows)
            table.power_cycle()
            tap(table)  # "Go on with the game?"
            play_through(table, knows)
            assert outcome(table) == expected, cut


def test_a_teams_game_is_added_up_once_however_often_its_result_is_seen(table):
    table.start("quiz", players=2, seed=1, teams=True, names="Ana, Ben", rounds=1)
    play_through(table)
    tap(table)
    table.change(flash_full=True)
    pick(table, "See the result")
    assert "★" in table.screen()
    assert [one.games["quiz"]["played"] for one in findings.read(table.flash).people] == [1, 1]
