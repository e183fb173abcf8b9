"""`spinlight install` on a Pico that has MicroPython."""

import pytest

from install.fake_pico import ARMV7EMSP, RV32IMC, mpy
from spinlight_host.device import release, update
from spinlight_host.device.pico import program

BLINK = {"main.py": b"import blink\n", "boot.py": b"import wifi\n"}
OTHER_FILES = {"blink.py": b"pass\n", "lib/ssd1306.py": b"pass\n", "notes é.txt": b"\x00\x04\xff"}


def under(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


def untouched(pico):
    return pico.flash.programs == 0 and not pico.flash.erases


def test_a_first_install_gives_the_same_files_as_an_image(spinlight, plug_in):
    pico = plug_in()
    status, said = spinlight("install")
    assert (status, pico.files()) == (0, release.files("armv6m") | {release.VOICE: release.voice()})
    assert "MicroPython 1.25.0 on /dev/ttyACM0" in said


def test_f26_an_update_keeps_the_users_files_and_leaves_nothing_of_the_old_version(
    spinlight, plug_in, firmware, family_files
):
    pico = plug_in(firmware(1) | family_files | OTHER_FILES)
    new = firmware(2)
    assert spinlight("install")[0] == 0
    assert pico.files() == new | family_files | OTHER_FILES
    assert "only_1" not in pico.littlefs.listdir("spinlight")


def test_the_same_version_again_writes_nothing(spinlight, plug_in, firmware):
    pico = plug_in(firmware(1))
    assert "already installed" in spinlight("install")[1]
    assert untouched(pico)


def test_only_what_differs_is_sent(spinlight, plug_in):
    ours = release.files("armv6m") | {release.VOICE: release.voice()}
    pico, sent = plug_in({name: data for name, data in ours.items() if name != "spinlight/spinlight.pack"}), []
    pico.garble = lambda code: sent.append(code) or code
    assert spinlight("install")[0] == 0
    assert pico.files() == ours
    assert sum(map(len, sent)) < sum(map(len, release.files("armv6m").values())) / 10


def test_an_earlier_programs_main_and_boot_are_kept_aside(spinlight, plug_in, firmware):
    earlier = under("kept-1", {"main.py": b"from long ago"})
    pico = plug_in(BLINK | OTHER_FILES | earlier)
    new = firmware(1)
    said = spinlight("install")[1]
    assert pico.files() == new | OTHER_FILES | earlier | under("kept-2", BLINK)
    assert "Your main.py is kept on the Pico as kept-2/main.py" in said


def test_a_boot_py_added_to_spinlight_stays(spinlight, plug_in, firmware):
    pico = plug_in(firmware(1) | {"boot.py": BLINK["boot.py"]})
    new = firmware(2)
    spinlight("install")
    assert pico.files() == new | {"boot.py": BLINK["boot.py"]}


def test_edits_made_on_the_pico_are_kept_aside_where_they_cannot_shadow_ours(spinlight, plug_in, firmware):
    ours = firmware(1)
    edits = {
        "main.py": ours["main.py"] + b"# mine\n",
        "spinlight/power_up.py": b"stale",
        "spinlight/rules/same.mpy": b"M",
    }
    pico = plug_in(ours | edits)
    spinlight("install")
    assert pico.files() == ours | under("kept-1", edits)


@pytest.mark.parametrize(
    "in_the_way",
    [{"spinlight": b"a file"}, {"spinlight/power_up.py": b"by hand", "spinlight/é/x.py": b"1"}],
    ids=["a file", "a copy made by hand"],
)
def test_something_else_called_spinlight_is_kept_aside(spinlight, plug_in, firmware, in_the_way):
    pico = plug_in(in_the_way)
    new = firmware(1)
    spinlight("install")
    assert pico.files() == new | under("kept-1", in_the_way)


@pytest.mark.parametrize("manifest", [b"", b"[]", b'{"version": 1}', b'{"version":1,"code":1,"files":{"main.py":7}}'])
def test_a_damaged_manifest_is_mended(spinlight, plug_in, firmware, manifest):
    ours = firmware(1)
    pico = plug_in(ours | {release.MANIFEST: manifest})
    spinlight("install")
    assert pico.files() == ours


def test_the_manifest_of_format_1_still_tells_our_files_from_the_users(spinlight, plug_in, firmware):
    manifest = b'{"format":1,"version":"1.0.0","code":"armv6m","files":{"spinlight/old.mpy":"ba7816bf8f01"}}'
    pico = plug_in({release.MANIFEST: manifest, "spinlight/old.mpy": b"abc"})
    new = firmware(1)
    spinlight("install")
    assert pico.files() == new


@pytest.mark.parametrize(
    ("loads", "arch"),
    [
        (mpy(arch=ARMV7EMSP), "armv7emsp"),
        (mpy(arch=RV32IMC) | 1 << 16, "rv32imc"),  # Higher bits name extensions to the instruction set.
    ],
)
def test_f25_the_code_is_compiled_for_the_board(spinlight, plug_in, firmware, loads, arch):
    pico = plug_in(firmware(1), mpy=loads)
    new = firmware(2, arch)
    spinlight("install")
    assert pico.files() == new


def test_f25_another_makers_board_is_left_untouched(spinlight, plug_in):
    pico = plug_in(BLINK, platform="esp32")
    status, said = spinlight("install")
    assert status == 1 and "not a Pico" in said
    assert untouched(pico)


def test_a_garbled_transfer_is_caught_before_the_switch(spinlight, plug_in, firmware, family_files):
    old = firmware(1) | family_files
    pico = plug_in(old)
    firmware(2)
    pico.garble = lambda code: code[:40] + code[40:60].swapcase() + code[60:] if "(append(" in code else code
    status, said = spinlight("install")
    assert status == 1 and "garbled" in said
    assert pico.files() == old


def test_a_file_that_is_unpacked_wrongly_is_named_and_the_next_install_mends_it(spinlight, plug_in, firmware):
    pico, ours = plug_in(), firmware(1)
    pico.garble = lambda code: code + "\nopen('spinlight/spinlight.pack', 'wb').close()" * code.startswith("exec(")
    status, said = spinlight("install")
    assert status == 1 and "spinlight/spinlight.pack does not read back" in said

    pico.garble = lambda code: code
    assert spinlight("install")[0] == 0
    assert ours.items() <= pico.files().items()


def test_an_update_whose_bundle_is_lost_gives_way_to_a_new_one(spinlight, plug_in, firmware):
    pico = plug_in(firmware(1) | {"main.py": program("finish.py").encode(), update.BUNDLE: b"spoilt"})
    new = firmware(2)
    assert spinlight("install")[0] == 0
    assert pico.files() == new
