import contextlib
import itertools
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spinlight.rules import catalog, new_game
from spinlight.show import palette
from spinlight.store import defaults, files, settings_file
from spinlight.store.settings import Settings
from spinlight.store.values import describe, format_value, parse_value
from spinlight.store.wiring import PINS
from spinlight_host.user_files.typed_files import read_settings, value_of
from typed_files import FIXTURES, SAVED_BY, install

FAMILY = (FIXTURES / "settings.txt").read_text()
DEFAULTS = Settings().values
MEANT = DEFAULTS | {
    "game": "states", "players": 3, "seats": ["human", "easy", "best"], "brightness": 25, "max_milliamps": 1500,
    "color_order": "RGB", "spin_pin": 16, "sound": False, "speed": "fast", "moves": [1, 2, 0, 3],
    "prices": [30, 80, 120], "markup": 20,
}  # fmt: skip


def load(text):
    install("settings.txt", text)
    return settings_file.load()


def test_with_no_file_the_defaults_hold():
    found = settings_file.load()

    assert (found.problems, found.given) == ([], {})
    assert [found.values[name] for name in PINS] == [2, 3, 4, 5, 10, 11, 12, 13, 15, 6, 7, 8]
    assert (found.values["brightness"], found.values["color_order"], found.values["game"]) == (40, "GRB", None)


