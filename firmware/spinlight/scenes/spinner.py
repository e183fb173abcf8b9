"""The spinner at the table: any wheel, the deck, and a light for any state."""

from spinlight.rules import atlas, wheel
from spinlight.rules.spinner import COMMON
from spinlight.scenes import ask, card, effects
from spinlight.scenes.companion import CompanionScene
from spinlight.scenes.presses import NEXT, SPIN
from spinlight.scenes.prompt import HOLD
from spinlight.show import palette, tunes
from spinlight.show.lights import BLINK, PULSE
from spinlight.show.screen import LARGE_COLUMNS
from spinlight.show.speech import line, voiced

if False:
    from collections.abc import Callable

    from spinlight.rules.game import Event
    from spinlight.rules.spinner import Rules
    from spinlight.scenes.companion import CompanionNotes, Kind
    from spinlight.scenes.stage import Act
    from spinlight.show.speech import Words

    class Notes(CompanionNotes, total=False):
        move: tuple[int | str, int]  # the last spin's face and pixel, unless a card has been drawn since
        price: tuple[int, int]
        lit: str  # the state that was last lit or put out


# The words of the common wheels, which the rules can't mark for the voice.
_WORDS = (
    voiced("Six colors"), voiced("Hands and feet"), voiced("Yes or no"), voiced("yes"), voiced("no"),
    voiced("left hand"), voiced("right hand"), voiced("left foot"), voiced("right foot"),
)  # fmt: skip


def _said(face: "int | str") -> "Words":
    if isinstance(face, int):
        return line("Minus {}!", -face) if face < 0 else line("{}!", face)
    color = palette.named_in(face)
    limb = face[: -len(color) - 1]
    return line("{}, {}!", limb, color) if color and limb in _WORDS else line("{}!", face)


class Scene(CompanionScene):
    game: "Rules"
    notes: "Notes"

    TITLE = "Spinner"
    OTHERS = voiced("Change the wheel")
    HOW_TO_PLAY = (
        "SPIN turns the wheel. The menu has other wheels, with numbers, colors or words.\f"
        "NEXT draws a card and lights its state. The menu can light any state, or put it out."
    )
    SPOKEN_HELP = voiced("Press to spin. The menu has other wheels.")
    UNSHOWN = ("start", "shuffle")

    def kinds(self) -> "list[Kind]":
        return [
            (title, title if title in _WORDS else line("{} to {}", 1, len(moves)), {"moves": list(moves), "prices": []})
            for title, moves in COMMON
        ]

    def light_board(self) -> None:
        stage = self.stage
        stage.map.clear()
        for state in self.game.lit:
            stage.map.add(stage.state(state), palette.AMBER)
        if self.game.drawn:
            stage.map.add(stage.state(self.game.drawn), palette.WHITE, PULSE)

    def extras(self) -> "list[tuple[str, Callable[[], Act[str | None]]]]":
        entries, state = super().extras() + [(voiced("Light a state"), self._light)], self.game.drawn
        return entries + [(voiced("The last card"), lambda: card.show_card(self, state))] if state else entries

    def _light(self) -> "Act[str | None]":
        stage, lit = self.stage, self.game.lit
        states = sorted(atlas.CODES, key=atlas.name)

        def moved(index: int) -> None:
            self.light_board()
            if index != ask.LEFT:
                stage.map.set(stage.state(states[index]), palette.WHITE, BLINK)

        names = [atlas.name(state) for state in states]
        labels = [name + " ✓" if state in lit else name for state, name in zip(states, names)]
        choice = ask.Choice(stage, stage.page("Light on or off"), labels, moved=moved, spoken=names, places=states)
        index = yield from choice.ask(states.index(self.notes.get("lit", states[0])))
        self.light_board()
        return None if index == ask.LEFT else "light:" + states[index]

    def question(self) -> "Act[str]":
        """The deck goes with the trucks' wheel. With any other, a child who holds SPIN too long still gets a spin."""
        held = voiced("Let go for a card") if self.game.rules["prices"] else ""
        hint = "SPIN:spin  NEXT:card" if held else "Press SPIN"
        while True:
            if ("price" if held else "move") in self.notes:
                heard = yield from self._show_spin(hint, held)
            elif self.game.drawn:
                name, fact = atlas.name(self.game.drawn), card.read(self.game.drawn, self.stage).fact
                self.draw(name + "\n" + fact, hint)
                heard = yield from self.wait((name, fact), held=held)
            else:
                self.draw("Other wheels are in the menu: press BACK.", hint, "?")
                heard = yield from self.wait(voiced("Ready to spin!"), held=held)
            if heard in (SPIN, NEXT, HOLD):
                return "spin" if heard == SPIN else "draw"

    def _show_spin(self, hint: str, held: str) -> "Act[int]":
        face, pixel = self.notes["move"]
        color = palette.named_in(face) if isinstance(face, str) else ""
        big, text, say, result = str(face), "", [_said(face)], [(pixel, effects.MOVE)]
        if self._is_jam(face):
            big, text, say = "JAM!", "Traffic Jam!", [voiced("Traffic jam!")]
        elif len(big) > LARGE_COLUMNS:
            big, text = color or "★", big
        if "price" in self.notes:
            price, price_pixel = self.notes["price"]
            if isinstance(face, int) and not text:
                big, text = f"{face} ${price}", f"Move {face}"
            text += f"\nPrice ${price}"
            say.append(line("${}!", price))
            result.insert(0, (price_pixel, effects.PRICE))
        self.draw(text, hint, big, "spun")
        if str(face).lower() == color:  # The ring's colour says it all, and a white pointer would be another.
            result.pop()
        return (yield from self.wait(say, result, palette.color(color) if color else palette.OFF, held))

    def _is_jam(self, face: "int | str") -> bool:
        return face == 0 and wheel.has_jams(self.game.rules)

    def on_spin(self, event: "Event") -> "Act[None]":
        stage, sector = self.stage, event["sector"]
        if event["purpose"] == "price":
            self.notes["price"] = event["value"], sector
        else:
            self.notes["move"] = event["value"], sector
            yield from effects.turn_wheel(stage, sector, self.color(event["player"]), head="Spinning...")
            if self._is_jam(event["value"]):
                effects.jam(stage, sector)
                stage.page(self.TITLE, "Traffic Jam!", big="JAM!")
                yield from stage.pause(900)

    def on_card(self, event: "Event") -> None:
        self.notes.pop("move", None)
        self.notes.pop("price", None)
        self.stage.play(tunes.CARD)

    def on_light(self, event: "Event") -> None:
        self.notes["lit"] = event["state"]
