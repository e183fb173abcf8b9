"""The benchmark still runs, and the largest game still fits the smallest heap. No time is judged here."""

import subprocess
import sys
from pathlib import Path

import pytest

import needs
from spinlight.rules import catalog

ROOT = Path(__file__).parents[2]


def bench(*arguments):
    command = [sys.executable, "-m", "bench", "--micropython", needs.pico_uf2(), "--jobs", "1", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


def figures(ran):
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in ran.stdout.splitlines()[2:] if "|" in line]
    return {title: float(figure.split()[0]) for title, _, figure, *_ in rows}


def test_f22_six_wagons_with_the_voice_leave_16_kb_free_in_mid_game_on_the_emulated_pico():
    ran = bench("--parts", "heap", "--games", "trail", "--presses", "3", "--worst", "2")

    assert ran.returncode == 0, ran.stderr
    assert figures(ran)["Free heap, lowest, KB"] >= 16, ran.stdout


@pytest.mark.slow
def test_a_few_rolls_of_the_die_give_the_figures_of_play():
    ran = bench("--parts", "play", "--games", "die", "--presses", "3")

    assert ran.returncode == 0, ran.stderr
    assert figures(ran)["SPIN to ring, worst, ms"] > 16 * 24 / 800  # The frame alone is on the wire for this long.
    assert {"Spinning ring, longest gap, ms", "Loading a game, worst, ms"} <= figures(ran).keys()


@pytest.mark.slow
def test_f22_every_game_is_opened_in_turn_and_ended_on_the_smallest_heap():
    ran = bench("--parts", "afternoon", "--presses", "2")

    assert ran.returncode == 0, ran.stderr
    assert figures(ran)["An afternoon's prompts, with no crash"] > 2 * len(catalog.GAMES)


def test_a_job_that_fails_names_its_cause():
    ran = bench("--parts", "heap", "--games", "die", "--set", "brightnes=50")

    assert ran.returncode == 1
    assert "brightnes" in ran.stderr and "1 of 1 jobs failed" in ran.stderr


def test_a_missing_image_is_named():
    ran = bench("--micropython", "nowhere.uf2")

    assert ran.returncode == 2
    assert "no MicroPython image at nowhere.uf2" in ran.stderr
