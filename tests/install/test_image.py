"""`spinlight image`, down to what the boot ROM leaves on the flash."""

import random
from pathlib import Path

import pytest

import needs
from install import boot_rom
from install.boot_rom import RP2040, RP2350_ARM, RP2350_RISCV, XIP, micropython_like
from spinlight_host.device import filesystem, image, micropython, release
from spinlight_host.errors import UserError

MB = 1024 * 1024
# MICROPY_HW_FLASH_STORAGE_BYTES of each board, which lies at the end of its flash; and the .mpy header's architecture.
BOARDS = {
    "Pico": (RP2040, 2 * MB, 1408 * 1024, 4),
    "Pico 2": (RP2350_ARM, 4 * MB, 3072 * 1024, 7),
    "Pico 2 W": (RP2350_ARM, 4 * MB, 2560 * 1024, 7),
    "Pico 2, RISC-V": (RP2350_RISCV, 4 * MB, 3072 * 1024, 11),
}


def saved(data, name="micropython.uf2"):
    Path(name).write_bytes(data)
    return Path(name)


def used_flash(size=2 * MB):
    return bytearray(random.Random(1).randbytes(size))


def wrong_pages(uf2):
    flash = used_flash()
    boot_rom.drag(uf2, flash)
    return sum(flash[at - XIP : at - XIP + 256] != page for at, page in boot_rom.pages(uf2))


def test_the_official_pico_image_says_what_micropythons_source_says():
    base = micropython.load(Path(needs.pico_uf2()))
    assert (base.chip, base.board, base.arch) == ("RP2040", "pico", "armv6m")
    assert (base.filesystem_address, base.filesystem_size) == (XIP + 2 * MB - 1408 * 1024, 1408 * 1024)


def test_the_boot_rom_writes_every_page_of_our_image_and_spoils_a_naive_merge():
    official = boot_rom.pages(Path(needs.pico_uf2()).read_bytes())
    ours = image.build(needs.pico_uf2(), {})
    files = [(at, page) for at, page in boot_rom.pages(ours) if at >= 0x100A0000]

    assert boot_rom.pages(ours)[: len(official)] == official
    assert wrong_pages(ours) == 0
    assert wrong_pages(boot_rom.one_run(official + files)) > 100  # not padded to a whole sector
    assert wrong_pages(boot_rom.one_run(official) + boot_rom.one_run(files)) > 100  # restarts after the first part


@pytest.mark.parametrize("board", BOARDS)
def test_each_board_gets_the_firmware_where_its_micropython_looks_and_for_its_chip(board, family_files):
    family, flash_size, size, arch = BOARDS[board]
    base = micropython_like(family, files_at=XIP + flash_size - size, files_size=size)
    flash = used_flash(flash_size)

    uf2 = image.build(saved(base), family_files)

    assert boot_rom.drag(uf2, flash, family)
    assert uf2.startswith(boot_rom.E10_BLOCK) == (family != RP2040)
    files = filesystem.unpack(bytes(flash[-size:]))
    assert family_files.items() < files.items()
    assert [name for name in files if name.endswith(".py")] == ["main.py"]
    assert header_of_lights(files)[2] >> 2 == arch


def header_of_lights(files):
    """That module has machine code in it."""
    pack = files["spinlight/show.pack"]
    start = int.from_bytes(pack.partition(b"/lights.mpy")[2][:3])
    return pack[start : start + 4]


def test_nothing_of_an_older_filesystem_comes_back(firmware):
    wanted = firmware(1)
    flash = bytearray(b"\xff" * 0xA0000 + filesystem.pack({f"old/{n}": b"x" * 400 for n in range(99)}, 0x160000))
    boot_rom.drag(image.build(saved(micropython_like()), {}), flash)
    assert filesystem.unpack(bytes(flash[0xA0000:])) == wanted


def test_the_command_includes_the_files_as_typed_and_gives_the_same_image_twice(spinlight, firmware, family_files):
    wanted = firmware(1) | {name: family_files[name] for name in ("settings.txt", "leds.txt")}
    words = ["--settings", saved(wanted["settings.txt"], "mine.txt"), "--leds", saved(wanted["leds.txt"], "map.csv")]
    for output in ("a.uf2", "new/b.uf2"):
        assert spinlight("image", "--micropython", saved(micropython_like()), *words, "-o", output)[0] == 0

    flash = used_flash()
    boot_rom.drag(Path("a.uf2").read_bytes(), flash)
    assert filesystem.unpack(bytes(flash[0xA0000:])) == wanted
    assert Path("a.uf2").read_bytes() == Path("new/b.uf2").read_bytes()
    notices = Path("new/b.uf2.LICENSES.txt").read_text()
    assert all(words in notices for words in ("Damien P. George", "Raspberry Pi", "Redistributions in binary form"))


