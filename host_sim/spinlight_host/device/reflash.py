"""Carrying a Pico's files over a change of MicroPython, which may keep them at another place in the flash.

The computer holds them under the Pico's serial number, from before MicroPython is replaced until they are all back. So
whenever the cable is pulled, the next install finishes the move, and no other Pico is ever given them.
"""

import io
import re
import zipfile
from collections.abc import Mapping
from typing import Protocol

from spinlight_host.device import free_space, update
from spinlight_host.device.link import PicoError
from spinlight_host.device.micropython import OLDEST
from spinlight_host.device.pico import Pico
from spinlight_host.device.progress import step
from spinlight_host.device.uf2 import SECTOR
from spinlight_host.errors import UserError

# How much of the end of the flash MicroPython keeps for files: in the plain build, and in a W board's.
_FILESYSTEM_KB = {"RP2040": (1408, 848), "RP2350": (3072, 2560)}
_SPINLIGHT_KB = 640  # to leave for the firmware and its bundle


class Computer(Protocol):
    def back_up(self, files: dict[str, bytes]) -> None:
        """Puts a copy where its owner will find it, and says where."""

    def hold(self, pico_id: str, packed: bytes | None) -> None:
        """Stores the zip, and returns once it would survive a crash. None deletes it."""

    def held(self, pico_id: str) -> bytes | None: ...


def why_replace(pico: Pico) -> str:
    """Why this MicroPython will not do, or nothing if it will."""
    if re.search(r"\bPico W\b", pico.board):
        return "A Pico W's own MicroPython keeps memory and flash for the radio, which Spinlight does not use."
    if pico.version < OLDEST or not pico.arch or not pico.has_modules("deflate", "json"):
        return "This MicroPython cannot load Spinlight's files."
    return ""


def move_out(pico: Pico, computer: Computer) -> None:
    """Makes it safe to replace MicroPython."""
    update.recover(pico)
    move_in(pico, computer)  # or what an unfinished move still holds would be lost
    _copy_files(pico, computer)


def move_in(pico: Pico, computer: Computer) -> None:
    """Finishes any move that this Pico is in the middle of. It must come before anything else is written."""
    if not pico.ask("os.listdir"):
        _rescue(pico, computer)
    if not (packed := computer.held(pico.id)):
        return
    if not pico.installed():  # or else its files outlasted the change, and may have been used since
        files = unzipped(packed)
        present = pico.survey(*files)
        missing = {path: data for path, data in files.items() if path not in present}
        with step("Putting your files back", sum(map(len, missing.values()))) as sent:
            for path, data in missing.items():
                pico.write(path, data, sent)
    computer.hold(pico.id, None)


def _rescue(pico: Pico, computer: Computer) -> None:
    """A W board that was given the plain build looks empty. Its files lie further up, until something is written."""
    size = _FILESYSTEM_KB[pico.chip][1] * 1024
    if not pico.ask("enter_old_files", size):
        return
    print("Found the files that this Pico had under its earlier MicroPython.")
    try:
        _copy_files(pico, computer)
    except PicoError:
        print("They have been written over since, and cannot be read.")
    pico.ask("forget_old_files", size)


def _copy_files(pico: Pico, computer: Computer) -> None:
    """Takes a copy of every file but our own, other programs' too."""
    theirs = update.not_ours(pico, pico.survey(*pico.ask("os.listdir")))
    needed = sum(free_space.blocks(file.size) for file in theirs.values()) * SECTOR // 1024
    if needed > (most := _FILESYSTEM_KB[pico.chip][0] - _SPINLIGHT_KB):
        raise UserError(
            f"its files take {needed} KB, and only {most} KB can be carried over. Nothing was changed. "
            + free_space.MAKE_ROOM
        )
    files = pico.read_all(theirs)
    packed = zipped(files) if files else None
    if packed != computer.held(pico.id):
        if files:
            computer.back_up(files)
        computer.hold(pico.id, packed)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unzipped(packed: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}
