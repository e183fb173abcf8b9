"""A file that a released Pico left in two encodings gives the same names by every way in."""

from pathlib import Path

import pytest

from install import boot_rom
from spinlight.store import settings_file
from spinlight_host import Table
from spinlight_host.device import filesystem
from spinlight_host.web.grown_ups import forms

FIXTURE = Path(__file__).parents[1] / "fixtures" / "settings" / "mixed.txt"
MIXED = FIXTURE.read_bytes()
NAMES = ["José", "Seán"]


@pytest.fixture
def names_on(tmp_path, monkeypatch):
    """The names that the device's own code finds among these files, with no computer to help it."""

    def read(files):
        for path, data in files.items():
            (file := tmp_path / "flash" / path).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
        monkeypatch.chdir(tmp_path / "flash")
        settings = settings_file.load()
        assert settings.problems == []
        return settings.values["names"]

    return read


def test_check(spinlight):
    status, said = spinlight("check", FIXTURE)
    assert status == 0 and "names = José, Seán" in said


def test_install(spinlight, plug_in, firmware, names_on):
    pico = plug_in(firmware(1) | {"settings.txt": MIXED})
    firmware(2)
    assert spinlight("install")[0] == 0
    assert pico.files()["settings.txt"] == MIXED and names_on(pico.files()) == NAMES


def test_restore(spinlight, plug_in, firmware, names_on):
    pico = plug_in(firmware(1))
    Path("ours").mkdir()
    Path("ours/settings.txt").write_bytes(MIXED)
    assert spinlight("restore", "ours")[0] == 0
    assert names_on(pico.files()) == NAMES


def test_image(spinlight, firmware, names_on):
    firmware(1)
    Path("base.uf2").write_bytes(boot_rom.micropython_like())
    assert spinlight("image", "--micropython", "base.uf2", "--settings", FIXTURE, "-o", "ours.uf2")[0] == 0
    boot_rom.drag(Path("ours.uf2").read_bytes(), flash := bytearray(b"\xff" * 2**21))
    assert names_on(filesystem.unpack(bytes(flash[0xA0000:]))) == NAMES


def test_table(names_on):
    with Table() as table:
        table.flash["settings.txt"] = MIXED
        table.start()
        assert names_on(table.flash) == NAMES


def test_the_pages_form_keeps_the_names_and_the_comments():
    data, problems = forms.changed(MIXED, {"calm": "on"})
    assert not problems
    assert data.decode().splitlines() == ["# Zoë\u2019s table", "names = José, Seán # café", "calm = on"]
