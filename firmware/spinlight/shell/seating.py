"""Who is playing: how many, their names, and which of them are computers."""

from spinlight.rules import catalog
from spinlight.scenes import ask
from spinlight.scenes.stage import justify
from spinlight.shell import saved_games
from spinlight.shell.saved_games import KINDS
from spinlight.show import palette
from spinlight.show.speech import Name, line, voiced
from spinlight.store import roster

if False:
    from spinlight.scenes.stage import Act, Stage
    from spinlight.shell.saved_games import SetUp
    from spinlight.show.speech import Words

_KIND_LABELS = (voiced("person"), voiced("easy robot"), voiced("normal robot"), voiced("best robot"))
_LEVEL_LABELS = (voiced("2 answers"), voiced("3 answers"), voiced("4 answers"))
_START = voiced("Start the game!")
_ANSWERS = voiced("Quiz levels")
_HOUSE_RULES = voiced("House rules")
_ADD_NAME = voiced("Add a name")


class Seating:
    """The seats of a game that is being set up. They start as the settings have them, or else as they were last time.

    `_seats` holds each one's kind of player, and `_names` its entry in the roster, or "".
    """

    def __init__(self, stage: "Stage", game: str) -> None:
        self._stage, self._game = stage, game
        self._values = stage.settings.values
        self._seats: "list[str]" = []
        self._names: "list[str]" = []

    def ask(self) -> "Act[SetUp | None]":
        """The set-up, or None if the players backed out."""
        values, game = self._values, self._game
        fewest, most = catalog.player_range(game)
        typed = values["players"] if values["players"] and fewest <= values["players"] <= most else 0
        if typed and values["game"] == game:
            self._fill(typed, values["seats"] if catalog.ends(game) else [], [])
        elif not catalog.ends(game):
            self._seats, self._names = ["human"] * (typed or 1), []
        elif not (yield from self._ask_everything(typed, list(range(fewest, most + 1)))):
            return None
        return {"game": game, "seats": self._seats, "names": self._names if any(self._names) or values["names"] else []}

    def _ask_everything(self, typed: int, counts: "list[int]") -> "Act[bool]":
        stage, last = self._stage, saved_games.last_set_up()
        self._seats, self._names = self._values["seats"] or last["seats"], last["names"]
        count = min(counts[-1], max(counts[0], typed or len(self._seats) or 2))
        while True:
            if not typed:
                labels = [line("{} players", number) if number > 1 else line("{} player", number) for number in counts]
                head, text = catalog.title(self._game), line("How many are playing?")
                index = yield from ask.choose(stage, head, text, labels, counts.index(count), [str(n) for n in counts])
                if index == ask.LEFT:
                    return False
                count = counts[index]
            self._fill(count, self._seats, self._names)
            in_words = stage.console.has_screen or stage.console.has_voice
            if (yield from self._on_a_list() if in_words else self._on_the_ring()):
                return True
            if typed:
                return False

    def _fill(self, count: int, seats: "list[str]", names: "list[str]") -> None:
        """Starts from these seats and names. People beyond the names take the rest of the roster, in order."""
        listed = self._values["names"]
        self._seats = (list(seats) + ["human"] * count)[:count]
        self._names = [name if name in listed else "" for name in names[:count]]
        for kind in self._seats[len(self._names) :]:
            free = [name for name in listed if name not in self._names and kind == "human"]
            self._names.append(free[0] if free else "")
        self._names = [name * (kind == "human") for name, kind in zip(self._names, self._seats)]

    def _has(self, house_rule: str) -> bool:
        return house_rule in catalog.house_rules(self._game)

    def _in_teams(self) -> bool:
        return self._has("teams") and self._values["teams"]

    def _color(self, seat: int) -> str:
        return palette.player_colors(self._values["colors"], len(self._seats))[seat]

    def _who(self, seat: int) -> Name:
        color = self._color(seat)
        return Name(color[0].upper() + color[1:], color)

    def _label(self, seat: int) -> "Words":
        kind = _KIND_LABELS[KINDS.index(self._seats[seat])]
        if self._in_teams() and self._seats[seat] == "human":
            return line("{}: team", self._who(seat))
        return line("{}: {}", self._who(seat), roster.called(self._names[seat], kind) if self._names[seat] else kind)

    def _on_a_list(self) -> "Act[bool]":
        stage, count = self._stage, len(self._seats)
        head = voiced("Who is playing?")
        index, say = 0, head
        while True:
            labels: "list[Words]" = [_START]
            labels += [self._label(seat) for seat in range(count)]
            labels += [_ANSWERS] * self._has("levels") + [_HOUSE_RULES] * bool(catalog.house_rules(self._game))
            labels += [_ADD_NAME] * stage.console.has_screen
            on_dial = ["keep"] + [""] * (len(labels) - 1)
            index = yield from ask.choose(stage, head, "", labels, min(index, len(labels) - 1), on_dial, say=say)
            say = ""
            if index <= 0:
                return index == 0
            if index <= count:
                yield from self._change(index - 1)
            elif labels[index] == _ANSWERS:
                yield from self._ask_levels()
            elif labels[index] == _HOUSE_RULES:
                from spinlight.shell import options

                yield from options.house_rules(stage, self._game)
            else:
                yield from self._seat_newcomer()

    def _change(self, seat: int) -> "Act[None]":
        """With no names to pick from, a tap steps to the next kind of player."""
        listed = [] if self._in_teams() else self._values["names"]
        kind, name = KINDS.index(self._seats[seat]), self._names[seat]
        if not listed:
            self._sit(seat, KINDS[(kind + 1) % len(KINDS)], "")
            return
        from spinlight.shell import people

        labels = people.labels(listed) + [voiced("Guest")] + list(_KIND_LABELS[1:])
        spoken = people.spoken(listed) + labels[len(listed) :]
        start, head = listed.index(name) if name else len(listed) + kind, line("Who is {}?", self._who(seat))
        row = self._stage.page(head)
        choice = ask.Choice(self._stage, row, labels, palette.color(self._color(seat)), spoken=spoken)
        index = yield from choice.ask(start, head)
        if index >= len(listed):
            self._sit(seat, KINDS[index - len(listed)], "")
        elif index != ask.LEFT:
            self._sit(seat, "human", listed[index])

    def _sit(self, seat: int, kind: str, name: str) -> None:
        """Someone who is seated already swaps names with this seat."""
        if name and name in self._names:
            self._names[self._names.index(name)] = self._names[seat]
        self._seats[seat], self._names[seat] = kind, name

    def _seat_newcomer(self) -> "Act[None]":
        """They take the first person's seat that has no name. If there is none, the table is asked."""
        from spinlight.shell import people

        name = yield from people.add(self._stage)
        if not name or name in self._names or self._in_teams():
            return
        seats = range(len(self._seats))
        free = [seat for seat in seats if self._seats[seat] == "human" and not self._names[seat]]
        labels = [self._label(seat) for seat in seats]
        head = roster.label(name)
        seat = free[0] if free else (yield from ask.choose(self._stage, head, "In whose place?", labels, seats[-1]))
        if seat != ask.LEFT:
            self._sit(seat, "human", name)

    def _ask_levels(self) -> "Act[None]":
        """A tap steps a player's level. It is kept in their record if they have a name, or else as a house rule."""
        from spinlight.shell import changes, problems
        from spinlight.store import records

        stage, count = self._stage, len(self._seats)
        names = [""] * count if self._in_teams() else self._names
        by_seat = catalog.seat_levels(self._values["levels"])
        before = [(name and records.level(name)) or level for name, level in zip(names, by_seat)]
        levels = [records.LEVELS.index(level) for level in before]
        players = [roster.called(name, self._color(at)) if name else self._who(at) for at, name in enumerate(names)]
        seat = 0
        while 0 <= seat < count:
            labels = [justify(str(who), _LEVEL_LABELS[level], 20) for who, level in zip(players, levels)]
            spoken = [line("{}: {}", who, _LEVEL_LABELS[level]) for who, level in zip(players, levels)]
            done = [voiced("Done")]
            text = "Tap to change. Fewer answers are easier."
            seat = yield from ask.choose(stage, _ANSWERS, text, labels + done, seat, spoken=spoken + done)
            if 0 <= seat < count:
                levels[seat] = (levels[seat] + 1) % len(records.LEVELS)
        for seat, name in enumerate(names):
            level = records.LEVELS[levels[seat]]
            if not name:
                by_seat[seat] = level
            elif level != before[seat] and not records.set_level(name, level):
                yield from problems.not_kept(stage, roster.label(name))
        if by_seat != catalog.seat_levels(self._values["levels"]):
            yield from changes.change_setting(stage, "levels", by_seat)

    def _on_the_ring(self) -> "Act[bool]":
        """The ring takes each seat's colour in turn, and asks: person or computer? It has no way to show a name."""
        seats = self._seats
        self._names = [""] * len(seats)
        for seat, kind in enumerate(seats):
            color = self._color(seat)
            row = self._stage.page("Who is playing?", f"Who has the {color} truck?")
            choice = ask.Choice(self._stage, row, ("A person", "A robot"), palette.color(color), ("human", "computer"))
            index = yield from choice.ask(0 if kind == "human" else 1)
            if index == ask.LEFT:
                return False
            seats[seat] = "human" if index == 0 else "normal" if kind == "human" else kind
        return True
