"""A clip's bytes as sound, from the firmware's own decoder."""

import wave
from array import array
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from spinlight_host import sim

RATE = 8000
FRAME = 192  # samples
SHAPE_BITS = 40
BLOCK_BITS = (6, 29, 37, 49)  # by kind


@cache
def firmware() -> Any:
    """spinlight.voice.codec, whose viper only the simulator can run."""
    return sim.load("spinlight.voice.codec")


@lru_cache(maxsize=2048)
def length(clip: bytes) -> int:
    """How many samples it has. This reads only each block's kind, so it is far quicker than decoding."""
    bits, at, frames = int.from_bytes(clip, "little"), 0, 0
    while at < 8 * len(clip):
        at += SHAPE_BITS
        for _ in range(3):
            at += BLOCK_BITS[bits >> at & 3]
        at, frames = -(-at // 8) * 8, frames + 1
    return frames * FRAME


def seconds(clips: Iterable[bytes]) -> float:
    return sum(map(length, clips)) / RATE


@lru_cache(maxsize=256)
def samples(clip: bytes, volume: int = 100) -> bytes:
    """16-bit mono."""
    sound, out, at = firmware().Sound(), bytearray(), 0
    while at < len(clip):
        frame = clip[at : at + len(sound.frame)]
        sound.frame[: len(frame)] = frame
        at += sound.add_frame(0, _gain(volume))
        out += _taken(sound.ring, FRAME)
    return bytes(out)


@lru_cache(maxsize=256)
def note(hz: int, count: int, volume: int = 100) -> bytes:
    sound, block = firmware().Sound(), firmware().BLOCK

    def blocks() -> Iterator[bytes]:
        for done in range(0, count, block):
            sound.add_note(0, _gain(volume), hz, done, count - done)
            yield _taken(sound.ring, block)

    return b"".join(blocks())[: 2 * count]


def cut(sound: bytes, count: int) -> bytes:
    """What is heard of it if a press comes after this many samples."""
    ring, size = firmware().Sound().ring, 2 * firmware().BLOCK
    last = sound[2 * count : 2 * count + size]
    ring[: len(last)] = last
    firmware().fade(ring, 0)
    return sound[: 2 * count] + bytes(ring[: len(last)])


def write_wav(path: Path, sound: "bytes | array[int]") -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(sound)


def _gain(volume: int) -> int:
    return int(volume * firmware().FULL // 100)


def _taken(ring: bytearray, count: int) -> bytes:
    taken, ring[: 2 * count] = bytes(ring[: 2 * count]), bytes(2 * count)
    return taken
