"""Junior at the table."""

from spinlight.rules import atlas
from spinlight.rules.junior import SALES
from spinlight.scenes import card
from spinlight.scenes.trucking import TruckScene
from spinlight.show import tunes
from spinlight.show.speech import line, voiced
from spinlight.show.text import capitals

if False:
    from spinlight.rules.game import Event
    from spinlight.rules.junior import Rules
    from spinlight.scenes.stage import Act


class Scene(TruckScene):
    game: "Rules"

    HOW_TO_PLAY = (
        "Turn a card. Its state pulses on the map. Spin, and your truck drives toward it.\f"
        "When you get there, spin a price. The bank pays you!\f"
        "After four sales, drive home. The first one home gets $50 more. The most money wins."
    )
    SPOKEN_HELP = voiced("Drive to four states, and then home. The most money wins!")
    UNSHOWN = ()

    def has_finished(self, seat: int) -> bool:
        return self.game.is_home(seat)

    def question(self) -> "Act[str]":
        game, seat = self.game, self.game.turn
        homeward, here = game.sold[seat] == SALES, atlas.name(game.at[seat])
        if game.phase == "land":
            return (yield from self.ask_land())
        if game.phase == "move":
            goal = game.goals(seat)[0]
            errand = "Last trip! Go home to" if homeward else f"Trip {game.sold[seat] + 1} of {SALES}: go to"
            say = line("Drive home to {}." if homeward else "Drive to {}.", atlas.name(goal))
            return (yield from self.ask_to_drive(errand, goal, say))
        if game.phase == "price":
            cheer = line("Welcome home to {}!" if homeward else "You made it to {}!", here)
            yield from self.ask_to_sell(cheer, "load")
            return "spin"
        if self.is_human(seat):
            text = f"Your truck is loaded in {here}. Where will it go?"
            yield from self.tap(seat, text, "SPIN: turn your card", say=(self.your_turn(), voiced("Turn the card.")))
        return "draw"

    def on_place(self, event: "Event") -> "Act[None]":
        seat, state = event["player"], event["state"]
        name, fact = atlas.name(state), card.read(state, self.stage).fact
        self.notes["card"] = state
        self.blink_alone(self.stage.state(state), self.color(seat))
        say = line("{} starts in {}.", self.who(seat), name), fact
        yield from self.show_set_up(seat, f"Truck: {name}\n{fact}", say)

    def on_move(self, event: "Event") -> "Act[None]":
        seat, path = event["player"], event["path"]
        if self.stage.settings.values["count_steps"] and self.is_human(seat) and path:
            yield from self._count_steps(seat, path)
            event = {"player": seat, "path": path[-1:]}
        yield from super().on_move(event)

    def _count_steps(self, seat: int, path: "list[str]") -> "Act[None]":
        """The child drives, one state a tap. The note `step` counts them, so that a power cut loses none."""
        places, head = [self.notes.get("origin", path[0])] + path, capitals(self.name(seat)) + " drives"
        for step in range(self.notes.get("step", 0), len(path)):
            self.notes["step"] = step
            self.light_for(seat, places[step])
            say = ("" if step else voiced("Count with me!"), step + 1)
            yield from self.tap(
                seat, "Count out loud!", "Tap SPIN to drive", f"{step + 1}", head=head, say=say, quick=True
            )
            self.stage.play(tunes.STEP)
        self.notes.pop("step", None)

    def on_spin(self, event: "Event") -> "Act[None]":
        self.notes["origin"] = self.game.at[event["player"]]
        yield from super().on_spin(event)

    def on_destination(self, event: "Event") -> "Act[None]":
        seat, state = event["player"], event["state"]
        if self.game.sold[seat] < SALES:
            yield from super().on_destination(event)
        else:
            done, home = voiced("That's all four sales!"), atlas.name(state)
            say = (done, line("{} goes home to {}!", self.who(seat), home))
            yield from self.point_at(seat, state, f"{done}\n\nNow go home to {home}.", say)

    def on_bonus(self, event: "Event") -> "Act[None]":
        self.stage.speak(voiced("First one home!"))
        yield from self.pay(None, event["player"], event["amount"], "for being home first!", tunes.GOOD)
