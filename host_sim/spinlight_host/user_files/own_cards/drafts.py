"""A question sheet of any layout, as one draft of a card for each row. Nothing that was typed is dropped or changed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from spinlight_host.user_files import tables
from spinlight_host.user_files.own_cards import columns, exports, options
from spinlight_host.user_files.own_cards.columns import Columns
from spinlight_host.user_files.tables import Row, Sheet

GIVEN = "given as right"  # the heading under which a doubtful answer is kept

_TITLE_ROWS = 20  # may come above the headings
_NO_HEADINGS = "needs a heading row, with state and fact, or question and answer."
_NO_KEY = "has no heading row to say which answer is right. If it is the first, add: question, answer, wrong, wrong."
_SPLIT = 'A comma may have split this question or its answer. Put "quotes" round each.'
_TOO_WIDE = 'This row has more cells than headings. Put "quotes" round a text that has a comma.'


@dataclass
class Draft:
    """A row as it was typed. One with a `note` is no card: a title, a comment, or a line that could not be read."""

    line: int = 0
    sheet: str = ""  # its name, if the workbook has several
    state: str = ""
    fact: str = ""
    question: str = ""
    answer: str = ""
    wrong: list[str] = field(default_factory=list)
    more: dict[str, str] = field(default_factory=dict)  # the cells that are not used, by heading
    note: str = ""
    fault: str = ""  # why the row is left out


@dataclass
class Drafts:
    rows: list[Draft] = field(default_factory=list)
    problems: list[Draft] = field(default_factory=list)  # each has only a place and a fault
    remarks: list[str] = field(default_factory=list)
    is_labelled: bool = False  # whether the file itself says that it holds cards


def read(data: bytes) -> Drafts:
    """Raises ValueError, worded to follow the file's name, to refuse it whole."""
    sheets = tables.read(data) if tables.is_workbook(data) else [_as_text(data)]
    layouts = [_headed(sheet) for sheet in sheets]
    found = Drafts(is_labelled=any(layouts))
    for sheet, layout in zip(sheets, layouts, strict=True):
        name = sheet.name if len(sheets) > 1 else ""
        rows = [row for row in sheet.rows if not _is_comment(row, 0)]
        guessed = None if layout else columns.by_layout(rows)
        if guessed and found.is_labelled:  # It may be cards, or a key to the other sheet.
            found.problems.append(Draft(rows[0].line, name, fault="This sheet has no heading row, so it was left out."))
        elif layout:
            for table in _tables(sheet, *layout):
                _SheetReader(name, *table, found).read()
        elif guessed:
            _SheetReader(name, sheet, None, guessed, found).read()
        elif name:
            found.remarks.append(f'The sheet "{name}" has no heading row, and is not used.')
        elif rows or sheet.problems:
            is_wide = rows and all(len(row.cells) > 2 and not any(map(columns.is_heading, row.cells)) for row in rows)
            raise ValueError(_NO_KEY if is_wide else _NO_HEADINGS)
        else:
            found.rows += [Draft(row.line, note=row.text) for row in sheet.rows]
    if len(sheets) > 1 and not found.rows and not found.is_labelled:
        raise ValueError(_NO_HEADINGS)
    return found


def _as_text(data: bytes) -> Sheet:
    """Split by whichever separator shows a heading row."""
    (guess,) = tables.read(data)
    if directives := exports.directives(guess):
        return tables.read(data, exports.anki_separator(directives))[0]
    if _headed(guess):
        return guess
    top = "".join(row.text for row in guess.rows[: _TITLE_ROWS + 1])
    others = (tables.read(data, each)[0] for each in tables.SEPARATORS if each in top and each != guess.separator)
    if headed := next(filter(_headed, others), None):
        return headed
    pairs = [Row(line, [*map(tables.tidy, card.split("\t"))], text=card) for line, card in exports.quizlet_lines(guess)]
    return Sheet(separator="\t", rows=pairs) if pairs and not any(row.doubts for row in guess.rows) else guess


def _headed(sheet: Sheet) -> tuple[Row | None, Columns] | None:
    """The heading row, which Anki's export lacks, and what it says."""
    if directives := exports.directives(sheet):
        return None, exports.anki_columns(directives)
    top = [row for row in sheet.rows if not _is_comment(row, None)][: _TITLE_ROWS + 1]
    for at, row in enumerate(top):
        found = columns.by_headings(row.cells)
        if found and (found.is_sure or not any(_fills(found, above) for above in top[:at])):
            return row, found
    return None


