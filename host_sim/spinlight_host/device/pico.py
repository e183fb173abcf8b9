"""A Pico that runs MicroPython, as the desktop sees it: what it is, and its files."""

import ast
import base64
import contextlib
import hashlib
import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from importlib import resources
from typing import Any

from spinlight_host.device import discovery, link, release
from spinlight_host.device.progress import step
from spinlight_host.errors import UserError

# After a power cut in the middle of a rename, littlefs 2.11 can hide the file that sorts next after the old name,
# until something is written. So every file starts out under a name that sorts last.
SCRATCH = "~spinlight.tmp"

_CHUNK = 3072
_ARCHES = {4: "armv6m", 5: "armv7m", 6: "armv7em", 7: "armv7emsp", 8: "armv7emdp", 11: "rv32imc"}


@dataclass(frozen=True)
class File:
    size: int
    sha256: str

    @classmethod
    def of(cls, data: bytes) -> "File":
        return cls(len(data), hashlib.sha256(data).hexdigest())


@dataclass(frozen=True)
class Installed:
    version: str
    code: str  # the architecture that it was compiled for
    digests: dict[str, str]

    def put_there(self, path: str, file: File) -> bool:
        return path in self.digests and file.sha256.startswith(self.digests[path])


def program(name: str) -> str:
    return resources.files("spinlight_host.device.on_pico").joinpath(name).read_text("utf-8")


def free_memory(line: link.Link) -> int:
    return int(line.run("import gc\ngc.collect()\nprint(gc.mem_free())").split()[-1])


class Pico:
    def __init__(self, line: link.Link) -> None:
        self.link = line
        if line.run("import sys\nprint(sys.implementation.name, sys.platform)").split() != ["micropython", "rp2"]:
            raise UserError(
                f"this is not a Pico with MicroPython. If it is a Pico, {discovery.HOW_TO_BOOTSEL}, and install again."
            )
        line.run(program("agent.py"))
        facts = self.ask("facts")
        self.board: str = facts["board"]
        self.chip = "RP2350" if "RP2350" in self.board else "RP2040"
        self.id: str = bytes(facts["id"]).hex()
        self.version: tuple[int, ...] = facts["version"]
        self._mpy: int = facts["mpy"]

    def __str__(self) -> str:
        return f"{self.board}, MicroPython {'.'.join(map(str, self.version))}"

    @property
    def arch(self) -> str:
        """What to compile for, or nothing if this MicroPython cannot load our .mpy files, machine code included."""
        if (self._mpy & 0xFF, self._mpy >> 8 & 3) != release.MPY_VERSION:
            return ""
        return _ARCHES.get(self._mpy >> 10 & 0xF, "")

    def has_modules(self, *names: str) -> bool:
        try:
            self.link.run("import " + ", ".join(names))
        except link.PicoError:
            return False
        return True

    def ask(self, function: str, *arguments: object) -> Any:
        """Calls a function of on_pico/agent.py."""
        return self._rows(f"print(repr({function}(*{arguments!r})))")[-1]

    def survey(self, *paths: str) -> dict[str, File]:
        """Every file at or under these paths."""
        rows = self._rows(f"for path in {paths!r}:\n for row in survey(path): print(repr(row))")
        return {name: File(size, sha256) for name, size, sha256 in rows}

    def digests(self, *paths: str) -> dict[str, str]:
        """The SHA-256 of each of these files."""
        return dict(zip(paths, self._rows(f"for path in {paths!r}: print(repr(sha256(path)))"), strict=True))

    def read(self, path: str) -> bytes:
        data = b"".join(map(base64.b64decode, self._rows(f"for row in read({path!r}): print(repr(row))")))
        if not self._holds(path, data):
            raise _garbled(path)
        return data

    def read_all(self, files: Mapping[str, File]) -> dict[str, bytes]:
        """The files of a survey."""
        found = {}
        if files:
            with step("Reading your files", sum(file.size for file in files.values())) as got:
                for path, file in files.items():
                    found[path] = self.read(path)
                    got(file.size)
        return found

    def write(self, path: str, data: bytes, sent: Callable[[int], object] = lambda count: None) -> None:
        """The file changes in one rename, and only after the Pico has read all of it back."""
        self.ask("create", SCRATCH)
        for start in range(0, len(data), _CHUNK):
            chunk = data[start : start + _CHUNK]
            self.ask("append", base64.b64encode(chunk))
            sent(len(chunk))
        self.ask("close")
        if not self._holds(SCRATCH, data):
            self.ask("remove", SCRATCH)
            raise _garbled(path)
        self.ask("move", SCRATCH, path)

    def installed(self) -> Installed | None:
        """The manifest of the Spinlight on this Pico, if there is one that can be read."""
        if not self.survey(release.MANIFEST):
            return None
        try:
            manifest = json.loads(self.read(release.MANIFEST))
            files = {path: str(digest) for path, digest in manifest["files"].items()}
            return Installed(str(manifest["version"]), str(manifest["code"]), files)
        except (ValueError, KeyError, TypeError, AttributeError):
            return None

    def _holds(self, path: str, data: bytes) -> bool:
        return bool(self.ask("sha256", path) == File.of(data).sha256)

    def _rows(self, code: str) -> list[Any]:
        printed = self.link.run(code)
        try:
            return [ast.literal_eval(line) for line in printed.split("\n") if line.strip()]
        except (ValueError, SyntaxError) as error:
            raise UserError(f"the Pico's answer makes no sense: {printed[:60]!r}. Unplug it, and try again.") from error


def _garbled(path: str) -> UserError:
    return UserError(f"{path} was garbled on the way, and was not used. Try another USB cable or socket.")


@contextlib.contextmanager
def connect(port: str | None) -> Iterator[Pico]:
    with link.connect(port or discovery.running_pico()) as line:
        line.clear()
        yield Pico(line)
