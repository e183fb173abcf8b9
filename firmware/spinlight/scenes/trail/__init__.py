"""Wagon Trail at the table. This file asks an ordinary turn's question, and hands the rest to the other parts."""

from micropython import const

from spinlight.rules.trail import tables
from spinlight.scenes.stage import justify
from spinlight.scenes.trail import lights, telling
from spinlight.scenes.trail.base import STORY, TrailScene, counted, fitted, goods, look_up, option, worth
from spinlight.show import tunes
from spinlight.show.speech import line, voiced

if False:
    from collections.abc import Callable
    from typing import Any

    from spinlight.rules.game import Event
    from spinlight.rules.trail.wagon import Train
    from spinlight.scenes.stage import Act, Stage
    from spinlight.show.speech import Words

_WINTER_NOTICE = const(5)  # rounds
_LABELS = {"travel": voiced("Travel"), "rest": voiced("Rest"), "hunt": voiced("Hunt"), "trade": voiced("Trade")}
# These are shown as they come, or not at all.
_NO_NEWS = ("start", "order", "shop", "buy", "slowed", "arrive", "out", "end")


class Scene(TrailScene):
    BOARD = "trail"

    def __init__(self, stage: "Stage", game: "Train", seats: "list[str]", notes: "dict[str, Any]") -> None:
        super().__init__(stage, game, seats, notes)
        self._plan: "list[str]" = []  # the rest of what one answer asked for; undo takes it all back together
        if game.own:
            from spinlight.scenes.trail import own

            self.words_file = own.keep(self)

    def prepare(self) -> "Act[None]":
        from spinlight.scenes.trail import outfitting

        outfitting.seat_riders(self)
        yield from ()

    def score(self, seat: int) -> str:
        return f"${self.game.wagons[seat].money}" if self.game.wagons[seat].profession else ""

    def final_score(self, seat: int) -> str:
        return "out" if self.game.wagons[seat].status == "out" else worth(self.game, self.game.scores[seat])

    def final_words(self, seat: int) -> "Words":
        if self.game.wagons[seat].status == "out":
            return line("{} is out.", self.who(seat))
        return line("{} scores {}.", self.who(seat), self.game.scores[seat])

    def has_finished(self, seat: int) -> bool:
        return seat in self.notes.get("ended", ())

    def summary(self) -> "list[str]":
        from spinlight.scenes.trail import ledger

        return ledger.summary(self)

    def how_to_play(self) -> str:
        text, hurry = look_up(STORY, "help")
        return text.format(goods("food", self.game.trail.meal_cards)) + (hurry if self.game.winter else "")

    def extras(self) -> "list[tuple[str, Callable[[], Act[str | None]]]]":
        from spinlight.scenes.trail import ledger

        entries: "list[Any]" = [
            (voiced("All about my wagon"), lambda: ledger.show_wagon(self)),
            (voiced("All the wagons"), lambda: ledger.show_race(self)),
        ]
        if "read" in self.notes:
            entries.append((voiced("What just happened"), lambda: ledger.read_again(self)))
        return entries

    def light_board(self) -> None:
        self.notes["at"] = [wagon.at for wagon in self.game.wagons]
        if not self._plan and "tale" not in self.notes:  # Otherwise it would be drawn again before anyone saw it.
            lights.light(self, self.game.player)

    def question(self) -> "Act[str]":
        notes = self.notes
        if not self._plan and ("tale" in notes or "pages" in notes):
            yield from telling.catch_up(self)
            self.light_board()
        notes["asked"] = self.game.player
        while not self._plan:
            self._plan = yield from self._ask()
            if self._plan == ["trade"] and self.is_human(self.game.player):  # It waits for both its cards.
                notes["trade"], self._plan = [], []
        return self._plan.pop(0)

    def _ask(self) -> "Act[list[str]]":
        """The actions that one answer asks for."""
        phase = "want" if "trade" in self.notes else self.game.phase
        if phase == "turn":
            return [(yield from _turn(self))]
        if phase in ("shop", "profession", "want", "give"):
            from spinlight.scenes.trail import outfitting

            ask = {"shop": outfitting.shop, "profession": outfitting.pick_job}.get(phase, outfitting.trade)
            return (yield from ask(self))
        from spinlight.scenes.trail import questions

        return [(yield from questions.ASKERS[phase](self))]

    def tell(self, event: "Event") -> "Act[None]":
        """Events gather into a tale, which is read out before the next roll or question."""
        kind = event["event"]
        yield from super().tell(event)
        if kind not in _NO_NEWS and (kind != "turn" or event["winter"]) and not self.robots_are_alone():
            self.notes.setdefault("tale", []).append(event)

    def on_start(self, event: "Event") -> None:
        self.light_board()

    def on_happening(self, event: "Event") -> None:
        self.notes["card"] = event["card"]

    def on_roll(self, event: "Event") -> "Act[None]":
        return telling.roll(self, event)

    def on_slowed(self, event: "Event") -> "Act[None]":
        return telling.halve(self, event)

    def on_move(self, event: "Event") -> "Act[None]":
        return telling.drive(self, event)

    def on_shop(self, event: "Event") -> None:
        self.notes["cart"], self.notes["outside"] = [], self.game.round > 0

    def on_buy(self, event: "Event") -> "Act[None]":
        self.notes.setdefault("cart", []).append(event["item"])
        self.stage.play(tunes.PICKED)
        if self._plan:
            self.stage.page(self.head(event["player"]), "\nLoading the wagon...", picture="wagon")
        if self._plan or not self.is_human(event["player"]):
            yield from self.stage.pause(110)

    def on_arrive(self, event: "Event") -> "Act[None]":
        """A journey's end is told at once, and only once, though the menu may have it shown again."""
        if event["player"] not in self.notes.setdefault("ended", []):
            self.notes["ended"].append(event["player"])
            self.notes.setdefault("tale", []).append(event)
        return telling.catch_up(self)

    on_out = on_arrive

    def on_end(self, event: "Event") -> "Act[None]":
        yield from telling.catch_up(self)
        self.light_board()
        from spinlight.scenes.trail import ledger

        yield from ledger.show_scores(self)


