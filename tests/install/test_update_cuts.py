"""The power is cut at every program and erase of an update, on real littlefs, in each way that a write can tear."""

import pytest

from install.fake_pico import PICO_W, FakePico, aged, flash_with
from spinlight_host.device import release, update, voice
from spinlight_host.device.pico import SCRATCH, Pico
from spinlight_host.user_files import plain

LEFTOVERS = (SCRATCH, update.BUNDLE)  # harmless, and cleared by the next install


def cuts_during(flash, action):
    """Each flash that a cut could leave, in order."""
    cuts = []
    flash.before = lambda operation: cuts.extend(twin for _, twin in flash.cuts(operation, seed=len(cuts)))
    action(FakePico(flash))
    flash.before = None
    return cuts


def install(pico):
    update.install(Pico(pico), release.files("armv6m"))
    voice.install(Pico(pico))


def after_power_up(flash):
    return {name: data for name, data in FakePico(flash).power_up().files().items() if name not in LEFTOVERS}


def outcomes(cuts, old, new):
    """A copy of the user's main.py is made ahead of the switch, so "old" may have that too."""
    states = [(old, "old"), (old | {"kept-1/main.py": old.get("main.py")}, "old"), (new, "new")]
    return [next((name for files, name in states if files == found), "broken") for found in map(after_power_up, cuts)]


def assert_one_switch(found):
    assert set(found) == {"old", "new"}
    last_old = len(found) - 1 - found[::-1].index("old")
    assert last_old // 4 <= found.index("new") // 4  # Only the tears of one operation can go either way.


@pytest.mark.parametrize("clutter", [0, 9])
def test_f18_every_cut_of_an_update_leaves_the_old_version_or_the_new(firmware, family_files, clutter):
    """Clutter spreads the root folder over several blocks, where a rename takes littlefs two steps."""
    family_files |= {f"{first}{number}.txt": b"x" * 400 for first in "ant" for number in range(clutter)}
    stale = {"spinlight/power_up.py": b"stale"}
    old = firmware(1) | family_files | stale
    new = firmware(2) | family_files | {"kept-1/spinlight/power_up.py": b"stale"}
    flash = flash_with(old, PICO_W)
    found = outcomes(cuts_during(flash, install), old, new)
    assert_one_switch(found)


def test_f18_the_users_files_are_converted_at_the_same_moment_as_the_code(firmware):
    own = {"cards.txt": "state;fact\nOhio;Our café.\n".encode("cp1252"), ".plain/stale.txt": b"of another version"}
    old, new = firmware(1) | own, firmware(2) | own
    plain.apply(new)
    assert ".plain/cards.txt" in new and ".plain/stale.txt" not in new
    assert_one_switch(outcomes(cuts_during(flash_with(old, PICO_W), install), old, new))


def test_f18_every_cut_of_a_first_install_leaves_the_users_program_or_ours(firmware):
    old = {"main.py": b"blink()\n" * 99, "boot.py": b"connect()\n"}
    new = firmware(1) | {f"kept-1/{name}": data for name, data in old.items()}
    flash = flash_with(old, PICO_W)
    found = outcomes(cuts_during(flash, install), old, new)
    assert_one_switch(found)


def test_f18_a_second_cut_while_the_pico_finishes_by_itself_changes_nothing(firmware, family_files):
    old, new = firmware(1) | family_files, firmware(2) | family_files
    first_cuts = cuts_during(flash_with(old, PICO_W), install)
    second_cuts = [cut for flash in first_cuts[::29] for cut in cuts_during(flash, FakePico.power_up)]
    found = outcomes(second_cuts, old, new)
    assert set(found) == {"new"}


def test_f18_after_any_cut_another_install_leaves_exactly_its_own_version(firmware, family_files):
    flash = flash_with(firmware(1) | family_files, PICO_W)
    firmware(2)
    cuts = cuts_during(flash, install)
    newest = firmware(3) | family_files
    for cut in cuts[::5]:
        pico = FakePico(cut)
        install(pico)
        assert pico.files() == newest


@pytest.mark.parametrize("blocks", [PICO_W, 48], ids=["room for two voices", "room for one"])
def test_a_cut_while_the_voice_is_replaced_leaves_a_whole_voice_or_none(firmware, family_files, blocks):
    first, second = bytes(range(256)) * 200, bytes(range(255, -1, -1)) * 200
    flash = flash_with(firmware(1, voice=first) | family_files, blocks)
    rest = firmware(1, voice=second) | family_files
    del rest[release.VOICE]

    found = [after_power_up(cut) for cut in cuts_during(flash, install)[::3]] + [after_power_up(flash)]

    assert {files.pop(release.VOICE, None) for files in found} == {first, second, *[None] * (blocks < PICO_W)}
    assert all(files == rest for files in found)


def test_these_cuts_catch_an_update_that_writes_in_place(firmware):
    old, new = firmware(1), firmware(2)
    new = {name: new.get(name, data) for name, data in old.items()}

    def overwrite(pico):
        board = Pico(pico)
        for name, data in new.items():
            board.write(name, data)

    assert "broken" in outcomes(cuts_during(flash_with(old, PICO_W), overwrite), old, new)


@pytest.mark.slow
def test_f18_every_cut_of_an_update_of_the_real_firmware(family_files):
    new = release.files("armv6m") | family_files
    old = aged(release.files("armv6m"), every=4) | family_files
    found = outcomes(
        cuts_during(flash_with(old), lambda pico: update.install(Pico(pico), release.files("armv6m"))), old, new
    )
    assert_one_switch(found)
