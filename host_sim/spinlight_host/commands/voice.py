"""`spinlight voice`: makes the clips that the device speaks with."""

import argparse
from pathlib import Path

from spinlight import voice
from spinlight.store.own_games import FOLDER as GAMES
from spinlight.store.own_games import GAME, TRAIL, VOICE
from spinlight_host import user_files
from spinlight_host.errors import UserError
from spinlight_host.user_files import games
from spinlight_host.voice import building, family, playback, pronouncing, script
from spinlight_host.voice.packing import Clip
from spinlight_host.voice.script import Script


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        type=Path,
        nargs="?",
        metavar="FOLDER",
        help="a backup, or a folder with your settings.txt or cards.txt, in which to make own_voice.bin; "
        "or a game or trail of your own, which gets a voice.bin "
        "(default: bring the firmware's own voice file up to date)",
    )
    parser.add_argument("--list", action="store_true", help="print the texts that need a clip, and make nothing")


def run(args: argparse.Namespace) -> None:
    try:
        if args.folder:
            _family(args.folder, args.list)
        elif args.list:
            _list_ours()
        else:
            _ours()
    except ModuleNotFoundError as error:
        raise UserError(f"making clips needs {error.name}. In Spinlight's folder: pip install '.[voice]'") from None


def _ours() -> None:
    takes = script.ours()
    clips = {key: clip for key, clip in building.load(building.OURS).items() if key in takes}
    building.read_aloud(stale := building.stale(takes, clips), clips)
    _report(building.OURS, clips, len(stale), building.save(building.OURS, clips, building.MOST_BYTES))


def _list_ours() -> None:
    takes, clips = script.ours(), building.load(building.OURS)
    stale = building.stale(takes, clips)
    _list(stale, clips)
    seconds, size = building.forecast(stale, {key: clips[key] for key in takes.keys() - stale.keys()})
    print(
        f"{len(stale)} of {len(takes)} texts need a clip. "
        f"In all: about {seconds:.0f} s, and {size / 1024:.0f} of {building.MOST_BYTES // 1024} KB"
    )


def _family(folder: Path, only_list: bool) -> None:
    if not folder.is_dir():
        raise UserError(f"there is no folder {folder}. `spinlight backup` makes one from your Pico.")
    ours = building.load(building.OURS)
    if any(games.file_name(each.name) in (GAME, TRAIL) for each in folder.iterdir()):
        takes = family.wanted_by_game(games.read_valid(folder), folder, ours)
        _make(folder / VOICE, takes, only_list, f"install --game {folder}", games.VOICE_LIMIT)
        return
    held = games.within(games.beside(folder))
    for game in held:
        if not game.problems and (place := folder / GAMES / game.name).is_dir():
            takes = family.wanted_by_game(game, place, ours)
            _make(place / VOICE, takes, only_list, f"restore {folder}", games.VOICE_LIMIT)
    takes = family.wanted(folder, ours)
    if takes or not held or (folder / family.RECORDINGS).is_dir():
        _make(folder / voice.OWN_PATH, takes, only_list, f"restore {folder}", user_files.limit(voice.OWN_PATH))


def _make(path: Path, takes: Script, only_list: bool, sending: str, most: int) -> None:
    """A clip of a recording is always kept: the recording may be gone, as a backup does not hold it."""
    folder, before = path.parent, building.load(path)
    if only_list:
        _list(takes, before)
        return
    clips = {key: clip for key, clip in before.items() if key in takes or building.is_familys(clip)}
    files = family.recordings(folder, script.ours() | takes)
    respelt = family.take_in(files, clips)
    if not (takes or clips or respelt):
        raise UserError(f"{folder} has nothing to voice. Put `names = ...` in its settings.txt, or add a cards.txt.")
    for key, take in building.stale(takes, clips).items():
        if key not in respelt and not pronouncing.can_read(take):
            print(f"The voice reads only English. Record {takes.pop(key)[:-1]}, in {folder / family.RECORDINGS}.")
    try:
        building.read_aloud(building.stale(respelt, clips, by_family=True), clips, by_family=True)
        building.read_aloud(building.stale(takes, clips), clips)
    finally:  # Without Piper, the recordings are still kept.
        if clips:
            made = sum(clip != before.get(key) for key, clip in clips.items())
            _report(path, clips, made, building.save(path, clips, most))
    print(f"To put it on your Pico: spinlight {sending}")


def _list(takes: Script, clips: dict[int, Clip]) -> None:
    stale = building.stale(takes, clips)
    for key, take in takes.items():
        state = "no clip" if key in stale else "yours" if building.is_familys(clips[key]) else "read"
        print(f"{state:8} {take}")


def _report(path: Path, clips: dict[int, Clip], made: int, size: int) -> None:
    seconds = playback.seconds(clip.frames for clip in clips.values())
    print(f"{path}: {len(clips)} clips ({made} new), {seconds:.0f} s, {-(-size // 1024)} KB")
