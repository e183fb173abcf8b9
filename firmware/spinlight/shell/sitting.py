"""One game in progress: its rules and its scene, the save that brings them back, and undo."""

from micropython import const

from spinlight import watch
from spinlight.rules import catalog, new_game, restore
from spinlight.shell.loading import scene_of
from spinlight.show.speech import voiced
from spinlight.store import saves

if False:
    from typing import Any

    from spinlight.rules.game import Event, Game
    from spinlight.scenes.scene import GameScene
    from spinlight.scenes.stage import Stage
    from spinlight.shell.saved_games import SetUp
    from spinlight.store.saves import Packed

_UNDO_STEPS = const(6)
_ID_MASK = const(0x3FFFFFFF)


def deal(stage: "Stage", set_up: "SetUp", seed: int) -> "Packed":
    """A game that has yet to start, in the form of a save."""
    game, seats, names = set_up["game"], set_up["seats"], set_up["names"]
    rules = stage.settings.house_rules(game)
    saved = {"game": new_game(game, len(seats), seed, **rules).as_data(), "seats": seats, "notes": {}}
    if any(names) and not rules.get("teams"):
        saved["names"] = names
        if catalog.ends(game):  # With a typed seed, only the chip's noise tells this game from the last.
            saved["sheet"] = {"id": (seed + stage.console.entropy()) & _ID_MASK}
    return saves.pack(saved)


def _note_visits(tally: "dict[str, Any]", event: "Event") -> None:
    """Notes the states that each truck enters, under its seat. The tally is saved with the game, and undone with it."""
    parked = [event["state"]] if event["event"] == "place" and event.get("piece") == "truck" else []
    for state in event.get("path", ()) if event["event"] == "move" else parked:
        if isinstance(state, str) and state not in tally.get(seat := str(event["player"]), ""):
            tally[seat] = tally.get(seat, "") + state + " "


class Sitting:
    """Whenever a prompt finds a quiet moment, `save` puts all that is needed to ask again in `stage.last_save`, and
    on flash. So the game can be closed, and opened again, at any question.

    Nothing that can be undone has drawn on chance. So undo goes back to one save, and takes fewer actions from there.
    """

    # These are set only while it is open.
    game: "Game"
    scene: "GameScene"
    _notes: "dict[str, Any]"

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.undo: "list[tuple[int, int, bytes]]" = []  # for each choice: its seat, its place in `_since`, the notes
        self._before: "Packed" = {}  # the save that undo starts from, but for its notes
        self._since: "list[str]" = []  # the actions after it
        self.unsaved_choice = False
        self.result: "Event | None" = None

    def open(self) -> None:
        """Makes the game and its scene from `stage.last_save`. Raises BadSnapshot."""
        self._restore(self.stage.last_save)
        self._make_scene()

    def close(self) -> None:
        self.game = self.scene = self.stage.save = None  # type: ignore[assignment]
        self._notes = {}
        watch.put_away()

    def _restore(self, packed: "Packed") -> None:
        saved = saves.unpack(packed)
        self.game = restore(saved["game"])
        self._seats: "list[str]" = saved["seats"]
        self.names: "list[str]" = saved.get("names", [])
        self._notes = saved["notes"]
        self.tally: "dict[str, Any] | None" = saved.get("sheet")  # what the players' records will gain
        self.untold: "list[Event]" = saved.get("untold", [])
        self._trips: int = saved.get("trips", 0)
        self._saved = False  # whether `stage.last_save` is up to date, but perhaps for the notes

    def _make_scene(self) -> None:
        watch.game = self.game
        self.scene = scene_of(self.game.name)(self.stage, self.game, self._seats, self._notes)
        if self.names:
            self.scene.names = self.names
        watch.board, self.stage.save = self.scene.BOARD, self.save

    def apply(self, action: str) -> None:
        """Applies the action to the rules. Its events wait in `untold`."""
        self.untold = self._take(action)
        for event in self.untold:
            watch.happened(event)
        if self.game.revealed:
            self.undo.clear()
            self._before = {}
        elif self.undo:
            self._since.append(action)

    def _take(self, action: str) -> "list[Event]":
        events = self.game.apply(action)
        self._saved, self._trips = False, 0
        if self.tally:
            for event in events:
                _note_visits(self.tally, event)
        return events

    def told(self) -> None:
        """The first of the untold events has been shown."""
        self.untold, self._saved = self.untold[1:], False

    def note_choice(self, seat: int) -> None:
        """Call this before a person's choice is applied, so that it can be taken back."""
        self.unsaved_choice = True
        if not self.undo:
            self._before, self._since = dict(self.stage.last_save if self._saved else self._packed(), notes=b""), []
        self.undo = self.undo[1 - _UNDO_STEPS :] + [(seat, len(self._since), saves.encode(self._notes))]

    def take_back(self) -> None:
        _, place, notes = self.undo.pop()
        del self._since[place:]
        self.close()
        self._restore(dict(self._before, notes=notes))
        for action in self._since:
            self._take(action)
        self._make_scene()
        watch.happened({"event": "undo", "player": self.game.player})

    def _packed(self) -> "Packed":
        """All but the notes."""
        saved: "dict[str, Any]" = {"game": self.game.as_data(), "seats": self._seats, "untold": self.untold}
        if self.names:
            saved["names"], saved["sheet"] = self.names, self.tally
        if self._trips:
            saved["trips"] = self._trips
        return saves.pack(saved)

    def save(self) -> None:
        """Once the result has been seen, there is nothing to go on with, and the save leaves the flash."""
        stage, notes = self.stage, saves.encode(self._notes)
        if not self._saved or notes != stage.last_save["notes"]:
            stage.console.before_stall()
            stage.last_save = dict(self._packed(), notes=notes)
            stage.trouble, self._saved, self.unsaved_choice = "", True, False
            if self._notes.get("result_shown"):
                saves.remove(self.game.name)
            elif not saves.write_packed(self.game.name, stage.last_save):
                stage.trouble = voiced("Not saving: no room")
