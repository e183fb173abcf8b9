"""Class lists, as teachers paste and save them."""

import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from openpyxl.styles import Font

from spinlight.store.values import parse_value
from spinlight_host.cli import main
from spinlight_host.user_files import class_list
from spinlight_host.user_files.class_list import Child
from spinlight_host.user_files.typed_files import read_settings
from workbooks import workbook

THREE = [("Inés Baker", "Inés"), ("Tom de Vries", "Tom"), ("Mia O'Hara", "Mia")]
LAYOUTS = {
    "last, first": "Baker, Inés\nde Vries, Tom\nO'Hara, Mia\n",
    "quoted": '"Baker, Inés"\r\n"de Vries, Tom"\r\n"O\'Hara, Mia"\r\n',
    "whole names": "Inés Baker\n\nTom de Vries\nMia O'Hara",
    "apart accents": "Ine\N{COMBINING ACUTE ACCENT}s Baker\nTom de Vries\nMia O'Hara",
    "numbered": "1. Baker, Inés\n2) de Vries, Tom\n3 O'Hara, Mia",
    "bullets": "• Inés Baker\n- Tom de Vries (new)\n* Mia O'Hara",
    "a title and a total": "Mrs. Cole's Class\nRoom 12, 2025-26\nBaker, Inés\nde Vries, Tom\nO'Hara, Mia\nTotal: 3",
    "a heading": "Student Name\nBaker, Inés\nde Vries, Tom\nO'Hara, Mia",
    "columns": "Grade 3\n\nID,Last Name,First Name,Email\n104,Baker,Inés,i@x.org\n2,de Vries,Tom,\n3,O'Hara,Mia,m@x",
    "other columns": "FORENAME;Parent name;SURNAME\nInés;Al Baker;Baker\nTom;Bo;de Vries\nMia;Cy;O'Hara",
    "a repeated heading": "First\tLast\nInés\tBaker\nTom\tde Vries\nFirst\tLast\nMia\tO'Hara\nTotal\t",
    "an unquoted comma": "No.,Name,Born\n1,Baker, Inés,2017-03-04\n2,de Vries, Tom,4/5/17\n3,O'Hara, Mia,2017-01-01",
    "ids and no heading": "S10041\tBaker, Inés\tF\ti@x.org\nS10042\tde Vries, Tom\tM\tt@x.org\nS7\tO'Hara, Mia\tF",
    "an e-mail's address": "Inés Baker <i@x.org>, Tom de Vries <t@x.org>, Mia O'Hara <m@x.org>",
    "one line": "Baker, Inés; de Vries, Tom; O'Hara, Mia",
    "a sentence": "Inés Baker, Tom de Vries and Mia O'Hara",
    "labels and notes": "Spring 2026\nGroup A\n1: Inés Baker - no nuts\nStudent 2: Tom de Vries\nc. Mia O'Hara",
    "a gradebook": 'Student,Quiz\nPoints Possible,9\n"Baker, Inés",7\n"de Vries, Tom",8\n"O\'Hara, Mia",9\nAverage,8',
    "a heading with a comma": "Name (Last, First)\nBaker, Inés\nde Vries, Tom\nO'Hara, Mia",
    "no commas": "Surname Forename\nBaker Inés\nde Vries Tom\nO'Hara Mia",
    "name and surname": "Name,Surname,Preferred name\nInés,Baker,N/A\nTom,de Vries,\nMia,O'Hara,-",
    "beside a parent": "Name of the pupil\tFather\nInés Baker\tAl Baker\nTom de Vries\tBo\nMia O'Hara\tCy O'Hara",
    "beside the teacher": "Inés Baker\tCole\tibaker25\nTom de Vries\tCole\ttvries25\nMia O'Hara\tCole\tmohara25",
    "a count": "No,Name\n1,Inés Baker\n2,Tom de Vries\n3,Mia O'Hara\n,Total: 3\n,3 students",
    "dashes": "4B - Inés Baker\n1042 - Tom de Vries\nS1043 \u2013 Mia O'Hara",
    "short ids": "Baker, Inés 12\nde Vries, Tom 13\nO'Hara, Mia 14",
    "markdown": "| # | Name |\n|---|---|\n| 1 | Inés Baker |\n| 2 | Tom de Vries |\n| 3 | Mia O'Hara |",
}


def children(data, **options):
    return class_list.completed(class_list.read(data, **options).children)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_class(layout):
    assert class_list.read(LAYOUTS[layout]).problems == []
    assert children(LAYOUTS[layout]) == [Child(name, first, first) for name, first in THREE]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_as_its_paste_does(encoding):
    assert children(LAYOUTS["columns"].encode(encoding)) == children(LAYOUTS["columns"])


