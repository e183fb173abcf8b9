"""Giving a Pico in BOOTSEL mode a UF2, by copying it to its drive."""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from spinlight_host.device import discovery, download, uf2
from spinlight_host.device.discovery import HOW_TO_BOOTSEL, Drive
from spinlight_host.device.micropython import DOWNLOADS, MicroPython, load
from spinlight_host.device.progress import step
from spinlight_host.errors import UserError

BOARDS = {"RP2040": "Pico or Pico W", "RP2350": "Pico 2 or Pico 2 W"}
RESTART_SECONDS = 30.0
_OPENING_SECONDS = 1.0  # A new port is listed a moment before its user may open it.
_CHUNK = 128 * 1024

_Found = TypeVar("_Found")


def micropython_for(chip: str, given: Path | None) -> MicroPython:
    base = load(given or download.official(chip))
    if base.chip != chip:
        raise UserError(
            f"{given} is for a {BOARDS[base.chip]}, and this is a {BOARDS[chip]}. Nothing was changed. "
            f"Leave out --micropython, or get the right UF2 from {DOWNLOADS}"
        )
    return base


def await_drive(others: list[Drive]) -> Drive:
    """The drive of a Pico that has just been told to restart in BOOTSEL mode."""
    if drive := _await(lambda: next((drive for drive in discovery.drives() if drive not in others), None)):
        return drive
    raise UserError(
        discovery.unmounted()
        or f"the Pico's drive did not appear. Its files are safe: {HOW_TO_BOOTSEL}, then run `spinlight install`."
    )


def give_micropython(base: MicroPython, drive: Drive) -> str:
    """Writes MicroPython, and no other part of the flash. Gives the port on which it then answers.

    An RP2350's lead-in block is left out. Only a partition table needs it, and it can erase the last 4 KB of the files.
    """
    others = discovery.ports()
    copy(uf2.write(base.program.family, {uf2.FLASH_START: base.program.flash}), drive)
    if not (port := _await(lambda: next((port for port in discovery.ports() if port not in others), None))):
        raise UserError("MicroPython is on the Pico. Unplug it, plug it in, and run `spinlight install` again.")
    time.sleep(_OPENING_SECONDS)
    return port


def copy(image: bytes, drive: Drive) -> None:
    _write(image, drive)
    # The drive goes away once the boot ROM has taken every block. It has no other way to answer.
    if not _await(lambda: not discovery.drive_at(drive.path)):
        raise UserError(
            f"the UF2 was copied, but {drive.path} is still there. Unplug the Pico and plug it in. "
            "If it comes back as a drive, try again with another USB cable."
        )


def _write(image: bytes, drive: Drive) -> None:
    all_handed_over = False
    try:
        with (drive.path / "SPINLIGHT.UF2").open("wb") as file, step("Copying", len(image)) as sent:
            for start in range(0, len(image), _CHUNK):
                count = file.write(image[start : start + _CHUNK])
                file.flush()
                all_handed_over = start + count == len(image)
                os.fsync(file.fileno())  # Or the bar would show the computer's cache filling.
                sent(count)
    except PermissionError as error:
        raise UserError(f"you have no permission to write to {drive.path}. {_how_to_get_permission()}") from error
    except OSError as error:
        if not all_handed_over:  # The Pico restarts on the last block, so closing the file may fail.
            raise UserError(
                f"the copy to {drive.path} broke off ({error.strerror}). The Pico is unharmed: {HOW_TO_BOOTSEL}, "
                "then run `spinlight install` again."
            ) from error


def _how_to_get_permission() -> str:
    if sys.platform == "darwin":
        return "In System Settings, under Privacy & Security, let your terminal use removable volumes."
    if sys.platform == "win32":
        return "This computer may forbid writing to USB drives: ask its administrator, or use another."
    return "Unmount it, and mount it as yourself, from the file manager or with `udisksctl mount`."


def _await(look: Callable[[], _Found]) -> _Found:
    give_up = time.monotonic() + RESTART_SECONDS
    while not (found := look()) and time.monotonic() < give_up:
        time.sleep(0.1)
    return found
