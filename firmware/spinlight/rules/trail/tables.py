"""The shape of the track, which every trail shares, and `Trail`, which holds all that a trail.toml decides."""

from collections import namedtuple

if False:
    from typing import Any

Space = namedtuple("Space", ("kind", "name"))
Card = namedtuple("Card", ("name", "copies", "designed", "effect", "outcomes"))
Supply = namedtuple("Supply", ("price", "kit", "limit", "sells_for"))
Profession = namedtuple("Profession", ("name", "money", "ability", "designer", "points", "sellback"))

SPACE_COUNT = 69
FINISH = 60
HALTS = ("river", "fort", "fork", "finish")  # T9

# T10, T11. A fork's two routes. A route's spaces run from its fork to where it rejoins.
FORKS = {52: ("shortcut", "detour"), 56: ("road", "raft")}
ROUTES = {
    "shortcut": (52, 53, 54, 55, 56),
    "detour": (52, 61, 62, 63, 64, 65, 56),
    "road": (56, 57, 58, 59, 60),
    "raft": (56, 66, 67, 68, 60),
}

ITEMS = ("ox", "clothing", "bullets", "wheel", "axle", "tongue", "food")  # In this order a wagon counts its cards.
PARTS = ("wheel", "axle", "tongue")
POUNDS_A_CARD = 50
BULLETS_A_CARD = 20

STARTS = ("independence", "kearney", "laramie", "hall", "boise")  # the house rule: the start, then each fort in turn

# Seven names a seat: a party of up to six, and the baby. At most seven letters each.
NAMES = (
    ["Ada", "Eli", "Clara", "Amos", "Ruth", "Levi", "Pip"],
    ["Nora", "Seth", "Hattie", "Jonah", "Mae", "Otis", "Dot"],
    ["Silas", "Lucy", "Abel", "Rosa", "Caleb", "Ivy", "Kit"],
    ["Mabel", "Hugh", "Lena", "Mateo", "Cora", "Ezra", "Bea"],
    ["Jesse", "Alma", "Owen", "Polly", "Moses", "Faye", "Gus"],
    ["Greta", "Sam", "Inez", "Toby", "Pearl", "Wes", "Lou"],
)


