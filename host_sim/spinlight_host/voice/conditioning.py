"""From a recording to what the encoder wants: one rate, one loudness, no dead air and no clicks."""

import io

import numpy as np
import soundfile

from spinlight_host.voice.encoder import Floats
from spinlight_host.voice.playback import RATE

LOUDNESS = 3300  # root mean square, while speaking
_CEILING = 14000
_LONGEST = 30  # seconds
_STEP = RATE // 250
_LONGEST_PAUSE = 40  # steps
_EASE = 48  # samples
_FASTEST = 384_000


def read_wav(data: bytes) -> tuple[Floats, int]:
    """The samples, in mono, and their rate. Raises ValueError."""
    # A recorder that streams may never go back to write the size. The largest means "to the end of the file".
    data = data.replace(b"data" + bytes(4), b"data" + b"\xff" * 4, 1)
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as file:
            if not RATE <= (rate := file.samplerate) <= _FASTEST:
                raise ValueError(f"must have from {RATE} to {_FASTEST} samples a second")
            samples = file.read(2 * _LONGEST * rate + 1, always_2d=True)  # `prepared` refuses so many.
    except soundfile.SoundFileError:
        raise ValueError("is not a WAV file that can be read. Export it again as WAV, 16-bit PCM") from None
    return np.nan_to_num(samples).clip(-4, 4).mean(1), rate


def prepared(sound: Floats, rate: int) -> Floats:
    """Raises ValueError if there is nothing to hear, or too much."""
    if len(sound) > 2 * _LONGEST * rate or len(sound := _trimmed(_resampled(sound, rate))) > _LONGEST * RATE:
        raise ValueError(f"is over {_LONGEST} seconds long")
    levels = _levels(sound)
    sound = sound * LOUDNESS / np.sqrt(np.mean(levels[levels > levels.max() / 6] ** 2))
    sound = _CEILING * np.tanh(sound / _CEILING)
    ease = np.linspace(0, 1, _EASE)
    sound[:_EASE] *= ease
    sound[-_EASE:] *= ease[::-1]
    return np.pad(sound, (0, _EASE))  # for the decoder's filter to fall still


def _resampled(sound: Floats, rate: int) -> Floats:
    """It also drops the bass that a small speaker lacks."""
    seconds = len(sound) / rate
    half = RATE // 2 * (int(seconds + 0.2) + 1)
    spectrum = np.fft.rfft(sound, 2 * half * rate // RATE)[: half + 1]
    hz = np.arange(half + 1) * RATE / 2 / half
    spectrum *= np.clip((hz - 90) / 170, 0, 1) * np.clip((4000 - hz) / 150, 0, 1)
    return np.fft.irfft(spectrum)[: round(seconds * RATE)] * RATE / rate


def _levels(sound: Floats) -> Floats:
    return np.sqrt((sound[: len(sound) // _STEP * _STEP].reshape(-1, _STEP) ** 2).mean(1))


def _trimmed(sound: Floats) -> Floats:
    """Without the quiet at each end, and with its pauses shortened."""
    levels = _levels(sound)
    if len(levels) < 8 or levels.max() < 0.002:
        raise ValueError("is silent")
    floor = min(2.5 * np.percentile(levels, 5), levels.max() / 12)  # a room's own noise
    loud = np.flatnonzero(levels > max(levels.max() / 70, floor if len(levels) > 250 else 0))
    near = np.convolve(np.isin(np.arange(len(levels)), loud), np.ones(_LONGEST_PAUSE + 1))
    kept = np.flatnonzero(near[_LONGEST_PAUSE // 2 :][: len(levels)])
    kept = kept[(kept >= loud[0] - 2) & (kept <= loud[-1] + 2)]
    if len(kept) < 4:
        raise ValueError("is silent")
    return sound[: len(levels) * _STEP].reshape(-1, _STEP)[kept].reshape(-1)