@pytest.mark.parametrize("editor", SAVED_BY)
def test_f27_settings_read_as_typed_whatever_saved_them(editor):
    found = load(SAVED_BY[editor](FAMILY))

    assert (found.values, found.problems) == (MEANT, [])


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("Brightness: 75%", "brightness", 75),
        ("brightness = '75 %'", "brightness", 75),
        ("brightness,75.00,,", "brightness", 75),
        ("Setting; Value\nbrightness;75", "brightness", 75),
        ("brightness\t=\t75", "brightness", 75),
        ("brightness \uff1d \uff17\uff15", "brightness", 75),
        ("; brightness = 75", "brightness", 40),
        ("Max Milliamps = 1,500 mA", "max_milliamps", 1500),
        ("colour-order = \u2018rgbw\u2019", "color_order", "RGBW"),
        ("markup = $25", "markup", 25),
        ("prices = [$30, $ 80; 120]", "prices", [30, 80, 120]),
        ("prices,100,120", "prices", [100, 120]),
        ("moves = 1 Jam 2, Traffic Jam", "moves", [1, 0, 2, 0]),
        ("sound = No", "sound", False),
        ("calm = TRUE", "calm", True),
        ("winter = no", "winter", "off"),
        ("start = Fort Hall", "start", "hall"),
        ("region = North-East", "region", "northeast"),
        ("game = Buy and Sell", "game", "states"),
        ("game = Wagon Trail", "game", "trail"),
        ("piezo pin = GP22", "piezo_pin", 22),
        ("seed = 0", "seed", 0),
        ("seed = none", "seed", None),
        ("brightness = 1", "brightness", 1),
        ("brightness = 1.0%", "brightness", 1),
        ("brightness = 0.0", "brightness", 0),
        ("Matrix corner: Bottom left", "matrix_corner", "bottom_left"),
        ("normally closed = SPIN, back", "normally_closed", ["spin", "back"]),
        ("region = Texas, ok, New-Mexico, TX", "region", ["TX", "OK", "NM"]),
        ("region = TX OK", "region", ["TX", "OK"]),
        ("region = West Virginia", "region", ["WV"]),
        ("moves = \u22122 10 Red", "moves", [-2, 10, "red"]),
        ("moves = left hand red, lose 1 turn, 3", "moves", ["left hand red", "lose 1 turn", 3]),
        *[(f"moves = {to}", "moves", [*range(1, 11)]) for to in ("1 to 10", "1-10", "1 \u2013 10", "From 1 thru 10")],
        ("moves = 3..-1, jam", "moves", [3, 2, 1, 0, -1, 0]),
        ("moves = 1-3, jam", "moves", [1, 2, 3, 0]),
        ("moves = 5-2, 1 + 1", "moves", ["5-2", "1 + 1"]),
        ("moves = the, and, to, from", "moves", ["the", "and", "to", "from"]),
        ("moves = 1, 2 and 3", "moves", [1, 2, 3]),
        ("moves = go to jail, 1 -2", "moves", ["go to jail", 1, -2]),
        ("prices = $10 to $40 by 10", "prices", [10, 20, 30, 40]),
        ("pixel_timing = 350, 1,000, 800, 400", "pixel_timing", [350, 1000, 800, 400]),
        ("names = Ana\nnames = Bo", "names", ["Ana", "Bo"]),
        ("prices = none", "prices", []),
        ("region = Maine and Rhode Island, & Ohio", "region", ["ME", "RI", "OH"]),
        ("dice = 2 D 6", "dice", "2d6"),
        ("dice = d20", "dice", "1d20"),
        ("Names: Ana, Jos\xe9, O'Neil  # 3B", "names", ["Ana", "Jos\xe9", "O'Neil"]),
        ('names = "Lee, Ana", "Ito, Bo"', "names", ["Ana Lee / Ana", "Bo Ito / Bo"]),
        ('names = ""', "names", []),
        ('"names";"Ana";"Zo\xeb";;', "names", ["Ana", "Zo\xeb"]),
    ],
)
def test_a_line_reads_as_it_was_meant(line, name, value):
    found = load(line)

    assert (found.values, found.problems) == (DEFAULTS | {name: value}, [])


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("brightnes = 10", "Did you mean brightness?"),
        ("milliamps = 900", "Did you mean max_milliamps?"),
        ("speed = fsat", "Did you mean fast?"),
        ("sound = of", "Did you mean off?"),
        ("seats = human, eazy", "Did you mean easy?"),
        ("brightness = 101", 'from 0 to 100, not "101"'),
        ("brightness = -1", "from 0 to 100"),
        ("brightness = 4 0", "from 0 to 100"),
        ("brightness = 0,5", "from 0 to 100"),
        ("brightness = 12.5", "whole number"),
        ("max_milliamps = 1.000", "whole number"),
        ("seed = 1073741824", "from 0 to 1073741823"),
        ("seed = " + "9" * 5000, "9999..."),
        ("brightness =", "has no value"),
        ("brightness,#REF!", "#REF!"),
        ("brightness 10", "name = value"),
        ("moves = 3", "2 to 16"),
        ("moves = 1, 100", "-99 to 99"),
        ("dice = 5d6", "1 to 4 dice"),
        ("brightness = 1.0", "Did you mean 100, or 1 for 1%?"),
        ("brightness = 0.4", "Did you mean 40?"),
        ("volume = .75", "Did you mean 75?"),
        ("ring_pixels = 7", "0, or a whole number from 8 to 60"),
        ("region = Texas, Oklahome", "Did you mean Oklahoma?"),
        ("region = mid wets", "Did you mean midwest?"),
        ("prices = 1,000, 20", 'not "1000"'),
        ("prices = 1 000, 20", 'not "1000"'),
        ("prices = 1,500, 20", 'not "1500"'),
        ("prices = 1,000", 'not "1000"'),
        ("prices = 2,50; 3,50", 'not "2,50"'),
        ("moves = 1 to 20", "It has 20"),
        ("moves = 1 to ten", 'not "1 to ten"'),
        ("moves = 1, 2, ..., 10", 'not "..."'),
        ("dice = 1d6-1", 'not "1d6-1"'),
        ("dice = 1d1-2", 'not "1d1-2"'),
        ("region = Texas or Ohio", 'not "Texas or Ohio"'),
        ("moves = jam, jam", "two different"),
        ("pixel_timing = 400, 850", "list of 4 values"),
        ("colors = red, Red", "twice"),
        ("spin_pin = 25", "0 to 22 or 26 to 28"),
        ("spin_pin = 29", "0 to 22 or 26 to 28"),
        ("spin_pin = 2", "spin_pin and map_pin are both on GP2"),
        ("sda_pin = 6", "not an I2C pair"),
    ],
)
def test_f27_a_bad_line_is_named_and_takes_its_default(line, told):
    found = load(f"# ours\n\n{line}\nrounds = 5\n")

    [(number, text)] = found.problems
    assert number == 3
    assert told in text
    assert found.values == DEFAULTS | {"rounds": 5}
    assert found.given == {"rounds": 4}


@pytest.mark.parametrize(
    "data", [SAVED_BY[editor](FAMILY) for editor in ("vi", "Notepad", "capitals", "indented")], ids=len
)
def test_a_plainly_typed_file_needs_no_computer(data):
    Path("settings.txt").write_bytes(data)

    assert (settings_file.load().values, settings_file.load().problems) == (MEANT, [])


