"""cards.txt and other question sheets, as the computer reads them."""

import csv
import datetime
import io
import random
from pathlib import Path
from random import Random

import pytest

from spinlight_host.user_files import own_cards
from spinlight_host.user_files.own_cards import read
from workbooks import workbook

SAMPLE = (Path(__file__).parents[1] / "fixtures" / "cards" / "cards.txt").read_text("utf-8")
KEYS = ["nrgpra", "phfrtg", "odhxqv", "jefknx", "wayaqf", "qplarp"]  # Children's records hold these.
ROWS = list(csv.reader(io.StringIO(SAMPLE)))


def saved(rows, separator=",", ending="\r\n", quoting=csv.QUOTE_MINIMAL):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=ending, quoting=quoting).writerows(rows)
    return out.getvalue()


def of(data):
    return read(data.encode() if isinstance(data, str) else data)


def questions(data):
    return [(one.state, one.text, one.answer, one.wrong) for one in of(data).questions]


def test_the_first_format_gives_facts_and_questions_under_the_keys_that_records_hold():
    cards = read(SAMPLE.encode())
    assert cards.problems == []
    assert cards.facts == {"TX": "Our pen pals live here, in El Paso.", "NM": "Señora Ruiz grew up here."}
    assert questions(SAMPLE) == [
        ("OK", "What is the state bird of Oklahoma?", "Flycatcher", ["Cardinal", "Robin", "Roadrunner"]),
        ("NM", "Where is the Very Large Array?", "New Mexico", []),
        ("", "Which planet is the biggest?", "Jupiter", ["Saturn", "Mars"]),
        ("", 'Is "Mississippi" a river too?', "Yes", ["No"]),
        ("", "What is 7 x 8?", "56", []),
        ("", "What is 6 x 9?", "54", []),
    ]
    assert [question.key for question in cards.questions] == KEYS


@pytest.mark.parametrize(
    "data",
    [
        saved(ROWS).encode("utf-8-sig"),
        saved(ROWS).encode("cp1252"),
        saved(ROWS, ending="\r").encode("mac-roman"),
        saved(ROWS, "\t").encode("utf-16"),
        saved(ROWS, "\t").encode("utf-16-be"),
        saved(ROWS, ";").encode(),
        saved(ROWS, quoting=csv.QUOTE_ALL).encode(),
        saved([row[::-1][3:] + row[4:] for row in ROWS]).encode(),
        saved([["Room 12's cards"], [], *[["", *row, "", ""] for row in ROWS], [""] * 7]).encode(),
        saved(
            [["State name", "Fun fact", "QUESTION", "Correct answer", "Wrong", "Wrong", "Wrong"], *ROWS[1:]]
        ).encode(),
        saved([["notes", *ROWS[0]], *[["week 2", *row] for row in ROWS[1:]]]).encode(),
        saved([[cell.replace(" here", "\nhere") for cell in row] for row in ROWS]).encode(),
        ("sep=;\r\n" + saved(ROWS, ";")).encode(),
        workbook([["Room 12"], *ROWS]),
    ],
    ids=range(14),
)
def test_it_reads_however_a_spreadsheet_saved_it(data):
    cards, clean = read(data), read(SAMPLE.encode())
    assert (cards.facts, cards.questions, cards.problems) == (clean.facts, clean.questions, [])


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("Texsa,It is big.", 'No state is called "Texsa". Did you mean Texas?'),
        (",It is big.", "A fact needs a state."),
        ("TX,It is big.", "Texas has a fact already."),
        (",,Why?", "This question has no answer."),
        (",,,Because", "This answer has no question."),
        (",,Why?,Because,Because", "Two of the answers are the same."),
        (",,Who?,Łucja,Lucja", "Two of the answers are the same on the screen."),
        (",,What is 🐘?,Big", "The screen can't show 🐘, so this question would change. Put it in words."),
        (",,What is θ?,An angle", "The screen can't show θ, so this question would change. Put it in words."),
        (",,Cat?,猫", "The screen can't show 猫, so this answer would change. Put it in words."),
        (",,Five?,101₂", "The screen can't show ₂, so this answer would change. Put it in words."),
        ("UT," + "Supercalifragilistic " * 6, "This fact takes 6 rows of the screen, and 5 fit."),
        (",,Why?," + "Supercalifragilistic " * 6, "This answer takes 6 rows of the screen, and 5 fit."),
        (",,Why?,#REF!,No", "The spreadsheet left #REF! in a cell."),
        (",,A third?,0.3\u0305", "The screen can't show \u0305, so this answer would change. Put it in words."),
        (",,Who, then?,Me", 'A comma may have split this question or its answer. Put "quotes" round each.'),
        ('UT,"It is salty.', 'A cell opens with " and never closes.'),
        (",,Why?,a,b,c,d,e", 'This row has more cells than headings. Put "quotes" round a text that has a comma.'),
    ],
)
def test_a_bad_row_is_named_and_spoils_no_other(row, problem):
    lines = SAMPLE.splitlines()
    cards, clean = read("\n".join([*lines[:2], row, *lines[2:]]).encode()), read(SAMPLE.encode())
    assert cards.problems == [(3, problem)]
    assert (cards.facts, cards.questions) == (clean.facts, clean.questions)


