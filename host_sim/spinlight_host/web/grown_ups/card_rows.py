"""cards.txt as the rows of a form. All that is in the file is in some row, a bad card too, so a save loses nothing."""

import csv
import io
from collections.abc import Mapping
from typing import Any

from spinlight_host.user_files import own_cards, tables, text
from spinlight_host.user_files.own_cards import Draft, columns, validation
from spinlight_host.user_files.rows import ENTITY

# A text for each heading, or a "note" for a line that is no card. "more" has the cells that are not used, by heading.
# "problems" and "remarks" are for the form to show.
Row = dict[str, Any]

_HEADINGS = ["state", "fact", "question", "answer", *(f"wrong{number + 1}" for number in range(validation.MOST_WRONG))]
_ALWAYS = 7  # of the headings, up to "wrong3"


def from_file(data: bytes, settings: Mapping[str, Any]) -> dict[str, Any]:
    """The rows, and `unread`: what is wrong with any part of the file that no row can show."""
    cards = own_cards.read(data)
    drafts = cards.rows if cards.rows or not cards.faults else _as_notes(data)
    return {"rows": _rows(drafts, cards, settings), "unread": _unread(cards, drafts)}


def from_upload(data: bytes, settings: Mapping[str, Any]) -> dict[str, Any]:
    """The same for pasted cells or a spreadsheet's file, without its titles. Raises ValueError if it has no cards."""
    cards = own_cards.read(data)
    drafts = [draft for draft in cards.rows if not draft.note]
    unread = _unread(cards, drafts)
    if not drafts:
        raise ValueError(" ".join(unread[:3]).replace("cards.txt", "That sheet") or "That sheet has no cards.")
    return {"rows": _rows(drafts, cards, settings), "unread": unread, "remarks": cards.remarks}


def to_file(typed: list[Any], settings: Mapping[str, Any]) -> tuple[bytes, list[Row]]:
    """The file, and its rows without the blank ones. Raises ValueError if all of it would be refused."""
    try:
        rows = [_tidied(row) for row in typed]
    except (AttributeError, TypeError):
        raise ValueError("A card's cells must be text.") from None
    cards = own_cards.read(sheet := _sheet([row for row in rows if any(row[name] for name in [*_HEADINGS, "note"])]))
    for line, why in cards.faults:
        if not line:
            raise ValueError("Nothing was saved. " + why.replace("cards.txt", "This list"))
    return sheet, _rows(cards.rows, cards, settings)


def _as_notes(data: bytes) -> list[Draft]:
    try:
        return [Draft(note=line) for line in text.lines(tables.as_text(data)) if line.strip()]
    except ValueError:
        return []


def _unread(cards: own_cards.OwnCards, shown: list[Draft]) -> list[str]:
    faults = set(own_cards.listed(shown))
    return [f"Line {line}: {why}" if line else why for line, why in cards.faults if (line, why) not in faults]


def _rows(drafts: list[Draft], cards: own_cards.OwnCards, settings: Mapping[str, Any]) -> list[Row]:
    unasked = {
        id(row): own_cards.unasked(each, settings) for row, each in zip(cards.asked, cards.questions, strict=True)
    }
    rows = []
    for draft in drafts:
        cells = [draft.state, draft.fact, draft.question, draft.answer, *draft.wrong, "", "", ""]
        remarks = [] if draft.fault else [validation.stand_ins(draft), unasked.get(id(draft), "")]
        spare = {f"spare {at}": each for at, each in enumerate(draft.wrong[validation.MOST_WRONG :], 1)}
        rows.append(
            dict(zip(_HEADINGS, cells[: max(_ALWAYS, len(cells) - 3)], strict=False))
            | {"note": draft.note.removeprefix("# "), "more": draft.more | spare}
            | {"problems": [draft.fault] * bool(draft.fault), "remarks": list(filter(None, remarks))}
        )
    return rows


def _tidied(row: Row) -> Row:
    def tidy(cell: str) -> str:
        return ENTITY.sub(lambda entity: "&amp;" + entity[0][1:], " ".join(cell.split()))  # to be read as it was typed

    more = {tidy(heading): tidy(cell) for heading, cell in row.get("more", {}).items()}
    return {name: tidy(row.get(name, "")) for name in [*_HEADINGS, "note"]} | {"more": more}


def _sheet(rows: list[Row]) -> bytes:
    headings = [name for at, name in enumerate(_HEADINGS) if at < _ALWAYS or any(row[name] for row in rows)]
    others = list(dict.fromkeys(heading for row in rows for heading in row["more"]))
    writer = csv.writer(sheet := io.StringIO(), lineterminator="\n")
    writer.writerow(headings + [_unused(heading) for heading in others])
    for row in rows:
        cells = [row[name] for name in headings] + [row["more"].get(heading, "") for heading in others]
        writer.writerow(["# " + row["note"]] if row["note"] else cells)
    return sheet.getvalue().encode(errors="replace") if rows else b""


def _unused(heading: str) -> str:
    """The heading, or if a column of that name would be read as a part of the card, one that won't be."""
    usual = _HEADINGS[:_ALWAYS]
    return heading if columns.by_headings([*usual, heading]) == columns.by_headings(usual) else "note: " + heading
