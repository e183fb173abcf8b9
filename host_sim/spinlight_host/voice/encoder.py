"""Speech into the frames that voice/codec.py plays, by trying excitations and keeping what sounds nearest.

Each block's error is weighted as the ear hears it, so noise hides under the formants. A block gets more pulses only
where they cut the error enough to be worth their bits.
"""

from functools import cache
from typing import Any

import numpy as np

from spinlight_host.voice import playback
from spinlight_host.voice.playback import BLOCK_BITS, FRAME

Floats = Any  # numpy arrays, whose shapes no annotation would state

BLOCK, ORDER, SHORTEST_LAG = 64, 10, 20
_PAST = 150  # samples that the longest lag reaches back
_LAGS = np.arange(256)
_LOUDNESS = np.array([(2 + (code & 1)) << (code >> 1) for code in range(16)], float)
_PULSE = 16  # times the loudness
_HISS = 4 / 3**0.5  # its root mean square, likewise
_BIT_PRICE = 0.55  # More makes a smaller file that sounds rougher.
_TRIED = 5  # pitch settings for which pulses are sought
_DELAYS = np.subtract.outer(np.arange(BLOCK), np.arange(BLOCK))


def encode(speech: Floats) -> bytes:
    """`speech` is at 8,000 samples a second, within ±16383, and ends in silence."""
    speech = np.pad(speech, (0, -len(speech) % FRAME))
    coder, out = _Coder(), bytearray()
    last = np.zeros(ORDER, int)
    for start in range(0, len(speech), FRAME):
        # The coefficients arrive in the frame's last block, so that is where they are measured.
        goal, bits = _quantised(_reflections(speech, start + FRAME - BLOCK // 2))
        for block in range(3):
            x = last + ((goal - last) * (22 + 21 * block) >> 6)
            at = start + block * BLOCK
            bits += coder.block(speech, at, (x * (8192 - abs(x)) >> 12) / 4096)
        last = goal
        out += _packed(bits)
    return bytes(out)


def _packed(fields: list[tuple[int, int]]) -> bytes:
    number = size = 0
    for value, bits in fields:
        number, size = number | int(value) << size, size + bits
    return number.to_bytes(-(-size // 8), "little")


def _around(speech: Floats, start: int, count: int) -> Floats:
    """A slice that is silent beyond both ends."""
    part = speech[max(start, 0) : max(start + count, 0)]
    before = min(max(-start, 0), count)
    return np.concatenate([np.zeros(before), part, np.zeros(count - before - len(part))])


def _reflections(speech: Floats, centre: int) -> Floats:
    """By Levinson's recursion, with the peaks widened a little so that they quantise well."""
    part = _around(speech, centre - 120, 240) * np.hamming(240)
    r = np.correlate(np.pad(part, (0, ORDER)), part) * np.exp(-0.5 * (0.047 * np.arange(ORDER + 1)) ** 2)
    error, a, found = r[0] * 1.0003 + 100, np.ones(1), []
    for order in range(1, ORDER + 1):
        found.append(k := -a @ r[order:0:-1] / error)
        a = np.append(a, 0)
        a, error = a + k * a[::-1], error * (1 - k * k)
    return np.array(found)


def _quantised(reflections: Floats) -> tuple[Floats, list[tuple[int, int]]]:
    bits, least, step = np.frombuffer(playback.firmware().SHAPES, np.uint8).astype(int).reshape(ORDER, 3).T
    x = np.sign(reflections) * (1 - np.sqrt(1 - abs(reflections)))
    codes = np.clip(np.round((256 * (x + 1) - least) / step), 0, 2**bits - 1).astype(int)
    return (least + codes * step - 256) << 4, list(zip(codes, bits.tolist(), strict=True))


def _lattice(reflections: Floats) -> tuple[Floats, Floats]:
    """The same filter's polynomial, and the matrix that turns its last outputs into the lattice's memory."""
    a, memory = np.zeros(ORDER + 1), np.zeros((ORDER, ORDER))
    a[0] = 1
    for order, k in enumerate(reflections):
        memory[order, : order + 1] = a[order::-1]
        a[: order + 2] += k * a[order + 1 :: -1]
    return a, memory


def _response(zeros: Floats, poles: Floats) -> Floats:
    return np.fft.irfft(np.fft.rfft(zeros, 1024) / np.fft.rfft(poles, 1024))[: 2 * BLOCK]


def _convolver(response: Floats) -> Floats:
    """Matrices that filter a block, from rest."""
    return np.where(_DELAYS >= 0, response[..., _DELAYS % BLOCK], 0)


def _repeated(past: Floats, pulses: Floats, lags: Floats, strengths: Floats) -> Floats:
    """A row of excitation for each pitch setting. A lag can be shorter than the block, so it goes by steps."""
    rows = np.empty((len(lags), _PAST + BLOCK))
    rows[:, :_PAST], rows[:, _PAST:] = past, pulses
    flat = rows.reshape(-1)
    then = (np.arange(len(lags)) * rows.shape[1] - SHORTEST_LAG - (lags >> 1))[:, None]
    halves, weights, step = (lags & 1)[:, None], strengths[:, None] / 2, SHORTEST_LAG + (lags.min() >> 1)
    for start in range(_PAST, _PAST + BLOCK, step):
        now = then + np.arange(start, min(start + step, _PAST + BLOCK))
        rows[:, start : start + step] += (flat[now] + flat[now - halves]) * weights
    return rows[:, _PAST:]


def _pulses(gain: Floats, overlap: Floats, count: int) -> Floats:
    """For each row, the place on each track where a pulse helps most: chosen greedily, and then each once again."""
    rows, tracks = np.arange(len(gain)), np.arange(BLOCK) % count
    alone = np.einsum("rii->ri", overlap)
    places = np.full((len(gain), count), -1)
    total, energy, shared = np.zeros((len(gain), 1)), np.zeros((len(gain), 1)), np.zeros(gain.shape)
    for turn in range(2 * count):
        if turn >= count:
            old = places[:, turn - count]
            shared -= overlap[rows, old]
            total, energy = total - gain[rows, old, None], energy - (alone + 2 * shared)[rows, old, None]
            places[:, turn - count] = -1
        taken = np.zeros((len(gain), count + 1), bool)
        taken[rows[:, None], np.where(places < 0, count, places % count)] = True
        energies = energy + alone + 2 * shared
        best = np.where(taken[:, tracks], -1, (total + gain) ** 2 / energies).argmax(1)
        places[:, turn % count] = best
        total, energy = total + gain[rows, best, None], energies[rows, best, None]
        shared += overlap[rows, best]
    return np.take_along_axis(places, np.argsort(places % count), 1)


@cache
def _hisses() -> Floats:
    seeds = [0]
    for _ in range(1 << 16):
        seeds.append((seeds[-1] * 25173 + 13849) & 0xFFFF)
    return ((np.array(seeds[1:]) >> 4) - 2048) / 512


class _Coder:
    """Follows the decoder's state from block to block."""

    def __init__(self) -> None:
        self._past = np.zeros(_PAST)
        self._memory = np.zeros(ORDER)
        self._error = np.zeros(BLOCK)
        self._strengths = np.frombuffer(playback.firmware().STRENGTHS, np.uint8) / 32

    def block(self, speech: Floats, at: int, reflections: Floats) -> list[tuple[int, int]]:
        a, to_memory = _lattice(reflections)
        mouth = _convolver(_response(np.ones(1), a))
        outputs = np.linalg.solve(to_memory, self._memory)
        ringing = mouth[:, :ORDER] @ -np.convolve(outputs[::-1], a)[ORDER:]

        true = _lattice(_reflections(speech, at + BLOCK // 2))[0]
        powers = np.arange(ORDER + 1)
        ear = _response(true * 0.92**powers, true * 0.6**powers)
        wanted = speech[at : at + BLOCK]
        target = np.convolve(np.append(self._error, wanted - ringing), ear)[BLOCK : 2 * BLOCK]

        residue = np.convolve(_around(speech, at - ORDER, BLOCK + ORDER), a, "valid")
        if hissing := _is_hiss(speech, at, residue):
            code = int(abs(np.log(_LOUDNESS * _HISS / (0.9 * residue.std() + 1))).argmin())
            excitation, fields = _hisses()[at % (1 << 16) :][:BLOCK] * _LOUDNESS[code], [(0, 2), (code, 4)]
        else:
            heard = np.convolve(_around(speech, at - BLOCK, 2 * BLOCK), ear)[BLOCK : 2 * BLOCK]
            excitation, fields = self._voiced(target, _convolver(ear) @ mouth, heard @ heard)

        made = ringing + mouth @ excitation
        self._past = np.append(self._past[BLOCK:], excitation)
        self._memory = to_memory @ made[: -ORDER - 1 : -1]
        self._error = np.zeros(BLOCK) if hissing else wanted - made  # One hiss is as good as another.
        return fields

    def _voiced(self, target: Floats, weigh: Floats, energy: float) -> tuple[Floats, list[tuple[int, int]]]:
        lags, levels, rests = self._pitches(target, weigh)
        strengths, rows = self._strengths[levels], np.arange(_TRIED)
        echoes = _repeated(np.zeros(_PAST), np.eye(BLOCK)[0], lags, strengths)
        sounds = weigh @ _convolver(echoes)  # what a pulse at each place comes to
        gain = np.einsum("ri,rij->rj", rests, sounds)
        signs = np.where(gain < 0, -1, 1)
        sounds = sounds * signs[:, None]
        overlap = sounds.transpose(0, 2, 1) @ sounds
        choices = []
        for kind in (1, 2, 3):
            places = _pulses(abs(gain), overlap, 1 << kind)
            sound = sounds[rows[:, None], :, places].sum(1)
            errors = ((rests[:, None] - _PULSE * _LOUDNESS[:, None] * sound[:, None]) ** 2).sum(2)
            row, code = np.unravel_index(errors.argmin(), errors.shape)
            # Quiet sounds count for more than their energy, as they do to the ear.
            cost = errors[row, code] / (energy + 1e5) ** 0.7 + _BIT_PRICE * BLOCK_BITS[kind]
            choices.append((cost, kind, row, code, places[row]))
        _, kind, row, code, places = min(choices, key=lambda choice: choice[0])
        pulses = np.zeros(BLOCK)
        pulses[places] = signs[row, places] * _PULSE * _LOUDNESS[code]
        fields = [(kind, 2), (int(code), 4), (lags[row], 8), (levels[row], 3)]
        fields += [(place >> kind << 1 | int(signs[row, place] < 0), 7 - kind) for place in places]
        return _repeated(self._past, pulses, lags[row, None], strengths[row, None])[0], fields

    def _pitches(self, target: Floats, weigh: Floats) -> tuple[Floats, Floats, Floats]:
        """The most promising lags and strengths, and what each leaves for the pulses to do."""
        sounds = _repeated(self._past, 0, _LAGS, np.ones(len(_LAGS))) @ weigh.T
        likeness = sounds @ target / np.sqrt((sounds**2).sum(1) + 1)
        lags = np.repeat(np.argsort(-likeness)[:3], 8)
        levels = np.tile(np.arange(8), 3)
        rests = target - _repeated(self._past, 0, lags, self._strengths[levels]) @ weigh.T
        best = np.argsort((rests**2).sum(1))[:_TRIED]
        return lags[best], levels[best], rests[best]


def _is_hiss(speech: Floats, at: int, residue: Floats) -> bool:
    """Silence, or an even sound with no pitch, such as an s. A t has no pitch either, but is not even."""
    part = _around(speech, at - BLOCK // 2, 2 * BLOCK)
    if speech[at : at + BLOCK].std() < 90:
        return True
    if not at:  # A hiss is level through its block, so it would start the clip with a click.
        return False
    earlier = np.lib.stride_tricks.sliding_window_view(_around(speech, at - 132, 2 * BLOCK + 180), 2 * BLOCK)
    earlier = np.concatenate([earlier[:80], earlier[120:]])
    pitch = (earlier @ part / np.sqrt((earlier**2).sum(1) * (part @ part) + 1)).max()
    smooth = part[1:] @ part[:-1] / (part @ part)
    return bool(pitch < 0.55 and smooth < 0.4 and abs(residue).max() < 3.6 * residue.std())
