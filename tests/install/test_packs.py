"""Importing from packs, under real MicroPython."""

import subprocess

import pytest

import needs
from spinlight_host.device import release


@pytest.fixture
def run(firmware, tmp_path):
    """Runs code beside a small firmware, laid out as on a Pico. It has no machine code, so any chip's will do."""
    firmware(1)
    (release.FIRMWARE_PACKAGE / "show" / "lights.py").unlink()
    for name, source in {
        "rules/__init__.py": "KIND = 'rules'",
        "rules/any_tiny.py": "N = 'the longer name'",
        "rules/words.txt": "howdy",
        "deep/down/here.py": "def _fail():\n    raise ValueError('planted')",
    }.items():
        (release.FIRMWARE_PACKAGE / name).parent.mkdir(parents=True, exist_ok=True)
        (release.FIRMWARE_PACKAGE / name).write_text(source)
    for name, data in release.files("armv6m").items():
        (tmp_path / "pico" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "pico" / name).write_bytes(data)

    def run(code):
        done = subprocess.run([needs.micropython(), "-c", code], cwd=tmp_path / "pico", capture_output=True, text=True)
        return (done.stdout + done.stderr).strip()

    return run


@pytest.mark.parametrize(
    ("code", "printed"),
    [
        ("import spinlight; print(spinlight.VERSION)", "1.0.0"),
        ("from spinlight.power_up import main; main()", "version 1 runs"),
        (
            "from spinlight.rules import KIND, tiny, any_tiny; print(KIND, tiny.N, any_tiny.N)",
            "rules 1 the longer name",
        ),
        ("from spinlight.rules.grows import TEXT; print(len(TEXT))", "2500"),
        ("import spinlight.rules.tiny; print(open('spinlight/rules/words.txt').read())", "howdy"),
        ("import os, spinlight; print(os.listdir('/code'))", "[]"),
    ],
)
def test_every_module_imports_as_if_it_were_a_file(run, code, printed):
    assert run(code) == printed


@pytest.mark.parametrize("name", ["nothing", "rules.nothing", "rules.tin", "nothing.tiny", "deep.here"])
def test_a_module_that_is_not_there_is_an_import_error(run, name):
    code = f"import sys\ntry: import spinlight.{name}\nexcept ImportError: print('spinlight.{name}' in sys.modules)"
    assert run(code) == "False"


def test_a_missing_module_is_named_as_micropython_names_one(run):
    assert run("import spinlight.rules.tiny_player").endswith("no module named 'rules/tiny_player'")


def test_a_traceback_names_the_module_and_its_line(run):
    printed = run("from spinlight.deep.down import here; here._fail()")
    assert 'File "deep/down/here.py", line 2, in _fail' in printed
