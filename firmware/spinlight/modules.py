"""Loading our modules on demand, and giving their heap back."""

import gc
import sys

from micropython import const

if False:
    from typing import Any

_PLENTY = const(42_000)  # bytes
_SMALL_HEAP = const(95_000)  # free at a menu. A Pico W has less than this, and a Pico more.
_UNTOUCHED = const(20_000)
_LEAST_GARBAGE = const(8000)
_MOST_GARBAGE = const(30_000)


_most_free = 0  # that `tidy` has found
gc.threshold(_MOST_GARBAGE)


def load(name: str) -> "Any":
    name = "spinlight." + name
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def tidy() -> None:
    """Collects the garbage now, which takes some 40 ms, so that MicroPython need not while somebody is waiting.

    What is loaded among much garbage lies scattered, until nothing large fits between. So the smaller the heap, and the
    less of it is free, the sooner MicroPython is told to collect by itself.
    """
    global _most_free
    gc.collect()
    free = gc.mem_free()
    _most_free = max(_most_free, free)
    spare = free - _UNTOUCHED if _most_free > _SMALL_HEAP else 0
    gc.threshold(max(_LEAST_GARBAGE, min(spare, _MOST_GARBAGE)))


class Borrowed:
    """A `with` block, after which every module of ours that it loaded is unloaded.

    What is wanted `often` stays while there is plenty of heap, so only a full Pico waits for it each time. With
    `only`, all but that one module stay.
    """

    def __init__(self, often: bool = False, only: str = "") -> None:
        self._often = often
        self._only = only

    def __enter__(self) -> None:
        self._before = list(sys.modules)

    def __exit__(self, *_: object) -> None:
        if len(sys.modules) == len(self._before) or (self._often and gc.mem_free() > _PLENTY):
            return
        prefix = "spinlight." + self._only
        for name in [name for name in sys.modules if name not in self._before and name.startswith(prefix)]:
            del sys.modules[name]
            parent, child = name.rsplit(".", 1)
            if hasattr(sys.modules.get(parent), child):  # An import leaves a second reference there.
                delattr(sys.modules[parent], child)
