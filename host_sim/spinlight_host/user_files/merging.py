"""How a copy is merged into a table, for the page, `spinlight restore` and Connect alike.

The table keeps whatever the copy lacks, every child, any good file whose copy is damaged, and its parts and pins.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from spinlight.rules import BadSnapshot, catalog, restore
from spinlight.store import own_games, records, renaming, roster, saves
from spinlight.store.values import format_value
from spinlight.store.wiring import PINS
from spinlight_host import user_files
from spinlight_host.user_files import (
    CARDS,
    LEDS,
    OWN_VOICE,
    RECORDS,
    SETTINGS,
    children,
    class_list,
    games,
    own_cards,
    text,
)
from spinlight_host.user_files.children import Children
from spinlight_host.user_files.typed_files import read_leds, read_settings
from spinlight_host.user_files.typed_files.settings import name_of, split
from spinlight_host.voice import packing

# The settings that say what a table is built from.
PARTS = (
    *("map", "matrix_corner", "matrix_snake", "chain", "color_order", "pixel_driver", "pixel_timing", "dimmest"),
    *("max_milliamps", "ring_color_order", "ring_pixels", "ring_offset", "ring_reversed"),
    *("screen", "screen_flip", "normally_closed", "active_high", "voice", *PINS),
)
_PARTS_FILES = (LEDS, f"{saves.FOLDER}/setup.json")
_CALLED = {CARDS: "Your own cards", LEDS: "The order of the lights"}


@dataclass
class Merged:
    changes: dict[str, bytes | None] = field(default_factory=dict)  # what to write, or with None to remove
    holds: dict[str, bool] = field(default_factory=dict)  # in words, each with whether it replaces the table's own
    notes: list[str] = field(default_factory=list)  # what the table keeps, and who is taken for whom
    problems: list[str] = field(default_factory=list)
    parts_kept: bool = False  # The copy has other parts and pins, and they were not taken.


def merge(table: Mapping[str, bytes], copy: Mapping[str, bytes], parts: bool = False) -> Merged:
    """Both are by their paths on the Pico. With `parts`, the copy's parts and pins replace the table's."""
    with games.listed({**table, **copy}):
        return _merge(table, copy, parts)


def _merge(table: Mapping[str, bytes], copy: Mapping[str, bytes], parts: bool) -> Merged:
    merged = Merged(problems=[each for path, data in copy.items() for each in user_files.problems(path, data)])
    ours, theirs = Children(table), Children(_with_pages_in_place(copy, merged))
    parts = parts or not (LEDS in table or read_settings(table.get(SETTINGS, b"")).given.keys() & PARTS)
    names = _children(ours, theirs, merged)
    if SETTINGS in copy:
        _settings(ours, copy[SETTINGS], names, parts, merged)
    for game in games.within(copy):
        _game(ours, game, merged)
    for path, data in theirs.files.items():
        if path in _PARTS_FILES and not parts:
            merged.parts_kept |= path == LEDS and data != table.get(LEDS)
        elif path == OWN_VOICE:
            _recordings(ours, data, merged)
        elif path.partition("/")[0] not in (SETTINGS, RECORDS, own_games.FOLDER):
            save = path.removesuffix(".trail") + ".json"  # An own trail's copy goes with its save, which sorts first.
            if not path.endswith(".trail") or ours.files.get(save) == theirs.files.get(save, b""):
                _file(ours, path, data, merged)
    if merged.parts_kept:
        merged.notes.append("This table keeps its own parts, pins and order of lights.")
    merged.changes = ours.changes(table)
    return merged


# Children.


def _with_pages_in_place(copy: Mapping[str, bytes], merged: Merged) -> dict[str, bytes]:
    """A page that a computer has misnamed, such as 1.txt.txt, takes a free name. What is no page is left out."""
    files = {path: data for path, data in copy.items() if not path.startswith(RECORDS + "/") or path == roster.LISTED}
    for path in sorted(copy.keys() - files.keys(), key=lambda path: (path not in records.PAGES, path)):
        if not children.is_page(copy[path]):
            merged.problems.append(f"{path} is damaged, or holds no records that this version reads. It is left out.")
            continue
        free = [page for page in records.PAGES if page not in files]
        page = path if path in free else (free or records.PAGES)[0]
        held = {line.partition(b"\t")[0] for each in records.PAGES for _, line in children.lines(files.get(each, b""))}
        found = list(children.lines(copy[path]))
        more = [line + b"\n" for _, line in found if path == page or line.partition(b"\t")[0] not in held]
        files[page] = files.get(page, records.HEADING + b"\n") + b"".join(more)
        merged.problems += [
            f"{path}, line {at}: this record is damaged." for at, line in found if not records.parse(line)
        ]
    return files


def _children(ours: Children, theirs: Children, merged: Merged) -> list[str]:
    """Merges the records, and returns the list: the copy's children, and then the rest of the table's."""
    _agree_on_names(ours, theirs, merged)
    if found := theirs.recorded():
        merged.holds[f"What {len(found)} {'child has' if len(found) == 1 else 'children have'} learned"] = False
        if any(page in ours.files for page in records.PAGES):
            homeless = ours.take_in(found)
            merged.problems += [f"There is no room for the record of {roster.whole(name)}." for name in homeless]
        else:
            ours.files.update({page: theirs.files[page] for page in records.PAGES if page in theirs.files})
    held = set(map(roster.key, theirs.listed))
    staying = [name for name in ours.listed if roster.key(name) not in held]
    names = class_list.fitting(theirs.listed + staying)
    if theirs.listed and (kept := names[len(theirs.listed) :]):
        merged.notes.append(f"These stay on the list: {', '.join(map(roster.first, kept))}.")
    if over := staying[len(names) - len(theirs.listed) :]:
        merged.notes.append(
            f"The list is full. These leave it, and keep their records: {', '.join(map(roster.first, over))}."
        )
    if any(page in ours.files for page in records.PAGES):
        ours.renaming.note_roster(ours.listed + names)  # Nobody is new, so nobody is taken for another.
        ours.renaming.follow(names)
    return names


def _agree_on_names(ours: Children, theirs: Children, merged: Merged) -> None:
    """A copy may be from before Emma became Emma D, or after. Both sides take the longer name."""
    for side, other in ((theirs, ours), (ours, theirs)):
        here, there = (set(map(roster.key, each.listed + each.leavers())) for each in (side, other))
        entries = [name for name in other.listed if roster.key(name) not in here]
        kept = [name for name in side.listed if roster.key(name) in there]
        successors = renaming.successors([name for name in side.listed if name not in kept], entries, side.listed)
        for old, new in successors.items():
            if list(successors.values()).count(new) == 1:
                side.renaming.move(old, new)
                side.listed = [new if name == old else name for name in side.listed]
                merged.notes.append(f"{roster.whole(old)} is taken to be {roster.whole(new)}.")


# Settings.


def _settings(ours: Children, copy: bytes, names: list[str], parts: bool, merged: Merged) -> None:
    """The copy's file, with the table's parts in it. If it has faults, the table's file, with its good lines in it."""
    own = ours.files.get(SETTINGS, b"")
    here, there = read_settings(own), read_settings(copy)
    other_parts = [name for name in PARTS if here.values[name] != there.values[name]]
    merged.parts_kept |= not parts and any(name in there.given for name in other_parts)
    if here.given and (there.problems or not there.given):
        merged.notes.append("The copy's settings have faults, so this table keeps any that the copy does not give.")
        data, base = own, here
        wanted = {name: there.values[name] for name in there.given if parts or name not in PARTS}
    else:
        data, base = copy, there
        wanted = {} if parts else {name: here.values[name] for name in other_parts}
        wanted |= {
            name: here.values[name] for name in PARTS if name in here.given and name not in there.given and not parts
        }
    if base.values["names"] != names:
        wanted["names"] = names
    elif "names" in wanted:
        del wanted["names"]
    if there.given:
        merged.holds["House rules and settings"] = bool(here.given.keys() - {"names", *PARTS})
    if there.values["names"]:
        merged.holds["The list of names"] = False
    ours.files[SETTINGS] = with_settings(data, wanted) if wanted else data


