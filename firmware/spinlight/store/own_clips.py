"""Takes clips out of a family's own voice file. spinlight/voice/ describes the format."""

import struct
from binascii import crc32

from spinlight import voice
from spinlight.store import files

if False:
    from collections.abc import Iterator
    from typing import IO, Any

_PIECE = 512
_RECIPE = 4  # bytes before each clip, that tell what it was made from
_CHECKED_FROM = 12  # The file's checksum covers all from here.


def erase(texts: "list[str]") -> bool:
    """Writes zeros over their keys and their sound, and moves nothing. Returns False if the flash is full."""
    if not texts or not files.exists(voice.OWN_PATH):
        return True
    with open(voice.OWN_PATH, "rb") as file:
        try:
            blanks = _places(file, [voice.key(text) for text in texts])
        except ValueError:  # The device won't play a damaged file, and there is no telling what it holds.
            return files.remove(voice.OWN_PATH)
    if not blanks:
        return True
    check = 0
    for piece in _blanked(blanks):
        check = crc32(piece, check)
    return files.rewrite(voice.OWN_PATH, _blanked(blanks, voice.MAGIC + struct.pack("<I", check)))


def _places(file: "IO[bytes]", keys: "list[int]") -> "list[tuple[int, int]]":
    """Where each stretch to be erased starts and ends. An entry keeps its offset, which marks the index's end."""
    voice.Clips(file)
    at, end, found = voice.HEAD_SIZE, file.seek(0, 2), []
    file.seek(at)
    while at + voice.ENTRY_SIZE <= end:
        key, start, size = struct.unpack(voice.ENTRY, file.read(voice.ENTRY_SIZE))
        if start:
            end = min(end, start - _RECIPE)
        if size and key in keys:
            found += [(at, at + 4), (at + 8, at + voice.ENTRY_SIZE), (start - _RECIPE, start + size)]
        at += voice.ENTRY_SIZE
    return found


def _blanked(blanks: "list[tuple[int, int]]", head: bytes = b"") -> "Iterator[Any]":
    """The file in pieces. They share one buffer, which saves seconds on a Pico."""
    yield head
    buffer = bytearray(_PIECE)
    with open(voice.OWN_PATH, "rb") as file:
        at = file.seek(_CHECKED_FROM)
        while size := file.readinto(buffer):
            for start, end in blanks:
                start, end = max(0, start - at), min(size, end - at)
                if start < end:
                    buffer[start:end] = bytes(end - start)
            yield buffer if size == _PIECE else buffer[:size]
            at += size
