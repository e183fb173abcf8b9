"""`spinlight install` where MicroPython must be put on or replaced. A folder stands for the drive."""

import errno
import hashlib
import http.server
import io
import os
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

import needs
from install import boot_rom
from install.boot_rom import RP2040, RP2350_ARM, micropython_like
from install.fake_pico import ARMV7EMSP, PICO, PICO_2, PICO_2_W, PICO_W, as_saved, flash_with, mpy
from spinlight_host import nor_flash
from spinlight_host.device import bootsel, download, filesystem


@pytest.fixture
def site(monkeypatch):
    site = SimpleNamespace(files={}, asked=[])

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path)
            data = site.files.get(self.path[1:])
            self.send_response(404 if data is None else 200)
            self.end_headers()
            self.wfile.write(data or b"")

        def log_message(self, *words):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(download, "SITE", f"http://127.0.0.1:{server.server_port}/")
        yield site
        server.shutdown()


class Board:
    """A Pico's whole flash, which is a drive in BOOTSEL mode, and a pretend Pico once it has been given a UF2."""

    def __init__(self, computer, plug_in, files=None, blocks=None, chip=RP2040, serial=b"1"):
        self._desk, self._plug_in, self._chip, self._serial = computer, plug_in, chip, serial
        self._plain = PICO if chip == RP2040 else PICO_2
        self.flash = bytearray(b"\x5a" * (2 << 20 if chip == RP2040 else 4 << 20))
        if files is not None:
            blocks = blocks or self._plain
            self.flash[-blocks * 4096 :] = flash_with(files, blocks).image()
        self.drive, self.pico = Path("drive").absolute(), None
        self.copied = self.drive / "SPINLIGHT.UF2"

    def start(self, blocks=None, **micropython):
        blocks = blocks or self._plain
        flash = nor_flash.NorFlash(blocks, bytes(self.flash[-blocks * 4096 :]))
        try:
            nor_flash.mount(flash)
        except filesystem.LittleFSError:
            nor_flash.mount(flash, format=True)  # as MicroPython does
        self.pico = self._plug_in(flash=flash, serial=self._serial, **micropython)
        self.pico.board = self.pico.board.replace("RP2040", "RP2040" if self._chip == RP2040 else "RP2350")
        self.pico.on_bootsel = self.hold_bootsel
        return self

    def hold_bootsel(self):
        if self.pico:
            files = self.pico.flash.image()
            self.flash[-len(files) :] = files
        self._desk.ports.clear()
        self._desk.drives[:] = [self.drive]
        self._desk.board = self
        self.drive.mkdir(exist_ok=True)
        self.copied.unlink(missing_ok=True)
        (self.drive / "INFO_UF2.TXT").write_text(f"Board-ID: {'RPI-RP2' if self._chip == RP2040 else 'RP2350'}\n")
        return self

    def wait(self):
        if self.copied.exists() and (self.drive / "INFO_UF2.TXT").exists():
            assert boot_rom.drag(self.copied.read_bytes(), self.flash, self._chip)
            (self.drive / "INFO_UF2.TXT").unlink()
            self.start(**({} if self._chip == RP2040 else {"mpy": mpy(arch=ARMV7EMSP)}))


@pytest.fixture
def board(computer, plug_in, firmware, monkeypatch):
    firmware(1)
    monkeypatch.setattr(bootsel.time, "sleep", lambda seconds: computer.board.wait())
    return lambda *holding, **how: Board(computer, plug_in, *holding, **how)


@pytest.fixture
def pinned(monkeypatch):
    """Each chip's MicroPython is in the cache already."""
    Path("cache").mkdir()
    for chip, data in {
        "RP2040": micropython_like(),
        "RP2350": micropython_like(RP2350_ARM, files_at=0x10100000, files_size=0x300000),
    }.items():
        Path("cache", chip).write_bytes(data)
        monkeypatch.setitem(download.PINNED, chip, (chip, hashlib.sha256(data).hexdigest()))


@pytest.fixture
def everything(family_files):
    return family_files | {"records/1.txt": bytes(range(256)) * 30, "lib/mine.py": b"pass", "notes é.txt": b""}


