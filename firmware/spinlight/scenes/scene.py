"""What every game's scene shares: who is who, the three kinds of question, and computer players taking their turns."""

from micropython import const

from spinlight.rules import suggest
from spinlight.scenes import ask
from spinlight.scenes.presses import BACK, SPIN
from spinlight.scenes.prompt import HOLD
from spinlight.scenes.stage import FRAME_MS, justify, to_say
from spinlight.show import palette, tunes
from spinlight.show.lights import BLINK
from spinlight.show.screen import COLUMNS
from spinlight.show.speech import Name, line
from spinlight.show.text import capitals
from spinlight.store import roster

if False:
    from collections.abc import Callable, Sequence
    from typing import Any

    from spinlight.rules.game import Event
    from spinlight.scenes.ask import Marks
    from spinlight.scenes.stage import Act, Say, Stage
    from spinlight.show.speech import Words

PLAY_ON = "(play on)"  # what one of `extras` returns to close the menu
_THINK_MS = const(900)
_READ_MS = const(55)  # for each letter: an eight-year-old's pace, near enough, with a press to skip


class MenuWanted(Exception):
    """Leaves a question for the game menu. The question is asked again afterwards."""


class GameScene:
    """How one game looks. Its module, scenes/NAME.py, has a subclass called `Scene`.

    `question` is a generator that returns the next action. An event called "thing" is shown by the method `on_thing`,
    which may be a generator. `game` is already past all of an action's events when they are shown. A subclass that
    writes `game: "Rules"` has what it asks of its game checked by mypy.

    A question must follow from `game` and `notes` alone. Both are saved, so it comes back the same after a power cut.

    `spin`, `tap`, `choose` and `announce` each draw a page about one player, whose name and score head it. They share:

    text: the page's words, wrapped to 21 columns and 6 rows.
    big: up to ten letters in large type, which take the first three of those rows.
    picture: the name of one in the desktop's screen_art.txt, beside the text.
    say: a line, or several, for the voice. Without it, a `text` that was written with `speech.line` is said.
    """

    HOW_TO_PLAY = ""  # a form feed starts a page
    SPOKEN_HELP: "Say" = ()  # the same in a sentence or two, for the voice
    UNSHOWN: "tuple[str, ...] | None" = None  # the events with no `on_` method; given this, any other is an error
    BOARD = "map"  # the printed board that lies on the lights: "map", "quiz", "trail", or "" if any will do

    def __init__(self, stage: "Stage", game: "Any", seats: "list[str]", notes: "dict[str, Any]") -> None:
        """Each of `seats` is "human", or a computer player's level."""
        self.stage = stage
        self.game = game
        self.seats = seats
        self.notes: "Any" = notes  # A game narrows this to a TypedDict of its own.
        self.names = [""] * game.players  # from the roster; a seat with none goes by its colour
        self.to_cheer: "list[str]" = []  # once the game is recorded: those who have just seen or learned all fifty
        self.color_names = palette.player_colors(stage.settings.values["colors"], game.players)
        self._hurrying = False
        self._colors = [palette.color(name) for name in self.color_names]

    # What a game's own scene may replace.

    def prepare(self) -> "Act[None]":
        """Runs once, before a new game is dealt."""
        yield from ()

    def light_board(self) -> None:
        """Lights the map as the game stands."""
        self.stage.map.clear()

    def question(self) -> "Act[str]":
        """Asks whoever is to play, and returns their action."""
        actions = self.game.actions()
        if len(actions) > 1:
            return (yield from self.choose("", actions, actions))
        yield from self.spin("", "Press SPIN")
        return str(actions[0])

    def score(self, seat: int) -> str:
        """How a player is doing, in a few letters, for the title bar and the standings."""
        return ""

    def summary(self) -> "list[str]":
        """At most five lines for the top of the menu."""
        return [justify(self.name(seat), self.score(seat)) for seat in range(min(self.game.players, 5))]

    def how_to_play(self) -> str:
        """For a game whose help depends on its house rules."""
        return self.HOW_TO_PLAY

    def extras(self) -> "list[tuple[str, Callable[[], Act[str | None]]]]":
        """This game's own menu entries. One returns an action to take, PLAY_ON, or None to stay in the menu."""
        return []

    def on_end(self, event: "Event") -> "Act[None]":
        """Runs before the winners are shown."""
        yield from ()

    def show_standings(self) -> "Act[None]":
        """Shows how everyone is doing, with no screen."""
        yield from ()

    def final_score(self, seat: int) -> str:
        return self.score(seat) or str(self.game.scores[seat])

    def final_words(self, seat: int) -> "Words":
        """The same for the voice."""
        return line("{} has {}.", self.who(seat), self.game.scores[seat])

    def kind_word(self, losers: "list[int]") -> "Words":
        """Up to two rows for the people who did not win, under the standings."""
        return ""

    def has_finished(self, seat: int) -> bool:
        """Whether this player has nothing more to do. Once every person has, the robots finish at once."""
        return False

    # Who is who.

    def who(self, seat: int) -> "Words":
        """A player, to put in a line. A game that seats teams replaces this alone."""
        return self.called(self.names[seat], seat)

    def called(self, child: str, seat: int) -> Name:
        """An entry of the roster's, or with none the seat's colour."""
        color = self.color_names[seat]
        return roster.called(child, color) if child else Name(color[0].upper() + color[1:], color)

    def name(self, seat: int) -> str:
        return str(self.who(seat))

    def color(self, seat: int) -> int:
        return self._colors[seat]

    def is_human(self, seat: int) -> bool:
        return self.seats[seat] == "human"

    def head(self, seat: int) -> str:
        name, score = capitals(self.name(seat)), self.score(seat)
        robot = "" if self.is_human(seat) else " (robot) "
        return justify(name + robot.rstrip() if len(name + robot + score) <= COLUMNS else name, score)

    def suggestion(self) -> str:
        """The computer player's action, or where a person's highlight starts."""
        level = self.seats[self.game.player]
        return suggest(self.game, "best" if level == "human" else level)

    # Questions. For a computer's seat, each shows the same page, waits long enough to follow, and answers itself.

    def spin(
        self,
        text: "Words",
        hint: str,
        big: str = "",
        picture: str = "",
        result: "Marks" = (),
        others: bool = False,
        seat: "int | None" = None,
        say: "Say | None" = None,
    ) -> "Act[int]":
        """Waits for the player to press SPIN. It moves no wheel: `effects.turn_wheel` and `effects.roll` do that.

        hint: what to press, at the foot of the page.
        result: (ring pixel, colour) pairs that stay lit, such as the last roll.
        others: PREV and NEXT end the wait too, and it returns which. Otherwise they have the question said again.
        seat: who is to press, if not the game's `player`.
        """
        stage, seat = self.stage, self.game.player if seat is None else seat
        human, say = self.is_human(seat), to_say(say, text)
        stage.page(self.head(seat), text, hint if human else "", big, picture)
        if not human:
            ask.wash(stage, self.color(seat))
            yield from self.think(text, say)
            return SPIN
        while True:
            heard = yield from ask.spin(stage, self.color(seat), result, say)
            if heard == BACK:
                raise MenuWanted
            if heard == SPIN or others:
                return heard

    def tap(
        self,
        seat: int,
        text: "Words",
        hint: str,
        big: str = "",
        picture: str = "",
        head: "Words" = "",
        others: bool = False,
        say: "Say | None" = None,
        quick: bool = False,
    ) -> "Act[int]":
        """Shows a page about `seat`, and waits for anyone at the table to tap.

        hint: what to press, at the foot of the page.
        head: the title, if not the player's name and score.
        others: PREV, NEXT and HOLD end the wait too, and it returns which.
        quick: it is one of a run of taps, and needs no time to be seen.
        """
        stage = self.stage
        anyone, say = "human" in self.seats, to_say(say, text)
        stage.page(head or self.head(seat), text, hint if anyone else "", big, picture)
        if not anyone:
            yield from self.think(text, say)
            return SPIN
        while True:
            heard = yield from ask.tap(stage, self.color(seat), say, quick)
            if heard == BACK or (heard == HOLD and not others):
                raise MenuWanted
            if heard == SPIN or others:
                return heard

    def choose(
        self,
        text: "Words",
        actions: "Sequence[str]",
        labels: "Sequence[Words]",
        start: "str | None" = None,
        big: str = "",
        picture: str = "",
        names: "Sequence[str]" = (),
        moved: "Callable[[int], None] | None" = None,
        marks: "Marks" = (),
        say: "Say | None" = None,
        spoken: "Sequence[Say]" = (),
        places: "Sequence[str]" = (),
        quick: bool = False,
    ) -> "Act[str]":
        """Has the player pick from a list, and returns one of `actions`.

        labels: what is shown for each action, in at most 20 letters, and said as the highlight reaches it.
        start: the action that a person's highlight starts on, if not the best computer player's.
        names: each action's place on the dial, from `dial.MENU`. With no screen or voice, one with none is passed over.
        moved: is called with the index of each highlight, or `ask.LEFT`, to show it on the map.
        marks: (ring pixel, colour) pairs that stay lit, such as the spin that the choice is about.
        spoken: what is said for each action, if not its label.
        places: the state that each action stands for, so that a touch on the browser's map can pick it.
        quick: it is one of a run of picks, as in a shop, and needs no time to be seen.
        """
        stage, seat = self.stage, self.game.player
        human, say = self.is_human(seat), to_say(say, text)
        index = actions.index(start if human and start else self.suggestion())
        row = stage.page(self.head(seat), text, "", big, picture)
        choice = ask.Choice(
            stage, row, labels, self.color(seat), names, moved, marks, ask.OPEN_MENU, spoken, places, quick
        )
        if human:
            stage.play(tunes.QUESTION)
            index = yield from choice.ask(index, say)
            if index == ask.LEFT:
                raise MenuWanted
        else:
            choice.show(index)
            stage.footer(self.name(seat) + " picks this", False)
            stage.speak(say, line("{} picks", self.who(seat)), choice.words())
            yield from self.think(f"{text}{labels[index]}")
        return actions[index]

    def think(self, text: "Words", say: "Say" = ()) -> "Act[None]":
        """A computer player's wait: long enough for the table to hear `say`, and to read the `text` on the screen."""
        stage = self.stage
        stage.speak(say)
        yield 0
        while stage.console.busy or stage.console.playing:
            stage.interrupted()
            yield FRAME_MS
        stage.interrupted()
        stage.quiet_moment()
        reading = _READ_MS * len(str(text)) if stage.console.has_screen and not stage.console.speaking else 0
        yield from stage.pause(_THINK_MS + reading, True)
        if stage.menu_wanted:
            raise MenuWanted

    def robots_are_alone(self) -> bool:
        """Whether there are people at the table, and all have finished. Nothing more is shown until the end."""
        people = [seat for seat in range(self.game.players) if self.is_human(seat)]
        return bool(people) and all(self.has_finished(seat) for seat in people)

    # What a sitting calls.

    def next_action(self) -> "Act[str]":
        if not self.robots_are_alone():
            self.light_board()
            return (yield from self.question())
        if not self._hurrying:
            text = line("Robots hurry to the end!")
            self.stage.page("Nearly over", text, big="ZOOM!")
            ask.wash(self.stage, palette.WHITE)
            yield from self.think("", text)
            self._hurrying = True
        yield 0
        return self.suggestion()

    def follow(self, event: "Event") -> "Act[None]":
        if not self._hurrying:
            yield from self.tell(event)

    # Telling.

    def tell(self, event: "Event") -> "Act[None]":
        """Shows one event, by its `on_` method."""
        kind = event["event"]
        show = getattr(self, "on_" + kind, None)
        if not show and self.UNSHOWN is not None and kind not in self.UNSHOWN:
            raise AttributeError(f"the scene has no on_{kind}, and UNSHOWN does not list {kind!r}")
        act = show(event) if show else None
        if act:
            yield from act

    def announce(
        self, seat: int, text: "Words", ms: int, big: str = "", picture: str = "", say: "Say | None" = None
    ) -> "Act[bool]":
        """Shows a page about `seat` for `ms`, and until it has been heard. Returns True if a press cut it short."""
        self.stage.page(self.head(seat), text, "", big, picture)
        self.stage.speak(to_say(say, text))
        return (yield from self.stage.pause(ms, True))

    def blink_alone(self, pixel: int, color: int) -> None:
        """Darkens the map but for one place, such as `stage.state("TX")`."""
        self.stage.map.clear()
        self.stage.map.add(pixel, color, BLINK)
