"""The fifty state cards. Each is read from cards.tsv when it is wanted."""

from spinlight.rules import atlas
from spinlight.rules.lookup import line_with


class Card:
    """One state's card. `year` and `rank` say when it joined the Union: Delaware's rank is 1.

    `products` are the three things that a truck can load there. `later` is the quiz's wrong answers to "which came
    first": five states that joined ten years or more after this one, or none. The country grew westward, so if those
    were drawn by lot the easternmost light would win. They were searched out so that no place on the map does.
    """

    def __init__(self, row: str) -> None:
        self.code, self.capital, self.nickname, year, rank, later, products, self.fact = row.split("\t")
        self.name = atlas.name(self.code)
        self.year, self.rank = int(year), int(rank)
        self.later = later.split()
        self.products = tuple(products.split(","))


def card(code: str) -> Card:
    """The card of the state with this postal code. Raises ValueError if there is no such state."""
    if code not in atlas.CODES:
        raise ValueError(f"there is no state with the postal code {code!r}")
    try:  # A Pico has the file under its root, and a desktop beside this module.
        file = open("spinlight/rules/cards.tsv", "rb")  # noqa: SIM115
    except OSError:
        file = open(__file__[: __file__.rfind(".")] + ".tsv", "rb")  # noqa: SIM115
    with file:
        return Card(line_with(code + "\t", file))
