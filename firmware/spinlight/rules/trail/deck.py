"""Wagon Trail's deck. T- and D-numbers are the rules in docs/reference/trail-rules.md."""

from collections import namedtuple

Card = namedtuple("Card", ("name", "copies", "effect", "detail"))

TIPPED_OUT = (("clothing", 3), ("bullets", 4), ("wheel", 1))  # by the card, on a 5 or 6; as designed, afloat (D7)

# T30. Saves name a card by its place here, so add only at the end.
DECK = (
    Card("dysentery", 3, "ail", ("person",)),
    Card("cholera", 2, "ail", ("person",)),
    Card("typhoid", 2, "ail", ("person",)),
    Card("fever", 2, "ail", ("person",)),
    Card("snakebite", 2, "ail", ("person",)),
    Card("measles", 1, "ail", ("person",)),
    Card("broken_arm", 1, "ail", ("person",)),
    Card("broken_leg", 1, "ail", ("person",)),
    Card("exhaustion", 1, "ail", ("person",)),
    Card("bad_water", 1, "ail", ("person",)),
    Card("inadequate_grass", 2, "ail", ("ox",)),
    Card("no_grass", 1, "ail", ("ox", "ox")),
    Card("no_water", 1, "ail", ("person", "ox")),
    Card("thief", 2, "lose", ("ox", 6)),
    Card("broken_wheel", 2, "break", "wheel"),
    Card("broken_axle", 2, "break", "axle"),
    Card("broken_tongue", 2, "break", "tongue"),
    Card("lost_trail", 1, "miss", None),
    Card("impassable_trail", 1, "miss", None),
    Card("wrong_trail", 1, "return", None),
    Card("rough_trail", 1, "slow", None),
    Card("heavy_fog", 1, "slow", None),
    Card("rain", 1, "slow", None),
    Card("snow", 1, "cold", None),
    Card("ice", 1, "cold", None),
    Card("drought", 1, "lose", ("food", 1)),
    Card("wagon_tips", 2, "tip", TIPPED_OUT),
    Card("wild_fruit", 3, "gain", "food"),
    Card("abandoned_wagon", 2, "find", ("wheel", "axle", "tongue", "clothing", "bullets", "food")),  # by the roll
    Card("clean_water", 2, "heal", "any"),
    Card("well_again", 2, "heal", "person"),
)
OUR_CARDS = ("broken_tongue", "wagon_tips")  # D7: left out of the game as designed
