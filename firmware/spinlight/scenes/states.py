"""Buy & Sell at the table."""

from micropython import const

from spinlight.rules import atlas
from spinlight.rules.states import OWN_PACKAGE_FEE
from spinlight.rules.trucks import detail
from spinlight.scenes import ask, card, effects, money
from spinlight.scenes.presses import NEXT, SPIN
from spinlight.scenes.trucking import TruckScene, capital_of
from spinlight.show import tunes
from spinlight.show.lights import BLINK, PULSE, STEADY
from spinlight.show.screen import COLUMNS
from spinlight.show.speech import line, voiced

if False:
    from spinlight.rules.game import Event
    from spinlight.rules.states import Rules
    from spinlight.scenes.stage import Act, Say
    from spinlight.show.speech import Words

_PARKED = const(110)  # the level of a package that is not the driver's goal


class Scene(TruckScene):
    game: "Rules"

    HOW_TO_PLAY = (
        "Spin, then drive toward another player's package. Your goals pulse on the map.\f"
        "Buy it: you spin a price. The seller takes it, or has you spin once more.\f"
        "A card says where to haul it. There you spin a price, and the bank pays you.\f"
        "When every package is delivered, the most money wins."
    )
    SPOKEN_HELP = voiced("Buy each other's packages, and deliver them. The most money wins!")
    UNSHOWN = ()

    _spun = False  # The press that settled an earlier question was this spin, too.

    def has_finished(self, seat: int) -> bool:
        return self.game.phase != "new" and not self.game.has_work(seat)

    def backdrop(self, driver: int) -> "list[tuple[str, int, int, int]]":
        game = self.game
        goals = game.goals(driver) if game.phase != "order" else ()
        return [
            (state, self.color(owner), PULSE, 255) if state in goals else (state, self.color(owner), STEADY, _PARKED)
            for state, owner in game.packages
        ] + (super().backdrop(driver) if game.cargo[driver] else [])

    def question(self) -> "Act[str]":
        if self._spun:
            self._spun = False
            return "spin"
        asking = {
            "order": self._ask_order,
            "move": self._ask_move,
            "land": self.ask_land,
            "product": self._ask_product,
            "price": self._ask_price,
            "haggle": self._ask_haggle,
            "draw": self._ask_draw,
        }[self.game.phase]
        return (yield from asking())

    def _ask_order(self) -> "Act[str]":
        best = max(spin or 0 for spin in self.game.order_spins)
        rule = voiced("The highest spin goes first.")
        say = (rule if not best else "", self.your_turn())
        yield from self.spin(rule + f"\n\nTo beat: {best}" * (best > 0), "Press SPIN", say=say)
        return "spin"

    def _ask_move(self) -> "Act[str]":
        game = self.game
        if "stay" in game.actions():
            text = line("Only your own packages are left. Hauling one pays ${}.", OWN_PACKAGE_FEE)
            labels = (voiced("Spin and fetch one"), voiced("Wait for a buyer"))
            say = (self.your_turn(), self.to_a_person(text))
            return (yield from self.choose(text, ("spin", "stay"), labels, names=("again", "keep"), say=say))
        cargo, here = game.cargo[game.turn], game.at[game.turn]
        goal = min(game.goals(game.turn), key=lambda goal: atlas.distance(here, goal))
        if cargo:
            return (yield from self.ask_to_drive(f"Haul {cargo} to", goal, line("Drive to {}.", atlas.name(goal))))
        say_nearest = line("The nearest package is in {}.", atlas.name(goal))
        return (yield from self.ask_to_drive("Nearest package:", goal, say_nearest))

    def _ask_product(self) -> "Act[str]":
        """Naming the goods changes nothing, so between two people at a screen it shares the buyer's press."""
        game, stage = self.game, self.stage
        actions, seller = game.actions(), game.player
        index = actions.index(self.suggestion())
        if not self.is_human(seller) or not (stage.console.has_screen or stage.by_ear):
            return actions[index]
        products, place = [detail(action) for action in actions], atlas.name(game.at[game.turn])
        if stage.by_ear or not self.is_human(game.turn):
            self.light_arrival()
            say = line("{}, you have a buyer in {}! What will you sell?", self.who(seller), place)
            return (yield from self.choose(f"A buyer in {place}! What will you sell?", actions, products, say=say))
        while True:
            text = f"In {place}, you buy from {self.name(seller)}:\n◄ {products[index]} ►\n\nNEXT: other goods"
            heard = yield from self.ask_for_price(text, self._on_sale(seller, products[index]), others=True)
            if heard == SPIN:
                self._spun = True
                return actions[index]
            index = (index + (1 if heard == NEXT else -1)) % len(actions)
            stage.play(tunes.MOVED)

    def _on_sale(self, seller: int, product: "str | None") -> "Words":
        return line("{} is selling {}.", self.who(seller), product or "")

    def _ask_price(self) -> "Act[str]":
        game = self.game
        place = atlas.name(game.at[game.turn])
        if game.second_spin:
            final, first = voiced("This price is final."), self.notes.get("offer")
            yield from self.ask_for_price(final + (f"\n\nThe first was ${first[0]}." if first else ""), final)
        elif game.seller is None:
            yield from self.ask_to_sell(line("You made it to {}!", place), game.cargo[game.turn] or "")
        else:
            text = f"In {place}, you buy {game.product} from {self.name(game.seller)}."
            yield from self.ask_for_price(text, self._on_sale(game.seller, game.product))
        return "spin"

    def _ask_haggle(self) -> "Act[str]":
        game = self.game
        most = max(game.rules["prices"]) + game.rules["markup"] if game.seller is None else game.money[game.turn]
        if game.seller is not None and most <= min(game.rules["prices"]):  # No spin could change what the buyer pays.
            return "accept"
        take = self._paid(game.spun, most)
        self.notes["offer"] = [take, most]
        self.light_arrival()
        labels = line("Take ${}", take), voiced("Spin once more")
        say: "Say" = ()
        spoken: "tuple[Words, Words]" = labels
        if self.is_human(game.player):  # Both choices are named, and then which one a tap would make.
            say = line("{}, will you take ${}, or try for more?", self.who(game.player), take)
            spoken = self._on_offer(line("take ${}", take)), self._on_offer(voiced("try for more"))
        return (
            yield from self.choose(
                "from the bank" if game.seller is None else "from " + self.name(game.turn),
                ("accept", "again"),
                labels,
                big=f"${take}",
                names=("keep", "again"),
                marks=((game.sector, effects.PRICE),),
                say=say,
                spoken=spoken,
            )
        )

    def _paid(self, price: int, most: int) -> int:
        """What a spin comes to: the bank adds the markup, and a buyer pays no more than they have."""
        paid: int = price + (self.game.rules["markup"] if self.game.seller is None else 0)
        return min(paid, most)

    def _on_offer(self, choice: "Words") -> "Words":
        return line("Tap to {}, or hold to switch." if self.stage.by_ear else "Tap to {}.", choice)

    def react_to(self, seat: int, price: int) -> "Words":
        game = self.game
        if not (game.second_spin and "offer" in self.notes):
            return money.react(self.stage, price, game.rules["prices"], game.seller is not None)
        first, most = self.notes["offer"]
        gain = self._paid(price, most) - first
        if not gain:
            return voiced("Just the same!")
        self.stage.play(tunes.GOOD if gain > 0 else tunes.BAD)
        gambler = self.who(seat if game.seller is None else game.seller)
        return line("It paid off, {}! ${} more!" if gain > 0 else "Bad luck, {}! ${} less.", gambler, abs(gain))

    def _ask_draw(self) -> "Act[str]":
        """The tap is the last chance to undo a price."""
        game = self.game
        if self.is_human(game.turn) or (game.seller is not None and self.is_human(game.seller)):
            loaded = line("{} has loaded {}.", self.who(game.turn), game.cargo[game.turn] or "")
            say = (loaded, voiced("Turn the card."))
            yield from self.tap(game.turn, f"{loaded}\n\nWhere must it go?", "SPIN: turn the card", say=say)
        return "draw"

    def on_place(self, event: "Event") -> "Act[None]":
        """One page for each player, once the truck is dealt. A state's fact waits until a truck comes to it."""
        stage, seat, state = self.stage, event["player"], event["state"]
        if event["piece"] != "truck":
            return
        self.notes["unmet"] = list(range(self.game.players))
        stage.map.clear()
        stage.map.add(stage.state(state), self.color(seat))
        names = []
        for place, owner in self.game.packages:
            if owner == seat:
                stage.map.add(stage.state(place), self.color(seat), BLINK)
                names.append(atlas.name(place))
        text = f"Truck: {atlas.name(state)}\nPackages:\n " + "\n ".join(names)
        listed: "Words" = names[0]
        for name in names[1:]:
            listed = line("{} and {}" if name == names[-1] else "{}, {}", listed, name)
        say = line("{} starts in {}.", self.who(seat), atlas.name(state)), line("Packages are in {}.", listed)
        yield from self.show_set_up(seat, text, say)

    def on_turn(self, event: "Event") -> "Act[None]":
        seat = event["player"]
        if seat in self.notes.get("unmet", ()):
            yield from self._visit(seat, self.game.at[seat])
            self.notes["unmet"].remove(seat)
        yield from super().on_turn(event)

    def on_move(self, event: "Event") -> "Act[None]":
        yield from super().on_move(event)
        if self.game.seller is not None:  # The truck has come to a package.
            yield from self._visit(event["player"], self.game.at[event["player"]])

    def _visit(self, seat: int, state: str) -> "Act[None]":
        """The state's capital and its fact, if this table can show or say them."""
        stage = self.stage
        if stage.settings.values["setup_facts"] and (stage.console.has_screen or stage.by_ear):
            self.notes["card"] = state
            here = card.read(state, stage)
            head, text = "In " + here.name, "Capital: " + here.capital
            if len(text) > COLUMNS:
                head, text = f"Capital of {here.name}:", here.capital
            self.blink_alone(stage.state(state), self.color(seat))
            stage.play(tunes.CARD)
            say = line("{} is in {}.", self.who(seat), here.name), here.fact, capital_of(here)
            yield from self.tap(seat, f"{text}\n{here.fact}", "Tap SPIN to go on", head=head, say=say)

    def on_tie(self, event: "Event") -> "Act[None]":
        self.stage.page("Who goes first?", "The highest spin again.", big="TIE!")
        self.stage.speak(voiced("A tie! Spin again."))
        yield from self.stage.pause(1300, True)

    def on_first(self, event: "Event") -> "Act[None]":
        seat = event["player"]
        effects.sparkle(self.stage, self.color(seat), tunes.GOOD)
        yield from self.announce(seat, "goes first!", 1300, self.name(seat), say=line("{} goes first!", self.who(seat)))

    def on_stay(self, event: "Event") -> "Act[None]":
        seat = event["player"]
        if self.is_human(seat):  # Time to take it back, before a robot's spin.
            ask.wash(self.stage, self.color(seat))
            yield from self.announce(seat, "\nWaiting for a buyer.", 900, picture="truck")

    def on_buy(self, event: "Event") -> "Act[None]":
        seat, seller = event["player"], event["seller"]
        if seat == seller:
            self.stage.play(tunes.LOADED)
        else:
            yield from self.pay(seat, seller, event["amount"], "for " + event["product"], tunes.LOADED)
