"""What befalls the wagon whose turn it is: gains, losses, ailments, and the happenings that bring them."""

from spinlight.rules.trail.board import path_back
from spinlight.rules.trail.deck import DECK, OUR_CARDS
from spinlight.rules.trail.tables import SUPPLIES

if False:
    from collections.abc import Callable

    from spinlight.rules.trail.deck import Card
    from spinlight.rules.trail.wagon import Train


def move(game: "Train", spaces: "list[int]", why: str) -> None:
    game.tell("move", origin=game.wagon.at, space=spaces[-1], path=spaces, why=why)
    game.wagon.at = spaces[-1]


def put_out(game: "Train", cause: str) -> None:
    game.wagon.status = "out"
    game.tell("out", cause=cause)


def gain(game: "Train", item: str, count: int) -> None:
    kept = count if game.as_designed else min(count, SUPPLIES[item].limit - game.wagon.cards[item])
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


def roll_to_mend(game: "Train") -> bool:
    roll = game.roll("mend")
    return roll == 6 or (roll % 2 == 0 and game.wagon.job().ability == "mends")


def draw_happening(game: "Train") -> None:
    # Drawing at random from what is left is the same as shuffling, without the wait while the die spins.
    if not game.deck:
        left_out = OUR_CARDS if game.as_designed else ()
        game.deck = [place for place, card in enumerate(DECK) if card.name not in left_out for _ in range(card.copies)]
    card = DECK[game.draw(game.deck)]
    game.tell("happening", card=card.name, effect=card.effect)
    _EFFECTS[card.effect](game, card)


def _strike(game: "Train", kind: str, illness: str) -> None:
    """Makes a healthy "person" or "ox" ail, if there is one."""
    wagon = game.wagon
    if kind == "ox":
        who = "ox" if wagon.ailing.count("ox") < wagon.cards["ox"] else None
    else:
        people = wagon.healthy_people()
        who = game.draw(people) if people else None
    if who:
        wagon.ailing.append(who)
        wagon.illnesses.append(illness)
        game.tell("ail", who=who, illness=illness)


def _ail(game: "Train", card: "Card") -> None:
    for kind in card.detail:
        _strike(game, kind, card.name)


def _lose(game: "Train", card: "Card") -> None:
    item, count = card.detail
    lose(game, item, count, card.name)


def _break(game: "Train", card: "Card") -> None:
    wagon, part = game.wagon, card.detail
    if wagon.job().ability == "mends" and roll_to_mend(game):
        game.tell("mended", part=part, by="roll")
    elif wagon.cards[part]:
        wagon.cards[part] -= 1
        game.tell("mended", part=part, by="spare")
    else:
        wagon.broken = part
        game.tell("stranded", part=part)


def _miss(game: "Train", _: "Card") -> None:
    game.wagon.delayed = True


def _slow(game: "Train", _: "Card") -> None:
    game.wagon.slowed = True


def _return(game: "Train", _: "Card") -> None:
    spaces = path_back(game.wagon.at, game.wagon.route)
    if spaces:
        move(game, spaces, "back")


def _cold(game: "Train", card: "Card") -> None:
    if not lose(game, "clothing", 1, card.name):
        _strike(game, "person", card.name)


def _tip(game: "Train", card: "Card") -> None:
    if game.roll("tip") >= 5:
        for item, count in card.detail:
            lose(game, item, count, card.name)


_EFFECTS: "dict[str, Callable[[Train, Card], None]]" = {
    "ail": _ail,
    "lose": _lose,
    "break": _break,
    "miss": _miss,
    "slow": _slow,
    "return": _return,
    "cold": _cold,
    "tip": _tip,
    "gain": lambda game, card: gain(game, card.detail, 1),
    "find": lambda game, card: gain(game, card.detail[game.roll("find") - 1], 1),
    "heal": lambda game, card: heal_one(game, card.detail, card.name),
}
