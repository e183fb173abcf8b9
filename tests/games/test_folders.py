"""A game is a folder: making one, checking it, and playing it at the table."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from spinlight_host import Table
from spinlight_host.testing import finish, happened, hold, menu, pick, refuse_clipping, tap, words
from spinlight_host.user_files import games

ROOT = Path(__file__).parents[2]
crashing = pytest.mark.filterwarnings("ignore::spinlight_host.table.FirmwareCrashed")


def test_a_new_game_and_the_example_pass_their_own_tests_and_fail_them_if_they_crash(dice, rally, edit):
    edit(shutil.copytree(dice, Path("other/dice")) / "scene.py", "def on_roll(self, event):", "def on_roll(self):")
    Path("other/dice/test_dice.py").unlink()
    Path("other/dice/test_other.py").write_text(
        "def test_it(table):\n table.start('dice', 2)\n table.press()\n table.settle()"
    )
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:xdist", "-p", "no:hypothesispytest", "-rf"]
    said = subprocess.run([*command, "rally", "other", "dice"], capture_output=True, text=True).stdout
    assert "1 failed, 4 passed" in said and "FAILED other/dice/test_other.py" in said


def test_the_tutorial_quotes_the_example_as_it_is():
    page = (ROOT / "docs" / "develop" / "new-game.md").read_text("utf-8")
    quoted = re.findall(r"^```\w+ file=(\S+)\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)
    assert {file for file, _ in quoted} == {path.name for path in (ROOT / "examples" / "rally").glob("*.[pt][yo]*")}
    for file, text in quoted:
        assert text in (ROOT / "examples" / "rally" / file).read_text("utf-8")


@pytest.mark.parametrize("name", ["dice", "trail", "last", "9lives", "x" * 21, "class"])
def test_new_leaves_a_folder_alone_and_refuses_a_name_that_cannot_be_used(spinlight, dice, name):
    (dice / "rules.py").write_text("mine")
    assert spinlight("new", "game", name)[0] == 1
    assert [path.name for path in Path().iterdir()] == ["dice"] and (dice / "rules.py").read_text() == "mine"


@pytest.mark.parametrize("kind", ["game", "trail"])
def test_a_folder_may_be_named_as_people_name_folders(spinlight, kind):
    assert spinlight("new", kind, "José's Very Long Way")[0] == 0
    assert spinlight("check", "José's Very Long Way")[0] == 0
    record = spinlight("auto", "José's Very Long Way", "--json", "--actions", 1)[1]
    assert json.loads(record.splitlines()[0])["game"] == "jose_s_very_long_way"


def test_auto_tells_an_own_trail_by_its_own_places(spinlight, edit):
    spinlight("new", "trail", "snowy")
    edit(Path("snowy/trail.toml"), "Kansas River", "Frozen Creek")
    told = spinlight("auto", "./snowy", "--seed", 1)[1]
    assert "Frozen Creek (space 4)" in told and "Kansas River" not in told


def test_it_is_in_the_menu_with_its_house_rule_its_save_and_undo(rally):
    with refuse_clipping(Table(games=[rally], entropy=1)) as table:
        table.start(seed=7)
        pick(table, "Road Rally", "3 players", "Yellow", "House rules", "Head start", "4", "Done", "Start")
        assert table.game.parked == [0, 4, 8]
        assert b"rally.head_start = 4" in table.flash["settings.txt"]
        tap(table)
        asked = table.screen()
        table.power_cycle()
        assert "Road Rally Go on" in words(table)
        tap(table)
        pick(table, "Park")
        menu(table, "Undo")
        assert table.screen() == asked
        finish(table)
        assert happened(table, "drive")[-1]["path"][-1] == "CA"


def test_two_games_may_call_a_house_rule_by_the_same_name(spinlight, dice):
    spinlight("new", "game", "other")
    with Table(games=[dice, "other"]) as table:
        table.start("other", players=2, goal=7, **{"dice.goal": 9})
        assert table.game.rules == {"goal": 7}
        menu(table, "Save for later")
        pick(table, "Dice")
        while not table.game:
            tap(table)
        assert table.game.rules == {"goal": 9}


def test_one_button_and_a_voice_reach_a_game_whose_title_has_no_clip(dice, edit):
    edit(dice / "game.toml", '"Dice"', '"Zany Dice"')
    with Table(screen=False, games=[dice]) as table:
        table.start(voice=True)
        for _ in range(7):
            hold(table)
        assert table.listen()[-1] == "Your game 1"
        for _ in range(5):
            tap(table)
        assert table.game.name == "dice"


def test_a_game_may_be_played_on_the_trails_board(dice, edit):
    lights = "def light_board(self):\n        self.stage.map.set(self.stage.space(12), self.color(0))"
    edit(dice / "scene.py", 'BOARD = ""', f'BOARD = "trail"\n\n    {lights}')
    with Table(games=[dice]) as table:
        table.start("dice", players=2)
        assert set(table.lit("trail")) == {12}


def test_the_mini_plays_the_game_that_its_settings_name(rally):
    with Table(screen=False, games=[rally]) as mini:
        mini.start("rally", players=2, seed=7)
        tap(mini)
        hold(mini)
        tap(mini)
        assert happened(mini, "park")


@crashing
@pytest.mark.parametrize(
    ("file", "old", "new", "shown"),
    [
        ("rules.py", "class Rules(Game):", "class Rules(Game)", "dice/rules.py:6 SyntaxError"),
        ("scene.py", "self.game.totals", "self.game.total", "dice/scene.py:13 AttributeError"),
        ("scene.py", "self.game.totals", "__import__('sys').exit()", "dice/scene.py:13 SystemExit"),
        ("game.toml", "players = [2, 4]", "players = 2", "game.toml, line 5: Give the fewest"),
        ("game.toml", "spinlight = ", 'spinlight = "99.1"\nsparkle = ', "needs a newer Spinlight: 99.1"),
        ("game.toml", "format = 1", "format = 2", "needs a newer Spinlight"),
    ],
)
def test_a_broken_game_shows_its_own_error_and_leaves_the_rest_playable(dice, edit, file, old, new, shown):
    edit(dice / file, old, new)
    with Table(games=[dice]) as table:
        table.start("dice", players=2)
        assert shown.replace(" ", "") in words(table).replace(" ", "")
        for _ in range(8):
            if "let's play" in words(table):
                break
            tap(table)
        pick(table, "Die")
        assert table.game.name == "die"


def test_a_helper_called_choose_in_the_rules_does_not_stand_in_for_the_player(spinlight, rally):
    with (rally / "rules.py").open("a") as rules:
        rules.write("\n\ndef choose(n, k):\n    return 0\n")
    status, told = spinlight("auto", rally)
    assert status == 0 and "win" in told


def test_a_game_with_a_choice_is_told_that_it_needs_a_player(spinlight, dice, edit):
    edit(dice / "rules.py", 'return ["roll"]', 'return ["roll", "pass"]\n\n    def _do_pass(self): pass')
    with pytest.raises(NotImplementedError, match=r"needs a player\.py"):
        spinlight("auto", dice)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("title =", "titel =", "line 4: A game has nothing called titel. Did you mean title?"),
        ('"Dice"', "Dice", "line 4: Put words between quotes"),
        ('"Dice"', "“Dice”", "line 4: These quotes are curly"),
        ('"Dice"', '"Dice \U0001f3b2"', "line 4: The screen can't show"),
        ("default = 20", 'default = "20"', "line 9: The default of goal must be a whole number from 5 to 100, with no"),
        ("default = 20", "default = 200", "line 9: The default of goal must be a whole number from 5 to 100"),
        ("numbers = [5, 100]", "", "line 8: goal needs either numbers or words"),
        ("house_rules.goal", "house_rules.seed", "line 8: A house rule can't be called"),
        ("[2, 4]", "[2, 7]", "line 5: Give the fewest and the most players, from 1 to 6"),
    ],
)
def test_check_names_each_slip_with_its_line(spinlight, dice, edit, old, new, said):
    edit(dice / "game.toml", old, new)
    status, told = spinlight("check", dice)
    assert status == 1 and f"dice/game.toml, {said}" in told


@pytest.mark.parametrize(
    ("file", "code", "said"),
    [
        ("extra.py", "x = 1\nmatch x:\n    case 1: pass", "dice/extra.py, line 2: MicroPython can't read this"),
        ("extra.py", "def f():\n    import itertools", "line 2: A Pico has no module called itertools"),
        ("extra.py", "from rules import Rules", "line 1: Import the game's own files with a dot"),
        ("rules.py", "class Dice: pass", "dice/rules.py must define Rules"),
        ("extra.py", "import math\nif False:\n    from typing import Any", "in order"),
    ],
)
def test_check_knows_what_a_pico_cannot_load(spinlight, dice, file, code, said):
    (dice / file).write_text(code)
    assert said in spinlight("check", dice)[1]


def test_a_trail_that_a_browser_has_renamed_is_checked_as_a_trail(spinlight, snowy):
    download = shutil.copy(snowy / "trail.toml", "trail (1).toml")
    assert "Snowy is ready to play" in spinlight("check", download)[1]
    assert "Name a folder or a zip" in spinlight("lab", download)[1]


def test_the_first_format_of_game_toml_still_reads():
    game = games.of("first", {games.GAME: (ROOT / "tests" / "fixtures" / "games" / "game.toml").read_bytes()})
    rules = [("laps", 3, [], [1, 9]), ("weather", "dry", ["dry", "wet"], None), ("jokers", True, [], None)]
    assert game.about == {"title": "Café Race", "players": [1, 6], "ends": False, "house_rules": rules}


def test_a_game_that_no_computer_has_prepared_says_so(dice):
    with Table(games=[dice]) as table:
        table.pico.on_mount = lambda: None
        table.flash["settings.txt"] = "map = string"
        table.start()
        pick(table, "dice")
        assert "needs a computer" in words(table)


def test_a_trail_in_progress_is_finished_even_if_its_file_is_now_broken(snowy):
    with Table(games=[snowy]) as table:
        table.start("snowy", players=1, seed=3)
        tap(table, times=3)
        asked = table.screen()
        table.flash["games/snowy/trail.toml"] = "title = "
        table.power_cycle()
        tap(table)
        assert table.screen() == asked


def test_voice_lists_a_games_lines_without_running_it(spinlight, marker_game, edit):
    edit(marker_game / "scene.py", "{}, your turn.", "{}, shake those bones!")
    status, listed = spinlight("voice", marker_game, "--list")
    assert status == 0 and "shake those bones!" in listed and not Path("ran").exists()
