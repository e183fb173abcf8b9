"""What the class list's form asks of the table, with no browser round it."""

import pytest

from spinlight_host import report
from spinlight_host.web.controller import TableController
from spinlight_host.web.grown_ups import names

PAGE = b"Spinlight records 1\nEmma\t\t\t0\tjunior:2:0:1\t\t\nBen\t\t\t0\tjunior:3:0:1\t\t\n"


@pytest.fixture
def bench(table):
    table.flash.update({"settings.txt": "names = Emma, Ben  # ours\n", "records/1.txt": PAGE})
    return TableController(table)


def games(bench):
    return {person.whole_name: person.total("played") for person in report.read(bench.table.flash).people}


def pasted(bench, text):
    return names.paste(bench, names.show(bench)["rows"], text, False)["rows"]


def test_a_register_is_shown_first_and_its_children_keep_their_records(bench):
    rows = pasted(bench, "Davis, Emma\nLee, Ben\nLi, 王刚\nŁoś, Łukasz")
    assert games(bench) == {"Ben": 3, "Emma": 2}
    assert [row["label"] for row in names.save(bench, rows, {})["rows"]] == ["Emma", "Ben", "WangGang", "Lukasz"]
    assert games(bench) == {"Ben Lee": 3, "Emma Davis": 2, "王刚 Li": 0, "Łukasz Łoś": 0}
    assert b"# ours" in bench.table.flash["settings.txt"]


def test_with_two_emmas_the_teacher_says_whose_the_old_record_is(bench):
    rows = [row for row in pasted(bench, "Davis, Emma\nEvans, Emma") if row["name"] != "Emma"]
    shown = names.save(bench, rows, {})
    assert [row["first"] for row in shown["rows"]] == ["Ben", "Emma D", "Emma E"]
    assert [leaver["name"] for leaver in shown["leavers"]] == ["Emma"]
    names.save(bench, shown["rows"], {"Emma": "Emma Evans"})
    assert games(bench) == {"Ben": 3, "Emma Davis": 0, "Emma Evans": 2}


def test_next_years_emma_starts_afresh_and_last_years_can_be_forgotten(bench):
    shown = names.save(bench, names.paste(bench, [], "Evans, Emma\nLee, Cy", False)["rows"], {})
    assert games(bench) == {"Ben": 3, "Cy Lee": 0, "Emma": 2, "Emma Evans": 0}
    names.save(bench, shown["rows"], {"Ben": "forget"})
    assert not [path for path, data in bench.table.flash.items() if b"Ben" in data]


def test_a_row_is_renamed_but_never_onto_anothers_record(bench):
    emma, ben = names.show(bench)["rows"]
    assert names.save(bench, [emma | {"name": "Ben"}, ben | {"name": "Emma"}], {})["unsaved"]
    names.save(bench, [emma | {"name": "Stone, Gemma", "first": "", "label": ""}, ben], {})
    assert games(bench) == {"Ben": 3, "Gemma Stone": 2}


def test_a_list_with_one_mistake_comes_up_with_the_rest(bench):
    bench.table.flash["settings.txt"] = "names = Emma, Ben, EMMA, Cy\n"
    shown = names.show(bench)
    assert [row["name"] for row in shown["rows"]] == ["Emma", "Ben", "Cy"] and "twice" in shown["problems"][0]
