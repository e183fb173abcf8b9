import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spinlight.rules import atlas
from spinlight.rules.trail import tables as trail_tables
from spinlight.store import ledmap
from spinlight_host.user_files.typed_files import read_leds
from typed_files import FIXTURES, KIT, SAVED_BY, install

THREADED = (FIXTURES / "leds.txt").read_text()
LINES = THREADED.splitlines()[1:]
MEANT = {
    "count": 101,
    "spread": None,
    "states": {word: pixel for pixel, line in enumerate(LINES) for word in line.split() if word.isalpha()},
    "spaces": {int(word): pixel for pixel, line in enumerate(LINES) for word in line.split() if word.isdigit()},
    "problems": [],
}


def load(text):
    install("leds.txt", text)
    return ledmap.load()


def pixels(leds):
    return {name: leds.under(place) for name, place in (leds.states | leds.spaces).items()}


def test_without_the_file_the_kit_s_layout_holds_and_saving_it_changes_nothing():
    kit = ledmap.load()

    assert (kit.count, sorted(kit.states)) == (100, list(atlas.CODES))
    assert ledmap.save(KIT)
    assert vars(ledmap.load()) == vars(kit)


def test_the_places_are_those_of_the_rules():
    assert ledmap.LAST_SPACE == trail_tables.SPACE_COUNT - 1


@pytest.mark.parametrize("editor", SAVED_BY)
def test_f27_the_map_reads_as_typed_whatever_saved_it(editor):
    assert vars(load(SAVED_BY[editor](THREADED))) == MEANT


@pytest.mark.parametrize("between", [" ", "   ", ",", ", ", ";", "\t", " - "])
@pytest.mark.parametrize("spell", [str, atlas.name, lambda code: atlas.name(code).lower().replace(" ", "-")])
@pytest.mark.parametrize("order", [list, reversed])
def test_states_go_by_code_or_name_on_either_side_of_the_space(between, spell, order):
    rows = [between.join(order([spell(word) if word.isalpha() else word for word in line.split()])) for line in LINES]

    assert vars(load("\n".join(rows))) == MEANT


def test_a_spreadsheet_with_a_heading_and_a_column_for_each_kind():
    rows = [f"{re.sub('[0-9 ]', '', line)};{re.sub(r'[^0-9]', '', line)}" for line in LINES]

    assert vars(load("State;Trail space\n;\n" + "\n".join(rows))) == MEANT


@pytest.mark.parametrize("title", ["Our map,\n,\n", "Map 12\nMade on 3 May 2025\n", "Where,Which\n"])
def test_a_title_above_a_heading_row_is_no_pixel(title):
    assert vars(load(title + "State,Space\n" + THREADED)) == MEANT


@pytest.mark.parametrize("first", ["Our map", "by the door"])
def test_with_no_heading_row_a_title_cannot_be_told_from_a_spare_so_the_cure_is_named(first):
    found = load(f"{first}\n{THREADED}")

    assert found.count == MEANT["count"] + 1
    assert (1, "This line counts as a pixel. If it is a title, put # before it.") in found.problems


def test_a_misspelt_first_state_is_not_called_a_title():
    found = load("\n".join(["Alsaka", *atlas.CODES[1:]]))

    assert found.problems == [(1, 'No state is called "ALSAKA". Did you mean Alaska?'), (0, "No pixel for AK.")]


@pytest.mark.parametrize("first", ["-", "spare", "7", "TX"])
def test_a_pixel_above_a_word_like_a_heading_is_kept(first):
    assert load(f"{first}\nTrail\n8\n").spaces[8] == 2


def test_only_states_or_only_spaces_is_fine():
    states, spaces = load("\n".join(atlas.CODES)), load("0\n\n-\n# bend\nspare\n12.0\n")

    assert (states.count, states.spaces, states.problems) == (50, {}, [])
    assert (spaces.count, spaces.states, spaces.spaces, spaces.problems) == (4, {}, {0: 0, 12: 3}, [])


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("Texsa", "Did you mean Texas?"),
        ("New Yrok", "Did you mean New York?"),
        ("XT", "Did you mean TX?"),
        ("ZZ", 'No state is called "ZZ".'),
        ("#N/A", "No state is called"),
        ("TX OK", "only one state"),
        ("1 2", "only one trail space"),
        ("69", "from 0 to 68"),
        ("-3", "from 0 to 68"),
        ("1.5", "from 0 to 68"),
    ],
)
def test_a_bad_line_is_named_and_shifts_no_later_pixel(line, told):
    found = load(THREADED.replace("\n-\n", f"\n{line}\n"))

    [(number, text)] = found.problems
    assert number == 12
    assert told in text
    assert vars(found) | {"problems": []} == MEANT


def test_the_good_half_of_a_line_is_kept_and_a_missing_state_is_named():
    found = load(THREADED.replace("MD 2", "MX 2").replace("DE 3", "DE 333"))

    assert [line for line, _ in found.problems] == [4, 5, 0]
    assert found.problems[-1] == (0, "No pixel for MD.")
    assert (found.spaces[2], found.states["DE"]) == (2, 3)


@pytest.mark.parametrize(
    ("data", "told"),
    [(b"-\n" * 9000, "is over 16 KB"), (b"{\\rtf1 TX}", "is rich text"), (b"# soon\n", "lists no pixels")],
    ids=["too big", "rich text", "empty"],
)
def test_a_file_that_cannot_be_used_is_named_and_the_kit_s_layout_holds(data, told):
    found = load(data)

    assert found.problems[0][1].startswith(f"leds.txt {told}")
    assert found.states == ledmap.kit().states


