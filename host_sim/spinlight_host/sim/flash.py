"""The Pico's files, which outlast a power cut: in memory, or in a folder on the desktop."""

import errno
import os
from collections.abc import Iterator, Mapping, MutableMapping
from pathlib import Path

from spinlight.store.files import PLAIN_FOLDER
from spinlight.store.ledmap import NEW_MARK
from spinlight.store.settings_file import READY_MADE
from spinlight_host.errors import UserError
from spinlight_host.sim.clock import MS, Clock, PowerCut

BLOCK = 4096
BLOCKS = 352
ERASE_NS = 45 * MS
PROGRAM_NS = 3 * MS
ERRORS = {"ENOENT": 2, "EIO": 5, "EEXIST": 17, "ENOTDIR": 20, "EISDIR": 21, "EINVAL": 22, "ENOSPC": 28, "ENOTEMPTY": 39}


def normal(path: str) -> str:
    """The path from the root, with no leading slash. As on the Pico, ".." stops at the root."""
    parts: list[str] = []
    for part in path.split("/"):
        if part == "..":
            del parts[-1:]
        elif part not in ("", "."):
            parts.append(part)
    return "/".join(parts)


def failure(code: int) -> OSError:
    """The error as the Pico numbers it. A desktop's numbers may differ, and a browser's all do."""
    name = errno.errorcode[code]
    return OSError(ERRORS.get(name, code), name)


