"""Phrases that every game's narration uses, as do the lab and the printed cards."""

from typing import Any

Event = dict[str, Any]


def who(seat: int) -> str:
    return f"Player {seat + 1}"


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def ordinal(number: int) -> str:
    return f"{number}" + ("th" if number in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th"))
