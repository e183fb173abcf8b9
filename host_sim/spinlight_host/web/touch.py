"""Touching a lit state or a row of the screen: what can be touched, and the presses that then pick it."""

import re
from typing import Any

from spinlight.rules import catalog
from spinlight_host.table import Table
from spinlight_host.web.buttons import SharedButtons


class TouchInput:
    """Moves the highlight a press at a time and looks where it has got to, as a person does, and then taps SPIN."""

    def __init__(self, table: Table, buttons: SharedButtons) -> None:
        self._table = table
        self._buttons = buttons
        self._choice: Any = None
        self._number = 0  # of the question, so that a touch can't answer the next one
        self._wanted: int | None = None
        self._presses_left = 0

    def offered(self) -> dict[str, Any] | None:
        """The open question's number and highlight, and the options that are rows of the screen or lit states."""
        choice = self._current_choice()
        if not choice:
            return None
        places = {code: option for option, code in enumerate(choice.places) if code}
        labels = [str(label) for label in choice.labels]
        return {
            "number": self._number,
            "at": choice.index,
            "rows": self._rows(choice),
            "places": places,
            "numerals": [_numeral(label) or str(option + 1) for option, label in enumerate(labels)],
        }

    def games(self) -> dict[str, int] | None:
        """At the main menu, the option that starts each game."""
        labels = [str(label) for label in choice.labels] if (choice := self._current_choice()) else []
        if self._table.game is not None or "Settings" not in labels:
            return None
        return {
            game: option for option, game in enumerate(catalog.names()) if labels[option:][:1] == [catalog.title(game)]
        }

    def pick(self, number: int, option: int) -> None:
        choice = self._current_choice()
        if choice and number == self._number and 0 <= option < len(choice.labels):
            self._wanted, self._presses_left = option, len(choice.labels) + 1

    def cancel(self) -> None:
        self._wanted = None

    def advance(self) -> None:
        choice = self._current_choice()
        if self._wanted is None or not choice or not self._buttons.is_idle or self._buttons.down:
            return
        if not self._presses_left:
            return self.cancel()
        ahead = (self._wanted - choice.index) % len(choice.labels)
        button = "prev" if 2 * ahead > len(choice.labels) else "next"
        if choice.index == self._wanted:
            button, self._wanted = "spin", None
        self._presses_left -= 1
        for down in (True, False):
            self._buttons.move(self, button, down)

    def _current_choice(self) -> Any:
        watch = self._table.pico.modules.get("spinlight.watch")
        choice = watch.choice if self._table.prompt == "choice" and watch else None
        if choice is not self._choice:
            self._choice, self._wanted = choice, None
            self._number += 1
        return choice

    def _rows(self, choice: Any) -> dict[int, tuple[int, str]]:
        """A row counts only if the screen really shows that option's words on it."""
        lines = self._table.screen().split("\n")
        first = next((row - choice.index for row, line in enumerate(lines) if line.startswith("►")), None)
        if first is None or choice.index < 0:
            return {}
        rows = {}
        for option, label in enumerate(choice.labels):
            words = str(label).split()
            if 0 < (row := first + option) < len(lines) - 1 and words and lines[row][1:].split()[:1] == words[:1]:
                rows[row] = option, re.sub(" {2,}", "\n", str(label).strip())  # A label may have two columns.
        return rows


def _numeral(label: str) -> str:
    """A quiz's "Light 3" keeps its number when an earlier one has been struck out."""
    return label.removeprefix("Light ") if label.startswith("Light ") else ""
