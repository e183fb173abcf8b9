"""Whole files, written so that a power cut leaves the old one or the new one."""

import os
from binascii import crc32

from spinlight import VERSION

if False:
    from collections.abc import Iterable
    from typing import IO, Any

SIZE_LIMIT = 16 * 1024
PLAIN_FOLDER = ".plain"  # what a computer has made of the files that people save
RESTARTING = "restarting"  # While the firmware restarts itself, this has the game, the sheet and the cause.
SEAL_SIZE = 9
UNPREPARED = "needs a computer to read it. Plug into one, and run: spinlight install"
_NO_SUCH_FILE = 2  # ENOENT

# It sorts last in its folder: after a cut inside a rename, littlefs 2.11 hides the name that follows the old one.
DRAFT = "~.new"


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def read(path: str, limit: int = SIZE_LIMIT) -> "bytes | None":
    """The file's bytes, or None if it is absent. Raises ValueError if it is over the limit or can't be read."""
    try:
        size = os.stat(path)[6]
        if size <= limit:
            with open(path, "rb") as file:
                data: bytes = file.read(size)  # With no size, MicroPython grows its buffer step by step.
            return data
    except OSError as error:
        if error.errno == _NO_SUCH_FILE:
            return None
        raise ValueError("can't be read.") from None
    raise ValueError(f"is over {limit // 1024} KB, so it was not read.")


def seal(source: "IO[bytes]") -> bytes:
    """The first line of a plain form. It changes with the source, and with the release, whose forms may differ."""
    check = crc32(VERSION.encode())
    while piece := source.read(1024):
        check = crc32(piece, check)
    return b"%08x\n" % check


def plain_form(path: str) -> str:
    """The path of the file's plain form, or "" if there is none, or the file has changed since that was made."""
    plain = PLAIN_FOLDER + "/" + path
    try:
        with open(plain, "rb") as made, open(path, "rb") as source:
            return plain if made.read(SEAL_SIZE) == seal(source) else ""
    except OSError:
        return ""


def remove(path: str) -> bool:
    try:
        os.remove(path)
    except OSError:
        return False
    return True


def replace(path: str, *parts: bytes) -> bool:
    """Writes the parts as the file's new content, making its folder if need be. False: the flash is full."""
    return rewrite(path, parts)


def rewrite(path: str, parts: "Iterable[bytes]") -> bool:
    """As `replace`, for parts that are made one at a time, perhaps from the old file."""
    draft = path[: path.rfind("/") + 1] + DRAFT
    try:
        with _create(draft) as file:
            for part in parts:
                file.write(part)
        os.rename(draft, path)  # littlefs does this atomically.
    except OSError:
        remove(draft)
        return False
    return True


def _create(path: str) -> "Any":
    try:
        return open(path, "wb")
    except OSError:  # Only a folder's first file needs this, so the others don't pay for a look.
        os.mkdir(path.rpartition("/")[0])
        return open(path, "wb")