class Trail:
    """One trail's figures, from the plain form that the computer makes of its trail.toml. Supplies are in cards.

    The spaces and the deck are large, so each stays a text with a line for each row, which is read when it is wanted:

        4 river ferry Kansas River                    a space, its kind, its safe way across or "-", and its name
        thief 2 1 lose :lose,ox,6                     a Card, with its steps after the colon: see `fortune`
        sled 1 1 luck 12:cold;miss,1 3456:on,3        one that rolls, with the faces before each colon
    """

    def __init__(self, plain: "dict[str, Any]") -> None:
        self.plain = plain
        self.title: str = plain["title"]
        self.kinds = ["trail"] * SPACE_COUNT
        self.rivers: "dict[int, str | None]" = {}
        for row in plain["spaces"].encode().split(b"\n"):  # A Pico makes bytes far faster than strings.
            space, kind, safe, _ = row.split(b" ", 3)
            self.kinds[int(space)] = kind.decode()
            if kind == b"river":
                self.rivers[int(space)] = None if safe == b"-" else safe.decode()
        self.food_tiles = self.spaces_of("food")
        self.forts = [space for space in self.spaces_of("fort") if space < min(FORKS)]  # those that all wagons reach
        self.route_names: "dict[str, str]" = plain["routes"]
        self.supplies = {item: Supply(*plain["supplies"][place]) for place, item in enumerate(ITEMS)}
        self.professions = [Profession(*row) for row in plain["professions"]]  # Multipliers are in hundredths.
        self.toll: int = plain["toll"]
        self.ferry_fare: int = plain["ferry_fare"]
        self.guide_clothing: int = plain["guide_clothing"]
        self.meal_cards: int = plain["meal_cards"]
        self.catch_cards: "list[int]" = plain["catch_cards"]  # for a roll of 1 to 6
        self.trades: int = plain["trades"]
        self.points: "dict[str, tuple[int, int]]" = plain["points"]  # line: (points, for each so many)
        self.first_bonus: "dict[str, int]" = plain["first_bonus"]
        self.winter_sooner: int = plain["winter_sooner"]
        self.winter_rounds: int = plain["winter_rounds"]
        self.safe_herd: int = plain["safe_herd"]  # one more ox than any happening takes

    def name(self, space: int) -> str:
        """Plain trail has none."""
        return _row(self.plain["spaces"], str(space)).split(" ", 3)[-1]

    @property
    def spaces(self) -> "dict[int, Space]":
        """All but plain trail."""
        return {space: Space(kind, self.name(space)) for space, kind in enumerate(self.kinds) if kind != "trail"}

    def card(self, name: str) -> Card:
        """`designed` is whether the game as designed has it. An outcome is some faces, or "", and their steps."""
        name, copies, designed, effect, *rest = _row(self.plain["deck"], name).split()
        outcomes = []
        for faces, steps in [outcome.split(":") for outcome in rest]:
            words = [step.split(",") for step in steps.split(";") if step]
            outcomes.append((faces, [[word if word.isalpha() else int(word) for word in step] for step in words]))
        return Card(name, int(copies), designed == "1", effect, outcomes)

    def card_at(self, place: int) -> Card:
        return self.card(self._deck_rows()[place].partition(b" ")[0].decode())

    def pile(self, as_designed: bool) -> "list[int]":
        """A whole deck: each card's place, once for each of its copies."""
        pile = []
        for place, row in enumerate(self._deck_rows()):
            _, copies, designed, _ = row.split(b" ", 3)
            pile += [place] * int(copies) if designed == b"1" or not as_designed else []
        return pile

    @property
    def deck(self) -> "list[Card]":
        return [self.card_at(place) for place in range(len(self._deck_rows()))]

    def _deck_rows(self) -> "list[bytes]":
        deck: str = self.plain["deck"]
        return deck.encode().split(b"\n")

    def spaces_of(self, kind: str) -> "list[int]":
        return [space for space in range(SPACE_COUNT) if self.kinds[space] == kind]

    def lies_on(self, route: str, kind: str) -> int:
        """How many spaces of this kind a route has."""
        return [self.kinds[space] for space in ROUTES[route]].count(kind)

    def start(self, name: str) -> "tuple[int, int]":
        """The space that the house rule `start` means, and the rounds that a wagon would have taken to reach it."""
        space = ([0] + self.forts)[min(STARTS.index(name), len(self.forts))]
        return space, (space * 13 + 15) // 30

    def path(self, space: int, route: "str | None", pips: int, step: int = 1) -> "list[int]":
        """The spaces that a move enters, ending early where it must halt (T9). `route` is the wagon's latest choice."""
        spaces = []
        for _ in range(pips):
            space = ROUTES[route][ROUTES[route].index(space) + step] if route else space + step
            spaces.append(space)
            if not space or self.kinds[space] in HALTS:
                break
        return spaces

    def is_huntable(self, space: int) -> bool:
        """Whether anyone may ever hunt here (T19)."""
        return (
            self.kinds[space] not in HALTS
            and self.kinds[space] not in ("start", "raft")
            and space not in ROUTES["road"]
        )


def _row(table: str, key: str) -> str:
    """The line that begins with this word, or ""."""
    start = 0 if table.startswith(key + " ") else table.find("\n" + key + " ") + 1 or len(table)
    end = table.find("\n", start)
    return table[start:end] if end > 0 else table[start:]


def ours() -> Trail:
    from spinlight.rules.our_trail import PLAIN

    return Trail(PLAIN)


def spaces_to_go(space: int, route: "str | None") -> int:
    """How far the finish is, by the shortest way that is still open."""
    if not route or space == FINISH:
        return FINISH - space
    way = ROUTES[route]
    return len(way) - 1 - way.index(space) + FINISH - way[-1]


def river_odds(way: str, depth: int) -> "tuple[int, int, int]":
    """Chances in 36 of crossing with no loss, of losing an ox, and of losing a person (T32)."""
    if way == "ford":
        failures = depth - 1
        return 36 - 5 * failures, 4 * failures, failures
    return (18, 15, 3) if way == "float" else (36, 0, 0)
