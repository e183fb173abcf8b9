"""A script, played at the live table in real time."""

from collections.abc import Callable
from pathlib import Path

from spinlight_host.replay import player
from spinlight_host.replay.script import Script
from spinlight_host.sim.clock import MS
from spinlight_host.web.live import LiveTable

_READING_MS = 900  # A script answers a prompt at once, and a person wants to see it first.


def play(script: Script, live: LiveTable, from_line: int = 1) -> None:
    """The script's own player takes each step. Only the passing of time is slowed, so the play is the same."""
    pico, name = live.table.pico, Path(script.name).name
    following = [*script.steps[1:], None]
    live.replaying = name, script.steps[0].line, script.steps[-1].line
    one_button = not any(step.verb in ("press", "down") and step.details[0] != "spin" for step in script.steps)
    vars(pico)["run"] = _RealTimeRunner(live, from_line).run
    try:
        with live.reporting():
            for step, after in zip(player.steps(script, live.table), following, strict=True):
                live.controller.build = "mini" if one_button and not pico.parts.hardware.screen else "full"
                if after:
                    if step.verb == "settle" and after.verb == "press" and step.line >= from_line:
                        _linger(live)
                    live.replaying = name, after.line, script.steps[-1].line
            live.announce("The script has ended. The table is yours.")
    finally:
        del vars(pico)["run"]
        live.replaying = None


def _linger(live: LiveTable) -> None:
    waited = 0
    while waited < _READING_MS and not live.pace.paused:
        waited += live.turn()


class _RealTimeRunner:
    """Pico.run, a frame at a time."""

    def __init__(self, live: LiveTable, from_line: int) -> None:
        self._live = live
        self._from_line = from_line
        self._run = live.table.pico.run
        self._owed_ns = 0

    def run(self, ns: int, until: Callable[[], object] | None = None) -> None:
        live, clock = self._live, self._live.table.pico.clock
        if live.replaying and live.replaying[1] < self._from_line:
            return self._run(ns, until)
        end = clock.now + ns
        while True:
            while self._owed_ns <= 0:
                self._owed_ns += live.turn() * MS
            start, stop = clock.now, min(end, clock.now + self._owed_ns)
            self._run(stop - start, until)
            self._owed_ns -= clock.now - start
            if not stop <= clock.now < end:
                return None
