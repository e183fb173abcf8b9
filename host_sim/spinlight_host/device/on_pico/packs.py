"""Imports from packs. This and a call of `mount_packs` end the installed spinlight/__init__.mpy."""

import vfs  # type: ignore[import-not-found]

if False:
    from collections.abc import Iterator
    from typing import IO

_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)


class Packs:
    """A filesystem with a folder for each pack, and just enough to it for `import`."""

    def __init__(self, packs: "dict[str, str]", absent: "tuple[str, ...]") -> None:
        self._packs = packs
        self._absent = absent

    def mount(self, *_: bool) -> None:
        pass

    def ilistdir(self, path: str) -> "Iterator[str]":
        return iter(())

    def stat(self, path: str) -> "tuple[int, ...]":
        """Goes by the name alone, which takes no reading. `open` finds out whether there is such a module."""
        if path in self._packs or path == "/":
            return _FOLDER
        if path.endswith(".mpy") and path not in self._absent:
            return _FILE
        raise OSError(2)

    def open(self, path: str, mode: str) -> "IO[bytes]":
        """The pack itself, at the start of the module. MicroPython reads no further than a module's end."""
        name = path.rfind("/")
        pack = open(self._packs[path[:name]], "rb")  # noqa: SIM115
        index = pack.read(int.from_bytes(pack.read(2), "big"))
        key = path.encode()[name:]
        at = index.find(key) + len(key)
        if at < len(key):
            pack.close()
            raise ImportError(f"no module named '{path[1:-4]}'")  # as MicroPython words it
        pack.seek(int.from_bytes(index[at : at + 3], "big"))
        return pack


def mount_packs(place: str, packs: "dict[str, str]", absent: "tuple[str, ...]") -> None:
    """`packs` has each folder's pack. `absent` has the __init__.mpy of each package that goes without."""
    global __path__
    vfs.mount(Packs(packs, absent), place)
    __path__ = place  # type: ignore[name-defined]
