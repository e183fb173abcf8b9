"""Fills the words in rules.toml with the figures that a designer can retune, from the rules' own tables."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from spinlight.rules import catalog, junior, states
from spinlight.rules.quiz.draw import ANSWERS
from spinlight.rules.trail import tables
from spinlight_kit.printed import money

_BUTTONS = (
    "Tap SPIN to spin, or to take the choice that is showing. Hold SPIN, or press PREV or NEXT, to see the other "
    "choices. BACK opens the menu, where you can undo a slip."
)


class Sheet(NamedTuple):
    picture: str
    paint: str
    aim: str
    sections: Sequence[tuple[str, str, str]]  # picture, heading, text
    lights: Sequence[tuple[str, str, str]] = ()  # manner, paint, meaning
    example: bool = False  # whether it shows a move on a bit of the map


def sheets() -> dict[str, Sheet]:
    """By the game's name in the catalog."""
    games, figures = tomllib.loads(Path(__file__).with_name("rules.toml").read_text("utf-8")), _figures()
    for game in games.values():
        game["sections"] = [(subject, heading, text.format(**figures)) for subject, heading, text in game["sections"]]
    return {name: Sheet(**game) for name, game in games.items()}


def _figures() -> dict[str, object]:
    return {
        **{rule: usual for rule, (usual, *_) in catalog.HOUSE_RULES.items()},
        **{line: tables.ours().points[line][0] for line in ("healthy", "ailing", "wagon")},
        **ANSWERS,
        "buttons": _BUTTONS,
        "menu": "Press BACK, or keep holding SPIN. You need the screen or the voice for its choices.",
        "money": states.STARTING_MONEY,
        "bills": ", ".join(f"{('one', 'two', 'three')[bill[0] - 1]} ${worth}" for worth, bill in money.BILLS.items()),
        "own_package": states.OWN_PACKAGE_FEE,
        "sales": junior.SALES,
        "first_home": junior.FIRST_HOME_BONUS,
        "start": tables.ours().spaces[0][1],
        "bullets": tables.BULLETS_A_CARD,
        "catches": ", ".join(str(cards * tables.POUNDS_A_CARD) for cards in tables.ours().catch_cards),
        "trades": tables.ours().trades,
        "meal": tables.ours().meal_cards * tables.POUNDS_A_CARD,
        "ferry": tables.ours().ferry_fare,
        "guide": tables.ours().guide_clothing,
        "toll": tables.ours().toll,
        "winter_rounds": tables.ours().winter_rounds,
        "first": tables.ours().first_bonus["points"],
    }