def with_settings(data: bytes, values: Mapping[str, object]) -> bytes:
    """The file with these values. They are set all at once, since pins that move one at a time may meet."""
    try:
        lines: list[str] = text.lines(text.decode(data)) if data else []
    except ValueError:
        lines = []
    lines = [line for line in lines if name_of(split(line.partition("#")[0])[0]) not in values]
    lines += [f"{name} = {format_value(name, value)}" for name, value in values.items()]
    return "".join(line + "\n" for line in lines).encode()


# Other files.


def _game(ours: Children, game: games.Game, merged: Merged) -> None:
    """A game's folder travels whole, as files from two versions of it would not work together."""
    own = next((each for each in games.within(ours.files) if each.name == game.name), None)
    if own and game.problems and not own.problems:
        merged.notes.append(f"This table keeps its own {own.title}, since the copy's can't be played.")
        return
    for path in own.files if own else ():
        del ours.files[path]
    ours.files.update(game.files)
    merged.holds[f"Your own {'game' if game.is_program else 'trail'}, {game.title}"] = own is not None


def _recordings(ours: Children, copy: bytes, merged: Merged) -> None:
    """The table keeps the clips that the copy lacks, such as the names of its other children."""
    own, theirs = _clips(ours.files.get(OWN_VOICE, b"")), _clips(copy)
    if own and not theirs:
        merged.problems.append(f"{OWN_VOICE} is damaged, so this table keeps its own.")
        return
    both = packing.pack(own | theirs) if own.keys() - theirs.keys() else copy
    fits = len(both) <= user_files.limit(OWN_VOICE)
    ours.files[OWN_VOICE], merged.holds["Your own recordings"] = both if fits else copy, not fits


