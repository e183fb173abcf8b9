"""Spinlight as people install it: into an empty environment, and run far from the checkout."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

import needs
from web_helpers import hosted, tab_at

ROOT = Path(__file__).parents[2]
WEB = ROOT / "host_sim" / "spinlight_host" / "web"

pytestmark = pytest.mark.slow


def run(*words, cwd=None):
    done = subprocess.run(list(map(str, words)), cwd=cwd, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def repository(folder):
    """A repository of the files as they are now, so that the test sees work that has yet to be committed."""
    git = needs.program("git", "git")
    folder.mkdir()
    for name in (
        "pyproject.toml",
        "README.md",
        "LICENSE",
        ".gitignore",
        "firmware",
        "host_sim",
        "hardware/spinlight_kit",
    ):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All of it"]):
        run(git, "-c", "user.name=test", "-c", "user.email=test@example.invalid", *words, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, repository])
def test_an_installed_spinlight_plays_and_makes_an_image(source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    venv.create(tmp_path / "env", symlinks=True)
    programs = tmp_path / "env" / "bin"
    pip = (sys.executable, "-m", "pip", "--python", programs / "python")
    run(*pip, "install", "--no-compile", source(tmp_path / "source"), cwd=tmp_path)
    (home := tmp_path / "home").mkdir()
    elsewhere = {"program": [programs / "spinlight"], "cwd": home, "HOME": str(home), "XDG_DATA_HOME": ""}

    with hosted("play", "--port", 0, "--no-browser", **elsewhere) as host:
        page = {path.relative_to(WEB / "page").as_posix(): path for path in (WEB / "page").rglob("*.*")}
        art = {f"art/{name}": WEB / "art" / name for name in ("states.svg", "trail.svg", "dial.svg", "leds.json")}
        for name, path in (page | art).items():
            if path.suffix != ".txt":
                with build_opener(ProxyHandler({})).open(host.address + name) as response:
                    assert response.read() == path.read_bytes(), name
        with tab_at(host) as tab:
            tab.send("file", "settings.txt", "seed = 7\nsleep_minutes = 0\n")
            tab.send("speed", 32)
            tab.reads("Buy & Sell")
            tab.tap(times=8)
            tab.until(lambda sight: sight["map"])
        assert host.stop() == (0, "")
    assert list(home.rglob("spinlight/flash/saves/states.json"))

    run(programs / "spinlight", "image", "--micropython", needs.pico_uf2(), "-o", "out.uf2", cwd=home)
    assert (home / "out.uf2").stat().st_size > Path(needs.pico_uf2()).stat().st_size
