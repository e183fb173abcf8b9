"""The named children in a quiz: whose go it is in each team, and the record that each one's answers go into."""

from spinlight import watch
from spinlight.rules import boxes, catalog
from spinlight.scenes import ask
from spinlight.show.speech import line
from spinlight.store import records, roster

if False:
    from typing import TypedDict

    from spinlight.rules.quiz import Rules
    from spinlight.scenes.scene import GameScene
    from spinlight.scenes.stage import Act

    class Notes(TypedDict, total=False):
        card: str  # the state of the last answer, or ""
        read: bool  # this question's words have been read, on a page of their own
        clock: int  # how many milliseconds a timed game has run
        levels: dict[str, str]  # of each child who has their own
        teams: list[list[str]]  # each seat's children, with the next to answer first
        game_id: int  # of a team game that has yet to be counted; after a power cut, it keeps it from counting twice
        mark: str  # how the open question stood in the pupil's record when it was asked, so that it is filed once
        right: bool  # the pupil's answer, until it is filed
        unkept: bool  # the table has been told that the records have no room


class Pupils:
    """A pupil is whoever answers for a seat: the child who sits there, or the next in its team."""

    def __init__(self, scene: "GameScene", game: "Rules", notes: "Notes") -> None:
        self._scene, self._stage, self._game, self._notes = scene, scene.stage, game, notes
        self._name = self._pile = ""  # of the last pupil whose record was read

    def at(self, seat: int, later: int = 0) -> str:
        """The pupil's name, now or so many of their team's turns later. "" if they have none."""
        team = self._team(seat)
        return team[later % len(team)] if team else self._scene.names[seat]

    def _team(self, seat: int) -> "list[str]":
        return self._notes["teams"][seat] if "teams" in self._notes else []

    def prepare(self) -> "Act[None]":
        """Notes each child's level, and deals the teams. Those who have been asked least go first in theirs."""
        in_teams = self._game.rules["teams"]
        names = self._stage.settings.values["names"] if in_teams else self._scene.names
        keys, asked, levels = [roster.key(name) for name in names], [0] * len(names), {}
        for record in records.everyone() if in_teams and names else map(records.load, filter(None, names)):
            if roster.key(record.name) in keys:
                place = keys.index(roster.key(record.name))
                asked[place] = boxes.count(record.pile)
                if record.level:
                    levels[names[place]] = record.level
        self._notes["levels"] = levels
        if in_teams:
            yield from self._deal(names, asked)

    def _deal(self, names: "list[str]", asked: "list[int]") -> "Act[None]":
        scene, stage = self._scene, self._stage
        seats = [seat for seat in range(self._game.players) if scene.is_human(seat)]
        teams: "list[list[str]]" = [[] for _ in scene.seats]
        for first, seat in enumerate(seats):
            order = sorted([(asked[place], place) for place in range(first, len(names), len(seats))])
            teams[seat] = [names[place] for _, place in order]
        self._notes["teams"], self._notes["game_id"] = teams, stage.console.entropy() ^ self._game.seed
        for seat, team in enumerate(teams):
            if team and stage.console.has_screen:
                title = scene.name(seat) + " team"
                watch.asked(title + "\n" + ", ".join(map(roster.first, team)))
                yield from ask.read(stage, title, ", ".join(map(roster.label, team)), scene.color(seat))
                watch.asked("")

    def has_stand_in(self, seat: int) -> bool:
        return len(self._team(seat)) > 1

    def send_home(self, seat: int) -> None:
        """Takes the pupil out of this game."""
        del self._team(seat)[0]

    def next_up(self, seat: int) -> None:
        team = self._team(seat)
        team[:] = team[1:] + team[:1]

    def set_levels(self, later: int = 0) -> None:
        """Tells the rules each pupil's level. `later` is as for `at`."""
        game, own = self._game, self._notes.get("levels", {})
        usual = catalog.seat_levels(game.rules["levels"])
        game.levels = [own.get(self.at(seat, later), usual[seat]) for seat in range(game.players)]

    def call_on(self, later: int = 0) -> None:
        """Has the next question suit the pupil whose turn it is: their level, and what they know."""
        self.set_levels(later)
        name = self.at(self._game.turn, later)
        self._game.learner = self._pile_of(name) if name else None

    def _pile_of(self, name: str) -> str:
        if name != self._name:
            self._stage.console.before_stall()
            self._name, self._pile = name, records.load(name).pile
        return self._pile

    def note_mark(self) -> None:
        """Having a question right twice in one game is no sign of knowing it, and moves it up no further."""
        game = self._game
        if name := self.at(game.turn):
            mark = boxes.mark_of(self._pile_of(name), game.key)
            self._notes["mark"] = boxes.held_back(mark) if game.key in game.piles[game.turn] else mark

    def file_answer(self, seat: int) -> "Act[None]":
        """Adds the answer that has been noted, if any, to the pupil's record."""
        name, key, mark = self.at(seat), self._game.key, self._notes.get("mark", "")
        right = self._notes.pop("right", None)

        def file(record: records.Record) -> None:
            record.pile = boxes.ready_for(record.pile, key)  # In one step, there would be three long piles at once.
            record.pile += boxes.entry(key, mark, bool(right))

        if name and key and right is not None:
            self._name = self._pile = ""
            self._stage.console.before_stall()
            if not records.update([name], file):
                yield from self._not_kept()

    def count_game(self) -> "Act[None]":
        """A sitting adds a game to the records of those who have a seat to themselves. This does it for teams."""
        notes = self._notes
        if "game_id" in notes and any(notes["teams"]):
            yield from ask.please_wait(self._stage, "State Quiz", "Adding up...")
            self._stage.console.before_stall()
            kept, self._scene.to_cheer = records.add(notes["teams"], self._game, {"id": notes["game_id"]})
            if kept:
                del notes["game_id"]
            else:
                yield from self._not_kept()

    def _not_kept(self) -> "Act[None]":
        if "unkept" not in self._notes:
            self._notes["unkept"] = True
            text = "There is no room to keep the answers in My map. Forget someone there who has left."
            yield from ask.read(self._stage, "Not saved", text, say=line("That was not saved: there is no room."))
