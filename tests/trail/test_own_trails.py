"""Trails made by chance: whatever passes the check can be played to its end, fits the screen, and has its effect."""

import json
from pathlib import Path
from random import Random

import pytest

from family import pick, tap, tap_until, words
from playing import any_house_rules
from spinlight.rules import LEVELS, new_game, restore, suggest
from spinlight.rules.trail.tables import Card
from spinlight.show.text import wrap
from spinlight_host import Table
from spinlight_host.cli import main
from spinlight_host.user_files import games, merging, trail
from spinlight_host.user_files.trail import happenings
from trail.rules_setup import act, on_the_trail, place
from trail.table_setup import at_turn, next_rolls, pages_of, play_to_the_end
from trail.trail_files import edited, generated, happening

SAVED = {f"saves/{path.name}": path.read_bytes() for path in Path(__file__).parents[1].glob("fixtures/trail/saves/*")}


def passing(seeds):
    found = {seed: reading for seed in seeds if not (reading := trail.read(generated(seed))).problems}
    assert len(found) > len(seeds) / 3
    return found


def play_and_tell(reading, seed, words_file):
    dice = Random(seed)
    game = new_game("trail", dice.randint(1, 6), seed, trail=reading.plain, **any_house_rules("trail", dice))
    while actions := game.actions():
        assert game.round < 2000
        events = game.apply(dice.choice(actions) if dice.random() < 0.3 else suggest(game, dice.choice(LEVELS)))
        assert min(*game.wagon.cards.values(), game.wagon.money) >= 0
        for _, _, text, *gist in pages_of(game, events, words_file):
            assert text and len(wrap(text, 16)) <= 6 and len(wrap("\n".join(gist), 16)) <= 6, (text, gist)
        if dice.random() < 0.02:
            game = restore(json.loads(json.dumps(game.snapshot())))


@pytest.mark.parametrize("seeds", [range(12), pytest.param(range(12, 300), marks=pytest.mark.slow)], ids=str)
def test_any_trail_that_passes_is_played_to_its_end_on_pages_that_fit(seeds, tmp_path):
    for seed, reading in passing(seeds).items():
        (words_file := tmp_path / f"{seed}.jsonl").write_bytes(reading.file())
        for game in range(2):
            play_and_tell(reading, 2 * seed + game, words_file)


@pytest.mark.slow
def test_any_trail_that_passes_is_told_weighed_and_printed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("made").mkdir()
    commands = ("auto made", "lab made --games 4 --cores 1", "print made", "print made --map panel")
    with games.listed({}):
        for seed in passing(range(8)):
            Path("made/trail.toml").write_text(generated(seed), "utf-8")
            assert [main(command.split()) for command in commands] == [0] * 4, seed


def test_every_step_of_every_happening_changes_a_wagon_that_it_can():
    """Each step is tried alone, on a wagon with ill and well aboard, and with its stores either full or empty."""
    tried = set()
    for reading in passing(range(12)).values():
        for step in [step for card in reading.trail.deck for _, steps in card.outcomes for step in steps]:
            after = [wagon_after(reading.plain, steps, step[0] == "gain") for steps in ([], [step])]
            assert after[0] != after[1], step
            tried.add(step[0])
    assert len(tried) == 15


def wagon_after(plain, steps, empty):
    deck = happenings.packed(Card("test", 1, True, "test", [("", steps)]))
    plain = plain | {"spaces": "0 start - A\n52 fork - B", "deck": deck, "supplies": [[1, 3, 9, 1]] * 7}
    game = on_the_trail(rules={"trail": plain | {"professions": [["teacher", 9, None, 1, 1, 1]]}})
    place(game, dict.fromkeys(game.wagon.cards, 2) if empty else (), ailing=["Ada", "ox"])
    act(game, "travel", 3, card="test")
    return game.wagon.packed(), game.phase, game.round


@pytest.mark.slow
@pytest.mark.parametrize("first", [0, 10, 20])
def test_a_trail_that_passes_is_played_at_the_table_with_no_crash_or_clipped_screen(first):
    for seed in passing(range(first, first + 6)):
        with Table() as table:
            table.add_game(games.Game("made", {"trail.toml": generated(seed).encode()}))
            riders = {"names": "Alexandria, Alexandrie", "names_ride": True, "speed": "fast"}
            table.start("made", players=2, seed=seed, professions="choose", as_designed=seed % 4 == 3, **riders)
            tap_until(table, lambda: at_turn(table))
            tap(table, "back")
            for entry in ("All about my wagon", "All the wagons", "How to play"):
                pick(table, entry)
                tap_until(table, lambda: table.prompt == "choice")
            tap(table, "back")
            play_to_the_end(table)
            assert not table.crashes


def test_a_game_finishes_by_the_figures_and_the_words_that_it_began_with(table):
    def install(said, effect):
        source = edited(more=happening(f'effect = "{effect}"').replace("Look!", said))
        table.add_game(games.Game("snowy", {"trail.toml": source.encode()}))

    install("A purse in the snow!", "gain $7")
    table.start("snowy", players=1, seed=1)
    tap_until(table, lambda: at_turn(table))
    install("A hole in your pocket!", "lose $7")
    table.power_cycle()
    tap(table)  # "Go on with the game?"
    money, table.game.deck = table.game.wagon.money, [len(table.game.trail.deck) - 1]
    next_rolls(table, 1)
    tap(table)

    assert "A purse in the snow! +$7" in words(table)
    assert table.game.wagon.money == money + 7


def test_a_save_of_the_first_format_is_finished_though_its_trail_has_changed(table):
    table.add_game(games.new_trail("winter"))
    table.flash.update(SAVED)
    table.start("winter", players=2, speed="fast")
    tap(table)

    assert [(wagon.profession, wagon.at) for wagon in table.game.wagons] == [("trapper", 8), ("teacher", 6)]
    assert table.game.trail.title == "Winter Trail"
    play_to_the_end(table)


def test_a_save_stays_small_and_its_trail_is_replaced_only_with_it():
    assert len(SAVED["saves/winter.json"]) < 1500
    left_over = {"saves/winter.trail": trail.read(edited()).file()}
    assert merging.merge(SAVED, left_over).changes == {}
    assert merging.merge(left_over, SAVED).changes == SAVED
