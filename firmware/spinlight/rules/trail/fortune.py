"""What befalls the wagon whose turn it is: gains, losses, ailments, and the happenings that bring them."""

from spinlight.rules.trail.tables import NAMES, SPACE_COUNT

if False:
    from collections.abc import Callable

    from spinlight.rules.trail.wagon import Train


def move(game: "Train", spaces: "list[int]", why: str) -> None:
    game.tell("move", origin=game.wagon.at, space=spaces[-1], path=spaces, why=why)
    game.wagon.at = spaces[-1]


def put_out(game: "Train", cause: str) -> None:
    game.wagon.status = "out"
    game.tell("out", cause=cause)


def gain(game: "Train", item: str, count: int) -> None:
    kept = count if game.as_designed else min(count, game.trail.supplies[item].limit - game.wagon.cards[item])
    game.wagon.cards[item] += kept
    game.tell("gain", item=item, count=kept, discarded=count - kept)


def oxen_at_risk(game: "Train") -> int:
    """A gentle game never takes the last."""
    oxen = game.wagon.cards["ox"]
    return max(0, oxen - 1) if game.rules["gentle"] else oxen


def lose(game: "Train", item: str, count: int, cause: str) -> int:
    """Takes up to `count` cards (T4), and says how many it took."""
    wagon = game.wagon
    count = min(count, oxen_at_risk(game) if item == "ox" else wagon.cards[item])
    if count:
        wagon.remove(item, count)
        game.tell("lose", item=item, count=count, cause=cause)
        if not wagon.cards["ox"] and not game.as_designed:
            put_out(game, cause)
    return count


def lose_person(game: "Train", cause: str, who: "str | None" = None) -> None:
    """Takes `who`, or else a healthy person if there is one (T24). A gentle game never takes the last."""
    wagon = game.wagon
    gentle = game.rules["gentle"]
    if gentle and len(wagon.people) == 1:
        game.tell("spared", who=wagon.people[0], cause=cause)
        return
    who = who or game.draw(wagon.healthy_people() or wagon.people[:])
    wagon.people.remove(who)
    illness = wagon.end_ailment(who) if who in wagon.ailing else None
    game.tell("home" if gentle else "death", who=who, cause=cause, illness=illness)
    if not wagon.people:
        put_out(game, cause)


def lose_longest_ailing(game: "Train") -> None:
    wagon = game.wagon
    if wagon.ailing[0] != "ox":
        lose_person(game, "illness", wagon.ailing[0])
    elif oxen_at_risk(game):
        wagon.end_ailment("ox")
        lose(game, "ox", 1, "illness")


def heal(game: "Train", who: str, cause: str) -> None:
    game.tell("heal", who=who, illness=game.wagon.end_ailment(who), cause=cause)


def heal_one(game: "Train", kind: str, cause: str) -> None:
    """Heals a "person", an "ox" or "any" one. A choice between people and oxen is left to the phase "heal"."""
    ailing = game.wagon.ailing
    if kind == "any" and 0 < ailing.count("ox") < len(ailing):
        game.phase = "heal"
        game.healer = cause
        return
    for who in ailing:
        if kind == "any" or (who == "ox") == (kind == "ox"):
            heal(game, who, cause)
            return


def heal_all(game: "Train", cause: str) -> None:
    while game.wagon.ailing:
        heal(game, game.wagon.ailing[0], cause)


def add_baby(game: "Train") -> None:
    wagon = game.wagon
    if not wagon.baby:
        wagon.baby = True
        wagon.people.append(NAMES[game.player][-1])
        game.tell("baby", who=wagon.people[-1])


def roll_to_mend(game: "Train") -> bool:
    roll = game.roll("mend")
    return roll == 6 or (roll % 2 == 0 and game.wagon.job().ability == "mends")


def draw_happening(game: "Train") -> None:
    # Drawing at random from what is left is the same as shuffling, without the wait while the die spins.
    game.deck = game.deck or game.trail.pile(game.as_designed)
    card = game.trail.card_at(game.draw(game.deck))
    game.tell("happening", card=card.name, effect=card.effect)
    face = str(game.roll(card.effect)) if card.outcomes[0][0] else ""
    for faces, steps in card.outcomes:
        for step in steps if face in faces else ():
            if game.wagon.status == "travelling":
                _STEPS[step[0]](game, card.name, *step[1:])


def _ail(game: "Train", card: str, kind: str) -> None:
    """Makes a healthy "person" or "ox" ail, if there is one."""
    wagon = game.wagon
    if kind == "ox":
        who = "ox" if wagon.ailing.count("ox") < wagon.cards["ox"] else None
    else:
        people = wagon.healthy_people()
        who = game.draw(people) if people else None
    if who:
        wagon.ailing.append(who)
        wagon.illnesses.append(card)
        game.tell("ail", who=who, illness=card)


def _lose(game: "Train", card: str, item: str, count: int) -> None:
    if item == "ox" and game.wagon.job().ability == "guards":
        game.tell("shielded", ability="guards")
    else:
        lose(game, item, count, card)


def _cold(game: "Train", card: str) -> None:
    if game.wagon.job().ability == "warm":
        game.tell("shielded", ability="warm")
    elif not lose(game, "clothing", 1, card):
        _ail(game, card, "person")


def _money(game: "Train", card: str, amount: int) -> None:
    amount = max(amount, -game.wagon.money)
    game.wagon.money += amount
    game.tell("money", amount=amount, cause=card)


def _break(game: "Train", _: str, part: str) -> None:
    wagon = game.wagon
    if wagon.job().ability == "mends" and roll_to_mend(game):
        game.tell("mended", part=part, by="roll")
    elif wagon.cards[part]:
        wagon.cards[part] -= 1
        game.tell("mended", part=part, by="spare")
    else:
        wagon.broken = part
        game.tell("stranded", part=part)


def _back(game: "Train", _: str, spaces: int) -> None:
    move(game, game.trail.path(game.wagon.at, game.wagon.route, spaces, -1), "back")


def _return(game: "Train", card: str) -> None:
    """Back to the latest stop, which may be a landmark, and may be this very space."""
    wagon, trail = game.wagon, game.trail
    way = [trail.kinds[space] for space in [wagon.at] + trail.path(wagon.at, wagon.route, SPACE_COUNT, -1)]
    if way[0] != "landmark":
        _back(game, card, way.index("landmark") if "landmark" in way else SPACE_COUNT)


# What each verb of a happening does, given the happening's name and the step's arguments.
_STEPS: "dict[str, Callable[..., object]]" = {
    "ail": _ail,
    "heal": lambda game, card, kind: heal_one(game, kind, card),
    "cure": heal_all,
    "die": lose_person,
    "baby": lambda game, _: add_baby(game),
    "gain": lambda game, _, item, count: gain(game, item, count),
    "lose": _lose,
    "money": _money,
    "cold": _cold,
    "break": _break,
    "miss": lambda game, _, turns: setattr(game.wagon, "delayed", turns),
    "slow": lambda game, _: setattr(game.wagon, "slowed", True),
    "on": lambda game, _, spaces: setattr(game, "pips", spaces),  # The journey makes the move.
    "back": _back,
    "return": _return,
}
