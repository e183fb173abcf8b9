"""The firmware as files on a Pico. A UF2 and an install over USB both put exactly these on its flash."""

import ast
import functools
import hashlib
import json
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path

from spinlight import VERSION
from spinlight_host.device import packs
from spinlight_host.errors import UserError
from spinlight_host.paths import FIRMWARE_MAIN, FIRMWARE_PACKAGE

MPY_VERSION = (6, 3)  # what the pinned mpy-cross writes
MANIFEST = "spinlight/installed.json"
VOICE = "spinlight/voice.bin"  # The firmware runs without it, so the manifest leaves it out.
BLOCKS_FOR_SAVES = 20  # The voice must leave these free, for saved games and records.

# MicroPython searches the whole of sys.path at every `import time` or `import os`, which costs milliseconds on flash
# and lets a stray time.py stand in for the real one. Once our package is found, only the frozen modules are needed.
_SHORT_PATH = b'import sys,spinlight\nsys.path[:]=[".frozen"]\n'


def files(arch: str, main: bytes | None = None) -> dict[str, bytes]:
    """Path on the Pico -> contents: the code, compiled for `arch`, and the data files that lie beside its source."""
    release = {"main.py": _SHORT_PATH + (_source(FIRMWARE_MAIN) if main is None else main)}
    release |= _compiled(_sources(), arch)
    release |= {"spinlight" + name: path.read_bytes() for name, path in _package().items() if _is_data(name)}
    manifest = {
        "format": 1,
        "version": VERSION,
        "code": arch,
        "files": {name: digest(data) for name, data in release.items()},
    }
    release[MANIFEST] = json.dumps(manifest, separators=(",", ":")).encode()
    return release


def require_compiler() -> None:
    if not find_spec("mpy_cross"):
        raise UserError(
            "this needs mpy-cross, which has no build for this Python. On Windows on Arm, use the x64 Python, "
            "or install from the site's Connect page."
        )


def voice() -> bytes:
    """The voice's clips, or nothing if this firmware has none."""
    path = FIRMWARE_PACKAGE.parent / VOICE
    return path.read_bytes() if path.exists() else b""


def digest(data: bytes) -> str:
    """Enough of a SHA-256 to tell a damaged or edited file, and short enough to keep the manifest small."""
    return hashlib.sha256(data).hexdigest()[:12]


def _package() -> dict[str, Path]:
    """Our package's files, by their paths in it."""
    paths = {"/" + path.relative_to(FIRMWARE_PACKAGE).as_posix(): path for path in FIRMWARE_PACKAGE.rglob("*")}
    # A name that starts with a dot is an editor's lock file, or macOS's ._name.py.
    return {name: path for name, path in sorted(paths.items()) if "/." not in name and path.is_file()}


def _is_data(name: str) -> bool:
    return not name.endswith((".py", ".pyc", ".pyi", "/py.typed", "~")) and "spinlight" + name != VOICE


def _sources() -> dict[str, bytes]:
    """MicroPython needs no empty __init__.py, and would spend time loading it."""
    sources = {name: _source(path) for name, path in _package().items() if name.endswith(".py")}
    return {name: text for name, text in sources.items() if not (name.endswith("/__init__.py") and _does_nothing(text))}


def _compiled(sources: dict[str, bytes], arch: str) -> dict[str, bytes]:
    """A traceback names a file by its path in our package. The heap keeps each such name, so it has no more."""
    init = sources.pop("/__init__.py", b"")
    modules = {name[:-2] + "mpy": compiled(source, name[1:], arch) for name, source in sources.items()}
    opening = compiled(packs.opening(init, list(modules)), "__init__.py", arch)
    return {"spinlight" + packs.INIT: opening} | packs.pack_up(modules)


def _source(path: Path) -> bytes:
    return path.read_bytes().removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")


def _does_nothing(source: bytes) -> bool:
    try:
        body = ast.parse(source).body
    except SyntaxError:
        return False  # mpy-cross will name the line.
    return all(isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant) for line in body)


@functools.cache
def compiled(source: bytes, name: str, arch: str) -> bytes:
    """One module as a .mpy. A traceback calls it `name`."""
    require_compiler()
    import mpy_cross

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(source)
        compiler = mpy_cross.run(f"-march={arch}", "-s", name, "in.py", cwd=folder, stderr=subprocess.PIPE, text=True)
        complaint = compiler.communicate()[1]
        if compiler.returncode:
            raise UserError(f"MicroPython cannot compile {name}:\n{complaint.replace('in.py', name).strip()}")
        return Path(folder, "in.mpy").read_bytes()
