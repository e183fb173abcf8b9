"""Decodes what people type, transliterates it for the screen's font, and suggests spellings."""

import codecs
import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from spinlight.rules import atlas

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_MAY_BE_MIXED = ("ascii", "utf-8", "utf-8-sig", "cp1252")
_STRAY_CODE = re.compile(rb"[\x01-\x08\x0e-\x1f](?!.{0,3}\0)", re.DOTALL)  # One near a zero may be a signature's.
_SIGNS = "°…•★♥✓←→↑↓¡¿£€¢π√≤≥≠±"  # those of show/font.py that people type
_MARKS = ("'", '"', "-", "•", " ", "")  # stand-ins that nobody would notice
_RAISED = re.compile("[⁰¹²³⁴-⁹⁺⁻ⁿ]+")
_MIXED_NUMBER = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_MEANINGFUL_MARK = re.compile("[\u0304-\u0307\u0332-\u0338\u20d0-\u20ff\u203e]")  # a bar, dot or arrow, as in sums
# What nobody types, but one encoding looks like when it is read as another: Ã© or Ž for é.
_TAIL = "[" + bytes(range(0x80, 0xC0)).decode("cp1252", "replace") + "]"
_MAC_AS_WINDOWS = r"[a-z][ŽŠŒŸÕÈÎÒÓÛ‡‰]|[A-Z\u2018]Õ[a-z]|\d¡"
_GARBLED = re.compile(f"(?:[ÂÃÄÅâ]|á[º»]){_TAIL}+|(?:[Æ-ï]{_TAIL}{{1,2}}){{2}}|{_MAC_AS_WINDOWS}|\ufffd")
_STATES = {name.upper().replace(" ", ""): code for code in atlas.CODES for name in (code, atlas.name(code))}


def decode(data: bytes, legacy: str = "cp1252") -> str:
    """The text, from Unicode or else `legacy`. Raises ValueError, worded to follow the file's name, if it is none."""
    import chardet  # The site fetches it only now.

    # To chardet, a short file with a crash's padding or one stray control code is binary.
    sample = _STRAY_CODE.sub(b" ", data[:1024], count=8).rstrip(b"\0\x1a")
    encoding = chardet.detect(
        sample, include_encodings=(*_UNICODE, legacy), no_match_encoding=legacy, compat_names=False
    )["encoding"]
    if not encoding:
        raise ValueError("is not text. Save it as plain text.")
    text = "".join(_pieces(data, legacy)) if encoding in _MAY_BE_MIXED else data.decode(encoding, "ignore")
    if text.startswith("{\\rtf"):
        raise ValueError("is rich text (RTF). Save it as plain text.")
    return re.sub("[\0\x1a]", "", text)


def _pieces(data: bytes, legacy: str) -> Iterator[str]:
    """Released Picos wrote UTF-8 into a Windows-1252 settings.txt, and left other lines and comments as they were.

    A codec's error handler won't do, since it sees single bytes: the end of “JOSÉ” in Windows-1252 is valid UTF-8.
    """
    for piece in re.findall(rb"[\r\n#]*[^\r\n#]*", data.removeprefix(codecs.BOM_UTF8)):
        try:
            yield piece.decode()
        except UnicodeDecodeError:
            yield piece.decode(legacy, "replace")


def garbled(text: str) -> str:
    """Words to follow the name of a cell or a line whose letters were spoilt when it was saved, or ""."""
    found = _GARBLED.search(text)
    advice = "as when a file is opened in the wrong encoding. Save it as UTF-8, and correct any that remain."
    return f'has garbled letters, "{found[0][:8]}", {advice}' if found else ""


def mac_spellings(data: bytes) -> dict[str, str]:
    """The words of a file, as Windows-1252 has them, that are names in Mac Roman: Jesœs is Jesús.

    Excel for Mac may save in Mac Roman, and nothing in the file says so.
    """
    words = {word for word in re.findall(rb"[A-Za-z\x80-\xff]+", data) if len(word) <= 30 and not word.isascii()}
    pairs = ((word.decode("cp1252", "replace"), word.decode("mac-roman")) for word in words)
    return {read: mac for read, mac in pairs if _is_name(mac) and (mac.istitle() or not _is_name(read))}


def mac_doubt(names: str, spellings: Mapping[str, str]) -> str:
    """A problem if one of these names is among the file's `mac_spellings`, or ""."""
    word = next((word for word in re.findall(r"[^\0-@]+", names) if word in spellings), "")
    return word and f'"{word}" may be "{spellings[word]}" in a Mac\'s encoding. Save the file as UTF-8.'


def _is_name(word: str) -> bool:
    return word.replace("\u2019", "").isalpha() and (word.istitle() or word.isupper())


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