def _turn(scene: "TrailScene") -> "Act[str]":
    game, wagon = scene.game, scene.game.wagon
    actions = game.actions()
    details = {
        "travel": "half speed" if wagon.slowed else "6 is risky" if wagon.ailing else "",
        "rest": f"{len(wagon.ailing)} ill" if wagon.ailing else "",
        "hunt": goods("bullets", wagon.cards["bullets"])
        if game.as_designed or game.for_sale("food")
        else "food is full",
        "trade": "" if game.as_designed else f"{game.trail.trades - wagon.trades} left",
    }
    labels = [option(_LABELS[action], details[action]) for action in actions]
    ahead = game.trail.path(wagon.at, wagon.route, tables.SPACE_COUNT)
    stop = "the finish" if ahead[-1] == tables.FINISH else game.trail.name(ahead[-1])
    text = fitted(f"{len(ahead)} to {stop}", f"{len(ahead)}: {stop}")
    say: "list[Words]" = []
    if scene.is_human(game.player):
        who = scene.who(game.player)
        say.append(line("Your turn, {}." if game.round % 2 else "Over to you, {}.", who))
        food = f"Food {wagon.cards['food'] * tables.POUNDS_A_CARD} lb"
        tile = lights.hungry_tile(wagon)
        if tile:
            need = game.trail.meal_cards * tables.POUNDS_A_CARD
            text = food + (": too low!" if wagon.could_starve() else ": low")
            text += f"\nNeed {need} in " + counted(tile - wagon.at, "space")
            say.append(line("Food is low."))
        else:
            text += "\n" + justify(food, f"Oxen {wagon.cards['ox']}")
        text += _winter_line(game)
    return (yield from scene.choose(text, actions, labels, say=say, spoken=[_LABELS[action] for action in actions]))


def _winter_line(game: "Train") -> str:
    rounds = game.rounds_to_winter()
    if rounds is None or rounds > _WINTER_NOTICE:
        return ""
    if rounds:
        return "\nWinter in " + counted(rounds, "round")
    return "\nWinter! " + goods("clothing", game.wagon.cards["clothing"])
