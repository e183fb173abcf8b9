"""A voice file's bytes, as spinlight/voice/ reads them. Before each clip is a note of what it was made from."""

import io
import struct
from binascii import crc32
from collections.abc import Mapping
from typing import NamedTuple

from spinlight import voice

_EMPTY = struct.pack(voice.ENTRY, 0xFFFFFFFF, 0, 0)
_RECIPE = struct.Struct("<I")
_PLACES_A_CLIP = 1.15


class Clip(NamedTuple):
    recipe: int
    frames: bytes


def pack(clips: Mapping[int, Clip]) -> bytes:
    keys_a_place = voice.KEYS // int(len(clips) * _PLACES_A_CLIP + 1) + 1
    places: list[int | None] = []
    for key in sorted(clips):
        places += [None] * (key // keys_a_place - len(places)) + [key]
    # A search runs on to the next empty place, so the index ends with one.
    places += [None] * max(1, voice.KEYS // keys_a_place + 1 - len(places))
    index, body = bytearray(), bytearray()
    for placed in places:
        if placed is None:
            index += _EMPTY
            continue
        body += _RECIPE.pack(clips[placed].recipe)
        start = voice.HEAD_SIZE + len(places) * voice.ENTRY_SIZE + len(body)
        index += struct.pack(voice.ENTRY, placed, start, len(clips[placed].frames))
        body += clips[placed].frames
    body += voice.MAGIC
    check = crc32(struct.pack("<I", keys_a_place) + index + body)
    return struct.pack(voice.HEAD, voice.MAGIC, check, keys_a_place) + index + body


def unpack(data: bytes) -> dict[int, Clip]:
    """Raises ValueError if the device would refuse the file."""
    voice.Clips(io.BytesIO(data))
    clips: dict[int, Clip] = {}
    at, end = voice.HEAD_SIZE, len(data)
    while at + voice.ENTRY_SIZE <= end:
        key, start, size = struct.unpack_from(voice.ENTRY, data, at)
        if size:
            clips[key] = Clip(_RECIPE.unpack_from(data, start - _RECIPE.size)[0], data[start : start + size])
        if start:  # as an erased clip has too
            end = min(end, start - _RECIPE.size)
        at += voice.ENTRY_SIZE
    return clips
