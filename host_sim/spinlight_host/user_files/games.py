"""A family's own games and trails: as folders, as zips, and among a table's files. Nothing here runs one."""

import codecs
import io
import json
import keyword
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import spinlight.games
from spinlight.rules import catalog
from spinlight.show import dial
from spinlight.store.files import PLAIN_FOLDER, seal
from spinlight.store.own_games import FOLDER, GAME, TRAIL, VOICE
from spinlight_host.errors import UserError
from spinlight_host.user_files import game_toml, text

SIZE_LIMIT = 256 * 1024  # of one game's files together
VOICE_LIMIT = 160 * 1024
_MOST_FILES = 20
_LONGEST_NAME = 20
_ZIP_LIMIT = 4 * 1024 * 1024  # A folder that was zipped by hand may hold recordings and printed sheets too.
# Save slots and menu entries share one set of names with the games.
_RESERVED = {"last", "none", "my_map", "options", *(entry for entry, _ in dial.MENU)}
_CODE = re.compile(r"(?!test_|conftest\.)[A-Za-z_][A-Za-z0-9_]{0,40}\.py")

# On the desktop that package has only the games that `own_games.add` gives it, so none is ever imported by accident.
vars(spinlight.games)["__path__"] = []


@dataclass(frozen=True)
class Game:
    """A game, which is a program, or a trail, which is not. `own` has its files by their names in its folder."""

    name: str
    own: Mapping[str, bytes]

    @property
    def is_program(self) -> bool:
        return GAME in self.own

    @property
    def main_file(self) -> str:
        return GAME if self.is_program else TRAIL

    @property
    def files(self) -> dict[str, bytes]:
        """By their paths on a Pico."""
        return {f"{FOLDER}/{self.name}/{file}": data for file, data in self.own.items()}

    @property
    def title(self) -> str:
        return str(self.about["title"])

    @property
    def described(self) -> str:
        if not self.is_program:
            return f"{self.title} is a trail: only words and numbers."
        return (
            f"{self.title} ({self.name}) is a game, and a game is a program: "
            "once it is played, it can read or change any file on the Pico or the computer that plays it."
        )

    @property
    def toml_problems(self) -> list[tuple[int, str]]:
        """Those of its game.toml or trail.toml, each with its line."""
        return _read(self.main_file, self.own[self.main_file])[1]

    @property
    def problems(self) -> list[str]:
        """Why it can't be played, as far as can be told without running it."""
        told = [f"{self.main_file}{f', line {line}' if line else ''}: {words}" for line, words in self.toml_problems]
        needed = ("rules.py", "scene.py") if self.is_program else ()
        return told + [f"{file} is missing." for file in needed if file not in self.own]

    @property
    def about(self) -> dict[str, Any]:
        """For `catalog.add`."""
        about, problems, _ = _read(self.main_file, self.own[self.main_file])
        about = about | {"title": about["title"] or self.name}
        return about | {"fault": text.drawable(self.problems[0])[:300]} if problems else about

    @property
    def made(self) -> bytes:
        """What the device reads of a trail that has no problems."""
        return _read(self.main_file, self.own[self.main_file])[2]

    @property
    def trail(self) -> dict[str, Any] | None:
        """The plain form of a trail that has no problems."""
        return json.loads(self.made.splitlines()[-1]) if self.made else None

    def zipped(self) -> bytes:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for file, data in sorted(self.own.items()):
                archive.writestr(f"{self.name}/{file}", data)
        return packed.getvalue()

    def register(self) -> None:
        """Adds it to the desktop's catalog, by which settings and saves are read."""
        catalog.add(self.name, self.about, None if self.is_program else self._stamped)

    def _stamped(self, stamp: str) -> dict[str, Any]:
        plain = self.trail
        if not plain or stamp not in ("", plain["stamp"]):
            raise ValueError(f"{self.title} has changed since that game began")
        return plain


@lru_cache(maxsize=32)
def _read(file: str, data: bytes) -> tuple[dict[str, Any], list[tuple[int, str]], bytes]:
    if file == GAME:
        return *game_toml.read(data), b""
    from spinlight_host.user_files import trail  # It plays trial games, so it brings all the trail's rules.

    parsed = trail.read(data)
    return ({"title": ""}, parsed.problems, b"") if parsed.problems else ({"title": parsed.title}, [], parsed.file())


