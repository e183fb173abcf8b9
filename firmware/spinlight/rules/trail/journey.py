"""Moving on: Travel and where it ends, rivers, forks and the raft.

A step that can leave the player with another choice returns that phase, or "" if the turn is over.
"""

from spinlight.rules.trail import camp, fortune, tables
from spinlight.rules.trail.board import KINDS, path
from spinlight.rules.trail.deck import TIPPED_OUT
from spinlight.rules.trail.tables import POUNDS_A_CARD

if False:
    from spinlight.rules.trail.wagon import Train

_HEALS_ON_A_2 = {"heals_person": "person", "heals_ox": "ox"}


def roll_to_travel(game: "Train") -> None:
    """The roll, and what it does to the ill. `carry_on` makes the move."""
    wagon = game.wagon
    roll = game.roll("travel")
    game.pips = (roll + 1) // 2 if wagon.slowed else roll
    if wagon.slowed:
        wagon.slowed = False
        game.tell("slowed", pips=game.pips)
    if not wagon.ailing:
        return
    if roll == 1:
        fortune.heal_one(game, "any", "travel")
    elif roll == 2 and wagon.job().ability in _HEALS_ON_A_2:
        fortune.heal_one(game, _HEALS_ON_A_2[wagon.job().ability], "profession")
    elif roll == 6:
        fortune.lose_longest_ailing(game)


def carry_on(game: "Train") -> str:
    """Makes the move that is due, if any, unless the owner must first choose whom to heal."""
    if game.phase == "heal":
        return "heal"
    pips, game.pips = game.pips, 0
    if not pips or game.wagon.status != "travelling":
        return ""
    _drive(game, pips)
    return _land(game)


def _drive(game: "Train", pips: int) -> None:
    wagon = game.wagon
    spaces = path(wagon.at, wagon.route, pips)
    meals = []
    for place, space in enumerate(spaces):
        if KINDS[space] == "food" and space > wagon.fed:
            eaten = min(wagon.cards["food"], tables.FOOD_TILE_CARDS)
            wagon.cards["food"] -= eaten
            wagon.owed = tables.FOOD_TILE_CARDS - eaten
            wagon.fed = space
            meals.append((space, eaten, wagon.owed))
            if wagon.owed:
                spaces = spaces[: place + 1]
                break
    fortune.move(game, spaces, "travel")
    for space, eaten, owed in meals:
        game.tell("meal", space=space, pounds=eaten * POUNDS_A_CARD, owed=owed * POUNDS_A_CARD)


def _land(game: "Train") -> str:
    wagon = game.wagon
    kind = KINDS[wagon.at]
    if kind == "river":
        game.depth = game.roll("depth")
        return "river"
    if kind == "fork":
        return "fork"
    if kind == "fort":
        return "shop" if camp.open_shop(game) else ""
    if kind in ("trail", "landmark"):
        fortune.draw_happening(game)
    elif kind == "finish":
        _arrive(game)
    elif kind == "death":
        fortune.lose_person(game, "grave")
    elif kind == "cure":
        while wagon.ailing:
            fortune.heal(game, wagon.ailing[0], "cure")
    elif kind == "baby" and not wagon.baby:
        wagon.baby = True
        wagon.people.append(tables.NAMES[game.player].split()[-1])
        game.tell("baby", who=wagon.people[-1])
    return "heal" if game.phase == "heal" else ""


def _arrive(game: "Train") -> None:
    game.wagon.status = "arrived"
    game.wagon.arrived = game.round
    game.first_arrival = game.first_arrival or game.round
    game.tell("arrive", round=game.round, first=game.came_first(game.player))


def cross(game: "Train", way: str) -> None:
    wagon = game.wagon
    rolls = []
    lost = None
    if way == "ferry":
        wagon.money -= tables.FERRY_FARE
    elif way == "guide":
        wagon.cards["clothing"] -= tables.GUIDE_CLOTHING
    else:
        rolls.append(game.roll("cross"))
        if rolls[0] < game.depth if way == "ford" else rolls[0] % 2:
            rolls.append(game.roll("loss"))
            lost = "person" if rolls[1] == 6 else "ox" if rolls[1] > 1 or way == "float" else None
    last_person = game.rules["gentle"] and len(wagon.people) == 1
    if last_person if lost == "person" else not fortune.oxen_at_risk(game):
        lost = None
    game.tell("cross", space=wagon.at, depth=game.depth, way=way, rolls=rolls, lost=lost)
    wagon.delayed = lost is not None and not game.as_designed
    if lost == "person":
        for item, count in TIPPED_OUT if game.as_designed and way == "float" else ():
            fortune.lose(game, item, count, "wagon_tips")
        fortune.lose_person(game, "river")
    elif lost:
        fortune.lose(game, "ox", 1, "river")


def take_route(game: "Train", route: str) -> None:
    wagon = game.wagon
    cost = tables.TOLL if route == "road" else 0
    wagon.route = route
    wagon.money -= cost
    game.tell("route", route=route, cost=cost)
    if route == "raft":
        fortune.move(game, path(wagon.at, route, 1), "raft")


def paddle(game: "Train") -> str:
    wagon = game.wagon
    roll = game.roll("raft")
    ahead = path(wagon.at, wagon.route, 1)
    if roll % 2 == 0:
        fortune.move(game, ahead, "raft")
        if wagon.at != tables.FINISH:
            return "raft"
        _arrive(game)
    elif roll == 1 and ahead[0] == tables.FINISH:
        fortune.lose_person(game, "raft")
    return ""
