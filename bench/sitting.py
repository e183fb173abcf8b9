"""Part of one game, played through the buttons on the emulated Pico. Most rows come from here."""

import random
from collections.abc import Generator, Iterator
from itertools import pairwise
from pathlib import Path

from bench import positions, traces
from bench.device import Device
from bench.rows import Sample
from bench.tour import Tour
from spinlight_host.sim.reading import read_screen

# The firmware's own are in scenes/stage.py, which needs MicroPython.
_FRAME_MS, _STILL_MS = 16, 33
_WATCHED_FRAMES = 16
_MENU_EVERY = 20  # presses
_SAND_SECONDS = 5  # The usual minute is longer than the bench waits for a prompt.
_EARLY_MS = ((3, 25), (25, 250))  # after SPIN first counts, when a tune or a save may yet be under way


def measure(micropython: Path, game: str, presses: int, seed: int, share: float, settings: str) -> list[Sample]:
    """Goes on from this `share` of the way through a game, for so many presses of SPIN."""
    if game == "timer":
        settings = f"seconds = {_SAND_SECONDS}\n{settings}"
    saves = positions.every_save(game, seed, settings)
    first = int(share * len(saves))
    device = Device(micropython, saves[first] | positions.set_up(settings))
    sitting = _Sitting(device, game, random.Random(seed))
    return list(sitting.play(min(presses, len(saves) - first)))


class _Sitting:
    def __init__(self, device: Device, game: str, chance: random.Random) -> None:
        self._device, self._pico, self._game, self._chance = device, device.pico, game, chance
        self._page = ""
        self._open = True
        self._watched: set[str] = set()

    def play(self, presses: int) -> Iterator[Sample]:
        device = self._device
        yield self._sample("start", device.start())
        yield self._sample("first light", self._pico.frames["ring"][0].end_ms)
        device.load_probe()
        for count in range(presses + 1):  # The first takes up the offer to go on.
            self._page = " ".join(self._pico.screen().split())
            if self._open and count:
                if count % _MENU_EVERY == 3:
                    yield from self._visit_menu(0 if count > _MENU_EVERY else 2 if self._game == "trail" else 1)
                yield from self._wait()
            if device.prompt == "choice":
                yield from self._move_highlight()
            yield from self._press_spin(early=count % 2 == 1)

    def _wait(self) -> Iterator[Sample]:
        """Watches each kind of prompt once. It then dawdles, so that presses fall anywhere in a frame."""
        if self._device.prompt not in self._watched:
            self._watched.add(self._device.prompt)
            asleep = yield from self._watch("still frame", _STILL_MS)
            yield self._sample("asleep", 100 * asleep)
        self._pico.run(self._chance.uniform(2, 2 + _STILL_MS))
        if self._device.prompt == "spin" and "wire" not in self._watched:  # The worst moment: the ring's line is taken.
            self._watched.add("wire")
            self._pico.until(lambda: self._pico.lines["ring"].sending, 1000, step_ms=0.02)

    def _watch(self, kind: str, frame_ms: int) -> Generator[Sample, None, float]:
        """All that the CPU does in some frames, for each frame. Returns the share of the time that it slept."""
        self._pico.run(20)
        used = self._device.heap_used()
        self._pico.run(20)
        asleep = self._pico.share_asleep(_WATCHED_FRAMES * frame_ms)
        yield self._sample(kind, (1 - asleep) * frame_ms)
        yield self._sample("garbage", self._device.heap_used() - used, then=kind)
        return asleep

    def _visit_menu(self, depth: int) -> list[Sample]:
        samples: list[Sample] = []

        def press(button: str) -> None:
            self._page = " ".join(self._pico.screen().split())
            down, up = self._device.press(button)
            self._device.settle()
            samples.extend(self._screen_after(up if button == "spin" else down))
            self._pico.run(30)

        def step() -> None:
            self._device.move("next")
            self._pico.run(40)

        Tour(self._pico.screen, press, step).visit(depth)
        return samples

    def _move_highlight(self) -> Iterator[Sample]:
        for button in ("next", "prev"):
            down = self._device.move(button)
            if (ms := traces.highlight(self._device, down)) is not None:
                yield self._sample("highlight", ms, down)
            yield from self._screen_after(down, "screen" if ms is None else "")

    def _press_spin(self, early: bool) -> Iterator[Sample]:
        """With `early`, the press after this one comes before the firmware has settled down to wait for it."""
        device, spin = self._device, self._device.prompt == "spin"
        down, up = device.press("spin")
        since = acts = down if spin and self._game != "spinner" else up  # Its wheel is drawn back until then.
        if "wheel" not in self._watched and device.run_until(lambda: traces.pegs(device, acts) > 5):
            self._watched.add("wheel")
            yield from self._watch("spin frame", _FRAME_MS)
            since = self._pico.ms  # Weighing the heap has held up a frame.
        self._open = device.settle(early)
        if not self._open:
            self._pico.run(self._chance.uniform(*self._chance.choice(_EARLY_MS)))
        if spin:
            yield self._sample("press", traces.ring_answer(device, down), down)
        for sample in self._screen_after(acts):
            yield from (sample, sample._replace(kind="game screen")) if sample.kind == "screen" else (sample,)
        yield from self._spins(since)

    def _spins(self, since: float) -> Iterator[Sample]:
        for frames in traces.spins(self._device, since):
            starts = [frame.start_ms for frame in frames]
            yield self._sample("rate", 1000 * (len(starts) - 1) / (starts[-1] - starts[0]))
            gap, at = max((later - one, one) for one, later in pairwise(starts))
            yield self._sample("gap", gap, at, f"{at - starts[0]:.0f} ms into the spin")

    def _screen_after(self, edge: float, kind: str = "screen") -> Iterator[Sample]:
        if kind and (found := traces.new_screen(self._device, edge)):
            page = " ".join(read_screen(found[1]).split())
            yield self._sample(kind, found[0], edge, page)
            if "Getting ready" in page and (then := traces.screen_after_wait(self._device, edge, found[1])):
                yield self._sample("load", then, edge)

    def _sample(self, kind: str, value: float, ms: float = 0, then: str = "") -> Sample:
        where = f"at {ms or self._pico.ms:.0f} ms: {self._page[:60]}" + f" -> {then}" * bool(then)
        return Sample(kind, self._game, value, where)