def _clips(data: bytes) -> dict[int, packing.Clip]:
    try:
        return packing.unpack(data)
    except ValueError:
        return {}


def _file(ours: Children, path: str, data: bytes, merged: Merged) -> None:
    own = ours.files.get(path)
    if ours.files.is_folder(path):
        merged.problems.append(f"{path} is left out, since this table has a folder of that name.")
        return
    if own not in (None, data) and _faults(path, data) > _faults(path, ours.files[path]):
        merged.notes.append(f"This table keeps its own {path}, since the copy's is damaged.")
        return
    ours.files[path] = data
    saved = {f"{saves.FOLDER}/{game}.json": f"A saved game of {catalog.title(game)}" for game in catalog.names()}
    if called := (saved | _CALLED).get(path):
        merged.holds[called] = own is not None


def _faults(path: str, data: bytes) -> int:
    """0 for a good file, 1 for one that is partly of use, and 2 for one that is not."""
    if path == CARDS:
        cards = own_cards.read(data)
        good = len(cards.questions) + len(cards.facts)
        return 2 if not good else int(len(cards.problems) > good)
    if path == LEDS:
        return 2 if not data.strip() else int(bool(read_leds(data).problems))
    if user_files.is_save(path):
        return 0 if _is_good_save(path.removeprefix(saves.FOLDER + "/").removesuffix(".json"), data) else 2
    return 0


def _is_good_save(slot: str, data: bytes) -> bool:
    try:
        saved = saves.decode(data)
        if slot not in catalog.names() or slot in catalog.OWN:  # To tell more takes its code, or its trail.
            return True
        return restore(saved.get("game")).name == slot  # type: ignore[arg-type]
    except (saves.Damaged, BadSnapshot, ValueError):
        return False
