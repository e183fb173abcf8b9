"""Wagon Trail's rules: what each action does, and whose turn comes next. Only this module passes the turn.

It calls on journey, which calls on fortune, and they on wagon and tables. T- and D-numbers are those of
docs/reference/trail-rules.md.
"""

from spinlight.rules.trail import fortune, journey
from spinlight.rules.trail.player import choose
from spinlight.rules.trail.wagon import Train

__all__ = ["Rules", "choose"]


class Rules(Train):
    """An action that leaves the player with another choice returns that phase. Otherwise the turn is over."""

    PHASES = ("profession", "shop", "turn", "want", "give", "heal", "river", "fork", "starving", "stranded", "raft")

    def _carry_out(self, verb: str, *detail: str) -> None:
        """Does an action, and passes the turn until somebody has a question or no wagon is on its way."""
        phase = getattr(self, "_do_" + verb)(*detail)
        while not phase and self.on_the_way():
            place = (self.order.index(self.player) + 1) % self.players
            if place == 0:
                self.round += 1
            self.pass_to(self.order[place])
            if self.round == 0:
                phase = self._set_out()
            elif self.wagon.status == "travelling":
                phase = self._begin_turn()
        if phase:
            self.phase = phase
        else:
            from spinlight.rules.trail import score

            self._finish([score.total(self, seat) for seat in range(self.players)], None if self.first_arrival else [])

    def _begin_turn(self) -> str:
        """Applies winter and the order of T13. Gives the phase, or "" if the player is left with nothing to do."""
        wagon = self.wagon
        wintry = self.winter is not None and self.round >= self.winter and wagon.route != "raft"
        if self.winter and self.round >= self.winter + self.trail.winter_rounds and not self.rules["gentle"]:
            fortune.put_out(self, "snowed_in")
            return ""
        self.tell("turn", round=self.round, winter=wintry)
        spared = wintry and self.round % 2 and wagon.job().ability == "warm"
        if wintry and not spared and not fortune.lose(self, "clothing", 1, "winter"):
            fortune.lose_person(self, "winter")
        if wagon.status == "out":
            return ""
        if wagon.delayed:
            wagon.delayed -= 1
            self.tell("missed")
            return ""
        return "starving" if wagon.owed else "stranded" if wagon.broken else "raft" if wagon.route == "raft" else "turn"

    # Setting out.

    def _do_start(self) -> str:
        self._chance.shuffle(self.order)
        self._emit("order", order=self.order[:])
        if self.rules["professions"] == "deal":
            names = [job.name for job in self.trail.professions]
            for seat in self.order:
                self.pass_to(seat)
                self._take_up(self.draw(names))
        self.pass_to(self.order[0])
        return self._set_out()

    def _do_profession(self, name: str) -> str:
        self._take_up(name)
        return self._set_out()

    def _take_up(self, profession: str) -> None:
        wagon = self.wagon
        wagon.profession = profession
        wagon.money = wagon.job().money
        self.tell("profession", name=profession, money=wagon.money)

    def _set_out(self) -> str:
        if not self.wagon.profession:
            return "profession"
        at_a_fort = self.trail.kinds[self.wagon.at] == "fort"
        return "shop" if (at_a_fort or not self.as_designed) and journey.open_shop(self) else ""

    # On the way.

    def _do_travel(self) -> str:
        journey.roll_to_travel(self)
        return journey.carry_on(self)

    def _do_rest(self) -> str:
        if self.roll("rest") % 2 == 0:
            fortune.heal_one(self, "any", "rest")
        return journey.carry_on(self)

    def _do_heal(self, who: str) -> str:
        fortune.heal(self, who, self.healer)
        self.phase = "turn"
        return journey.carry_on(self)

    def _do_mend(self) -> None:
        if fortune.roll_to_mend(self):
            self.tell("mended", part=self.wagon.broken, by="roll")
            self.wagon.broken = None

    _do_hunt = journey.hunt
    _do_cross = journey.cross
    _do_route = journey.take_route
    _do_raft = journey.paddle

    # Buying and trading.

    def _do_buy(self, item: str) -> str:
        price = self.trail.supplies[item].price
        self.wagon.money -= price
        self.wagon.cards[item] += 1
        if self.as_designed:
            self.stock[item] -= 1
        self.tell("buy", item=item, count=1, cost=price)
        return "shop"

    def _do_leave(self) -> None:
        pass

    def _do_trade(self) -> str:
        return self._do_want(self.wagon.broken or "")

    def _do_want(self, item: str) -> str:
        self.wanted = item
        return "give" if item else "want"

    def _do_give(self, given: str) -> None:
        wagon = self.wagon
        wagon.remove(given, 1)
        wagon.trades += 1
        if self.as_designed:
            self.stock[given] += 1
            self.stock[self.wanted] -= 1
        self.tell("trade", gave=given, got=self.wanted)
        if wagon.broken:
            self.tell("mended", part=wagon.broken, by="trade")
            wagon.broken = None
        else:
            wagon.cards[self.wanted] += 1