def test_a_string_can_be_a_thousand_pixels_and_no_more():
    assert load("-\n" * 1000).problems == []
    found = load("-\n" * 5000)
    assert (found.count, found.problems) == (1000, [(1001, "The string can have at most 1000 pixels.")])


@given(st.text(st.characters(exclude_categories=["Cc"], codec="utf-8"), max_size=30))
def test_any_text_on_a_line_is_one_pixel_and_its_problems_fit_the_screen(noise):
    found = load(f"-\n-{noise}\n68\n-")

    assert found.count == 4
    assert all(re.fullmatch("[ -\u2713]{1,100}", text) for _, text in found.problems)


@given(st.integers(0, 101), st.lists(st.sampled_from(["MD", "2", "02", "69", "-", " ", "#", "# ", "ZZ", "\n", "\r"])))
def test_a_list_reads_the_same_with_a_computer_s_help_as_without(replaced, pieces):
    lines = [*LINES, "-"]
    lines[replaced] = "".join(pieces)
    text = "\n".join(lines)

    quick, careful = load(text), read_leds(text.encode("utf-16"))
    assert (pixels(quick), quick.count, quick.problems) == (pixels(careful), careful.count, careful.problems)


BACKWARDS = {code: [49 - index] for index, code in enumerate(atlas.CODES)}
IN_ORDER = {code: [index] for index, code in enumerate(atlas.CODES)}


def listed(heading, row):
    rows = [row.format(code=code, name=atlas.name(code), zero=at, one=at + 1) for code, [at] in BACKWARDS.items()]
    return load("\n".join([heading, *rows]))


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("LED,State", "{zero},{code}"),
        ("State\tPixel no.", "{name}\t{one}"),
        ("LED #,State", "{one},{code}"),
        ("state pixel", "{code}: {zero}"),
        ("Notes,Code,Wire,LED number", '"near 2, or 3",{code},red,{one}'),
    ],
)
def test_a_column_of_pixel_numbers_gives_the_order_from_0_or_1(heading, row):
    found = listed(heading, row)

    assert (pixels(found), found.count, found.problems) == (BACKWARDS, 50, [])


def test_numbered_pixels_may_have_spaces_and_gaps_and_a_state_several():
    found = load("space,led,state\n7,3,TX\n,1,TX\n8,6,\n")

    assert (pixels(found), found.count) == ({"TX": [0, 2], 7: [2], 8: [5]}, 6)


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ("0,TX\n0,OK", (3, "An earlier line has this pixel's number too.")),
        ("0,TX\n,OK", (3, "This line needs its pixel's number.")),
        ("0,TX\n1.5,OK", (3, "This line needs its pixel's number.")),
        ("0,TX\n1000,OK", (3, "The string can have at most 1000 pixels.")),
        ("5,TX", (1, "Is the first pixel 0 or 1? I took 1. Give it a line, as a spare.")),
    ],
)
def test_a_doubtful_pixel_number_is_named(rows, told):
    assert load("LED,State\n" + rows).problems[0] == told


@pytest.mark.parametrize("row", ["{code}: {zero}", "{code} {one}"])
def test_with_no_heading_numbers_stay_trail_spaces_and_the_other_meaning_is_offered(row):
    found = listed("", row)

    assert (found.states["AK"], len(found.spaces)) == (0, 50)
    [(line, text)] = found.problems
    assert (line, '"state, pixel"' in text) == (2, True)
    assert listed("state, space", row).problems == []


def test_the_set_up_never_writes_a_list_that_would_be_questioned():
    ledmap.save([f"{code} {space}" for space, code in enumerate(atlas.CODES)])

    assert ledmap.load().problems == []


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("state,notes", "{code},glued"),
        ("state,notes", '{code},"OK, 2 tries"'),
        ("name,code", "{name},{code}"),
        ("name,code", "{code},{code}"),
        ("", "{code} {name}"),
        ("", "{name} ({code})"),
        ("", "{code} - 2nd try"),
        ("", "{name}, glued 2 times"),
    ],
)
def test_notes_and_a_name_beside_its_code_lose_nothing(heading, row):
    found = listed(heading, row)

    assert (pixels(found), found.problems) == (IN_ORDER, [])


@pytest.mark.parametrize("spare", ["NULL", "none", "n/a", "Washington DC", "Washington, D.C.", "DC", "Puerto Rico, PR"])
@pytest.mark.parametrize("at", [0, 5])
def test_null_and_places_that_no_game_uses_are_spares(spare, at):
    found = load("\n".join([*atlas.CODES[:at], spare, *atlas.CODES[at:]]))

    assert (found.count, found.states["WA"], found.problems) == (51, 47, [])


def test_a_state_on_several_lines_has_all_of_them_and_leaves_their_spaces_apart():
    found = load("\n".join([*atlas.CODES, "TX 3"]))

    assert (pixels(found)["TX"], pixels(found)[3], found.problems) == ([42, 50], [50], [])


def test_with_no_computer_the_device_names_the_first_line_that_is_not_plain():
    Path("leds.txt").write_text(THREADED.replace("MD 2", "Maryland, 2"))
    found = ledmap.load()

    assert (found.problems[0][0], found.states["DE"]) == (4, MEANT["states"]["DE"])
    assert found.problems[0][1].endswith("spinlight install")


def test_the_fence_round_a_list_from_a_web_page_is_no_pixel():
    assert vars(load(f"```text\n{THREADED}\n```\n")) == MEANT
