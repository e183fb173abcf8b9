"""The roster, from settings.txt and from the buttons."""

import pytest

from family import finish, highlight, menu, pick, tap, tap_to, words
from spinlight.store import roster, saves
from spinlight.store.values import parse_value
from spinlight_host.user_files import class_list

FAMILY = "Ana, José, Alexandria"


def seated(table):
    return saves.decode(table.flash[f"saves/{table.game.name}.json"]).get("names")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("José", "José"),
        ("Jose\N{COMBINING ACUTE ACCENT}", "José"),
        ("Łukasz", "Lukasz"),
        ("Nguyễn", "Nguyen"),
        ("Юля", "Yulya"),
        ("O\N{RIGHT SINGLE QUOTATION MARK}Neil", "O'Neil"),
        ("Christopher", "Christophe"),
        ("李明", "LiMing"),
    ],
)
def test_every_name_is_shown_readably(typed, shown):
    assert roster.label(*class_list.with_labels([typed])) == shown
    assert bool(class_list.remarks([typed])) == (shown != "José")


@pytest.mark.parametrize(
    ("text", "labels", "why"),
    [
        ("Ana, ANA, Ben", ["Ana", "Ben"], "twice"),
        ("Ana, Ben Cy Dee Ed Flo Gus, Hal", ["Ana", "Hal"], "needs a comma"),
        (",".join(map(str, range(41))), [*map(str, range(40))], '"40" is left out'),
        ("Christopher M, Christopher T, Ana", ["Christop M", "Christop T", "Ana"], ""),
        ("Christopher Mo, Christopher Ma", ["Christop M", "Christop 1"], ""),
        ("Zoe, Zoë, Mum/Dad", ["Zoe", "Zoë", "Mum/Dad"], ""),
        ('Rivera, Ana", "Okafor, Ben', ["Ana", "Ben"], ""),
        ('Cy, Dee, "Rivera, Ana", Ed', ["Cy", "Dee", "Ana", "Ed"], ""),
        ('"Ana", "Ben", "Cy"', ["Ana", "Ben", "Cy"], ""),
        ('"Rivera, Ana"; "Okafor, Ben"', ["Ana", "Ben"], ""),
        ("Emma Davis / Emma D, Christopher Lee / Christopher / Chris", ["Emma D", "Chris"], ""),
    ],
)
def test_one_bad_name_never_drops_the_class(text, labels, why):
    problems = []
    entries = parse_value("names", class_list.with_commas(text), problems)
    assert [*map(roster.label, entries)] == labels
    assert [why in problem for problem in problems] == [True] * bool(why)
    assert parse_value("names", ", ".join(entries)) == entries


@pytest.mark.parametrize(
    ("text", "why"),
    [("Lee, Ana; Ito, Ben", "spinlight install"), ("Al," * 201, "up to 40 names")],
    ids=["not plain", "too many"],
)
def test_the_device_refuses_a_list_that_it_could_misread_or_that_is_past_its_limits(text, why):
    with pytest.raises(ValueError, match=why):
        parse_value("names", text)


def test_names_with_no_letters_of_the_screens_get_distinct_labels_on_the_device():
    names = [f"王{chr(0x4E00 + number)}" for number in range(40)]
    assert len({roster.numbered(name) for name in names}) < 40
    assert len({roster.label(entry) for entry in parse_value("names", ", ".join(names))}) == 40


def test_a_full_class_of_long_names_reaches_the_device_whole(table):
    register = "\n".join(
        f"{chr(65 + at % 26)}{chr(97 + at // 26)}rnández-Castellanos, Maximiliano José" for at in range(40)
    )
    children = class_list.completed(class_list.read(register).children)
    assert not any(class_list.faults(children))
    table.start("quiz", players=2, teams=True, names=[child.entry for child in children])
    assert table.flash[roster.LISTED].decode().splitlines() == [child.entry for child in children]


def test_with_game_and_players_set_the_people_take_the_roster_in_order(table):
    table.start("junior", players=3, names=FAMILY, seats="human, best, human", setup_facts=False)
    assert seated(table) == ["Ana", "", "José"]
    assert table.screen().startswith("ANA")


def test_seats_pick_from_the_roster_and_are_offered_again(table):
    table.start(names=FAMILY)
    pick(table, "Junior", "3 players", "Red", "Alexandria", "Blue", "easy robot", "Start")
    assert seated(table) == ["Alexandria", "", "Ana"]

    menu(table, "End the game", "Yes")
    table.power_cycle()
    pick(table, "Junior", "3 players")
    assert "Red: Alexandria Blue: easy robot Yellow: Ana" in words(table)


def test_a_saved_game_keeps_its_names_when_the_roster_changes(table):
    table.start("junior", players=2, names=FAMILY, setup_facts=False)
    table.start("junior", players=2, names="Zed")
    tap(table)
    assert table.screen().startswith("ANA")


def test_a_name_is_spelled_with_the_buttons_and_takes_a_seat(table):
    table.start()
    pick(table, "Junior", "2 players", "Add a name", "Z", "B")
    tap(table, "back")
    pick(table, "C", "E", "Add an accent", "Done")
    assert "Red: Zcé" in table.screen()

    table.power_cycle()
    pick(table, "Settings", "Names", "Zcé", "Yes")
    assert "Zcé" not in table.flash["settings.txt"].decode()


def test_with_every_seat_named_a_newcomer_is_asked_where_to_sit(table):
    table.start(names=FAMILY)
    pick(table, "Junior", "2 players", "Add a name", "Z", "Done", "Red: Ana")
    assert "Red: Z Blue: José" in words(table)


def test_the_longest_name_fits_the_undo(table):
    table.start("states", players=2, seed=7, names="Alexandria, Maximilian", setup_facts=False)
    tap_to(table, "land")
    chooser = seated(table)[table.game.player]
    tap(table)
    tap(table, "back")
    assert "Undo for " + chooser in table.screen()


def test_a_finished_game_counts_once_though_the_power_is_cut_before_its_result(table):
    table.start("states", players=2, seed=7, names=FAMILY, speed="fast", setup_facts=False, packages=1)
    while "We have a winner" not in table.screen():
        table.press("spin") if table.prompt else table.wait(100)
    table.power_cycle()
    pick(table, "Go on")
    finish(table)
    tap(table)
    pick(table, "Something else", "My map", "José")
    tap(table)
    pick(table, "My games")
    assert "Played 1" in words(table)


def test_quiz_levels_go_to_the_record_for_a_name_and_to_the_house_rule_for_a_guest(table):
    table.start(names="Ana")
    pick(table, "State Quiz", "2 players", "Quiz levels", "Ana", "Blue", "Blue", "Done")
    table.power_cycle()
    pick(table, "State Quiz", "2 players", "Quiz levels")
    assert "Ana 2 answers Blue 3 answers" in words(table)


def test_teams_take_no_names(table):
    table.start(names=FAMILY, teams=True)
    pick(table, "State Quiz", "2 players")
    assert "Red: team" in table.screen()
    pick(table, "Start")
    assert seated(table) is None


def test_the_house_rules_show_each_choice_and_tick_lists(table):
    table.start(questions="capital", minutes=10)
    pick(table, "State Quiz", "2 players", "House rules")
    assert highlight(table).split() == ["Questions", "capitals"]
    assert "Rounds" not in table.screen()

    pick(table, "Questions", "facts", "Done", "Region", "pick states", "Alaska", "Arizona")
    tap(table, "back")
    assert "Questions 2 kinds" in words(table)
    assert b"region = AK, AZ" in table.flash["settings.txt"]
