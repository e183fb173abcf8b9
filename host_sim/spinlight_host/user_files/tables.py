"""A paste, a CSV or TSV file, a Markdown table or an .xlsx workbook, as rows of cells, as the sheet shows them.

Nothing here knows what a column means. Time and memory grow in proportion to the input, up to the limits in rows.py.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from spinlight_host.user_files import text
from spinlight_host.user_files.rows import ENTITY, MOST_COLUMNS, MOST_ROWS, SIZE_LIMIT, Row, Sheet, Unreadable, tidy

__all__ = [
    "MOST_COLUMNS",
    "SEPARATORS",
    "SIZE_LIMIT",
    "Row",
    "Sheet",
    "Unreadable",
    "as_text",
    "is_workbook",
    "read",
    "tidy",
]

SEPARATORS = "\t|;,"  # the least likely to be part of a text comes first

_SIGNATURES = (b"PK\3\4", b"\xd0\xcf\x11\xe0")  # of a zip, and of the older Office files
# Excel's "CSV (Macintosh)" is in Mac Roman, and ends its rows with a bare CR. A few accents alone can't tell that
# encoding from Windows-1252: offered both, chardet takes "Léa" for "LÈa".
_MACINTOSH_CSV = re.compile(rb"[^\r\n]*+\r++[^\n]")
_MOST_CELLS = 65_000  # blank ones too
_SAMPLE = 50  # rows that decide the separator
_LONGEST_QUOTATION = 2048  # A quote that closes later than this, on another line, is some other row's.
_DECLARED = re.compile(r'"?sep=(.)"?$', re.MULTILINE)  # Excel's way to name the separator
_AS_TEXT = re.compile(r'^="([^"]*)"$')  # how an export keeps Excel from dropping the zero of 02134
_RULE = re.compile(r"^(?=.*\|)(?=.*--)[ |:-]+$", re.MULTILINE)  # under a Markdown table's headings
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*|\*|`)(?=\S)([^*`]+)(?<=\S)\1(?![\w*])")


def is_workbook(data: bytes) -> bool:
    """Whether it is a spreadsheet program's own kind of file, which may be a kind that `read` refuses."""
    return data.startswith(_SIGNATURES)


def as_text(data: bytes) -> str:
    """Raises ValueError, as `text.decode` does."""
    return text.decode(data, "mac-roman") if _MACINTOSH_CSV.match(data) else text.decode(data)


def read(data: bytes | str, separator: str | None = None) -> list[Sheet]:
    """One sheet for text, and for a workbook each sheet that is visible and not empty. Raises Unreadable."""
    if len(data) > SIZE_LIMIT:
        raise Unreadable(f"is over {SIZE_LIMIT >> 20} MB, so it was not read.")
    if isinstance(data, bytes) and is_workbook(data):
        from spinlight_host.user_files import xlsx  # The site fetches its libraries only now.

        return xlsx.read(data)
    try:
        whole = as_text(data) if isinstance(data, bytes) else data
    except ValueError as error:
        raise Unreadable(str(error)) from None
    whole = re.sub(r"\r\n?", "\n", whole.strip("\ufeff\0\x1a"))
    if declared := _DECLARED.match(whole):
        whole, separator = whole[declared.end() :], declared[1]
    sheet = Sheet(separator=separator or _separator(whole))
    if whole.count(sheet.separator) > _MOST_CELLS:
        raise Unreadable(f"has over {_MOST_CELLS:,} cells, so it was not read.")
    for count, (line, raw, cells) in enumerate(_records(whole, sheet.separator)):
        if count == MOST_ROWS:
            raise Unreadable(f"has over {MOST_ROWS:,} rows, so it was not read.")
        if cells is None:
            sheet.left_out.append((Row(line, [], text=raw), 'A cell opens with " and never closes.'))
        else:
            doubts = {at: f"This row {why}" for at, cell in enumerate(cells) if (why := text.garbled(cell))}
            sheet.add(Row(line, [tidy(_AS_TEXT.sub(r"\1", cell)) for cell in cells], doubts, raw))
    return [sheet]


def _separator(whole: str) -> str:
    """A tab or a bar if half of the rows have one. Otherwise, whichever splits the most rows alike."""
    if _RULE.search(whole):
        return "|"
    sample, agreeing = ENTITY.sub("", whole[: _SAMPLE * _LONGEST_QUOTATION]), {}
    for separator in SEPARATORS:
        widths = [len(cells or ()) for _, _, cells in islice(_records(sample, separator), _SAMPLE)]
        split = Counter(width for width in widths if width > 1)
        if separator in "\t|" and split and 2 * split.total() >= len(widths):
            return separator
        agreeing[separator] = max(split.values(), default=0)
    best = max(agreeing, key=agreeing.__getitem__)
    return best if agreeing[best] else ","


def _records(whole: str, separator: str) -> Iterator[tuple[int, str, list[str] | None]]:
    """The line, text and cells of each row that is not blank. The cells are None if a quote never closes.

    The csv module won't do: there, one stray quote swallows the rows below it, and here it spoils only its own.
    """
    markdown = separator == "|" and _RULE.search(whole)
    mark = re.escape(separator)
    filled = re.compile(rf"^(?! *```)[^\S\n]*+(?:{mark}[^\S\n]*+)*+\S.*", re.MULTILINE)
    cell = re.compile(
        rf'(?: *+"((?:[^"]|"")*+)" *+'  # quoted, as a spreadsheet does it
        rf'|((?: *+"[^"\n]*+"[^"\n{mark}]*+)++)'  # typed, and starting with a quotation
        rf'|(?! *+")([^\n{mark}]*+))({mark}|\n|\Z)'
    )
    line, counted, at = 1, 0, 0
    while row := filled.search(whole, at):
        line, counted = line + whole.count("\n", counted, row.start()), row.start()
        cells, at = (_markdown(row[0]), row.end()) if markdown else _delimited(whole, row, cell)
        if not (markdown and _RULE.match(row[0])):
            yield line, whole[row.start() : at].rstrip("\n"), cells


def _delimited(whole: str, row: re.Match[str], cell: re.Pattern[str]) -> tuple[list[str] | None, int]:
    """The cells of the row that starts on this line, and where it ends."""
    cells, at = [], row.start()
    while found := cell.match(whole, at, row.end() + _LONGEST_QUOTATION):
        quoted, quotation, bare, ending = found.groups()
        cells.append((quotation or bare) if quoted is None else quoted.replace('""', '"'))
        at = found.end()
        if ending == "\n" or (not ending and at == len(whole)):
            return cells, at
        if not ending:
            break
    return None, row.end()


def _markdown(row: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", row.strip().removeprefix("|"))
    return [re.sub(r"\\([|*_#$])", r"\1", _EMPHASIS.sub(r"\2", re.sub("<br ?/?>", " ", cell))) for cell in cells]
