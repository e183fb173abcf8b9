"""Setting up a position in Wagon Trail's rules, and playing it with a loaded die."""

from types import SimpleNamespace
from unittest.mock import patch

from playing import only, started
from spinlight.rules.trail import fortune, tables

OURS = tables.ours()
DECK = OURS.deck


def on_the_trail(players=1, rules=None, round=1, cards=(), **wagon):
    """The first wagon in the order is about to take a turn: a teacher with $100, on plain trail at space 5."""
    game = started("trail", players, **(rules or {}))
    while not game.round:
        game.apply(game.actions()[0])
    game.round = round
    return place(game, cards, **({"profession": "teacher", "money": 100, "at": 5} | wagon))


def place(game, cards=(), **wagon):
    """Changes the wagon whose turn it is. It has paid for the food tiles up to where it is put."""
    if "at" in wagon:
        wagon.setdefault("fed", wagon["at"])
    if "ailing" in wagon:
        wagon["illnesses"] = ["fever"] * len(wagon["ailing"])
    assert set(wagon) <= set(vars(game.wagon))
    vars(game.wagon).update(wagon)
    game.wagon.cards.update(cards)
    game._legal = None
    return game


def at_the_river(depth, space=4, **position):
    game = on_the_trail(at=space - 1, **position)
    act(game, "travel", 3, depth)
    return game


def at_the_fork(space, **position):
    game = on_the_trail(at=space - 1, route="shortcut" if space == 56 else None, **position)
    act(game, "travel", 3)
    return game


def act(game, action, *rolls, card=None):
    """Takes an action that must use exactly these rolls. A happening, unless `card` names one, has no effect."""
    waiting, real_roll = list(rolls), game.roll

    def loaded_roll(why):
        with patch.object(game, "_chance", SimpleNamespace(below=lambda _: waiting.pop(0) - 1)):
            return real_roll(why)

    game.deck = [[row[0] for row in game.trail.deck].index(card or "rain")]
    effects = {} if card else {"slow": lambda *_: None}
    with patch.object(game, "roll", loaded_roll), patch.dict(fortune._STEPS, effects):
        events = game.apply(action)
    assert not waiting, f"{waiting} were not rolled"
    return events


def draw(card, *rolls, **position):
    """Travels three spaces of plain trail onto this happening. Gives the game and the events."""
    game = on_the_trail(**({"at": 32} | position))
    return game, act(game, "travel", 3, *rolls, card=card)


def causes(events, kind="death"):
    return [event["cause"] for event in only(events, kind)]
