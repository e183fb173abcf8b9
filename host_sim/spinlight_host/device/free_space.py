"""Whether an update or a restore fits. It must be known beforehand, so that none stops half-way."""

from pathlib import PurePosixPath

from spinlight_host.device.pico import File
from spinlight_host.device.uf2 import SECTOR
from spinlight_host.errors import UserError

_SPARE_BLOCKS = 12  # for finish.py, and for folders that outgrow their pair of blocks
_INLINE_MAX = SECTOR // 8  # A file up to this size lives in its folder's block.
BLOCKS_FOR_A_SAVE = 4
MAKE_ROOM = "Remove some files, with Thonny or mpremote, and try again."


def blocks(size: int) -> int:
    """How many a file of this size takes. littlefs gives a few bytes of each to pointers."""
    return 0 if size <= _INLINE_MAX else -(-size // (SECTOR - 8))


def needed(present: dict[str, File], aside: dict[str, str], files: dict[str, bytes], bundle: bytes) -> int:
    """The most free blocks that the update can need at any moment."""
    reused = {path: blocks(file.size) for path, file in present.items() if path not in aside}
    new = {path: blocks(len(data)) for path, data in files.items()}
    growth = sum(max(0, count - reused.get(path, 0)) for path, count in new.items())
    pruned = sum(count for path, count in reused.items() if path not in new)
    folders = _folders([*files, *aside.values()]) - _folders(list(present))
    copied = blocks(present["main.py"].size) if "main.py" in aside else 0
    unpacking = max(0, growth + max(new.values()) - pruned)
    return blocks(len(bundle)) + copied + 2 * len(folders) + unpacking + _SPARE_BLOCKS


def require(free: int, wanted: int) -> None:
    if free < wanted:
        raise UserError(
            f"the Pico has {free * SECTOR // 1024} KB of flash free, and this needs {wanted * SECTOR // 1024} KB. "
            f"Nothing was changed. {MAKE_ROOM}"
        )


def require_for_restore(free: int, present: dict[str, File], files: dict[str, bytes]) -> None:
    """Each file is written beside the one that it replaces, and a game must still be saved afterwards."""
    old = {path: blocks(present[path].size) if path in present else 0 for path in files}
    growth = sum(max(0, blocks(len(data)) - old[path]) for path, data in files.items())
    wanted = growth + 2 * len(_folders(list(files)) - _folders(list(present))) + max([BLOCKS_FOR_A_SAVE, *old.values()])
    if files and free < wanted:
        largest = max(files, key=lambda path: len(files[path]))
        raise UserError(
            f"the flash is full: {free * SECTOR // 1024} KB is free, and this needs {wanted * SECTOR // 1024} KB. "
            f"Nothing was changed. Leave a file out, and try again. The largest is {largest}."
        )


def _folders(paths: list[str]) -> set[PurePosixPath]:
    return {folder for path in paths for folder in PurePosixPath(path).parents}
