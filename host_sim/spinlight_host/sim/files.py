"""The firmware's `open` and the file half of its `os`."""

import errno
import io
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from spinlight_host import paths
from spinlight_host.sim.clock import Clock, PowerCut
from spinlight_host.sim.flash import BLOCK, BLOCKS, Flash, failure, normal

_FOLDER, _FILE = 0x4000, 0x8000


class _WritableFile(io.BytesIO):
    """A file being written. As in littlefs, nothing of it lasts until it is flushed or closed."""

    def __init__(self, data: bytes, commit: Callable[[bytes], None]) -> None:
        super().__init__(data)
        self.seek(len(data))
        self._commit = commit

    def flush(self) -> None:
        self._commit(self.getvalue())

    def close(self) -> None:
        if not self.closed:
            data = self.getvalue()
            super().close()
            self._commit(data)

    def write(self, data: Any) -> int:
        return super().write(data.encode() if isinstance(data, str) else data)

    def __del__(self) -> None:
        """A file that is never closed is never written."""


class Files:
    """Data that is installed with the firmware, under spinlight/, is read from the `firmware` folder."""

    def __init__(self, flash: Flash, clock: Clock, on_change: Callable[[], None], firmware: Path | None = None) -> None:
        self._firmware = firmware or paths.FIRMWARE_PACKAGE.parent
        self._flash = flash
        self._clock = clock
        self._on_change = on_change

    def open(self, path: str, mode: str = "r", encoding: str | None = None) -> io.BytesIO | io.StringIO:
        path = normal(path)
        if mode.strip("bt") == "r":
            data = self._read(path)
            return io.BytesIO(data) if "b" in mode else io.StringIO(data.decode(), newline="\n")
        if mode.strip("bt") not in ("w", "a"):
            raise NotImplementedError(f"the simulator does not open files in mode {mode!r}")
        if path not in self._flash:
            self._change("write", path, b"")

        def commit(data: bytes) -> None:
            self._change("write", path, data)

        return _WritableFile(self._flash[path] if "a" in mode else b"", commit)

    def stat(self, path: str) -> tuple[int, ...]:
        path = normal(path)
        kind, size = (_FOLDER, 0) if self._flash.is_folder(path) else (_FILE, len(self._read(path)))
        return (kind, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def statvfs(self, path: str) -> tuple[int, ...]:
        free = self._flash.free_blocks()
        return (BLOCK, BLOCK, BLOCKS, free, free, 0, 0, 0, 0, 255)

    def listdir(self, path: str = "") -> list[str]:
        return self._flash.names(normal(path))

    def ilistdir(self, path: str = "") -> Iterator[tuple[str, int, int, int]]:
        for name in self.listdir(path):
            status = self.stat(f"{path}/{name}")
            yield name, status[0], 0, status[6]

    def remove(self, path: str) -> None:
        self.stat(path)
        self._change("remove", normal(path))

    def rename(self, path: str, to: str) -> None:
        self.stat(path)
        self._change("rename", normal(path), normal(to))

    def mkdir(self, path: str) -> None:
        if self._flash.is_folder(normal(path)):
            raise failure(errno.EEXIST)
        self._change("mkdir", normal(path))

    def _read(self, path: str) -> bytes:
        if path.startswith("spinlight/") and path not in self._flash and (self._firmware / path).is_file():
            return (self._firmware / path).read_bytes()
        return self._flash.read(path)

    def _change(self, verb: str, path: str, *details: bytes | str) -> None:
        if not self._clock.powered:  # The firmware's `finally` and `with` blocks still run as its thread unwinds.
            raise PowerCut
        self._on_change()
        self._flash.change(self._clock, verb, path, *details)
