"""The installer and the real mpremote, against real MicroPython on the emulated RP2040, with a small firmware."""

import os
from pathlib import Path

import pytest

import needs
from install.fake_pico import as_saved
from install.usb_cable import Cable, terminal
from spinlight_host.device import filesystem, link
from spinlight_host.emulator import EmulatedPico

pytestmark = pytest.mark.slow


def holding(files):
    pico = EmulatedPico(needs.pico_uf2(), filesystem=filesystem.pack(files, 1408 * 1024))
    pico.run(600)
    return pico


@pytest.fixture
def switch_on(monkeypatch):
    def switch_on(files):
        pico = holding(files)
        return pico, Cable(pico, monkeypatch)

    return switch_on


def runs(pico, version):
    return pico.until(lambda: f"version {version} runs".encode() in pico.serial, 3000)


STUBBORN = b"""\
import machine, time
dog = machine.WDT(timeout=400)
for _ in range(2):
    try:
        while True:
            dog.feed()
            time.sleep(0.1)
    except KeyboardInterrupt:
        pass
"""
AWKWARD = {
    "crashes at every start, beside its own os.py": {"main.py": b"import absent\n", "os.py": b"1/0", "json.py": b"1/0"},
    "has a watchdog and catches Ctrl-C": {"main.py": STUBBORN, "boot.py": b"print('hello')\n"},
}


@pytest.mark.parametrize("case", AWKWARD)
def test_f23_it_installs_over_a_program_that(spinlight, switch_on, firmware, case):
    new = firmware(1)
    pico, _ = switch_on(AWKWARD[case])

    status, said = spinlight("install", "--port", "cable")

    assert status == 0, said
    kept = {
        ("kept-1/" + name if name in ("main.py", "boot.py") else name): data for name, data in AWKWARD[case].items()
    }
    assert pico.files() == new | kept
    assert runs(pico, 1)


def test_f25_files_that_this_micropython_cannot_load_are_found_and_replaced(spinlight, switch_on, firmware):
    old = firmware(1, "armv7emsp")
    pico, _ = switch_on(old)
    status, said = spinlight("doctor", "--port", "cable")
    assert status == 1 and "cannot load the installed files" in said and "at 0x3C" in said and "down   none" in said

    new = firmware(2)
    assert spinlight("install", "--port", "cable")[0] == 0
    assert pico.files() == new and runs(pico, 2)


@pytest.mark.parametrize(("erases", "version"), [(2, 1), (7, 2)])
def test_f18_the_pico_starts_after_the_cable_is_pulled(spinlight, switch_on, firmware, family_files, erases, version):
    pico, cable = switch_on(firmware(1) | family_files)
    firmware(2)
    cable.pull_when = lambda: len(pico.chip.erases) >= erases

    status, said = spinlight("install", "--port", "cable")
    assert status == 1 and "stopped answering" in said
    pico.power_cycle()

    assert runs(pico, version)
    assert (firmware(version) | family_files).items() <= pico.files().items()


def test_a_pico_w_that_was_given_the_plain_build_gets_its_files_back(spinlight, firmware, family_files, monkeypatch):
    """Its own MicroPython reached into what is now the filesystem, and kept its files in the last 848 KB."""
    flash = b"\x5a" * (560 * 1024) + filesystem.pack(firmware(1) | family_files, 848 * 1024)
    pico = EmulatedPico(needs.pico_uf2(), filesystem=flash)
    pico.run(600)
    Cable(pico, monkeypatch)
    new = firmware(2)

    status, said = spinlight("install", "--port", "cable")

    assert status == 0, said
    assert as_saved(pico.files()) == new | family_files and runs(pico, 2)


@pytest.mark.skipif(os.name != "posix", reason="left out: needs pseudo-terminals")
def test_a_backup_and_a_restore_carry_every_byte_through_a_real_serial_port(spinlight, family_files, monkeypatch):
    monkeypatch.setattr(link, "RETRY_SECONDS", 300)  # The port keeps the computer's time, and the emulator is slow.
    monkeypatch.setattr(link, "PATIENCE", 300)
    family_files["saves/é.damaged"] = bytes(range(256))
    del family_files["crash.log"]
    old, new = holding(family_files), holding({})

    with terminal(old) as port:
        assert spinlight("backup", "ours", "--port", port)[0] == 0
    with terminal(new) as port:
        assert spinlight("restore", "ours", "--port", port)[0] == 0

    assert Path("ours/settings.txt").read_bytes() == family_files["settings.txt"]
    assert new.files() == family_files
