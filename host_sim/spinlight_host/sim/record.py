"""The running game's events, kept on the desktop so that they outlast a power cut."""

import json
from collections import defaultdict, deque
from collections.abc import Callable
from types import ModuleType
from typing import Any

Event = dict[str, Any]

_MARKS_KEPT = 64  # for each game; its save is never further behind than this


class Record:
    """Follows the firmware's one observation point, spinlight.watch.

    A game that comes back from flash may be behind its record, if the plug was pulled during a spin. So each state
    that could have been saved is marked with the record's length, and the record goes back with the game.
    """

    def __init__(self, caption: Callable[[str, bool], None] = lambda text, by_color: None) -> None:
        self._caption = caption
        self.events: list[Event] = []
        self.heard = 0
        self.lines: list[str] = []  # what the voice has said
        self._before_going_back: list[Event] = []
        self._watch: Any = None
        self._in_full: Callable[[Any], str] = str
        self._marks: dict[str, deque[tuple[str, list[Event], int]]] = defaultdict(lambda: deque(maxlen=_MARKS_KEPT))

    @property
    def game(self) -> Any:
        return self._watch.game if self._watch else None

    @property
    def board(self) -> str:
        return self._watch.board if self._watch else ""

    def prompt(self) -> str | None:
        return self._watch.prompt if self._watch else None

    def attach(self, module: ModuleType) -> None:
        if module.__name__ == "spinlight.show.speech":
            self._in_full = module.caption
        if module.__name__ != "spinlight.watch":
            return

        def set_attribute(watch: ModuleType, name: str, value: Any) -> None:
            if name == "game" and value is not None and value is not self.game:
                self._take_up(value)
            vars(watch)[name] = value

        vars(module)["listener"] = self._hear
        vars(module)["hearer"] = self._hear_line
        module.__class__ = type("Watch", (ModuleType,), {"__setattr__": set_attribute})
        self._watch = module

    def detach(self) -> None:
        self._watch = None

    def mark(self) -> None:
        if (game := self.game) is not None:
            mark, marks = (_state(game), self.events, len(self.events)), self._marks[game.name]
            if marks and marks[-1][0] == mark[0]:
                marks.pop()
            marks.append(mark)

    def _hear_line(self, line: object) -> None:
        self.lines.append(" ".join(str(line).split()))
        self._caption(" ".join(self._in_full(line).split()), _calls_by_color(line))

    def _hear(self, event: Event) -> None:
        if event.get("event") == "start":
            self.events = []
        elif event.get("event") == "undo" and self._before_going_back:
            self.events = self._before_going_back  # An undo is added to the record, and removes nothing.
        self._before_going_back = []
        self.events.append(json.loads(json.dumps(event)))
        self.heard += 1
        self.mark()

    def _take_up(self, game: Any) -> None:
        self._before_going_back = self.events if self.game is not None else []
        state = _state(game)
        found = (events[:length] for marked, events, length in reversed(self._marks[game.name]) if marked == state)
        self.events = next(found, [])


def _state(game: Any) -> str:
    return json.dumps(game.snapshot(), sort_keys=True)


def _calls_by_color(words: Any) -> bool:
    """Whether a line has a child in it whose name has no clip."""
    if getattr(words, "first", ""):
        return bool(words.text == words.color)
    return any(map(_calls_by_color, getattr(words, "values", ())))
