"""game.toml: what Spinlight knows of a game without running it. docs/develop/new-game.md has the format."""

import re
from typing import Any

from spinlight import VERSION
from spinlight.rules import house
from spinlight_host.user_files import text
from spinlight_host.user_files.toml_sections import ProblemList, Section

FORMAT = 1
_WIDEST_TITLE = 20  # a row of the menu
_KEYS = ("format", "spinlight", "title", "players", "ends", "house_rules")
_VALUE = re.compile("(?![0-9]+$)[a-z0-9][a-z0-9_]{0,13}")  # A row has room for it beside the name.
_TAKEN = ("game", "name", "players", "seed", "trail", "self")  # by the keywords of `new_game` and `Table.start`
_MOST_RULES = 12
_MOST_VALUES = 200  # The house rules page offers each one.
_MOST_PLAYERS = 6


def read(data: bytes) -> tuple[dict[str, Any], list[tuple[int, str]]]:
    """What `catalog.add` takes, and the problems. If there are any, it has only a title, which may be ""."""
    try:
        problems = ProblemList(text.decode(data), "game")
    except ValueError as error:
        return {"title": ""}, [(0, f"The file {error}")]
    given = problems.parsed() or {}
    _note_if_too_new(given, problems)
    about = {} if problems.found else _about(Section(problems, (), given, _KEYS))
    if problems.found:
        title = " ".join(text.drawable(str(given.get("title", ""))[:200]).split())
        return {"title": title[:_WIDEST_TITLE]}, problems.in_order()
    return about, []


def _note_if_too_new(given: dict[str, Any], problems: ProblemList) -> None:
    """Told alone, since whatever else looks wrong may be right for that version."""
    needs = given.get("spinlight")
    if _version(needs) > _version(VERSION):
        problems.add(("spinlight",), f"It needs a newer Spinlight: {needs} or later. This is {VERSION}.")
    elif type(given.get("format")) is int and given["format"] > FORMAT:
        problems.add(("format",), f"It needs a newer Spinlight, which reads format {given['format']}.")


def _version(written: object) -> tuple[int, ...]:
    if not (isinstance(written, str) and re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,4}){0,2}", written)):
        return ()
    return (*map(int, written.split(".")), 0, 0)[:3]


def _about(top: Section) -> dict[str, Any]:
    top.number("format", 1, FORMAT)
    if not _version(top.values.get("spinlight", VERSION)):
        top.report("spinlight", f'spinlight must be a version in quotes, such as "{VERSION}".')
    players = top.get("players", "the fewest and the most, such as players = [2, 4]")
    if players is not None and not _is_range(players, 1, _MOST_PLAYERS):
        top.report("players", f"Give the fewest and the most players, from 1 to {_MOST_PLAYERS}, such as [2, 4].")
    rules = Section(top.problems, ("house_rules",), top.values.get("house_rules"), None)
    if len(rules.values) > _MOST_RULES:
        rules.report("", f"A game may have {_MOST_RULES} house rules, and this has {len(rules.values)}.")
    return {
        "title": top.words("title", _WIDEST_TITLE),
        "players": players,
        "ends": top.switch("ends", True),
        "house_rules": [_rule(rules.section(name, ("default", "numbers", "words"))) for name in rules.names(20)],
    }


def _rule(rule: Section) -> tuple[str, Any, Any, Any]:
    name, words, numbers = rule.place[-1], rule.values.get("words", []), rule.values.get("numbers")
    default = rule.get("default", "a line such as default = 1")
    if name in _TAKEN:
        rule.report("", f"A house rule can't be called {name}. Use another word.")
    elif not (isinstance(words, list) and all(isinstance(word, str) and _VALUE.fullmatch(word) for word in words)):
        rule.report("words", 'words must be a list of single words in small letters, such as ["short", "long"].')
    elif numbers is not None and not (_is_range(numbers, 0, 99_999) and numbers[1] - numbers[0] <= _MOST_VALUES):
        rule.report("numbers", f"numbers must be the least and the most, from 0 and at most {_MOST_VALUES} apart.")
    elif default is not None and isinstance(default, bool) == bool(words or numbers):
        rule.report("", f"{name} needs either numbers or words, or else a default of true or false.")
    elif default is not None and not house.fits(spec := (default, tuple(words), numbers, None), default):
        bare = ", with no quotes" * (isinstance(default, str) and not words)
        rule.report("default", f"The default of {name} must be {house.describe(spec)}{bare}.")
    return name, default, words, numbers


def _is_range(value: Any, least: int, most: int) -> bool:
    pair = isinstance(value, list) and [type(item) for item in value] == [int, int]
    return pair and bool(least <= value[0] <= value[1] <= most)
