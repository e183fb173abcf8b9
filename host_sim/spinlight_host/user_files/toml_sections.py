"""Takes values out of a TOML file that a person typed, and notes each problem with its line and a likely fix."""

import re
import tomllib
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

from spinlight.show.text import wrap
from spinlight_host.user_files import text

Place = tuple[str, ...]  # a key, after those of the sections that hold it

_KEY = re.compile(r"\s*(?:\[([^\]]+)\]\s*(?:#.*)?$|([^=#\[{]+)=)")
# What tomllib says, and what it usually means.
_SYNTAX = {
    "Cannot declare": "This [heading] is here twice. Give the copy a name of its own.",
    "Cannot overwrite": "This is given twice. Remove one, or put back the [heading] that belongs above it.",
    "Duplicate": "This line gives something twice. Remove one.",
    "Expected ']'": "A [heading] has no spaces, and ends with ]. Write it like [happenings.deep_snow].",
    "Expected '='": "A line is a name with no spaces, then =, then a value. Put # before a note.",
    "Illegal character": 'The closing " is missing. Keep the words on one line.',
    "Unterminated": 'The closing " is missing.',
    "Unescaped": "Take the \\ out of these words.",
    "Unclosed array": "A list needs commas between its parts, and ] at its end. Look at the line above too.",
    "Unclosed inline": "Between { and }, put commas between the parts, and keep it all on one line.",
    "Invalid value": 'Put words between quotes, "like this". Write a number bare, with no $, and true or false small.',
    "Expected newline": "Something is left over after the value. Write numbers like 1000 or 1.5, with no unit, "
    "and use ' for a quote inside words.",
}


def plain_key(key: str) -> str:
    """A key, whatever its capitals, and whether its words are parted by spaces, hyphens or underscores."""
    return re.sub(r"[\s_-]+(?=[a-z])", "_", key.strip().lower())


def either(choices: Collection[str]) -> str:
    *first, last = choices
    return f"{', '.join(first)} or {last}" if first else last


def hint(word: str, choices: Collection[str]) -> str:
    return text.did_you_mean(word, choices) or f" It can be {either(choices)}."


def tidied(source: str) -> str:
    """With plain line ends, and plain spaces for those that come with text pasted from a web page."""
    return "".join(line + "\n" for line in text.lines(source.removeprefix("\ufeff").replace("\xa0", " ")))


class ProblemList:
    """The problems of one file, which describes a `subject`: a game, or a trail."""

    def __init__(self, source: str, subject: str) -> None:
        self.found: list[tuple[int, str]] = []
        self.subject = subject
        self._source = tidied(source)
        self._lines: dict[Place, int] = {}
        heading: Place = ()
        for number, line in enumerate(text.lines(self._source), 1):  # tomllib gives no places.
            if match := _KEY.match(line):
                keys = tuple(plain_key(key.strip().strip("\"'")) for key in (match[1] or match[2]).split("."))
                place = keys if match[1] else heading + keys
                heading = keys if match[1] else heading
                for length in range(1, len(place) + 1):
                    self._lines.setdefault(place[:length], number)

    def add(self, place: Place, problem: str) -> None:
        while place and place not in self._lines:
            place = place[:-1]
        self.found.append((self._lines.get(place, 0), problem))

    def in_order(self) -> list[tuple[int, str]]:
        return sorted(dict.fromkeys(self.found), key=lambda problem: problem[0])

    def parsed(self) -> dict[str, Any] | None:
        try:
            return tomllib.loads(self._source)
        except (ValueError, RecursionError) as error:
            at, lines = re.search(r"at line (\d+)", str(error)), text.lines(self._source)
            number = int(at[1]) if at else len(lines)
            fix = next((fix for sign, fix in _SYNTAX.items() if sign in str(error)), "")
            if re.search("[=,[]\\s*[\u201c\u201d\u201e\u2018\u2019]|[\u201c\u201d]\\s*$", lines[number - 1]):
                fix = "These quotes are curly. Type straight ones, \", and turn off your editor's smart quotes."
            self.found.append((number, fix or "This line can't be read. Put # before a note."))
            return None


