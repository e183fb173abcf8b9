"""Whether a draft makes a fact or a question that the screen can show, with its meaning unchanged."""

import re
import unicodedata
from dataclasses import dataclass

from spinlight.show.text import wrap
from spinlight_host.user_files import text
from spinlight_host.user_files.own_cards.drafts import GIVEN, Draft

ROWS = {"fact": 5, "question": 12, "answer": 5}  # of the screen; a question may take two pages
MOST_WRONG = 7

_LONGEST = 400  # letters of a cell that is worth fitting to the screen
_OPPOSITES = {"true": "false", "false": "true", "yes": "no", "no": "yes"}
_CELL_ERROR = re.compile(r"#N/A|#[A-Z/0_]+[!?]|#{4,}")
_ALSO_CITIES = ("WA", "NY", "GA")  # or countries
_LONG_POWER = re.compile("[⁰¹²³⁴-⁹ⁿ]+[⁺⁻][⁰¹²³⁴-⁹⁺⁻ⁿ]+|[⁰¹²³⁴-⁹⁺⁻ⁿ]++(?=[^\\W_])")
_BASE = re.compile(r"(?:(?<=\d)|(?<=log))[₀-₉]")
_GREEK_WORD = re.compile("[\u0386-\u03ce]{3}")


@dataclass(frozen=True)
class Question:
    """In the letters that the screen has."""

    key: str  # as a child's record has it
    state: str  # or ""
    text: str
    answer: str
    wrong: list[str]  # none for a flash card

    @property
    def located(self) -> str:
        """The state that the answer names, if it surely is one: Washington is a president too."""
        code = text.state_called(self.answer) if len(self.answer) > 2 else ""
        asks_for_one = re.search(r"\b(which|what|this|name an?|name the) (\S+ )?state\b(?! \w+ is)", self.text.lower())
        asks_where = self.text.startswith("Where") and code not in _ALSO_CITIES
        return code if code == self.state or asks_for_one or asks_where else ""


def validate(draft: Draft) -> tuple[str, str, Question | None]:
    """Its state, its fact, and its question, which has no key yet. Raises ValueError if the row must be left out."""
    answers = [answer for answer in (draft.answer, *draft.wrong) if answer]
    for cell in (draft.state, draft.fact, draft.question, *answers):
        if _CELL_ERROR.fullmatch(cell):
            raise ValueError(f"The spreadsheet left {cell[:13]} in a cell.")
    state = text.state_called(text.drawable(draft.state))
    if draft.state and not state:
        raise ValueError(
            f"No state is called {text.quoted(draft.state)}." + text.did_you_mean(draft.state, text.state_names())
        )
    if draft.fact and not state:
        raise ValueError("A fact needs a state.")
    if draft.question and not draft.answer:
        given = draft.more.get(GIVEN)
        advice = (
            f" Its sheet gave {text.quoted(given)}. Move the one right answer out of the wrong ones." if given else ""
        )
        raise ValueError("This question has no answer." + advice * bool(draft.wrong))
    if answers and not draft.question:
        raise ValueError("This answer has no question.")
    if len(draft.wrong) > MOST_WRONG:
        raise ValueError(f"This question has over {MOST_WRONG} wrong answers.")
    fact = _fitted("fact", draft.fact)
    if not draft.question:
        return state, fact, None
    asked, (right, *wrong) = _fitted("question", draft.question), [_fitted("answer", answer) for answer in answers]
    if len({right, *wrong}) < len(answers):
        raise ValueError(
            "Two of the answers are the same" + (" on the screen." if len(set(answers)) == len(answers) else ".")
        )
    return state, fact, Question("", state, asked, right, wrong or _opposite(right))


def stand_ins(draft: Draft) -> str:
    """A sentence about the letters that the screen shows as others, or "". Powers and fractions read as they did."""
    odd = text.lacking(" ".join([draft.fact, draft.question, draft.answer, *draft.wrong]))
    odd = "".join(each for each in odd if not unicodedata.decomposition(each).startswith(("<su", "<fraction")))
    shown = ", ".join(f'{_printable(letter)} as "{text.drawable(letter)}"' for letter in odd)
    return f"The screen shows {shown}." if odd else ""


def _fitted(part: str, typed: str) -> str:
    if len(typed) > _LONGEST:
        raise ValueError(f"This {part} has {len(typed):,} letters, and {ROWS[part]} rows of 21 fit.")
    if part != "fact" and (sign := _lost(typed)):
        raise ValueError(f"The screen can't show {_printable(sign)}, so this {part} would change. Put it in words.")
    bracketed = _LONG_POWER.sub(lambda power: f"^({unicodedata.normalize('NFKC', power[0])})", typed)
    shown = " ".join(text.drawable(bracketed).split())
    if typed and not shown:
        raise ValueError(f"This {part} has nothing that the screen can show.")
    if len(wrap(shown)) > ROWS[part]:
        raise ValueError(f"This {part} takes {len(wrap(shown))} rows of the screen, and {ROWS[part]} fit.")
    return shown


def _lost(typed: str) -> str:
    """The first character whose stand-in would mean something else, or "". A word may be spelt in our alphabet."""
    if base := _BASE.search(typed):
        return base[0]
    for each in text.lacking(typed):
        name = unicodedata.name(each, "")
        is_letter = name.startswith(("LATIN", "CYRILLIC", "FULLWIDTH"))
        is_number = unicodedata.decomposition(each).startswith(("<su", "<fraction"))
        if not (is_letter or is_number or (name.startswith("GREEK") and _GREEK_WORD.search(typed))):
            return each
        if not text.drawable(each, "") and not name.startswith("CYRILLIC"):
            return each
    return ""


def _opposite(answer: str) -> list[str]:
    other = _OPPOSITES.get(answer.lower())
    return [other.upper() if answer.isupper() else other if answer.islower() else other.title()] if other else []


def _printable(letter: str) -> str:
    return letter if letter.isprintable() else f"U+{ord(letter):04X}"
