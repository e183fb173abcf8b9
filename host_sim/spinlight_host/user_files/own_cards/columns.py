"""Which column of a sheet holds what: by its headings, or else by a layout that can mean only one thing."""

import re
from dataclasses import dataclass, field

from spinlight_host.user_files import text
from spinlight_host.user_files.tables import MOST_COLUMNS, Row

_NAMES = {
    "state": "state statename statecode",
    "fact": "fact funfact",
    "question": "question questiontext",
    "answer": "answer right rightanswer correct correctanswer answercorrect correctoption correctchoice answerkey",
    "wrong": "wrong wronganswer answerwrong incorrect incorrectanswer distractor",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
# These count only where no column has one of the names above: beside "Question", a "Term" is part of the school year.
_SECOND_NAMES = {
    "question": ("term", "front", "prompt", "word", "q", "questionnumber"),
    "answer": ("key", "solution", "definition", "back", "meaning", "correctletter", "correctnumber", "an", "a"),
}
_NOT_TYPOS = ("statu", "start", "stage", "standard", "questionnumber")
_INSTRUCTIONS = re.compile(r"\(s\)|[(\u2013-] *(optional|required|max|up to|choose|only include)\b.*")
_OPTION = re.compile(
    r"(?:(?:option|opt|choice|answer|ans|a(?=\d)|response|alternative|possible|multiple)[ _#.-]*)*"
    r"\(?([a-h1-8])[.):]?(?:[ _]text)?|options?|choices?"
)
_NUMBERS = re.compile(r"[1-4](?: ?, ?[1-4])*")
# Two of these head a list of pairs.
_SUBJECTS = re.compile(
    "question|answer|response|problem|clue|word|term|vocab(ulary)?|definition|meaning|translation"
    "|state|country|capital(city)?|nickname|abbreviation|english|spanish|french|german"
)


@dataclass
class Columns:
    """Each is counted from 0. `answer` has several only beside `options`, where all must agree."""

    state: list[int] = field(default_factory=list)
    fact: list[int] = field(default_factory=list)
    question: list[int] = field(default_factory=list)
    answer: list[int] = field(default_factory=list)
    wrong: list[int] = field(default_factory=list)
    options: list[int] = field(default_factory=list)
    by_number: bool = False  # the sheet is Kahoot's or Blooket's, whose right answer is always an option's number
    problems: list[str] = field(default_factory=list)
    is_sure: bool = True  # False if the headings may as well be a card, such as "front" and "back"

    def used(self) -> list[int]:
        return [*self.state, *self.fact, *self.question, *self.answer, *self.wrong, *self.options]


def by_headings(cells: list[str]) -> Columns | None:
    """None if this is no heading row. Raises ValueError if it is one that leaves the right answer unsaid."""
    headings = [_INSTRUCTIONS.sub("", cell[:100].lower()).strip() for cell in cells]
    words = [_word(heading) for heading in headings]
    roles = [
        "options" if _OPTION.fullmatch(heading) else _ROLES.get(word, "")
        for heading, word in zip(headings, words, strict=True)
    ]
    places = [at for at, role in enumerate(roles) if role == "options" and words[at] not in ("option", "choice")]
    if "wrong" in roles or len(places) == 1:  # Then "Answer 1" is no option, and nor is the "A" beside a "Q".
        roles = [_ROLES.get(word, "") for word in words]
    if "questiontext" in words and "question" in words:  # which then has their numbers
        roles[words.index("question")] = ""
    is_sure = sum(map(bool, roles)) > 1
    for role, names in _SECOND_NAMES.items():
        named = [at for name in names for at, word in enumerate(words) if word == name and not roles[at]]
        if named and role not in roles:
            roles[named[0]] = role
    if "question" in roles and "answer" not in roles and roles.count("options") > 1:
        raise ValueError("has options, but no column that says which is right. Add one called Correct.")
    if not ({"state", "fact"} <= set(roles) or {"question", "answer"} <= set(roles)):
        is_pair = len(words) == 2 and all(map(_SUBJECTS.fullmatch, words))
        return Columns(question=[0], answer=[1], is_sure=False) if is_pair else None
    found = Columns(by_number=any(cell.lower().startswith("correct answer(s)") for cell in cells), is_sure=is_sure)
    for at, (word, role) in enumerate(zip(words, roles, strict=True)):
        several = role in ("wrong", "options") or (role == "answer" and "options" in roles)
        if role and getattr(found, role) and not several:
            found.problems.append(f"There is one {role} column too many.")
        elif role:
            getattr(found, role).append(at)
        elif hint := _spelling_hint(word, roles):
            found.problems.append(f"The column {text.quoted(word)} is not used.{hint}")
    found.options = _by_label(found.options, headings)
    if found.options[:2] == [MOST_COLUMNS, next(iter(found.answer), 0) + 1]:  # Answer, Option 2, Option 3
        found.wrong, found.options = found.options[1:], []
    return found


def _by_label(options: list[int], headings: list[str]) -> list[int]:
    """In the order of their letters or numbers, since "B" means Option B wherever that column has been moved to."""
    labels = [found[1] for at in options if (found := _OPTION.fullmatch(headings[at])) and found[1]]
    places = [int(label) - 1 if label.isdigit() else ord(label) - ord("a") for label in labels]
    if not options or len(set(places)) < len(options):
        return options
    by_place = dict(zip(places, options, strict=True))
    return [by_place.get(place, MOST_COLUMNS) for place in range(max(places) + 1)]  # A missing column is blank.


def _word(heading: str) -> str:
    return re.sub("[^a-z]", "", re.sub("^question *(#|no\\b)", "question number", heading)).rstrip("s")


def _spelling_hint(word: str, roles: list[str]) -> str:
    """A hint, if an unused column's name is nearly that of one which the sheet lacks, or may have several of."""
    wanted = [role for role in _NAMES if role == "wrong" or role not in roles]
    return text.did_you_mean(word, [role for role in wanted if word[:1] == role[0] and word not in _NOT_TYPOS])


def is_heading(cell: str) -> bool:
    return _word(_INSTRUCTIONS.sub("", cell[:100].lower())) in ("state", "fact", "question", "questiontext", "answer")


def by_layout(rows: list[Row]) -> Columns | None:
    """For rows with no headings: Quizlet's two columns, or a question, its options and which of them is right."""
    rows = [row for row in rows if any(row.cells[1:])]
    if not rows or _is_misspelt(rows[0].cells):
        return None
    filled = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    first, last = filled[0], filled[-1]
    first += last - first > 1 and _are_numbered(rows, first)
    if 2 * sum(len(row.cells) == first + 2 for row in rows) > len(rows):
        are_states = all(text.state_called(row.cell(first)) for row in rows)
        is_one_state = len({row.cell(first) for row in rows}) == 1
        may_be_facts = are_states and (is_one_state or any(row.cell(first + 1).endswith((".", "!")) for row in rows))
        return None if may_be_facts else Columns(question=[first], answer=[first + 1])
    timed = last - first == 6 and all(row.cell(last - 1).isdigit() for row in rows)
    options = list(range(first + 1, last - timed))

    def names_one(row: Row) -> bool:
        key, offered = row.cell(last), [row.cell(at) for at in options]
        is_number = len(options) == 4 and _NUMBERS.fullmatch(key)
        return bool(key and (is_number or key in offered or key in list("ABCDEFGH"[: len(options)])))

    if len(options) > 1 and 4 * sum(map(names_one, rows)) > 3 * len(rows):
        return Columns(question=[first], options=options, answer=[last], by_number=timed)
    return None


def _is_misspelt(cells: list[str]) -> bool:
    """Whether it is a heading row with a typo in it, and not a card such as "state: a part of the country"."""
    return any(map(is_heading, cells)) and all(cell.count(" ") < 2 for cell in cells[:2])


def _are_numbered(rows: list[Row], column: int) -> bool:
    numbers = [int(cell) for row in rows if re.fullmatch(r"\d{1,4}", cell := row.cell(column).rstrip(".)"))]
    return (
        len(numbers) == len(rows) and numbers == sorted(set(numbers)) and all(row.cells[column + 2 :] for row in rows)
    )


def hides_options(layout: Columns, rows: list[Row]) -> bool:
    """Whether the answers are the places of options, whose columns have headings that are not known."""
    if layout.options or layout.wrong or not layout.answer or not rows:
        return False
    used = layout.used()
    others = [[cell for at, cell in enumerate(row.cells) if cell and at not in used] for row in rows]
    place = "[A-E]" if len(rows) < 4 else "[A-Ea-e1-4]"
    return all(re.fullmatch(place, row.cell(layout.answer[0])) for row in rows) and min(map(len, others)) > 1
