"""Own trails and games at the browser table. A game is a program, so none is run merely because it has arrived."""

import base64
import json
import shutil
import warnings
from pathlib import Path

import pytest

from spinlight_host import Table
from spinlight_host.testing import pick, tap, words
from spinlight_host.user_files import archive, games
from spinlight_host.web import hosting, messages, own_folders
from spinlight_host.web.controller import TableController
from spinlight_host.web.live import LiveTable
from spinlight_host.web.tab import Tab


class Page:
    def __init__(self, table, *folders):
        self.live, self.updates = LiveTable(TableController(table, folders=folders)), {}
        self.board = self.live.controller.own_folders.on_the_board

    def __call__(self, verb, *details):
        details = [base64.b64encode(each).decode() if isinstance(each, bytes) else each for each in details]
        self.live.handle(Tab(self.updates.update), messages.read(json.dumps([verb, *details])))
        return json.loads(json.dumps(self.updates.pop(f"answer:{verb}")))


def copy_with_a_save(folder):
    with Table(games=[folder]) as theirs:
        theirs.start(folder.name, players=2)
        copy = archive.pack(theirs.flash)
    Path("ran").unlink()
    return copy


def test_a_copys_game_is_described_and_left_out_unless_it_is_trusted(table, marker_game):
    copy, ask = copy_with_a_save(marker_game), Page(table)
    (described,) = ask("import", copy, False, False)["programs"]
    assert "Dice (dice) is a game, and a game is a program" in described
    ask("import", copy, True, False)
    table.settle()
    assert not games.within(table.flash) and not Path("ran").exists()

    assert not ask("import_trusted", copy, False)["problems"]
    assert ask("own_games")["games"][0]["trusted"] and not Path("ran").exists()
    table.settle()
    tap(table)
    assert table.game.name == "dice"


def test_a_game_that_only_lies_on_the_flash_does_not_run_until_it_is_allowed(table, marker_game):
    table.flash.update(games.read(marker_game).files)
    ask = Page(table)
    with warnings.catch_warnings(action="ignore"):
        table.start("dice", players=2)
    assert "nobody has agreed" in words(table) and not Path("ran").exists()
    assert not ask("own_games")["games"][0]["trusted"]
    ask("trust_game", "dice")
    table.settle()
    assert table.game.name == "dice"


@pytest.mark.parametrize("flags", [[], ["--trust-games"]])
def test_play_asks_about_the_games_in_a_flash_that_it_is_given(spinlight, marker_game, monkeypatch, flags):
    shutil.copytree(marker_game, "backup/games/dice")
    monkeypatch.setattr(hosting, "host", lambda table, *_, **__: (table.start("dice", players=2), table.close()))
    with warnings.catch_warnings(action="ignore"):
        assert "a game is a program" in spinlight("play", "--port", 0, "--flash", "backup", *flags)[1]
    assert Path("ran").exists() == bool(flags)


def test_a_trail_cannot_vouch_for_a_games_code_by_holding_the_same_bytes(spinlight, marker_game, monkeypatch):
    shutil.copytree(marker_game, "backup/games/dice")
    for part in ("rules", "scene"):
        Path(f"backup/games/{part}").mkdir()
        shutil.copy(marker_game / f"{part}.py", f"backup/games/{part}/trail.toml")
    monkeypatch.setattr(hosting, "host", lambda table, *_, **__: (table.start("dice", players=2), table.close()))
    with warnings.catch_warnings(action="ignore"):
        assert "Dice was not taken" in spinlight("play", "--port", 0, "--flash", "backup")[1]
    assert not Path("ran").exists()


@pytest.mark.parametrize("flags", [[], ["--trust-games"]])
def test_replay_asks_about_a_zipped_game(spinlight, marker_game, flags):
    spinlight("share", marker_game)
    Path("script.txt").write_text(
        "spinlight script 1\nfile settings.txt\n| game = dice\n| players = 2\npower on\nsettle\n"
    )
    status, said = spinlight("replay", "script.txt", "--game", "dice.zip", *flags)
    assert "a game is a program" in said and (status == 0) == Path("ran").exists() == bool(flags)