def test_namesakes_long_names_and_other_scripts_get_distinct_labels():
    register = (
        "Dunn, Ava\nDyer, Ava\nKim, Ava\nMoss, Christopher J.\nTran, Christopher\nLópez, María Fernanda\n"
        "King, Martin, Jr.\nDUPONT Léa\n"
        "Шиш, Алёна"
        "\n王伟\n王薇\nمحمد"
    )
    assert [(child.name, child.first, child.label) for child in children(register)] == [
        ("Ava Dunn", "Ava Du", "Ava Du"),
        ("Ava Dyer", "Ava Dy", "Ava Dy"),
        ("Ava Kim", "Ava K", "Ava K"),
        ("Christopher J. Moss", "Christopher M", "Christop M"),
        ("Christopher Tran", "Christopher T", "Christop T"),
        ("María Fernanda López", "María Fernanda", "María F"),
        ("Martin King Jr.", "Martin", "Martin"),
        ("Léa DUPONT", "Léa", "Léa"),
        ("Алёна Шиш", "Алёна", "Alyona"),
        ("王伟", "王伟", "WangWei"),
        ("王薇", "王薇", "WangWei 2"),
        ("محمد", "محمد", "mhmd"),
    ]


@pytest.mark.parametrize("paste", ["First name\nAna\nMary Jane\nEmma D", "Ana, Mary Jane, Emma D, Bo, Cy"])
def test_in_a_list_of_first_names_two_words_are_one_name(paste):
    assert [child.first for child in children(paste)][:3] == ["Ana", "Mary Jane", "Emma D"]


@pytest.mark.parametrize(
    ("paste", "called"),
    [
        ("Hill, Ava Rose\nLee, Ben James\nRoe, Cy", ["Ava", "Ben", "Cy"]),
        ("LI Wei\nMcDONALD Amy\nDE LA CRUZ Ana", ["Wei", "Amy", "Ana"]),
        ("AJ Brown\nT.J. Hall\nJ. T. Moss\nAva Hill", ["AJ", "T.J.", "J. T.", "Ava"]),
        ("Ava Rose Hill\nAva Grace Hill", ["Ava R", "Ava G"]),
        ("First name,Last initial\nAva,D\nAva,E", ["Ava D", "Ava E"]),
        ("王刚、张平", ["王刚", "张平"]),
    ],
    ids=range(6),
)
def test_each_child_is_called_by_their_first_name(paste, called):
    assert [child.first for child in children(paste)] == called


@pytest.mark.parametrize("paste", ["Inés, Baker\nTom, de Vries\nMia, O'Hara", "Baker Inés\nde Vries Tom\nO'Hara Mia"])
def test_any_list_can_be_turned_round(paste):
    assert children(paste, swapped=True) == children(LAYOUTS["whole names"])


@pytest.mark.parametrize(
    ("data", "why"),
    [
        ("Name\tName\nAva Hill\tBen Lee", 'Only the first "Name" column'),
        ("Ava Hill\tBen Lee\nCy Roe\tDi Fox", "Only the first column"),
        ("Ava Hill\n?ukasz Lis", "has lost letters"),
        ("Ava Hill\nJosÃ© Ruiz", "wrong encoding"),
        (workbook([["Ava Hill"]], lambda sheet: setattr(sheet["A1"], "font", Font(strike=True))), "struck through"),
    ],
    ids=range(5),
)
def test_what_may_be_wrong_is_said_and_drops_no_other_child(data, why):
    found = class_list.read(data)
    assert found.children[0].name == "Ava Hill" and [why in problem for _, problem in found.problems] == [True]


ACCENTED = ["José", "Zoë", "María", "Muñoz", "Ramón", "Raúl", "Björn", "Ángel", "Ömer", "O\u2019Brien", "MUÑOZ", "JOSÉ"]


@pytest.mark.parametrize("name", ACCENTED)
def test_a_name_from_excel_for_mac_is_never_misread_in_silence(name):
    ((line, why),) = class_list.read(f"Name\r\nAva Hill\r\n{name} Day\r\n".encode("mac-roman")).problems
    assert line == 3 and f'may be "{name}"' in why and "as UTF-8" in why
    ((line, why),) = read_settings(f'calm,on\rnames,"Ava, {name}"\r'.encode("mac-roman")).problems
    assert line == 2 and f'may be "{name}"' in why


@pytest.mark.parametrize(
    ("encoding", "end"), [("cp1252", "\r\n"), ("cp1252", "\r\r\n"), ("mac-roman", "\r"), ("utf-8", "\n")]
)
def test_names_that_were_read_rightly_are_not_doubted(encoding, end):
    names = [f"Ana {name}" for name in [*ACCENTED[:-2], "Lê", "GARCÍA"]]
    rows = ["Name,Notes", *(f"{name},Mom\u2019s car" for name in names)]
    found = class_list.read(end.join(rows).encode(encoding))
    assert ([child.name for child in found.children], found.problems) == (names, [])


@pytest.mark.parametrize("between", [";", "\t"])
def test_pairs_in_the_setting_stay_the_children_that_a_release_read_and_the_doubt_is_told(between):
    line = f"names = Ana, Bo{between} Cy, Di"
    stored, pasted = read_settings(line.encode()), class_list.read(line)
    assert stored.values["names"] == [child.name for child in pasted.children] == ["Ana", "Bo", "Cy", "Di"]
    assert stored.problems == pasted.problems and '"Ana, Bo" for two children' in stored.problems[0][1]
    quoted = read_settings(f'names = "Lee, Ana"{between} "Ito, Ben"'.encode())
    assert (quoted.values["names"], quoted.problems) == (["Ana Lee / Ana", "Ben Ito / Ben"], [])


