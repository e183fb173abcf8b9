"""The wheel, the deck and the map's lights, for a table that keeps its own pieces and money."""

from spinlight.rules import atlas, wheel
from spinlight.rules.game import Game

# The wheels of many boxed games, by their titles in the menu. None has prices.
COMMON = (
    ("1 to 4", (1, 2, 3, 4)),
    ("1 to 6", (1, 2, 3, 4, 5, 6)),
    ("1 to 10", (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)),
    ("Six colors", ("red", "orange", "yellow", "green", "blue", "purple")),
    ("Hands and feet", tuple(f"{limb} {color}" for limb in ("left hand", "right hand", "right foot", "left foot")
                             for color in ("red", "yellow", "green", "blue"))),
    ("Yes or no", ("yes", "no")),
)  # fmt: skip

# Made once: building fifty strings after every spin would stall the ring.
_ACTIONS = ["spin", "draw"] + ["light:" + code for code in atlas.CODES]


class Rules(Game):
    STATE = ("deck", "drawn", "lit")
    HIDDEN = ("deck",)
    PHASES = ("spin",)

    def _lay_out(self) -> None:
        self.deck: "list[str]" = []
        self.drawn: "str | None" = None
        self.lit: "list[str]" = []

    def _actions(self) -> "list[str]":
        return _ACTIONS

    def _do_start(self) -> None:
        self._shuffle()
        self.phase = "spin"

    def _do_spin(self) -> None:
        """One pointer reads both bands. Only bands of unequal length can stop on different pixels, side by side."""
        moves, prices = self.rules["moves"], self.rules["prices"]
        bands = (moves, prices) if prices else (moves,)
        points = wheel.SECTORS * len(moves) * (len(prices) or 1)
        point = self._random(points)
        sectors = [wheel.stop(band, point, points) for band in bands]
        for purpose, band, sector in zip(("move", "price"), bands, sectors):
            value = wheel.face(band, sector)
            shared = max(sectors) if wheel.face(band, max(sectors)) == value else sector
            self._emit("spin", player=self.player, purpose=purpose, value=value, sector=shared)
            if (purpose, value) == ("move", 0) and not wheel.has_jams(self.rules):
                self._events[-1]["jam"] = False
        self.player = (self.player + 1) % self.players

    def _do_draw(self) -> None:
        if not self.deck:
            self._shuffle()
            self._emit("shuffle")
        self.revealed = True
        self.drawn = self.deck.pop()
        self._emit("card", player=self.player, state=self.drawn)

    def _do_light(self, state: str) -> None:
        if state in self.lit:
            self.lit.remove(state)
        else:
            self.lit.append(state)
        self._emit("light", state=state, on=state in self.lit)

    def _shuffle(self) -> None:
        self.deck = list(atlas.CODES)
        self._chance.shuffle(self.deck)


def choose(game: Rules, actions: "list[str]", level: str) -> str:
    """The computer player, which has nothing to decide."""
    return "spin"
