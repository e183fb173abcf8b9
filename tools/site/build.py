"""Writes the browser table as a static site: `make site`, or `python tools/site/build.py [FOLDER]`.

The site is the page that `spinlight play` serves, with static/ laid over it, and Pyodide to run the same Python.
"""

import argparse
import base64
import hashlib
import html
import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib import metadata
from pathlib import Path

from PIL import Image, ImageDraw

from spinlight_host.device import reflash, release
from spinlight_host.web.connect.jobs import ARCHES
from spinlight_kit.electronics import baskets, first_spin

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
WEB = PROJECT / "host_sim" / "spinlight_host" / "web"
KIT = PROJECT / "hardware" / "spinlight_kit"
PYODIDE = PROJECT / "node_modules" / "pyodide"
PYTHON_FILES = ("pyodide.asm.wasm", "python_stdlib.zip", "spinlight.zip")  # The progress bar counts these.
PAPERS = {"letter": "US Letter", "a4": "A4"}
_FIRST = ("dial", "first-spin", "matrix")  # the files that a beginner needs
_DOWNLOADS = "downloads"  # These are not kept for playing offline.

# The pure-Python libraries that the site carries. Each is copied, with its licence, from the Python that builds it.
# It is fetched by its first `import`, so import it inside a function.
LIBRARIES = ("anyascii", "chardet", "et_xmlfile", "fonttools", "mpremote", "openpyxl", "xlfmt")
_NOT_FOR_A_BROWSER = (".so", ".c", ".pyd", ".pyc", ".pyi", ".pth", ".yaml")
_NOTICES = ("licen", "copying", "notice")


def build(site: Path) -> None:
    """The old site stays as it is unless the new one is whole."""
    if site.exists() and any(site.iterdir()) and not (site / "sw.js").is_file():
        sys.exit(f"{site} holds something other than a Spinlight site, and is left as it is. Name a new folder.")
    if not (PYODIDE.is_dir() and shutil.which("node")):
        sys.exit("The site needs Node.js, and Pyodide from npm. Install Node.js, and run: npm ci")
    site.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=site.parent, prefix=".site-") as scratch:
        draft = Path(scratch, "site")
        _add_page(draft)
        add_downloads(draft)
        _add_python(draft / "python", Path(scratch))
        _list_for_offline(draft)
        shutil.rmtree(site, ignore_errors=True)
        draft.rename(site)


def _add_page(site: Path) -> None:
    shutil.copytree(WEB / "page", site)
    shutil.copytree(WEB / "art", site / "art", ignore=shutil.ignore_patterns("*.png", "dial*"))
    shutil.copytree(HERE / "static", site, dirs_exist_ok=True)
    _fill(site / "index.html", "<!-- site -->", (site / "head.html").read_text("utf-8").strip())
    (site / "head.html").unlink()
    _fill(site / "index.html", "<!-- build -->", '<a href="build.html">Build a real one</a>')
    shutil.copyfile(PROJECT / "LICENSE", site / "LICENSE.txt")
    shutil.copyfile(KIT / "data" / "atlas-ISC.txt", site / "art" / "atlas-ISC.txt")
    for size in (180, 192, 512):
        _icon(site / "logo.svg").resize((size, size), Image.Resampling.LANCZOS).save(site / f"icon-{size}.png")


def _icon(logo: Path) -> Image.Image:
    """The logo's circles on a full square, with the margin that a phone may cut away."""
    circles = re.findall(r'cx="(.*?)" cy="(.*?)" r="(.*?)" fill="(.*?)"', logo.read_text("utf-8"))
    icon = Image.new("RGB", (1024, 1024), circles[0][3])
    for x, y, radius, color in circles:
        ImageDraw.Draw(icon).circle((96 + float(x) * 26, 96 + float(y) * 26), float(radius) * 26, color)
    return icon