def test_the_pinned_micropython_is_fetched_once_and_the_firmware_follows_it(spinlight, site, board, firmware):
    name, sha256 = download.PINNED["RP2040"]
    site.files[name] = Path(needs.pico_uf2()).read_bytes()
    if hashlib.sha256(site.files[name]).hexdigest() != sha256 and "SPINLIGHT_PICO_UF2" in os.environ:
        needs.missing("the pinned image, not another")
    Path("cache").mkdir()
    Path("cache", name).write_bytes(site.files[name][:999])
    for _ in range(2):
        new = board().hold_bootsel()
        assert spinlight("install")[0] == 0
        assert all(new.flash.startswith(page, at - boot_rom.XIP) for at, page in boot_rom.pages(site.files[name]))
        assert new.pico.files() == firmware(1)
    assert site.asked == [f"/{name}"]


@pytest.mark.parametrize(("served", "reason"), [(micropython_like(), "pinned SHA-256"), (None, "cannot fetch")])
def test_a_wrong_or_failed_download_is_not_used_or_kept(spinlight, site, board, everything, served, reason):
    site.files[download.PINNED["RP2040"][0]] = served
    pico = board(everything, PICO_W).start(PICO_W, model="Pico W").pico
    status, said = spinlight("install")
    assert status == 1 and reason in said and "--micropython FILE" in said
    assert pico.flash.programs == 0 and not Path("drive").exists() and not Path("cache").exists()


@pytest.mark.parametrize(
    ("chip", "blocks"), [(RP2040, PICO), (RP2040, PICO_W), (RP2350_ARM, PICO_2), (RP2350_ARM, PICO_2_W)]
)
def test_bootsel_mode_keeps_the_files_on_every_board(spinlight, board, pinned, firmware, everything, chip, blocks):
    arch = "armv6m" if chip == RP2040 else "armv7emsp"
    used = board(firmware(1, arch) | everything, blocks, chip).hold_bootsel()
    new = firmware(2, arch)
    assert spinlight("install")[0] == 0
    assert as_saved(used.pico.files()) == new | everything
    assert boot_rom.E10_BLOCK not in used.copied.read_bytes()


@pytest.mark.parametrize(
    ("blocks", "micropython"),
    [
        (PICO_W, {"model": "Pico W"}),
        (PICO, {"version": (1, 24, 1)}),
        (PICO, {"lacks": ["deflate"]}),
        (300, {"mpy": mpy(version=7, sub=0)}),
    ],
)
def test_f25_an_unsuitable_micropython_is_replaced_and_the_files_are_carried_over(
    spinlight, board, pinned, firmware, everything, blocks, micropython
):
    used = board(firmware(1) | everything, blocks).start(blocks, **micropython)
    new = firmware(2)
    status, said = spinlight("install")
    assert status == 0, said
    assert as_saved(used.pico.files()) == new | everything and len(used.pico.flash.blocks) == PICO
    (backup,) = Path().glob("spinlight-backup-*")
    assert (backup / "records/1.txt").read_bytes() == everything["records/1.txt"]
    assert not list(Path("data").rglob("*.zip"))


def test_f18_wherever_a_move_is_cut_the_next_install_finishes_it(
    spinlight, board, pinned, plug_in, firmware, everything
):
    used = board(firmware(1) | everything, PICO_W).start(PICO_W, model="Pico W")
    cuts, start, held = [], used.start, Path("data/moving/31.zip")

    def start_and_watch():
        flash = start().pico.flash
        flash.before = lambda operation: cuts.extend(
            (twin, held.read_bytes() if held.exists() else None) for _, twin in flash.cuts(operation, len(cuts))
        )

    used.start = start_and_watch
    new = firmware(2)
    assert spinlight("install")[0] == 0
    assert {bool(packed) for _, packed in cuts} == {True, False}

    for flash, packed in cuts[::7]:
        if packed:
            held.write_bytes(packed)
        pico = plug_in(flash=flash).power_up()
        assert spinlight("install")[0] == 0
        assert as_saved(pico.files()) == new | everything


