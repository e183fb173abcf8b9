"""The committed files match their source, and the check that says so can tell."""

import io
import os
import re
import subprocess
import sys
import zlib

import pytest
from PIL import Image, ImageDraw, PngImagePlugin

from spinlight.rules.our_trail import PLAIN
from spinlight_kit import likeness
from spinlight_kit.__main__ import main
from spinlight_kit.drawing.pdf import pdf
from spinlight_kit.drawing.shapes import Page, Shape, Text, circle
from spinlight_kit.drawing.svg import svg
from spinlight_kit.outputs import ROOT, all_outputs

OUTPUTS = {output.path: output for output in all_outputs()}
ART = "host_sim/spinlight_host/web/art"


@pytest.mark.slow
@pytest.mark.parametrize("path", OUTPUTS)
def test_a_committed_file_matches_its_source(path):
    assert not OUTPUTS[path].is_stale(), f"{path} is out of date: run `make kit`"


def test_no_file_is_left_over_from_an_older_kit():
    files = [*(ROOT / "hardware/print").rglob("*.p[dn][fg]"), *(ROOT / ART).iterdir()]
    assert {file.relative_to(ROOT).as_posix() for file in files} <= set(OUTPUTS)


def test_a_retuned_table_makes_its_printed_page_stale(monkeypatch):
    monkeypatch.setitem(PLAIN, "toll", PLAIN["toll"] + 5)
    assert OUTPUTS["hardware/print/a4/rules.pdf"].is_stale()


@pytest.mark.slow
def test_another_process_with_another_hash_order_writes_the_same_bytes():
    script = (
        "import sys; from spinlight_kit.outputs import all_outputs;"
        "sys.stdout.buffer.write({o.path: o for o in all_outputs()}[sys.argv[1]].make())"
    )
    path = "hardware/print/poster/trail-board.pdf"
    made = subprocess.run(
        [sys.executable, "-c", script, path], env={**os.environ, "PYTHONHASHSEED": "7"}, capture_output=True, check=True
    )
    assert made.stdout == OUTPUTS[path].make()


def test_the_command_checks_writes_and_then_leaves_alone(tmp_path, capsys):
    file = tmp_path / ART / "leds.json"
    assert main(["--check", "leds.json"], tmp_path) == 1
    assert "out of date" in capsys.readouterr().out and not file.exists()

    assert main(["leds.json"], tmp_path) == 0
    windows = file.read_bytes().replace(b"\n", b"\r\n")
    file.write_bytes(windows)
    assert main(["leds.json"], tmp_path) == main(["--check", "leds.json"], tmp_path) == 0
    assert file.read_bytes() == windows

    file.write_bytes(windows.replace(b"560", b"561"))
    assert main(["--check", "leds.json"], tmp_path) == 1


def test_a_name_that_matches_no_file_is_refused(tmp_path, capsys):
    assert main(["no-such-thing"], tmp_path) == 1
    assert "no generated file has 'no-such-thing'" in capsys.readouterr().err


def page(x=10.0, word="$50", color="#ff0000", size=6):
    return Page(40, 20, [Shape(circle(x, 10, 4), color), Text(word, 20, 12, size, "#000000", anchor="start")])


@pytest.mark.parametrize(
    ("write", "same"),
    [(lambda page: pdf([page], "A"), likeness.same_pdf), (lambda page: svg(page, "a", "A"), likeness.same_drawing)],
)
def test_a_drawing_survives_rounding_but_no_real_change(write, same):
    assert write(page(10.004)) != write(page(10.006))
    assert same(write(page(10.004)), write(page(10.006)))
    for changed in (page(x=10.1), page(word="$60"), page(color="#fe0000"), page(size=6.5)):
        assert not same(write(page()), write(changed))


def test_a_pdf_survives_another_compressor_but_not_damage():
    document = pdf([page()], "A")
    repacked = re.sub(
        rb"(?<=\nstream\n).*?(?=endstream)",
        lambda found: zlib.compress(zlib.decompress(found[0]), 1),
        document,
        flags=re.DOTALL,
    )
    assert repacked != document and likeness.same_pdf(repacked, document)
    assert not likeness.same_pdf(document[: len(document) // 2], document)
    assert not likeness.same_pdf(document.replace(b"stream\nx", b"stream\ny"), document)


def test_a_picture_survives_another_encoding_but_not_a_new_mark_or_figure():
    def saved(image, words=None):
        file, notes = io.BytesIO(), PngImagePlugin.PngInfo()
        notes.add_text("Description", words or image.info["Description"])
        image.save(file, "PNG", pnginfo=notes)
        return file.getvalue()

    committed = (ROOT / ART / "dial.png").read_bytes()
    image = Image.open(io.BytesIO(committed)).convert("RGB")
    assert likeness.same_picture(committed, saved(image.point(lambda shade: max(shade - 3, 0))))
    assert not likeness.same_picture(committed, saved(image, image.info["Description"].replace("$30", "$80")))
    ImageDraw.Draw(image).line([(4, 4), (10, 4)], "black")
    assert not likeness.same_picture(committed, saved(image))
    assert not likeness.same_picture(b"not a picture", committed)
