"""Finding the Pico, and what is said when that fails."""

import errno
import os
import sys
from pathlib import Path

import pytest
import serial

from spinlight_host.device import discovery, link

COMMANDS = [["install"], ["backup"], ["doctor"]]
posix_only = pytest.mark.skipif(os.name != "posix", reason="left out: needs pseudo-terminals")


def bootsel_drive(path, board="RPI-RP2"):
    path.mkdir(parents=True)
    (path / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nModel: Raspberry Pi\nBoard-ID: {board}\n")
    return path


@pytest.fixture
def terminal():
    ours, theirs = os.openpty()
    yield os.ttyname(theirs)
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize("command", COMMANDS)
def test_no_board(spinlight, computer, command):
    computer.add_port("/dev/ttyUSB0", vid=0x0403, pid=0x6001)
    computer.add_port("/dev/ttyS0", vid=None, pid=None)
    status, said = spinlight(*command)
    assert status == 1 and "no Pico found" in said and "carries data" in said and "BOOTSEL" in said


@pytest.mark.parametrize("command", COMMANDS)
def test_two_boards(spinlight, computer, command):
    computer.add_port("COM3")
    computer.add_port("COM7")
    status, said = spinlight(*command)
    assert status == 1 and "--port COM3" in said and "--port COM7" in said


def test_a_running_board_and_a_blank_one(spinlight, computer, tmp_path):
    computer.add_port("COM3")
    computer.drives.append(bootsel_drive(tmp_path / "RPI-RP2"))
    said = spinlight("install")[1]
    assert "--port COM3" in said and f"--drive {tmp_path / 'RPI-RP2'}" in said
    assert discovery.running_pico() == "COM3"


def test_a_pico_that_runs_something_else(spinlight, computer):
    computer.add_port("COM4", pid=0x000A)
    assert "on COM4 does not look like MicroPython" in spinlight("install")[1]


def test_a_debug_probe_beside_the_pico_is_passed_over(computer):
    computer.add_port("COM4", pid=0x000C)
    computer.add_port("COM5")
    assert discovery.any_pico() == "COM5"


def test_a_backup_needs_the_pico_out_of_bootsel_mode(spinlight, computer, tmp_path):
    computer.drives.append(bootsel_drive(tmp_path / "RPI-RP2"))
    assert "without holding BOOTSEL" in spinlight("backup")[1]


def test_a_drive_that_linux_has_not_mounted(spinlight):
    (discovery._LABELS / "RP2350").mkdir(parents=True)
    assert f"udisksctl mount -b {discovery._LABELS / 'RP2350'}" in spinlight("install")[1]


def test_drives_are_looked_for_where_each_system_puts_them(computer, tmp_path, monkeypatch):
    pico, feather = bootsel_drive(tmp_path / "v" / "RP2350 1", "RP2350"), bootsel_drive(tmp_path / "v" / "F", "SAMD21")
    escaped = str(pico).replace(" ", "\\040")
    Path("mounts").write_text(
        f"/dev/sda1 {escaped} vfat rw 0 0\n/dev/sdb1 {feather} vfat rw 0 0\nproc /proc proc rw 0 0\n"
    )
    monkeypatch.setattr(discovery, "_mount_points", computer.real_mount_points)
    monkeypatch.setattr(discovery, "_MOUNTS", Path("mounts"))
    monkeypatch.setattr(discovery, "_VOLUMES", tmp_path / "v")
    for system in ("linux", "darwin"):
        monkeypatch.setattr(sys, "platform", system)
        assert discovery.any_pico() == discovery.Drive(pico, "RP2350")
    monkeypatch.setattr(sys, "platform", "win32")
    assert Path("E:\\") in computer.real_mount_points()


@posix_only
def test_a_busy_port(spinlight, terminal):
    with serial.Serial(terminal, exclusive=True):
        status, said = spinlight("install", "--port", terminal)
    assert status == 1 and "is in use. Close Thonny" in said


@posix_only
def test_a_port_where_nothing_answers(spinlight, terminal, monkeypatch):
    monkeypatch.setattr(link, "RETRY_SECONDS", 0.05)
    status, said = spinlight("install", "--port", terminal)
    assert status == 1 and "safe mode" in said and "BOOTSEL" in said


@posix_only
def test_a_port_that_is_absent_or_no_port_at_all(spinlight, tmp_path):
    assert "there is no port called" in spinlight("doctor", "--port", tmp_path / "ttyACM9")[1]
    Path("notes.txt").write_text("mine")
    assert "as a serial port" in spinlight("doctor", "--port", "notes.txt")[1]
    assert Path("notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("system", "refusal", "advice"),
    [
        pytest.param("linux", (errno.EACCES, "Permission denied"), "Run `sudo", marks=posix_only),
        ("darwin", (errno.EPERM, "Operation not permitted"), "Privacy & Security"),
        ("darwin", (errno.EBUSY, "Resource busy"), "Close Thonny"),
        ("win32", ("could not open port 'COM3': PermissionError(13, 'Access is denied.', None, 5)",), "Close Thonny"),
        ("win32", ("could not open port 'COM3': FileNotFoundError(2, 'Not found.', None, 2)",), "no port called"),
    ],
)
def test_each_systems_refusal_says_what_to_do(spinlight, monkeypatch, system, refusal, advice):
    def refuse(*port, **settings):
        raise serial.SerialException(*refusal)

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    monkeypatch.setattr(sys, "platform", system)
    status, said = spinlight("install", "--port", "the-port")
    assert status == 1 and advice in said


@posix_only
def test_on_linux_the_advice_names_the_group_that_owns_the_port(monkeypatch):
    import grp

    Path("ttyACM0").touch()
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(grp, "getgrgid", lambda number: grp.struct_group(("uucp", "", number, [])))
    assert "usermod -aG uucp $USER" in link._why_closed("ttyACM0", OSError(errno.EACCES, "Permission denied"))
