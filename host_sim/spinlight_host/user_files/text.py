"""Decodes what people type, transliterates it for the screen's font, and suggests spellings."""

import codecs
import difflib
import re
import unicodedata
from collections.abc import Iterable

from spinlight.rules import atlas

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_SIGNS = "°…•★♥✓←→↑↓¡¿£€¢π√≤≥≠±"  # those of show/font.py that people type
_MARKS = ("'", '"', "-", "•", " ", "")  # stand-ins that nobody would notice
_RAISED = re.compile("[⁰¹²³⁴-⁹⁺⁻ⁿ]+")
_MIXED_NUMBER = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_MEANINGFUL_MARK = re.compile("[\u0304-\u0307\u0332-\u0338\u20d0-\u20ff\u203e]")  # a bar, dot or arrow, as in sums
# What nobody types, but one encoding looks like when it is read as another: Ã© or Ž for é.
_TAIL = "[" + bytes(range(0x80, 0xC0)).decode("cp1252", "replace") + "]"
_GARBLED = re.compile(f"(?:[ÂÃÄÅâ]|á[º»]){_TAIL}+|(?:[Æ-ï]{_TAIL}{{1,2}}){{2}}|[a-z][ŽŠŒŸÕÈÎÒÛ‡]|\ufffd")
_STATES = {name.upper().replace(" ", ""): code for code in atlas.CODES for name in (code, atlas.name(code))}


def decode(data: bytes, legacy: str = "cp1252") -> str:
    """The text, from Unicode or else `legacy`. Raises ValueError, worded to follow the file's name, if it is none."""
    import chardet  # The site fetches it only now.

    encoding = chardet.detect(
        data.rstrip(b"\0\x1a"),  # A crash's padding, or DOS's end mark, would look like binary.
        include_encodings=(*_UNICODE, legacy),
        no_match_encoding=legacy,
        max_bytes=2**30,
        compat_names=False,
    )["encoding"]
    if not encoding:
        raise ValueError("is not text. Save it as plain text.")
    text = _windows_or_mixed(data) if encoding == "cp1252" else data.decode(encoding, "ignore")
    if text.startswith("{\\rtf"):
        raise ValueError("is rich text (RTF). Save it as plain text.")
    return re.sub("[\0\x1a]", "", text)


def _windows_or_mixed(data: bytes) -> str:
    """Released Picos wrote UTF-8 into a Windows-1252 settings.txt, and left other lines and comments as they were."""
    text = []
    for piece in re.findall(rb"[\r\n#]*[^\r\n#]*", data.removeprefix(codecs.BOM_UTF8)):
        try:
            text.append(piece.decode())
        except UnicodeDecodeError:
            text.append(piece.decode("cp1252", "replace"))
    return "".join(text)


def garbled(text: str) -> str:
    """Words to follow the name of a cell or a line whose letters were spoilt when it was saved, or ""."""
    found = _GARBLED.search(text)
    advice = "as when a file is opened in the wrong encoding. Type them again, and save it as UTF-8."
    return f'has garbled letters, "{found[0][:8]}", {advice}' if found else ""


def lines(text: str) -> list[str]:
    """The lines as an editor numbers them. `str.splitlines` would also break at a form feed."""
    return re.split(r"\r\n|\r|\n", re.sub(r"(\r\n|\r|\n)\Z", "", text)) if text else []


def drawable(text: str, unknown: str = "?") -> str:
    """The text as the screen shows it. `unknown` takes the place of a sign, such as an emoji, that has no stand-in."""
    text = _MIXED_NUMBER.sub(" ", _RAISED.sub(r"^\g<0>", unicodedata.normalize("NFC", text)))  # 10² is not 102.
    shown = (letter if _is_drawn(letter) else _stand_in(letter) for letter in text)
    return "".join(unknown if each is None else each for each in shown)


def lacking(text: str) -> str:
    """Each character that the screen shows as another, once. Curly quotes, dashes and spaces don't count."""
    letters = dict.fromkeys(unicodedata.normalize("NFC", text))
    return "".join(letter for letter in letters if not _is_drawn(letter) and _stand_in(letter) not in _MARKS)


def _is_drawn(letter: str) -> bool:
    return " " <= letter <= "~" or "\xc0" <= letter <= "\xff" or letter == "\n" or letter in _SIGNS


def _stand_in(letter: str) -> str | None:
    from anyascii import anyascii  # The site fetches it only now.

    kind, plain = unicodedata.category(letter), anyascii(letter)
    if letter.isspace():
        return " "
    if letter in "«»":
        return '"'
    if letter in "·⋅∙":  # 2·3 is not 2-3.
        return "•"
    if kind.startswith("S"):  # A sign's nearest letters would mislead: ¥2 is not Y2, nor is ≈ a ~.
        return (
            plain if letter in "\xb4\u2212" or unicodedata.decomposition(letter).startswith(("<wide", "<sup")) else None
        )
    return None if kind in ("Cc", "Cn", "Co", "Cs") or _MEANINGFUL_MARK.match(letter) else plain


def quoted(word: str) -> str:
    """A piece of the user's text, cut to fit one row of the screen."""
    shown = drawable(word[:40])
    return '"' + (shown if len(shown) < 17 else shown[:13] + "...") + '"'


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to add to a problem, or "" if no choice is near."""
    known, word = {choice.lower(): choice for choice in choices}, word.lower()[:40]
    within = [choice for choice in known if min(len(word), len(choice)) >= 4 and (word in choice or choice in word)]
    near = difflib.get_close_matches(word, known, 1, 0.65) or sorted(within, key=len)
    return f" Did you mean {known[near[0]]}?" if near else ""


def state_called(text: str) -> str:
    """The code of the state with this code or name, however it is spaced or capitalised; or ""."""
    return _STATES.get(re.sub(r"[ .-]", "", text.upper()), "")


def state_names() -> list[str]:
    return [*map(atlas.name, atlas.CODES), *atlas.CODES]
