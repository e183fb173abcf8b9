"""Changes a child's name, or wipes it out, wherever the flash holds it. Each function returns False if it is full."""

import os
from binascii import crc32

from spinlight.rules import boxes
from spinlight.show.speech import clip_names
from spinlight.show.text import capitals
from spinlight.store import crashlog, files, plain_text, records, roster, saves

if False:
    from collections.abc import Iterator
    from typing import Any

BEFORE_IMPORT = "before_import.zip"  # the browser table's way back from opening a copy
_FORGOTTEN = "Friend"  # rides on in a forgotten child's place
_UNACCENTED = "AAAAAAACEEEEIIIIDNOOOOO*OUUUUY"  # from À to Ý


# Following the roster.


def follow(entries: "list[str]") -> bool:
    """Brings the records and the saves into line with a roster that has been edited."""
    before, recorded = roster.listed(), records.names()
    keys, stored = [roster.key(name) for name in recorded], set(recorded + (before or []))
    games = [_entries_in(saved or {}) for _, saved in _saves()]
    for players in games:
        stored.update(players)
    done, heirs = True, successors([name for name in stored if name not in entries], entries, before)
    for old in sorted(stored):
        heir = heirs.get(old, old)
        if any(old in players and heir in players for players in games) and roster.key(old) != roster.key(heir):
            continue  # They have played together, so they are two.
        if old in heirs or (old in recorded and keys.count(keys[recorded.index(old)]) > 1):
            done &= move(old, heir)
    return done and note_roster(entries)


def note_roster(entries: "list[str]") -> bool:
    """Notes that the records and the saves are in line with this roster."""
    return files.rewrite(roster.LISTED, [entry.encode() + b"\n" for entry in entries])


def successors(stored: "list[str]", entries: "list[str]", before: "list[str] | None") -> "dict[str, str]":
    """The entry of the child who was stored under each name, unless there is none or it could be either of two.

    A name that has left the roster passes only to a newcomer, so Emma's record never goes to her classmate Emma D.
    Nor does it if most of her class has left too: this Emma D is next year's.
    """
    if not stored:
        return {}
    listed, known = {roster.key(entry): entry for entry in entries}, {roster.key(entry) for entry in before or ()}
    newcomers = [(entry, _plain(entry).split(roster.BETWEEN)) for key, entry in listed.items() if key not in known]
    heirs, likely, gone = {}, {}, 0
    for old in stored:
        key, name = roster.key(old), _plain(roster.whole(old))
        found = [listed[key]] if key in listed else [entry for entry, forms in newcomers if forms[0] == name]
        if len(found) == 1:
            heirs[old] = found[0]
        elif not found and (before is None or key in known):
            found = [entry for entry, forms in newcomers if _is_short_for(name, entry, forms)]
            gone += not found
            if len(found) == 1:
                likely[old] = found[0]
    if 2 * gone < len(before or entries):
        heirs.update(likely)
    return heirs


def _plain(name: str) -> str:
    """In capitals, with no accents or punctuation."""
    name = capitals(name).replace("-", " ").replace(".", "").replace("'", "")
    for letter in [letter for letter in name if letter > "~"]:
        if "À" <= letter <= "Ý":
            name = name.replace(letter, _UNACCENTED[ord(letter) - ord("À")])
        elif "\u0300" <= letter <= "\u036f" or letter == "\u2019":
            name = name.replace(letter, "")
    return name


def _is_short_for(name: str, entry: str, forms: "list[str]") -> bool:
    """Emma and Emma D are short for Emma Davis, and so is what the screen has called her."""
    for form in forms:
        if form.startswith(name) and (
            form[len(name) :][:1] in " " or name[-2:-1] == " " or len(name) == roster.LONGEST
        ):
            return True
    return name.startswith("PLAYER ") and name == roster.numbered(entry).upper()


# Renaming and forgetting.


def rename(old: str, new: str, entries: "list[str]") -> bool:
    """`entries` is the roster as it is now. If `new` has a record already, the two are joined."""
    return move(old, new) and _erase_clips(old, entries) and note_roster(entries)


