"""A class list, as entries of the roster: what each child is called, and a label that tells them apart.

spinlight/store/roster.py says what an entry is.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from spinlight.store import roster
from spinlight.store.values import parse_value, told_apart
from spinlight_host.user_files import registers, tables, text
from spinlight_host.user_files.checked import Checked

_LONGEST_LINE = 4000  # bytes of the setting
_RESERVED = re.compile(r'[,;#"“”\u3001\uff0c]|(?<!\S)/(?!\S)')  # These mean something in settings.txt.
_LOST_LETTER = re.compile("[?<>£¥©®±¶¿÷]")  # what is left of one that the file's encoding lacks
_SETTING = re.compile(r"\s*names\s*=(.*)", re.IGNORECASE)
# Where a name's usual spelling differs from anyascii's. The first records were kept under these.
_SPELLINGS = str.maketrans(dict(zip("ЁёЄєЇїЏџ", ("Yo", "yo", "Ye", "ye", "Yi", "yi", "Dz", "dz"), strict=True)))


@dataclass(frozen=True)
class Child:
    name: str
    first: str = ""  # as they are called aloud
    label: str = ""
    family: str = field(default="", compare=False)  # if a register has said which part of the name it is

    @classmethod
    def of(cls, entry: str) -> "Child":
        return cls(roster.whole(entry), roster.first(entry), roster.label(entry))

    @property
    def entry(self) -> str:
        return roster.joined(self.name, self.first, self.label)


@dataclass
class ClassList:
    children: list[Child]
    problems: list[tuple[int, str]]  # line 0 is the list as a whole
    passed_over: list[tuple[int, str]] = field(default_factory=list)


def read(data: bytes | str, swapped: bool = False) -> ClassList:
    """The children in a paste, a CSV file or a workbook, with their labels still to be worked out by `completed`."""
    if isinstance(data, str) and (setting := _SETTING.fullmatch(data.strip())):
        left_out: list[str] = []
        try:
            entries = with_labels(parse_value("names", with_commas(setting[1]), left_out))
        except ValueError as error:
            return ClassList([], [(1, str(error))])
        problems = filter(None, [*left_out, doubtful_pairs(setting[1])])
        return ClassList([*map(Child.of, entries)], [(1, problem) for problem in problems])
    try:
        register = registers.read(data, swapped)
    except tables.Unreadable as error:
        return ClassList([], [(0, f"The list {error}")])
    found = ClassList([], register.problems, register.passed_over)
    lines: dict[str, int] = {}
    alike: Counter[str] = Counter()
    for pupil in register.pupils:
        child = Child(pupil.name, pupil.first, family=pupil.family)
        if not pupil.name.strip("? "):
            found.problems.append((pupil.line, "This name has lost its letters. Save the list as CSV UTF-8."))
        elif trouble := _unusable(pupil.name) or _unusable(pupil.first):
            found.problems.append((pupil.line, f'"{pupil.name[:30]}" is left out. {trouble}'))
        elif (key := pupil.name.casefold()) in lines and pupil.name == pupil.first:  # most likely another child
            alike[key] += 1
            found.children.append(Child(numbered := f"{pupil.name} {alike[key] + 1}", numbered))
            trouble = f'{pupil.name} is on line {lines[key]} too, so this one is "{numbered}". Add initials.'
            found.problems.append((pupil.line, trouble))
        elif key in lines:
            trouble = f"{pupil.name} is on line {lines[key]} too. If they are two children, add an initial to one."
            found.problems.append((pupil.line, trouble))
        else:
            lines[key] = pupil.line
            if _LOST_LETTER.search(pupil.name) and not text.garbled(pupil.name):
                found.problems.append((pupil.line, f'"{pupil.name}" has lost letters. Save the list as CSV UTF-8.'))
            found.children.append(child)
    if len(found.children) > 2 * roster.MOST:
        return ClassList([], [(0, f"The list has {len(found.children):,} names, and a class can have {roster.MOST}.")])
    if not found.children:
        found.problems.append((0, "The list holds no names."))
    found.problems.sort()
    return found


def completed(children: Sequence[Child]) -> list[Child]:
    """Fills in what is blank. Children who share a first name get as much of their last as tells them apart."""
    firsts = [replace(child, first=child.first or child.name.partition(" ")[0]) for child in children]
    called = []
    for child in firsts:
        namesakes = [
            other for other in firsts if other is not child and other.first.casefold() == child.first.casefold()
        ]
        if namesakes and (mark := _initials(child, namesakes)):
            own = child.label not in ("", _label(child.first))
            child = replace(child, first=f"{child.first} {mark}", label=child.label if own else "")
        called.append(child)
    taken = {child.label.casefold() for child in called}
    for at, child in enumerate(called):
        if not child.label and child.name:
            label = _label(child.first) or roster.numbered(child.name)
            marks = [text.drawable(_family(child), "")[:1], *map(str, range(2, len(called) + 2))]
            stem = label.split()[0]
            choices = [label, *(f"{stem[: roster.LONGEST - 1 - len(mark)]} {mark}" for mark in marks if mark)]
            called[at] = replace(child, label=next(each for each in choices if each.casefold() not in taken))
            taken.add(called[at].label.casefold())
    return called


def _family(child: Child) -> str:
    rest = [word for word in child.name.split() if word not in child.first.split()]
    return child.family or ([word for word in rest if word.rstrip(".") not in ("Jr", "Sr", "II", "III")] or [""])[-1]


def _initials(child: Child, namesakes: Sequence[Child]) -> str:
    family, others = _family(child), [_family(other).casefold() for other in namesakes]
    if family.casefold() in others:  # Only a middle name can tell them apart.
        family, *others = (each.name.removeprefix(each.first).strip() for each in (child, *namesakes))
        others = [*map(str.casefold, others)]
    starts = (family[:length] for length in range(1, len(family) + 1) if family[length - 1].isalpha())
    start = next((start for start in starts if not any(other.startswith(start.casefold()) for other in others)), family)
    return start[:1].upper() + start[1:]


def _label(first: str) -> str:
    """A label that fits the screen, and keeps the `mark` that tells two children apart. Maria Fernanda is Maria F."""
    shown = " ".join(_drawable(first).split())
    if len(shown) <= roster.LONGEST or " " not in shown:
        return shown[: roster.LONGEST]
    stem, *_, mark = shown.split()
    mark = mark if len(mark) <= 3 else mark[0]
    return f"{stem[: roster.LONGEST - 1 - len(mark)]} {mark}"


def _drawable(name: str) -> str:
    shown = _RESERVED.sub("", text.drawable(name.translate(_SPELLINGS), "").replace("`", "'"))
    return "".join(letter for letter in shown if letter.isascii() or roster.label(letter) == letter)


def faults(children: Sequence[Child]) -> list[list[str]]:
    """For each child of a completed list, all that keeps it from being saved."""
    names = Counter(roster.key(child.name) for child in children)
    labels = Counter(child.label.casefold() for child in children)
    found, size = [], 0
    for number, child in enumerate(children, 1):
        troubles = [_unusable(part) for part in (child.name, child.first, child.label)]
        if names[roster.key(child.name)] > 1:
            troubles.append("This name is on the list twice. If they are two children, add an initial.")
        elif labels[child.label.casefold()] > 1:
            troubles.append(f'The screen would call two children "{child.label}".')
        if len(child.label) > roster.LONGEST:
            troubles.append(f"The small screen has room for {roster.LONGEST} letters.")
        elif child.label != roster.label(child.label):
            troubles.append(f'The small screen lacks some of these letters. Try "{_label(child.label) or "Sam"}".')
        size += len(child.entry.encode()) + 2
        if number > roster.MOST or size > _LONGEST_LINE:
            troubles.append(f"The list is full: it holds {roster.MOST} names, in {_LONGEST_LINE:,} bytes.")
        found.append(list(dict.fromkeys(filter(None, troubles))))
    return found


def _unusable(part: str) -> str:
    if not any(map(str.isalnum, part)):
        return "A name needs a letter."
    if len(part) > roster.LONGEST_PART:
        return f"A name can have {roster.LONGEST_PART} letters. Give each child a line."
    sign = _RESERVED.search(part)
    return f"A name can't have the sign {sign[0]} in it." if sign else ""


def with_commas(text: str) -> str:
    """The setting `names` as the device reads it, where every comma ends a name.

    As typed, the one in "Smith, John" does not, if it is in quotes among other names.
    """
    text = text.strip("[] ").replace("\u3001", ",").replace("\uff0c", ",").replace("\u201c", '"').replace("\u201d", '"')
    text = ",".join(_groups(text))
    groups = text.replace(', "', ',"').replace('",', '"\n').replace(',"', '\n"').split("\n")
    names = []
    for group in groups:
        cells = [" ".join(cell.replace('"', "").split()) for cell in group.split(",")]
        cells = [cell for cell in cells if cell]
        if len(cells) == 2 and len(groups) > 1 and (group.startswith('"') or group.endswith('"')):
            cells = [f"{cells[1]} {cells[0]}{roster.BETWEEN}{cells[1]}"]
        names += cells
    return ", ".join(names) or "none"


def doubtful_pairs(typed: str) -> str:
    """A problem if the setting `names` is like "Lee, Ana; Ito, Ben", which may be two children or four; or ""."""
    groups = _groups(typed)
    if len(groups) < 2 or any(group.count(",") != 1 or re.search('["“”]', group) for group in groups):
        return ""
    pair = text.quoted(groups[0])
    return f"names takes {pair} for two children. If it is one, put each in quotes. If not, use only commas."


def _groups(text: str) -> list[str]:
    return [group.strip(" ,") for group in re.split("[;\t]", text) if group.strip(" ,")]


def with_labels(entries: Sequence[str]) -> list[str]:
    """The entries, with a label written out for each name that needs letters which the screen lacks."""
    labelled = {}
    for entry in (unicodedata.normalize("NFC", entry) for entry in entries):
        short = _drawable(entry.split(roster.BETWEEN)[-1]).strip()[: roster.LONGEST].strip() or roster.numbered(entry)
        if roster.label(entry) != short:
            entry = roster.joined(roster.whole(entry), roster.first(entry), short)
        labelled[roster.key(entry)] = entry
    return told_apart(list(labelled.values()))


def fitting(entries: Sequence[str]) -> list[str]:
    """As many of the first entries as the setting can hold, with distinct labels."""
    kept = with_labels(entries[: roster.MOST])
    while len(", ".join(kept).encode()) > _LONGEST_LINE:
        kept.pop()
    return kept


def remarks(entries: Sequence[str]) -> list[str]:
    """Each child whom the small screen calls something other than their first name."""
    return [
        f'The small screen shows "{roster.first(entry)}" as "{roster.label(entry)}".'
        for entry in with_labels(entries)
        if roster.label(entry) != roster.first(entry)
    ]


def looks_like(data: bytes) -> bool:
    """Whether most rows are a few capitalised words that name no state. Two bare columns may be cards."""
    try:
        register = registers.read(data)
    except tables.Unreadable:
        return False
    if not register.pupils or register.unsure:
        return False
    likely = [
        pupil
        for pupil in register.pupils
        if not (re.search(r"[=?!\d]", pupil.name) or pupil.name[0].islower() or pupil.name.count(" ") > 4)
        and not any(map(text.state_called, (pupil.name, pupil.first, pupil.family)))
    ]
    return len(likely) >= len(register.pupils) * (0.5 if register.headed else 0.75)


def check(path: Path, data: bytes) -> Checked:
    found = read(data)
    children = completed(found.children)
    for child, troubles in zip(children, faults(children), strict=True):
        found.problems += [(0, f"{child.name}: {trouble}") for trouble in troubles]
    rows = [("On the screen", "Called", "Whole name"), *((child.label, child.first, child.name) for child in children)]
    width = max(len(first) for _, first, _ in rows)
    summary = [f"  {label:<13}  {first:<{width}}  {name}" for label, first, name in rows]
    summary += [f"Line {line} is not a child, and is passed over: {words[:60]}" for line, words in found.passed_over]
    summary += ["For settings.txt:", "names = " + ", ".join(child.entry for child in children)]
    names = [{"name": child.name, "first": child.first, "label": child.label} for child in children]
    return Checked({"names": names}, summary if children else [], found.problems)
