"""leds.txt as people type it.

Unless a column numbers them, every line is one pixel, even a bad one, so that a typo never shifts the rest.
"""

import io
import re
from collections.abc import Iterator, Mapping, Sequence

from spinlight.rules import atlas
from spinlight.show.spread import LAST_SPACE, MOST_PIXELS, LedMap
from spinlight.store import ledmap, plain_text
from spinlight.store.plain_text import Findings
from spinlight_host.user_files import sealed
from spinlight_host.user_files.text import did_you_mean, quoted, state_called, state_names
from spinlight_host.user_files.typed_files.lines import MOST_PROBLEMS, cleaned, lines_of, plain_form, whole_number

PATH = ledmap.PATH

_MOST_TITLE_LINES = 4

# What a column can hold, by the words that head it. Any other column is notes.
_ORDER, _SPACE, _STATE, _NOTES = "order", "space", "state", "notes"
_HEADINGS = {
    **dict.fromkeys(("TRAIL", "SPACE", "SPACES"), _SPACE),
    **dict.fromkeys(("LED", "LEDS", "PIXEL", "PIXELS", "NEOPIXEL", "INDEX", "ORDER"), _ORDER),
    **dict.fromkeys(("STATE", "STATES", "CODE", "POSTAL", "ABBR", "ABBREVIATION", "NAME", "PLACE", "SEP"), _STATE),
}
_FILLERS = {"NUMBER", "NO", "NUM", "ID"}
# Words for a pixel that lights nothing, and real places that no game uses.
_SPARES = {
    *("SPARE", "NULL", "NONE", "NIL", "NAN", "NA", "N/A", "EMPTY", "BLANK", "UNUSED", "NOTUSED", "SKIP", "DUMMY"),
    *("OFF", "X", "XX", "DC", "WASHINGTONDC", "DISTRICTOFCOLUMBIA", "PR", "PUERTORICO", "GU", "GUAM", "VI", "USVI"),
    *("VIRGINISLANDS", "USVIRGINISLANDS", "AS", "AMERICANSAMOA", "MP", "NORTHERNMARIANAISLANDS"),
    *("CANADA", "MEXICO", "CUBA"),
}


def read_leds(data: bytes, shown_as: str = PATH) -> LedMap:
    """What the device makes of a leds.txt with these bytes, once a computer has prepared it."""
    if as_it_is := _if_plain(data):
        return as_it_is
    problems = Findings(MOST_PROBLEMS)
    try:
        leds = ledmap.read(line.encode() for line in _made_plain(data, problems))
        leds.problems = problems.listed()
    except ValueError as error:
        leds = ledmap.kit()
        leds.problems = [(0, f"{shown_as} {error} The kit's layout holds.")]
    return leds


def plain_leds(files: Mapping[str, bytes]) -> dict[str, bytes]:
    def make(data: bytes) -> bytes:
        problems = Findings()
        try:
            lines = _made_plain(data, problems)
        except ValueError as error:
            return plain_form(str(error), [])
        return plain_form(problems.listed(), lines)

    return {} if PATH not in files or _if_plain(files[PATH]) else sealed.derive(files, PATH, make)


def _if_plain(data: bytes) -> LedMap | None:
    """The layout, if the device needs no help with it."""
    try:
        plain_text.check_size(len(data))
        leds = ledmap.read(plain_text.only_plain(io.BytesIO(data)))
    except ValueError:
        return None
    return None if leds.problems else leds