def name_for(folder: str) -> str:
    """What a table calls the game in a folder of this name: "Winter Trail" is winter_trail. Raises ValueError."""
    name = re.sub("[^a-z0-9]+", "_", folder.lower() if folder.isascii() else _in_ascii(folder)).strip("_")
    if not name[:1].isalpha() or len(name) > _LONGEST_NAME:
        raise ValueError(f"A game's name must start with a letter, and have at most {_LONGEST_NAME}: not {folder!r}.")
    if name in _RESERVED or keyword.iskeyword(name) or any(name == row[0] for row in catalog.GAMES):
        raise ValueError(f"Spinlight uses the name {name} itself. Call the folder something else, such as my_{name}.")
    return name


def title_for(name: str) -> str:
    return name.replace("_", " ").title()


def new_trail(name: str) -> Game:
    """A copy of ours, to be changed."""
    from spinlight_host.user_files import trail

    return Game(name, {TRAIL: trail.template(title_for(name)).encode()})


def _in_ascii(words: str) -> str:
    from anyascii import anyascii  # The site fetches it only now.

    return anyascii(words).lower()


def file_name(name: str) -> str | None:
    """What a table calls this file of a game's folder, or None if it stays on the computer, as tests do."""
    known = name.lower().removesuffix(".txt")  # Notepad adds that, and Windows then hides it.
    return known if known in (GAME, TRAIL, VOICE) else name if _CODE.fullmatch(name) else None


def name_on_pico(path: str) -> str | None:
    """The path on a Pico of a file in a backup's games/, or None if it is no part of a game."""
    match path.split("/"):
        case [top, folder, name] if top.lower() == FOLDER and (file := file_name(name)):
            try:
                return f"{FOLDER}/{name_for(folder)}/{file}"
            except ValueError:
                pass
    return None


def of(folder: str, files: Mapping[str, bytes]) -> Game:
    """From a folder's name and its files, by `file_name`. Raises ValueError if they are neither game nor trail."""
    if (GAME in files) == (TRAIL in files):
        raise ValueError(f"{folder} must hold either a {GAME} or a {TRAIL}. `spinlight new` makes such a folder.")
    files = _without_code(files)
    if len(files) > _MOST_FILES or sum(map(len, files.values())) > SIZE_LIMIT:
        raise ValueError(f"{folder} is too big: a game may have {_MOST_FILES} files, and {SIZE_LIMIT // 1024} KB.")
    # MicroPython takes the mark that some editors put first for a syntax error.
    own = {file: data.removeprefix(codecs.BOM_UTF8) if file.endswith(".py") else data for file, data in files.items()}
    return Game(name_for(folder), own)


def _without_code(files: Mapping[str, bytes]) -> Mapping[str, bytes]:
    """A trail is trusted without asking, so any Python files in it are dropped."""
    return files if GAME in files else {file: data for file, data in files.items() if file in (TRAIL, VOICE)}


def read(path: Path | str) -> Game:
    """From a folder, its game.toml or trail.toml, or a zip of it. Raises UserError. The game may have `problems`."""
    path = Path(path)
    try:
        if path.suffix.lower() == ".zip" and path.is_file():
            return unzip(_start_of(path, _ZIP_LIMIT), path.stem)
        folder = folder_at(path)
        if folder.is_file():
            raise UserError(f"{path} is a file. Name a folder or a zip that holds a {TRAIL} or a {GAME}.")
        if not folder.is_dir():
            raise UserError(f"there is no folder {path}. `spinlight new` makes one for a game or a trail.")
        named = {file_name(each.name): each for each in sorted(folder.iterdir(), reverse=True) if each.is_file()}
        return of(folder.name, {file: _start_of(each, SIZE_LIMIT) for file, each in named.items() if file})
    except OSError as error:
        raise UserError(f"cannot read {error.filename or path}: {error.strerror}.") from None
    except ValueError as error:
        raise UserError(str(error)) from None


def read_valid(path: Path | str) -> Game:
    """As `read`, and problems raise UserError too."""
    game = read(path)
    if game.problems:
        raise UserError("\n".join([f"{path} can't be played as it is:", *game.problems]))
    return game


def folder_at(path: Path) -> Path:
    path = path.resolve()
    return path.parent if path.is_file() and file_name(path.name) in (GAME, TRAIL) else path


def _start_of(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most + 1)


