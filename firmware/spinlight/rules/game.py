"""What every game shares: legal actions in, events out, and a snapshot."""

from spinlight.rules.catalog import SNAPSHOT_VERSION
from spinlight.rules.chance import Chance

if False:
    from collections.abc import Iterable
    from typing import Any

    Event = dict[str, Any]


def copied(data: "Any") -> "Any":
    """A deep copy of plain JSON data."""
    if isinstance(data, list):
        return [copied(item) if isinstance(item, (list, dict)) else item for item in data]
    if isinstance(data, dict):
        return {key: copied(value) for key, value in data.items()}
    return data


class Game:
    """A game in play.

    A game sets its state up in `_lay_out`, as attributes that hold plain JSON data, and names them in `STATE`. It lists
    what is legal in `_actions`. The action "verb" or "verb:detail" runs its method `_do_verb`; "start" is first. That
    method draws chance from `_random` and `_shuffled`, says what happened with `_emit`, and may `_finish` the game.
    """

    STATE: "tuple[str, ...]" = ()
    ADDED: "tuple[str, ...]" = ()  # the fields of STATE that an older snapshot lacks: they stay as they were laid out
    PHASES: "tuple[str, ...]" = ()  # if the game lists its own phases, `restore` refuses any other
    HIDDEN: "tuple[str, ...]" = ()  # the lists in STATE whose order no player may know, such as a deck

    def __init__(self, name: str, players: int, seed: int, rules: "dict[str, Any]") -> None:
        self.name = name
        self.players = players
        self.seed = seed
        self.rules = rules
        self.player = 0
        self.phase = "new"  # then the game's own phases, then "over"
        self.winners: "list[int]" = []
        self.scores: "list[int]" = []
        self.revealed = False  # whether the last action showed something hidden, which no undo may take back
        self._chance = Chance(seed)
        self._events: "list[Event]" = []
        self._legal: "list[str] | None" = None
        self._lay_out()

    def actions(self) -> "list[str]":
        """The legal actions; none once the game is over."""
        if self._legal is None:
            self._legal = ["start"] if self.phase == "new" else [] if self.phase == "over" else self._actions()
        return self._legal[:]

    def apply(self, action: str) -> "list[Event]":
        """Takes an action and returns the events that it caused. An illegal one raises ValueError."""
        legal = self.actions()
        if action not in legal:
            raise ValueError(f"{action!r} is not legal now; " + ("try " + ", ".join(legal) if legal else "it is over"))
        events = self._events = []
        self._legal = None
        self.revealed = action == "start"
        if action == "start":
            self._emit("start", game=self.name, players=self.players, seed=self.seed)
        self._carry_out(*action.split(":", 1))
        return events

    def _carry_out(self, verb: str, *detail: str) -> None:
        do = getattr(self, "_do_" + verb, None)
        if do is None:
            raise NotImplementedError(f"{self.name} offers {verb!r}, but has no method _do_{verb}")
        do(*detail)

    def snapshot(self) -> "dict[str, Any]":
        """The whole game as plain JSON data, for `restore`."""
        copy: "dict[str, Any]" = copied(self.as_data())
        return copy

    def as_data(self) -> "dict[str, Any]":
        """The same, but sharing the game's own lists: write it out before the game moves on."""
        return {
            "version": SNAPSHOT_VERSION,
            "game": self.name,
            "players": self.players,
            "seed": self.seed,
            "rules": self.rules,
            "chance": self._chance.state,
            "state": {field: getattr(self, field) for field in self._fields()},
        }

    def _load(self, snapshot: "dict[str, Any]") -> None:
        state = snapshot["state"]
        self._chance.state = [snapshot["chance"][index] & 0xFFFF for index in range(4)]
        for field in self._fields():
            if field in state or field not in self.ADDED:
                setattr(self, field, copied(state[field]))

    def _fields(self) -> "tuple[str, ...]":
        return ("player", "phase", "winners", "scores") + self.STATE

    def _lay_out(self) -> None:
        """Gives every attribute in STATE its value from before the start. Uses no chance."""

    def _actions(self) -> "list[str]":
        raise NotImplementedError

    def _emit(self, event: str, **details: "Any") -> None:
        details["event"] = event
        self._events.append(details)

    def _random(self, limit: int) -> int:
        """One of 0 to limit - 1, for the players to see."""
        self.revealed = True
        return self._chance.below(limit)

    def _shuffled(self, items: "Iterable[Any]") -> "list[Any]":
        """The items in an order that the players have not seen. Set `revealed` when one of them is turned up."""
        deck = list(items)
        self._chance.shuffle(deck)
        return deck

    def _finish(self, scores: "list[int]", winners: "list[int] | None" = None) -> None:
        """Ends the game. The best scores share the win, unless the winners are named.

        Name nobody, with [], for a game that everyone lost. Name every seat for one that the table won together.
        """
        best = max(scores)
        self.scores = scores[:]
        self.winners = [seat for seat, score in enumerate(scores) if score == best] if winners is None else winners[:]
        self.phase = "over"
        self._emit("end", scores=scores[:], winners=self.winners[:])
        if winners and len(winners) == self.players > 1:
            self._events[-1]["together"] = True
