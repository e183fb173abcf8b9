"""`spinlight doctor`."""

import pytest

from install.fake_pico import mpy
from spinlight_host.device.pico import program


def test_a_healthy_pico(spinlight, plug_in, firmware, family_files):
    pico = plug_in(firmware(1) | family_files)
    pico.screen_at = 0x3D
    status, said = spinlight("doctor")
    for fact in (
        "MicroPython 1.25.0",
        "compiled for armv6m",
        "200 KB",
        "of 1408 KB",
        "at 0x3D",
        "100 pixels",
        "states",
    ):
        assert fact in said
    assert "too many oxen" in said
    assert status == 0 and pico.flash.programs == 0


@pytest.mark.parametrize(
    ("files", "told"),
    [
        ({}, "none yet"),
        ({".new": b"", "saves/last.json": b""}, "none yet"),
        ({"saves/last.json": b""}, "a string, in the kit's order"),
        ({"settings.txt": b"map = matrix\nmatrix_corner = top_right\n"}, "a matrix, wired from its top right in rows"),
    ],
)
def test_the_map_is_told_as_the_firmware_takes_it(spinlight, plug_in, firmware, files, told):
    plug_in(firmware(1) | files)
    assert f"Map            {told}" in spinlight("doctor")[1]


def test_the_mini_build_is_healthy_too(spinlight, plug_in, firmware):
    plug_in(firmware(1)).screen_at = None
    status, said = spinlight("doctor")
    assert status == 0 and "none on SDA GP4, SCL GP5" in said


def test_a_stuck_button_is_found_on_the_pin_that_the_settings_give(spinlight, plug_in, firmware):
    plug_in(firmware(1) | {"settings.txt": b"back_pin = 20"}).grounded = {13, 20}
    status, said = spinlight("doctor")
    assert status == 1 and "BACK (GP20) is down" in said and "GP13" not in said


def test_buttons_are_read_as_the_settings_say_that_they_are_wired(spinlight, plug_in, firmware):
    wiring = b"normally_closed = spin, next\nactive_high = back\nspin_pin = 20\nnext_pin = 21"
    plug_in(firmware(1) | {"settings.txt": wiring}).grounded = {20}
    _, said = spinlight("doctor")
    assert [line.strip(" -") for line in said.splitlines() if "is down" in line] == [
        "NEXT (GP21) is down. If nobody is pressing it, look for a loose wire."
    ]


@pytest.mark.parametrize(
    ("files", "board", "finding"),
    [
        ({"settings.txt": b"sound = on\nbrightness = 900"}, {}, "settings.txt, line 2"),
        ({"leds.txt": b"TX\nTexxas"}, {}, "leds.txt, line 2"),
        ({"cards.txt": b"state,fact\nNarnia,It snows."}, {}, "cards.txt, line 2"),
        ({"saves/trail.json": b"\xff" * 99}, {}, "saves/trail.json is damaged"),
        ({"saves/trail.json": b'{"format":99,"more":1}'}, {}, "from a later version"),
        ({"spinlight/spinlight.pack": b"M"}, {}, "spinlight/spinlight.pack is changed"),
        ({"spinlight/spinlight.pack": None}, {}, "spinlight/spinlight.pack is missing"),
        ({"spinlight/power_up.py": b""}, {}, "power_up.py is never loaded"),
        ({"spinlight/installed.json": None}, {}, "not installed"),
        ({"main.py": program("finish.py").encode()}, {}, "update was interrupted"),
        ({}, {"mpy": mpy(version=7)}, "cannot load the installed files"),
        ({}, {"version": (1, 22, 2)}, "cannot load Spinlight"),
        ({}, {"model": "Pico W"}, "for the radio"),
    ],
)
def test_each_ailment_is_named(spinlight, plug_in, firmware, files, board, finding):
    plug_in({name: data for name, data in (firmware(1) | files).items() if data is not None}, **board)
    status, said = spinlight("doctor")
    assert status == 1 and finding in said.partition("To put right:")[2]


def test_a_full_flash_is_named(spinlight, plug_in, firmware):
    used = plug_in(firmware(1)).littlefs.used_block_count
    plug_in(firmware(1), blocks=used + 3)
    status, said = spinlight("doctor")
    assert status == 1 and "flash is full" in said


def test_a_crash_log_cannot_send_orders_to_the_terminal(spinlight, plug_in, firmware):
    plug_in(firmware(1) | {"crash.log": b"\x1b[2Jgone\xff"})
    assert "?[2Jgone" in spinlight("doctor")[1]
