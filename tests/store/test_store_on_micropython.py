"""The store under real MicroPython: the same results as on the desktop, from little code."""

import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import needs
from spinlight.store import saves
from spinlight_host.paths import FIRMWARE_PACKAGE
from spinlight_host.user_files import plain
from typed_files import FIXTURES, SAVED_BY

TYPED = ("settings.txt", "leds.txt")
READ_AND_CHANGE = """
from spinlight.store import ledmap, settings_file
print("[")
for folder in sorted(os.listdir()):
    os.chdir(folder)
    leds, found = ledmap.load(), settings_file.load()
    results = [leds.count, leds.states, sorted(leds.spaces.items()), leds.problems]
    results += [dict(found.values), found.given, found.problems, settings_file.change(found, "brightness", 7)]
    with open("settings.txt", "rb") as file:
        print(json.dumps(results + [file.read().hex()]), ",")
    os.chdir("..")
print("null]")
"""

# MicroPython's own littlefs and file objects, on a small flash in memory. The power goes before each operation in turn.
CUT_AND_FILL = """
import vfs
from spinlight.store import saves

class Flash:
    def __init__(self, data):
        self.data, self.cuts = data, []
    def readblocks(self, block, buffer, offset=0):
        buffer[:] = self.data[block * 4096 + offset : block * 4096 + offset + len(buffer)]
    def writeblocks(self, block, buffer, offset=0):
        self.cuts.append(self.data[:])
        self.data[block * 4096 + offset : block * 4096 + offset + len(buffer)] = buffer
    def ioctl(self, request, block):
        if request == 6:
            self.writeblocks(block, b"\\xff" * 4096)
        return {4: len(self.data) // 4096, 5: 4096}.get(request, 0)

def power_up(flash):
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/")
    os.chdir("/")

flash = Flash(bytearray(b"\\xff" * 4096 * 8))
vfs.VfsLfs2.mkfs(flash, progsize=256)
found = []
for turn in range(12):
    power_up(flash)
    flash.cuts = []
    assert saves.write("die", {"turn": turn, "notes": "." * 900})
    for data in flash.cuts + [flash.data[:]]:
        power_up(Flash(data))
        found.append([turn, (saves.read("die") or {"turn": -1})["turn"]])
power_up(flash)
print(json.dumps([found, saves.write("die", {"notes": "." * 16000}), saves.read("die")["turn"], os.listdir("saves")]))
"""


def run(script, python=None, folder=".", options=()):
    start = f"import json, os, sys\nsys.path.insert(0, {str(FIRMWARE_PACKAGE.parent)!r})\n"
    command = [python or needs.micropython(), *options, "-c", start + script]
    done = subprocess.run(command, cwd=folder, capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")[-2000:]
    return json.loads(done.stdout)


def mangled(data, chance):
    data = bytearray(data)
    for _ in range(chance.randrange(1, 12)):
        at = chance.randrange(len(data))
        data[at : at + chance.randrange(3)] = chance.choice([chance.randbytes(1), chance.randbytes(3), b"e", b"1", b""])
    return data


@pytest.mark.slow
def test_f27_good_and_mangled_files_read_and_change_the_same_as_on_the_desktop():
    chance = random.Random(7)
    samples = [save((FIXTURES / name).read_text()) for name in TYPED for save in SAVED_BY.values()]
    samples += [mangled(sample, chance) for sample in samples * 3] + [b"", b"{\\rtf1}", b"\xc0\x80=\xed\xa0\x80"]
    for index, sample in enumerate(samples):
        Path(f"desktop/{index}/.plain").mkdir(parents=True)
        typed = dict.fromkeys(TYPED, sample)
        for path, data in (typed | plain.prepare(typed)).items():
            Path(f"desktop/{index}", path).write_bytes(data)
    shutil.copytree("desktop", "pico")

    assert run(READ_AND_CHANGE, folder="pico") == run(READ_AND_CHANGE, sys.executable, "desktop")


def test_saves_pass_between_the_desktop_and_micropython():
    data = {"name": "Zo\xeb", "list": [1, None, True]}
    saves.write("desktop", data)
    Path("saves/bad.json").write_bytes(b"\xff{")
    Path("saves/new.json").write_bytes(b'{"format":2,}')

    assert (
        run("""
from spinlight.store import saves
print(json.dumps([saves.write(slot, saves.read("desktop")) for slot in ("pico", "bad", "new")]))
""")
        == [True] * 3
    )
    assert saves.read("pico") == data
    assert Path("saves/bad.damaged").exists()
    assert Path("saves/new.newer1").exists()


def test_f18_f19_micropython_s_own_littlefs_keeps_the_save_through_cuts_and_a_full_flash():
    found, written, turn, left = run(CUT_AND_FILL)

    assert len(found) > 60
    assert {turn - saved for turn, saved in found} == {0, 1}
    assert (written, turn, left) == (False, 11, ["die.json"])


def test_f28_a_crash_is_logged_with_micropython_s_traceback():
    line = run("""
from spinlight.store import crashlog
try:
    {}["truck"]
except KeyError as error:
    print(json.dumps(crashlog.write(error)))
""")

    assert line == "KeyError: truck"
    assert Path("crash.log").read_text().splitlines()[1::2] == (FIXTURES / "crash.log").read_text().splitlines()[1::2]


WORST = [
    *(b"moves = " + piece * 16384 for piece in (b"\n", b"x\n", b";x\n", b"17 ", b"TX\n", b"\xe9\r", b"a\0")),
    *(b"names = " + piece * 16384 for piece in (b"zq,", b"zq ")),
    *((b"names = " + line + b"\n") * 99 for line in (b"zq," * 200, b"zq " * 2666, b"zq / " * 1600)),
    b"sound=7\n" * 2048,
]


@pytest.mark.slow
@pytest.mark.parametrize("text", WORST, ids=range(len(WORST)))
def test_f27_the_worst_16_kb_files_do_not_stop_the_start_on_a_small_heap(text):
    for name in TYPED:
        Path(name).write_bytes(text[:16384])
    script = """
import gc
gc.threshold(30_000)  # as at power-up
from spinlight.store import ledmap, settings_file
print(json.dumps([len(reader.load().problems) for reader in (settings_file, ledmap)]))
"""

    assert all(1 <= count <= 21 for count in run(script, options=["-X", "heapsize=200k"]))
