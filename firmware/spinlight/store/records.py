"""Each named player's record. It stays on flash, and is read and written a line at a time.

A page, records/1.txt to records/6.txt, is a heading and a line for each of up to eight people: a file takes a whole
block of flash, so people share one. A line's fields are those of `Record`, with tabs between them. A page is replaced
whole, so a power cut leaves the old one or the new one. Anyone may be on any page, but a name's checksum picks the
first to try, which spares the Pico from reading them all.
"""

from binascii import crc32

from spinlight.rules import boxes
from spinlight.store import files, roster

if False:
    from collections.abc import Callable, Iterable, Iterator
    from typing import IO, Any

    from spinlight.rules.game import Game

FOLDER = "records"
HEADING = b"Spinlight records 1"
PAGES = [f"{FOLDER}/{number}.txt" for number in range(1, 7)]
LEVELS = ("easy", "medium", "hard")
SEEN = "seen"
MOST_GAMES = 12  # kinds of game in one record; a family may write its own

_ON_A_PAGE = 8
_REMEMBERED = 4  # ids of each kind of game: one for a power cut, and the rest for a save that comes back in a copy
_PIECE = 256  # bytes
_LONGEST_LINE = 5120  # ours stay under 4,500 bytes


class Record:
    def __init__(self, name: str) -> None:
        self.name = name  # an entry of the roster's
        self.level = ""  # in the quiz, if it has been set
        self.counted: "list[str]" = []  # "kind:id" for the latest games, which a save may send again
        self.cheered = 0  # how many of `aims` have been celebrated
        self.games: "dict[str, list[int]]" = {}  # played, won and the best score
        self.visited: "list[str]" = []
        self.pile = ""  # how each quiz question has gone: see rules/boxes.py

    def states(self) -> "dict[str, str]":
        """SEEN, or the quiz's LEARNING or KNOWN, for each state that this person has met."""
        states = dict.fromkeys(self.visited, SEEN)
        states.update(boxes.standing(self.pile))
        return states

    def aims(self) -> int:
        """1 once all fifty states have been seen, and 2 once they are all known."""
        states = list(self.states().values())
        return (len(states) >= 50) + (states.count(boxes.KNOWN) >= 50)

    def is_news(self, kind: str, number: "int | str") -> bool:
        """True the first time that it is told of this game, and False after."""
        if str(number) in [mark.split(":")[-1] for mark in self.counted]:
            return False
        for old in [mark for mark in self.counted if mark.startswith(kind + ":")][: 1 - _REMEMBERED]:
            self.counted.remove(old)
        self.counted.append(f"{kind}:{number}")
        return True

    def pieces(self) -> "tuple[bytes, bytes, bytes]":
        """Its line of a page, with the newline. The pile is long, and is written without being copied."""
        games = " ".join([":".join([game] + [str(count) for count in self.games[game]]) for game in sorted(self.games)])
        fields = self.name, self.level, " ".join(self.counted), str(self.cheered), games, " ".join(self.visited), ""
        return "\t".join(fields).encode(), self.pile.encode(), b"\n"

    def line(self) -> bytes:
        return b"".join(self.pieces()[:-1])


def parse(line: bytes) -> "Record | None":
    """The record on a line of a page, or None if the line is damaged."""
    try:
        name, level, counted, cheered, games, visited, pile = line.decode().split("\t")
        record = Record(name)
        record.cheered = int(cheered)
        for entry in games.split():
            game, played, won, best = entry.split(":")
            record.games[game] = [int(played), int(won), int(best)]
    except ValueError:
        return None
    record.level, record.counted, record.visited, record.pile = level, counted.split(), visited.split(), pile
    return record if name and level in ("",) + LEVELS and boxes.is_sound(pile) else None


class Line:
    """One line of a page that is open. A line can be long, so it is read only when asked."""

    def __init__(self, file: "IO[bytes]", start: int) -> None:
        self._file, self.start, self.size = file, start, 0
        file.seek(start)
        head = piece = file.read(_PIECE)  # MicroPython's own `readline` asks the flash for one byte at a time.
        while piece and b"\n" not in piece:
            self.size += len(piece)
            piece = file.read(_PIECE)
        self.size += max(0, piece.find(b"\n"))
        if b"\t" not in head[: self.size]:
            head = self.read()
        try:
            self.name = head[: max(0, head.find(b"\t"))].decode()  # even if the rest is damaged
        except ValueError:
            self.name = ""
        self.key = roster.key(self.name)

    def read(self) -> bytes:
        self._file.seek(self.start)
        return self._file.read(min(self.size, _LONGEST_LINE)).rstrip(b"\r")

    def pieces(self) -> "Iterator[bytes]":
        """The whole line with its newline, to write again as it is."""
        self._file.seek(self.start)
        for left in range(self.size, 0, -_PIECE):
            yield self._file.read(min(left, _PIECE))
        yield b"\n"


