"""Nobody waits for longer than they must, and no hasty press does what was not meant."""

import pytest

from family import happened, highlight, menu, pick, tap, tap_until, words
from trail.rules_setup import OURS
from trail.table_setup import arrange, at_turn, next_card, next_rolls, resume_there, set_out, shown_until_a_prompt


def one_is_home(table, players=2, **settings):
    """The first wagon has arrived, and the next is about to take a turn."""
    set_out(table, players, **settings)
    arrange(table, at=59, route="road")
    tap_until(table, lambda: happened(table, "arrive") and at_turn(table))


def turn_ms(table):
    arrange(table, at=32, cards={"food": 8})
    next_rolls(table, 3)
    next_card(table, "heavy_fog")
    began = table.ms
    return shown_until_a_prompt(table), table.ms - began


def test_news_waits_for_a_tap_until_a_person_is_home_and_then_its_gist_goes_by(table):
    set_out(table, players=2)
    _, ms = turn_ms(table)
    assert (table.prompt, "Fog as thick as soup" in words(table)) == ("tap", True)

    table.power_off()
    table.flash.clear()
    one_is_home(table, players=3)
    shown, hurried_ms = turn_ms(table)
    assert at_turn(table)
    assert any("Half speed next." in page for page in shown)
    assert hurried_ms < ms
    menu(table, "What just happened")
    tap_until(table, lambda: "Fog as thick as soup" in words(table), most=3)


def test_nobody_hurries_for_a_computer_that_is_home(table):
    set_out(table, players=2, seats="human, best")
    robot = table.game.wagons[1]
    robot.at, robot.fed, robot.route = 59, 59, "road"
    tap_until(table, lambda: happened(table, "arrive") and at_turn(table))
    turn_ms(table)

    assert table.prompt == "tap"


def test_a_farewell_is_never_hurried(table):
    one_is_home(table)
    who = table.game.wagon.people[0]
    arrange(table, at=32, ailing=[who], illnesses=["fever"])
    next_rolls(table, 6)
    pick(table, "Travel")

    assert f"We will miss you, {who}." in words(table)


def test_robots_who_are_left_alone_finish_at_once(table):
    set_out(table, players=3, seats="human, easy, best", winter=1)
    arrange(table, at=59, route="road")
    tap_until(table, lambda: happened(table, "arrive"))
    began = table.ms
    tap(table)

    assert table.game.phase == "over"
    assert " scores " in words(table)
    assert table.ms - began < 5000


def test_one_press_paddles_for_a_whole_turn_and_a_drift_needs_no_tap(table):
    set_out(table, players=2)
    seat = table.game.player
    arrange(table, "raft", at=66, route="raft")
    next_rolls(table, 2, 4, 3)
    tap(table)

    assert table.game.wagons[seat].at == 68
    assert at_turn(table)
    tap_until(table, lambda: table.game.player == seat and table.prompt == "spin")
    assert len([roll for roll in happened(table, "roll") if roll["why"] == "raft"]) == 3


def test_the_last_raft_paddles_home_on_one_press(table):
    one_is_home(table)
    arrange(table, "raft", at=66, route="raft")
    next_rolls(table, 3, 5, 2, 3, 4, 2)
    tap(table)

    assert "Hooray!" in words(table)


def test_in_a_hurry_every_raft_needs_just_one_press(table):
    one_is_home(table, players=3)
    for wagon in table.game.wagons:
        if wagon.status == "travelling":
            wagon.at, wagon.route = 66, "raft"
    arrange(table, "raft")
    next_rolls(table, 3, 3, 3, 3, 2, 2, 2, 3)
    tap(table, times=2)

    assert "Hooray!" in words(table)


def test_back_stops_a_raft_that_is_paddling_itself(table):
    set_out(table)
    arrange(table, "raft", at=66, route="raft")
    next_rolls(table, 3, 3, 3)
    table.press("spin")
    table.wait(300)
    tap(table, "back")

    assert len(happened(table, "roll")) == 1
    pick(table, "Back to the game")
    assert table.prompt == "spin"


@pytest.mark.parametrize("calls_in", [False, True])
def test_a_wagon_that_needs_nothing_drives_past_the_shop_unless_it_taps(table, calls_in):
    set_out(table)
    arrange(table, at=19, money=30, cards={"food": 8})
    table.press("spin")
    while "Tap SPIN to shop" not in table.screen():
        assert not table.prompt or not happened(table, "move")
        table.wait(100)
    if calls_in:
        table.press("spin")
    table.settle()

    assert table.game.phase == ("shop" if calls_in else "turn")


def test_a_fort_stops_a_wagon_that_is_low_on_food_and_does_not_tell_it_to_hunt_there(table):
    set_out(table)
    arrange(table, at=19, money=30, cards={"food": 1})
    pick(table, "Travel")

    assert "Food is low. Buy some or hunt on the way." in words(table)


@pytest.mark.parametrize(
    ("oxen", "money", "why"),
    [(OURS.supplies["ox"].limit - 1, 160, "No room for more."), (2, 21, "Not enough money.")],
)
def test_taps_too_many_in_a_shop_stay_on_the_same_card_and_buy_nothing(table, oxen, money, why):
    set_out(table)
    arrange(table, "shop", cards={"ox": oxen, "food": 0}, at=12, money=money)
    resume_there(table)
    pick(table, "+1 ox")
    tap(table, times=5)

    assert highlight(table).startswith("+1 ox")
    assert why in words(table)
    assert table.game.wagon.money == money - 20
    tap_until(table, lambda: at_turn(table), most=5)  # A child who knows only SPIN is not trapped.
    menu(table, "Undo")
    menu(table, "Undo")
    assert table.game.wagon.money == money


@pytest.mark.parametrize("gap", [150, 300, 450])
def test_two_quick_taps_on_the_news_move_nobodys_wagon(table, gap):
    set_out(table, players=2)
    turn_ms(table)
    rolls = happened(table, "roll")
    table.press("spin", ms=60)
    table.wait(gap - 100)
    table.press("spin", ms=60)
    table.wait(3000)

    assert at_turn(table)
    assert happened(table, "roll") == rolls
