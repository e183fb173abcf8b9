"""The requests of the grown-ups' dialog, each with the function that answers it.

A function takes the controller, then the request's details, which are checked against its annotations: str, int, bool,
list, dict, or bytes for a file. It returns the answer, or raises ValueError with a sentence for the reader.
"""

import base64
import binascii
from collections.abc import Callable
from typing import Any, get_origin, get_type_hints

from spinlight_host.web.controller import TableController
from spinlight_host.web.grown_ups import cards, class_report, copies, names, own_games, settings
from spinlight_host.web.view import View

REQUESTS: dict[str, Callable[..., View]] = {
    "forms": settings.show,
    "save_settings": settings.save,
    "names": names.show,
    "paste_names": names.paste,
    "upload_names": names.upload,
    "save_names": names.save,
    "cards": cards.show,
    "read_cards": cards.read,
    "save_cards": cards.save,
    "report": class_report.show,
    "export": copies.export,
    "import": copies.open_copy,
    "import_trusted": copies.open_trusted_copy,
    "own_games": own_games.show,
    "open_game": own_games.open_file,
    "trust_game": own_games.trust,
    "pack_game": own_games.pack,
    "remove_game": own_games.remove,
    "trail_draft": own_games.draft,
    "check_trail": own_games.check,
    "save_trail": own_games.save,
    "trail_board": own_games.board,
    "trail_sheets": own_games.sheets,
    "way_back": copies.way_back,
    "take_back": copies.take_back,
}


def form(verb: str) -> tuple[type, ...]:
    """The JSON type of each of a request's details. A file travels as base64."""
    return tuple(str if kind is bytes else kind for kind in _kinds(verb))


def answer(verb: str, details: tuple[Any, ...], controller: TableController) -> View:
    values = [_file(detail) if kind is bytes else detail for detail, kind in zip(details, _kinds(verb), strict=True)]
    return REQUESTS[verb](controller, *values)


def _kinds(verb: str) -> list[type]:
    hints = get_type_hints(REQUESTS[verb])
    return [get_origin(hint) or hint for name, hint in hints.items() if name != "return"][1:]


def _file(text: str) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except binascii.Error:
        raise ValueError("That file did not arrive whole.") from None