@pytest.mark.parametrize("editor", ["Notepad, as Unicode", "Word", "an old Mac"])
def test_any_other_file_is_named_once_its_plain_form_is_stale(editor):
    install("settings.txt", SAVED_BY[editor]("brightness = 10\ncalm = on\n"))
    Path("settings.txt").write_bytes(SAVED_BY[editor](FAMILY))
    found = settings_file.load()

    assert (found.values, found.problems) == (DEFAULTS, [(0, "settings.txt " + files.UNPREPARED)])


@pytest.mark.parametrize("name", ["moves", "prices", "dice", "region", "seats", "brightness"])
def test_the_device_alone_refuses_a_line_or_reads_it_as_a_computer_would(name):
    pieces = ["", "1", "20", "500", ",", ", ", " ", " to ", "-", "d", "jam", "red", "or", "TX", "easy", "("]
    alone = {}
    for text in {"".join(chosen).strip() for chosen in itertools.product(pieces, repeat=4)}:
        with contextlib.suppress(ValueError):
            alone[text] = parse_value(name, text)
    assert alone and alone == {text: value_of(name, text) for text in alone}


def test_the_computer_tells_what_the_device_will_use():
    data = SAVED_BY["Excel, with tabs"](FAMILY + "sond = off\n")

    assert vars(read_settings(data)) == vars(load(data))


def test_a_name_like_no_other_gets_no_guess():
    assert load("wifi = on").problems == [(1, 'No setting is called "wifi".')]


def test_a_setting_given_twice_keeps_its_value_only_if_the_lines_agree():
    found = load("brightness = 10\nspeed = fast\nBrightness = 90\nspeed = fast\n")

    assert [(line, text.split(" too")[0]) for line, text in found.problems] == [
        (3, "brightness is on line 1"),
        (4, "speed is on line 2"),
    ]
    assert found.values == DEFAULTS | {"speed": "fast"}


def test_players_must_suit_the_game_in_either_order():
    found = load("players = 6\ngame = junior\n")

    assert found.problems == [(1, "junior takes 2 to 4 players, not 6.")]
    assert found.values == DEFAULTS | {"game": "junior"}


def test_parts_can_swap_pins_and_the_screen_can_use_the_other_i2c_block():
    found = load("map_pin = 3\nring_pin = 2\nsda_pin = 26\nscl_pin = 7\n")

    assert found.problems == []
    assert found.values == DEFAULTS | {"map_pin": 3, "ring_pin": 2, "sda_pin": 26, "scl_pin": 7}


def test_a_part_sent_back_to_its_own_pin_displaces_the_one_that_took_it():
    found = load("piezo_pin = 10\nspin_pin = 2\n")

    assert [line for line, _ in found.problems] == [1, 2]
    assert found.values == DEFAULTS


def test_the_voice_claims_its_pins_only_while_it_is_on_and_never_takes_a_buttons():
    assert load("spin_pin = 6\n").problems == []
    found = load("spin_pin = 6\nvoice = on\n")

    assert found.problems == [
        (2, "spin_pin and voice_lrc_pin are both on GP6. The voice stays off until one is moved.")
    ]
    assert found.values == DEFAULTS | {"spin_pin": 6}


@pytest.mark.parametrize(
    ("build", "free"), [("chain = ring_first", 2), ("chain = map first", 3), ("ring_pixels = 0", 3)]
)
def test_a_string_with_no_wire_of_its_own_leaves_its_pin_free(build, free):
    assert load(f"{build}\npiezo_pin = {free}").problems == []
    assert load(f"{build}\npiezo_pin = {5 - free}").problems


@given(st.dictionaries(st.sampled_from(sorted(PINS)), st.integers(0, 30)), st.booleans())
def test_whatever_pins_are_typed_the_wiring_is_possible(pins, voice):
    values = load("".join(f"{name} = {pin}\n" for name, pin in pins.items()) + f"voice = {voice}").values

    used = [values[name] for name in PINS if values["voice"] or "voice" not in name]
    assert len(set(used) - {23, 24, 25, 29, 30}) == len(used)
    assert (values["sda_pin"] % 4, values["scl_pin"] % 4) in ((0, 1), (2, 3))


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"brightness = 5\n".ljust(16 * 1024 + 1), "settings.txt is over 16 KB"),
        (b"{\\rtf1\\ansi\nbrightness = 5\n}", "settings.txt is rich text (RTF)"),
        (b"PK\x03\x04\x14\0\nbrightness = 5\n", "settings.txt is not text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0\x01" + bytes(range(1, 200)), "settings.txt is not text"),
    ],
)
def test_a_file_that_cannot_be_settings_is_refused_by_name(data, told):
    found = load(data)

    [(line, text)] = found.problems
    assert (line, text[: len(told)], found.values) == (0, told, DEFAULTS)