def forget(name: str, entries: "list[str]") -> bool:
    """`entries` is the roster without them. The record goes last, so that they stay listed until all is done."""
    done = _in_saves(name, "") and _erase_clips(name, entries) and _out_of_comments(name)
    for path in _scraps():
        if done and (path == BEFORE_IMPORT or _mentions(path, name)):
            done = files.remove(path)
    return done and note_roster(entries) and erase_record(name)


def move(old: str, new: str) -> bool:
    """Renames them in the saves and the records alone."""
    return (old == new or _in_saves(old, new)) and _join_records(old, new)


def _erase_clips(name: str, entries: "list[str]") -> bool:
    """Those that say this name, unless someone on the roster is called so."""
    from spinlight.store import own_clips

    wanted = {text.lower() for entry in entries for text in clip_names(roster.label(entry), roster.first(entry))}
    texts = clip_names(roster.label(name), roster.first(name))
    return own_clips.erase([text for text in texts if text.lower() not in wanted])


# Records.


def _join_records(old: str, new: str) -> bool:
    """Leaves one record called `new`, with all that was under either name.

    The joined record is written first, and notes each half that it has taken in. So after a power cut this can be
    done again, and adds nothing twice.
    """
    keys = roster.key(old), roster.key(new)
    halves, record = [], None
    for page in records.PAGES:
        for line in records.person_lines(page):
            if line.key in keys and (half := records.parse(line.read())):
                halves.append((page, line.start))
                if not record:
                    record = half
                elif record.is_news("half", crc32(line.read())):
                    record = take_in(half, record) if half.name == new else take_in(record, half)
    if not record or (len(halves) == 1 and record.name == new):
        return True
    record.name = new
    for page in sorted({page for page, _ in halves}):
        joined = record.line() + b"\n" if page == halves[0][0] else b""
        if not files.rewrite(page, _without(page, halves, joined)):
            return False
    return True


def _without(page: str, places: "list[tuple[str, int]]", last: bytes = b"") -> "Iterator[bytes]":
    """The page, less the lines that start at these places, and with something added at its end."""
    for line in records.lines(page):
        if (page, line.start) not in places:
            yield from line.pieces()
    yield last


def take_in(record: records.Record, older: records.Record, overlapping: bool = False) -> records.Record:
    """Adds to a record another of the same child, and returns it. If they may be `overlapping`, games aren't summed."""
    record.level, record.cheered = record.level or older.level, max(record.cheered, older.cheered)
    record.visited = sorted(set(record.visited + older.visited))
    record.pile = boxes.joined(older.pile, record.pile)
    for game, theirs in older.games.items():
        ours = record.games.get(game, [0, 0, theirs[2]])
        played, won = [max(ours[at], theirs[at]) if overlapping else ours[at] + theirs[at] for at in (0, 1)]
        if game in record.games or len(record.games) < records.MOST_GAMES:
            record.games[game] = [played, won, max(ours[2], theirs[2])]
    marks, record.counted = [mark for mark in older.counted if mark not in record.counted] + record.counted, []
    for mark in marks:
        kind, _, number = mark.rpartition(":")
        record.is_news(kind, number)
    return record


def erase_record(name: str) -> bool:
    """Takes a person's lines off every page, even a damaged page."""
    key = roster.key(name)
    for page in filter(files.exists, records.PAGES):
        theirs = [(page, line.start) for line in records.lines(page) if line.key == key]
        if theirs and not files.rewrite(page, _without(page, theirs)):
            return False
    return True


# Saves.


def _paths(folder: str) -> "list[str]":
    return [f"{folder}/{name}" for name in os.listdir(folder)] if files.exists(folder) else []


def _saves() -> "Iterator[tuple[str, dict[str, Any] | None]]":
    """Each file among the saves, with its data, or None if it is damaged, set aside or a later version's."""
    for path in _paths(saves.FOLDER):
        try:
            saved = saves.decode(files.read(path) or b"") if path.endswith(".json") else None
        except (ValueError, saves.Damaged):
            saved = None
        yield path, saved


