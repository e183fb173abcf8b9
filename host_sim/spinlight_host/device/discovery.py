"""Which Pico is plugged in: one that runs MicroPython is a serial port, and one in BOOTSEL mode is a drive."""

import re
import string
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from serial.tools import list_ports

from spinlight_host.errors import UserError

if TYPE_CHECKING:
    import argparse

HOW_TO_BOOTSEL = "unplug it, hold its BOOTSEL button, and plug it in again"

_RASPBERRY_PI, _MICROPYTHON = 0x2E8A, 0x0005  # USB vendor and product
_CHIPS = {"RPI-RP2": "RP2040", "RP2350": "RP2350"}  # by the drive's label, which is also its Board-ID
_MOUNTS = Path("/proc/mounts")
_LABELS = Path("/dev/disk/by-label")
_VOLUMES = Path("/Volumes")


@dataclass(frozen=True)
class Drive:
    path: Path
    chip: str


def add_port_argument(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--port", help="the Pico's serial port, such as /dev/ttyACM0 or COM3 (default: find it)")


def any_pico() -> str | Drive:
    found: list[str | Drive] = [*ports(), *drives()]
    if not found:
        raise UserError(_why_none())
    if len(found) > 1:
        raise _too_many(found)
    return found[0]


def running_pico() -> str:
    found = ports()
    if len(found) > 1:
        raise _too_many([*found])
    if found:
        return found[0]
    if drives():
        raise UserError(
            "the Pico is in BOOTSEL mode, where its files cannot be reached. Plug it in again without holding BOOTSEL."
        )
    raise UserError(_why_none())


def drive_at(path: Path) -> Drive | None:
    try:
        info = (path / "INFO_UF2.TXT").read_text("ascii", "replace")
    except OSError:
        return None
    return next((Drive(path, chip) for label, chip in _CHIPS.items() if f"Board-ID: {label}" in info), None)


def ports() -> list[str]:
    return sorted(
        port.device for port in list_ports.comports() if (port.vid, port.pid) == (_RASPBERRY_PI, _MICROPYTHON)
    )


def drives() -> list[Drive]:
    return [drive for path in _mount_points() if (drive := drive_at(path))]


def _mount_points() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:]]
    if sys.platform == "darwin":
        return sorted(_VOLUMES.iterdir())
    try:
        mounts = [line.split() for line in _MOUNTS.read_text(errors="surrogateescape").splitlines()]
    except OSError:
        return []
    places = {device: place for device, place, kind, *_ in mounts if kind in ("vfat", "msdos")}
    return [Path(re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), place)) for place in places.values()]


def _too_many(found: list[str | Drive]) -> UserError:
    choices = "".join(f"\n  --drive {one.path}" if isinstance(one, Drive) else f"\n  --port {one}" for one in found)
    return UserError(f"{len(found)} Picos are plugged in. Unplug the others, or choose one:{choices}")


def unmounted() -> str:
    for label in _CHIPS:
        if (_LABELS / label).exists():
            return (
                "a Pico is in BOOTSEL mode, but its drive is not mounted. "
                f"Run `udisksctl mount -b {_LABELS / label}`, and try again."
            )
    return ""


def _why_none() -> str:
    if why := unmounted():
        return why
    for port in list_ports.comports():
        if port.vid == _RASPBERRY_PI:
            return (
                f"the Raspberry Pi device on {port.device} does not look like MicroPython. To replace what is on it, "
                f"{HOW_TO_BOOTSEL}, then run `spinlight install`. If it is MicroPython, use --port {port.device}."
            )
    return (
        "no Pico found. Plug one in with a USB cable that carries data: many only charge. "
        "If it is new, hold its BOOTSEL button while you plug it in, then run `spinlight install`."
    )
