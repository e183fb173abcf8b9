"""What Connect's buttons do. Each job stops the Pico's game, does its work, and lets the game start again."""

import base64
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any, Protocol

from spinlight import VERSION
from spinlight.store.values import format_value
from spinlight_host import report
from spinlight_host.device import diagnosis, link, old_games, reflash, release, stored_files, update, voice
from spinlight_host.device.pico import Pico
from spinlight_host.errors import UserError
from spinlight_host.user_files import SETTINGS, archive, games, merging
from spinlight_host.user_files.typed_files import read_settings
from spinlight_host.web.connect import transfer
from spinlight_host.web.grown_ups import forms

ARCHES = ("armv6m", "armv7emsp")  # The site carries a release for each: the RP2040's, and the RP2350's on Arm.

Result = dict[str, Any]


class Page(Protocol):
    def download(self, name: str, data: bytes) -> None: ...

    def hold(self, pico_id: str, packed: bytes | None) -> None: ...

    def held(self, pico_id: str) -> bytes | None: ...

    def firmware(self, arch: str) -> bytes:
        """A release, zipped."""


class Session:
    """One connection to the Pico. `table` has the files of the page's own table."""

    def __init__(self, page: Page, pico: Pico, table: dict[str, bytes]) -> None:
        self._page, self._pico, self._table = page, pico, table
        self.hold, self.held = page.hold, page.held

    def look(self) -> Result:
        """What the page shows of this Pico."""
        pico, state = self._pico, self._state()
        seen = {"id": pico.id, "board": str(pico), "chip": pico.chip, "state": state, "why": self._why_replace()}
        if state != "ready":
            return seen
        files = stored_files.read(pico)
        return seen | {
            "has_voice": "voice.bin" in pico.ask("os.listdir", "spinlight"),
            "offers": transfer.offers(self._table, files),
            "games": transfer.saved_games(self._table, files),
            "parts": _parts(files, stored_files.has_no_map_yet(pico, files)),
        }

    def install(self) -> None:
        reflash.move_in(self._pico, self)
        update.install(self._pico, self._release())
        voice.install(self._pico)

    def leave_micropython(self) -> None:
        old_games.require_kept(self._pico)
        reflash.move_out(self._pico, self)
        self._pico.link.enter_bootsel()

    def back_up(self, files: Mapping[str, bytes]) -> None:
        name = time.strftime("spinlight-pico-%Y-%m-%d-%H%M.zip")
        self._page.download(name, reflash.zipped(files))
        print(f"A backup of the Pico is among your downloads: {name}")

    def backup(self) -> None:
        if not (files := _own(stored_files.read(self._pico))):
            raise UserError("the Pico has no settings, saved games or records, so there is nothing to back up.")
        self.back_up(files)

    def restore(self, backup: str, for_real: bool) -> Result:
        try:
            copy, _ = archive.unpack(base64.b64decode(backup))
        except ValueError as error:
            raise UserError(f"{error} Nothing was changed.") from None
        files = self._files()
        with games.listed(files | copy):
            merged = merging.merge(files, copy)
        if for_real:
            self._put(files, merged.changes)
        holds = [f"{what}, in place of the Pico's" if replaces else what for what, replaces in merged.holds.items()]
        programs = [game.described for game in games.within(copy) if game.is_program]
        return {"holds": [*holds, *programs, *merged.notes, *merged.problems]}

    def send(self, kinds: list[str]) -> None:
        files = self._files()
        self._put(files, transfer.sending(self._table, files, kinds))

    def send_game(self, game: str) -> None:
        files, saved = self._files(), transfer.saved_game(self._table, game)
        with games.listed(files | saved):
            merged = merging.merge(files, saved)
        if merged.problems:
            raise UserError(f"{merged.problems[0]} Nothing was changed.")
        self._put(files, merged.changes)

    def fetch_game(self, game: str) -> Result:
        """The Pico keeps it too. The page opens it as it would any copy."""
        return {"zip": base64.b64encode(archive.pack(transfer.saved_game(self._files(), game))).decode()}

    def set_parts(self, typed: dict[str, str]) -> None:
        files = self._files()
        with games.listed(files):
            data, problems = forms.changed(files.get(SETTINGS, b""), typed)
        if problems:
            raise UserError(f"nothing was changed. {' '.join(problems.values())}")
        stored_files.put(self._pico, files, {SETTINGS: data})

    def records(self) -> Result:
        files = stored_files.read(self._pico)
        found = report.read(_own(files | stored_files.prepared(files, {})))
        if not found.people:
            raise UserError("the Pico has no names or records yet. Send it some names, and play the State Quiz.")
        return {"html": report.as_html(found), "csv": report.as_csv(found)}

    def _why_replace(self) -> str:
        other_core = self._pico.arch not in ARCHES
        return reflash.why_replace(self._pico) or "This site has no Spinlight for this MicroPython." * other_core

    def _release(self) -> dict[str, bytes]:
        return reflash.unzipped(self._page.firmware(self._pico.arch))

    def _state(self) -> str:
        pico = self._pico
        if self._why_replace():
            return "unsuitable"
        if update.is_unfinished(pico):
            return "unfinished"
        if not (installed := pico.installed()):
            return "absent"
        if _numbers(installed.version) > _numbers(VERSION):
            return "later"
        return "ready" if pico.read(release.MANIFEST) == self._release()[release.MANIFEST] else "different"

    def _files(self) -> dict[str, bytes]:
        """For a job that sends or takes files, which only the same version is sure to read alike."""
        if self._state() != "ready":
            raise UserError("the Pico's Spinlight is not the same as this page's. Update it first.")
        return stored_files.read(self._pico)

    def _put(self, files: dict[str, bytes], changes: stored_files.Changes) -> None:
        if changes.keys() & files.keys():
            self.back_up(_own(files))
        stored_files.put(self._pico, files, changes)


_JOBS: dict[str, Callable[..., Result | None]] = {
    "look": lambda session: None,
    **{
        job.__name__: job
        for job in (Session.install, Session.backup, Session.restore, Session.records, Session.set_parts)
    },
    **{job.__name__: job for job in (Session.send, Session.send_game, Session.fetch_game)},
}


def do(page: Page, job: str, table: str, pico_id: str = "", **details: Any) -> Result:
    """`table` is a copy of the page's table, and `pico_id` the Pico that the page shows. Raises UserError."""
    with link.connect("USB") as line:
        if job == "doctor":
            return asdict(diagnosis.examine(line))
        line.clear()
        pico = Pico(line)
        if pico_id not in ("", pico.id):
            raise UserError("this is another Pico than before, so nothing was changed. Press Find my Pico.")
        session = Session(page, pico, reflash.unzipped(base64.b64decode(table)))
        if job == "leave_micropython":
            session.leave_micropython()
            return {}
        return (_JOBS[job](session, **details) or {}) | {"pico": session.look()}


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _own(files: Mapping[str, bytes | None]) -> dict[str, bytes]:
    return {path: data for path, data in files.items() if data is not None and archive.belongs(path)}


def _parts(files: Mapping[str, bytes], is_new: bool) -> dict[str, str]:
    """How a map is wired is never guessed, so what the Pico has not been told is left blank."""
    settings = read_settings(files.get(SETTINGS, b""))
    parts = {name: format_value(name, settings.values[name]) for name in merging.PARTS}
    unknown = ["map"] * is_new + ["matrix_corner", "matrix_snake"] * (parts["map"] != "matrix")
    return parts | {name: "" for name in unknown if name not in settings.given}
