"""The requests of the form for a family's own cards."""

from typing import Any

from spinlight_host.user_files import CARDS, SETTINGS
from spinlight_host.user_files.typed_files import read_settings
from spinlight_host.web.controller import TableController
from spinlight_host.web.grown_ups import card_rows
from spinlight_host.web.view import View, stamp


def show(controller: TableController) -> View:
    flash = controller.table.flash
    return card_rows.from_file(flash.get(CARDS, b""), _settings(controller)) | {"stamp": stamp(flash.get(CARDS))}


def read(controller: TableController, sheet: bytes) -> View:
    return card_rows.from_upload(sheet, _settings(controller))


def save(controller: TableController, rows: list[Any], began_from: str) -> View:
    controller.require_unchanged(CARDS, began_from)
    sheet, checked = card_rows.to_file(rows, _settings(controller))
    controller.put({CARDS: sheet or None})
    return {"rows": checked, "stamp": stamp(controller.table.flash.get(CARDS))}


def _settings(controller: TableController) -> dict[str, Any]:
    return read_settings(controller.table.flash.get(SETTINGS, b"")).values