class Flash(MutableMapping[str, bytes]):
    """To the desktop, a dict of files by path. The firmware's changes go through `change`, and take time.

    Each change is all or nothing, as littlefs promises; LittleFlash runs littlefs itself.
    """

    def __init__(self, files: Mapping[str, bytes | str] | None = None) -> None:
        self.full = False  # no write finds room
        self.steps = 0  # how many times the firmware has altered the flash
        self.cut_at: int | None = None  # the power fails in the step that finds `steps` at this number
        self.edited: set[str] = set()  # what the desktop has changed, until a recording takes note
        self._files: dict[str, bytes] = {}
        self._folders = {""}
        for path, data in (files or {}).items():
            self[path] = data

    def __getitem__(self, path: str) -> bytes:
        try:
            return self.read(normal(path))
        except OSError:
            raise KeyError(path) from None

    def __setitem__(self, path: str, data: bytes | str) -> None:
        data = data.encode() if isinstance(data, str) else bytes(memoryview(data))  # bytes(5) would be five zeros
        self.make_folder(normal(path).rpartition("/")[0])
        self._write(normal(path), data)
        self.edited.add(normal(path))

    def make_folder(self, path: str) -> None:
        """With any that lead to it, unless it is there."""
        if path and not self.is_folder(path):
            self.make_folder(path.rpartition("/")[0])
            self._mkdir(path)

    def __delitem__(self, path: str) -> None:
        if path not in self:
            raise KeyError(path)
        self._remove(normal(path))
        self.edited.add(normal(path))

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._walk("")))

    def __len__(self) -> int:
        return len(self._walk(""))

    def mount(self) -> None:
        """The power has come on."""

    def read(self, path: str) -> bytes:
        if path not in self._files:
            raise failure(errno.EISDIR if path in self._folders else errno.ENOENT)
        return self._files[path]

    def is_folder(self, path: str) -> bool:
        return path in self._folders

    def names(self, folder: str) -> list[str]:
        if folder not in self._folders:
            raise failure(errno.ENOTDIR if folder in self._files else errno.ENOENT)
        splits = [path.rpartition("/") for path in (*self._files, *self._folders) if path]
        return sorted(name for parent, _, name in splits if parent == folder)

    def free_blocks(self) -> int:
        used = 2 * len(self._folders) + sum(-(-len(data) // BLOCK) for data in self._files.values())
        return 0 if self.full else max(0, BLOCKS - used)

    def change(self, clock: Clock, verb: str, path: str, *details: bytes | str) -> None:
        """The firmware's write, remove, rename or mkdir. Interrupts are off while the chip works."""
        blocks = self._blocks_needed(verb, details)
        if blocks and blocks > self.free_blocks():
            raise failure(errno.ENOSPC)
        self._step(clock, blocks * ERASE_NS + PROGRAM_NS)
        getattr(self, "_" + verb)(path, *details)

    @staticmethod
    def _blocks_needed(verb: str, details: tuple[bytes | str, ...]) -> int:
        return -(-len(details[0]) // BLOCK) if verb == "write" else int(verb == "mkdir")

    def _step(self, clock: Clock, ns: int) -> None:
        if self.steps == self.cut_at:
            self.cut_at, clock.powered = None, False
        if not clock.powered:
            raise PowerCut
        self.steps += 1
        clock.stall(ns)

    def _walk(self, folder: str) -> list[str]:
        paths = [normal(f"{folder}/{name}") for name in self.names(folder)]
        return [file for path in paths for file in (self._walk(path) if self.is_folder(path) else [path])]

    def _check_place(self, path: str) -> None:
        if path.rpartition("/")[0] not in self._folders:
            raise failure(errno.ENOENT)
        if path in self._folders:
            raise failure(errno.EISDIR)

    def _write(self, path: str, data: bytes) -> None:
        self._check_place(path)
        self._files[path] = data

    def _rename(self, path: str, to: str) -> None:
        data = self.read(path)
        if to != path:
            self._write(to, data)
            self._remove(path)

    def _remove(self, path: str) -> None:
        if self._files.pop(path, None) is None:
            if self.names(path) or not path:
                raise failure(errno.ENOTEMPTY)
            self._folders.remove(path)

    def _mkdir(self, path: str) -> None:
        if path in self._files or path in self._folders:
            raise failure(errno.EEXIST)
        self._check_place(path)
        self._folders.add(path)


class FolderFlash(Flash):
    """Kept in a folder laid out as `spinlight backup` does it. The folder is read again at each power-up."""

    def __init__(self, folder: Path | str) -> None:
        super().__init__()
        self.folder = Path(folder)
        self.mount()

    def mount(self) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            before, (self._files, self._folders) = self._files, self._load()
            self.edited |= {path for path, _ in before.items() ^ self._files.items()}
        except OSError as error:
            raise UserError(f"can't use {error.filename} for the Pico's flash: {error.strerror}") from None

    def saved_outside(self, path: str) -> bool:
        """Whether another program has written or removed this file since the folder was read."""
        try:
            with (self.folder / path).open("rb") as file:
                return file.read(BLOCKS * BLOCK) != self._files.get(path)
        except OSError as error:
            return isinstance(error, FileNotFoundError) and path in self._files

    def _load(self) -> tuple[dict[str, bytes], set[str]]:
        files, folders, blocks = {}, set(), 0
        for parent, children, names in os.walk(self.folder):
            children[:] = [child for child in children if child == PLAIN_FOLDER or not child.startswith(".")]
            here = normal(Path(parent).relative_to(self.folder).as_posix())
            folders.add(here)
            blocks += 2
            for file in [Path(parent, name) for name in names if name in (NEW_MARK, READY_MADE) or name[0] != "."]:
                blocks += file.stat().st_size // BLOCK + 1
                if blocks <= BLOCKS and file.is_file():
                    files[normal(f"{here}/{file.name}")] = file.read_bytes()
            if blocks > BLOCKS:
                raise UserError(f"{self.folder} holds more than a Pico's {BLOCKS * BLOCK // 1024} KB of flash")
        return files, folders

    def _write(self, path: str, data: bytes) -> None:
        self._check_place(path)
        target = self.folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.part")
        draft.write_bytes(data)
        draft.replace(target)
        super()._write(path, data)

    def _remove(self, path: str) -> None:
        was_file = path in self._files
        super()._remove(path)
        if was_file:
            (self.folder / path).unlink(missing_ok=True)
        elif (self.folder / path).is_dir():
            (self.folder / path).rmdir()

    def _mkdir(self, path: str) -> None:
        super()._mkdir(path)
        (self.folder / path).mkdir(parents=True, exist_ok=True)
