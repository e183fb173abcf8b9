"""What a game of Wagon Trail holds: each wagon, the train that they make together, and what a player may do."""

from spinlight.rules.game import Game, copied
from spinlight.rules.trail.tables import FORKS, ITEMS, NAMES, Trail, ours

if False:
    from typing import Any

    from spinlight.rules.trail.tables import Profession

# A snapshot lists the cards and then these, without their names, to keep a six-wagon save small. Add only at the end.
_FIELDS = (
    "profession", "money", "at", "route", "status", "arrived", "people", "ailing", "illnesses",
    "fed", "owed", "broken", "delayed", "slowed", "trades", "baby",
)  # fmt: skip


class Wagon:
    """One player's party, cards and troubles."""

    def __init__(self, trail: Trail, seat: int, party: int, space: int) -> None:
        self.trail = trail
        self.profession: "str | None" = None
        self.money = 0
        self.cards = {item: trail.supplies[item].kit for item in ITEMS}
        self.at = space
        self.route: "str | None" = None  # the choice made at the latest fork
        self.status = "travelling"  # then "arrived" or "out"
        self.arrived = 0  # the round in which it did
        self.people = NAMES[seat][:party]
        self.ailing: "list[str]" = []  # names, and "ox" for each ox; whoever has ailed longest is first
        self.illnesses: "list[str]" = []  # the card that struck each of them
        self.fed = space  # food tiles up to here charge nothing more
        self.owed = 0  # food cards; the wagon starves while it owes any
        self.broken: "str | None" = None  # the part that strands it
        self.delayed = 0  # turns to miss
        self.slowed = False
        self.trades = 0
        self.baby = False

    def job(self) -> "Profession":
        for profession in self.trail.professions:
            if profession.name == self.profession:
                return profession
        raise ValueError("this wagon has no profession yet")

    def healthy_people(self) -> "list[str]":
        return [name for name in self.people if name not in self.ailing]

    def ailing_people(self) -> int:
        return len(self.ailing) - self.ailing.count("ox")

    def next_food_tile(self) -> "int | None":
        """The next tile that will charge this wagon."""
        for space in self.trail.food_tiles:
            if space > self.fed:
                return space
        return None

    def could_starve(self) -> bool:
        """Whether its next Travel could bring it to a food tile without the food."""
        if self.status != "travelling" or self.owed or self.cards["food"] >= self.trail.meal_cards:
            return False
        return self.next_food_tile() in self.trail.path(self.at, self.route, 3 if self.slowed else 6)

    def end_ailment(self, who: str) -> str:
        """Takes `who` off the sick list, and gives the illness."""
        place = self.ailing.index(who)
        del self.ailing[place]
        return self.illnesses.pop(place)

    def remove(self, item: str, count: int) -> None:
        """Takes cards away. Healthy oxen go first (T24)."""
        self.cards[item] -= count
        while self.ailing.count("ox") > self.cards["ox"]:
            self.end_ailment("ox")

    def packed(self) -> "list[Any]":
        return [[self.cards[item] for item in ITEMS]] + [getattr(self, field) for field in _FIELDS]

    def unpack(self, data: "list[Any]") -> None:
        self.cards = {item: data[0][place] for place, item in enumerate(ITEMS)}
        for place, field in enumerate(_FIELDS):
            setattr(self, field, data[place + 1])


