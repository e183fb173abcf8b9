import shutil
from pathlib import Path

import pytest

from spinlight_host import cli
from spinlight_host.user_files import games

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder, and leaves none of its games in the desktop's catalog."""
    monkeypatch.chdir(tmp_path)
    yield
    games.list_only({})


@pytest.fixture
def spinlight(capsys):
    def run(*words):
        return cli.main([str(word) for word in words]), "".join(capsys.readouterr())

    return run


@pytest.fixture
def dice(spinlight):
    """The game that `spinlight new` writes."""
    assert spinlight("new", "game", "dice")[0] == 0
    return Path("dice")


@pytest.fixture
def snowy(spinlight):
    assert spinlight("new", "trail", "snowy")[0] == 0
    return Path("snowy")


@pytest.fixture
def rally():
    return Path(shutil.copytree(EXAMPLES / "rally", "rally"))


@pytest.fixture
def edit():
    def replace(path, old, new):
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), "utf-8")

    return replace


@pytest.fixture
def marker_game(dice):
    """A game that makes the file `ran` as soon as any of its code runs on the desktop."""
    code = f"import json\njson.codecs.builtins.open({str(Path('ran').absolute())!r}, 'w').close()\n"
    for name in ("rules.py", "scene.py"):
        (dice / name).write_text(code + (dice / name).read_text("utf-8"), "utf-8")
    return dice