def test_two_children_with_only_one_first_name_are_both_kept():
    assert [child.label for child in children("Emma\nBen\nEmma")] == ["Emma", "Ben", "Emma 2"]
    assert [line for line, _ in class_list.read("Emma\nBen\nEmma").problems] == [3]


def test_a_preferred_name_is_what_a_child_is_called():
    (child,) = children("Legal first name,Middle,Last name,Preferred name\nRobert,Lee,Hill,Bobby")
    assert child == Child("Robert Lee Hill", "Bobby", "Bobby")


def test_smith_john_alone_is_one_child_and_that_is_said():
    assert children("Smith, John") == [Child("John Smith", "John", "John")]
    assert "one child" in class_list.read("Smith, John").problems[0][1]


@pytest.mark.parametrize("paste", ["Baker\tInés\nCole\tTom\nDunn\tMia", "Inés,Baker\nTom,Cole\nMia,Dunn"])
def test_two_columns_with_no_heading_are_read_by_their_order_and_can_be_swapped(paste):
    found = class_list.read(paste)
    assert "No heading" in found.problems[0][1]
    assert [child.first for child in children(paste)] == ["Inés", "Tom", "Mia"]
    assert [child.first for child in children(paste, swapped=True)] == ["Baker", "Cole", "Dunn"]


def test_every_problem_is_named_at_once_and_the_rest_are_kept():
    found = class_list.read(f"First,Last\nAna,Ruiz\n,Okoro\nANA,RUIZ\nBo#b,Hill\n{'Long' * 20},Name\nCy,Lee")
    assert [child.name for child in found.children] == ["Ana Ruiz", "Cy Lee"]
    assert [line for line, _ in found.problems] == [3, 4, 5, 6]


def test_a_workbook_is_read_from_the_sheet_that_has_the_headings():
    def add_class(sheet):
        for row in [("Surname", "Forename", "UPN"), *((name.split(" ", 1)[1], first, 40123) for name, first in THREE)]:
            (sheet.parent["4B"] if "4B" in sheet.parent else sheet.parent.create_sheet("4B")).append(row)

    book = workbook([["Type your pupils on the next sheet"]], add_class)
    assert children(book) == children(LAYOUTS["columns"]) and class_list.looks_like(book)


@pytest.mark.parametrize("layout", ["last, first", "columns", "numbered"])
def test_check_tells_a_class_list_from_its_rows_and_gives_a_line_for_the_settings(layout, tmp_path, capsys):
    (path := tmp_path / "4b.csv").write_text(LAYOUTS[layout], "utf-8")
    assert main(["check", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["names"][1] == {"name": "Tom de Vries", "first": "Tom", "label": "Tom"}
    main(["check", str(path), "--as", "names"])
    assert "names = Inés Baker / Inés, Tom de Vries / Tom, Mia O'Hara / Mia\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    "sheet",
    [
        "Texas, Austin\nOhio, Columbus",
        "Gato\tCat\nPerro\tDog",
        "TX\nOK\nskip",
        "Who was first?, Washington",
        "Name,Question,Answer\nRivers,Which is longest?,Nile",
    ],
)
def test_cards_and_lights_are_not_taken_for_children(sheet):
    assert not class_list.looks_like(sheet.encode())


def test_a_whole_school_is_refused():
    found = class_list.read("\n".join(f"Ana {chr(0x410 + at % 32)}x{chr(0x430 + at // 32)}" for at in range(900)))
    assert found.children == [] and "900 names" in found.problems[0][1]


def test_a_corrected_list_is_checked_child_by_child():
    rows = [
        Child("Al A", "Al", "Al"),
        Child("Alf B", "Alf", "AL"),
        Child("Cy", "Cy", "Much too long"),
        Child("李", "李", "李"),
    ]
    assert [len(troubles) for troubles in class_list.faults([*rows, Child("Di", "Di", "Di")])] == [1, 1, 1, 1, 0]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.text("AaÉéŁ王伟Юя ,.'-/\"#=1\t;", max_size=16), max_size=12))
def test_the_device_reads_back_any_list_that_has_no_faults(lines):
    found = children("\n".join(lines))
    assume(found and not any(class_list.faults(found)))
    problems = []
    entries = parse_value("names", ", ".join(child.entry for child in found), problems)
    assert ([*map(Child.of, entries)], problems) == (found, [])


@pytest.mark.parametrize("heading", ["Last name", "SURNAME", "Student Family Name"])
def test_a_lone_column_of_surnames_has_no_child_called_by_its_heading(heading):
    assert [child.label for child in children(f"{heading}\nBaker\nOkafor\nO'Hara")] == ["Baker", "Okafor", "O'Hara"]
