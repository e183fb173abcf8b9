"""Buy & Sell: buy the other players' packages, and haul them across the map (S1 to S10)."""

from spinlight.rules import atlas, cards
from spinlight.rules.trucks import TruckGame, detail

if False:
    from typing import Any

STARTING_MONEY = 500
OWN_PACKAGE_FEE = 50
_PATIENCE = 10  # turns that a computer player waits for a buyer: time for a rival to deliver a load and come back


class Rules(TruckGame):
    ADDED = ("waited",)
    STATE = TruckGame.STATE + ADDED + (
        "packages", "cargo", "own_cargo", "seller", "product", "second_spin", "order_spins"
    )  # fmt: skip
    PHASES = ("order", "move", "land", "product", "price", "haggle", "draw")

    def _lay_out(self) -> None:
        super()._lay_out()
        self.money = [STARTING_MONEY] * self.players
        self.packages: "list[list[Any]]" = []  # [state, owner] for each one on the board
        self.cargo: "list[str | None]" = [None] * self.players
        self.own_cargo = [False] * self.players
        self.seller: "int | None" = None
        self.product: "str | None" = None
        self.second_spin = False
        self.order_spins: "list[int | None]" = [None] * self.players  # None: still to spin; -1: out of the running
        self.waited = 0  # the turns spent staying put since a package was last loaded

    def goals(self, seat: int) -> "list[str]":
        """A load's destination (S6); or else opponents' packages (S4); or else the player's own (S8)."""
        if self.cargo[seat]:
            return super().goals(seat)
        return [state for state, owner in self.packages if owner != seat] or [state for state, _ in self.packages]

    def owner(self, state: str) -> "int | None":
        """Whose package lies in this state, if any does."""
        for place, seat in self.packages:
            if place == state:
                return int(seat)
        return None

    def _actions(self) -> "list[str]":
        phase = self.phase
        if phase == "land":
            return self._landings()
        if phase == "product":
            return ["product:" + product for product in cards.card(self.at[self.turn]).products]
        if phase == "haggle":
            return ["accept", "again"]
        if phase == "draw":
            return ["draw"]
        return ["spin", "stay"] if phase == "move" and self._may_stay() else ["spin"]

    def _may_stay(self) -> bool:
        """S8. Everyone else must spin, but need never arrive: so a computer player gives up waiting."""
        return not self.cargo[self.turn] and all(owner == self.turn for _, owner in self.packages)

    def has_work(self, seat: int) -> bool:
        return bool(self.cargo[seat] or self.packages)

    def _do_start(self) -> None:
        self._chance.shuffle(self.deck)
        for seat in range(self.players):
            for _ in range(self.rules["packages"]):
                state = self._draw_card()
                self.packages.append([state, seat])
                self._emit("place", player=seat, piece="package", state=state)
        self._place_trucks()
        self.phase = "order"

    def _do_spin(self) -> None:
        if self.phase == "order":
            self._spin_for_order()
        elif self.phase == "move":
            self._spin_to_move()
        else:
            self._spin_for_price()

    def _spin_for_order(self) -> None:
        """S3: the highest spin starts, and those who tie for it spin again."""
        spins = self.order_spins
        spins[self.turn] = self._spin("order")
        if None not in spins:
            highest = max(spin or 0 for spin in spins)
            leaders = [seat for seat, spin in enumerate(spins) if spin == highest]
            if len(leaders) == 1:
                self._emit("first", player=leaders[0])
                self._begin_turn(leaders[0])
                return
            self._emit("tie", players=leaders)
            self.order_spins = [None if spin == highest else -1 for spin in spins]
        self.turn = self.player = self.order_spins.index(None)

    def _do_stay(self) -> None:
        self.waited += 1
        self._emit("stay", player=self.turn)
        self._end_turn()

    def _arrive(self) -> None:
        here = self.at[self.turn]
        self.second_spin = False
        if self.own_cargo[self.turn]:
            self._deliver(OWN_PACKAGE_FEE)
        elif self.cargo[self.turn]:
            self.phase = "price"
        else:
            self.seller = seller = self.owner(here)
            assert seller is not None
            if seller == self.turn:
                self.product = cards.card(here).products[0]
                self._buy(seller, 0)
            else:
                self.player = seller
                self.phase = "product"

    def _do_product(self, product: str) -> None:
        self.product = product
        self.player = self.turn
        self.phase = "price"

    def _spin_for_price(self) -> None:
        self._spin("price")
        if self.second_spin:
            self._do_accept()
        else:
            self.player = self.turn if self.seller is None else self.seller
            self.phase = "haggle"

    def _do_again(self) -> None:
        self.second_spin = True
        self.player = self.turn
        self.phase = "price"

    def _do_accept(self) -> None:
        if self.seller is None:
            self._deliver(self.spun + self.rules["markup"])
        else:
            self._buy(self.seller, min(self.spun, self.money[self.turn]))

    def _buy(self, seller: int, amount: int) -> None:
        """S5: the buyer pays the seller, and loads the package."""
        buyer, here = self.turn, self.at[self.turn]
        self.money[buyer] -= amount
        self.money[seller] += amount
        self.packages.remove([here, seller])
        self.waited = 0
        self.cargo[buyer] = self.product
        self.own_cargo[buyer] = seller == buyer
        self._emit("buy", player=buyer, seller=seller, state=here, product=self.product, amount=amount)
        self.player = buyer
        self.phase = "draw"

    def _do_draw(self) -> None:
        self.seller = self.product = None
        self._head_for(self._draw_card())
        self._end_turn()

    def _deliver(self, amount: int) -> None:
        self._collect(amount)
        self.cargo[self.turn] = None
        self.own_cargo[self.turn] = False
        self._end_turn()