GOOD = micropython_like()
UNUSABLE = {
    "an empty file": (b"", "not a UF2"),
    "a web page": (b"<!doctype html>" * 99, "not a UF2"),
    "a download that stopped": (GOOD[:-100], "cut short"),
    "one that stopped between blocks": (GOOD[:-512], "cut short"),
    "only the RP2350's extra block": (boot_rom.E10_BLOCK, "cut short"),
    "a damaged one": (GOOD[:600] + bytes(512) + GOOD[1112:], "damaged"),
    "another maker's chip": (micropython_like(0x68ED2B88), "not for a Pico"),
    "two chips in one": (GOOD + micropython_like(RP2350_ARM)[512:], "more than one program"),
    "another program": (micropython_like(drive="CIRCUITPY"), "not MicroPython"),
    "an old version": (micropython_like(version="v1.24.1"), "needs 1.25 to"),
    "a very old version": (micropython_like(version="v1.9.4"), "needs 1.25 to"),
    "a version that we do not know": (micropython_like(version="v2.0.0-preview.5"), "needs 1.25 to"),
    "a Pico W's own": (micropython_like(board="pico_w"), "plain Pico's"),
    "no place for files": (micropython_like(files_size=0), "where its filesystem lies"),
    "an image with files in it": (micropython_like(files_at=XIP + 4096), "already holds files"),
}


@pytest.mark.parametrize("case", UNUSABLE)
def test_an_unusable_uf2_is_refused_with_the_reason(spinlight, case):
    data, reason = UNUSABLE[case]
    status, said = spinlight("image", "--micropython", saved(data), "-o", "out.uf2")
    assert status == 1 and reason in said and "micropython.org/download" in said
    assert not Path("out.uf2").exists()


@pytest.mark.parametrize(
    ("option", "data", "reason"),
    [
        ("--settings", b"sound = on\nbrigtness = 5\n", "typed.txt, line 2"),
        ("--settings", b"#" * 20_000, "typed.txt is over 16 KB"),
        ("--leds", b"TX\nTexxas\n", "typed.txt, line 2"),
    ],
)
def test_a_bad_typed_file_is_named_with_its_line(spinlight, option, data, reason):
    status, said = spinlight("image", "--micropython", saved(GOOD), option, saved(data, "typed.txt"), "-o", "out.uf2")
    assert status == 1 and reason in said
    assert not Path("out.uf2").exists()


def test_missing_inputs_and_impossible_outputs_are_named(spinlight, firmware):
    firmware(1)
    assert "cannot read absent.uf2" in spinlight("image", "--micropython", "absent.uf2", "-o", "a")[1]
    assert "cannot write ." in spinlight("image", "--micropython", saved(GOOD), "-o", ".")[1]
    assert "one of the inputs" in spinlight("image", "--micropython", saved(GOOD), "-o", "./micropython.uf2")[1]
    assert Path("micropython.uf2").read_bytes() == GOOD


def test_an_image_is_not_written_over_some_other_file(spinlight, firmware):
    firmware(1)
    Path("notes.txt").write_text("mine")
    status, error = spinlight("image", "--micropython", saved(GOOD), "-o", "notes.txt")

    assert (status, Path("notes.txt").read_text()) == (1, "mine")
    assert "would write over notes.txt" in error


def test_files_that_do_not_fit_are_refused():
    with pytest.raises(UserError, match="do not fit in the 64 KB"):
        image.build(saved(micropython_like(files_size=64 * 1024)), {})


def test_a_mistake_in_the_firmware_is_named_with_its_file_and_line(firmware):
    firmware(1)
    (release.FIRMWARE_PACKAGE / "rules" / "race.py").write_text("laps = 3\nif laps\n")
    with pytest.raises(UserError, match=r'rules/race.py", line 2'):
        release.files("armv6m")


def test_the_pinned_compiler_writes_the_mpy_version_that_we_promise(firmware):
    header = header_of_lights(firmware(1))
    assert (header[1], header[2] & 3) == release.MPY_VERSION