def _made_plain(data: bytes, problems: Findings) -> list[str]:
    """A line for each pixel. Raises ValueError if the file is not text, or lists none."""
    lines = lines_of(data)
    heading, columns, title = _top(lines)
    rows = list(_rows(lines, heading, columns))
    if not heading:
        _question_numbers(rows, problems)
    first = _first_number(rows, heading, columns, problems) if _ORDER in columns else 0
    states: dict[int, str] = {}
    spaces: dict[int, str] = {}
    for number, line in rows:
        numbers, state = _numbers_and_state(line, number, problems)
        pixels, others = _pixels_and_spaces(numbers, columns) if _ORDER in columns else ([len(states)], numbers)
        if not pixels:
            problems.add(number, "This line needs its pixel's number.")
        elif max(pixels) - first >= MOST_PIXELS:
            problems.add(number, f"The string can have at most {MOST_PIXELS} pixels.")
            if _ORDER not in columns:
                break
        else:
            space = _space(others, number, problems)
            for pixel in (pixel - first for pixel in pixels):
                if (state and states.get(pixel)) or (space and spaces.get(pixel)):
                    problems.add(number, "An earlier line has this pixel's number too.")
                else:
                    states[pixel], spaces[pixel] = state or states.get(pixel, ""), space or spaces.get(pixel, "")
    if not states:
        raise ValueError("lists no pixels.")
    if missing := ledmap.missing(set(states.values()) - {""}):
        problems.add(0, missing)
    elif title:  # Or it is a spare pixel by another name, so it has to count.
        problems.add(title, "This line counts as a pixel. If it is a title, put # before it.")
    plain = [f"{states.get(pixel, '')} {spaces.get(pixel, '')}".strip() or "-" for pixel in range(max(states) + 1)]
    return ["state, space", *plain]


def _rows(lines: list[str], heading: int = 0, columns: Sequence[str] = ()) -> Iterator[tuple[int, str]]:
    """The number and the text of each line below the heading that holds anything, less its columns of notes."""
    for number, line in enumerate(lines, 1):
        if _NOTES in columns:  # A note may have a comma of its own, and is then in quotes.
            line = "".join(part.replace(",", " ") if at & 1 else part for at, part in enumerate(line.split('"')))
        line = cleaned(line).replace(";", ",").upper()
        if number > heading and line.strip(" ,"):
            if _NOTES in columns:
                line = ",".join(cell for cell, kind in zip(line.split(","), columns, strict=False) if kind != _NOTES)
            yield number, line


def _top(lines: list[str]) -> tuple[int, list[str], int]:
    """The heading row's line and columns, and the line of the first pixel if it reads like a title.

    A line is 0 if there is none. Only above a heading row is a title sure to be no pixel.
    """
    heading = title = 0
    columns: list[str] = []
    for index, (number, line) in enumerate(_rows(lines)):
        if _columns(line):
            heading, columns, title = number, _columns(line), 0
        elif index < _MOST_TITLE_LINES and _is_prose(line):
            title = title or number
        else:
            break
    return heading, columns, title


def _columns(line: str) -> list[str]:
    """What each column holds, if this is a heading row."""
    cells = [_words(cell) for cell in line.split(",")]
    if any(state_called("".join(words)) or any(map(_is_number, words)) for words in cells):
        return []
    if len(cells) == 1:  # Spaces may part the columns, and then there is no telling where notes would begin.
        kinds = [_kind([word]) for word in cells[0] if not _among(word, _FILLERS)]
        return [] if _NOTES in kinds else kinds
    kinds = [_kind(words) for words in cells]
    return kinds if kinds.count(_NOTES) < len(kinds) else []


def _kind(words: list[str]) -> str:
    words = [word for word in words if not _among(word, _FILLERS)]
    kinds = {_HEADINGS.get(word.replace(".", ""), _NOTES) for word in words}
    return next((kind for kind in (_NOTES, _SPACE, _ORDER, _STATE) if kind in kinds), _NOTES)


def _question_numbers(rows: list[tuple[int, str]], problems: Findings) -> None:
    """A trail would have spaces between the states, so a number for each state and no others may mean its pixel."""
    numbered = []
    for number, line in rows:
        numbers, state = _numbers_and_state(line, number, Findings(0))
        if state and numbers:
            numbered.append(number)
        elif state or (numbers and not _is_spare(line)):
            return
    if len(numbered) > _MOST_TITLE_LINES:
        problems.add(numbered[0], ledmap.WHOSE_NUMBERS)


