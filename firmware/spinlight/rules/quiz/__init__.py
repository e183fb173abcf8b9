"""The quiz: a question from each card, and the card to whoever answers it (Q1 to Q6)."""

from spinlight.rules import atlas, boxes, cards, catalog
from spinlight.rules.game import Game
from spinlight.rules.quiz.draw import ANSWERS, Draw

if False:
    from collections.abc import Callable

    from spinlight.rules.quiz.questions import OwnCards

_COIN_TOSS = 2  # With so few answers left, nobody else may try.
_QUESTIONS_A_MINUTE = 12  # more than any table gets through; it ends a timed game that nobody is timing
_KNOWS_IN_TEN = {"easy": 1, "normal": 5, "best": 10}  # by the level of a computer player


def states_in(region: "str | list[str]") -> "list[str]":
    """The states that the house rule `region` names."""
    listed = isinstance(region, list)
    return [code for code in atlas.CODES if (code in region if listed else region in ("all", atlas.region(code)))]


def _with_company(states: "list[str]") -> "list[str]":
    """The states, and if they are too few to fill the answers their nearest, so that none is always the right one."""
    if len(states) >= ANSWERS["hard"]:
        return states
    nearest = sorted([(min([atlas.distance(code, state) for state in states]), code) for code in atlas.CODES])
    return sorted([code for _, code in nearest[: ANSWERS["hard"]]])


