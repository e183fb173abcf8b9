"""A table in words: for a failing test, and for `spinlight replay`."""

import textwrap
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from spinlight_host.sim.assembly import typed
from spinlight_host.sim.string import Color

if TYPE_CHECKING:
    from spinlight_host.table import Table

_LAST_STEPS = 12
_LAST_EVENTS = 5


def framed(screen: str) -> str:
    edge = "+" + "-" * 21 + "+"
    return "\n".join([edge, *(f"|{line:21}|" for line in (screen or "(nothing to read)").split("\n")), edge])


def listed(name: str, lit: Mapping[Any, Color]) -> str:
    """Numbered places in a row that show one colour are given together, as in 0-15#060606."""
    runs: list[tuple[Any, Any, Color]] = []
    for place, color in lit.items():
        goes_on = runs and isinstance(place, int) and runs[-1][1:] == (place - 1, color)
        runs.append((runs.pop()[0] if goes_on else place, place, color))
    places = ", ".join(f"{first}{f'-{last}' * (last != first)}#{bytes(color).hex()}" for first, last, color in runs)
    return textwrap.fill(f"{name}: {places or 'dark'}", 100, subsequent_indent="  ")


def current_state(table: Any) -> str:
    lights = [listed(what, table.lit(what)) for what in (table.board, "ring")]
    return "\n".join([framed(table.screen()), *lights, f"prompt: {table.prompt or 'none'}, at {table.ms / 1000:.1f} s"])


def describe(table: "Table") -> str:
    steps = [step for step in table.recording.steps if step.verb not in ("settle", "file")][-_LAST_STEPS:]
    lines = [
        current_state(table),
        "last steps: " + ", ".join(" ".join(map(typed, (verb, *more))) for verb, more, _ in steps),
    ]
    lines += [str({"event": event.get("event")} | event) for event in table.events[-_LAST_EVENTS:]]
    if ending := table.pico.ended or "".join(table.crashes[-1:]):
        lines.append(ending.rstrip())
    return "\n".join(lines)
