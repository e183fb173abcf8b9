"""A family's own facts and questions, from cards.txt or any question sheet.

columns.py, options.py and exports.py understand the layouts, drafts.py reads the rows, and validation.py checks each.
"""

import hashlib
import string
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from spinlight.rules import atlas, boxes
from spinlight.rules.quiz import states_in
from spinlight.store.own_cards import PATH
from spinlight_host.user_files import tables
from spinlight_host.user_files.checked import Checked, beside
from spinlight_host.user_files.own_cards import drafts, validation
from spinlight_host.user_files.own_cards.drafts import Draft
from spinlight_host.user_files.own_cards.validation import Question
from spinlight_host.user_files.typed_files import read_settings

__all__ = ["MOST_ROWS", "SIZE_LIMIT", "Draft", "OwnCards", "Question", "check", "looks_like", "read", "unasked"]

SIZE_LIMIT = 64 * 1024  # of text. A workbook is mostly packing, and has the limits of tables.py.
MOST_ROWS = 500


@dataclass
class OwnCards:
    facts: dict[str, str] = field(default_factory=dict)
    questions: list[Question] = field(default_factory=list)
    faults: list[tuple[int, str]] = field(default_factory=list)  # of what is left out; line 0 is the file as a whole
    problems: list[tuple[int, str]] = field(default_factory=list)  # those, and letters that the screen changes
    # How the sheet was read. Two results are equal if their cards are, whatever these say.
    remarks: list[str] = field(default_factory=list, compare=False)
    rows: list[Draft] = field(default_factory=list, compare=False)  # as they were typed, each bad one with its fault
    asked: list[Draft] = field(default_factory=list, compare=False)  # the row of each of `questions`


def read(data: bytes) -> OwnCards:
    """Never raises: a bad row is left out and named, and a file that is refused gives only the reason."""
    try:
        found = _drafts(data)
    except ValueError as error:
        return OwnCards(faults=[(0, f"{PATH} {error}")], problems=[(0, f"{PATH} {error}")])
    cards, changed = OwnCards(remarks=found.remarks, rows=found.rows), []
    for draft in found.rows:
        if not draft.note and not draft.fault:
            try:
                _add(cards, draft)
                changed.append(replace(draft, fault=validation.stand_ins(draft)))
            except ValueError as error:
                draft.fault = str(error)
    cards.questions = _with_keys(cards.questions)
    cards.faults, cards.problems = listed(found.problems + found.rows), listed(found.problems + found.rows + changed)
    return cards


def _drafts(data: bytes) -> drafts.Drafts:
    if len(data) > SIZE_LIMIT and not tables.is_workbook(data):
        raise ValueError(f"is over {SIZE_LIMIT // 1024} KB, so it was not read.")
    found = drafts.read(data)
    if sum(bool(draft.fault or not draft.note) for draft in found.rows) > MOST_ROWS:
        raise ValueError(f"has over {MOST_ROWS} rows, so it was not read.")
    return found


def _add(cards: OwnCards, draft: Draft) -> None:
    state, fact, question = validation.validate(draft)
    if fact and state in cards.facts:
        raise ValueError(atlas.name(state) + " has a fact already.")
    if fact:
        cards.facts[state] = fact
    if question:
        cards.questions.append(question)
        cards.asked.append(draft)


def listed(rows: list[Draft]) -> list[tuple[int, str]]:
    faulty = sorted((row for row in rows if row.fault), key=lambda row: (row.sheet, row.line))
    return [(row.line, f'On the sheet "{row.sheet}": {row.fault}' if row.sheet else row.fault) for row in faulty]


def _with_keys(questions: list[Question]) -> list[Question]:
    """A key follows from the question and its answer, and never from the row's place, so a record outlives a sort."""
    keys: dict[str, int] = {}
    for place, question in sorted(enumerate(questions), key=lambda each: (each[1].text, each[1].answer, each[1].wrong)):
        digest = "\t".join([question.state, question.text, question.answer]).lower().encode()
        while True:  # Only a question that is there twice goes round again, or one sheet in 2,500 of the largest.
            digest = hashlib.sha256(digest).digest()
            key = "".join(string.ascii_lowercase[byte % 26] for byte in digest[: boxes.OWN_KEY])
            if keys.setdefault(key, place) == place:
                break
    return [replace(questions[place], key=key) for key, place in sorted(keys.items(), key=lambda each: each[1])]


def unasked(question: Question, settings: Mapping[str, Any]) -> str:
    """Why the quiz won't ask this question under these settings, or ""."""
    if "own" not in settings["questions"]:
        return 'Not asked: the quiz\'s kinds of question leave out "own".'
    if question.state and question.state not in states_in(settings["region"]):
        return f"Not asked: {atlas.name(question.state)} is outside the quiz's region."
    return ""


def looks_like(data: bytes) -> bool:
    """Whether a file is surely a question sheet. Two columns with no headings may as well be a class list."""
    try:
        found = drafts.read(data)
    except ValueError as error:
        return "options" in str(error)
    cards = [draft for draft in found.rows if not draft.note]
    is_wordy = [
        draft.wrong or "?" in draft.question or (draft.question + draft.answer).count(" ") > 3 for draft in cards
    ]
    return found.is_labelled or 2 * sum(map(bool, is_wordy)) > len(cards)


def check(path: Path, data: bytes) -> Checked:
    """For `spinlight check`. A settings.txt beside the file gives the region."""
    cards, settings = read(data), read_settings(beside(path, "settings.txt") or b"").values
    summary = [f"Facts: {len(cards.facts)}. Questions: {len(cards.questions)}."]
    summary += [f"  {state}: {fact}" for state, fact in cards.facts.items()]
    for question in cards.questions:
        others = f"not {', '.join(question.wrong)}" if question.wrong else "a flash card"
        summary.append(f"  {question.text} {question.answer} ({others}) {unasked(question, settings)}".rstrip())
    values = {"facts": cards.facts, "questions": [asdict(question) for question in cards.questions]}
    problems = [(line, f"{path}{why[len(PATH) :]}" if why.startswith(PATH) else why) for line, why in cards.problems]
    return Checked(values, summary + cards.remarks, problems)
