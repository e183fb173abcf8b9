import json
import os
import shutil
from pathlib import Path

import pytest

from spinlight.rules import catalog, restore, suggest
from spinlight.store import crashlog, files, ledmap, saves, settings_file
from spinlight_host.nor_flash import BLOCK_SIZE
from store import power_cuts
from typed_files import FIXTURES

SLOT = Path("saves/die.json")
SAVED_GAMES = sorted(path for path in (FIXTURES / "saves").iterdir() if path.stem not in ("last", "setup"))
NEWER = b'{"format":2,"anything":"else"}'


def found_at_power_up(data):
    SLOT.parent.mkdir(exist_ok=True)
    SLOT.write_bytes(data)
    saves._replaceable.clear()


def test_each_slot_keeps_its_own_game_until_it_is_removed():
    assert (saves.exists("die"), saves.read("die")) == (False, None)
    assert saves.write("die", {"name": "Zo\xeb"})
    assert saves.write("junior", {"turn": 1})
    assert saves.write("junior", {"turn": 2})
    assert (saves.read("die"), saves.read("junior")) == ({"name": "Zo\xeb"}, {"turn": 2})

    saves.remove("die")
    saves.remove("die")

    assert os.listdir("saves") == ["junior.json"]


def test_format_1_is_these_bytes_and_is_plain_json():
    saves.write("die", {"x": [1]})

    assert SLOT.read_bytes() == b'{"format":1,"crc":"49da9f47","data":{"x":[1]}}\n'
    assert json.loads(SLOT.read_bytes())["data"] == {"x": [1]}


@pytest.mark.parametrize("fixture", SAVED_GAMES, ids=lambda path: path.stem)
def test_a_game_saved_by_version_1_0_plays_on(fixture):
    shutil.copytree(fixture.parent, "saves")
    game = restore(saves.read(fixture.stem)["game"])

    for _ in range(2000 if catalog.ends(game.name) else 20):
        if game.actions():
            game.apply(suggest(game, "normal"))

    assert bool(game.winners or game.scores) == catalog.ends(game.name)


def test_the_device_goes_on_with_the_files_that_version_1_0_left(table):
    for path in FIXTURES.rglob("*.*"):
        table.flash[path.relative_to(FIXTURES).as_posix()] = path.read_bytes()
    saved = saves.decode(table.flash["saves/states.json"])["game"]
    table.start()

    table.press("spin")  # "Go on with the game?"
    table.settle()

    assert (table.game.seed, table.game.money) == (saved["seed"], saved["state"]["money"])
    assert table.crashes == []


def test_a_save_whose_line_end_windows_changed_still_reads():
    saves.write("die", {"x": 1})
    found_at_power_up(SLOT.read_bytes().replace(b"\n", b"\r\n"))

    assert saves.read("die") == {"x": 1}


def test_f19_no_flipped_bit_or_lost_ending_passes_for_another_game():
    data = {"money": [500, 480]}
    saves.write("die", data)
    whole = SLOT.read_bytes().rstrip()
    flipped = [
        whole[:at] + bytes([whole[at] ^ 1 << bit]) + whole[at + 1 :] for at in range(len(whole) - 1) for bit in range(8)
    ]

    for damaged in flipped + [whole[:size] for size in range(len(whole))]:
        with pytest.raises(saves.Damaged):
            saves.decode(damaged)


def test_f19_a_damaged_save_is_told_once_and_only_the_latest_is_kept():
    for damaged in (b"", b"\xff" * 300, b'{"format":1,"crc":"0'):
        found_at_power_up(damaged)

        with pytest.raises(saves.Damaged):
            saves.read("die")

        assert saves.read("die") is None
        assert {path.name: path.read_bytes() for path in SLOT.parent.iterdir()} == {"die.damaged": damaged}


def test_a_newer_version_s_save_is_never_destroyed():
    saves.write("die", {"game": {"version": 99}})
    newer_snapshot, too_big = SLOT.read_bytes(), b" " * 20000

    found_at_power_up(NEWER)
    with pytest.raises(saves.Newer):
        saves.read("die")
    found_at_power_up(newer_snapshot)
    assert saves.write("die", {"x": 1})
    found_at_power_up(too_big)
    saves.remove("die")
    found_at_power_up(b"damaged")
    saves.remove("die")

    assert [Path(f"saves/die.newer{n}").read_bytes() for n in (1, 2, 3)] == [NEWER, newer_snapshot, too_big]


def test_a_newer_save_that_cannot_be_moved_is_not_written_over(monkeypatch):
    def no_room(*paths):
        raise OSError(28)

    found_at_power_up(NEWER)
    monkeypatch.setattr(os, "rename", no_room)

    with pytest.raises(saves.Newer):
        saves.read("die")
    assert saves.read("die") is None
    assert not saves.write("die", {})
    saves.remove("die")
    assert SLOT.read_bytes() == NEWER


def test_a_folder_is_made_for_its_first_file():
    assert files.replace("new/first.txt", b"1") and files.replace("new/second.txt", b"2")
    assert {path.name: path.read_bytes() for path in Path("new").iterdir()} == {"first.txt": b"1", "second.txt": b"2"}


def test_a_save_too_big_to_read_back_is_not_written():
    assert not saves.write("die", {"x": "." * 16384})
    assert not saves.exists("die")


def test_f19_a_full_flash_refuses_each_write_and_leaves_the_old_files_whole():
    flash, old = power_cuts.family_flash(), {"x": "old" * 300}
    with power_cuts.powered_up(flash) as volume:
        saves.write("die", old)
        files.replace("settings.txt", b"#" * 900)
        for count in range(len(flash.blocks)):
            files.replace(f"filler{count}", bytes(BLOCK_SIZE))

        assert not saves.write("die", {"x": "new" * 300})
        assert not settings_file.change(settings_file.load(), "calm", True)
        assert not ledmap.save(["-"] * 500)
        assert crashlog.write(ValueError(("x" * 150 + "\n") * 5)).startswith("ValueError: xxx")
        assert volume.filesystem.listdir("saves") == ["die.json"]

    with power_cuts.powered_up(flash):
        assert (saves.read("die"), files.read("settings.txt", 999)) == (old, b"#" * 900)
        for count in range(4):
            files.remove(f"filler{count}")
        assert saves.write("die", {"x": "new" * 300})


def crash(error):
    try:
        raise error
    except Exception as caught:
        return crashlog.write(caught)


def test_f28_a_crash_is_logged_with_its_place_and_summed_up_in_one_line():
    assert crash(ValueError("two\nlines \u2603")) == "ValueError: two lines"
    assert crash(MemoryError()) == "MemoryError"

    log = Path("crash.log").read_text(encoding="utf-8")
    assert log.count("--- Spinlight ") == log.count(", in crash\n") == 2


def test_f19_the_crash_log_keeps_the_latest_whole_entries_within_one_block():
    Path("crash.log").write_bytes(b"x" * 100_000)
    for count in range(60):
        crash(ValueError(f"number {count}:" + "\u2603" * 40 * count))

        log = Path("crash.log").read_bytes()
        assert len(log) <= 4000
        assert log.startswith(b"--- Spinlight ")
        assert f"number {count}:" in log.decode()


def test_the_same_crash_at_every_start_is_logged_once():
    for _ in range(3):
        crash(KeyError("again"))

    assert Path("crash.log").read_text().count("--- ") == 1
