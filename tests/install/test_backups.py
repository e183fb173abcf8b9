"""`spinlight backup` and `spinlight restore`."""

from pathlib import Path

import pytest

from install.fake_pico import PICO, FakePico

PAGE = b"Spinlight records 1\nAna\teasy\t\t0\t\tTX\t\n"


def folder(path):
    return {file.relative_to(path).as_posix(): file.read_bytes() for file in Path(path).rglob("*") if file.is_file()}


def make_folder(path, files):
    for name, data in files.items():
        Path(path, name).parent.mkdir(parents=True, exist_ok=True)
        Path(path, name).write_bytes(data)
    return path


def test_a_familys_things_move_to_a_new_pico(spinlight, plug_in, firmware, family_files):
    family_files["saves/trail.damaged"] = bytes(range(256)) * 20
    old = plug_in(firmware(1) | family_files | {"saves/junior.json.new": b"half"})
    assert spinlight("backup", "ours")[0] == 0
    assert folder("ours") == family_files and old.flash.programs == 0

    new = plug_in(firmware(1))
    make_folder("ours", {".DS_Store": b"", "saves/._states.json": b"", "notes.txt": b""})
    assert spinlight("restore", "ours")[0] == 0
    del family_files["crash.log"]
    assert new.files() == firmware(1) | family_files


def test_a_micropython_too_old_for_spinlight_can_still_be_backed_up(spinlight, plug_in, family_files):
    plug_in(family_files, version=(1, 20, 0), lacks=["deflate"])
    spinlight("backup", "ours")
    assert folder("ours") == family_files


@pytest.mark.parametrize("target", ["ours", "ours/settings.txt"])
def test_a_backup_never_overwrites(spinlight, plug_in, family_files, target):
    plug_in(family_files)
    make_folder("ours", {"settings.txt": b"last year's"})
    status, said = spinlight("backup", target)
    assert status == 1 and "already in use" in said
    assert folder("ours") == {"settings.txt": b"last year's"}


def test_each_backup_without_a_name_gets_a_folder_of_its_own(spinlight, plug_in, family_files):
    plug_in(family_files)
    for _ in range(3):
        spinlight("backup")
    assert [folder(path) for path in Path().glob("spinlight-backup-*")] == [family_files] * 3


def test_a_pico_with_nothing_on_it_says_so(spinlight, plug_in):
    plug_in()
    assert "nothing to back up" in spinlight("backup", "ours")[1]


def test_a_name_that_windows_would_take_for_a_path_stays_in_the_folder(spinlight, plug_in):
    plug_in({"saves/..\\..\\c:x": b"odd"})
    spinlight("backup", "ours")
    assert folder("ours") == {"saves/..%5C..%5Cc%3Ax": b"odd"}


def test_odd_names_come_back_as_they_were(spinlight, plug_in):
    files = {f"saves/{name}": name.encode() for name in ("é.json", "a:b?", "%3A", "a%2F..%2Fmain.py", "100%")}
    plug_in(files)
    spinlight("backup", "ours")
    pico = plug_in()
    spinlight("restore", "ours")
    assert pico.files() == files


def test_names_as_windows_saves_them_are_restored_and_what_is_left_out_is_named(spinlight, plug_in, family_files):
    names = {"Settings.TXT": "settings.txt", "leds.txt.txt": "leds.txt", "Saves/states.json": "saves/states.json"}
    make_folder("theirs", {typed: family_files[name] for typed, name in names.items()} | {"leds.csv": b"TX"})
    pico = plug_in()
    assert "Left out: leds.csv" in spinlight("restore", "theirs")[1]
    assert pico.files() == {name: family_files[name] for name in names.values()}


def test_a_restore_first_backs_up_what_it_replaces_and_leaves_the_rest(spinlight, plug_in, family_files):
    pico = plug_in(family_files)
    said = spinlight("restore", make_folder("theirs", {"settings.txt": b"sound = off\n"}))[1]
    (safety,) = Path().glob("spinlight-backup-*")
    assert folder(safety) == family_files and str(safety) in said
    assert pico.files() == family_files | {"settings.txt": b"sound = off\n"}


