"""The heap. MicroPython keeps each module's bytecode there, so the shell unloads the code of whatever has ended."""

import gc
import sys

from micropython import const

_RESERVE = const(12_000)  # bytes that garbage is not allowed to reach
_LEAST_GARBAGE = const(12_000)
_MOST_GARBAGE = const(36_000)  # bytes

# The machine code of a comparison in viper has these four bytes, and the collector takes them for a pointer. It never
# frees what lies at that address, nor all that this leads to, which can be several modules.
_FALSE_POINTER = const(0x2001E000)
_WORDS = const(1024)  # too many for any hole at power-up, so each allocation below follows the last


def _decoy() -> "list[int]":
    """Puts an empty list's storage at that address, by filling the heap up to there for a moment."""
    gap = _FALSE_POINTER - id((0,) * (_WORDS - 2)) - 4 * _WORDS  # A tuple's head takes two words.
    _filler, decoy = (0,) * (gap // 4 - 2 if 0 < gap < 128_000 else 0), [0] * _WORDS
    decoy.clear()
    return decoy


_DECOY = _decoy()

gc.threshold(60_000)


def collect(most_garbage: int = _MOST_GARBAGE) -> int:
    """Collects the garbage now, which takes some 40 ms, so that it need not happen in a spin. Returns the bytes free.

    Code that is loaded among much garbage lies scattered, until nothing large fits between. So the less there is free,
    the sooner MicroPython is told to collect by itself: after `most_garbage` bytes at most.
    """
    gc.collect()
    free: int = gc.mem_free()
    gc.threshold(max(_LEAST_GARBAGE, min(free - _RESERVE, most_garbage)))
    return free


def loaded() -> "list[str]":
    return list(sys.modules)


def unload_all_but(kept: "list[str]") -> None:
    """`kept` is an earlier result of `loaded`. A module that is imported again starts anew."""
    for name in set(sys.modules).difference(kept):
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(parent), child):  # An import leaves a second reference there.
            delattr(sys.modules[parent], child)
