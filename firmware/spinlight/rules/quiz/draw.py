"""Drawing a quiz question: what Leitner's boxes say is due, or else something new (Q2 and Q4)."""

from spinlight.rules import atlas, boxes
from spinlight.rules.boxes import LETTERS
from spinlight.rules.chance import Chance
from spinlight.rules.quiz import questions
from spinlight.rules.quiz.questions import MOST_ANSWERS

if False:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any, Protocol

    from spinlight.rules.quiz.questions import OwnCards, OwnQuestion

    class Quiz(Protocol):
        """What a draw reads of the game."""

        rules: dict[str, Any]
        region: list[str]
        states: list[str]
        own: OwnCards | None
        fact_of: Callable[[str], str]
        turn: int
        piles: list[str]
        kind: str
        deck: list[str]
        borders: str


ANSWERS = {"easy": 2, "medium": 3, "hard": 4}

_KINDS = {letter: kind for kind, letter in LETTERS.items()}
_BY_SIGHT = ("find", "map")  # the kinds for the easy level, which need no reading once there is a voice
_OWN_SHARE = 3  # One new question in so many is the family's own.
_BORDER_TRIES = 4


class Draw:
    """The next question, for a player at this level who has this pile. Making one changes nothing in the game.

    Its public fields are what those of the game become when the question is asked.
    """

    def __init__(self, game: "Quiz", chance: Chance, level: str, pile: str) -> None:
        self.made_for = level, pile
        self.chance = Chance()
        self.chance.state = chance.state[:]
        self.deck, self.borders = game.deck, game.borders
        self._game, self._pile, self._count = game, pile, ANSWERS[level]
        self._asked = "".join(game.piles)  # in this game, of anyone
        self._in_region = len(game.states) < len(atlas.CODES)
        self._hat: "list[str]" = []  # the states that the card was drawn from, if that was by lot
        self._pairs: "list[tuple[str, str]]" = []  # or for a border, those states with a neighbour each

        kinds = game.rules["questions"]
        if level == "easy" and kinds != ["own"]:
            kinds = [kind for kind in _BY_SIGHT if kind in kinds] or _BY_SIGHT
        key = self._pick(kinds)
        own = game.own.question(key) if game.own and boxes.is_own(key) else None
        if own:
            self._ask_own(own)
        else:
            if not key or boxes.is_own(key):  # The chosen kinds make no question from these cards.
                key = self._pick(_BY_SIGHT)
            self._ask_card(_KINDS[key[2]], key[:2])
        self.key, self.again = key, key in pile

    # Which question (Q4).

    def _pick(self, kinds: "Sequence[str]") -> str:
        """A review that is due, or else a new question, or else a review that is not due yet."""
        key, due = boxes.next_review(self._pile, lambda key: not self._is_settled(key) and self._in_play(key, kinds))
        if due:
            return key
        new_card = self._new_by_lot if self._in_region else self._new_from_deck
        for new in (new_card, self._new_own) if self.chance.below(_OWN_SHARE) else (self._new_own, new_card):
            if key := new(kinds):
                return key
        key = boxes.next_review(self._pile, lambda key: self._in_play(key, kinds))[0]
        return self._by_lot(kinds) if self._in_region and not boxes.is_own(key) else key

    def _is_settled(self, key: str) -> bool:
        """What was right earlier in this game can wait for another day, unless it was a teammate who knew it."""
        game = self._game
        mark = boxes.mark_of(game.piles[game.turn], key)
        if not mark or boxes.was_missed(mark):
            return False
        return not game.rules["teams"] or boxes.is_learned(boxes.mark_of(self._pile, key))

    def _in_play(self, key: str, kinds: "Sequence[str]") -> bool:
        game = self._game
        own, code, kind = game.own, key[:2], _KINDS.get(key[2], "")
        if boxes.is_own(key):
            question = own.question(key) if own and "own" in kinds else None
            return bool(question and (not question.state or question.state in game.region))
        if kind not in kinds or code not in game.states or not questions.can_ask(kind, code, self._in_region):
            return False
        return kind != "fact" or not own or atlas.name(code).lower() not in own.fact(code).lower()

    def _new_own(self, kinds: "Sequence[str]") -> str:
        """If possible, a question that no rival has had in this game either."""
        game, spare = self._game, ""
        if game.own and game.own.count and "own" in kinds:
            for key, state in game.own.listing(self.chance.below(game.own.count)):
                if (not state or state in game.region) and key not in self._pile:
                    if key not in self._asked:
                        return key
                    spare = spare or key
        return spare

    def _new_from_deck(self, kinds: "Sequence[str]") -> str:
        """The same, about the topmost of the states that the player has met least."""
        game, pile, spare = self._game, self._pile, ""
        deck = game.deck + [code for code in game.states if code not in game.deck]
        for _, place in sorted([(pile.count(code), -place) for place, code in enumerate(deck)]):
            keys = [deck[-place] + LETTERS[kind] for kind in kinds if kind != "own"]
            keys = [key for key in keys if key not in pile and self._in_play(key, kinds)]
            if key := self._any([key for key in keys if key not in self._asked]):
                return key
            spare = spare or self._any(keys)
        return spare

    def _new_by_lot(self, kinds: "Sequence[str]") -> str:
        keys = (code + LETTERS[kind] for kind in kinds if kind != "own" for code in self._game.states)
        return self._by_lot(kinds) if any(key not in self._pile and self._in_play(key, kinds) for key in keys) else ""

    def _by_lot(self, kinds: "Sequence[str]") -> str:
        """A region's card comes out of the same hat as its wrong answers, so each answer is as likely to be right.

        Dealt in turn, the last few cards would be plain to see. So a hat that runs low is filled up with old ones.
        """
        kinds = [kind for kind in kinds if kind != "own"]
        hats: "list[tuple[int, int, str, list[str]]]" = []  # those that run low, to be tried by how many are new
        for kind in _last(self._shuffled(kinds), lambda kind: kind == self._game.kind):
            new, hat = self._freshest(kind)
            if new >= MOST_ANSWERS and (key := self._draw_from(kind, hat, new, len(kinds) == 1)):
                return key
            if new < MOST_ANSWERS <= len(hat):
                hats.append((-new, len(hats), kind, hat))
        for _, _, kind, hat in sorted(hats):
            if key := self._draw_from(kind, hat, MOST_ANSWERS, len(kinds) == 1):
                return key
        return ""

    def _freshest(self, kind: str) -> "tuple[int, list[str]]":
        """How many cards are new for this kind, and all that suit it: those, then a rival's, then the oldest."""
        keys = [code + LETTERS[kind] for code in self._shuffled(self._game.states)]
        ranked = sorted(
            [
                (self._pile.find(key), key in self._asked, place)
                for place, key in enumerate(keys)
                if self._in_play(key, [kind])
            ]
        )
        return sum([at < 0 and not asked for at, asked, _ in ranked]), [keys[place][:2] for _, _, place in ranked]

    def _draw_from(self, kind: str, cards: "list[str]", size: int, is_only_kind: bool) -> str:
        if kind != "border":
            self._hat = cards[:size]
            return self._any(self._hat) + LETTERS[kind]
        # The Northeast is too small for four fair answers. It has three, if nothing else can be asked.
        found = self._fair_borders([], cards, _BORDER_TRIES * (1 + 2 * is_only_kind))
        if len(found) < (min(self._count, 3) if is_only_kind else self._count):
            return ""
        self._pairs = found
        return self._any([card for card, _ in found]) + LETTERS[kind]

    def _fair_borders(self, first: "list[str]", cards: "list[str]", tries: int) -> "list[tuple[str, str]]":
        best: "list[tuple[str, str]]" = []
        for _ in range(tries):
            found = questions.fair_borders(first + cards, self._count, self.chance)
            best, cards = found if len(found) > len(best) else best, self._shuffled(cards)
            if len(best) == self._count:
                break
        return best

    # The question itself (Q2).

    def _ask_card(self, kind: str, card: str) -> None:
        self.deck = [card] + [code for code in self.deck if code != card]
        self.kind, self.card = kind, card
        self.question, self.clue = questions.words(kind, card)
        if kind == "fact":
            self.clue = self._game.fact_of(card)
        right, wrong = self._neighbours(card) if kind == "border" else (card, self._rivals(kind, card))
        states = wrong + [right]
        states = sorted(states, key=atlas.WEST_TO_EAST.index) if kind == "find" else self._shuffled(states)
        self.answers = [questions.answer(kind, state) for state in states]
        self.right, self.right_state = self.answers[states.index(right)], right
        self.lit = [card] if kind in ("capital", "map", "border") else states

    def _rivals(self, kind: str, card: str) -> "list[str]":
        states, asked = (self._hat, "") if self._hat else (self._game.states, self._asked)
        return questions.wrong_states(kind, card, states, asked, self._count - 1, self.chance)

    def _neighbours(self, card: str) -> "tuple[str, list[str]]":
        """A state that borders the card's, and some that do not. Any may lie outside the region."""
        found = self._pairs
        if self._in_region and not found:  # a review
            others = [code for code in self._game.states if code != card and questions.can_ask("border", code, True)]
            found = self._fair_borders([card], self._shuffled(others), _BORDER_TRIES)
        if len(found) >= min(self._count, 3):
            return dict(found)[card], [state for other, state in found if other != card]
        right = questions.border(card, self.borders, self.chance)
        if card + right not in self.borders:
            self.borders += card + right + " "
        return right, questions.not_bordering(card, right, self._count - 1, self.chance)

    def _ask_own(self, own: "OwnQuestion") -> None:
        self.kind, self.question, self.clue, self.right = "own", own.text, "", own.answer
        self.card, self.right_state = own.state or own.located, own.located or own.state
        self.lit = [own.state] if own.state and own.state != own.located else []
        answers = self._shuffled([own.answer] + self._shuffled(own.wrong)[: self._count - 1]) if own.wrong else []
        self.answers = _last(answers, lambda answer: "of the above" in answer.lower())

    def _any(self, keys: "list[str]") -> str:
        return keys[self.chance.below(len(keys))] if keys else ""

    def _shuffled(self, items: "Iterable[str]") -> "list[str]":
        shuffled = list(items)
        self.chance.shuffle(shuffled)
        return shuffled


def _last(items: "list[str]", is_last: "Callable[[str], bool]") -> "list[str]":
    """MicroPython's sort does not keep equal items in their order."""
    return [item for item in items if not is_last(item)] + [item for item in items if is_last(item)]