def test_a_cut_during_a_restore_leaves_each_file_old_or_new(spinlight, plug_in, family_files):
    theirs = {"settings.txt": b"sound = off\n", "saves/states.json": family_files["saves/states.json"] + b"\n" * 5000}
    pico, cuts = plug_in(family_files), []
    pico.flash.before = lambda operation: cuts.extend(twin for _, twin in pico.flash.cuts(operation))
    spinlight("restore", make_folder("theirs", theirs))
    for name, data in theirs.items():
        assert {FakePico(cut).files()[name] for cut in [*cuts, pico.flash]} == {family_files[name], data}


def test_a_restore_onto_a_full_flash_says_so_and_loses_nothing(spinlight, plug_in, family_files):
    pico = plug_in(family_files | {"photos": bytes((PICO - 12) * 4088)})
    status, said = spinlight("restore", make_folder("theirs", {"saves/states.newer1": bytes(100_000)}))
    assert status == 1 and "flash is full" in said
    assert family_files.items() <= pico.files().items()


def test_what_the_device_will_not_like_is_named(spinlight, plug_in):
    plug_in()
    said = spinlight("restore", make_folder("theirs", {"settings.txt": b"\nsuond = off", "saves/die.json": b"{"}))[1]
    assert "settings.txt, line 2" in said and "die.json is damaged" in said


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({}, "not a folder"),
        ({"photo.jpg": b""}, "holds no settings.txt"),
        ({"leds.txt": b"TX", "leds.txt.txt": b"OK"}, "would both become leds.txt"),
        ({"settings.txt": b"", "leds.txt": bytes(20_000)}, "over 16 KB"),
    ],
)
def test_a_bad_folder_changes_nothing(spinlight, plug_in, files, reason):
    pico = plug_in()
    status, said = spinlight("restore", make_folder("theirs", files))
    assert status == 1 and reason in said and pico.flash.programs == 0


def test_cards_records_and_a_familys_voice_move_too_and_a_computers_litter_does_not(spinlight, plug_in):
    ours = {"cards.txt": b"state,fact\nTX,Big.\n", "records/1.txt": PAGE, "own_voice.bin": bytes(range(256)) * 99}
    plug_in(ours)
    spinlight("backup", "ours")
    make_folder("ours", dict.fromkeys(["Thumbs.db", "saves/Thumbs.db", "records/desktop.ini"], b"litter"))
    pico = plug_in()

    assert "Thumbs.db" in spinlight("restore", "ours")[1]

    assert ours.items() <= pico.files().items() and not [
        name for name in pico.files() if name.endswith((".db", ".ini"))
    ]


def test_a_pico_keeps_its_parts_unless_asked(spinlight, plug_in):
    pico = plug_in({"settings.txt": b"map = matrix\n"})
    make_folder("theirs", {"settings.txt": b"map = string\ncalm = on\n"})
    assert "--parts" in spinlight("restore", "theirs")[1]
    assert pico.files()["settings.txt"] == b"calm = on\nmap = matrix\n"
    spinlight("restore", "theirs", "--parts")
    assert pico.files()["settings.txt"] == b"map = string\ncalm = on\n"


@pytest.mark.parametrize("name", ["Settings.txt", "settings.txt.txt", "LEDS.TXT", "Cards.txt.txt"])
@pytest.mark.parametrize("command", [["backup", "ours"], ["doctor"]])
def test_a_file_that_the_device_ignores_for_its_name_is_pointed_out(spinlight, plug_in, name, command):
    plug_in({name: b"# mine"})
    assert f"The Pico ignores {name}. To use it, rename it" in spinlight(*command)[1]
    assert command == ["doctor"] or folder("ours") == {name: b"# mine"}


def test_names_that_differ_only_in_case_are_kept_apart_for_windows(spinlight, plug_in):
    plug_in({"settings.txt": b"# used", "Settings.txt": b"# ignored"})
    spinlight("backup", "ours")
    assert folder("ours") == {"settings.txt": b"# used", "ignored-1/Settings.txt": b"# ignored"}