def test_a_letter_that_the_screen_lacks_gets_a_stand_in_and_a_remark():
    cards = read("state,fact\nIL,Łucja’s home".encode())  # noqa: RUF001
    assert (cards.facts, cards.problems) == ({"IL": "Lucja's home"}, [(2, 'The screen shows Ł as "L".')])


def test_a_control_code_is_named_and_not_sent_to_the_terminal():
    assert read(b"state,fact,notes\nIL,\x1b[31mCorn," + b"So it is. " * 20).problems == [
        (2, 'The screen shows U+001B as "?".')
    ]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("10²", "10^2"),
        ("1½", "1 1/2"),
        ("2ⁿ⁺¹", "2^(n+1)"),
        ("x²y", "x^(2)y"),
        ("H₂O", "H2O"),
        ("£2.50 ≠ €2", "£2.50 ≠ €2"),
    ],
)
def test_a_sum_keeps_its_meaning(typed, shown):
    cards = of(f"question,answer\nIs it {typed}?,{typed}")
    assert (cards.questions[0].text, cards.questions[0].answer, cards.problems) == (f"Is it {shown}?", shown, [])


def test_no_wrong_answer_is_invented_but_an_opposite_in_the_same_letters():
    sheet = "question,answer\nA?,Red\nB?,Blue\nC?,Washington\nD?,YES\nE?,false\nF?,True\nG?,12\nH?,13"
    assert [wrong for *_, wrong in questions(sheet)] == [[], [], [], ["NO"], ["true"], ["False"], [], []]


@pytest.mark.parametrize(
    ("row", "located"),
    [
        ("Who was the first president?,Washington", ""),
        ("Where is the White House?,Washington", ""),
        ("Which river is longest?,Missouri", ""),
        ("Where is the Grand Canyon?,Arizona", "AZ"),
        ("Which state grows most apples?,Washington", "WA"),
    ],
)
def test_a_state_is_lit_for_an_answer_only_if_the_answer_is_that_state(row, located):
    assert of("question,answer\n" + row).questions[0].located == located


def test_answers_may_differ_only_in_capitals_and_a_question_may_start_with_a_number_sign():
    cards = of("question,answer,wrong\n# Week 2, spelling\nWhich?,Ohio,ohio\n# of states?,50,13\n# Why?,Old,New")
    assert [(one.text, one.wrong) for one in cards.questions] == [("Which?", ["ohio"]), ("# of states?", ["13"])]
    assert (cards.problems, cards.remarks) == ([], ['Line 5 starts with "# ", so it is a comment, and is not asked.'])


OPTIONS = [["Which bird swims?", "Hen", "Duck", "Owl", "Wren"], ["What is 1 + 2?", "4", "1", "2", "3"]]
MEANT = [("", "Which bird swims?", "Duck", ["Hen", "Owl", "Wren"]), ("", "What is 1 + 2?", "3", ["4", "1", "2"])]
LETTERED = ["Question", "Option A", "Option B", "Option C", "Option D", "Correct Answer"]
KAHOOT = [
    [None, "Quiz template"],
    [None, "Add questions, at least two answer alternatives, and a time limit."],
    [],
    [
        None,
        "Question - max 120 characters",
        *(f"Answer {n} - max 75 characters" for n in "1234"),
        "Time limit (sec) - 5, 10 or 20",
        "Correct answer(s) - choose at least one",
    ],
    [1, *OPTIONS[0], 20, 2],
    [2, *OPTIONS[1], 20, 4],
    [3],
]
BLOOKET = [
    ["Blooket\nImport Template", *[""] * 9],
    [
        "Question #",
        "Question Text",
        "Answer 1",
        "Answer 2",
        "Answer 3\n(Optional)",
        "Answer 4\n(Optional)",
        "Time Limit (sec)\n(Max: 300 seconds)",
        "Correct Answer(s)\n(Only include Answer #)",
        "",
        "",
    ],
    *KAHOOT[4:],
]
GIMKIT = [
    ["Gimkit Spreadsheet Import Template"],
    [
        "Question",
        "Correct Answer",
        "Incorrect Answer 1",
        "Incorrect Answer 2 (Optional)",
        "Incorrect Answer 3 (Optional)",
    ],
    *([text, answer, *wrong] for _, text, answer, wrong in MEANT),
]


