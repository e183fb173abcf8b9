"""Changes one line of settings.txt, and leaves every other byte as its owner saved it."""

import io

from spinlight.store import files, settings_lines, typed
from spinlight.store.defaults import names
from spinlight.store.settings_values import BadValue, name_of, value_of

if False:
    from collections.abc import Iterator
    from typing import IO, Any

    from spinlight.store.settings import Settings

_NEW_FILE = b"# Spinlight's settings: one name = value on each line.\n"


def parse_value(name: str, text: str) -> "Any":
    known = name_of(name.lower())
    if known is None:
        raise ValueError(typed.with_hint(f"No setting is called {typed.quoted(name)}.", name, names()))
    try:
        return value_of(known, text if known == "names" else typed.plain(text.strip("\r\n")).lstrip(" ,"))
    except BadValue as bad:
        raise ValueError(typed.with_hint(*bad.args)) from None


def format_value(name: str, value: "Any") -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, (list, tuple)):
        jams = name == "moves" and all(isinstance(move, int) and 0 <= move <= 9 for move in value)
        return ", ".join(["jam" if jams and item == 0 else str(item) for item in value]) or "none"
    return "none" if value is None else str(value)


def change(settings: "Settings", name: str, value: "Any") -> bool:
    text = format_value(name, value)
    value = parse_value(name, text)
    name = name_of(name.lower()) or name
    try:
        with _open(settings.path) as file:
            given_before, problems_before = _read(settings, typed.TextFile(file).lines())
        edit = _Edit(settings.path, name, f"{name} = {text}", given_before.get(name))
        given, problems = _read(settings, edit.lines())
    except (ValueError, OSError):  # The file is too big, or is not text. It may be somebody's only copy.
        settings.values[name] = value
        return False
    if any(other not in given for other in [name] + list(given_before)):
        raise ValueError(" ".join([problem[1] for problem in problems if problem not in problems_before]))
    settings.values[name] = value
    if edit.size > files.SIZE_LIMIT or (edit.matters and not files.rewrite(settings.path, edit.parts())):
        return False
    settings.given, settings.problems = given, problems
    return True


def _read(settings: "Settings", lines: "Iterator[str]") -> "tuple[dict[str, int], list[tuple[int, str]]]":
    """The `given` and `problems` that these lines would leave."""
    fresh = type(settings)()
    settings_lines.read(fresh, lines)
    return fresh.given, fresh.problems


def _open(path: str) -> "IO[bytes]":
    file: "IO[bytes]" = open(path, "rb") if files.exists(path) else io.BytesIO(_NEW_FILE)  # noqa: SIM115
    return file


class _Edit:
    """The file with `line` in place of the setting's `good` line. Its bad or repeated lines become comments.

    It is made afresh from the old file each time that it is read. `size` and `matters` are known after `lines`.
    """

    def __init__(self, path: str, name: str, line: str, good: "int | None") -> None:
        self._path, self._name, self._line, self._good = path, name, line, good
        self.size = 0
        self.matters = False

    def lines(self) -> "Iterator[str]":
        with _open(self._path) as file:
            old = typed.TextFile(file)
            self.size = len(old.mark)
            for raw, end in self._raw_lines(old):
                self.size += len(raw) + len(end)
                yield old.decode(raw)

    def parts(self) -> "Iterator[bytes]":
        with _open(self._path) as file:
            old = typed.TextFile(file)
            yield old.mark
            for raw, end in self._raw_lines(old):
                yield raw + end

    def _raw_lines(self, old: typed.TextFile) -> "Iterator[tuple[bytes, bytes]]":
        newline = old.encode("\n")
        for number, (raw, end) in enumerate(old.raw_lines(), 1):
            was = raw
            if number == self._good:
                raw = old.encode(self._line) + _comment(old, raw)
            elif name_of(settings_lines.split(typed.plain(old.decode(raw)).lstrip(" ,"))[0]) == self._name:
                raw = old.encode("# ") + raw
            self.matters |= raw != was
            newline = end or newline
            if not end and self._good is None:
                end = bytes(len(raw) % len(old.encode("#"))) + newline  # A file cut in mid-letter needs padding.
            yield raw, end
        if self._good is None:
            self.matters = True
            yield old.encode(self._line), newline


def _comment(file: typed.TextFile, raw: bytes) -> bytes:
    """A line's comment, with the space before it."""
    sign = file.encode("#")
    at, spaces = file.find(raw, sign), [file.encode(space) for space in ' \t"']
    while 0 < at < len(raw) and raw[at - len(sign) : at] in spaces:
        at -= len(sign)
    return raw[at:]
