"""Merging a copy into a table."""

from pathlib import Path

import pytest

from spinlight import voice
from spinlight.rules import new_game
from spinlight.store import roster
from spinlight_host import report, sim
from spinlight_host.sim.flash import Flash
from spinlight_host.user_files import merging
from spinlight_host.user_files.typed_files import read_settings
from spinlight_host.voice import packing
from typed_files import KIT


def page(*people):
    """Each person is a name, how many games they have played, and a state that they have visited."""
    lines = [f"{name}\t\t\t0\tjunior:{played}:0:1\t{state}\t\n" for name, played, state in people]
    return ("Spinlight records 1\n" + "".join(lines)).encode()


def save(game, seed):
    saved = {"game": new_game(game, 2, seed).snapshot(), "seats": ["human"] * 2, "notes": {}}
    sim.load("spinlight.store.saves", flash := Flash()).write(game, saved)
    return flash[f"saves/{game}.json"]


def clips(*texts):
    return packing.pack({voice.key(text): packing.Clip(0, text.encode()) for text in texts})


def merged(table, copy, **options):
    files = table | merging.merge(table, copy, **options).changes
    return {path: data for path, data in files.items() if data is not None}


def played(files):
    return {person.whole_name: (person.total("played"), person.visited) for person in report.read(files).people}


def settings(files):
    read = read_settings(files["settings.txt"])
    assert not read.problems
    return read.values


TABLE = {
    "settings.txt": b"names = Ana, Ben\nrounds = 4\nmap = matrix\ncolor_order = RGB\nmax_milliamps = 900\n",
    "records/1.txt": page(("Ana", 3, "TX"), ("Ben", 1, "OH")),
    "saves/junior.json": save("junior", 1),
    "cards.txt": b"state,fact\nTX,Big.\n",
    "leds.txt": "\n".join(reversed(KIT)).encode(),
    "own_voice.bin": clips("Ana", "Ben"),
}


@pytest.mark.parametrize(
    "copy",
    [
        {"records/notes.txt": b"Ana is doing well"},
        {"records/1.txt": bytes(range(256))},
        {"records/1.txt": b""},
        {"records/1.txt": b"Spinlight records 2\nAna,hard\n"},
        {"records/1.txt": b"Spinlight records 1\nAna\tcut short"},
        {"records/1.txt.txt": page(("Ben", 1, "OH"))},
        {"saves/junior.json": save("junior", 2)[:-40]},
        {"saves/junior.json": save("states", 2)},
        {"saves/junior.json": b'{"format":9,"data":{}}'},
        {"cards.txt": b""},
        {"cards.txt": bytes(range(256))},
        {"own_voice.bin": clips("Cy")[:-1]},
        {"settings.txt": b""},
        {"settings.txt": bytes(range(256))},
        {"settings.txt": b"Dear parents,\nthe trip is on Monday.\n"},
        {"leds.txt": b"nonsense\n"},
        TABLE,
    ],
    ids=lambda copy: next(iter(copy)),
)
@pytest.mark.parametrize("parts", [False, True])
def test_what_is_damaged_or_is_no_news_changes_nothing(copy, parts):
    assert merging.merge(merged(TABLE, {}), copy, parts).changes == {}


def test_no_child_is_removed_and_nothing_counts_twice():
    copy = {
        "settings.txt": b"names = ANA, Cy\ncalm = on\n",
        "records/1.txt.txt": page(("ANA", 2, "UT")),
        "records/1.txt": page(("Cy", 5, "ME")),
        "own_voice.bin": clips("Cy"),
    }
    once = merged(TABLE, copy)
    assert played(once) == {"ANA": (3, ["TX", "UT"]), "Ben": (1, ["OH"]), "Cy": (5, ["ME"])}
    assert [settings(once)[name] for name in ("names", "calm")] == [["ANA", "Cy", "Ben"], True]
    assert once["own_voice.bin"] == clips("Ana", "Ben", "Cy")
    assert merged(once, copy) == once


@pytest.mark.parametrize("turned", [False, True])
def test_a_copy_from_before_or_after_a_change_of_name_is_of_the_same_child(turned):
    old = {"settings.txt": b"names = Emma", "records/1.txt": page(("Emma", 2, "UT"))}
    new = {"settings.txt": b"names = Emma Davis / Emma", "records/4.txt": page(("Emma Davis / Emma", 3, "TX"))}
    files = merged(old, new) if turned else merged(new, old)
    assert (played(files), settings(files)["names"]) == ({"Emma Davis": (3, ["TX", "UT"])}, ["Emma Davis / Emma"])


@pytest.mark.parametrize("listed", ["Flo", "Emma, Ben, Cy"])
def test_an_emma_who_has_left_or_is_of_another_class_is_not_the_copys_emma_d(listed):
    table = {"settings.txt": f"names = {listed}".encode(), "records/1.txt": page(("Emma", 2, "UT"))}
    table["records/listed.txt"] = listed.replace(", ", "\n").encode()
    found = played(merged(table, {"settings.txt": b"names = Emma D", "records/1.txt": page(("Emma D", 3, "TX"))}))
    assert (found["Emma"], found["Emma D"]) == ((2, ["UT"]), (3, ["TX"]))


def test_a_game_comes_whole_and_a_broken_one_replaces_no_good_one():
    path, trail = "games/snowy/trail.toml", (Path(__file__).parents[2] / "examples/winter/trail.toml").read_bytes()
    table = merged(TABLE, {path: trail})
    assert table[path] == trail and merging.merge(table, {path: b"title = oops"}).changes == {}
    assert merged(table, {path: trail + b"# mended\n"})[path] == trail + b"# mended\n"
    assert merged(table, {"games/other/trail.toml": trail}).keys() == {*table, "games/other/trail.toml"}


def test_two_full_classes_keep_every_record():
    def a_class(letter):
        names = [f"{letter}{number:02}" for number in range(roster.MOST)]
        pages = {f"records/{at + 1}.txt": page(*((name, 1, "TX") for name in names[at::5])) for at in range(5)}
        return pages | {"settings.txt": f"names = {', '.join(names)}".encode()}

    files = merged(a_class("A"), a_class("B"))
    assert list(played(files).values()) == [(1, ["TX"])] * 80 and len(settings(files)["names"]) == roster.MOST


def test_parts_and_pins_stay_unless_the_table_has_none_or_they_are_asked_for():
    table = {"settings.txt": b"map = matrix\ncolor_order = RGB\nmax_milliamps = 900\nmap_pin = 3\nring_pin = 2\n"}
    copy = {"settings.txt": b"# theirs\nvoice = on\nspin_pin = 2\nmap_pin = 20\ncalm = on\n", "leds.txt": b"OK\nTX\n"}
    files = merged(table, copy)
    assert settings(files) == settings(table) | {"calm": True} and "leds.txt" not in files
    assert merging.merge(table, copy).parts_kept
    assert merged(table, copy, parts=True) == merged({"settings.txt": b"calm = off"}, copy) == copy


def test_the_good_lines_of_faulty_settings_are_taken_and_the_table_keeps_the_rest():
    files = merged(TABLE, {"settings.txt": b"calm = on\nrounds = many\nmap = string\n"})
    assert settings(files) == settings(TABLE) | {"calm": True}
