"""What the scenes of Buy & Sell and Junior share: trucks on the map, the wheel, cards and money."""

from micropython import const

from spinlight.rules import atlas, cards
from spinlight.rules.trucks import detail
from spinlight.scenes import ask, card, effects, money
from spinlight.scenes.presses import PREV, SPIN
from spinlight.scenes.scene import GameScene
from spinlight.scenes.stage import justify, several
from spinlight.show import palette, tunes
from spinlight.show.lights import BLINK, PULSE, STEADY
from spinlight.show.screen import COLUMNS
from spinlight.show.speech import line, voiced
from spinlight.show.text import capitals

if False:
    from collections.abc import Callable
    from typing import TypedDict

    from spinlight.rules.game import Event
    from spinlight.rules.trucks import TruckGame
    from spinlight.scenes.stage import Act, Say
    from spinlight.show.speech import Words

    class Notes(TypedDict, total=False):
        card: str  # the last one drawn
        skip: bool  # the rest of the set-up
        fresh: int  # the first release's: whose card is still being read
        unmet: list[int]  # Buy & Sell: the seats that have yet to hear of the state where they start
        offer: list[int]  # Buy & Sell: the first price as it would be paid, and the most that can be
        origin: str  # Junior: where the truck stood at the last spin
        step: int  # Junior: how far the child has counted


_STEP_MS = const(420)
_PARKED_MS = const(1100)
_LANDING_LEVEL = const(120)
_CLOSE = const(30)  # dollars behind the winner


def capital_of(state: cards.Card) -> "Words":
    return line("{} is the capital of {}.", state.capital, state.name)


def _how_far(steps: int) -> "Words":
    if steps > 1:
        return line("It's {} states away.", steps)
    return voiced("It's right next door!") if steps else voiced("It's right here!")


