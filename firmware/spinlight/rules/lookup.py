"""Finds one line in a table on flash, without reading the whole file."""

if False:
    from typing import IO


def line_with(start: str, file: "IO[bytes]") -> str:
    """The first line that begins so. "" if there is none."""
    wanted, window = ("\n" + start).encode(), bytearray(b"\n" * 384)
    overlap = len(wanted)
    fresh = memoryview(window)[overlap:]
    while size := file.readinto(fresh):  # MicroPython reads lines a byte at a time.
        at = window.find(wanted, 0, overlap + size)
        if at >= 0:
            file.seek(at + 1 - overlap - size, 1)
            text, end, _ = file.read(256).partition(b"\n")
            return (text if end else text + file.readline()).rstrip().decode()
        window[:overlap] = window[-overlap:]
    return ""
