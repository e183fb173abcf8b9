"""What the grown-ups' page asks of the table, with no browser round it."""

import base64
import codecs
import io
import json
import zipfile
from pathlib import Path

import pytest

from spinlight.rules import catalog
from spinlight.shell import labels
from spinlight_host import Table
from spinlight_host.device import backups
from spinlight_host.user_files import own_cards
from spinlight_host.user_files.typed_files import read_settings
from spinlight_host.web import messages
from spinlight_host.web.controller import TableController
from spinlight_host.web.live import LiveTable
from spinlight_host.web.tab import Tab

FIXTURES = Path(__file__).parents[1] / "fixtures" / "cards"
QUESTION = {"question": "What is 6 x 7?", "answer": "42", "wrong1": "48"}


def asker(table):
    live, updates = LiveTable(TableController(table)), {}

    def ask(verb, *details):
        live.show(at_once=True)
        details = [base64.b64encode(each).decode() if isinstance(each, bytes) else each for each in details]
        live.handle(Tab(updates.update), messages.read(json.dumps([verb, *details])))
        return json.loads(json.dumps(updates.pop(f"answer:{verb}")))

    return ask


@pytest.fixture
def ask(table):
    return asker(table)


def fields(answer):
    return {field["name"]: field for groups in answer["forms"].values() for _, group in groups for field in group}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return packed.getvalue()


def test_every_house_rule_has_a_labelled_field_that_takes_its_own_value(ask):
    shown = fields(ask("forms"))
    assert set(catalog.HOUSE_RULES) <= set(shown) <= {*labels.SAID, *labels.ONLY_SHOWN}
    assert fields(ask("save_settings", {name: field["value"] for name, field in shown.items()})) == shown


def test_a_form_changes_only_its_own_lines_and_the_game_goes_on(table):
    table.start("junior", players=2, seed=7)
    table.flash["settings.txt"] += b"ring_pin = 20  # ours\r\n"
    before = table.flash["settings.txt"]
    table.press()
    table.settle()
    answer = asker(table)("save_settings", {"calm": "on", "rounds": "5"})
    assert table.flash["settings.txt"].startswith(before)
    values = read_settings(table.flash["settings.txt"]).values
    assert (values["calm"], values["rounds"], fields(answer)["rounds"]["value"]) == (True, 5, "5")
    table.settle()
    assert table.game.name == "junior"


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("rounds", "many", "50"),
        ("region", "Texs", "Texas"),
        ("dice", "9d9", "2d6"),
    ],
)
def test_one_bad_field_saves_nothing_and_says_why(ask, table, name, text, why):
    problems = ask("save_settings", {"calm": "on", name: text})["problems"]
    assert list(problems) == [name] and why in problems[name]
    assert not table.flash


def test_a_wheel_that_the_truck_games_cannot_use_says_so(ask):
    assert "Only the Spinner" in fields(ask("save_settings", {"moves": "red, blue, -1"}))["moves"]["remarks"][0]
    assert not fields(ask("save_settings", {"moves": "1, 2, jam"}))["moves"]["remarks"]


def test_cards_pass_through_the_form_unchanged(ask, table):
    table.flash["cards.txt"] = sheet = (FIXTURES / "cards.txt").read_bytes()
    shown = ask("cards")
    assert ask("save_cards", shown["rows"], shown["stamp"])["rows"] == shown["rows"] and not shown["unread"]
    assert own_cards.read(table.flash["cards.txt"]) == own_cards.read(sheet)


def test_a_bad_card_is_kept_and_marked_and_a_blank_one_is_dropped(ask, table):
    rows = ask("save_cards", [{}, {"state": "Texs", "fact": 'It is "big",\ntoo.'}, QUESTION], "")["rows"]
    assert [row["problems"] for row in rows] == [['No state is called "Texs". Did you mean Texas?'], []]
    assert ask("cards")["rows"] == rows
    assert [question.answer for question in own_cards.read(table.flash["cards.txt"]).questions] == ["42"]
    ask("save_cards", [], ask("cards")["stamp"])
    assert "cards.txt" not in table.flash


