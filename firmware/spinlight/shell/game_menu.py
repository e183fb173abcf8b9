"""The menu that BACK opens during a game."""

from micropython import const

from spinlight.rules import catalog
from spinlight.scenes import ask
from spinlight.scenes.scene import PLAY_ON
from spinlight.show import palette, tunes
from spinlight.show.speech import line, voiced
from spinlight.store import saves

if False:
    from spinlight.scenes.stage import Act
    from spinlight.shell.sitting import Sitting
    from spinlight.show.speech import Words

# How the menu can end.
RESUME = const(0)
LEAVE = const(1)
SETTINGS = const(2)

_BACK = voiced("Back to the game")
_UNDO = "Undo"
_HELP = voiced("How to play")
_HOUSE_RULES = voiced("House rules")
_MORE = voiced("More settings")
_LEAVE = voiced("Save for later")
_END = voiced("End the game")
_SETTINGS = ("brightness", "volume", "sound", "speed")
_ON_DIAL = {_BACK: "keep", _UNDO: "undo", _LEAVE: "new"}


class Menu:
    """The highlight starts where a tap changes nothing.

    It notes what it needs of the game as it opens, so that it can stay open while the game is closed.
    """

    def __init__(self, sitting: "Sitting") -> None:
        scene = sitting.scene
        self._sitting, self._stage, self._game = sitting, sitting.stage, sitting.game.name
        self._picked = ""  # the entry that has yet to be acted on
        self._summary = scene.summary()
        if len(self._summary) < 4:
            self._summary.insert(0, catalog.title(self._game))
        self._chooser = scene.who(sitting.undo[-1][0]) if sitting.undo else ""
        self._first = [_BACK] + [_UNDO] * bool(sitting.undo)
        self._first += [] if sitting.untold else sorted([label for label, _ in scene.extras()])
        self._first += [_HELP] * bool(self._stage.console.has_screen or scene.SPOKEN_HELP)

    def run(self) -> "Act[int]":
        """Returns RESUME, LEAVE, or SETTINGS for `show_settings` to be called, and then this again."""
        self._stage.menu_wanted = False
        if not self._picked:
            if not self._stage.console.has_screen:
                yield from self._sitting.scene.show_standings()
            yield from self._ask()
        while not self._wants_settings():
            going_on = yield from self._act()
            if going_on is not None:
                return RESUME if going_on else LEAVE
            yield from self._ask()
        return SETTINGS

    def show_settings(self) -> "Act[None]":
        """With the game closed, until something is picked that needs it."""
        from spinlight.shell import options

        while self._wants_settings():
            if self._picked == _HOUSE_RULES:
                yield from options.house_rules(self._stage, self._game, in_play=True)
            elif self._picked == _MORE:
                yield from options.run(self._stage)
            else:
                yield from options.change(self._stage, self._picked)
            yield from self._ask()

    def _wants_settings(self) -> bool:
        return self._picked in _SETTINGS + (_HOUSE_RULES, _MORE)

    def _ask(self) -> "Act[None]":
        stage = self._stage
        entries = self._first + [entry for entry in _SETTINGS if entry != "volume" or stage.console.has_voice]
        entries += [_HOUSE_RULES] * bool(catalog.house_rules(self._game)) + [_MORE, _LEAVE, _END]
        labels: "list[Words]" = [entry[0].upper() + entry[1:] if entry in _SETTINGS else entry for entry in entries]
        spoken = labels[:]
        if self._chooser:
            spoken[1], label = line("Undo for {}", self._chooser), f"Undo {self._chooser}'s choice"
            labels[1] = label if len(label) <= 20 else spoken[1]
        stage.page(self._summary[0])
        for row in range(1, len(self._summary)):
            stage.screen.text(row, 0, self._summary[row])
        on_dial = [_ON_DIAL.get(entry, "") for entry in entries]
        choice = ask.Choice(stage, len(self._summary), labels, names=on_dial, spoken=spoken)
        index = yield from choice.ask(entries.index(self._picked) if self._picked in entries else 0, voiced("Menu"))
        self._picked = _BACK if index == ask.LEFT else entries[index]

    def _act(self) -> "Act[bool | None]":
        """Returns True to play on, False to leave the game, or None to stay in the menu."""
        sitting, picked = self._sitting, self._picked
        if picked == _UNDO:
            sitting.take_back()
            self._stage.play(tunes.UNDO)
            yield from sitting.scene.announce(sitting.game.player, line("Pick again."), 900, big="UNDO")
        elif picked == _HELP:
            text = f"{sitting.scene.how_to_play()}\fBACK opens the menu. It can undo a slip."
            yield from ask.read(self._stage, _HELP, text, say=sitting.scene.SPOKEN_HELP)
            return None
        elif picked == _LEAVE:
            return not (yield from self._may_leave())
        elif picked == _END:
            return False if (yield from self._end()) else None
        elif picked != _BACK:
            action = yield from dict(sitting.scene.extras())[picked]()
            if not action:
                return None
            if action != PLAY_ON:
                sitting.apply(action)
        return True

    def _may_leave(self) -> "Act[bool]":
        """If the game can't be saved, it asks. The ring is red, for a table with no words."""
        stage, text = self._stage, line("There is no room to save the game. Leave anyway?")
        self._sitting.save()
        if not stage.trouble:
            return True
        labels = voiced("No, play on"), voiced("Yes, leave")
        choice = ask.Choice(stage, stage.page("Not saved!", text), labels, palette.RED, ("keep", "new"))
        return (yield from choice.ask(0, text)) == 1

    def _end(self) -> "Act[bool]":
        text, labels = line("It will be gone for good."), (voiced("No, play on"), voiced("Yes, end it"))
        if (yield from ask.choose(self._stage, "End the game?", text, labels)) != 1:
            return False
        from spinlight.shell import ending

        self._stage.save = None
        saves.remove(self._game)
        yield from ending.record(self._sitting)
        return True
