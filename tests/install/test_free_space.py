"""Room for an update, with the real firmware."""

import json
import random
import re
from pathlib import Path

import pytest

from install.fake_pico import PICO, PICO_2, aged, as_saved
from spinlight.rules import catalog
from spinlight_host.device import release
from spinlight_host.user_files import own_cards, plain

FIRST_RELEASE = Path(__file__).parents[1] / "fixtures" / "install"
noise = random.Random(1).randbytes


def first_release():
    """Its manifest, over stand-ins of its files' true sizes."""
    files = {name: noise(size) for name, size in json.loads((FIRST_RELEASE / "sizes.json").read_bytes()).items()}
    manifest = json.loads((FIRST_RELEASE / "installed.json").read_bytes())
    manifest["files"] = {name: release.digest(files[name]) for name in manifest["files"]}
    return files | {release.MANIFEST: json.dumps(manifest).encode()}


@pytest.fixture
def in_use(family_files):
    """Every game saved, and a class's records."""
    family_files |= {f"saves/{slot}.json": noise(2000) for slot in [*catalog.names(), "last", "setup"]}
    family_files |= {f"records/{number}.txt": noise(3500) for number in range(1, 9)}
    return family_files | {"settings.txt": noise(2000), "crash.log": noise(4000)}


@pytest.mark.parametrize("before", ["the first release", "this one"])
def test_a_pico_in_use_has_room_for_the_voice_and_for_an_update_of_every_file(spinlight, plug_in, in_use, before):
    now, voice = release.files("armv6m"), {release.VOICE: release.voice()}
    old = first_release() if before == "the first release" else aged(now) | {release.VOICE: release.voice()[::-1]}
    pico = plug_in(old | in_use, PICO)

    status, said = spinlight("install")

    assert status == 0, said
    assert as_saved(pico.files()) == now | voice | in_use


def test_a_pico_has_room_for_the_voice_beside_the_most_that_a_class_can_store(spinlight, plug_in, in_use):
    most = in_use | {f"records/{number}.txt": noise(8 * 3400) for number in range(1, 7)}
    rows = (f"{number},{'Wordy ' * 20}" for number in range(own_cards.MOST_ROWS))
    most["cards.txt"] = "\n".join(["answer,question", *rows]).encode()
    plain.apply(most)
    pico = plug_in(most, PICO)

    status, said = spinlight("install")

    assert status == 0, said
    assert pico.files() == release.files("armv6m") | {release.VOICE: release.voice()} | most


@pytest.mark.parametrize("before", ["another program", "an older version"])
def test_the_switch_is_never_made_without_room_to_finish(spinlight, plug_in, before):
    """With too little free flash, nothing changes. With as little as the installer accepts, it finishes."""
    new = release.files("armv6m")
    old = {"another program": {"main.py": b"blink()"}, "an older version": aged(new)}
    used = plug_in(old[before], PICO_2).littlefs.used_block_count
    pico = plug_in(old[before], used + 8)
    status, said = spinlight("install")
    assert status == 1 and "Remove some files" in said
    assert pico.flash.programs == 0 and not pico.flash.erases
    free, needed = (int(kb) // 4 for kb in re.findall(r"(\d+) KB", said))

    pico = plug_in(old[before], used + 8 + needed - free)
    assert spinlight("install")[0] == 0
    assert new.items() <= pico.files().items()


def test_a_restore_that_would_leave_no_room_for_a_save_changes_nothing(spinlight, plug_in, tmp_path):
    pico = plug_in(release.files("armv6m") | {release.VOICE: release.voice(), "mine.bin": noise(400_000)}, PICO)
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours" / "settings.txt").write_text("names = Ana")
    (tmp_path / "ours" / "own_voice.bin").write_bytes(noise(250_000))
    status, said = spinlight("restore", str(tmp_path / "ours"))
    assert status == 1 and "The largest is own_voice.bin" in said
    assert pico.flash.programs == 0

    (tmp_path / "ours" / "own_voice.bin").write_bytes(noise(40_000))
    assert spinlight("restore", str(tmp_path / "ours"))[0] == 0
    assert len(pico.files()["own_voice.bin"]) == 40_000
