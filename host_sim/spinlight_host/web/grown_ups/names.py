"""The requests of the class list's form. A row is a child's name, first name and label, and their saved entry."""

from dataclasses import replace
from typing import Any

from spinlight.store import renaming, roster
from spinlight_host.user_files import SETTINGS, class_list, full_names
from spinlight_host.user_files.children import Children
from spinlight_host.user_files.class_list import Child
from spinlight_host.user_files.rows import tidy
from spinlight_host.user_files.typed_files import read_settings
from spinlight_host.web.controller import TableController
from spinlight_host.web.grown_ups import forms
from spinlight_host.web.view import View

_MOST_ROWS = 200
_FORGET = "forget"


def show(controller: TableController) -> View:
    table = Children(controller.table.flash)
    problems = read_settings(table.files.get(SETTINGS, b"")).problems
    return {
        "rows": _rows([*map(Child.of, table.listed)], table.listed),
        "leavers": [{"entry": entry, "name": roster.whole(entry)} for entry in table.leavers()],
        "problems": [f"In {SETTINGS}, {problem}" for _, problem in problems if problem.startswith("names")],
    }


def paste(controller: TableController, rows: list[Any], pasted: str, swapped: bool) -> View:
    return _add(rows, class_list.read(pasted, swapped))


def upload(controller: TableController, rows: list[Any], data: bytes, swapped: bool) -> View:
    return _add(rows, class_list.read(data, swapped))


def _add(rows: list[Any], found: class_list.ClassList) -> View:
    """Nothing is saved. A child who is on the list already, even by a shorter name, keeps their row."""
    children, were = _read(rows)
    before = [child.entry for child in children]
    entries = [replace(child, label=child.first).entry for child in found.children]
    heirs = [*map(renaming.successors(before, entries, before).get, before)]
    skipped = " · ".join(words[:60] for _, words in found.passed_over[:20])
    remarks = [f"These are not children, and are left out: {skipped}"] if skipped else []
    for child, entry in zip(found.children, entries, strict=True):
        if roster.key(entry) in map(roster.key, before):
            continue
        if heirs.count(entry) == 1:
            remarks.append(f"{children[heirs.index(entry)].name} is taken to be {child.name}, and keeps the record.")
            children[heirs.index(entry)] = child
        else:
            children.append(child)
            were.append("")
    return {
        "rows": _rows(class_list.completed(children), were),
        "problems": [f"Line {line}: {problem}" if line else problem for line, problem in found.problems],
        "remarks": remarks,
        "swappable": any(child.name != child.first for child in found.children),
    }


def save(controller: TableController, rows: list[Any], leavers: dict[str, Any]) -> View:
    """`leavers` says, of some who are no longer listed, either "forget" or the whole name of the child who they are."""
    children, were = _read(rows)
    children = class_list.completed(children)
    checked = _rows(children, were)
    if any(row["faults"] for row in checked):
        return {"rows": checked, "unsaved": True}
    flash, entries = controller.table.flash, [child.entry for child in children]
    table = Children(flash)
    table.files[SETTINGS], problems = forms.changed(flash.get(SETTINGS, b""), {"names": ", ".join(entries)})
    if problems:
        raise ValueError(problems["names"])
    successors = {was: entry for was, entry in zip(were, entries, strict=True) if was in table.listed}
    for leaver in table.leavers():
        if leavers.get(leaver) == _FORGET:
            table.renaming.forget(leaver, entries)
        elif leaver in leavers:
            successors[leaver] = _named(str(leavers[leaver]), entries)
    for old, new in successors.items():
        if old != new:
            table.renaming.rename(old, new, entries)
    table.renaming.note_roster(entries)  # The user has said who is who, so the device need not infer renames.
    controller.put(table.changes(flash))
    return show(controller)


def _named(name: str, entries: list[str]) -> str:
    for entry in entries:
        if roster.key(entry) == roster.key(_whole_name(name).name):
            return entry
    raise ValueError(f"Nothing was saved: {name} is no longer on the list.")


def _read(rows: list[Any]) -> tuple[list[Child], list[str]]:
    """The children in the rows that are not blank, and who each was."""
    keys = ("name", "first", "label", "was")
    if len(rows) > _MOST_ROWS or not all(
        isinstance(row, dict) and all(isinstance(row.get(key), str) for key in keys) for row in rows
    ):
        raise ValueError(f"The list can't be read. It can hold {roster.MOST} names.")
    children, were = [], []
    for name, first, label, was in ([row[key][:300] for key in keys] for row in rows):
        if whole := tidy(name) or tidy(first) or tidy(label):
            child = _whole_name(whole)
            children.append(replace(child, first=tidy(first) or child.first, label=tidy(label)))
            were.append(was)
    return children, were


def _whole_name(typed: str) -> Child:
    if not typed.strip(" ,"):
        return Child(typed)
    pupil = full_names.of_text(0, typed) if "," in typed else full_names.Pupil(0, typed, "")
    return Child(pupil.name, pupil.first, family=pupil.family)


def _rows(children: list[Child], were: list[str]) -> list[dict[str, Any]]:
    rows = []
    for child, was, faults in zip(children, were, class_list.faults(children), strict=True):
        if not faults and roster.key(child.name) in [roster.key(other) for other in were if other != was]:
            faults.append("Another row had this name, and holds its record. Save that row's new name first.")
        rows.append({"name": child.name, "first": child.first, "label": child.label, "was": was, "faults": faults})
    return rows
