"""What a happening can do, and what a profession can be good at: the phrases of trail.toml, and the rules' steps."""

import re
from difflib import get_close_matches
from typing import Any, NamedTuple

from spinlight.rules.trail.tables import BULLETS_A_CARD, ITEMS, PARTS, POUNDS_A_CARD
from spinlight_host.user_files.toml_sections import hint

Step = list[Any]  # a verb of rules/trail/fortune.py, and its arguments


class Ability(NamedTuple):
    phrase: str
    meaning: str


ABILITIES = {
    None: Ability("", ""),
    "heals_person": Ability("heals people", "A Travel roll of 2 heals a person."),
    "heals_ox": Ability("heals oxen", "A Travel roll of 2 heals an ox."),
    "mends": Ability("mends", "An even roll mends a broken part, with no spare."),
    "hunts": Ability("hunts", f"Each catch brings {POUNDS_A_CARD} lb more."),
    "warm": Ability("keeps warm", "A cold snap does no harm, and winter takes its due only every second round."),
    "guards": Ability("guards oxen", "No happening takes oxen away."),
}
UNITS = {"food": POUNDS_A_CARD, "bullets": BULLETS_A_CARD}
MOST = {"ox": 20, "clothing": 20, "bullets": 980, "food": 950} | dict.fromkeys(PARTS, 9)  # what the screen can count

PHRASES: dict[str, Step] = {
    "a person falls ill": ["ail", "person"],
    "an ox falls ill": ["ail", "ox"],
    "cold": ["cold"],
    "heal a person": ["heal", "person"],
    "heal an ox": ["heal", "ox"],
    "heal anyone": ["heal", "any"],
    "heal everyone": ["cure"],
    "lose a person": ["die"],
    "a baby is born": ["baby"],
    "break a wheel": ["break", "wheel"],
    "break an axle": ["break", "axle"],
    "break a tongue": ["break", "tongue"],
    "miss a turn": ["miss", 1],
    "half speed": ["slow"],
    "back to the last stop": ["return"],
    "nothing": [],
}
_EXAMPLES = ("gain 50 lb food", "lose 2 oxen", "gain $20", "lose $20", "miss 2 turns", "move on 3", "move back 2")
_ITEMS = {name: item for item in ITEMS for name in (item, item + "s")} | {"oxen": "ox", "clothes": "clothing"}
_MOVES = ("on", "back", "return")
_ONCE = ("miss", "slow", "cure", "baby", "break")
_MOST_STEPS = 4


def steps(effect: Any) -> list[Step]:
    """The steps for one phrase or a list of them. Raises ValueError, with a likely fix."""
    phrases = effect if isinstance(effect, list) else [effect]
    if not 0 < len(phrases) <= _MOST_STEPS or not all(isinstance(phrase, str) for phrase in phrases):
        raise ValueError(f'An effect is a phrase in quotes, or up to {_MOST_STEPS}: ["lose 1 ox", "miss a turn"].')
    found = [step for phrase in phrases if (step := _step(" ".join(phrase[:80].lower().rstrip(".!").split())))]
    verbs = [step[0] for step in found]
    if any(step[0] in _MOVES or step == ["heal", "any"] for step in found[:-1]):
        raise ValueError('A move, or "heal anyone", ends a happening. Have only one, and put it last.')
    if "break" in verbs and verbs[-1] in _MOVES:
        raise ValueError("A wagon with a broken part may be stuck, so it can't also move. Remove one of the two.")
    for verb in _ONCE:
        if verbs.count(verb) > 1:
            raise ValueError(
                f'A second "{verb}" would do nothing. Remove it.' + ' Or "miss 2 turns".' * (verb == "miss")
            )
    return found


def _step(phrase: str) -> Step:
    usual = re.sub(r"\b(a|an|one)\b", "1", phrase)
    for known, step in PHRASES.items():
        if usual == re.sub(r"\b(a|an)\b", "1", known):
            return step[:]
    if match := re.fullmatch(r"miss (\d+) turns?", usual):
        return ["miss", _amount(phrase, match[1], 3)]
    if match := re.fullmatch(r"move (on|forward|ahead|back) (\d+)( spaces?)?", usual):
        return ["back" if match[1] == "back" else "on", _amount(phrase, match[2], 6)]
    if match := re.fullmatch(r"(gain|lose) (?:\$ ?(\d+)|(\d+) dollars?)", usual):
        return ["money", _amount(phrase, match[2] or match[3], 200) * (1 if match[1] == "gain" else -1)]
    if match := re.fullmatch(r"(gain|lose) (\d+) ?(?:(?:lbs?|pounds?|sets?) (?:of )?)?([a-z]+)", usual):
        if match[3] in ("people", "person", "persons"):
            raise ValueError('Write "lose a person" once for each person, or "a baby is born".')
        if match[3] not in _ITEMS:
            raise ValueError(f"There is no supply called {match[3]}.{hint(match[3], ITEMS)}")
        item = _ITEMS[match[3]]
        return [match[1], item, _amount(phrase, match[2], MOST[item], UNITS.get(item, 1))]
    if re.search(",| and ", phrase):
        raise ValueError('Give each effect its own quotes, in brackets: ["lose 1 ox", "miss a turn"].')
    near = get_close_matches(phrase, [*PHRASES, *_EXAMPLES], 1, 0.5)
    fix = f'Did you mean something like "{near[0]}"?' if near else "The list is above the first happening."
    raise ValueError(f'There is no effect "{phrase}". {fix}')


def _amount(phrase: str, digits: str, most: int, step: int = 1) -> int:
    if not step <= int(digits) <= most or int(digits) % step:
        raise ValueError(f'In "{phrase}", use a number from {step} to {most}{f", in steps of {step}" * (step > 1)}.')
    return int(digits) // step