class TruckScene(GameScene):
    """Each page is about one truck. A turn is told to its end before the next player is asked anything."""

    game: "TruckGame"
    notes: "Notes"

    # The goals and their lights, as they were when the driver was asked. The game is past them while the truck drives.
    _goals: "list[str] | None" = None
    _backdrop: "list[tuple[str, int, int, int]]"
    _unseen: "tuple[Event, ...]" = ()  # what the bank paid the robots as they hurried to the end

    def prepare(self) -> "Act[None]":
        values, rules = self.stage.settings.values, self.game.rules
        if list(values["moves"]) != rules["moves"] or list(values["prices"]) != rules["prices"]:
            text = line("Trucks can't use your wheel, so this game has its own.")
            why = "\nThey need prices, and moves from 0 to 9."
            ask.wash(self.stage, palette.AMBER, BLINK, 255)
            self.stage.page("Your wheel", f"{text}{why}", "Tap SPIN to go on")
            yield from ask.linger(self.stage, text)

    def score(self, seat: int) -> str:
        return f"${self.game.money[seat]}"

    def final_words(self, seat: int) -> "Words":
        return line("{} has ${}.", self.who(seat), self.game.money[seat])

    def kind_word(self, losers: "list[int]") -> "Words":
        if len(losers) > 1:
            return line("Well driven, {}!", voiced("everyone"))
        close = max(self.game.money) - self.game.money[losers[0]] <= _CLOSE
        return line("So close, {}!" if close else "Well driven, {}!", self.who(losers[0]))

    def show_standings(self) -> "Act[None]":
        for seat in range(self.game.players):
            yield from self._show_purse(seat)

    def _show_purse(self, seat: int) -> "Act[None]":
        stage = self.stage
        if stage.console.has_voice:
            ask.wash(stage, self.color(seat))
            stage.speak(self.final_words(seat))
            yield from stage.pause(0, True)
        elif not stage.console.has_screen:
            yield from money.count(stage, self.game.money[seat], self.color(seat))

    def extras(self) -> "list[tuple[str, Callable[[], Act[str | None]]]]":
        state = self.notes.get("card")
        return [(voiced("The last card"), lambda: card.show_card(self, state))] if state else []

    # The map.

    def light_board(self) -> None:
        self._note_goals(self.game.turn)
        self.light_for(self.game.turn, self.game.at[self.game.turn])

    def _note_goals(self, driver: int) -> None:
        self._goals, self._backdrop = self.game.goals(driver), self.backdrop(driver)

    def backdrop(self, driver: int) -> "list[tuple[str, int, int, int]]":
        """The lights besides the trucks: a state, a colour, a pattern and a level for each."""
        return [(goal, self.color(driver), PULSE, 255) for goal in self.game.goals(driver)]

    def light_for(self, driver: int, at: str) -> None:
        """Every truck shines, and the goals of the driver, whose truck is `at`, pulse."""
        stage = self.stage
        if self._goals is None:
            self._note_goals(driver)
        stage.map.clear()
        for state, color, pattern, level in self._backdrop:
            stage.map.add(stage.state(state), color, pattern, level)
        for seat, state in enumerate(self.game.at):
            stage.map.add(stage.state(at if seat == driver else state), self.color(seat))

    def light_arrival(self) -> None:
        """The truck has its goal to itself while the deal is done."""
        self.stage.map.set(self.stage.state(self.game.at[self.game.turn]), self.color(self.game.turn), PULSE)

    # Questions.

    def your_turn(self) -> "Words":
        """It comes often, so it varies with where the wheel last stopped."""
        seat, way = self.game.turn, self.game.sector % 3
        if not self.is_human(seat):
            return line("Over to {}.", self.who(seat))
        if way:
            return line("Your turn, {}." if way == 1 else "Let's go, {}!", self.who(seat))
        return line("{}, you're up!", self.who(seat))

    def to_a_person(self, words: "Words") -> "Words":
        """Words for the driver. On a robot's turn they go unsaid, or a listener would take them for their own."""
        return words if self.is_human(self.game.turn) else ""

    def ask_to_drive(self, errand: str, goal: str, say: "Words") -> "Act[str]":
        """The spin for a move. `errand` and `say` both lead up to how far off `goal` is."""
        game = self.game
        if "fresh" in self.notes:  # A game from the first release, saved with a card still being read.
            yield from self._show_card(self.notes["fresh"], self.notes["card"])
            del self.notes["fresh"]
            self.light_board()
        steps = atlas.distance(game.at[game.turn], goal)
        far = f"{steps} state{'s' * (steps > 1)} away." if steps else "It's right here!"
        text = f"{errand}\n{atlas.name(goal)}.\n{far}\n\nNow: {atlas.name(game.at[game.turn])}"
        lines = self.your_turn(), self.to_a_person(say), self.to_a_person(_how_far(steps))
        yield from self.spin(text, "SPIN to drive", say=lines)
        return "spin"

    def ask_for_price(self, text: str, say: "Say", others: bool = False) -> "Act[int]":
        seat = self.game.turn
        self.light_arrival()
        lines = several(say) + (self.to_a_person(line("Spin a price, {}.", self.who(seat))),)
        return (yield from self.spin(text, "SPIN for a price", others=others, seat=seat, say=lines))

    def ask_to_sell(self, cheer: "Words", goods: str) -> "Act[int]":
        here = cards.card(self.game.at[self.game.turn])
        text = f"{cheer} Sell your {goods} in {here.capital}, the capital."
        return self.ask_for_price(text, (self.to_a_person(cheer), capital_of(here)))

    def ask_land(self) -> "Act[str]":
        game, stage = self.game, self.stage
        actions, goals = game.actions(), game.goals(game.turn)
        if len(actions) == 1 or len(goals) == 1:
            return self.suggestion()
        places = [detail(action) for action in actions]

        def moved(index: int) -> None:
            self.light_for(game.turn, game.at[game.turn])
            for place in places:
                if place not in goals:
                    stage.map.add(stage.state(place), palette.WHITE, STEADY, _LANDING_LEVEL)
            if index != ask.LEFT:
                place = places[index]  # A goal never goes dark.
                stage.map.set(stage.state(place), palette.WHITE, PULSE if place in goals else BLINK)

        labels, spoken = [], []
        for place in places:
            name, steps = atlas.name(place), min(atlas.distance(place, goal) for goal in goals)
            labels.append(justify(name, f"★+{steps}" if steps else "★", COLUMNS - 1))
            spoken.append(line("{}, {} from a package.", name, steps) if steps else line("{}, with a package!", name))
        text, marks = f"Spun {game.spun}. ★ = package\nWhere to?", ((game.sector, effects.MOVE),)
        say = self.to_a_person(line("Where to, {}?", self.who(game.turn)))
        return (
            yield from self.choose(
                text, actions, labels, moved=moved, marks=marks, say=say, spoken=spoken, places=places
            )
        )

    # Events.

    def follow(self, event: "Event") -> "Act[None]":
        """Money that robots earn unseen is told before the result, or their win would look like cheating."""
        if self._hurrying and event["event"] in ("sell", "bonus"):
            self._unseen += (event,)
        yield from super().follow(event)

    def on_end(self, event: "Event") -> "Act[None]":
        unseen, self._unseen = self._unseen, ()
        for seat in range(self.game.players if self.stage.console.has_screen or self.stage.by_ear else 0):
            if earned := sum([paid["amount"] for paid in unseen if paid["player"] == seat]):
                yield from self.pay(None, seat, earned, "for its last trips.", tunes.SALE)

    def on_start(self, event: "Event") -> None:
        self.stage.speak(self.SPOKEN_HELP)

    def show_set_up(self, seat: int, text: str, say: "Say") -> "Act[None]":
        """A page for putting a player's pieces on the map. Its title gives a child's colour, which the lights go by."""
        if "skip" in self.notes or not self.stage.settings.values["setup_facts"]:
            return
        name = self.name(seat)
        head = f"{name} is {self.color_names[seat]}" if self.names[seat] else name + " sets up"
        self.stage.play(tunes.CARD)
        heard = PREV
        while heard == PREV:
            heard = yield from self.tap(seat, text, "SPIN:go on  NEXT:skip", head=head, others=True, say=say)
        if heard != SPIN:
            self.notes["skip"] = True

    def on_turn(self, event: "Event") -> "Act[None]":
        if self.is_human(event["player"]):
            self.stage.play(tunes.YOUR_TURN)
        yield from ()

    def on_spin(self, event: "Event") -> "Act[None]":
        stage, seat, value, sector = self.stage, event["player"], event["value"], event["sector"]
        price, name = event["purpose"] == "price", capitals(self.name(seat))
        result = effects.PRICE if price else effects.MOVE
        yield from effects.turn_wheel(stage, sector, self.color(seat), result, name + " spins...")
        if price:
            remark = self.react_to(seat, value)
            stage.page(name + " spun", remark, big=f"${value}")
            stage.speak(line("${}!", value), remark)
        elif value:
            stage.page(name + " spun", big=str(value))
            stage.speak(line("{}!", value))
        else:
            effects.jam(stage, sector)
            driving = event["purpose"] == "move"
            stage.page(name + " spun", "Traffic Jam!\n" + ("Honk, honk!" if driving else "It counts as 0."), big="JAM!")
            stuck = voiced("Honk, honk!" if sector < 8 else "Oh no! Stuck!")
            stage.speak(voiced("Traffic jam!"), stuck if driving else line("{}!", 0))
        yield from stage.pause(1400 if price else 800 if value else 1900, True)

    def react_to(self, seat: int, price: int) -> "Words":
        return money.react(self.stage, price, self.game.rules["prices"], False)

    def on_move(self, event: "Event") -> "Act[None]":
        """Its pages show no money, as the game has already paid whatever is due at the end of the road."""
        stage, seat, path = self.stage, event["player"], event["path"]
        head, hurried = capitals(self.name(seat)) + " drives", False
        for state in path:
            self.light_for(seat, state)
            stage.map.set(stage.state(state), self.color(seat))
            if not hurried:
                stage.play(tunes.STEP)
                stage.page(head, "\nDriving to\n" + atlas.name(state), picture="truck")
                stage.speak(atlas.name(state))
                hurried = yield from stage.pause(_STEP_MS, True)
        here = self.game.at[seat]
        steps = min([atlas.distance(here, goal) for goal in self._goals or ()] or [0])
        if steps and not hurried:
            to_go = line("{} more to go.", steps)
            stage.page(head, f"Stopped in\n{atlas.name(here)}.\n\n{to_go}", picture="truck")
            stage.speak(to_go)
            yield from stage.pause(_PARKED_MS, True)

    def on_destination(self, event: "Event") -> "Act[None]":
        self.notes["card"] = event["state"]
        yield from self._show_card(event["player"], event["state"])

    def _show_card(self, seat: int, state: str) -> "Act[None]":
        name, fact = atlas.name(state), card.read(state, self.stage).fact
        say = line("{} goes to {}!", self.who(seat), name), fact
        yield from self.point_at(seat, state, f"Go to {name}!\n{fact}", say)

    def point_at(self, seat: int, state: str, text: str, say: "Say") -> "Act[None]":
        """A new goal blinks alone until a tap, while someone reads its card aloud."""
        self.blink_alone(self.stage.state(state), self.color(seat))
        self.stage.play(tunes.CARD)
        yield from self.tap(seat, text, "Tap SPIN to go on", say=say)

    def on_sell(self, event: "Event") -> "Act[None]":
        seat, amount = event["player"], event["amount"]
        yield from self.pay(None, seat, amount, "for the load!", tunes.SALE)
        stage, purses = self.stage, self.game.money
        rival = max([purse for other, purse in enumerate(purses) if other != seat])
        if purses[seat] - amount < rival < purses[seat] and self.game.phase != "over":
            news = line("{} takes the lead!", self.who(seat))
            stage.play(tunes.GOOD)
            yield from self.announce(seat, f"\n{news}", 1200, picture="truck", say=news)

    def pay(self, payer: "int | None", payee: int, amount: int, reason: str, tune: "tuple[int, ...]") -> "Act[None]":
        """Money changes hands: from a player, or from the bank."""
        stage = self.stage
        seat, source = (payee, voiced("The bank")) if payer is None else (payer, self.who(payer))
        deal, say = f"{source} pays {self.name(payee)}", line("{} pays {} ${}.", source, self.who(payee), amount)
        effects.sparkle(stage, self.color(payee), tune)
        if stage.settings.values["banker"] == "players" and amount and (stage.console.has_screen or stage.by_ear):
            yield from self.tap(
                seat, f"{deal} {reason}\n${amount}: {money.bills(amount)}.", "Tap SPIN when paid", say=say
            )
            return
        hurried = yield from self.announce(seat, f"{deal}\n{reason}", 1700, big=f"${amount}", say=say)
        for player in (payee,) if payer is None else (payer, payee):
            if not (hurried and stage.console.has_voice):
                yield from self._show_purse(player)
