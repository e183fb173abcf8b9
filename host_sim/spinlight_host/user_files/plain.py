"""The one way in: from a table's files as people saved them, to the plain forms that the device reads.

The person's own file stays as it came. What is made from it lies in .plain/, which no backup holds.
"""

from collections.abc import Callable, Mapping, MutableMapping

from spinlight.store.files import PLAIN_FOLDER
from spinlight_host.user_files import games
from spinlight_host.user_files.own_cards.old_keys import migrate_keys
from spinlight_host.user_files.own_cards.plain_form import plain_cards
from spinlight_host.user_files.typed_files import plain_leds, plain_settings

# Each is given all of a table's files, and returns some to write, or with None to remove. They don't raise.
MAKERS: list[Callable[[Mapping[str, bytes]], Mapping[str, bytes | None]]] = [
    plain_settings,
    plain_leds,
    plain_cards,
    migrate_keys,
    games.plain_forms,
]


def prepare(files: Mapping[str, bytes]) -> dict[str, bytes | None]:
    """What to write, or with None to remove, so that the device can read these files."""
    wanted: dict[str, bytes | None] = dict.fromkeys(filter(is_derived, files))
    with games.listed(files):
        for make in MAKERS:
            wanted |= make(files)
    return {path: data for path, data in wanted.items() if files.get(path) != data}


def apply(files: MutableMapping[str, bytes]) -> None:
    """As `prepare`, in place."""
    for path, data in prepare(files).items():
        if data is None:
            del files[path]
        else:
            files[path] = data


def is_derived(path: str) -> bool:
    return path.startswith(PLAIN_FOLDER + "/")
