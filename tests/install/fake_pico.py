"""A quick stand-in for a Pico's end of the serial line.

The installer's own programs run in it on CPython, over real littlefs on a model of the flash. test_emulated_*.py run
the same programs on real MicroPython.
"""

import builtins
import io
import json
import traceback
import zlib
from types import SimpleNamespace

from littlefs import LittleFSError

from spinlight_host import nor_flash
from spinlight_host.device import filesystem, release
from spinlight_host.device.link import PicoError
from spinlight_host.user_files import plain

PICO, PICO_W, PICO_2, PICO_2_W = 352, 212, 768, 640  # blocks of filesystem
ARMV6M, ARMV7EMSP, RV32IMC = 4, 7, 11


def mpy(version=6, sub=3, arch=ARMV6M):
    """sys.implementation._mpy"""
    return version | sub << 8 | arch << 10


def flash_with(files, blocks=PICO):
    return nor_flash.NorFlash(blocks, filesystem.pack(files, blocks * nor_flash.BLOCK_SIZE))


def as_saved(files):
    """Without what the computer makes from them."""
    return {name: data for name, data in files.items() if not plain.is_derived(name)}


def aged(files, every=1):
    """A release as an earlier one might have been, with every file, or every so many, different."""
    old = {name: data[::-1] if n % every == 1 % every else data for n, (name, data) in enumerate(files.items())}
    del old[release.MANIFEST]
    manifest = json.loads(files[release.MANIFEST]) | {"files": {name: release.digest(old[name]) for name in old}}
    return old | {release.MANIFEST: json.dumps(manifest).encode()}


def _as_micropython(call):
    def translated(*arguments):
        try:
            return call(*arguments)
        except LittleFSError as error:
            raise OSError(-error.code) from None

    return translated


class FakePico:
    def __init__(self, flash, version=(1, 25, 0), mpy=mpy(), platform="rp2", lacks=(), model="Pico", serial=b"1"):  # noqa: B008
        self.serial = serial
        self.on_bootsel = None
        self.board = f"Raspberry Pi {model} with RP2040"
        self.flash = flash
        self.littlefs = self._disk = nor_flash.mount(flash)  # `_disk` is where paths lead
        self.screen_at = 0x3C
        self.grounded = set()
        self.garble = lambda code: code
        self._printed = io.StringIO()
        python = SimpleNamespace(name="micropython", version=version, _mpy=mpy)
        modules = {
            "sys": SimpleNamespace(implementation=python, platform=platform, path=[]),
            "os": self._os(),
            "machine": self._machine(),
            "rp2": SimpleNamespace(Flash=self._part_of_flash),
            "vfs": SimpleNamespace(VfsLfs2=self._filesystem_on, mount=self._mount, umount=lambda place: None),
            "gc": SimpleNamespace(collect=lambda: None, mem_free=lambda: 200 * 1024),
            "deflate": SimpleNamespace(ZLIB=2, DeflateIO=lambda file, _: io.BytesIO(zlib.decompress(file.read()))),
        }

        def load(name, *rest):
            if name in lacks:
                raise ImportError(name)
            return modules.get(name) or __import__(name, *rest)

        self._builtins = vars(builtins) | {
            "__import__": load,
            "open": _as_micropython(lambda *how: self._disk.open(*how)),
            "print": lambda *words, **how: print(*words, **how, file=self._printed),
        }
        self.clear()

    def clear(self):
        self._globals = {"__builtins__": self._builtins, "__name__": "__main__"}

    def enter_bootsel(self):
        self.on_bootsel()

    def run(self, code, heard=None):
        self._printed = io.StringIO()
        try:
            exec(self.garble(code), self._globals)
        except LittleFSError as error:
            raise PicoError(f"OSError: {-error.code}") from error
        except Exception as error:
            raise PicoError(traceback.format_exc()) from error
        return self._printed.getvalue()

    def power_up(self):
        """Goes as far as the firmware's first line."""
        if "main.py" in self.littlefs.listdir():
            with self.littlefs.open("main.py", "rb") as file:
                main = file.read()
            if b"finishing an update" in main:
                self.run(main.decode())
        return self

    def files(self):
        return filesystem.read_all(self.littlefs)

    def _part_of_flash(self, start=0, len=None):
        first = start // nor_flash.BLOCK_SIZE
        blocks = self.flash.blocks[first:]
        asked = {4: lambda _: blocks.__len__(), 6: lambda block: self.flash.erase(None, first + block)}
        return SimpleNamespace(blocks=blocks, ioctl=lambda what, block: asked[what](block))

    def _filesystem_on(self, part, progsize):
        return _as_micropython(nor_flash.mount)(nor_flash.NorFlash(len(part.blocks), b"".join(part.blocks)))

    def _mount(self, disk, place, readonly):
        self._mounted = disk

    def _os(self):
        disk = self.littlefs

        def on_disk(name):
            return lambda *words: getattr(self._disk, name)(*words)

        def stat(path):
            found = self._disk.stat(path or "/")
            return (kind(found), 0, 0, 0, 0, 0, found.size)

        def kind(found):
            return 0x4000 if found.type == found.TYPE_DIR else 0x8000

        calls = {
            "stat": stat,
            "ilistdir": lambda path: [(one.name, kind(one), 0, one.size) for one in self._disk.scandir(path)],
            "statvfs": lambda _: (4096, 4096, disk.block_count, disk.block_count - disk.used_block_count),
            "chdir": lambda place: setattr(self, "_disk", disk if place == "/" else self._mounted),
            "uname": lambda: SimpleNamespace(machine=self.board),
        } | {name: on_disk(name) for name in ("listdir", "mkdir", "rmdir", "remove", "rename")}
        return SimpleNamespace(**{name: _as_micropython(call) for name, call in calls.items()})

    def _machine(self):
        def pin(number, mode=None, pull="up"):
            return SimpleNamespace(value=lambda: number not in self.grounded and pull == "up")

        def writeto(address, data):
            if address != self.screen_at:
                raise OSError(5)

        pin.IN, pin.PULL_UP, pin.PULL_DOWN = None, "up", "down"
        return SimpleNamespace(
            Pin=pin,
            I2C=lambda *bus, **pins: SimpleNamespace(writeto=writeto),
            soft_reset=self.clear,
            unique_id=lambda: self.serial,
        )
