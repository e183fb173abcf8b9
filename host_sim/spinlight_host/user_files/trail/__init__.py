"""Reads and checks a trail.toml, and makes the plain form that the device plays."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from zlib import crc32

from spinlight.rules.trail.tables import Trail
from spinlight_host.errors import UserError
from spinlight_host.user_files import text
from spinlight_host.user_files.checked import Checked
from spinlight_host.user_files.toml_sections import ProblemList, Section
from spinlight_host.user_files.trail import figures, happenings, playability
from spinlight_host.user_files.trail.effects import ABILITIES

__all__ = ["ABILITIES", "FILE_NAME", "TEMPLATE", "Reading", "check", "load", "read", "template"]

FILE_NAME = "trail.toml"
TEMPLATE = Path(__file__).with_name(FILE_NAME)  # our own trail
FORMAT = 1
SIZE_LIMIT = 64 * 1024

_PLAIN_LIMIT = 5 * 1024  # It lies on the heap throughout a game.
_SECTIONS = ("journey", "fares", "winter", "supplies", "professions", "points", "spaces", "routes", "happenings")


@dataclass(frozen=True)
class ParsedTrail:
    """A trail, or its problems: each is a line, with 0 for the whole file, and a sentence."""

    problems: list[tuple[int, str]] = field(default_factory=list)
    trail: Trail | None = None
    words: dict[str, list[str]] = field(default_factory=dict)
    spoken: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.trail.title if self.trail else ""

    @property
    def plain(self) -> dict[str, Any]:
        assert self.trail, "a trail with problems has no plain form"
        return self.trail.plain

    def rows(self) -> bytes:
        """The words, as scenes/trail/story.py reads them."""
        return b"".join(_packed([key, *row]) + b"\n" for key, row in self.words.items())

    def file(self) -> bytes:
        """All that the device reads of an own trail: see store/own_games.py."""
        figures = _packed(self.plain) + b"\n"
        return _packed(["(stamp)", self.plain["stamp"], len(figures)]) + b"\n" + self.rows() + figures


def read(data: bytes | str) -> ParsedTrail:
    if len(data) > SIZE_LIMIT:
        return ParsedTrail([(0, f"{FILE_NAME} is over {SIZE_LIMIT // 1024} KB, so it was not read.")])
    try:
        problems = ProblemList(data if isinstance(data, str) else text.decode(data), "trail")
    except ValueError as error:
        return ParsedTrail([(0, f"{FILE_NAME} {error}")])
    given = problems.parsed()
    if given is None:
        return ParsedTrail(problems.found)
    if type(given.get("format")) is int and given["format"] > FORMAT:
        problems.add(("format",), "This trail needs a newer Spinlight. Update it, and try again.")
        return ParsedTrail(problems.found)
    top = Section(problems, (), given, ("format", "title", *_SECTIONS))
    top.counted("format", top.values.get("format", FORMAT), 1, FORMAT)
    plain, deck = figures.read(top), happenings.read(top.section("happenings"))
    thefts = [step[2] for _, step in deck.steps if step[:2] == ["lose", "ox"]]
    plain |= {
        "format": FORMAT,
        "deck": "\n".join(map(happenings.packed, deck.cards)),
        "safe_herd": max(thefts, default=1) + 1,
    }
    if not problems.found:
        plain["stamp"] = f"{crc32(_packed([plain, deck.words])):08x}"
        playability.report_unreachable(Trail(plain), deck.steps, problems)
    if not problems.found and len(_packed(plain)) > _PLAIN_LIMIT:
        problems.add((), "This trail is too big for a Pico's memory. Have fewer happenings, rolls or named spaces.")
    if not problems.found:
        playability.report_unfinishable(Trail(plain), problems)
    if problems.found:
        return ParsedTrail(problems.in_order())
    return ParsedTrail([], Trail(plain), deck.words, [plain["title"], *deck.spoken, *_job_names(plain)])


def load(path: Path) -> ParsedTrail:
    """The trail in a folder, or in a file. Raises UserError, with every problem."""
    path = path / FILE_NAME if path.is_dir() else path
    try:
        with path.open("rb") as file:
            parsed = read(file.read(SIZE_LIMIT + 1))
    except OSError as error:
        raise UserError(f"can't read {path}: {error.strerror}") from None
    if parsed.problems:
        raise UserError("\n".join(f"{path}{f', line {line}' * bool(line)}: {said}" for line, said in parsed.problems))
    return parsed


def check(path: Path, data: bytes) -> Checked:
    parsed = read(data)
    if not parsed.trail:
        return Checked({}, [], parsed.problems)
    trail = parsed.trail
    deck = f"{len(trail.deck)} happenings in a deck of {sum(card.copies for card in trail.deck)}"
    return Checked(
        trail.plain, [f"{trail.title} is ready to play: {deck}, and {len(trail.professions)} professions."], []
    )


def template(title: str) -> str:
    """Our trail under another title."""
    line = "title = " + json.dumps(title[: figures.LONGEST_TITLE].rstrip(), ensure_ascii=False)
    return re.sub("(?m)^title = .*", lambda _: line, TEMPLATE.read_text(encoding="utf-8"), count=1)


def _job_names(plain: dict[str, Any]) -> list[str]:
    return [row[0].replace("_", " ").capitalize() for row in plain["professions"]]


def _packed(data: Any) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
