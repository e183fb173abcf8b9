"""The store of children's records, on the desktop's own disk. test_my_map.py cuts its power."""

import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from playing import play_out
from spinlight.rules import boxes, new_game
from spinlight.store import records, renaming

FIXTURE = Path(__file__).parents[1] / "fixtures" / "records"
CLASS = [f"Child {number}" for number in range(48)]


@pytest.fixture(autouse=True)
def flash(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pages():
    return {path.name: path.read_bytes() for path in Path("records").iterdir()}


def finished(name="junior"):
    game = new_game(name, 2, 1)
    play_out(game)
    return game


def test_the_first_format_opens_whole_and_is_written_back_as_it_was():
    shutil.copytree(FIXTURE, "records")
    before, jose = pages(), records.load("José")
    assert (jose.level, jose.games, jose.visited) == ("easy", {"junior": [3, 1, 4], "quiz": [2, 2, 9]}, ["OH", "TX"])
    assert list(boxes.questions(jose.pile)) == [("TXw", 4, 0), ("OKm", 1, 2), ("NMw", 3, 1)]
    assert jose.states() == {"OH": "seen", "TX": "known", "OK": "learning", "NM": "learning"}
    assert records.update(records.names(), lambda record: None)
    assert (records.names(), pages()) == (["Ana", "José"], before)


def test_a_game_counts_once_however_often_it_is_sent():
    game, sheet = finished(), {"id": 7, "0": "TX OK "}
    for _ in range(2):
        assert records.add([["Ana"], [""]], game, sheet) == (True, [])
    ana = records.load("ana")
    assert ana.games == {"junior": [1, int(0 in game.winners), game.scores[0]]}
    assert (records.names(), ana.visited) == (["Ana"], ["OK", "TX"])


def test_a_teams_score_is_nobodys_best():
    game = finished("quiz")
    records.add([["Ana", "Ben"], ["Cy"]], game, {"id": 1})
    assert [records.load(name).games["quiz"] for name in ("Ana", "Cy")] == [[1, 1, 0], [1, 1, 10]]


def test_the_store_holds_48_people_and_forgetting_one_makes_room():
    assert all(records.set_level(name, "easy") for name in CLASS)
    assert not records.set_level("Newcomer", "easy")
    assert renaming.erase_record(CLASS[5]) and records.set_level("Newcomer", "medium")
    assert records.names() == sorted([*CLASS[:5], *CLASS[6:], "Newcomer"])
    assert not any(b"Child 5\t" in page for page in pages().values())


def test_a_later_versions_page_and_a_damaged_line_are_left_as_they_are():
    shutil.copytree(FIXTURE, "records")
    later, damaged = b"Spinlight records 2\nCy,hard\n", b"Dee\teasy\t\xff\xfe\n"
    Path("records/2.txt").write_bytes(later)
    Path("records/1.txt").write_bytes(pages()["1.txt"] + damaged)
    assert records.update([*CLASS[:30], "Ana", "Dee"], lambda record: setattr(record, "level", "medium"))
    assert pages()["2.txt"] == later
    assert damaged in pages()["1.txt"]
    assert (len(list(records.everyone())), records.level("Dee"), records.level("José")) == (33, "medium", "easy")


@pytest.mark.parametrize(
    "pile", ["TXc", "TXc!", "TXcA", "T#c#", "TXé#", "TXé", "TX#", "abcd#", "abcdefg#", "TXc##", "#"]
)
def test_a_damaged_pile_is_not_believed(pile):
    assert records.parse(b"Ana\t\t\t0\t\t\tTXc#")
    assert records.parse(f"Ana\t\t\t0\t\t\t{pile}".encode()) is None


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sets(st.sampled_from(CLASS), min_size=1), st.booleans()), max_size=8))
def test_everyone_has_one_record_whatever_order_they_came_and_went_in(steps):
    shutil.rmtree("records", ignore_errors=True)
    expected = {}
    for names, forget in steps:
        if forget:
            renaming.erase_record(min(names))
            expected.pop(min(names), None)
        else:
            assert records.update(names, lambda record: setattr(record, "cheered", record.cheered + 1))
            expected |= {name: expected.get(name, 0) + 1 for name in names}
    assert sorted((record.name, record.cheered) for record in records.everyone()) == sorted(expected.items())


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\n\n"])
@pytest.mark.parametrize("letters", [*range(238, 252), 700])
def test_a_page_reads_the_same_wherever_its_lines_and_names_end(letters, ending):
    long, junk = "é" * (letters // 2) + "e" * (letters % 2), b"?" * 6000
    lines = [records.HEADING, f"{long}\teasy\t\t0\t\t\tTXc#".encode(), junk, b"Ana\t\t\t0\t\t\t" + b"OKm$" * 99]
    Path("records").mkdir()
    Path("records/1.txt").write_bytes(ending.join(lines))
    assert records.set_level("Ana", "medium")
    assert [(one.name, one.level, one.pile) for one in records.everyone()] == [
        (long, "easy", "TXc#"),
        ("Ana", "medium", "OKm$" * 99),
    ]
    assert records.level(long) == "easy" and junk in pages()["1.txt"]
