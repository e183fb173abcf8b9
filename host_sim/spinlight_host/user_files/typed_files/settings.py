"""settings.txt as people type it. Each line is put into plain words, and the device's own code then judges it."""

import io
import re
from collections.abc import Iterable, Mapping
from typing import Any

from spinlight.rules import catalog, house
from spinlight.store import defaults, plain_text, settings_file
from spinlight.store.settings import Settings
from spinlight.store.values import format_value, is_sum, parse_value, refusal
from spinlight.store.wiring import PINS
from spinlight_host.user_files import class_list, sealed
from spinlight_host.user_files.text import (
    did_you_mean,
    garbled,
    mac_doubt,
    mac_spellings,
    quoted,
    state_called,
    state_names,
)
from spinlight_host.user_files.typed_files.lines import (
    MOST_PROBLEMS,
    Problems,
    cleaned,
    lines_of,
    plain_form,
    whole_number,
    without_comment,
)

PATH = settings_file.PATH

_HEADINGS = ("name,value", "setting,value", "key,value", "sep=")  # a spreadsheet's first rows
_SWITCH = dict.fromkeys(("on", "yes", "true", "y", "1"), "on") | dict.fromkeys(("off", "no", "false", "n", "0"), "off")
_UNITS = {"max_milliamps": "ma", "sleep_minutes": "minutes", "pixel_timing": "ns", "seconds": "seconds"}
_RANGE = re.compile(
    r"(?:from )?\$?(-?\d{1,3})(?: ?(?:to|through|thru|\.\.+) ?| - |-)\$?(-?\d{1,3})"
    r"(?: (?:by|step|in steps of) \$?([1-9]\d{0,2}))?"
)
_ROUND_NAMES = " \t,;:=\"'\xa0\u2018\u2019\u201c\u201d\uff1a\uff1d"


def read_settings(data: bytes, shown_as: str = PATH) -> Settings:
    """What the device makes of a settings.txt with these bytes, once a computer has prepared it."""
    if as_it_is := _if_plain(data):
        return as_it_is
    try:
        lines, advice = _made_plain(data)
    except ValueError as error:
        settings = Settings()
        settings.problems = [(0, f"{shown_as} {error}")]
        return settings
    return settings_file.read((line.encode() for line in lines), advice, MOST_PROBLEMS)


def plain_settings(files: Mapping[str, bytes]) -> dict[str, bytes]:
    def make(data: bytes) -> bytes:
        try:
            lines, advice = _made_plain(data)
        except ValueError as error:
            return plain_form(str(error), [])
        return plain_form(advice[: plain_text.MOST_PROBLEMS], lines)

    # It is always made afresh, since what a line means also depends on the table's own games.
    return {} if _if_plain(files.get(PATH, b"")) else sealed.derive({PATH: files[PATH]}, PATH, make)


def value_of(name: str, typed: str) -> Any:
    """What `name = typed` means, however it is typed. Raises ValueError, naming the valid choices, if nothing."""
    known = name_of(name)
    if known is None:
        raise ValueError(f"No setting is called {quoted(name)}." + did_you_mean(name, defaults.names()))
    if known == "names":
        return class_list.with_labels(parse_value(known, typed and class_list.with_commas(typed)))
    text = cleaned(typed).strip(" ,;")
    plain = _plain_value(known, text)
    try:
        return parse_value(known, plain)
    except ValueError as error:
        raise ValueError(str(error) + _hint(known, plain)) from None


def name_of(word: str) -> str | None:
    """The setting that a word such as "Colour order" names. An own game's rule may omit its prefix if unique."""
    own = [name for name in catalog.HOUSE_RULES if "." in name and _among(word, [name, house.plain_name(name)])]
    return _among(word.lower().replace("colour", "color"), defaults.names()) or (own[0] if len(own) == 1 else None)


def split(line: str) -> tuple[str, str | None]:
    """The name, in lower case, and the value. A spreadsheet puts a comma or a semicolon where `=` would be."""
    for sign in ("=", ":", "[,;]"):
        if len(parts := re.split(sign, line, maxsplit=1)) == 2:
            return parts[0].strip(" ,;").lower(), parts[1].strip(" ,;")
    return line.lower(), None


def _if_plain(data: bytes) -> Settings | None:
    """The settings, if the device needs no help with them."""
    try:
        plain_text.check_size(len(data))
        settings = settings_file.read(plain_text.only_plain(io.BytesIO(data)))
    except ValueError:
        return None
    names = settings.values["names"]
    return None if settings.problems or class_list.with_labels(names) != names else settings


def _made_plain(data: bytes) -> tuple[list[str], Problems]:
    """Line for line, with its comments, since the device writes these over the file when a setting is changed."""
    lines, advice = [], []
    typed_lines, spellings = lines_of(data), mac_spellings(data)
    for number, typed in enumerate(typed_lines, 1):
        line, trouble = _plain_line(typed)
        if line.startswith("names = ") and (doubt := mac_doubt(without_comment(typed), spellings)):
            trouble = f"names: {doubt}"
        lines.append(line)
        advice += [(number, trouble)] if trouble else []
    return lines, advice


