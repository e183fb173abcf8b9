"""Bytes into text, and text into the screen's letters."""

import codecs

import pytest

from spinlight_host.user_files import text
from spinlight_host.user_files.typed_files import read_settings
from typed_files import FIXTURES

NAMES = ["José", "Zoë", "Seán", "Ömer", "Émile", "Ægir", "O\u2019Brien", "£2.50 or €3"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_even_one_line_reads_as_it_was_typed(encoding):
    for name in NAMES:
        assert text.decode(f"names = {name}".encode(encoding)) == f"names = {name}"


@pytest.mark.parametrize("name", [*NAMES, "Ángel", "Łucja", "Иван", "王伟", "Nguyễn", "محمد"])
def test_letters_that_were_read_in_the_wrong_encoding_are_told_from_true_ones(name):
    assert text.garbled(name.encode().decode("cp1252", "replace")) and not text.garbled(name + name.upper())


@pytest.mark.parametrize("name", [*NAMES, "Ángel", "Łucja", "Ștefan", "Иван", "王伟", "Nguyễn", "🎲"])
def test_a_name_that_a_released_pico_wrote_into_a_windows_file_reads(name):
    before, line, comment = "# Zoë\u2019s table\r\n", f"names = {name}", " # « café\xa0»\r\n"
    assert text.decode(before.encode("cp1252") + line.encode() + comment.encode("cp1252")) == before + line + comment


@pytest.mark.parametrize("start", [codecs.BOM_UTF8, "# Zoë\n".encode()])
def test_a_last_windows_letter_is_not_dropped_as_half_a_utf_8_one(start):
    assert text.decode(start + "names = René".encode("cp1252")).endswith("names = René")


def test_windows_letters_that_happen_to_be_valid_utf_8_stay_as_they_are():
    assert text.decode("Who?,“JOSÉ”\r\n".encode("cp1252")) == "Who?,“JOSÉ”\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("code", "\x08\x10\x1b\x1e")
def test_a_stray_control_code_does_not_cost_a_short_file_its_settings(encoding, code):
    found = read_settings(f"# ours{code}\nnames = Zoë\n".encode(encoding))
    assert (found.values["names"], found.problems) == (["Zoë"], [])


def test_a_line_that_powershell_added_to_a_long_file_reads():
    before = "# Zoë's table\r\n" * 70
    assert text.decode(before.encode() + "calm = on\r\n".encode("utf-16-le") * 3) == before + "calm = on\r\n" * 3


def test_windows_1252_may_have_any_line_ends():
    assert text.decode("names = Seán, Zoë\rcalm = on\r".encode("cp1252")) == "names = Seán, Zoë\rcalm = on\r"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("padding", [b"\x1a", b"\0", bytes(50)], ids=["from DOS", "half a letter", "from a crash"])
def test_padding_is_no_part_of_the_text(encoding, padding):
    assert text.decode("names = José, Zoë\n".encode(encoding) + padding) == "names = José, Zoë\n"


@pytest.mark.parametrize("before", [b"sound = off\n", (FIXTURES / "settings.txt").read_bytes()], ids=["short", "long"])
def test_a_line_that_a_released_pico_added_after_dos_padding_reads(before):
    assert text.decode(before + b"\x1a\ncalm = on\n") == before.decode() + "\ncalm = on\n"


@pytest.mark.parametrize(
    ("data", "why"), [(b"{\\rtf1 calm}", "rich text"), (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text")]
)
def test_what_is_not_text_is_refused(data, why):
    with pytest.raises(ValueError, match=why):
        text.decode(data)


@pytest.mark.parametrize(
    ("typed", "shown", "lacking"),
    [
        ("Jose\u0301 \u2013 \u201cZoë\u201d", 'José - "Zoë"', ""),
        ("Łucja, Иван", "Lucja, Ivan", "ŁИван"),
        ("王伟", "WangWei", "王伟"),
        ("10² + 1½", "10^2 + 1 1/2", "²½"),
        ("2·3, 0.3\u0305", "2•3, 0.3?", "\u0305"),
        ("¥2 ≈ 🎲", "?2 ? ?", "¥≈🎲"),
    ],
)
def test_a_stand_in_never_changes_the_meaning(typed, shown, lacking):
    assert (text.drawable(typed), text.lacking(typed)) == (shown, lacking)