class Rules(Game):
    """Turns, answers and cards won. draw.py makes each question.

    A question with no `answers` is a flash card: it is turned over, and in the phase "judge" the table says if the
    player was right. In teams, "hand_over" is for when the child whose go it is turns out to be away.

    The rules know no family and no clock. A table may set `own` and `fact_of` for the family's cards, `levels` for the
    children in the seats, and `learner` before a draw or `think_ahead`. It may take "stop" when time is up.
    """

    ADDED = ("key", "piles", "borders")
    STATE = (
        "deck", "turn", "round", "rounds", "won",
        "kind", "question", "clue", "answers", "struck", "lit", "card", "right", "right_state",
    ) + ADDED  # fmt: skip
    PHASES = ("draw", "answer", "judge")
    HIDDEN = ("deck",)

    def _lay_out(self) -> None:
        minutes = self.rules["minutes"]
        self.region = states_in(self.rules["region"])
        self.states = _with_company(self.region)  # the cards in play
        self.own: "OwnCards | None" = None
        self.fact_of: "Callable[[str], str]" = lambda code: cards.card(code).fact
        self.learner: "str | None" = None  # the pile of whoever draws next, from earlier games too
        self.levels = catalog.seat_levels(self.rules["levels"])
        self._ahead: "Draw | None" = None
        self.deck: "list[str]" = []  # The top card is the last, and one that is drawn goes to the bottom.
        self.turn = 0  # who draws; `player` moves on after a wrong answer
        self.round = 1
        self.rounds: int = self.rules["rounds"] if minutes == "off" else minutes * _QUESTIONS_A_MINUTE // self.players
        self.won: "list[list[str]]" = [[] for _ in range(self.players)]
        self.piles = [""] * self.players  # how each seat's questions have gone in this game
        self.borders = ""  # those asked about, as "TXOK "
        self.key = self.kind = self.question = self.clue = ""
        self.answers: "list[str]" = []
        self.struck: "list[str]" = []
        self.lit: "list[str]" = []  # the state asked about, or those that are the answers, in their order
        self.card = self.right = self.right_state = ""  # not to be shown before the `reveal` event

    def _actions(self) -> "list[str]":
        if self.phase == "draw":
            between_rounds = self.turn == 0 and self.round > 1
            return ["draw", "stop"] if between_rounds and self.rules["minutes"] != "off" else ["draw"]
        if self.phase == "judge":
            return ["judge:wrong", "judge:right"]
        picks = ["answer:" + answer for answer in self.answers if answer not in self.struck]
        return (picks or ["turn_over"]) + ["hand_over"] * self.rules["teams"]

    def _do_start(self) -> None:
        self.deck = self._shuffled(self.states)
        self._begin_turn(0)

    def _begin_turn(self, seat: int) -> None:
        self.turn = self.player = seat
        self.phase = "draw"
        self._emit("turn", player=seat)

    def think_ahead(self) -> None:
        """Works out the next question, which is slow, so that drawing it is quick. The game is the same either way."""
        if self.phase == "draw":
            self._ahead = self._next_question()

    def _next_question(self) -> Draw:
        level, pile = self.levels[self.turn], self.piles[self.turn] if self.learner is None else self.learner
        if self._ahead and self._ahead.made_for == (level, pile):
            return self._ahead
        return Draw(self, self._chance, level, pile)

    def _do_draw(self) -> None:
        draw = self._next_question()
        self._ahead = self.learner = None
        self._chance, self.deck, self.borders = draw.chance, draw.deck, draw.borders
        self.key, self.kind, self.card, self.lit = draw.key, draw.kind, draw.card, draw.lit
        self.question, self.clue, self.answers = draw.question, draw.clue, draw.answers
        self.right, self.right_state = draw.right, draw.right_state
        self.struck, self.phase, self.revealed = [], "answer", True
        self._emit(
            "question",
            player=self.turn,
            kind=self.kind,
            card=self.card,
            text=self.question,
            clue=self.clue,
            answers=self.answers[:],
            again=draw.again,
        )

    def _do_hand_over(self) -> None:
        """The question suited the child who is away, so the next gets a new one; or a second try, if it suits them."""
        self.revealed = True
        if self.struck:
            self._pass_on(0)
        else:
            self._do_draw()

    def _do_turn_over(self) -> None:
        self.phase, self.revealed = "judge", True

    def _do_judge(self, verdict: str) -> None:
        correct = verdict == "right"
        self._mark(self.right if correct else "", correct)
        self._reveal(self.player if correct else None)

    def _do_answer(self, answer: str) -> None:
        self._mark(answer, answer == self.right)
        if answer == self.right:
            self._reveal(self.player if not self.struck or self.players > 1 else None)
        else:
            self.struck.append(answer)
            self._pass_on(1)

    def _mark(self, answer: str, correct: bool) -> None:
        self.revealed = True  # Either way, the table has learned something about the answer.
        self._emit("answer", player=self.player, answer=answer, correct=correct, first=not self.struck)
        if self.key and not self.struck:
            pile = self.piles[self.turn]
            self.piles[self.turn] = boxes.filed(pile, self.key, boxes.mark_of(pile, self.key), correct)

    def _pass_on(self, first: int) -> None:
        """A second try goes to the next player, from so many seats on, whose level has as many answers as are left."""
        left = len(self.answers) - len(self.struck)
        seats = [(self.player + step) % self.players for step in range(first, self.players + first)]
        able = [
            seat for seat in seats if ANSWERS[self.levels[seat]] >= left and (seat != self.turn or self.players == 1)
        ]
        if left > _COIN_TOSS and able:
            self.player = able[0]
        else:
            self._reveal(None)

    def _reveal(self, winner: "int | None") -> None:
        if winner is not None:
            self.won[winner].append(self.card)
        self._emit("reveal", card=self.card, answer=self.right, state=self.right_state, winner=winner)
        if self.turn + 1 < self.players:
            self._begin_turn(self.turn + 1)
        elif self.round < self.rounds:
            self.round += 1
            self._begin_turn(0)
        else:
            self._do_stop()

    def _do_stop(self) -> None:
        self._finish([len(won) for won in self.won])


def choose(game: Rules, actions: "list[str]", level: str) -> str:
    """The computer player. It knows a share of the answers, by its level, and guesses at the rest."""
    if game.phase == "draw" or "turn_over" in actions:
        return actions[0]
    # What it knows follows from the question on show, so that asking twice gives one answer.
    hunch = game.player
    for letter in ("".join(game.answers) or game.question).encode():
        hunch = (hunch * 31 + letter) % 65521
    knows = hunch % 10 < _KNOWS_IN_TEN[level]
    if game.phase == "judge":
        return "judge:right" if knows else "judge:wrong"
    return "answer:" + game.right if knows else actions[hunch // 10 % (len(game.answers) - len(game.struck))]