def keyed(*keys, headings=LETTERED):
    return saved([headings, *([*row, key] for row, key in zip(OPTIONS, keys, strict=True))])


@pytest.mark.parametrize(
    "data",
    [
        keyed("B", "d"),
        keyed("2", "4"),
        keyed("duck", "3"),
        keyed("Option B", "D) 3", headings=["Question", "A", "B", "C", "D", "Key"]),
        keyed("B", "D", headings=["Question", "Choice", "Choice", "Choice", "Choice", "Answer"]),
        keyed("2", "4", headings=["Question", "Answer 1", "Answer 2", "Answer 3", "Answer 4", "Correct"]),
        keyed("B", "D", headings=["Birds and sums"]),
        keyed("Duck", "3", headings=["Birds and sums"]),
        keyed("option_b", "D", headings=["Question", *(f"Answer Choice {n}" for n in "ABCD"), "Answer"]),
        keyed("2", "4", headings=["Question", "A1", "A2", "A3", "A4", "Correct"]),
        saved([["Question", "Answer", "Option 2", "Option 3", "Option 4"], *GIMKIT[2:]]),
        saved([*GIMKIT[:3], *KAHOOT[3:4], KAHOOT[5]]),
        saved(
            [
                LETTERED,
                *(
                    [row[0], *map("{}) {}".format, "ABCD", row[1:]), key]
                    for row, key in zip(OPTIONS, "BD", strict=True)
                ),
            ]
        ),
        workbook(KAHOOT),
        saved(KAHOOT, "\t"),
        saved(KAHOOT[4:], "\t"),
        saved(BLOOKET),
        saved(GIMKIT),
        saved(row[::-1] for row in csv.reader(keyed("B", "D").splitlines())),
        saved(KAHOOT).replace("swims", "<b>swims</b>"),
    ],
    ids=range(20),
)
def test_the_right_option_is_found_however_a_sheet_gives_it(data):
    assert (questions(data), of(data).problems) == (MEANT, [])


@pytest.mark.parametrize(
    ("keys", "line", "why"),
    [
        (("B", "3"), 3, "may be the answer itself"),
        (("1,3", "D"), 2, 'several right answers, "1,3"'),
        (("Hen and Duck", "D"), 2, "several right answers"),
        (("", "D"), 2, "does not say which option is right"),
        (("Swan", "D"), 2, '"Swan" is none of the options'),
        (("Swan", "3"), 3, '"3" may be the answer itself, or mean "2"'),
        (("0", "3"), 3, "may count its options from 0"),
    ],
)
def test_a_right_answer_that_is_in_doubt_is_named_and_not_asked(keys, line, why):
    cards = of(keyed(*keys))
    assert why in dict(cards.problems)[line]
    assert OPTIONS[line - 2][0] not in [question.text for question in cards.questions]


def test_an_option_that_names_others_by_letter_is_not_shuffled_into_nonsense():
    assert (
        "names others by letter"
        in of(saved([LETTERED, ["Birds?", "Hen", "Owl", "Both A and B", "", "C"]])).problems[0][1]
    )


@pytest.mark.parametrize(
    "text",
    [
        "delta\tA river's mouth, in mud\nH₂O\tWater\n",
        "Term\tDefinition\ndelta\tA river's mouth, in mud\nH₂O\tWater\n",
        "delta\tA river's mouth, in mud;H₂O\tWater;",
        "delta,A river's mouth, in mud\nH₂O,Water",
        "delta: A river's mouth, in mud\nH₂O: Water",
        "delta - A river's mouth, in mud\nH₂O - Water",
        'Word,Translation\ndelta,"A river\'s mouth, in mud"\nH₂O,Water',
        "1\tdelta\tA river's mouth, in mud\n2\tH₂O\tWater",
        'Front,Back\ndelta,"A river\'s mouth, in mud"\nH₂O,Water',
        "| Q | A |\n|---|---|\n| delta | A river's mouth, in mud |\n| H₂O | Water |",
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
        "a;b\tBasic\tWet\t<b>delta</b>[sound:d.mp3]\tA river&#x27;s mouth,<br>in&nbsp;mud\tgeo\n"
        '"#c"\tBasic\tWet\tH<sub>2</sub>O\t"<div class=""x"">Water</div>"\t\n',
    ],
    ids=range(11),
)
def test_quizlet_and_anki_give_flash_cards(text):
    assert questions(text) == [("", "delta", "A river's mouth, in mud", []), ("", "H2O", "Water", [])]
    assert of(text).problems == []


