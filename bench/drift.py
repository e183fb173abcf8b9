"""The heap over ten games at one sitting: the endings of five four-truck games and five six-wagon ones, in turn."""

from pathlib import Path

from bench import positions
from bench.device import Device
from bench.rows import Sample
from bench.tour import Tour
from spinlight.rules import catalog

_GAMES = ("states", "trail") * 5
_LAST_PROMPTS = 2
_MOST_PRESSES = 40


def measure(micropython: Path, seed: int) -> list[Sample]:
    endings = {game: positions.every_save(game, seed)[-_LAST_PROMPTS][f"saves/{game}.json"] for game in set(_GAMES)}
    files = {f"games/{number:02}-{game}.json": endings[game] for number, game in enumerate(_GAMES)}
    device = Device(micropython, files | {"saves/.keep": b""})
    device.start()
    device.load_probe()
    free, tour = [], Tour(device.pico.screen, device.tap, lambda: device.move("next"))
    for game in _GAMES:
        device.next_game()
        tour.pick(catalog.title(game))
        _finish(device)
        tour.pick("Something else")
        free.append(device.free)
    # The first game of each kind leaves its names in MicroPython's table of strings, which is never emptied.
    return [Sample("drift", "", free[1] - free[-1], "free at the menu: " + ", ".join(map(str, free)))]


def _finish(device: Device) -> None:
    for _ in range(_MOST_PRESSES):
        if "Play again" in device.pico.screen():
            return
        device.tap()
    raise RuntimeError(f"the game did not end:\n{device.pico.screen()}")
