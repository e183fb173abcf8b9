"""Finds the children in a register, however it was laid out: by its headings, or else by the look of its cells."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from spinlight_host.user_files import full_names, tables, text
from spinlight_host.user_files.full_names import Pupil
from spinlight_host.user_files.tables import Row, Sheet

_OWNER = r"(?:(?:student|pupil|child|learner|player|legal|full|whole|display)s? ?)*"
_OF_WHOM = re.compile(r" of (the )?(student|pupil|child|learner)$")
_LAST_FIRST = r"(last|surname)( name)? ?(first|forename)( name)?( middle| mi?)?"
_HEADINGS = {
    "preferred": r"(preferred|chosen)( first| fore)? ?name|nick ?name|known as|goes by",
    "first": r"(first|given|fore|christian|f) ?names?|first|given|vorname|prénom|nombres?",
    "middle": r"middle( names?| initial)?|mi",
    "last": r"(last|family|sur|l) ?names?|last( initial)?|nachname|nom|apellidos?",
    "whole": rf"(names?)? ?({_LAST_FIRST}|first( and)? last( name)?)?|姓名",
}
_TITLE = re.compile(
    r"\b(class|classroom|grade|room|homeroom|roster|register|students|pupils|children|names|period|teachers?|school"
    r"|elementary|academy|primary|total|attendance|kindergarten|group|team|(page|term|year|table) \d+"
    r"|(spring|summer|fall|autumn|winter) 20\d\d|(mon|tues|wednes|thurs|fri)day,? \w+ \w+)\b"
    r"|^(mr|mrs|ms|miss|mx|dr)\b|^(boys|girls)$|:",
    re.IGNORECASE,
)
# Rows that a gradebook puts among the children.
_SUMMARY = re.compile(
    r"(class |grand )?(totals?\b.*|average|mean|median|count)|points( possible)?|student, test|(printed|generated) .*"
    r"|(number of )?(students|pupils|children|boys|girls)\b.*",
    re.IGNORECASE,
)
_NO_NAME = re.compile(r"male|female|boy|girl|yes|no|true|false|present|absent|active|n/a|[mfxkyn男女]", re.IGNORECASE)
_BLANK = re.compile(r"n/a|nmn|none|null", re.IGNORECASE)
_NUMBERING = re.compile(r"^(?:(?i:student |pupil |names?)\d*: *|[#(]?\d+ ?[.):-]* ?|[a-z][.)] |[^\w?'\u2019£]+)")
_ASIDE = re.compile(
    r'\([^()]*\)|\[[^\[\]]*\]|(?<= )["“][^"“”]*["”](?= )|(?<=[^\W\d]{2}) [-\u2013] (?![A-Z][a-z]+\b(?! )).*'
)
_CODE = re.compile(
    r"\d+[A-Z]|[A-Z]\d+|[a-z.]{3,}\d+|.*@.*|(.*\d){3}.*"
)  # a class, a login, an address, an id or a date
_MOST_ROWS = 1000
_TITLE_ROWS = 15  # that may stand above the headings
_LONGEST_CELL = 200


@dataclass
class Register:
    pupils: list[Pupil] = field(default_factory=list)
    headed: bool = False  # whether a heading says that these are names
    unsure: bool = False  # whether first and last names may be the wrong way round
    passed_over: list[tuple[int, str]] = field(default_factory=list)  # titles and totals, by line
    problems: list[tuple[int, str]] = field(default_factory=list)


def read(data: bytes | str, swapped: bool = False) -> Register:
    """`swapped` turns every name round. Raises tables.Unreadable."""
    found = tables.read(data)
    if sum(len(sheet.rows) for sheet in found) > _MOST_ROWS:
        raise tables.Unreadable(f"has over {_MOST_ROWS:,} rows, so it was not read. Paste one class.")
    if isinstance(data, bytes) and not tables.is_workbook(data):
        spellings = text.mac_spellings(data)
        for row in found[0].rows:
            row.doubts |= {at: why for at, cell in enumerate(row.cells) if (why := text.mac_doubt(cell, spellings))}
    sheets = [(sheet, _read_sheet(sheet)) for sheet in found]
    sheets = [each for each in sheets if each[1].headed and each[1].pupils] or sheets
    if not sheets:
        return Register()
    used, register = sheets[0] if sheets[0][1].headed else max(sheets, key=lambda each: len(each[1].pupils))
    for sheet, other in sheets:
        if other.pupils and sheet is not used:
            register.problems.append((0, f'Only the sheet "{used.name}" was read. To add "{sheet.name}", paste it.'))
    if swapped:  # The user has said which way round the names are.
        register.problems = [(line, why) for line, why in register.problems if not why.startswith(_WHICH_COLUMN)]
        register.pupils = [*map(full_names.turned, register.pupils)]
    register.pupils = full_names.without_middle_names(register.pupils)
    return register


def _read_sheet(sheet: Sheet) -> Register:
    register = Register(problems=list(sheet.problems))
    for row in sheet.rows[:_TITLE_ROWS]:
        if sheet.separator == "," and re.fullmatch(r"[^,(]+\([^,()]+,[^,()]+\)", row.text):  # Name (Last, First)
            row.cells = [row.text]
    headings = [_roles(row) for row in sheet.rows[:_TITLE_ROWS]]
    at = max(range(len(headings)), key=lambda at: (len(headings[at]), at), default=0)
    if headings and headings[at]:
        at = [row.cells for row in sheet.rows].index(sheet.rows[at].cells)  # Each printed page may repeat it.
        register.headed = True
        _by_headings(sheet, at, headings[at], register)
    else:
        _by_looks(_one_to_a_row(sheet), sheet.separator, register)
    names = {pupil.line: pupil.name for pupil in register.pupils}
    for row in sheet.rows:  # A doubtful name stays, for the user to fix or remove.
        words = set(names.get(row.line, "").split())
        doubts = [why for at, why in row.doubts.items() if words & set(_cleaned(row.cell(at)).replace(",", "").split())]
        register.problems += [(row.line, why) for why in doubts[:1]]
    return register


# With headings.


def _words(heading: str) -> str:
    return _OF_WHOM.sub("", " ".join(re.findall(r"[^\W_]+", re.sub(r"['\u2019]s\b|\(s\)", "", heading[:60].lower()))))


def _roles(row: Row) -> dict[str, int]:
    """The column of each part of a name, if this is a row of headings."""
    roles: dict[str, int] = {}
    for column, words in enumerate(map(_words, row.cells)):
        for role, pattern in _HEADINGS.items():
            if words and re.fullmatch(f"{_OWNER}({pattern})", words):
                if role not in roles or (role == "whole" and "name" not in _words(row.cells[roles[role]])):
                    roles[role] = column  # "Student" may head their numbers.
                break
    if {"question", "answer"} <= {cell.lower() for cell in row.cells}:
        return {}
    if "first" in roles and "whole" in roles and "last" not in roles and row.cells[roles["whole"]].lower() == "name":
        roles["last"] = roles["whole"]  # as in French and German, and harmless if it is the whole name
    if "last" in roles and "whole" in roles and "first" not in roles:
        roles["first"] = roles["whole"]  # Name, Surname
    if "last" in roles and len(row.cells) == 1 and "name" in row.cells[0].lower():  # They go by their surnames.
        roles["whole"] = roles.pop("last")
    return roles if roles.keys() & {"first", "whole", "preferred"} else {}


def _by_headings(sheet: Sheet, at: int, roles: dict[str, int], register: Register) -> None:
    heading, rows = sheet.rows[at], [row for row in sheet.rows[at + 1 :] if row.cells != sheet.rows[at].cells]
    register.passed_over += [(row.line, " ".join(row.cells)) for row in sheet.rows[:at]]
    title = heading.cell(roles.get("whole", len(heading.cells)))
    family_leads = bool(re.search(_LAST_FIRST, _words(title)))
    if len(heading.cells) == 1 and title:
        _by_looks(rows, sheet.separator, register, titled=True, family_leads=family_leads)
        return
    if title and heading.cells.count(title) > 1:
        register.problems.append((heading.line, f'Only the first "{title}" column was read. To add another, paste it.'))
    parts = {}
    for row in rows:
        cells = list(row.cells)
        if title and sheet.separator == "," and len(cells) > len(heading.cells):  # Smith, John unquoted
            start, end = roles["whole"], roles["whole"] + 1 + len(cells) - len(heading.cells)
            cells[start:end] = [", ".join(cells[start:end])]
        part = {role: _cleaned(Row(0, cells).cell(roles[role])) if role in roles else "" for role in _HEADINGS}
        part |= {role: "" for role in ("middle", "preferred") if _BLANK.fullmatch(part[role])}
        filled = [part[role] for role in ("first", "last", "whole") if part[role]]
        is_title = len(cells) < len(heading.cells) and _TITLE.search(cells[0])
        if is_title or (len(set(filled)) == 1 and _SUMMARY.fullmatch(filled[0])):
            register.passed_over.append((row.line, " ".join(cells)))
        elif part["first"] or part["whole"] or part["preferred"]:
            parts[row.line] = part
        else:
            register.problems.append((row.line, "This row has no first name, so it is left out."))
    family_leads = family_leads or full_names.capitals_lead(part["whole"] for part in parts.values())
    register.pupils += [_of_parts(line, part, family_leads) for line, part in parts.items()]


def _of_parts(line: int, part: dict[str, str], family_leads: bool) -> Pupil:
    first, whole, last = part["first"], part["whole"], part["last"]
    if first == whole:  # It stands beside a surname, which it may repeat.
        first, whole = ("", whole) if not last or f" {last} " in f" {whole.replace(',', ' ')} " else (first, "")
    elif whole and first and last and first not in whole.replace(",", " ").split():
        whole = ""
    if whole:
        found = full_names.of_text(line, whole, family_leads=family_leads)
    else:
        found = full_names.of_parts(line, first or part["preferred"], last, part["middle"])
    called = part["preferred"] or first
    return replace(found, first=called, is_told=True) if called else found


# With none.

_WHICH_COLUMN = "No heading says which column has the first names."


def _by_looks(
    typed: list[Row], separator: str, register: Register, titled: bool = False, family_leads: bool = False
) -> None:
    rows: list[Row] = []
    for row in typed:
        cells = _name_cells(row.cells)
        is_title = _TITLE.search(_NUMBERING.sub("", row.cells[0])) and len(cells) < 3 - bool(rows)
        if cells and not is_title and not _SUMMARY.fullmatch(", ".join(cells)):
            rows.append(Row(row.line, cells, text=row.text))
        else:
            register.passed_over.append((row.line, " ".join(row.cells)))
    _drop_other_columns(rows, separator, register)
    columns = {row.line: row for row in rows if len(row.cells) > 1 and not (separator == "," and ", " in row.text)}
    first_leads = not titled and _is_sorted(columns.values(), 1) and not _is_sorted(columns.values(), 0)
    only_firsts = 2 * sum(len(" ".join(row.cells).split()) == 1 for row in rows) >= len(rows)
    family_leads = family_leads or full_names.capitals_lead(row.cells[0] for row in rows if len(row.cells) == 1)
    for row in rows:
        if len(row.cells) == 1 or "," in row.cells[0]:
            register.pupils.append(full_names.of_text(row.line, row.cells[0], only_firsts, family_leads))
            continue
        last, first, *more = row.cells
        if row.line in columns and first_leads:
            last, first = first, last
        register.pupils.append(pupil := full_names.of_parts(row.line, first, last))
        if more:
            trouble = f'"{more[0]}" is left out of "{pupil.name}". Give each child a line, or each column a heading.'
            register.problems.append((row.line, trouble))
        elif row.line in columns and not register.unsure and not titled:
            register.unsure = True
            register.problems.append((row.line, f'{_WHICH_COLUMN} "{first}" was taken for one, and not "{last}".'))
        elif len(rows) == 1:
            doubt = f"This was taken for one child, {pupil.name}. If they are two, give each a line."
            register.problems.append((row.line, doubt))


def _one_to_a_row(sheet: Sheet) -> list[Row]:
    """A list may be one line, as in a sentence or the address of an e-mail."""
    if len(sheet.rows) != 1:
        return sheet.rows
    row = sheet.rows[0]
    cells = row.text.split(";") if ";" in row.text else row.cells
    pieces = [piece for cell in cells for piece in re.split(r"(?:^| )(?:and|&) |\u3001", cell)]
    names = _name_cells([*map(_cleaned, pieces)])
    are_whole = len(names) == 2 and all("," in name for name in names)
    if len(names) > 2 or row.text.count("@") > 1 or are_whole or len(pieces) > len(cells):
        return [Row(row.line, [_NUMBERING.sub("", piece.strip(' "'))]) for piece in pieces if _cleaned(piece)]
    return sheet.rows


def _name_cells(cells: list[str]) -> list[str]:
    names: list[str] = []
    for cell in filter(None, map(_cleaned, cells)):
        is_other = _NO_NAME.fullmatch(cell) or _TITLE.search(cell)
        if names and full_names.SUFFIX.fullmatch(cell):
            names[0] += " " + cell
        elif not (is_other and (len(cells) > 2 or (names and (len(cell) > 1 or " " in names[0])))):
            names.append(cell)
    return names


def _drop_other_columns(rows: list[Row], separator: str, register: Register) -> None:
    """What every row has is the teacher or the class. Beside whole names may be notes, parents or more children."""
    shared = Counter(cell for row in rows if len(" ".join(row.cells).split()) > 2 for cell in set(row.cells))
    for row in rows if len(rows) > 2 else ():
        row.cells = [cell for cell in row.cells if shared[cell] < len(rows)] or row.cells
    wide = [row for row in rows if row.cells[1:] and not (separator == "," and ", " in row.text)]
    are_whole = 4 * sum(" " in row.cells[0] for row in rows) > 3 * len(rows)
    if wide and are_whole and (len(wide) < len(rows) or all(" " in row.cells[1] for row in wide)):
        trouble = f'Only the first column of names was read. If "{wide[0].cells[1]}" is a child too, paste that column.'
        register.problems.append((wide[0].line, trouble))
        for row in wide:
            del row.cells[1:]


def _is_sorted(rows: Iterable[Row], column: int) -> bool:
    """A register is nearly always in the order of its last names."""
    names = [unicodedata.normalize("NFD", row.cells[column].casefold()) for row in rows]
    return names == sorted(names)


def _cleaned(cell: str) -> str:
    """Without numbering, ids, dates, e-mail addresses and asides; or "" if no name is left."""
    visible = "".join(letter for letter in cell[:_LONGEST_CELL] if letter.isprintable() or letter in "\u200c\u200d")
    visible = unicodedata.normalize("NFKC", visible)  # Full-width letters and commas are the ordinary ones.
    words = _ASIDE.sub(" ", _NUMBERING.sub("", visible) if visible[:1].isalpha() else visible).split()
    name = _NUMBERING.sub("", " ".join(word for word in words if not _CODE.fullmatch(word)).replace('"', ""))
    name = name.strip(" ,;*-")
    if name.count(" ") > 1:  # Only a first name needs a number, as Emma 2 does.
        name = " ".join(word for word in name.split() if not word.isdigit())
    return name if any(map(str.isalpha, name)) or "??" in name else ""
