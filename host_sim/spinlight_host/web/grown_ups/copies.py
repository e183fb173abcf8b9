"""The requests that save a copy of the table's files, open one, and take that back."""

import base64
import io
import zipfile
from collections.abc import Mapping

from spinlight.store.renaming import BEFORE_IMPORT
from spinlight_host.user_files import archive, games, merging
from spinlight_host.web.controller import TableController
from spinlight_host.web.view import View

_TAKEN_BACK = b"taken back"  # marks the undo zip, once restoring it would be a redo


def export(controller: TableController) -> View:
    return {"zip": base64.b64encode(archive.pack(controller.table.flash)).decode()}


def open_copy(controller: TableController, data: bytes, for_real: bool, parts: bool) -> View:
    """It leaves out the copy's games, which are programs, and says what each is."""
    files, left_out = archive.unpack(data)
    programs = games.new_programs(controller.table.flash, files)
    told = _merge(controller, games.without(files, programs), for_real, parts)
    return told | {"left_out": left_out, "programs": [game.described for game in programs]}


def open_trusted_copy(controller: TableController, data: bytes, parts: bool) -> View:
    files = archive.unpack(data)[0]
    controller.table.pico.games.trusted.update(games.all_files(games.within(files)).items())
    return _merge(controller, files, True, parts)


def _merge(controller: TableController, files: Mapping[str, bytes], for_real: bool, parts: bool) -> View:
    flash = controller.table.flash
    merged = merging.merge(flash, files, parts)
    if for_real and merged.changes:
        controller.put({BEFORE_IMPORT: archive.pack(flash)} | merged.changes, go_on=False)
    told = {"holds": merged.holds, "notes": merged.notes, "problems": merged.problems}
    return told | {"parts_kept": merged.parts_kept}


def way_back(controller: TableController) -> View:
    before = _before(controller.table.flash)
    return {"way_back": before and ("redo" if before.comment == _TAKEN_BACK else "undo")}


def take_back(controller: TableController) -> View:
    """Undoes the opening of a copy. Today's files become the undo zip, so nothing played since is lost."""
    flash = controller.table.flash
    before = _before(flash)
    if not before:
        raise ValueError("There is no copy to take back.")
    files: dict[str, bytes | None] = dict.fromkeys(filter(archive.belongs, flash))
    files |= {name: before.read(name) for name in before.namelist() if archive.belongs(name)}
    changes = {name: data for name, data in files.items() if flash.get(name) != data}
    now = archive.pack(flash, b"" if before.comment == _TAKEN_BACK else _TAKEN_BACK)
    controller.put(changes | {BEFORE_IMPORT: now}, go_on=False)
    return way_back(controller)


def _before(flash: Mapping[str, bytes]) -> zipfile.ZipFile | None:
    try:
        before = zipfile.ZipFile(io.BytesIO(flash.get(BEFORE_IMPORT, b"")))
        return None if before.testzip() else before
    except archive.DAMAGE:
        return None
