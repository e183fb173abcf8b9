"""Which of a row's options is the right one, when a sheet gives it as a letter, a number or its text."""

import re
from dataclasses import dataclass

from spinlight_host.user_files import text

_LETTERS = "abcdefgh"
_PLACE = re.compile(r"(?:(?:option|choice|answer)[ _]*)?\(?([a-h]|\d)(?:\.0+|[.):]|(?= )|$) *(.*)", re.IGNORECASE)
_LABEL = re.compile(r"\(?([a-h1-8])[.):] +(.+)", re.IGNORECASE)
_SEVERAL = re.compile(r" *(?:[,;/&+|]| and | or ) *")
_ABOVE = re.compile(r"^(all|none|both|neither)(?: of)? the (?:above|below)", re.IGNORECASE)
_NAMES_OTHERS = re.compile(r"(?i:both |only |neither )?[A-H](?:, [A-H])*,? (?:and|&|or|nor) [A-H](?: only)?")


@dataclass(frozen=True)
class Key:
    """What one cell may say of a row's options. "2" may be the second of them, or the one that reads 2."""

    cell: str
    options: list[str]  # with "" for a gap
    by_text: list[int]
    by_place: int | None

    @property
    def form(self) -> str:
        return "number" if self.cell[:1].isdigit() else "letter"


def unlabelled(options: list[str]) -> list[str]:
    """Without "A) ", "B) " and so on, which would be out of order once the options are shuffled."""
    labels = [(at, _LABEL.fullmatch(option)) for at, option in enumerate(options) if option]
    if len(labels) > 1 and all(
        label and label[1].lower() in (_LETTERS[at : at + 1], str(at + 1)) for at, label in labels
    ):
        return [_LABEL.sub(r"\2", option, 1) for option in options]
    return options


def in_any_order(option: str) -> str:
    """The quiz shuffles the options, so none is "above" another."""
    return _ABOVE.sub(r"\1 of these", option)


def key(cell: str, options: list[str]) -> Key:
    same = [at for at, option in enumerate(options) if cell and option == cell]
    same = same or [at for at, option in enumerate(options) if cell and option.casefold() == cell.casefold()]
    place = None
    if found := _PLACE.fullmatch(cell):
        at = int(found[1]) - 1 if found[1].isdigit() else _LETTERS.find(found[1].lower())
        if 0 <= at < len(options) and options[at] and found[2].casefold() in ("", options[at].casefold()):
            place = at
    return Key(cell, options, same, place)


def key_style(keys: list[Key]) -> str:
    """How a column gives its answers, by the rows that leave no doubt: a form of key, "text", "from 0" or ""."""
    if any(each.cell == "0" and not each.by_text for each in keys):
        return "from 0"
    places = [each.form for each in keys if each.by_place is not None and not each.by_text]
    texts = [each for each in keys if each.by_text and each.by_place is None]
    neither = [each for each in keys if each.cell and not each.by_text and each.by_place is None]
    neither = [each for each in neither if not _names_several(each)]
    if texts:
        return "" if places else "text"
    return places[0] if len(set(places)) == 1 and len(places) > 4 * len(neither) else ""


def right_one(key: Key, key_style: str) -> int:
    """Raises ValueError unless the key can mean only one option."""
    cell, options, place = text.quoted(key.cell), key.options, key.by_place
    if sum(map(bool, options)) < 2:
        raise ValueError("This question needs two options or more, each in a column of its own.")
    if not key.cell:
        raise ValueError("This question does not say which option is right.")
    if named := [option for option in options if _NAMES_OTHERS.fullmatch(option)]:
        raise ValueError(f"The option {text.quoted(named[0])} names others by letter, and the quiz shuffles them.")
    if key_style == "from 0" and key.cell.isdigit():
        raise ValueError("This sheet may count its options from 0. Give the right one as a letter.")
    if place is not None and (key_style == key.form or key.by_text == [place]):
        return place
    if len(key.by_text) == 1 and (place is None or key_style == "text"):
        return key.by_text[0]
    if place is not None and not key.by_text and not (key.cell.isdigit() and any(map(str.isdigit, options))):
        return place
    if place is not None:
        raise ValueError(f"The right answer {cell} may be the answer itself, or mean {text.quoted(options[place])}.")
    if key.by_text or _names_several(key):
        raise ValueError(f"This question has several right answers, {cell}, and the quiz takes one.")
    raise ValueError(f"The right answer {cell} is none of the options.")


def _names_several(whole: Key) -> bool:
    parts = list(whole.cell.replace(" ", "")) if re.fullmatch("[A-H1-8 ]+", whole.cell) else _SEVERAL.split(whole.cell)
    keys = [key(part, whole.options) for part in parts[: len(_LETTERS)]]
    return len(keys) > 1 and all(each.by_text or each.by_place is not None for each in keys)