def _first_number(rows: list[tuple[int, str]], heading: int, columns: list[str], problems: Findings) -> int:
    """Whether the pixels are counted from 0 or from 1."""
    lowest = MOST_PIXELS
    for _, line in rows:
        for pixel in _pixels_and_spaces([word for word in _words(line) if _is_number(word)], columns)[0]:
            lowest = min(lowest, pixel)
    if 1 < lowest < MOST_PIXELS:
        problems.add(heading, "Is the first pixel 0 or 1? I took 1. Give it a line, as a spare.")
    return min(lowest, 1)


def _pixels_and_spaces(numbers: list[str], columns: list[str]) -> tuple[list[int], list[str]]:
    """Which of a line's numbers are pixels, and which spaces. There are no pixels if any of them is no whole number."""
    spaces: list[str] = []
    if _SPACE in columns and len(numbers) > 1:
        spaces_first = columns.index(_SPACE) < columns.index(_ORDER)
        numbers, spaces = (numbers[-1:], numbers[:-1]) if spaces_first else (numbers[:1], numbers[1:])
    pixels = [pixel for pixel in map(whole_number, numbers) if pixel is not None]
    return pixels if len(pixels) == len(numbers) else [], spaces


def _among(word: str, known: set[str]) -> bool:
    return word.replace(".", "") in known


def _is_prose(line: str) -> bool:
    return not (all(map(_is_number, _words(line))) or _is_spare(line) or _states_in(line))


def _is_spare(line: str) -> bool:
    names = ["".join([word for word in cell if not _is_number(word)]) for cell in [_words(line), *_cells(line)]]
    return any(_among(name, _SPARES) for name in names)


def _is_number(word: str) -> bool:
    return word.strip("$%+-").replace(".", "").isdigit()


def _words(line: str) -> list[str]:
    return [word for word in re.split("[ ,:=_()]", line) if word.strip("-")]


def _cells(line: str) -> list[list[str]]:
    return [_words(cell) for cell in line.replace("(", ",").replace(" - ", ",").split(",")]


def _states_in(line: str) -> list[str]:
    """The states that whole cells name, by name, by code or by both."""
    found: list[str] = []
    for cell in [_words(line), *_cells(line)]:
        words = [word for word in cell if not _is_number(word)]
        codes = [state_called("".join(words))]
        if not codes[0] and len(words) > 1:
            pairs = ((words[0], words[1:]), (words[-1], words[:-1]))
            both = [[state_called(one), state_called("".join(rest))] for one, rest in pairs]
            codes = ([pair for pair in both if all(pair)] + [[]])[0]
        for code in codes:
            if code and code not in found:
                found.append(code)
        if found and cell == _words(line):
            break
    return found


def _numbers_and_state(line: str, number: int, problems: Findings) -> tuple[list[str], str]:
    """A line's numbers, and its state or "". Either half may be good when the other is not."""
    words = _words(line)
    numbers, text = [word for word in words if _is_number(word)], " ".join([w for w in words if not _is_number(w)])
    if not text or _among(text.replace(" ", ""), _SPARES):
        return numbers, ""
    states = _states_in(line)
    if len(states) > 1:
        problems.add(number, "A pixel can have only one state.")
    elif states:  # Any other words are a note, and so is a number among them.
        cells = [cell for cell in _cells(line) if all(map(_is_number, cell)) or _states_in(" ".join(cell))]
        return [word for cell in cells for word in cell if _is_number(word)] if cells else numbers, states[0]
    elif not _is_spare(line):
        # Two letters are one typo from many codes, so only a swap is worth suggesting.
        swapped = [code for code in atlas.CODES if code[1] + code[0] == text]
        hint = did_you_mean(text, state_names()) if len(text) > 2 else did_you_mean(text[::-1], swapped)
        problems.add(number, f"No state is called {quoted(text)}.{hint}")
    return numbers, ""


def _space(words: list[str], number: int, problems: Findings) -> str:
    if not words:
        return ""
    space = whole_number(words[0])
    if len(words) > 1:
        problems.add(number, "A pixel can have only one trail space.")
    elif space is None or space > LAST_SPACE:
        problems.add(number, f"A trail space must be from 0 to {LAST_SPACE}, not {quoted(words[0])}.")
    else:
        return str(space)
    return ""
