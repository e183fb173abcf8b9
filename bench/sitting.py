"""Part of one game, played through the buttons on the emulated Pico. Most rows come from here."""

import random
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from bench import positions, traces
from bench.device import Device
from bench.rows import Sample
from bench.tour import Tour
from spinlight_host.sim.screen_text import read_screen

_STILL_MS = 33  # between two frames at a prompt
_MENU_EVERY = 20  # presses
_EARLY_MS = ((3, 25), (25, 250))  # after SPIN first counts, when a tune or a save may yet be under way


def measure(micropython: Path, game: str, presses: int, seed: int, settings: str) -> list[Sample]:
    """Goes on from the middle of a game, for so many presses of SPIN."""
    if game == "timer":
        settings = f"seconds = {positions.SAND_SECONDS}\n{settings}"
    saves = positions.every_save(game, seed, settings)
    first = len(saves) // 2
    device = Device(micropython, saves[first] | positions.set_up(settings))
    sitting = _Sitting(device, game, random.Random(seed))
    return list(sitting.play(min(presses, len(saves) - first)))


class _Sitting:
    def __init__(self, device: Device, game: str, chance: random.Random) -> None:
        self._device, self._pico, self._game, self._chance = device, device.pico, game, chance
        self._page = ""
        self._open = True
        self._met_a_frame = False

    def play(self, presses: int) -> Iterator[Sample]:
        device = self._device
        yield self._sample("start", device.start())
        device.load_probe()
        for count in range(presses + 1):  # The first takes up the offer to go on.
            self._page = " ".join(self._pico.screen().split())
            if self._open and count:
                if count % _MENU_EVERY == 3:
                    yield from self._visit_menu(count < _MENU_EVERY)
                self._dawdle()
            yield from self._press_spin(early=count % 2 == 1)

    def _dawdle(self) -> None:
        """So that presses fall anywhere in a frame, and one at the worst moment: with the ring's line taken."""
        self._pico.run(self._chance.uniform(2, 2 + _STILL_MS))
        if self._device.prompt == "spin" and not self._met_a_frame:
            self._met_a_frame = True
            self._pico.until(lambda: self._pico.lines["ring"].sending, 1000, step_ms=0.02)

    def _visit_menu(self, thorough: bool) -> list[Sample]:
        samples: list[Sample] = []

        def press(button: str) -> None:
            self._page = " ".join(self._pico.screen().split())
            down, up = self._device.press(button)
            self._device.settle()
            samples.extend(self._screen_after(up if button == "spin" else down, "menu screen"))
            self._pico.run(30)

        def step() -> None:
            self._device.move("next")
            self._pico.run(40)

        Tour(self._pico.screen, press, step).visit(thorough)
        return samples

    def _press_spin(self, early: bool) -> Iterator[Sample]:
        """With `early`, the press after this one comes before the firmware has settled down to wait for it."""
        device, spin = self._device, self._device.prompt == "spin"
        down, up = device.press("spin")
        acts = down if spin and self._game != "spinner" else up  # Its wheel is drawn back until then.
        self._open = device.settle(early)
        if not self._open:
            self._pico.run(self._chance.uniform(*self._chance.choice(_EARLY_MS)))
        if spin:
            yield self._sample("press", traces.ring_answer(device, down), down)
        yield from self._screen_after(acts, "screen")
        yield from self._spins(acts)

    def _spins(self, since: float) -> Iterator[Sample]:
        for frames in traces.spins(self._device, since):
            starts = [frame.start_ms for frame in frames]
            gap, at = max((later - one, one) for one, later in pairwise(starts))
            yield self._sample("gap", gap, at, f"{at - starts[0]:.0f} ms into the spin")

    def _screen_after(self, edge: float, kind: str) -> Iterator[Sample]:
        if found := traces.new_screen(self._device, edge):
            page = " ".join(read_screen(found[1]).split())
            yield self._sample(kind, found[0], edge, page)
            if "Getting ready" in page and (then := traces.screen_after_wait(self._device, edge, found[1])):
                yield self._sample("load", then, edge)

    def _sample(self, kind: str, value: float, ms: float = 0, then: str = "") -> Sample:
        where = f"at {ms or self._pico.ms:.0f} ms: {self._page[:60]}" + f" -> {then}" * bool(then)
        return Sample(kind, self._game, value, where)
