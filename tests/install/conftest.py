import contextlib
import json
import random
from binascii import crc32
from types import SimpleNamespace

import pytest

from install.fake_pico import PICO, FakePico, flash_with
from spinlight_host import cli
from spinlight_host.device import discovery, download, link, release


@pytest.fixture(autouse=True)
def computer(tmp_path, monkeypatch):
    """A computer with nothing plugged in and no network, whatever the one that runs the tests has."""
    computer = SimpleNamespace(ports=[], drives=[], real_mount_points=discovery._mount_points)
    monkeypatch.setattr(discovery.list_ports, "comports", lambda: computer.ports)
    monkeypatch.setattr(discovery, "_mount_points", lambda: computer.drives)
    monkeypatch.setattr(discovery, "_LABELS", tmp_path / "by-label")
    monkeypatch.setattr(download, "SITE", (tmp_path / "no-site").as_uri() + "/")
    monkeypatch.setattr(download.platformdirs, "user_cache_path", lambda *name, **how: tmp_path / "cache")
    monkeypatch.setattr(download.platformdirs, "user_data_path", lambda *name, **how: tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    computer.add_port = lambda device, vid=0x2E8A, pid=5: computer.ports.append(
        SimpleNamespace(device=device, vid=vid, pid=pid)
    )
    return computer


@pytest.fixture
def spinlight(capsys):
    """Runs a command. Gives its exit status, and everything that it printed."""

    def run(*words):
        status = cli.main([str(word) for word in words])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def plug_in(computer, monkeypatch):
    """Plugs in a pretend Pico that holds these files, in place of any other."""

    def plug_in(files=None, blocks=PICO, flash=None, **board):
        pico = FakePico(flash or flash_with(files or {}, blocks), **board)
        monkeypatch.setattr(link, "connect", lambda port: contextlib.nullcontext(pico))
        computer.ports.clear()
        computer.add_port("/dev/ttyACM0")
        return pico

    return plug_in


@pytest.fixture
def firmware(tmp_path, monkeypatch):
    """`firmware(n)` makes version n of a small firmware the one to install, and gives its files on a Pico.

    From one version to the next, files change, grow, stay, come and go, and so do a folder and main.py.
    """

    def choose(version, arch="armv6m", voice=b""):
        def text(size):
            return f"TEXT = {random.Random(size).randbytes(size // 2).hex()!r}\n"

        sources = {
            "main.py": f"from spinlight.power_up import main\nmain()  # {version}\n",
            "spinlight/__init__.py": f"VERSION = '{version}.0.0'\n",
            "spinlight/power_up.py": f"def main():\n    print('version {version} runs')\n",
            "spinlight/rules/tiny.py": f"N = {version}\n",
            "spinlight/rules/same.py": text(900),
            "spinlight/rules/grows.py": text(2500 * version),
            "spinlight/show/lights.py": "@micropython.viper\ndef twice(x: int) -> int:\n    return 2 * x\n",
            f"spinlight/only_{version}/game.py": text(700 + version),
        }
        root = tmp_path / f"firmware-{version}"
        for name, source in sources.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(source)
        if voice:
            (root / release.VOICE).write_bytes(voice)
        monkeypatch.setattr(release, "FIRMWARE_MAIN", root / "main.py")
        monkeypatch.setattr(release, "FIRMWARE_PACKAGE", root / "spinlight")
        return release.files(arch) | ({release.VOICE: voice} if voice else {})

    return choose


@pytest.fixture
def family_files():
    """What a family has on its Pico."""
    from spinlight.rules import new_game
    from typed_files import KIT

    body = json.dumps({"game": new_game("states", players=3, seed=7).snapshot(), "seats": [], "notes": {}}).encode()
    return {
        "settings.txt": b"# ours\r\nbrightness = 25\r\n",
        "leds.txt": "\n".join(reversed(KIT)).encode(),
        "saves/states.json": b'{"format":1,"crc":"%08x","data":%s}\n' % (crc32(body), body),
        "crash.log": b"--- Spinlight 1.0.0\nValueError: too many oxen\n",
    }
