"""What reading settings.txt and leds.txt has in common: lines out of whatever saved them, and their plain form."""

import json
import re

from spinlight.store import plain_text
from spinlight_host.user_files import text

Problems = list[tuple[int, str]]
MOST_PROBLEMS = 500

_LONGEST_LINE = 256  # No good line is this long.
_CELL_ERRORS = ("N/A", "REF!", "NAME?", "VALUE!", "DIV/0!", "NUM!")  # These follow a "#", but are not comments.


def lines_of(data: bytes) -> list[str]:
    """Raises ValueError, with words to follow the file's name, if it is too big or is not text."""
    plain_text.check_size(len(data))
    return text.lines(text.decode(data))


def without_comment(line: str) -> str:
    before, _, comment = line.partition("#")
    return line if comment.strip(' ,;\t"') in _CELL_ERRORS else before


def cleaned(line: str) -> str:
    """A line in the screen's letters, with no comment or quotes, and a semicolon for each tab."""
    line = without_comment(text.drawable(line.replace("\t", ";")))
    if line.startswith("```") or (line.startswith(";") and "=" in line):  # a web page's fence; an INI file's comment
        return ""
    line = re.sub("[\"']", "", line).rstrip(" ,;")
    return line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "?"


def whole_number(word: str) -> int | None:
    """The number in a word such as "$12", "12%" or "12.00". Not "1.000", which is a thousand in much of the world."""
    found = re.fullmatch(r"[$%+ ]*([0-9]{1,10})(\.0?0?)?[$%+ ]*", word)
    return int(found[1]) if found else None


def plain_form(found: Problems | str, plain_lines: list[str]) -> bytes:
    """As `plain_text.lines` reads it. `found` is the problems, or why the file can't be read at all."""
    return "".join(line + "\n" for line in [json.dumps(found, ensure_ascii=False), *plain_lines]).encode()