def _plain_line(typed: str) -> tuple[str, str]:
    """The line in plain words, and what is wrong with it, if anything."""
    line = cleaned(typed).lstrip(" ,;")
    if not line or line.lower().replace(" ", "").replace(";", ",") in _HEADINGS:
        return "# " + typed if typed.partition("#")[0].strip() else typed, ""
    word, text = split(line)
    name = name_of(word)
    if name is None and text is None:
        return typed, f"Write name = value, not {quoted(line)}."
    said, trouble = without_comment(typed).rstrip(), ""
    if name == "names":  # They keep the apostrophes and the letters that a cleaned line has lost.
        plain_name, text = settings_file.split(said.encode())
        if plain_name != name:
            text = said[said.lower().find("names") + 5 :].strip(_ROUND_NAMES)
    try:
        value = value_of(name or word, text or "")
    except ValueError as error:
        trouble = str(error)
        if name is None or settings_file.split(typed.encode())[0] == name:
            return typed, trouble
    else:
        left_out: list[str] = []
        if name == "names":
            trouble = f"names {garbled(said)}" if garbled(said) else class_list.doubtful_pairs(text or "")
            text = class_list.with_commas(text or "")
            parse_value(name, text, left_out)
        text = text if left_out else format_value(name or word, value)
    return f"{name} = {text or ''}{typed[len(said) :]}", trouble


def _plain_value(name: str, text: str) -> str:
    """The words that the device knows for what was typed. What has none is left as it is, for the device to refuse."""
    default, words, _, length = defaults.spec(name)
    typed = text.lower()
    if not text or typed == "none":
        return typed
    if isinstance(default, bool):
        return _SWITCH.get(typed, text)
    if name == "dice":
        return re.sub(r"^(\d*)[ _-]*d[ _-]*(\d+)$", r"\1d\2", typed)
    if name == "region" and not _among(typed, words):
        return ", ".join(state_called(word) or word for word in _places(text))
    if name in ("brightness", "volume"):
        _refuse_fraction(name, typed)
    return ", ".join(_item(name, item) for item in _items(name, typed)) if length else _item(name, text)


def _items(name: str, text: str) -> list[str]:
    """A list's items. Commas part them, and so do spaces, but for those in a phrase between commas."""
    text = re.sub(r"^\((.*)\)$|[][]", r"\1", text).replace("traffic jam", "jam")
    text = re.sub(r"(?<=\d),? (?:and|&) (?=[$-]?\d)", ", ", text)
    text = re.sub(r"(?<=\d) (?=0\d\d(?!\d))", "", text)  # 1 000
    if ";" in text and (decimal := re.search(r"\d+,\d\d(?!\d)", text)):
        raise refusal(name, decimal[0])
    spaced = re.search(r"[,;] |;|\d [$\d]", text)  # If anything else parts the list, 1,500 is one number.
    thousands = r"(?<![\d,])\d{1,3}(?:,\d{3})+(?!\d)" if spaced else r"(?<!\d)\d{1,3},0\d\d(?!\d)"
    cells = re.split("[,;]", re.sub(thousands, lambda number: number[0].replace(",", ""), text))
    sums = [cell for cell in cells if is_sum(cell)]
    items: list[str] = []
    for cell in cells:
        words = [word for word in cell.split() if word not in ("$", _UNITS.get(name))]
        phrase = " ".join(words)
        if (found := _RANGE.fullmatch(phrase)) and not (name == "moves" and cell in sums and len(sums) > 1):
            first, last, step = int(found[1]), int(found[2]), int(found[3] or 1)
            items += map(str, range(first, last + 1, step) if first <= last else range(first, last - 1, -step))
        elif name == "moves" and len(cells) > 1 and not all(re.fullmatch(r"jam|-?\d+", _item(name, w)) for w in words):
            items.append(phrase)
        elif len(words) > 1 and {"to", "through", "thru", "or", "-"} & set(words) and re.search(r"\d", phrase):
            raise refusal(name, phrase)
        else:
            items += words
    if len(items) > 99:
        raise refusal(name, text)
    return items


def _item(name: str, text: str) -> str:
    words, typed = defaults.spec(name)[1], text.lower()
    if word := _among(typed, words) or (name == "start" and _among(typed.removeprefix("fort"), words)):
        return word
    if name == "game":
        titles = {catalog.title(game): game for game in words}
        return titles.get(_among(typed.replace("and", "&"), titles) or _among(typed, titles) or "", text)
    if "off" in words and typed in ("no", "false"):
        return "off"
    typed = re.sub("^gp(io)?", "", typed) if name in PINS else typed.removesuffix(_UNITS.get(name, ""))
    if re.fullmatch(r" *\$?\d+(,\d{3})+ *", typed):  # 1,500 is a number, and 40,5 is not.
        typed = typed.replace(",", "")
    number = whole_number(typed.removeprefix("-"))
    return text if number is None else str(-number if typed.startswith("-") else number)


def _places(text: str) -> list[str]:
    places: list[str] = []
    for cell in re.split(r"(?i)[,;&]|\band\b", text.strip("[]()")):
        words = cell.split()
        prose = any(len(word) > 2 for word in words) and {"or", "in"} & set(words)  # "Texas or Ohio" has no Oregon.
        places += [cell.strip()] if state_called(cell) or prose or not all(map(state_called, words)) else words
    return places


def _refuse_fraction(name: str, text: str) -> None:
    """Other programs take 1.0 for full, and this one would take it for next to nothing."""
    if re.fullmatch(r"[01]?\.\d+", text) and float(text):
        tiny = ", or 1 for 1%" if text.startswith("1") else ""
        raise ValueError(f"{name} goes from 0 to 100. Did you mean {min(100, round(100 * float(text)))}{tiny}?")


def _hint(name: str, plain: str) -> str:
    default, words, _, _ = defaults.spec(name)
    choices = [word for word in _SWITCH if len(word) > 1] if isinstance(default, bool) else list(words)
    choices += state_names() if name == "region" else []
    return did_you_mean(next((item for item in plain.split(", ") if item not in choices), ""), choices)


def _among(word: str, choices: Iterable[str]) -> str | None:
    """The choice that this is, whatever its capitals, spaces and hyphens."""
    squeezed = re.sub("[ _-]", "", word.lower())
    return next((choice for choice in choices if re.sub("[ _-]", "", choice.lower()) == squeezed), None)
