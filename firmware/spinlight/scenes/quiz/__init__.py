"""The quiz at the table: turns, verdicts and the clock. asking.py puts each question."""

from micropython import const

from spinlight import watch
from spinlight.scenes import card, effects
from spinlight.scenes.quiz import asking
from spinlight.scenes.quiz.pupils import Pupils
from spinlight.scenes.scene import PLAY_ON, GameScene
from spinlight.scenes.stage import FRAME_MS, justify
from spinlight.show import palette, tunes
from spinlight.show.lights import BLINK, STEADY
from spinlight.show.screen import COLUMNS
from spinlight.show.speech import line, voiced
from spinlight.show.text import capitals, wrap
from spinlight.store.roster import label

if False:
    from collections.abc import Callable
    from typing import Any

    from spinlight.rules.game import Event
    from spinlight.rules.quiz import Rules
    from spinlight.scenes.quiz.pupils import Notes
    from spinlight.scenes.stage import Act, Say, Stage
    from spinlight.show.speech import Words

_VERDICT_MS = const(500)  # The second half of a double tap must not sweep it away.
_CHEERS = (voiced("Yes!"), voiced("That's right!"), voiced("Well done!"))


class Scene(GameScene):
    game: "Rules"
    notes: "Notes"
    BOARD = "quiz"
    UNSHOWN = ("start", "turn")
    HOW_TO_PLAY = (
        "Pick the right answer. Look at the map: it is part of the question.\f"
        "A right answer wins the card, and its state glows in your color.\f"
        "After a wrong one, the next player may try. What you miss comes back soon. The most cards wins."
    )
    SPOKEN_HELP = voiced("Pick the right answer to win a card. The most cards wins.")

    def __init__(self, stage: "Stage", game: "Rules", seats: "list[str]", notes: "dict[str, Any]") -> None:
        super().__init__(stage, game, seats, notes)
        self._pupils = Pupils(self, game, self.notes)
        self._timed_to = stage.now
        game.own = card.own(stage)
        game.fact_of = lambda state: card.read(state, stage).fact

    def prepare(self) -> "Act[None]":
        return self._pupils.prepare()

    def score(self, seat: int) -> str:
        won = len(self.game.won[seat])
        return str(won) if not self.is_human(seat) else "1 card" if won == 1 else f"{won} cards"

    def final_score(self, seat: int) -> str:
        return str(self.game.scores[seat])

    def summary(self) -> "list[str]":
        game, minutes = self.game, self.game.rules["minutes"]
        if minutes == "off":
            return [f"Round {game.round} of {game.rounds}"] + super().summary()
        played = self.notes.get("clock", 0) + self.stage.now - self._timed_to
        return [f"{min(minutes, played // 60_000)} of {minutes} min played"] + super().summary()

    def head(self, seat: int) -> str:
        game = self.game
        if seat == game.player and game.phase == "judge":
            return f"Was {self._called(seat)} right?"
        if seat == game.player and game.phase == "answer" and game.struck:
            return justify(capitals(str(self._called(seat))), "2nd try")
        if not (game.rules["teams"] and self.is_human(seat)):
            return super().head(seat)
        won, pupil = str(len(game.won[seat])), capitals(label(self._pupils.at(seat)))
        both = f"{pupil}, {self.name(seat)}" if pupil else capitals(self.name(seat)) + " TEAM"
        return justify(both if len(both) + len(won) < COLUMNS else pupil, won)

    def _called(self, seat: int) -> "Words":
        """Whoever answers for the seat."""
        return self.called(self._pupils.at(seat), seat) if "teams" in self.notes else self.who(seat)

    def _light_cards(self) -> None:
        """The states that have been won, but never during a question."""
        self.stage.map.clear()
        if self.game.phase not in ("answer", "judge"):
            for seat, won in enumerate(self.game.won):
                for state in sorted(set(won)):
                    self.stage.map.add(self.stage.state(state), self.color(seat), STEADY, asking.DIM)

    def show_standings(self) -> "Act[None]":
        self._light_cards()
        self.stage.speak([line("{} has {}.", self.who(seat), len(won)) for seat, won in enumerate(self.game.won)])
        yield from self.stage.pause(1000, True)

    def extras(self) -> "list[tuple[str, Callable[[], Act[str | None]]]]":
        entries: "list[tuple[str, Callable[[], Act[str | None]]]]" = []
        if "read" in self.notes:
            entries.append((voiced("The question again"), self._read_again))
        if self.notes.get("card"):
            entries.append((voiced("The last card"), lambda: card.show_card(self, self.notes["card"])))
        if self.game.phase == "answer" and self._pupils.has_stand_in(self.game.player):
            entries.append((voiced("Not here today"), self._send_home))
        return entries

    def _read_again(self) -> "Act[str]":
        del self.notes["read"]
        yield from ()
        return PLAY_ON

    def _send_home(self) -> "Act[str]":
        self._pupils.send_home(self.game.player)
        self._pupils.call_on()
        self.notes.pop("read", None)
        yield from ()
        return "hand_over"

    # Asking.

    def question(self) -> "Act[str]":
        game = self.game
        if game.phase != "draw":
            self._pupils.set_levels()
            return (yield from asking.put(self, game, self._called(game.player)))
        if "card" not in self.notes:  # Later, the tap that puts the last answer away asks for the next card.
            yield from self._welcome()
        if self._time_is_up():
            self._light_cards()
            self.stage.page("State Quiz", big="TIME!")
            yield from self.think("", line("Time is up!"))
            return "stop"
        self._pupils.call_on()
        return "draw"

    def _welcome(self) -> "Act[None]":
        rounds, minutes = self.game.rounds, self.game.rules["minutes"]
        length = f"{rounds} question{'s' * (rounds > 1)} each." if minutes == "off" else f"A {minutes}-minute game."
        laid = self.stage.sheet == self.BOARD or not self.stage.settings.home_built  # A matrix has asked already.
        board = "" if laid else line("Lay down the quiz map, with no names.")
        say = board, line("Ready?")
        text = f"{board}\n\n{length}\nReady?"
        yield from self._show_first("State Quiz", text)
        self._think_ahead()
        yield from self.tap(0, text, "SPIN: turn a card", head="State Quiz", say=say)
        self._timed_to = self.stage.now

    def _show_first(self, head: str, text: str) -> "Act[None]":
        """Has a page on the screen, and any tune over, so that slow work can be done while the page is read."""
        stage = self.stage
        stage.page(head, text)
        while stage.console.busy or stage.console.playing:
            yield FRAME_MS
            stage.interrupted()

    def _think_ahead(self, later: int = 0) -> None:
        self._pupils.call_on(later)
        self.game.think_ahead()

    def _time_is_up(self) -> bool:
        """Everyone has as many turns, so the game stops after the last round that fits."""
        game, now = self.game, self.stage.now
        if game.rules["minutes"] == "off":
            return False
        played = self.notes["clock"] = self.notes.get("clock", 0) + now - self._timed_to
        self._timed_to = now
        return "stop" in game.actions() and bool(played + played // (game.round - 1) > game.rules["minutes"] * 60_000)

    # Telling.

    def on_question(self, event: "Event") -> None:
        self._pupils.note_mark()
        self.stage.play(tunes.CARD)

    def on_answer(self, event: "Event") -> "Act[None]":
        game, seat, answer = self.game, event["player"], event["answer"]
        self.stage.presses.hold_off(self.stage.now + _VERDICT_MS)
        if event["correct"]:
            effects.sparkle(self.stage, self.color(seat), tunes.GOOD)
            late = game.struck and game.players == 1
            text = "Only a first try wins the card." if late else f"{self._called(seat)} wins the card!"
            yield from self.announce(seat, text, 1100, big="YES!", say=_CHEERS[(game.round + seat) % len(_CHEERS)])
        elif answer:  # Whoever owns up to missing a flash card needs no telling.
            if game.player != seat and self.is_human(game.player):  # The next to try reads the clue afresh.
                self.notes.pop("read", None)
            self.stage.play(tunes.BAD)
            text, remark = f"Good try! It isn't\n{answer}.", line("Good try!")
            if game.kind == "find":
                text, remark = f"Good try! That is\n{answer}.", line("That is {}.", answer)
            elif game.kind == "own":  # Its answer may be "No".
                text = "Good try!"
            yield from self.announce(seat, text, 1700, big="OOPS", say=(line("Not that one."), remark))
        if event.get("first"):
            self.notes["right"] = event["correct"]
        if game.phase == "answer":  # A second try follows, and no reveal to file it behind.
            yield from self._pupils.file_answer(seat)

    def on_reveal(self, event: "Event") -> "Act[None]":
        """While the answer is read, the pupil's record is written, and the next question is worked out."""
        game, state, winner = self.game, event["state"], event["winner"]
        asker = (game.turn - (game.phase != "over")) % game.players
        self.notes["card"] = state
        self.notes.pop("read", None)
        self._light_cards()
        self.stage.map.set(self.stage.state(state), palette.WHITE if winner is None else self.color(winner), BLINK)
        head, text, say = self._explained(event["answer"], state, winner is None)
        watch.asked(game.question + "\n" + event["answer"] if game.kind == "own" else "")
        try:
            yield from self._show_first(head, text)
            yield from self._pupils.file_answer(asker)
            if game.phase == "draw":
                self._think_ahead(1 if game.turn == asker else 0)  # A team that plays alone has yet to move on.
            yield from self.tap(asker if winner is None else winner, text, "Tap SPIN to go on", head=head, say=say)
        finally:
            watch.asked("")
        self._pupils.next_up(asker)

    def _explained(self, answer: str, state: str, missed: bool) -> "tuple[str, str, Say]":
        """A page's title and text, and what is said. The name and the fact are of one state: the right answer's."""
        game, kind = self.game, self.game.kind
        say: "list[Words]" = [line("It was {}.", answer) if missed and kind != "find" else answer]
        if kind == "own":
            text = game.question
            if not game.answers:
                say = [line("Good try!") if missed else "", line("Tap to go on.")]
        else:
            about = card.read(state, self.stage)
            text = about.fact
            if kind != "fact":
                say.append(text)
            if kind == "capital":
                text, say[0] = f"About {about.name}:\n{text}", line("{} is the capital of {}.", answer, about.name)
            elif kind == "first":
                text = f"A state since {about.year}.\n{text}"
        if len(answer) > COLUMNS:
            return "The answer", answer, say
        rows = wrap(text)
        if len(rows) > asking.ROWS:
            text = "\n".join(rows[: asking.ROWS - 1] + ["…"])
        verdict = "✓ " if not missed else "Answer: " if kind == "own" else "Here is " if kind == "find" else "It was "
        return verdict + answer if len(verdict + answer) <= COLUMNS else answer, text, say

    def on_end(self, event: "Event") -> "Act[None]":
        return self._pupils.count_game()
