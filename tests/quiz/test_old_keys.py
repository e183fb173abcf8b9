"""What the first two releases stored for own questions, under keys of three letters."""

from pathlib import Path

from family import tap, words
from quiz_helpers import play_through
from spinlight.rules import boxes
from spinlight_host.report import findings
from spinlight_host.user_files import plain

FOLDER = Path(__file__).parents[1] / "fixtures" / "cards" / "short-keys"
RELEASED = {path.relative_to(FOLDER).as_posix(): path.read_bytes() for path in FOLDER.rglob("*") if path.is_file()}


def history(files):
    (ana,) = findings.read(files).people
    return {asked.question: (asked.box, asked.misses) for asked in ana.questions}


def test_each_question_keeps_its_own_history_through_the_upgrade_and_then_a_sort():
    files = dict(RELEASED)
    plain.apply(files)
    assert history(files) == {
        "What is 57 plus 55?": (1, 2),
        "What is 40 plus 39?": (3, 0),
        "What is 1 1/2 + 1?": (3, 0),
        "Where does Yulya live?": (4, 0),
    }
    assert ".cards-index" not in files and plain.prepare(files) == {}
    before, (heading, *rows) = history(files), files["cards.txt"].splitlines()
    files["cards.txt"] = b"\n".join([heading, *sorted(rows)])
    plain.apply(files)
    assert history(files) == before


def test_a_history_waits_for_its_question_to_be_put_back():
    files, whole = RELEASED | {"cards.txt": b"question,answer\nNew?,Yes"}, dict(RELEASED)
    plain.apply(files)
    assert history(files) == {}
    files["cards.txt"] = RELEASED["cards.txt"]
    plain.apply(files)
    plain.apply(whole)
    assert history(files) == history(whole)


def test_a_quiz_that_was_saved_with_an_own_question_open_plays_on(table):
    table.flash.update(RELEASED)
    table.start("quiz", players=1, names="Ana")
    tap(table)
    assert table.game.question in words(table)
    assert {len(key) for key, _, _ in boxes.questions(table.game.piles[0])} == {len(table.game.key)} == {6}
    play_through(table)
    assert history(table.flash)["What is 57 plus 55?"][0] > boxes.MISSED


def test_an_old_key_is_not_found_inside_a_new_one():
    assert boxes.filed("abcdef$", "def", "", True) == "abcdef$def/"
    assert boxes.mark_of("abcdef$abc/", "abc") == "/"
    assert boxes.filed("abcdef$def$TXc/", "def", "$", True) == "abcdef$TXc/def*"
