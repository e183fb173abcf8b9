"""The most that a class can put on a Pico: forty names with their records, and the largest cards.txt."""

from itertools import product

from bench import positions
from spinlight.rules import atlas, boxes
from spinlight.store import records, roster
from spinlight_host import Table
from spinlight_host.user_files import own_cards

_NAMES = [f"Maximilí{number:02}" for number in range(roster.MOST)]
_ROUNDS = 20


def files(seed: int, settings: str) -> dict[str, bytes]:
    """With a quiz for four teams, saved at the start of its last round."""
    ours = f"names = {', '.join(_NAMES)}\ngame = quiz\nplayers = 4\nteams = on\nrounds = {_ROUNDS}\nseed = {seed}\n"
    settings = "".join(line for line in settings.splitlines(True) if not line.startswith("names ="))
    with Table(entropy=seed) as table:
        table.flash.update(positions.set_up(ours + settings) | _records() | {"cards.txt": _cards()})
        table.start()
        while not table.game or table.game.round < _ROUNDS:
            positions.tap(table)
        return {path: data for path, data in table.flash.items() if not path.startswith("spinlight/")}


def _cards() -> bytes:
    """Every limit is reached. Most of the bytes are the teacher's notes, so that the flash has room for the voice."""
    rows = ["state,fact,question,answer,wrong,notes"]
    for number in range(own_cards.MOST_ROWS):
        state, fact = atlas.name(atlas.CODES[number % 50]), "Pen pals live here." * (number < 50)
        rows.append(f'{state},{fact},"Well, what follows {number}?",{number + 1},None,'.ljust(128, "-"))
    return "\r\n".join(rows).encode().ljust(own_cards.SIZE_LIMIT)


def _records() -> dict[str, bytes]:
    """Those who play the last round have the fullest piles, of our questions or own ones, and the rest a hundred."""
    record, pile, lines = records.Record(""), "", []
    record.visited, record.cheered = list(atlas.CODES), 1
    for number, key in enumerate(code + letter for letter in boxes.LETTERS.values() for code in atlas.CODES):
        pile = boxes.filed(pile, key, "", number % 5 > 0)
    own = ""
    for letters in product("abcde", repeat=4):
        own = boxes.filed(own, "zz" + "".join(letters), "", True)
    for name, theirs in zip(_NAMES, [pile[:400]] * (len(_NAMES) - 4) + [pile, own] * 2, strict=True):
        record.name, record.pile = name, theirs
        lines.append(record.line())
    count = len(records.PAGES)
    return {page: b"\n".join([records.HEADING, *lines[at::count], b""]) for at, page in enumerate(records.PAGES)}
