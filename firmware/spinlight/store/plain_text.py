"""What settings.txt and leds.txt share: their lines, as typed or as a computer made them plain, and their problems."""

import json
import os

from spinlight.store import files

if False:
    from collections.abc import Iterable, Iterator

    Problems = list[tuple[int, str]]  # Each has its line's number, or 0 for the file as a whole.

MOST_PROBLEMS = 20  # A file of nothing but bad lines must not hold up the start.


def lines(path: str, advice: "Problems") -> "Iterator[bytes]":
    """The file's lines, one at a time. Raises OSError, or ValueError with words to follow its name.

    A plain form begins with a line of JSON: the problems that the computer found, which go into `advice`, or else why
    it could not read the file at all.
    """
    check_size(os.stat(path)[6])
    plain = files.plain_form(path)
    with open(plain or path, "rb") as file:
        if plain:
            file.seek(files.SEAL_SIZE)
            found = json.loads(file.readline())
            if isinstance(found, str):
                raise ValueError(found)
            advice += [(number, text) for number, text in found]
        yield from only_plain(file)


def refusal(name: str, error: Exception) -> "tuple[int, str]":
    """The problem to report when `lines` has raised this."""
    return 0, name + " " + ("can't be read." if isinstance(error, OSError) else str(error))


def check_size(size: int) -> None:
    if size > files.SIZE_LIMIT:
        raise ValueError(f"is over {files.SIZE_LIMIT // 1024} KB, so it was not read.")


def only_plain(source: "Iterable[bytes]") -> "Iterator[bytes]":
    """Passes on lines of UTF-8, and raises ValueError at any other."""
    for line in source:
        if line.startswith(b"\xef\xbb\xbf"):  # Notepad's mark
            line = line[3:]
        if b"\0" in line or b"\r" in line.rstrip() or line.startswith(b"{\\rtf") or not _is_utf8(line):
            raise ValueError(files.UNPREPARED)
        yield line


def _is_utf8(line: bytes) -> bool:
    try:
        return not line or max(line) < 128 or bool(line.decode())  # Making a string is slow on a Pico.
    except UnicodeError:
        return False


def number(word: str) -> "int | None":
    """The whole number that is written just so: not 007, and not the 000 of 1,000."""
    digits = word[1:] if word.startswith("-") else word
    plain = 0 < len(digits) <= 10 and not digits.strip("0123456789") and str(int(word)) == word
    return int(word) if plain else None


def quoted(word: str) -> str:
    """A piece of the user's text, cut to fit one row of the screen."""
    shown = "".join([letter if " " <= letter <= "~" else "?" for letter in word[:17]])
    return '"' + (shown if len(shown) < 17 else shown[:13] + "...") + '"'


class Findings:
    """Keeps the first `most` problems of a file, and counts the rest."""

    def __init__(self, most: int = MOST_PROBLEMS) -> None:
        self._most = most
        self._found: "Problems" = []
        self._more = 0

    def add(self, line: int, text: str) -> None:
        if len(self._found) < self._most:
            self._found.append((line, text))
        else:
            self._more += 1

    def listed(self) -> "Problems":
        """In the order of the lines, with the whole file's problems last."""
        found = sorted(self._found, key=lambda problem: (not problem[0], problem))
        return found + [(0, f"And {self._more} more. Run spinlight check.")] if self._more else found
