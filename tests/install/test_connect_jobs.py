"""What Connect's buttons do, with a pretend Pico and no browser. tests/site/test_connect.py presses them."""

import base64
from pathlib import Path

import pytest

from install.fake_pico import RV32IMC, as_saved, mpy
from spinlight import VERSION
from spinlight_host.device import reflash, release
from spinlight_host.device.pico import program
from spinlight_host.errors import UserError
from spinlight_host.user_files import archive, games, plain
from spinlight_host.user_files.typed_files import read_settings
from spinlight_host.web.connect import jobs

FIXTURES = Path(__file__).parents[1] / "fixtures"
CARDS = b"state,fact\nOhio,Grandma lives in Dayton.\n"


class Page:
    def __init__(self):
        self.table, self.downloads, self._held = {}, [], {}

    def download(self, name, data):
        self.downloads.append(reflash.unzipped(data))

    def hold(self, pico_id, packed):
        self._held[pico_id] = packed

    def held(self, pico_id):
        return self._held.get(pico_id)

    def firmware(self, arch):
        return reflash.zipped(release.files(arch))

    def do(self, job, **details):
        return jobs.do(self, job, base64.b64encode(archive.pack(self.table)).decode(), **details)


@pytest.fixture
def page():
    return Page()


@pytest.fixture
def installed(plug_in, firmware):
    def holding(files):
        plain.apply(files := dict(files))
        return plug_in(firmware(1) | files)

    return holding


def settings_of(pico):
    return read_settings(pico.files()["settings.txt"]).values


def test_each_state_of_a_pico_is_told_apart_and_looking_writes_nothing(page, plug_in, firmware):
    old, new = firmware(1), firmware(2)
    picos = {
        "absent": ({"main.py": b"blink()"}, {}),
        "different": (old, {}),
        "unfinished": (new | {"main.py": program("finish.py").encode()}, {}),
        "unsuitable": (new, {"mpy": mpy(arch=RV32IMC)}),
        "later": (new | {release.MANIFEST: new[release.MANIFEST].replace(VERSION.encode(), b"10.0.0")}, {}),
        "ready": (new, {}),
    }
    for state, (files, board) in picos.items():
        pico = plug_in(files, **board)
        assert page.do("look")["pico"]["state"] == state and pico.flash.programs == 0


def test_what_is_ticked_is_sent_and_the_picos_parts_records_and_other_rules_stay(page, installed):
    own = {
        "settings.txt": b"names = Zed\nring_pixels = 24\nmap = matrix\npackages = 2\n",
        "records/1.txt": (FIXTURES / "records" / "1.txt").read_bytes(),
    }
    pico = installed(own)
    before = as_saved(pico.files())
    page.table = {"settings.txt": b"names = Ana, Ben\nrounds = 3\nmap = string\nvoice = on\n", "cards.txt": CARDS}
    assert [offer["kind"] for offer in page.do("look")["pico"]["offers"]] == ["names", "rules", "cards"]

    left = page.do("send", kinds=["names", "cards"])["pico"]["offers"]
    assert [offer["kind"] for offer in left] == ["rules"] and settings_of(pico)["rounds"] == 10
    assert page.do("send", kinds=["rules"])["pico"]["offers"] == []

    wanted = {"names": ["Ana", "Ben"], "rounds": 3, "packages": 2, "map": "matrix", "ring_pixels": 24, "voice": False}
    assert wanted.items() <= settings_of(pico).items()
    files = pico.files()
    assert (
        files["cards.txt"] == CARDS and files["records/1.txt"] == before["records/1.txt"] and not plain.prepare(files)
    )
    assert page.downloads[0]["settings.txt"] == own["settings.txt"]


def test_an_own_trail_travels_by_itself_and_with_its_saved_game(page, installed):
    trail = games.new_trail("snowy").files
    pico, page.table = installed({}), dict(trail)
    assert page.do("send", kinds=["games"])["pico"]["offers"] == []
    assert trail.items() <= pico.files().items() and not plain.prepare(pico.files())

    saved = {"saves/snowy.json": b"{}", "saves/snowy.trail": b"howdy"}
    installed(trail | saved | {"saves/trail.json": b"{}"})
    assert reflash.unzipped(base64.b64decode(page.do("fetch_game", game="snowy")["zip"])) == trail | saved


def test_a_game_sent_over_the_picos_own_is_backed_up_first_and_a_damaged_one_is_refused(page, installed, family_files):
    theirs = {"saves/states.json": (FIXTURES / "store" / "saves" / "states.json").read_bytes()}
    pico, page.table = installed(theirs), {"saves/states.json": b"spoilt"}
    with pytest.raises(UserError, match="damaged"):
        page.do("send_game", game="states")

    page.table = family_files
    assert page.do("send_game", game="states")["pico"]["games"] == []
    assert page.downloads == [theirs] and pico.files()["saves/states.json"] == family_files["saves/states.json"]
    assert "settings.txt" not in pico.files()


def test_parts_that_cannot_work_together_change_nothing(page, installed):
    pico = installed({"settings.txt": b"piezo_pin = 6\n"})
    assert page.do("look")["pico"]["parts"]["map"] == ""
    with pytest.raises(UserError, match="nothing was changed"):
        page.do("set_parts", typed={"map": "string", "voice": "on"})
    assert pico.flash.programs == 0
    assert page.do("set_parts", typed={"map": "string"})["pico"]["parts"]["map"] == "string"


def test_nothing_is_sent_to_another_pico_or_to_another_version(page, plug_in, firmware):
    page.table = {"cards.txt": CARDS}
    pico = plug_in(firmware(1), serial=b"2")
    with pytest.raises(UserError, match="another Pico"):
        page.do("send", pico_id="31", kinds=["cards"])
    firmware(2)
    with pytest.raises(UserError, match="Update it first"):
        page.do("send", kinds=["cards"])
    assert pico.flash.programs == 0


def test_a_backup_is_shown_before_it_is_put_back_and_a_bad_zip_is_refused(page, installed):
    pico, backup = installed({}), base64.b64encode(archive.pack({"cards.txt": CARDS})).decode()
    with pytest.raises(UserError, match="not a zip"):
        page.do("restore", backup="AAAA", for_real=True)
    assert page.do("restore", backup=backup, for_real=False)["holds"] == ["Your own cards"] and pico.flash.programs == 0
    page.do("restore", backup=backup, for_real=True)
    assert pico.files()["cards.txt"] == CARDS


def test_a_backup_is_merged_in_and_the_pico_keeps_its_parts_and_its_children(page, installed):
    record = (FIXTURES / "records" / "1.txt").read_bytes()
    pico = installed({"settings.txt": b"names = Ana, Zed\nmap = matrix\n", "records/1.txt": record})
    copy = {"settings.txt": b"names = Ben\nmap = string\nvoice = on\nrounds = 3\n", "records/1.txt": b"junk"}

    page.do("restore", backup=base64.b64encode(archive.pack(copy)).decode(), for_real=True)

    wanted = {"names": ["Ben", "Ana", "Zed"], "map": "matrix", "voice": False, "rounds": 3}
    assert wanted.items() <= settings_of(pico).items() and pico.files()["records/1.txt"] == record
