"""Drawing and wrapping. What is drawn is read back from its dots."""

import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

import needs
from spinlight.show import font
from spinlight.show.text import capitals, wrap
from spinlight_host import paths, sim
from spinlight_host.screen_art import PICTURES
from spinlight_host.sim.screen_text import ACCENTED, read_screen
from spinlight_host.user_files.text import drawable

ALPHABET = "".join(map(chr, range(32, 127))) + font.SIGNS + ACCENTED
Screen = sim.load("spinlight.show.screen").Screen


def rows(screen):
    return read_screen(bytes(screen.buffer)).split("\n")


@pytest.mark.parametrize("inverse", [False, True])
def test_every_character_has_a_glyph_of_its_own(inverse):
    for start in range(0, len(ALPHABET), 21):
        screen, line = Screen(), ALPHABET[start : start + 21]
        screen.text(0, 0, line, inverse)
        assert (rows(screen)[0], screen.clipped) == (line, False)


def test_only_descenders_reach_the_bottom_line():
    glyphs = font.GLYPHS + font.ACCENTED_GLYPHS
    low = {letter for at, letter in enumerate(ALPHABET) if max(glyphs[at * 5 : at * 5 + 5]) >= 0x80}
    assert low == set("gjpqyQ,;_Ççýþÿ")


def test_only_an_accent_breaks_a_bar_s_top_edge():
    screen = Screen()
    for letter in set(ALPHABET) - set(ACCENTED):
        screen.bar(0, letter)
        assert all(column & 1 for column in screen.buffer[:128]), letter


@given(st.text(font.LARGE_LETTERS, min_size=1, max_size=7).map(str.strip).filter(bool), st.integers(0, 5))
def test_any_seven_large_letters_fit_and_are_centred(text, row):
    screen = Screen()
    screen.big(row, text)
    assert not screen.clipped
    assert rows(screen)[row].strip() == text
    inked = [x for x in range(128) if any(screen.buffer[x::128])]
    assert abs(inked[0] - (127 - inked[-1])) <= 1


@given(st.text(ALPHABET.replace(" ", ""), min_size=1, max_size=10), st.integers(0, 5))
def test_any_name_fits_in_large_type(name, row):
    screen = Screen()
    screen.big(row, name)
    assert not screen.clipped
    assert rows(screen)[row].strip() in (name, capitals(name))


def test_capitals_are_latin_1_s_too():
    assert capitals("Zoë ñ ÷ þ ß ÿ") == "ZOË Ñ ÷ Þ ß ÿ"


@given(st.text(max_size=20))
def test_any_text_has_a_stand_in_that_the_screen_draws(text):
    assert set(drawable(text)) <= set(ALPHABET + "\n")


def test_the_widest_large_letters_fit_and_digits_line_up():
    widths = {letter: len(font.large(letter)) // 3 for letter in font.LARGE_LETTERS}
    assert b"".join(map(font.large, font.LARGE_LETTERS)) == font._LARGE_GLYPHS
    assert 7 * max(widths.values()) + 6 * font.LARGE_GAP <= 128
    assert len({widths[digit] for digit in "0123456789"}) == 1


def test_plain_and_inverse_text_can_share_a_row():
    screen = Screen()
    screen.text(3, 0, "Buy")
    screen.text(3, 3, "corn", inverse=True)
    screen.text(3, 7, "now")
    assert rows(screen)[3] == "Buycornnow"


@pytest.mark.parametrize(
    "draw",
    [
        lambda screen: screen.text(0, 0, "x" * 22),
        lambda screen: screen.text(7, 20, "xx", True),
        lambda screen: screen.text(8, 0, "x"),
        lambda screen: screen.text(-1, 0, "x"),
        lambda screen: screen.text(0, -1, "x"),
        lambda screen: screen.text(0, 21, "x"),
        lambda screen: screen.text(0, 0, "two\nlines"),
        lambda screen: screen.text(0, 0, "\x7f"),
        lambda screen: screen.text(0, 0, "\N{SNOWMAN}"),
        lambda screen: screen.bar(8, "x"),
        lambda screen: screen.big(6, "1"),
        lambda screen: screen.big(0, "W" * 11),
        lambda screen: screen.big(0, "1\N{SNOWMAN}"),
        lambda screen: screen.picture(0, 0, "no such picture"),
    ],
)
def test_what_cannot_be_shown_whole_sets_clipped_until_the_next_clear(draw):
    screen = Screen()
    draw(screen)
    assert screen.clipped
    screen.clear()
    assert not screen.clipped
    assert not any(screen.buffer)


@given(st.integers(-3, 10), st.integers(-3, 24), st.text(max_size=30), st.booleans())
def test_text_never_touches_another_row(row, column, text, inverse):
    screen = Screen()
    screen.text(row, column, text, inverse)
    assert all(at // 128 == row for at, byte in enumerate(screen.buffer) if byte)


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_covers_three_rows_and_four_columns(name):
    screen = Screen()
    screen.picture(5, 17, name)
    assert not screen.clipped
    assert b"".join(screen.buffer[page * 128 + 103 :][:24] for page in (5, 6, 7)) == PICTURES[name]
    assert sum(screen.buffer) == sum(PICTURES[name])
    screen.picture(5, 18, name)
    assert screen.clipped


@pytest.mark.parametrize("name", ["kite", "ain", "rai", "", "buffaloes"])
def test_a_picture_that_does_not_exist_draws_nothing(name):
    screen = Screen()
    screen.picture(1, 0, "rain")
    screen.clear()
    screen.picture(1, 0, name)
    assert screen.clipped and not any(screen.buffer)


def test_pictures_read_as_spaces():
    screen = Screen()
    for name in PICTURES:
        screen.picture(1, 0, name)
        screen.text(2, 5, "beside")
        assert rows(screen) == ["", "", "     beside", "", "", "", "", ""], name


@pytest.mark.parametrize(
    ("text", "columns", "lines"),
    [
        ("", 21, []),
        ("one two three", 7, ["one two", "three"]),
        ("one\n\ntwo", 21, ["one", "", "two"]),
        ("Winston-Salem", 10, ["Winston-", "Salem"]),
        ("Massachusetts", 5, ["Massa", "chuse", "tts"]),
        ("  indented  text", 10, ["  indented", "text"]),
        ("a → b → c", 5, ["a → b", "→ c"]),
    ],
)
def test_wrap(text, columns, lines):
    assert wrap(text, columns) == lines


@given(st.text("ab -\n", max_size=80), st.integers(1, 21))
def test_wrap_loses_nothing_and_overruns_nothing(text, columns):
    lines = wrap(text, columns)
    assert all(len(line) <= columns for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_real_viper_draws_the_same_dots(tmp_path):
    drawing = f"""
screen = Screen()
for row, line in enumerate(wrap({ALPHABET[20:]!r}, 20)):
    screen.text(row, row % 2, line, row % 3 == 0)
screen.big(5, "$1,2 Go!")
screen.big(0, "Zoë-Jo Ann")
screen.bar(4, "a → b" * 5)
"""
    script = tmp_path / "draw.py"
    imports = "from spinlight.show.screen import Screen\nfrom spinlight.show.text import wrap\n"
    script.write_text(imports + drawing + "print(screen.buffer.hex())", encoding="utf-8")
    path = {"MICROPYPATH": str(paths.FIRMWARE_PACKAGE.parent)}
    real = subprocess.run([needs.micropython(), script], env=path, capture_output=True, text=True, check=True).stdout
    names = {"Screen": Screen, "wrap": wrap}
    exec(drawing, names)
    assert real.strip() == names["screen"].buffer.hex()
