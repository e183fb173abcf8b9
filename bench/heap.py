"""The free heap at its worst moments: in a game, its menu, an undo and the settings pages.

It is weighed, after a collection, at each prompt, just before code is unloaded, and as each file is written, when its
bytes and all that they were made from are in hand.
"""

import re
from pathlib import Path

from bench import classroom, positions
from bench.hurried import HurriedPico
from bench.rows import Sample

_BLOCK = 16  # bytes

_PROBE = """\
import micropython, sys
from spinlight import memory
from spinlight.store import files
def weigh(moment, *most, collect=memory.collect):
    free = collect(*most); micropython.mem_info(); print("@" + moment)
    return free
def unload(kept, unload=memory.unload_all_but):
    if len(sys.modules) > len(kept): weigh("unloading")
    unload(kept)
def weighed(path, parts):
    for count, part in enumerate(parts):
        if count % 20 == 1: weigh("writing " + path)
        yield part
def rewrite(path, parts, rewrite=files.rewrite):
    return rewrite(path, weighed(path, parts))
memory.collect, memory.unload_all_but, files.rewrite = lambda *most: weigh("prompt", *most), unload, rewrite
"""
_WEIGHING = re.compile(r"free: (\d+).*?max free sz: (\d+)\s+@([^\r]*)", re.DOTALL)


def measure(micropython: Path, game: str, presses: int | None, seed: int, settings: str) -> list[Sample]:
    """So many presses of SPIN from the middle of a game. With None, all of it, from the seating on."""
    saves = positions.every_save(game, seed, settings)
    if presses:
        files = positions.set_up(settings) | saves[len(saves) // 2]
    else:
        files = positions.set_up(settings + positions.fixed(game, seed))
    return _weighed(micropython, files, presses or len(saves) + positions.ENDING, "heap", game)


def measure_classroom(micropython: Path, seed: int, settings: str) -> list[Sample]:
    """A team quiz's last round, its menu and its result, with the most names, records and cards that there can be."""
    return _weighed(micropython, classroom.files(seed, settings), 30, "class", "quiz")


def _weighed(micropython: Path, files: dict[str, bytes], presses: int, kind: str, game: str) -> list[Sample]:
    pico = HurriedPico(micropython, files, _PROBE)
    pico.play(presses)
    return [
        Sample(row, game, size / 1024, f"{moment}: {page}")
        for page, printed in pico.heard
        for free, blocks, moment in _WEIGHING.findall(printed)
        for row, size in ((kind, int(free)), (kind + " piece", int(blocks) * _BLOCK))
    ]