def _fills(layout: Columns, row: Row) -> bool:
    """Whether it could be a card. A title, or "Teacher:" and her name, could not."""
    return all(map(row.cell, layout.question + layout.answer or layout.used())) and not row.cells[0].endswith(":")


def _tables(sheet: Sheet, heading: Row | None, layout: Columns) -> Iterator[tuple[Sheet, Row | None, Columns]]:
    """One sheet may be pasted under another, with headings of its own."""
    start = 0
    for at, row in enumerate(sheet.rows):
        if heading and row.line > heading.line and row.cells != heading.cells and _may_be_headings(row):
            found = columns.by_headings(row.cells)
            if found and found.is_sure:
                yield replace(sheet, rows=sheet.rows[start:at], left_out=[]), heading, layout
                start, heading, layout = at, row, found
    yield replace(sheet, rows=sheet.rows[start:]), heading, layout


def _may_be_headings(row: Row) -> bool:
    """Two words after a blank cell are a card, as the form saves one, even if they are "answer" and "question"."""
    is_card = not row.cells[0] and sum(map(bool, row.cells)) == 2
    return any(map(columns.is_heading, row.cells[:3])) and not (is_card or _is_comment(row, None) or "?" in row.text)


def _is_comment(row: Row, question: int | None) -> bool:
    """Whether it starts with "# ". In the question's column, "# of" is short for "Number of"."""
    return row.cells[0].startswith("# ") and not (question == 0 and row.cells[0].lower().startswith("# of "))


def _is_split(draft: Draft, typed: str) -> bool:
    """Whether a comma of the question's own was taken to end it: "Who, then?" or "Where? Austin, Texas"."""
    is_cut = draft.answer.endswith("?") and "?" not in draft.question
    runs_on = "? " in draft.question and not draft.question.endswith(("?", ".", ")"))
    return (is_cut or runs_on) and f"{draft.question}, {draft.answer}" in typed