def unzip(data: bytes, called: str = "") -> Game:
    """The one game in a zip. With no folder round its files, it takes the name `called`. Raises ValueError."""
    if len(data) > _ZIP_LIMIT:
        raise ValueError(f"That file is over {_ZIP_LIMIT >> 20} MB, which is too big for a game.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            folders: dict[str, dict[str, zipfile.ZipInfo]] = {}
            for entry in archive.infolist():
                folder, _, name = entry.filename.replace("\\", "/").rpartition("/")
                if file := file_name(name):
                    folders.setdefault(folder, {})[file] = entry
            found = [folder for folder, entries in folders.items() if GAME in entries or TRAIL in entries]
            if len(found) != 1:
                raise ValueError(f"That zip should hold one game or trail, and it has {len(found) or 'none'}.")
            entries = folders[found[0]]
            if len(entries) > _MOST_FILES or sum(entry.file_size for entry in entries.values()) > SIZE_LIMIT:
                raise ValueError(f"That zip's game is too big: {_MOST_FILES} files and {SIZE_LIMIT // 1024} KB fit.")
            files = {file: _unpacked(archive, entry) for file, entry in entries.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, UnicodeError, OverflowError):
        raise ValueError("That is not a zip file, or it is damaged, or it has a password.") from None
    return of(found[0].rpartition("/")[2] or called, files)


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.header_offset < 0 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def within(files: Mapping[str, bytes]) -> list[Game]:
    """The games among a table's files, or a copy's."""
    folders: dict[str, dict[str, bytes]] = {}
    for path in files:
        if path.startswith(FOLDER + "/") and name_on_pico(path) == path:
            _, name, file = path.split("/")
            folders.setdefault(name, {})[file] = files[path]
    found = sorted((name, own) for name, own in folders.items() if GAME in own or TRAIL in own)
    return [Game(name, _without_code(own)) for name, own in found]


def beside(folder: Path) -> dict[str, bytes]:
    """The files in a backup's games/, by their paths on a Pico."""
    paths = {name_on_pico(path.relative_to(folder).as_posix()): path for path in folder.glob(f"{FOLDER}/*/*")}
    return {name: _start_of(path, SIZE_LIMIT) for name, path in paths.items() if name and path.is_file()}


def new_programs(table: Mapping[str, bytes], copy: Mapping[str, bytes]) -> list[Game]:
    """The games in a copy that somebody must agree to before the table may have them."""
    held = within(table)
    return [game for game in within(copy) if game.is_program and game not in held]


def without(copy: Mapping[str, bytes], refused: Iterable[Game]) -> dict[str, bytes]:
    gone = {path for game in refused for path in _paths(copy, game.name)}
    return {path: data for path, data in copy.items() if path not in gone}


def all_files(several: Iterable[Game]) -> dict[str, bytes]:
    return {path: data for game in several for path, data in game.files.items()}


def _paths(files: Mapping[str, bytes], name: str) -> list[str]:
    return [path for path in files if path.startswith(f"{FOLDER}/{name}/")]


def removal(files: Mapping[str, bytes], name: str) -> dict[str, bytes | None]:
    """The changes that take a game off a table. Its settings become comments, or the table would complain of them."""
    gone: dict[str, bytes | None] = dict.fromkeys(_paths(files, name))
    its_lines = re.compile(rb"(?mi)^(?=[ \t]*(%s\.|game *= *%s *(#|\r?$)))" % (name.encode(), name.encode()))
    settings = files.get("settings.txt", b"")
    return gone | {"settings.txt": its_lines.sub(b"# ", settings)} if its_lines.search(settings) else gone


def changes(files: Mapping[str, bytes], game: Game) -> dict[str, bytes | None]:
    """What to write, or with None to remove, for a table to have this game in place of any of the same name."""
    wanted: dict[str, bytes | None] = {**dict.fromkeys(_paths(files, game.name)), **game.files}
    return {path: data for path, data in wanted.items() if files.get(path) != data}


def plain_forms(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """For `plain.prepare`: each game's listing, sealed to the file that it came from, and a trail's tables."""
    forms = {}
    for game in within(files):
        folder, head = f"{PLAIN_FOLDER}/{FOLDER}/{game.name}/", seal(io.BytesIO(game.own[game.main_file]))
        forms[folder + game.main_file] = head + json.dumps(game.about, ensure_ascii=False).encode()
        forms |= {folder + "trail.jsonl": game.made} if game.made else {}
    return forms


@contextmanager
def listed(files: Mapping[str, bytes]) -> Iterator[None]:
    """Meanwhile the desktop's catalog has these files' games, as the table's own has, so their settings make sense."""
    own, rules = dict(catalog.OWN), dict(catalog.HOUSE_RULES)
    try:
        for game in within(files):
            game.register()
        yield
    finally:
        list_only({})
        catalog.OWN.update(own)
        catalog.HOUSE_RULES.update(rules)


def list_only(files: Mapping[str, bytes]) -> None:
    for name in list(catalog.OWN):
        catalog.remove(name)
    for game in within(files):
        game.register()
