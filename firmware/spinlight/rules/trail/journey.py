"""What a wagon does with its turn: Travel and where it ends, rivers, forks and the raft, and hunting.

A step that can leave the player with another choice returns that phase, or "" if the turn is over.
"""

from spinlight.rules.trail import fortune
from spinlight.rules.trail.tables import FINISH, POUNDS_A_CARD

if False:
    from spinlight.rules.trail.wagon import Train

_HEALS_ON_A_2 = {"heals_person": "person", "heals_ox": "ox"}
_TIPPED_OUT = (("clothing", 3), ("bullets", 4), ("wheel", 1))  # D7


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


def carry_on(game: "Train", why: str = "travel") -> str:
    """Makes the move that is due, if any, unless the owner must first choose whom to heal."""
    if game.phase == "heal":
        return "heal"
    pips, game.pips = game.pips, 0
    if not pips or game.wagon.status != "travelling":
        return ""
    _drive(game, pips, why)
    return _land(game, why)


def _drive(game: "Train", pips: int, why: str) -> None:
    wagon, trail = game.wagon, game.trail
    spaces = trail.path(wagon.at, wagon.route, pips)
    meals = []
    for place, space in enumerate(spaces):
        if trail.kinds[space] == "food" and space > wagon.fed:
            eaten = min(wagon.cards["food"], trail.meal_cards)
            wagon.cards["food"] -= eaten
            wagon.owed = trail.meal_cards - eaten
            wagon.fed = space
            meals.append((space, eaten, wagon.owed))
            if wagon.owed:
                spaces = spaces[: place + 1]
                break
    fortune.move(game, spaces, why)
    for space, eaten, owed in meals:
        game.tell("meal", space=space, pounds=eaten * POUNDS_A_CARD, owed=owed * POUNDS_A_CARD)


def _land(game: "Train", why: str) -> str:
    kind = game.trail.kinds[game.wagon.at]
    if kind == "river":
        game.depth = game.roll("depth")
        return "river"
    if kind == "fork":
        return "fork"
    if kind == "fort":
        return "shop" if open_shop(game) else ""
    if kind in ("trail", "landmark") and why == "travel":  # A happening that moves the wagon on brings no second one.
        fortune.draw_happening(game)
        return carry_on(game, "on")
    if kind == "finish":
        _arrive(game)
    elif kind == "death":
        fortune.lose_person(game, "grave")
    elif kind == "cure":
        fortune.heal_all(game, "cure")
    elif kind == "baby":
        fortune.add_baby(game)
    return ""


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
        wagon.money -= game.trail.ferry_fare
    elif way == "guide":
        wagon.cards["clothing"] -= game.trail.guide_clothing
    else:
        rolls.append(game.roll("cross"))
        if rolls[0] < game.depth if way == "ford" else rolls[0] % 2:
            rolls.append(game.roll("loss"))
            lost = "person" if rolls[1] == 6 else "ox" if rolls[1] > 1 or way == "float" else None
    last_person = game.rules["gentle"] and len(wagon.people) == 1
    if last_person if lost == "person" else not fortune.oxen_at_risk(game):
        lost = None
    game.tell("cross", space=wagon.at, depth=game.depth, way=way, rolls=rolls, lost=lost)
    if lost and not game.as_designed:
        wagon.delayed += 1
    if lost == "person":
        for item, count in _TIPPED_OUT if game.as_designed and way == "float" else ():
            fortune.lose(game, item, count, "wagon_tips")
        fortune.lose_person(game, "river")
    elif lost:
        fortune.lose(game, "ox", 1, "river")


def take_route(game: "Train", route: str) -> None:
    wagon = game.wagon
    cost = game.trail.toll if route == "road" else 0
    wagon.route = route
    wagon.money -= cost
    game.tell("route", route=route, cost=cost)
    if route == "raft":
        fortune.move(game, game.trail.path(wagon.at, route, 1), "raft")


def paddle(game: "Train") -> str:
    wagon = game.wagon
    roll = game.roll("raft")
    ahead = game.trail.path(wagon.at, wagon.route, 1)
    if roll % 2 == 0:
        fortune.move(game, ahead, "raft")
        if wagon.at != FINISH:
            return "raft"
        _arrive(game)
    elif roll == 1 and ahead[0] == FINISH:
        fortune.lose_person(game, "raft")
    return ""


def hunt(game: "Train") -> None:
    wagon = game.wagon
    owed = wagon.owed
    if wagon.cards["bullets"]:
        wagon.cards["bullets"] -= 1
        roll = game.roll("hunt")
        catch = game.trail.catch_cards[roll - 1]
        if catch and wagon.job().ability == "hunts":
            catch += 1
        game.tell("hunt", space=wagon.at, roll=roll, pounds=catch * POUNDS_A_CARD)
        if wagon.at not in game.hunted and (game.as_designed or (catch and not owed)):
            game.hunted.append(wagon.at)
    else:
        catch = owed if game.roll("forage") >= 5 else 0
    if owed and catch:
        eaten = min(owed, catch)
        wagon.owed = 0 if game.as_designed else owed - eaten
        game.tell("meal", space=wagon.at, pounds=eaten * POUNDS_A_CARD, owed=wagon.owed * POUNDS_A_CARD)
    elif owed:
        fortune.lose_person(game, "hunger")
    if catch > owed:
        fortune.gain(game, "food", catch - owed)


def open_shop(game: "Train") -> bool:
    """False if it has nothing that this wagon can buy."""
    if not game.purchases():
        return False
    game.tell("shop", space=game.wagon.at)
    return True
