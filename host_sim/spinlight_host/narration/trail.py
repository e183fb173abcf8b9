"""Words for Wagon Trail's events."""

from spinlight.rules.trail import tables as trail_tables
from spinlight_host.narration.words import Event, listed, who

_WAYS = {"ford": "by the ford", "float": "afloat", "ferry": "by ferry", "guide": "with a guide"}
_LOSSES = {
    "thief": "to a thief",
    "illness": "to illness",
    "river": "in the river",
    "wagon_tips": "as the wagon tips",
    "winter": "to the winter",
}


def _plain(name: str) -> str:
    return "a hard stretch" if name == "grave" else name.replace("_", " ")


def _place(space: int, trail: trail_tables.Trail) -> str:
    return f"{name} (space {space})" if (name := trail.name(space)) else f"space {space}"


def _goods(item: str, cards: int) -> str:
    if item == "food":
        return f"{cards * trail_tables.POUNDS_A_CARD} lb of food"
    if item == "bullets":
        return f"{cards * trail_tables.BULLETS_A_CARD} bullets"
    one, many = {"ox": ("ox", "oxen"), "clothing": ("set of clothing", "sets of clothing")}.get(
        item, (item, item + "s")
    )
    return f"{cards} {one if cards == 1 else many}"


def _member(name: str) -> str:
    return "An ox" if name == "ox" else name


def on_the_way(event: Event, trail: trail_tables.Trail) -> str | None:
    match event:
        case {"event": "order", "order": order}:
            return f"The order of play is {listed([who(seat) for seat in order])}."
        case {"event": "profession", "player": seat, "name": name, "money": money}:
            return f"{who(seat)} is the {_plain(name)}, with ${money}."
        case {"event": "turn", "player": seat, "round": number, "winter": winter}:
            return f"{who(seat)}'s turn, round {number}{', in winter' * winter}"
        case {"event": "missed", "player": seat}:
            return f"{who(seat)} misses the turn."
        case {"event": "roll", "player": seat, "value": value, "why": why}:
            return f"{who(seat)} rolls {value} ({why})."
        case {"event": "move", "player": seat, "origin": origin, "space": space}:
            return f"{who(seat)} {'stays at' if origin == space else 'goes to'} {_place(space, trail)}."
        case {"event": "slowed", "player": seat, "pips": pips}:
            return f"{who(seat)} is slowed, and moves at most {pips}."
        case {"event": "happening", "card": card}:
            return f"The card says: {_plain(card)}."
        case {"event": "cross", "player": seat, "depth": depth, "way": way} if way in _WAYS:
            return f"{who(seat)} crosses {_WAYS[way]}, at depth {depth}."
        case {"event": "route", "player": seat, "route": route, "cost": cost}:
            return f"{who(seat)} takes the {trail.route_names[route]}{f', for ${cost}' * bool(cost)}."
        case {"event": "arrive", "player": seat, "first": first}:
            return f"{who(seat)} arrives{' first' * first}."
        case {"event": "out", "player": seat, "cause": cause}:
            return f"{who(seat)} is out ({_plain(cause)})."
    return None


def in_the_wagon(event: Event) -> str | None:
    match event:
        case {"event": "shop", "player": seat}:
            return f"{who(seat)} reaches the shop."
        case {"event": "buy", "player": seat, "item": item, "count": count, "cost": cost}:
            return f"{who(seat)} buys {_goods(item, count)} for ${cost}."
        case {"event": "gain", "player": seat, "item": item, "count": count, "discarded": left}:
            halves = (count and f"gains {_goods(item, count)}", left and f"has no room for {_goods(item, left)}")
            return f"{who(seat)} {', and '.join(filter(None, halves))}."
        case {"event": "lose", "player": seat, "item": item, "count": count, "cause": cause}:
            return f"{who(seat)} loses {_goods(item, count)} {_LOSSES.get(cause, 'to the ' + _plain(cause))}."
        case {"event": "money", "player": seat, "amount": amount}:
            return f"{who(seat)} {'gains' if amount > 0 else 'loses'} ${abs(amount)}."
        case {"event": "shielded", "player": seat}:
            return f"{who(seat)}'s profession wards it off."
        case {"event": "hunt", "player": seat, "pounds": pounds}:
            return f"{who(seat)} hunts, and {f'shoots {pounds} lb of game' if pounds else 'misses'}."
        case {"event": "meal", "pounds": pounds, "owed": owed}:
            meal = f"eats {pounds} lb of food" if pounds else "has nothing to eat"
            return f"The party {meal}{f', and is {owed} lb short' * bool(owed)}."
        case {"event": "ail", "who": name, "illness": illness}:
            return f"{_member(name)} is ailing ({_plain(illness)})."
        case {"event": "heal", "who": name}:
            return f"{_member(name)} is well again."
        case {"event": "death" | "home" as fate, "who": name, "cause": cause, "illness": illness}:
            return f"{_member(name)} {'dies' if fate == 'death' else 'goes home'} ({_plain(illness or cause)})."
        case {"event": "spared", "who": name}:
            return f"{name} is spared."
        case {"event": "trade", "player": seat, "gave": gave, "got": got}:
            return f"{who(seat)} trades {_goods(gave, 1)} for {_goods(got, 1)}."
        case {"event": "baby", "who": name}:
            return f"Baby {name} is born."
        case {"event": "stranded", "player": seat, "part": part}:
            return f"{who(seat)} is stranded with a broken {part}."
        case {"event": "mended", "part": part, "by": means}:
            return f"The {part} is mended, by a {means}."
    return None
