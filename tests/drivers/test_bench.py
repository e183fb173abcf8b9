"""The benchmark still runs. What it measures is not judged here."""

import subprocess
import sys
from pathlib import Path

import pytest

import needs

ROOT = Path(__file__).parents[2]


def bench(*arguments):
    command = [sys.executable, "-m", "bench", "--micropython", needs.pico_uf2(), *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=900, check=False)


@pytest.mark.slow
def test_a_few_rolls_of_the_die_give_a_figure_for_every_row_of_play():
    ran = bench("--parts", "play", "--games", "die", "--presses", "3", "--jobs", "1")

    assert ran.returncode == 0, ran.stderr
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in ran.stdout.splitlines()[2:] if line]
    assert len(rows) == 16
    assert "Loading a game, worst, ms" in [title for title, *_ in rows]
    for title, _, figure, _, die, samples in rows:
        assert figure == die and float(figure.split()[0]) >= 0 and int(samples), title


@pytest.mark.slow
def test_the_sand_runs_out_before_the_bench_stops_waiting():
    ran = bench("--parts", "play", "--games", "timer", "--presses", "1", "--jobs", "1")

    assert ran.returncode == 0, ran.stderr
    assert "SPIN to ring, median" in ran.stdout


@pytest.mark.slow
def test_a_job_that_fails_names_its_cause_and_loses_no_other_figure():
    ran = bench("--parts", "heap", "simulator", "--games", "die", "--set", "brightnes=50")

    assert ran.returncode == 1
    assert "brightnes" in ran.stderr and "1 of 2 jobs failed" in ran.stderr
    assert "Desktop simulator" in ran.stdout


def test_a_missing_image_is_named():
    ran = bench("--micropython", "nowhere.uf2")

    assert ran.returncode == 2
    assert "no MicroPython image at nowhere.uf2" in ran.stderr
