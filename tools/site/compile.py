"""Run by Pyodide as the site is built. Starts the table once, and packs the modules that this took, as bytecode.

/folder has our sources in spinlight/, and in late/ the libraries that are fetched when needed. It is given
python_stdlib.zip, spinlight.zip and a zip for each late library. Compiling is most of the work of starting Python, so
this is what makes a visit quick. It also fails the build if the table can't run under Pyodide.
"""

import ast
import contextlib
import importlib.util
import marshal
import shutil
import sys
import zipfile
from pathlib import Path

HOME = Path("/spinlight")  # where worker.js unpacks it
FOLDERS = ("firmware", "host_sim")
LIBRARY = next((path for path in sys.path if path.endswith(".zip")), "")
CODECS = ("ascii", "cp437", "cp1252", "latin_1", "mac_roman", "utf_")  # These are found by name, not imported.
PLAYER = "spinlight_host.replay.player"  # so that a script can be held to the same screens as on the desktop
CONNECT = "spinlight_host.web.connect.worker"  # which a second worker starts
# The library imports these only for a terminal, a network or other processes, or where its C module is missing.
NEVER_USED = {
    *("_pydatetime", "_pydecimal", "_pyrepl", "argparse", "doctest", "email", "http", "ipaddress", "multiprocessing"),
    *("pdb", "pydoc", "statistics", "tarfile", "unittest", "xmlrpc"),
}


def bytecode(source: bytes, name: str, optimize: int) -> bytes:
    """A .pyc that is never checked against its source."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + importlib.util.source_hash(source) + marshal.dumps(code)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported_by(source: bytes, package: str) -> set[str]:
    """Every module that this source may import, in a function too, and the packages that they lie in."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            names |= {f"{base}.{alias.name}" for alias in node.names}
    return {name.rsplit(".", cut)[0] for name in names for cut in range(name.count(".") + 1)}


def needed(sources: dict[str, bytes], started: set[str]) -> set[str]:
    """The modules that were started, and all that they might import later."""
    paths = {module_name(path): path for path in sources if path.endswith(".py")}
    found: set[str] = set()
    waiting = started & paths.keys()
    while waiting:
        found.add(name := waiting.pop())
        later = imported_by(sources[paths[name]], paths[name].rpartition("/")[0].replace("/", "."))
        waiting |= {each for each in later & paths.keys() - found if each.partition(".")[0] not in NEVER_USED}
    return {paths[name] for name in found}


def pack(name: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(f"/folder/{name}", "w") as archive:
        for path, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED, 9)


def start_the_table() -> None:
    sys.dont_write_bytecode = True
    sys.path[:0] = [str(HOME / folder) for folder in FOLDERS]
    from spinlight_host.table import Table
    from spinlight_host.web import late_libraries  # noqa: F401
    from spinlight_host.web.worker import WorkerTable

    WorkerTable("{}", print)
    with Table() as table:
        table.start()
        if table.crashes:
            sys.exit(table.crashes[0])


def files_in(top: Path) -> dict[str, bytes]:
    return {path.relative_to(top).as_posix(): path.read_bytes() for path in top.rglob("*") if path.is_file()}


def main() -> None:
    shutil.copytree("/folder/spinlight", HOME)
    start_the_table()
    started = set(sys.modules)
    with zipfile.ZipFile(LIBRARY) as archive:
        library = {name: archive.read(name) for name in archive.namelist()}
    firmware, host = (files_in(HOME / folder) for folder in FOLDERS)
    late: dict[str, bytes] = {}
    for source in Path("/folder/late").iterdir():
        pack(f"{source.name}.zip", files := files_in(source))
        sys.path.append(str(source))
        late |= files
    for top in {module_name(path).partition(".")[0] for path in late if path.endswith(".py")}:
        with contextlib.suppress(ImportError):  # It may need a stand-in that only the page has.
            importlib.import_module(top)  # to learn which modules it loads by name, such as codecs
    codecs = {module_name(path) for path in library if path.removeprefix("encodings/").startswith(CODECS)}
    wanted = needed(library | host | late, sys.modules.keys() | codecs | {PLAYER, CONNECT})
    at_once = {path for path in library if module_name(path) in started}
    later = {path: library[path] for path in wanted & library.keys() - at_once}  # Source is the smaller.
    pack("python_stdlib.zip", later | {path + "c": bytecode(library[path], path, 2) for path in at_once})

    # Our sources go too: the simulator loads the firmware from them, and tracebacks quote them.
    wanted |= {path for path in host if "/on_pico/" in path}  # The installer sends these as text.
    host = {path: data for path, data in host.items() if path in wanted or not path.endswith(".py")}
    ours = {}
    for folder, files in zip(FOLDERS, (firmware, host), strict=True):
        for path, data in files.items():
            ours[place := f"{folder}/{path}"] = data
            if module_name(path) in started:
                ours[importlib.util.cache_from_source(place)] = bytecode(data, str(HOME / place), 0)
    pack("spinlight.zip", ours)


main()
