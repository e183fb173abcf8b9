"""Makes a voice file. A clip whose recipe has not changed is kept, so a few new lines take a few seconds."""

import os
from binascii import crc32
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from spinlight import voice
from spinlight_host import paths
from spinlight_host.errors import UserError
from spinlight_host.voice import packing, playback, pronouncing
from spinlight_host.voice.packing import Clip
from spinlight_host.voice.script import Script

OURS = paths.FIRMWARE_PACKAGE.parent / voice.PATH
MOST_BYTES = 520 * 1024  # With the firmware, this leaves a Pico room for saves and for an update.

_LETTERS_A_SECOND, _BYTES_A_SECOND = 16, 730
_METHOD = 2  # Raise it after a change to synthesis, conditioning or the encoder, to remake every clip.
_FAMILYS = 1 << 31  # In a recipe: the family recorded it or spelt it out, so a plain reading must not replace it.


def recipe(take: str, by_family: bool = False) -> int:
    return crc32(pronouncing.respelt(take).encode(), _METHOD) & ~_FAMILYS | by_family * _FAMILYS


def is_familys(clip: Clip) -> bool:
    return bool(clip.recipe & _FAMILYS)


def stale(script: Script, clips: Mapping[int, Clip], by_family: bool = False) -> Script:
    """The takes that have no clip, or one that was read from other words."""
    kept = {key for key, clip in clips.items() if is_familys(clip) and not by_family}
    kept |= {key for key, take in script.items() if key in clips and clips[key].recipe == recipe(take, by_family)}
    return {key: take for key, take in script.items() if key not in kept}


def forecast(script: Script, clips: Mapping[int, Clip]) -> tuple[float, float]:
    """The seconds and the bytes of a file with these clips and those takes, judged without reading them aloud."""
    more = sum(map(len, script.values())) / _LETTERS_A_SECOND
    return playback.seconds(clip.frames for clip in clips.values()) + more, len(
        packing.pack(clips)
    ) + more * _BYTES_A_SECOND


def read_aloud(script: Script, clips: dict[int, Clip], by_family: bool = False) -> None:
    """Puts a clip of each take into `clips`."""
    if not script:
        return
    from tqdm import tqdm

    from spinlight_host.voice import conditioning, encoder, synthesis

    piper = synthesis.Synthesizer()
    for key, take in tqdm(script.items(), unit="clip", disable=None, leave=False):
        try:
            speech = conditioning.prepared(piper.read(pronouncing.respelt(take)), piper.rate)
        except ValueError as error:
            raise UserError(f"read aloud, {take!r} {error}. Reword it, or record it.") from None
        clips[key] = Clip(recipe(take, by_family), encoder.encode(speech))


def from_recording(wav: bytes, old: Clip | None) -> Clip:
    """Raises ValueError, with what is wrong with the file."""
    from spinlight_host.voice import conditioning, encoder

    made_from = crc32(wav, _METHOD) | _FAMILYS
    if old and old.recipe == made_from:
        return old
    return Clip(made_from, encoder.encode(conditioning.prepared(*conditioning.read_wav(wav))))


def load(path: Path) -> dict[int, Clip]:
    """The clips in a voice file, or none if there is no such file."""
    try:
        return packing.unpack(path.read_bytes())
    except FileNotFoundError:
        return {}
    except ValueError:
        raise UserError(f"{path} is damaged. Take it from a backup, or delete it to begin again.") from None


def save(path: Path, clips: Mapping[int, Clip], most: int) -> int:
    """Replaces the file only once the new one is whole. Returns its size."""
    data = packing.pack(clips)
    if len(data) > most:
        raise UserError(
            f"{path.name} would be {-(-len(data) // 1024)} KB, and the most is {most // 1024}. Shorten some texts."
        )
    draft = path.with_name(f".{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    return len(data)