def test_each_new_trail_has_a_title_of_its_own(table):
    ask = Page(table)
    titles = [ask("save_trail", "", ask("trail_draft", "")["text"], "")["title"] for _ in range(2)]
    assert titles == ["My Trail", "My Trail 2"]


def test_a_zip_is_described_before_it_is_taken(spinlight, table, marker_game):
    spinlight("share", marker_game)
    ask, packed = Page(table), Path("dice.zip").read_bytes()
    assert spinlight("check", "dice.zip")[0] == 0 and spinlight("auto", "dice.zip")[0] == 1
    assert ask("open_game", "dice.zip", packed, False)["program"] and not games.within(table.flash)
    ask("open_game", "dice.zip", packed, True)
    assert games.unzip(base64.b64decode(ask("pack_game", "dice")["zip"])) == games.read(marker_game)
    assert not Path("ran").exists()


def test_no_code_rides_along_with_a_trail(snowy, dice):
    smuggled = games.Game("snowy", {**games.read(snowy).own, "rules.py": b"1 / 0"})
    assert set(games.unzip(smuggled.zipped()).own) == set(games.within(smuggled.files)[0].own) == {"trail.toml"}


def test_a_games_house_rule_is_on_the_form_and_leaves_with_the_game(dice):
    with Table(games=[dice]) as table:
        table.start("dice", players=2)
        ask = Page(table)
        assert dict(ask("save_settings", {"dice.goal": "30"})["forms"]["rules"])["Dice (dice)"][0]["value"] == "30"
        assert ask("remove_game", "dice") == {"games": []}
        table.settle()
        assert "let's play" in words(table)


def test_a_trail_is_made_mended_played_and_drawn_with_no_terminal(table):
    ask = Page(table)
    text = ask("trail_draft", "")["text"].replace("My Trail", "<b>Icy</b>").replace("Fort Hall", "Fort Frost")
    saved = ask("save_trail", "", text.replace("price = 20", "prise = 20", 1), "")
    assert "Did you mean price?" in saved["problems"][0][1]
    assert "changed elsewhere" in ask("save_trail", saved["name"], text, "")["refused"]
    assert not ask("save_trail", saved["name"], text, saved["stamp"])["problems"]
    table.settle()
    pick(table, "<b>Icy</b>")
    while not table.game:
        tap(table)
    assert table.game.trail.spaces[40].name == "Fort Frost"
    for drawn in ask("trail_board", False)["svg"], ask("trail_sheets", saved["name"], True, "a4")["html"]:
        assert "&lt;b&gt;Icy" in drawn and "<b>" not in drawn


def test_a_saved_file_is_reloaded_and_a_game_in_progress_keeps_its_board(snowy, edit, monkeypatch):
    monkeypatch.setattr(own_folders, "_POLL_SECONDS", 0)
    with Table(games=[snowy]) as table:
        page = Page(table, snowy)
        table.start("snowy", players=1)
        before, watching = page.board(), page.live.controller.own_folders
        assert watching.saved() is None
        edit(snowy / "trail.toml", "toll = 20", "toll = 35")
        page.live.controller.add_game(watching.saved())
        table.settle()
        assert page.board() != before
        pick(table, "Go on")
        assert (page.board(), table.game.trail.toll) == (before, 20)

        draft = page("trail_draft", "snowy")
        page("save_trail", "snowy", draft["text"].replace("toll = 35", "toll = 40"), draft["stamp"])
        assert "toll = 40" in (snowy / "trail.toml").read_text("utf-8") and watching.saved() is None


@pytest.mark.parametrize(("name", "data"), [("a.zip", b"PK junk"), ("photo.jpg", b"\xff\xd8"), ("game.toml", b"")])
def test_a_file_that_is_no_trail_changes_nothing(table, name, data):
    assert Page(table)("open_game", name, data, True)["refused"] and not games.within(table.flash)