def _add_python(folder: Path, scratch: Path) -> None:
    leave = shutil.ignore_patterns("__pycache__", "art", "page", "*.ini")
    for top in ("firmware", "host_sim"):
        shutil.copytree(PROJECT / top, scratch / "spinlight" / top, ignore=leave)
    outlines = (WEB / "art" / "leds.json").relative_to(PROJECT)  # for the report's maps
    (scratch / "spinlight" / outlines.parent).mkdir()
    shutil.copyfile(PROJECT / outlines, scratch / "spinlight" / outlines)
    not_drawn = shutil.ignore_patterns("__pycache__", "case", "electronics", "pcb", "*.json")  # It draws own trails.
    shutil.copytree(KIT, scratch / "late" / "kit" / KIT.name, ignore=not_drawn)
    for name in LIBRARIES:
        _copy_library(name, scratch / "late" / name)
    if subprocess.run(["node", HERE / "compile.mjs", scratch], stdout=subprocess.DEVNULL).returncode:
        sys.exit("The table does not start under Pyodide, for the reason above.")
    folder.mkdir()
    for packed in scratch.glob("*.zip"):
        shutil.copyfile(packed, folder / packed.name)
    (folder / "LICENSES.txt").write_text("\n\n".join([_python_notice(), *map(_notice, LIBRARIES)]), "utf-8")
    for arch in ARCHES:  # for Connect to install
        (folder / f"pico-{arch}.zip").write_bytes(reflash.zipped(release.files(arch)))
    shutil.copyfile(PYODIDE / "pyodide.asm.wasm", folder / "pyodide.asm.wasm")
    for name in ("pyodide", "pyodide.asm"):  # Some hosts don't know that .mjs is JavaScript.
        shutil.copyfile(PYODIDE / f"{name}.mjs", folder / f"{name}.js")
    facts = {
        "lock": {"info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"], "packages": {}},
        "bytes": sum((folder / name).stat().st_size for name in PYTHON_FILES),
        "late": {top.stem: f"{top.parent.name}.zip" for top in sorted(scratch.glob("late/*/*"))},
    }
    (folder / "facts.js").write_text(f"export default {json.dumps(facts)};\n")


def _copy_library(name: str, folder: Path) -> None:
    """The library's packages, without the native code that only makes them faster."""
    for file in metadata.files(name) or ():
        top = file.parts[0]
        if top != ".." and not top.endswith(".dist-info") and file.suffix not in _NOT_FOR_A_BROWSER:
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(str(file.locate()), folder / file)


def _notice(name: str) -> str:
    """The library's name, version and licence."""
    about = metadata.metadata(name)
    texts = [file.read_text() for file in metadata.files(name) or () if file.name.lower().startswith(_NOTICES)]
    texts = texts or [about["License-Expression" if "License-Expression" in about else "License"]]
    return "\n\n".join([f"===== {about['Name']} {about['Version']} =====", *texts])


def _python_notice() -> str:
    """Pyodide's package has no copy of Python's licence, which is the same for the Python that builds the site."""
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    if not (licence := next(filter(Path.is_file, places), None)):
        sys.exit(f"The site must carry Python's licence, and {places[0]} is missing.")
    changes = "Built for WebAssembly by Pyodide. Modules that Spinlight does not use are left out of its library."
    return "\n\n".join(["===== CPython =====", changes, licence.read_text("utf-8")])


def add_downloads(site: Path) -> None:
    folder, page = site / _DOWNLOADS, site / "build.html"
    lists = []
    for paper, title in PAPERS.items():
        shutil.copytree(PROJECT / "hardware" / "print" / paper, folder / paper)
        lists.append(f"<h3>On {title} paper</h3>" + _links(folder / paper, site))
        lists.append("<p>With little ink:</p>" + _links(folder / paper / "low-ink", site))
    shutil.copytree(PROJECT / "hardware" / "parts", folder / "parts")
    shutil.copy(PROJECT / "hardware" / "wiring" / "first-spin.svg", folder)
    _fill(page, "<!-- wires -->", first_spin.caption())
    _fill(page, "<!-- basket -->", _basket())
    _fill(page, "<!-- kit -->", "\n".join([*lists, "<h3>Lists of parts</h3>" + _links(folder / "parts", site)]))


def _basket() -> str:
    items = (
        f'<li><img src="{_DOWNLOADS}/parts/pictures/{row.picture}.svg" alt="">{row.words.replace("**", "")}</li>'
        for row in baskets.BASKETS["first-spin"]
    )
    return f'<ul class="basket">{"".join(items)}</ul>'


def _links(folder: Path, site: Path) -> str:
    items = (
        f'<li><a href="{html.escape(path.relative_to(site).as_posix())}">'
        f"{html.escape(path.stem.replace('-', ' ').capitalize())}</a></li>"
        for path in sorted(folder.iterdir(), key=lambda path: (not path.stem.startswith(_FIRST), path.stem))
        if path.is_file()
    )
    return f'<ul class="files">{"".join(items)}</ul>'


def _list_for_offline(site: Path) -> None:
    """Any change to any file changes sw.js, which is how a browser learns of an update."""
    files = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
        for path in sorted(site.rglob("*"))
        if path.is_file() and not (name := path.relative_to(site).as_posix()).startswith((_DOWNLOADS, "sw.js"))
    }
    _fill(site / "sw.js", "{/* files */}", json.dumps(files, indent=2))


def _fill(path: Path, mark: str, text: str) -> None:
    before, after = path.read_text("utf-8").split(mark)
    path.write_text(before + text + after, "utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes the browser table as a static site.")
    parser.add_argument("folder", nargs="?", type=Path, default=PROJECT / "site", help="(default: site/)")
    args = parser.parse_args()
    build(args.folder.resolve())
    print(f"The site is in {args.folder}. To try it: python -m http.server --bind 127.0.0.1 --directory {args.folder}")


if __name__ == "__main__":
    main()