def test_a_file_of_exactly_16_kb_is_read():
    assert load(b"brightness = 5\n".ljust(16 * 1024)).values["brightness"] == 5


def test_a_folder_in_the_file_s_place_is_a_problem():
    Path("settings.txt").mkdir()

    assert settings_file.load().problems == [(0, "settings.txt can't be read.")]


def test_a_flood_of_bad_lines_is_counted_and_the_good_line_after_it_is_read():
    found = load("x=1\n" * 4000 + "calm = on")

    assert len(found.problems) == 21
    assert found.problems[-1] == (0, "And 3980 more. Run spinlight check.")
    assert found.values["calm"] is True


@given(st.binary(max_size=40) | st.text(max_size=40).map(str.encode), st.sampled_from(sorted(DEFAULTS)))
def test_any_bytes_give_settings_that_play_and_problems_that_fit_the_screen(noise, name):
    found = load(name.encode() + b" = " + noise + b"\n" + noise)

    for game in catalog.names():
        assert new_game(game, **found.house_rules(game)).actions() == ["start"]
    for _, text in found.problems:
        assert re.fullmatch("[ -\u2713]{1,190}", text) or name == "names"
        assert max(map(len, text.split())) <= 21


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_names_keep_their_letters_in_any_encoding_and_may_be_many(encoding):
    names = ["Jos\xe9", "\u0160imon / \u0160imon / Simon", *[f"Pupil {number:04}" for number in range(38)]]

    assert load(f"calm = on\r\nnames = {', '.join(names)}\r\n".encode(encoding)).values["names"] == names


@pytest.mark.parametrize("name", ["Settings.txt", "settings.txt.txt", "LEDS.TXT", "cards"])
def test_a_misnamed_file_is_pointed_out(name):
    Path(name).write_text("calm = on")
    [(_, text)] = settings_file.load().notices

    assert text == f"{name} is not read. Rename it {name.lower().partition('.')[0]}.txt"


def test_a_wheel_that_trucks_cannot_use_goes_only_to_the_spinner():
    found = load("moves = 1, 10\nprices = 5, 6")

    assert found.house_rules("junior") == {"prices": [5, 6]}
    assert found.house_rules("spinner") == {"moves": [1, 10], "prices": [5, 6]}
    assert load("moves = 1, 2, 3, 4\nprices = none").house_rules("junior") == {}


def test_house_rules_go_only_to_the_games_that_have_them():
    found = load(FAMILY)

    assert found.house_rules("junior") == {"moves": [1, 2, 0, 3], "prices": [30, 80, 120]}
    assert "moves" not in found.house_rules("die")


@pytest.mark.parametrize("name", sorted(DEFAULTS))
def test_every_default_can_be_typed(name):
    assert parse_value(name, format_value(name, DEFAULTS[name])) == DEFAULTS[name]


def test_parse_value_names_the_valid_choices():
    with pytest.raises(ValueError, match=r"points or sellback.*Did you mean points\?"):
        value_of("scoring", "pionts")
    with pytest.raises(ValueError, match="Did you mean markup"):
        value_of("markpu", "5")


def test_no_house_rule_has_the_name_of_a_device_setting():
    assert len(defaults.names()) == len(DEFAULTS)


def test_the_colors_are_the_palette_s():
    assert sorted(defaults.spec("colors")[1]) == sorted(palette.COLOR_NAMES)


def test_the_reference_gives_every_setting_with_its_default_and_its_values():
    page = (Path(__file__).parents[2] / "docs" / "reference" / "settings.md").read_text()
    rows = re.findall(r"^\| `(\w+)` \| `(.*?)` \| (.*?) \| .+ \|$", page, re.MULTILINE)
    pins = re.search(r"Each takes (.*)\.", page)[1]
    rows += [(name, default, pins) for name, default in re.findall(r"`(\w+_pin) = (\d+)`", page)]

    def briefly(name):
        return re.sub(
            r"a list of 1 to (\d+) values, each", r"up to \1 of", describe(name).replace("a whole number from ", "")
        )

    assert sorted(rows) == sorted((name, format_value(name, DEFAULTS[name]), briefly(name)) for name in DEFAULTS)


def test_the_bad_face_of_a_wheel_is_quoted_whole():
    assert load("moves = 1, 100").problems[0][1].endswith('not "100".')
