"""The children among a table's files. Renaming and forgetting are done by the device's own code, on a copy."""

import codecs
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from spinlight.store import records, roster
from spinlight.store.renaming import take_in
from spinlight_host import sim
from spinlight_host.sim.flash import Flash
from spinlight_host.user_files import SETTINGS, plain
from spinlight_host.user_files.typed_files import read_settings


class Children:
    """`files` starts as those given, with any older format migrated, and with one record for each child."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        prepared = dict(files)
        plain.apply(prepared)
        self.files = Flash({path: data for path, data in prepared.items() if not plain.is_derived(path)})
        for page in records.PAGES:
            if self.files.get(page, b"").startswith(codecs.BOM_UTF8):  # as Notepad saves it
                self.files[page] = self.files[page].removeprefix(codecs.BOM_UTF8)
        self.listed: list[str] = read_settings(self.files.get(SETTINGS, b"")).values["names"]
        self.renaming: Any = sim.load("spinlight.store.renaming", self.files)
        if any(page in self.files for page in records.PAGES):
            self.renaming.follow(self.listed)

    def recorded(self) -> list[records.Record]:
        found = (records.parse(line) for page in records.PAGES for _, line in lines(self.files.get(page, b"")))
        return [record for record in found if record]

    def leavers(self) -> list[str]:
        """Those who have a record, and are not on the list."""
        listed = set(map(roster.key, self.listed))
        return sorted(record.name for record in self.recorded() if roster.key(record.name) not in listed)

    def take_in(self, theirs: Iterable[records.Record]) -> list[str]:
        """Adds records that may overlap ours, as an older copy's do. Returns those for whom no page can be written."""
        pages = {page: self.files.get(page, records.HEADING).splitlines() for page in records.PAGES}
        pages = {page: held for page, held in pages.items() if is_page(self.files.get(page, records.HEADING))}
        before, homeless = {page: held[:] for page, held in pages.items()}, []
        places = {
            roster.key(record.name): (held, at)
            for held in pages.values()
            for at, line in enumerate(held)
            if (record := records.parse(line))
        }
        for record in theirs:
            if place := places.get(roster.key(record.name)):
                held, at = place
                held[at] = _joined(record, records.parse(held[at]) or record).line()
            elif pages:  # The device reads a page with more than its eight, so nobody is turned away.
                held = min(pages.values(), key=len)
                places[roster.key(record.name)] = held, len(held)
                held.append(record.line())
            else:
                homeless.append(record.name)
        self.files.update({page: b"\n".join([*held, b""]) for page, held in pages.items() if held != before[page]})
        return homeless

    def changes(self, files: Mapping[str, bytes]) -> dict[str, bytes | None]:
        """What to write, or with None to remove, to make those files the same as these."""
        paths = [path for path in {**files, **self.files} if not plain.is_derived(path)]
        return {path: self.files.get(path) for path in paths if self.files.get(path) != files.get(path)}


def is_page(data: bytes) -> bool:
    return data.removeprefix(codecs.BOM_UTF8).partition(b"\n")[0].rstrip() == records.HEADING


def lines(page: bytes) -> Iterator[tuple[int, bytes]]:
    """Each person's line, with its number. There are none if the page is damaged, or is a later version's."""
    numbered = enumerate(page.splitlines()[1:] if is_page(page) else (), 2)
    return ((number, line) for number, line in numbered if line.strip())


def _joined(theirs: records.Record, ours: records.Record) -> records.Record:
    """There is no calendar, so the record with more in it is taken for the later."""
    older, newer = sorted(
        (theirs, ours), key=lambda each: (sum(game[0] for game in each.games.values()), len(each.pile))
    )
    take_in(newer, older, overlapping=True)
    newer.name = ours.name
    return newer
