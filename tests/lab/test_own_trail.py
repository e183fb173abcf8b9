"""`spinlight lab ./NAME`: a trail beside ours, and the fit written into its file."""

import json
import re

import pytest

from spinlight.rules import catalog
from spinlight_host.cli import main
from spinlight_host.lab import trials
from spinlight_host.user_files import trail
from trail.trail_files import TEMPLATE, edited, happening


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "snowy").mkdir()
    yield tmp_path / "snowy"
    catalog.remove("snowy")


def lab(folder, source, words):
    (folder / "trail.toml").write_bytes(source.encode())
    return main(["lab", str(folder), "--cores=1", "--players=2", *words.split()])


def test_an_unchanged_copy_has_our_very_figures(folder, capsys):
    assert lab(folder, TEMPLATE, "--games 20 --json") == 0
    report = json.loads(capsys.readouterr().out)

    assert report["professions"] == report["ours"]["professions"]
    assert all(re.search("[Aa]bout as|No profession", said) for said in report["changes"])


def test_it_says_what_changed_in_length_deaths_and_winners(folder, capsys):
    cliff = happening('effect = ["lose a person", "move on 6"]', name="cliff").replace("= 1", "= 6")
    source = edited("multiplier = 1.00", "multiplier = 9", more=cliff)

    assert lab(folder, source, "--games 100 --set start=laramie --set party=6") == 0
    said = " ".join(capsys.readouterr().out.split())
    assert re.search(r"It is deadlier: .* from cliff\.", said)
    assert re.search(r"The banker \(\d+%\) wins too often", said)
    assert "a wagon arrives in" in said


def test_the_fit_changes_nothing_in_the_file_but_the_multipliers(folder):
    source = edited(
        "multiplier = 1.00", "Multiplier = 3  # rich", "multiplier = 1.16\nsellback_multiplier = 1.43\n", ""
    )

    assert lab(folder, source.replace("\n", "\r\n"), "--games 200 --fit --set start=boise") == 0
    written = (folder / "trail.toml").read_bytes().decode()
    jobs = trail.load(folder).trail.professions
    assert jobs[0].points < 1.3 * min(job.points for job in jobs)
    assert re.search(r"designer_multiplier = 3.5\r\nmultiplier = \d.\d\d\r\n\r\n\r\n# POINTS", written)
    others = [re.sub(r"(?im)^multiplier = [\d.]+\n?", "", text) for text in (source, written.replace("\r", ""))]
    assert others[0] == others[1]


def test_the_fit_is_not_written_over_an_edit_made_meanwhile(folder, monkeypatch, capsys):
    newer, run = edited("toll = 20", "toll = 30"), trials.run

    def run_while_editing(*arguments):
        (folder / "trail.toml").write_text(newer)
        return run(*arguments)

    monkeypatch.setattr(trials, "run", run_while_editing)

    assert lab(folder, TEMPLATE, "--games 200 --fit --set start=boise") != 0
    assert "was changed" in capsys.readouterr().err
    assert (folder / "trail.toml").read_text() == newer
