"""Steps, written out as a script."""

import base64
import re
import textwrap
from collections.abc import Sequence
from urllib.parse import quote

from spinlight_host.replay.recording import PRESS_MS, Step
from spinlight_host.replay.script import VERSION, Script
from spinlight_host.sim.assembly import typed

_PLAIN_TEXT = re.compile(rb"(?:(?:[ -~]*[!-~])?\n)*")  # what no editor would alter


def write(script: Script) -> str:
    lines = [f"spinlight script {VERSION}", *(f"seed {seed}" for seed in script.seeds)]
    steps, at = script.steps, 0
    while at < len(steps):
        taps = 0
        while _is_tap(steps[at + 2 * taps : at + 2 * taps + 2], steps[at]):
            taps += 1
        lines += [f"tap {steps[at].details[0]} {taps}".removesuffix(" 1")] if taps else _written(steps[at])
        at += 2 * taps or 1
    return "\n".join(lines) + "\n"


def _is_tap(pair: Sequence[Step], first: Step) -> bool:
    return [step[:2] for step in pair] == [("press", (*first.details[:1], PRESS_MS)), ("settle", ())]


def _written(step: Step) -> list[str]:
    verb, details, _ = step
    if verb == "file" and _PLAIN_TEXT.fullmatch(details[1]):
        return [f"file {quote(details[0])}", *(f"| {line}".rstrip() for line in details[1].decode().splitlines())]
    if verb == "file":
        lines = textwrap.wrap(base64.b64encode(details[1]).decode(), 100)
        return [f"binary {quote(details[0])}", *(f"| {line}" for line in lines)]
    words = [f"{x:.3f}".rstrip("0").rstrip(".") if isinstance(x, float) else quote(typed(x)) for x in details]
    return [" ".join([verb.replace("_", " "), *words])]
