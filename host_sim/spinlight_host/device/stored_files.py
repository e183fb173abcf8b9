"""The user's files on a Pico. Whatever changes them comes through here, so their plain forms are never left behind."""

from collections.abc import Mapping

from spinlight.store import ledmap, saves
from spinlight.store.files import PLAIN_FOLDER
from spinlight_host import user_files
from spinlight_host.device import free_space
from spinlight_host.device.pico import File, Pico
from spinlight_host.device.progress import step
from spinlight_host.user_files import plain
from spinlight_host.user_files.typed_files import read_settings

Changes = Mapping[str, bytes | None]  # None removes a file.


def read(pico: Pico) -> dict[str, bytes]:
    """With the plain forms that were made from them."""
    return pico.read_all(pico.survey(*user_files.EVERYTHING, PLAIN_FOLDER))


def has_no_map_yet(pico: Pico, held: Mapping[str, bytes]) -> bool:
    """Whether the firmware takes it for a new Pico, as store/ledmap.py decides."""
    if "map" in read_settings(held.get(user_files.SETTINGS, b"")).given or user_files.LEDS in held:
        return False
    return ledmap.NEW_MARK in (names := pico.ask("os.listdir")) or saves.FOLDER not in names


def prepared(held: Mapping[str, bytes], changes: Changes) -> dict[str, bytes | None]:
    """These changes to the files `held`, and those that the device then needs. What changes nothing is left out."""
    after = {path: data for path, data in {**held, **changes}.items() if data is not None}
    return {path: data for path, data in {**changes, **plain.prepare(after)}.items() if held.get(path) != data}


def put(pico: Pico, held: Mapping[str, bytes], changes: Changes) -> list[str]:
    """Changes nothing unless all of it fits, and removes nothing until the rest is written. Gives the paths changed."""
    changes = prepared(held, changes)
    written = {path: data for path, data in changes.items() if data is not None}
    free_space.require_for_restore(pico.ask("blocks")[0], {path: File.of(data) for path, data in held.items()}, written)
    if written:
        with step("Sending", sum(map(len, written.values()))) as sent:
            for path, data in written.items():
                pico.write(path, data, sent)
    for path in sorted(changes.keys() - written.keys()):
        pico.ask("remove", path)
    return [path for path in changes if not plain.is_derived(path)]
