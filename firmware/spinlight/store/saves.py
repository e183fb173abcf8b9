"""Saved games, one file for each slot. A file is JSON: {"format":1,"crc":"<of the data's bytes>","data":{...}}."""

import json
import os
from binascii import crc32

from spinlight.rules import catalog
from spinlight.store import files

if False:
    from typing import Any

    Packed = dict[str, bytes]  # a slot's data, with each field as JSON

FOLDER = "saves"
FORMAT = 1
_DEEPEST = 12  # Ours nest six deep. Far more would overflow the stack as they are copied.
_NESTING = (list, dict)
_OPENING = b'{"format":'
_CLOSING = b"}\n"

# The slots that have been looked into since power-up: True if the file may be replaced, and False if it is one that
# should have been set aside, but could not be moved.
_replaceable: "dict[str, bool]" = {}


class Damaged(Exception):
    """The save can't be used, and has been set aside."""


class Newer(Damaged):
    """A later version of Spinlight wrote the save."""


def _path(slot: str) -> str:
    return FOLDER + "/" + slot + ".json"


def _heading(check: int) -> bytes:
    return f'{{"format":{FORMAT},"crc":"{check:08x}","data":'.encode()


def framed(packed: "Packed") -> "list[bytes]":
    """The parts of the file that holds this data."""
    body, check = [b"{"], 0
    for field, value in packed.items():
        body += [b"," * (len(body) > 1) + encode(field) + b":", value]
    body.append(b"}")
    for part in body:
        check = crc32(part, check)
    return [_heading(check)] + body + [_CLOSING]


def exists(slot: str) -> bool:
    return files.exists(_path(slot))


def encode(value: "Any") -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def pack(data: "dict[str, Any]") -> "Packed":
    return {field: encode(value) for field, value in data.items()}


def unpack(packed: "Packed") -> "dict[str, Any]":
    return {field: json.loads(value) for field, value in packed.items()}


def write(slot: str, data: "dict[str, Any]") -> bool:
    """If the flash is full, returns False and leaves the old save whole."""
    return write_packed(slot, pack(data))


def write_packed(slot: str, packed: "Packed") -> bool:
    parts = framed(packed)
    return sum(map(len, parts)) <= files.SIZE_LIMIT and _may_replace(slot) and files.rewrite(_path(slot), parts)


def read(slot: str) -> "dict[str, Any] | None":
    """The slot's data, or None if it is empty. Raises Damaged, once, for a file that can't be used."""
    try:
        raw = files.read(_path(slot))
        data = None if raw is None else decode(raw)
    except (ValueError, Damaged) as error:
        told = _replaceable.get(slot) is False
        set_aside(slot, isinstance(error, Newer) or _too_big(slot))
        if told:
            return None
        raise (Newer if isinstance(error, Newer) else Damaged)(slot) from None
    _replaceable[slot] = True
    return data


def _too_big(slot: str) -> bool:
    """Whether the file is bigger than this version ever writes, and so may be a later version's."""
    return exists(slot) and os.stat(_path(slot))[6] > files.SIZE_LIMIT


def decode(raw: bytes) -> "dict[str, Any]":
    """The data in a save file's bytes. Raises Damaged or Newer."""
    version = raw[len(_OPENING) : raw.find(b",")]
    if raw.startswith(_OPENING) and version.isdigit() and int(version[:9].decode()) > FORMAT:
        raise Newer
    start = len(_heading(0))
    body = raw[start:].rstrip(b"\r\n")[:-1]
    if raw[:start] != _heading(crc32(body)):
        raise Damaged
    try:
        data = json.loads(body)
    except (ValueError, RuntimeError):  # CPython's parser recurses.
        raise Damaged from None
    if not isinstance(data, dict) or _is_too_deep(data):
        raise Damaged
    if isinstance(data.get("game"), dict) and _is_newer(data["game"]):
        raise Newer
    return data


def _is_too_deep(data: "Any") -> bool:
    level = [data]
    for _ in range(_DEEPEST):
        groups = [outer.values() if isinstance(outer, dict) else outer for outer in level]
        level = [item for group in groups for item in group if isinstance(item, _NESTING)]
        if not level:
            return False
    return True


def _is_newer(snapshot: "dict[str, Any]") -> bool:
    """House rules are only ever added, so one that we don't know is a later version's."""
    version, game, rules = snapshot.get("version"), snapshot.get("game", ""), snapshot.get("rules")
    if isinstance(version, int) and version > catalog.SNAPSHOT_VERSION:
        return True
    ours = game in catalog.names() and catalog.code_of(game) not in catalog.OWN
    return ours and isinstance(rules, dict) and not set(rules) <= set(catalog.house_rules(game))


def remove(slot: str) -> None:
    if _may_replace(slot):
        files.remove(_path(slot))


def set_aside(slot: str, for_good: bool = False) -> None:
    """Empties the slot. Its file replaces SLOT.damaged, or is kept for good as SLOT.newer1, SLOT.newer2 and so on."""
    kept = FOLDER + "/" + slot + ".damaged"
    number = 0
    while for_good and (not number or files.exists(kept)):
        number += 1
        kept = f"{FOLDER}/{slot}.newer{number}"
    try:
        os.rename(_path(slot), kept)
    except OSError:
        pass
    _replaceable[slot] = not exists(slot)


def _may_replace(slot: str) -> bool:
    """Looks into a slot before its first change, so that what must be kept is set aside and not written over."""
    if not _replaceable.get(slot):
        try:
            read(slot)
        except Damaged:
            pass
    return _replaceable[slot]
