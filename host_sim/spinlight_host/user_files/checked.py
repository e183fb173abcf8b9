"""What `spinlight check` learns of a file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spinlight_host.errors import UserError

_LARGEST = 4 << 20  # bytes: more than any reader takes, so that each can refuse in its own words


@dataclass(frozen=True)
class Checked:
    values: dict[str, Any]  # for --json
    summary: list[str]  # lines for a person to read
    problems: list[tuple[int, str]]  # line 0 is the file as a whole


def contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_LARGEST)
    except OSError as error:
        raise UserError(f"can't read {path}: {error.strerror}") from None


def beside(path: Path, name: str) -> bytes | None:
    other = path.with_name(name)
    return contents(other) if other.is_file() and other != path else None
