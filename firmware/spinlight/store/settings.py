"""The settings in force. store/settings_file.py reads and writes them, and store/defaults.py lists them."""

from spinlight.rules import catalog

if False:
    from typing import Any

    from spinlight.show.speech import Words


class Settings:
    """The device's settings; at first, the defaults."""

    def __init__(self) -> None:
        from spinlight.store import defaults

        self.values: "dict[str, Any]" = defaults.values()
        self.given: "dict[str, int]" = {}  # the names whose value comes from the file, each with its line
        self.unwritten = False  # whether a setting or the LED map has a change that its file lacks
        self.home_built = True  # The browser's table has no parts to set up or to test, and lays its own sheets.
        self.problems: "list[tuple[int, str]]" = []  # line 0 is the file as a whole
        self.notices: "list[tuple[str, Words]]" = []  # a title and a page, for anything else to be told at the start

    def house_rules(self, game: str) -> "dict[str, Any]":
        """The keywords for `new_game`. A wheel that only the Spinner can use is left out for any other game."""
        from spinlight.rules.house import fits

        rules = {name: self.values[name] for name in catalog.house_rules(game)}
        for band in () if game == "spinner" else ("moves", "prices"):
            if band in rules and not (self.values["prices"] and fits(catalog.HOUSE_RULES[band], rules[band])):
                del rules[band]
        return rules