def test_files_that_wait_for_one_pico_are_not_given_to_another(
    spinlight, board, pinned, firmware, everything, monkeypatch
):
    used = board(everything, 300).start(300, version=(1, 20, 0))
    with monkeypatch.context() as pulled:
        pulled.setattr(bootsel, "_write", lambda *_: sys.exit())
        with pytest.raises(SystemExit):
            spinlight("install")

    other = board(serial=b"2").hold_bootsel()
    assert spinlight("install")[0] == 0 and other.pico.files() == firmware(1)
    used.hold_bootsel()
    assert spinlight("install")[0] == 0 and as_saved(used.pico.files()) == firmware(1) | everything


def test_an_empty_pico_2_w_does_not_take_its_own_filesystem_for_an_earlier_one(spinlight, board, firmware):
    pico = board({}, PICO_2_W, RP2350_ARM).start(PICO_2_W, model="Pico 2 W").pico
    status, said = spinlight("install")
    assert status == 0 and "earlier MicroPython" not in said
    assert filesystem.unpack(pico.flash.image()) == firmware(1)


def test_files_too_large_to_carry_over_stop_it_before_anything_changes(spinlight, board, pinned):
    board({"film.bin": bytes(900_000)}).start(version=(1, 20, 0))
    status, said = spinlight("install")
    assert status == 1 and "can be carried over" in said and not Path("drive").exists()


def test_a_python_with_no_certificates_of_its_own_still_trusts_the_usual_ones(monkeypatch):
    monkeypatch.setattr("ssl.SSLContext.load_default_certs", lambda *_: None)
    assert download._trust().cert_store_stats()["x509_ca"] > 50


def test_only_erase_erases(spinlight, board, pinned, firmware, everything):
    used = board(everything).start()
    assert "--erase is for a Pico in BOOTSEL mode" in spinlight("install", "--erase")[1]
    used.hold_bootsel()
    assert "erases every file" in spinlight("install", "--erase")[1]
    assert used.pico.files() == firmware(1)


def test_a_file_and_a_drive_can_be_named(spinlight, site, computer, board):
    Path("own.uf2").write_bytes(micropython_like())
    new = board().hold_bootsel()
    computer.drives.clear()
    assert spinlight("install", "--drive", new.drive, "--micropython", "own.uf2")[0] == 0
    assert new.copied.exists() and not site.asked
    assert "not the drive of a Pico" in spinlight("install", "--drive", ".")[1]


def test_the_wrong_chips_uf2(spinlight, board, pinned):
    new = board(chip=RP2350_ARM).hold_bootsel()
    status, said = spinlight("install", "--micropython", "cache/RP2040")
    assert status == 1 and "is for a Pico or Pico W, and this is a Pico 2 or Pico 2 W" in said
    assert not new.copied.exists()


@pytest.mark.parametrize(
    ("typed", "flags", "done"), [("\n", [], False), ("", ["--erase"], False), ("Y\n", [], True), ("", ["-y"], True)]
)
def test_at_a_terminal_it_asks_first(spinlight, board, pinned, monkeypatch, typed, flags, done):
    keyboard = io.StringIO(typed)
    keyboard.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", keyboard)
    new = board().hold_bootsel()
    status, _ = spinlight("install", *flags)
    assert (status == 0, new.copied.exists()) == (done, done)


@pytest.mark.parametrize(("at_the_end", "says"), [(True, "is installed"), (False, "broke off")])
def test_a_drive_that_vanishes_is_fine_only_at_the_end(spinlight, board, pinned, monkeypatch, at_the_end, says):
    new, size = board().hold_bootsel(), 32 * 512
    monkeypatch.setattr(bootsel, "_CHUNK", size // 2)

    def fsync(descriptor):
        if new.copied.stat().st_size >= (size if at_the_end else size // 2):
            raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", fsync)
    assert says in spinlight("install")[1]


def test_a_drive_that_stays_or_cannot_be_written_is_no_success(spinlight, board, pinned, monkeypatch):
    def refuse(descriptor):
        raise PermissionError(errno.EACCES, "Permission denied")

    board().hold_bootsel()
    monkeypatch.setattr(bootsel, "RESTART_SECONDS", 0)
    assert "is still there" in spinlight("install")[1]
    monkeypatch.setattr(os, "fsync", refuse)
    assert "no permission to write" in spinlight("install")[1]
