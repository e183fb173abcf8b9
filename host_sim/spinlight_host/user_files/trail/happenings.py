"""Reads a trail's happenings into the rules' deck, and into the rows of words that stay on flash."""

import re
from dataclasses import dataclass, field
from typing import Any

from spinlight.rules.trail.tables import Card
from spinlight_host.screen_art import PICTURES
from spinlight_host.user_files.toml_sections import Section, either
from spinlight_host.user_files.trail import effects
from spinlight_host.user_files.trail.effects import Step

_KEYS = ("copies", "picture", "words", "say", "ill", "gently", "effect", "roll", "as_designed")
_COLUMNS, _ROWS = 16, 6  # beside a picture
_LONGEST_RIDER = "Alexandria "
_FACES = "123456"
_MOST_HAPPENINGS, _MOST_CARDS = 60, 150
# A happening's name is the `cause` of what it does, and these are the causes that the rules have of their own.
_CAUSES = ("winter", "river", "raft", "illness", "grave", "hunger", "cure", "rest", "travel", "profession", "snowed_in")


@dataclass
class Deck:
    cards: list[Card] = field(default_factory=list)
    words: dict[str, list[str]] = field(default_factory=dict)  # see scenes/trail/story.py
    spoken: list[str] = field(default_factory=list)
    steps: list[tuple[str, Step]] = field(default_factory=list)  # all that can happen, with the happening's name


def packed(card: Card) -> str:
    """A line of the plain form: see rules/trail/tables.py."""
    outcomes = (f"{faces}:" + ";".join(",".join(map(str, step)) for step in steps) for faces, steps in card.outcomes)
    return " ".join([card.name, str(card.copies), "1" if card.designed else "0", card.effect, *outcomes])


def read(section: Section) -> Deck:
    deck, before = Deck(), len(section.problems.found)
    for name in section.names(24):
        if name in _CAUSES:
            section.report(
                name, f"The game has its own {name}. Call this happening something else, such as big_{name}."
            )
        _happening(section.section(name, _KEYS), deck)
    copies = sum(card.copies for card in deck.cards)
    if section.present and len(section.problems.found) == before:
        if len(deck.cards) > _MOST_HAPPENINGS or copies > _MOST_CARDS:
            limit = f"{_MOST_HAPPENINGS} happenings and {_MOST_CARDS} copies in all"
            section.report("", f"A Pico has room for {limit}. This has {len(deck.cards)} and {copies}.")
        if not any(card.designed for card in deck.cards):
            section.report("", "The deck needs a happening with copies above 0, and without as_designed = false.")
    return deck


def _happening(card: Section, deck: Deck) -> None:
    name, copies, own = card.place[-1], card.number("copies", 0, 20), Deck()
    steps: list[Step] = []
    if "roll" in card.values:
        kind, outcomes = _roll(card, own)
    else:
        steps = _steps(card, "effect", card.get("effect", 'a line such as effect = "miss a turn"'), own)
        kind, outcomes = steps[0][0] if steps else "nothing", [["", steps]]
    sickens = any(step in (["ail", "person"], ["cold"]) for _, step in own.steps)
    told_by_ill = "ill" in card.values and "words" not in card.values and steps[:1] == [["ail", "person"]]
    picture = card.choice("picture", sorted(PICTURES), "sick" if told_by_ill else "sign")
    if not told_by_ill:
        _tell(card, name, picture, card.words("words", _COLUMNS, _ROWS), name.replace("_", " ").capitalize() + "!", own)
    elif "say" in card.values:
        card.report("say", "say goes with words, and this happening has none. Add words, or remove say.")
    ill, gently = (
        card.words(key, _COLUMNS, _ROWS - 1, default, _LONGEST_RIDER).rstrip(".")
        for key, default in (("ill", "falls ill"), ("gently", "feels poorly"))
    )
    for key in ("ill", "gently"):
        if key in card.values and not sickens and (own.steps or card.values.get("effect") == "nothing"):
            card.report(key, f'{key} is never shown, as nobody falls ill. Add "a person falls ill" to the effect.')
    if sickens:
        own.words[name + " ill"] = [picture if told_by_ill else "", ill or "falls ill", gently or "feels poorly"]
    designed = card.switch("as_designed", True)
    if copies:
        deck.cards.append(Card(name, copies, designed, kind, outcomes))
        deck.words |= own.words
        deck.spoken += own.spoken
        deck.steps += own.steps


def _tell(section: Section, key: str, picture: str, words: str, usual: str, deck: Deck) -> None:
    say = section.words("say", _COLUMNS, 2, "") if "say" in section.values else usual
    if say and not any(map(str.isalnum, say)):
        section.report("say", 'The voice needs a word to say. For silence, write say = "".')
    deck.words[key] = [picture, words, say]
    deck.spoken += [say] * bool(say)


def _steps(section: Section, key: str, effect: Any, deck: Deck) -> list[Step]:
    try:
        steps = [] if effect is None else effects.steps(effect)
    except ValueError as error:
        section.report(key, str(error))
        return []
    deck.steps += [(section.place[1], step) for step in steps]
    return steps


def _roll(card: Section, deck: Deck) -> tuple[str, list[list[Any]]]:
    if "effect" in card.values:
        card.report("effect", "A happening has an effect or a roll, not both. Move this effect into the roll's lines.")
    if not isinstance(card.values["roll"], dict):
        card.report("roll", 'Write a line for each outcome, such as roll.1-3 = "nothing" and roll.4-6 = "gain $10".')
        return "", []
    name, roll = card.place[-1], card.section("roll")
    outcomes: list[list[Any]] = []
    for key, value in roll.values.items():
        faces = _faces(key)
        if not faces:
            roll.report(key, f"A die has no {key[:20]}. Write a face from 1 to 6, a run such as 1-3, odd or even.")
        elif isinstance(value, dict):
            outcome = roll.section(key, ("effect", "words", "say"))
            outcomes.append([faces, _steps(outcome, "effect", outcome.get("effect", 'effect = "nothing"'), deck)])
            if "words" in outcome.values or "say" in outcome.values:
                _tell(outcome, f"{name} {faces}", "", outcome.words("words", _COLUMNS, _ROWS), "", deck)
        else:
            outcomes.append([faces, _steps(roll, key, value, deck)])
    covered = "".join(faces for faces, _ in outcomes)
    if twice := [face for face in _FACES if covered.count(face) > 1]:
        card.report("roll", f"A roll of {either(twice)} has two lines. Give each face just one.")
    elif (missing := [face for face in _FACES if face not in covered]) and all(map(_faces, roll.values)):
        card.report("roll", f'A roll of {either(missing)} has no line. Add one, such as roll.{missing[0]} = "nothing".')
    verbs = {step[0] for _, steps in outcomes for step in steps}
    safe = "".join(sorted("".join(faces for faces, steps in outcomes if not steps)))
    kind = "find" if verbs == {"gain"} and not safe else "tip" if verbs == {"lose"} and safe else "luck"
    if kind == "tip":
        odds = f"{safe[0]} to {safe[-1]}" if len(safe) > 2 and safe in _FACES else either(safe)
        deck.words[name + " roll"] = [f"{odds} is safe" if len(odds) < 14 else f"Safe: {','.join(safe)}"] * 2
    return kind, outcomes


def _faces(key: str) -> str:
    if match := re.fullmatch("([1-6])(?:-([1-6]))?", key):
        return _FACES[int(match[1]) - 1 : int(match[2] or match[1])]
    return {"odd": "135", "even": "246"}.get(key, "")