class _SheetReader:
    def __init__(self, name: str, sheet: Sheet, heading: Row | None, layout: Columns, found: Drafts) -> None:
        self._sheet, self._name, self._heading, self._layout, self._found = sheet, name, heading, layout, found
        self._used = layout.used()
        self._width = max(self._used) + 1
        if heading and sheet.separator:  # A heading may be blank.
            self._width = len(heading.cells) + heading.text[len(heading.text.rstrip(sheet.separator + ' "')) :].count(
                sheet.separator
            )
        if not sheet.separator or exports.directives(sheet):  # No stray separator can have moved a cell.
            self._width = tables.MOST_COLUMNS
        self._cards = [row for row in sheet.rows if self._is_card(row)]
        if columns.hides_options(layout, self._cards):
            raise ValueError(
                "gives each answer as a letter or a number. Head its options Option A, Option B and so on."
            )
        self._key_styles = {
            column: "number" if layout.by_number else options.key_style([self._key(row, column) for row in self._cards])
            for column in layout.answer
        }

    def read(self) -> None:
        sheet, heading, found = self._sheet, self._heading, self._found
        found.problems += [Draft(heading.line, self._name, fault=why) for why in self._layout.problems if heading]
        drafts = [Draft(row.line, self._name, note=row.text, fault=why) for row, why in sheet.left_out]
        for row in sheet.rows:
            if self._is_card(row):
                drafts += self._drafts(row)
            elif not (exports.is_directive(row) or (heading and row.cells == heading.cells)):
                drafts.append(Draft(row.line, self._name, note=(sheet.separator or " ").join(row.cells)))
                if self._layout.question and _fills(self._layout, row):
                    self._remark_on(row)
        if not heading and not exports.directives(sheet):
            answer = "the last names the right option" if self._layout.options else "the second is its answer"
            found.remarks.append(f"With no heading row, the first column is asked, and {answer}.")
        found.rows += sorted(drafts, key=lambda draft: draft.line)

    def _remark_on(self, row: Row) -> None:
        """It has the cells of a card, and is not one."""
        if not _is_comment(row, 0):
            self._found.remarks.append(f"Line {row.line} is above the headings, and is not asked.")
        elif "?" in row.cells[0] or f"{row.cells[0]}, " not in row.text:
            self._found.remarks.append(f'Line {row.line} starts with "# ", so it is a comment, and is not asked.')

    def _is_card(self, row: Row) -> bool:
        heading = self._heading
        if _is_comment(row, next(iter(self._layout.question), None)) or exports.is_directive(row):
            return False
        if heading:
            is_filled = any(map(row.cell, self._used)) or len(row.cells) > self._width
            return row.line > heading.line and row.cells != heading.cells and is_filled
        is_title = row is self._sheet.rows[0] and sum(map(bool, row.cells)) == 1 and "?" not in row.text
        return not is_title and any(map(row.cell, self._used))

    def _drafts(self, row: Row) -> list[Draft]:
        layout, draft = self._layout, Draft(row.line, self._name)
        if doubts := [row.doubts[column] for column in self._used if column in row.doubts]:
            return [replace(draft, note=row.text, fault=doubts[0])]
        if len(row.cells) > self._width:
            if layout.fact != [self._width - 1] or layout.question:
                return [replace(draft, note=row.text, fault=_TOO_WIDE)]
            # In a plain list of facts, a comma needs no quotes.
            fact = tables.tidy(
                row.text.rstrip(self._sheet.separator + " ").split(self._sheet.separator, self._width - 1)[-1]
            )
            row = replace(row, cells=[*row.cells[: self._width - 1], fact])
        draft.state, draft.fact, draft.question, draft.answer = (
            row.cell(each[0]) if each else "" for each in (layout.state, layout.fact, layout.question, layout.answer)
        )
        if self._sheet.separator == "," and _is_split(draft, row.text):
            return [Draft(row.line, self._name, note=row.text, fault=_SPLIT)]
        draft.wrong = [row.cell(column) for column in layout.wrong if row.cell(column)]
        for column, cell in enumerate(row.cells):
            if cell and column not in self._used:
                name = self._heading.cell(column) if self._heading else ""
                draft.more[name if name and name not in draft.more else f"column {column + 1}"] = cell
        try:
            offered = [row.cell(column) for column in layout.options if row.cell(column)]
            is_only = (
                layout.by_number and layout.options and offered == [row.cell(layout.options[0])] and draft.answer == "1"
            )
            if is_only or (layout.by_number and offered and "typing" in draft.more.values()):
                draft.answer = offered[0]  # Blooket's players type it, and any others are right too.
                draft.more |= {"also right": ", ".join(offered[1:])} if offered[1:] else {}
            elif offered:
                self._pick(row, draft)
            elif layout.options and re.fullmatch("[A-H1-8]", draft.answer):
                raise ValueError("This question has no options for its answer to name.")
            if layout.by_number or not self._heading:  # The tools that make such sheets style their text with HTML.
                fields = draft.question, draft.answer, *draft.wrong
                draft.question, draft.answer, *draft.wrong = (exports.plain(each, row.text) for each in fields)
                if gaps := exports.clozes(draft.question):
                    draft.more |= {"extra": draft.answer} if draft.answer else {}
                    return [replace(draft, question=question, answer=answer) for question, answer in gaps]
        except ValueError as error:  # With no answer it stays unasked, even once the form has saved it.
            draft.fault, draft.more[GIVEN], draft.answer = str(error), draft.answer, ""
        if not self._heading and len(row.cells) == 1 and not row.text.endswith(self._sheet.separator or "\t"):
            draft.fault = "This line has no answer. If it is a part of the card above or below, mend that card."
        return [draft]

    def _key(self, row: Row, column: int) -> options.Key:
        return options.key(row.cell(column), options.unlabelled([row.cell(each) for each in self._layout.options]))

    def _pick(self, row: Row, draft: Draft) -> None:
        """Sorts a row's options into the right one and the wrong ones."""
        given = [column for column in self._layout.answer if row.cell(column)] or self._layout.answer
        offered = [*map(options.in_any_order, self._key(row, given[0]).options)]
        draft.wrong = [option for option in offered if option]
        if (
            self._layout.by_number
            and self._sheet.separator == ","
            and re.fullmatch("[1-4]", draft.more.get(f"column {given[-1] + 2}", ""))
        ):
            raise ValueError("This question has several right answers, and the quiz takes one.")
        right, *others = {options.right_one(self._key(row, column), self._key_styles[column]) for column in given}
        if others:
            raise ValueError("Two columns disagree about the right answer.")
        draft.answer, draft.wrong = offered[right], [each for at, each in enumerate(offered) if each and at != right]