def test_a_card_that_looks_like_a_heading_costs_no_other():
    pairs = [["state", "A part of the country"], ["up", "down"], ["front", "back"], ["in", "out"]]
    assert [[text, answer] for _, text, answer, _ in questions(saved(pairs, "\t"))] == pairs
    assert len(questions("state,fact,question,answer\n,,answer,question\n,,up,down")) == 2
    assert of("up,down\nquestion,answer\nin,out").remarks == ["Line 1 is above the headings, and is not asked."]


@pytest.mark.parametrize("text", ["What does <b> do?\tBold", "#html:true\n<i>What</i> does &lt;b&gt; do?\tBold"])
def test_a_tag_that_is_asked_about_stays(text):
    assert questions(text) == [("", "What does <b> do?", "Bold", [])]


def test_blookets_typed_answers_are_all_right_so_none_is_struck_out():
    rows = [[1, "2x = 8", 4, "x=4", "", "", 20, 1, "", "typing"], [2, "3x = 9", 3, "", "", "", 20, 1]]
    assert questions(saved(BLOOKET[:2] + rows)) == [("", "2x = 8", "4", []), ("", "3x = 9", "3", [])]
    assert questions(saved([*BLOOKET[:2], [1, "Is it the picture?", "No", "", "", "", 20, 2]])) == []


def test_no_option_is_above_another_once_they_are_shuffled():
    sheet = saved([LETTERED, ["Birds?", "Hen", "Owl", "None of the above", "All of the above", "D"]])
    assert questions(sheet) == [("", "Birds?", "All of these", ["Hen", "Owl", "None of these"])]


def test_an_answer_beside_wrong_options_is_not_taken_for_the_place_of_one():
    cards = of("Question,Answer,Option 1,Option 2\nSky?,Blue,Green,Red\n1 + 1?,2,3,4\n2 - 1?,1,3,4")
    assert (cards.questions, [line for line, _ in cards.problems]) == ([], [2, 3, 4])


@pytest.mark.parametrize(
    "data",
    [
        "question,answer\nWho?,José\n".encode() + "And who?,Zoë\n".encode("cp1252"),
        "question,answer\nWho?,José\n".encode("utf-8-sig") + "And who?,Zoë\n".encode("cp1252"),
        'question,answer\rWho?,José\r"And\nwho?",Zoë\n'.encode("mac-roman"),
    ],
    ids=["two files joined", "the first with a mark", "Macintosh CSV with a line break in a cell"],
)
def test_accents_read_in_a_file_that_is_not_all_of_a_kind(data):
    cards = of(data)
    assert ([question.answer for question in cards.questions], cards.problems) == (["José", "Zoë"], [])


def test_a_row_that_was_once_opened_in_the_wrong_encoding_is_named_with_the_cause():
    cards = of("question,answer\nWho?,JosÃ©\nAnd who?,Zoë\n")
    assert [question.answer for question in cards.questions] == ["Zoë"]
    assert [(line, "wrong encoding" in why) for line, why in cards.problems] == [(2, True)]


@pytest.mark.parametrize(
    "row", ["Where is San José?,California", "How warm is ice?,32°", "Say “boy”,garcon", "Zoë\u2019s pet?,Cat"]
)
def test_a_row_from_excel_for_mac_with_windows_line_ends_is_left_out_with_the_cure(row):
    cards = of(f"question,answer\r\n{row}\r\n".encode("mac-roman"))
    assert not cards.questions and [(line, "as UTF-8" in why) for line, why in cards.problems] == [(2, True)]


def test_ankis_gaps_are_asked_one_at_a_time_and_its_pictures_are_named():
    text = '#separator:tab\n{{c1::Boise::city}} is in {{c2::Idaho}}\t\n"<img src=""a.png"">"\tA fox'
    assert questions(text) == [("", "___ is in Idaho", "Boise", []), ("", "Boise is in ___", "Idaho", [])]
    assert [(line, "picture" in why) for line, why in of(text).problems] == [(3, True)]


