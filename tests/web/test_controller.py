"""The controller and replay, through the page's own socket."""

import pytest

from spinlight.rules.atlas import CODES
from spinlight_host import Table
from spinlight_host.cli import main
from spinlight_host.replay import player, script
from web_helpers import hosted, tab_at


def in_play(tab):
    tab.tap(times=5)
    return tab["words"]


def file(tab, name):
    return next(each for each in tab["files"] if each["name"] == name)


def restart_by(tab, path, text):
    tab.view.pop("notice", None)
    draft = path.with_suffix(".draft")
    draft.write_text(text)
    draft.replace(path)
    tab.until(lambda view: f"{path.name} was saved" in view.get("notice", ""))


def test_a_game_lasts_between_runs_in_a_folder_that_any_table_opens(play, new_tab, flash):
    host = play("junior")
    words = in_play(new_tab(host))
    host.stop()
    tab = new_tab(play())
    tab.reads("Go on with the game?")
    tab.tap()
    assert tab["words"] == words
    with Table(flash=flash) as table:
        table.start()
        assert "Go on with the game?" in table.screen()


def test_saving_firmware_restarts_into_the_same_game_even_by_way_of_a_mistake(play, new_tab, firmware):
    tab = new_tab(play("junior"))
    words, app = in_play(tab), firmware / "spinlight" / "app.py"
    source = app.read_text()

    restart_by(tab, app, source + "\ndef (:\n")
    tab.until(lambda view: view["trouble"] and view["power"] == "stopped")
    assert "app.py" in tab["trouble"][1]
    assert "SyntaxError" in tab["trouble"][1]

    restart_by(tab, app, source + "\nprint('mended')\n")
    tab.until(lambda view: view["words"] == words and "mended" in view["serial"] and not view["trouble"])


def test_settings_are_saved_checked_and_taken_up_in_the_same_game(play, new_tab, flash):
    tab = new_tab(play("junior"))
    words, text = in_play(tab), file(tab, "settings.txt")["text"] + "brightness = 0\nsped = fast\n"
    tab.send("file", "settings.txt", text)
    tab.until(lambda view: file(tab, "settings.txt")["problems"] and view["words"] == words and not view["map"])
    assert "line 7" in file(tab, "settings.txt")["problems"][0]
    assert "at most 16 KB" in tab.answer("notice", "file", "settings.txt", "#" * 17_000)
    assert (flash / "settings.txt").read_text() == text


def test_settings_saved_by_another_editor_are_taken_up_and_not_written_over(play, new_tab, flash):
    tab = new_tab(play("junior"))
    words, text = in_play(tab), file(tab, "settings.txt")["text"] + "# Zoe's own note\nbrightness = 0\n"

    restart_by(tab, flash / "settings.txt", text)

    tab.until(lambda view: file(tab, "settings.txt")["text"] == text and view["words"] == words and not view["map"])


def test_settings_that_name_another_game_leave_the_choice_to_the_player(play, new_tab):
    tab = new_tab(play("junior"))
    in_play(tab)
    tab.send("file", "settings.txt", "game = die\n")
    tab.reads("Go on with the game?")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_shown_as_its_author_saw_it(play, new_tab, flash, encoding):
    (flash / "settings.txt").write_bytes("# Zoë\r\nspeed = fast\r\n".encode(encoding))
    assert file(new_tab(play()), "settings.txt")["text"] == "# Zoë\r\nspeed = fast\r\n"


def test_a_users_own_leds_txt_lights_the_right_states(play, new_tab, flash, table):
    (flash / "leds.txt").write_text("-\n" + "\n-\n".join(reversed(CODES)))
    tab = new_tab(play("junior"))
    in_play(tab)
    table.start("junior", players=2, seed=7, setup_facts=False)
    for _ in range(5):
        table.press()
        table.settle()
    expected = set(table.seen("map"))
    assert expected
    tab.until(lambda view: set(view["map"]) == expected)


