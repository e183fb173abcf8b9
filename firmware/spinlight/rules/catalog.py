"""The list of games and their house rules. Menus and settings read it without loading any game."""

if False:
    from collections.abc import Callable
    from typing import Any

    Fetch = Callable[[str], dict[str, Any]]  # gives the own trail with this stamp, or for "" the latest, or ValueError

SNAPSHOT_VERSION = 1

# Each row holds the arguments of a `Listing`.
GAMES: "tuple[tuple[str, str, int, int, bool, tuple[str, ...]], ...]" = (
    ("states", "Buy & Sell", 2, 4, True, ("packages", "markup", "moves", "prices")),
    ("junior", "Junior", 2, 4, True, ("moves", "prices")),
    ("trail", "Wagon Trail", 1, 6, True,
     ("scoring", "multipliers", "professions", "winter", "land_grant", "party", "gentle", "start", "as_designed")),
    ("quiz", "State Quiz", 1, 4, True, ("questions", "region", "rounds", "minutes", "levels", "teams")),
    ("spinner", "Spinner", 1, 6, False, ("moves", "prices")),
    ("die", "Die", 1, 6, False, ("dice",)),
    ("timer", "Sand Timer", 1, 1, False, ("seconds",)),
)  # fmt: skip

_KINDS = ("capital", "map", "nickname", "fact", "border", "first", "find", "own")

# name: (default, words, numbers, length). A value is one of the words, or a whole number in the range `numbers`.
# With a `length` range, it is a list of such values. A rule whose default is True or False is a switch.
HOUSE_RULES: "dict[str, tuple[Any, tuple[str, ...], tuple[int, int] | None, tuple[int, int] | None]]" = {
    "packages": (4, (), (1, 4), None),
    "markup": (0, (), (0, 500), None),
    "moves": ((1, 3, 2, 0, 3, 1, 2, 3, 2, 1, 3, 0, 2, 1, 3, 2), (), (0, 9), (2, 16)),  # 0 is Traffic Jam
    "prices": ((50, 80, 30, 100, 40, 70, 20, 60, 90, 40, 120, 30, 70, 50, 60, 80), (), (0, 990), (2, 16)),
    "dice": ("1d6", ("1d6", "2d6", "3d6", "1d4", "1d8", "1d10", "1d12", "1d20"), None, None),
    "seconds": (60, (), (5, 3600), None),
    "questions": (_KINDS, _KINDS, None, (1, 8)),
    "region": ("all", ("all", "northeast", "midwest", "south", "west"), None, None),
    "rounds": (10, (), (1, 50), None),
    "minutes": ("off", ("off",), (1, 90), None),
    "levels": (("hard",), ("easy", "medium", "hard"), None, (1, 4)),
    "teams": (False, (), None, None),
    "scoring": ("points", ("points", "sellback"), None, None),
    "multipliers": ("balanced", ("balanced", "designer"), None, None),
    "professions": ("deal", ("deal", "choose"), None, None),
    "winter": (29, ("off",), (1, 99), None),
    "land_grant": (40, (), (0, 500), None),
    "party": (4, (), (1, 6), None),
    "gentle": (False, (), None, None),
    "start": ("independence", ("independence", "kearney", "laramie", "hall", "boise"), None, None),
    "as_designed": (False, (), None, None),
}


class Listing:
    """All that is known of a game before its code is loaded."""

    def __init__(
        self, name: str, title: str, fewest: int, most: int, ends: bool, house_rules: "tuple[str, ...]"
    ) -> None:
        self.title = title
        self.player_range = fewest, most
        self.ends = ends
        self.house_rules = house_rules
        self.code = name  # the game whose rules, player and scene it is played with
        self.trail: "Fetch | None" = None
        self.fault = ""  # why no new game of it can start


# The family's own games and trails, by name. The settings call a house rule of theirs GAME.RULE, so that none clash.
OWN: "dict[str, Listing]" = {}


def add(name: str, about: "dict[str, Any]", trail: "Fetch | None" = None) -> None:
    """Lists a game of the family's own, or with `trail` a trail. `about` is what the computer made of its folder."""
    remove(name)
    if trail:
        own = listing("trail")
        own.title, own.trail = about["title"], trail
    else:
        rules = about.get("house_rules", ())
        for rule, default, words, numbers in rules:
            HOUSE_RULES[name + "." + rule] = default, tuple(words), numbers and (numbers[0], numbers[1]), None
        fewest, most = about.get("players", (1, 6))
        settings = tuple(name + "." + rule[0] for rule in rules)
        own = Listing(name, about["title"], fewest, most, about.get("ends", True), settings)
    own.fault = about.get("fault", "")
    OWN[name] = own


def remove(name: str) -> None:
    OWN.pop(name, None)
    for rule in [rule for rule in HOUSE_RULES if rule.startswith(name + ".")]:
        del HOUSE_RULES[rule]


def names() -> "list[str]":
    return [row[0] for row in GAMES] + sorted(OWN)


def listing(game: str) -> Listing:
    for row in GAMES:
        if row[0] == game:
            return Listing(*row)
    if game in OWN:
        return OWN[game]
    raise ValueError(f"there is no game called {game!r}; the games are " + ", ".join(names()))


def title(game: str) -> str:
    return listing(game).title


def player_range(game: str) -> "tuple[int, int]":
    """The fewest players, and the most."""
    return listing(game).player_range


def ends(game: str) -> bool:
    """False for a tool such as the die, which nobody wins."""
    return listing(game).ends


def house_rules(game: str) -> "tuple[str, ...]":
    """By their names in HOUSE_RULES and in the settings."""
    return listing(game).house_rules


def code_of(game: str) -> str:
    """The game's own name, or "trail" for a trail of the family's own."""
    return listing(game).code


def seat_levels(levels: "list[str]") -> "list[str]":
    """The quiz's house rule `levels`, for each of four seats. One level alone is everyone's."""
    return list(levels) * 4 if len(levels) == 1 else (list(levels) + ["hard"] * 4)[:4]
