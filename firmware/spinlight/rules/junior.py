"""Junior: drive to four destinations and home again, collecting a price at each (J1 to J4)."""

from spinlight.rules.trucks import TruckGame

SALES = 4
FIRST_HOME_BONUS = 50


class Rules(TruckGame):
    """A face-down card stays in the deck until it is turned, which gives the same odds as dealing it."""

    STATE = TruckGame.STATE + ("home", "sold")
    PHASES = ("draw", "move", "land", "price")

    def _lay_out(self) -> None:
        super()._lay_out()
        self.home = [""] * self.players
        self.sold = [0] * self.players  # the spin at home is not one of the four sales

    def is_home(self, seat: int) -> bool:
        """Whether this player has finished."""
        return self.sold[seat] == SALES and not self.destination[seat]

    def _actions(self) -> "list[str]":
        return self._landings() if self.phase == "land" else ["draw"] if self.phase == "draw" else ["spin"]

    def has_work(self, seat: int) -> bool:
        return not self.is_home(seat)

    def _do_start(self) -> None:
        self._chance.shuffle(self.deck)
        self._place_trucks()
        self.home = self.at[:]
        self._begin_turn(0)

    def _begin_turn(self, seat: int) -> None:
        super()._begin_turn(seat)
        if not self.destination[seat]:
            self.phase = "draw"

    def _do_draw(self) -> None:
        self._head_for(self._draw_card())
        self.phase = "move"

    def _do_spin(self) -> None:
        if self.phase == "move":
            self._spin_to_move()
        else:
            self._sell()

    def _arrive(self) -> None:
        if self.sold[self.turn] == SALES and not any(self.is_home(seat) for seat in range(self.players)):
            self.money[self.turn] += FIRST_HOME_BONUS
            self._emit("bonus", player=self.turn, amount=FIRST_HOME_BONUS)
        self.phase = "price"

    def _sell(self) -> None:
        seat = self.turn
        self._collect(self._spin("price"))
        if self.sold[seat] < SALES:
            self.sold[seat] += 1
            self._head_for(self.home[seat] if self.sold[seat] == SALES else self._draw_card())
        self._end_turn()


def choose(game: Rules, actions: "list[str]", level: str) -> str:
    """The computer player. Every landing is equally near the goal, so the levels play alike."""
    return actions[0]