class Section:
    """One [heading]'s values. A wrong one is noted, and a harmless one is given instead, so that reading goes on."""

    def __init__(self, problems: ProblemList, place: Place, given: Any, known: Collection[str] | None) -> None:
        self.problems, self.place = problems, place
        self.values: dict[str, Any] = {}
        self.present = given is not None  # If not, that has been noted, and its missing keys need not be.
        self._misspelt: set[str] = set()
        if given is not None and not isinstance(given, dict):
            problems.add(place, f"{place[-1]} must be a heading, [{self.name}], with its values on the lines below.")
            given, self.present = None, False
        for typed, value in (given or {}).items():
            key = plain_key(typed)
            earlier = self.values.get(key)
            if isinstance(earlier, dict) and isinstance(value, dict) and not earlier.keys() & value.keys():
                earlier.update(value)  # [Supplies.food] among [supplies.ox] and the rest
            elif key in self.values:
                self.report(key, f"{key} is given twice. Remove one.")
            elif known is None or key in known:
                self.values[key] = value
            else:
                self._misspelt.update(get_close_matches(key, known, 1, 0.65))
                self.report(key, f"{self._called} has nothing called {typed[:40]}.{hint(key, known)}")

    @property
    def name(self) -> str:
        return ".".join(self.place)

    @property
    def _called(self) -> str:
        return f"[{self.name}]" if self.place else f"A {self.problems.subject}"

    def report(self, key: str, problem: str) -> None:
        self.problems.add((*self.place, key), problem)

    def get(self, key: str, example: str) -> Any:
        """A value that must be there."""
        if key not in self.values and self.present and key not in self._misspelt:
            self.problems.add(self.place, f"{self._called} lacks {key}. Add {example}.")
        return self.values.get(key)

    def section(self, key: str, known: Collection[str] | None = None) -> "Section":
        given = self.get(key, f"[{'.'.join((*self.place, key))}], copied from a new {self.problems.subject}")
        return Section(self.problems, (*self.place, key), given, known)

    def number(self, key: str, least: int, most: int, step: int = 1) -> int:
        """A whole number, counted in steps."""
        value = self.get(key, f"a line such as {key} = {max(least, step)}")
        return self.counted(key, least if value is None else value, least, most, step)

    def counted(self, key: str, value: Any, least: int, most: int, step: int = 1) -> int:
        if type(value) in (int, float) and least <= value <= most and not value % step:
            return int(value) // step
        steps = f", in steps of {step}" * (step > 1) + ", with no quotes" * isinstance(value, str)
        self.report(key, f"{key} must be {f'a whole number from {least} to ' * (least < most)}{most}{steps}.")
        return most // step

    def hundredths(self, key: str, default: int) -> int:
        value = self.values.get(key, default / 100)
        if type(value) in (int, float) and 0.1 <= value <= 9.99 and round(value, 2) == value:
            return round(float(value) * 100)
        self.report(key, f"{key} must be a number from 0.1 to 9.99, with at most two decimals and no quotes.")
        return default

    def switch(self, key: str, default: bool) -> bool:
        value = self.values.get(key, default)
        if not isinstance(value, bool):
            self.report(key, f"{key} must be true or false, with no quotes.")
        return bool(value)

    def choice(self, key: str, choices: Collection[str], default: str = "") -> str:
        value = self.values.get(key)
        word = " ".join(str(value).lower().replace("_", " ").rstrip(".").split())
        if value is not None and word not in choices:
            self.report(key, f'There is no {key} called "{word[:40]}".{hint(word, choices)}')
        return word if value is not None and word in choices else default

    def words(self, key: str, columns: int, rows: int = 1, default: str | None = None, after: str = "") -> str:
        """Words that fit so much of the screen, where they follow `after`. With no default, they must be given."""
        value = self.get(key, f'a line such as {key} = "..."') if default is None else self.values.get(key, default)
        if not isinstance(value, str):
            if value is not None:
                self.report(key, f'{key} must be words between quotes, "like this".')
            return ""
        shown = "\n".join(" ".join(line.split()) for line in text.drawable(value, "\0").strip().split("\n"))
        longest, lines = max(shown.split(), key=len, default=""), wrap(after + shown, columns)
        if "\0" in shown:
            self.report(key, f"The screen can't show {' '.join(text.lacking(value))}. Write it in letters.")
        elif not shown and default is None:
            self.report(key, f"{key} is empty. Put some words between the quotes.")
        elif rows == 1 and len(lines) > 1:
            self.report(key, f"{key} has {len(shown)} letters, and the screen has one row of {columns}. Shorten it.")
        elif max(map(len, longest.split("-"))) > columns:
            self.report(key, f'"{longest[:40]}" is wider than the screen\'s {columns} letters. Use a shorter word.')
        elif len(lines) > rows:
            self.report(
                key, f'{key} must fit {rows} rows of {columns} letters. There is no room from "{lines[rows]}" on.'
            )
        return shown

    def names(self, longest: int) -> list[str]:
        """Its keys, which the designer made up, and which the screen shows."""
        for name in self.values:
            if not re.fullmatch(rf"[a-z][a-z0-9_]{{0,{longest - 1}}}", name):
                self.report(name, f"Rename {name[:40]}: use up to {longest} plain letters, with _ for a space.")
        return list(self.values)