def test_cards_are_not_saved_past_the_limit_or_over_newer_ones(ask, table):
    assert "500 rows" in ask("save_cards", [QUESTION] * 501, "")["refused"]
    assert "must be text" in ask("save_cards", [{"fact": 1}], "")["refused"]
    table.flash["cards.txt"] = newer = b"state,fact\nOhio,Round at both ends.\n"
    assert "has changed" in ask("save_cards", [QUESTION], "")["refused"]
    assert dict(table.flash) == {"cards.txt": newer}


@pytest.mark.parametrize(
    ("sheet", "kept"),
    [
        (
            "Room 12\nquestion,answer,Page,wrong\n# Week 2\nIs 10² £1?,Yes,p. 4\nOne, two, or three?,Two,5,\n"
            '"Open,Yes\nR&amp;amp;D?,No',
            ["Room 12", "Week 2", "Is 10² £1?", "Page", "p. 4", "One, two, or three?,Two", "Open,Yes", "R&amp;amp;D?"],
        ),
        (
            "Question,A,B,C,D,E,Correct\nOdd?,11,12,13,14,15,A;C\nEven?,21,22,23,25,27,B",
            ["11,12,13,14,15", "A;C", "27"],
        ),
        ("No heading,at all,here\nand more,of it,too", ["No heading,at all,here", "and more,of it,too"]),
        ("Question,Answer" + ",Wrong" * 8 + "\nWhy?,,a,b,c,d,e,f,g,eighth", ["eighth"]),
    ],
    ids=range(4),
)
def test_saving_the_form_loses_nothing_that_was_in_the_file(ask, table, sheet, kept):
    table.flash["cards.txt"] = sheet.encode()
    shown = ask("cards")
    assert shown["unread"] or any(row["problems"] for row in shown["rows"])
    ask("save_cards", shown["rows"], shown["stamp"])
    assert [words for words in kept if words not in table.flash["cards.txt"].decode()] == []
    assert own_cards.read(table.flash["cards.txt"]).questions == own_cards.read(sheet.encode()).questions


def test_a_card_that_the_region_leaves_out_says_so(ask, table):
    table.flash["settings.txt"] = b"region = west"
    (row,) = ask("save_cards", [QUESTION | {"state": "Ohio"}], "")["rows"]
    assert (row["problems"], row["remarks"]) == ([], ["Not asked: Ohio is outside the quiz's region."])


@pytest.mark.parametrize(
    "sheet",
    [
        b"Question\tAnswer\tWrong\r\nWhat is 6 x 7?\t42\t48\r\n",
        codecs.BOM_UTF8 + b'answer;wrong;question\n\n42;48;"What is 6 x 7?"',
        "question,answer,wrong\rWhat is 6 x 7?,42,48\r".encode("utf-16"),
    ],
)
def test_pasted_cells_and_saved_sheets_give_the_same_rows(ask, sheet):
    (row,) = ask("read_cards", sheet)["rows"]
    assert {heading: cell for heading, cell in row.items() if cell} == QUESTION


def test_a_workbooks_first_sheet_is_read_as_it_is_shown(ask):
    rows = ask("read_cards", (Path(__file__).parent / "workbooks" / "cards.xlsx").read_bytes())["rows"]
    assert [[cell for cell in row.values() if cell] for row in rows] == [
        ["New Mexico", "Señora Ruiz grew up here."],
        ["What is 6 x 7?", "42", "4.2", "48"],
        ["How much is a half?", "50%", "$5"],
        ["Is Ohio a state?", "TRUE"],
    ]


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        (b"", "no cards"),
        (b"What is 6 x 7?\t42\t41", "heading row"),
        (b"question,answer\n" + b"x" * 70_000, "64 KB"),
        (zipped({"content.xml": "<document/>"}), "paste"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "paste"),
    ],
    ids=["empty", "no headings", "too long", "ods", "xls"],
)
def test_a_sheet_that_cannot_be_read_says_what_to_do(ask, sheet, why):
    assert why in ask("read_cards", sheet.read_bytes() if isinstance(sheet, Path) else sheet)["refused"]