def lines(page: str) -> "Iterator[Line]":
    """Every line that is not blank, the heading too."""
    with open(page, "rb") as file:
        start, end = 0, file.seek(0, 2)
        while start < end:
            line = Line(file, start)
            start += line.size + 1
            if line.size > 1:
                yield line


def _is_ours(page: str) -> bool:
    """False for a page that is absent, or that a later version wrote."""
    if not files.exists(page):
        return False
    with open(page, "rb") as file:
        return bytes(file.read(len(HEADING) + 1)).rstrip() == HEADING


def person_lines(page: str) -> "Iterator[Line]":
    return (line for line in (lines(page) if _is_ours(page) else ()) if line.start)


def _pages_for(key: str) -> "list[str]":
    first = crc32(key.encode().lower()) % len(PAGES)
    return PAGES[first:] + PAGES[:first]


def everyone() -> "Iterator[Record]":
    for page in PAGES:
        for line in person_lines(page):
            if record := parse(line.read()):
                yield record


def names() -> "list[str]":
    """Everyone who has a line, even a damaged one. It is far quicker than `everyone`."""
    return sorted([line.name for page in PAGES for line in person_lines(page) if line.name])


def load(name: str) -> Record:
    """A person's record, which is blank if they have none."""
    key = roster.key(name)
    for page in _pages_for(key):
        for record in [parse(line.read()) for line in person_lines(page) if line.key == key]:
            if record:
                record.name = name
                return record
    return Record(name)


def update(people: "Iterable[str]", change: "Callable[[Record], None]") -> bool:
    """Has `change` alter each person's record. Returns False if the flash or the pages had no room for one."""
    wanted = {roster.key(name): name for name in people}
    new, room = set(wanted), {}
    joining: "dict[str, list[str]]" = {}  # for each page that is to be written
    for page in _pages_for(min(wanted)) if wanted else ():
        held = [line.key if line.key in new and parse(line.read()) else "" for line in person_lines(page)]
        room[page] = _ON_A_PAGE - len(held) if held or _is_ours(page) or not files.exists(page) else 0
        if any(held):
            joining[page] = []
            new -= set(held)
        if not new:
            break
    kept = True
    for key in sorted(new):
        page = ([page for page in _pages_for(key) if room[page] > 0] + [""])[0]
        if page:
            room[page] -= 1
            joining.setdefault(page, []).append(wanted[key])
        else:
            kept = False
    for page in sorted(joining):
        kept &= files.rewrite(page, _changed(page, wanted, joining[page], change))
    return kept


def _changed(
    page: str, wanted: "dict[str, str]", joining: "list[str]", change: "Callable[[Record], None]"
) -> "Iterator[bytes]":
    if files.exists(page):
        for line in lines(page):
            if line.key in wanted and (record := parse(line.read())):
                record.name = wanted[line.key]
                change(record)
                yield from record.pieces()
            else:
                yield from line.pieces()
    else:
        yield HEADING + b"\n"
    for record in map(Record, joining):
        change(record)
        yield from record.pieces()


def level(name: str) -> str:
    return load(name).level


def set_level(name: str, word: str) -> bool:
    return update([name], lambda record: setattr(record, "level", word))


def add(teams: "list[list[str]]", game: "Game", tally: "dict[str, Any]") -> "tuple[bool, list[str]]":
    """Adds a game that is over, or was ended early. Returns whether it was kept, and who has a new aim to celebrate.

    `teams` has the names in each seat. A score that they share is nobody's personal best. `tally` has the game's "id",
    and under each seat's number the states that it visited.
    """
    seats = {name: seat for seat, team in enumerate(teams) for name in team if name}
    to_cheer = []

    def count(record: Record) -> None:
        seat = seats[record.name]
        if visits := tally.get(str(seat)):
            record.visited = sorted(set(record.visited + visits.split()))
        has_room = game.name in record.games or len(record.games) < MOST_GAMES
        if game.phase == "over" and has_room and record.is_news(game.name, tally["id"]):
            score = int(game.scores[seat]) if len(teams[seat]) == 1 else 0
            played, won, best = record.games.get(game.name, (0, 0, score))
            record.games[game.name] = [played + 1, won + (seat in game.winners), max(best, score)]
        if record.aims() > record.cheered:
            to_cheer.append(record.name)

    return update(seats, count), to_cheer
