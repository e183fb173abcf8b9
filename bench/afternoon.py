"""Every game in turn, with no power cut. Nothing is weighed, since each extra collection would tidy the heap."""

from pathlib import Path

from bench import positions
from bench.hurried import HurriedPico
from bench.rows import Sample
from spinlight.rules import catalog


def measure(micropython: Path, games: list[str], presses: int | None, seed: int, settings: str) -> list[Sample]:
    """Each game's last so many presses, or with None all of it. Fails if the firmware crashes or runs out."""
    settings = f"seconds = {positions.SAND_SECONDS}\n{settings}"
    files, left = positions.set_up(settings), {}
    for game in games:
        saves = positions.every_save(game, seed, settings)[-(presses or 0) :]
        files[f"saves/{game}.json"], left[game] = saves[0][f"saves/{game}.json"], len(saves)
    pico = HurriedPico(micropython, files)
    for game in games:
        pico.tour.pick(catalog.title(game))
        if pico.play(left[game] + positions.ENDING * catalog.ends(game)):
            pico.tour.pick("Something")
        else:
            pico.press("back")
            pico.tour.pick("Save for")
    return [Sample("prompts", "", len(pico.heard)), Sample("restarts", "", pico.starts - 1)]
