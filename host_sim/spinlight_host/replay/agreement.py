"""Compares the simulator with the emulated Pico: at each prompt of a script, both must show the same."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from spinlight_host.replay import player, summary
from spinlight_host.replay.script import Script
from spinlight_host.sim.string import Color

# Patterns move, and the two clocks differ. So the quick simulator watches for long enough to see every colour of
# every pattern, and the slow emulator only for long enough that whatever blinks has been on.
SIMULATED_MS = 9000
EMULATED_MS = 300
# A pulse is sampled once a frame, and the two clocks sample it at different points. It is steepest at its brightest.
_SLACK, _SLACK_SHARE = 3, 0.08


@dataclass(frozen=True)
class Observation:
    line: int
    prompt: str | None
    picture: bytes
    screen: str
    lights: Mapping[str, set[Color]]


def observe(script: Script, table: Any, watch_ms: float) -> Iterator[Observation]:
    """Plays the script, and stops to look at each prompt that it waits for with no button held."""
    held: set[str] = set()
    for verb, details, line in player.steps(script, table):
        if verb in ("down", "up"):
            (held.add if verb == "down" else held.discard)(details[0])
        elif verb == "settle" and not held:
            prompt, picture, screen = table.prompt, table.picture(), table.screen()
            lights = {
                f"{what} {place}": colors
                for what in (table.board, "ring")
                for place, colors in _watch(table, what, watch_ms).items()
            }
            yield Observation(line, prompt, picture, screen, lights)


def _watch(table: Any, what: str, ms: float) -> dict[Any, set[Color]]:
    """It watches for as long as new places light, as it does while a winner's colours roll across the map."""
    found: dict[Any, set[Color]] = table.seen(what, ms)
    while ms < SIMULATED_MS and what != "ring" and (more := table.seen(what, ms)).keys() - found.keys():
        found = {place: found.get(place, set()) | more.get(place, set()) for place in found | more}
    return found


def differences(simulated: Observation, emulated: Observation) -> list[str]:
    found = []
    if simulated.prompt != emulated.prompt:
        found.append(f"the prompt is {simulated.prompt} in the simulator, and {emulated.prompt} on the emulator")
    if simulated.picture != emulated.picture:
        pairs = zip(*(summary.framed(s.screen).split("\n") for s in (simulated, emulated)), strict=False)
        found.append("the screens differ (simulator, emulator):\n" + "\n".join(map("  ".join, pairs)))
    for place in sorted({*simulated.lights, *emulated.lights}):
        if place not in simulated.lights or place not in emulated.lights:
            found.append(f"{place} is lit only {'on the emulator' if place in emulated.lights else 'in the simulator'}")
        elif odd := [color for color in emulated.lights[place] if not _among(color, simulated.lights[place])]:
            found.append(f"{place} shows {min(odd)} on the emulator, and never in the simulator")
    return found


def _among(color: Color, colors: set[Color]) -> bool:
    if len(colors) <= 2:  # steady, or blinking
        return color in colors
    slacks = [max(_SLACK, _SLACK_SHARE * channel) for channel in color]
    return any(all(abs(a - b) <= slack for a, b, slack in zip(color, other, slacks, strict=True)) for other in colors)