def test_the_mini_has_one_button_and_no_screen(play, new_tab):
    tab = new_tab(play(None, "--mini"))
    tab.until(lambda view: view["ring"] and view["prompt"][1])
    tab.send("button", "next", True)
    assert "next" not in tab.answer("script", "script")
    assert tab["words"] == ""
    tab.send("build", "full")
    tab.reads("Buy & Sell")


def test_closing_a_tab_lets_go_of_its_buttons(play, new_tab):
    staying = new_tab(host := play(), speed=1)
    with tab_at(host) as leaving:
        leaving.send("button", "next", True)
        staying.until(lambda view: view["down"] == ["next"])
    staying.until(lambda view: view["down"] == [])


def test_a_flash_folder_that_has_gone_bad_is_reported_and_can_be_mended(play, new_tab, flash):
    tab = new_tab(play())
    (flash / "film.mov").write_bytes(bytes(2_000_000))
    assert "holds more than a Pico's" in tab.answer("notice", "restart")
    (flash / "film.mov").unlink()
    tab.send("power", True)
    tab.reads("Buy & Sell")


def test_play_is_saved_as_a_script_and_replayed_in_the_browser(play, new_tab, flash, tmp_path):
    tab = new_tab(play("junior", seed=None))
    tab.tap(times=3)
    tab.send("restart")
    tab.tap(times=3)
    tab.pause()
    (saved := tmp_path / "evening.txt").write_text(tab.answer("script", "script"))
    with player.play(script.load(saved)) as table:
        assert (round(table.ms), table.screen(), table.events) == (tab["ms"], tab["words"], tab["events"][1])

    with hosted("replay", saved, "--browser") as host, tab_at(host) as watcher:
        watcher.pause()
        name, line, last = watcher["replaying"]
        assert name == "evening.txt" and line <= last == len(saved.read_text().splitlines())
        assert "A script is playing" in watcher.answer("answer:import", "import", "", True, False)["refused"]
        assert "A script is playing" in watcher.answer("notice", "button", "spin", True)
        watcher.send("speed", 32)
        watcher.until(lambda view: "has ended" in view["notice"] and not view["replaying"])
        watcher.pause()
        assert (watcher["words"], watcher["events"]) == (tab["words"], tab["events"])
        watcher.send("speed", 32)
        watcher.tap()
        assert host.stop() == (0, "")


def test_a_replay_that_gets_stuck_names_its_line(tmp_path):
    (path := tmp_path / "stuck.txt").write_text("spinlight script 1\npower on\nsettle\npower off\nsettle\n")
    with hosted("replay", path, "--browser", "--from-line", 4) as host, tab_at(host) as tab:
        tab.until(lambda view: view["trouble"])
        assert "stuck.txt, line 5: no prompt came" in tab["trouble"][1]


@pytest.mark.parametrize("words", [["--browser", "--emulate"], ["--browser", "--prompts"], ["--port", "8000"]])
def test_replay_refuses_flags_that_do_not_go_together(words, capsys):
    assert main(["replay", "any.txt", *words]) == 1
    assert "--browser" in capsys.readouterr().err


def test_a_draft_that_began_from_an_older_file_is_refused(play, new_tab, flash):
    tab = new_tab(play("die"))
    began_from = file(tab, "settings.txt")["stamp"]
    tab.send("edit", "settings.txt", "calm = on", began_from)
    assert "has changed since" in tab.answer("notice", "edit", "settings.txt", "speed = slow", began_from)
    assert (flash / "settings.txt").read_text() == "calm = on"


def test_a_second_table_on_one_folder_is_refused_until_the_first_has_gone(play, flash, capsys):
    first = play()
    assert main(["play", "--port", "0", "--no-browser", "--flash", str(flash)]) == 1
    assert "another `spinlight play` is using" in capsys.readouterr().err
    first.process.kill()
    first.process.wait()
    assert play().stop() == (0, "")


def test_a_replay_of_the_mini_shows_the_mini(tmp_path):
    with Table(screen=False) as table:
        table.start("die")
        table.press()
        (path := tmp_path / "mini.txt").write_text(table.script())
    with hosted("replay", path, "--browser") as host, tab_at(host) as tab:
        tab.until(lambda view: view["replaying"] and view["build"] == "mini")
