"""Packs the drawings in screen_art.txt into the firmware's pictures.bin."""

from pathlib import Path

from spinlight.show.font import PICTURE_FILE, PICTURE_NAMES
from spinlight_host.paths import FIRMWARE_PACKAGE

SIZE = 24
DRAWINGS = Path(__file__).with_suffix(".txt")


def packed(drawings: str) -> dict[str, bytes]:
    """Each drawing as the OLED wants it: a byte is a column of eight dots, with the lowest bit at the top."""
    found = {}
    for block in drawings.strip().split("\n\n")[1:]:
        name, *rows = block.split()
        if len(rows) != SIZE or any(len(row) != SIZE or row.strip("#.") for row in rows):
            raise ValueError(f"{name} must be {SIZE} rows of {SIZE} dots, each a # or a full stop")
        found[name] = bytes(
            sum((rows[top + bit][x] == "#") << bit for bit in range(8))
            for top in range(0, SIZE, 8)
            for x in range(SIZE)
        )
    return found


def file_of(art: dict[str, bytes]) -> bytes:
    names = "".join(name.ljust(8) for name in art).encode()
    if len(names) > min(PICTURE_NAMES, 8 * len(art)):
        raise ValueError(f"there is room for {PICTURE_NAMES // 8} pictures, with names of up to 8 letters")
    return names.ljust(PICTURE_NAMES, b"\n") + b"".join(art.values())


PICTURES = packed(DRAWINGS.read_text(encoding="utf-8"))

if __name__ == "__main__":
    (FIRMWARE_PACKAGE.parent / PICTURE_FILE).write_bytes(file_of(PICTURES))