class Train(Game):
    """All the wagons, and what they share: the order of play, the deck, the die and the record.

    The other parts of the rules are functions that take a train, and act on `wagon`, whose turn it is.
    """

    STATE = ("order", "round", "deck", "hunted", "depth", "pips", "healer", "wanted", "first_arrival", "stock")
    ADDED = ("stock",)

    def __init__(
        self, name: str, players: int, seed: int, rules: "dict[str, Any]", trail: "dict[str, Any] | None" = None
    ) -> None:
        """`trail` is the plain form of somebody's own trail."""
        self.own = trail is not None
        self.trail = ours() if trail is None else Trail(trail)
        super().__init__(name, players, seed, rules)

    def _lay_out(self) -> None:
        trail = self.trail
        space, sooner = trail.start(self.rules["start"])
        sooner += trail.winter_sooner
        self.as_designed: bool = self.rules["as_designed"]
        self.multipliers: str = "designer" if self.as_designed else self.rules["multipliers"]
        self.land_grant: int = 0 if self.as_designed else self.rules["land_grant"]
        winter = self.rules["winter"]
        self.winter: "int | None" = None if winter == "off" or self.as_designed else max(1, winter - sooner)
        self.wagons = [Wagon(trail, seat, self.rules["party"], space) for seat in range(self.players)]
        self.wagon = self.wagons[0]
        self.order = list(range(self.players))
        self.round = 0  # the round of setting out
        self.deck: "list[int]" = []  # the rows of the trail's deck still to be drawn
        self.hunted: "list[int]" = []
        self.depth = 0
        self.pips = 0  # a move that is due, such as one that waits for the owner to choose whom to heal
        self.healer = ""
        self.wanted = ""
        self.first_arrival = 0
        # What the shop has left (D3). In our own game it never runs out, and nothing is counted.
        self.stock = {item: trail.supplies[item].kit * self.players for item in ITEMS} if self.as_designed else {}

    def as_data(self) -> "dict[str, Any]":
        data = super().as_data()
        data["state"]["wagons"] = [wagon.packed() for wagon in self.wagons]
        if self.own:  # A listed trail is fetched by its stamp, which keeps each save small.
            data["trail"] = self.trail.plain if self.name == "trail" else self.trail.plain["stamp"]
        return data

    def _load(self, snapshot: "dict[str, Any]") -> None:
        super()._load(snapshot)
        for seat, wagon in enumerate(self.wagons):
            wagon.unpack(copied(snapshot["state"]["wagons"][seat]))
        self.pass_to(self.player)

    def pass_to(self, seat: int) -> None:
        self.player = seat
        self.wagon = self.wagons[seat]

    def on_the_way(self) -> int:
        """How many wagons have neither arrived nor gone out."""
        return sum(wagon.status == "travelling" for wagon in self.wagons)

    def tell(self, event: str, **details: "Any") -> None:
        details["event"] = event
        details["player"] = self.player
        self._events.append(details)

    def roll(self, why: str) -> int:
        value = self._random(6) + 1
        self.tell("roll", value=value, why=why)
        return value

    def draw(self, pile: "list[Any]") -> "Any":
        """Takes one out of the pile, by chance."""
        return pile.pop(self._random(len(pile)))

    def for_sale(self, item: str) -> int:
        """How many more of these cards the wagon could get from the shop: all that it has room for (T4), or D3."""
        return int(self.stock[item] if self.as_designed else self.trail.supplies[item].limit - self.wagon.cards[item])

    def came_first(self, seat: int) -> bool:
        """Whether this wagon has earned the bonus (T47, D9)."""
        earliest = [each for each in self.order if 0 < self.wagons[each].arrived == self.first_arrival]
        return seat in (earliest[:1] if self.as_designed else earliest)

    def rounds_to_winter(self) -> "int | None":
        """1 in the last mild round, 0 once it is winter, and None in a game without one."""
        return None if self.winter is None else max(0, self.winter - max(1, self.round))

    def _actions(self) -> "list[str]":
        phase, wagon, trail = self.phase, self.wagon, self.trail
        if phase == "turn":
            return ["travel", "rest"] + ["hunt"] * self._can_hunt() + ["trade"] * self._can_trade()
        if phase == "shop":
            return ["leave"] + _each("buy:", self.purchases())
        if phase == "river":
            safe = trail.rivers[wagon.at]
            paid = (
                wagon.money >= trail.ferry_fare if safe == "ferry" else wagon.cards["clothing"] >= trail.guide_clothing
            )
            return _each("cross:", ["ford", "float"] + ([safe] if safe and paid else []))
        if phase == "fork":
            return _each("route:", [route for route in FORKS[wagon.at] if route != "road" or wagon.money >= trail.toll])
        if phase == "heal":
            return _each("heal:", [who for who in wagon.ailing if who != "ox"] + ["ox"])
        if phase == "stranded":
            return ["mend"] + ["trade"] * self._can_trade()
        if phase == "want":
            return _each("want:", self.wants())
        if phase == "give":
            return _each("give:", self.offers(self.wanted))
        if phase == "profession":
            taken = [other.profession for other in self.wagons]
            return _each("profession:", [job.name for job in trail.professions if job.name not in taken])
        return ["hunt"] if phase == "starving" else ["raft"]

    def _can_hunt(self) -> bool:
        wagon = self.wagon
        allowed = self.as_designed or self.trail.is_huntable(wagon.at)
        return allowed and wagon.cards["bullets"] > 0 and wagon.at not in self.hunted

    def _can_trade(self) -> bool:
        wagon = self.wagon
        if wagon.trades >= self.trail.trades and not self.as_designed:
            return False
        return wagon.broken in self.wants() if wagon.broken else bool(self.wants())

    def offers(self, wanted: str) -> "list[str]":
        """The cards that the wagon may give for this one (T21)."""
        cards, oxen_kept = self.wagon.cards, 0 if self.as_designed else 1
        return [item for item in ITEMS if item != wanted and cards[item] > (oxen_kept if item == "ox" else 0)]

    def wants(self) -> "list[str]":
        """The cards that the wagon may trade for."""
        spare = self.offers("")
        return [item for item in ITEMS if spare and spare != [item] and self.for_sale(item)]

    def purchases(self) -> "list[str]":
        """The cards that the wagon can buy now."""
        return [item for item in ITEMS if self.trail.supplies[item].price <= self.wagon.money and self.for_sale(item)]


def _each(verb: str, details: "list[str]") -> "list[str]":
    return [verb + detail for detail in details]
