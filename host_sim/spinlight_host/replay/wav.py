"""A WAV file of play at a table: the voice and the tunes, as the speaker would play them at full volume."""

from array import array
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from spinlight_host.errors import UserError
from spinlight_host.table import Table
from spinlight_host.voice import playback

_LONGEST_MINUTES = 120
_PAUSE_MS = 500
_CEILING = 1 << 14  # The firmware keeps to half of full scale, to save current. A file need not.


class WavRecorder:
    """Records from the moment that it is made."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._from_ms = table.ms

    def linger(self) -> None:
        """Waits for the voice to finish. A script answers a prompt at once, which would cut every question short."""
        if self._table.parts.speaker.speaking:
            self._table.listen()
            self._table.wait(_PAUSE_MS)

    def save(self, path: Path) -> None:
        if self._table.ms - self._from_ms > _LONGEST_MINUTES * 60_000:
            raise UserError(f"the sound would last over {_LONGEST_MINUTES} minutes. Begin later, with --from-line.")
        sound = array("h", bytes(2 * self._place(self._table.ms)))
        for start, part in (*self._speech(), *self._notes()):
            for at, sample in enumerate(array("h", part), start):
                if 0 <= at < len(sound):
                    sound[at] = max(-_CEILING, min(sound[at] // 2 + sample, _CEILING - 1)) * 2
        playback.write_wav(path, sound)

    def _place(self, ms: float) -> int:
        return round((ms - self._from_ms) * playback.RATE / 1000)

    def _speech(self) -> Iterator[tuple[int, bytes]]:
        speaker, cut_at = self._table.parts.speaker, self._place(self._table.ms)
        for ms, clip in reversed(speaker.sounds):
            if clip is None:
                cut_at = self._place(ms)
            elif cut_at > max(self._place(ms), 0):
                yield self._place(ms), playback.cut(speaker.pcm(clip), cut_at - self._place(ms))

    def _notes(self) -> Iterator[tuple[int, bytes]]:
        for (start, hz), (end, _) in pairwise([*self._table.parts.tones, (self._table.ms, 0)]):
            if hz and end > self._from_ms:
                yield self._place(start), playback.note(hz, self._place(end) - self._place(start))
