import json
import random
import shutil
from pathlib import Path

import pytest

from spinlight.store import ledmap, settings_file
from spinlight_host.cli import main
from typed_files import FIXTURES


@pytest.fixture
def check(capsys):
    return lambda *words: (main(["check", *words]), *capsys.readouterr())


def test_it_prints_what_it_understood_and_names_the_bad_line(check):
    Path("settings.txt").write_text("Brightness: 25%\nsond = off\n")

    status, out, err = check("settings.txt")

    assert status == 1
    assert "brightness = 25\n" in out
    assert err == 'settings.txt, line 2: No setting is called "sond". Did you mean sound?\n'


def test_json_is_only_the_values_that_the_device_would_use(check):
    Path("settings.txt").write_text("brightness = 250\nsound = off\n")

    status, out, err = check("settings.txt", "--json")

    assert (status, json.loads(out)) == (1, settings_file.load().values)
    assert err.startswith("settings.txt, line 1: brightness")


def test_it_lists_the_pixels_of_a_map_and_the_spaces_left_dark(check):
    Path("leds.txt").write_text("-\n" + "\n".join(map(str, range(67))))

    status, out, err = check("leds.txt")

    assert (status, err) == (0, "")
    assert "Pixels: 68. States: 0. Trail spaces: 67." in out
    assert "67: 66" in out
    assert "stay dark: 67, 68." in out


@pytest.mark.parametrize("name", ["copy.txt", "Untitled", "filled in.txt", "led settings.txt"])
def test_a_file_with_another_name_is_known_by_its_content(check, name):
    shutil.copy(FIXTURES / "leds.txt", name)
    assert json.loads(check(name, "--json")[1])["states"] == ledmap.read(Path(name).read_bytes().splitlines()).states

    shutil.copy(FIXTURES / "settings.txt", name)
    assert json.loads(check(name, "--json")[1])["brightness"] == 25


def test_the_kind_can_be_given(check):
    shutil.copy(FIXTURES / "leds.txt", "settings.txt")

    assert json.loads(check("settings.txt", "--as", "leds", "--json")[1])["count"] == 101


def test_the_name_wins_over_the_content_as_on_the_device(check):
    shutil.copy(FIXTURES / "settings.txt", "LEDS.TXT")

    assert "No state is called" in check("LEDS.TXT")[2]


def test_it_lists_more_problems_than_the_device_does(check):
    Path("settings.txt").write_text("x = 1\n" * 50)

    assert check("settings.txt")[2].count("No setting") == 50


@pytest.mark.parametrize("name", ["settings.txt", "leds.txt", "notes.txt"])
def test_an_oversized_file_is_refused_by_name(check, name):
    Path(name).write_bytes(b"\n" * 20000)

    status, _, err = check(name)

    assert status == 1
    assert err.startswith(f"{name} is over 16 KB")


@pytest.mark.parametrize("name", ["settings.txt", "leds.txt"])
def test_a_binary_file_is_refused_whole_however_few_zeros_it_has(check, name):
    Path(name).write_bytes(random.Random(1).randbytes(5000).replace(b"\0", b""))

    status, _, err = check(name)

    assert (status, err.count("\n")) == (1, 1)
    assert err.startswith(f"{name} is not text.")


@pytest.mark.parametrize("name", ["missing.txt", "missing/cards.txt"])
def test_a_file_that_cannot_be_opened_is_an_error(check, name):
    status, out, err = check(name)

    assert (status, out) == (1, "")
    assert f"can't read {name}" in err


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("settings.txt", "ring_pixels = 12", "need the screen or the voice"),
        ("settings.txt", "map = matrix\nmax_milliamps = 280", "draw 272 mA, and max_milliamps is 280"),
        ("leds.txt", "-\n" * 400, "On a phone charger, set it to 800."),
        ("leds.txt", "-\n" * 900, "Use fewer pixels."),
        ("settings.txt", "moves = 1 2 10", "Only the Spinner can use these moves."),
        ("settings.txt", "names = \u0141ucja", 'as "Lucja"'),
        ("Settings.txt.txt", "calm = on", "only if it is called settings.txt"),
    ],
    ids=lambda value: value[:20],
)
def test_it_remarks_on_what_is_allowed_but_would_surprise(check, name, text, told):
    Path(name).write_text(text)

    status, out, _ = check(name)

    assert status == 0
    assert told in out


def test_a_long_string_is_judged_by_the_settings_beside_it(check):
    Path("leds.txt").write_text("-\n" * 400)
    Path("settings.txt").write_text("max_milliamps = 800")

    assert "mA" not in check("leds.txt")[1]


def test_json_gives_a_states_first_pixel_as_before_and_its_others_apart(check):
    Path("leds.txt").write_text("TX\n-\nTX")

    assert json.loads(check("leds.txt", "--json")[1]) == {
        "count": 3,
        "states": {"TX": 0},
        "spaces": {},
        "more": {"TX": [2]},
    }


@pytest.mark.parametrize("name", ["cards.txt", "Our class.csv"])
def test_it_names_the_bad_rows_of_a_sheet_of_cards_and_the_letters_that_the_screen_lacks(check, name):
    rows = "state,fact,question,answer,wrong\nOhio,Gran lives here.\nTexsa,Big.\n,,Who is \u0141ucja?,A cat,A dog\n"
    Path(name).write_text(rows)

    status, out, errors = check(name)

    assert status == 1
    assert out.startswith("Facts: 1. Questions: 1.\n  OH: Gran lives here.\n  Who is Lucja? A cat (not A dog)\n")
    assert errors.splitlines() == [
        f'{name}, line 3: No state is called "Texsa". Did you mean Texas?',
        f'{name}, line 4: The screen shows \u0141 as "L".',
    ]
    assert json.loads(check(name, "--json")[1])["facts"] == {"OH": "Gran lives here."}


@pytest.mark.parametrize(
    ("data", "why"),
    [(b"Gato\tCat\nPerro\tDog", "Add --as cards, names"), (b"a,b\n" * 5001, "week.csv has over 5,000 rows")],
    ids=range(2),
)
def test_a_sheet_of_no_sure_kind_is_not_taken_for_settings(check, data, why):
    Path("week.csv").write_bytes(data)

    status, out, err = check("week.csv")

    assert (status, out) == (1, "") and why in err


def test_cards_that_are_refused_whole_go_by_their_own_files_name(check):
    Path("my cards.rtf").write_bytes(b"{\\rtf1 question,answer}")

    assert check("my cards.rtf")[2] == "my cards.rtf is rich text (RTF). Save it as plain text.\n"


def test_garbled_names_are_kept_and_the_cause_is_named(check):
    Path("settings.txt").write_bytes("# ours\nnames = JosÃ©, Ben\ncalm = on\n".encode())

    status, out, err = check("settings.txt")

    assert status == 1 and "Ben" in out and "calm = on" in out
    assert err.startswith(
        'settings.txt, line 2: names has garbled letters, "Ã©", as when a file is opened in the wrong'
    )


def test_a_trail_is_checked_by_its_folder_and_the_settings_beside_its_table_may_name_it(check):
    trail = Path("games/snowy/trail.toml")
    trail.parent.mkdir(parents=True)
    shutil.copy(Path(__file__).parents[2] / "examples" / "winter" / "trail.toml", trail)
    Path("settings.txt").write_text("game = snowy")

    assert check("games/snowy")[0] == check("settings.txt")[0] == 0

    trail.write_text("title = oops")
    status, _, err = check(str(trail))
    assert status == 1 and err.startswith("games/snowy/trail.toml, line 1")