def test_a_copy_is_a_backup_and_carries_a_game_to_another_table(ask, table, tmp_path):
    table.start("junior", players=2, seed=7, setup_facts=False)
    for _ in range(5):
        table.press()
        table.settle()
    copy = base64.b64decode(ask("export")["zip"])
    zipfile.ZipFile(io.BytesIO(copy)).extractall(tmp_path)
    assert backups.read_folder(tmp_path) == (dict(table.flash), [])

    with Table() as other:
        other.flash["settings.txt"] = b"calm = on"
        holds = asker(other)("import", copy, False, False)["holds"]
        assert holds == {"House rules and settings": True, "A saved game of Junior": False}
        assert dict(other.flash) == {"settings.txt": b"calm = on"}
        asker(other)("import", copy, True, False)
        other.settle()
        other.press()
        other.settle()
        assert other.screen() == table.screen()


def test_a_folder_zipped_by_a_computer_is_taken_and_a_junk_page_is_not(ask, table):
    table.flash.update({"records/1.txt": b"old", "records/2.txt": b"old", "cards.txt": b"state,fact\n"})
    copy = {"Our class/Settings.txt": "calm = on", "Our class/records/2.txt": "new", "Our class/notes.doc": ""}
    answer = ask("import", zipped(copy | {"__MACOSX/._x": "", "Our class/.DS_Store": ""}), True, False)
    assert answer["left_out"] == ["Our class/notes.doc"]
    assert (table.flash["settings.txt"], table.flash["records/2.txt"]) == (b"calm = on", b"old")


def test_a_copy_can_be_taken_back_after_a_restart_and_that_loses_nothing_either(ask, table):
    table.flash.update({"settings.txt": b"speed = fast"})
    assert ask("way_back") == {"way_back": None}
    ask("import", zipped({"settings.txt": "calm = on", "cards.txt": "state,fact\nTX,Big."}), True, False)
    table.flash["settings.txt"] += b"\nrounds = 3"
    table.power_cycle()
    assert asker(table)("take_back") == {"way_back": "redo"}
    assert table.flash["settings.txt"] == b"speed = fast" and "cards.txt" not in table.flash
    assert ask("take_back") == {"way_back": "undo"}
    assert table.flash["settings.txt"] == b"calm = on\nrounds = 3" and "cards.txt" in table.flash


GOOD = {"settings.txt": "calm = on"}
ODD_ZIPS = {
    "not a zip": b"calm = on",
    "damaged": zipped(GOOD, zipfile.ZIP_STORED).replace(b"calm", b"palm"),
    "over 1 MB": zipped(GOOD) + bytes(1 << 20),
    "too big": zipped(GOOD | {"cards.txt": bytes(1 << 22)}),
    "has room for": zipped({f"saves/{number}.json": bytes(200_000) for number in range(20)}),
    "over 500 files": zipped({f"saves/{number}.json": "" for number in range(501)}),
    "outside": zipped(GOOD | {"saves/../main.py": ""}),
    "odd name": zipped(GOOD | {"saves/a:b.json": ""}),
    "two files": zipped(GOOD | {"SETTINGS.TXT": ""}),
    "unusual": zipped(GOOD, zipfile.ZIP_BZIP2),
    "holds no settings": zipped({"main.py": ""}),
}


@pytest.mark.parametrize("why", ODD_ZIPS)
def test_an_odd_zip_is_refused_with_nothing_changed(ask, table, why):
    table.flash["settings.txt"] = b"speed = fast"
    assert why in ask("import", ODD_ZIPS[why], True, False)["refused"]
    assert dict(table.flash) == {"settings.txt": b"speed = fast"}


def test_a_change_that_fails_halfway_is_taken_back(table):
    table.flash.update(before := {"settings.txt": b"speed = fast", "records/1.txt": b"ours", "cards.txt/x": b""})
    with pytest.raises(ValueError, match="could not be saved"):
        TableController(table).put({"settings.txt": b"calm = on", "records/2.txt": b"theirs", "cards.txt": b""})
    assert dict(table.flash) == before