def test_every_sheet_with_headings_is_read_and_a_date_matters_only_in_a_column_that_is_used():
    date = (datetime.date(2020, 3, 4), "mm-dd-yy")

    def more(sheet):
        sheet.parent.create_sheet("Read me", 0).append(["Type your questions on the next sheet."])
        sheet.parent.create_sheet("Week 2").append(["Question", "Answer"])
        sheet.parent["Week 2"].append(["Two?", 2])

    cards = of(workbook([["Question", "Answer", "Set on"], ["Price?", (2.5, '"£"0.00'), date], ["When?", date]], more))
    assert [question.answer for question in cards.questions] == ["£2.50", "2"]
    assert [(line, why[:43]) for line, why in cards.problems] == [(3, 'On the sheet "Sheet": Cell B3 holds a date ')]
    assert cards.remarks == ['The sheet "Read me" has no heading row, and is not used.']


def test_check_says_which_cards_the_region_leaves_out(tmp_path):
    (tmp_path / "settings.txt").write_text("region = south")
    summary = own_cards.check(tmp_path / "cards.txt", SAMPLE.encode()).summary
    assert [line.split(") ")[1] for line in summary if "Not asked" in line] == [
        "Not asked: New Mexico is outside the quiz's region."
    ]


def test_a_question_keeps_its_key_however_the_sheet_is_sorted():
    rows = [f"What is {a} plus {b}?,{a + b}" for a in range(38, 60) for b in range(38, 60)]
    before = {one.text: one.key for one in of("\n".join(["question,answer", *rows])).questions}
    random.Random(1).shuffle(rows)
    after = {one.text: one.key for one in of("\n".join(["question,answer", *rows[:300]])).questions}
    assert len(set(before.values())) == 484 and len(after) == 300 and after.items() <= before.items()


def test_the_same_row_many_times_gets_as_many_keys():
    cards = read(b"question,answer\n" + b"Really?,Yes\n" * 60)
    assert len({question.key for question in cards.questions}) == 60


def numbered(count):
    return ("question,answer\n" + "".join(f"What comes after {n}?,{n + 1}\n\n" for n in range(count))).encode()


def test_the_largest_file_is_read_to_its_last_row():
    rows = numbered(500).partition(b"\n")
    data = rows[0] + b"\n" * (64 * 1024 - len(rows[0] + rows[2])) + rows[2]
    cards = read(data)
    assert (len(data), len(cards.questions), cards.problems) == (64 * 1024, 500, [])
    assert (cards.questions[-1].answer, cards.questions[-1].wrong) == ("500", [])


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (numbered(501), "has over 500 rows, so it was not read."),
        (numbered(5).ljust(64 * 1024 + 1), "is over 64 KB, so it was not read."),
        (b"TX,It is big.\n", "needs a heading row, with state and fact, or question and answer."),
        (b"Question,Anser\nWhy?,So", "needs a heading row, with state and fact, or question and answer."),
        (
            b"Why?,So,No,Oh\n",
            "has no heading row to say which answer is right. If it is the first, add: question, answer, wrong, wrong.",
        ),
        (
            b"Question,Left,Right-hand,Answer\nWhy?,So,No,B",
            "gives each answer as a letter or a number. Head its options Option A, Option B and so on.",
        ),
        (
            b"Question,Answer 1,Answer 2\nWhy?,So,No",
            "has options, but no column that says which is right. Add one called Correct.",
        ),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_used_is_refused_by_name(data, refusal):
    cards = read(data)
    assert (cards.facts, cards.questions, cards.problems) == ({}, [], [(0, "cards.txt " + refusal)])


def test_whatever_is_read_from_any_rows_can_be_asked():
    dice, cells = Random(0), [b"", b"", b"TX", b"Ohio", b"yes", b"12", b"word", b" ", b'"', b"\r", b";", b"\xff", b"#"]
    sheets = [[b",".join(dice.choices(cells, k=dice.randint(1, 6))) for _ in range(8)] for _ in range(200)]
    found = [read(b"\n".join([b"state,question,answer,wrong,fact", *rows])) for rows in sheets]
    states = {state for cards in found for state in cards.facts}
    asked = [question for cards in found for question in cards.questions]
    assert states == {"TX", "OH"} and asked
    assert [each for each in asked if not each.text or not each.answer or each.answer in each.wrong] == []