def choose(game: Rules, actions: "list[str]", level: str) -> str:
    """The computer player.

    Easy keeps any price, and drives to the package that was dealt first. Normal refuses only a poor price, and drives
    to the nearest package. Best works out what another spin is worth, and leaves a package to a rival who is nearer.
    """
    if game.phase == "haggle":
        return "again" if level != "easy" and _spins_again(game, level) else "accept"
    if game.phase == "move":
        return "stay" if level == "best" and game.waited < _PATIENCE and _worth_waiting(game) else "spin"
    if game.phase == "product":
        return actions[(sum(game.money) // 10 + len(game.packages)) % len(actions)]
    return _landing(game, actions, level)


def _spins_again(game: Rules, level: str) -> bool:
    prices = game.rules["prices"]
    if level == "normal":
        return bool(game.spun * len(prices) * 2 < sum(prices))  # under half the average
    if game.seller is not None:
        purse = game.money[game.turn]  # a short buyer pays no more than this, whatever the wheel says
        return sum(min(price, purse) for price in prices) > min(game.spun, purse) * len(prices)
    if not game.packages and game.cargo.count(None) == game.players - 1:
        gain = _last_sale_gain(game)
        if gain:
            return gain > 0
    return bool(sum(prices) > game.spun * len(prices))


def _last_sale_gain(game: Rules) -> int:
    """Above zero if another spin is likelier to win the game than this price is; a shared win counts for half."""
    rival = max(money for seat, money in enumerate(game.money) if seat != game.turn)
    needed = rival - game.money[game.turn] - game.rules["markup"]
    kept = (game.spun > needed) + (game.spun >= needed)
    return int(sum((price > needed) + (price >= needed) - kept for price in game.rules["prices"]))


def _worth_waiting(game: Rules) -> bool:
    """S8: whether selling to a rival gains more on the rivals than the bank's flat fee would."""
    prices = game.rules["prices"]
    average = sum(prices) // len(prices)
    haggled = sum(max(price, average) for price in prices) // len(prices)
    purse = min(money for seat, money in enumerate(game.money) if seat != game.turn)
    paid = min(haggled, purse)
    rivals_profit = haggled + game.rules["markup"] - paid
    return bool(paid - rivals_profit // (game.players - 1) > OWN_PACKAGE_FEE)


def _landing(game: Rules, actions: "list[str]", level: str) -> str:
    goals = game.goals(game.turn)
    reached = [action for action in actions if detail(action) in goals]
    if reached:
        if level == "best" and len(reached) > 1:
            return min(reached, key=lambda action: game.money[game.owner(detail(action)) or 0])  # pay whoever is behind
        return reached[0]
    if len(goals) == 1:
        return actions[0]
    # Each move must close on one goal. A truck that took just any landing could shuttle between two states for ever.
    goal = goals[0] if level == "easy" else min(goals, key=lambda goal: _remoteness(game, goal, level))
    return min(actions, key=lambda action: atlas.distance(detail(action), goal))


def _remoteness(game: Rules, goal: str, level: str) -> int:
    """How many moves a package will be from the truck after this one, plus three if a rival will be nearer."""
    moves = atlas.distance(game.at[game.turn], goal) - game.spun
    if level == "best":
        for seat in range(game.players):
            rival = seat != game.turn and not game.cargo[seat]
            if rival and atlas.distance(game.at[seat], goal) <= moves and game.owner(goal) != seat:
                return moves + 3
    return moves