def _lists_in(saved: "dict[str, Any]") -> "list[list[Any]]":
    """The seats' names, and then each quiz team's."""
    notes = saved.get("notes")
    teams = notes.get("teams") if isinstance(notes, dict) else None
    found = [saved.get("names")] + (teams if isinstance(teams, list) else [])
    return [names if isinstance(names, list) else [] for names in found]


def _entries_in(saved: "dict[str, Any]") -> "list[str]":
    return [name for names in _lists_in(saved) for name in names if name and isinstance(name, str)]


def _in_saves(old: str, new: str) -> bool:
    """With `new` empty, their seat goes by its colour, and they leave their team. A snapshot knows no names."""
    done, word = True, roster.label(old)
    others = [name for name in roster.listed() or () if name != old]
    spared = [label for label in map(roster.label, others) if word in label]  # Emma D is not Emma.
    for path, saved in _saves():
        if saved:
            was = saves.pack(saved)
            if "notes" in saved:
                saved["notes"] = _in_notes(saved["notes"], old, new, spared)
            for place, names in enumerate(_lists_in(saved)):
                names[:] = [new if name == old else name for name in names if new or not place or name != old]
            if saves.pack(saved) != was:
                done &= saves.write(path[len(saves.FOLDER) + 1 : -len(".json")], saved)
    return done


def _in_notes(value: "Any", old: str, new: str, spared: "list[str]") -> "Any":
    """Notes may be filed under an entry, and have a label in their text, as a wagon's riders and its news do."""
    if isinstance(value, dict):
        return {
            new if name == old else name: item if name == "teams" else _in_notes(item, old, new, spared)
            for name, item in value.items()
            if new or name != old
        }
    if isinstance(value, list):
        return [_in_notes(item, old, new, spared) for item in value]
    if not isinstance(value, str):
        return value
    if spared:
        return spared[0].join([_in_notes(piece, old, new, spared[1:]) for piece in value.split(spared[0])])
    word, put = roster.label(old), roster.label(new) if new else _FORGOTTEN
    text, *rest = value.split(word)
    for after in rest:
        text += (word if _is_letter(text[-1:]) or _is_letter(after[:1]) else put) + after
    return text


def _is_letter(letter: str) -> bool:
    return letter.isalpha() or "À" <= letter <= "ÿ"


# Files that can only be searched.


def _scraps() -> "list[str]":
    """What the device keeps but never reads."""
    paths = [path for path, saved in _saves() if saved is None and not path.endswith(".trail")]
    paths += [crashlog.PATH, BEFORE_IMPORT, files.DRAFT]
    paths += [path for path in _paths(records.FOLDER) if path not in records.PAGES + [roster.LISTED]]
    return [path for path in paths if files.exists(path)]


def _has_name(data: bytes, name: str) -> bool:
    """As a word, in any capitals. A desktop writes the accents in a save as escapes."""
    data = data.lower()
    for word in {roster.whole(name).split()[0], roster.first(name), roster.label(name)}:
        for text in (word, capitals(word)):
            for form in (text, "".join([c if c <= "~" else f"\\u{ord(c):04x}" for c in text])):
                pieces = data.split(form.encode().lower())
                if any(not (left[-1:].isalpha() or right[:1].isalpha()) for left, right in zip(pieces, pieces[1:])):
                    return True
    return False


def _mentions(path: str, name: str) -> bool:
    piece = b""
    try:
        with open(path, "rb") as file:
            while more := file.read(1024):
                piece = piece[-256:] + more
                if _has_name(piece, name):
                    return True
    except OSError:  # a folder
        pass
    return False


def _out_of_comments(name: str) -> bool:
    """An old roster may stand in a comment. As for any change, the file's plain form becomes the file."""
    path, plain = "settings.txt", files.PLAIN_FOLDER + "/settings.txt"
    if not (_mentions(path, name) or _mentions(plain, name)):
        return True
    try:
        lines = [line.partition(b"#") for line in plain_text.lines(path, [])]
    except (OSError, ValueError):
        return False
    kept = [text + b"\n" if _has_name(comment, name) else text + sign + comment for text, sign, comment in lines]
    return files.rewrite(path, kept) and (files.remove(plain) or not files.exists(plain))
