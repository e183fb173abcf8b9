"""A family's own voice file: their names, cards, wheel and games, read by Piper or recorded by themselves."""

from collections.abc import Iterator
from pathlib import Path

from spinlight import voice
from spinlight.store import roster
from spinlight.store.own_games import TRAIL
from spinlight_host import user_files
from spinlight_host.errors import UserError
from spinlight_host.user_files import games, own_cards, trail
from spinlight_host.user_files.text import decode
from spinlight_host.user_files.typed_files import read_settings
from spinlight_host.voice import building, script
from spinlight_host.voice.packing import Clip
from spinlight_host.voice.script import Script

RECORDINGS = "recordings"
_LARGEST_RECORDING = 20 << 20  # bytes
_SHORTEST_START = 10  # letters of a long text that can name its recording


def wanted(folder: Path, ours: dict[int, Clip]) -> Script:
    """What the files in this folder have the device say, and the lines of any game that has been added to it."""
    takes: Script = {}
    for text, read_as in _texts(folder):
        if script.letters(text):
            takes[voice.key(text)] = script.whole(read_as)
    return {key: take for key, take in (script.ours() | takes).items() if key not in ours}


def wanted_by_game(game: games.Game, folder: Path, ours: dict[int, Clip]) -> Script:
    """What a game or a trail of their own says. Its code is read, and not run."""
    if game.is_program:
        words = [each for rule, _, values, _ in game.about["house_rules"] for each in (rule, *values)]
        texts = [game.title, *(word.replace("_", " ") for word in words)]
    else:
        texts = trail.read(game.own[TRAIL]).spoken
    takes = [script.whole(words) for words in texts if script.letters(words)]
    takes += [take for file in game.own if file.endswith(".py") for take in script.takes_in(folder / file)]
    return {key: take for key, take in script.script_of(takes).items() if key not in ours}


def _texts(folder: Path) -> Iterator[tuple[str, str]]:
    """Each text as the device knows it, and as it was typed."""
    found = {user_files.name_on_pico(path.name): path for path in folder.iterdir() if path.is_file()}
    if path := found.get(user_files.SETTINGS):
        values = read_settings(user_files.load(path, user_files.SETTINGS)).values
        yield from ((roster.label(name), roster.first(name)) for name in values["names"])
        yield from ((move, move) for move in values["moves"] if isinstance(move, str))
    if path := found.get(user_files.CARDS):
        cards = own_cards.read(user_files.load(path, user_files.CARDS))
        yield from ((fact, fact) for fact in cards.facts.values())
        for question in cards.questions:
            yield from ((text, text) for text in (question.text, question.answer, *question.wrong))


def recordings(folder: Path, takes: Script) -> dict[int, Path]:
    """Each .wav or .txt in the folder's recordings, by the key of the words that it is named for."""
    found: dict[int, Path] = {}
    for path in sorted((folder / RECORDINGS).glob("[!.]*")):
        if path.name.lower() in ("thumbs.db", "desktop.ini"):
            continue
        if path.suffix.lower() not in (".wav", ".txt"):
            raise UserError(f"{path} is not a .wav. Export the recording as WAV.")
        first = found.setdefault(_named_by(path, takes), path)
        if first != path:
            raise UserError(f"{first} and {path.name} are for the same words. Keep one.")
    return found


def _named_by(path: Path, takes: Script) -> int:
    name = script.letters(path.stem.lower().removesuffix(path.suffix.lower()))
    keys = [key for key, take in takes.items() if script.letters(take) == name]
    if not keys and len(name) >= _SHORTEST_START:
        keys = [key for key, take in takes.items() if script.letters(take).startswith(name)]
    if not keys:
        raise UserError(
            f"nothing that the device says matches {path}. Name it for one of the texts that --list gives, "
            "or for the first few words of one."
        )
    if len(keys) > 1:
        raise UserError(f"{path} could be for {takes[keys[0]]!r} or {takes[keys[1]]!r}. Put more words in its name.")
    return keys[0]


def take_in(files: dict[int, Path], clips: dict[int, Clip]) -> Script:
    """Puts each WAV into `clips`. Returns what each .txt says: the same words, spelt as they sound."""
    respelt = {}
    for key, path in files.items():
        if path.stat().st_size > _LARGEST_RECORDING:
            raise UserError(f"{path} is over {_LARGEST_RECORDING >> 20} MB. Record one name or sentence in each file.")
        try:
            if path.suffix.lower() == ".txt":
                respelt[key] = script.whole(" ".join(decode(path.read_bytes()).split())[:500])
            else:
                clips[key] = building.from_recording(path.read_bytes(), clips.get(key))
        except ValueError as error:
            raise UserError(f"{path} {str(error).rstrip('.')}.") from None
    return respelt
