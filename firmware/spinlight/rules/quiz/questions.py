"""Makes quiz questions from the cards: one right answer, and wrong ones that nothing but knowing tells from it (Q2)."""

from spinlight.rules import atlas, cards

if False:
    from collections.abc import Iterator, Sequence
    from typing import Protocol

    from spinlight.rules.chance import Chance

    class OwnQuestion(Protocol):
        state: str
        located: str
        text: str
        answer: str
        wrong: list[str]

    class OwnCards(Protocol):
        """What the quiz needs of a family's cards. store/own_cards.py reads them."""

        count: int

        def fact(self, state: str) -> str: ...
        def question(self, key: str) -> OwnQuestion | None: ...
        def listing(self, start: int) -> Iterator[tuple[str, str]]: ...


# A round trip through every state, so that those near each other in it are near each other on the map.
_TOUR = (
    "AK", "WA", "OR", "ID", "MT", "WY", "SD", "ND", "MN", "WI", "MI", "IN", "OH", "PA", "NY", "VT", "NH",
    "ME", "MA", "RI", "CT", "NJ", "DE", "MD", "WV", "VA", "NC", "SC", "GA", "FL", "AL", "MS", "LA", "AR",
    "TN", "KY", "IL", "MO", "IA", "NE", "KS", "OK", "TX", "NM", "CO", "UT", "AZ", "NV", "CA", "HI",
)  # fmt: skip
_STRETCH = 7  # of the tour, for near misses

_BY_SEA = ("AK", "HI")  # a move away from Washington and California, but on nobody's border
# These pairs meet at a point or across water: not neighbours in the game, but it would be unfair to call that wrong.
_ARGUABLE = (("AZ", "CO"), ("NM", "UT"), ("IL", "MI"), ("MI", "MN"), ("NY", "RI"))

MOST_ANSWERS = 4


def can_ask(kind: str, code: str, in_region: bool) -> bool:
    """Whether this card makes a fair question of this kind. In a region, the first state is mostly the easternmost."""
    if kind == "first":
        return not in_region and bool(cards.card(code).later)
    return kind != "border" or code not in _BY_SEA


def _some(states: "list[str]", count: int, chance: "Chance") -> "list[str]":
    return [states.pop(chance.below(len(states))) for _ in range(count)]


def _around(code: str, states: "Sequence[str]", count: int, chance: "Chance") -> "list[str]":
    """Others from a stretch of the tour. The card is as likely to lie anywhere in it, so no light stands out."""
    tour = [state for state in _TOUR if state in states or len(states) <= count]
    length = min(len(tour), _STRETCH) if count + 1 == MOST_ANSWERS else len(tour)
    first = tour.index(code) - chance.below(length)
    stretch = [tour[(first + step) % len(tour)] for step in range(length)]
    stretch.remove(code)
    return _some(stretch, count, chance)


def _borders(code: str, asked: str) -> "list[str]":
    return [state for state in atlas.neighbours(code) if state not in _BY_SEA and state + code not in asked]


def border(code: str, asked: str, chance: "Chance") -> str:
    """A neighbour to ask for. `asked` has pairs such as "TXOK", and none of those is asked the other way round."""
    fresh = _borders(code, asked) or _borders(code, "")
    spare = [state for state in fresh if _borders(state, asked) != [code]]  # Maine has one border to be asked about.
    return _some(spare or fresh, 1, chance)[0]


def _are_apart(one: str, other: str) -> bool:
    return atlas.distance(one, other) > 1 and (one, other) not in _ARGUABLE and (other, one) not in _ARGUABLE


def fair_borders(codes: "Sequence[str]", count: int, chance: "Chance") -> "list[tuple[str, str]]":
    """Up to `count` of these cards, each with a neighbour that borders none of the others.

    Any of those cards can then be asked about with the same answers, so in a region no answer stands out by its place.
    """
    found: "list[tuple[str, str]]" = []
    for card in codes:
        if len(found) < count and all(_are_apart(card, theirs) for _, theirs in found):
            fitting = [state for state in _borders(card, "") if all(_are_apart(other, state) for other, _ in found)]
            found += [(card, state) for state in _some(fitting, min(1, len(fitting)), chance)]
    return found


def not_bordering(code: str, right: str, count: int, chance: "Chance") -> "list[str]":
    """States that a ramble ends in. Half set out from the right answer, and half go on from the last one.

    Either sort alone would give it away: as the middle one of the answers, or as the one at the edge.
    """
    found: "list[str]" = []
    while len(found) < count:
        here, steps = found[-1] if found and chance.below(2) else right, 3 + chance.below(3)
        while steps > 0 or not _are_apart(code, here) or here in _BY_SEA or here in found:
            here, steps = _some(atlas.neighbours(here), 1, chance)[0], steps - 1
        found.append(here)
    return found


def wrong_states(
    kind: str, code: str, states: "Sequence[str]", asked: str, count: int, chance: "Chance"
) -> "list[str]":
    """Cards seldom repeat, so if possible they have all been `asked` about in this game, like `code`, or none has."""
    states = cards.card(code).later + [code] if kind == "first" else states
    alike = [state for state in states if (state in asked) == (code in asked)]
    states = alike if len(alike) > count else states
    return _some(list(states[:-1]), count, chance) if kind == "first" else _around(code, states, count, chance)


def answer(kind: str, code: str) -> str:
    return cards.card(code).capital if kind == "capital" else atlas.name(code)


def words(kind: str, code: str) -> "tuple[str, str]":
    """The question, and the nickname if that is its clue."""
    if kind == "capital":
        return f"What is the capital of {atlas.name(code)}?", ""
    if kind == "border":
        return f"Which state borders {atlas.name(code)}?", ""
    if kind == "find":
        return f"Where is {atlas.name(code)}?", ""
    if kind == "nickname":
        return "Which state has this nickname?", cards.card(code).nickname
    if kind == "fact":
        return "Which state is this about?", ""
    return ("Which state is lit?" if kind == "map" else "Which of these became a state first?"), ""
