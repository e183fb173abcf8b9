"""Copying the user's files between a Pico and a folder. Neither direction loses a file."""

import itertools
import re
import tempfile
import time
from pathlib import Path

from spinlight.store.own_games import FOLDER as GAMES
from spinlight_host import user_files
from spinlight_host.device import stored_files
from spinlight_host.device.pico import Pico
from spinlight_host.errors import UserError
from spinlight_host.user_files import merging

_DRAFT = ".new"  # what a power cut in the middle of a save leaves behind
_ESCAPES = {letter: f"%{ord(letter):02X}" for letter in '%\\:*?"<>|'}  # The Pico allows these, and Windows does not.


def new_folder() -> Path:
    stem = time.strftime("spinlight-backup-%Y-%m-%d-%H%M")
    names = (f"{stem}-{number}" if number > 1 else stem for number in itertools.count(1))
    return next(Path(name) for name in names if not Path(name).exists())


def require_unused(folder: Path) -> None:
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise UserError(f"{folder} is already in use, and is left as it is. Name a new folder, or name none.")
    except OSError as error:
        raise UserError(f"cannot look into {folder}: {error.strerror}.") from error


def fetch(pico: Pico) -> dict[str, bytes]:
    """The user's files, by their places in a backup. Of two that want one name, the misnamed gets a folder."""
    files = {name: pico.read(name) for name in pico.survey(*user_files.EVERYTHING) if not name.endswith(_DRAFT)}
    taken = set(files)
    for number, (name, meant) in enumerate(misnamed(pico).items(), 1):
        files[f"ignored-{number}/{name}" if meant in taken else name] = pico.read(name)
        taken.add(meant)
    return files


def misnamed(pico: Pico) -> dict[str, str]:
    """Each file that the device passes over, such as Settings.txt, with the name that it should have."""
    meant = {name: user_files.name_on_pico(name) for name in sorted(pico.ask("os.listdir"))}
    return {name: right for name, right in meant.items() if right and right != name and name in pico.survey(name)}


def ignored(pico: Pico) -> list[str]:
    return [
        f"The Pico ignores {name}. To use it, rename it to {meant}: mpremote cp :{name} :{meant} + rm :{name}"
        for name, meant in misnamed(pico).items()
    ]


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """All the files are written before any is moved into the folder, so a full disk leaves no half of a backup."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as draft:
            for name, data in files.items():
                path = Path(draft, name.translate(str.maketrans(_ESCAPES)))
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("xb") as file:
                    file.write(data)
            for path in list(Path(draft).iterdir()):
                path.rename(folder / path.name)
    except OSError as error:
        raise UserError(f"cannot write the backup to {folder}: {error.strerror}.") from error


def read_folder(folder: Path) -> tuple[dict[str, bytes], list[Path]]:
    """What a restore sends, and the files that it leaves out."""
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder. Name one that `spinlight backup` made.")
    places: dict[str, Path] = {}
    left_out = []
    for path in _visible(folder):
        name = user_files.name_on_pico(_unescaped(path.relative_to(folder)))
        if name is None:
            left_out.append(path)
        elif places.setdefault(name, path) != path:
            raise UserError(f"{places[name]} and {path} would both become {name}. Move one of them away.")
    if not places:
        raise UserError(f"{folder} holds no settings.txt or other file of ours. Name one that `spinlight backup` made.")
    return {name: user_files.load(path, name) for name, path in places.items()}, left_out


def _visible(folder: Path) -> list[Path]:
    try:
        paths = list(folder.iterdir())
        paths += [inner for path in paths if path.name.lower() in user_files.FOLDERS for inner in path.glob("*")]
        paths += [inner for path in paths if path.parent.name.lower() == GAMES for inner in path.glob("*")]
        return sorted(path for path in paths if path.is_file() and not path.name.startswith("."))
    except OSError as error:
        raise UserError(f"cannot look into {folder}: {error.strerror}.") from error


def _unescaped(path: Path) -> str:
    letters = {escape: letter for letter, escape in _ESCAPES.items()}
    return re.sub("|".join(letters), lambda escape: letters[escape[0]], path.as_posix())


def restore(pico: Pico, copy: dict[str, bytes], parts: bool = False) -> merging.Merged:
    """Merges the copy into the Pico's files, which are backed up first if any is to change."""
    held = stored_files.read(pico)
    merged = merging.merge(held, copy, parts)
    if held.keys() & merged.changes:
        folder = new_folder()
        write_folder(folder, fetch(pico))
        print(f"What was on the Pico is now backed up in {folder}")
    for name in stored_files.put(pico, held, merged.changes):
        print(f"  {name}")
    return merged
