"""Fitting out in Wagon Trail: what a new game needs, the choice of a job, the shop, and a trade."""

from micropython import const

from spinlight.rules.trail.player import basket, least_missed, most_wanted
from spinlight.rules.trail.tables import ITEMS, NAMES
from spinlight.scenes.trail import lights
from spinlight.scenes.trail.base import CARD_NAMES, UNITS, ability, goods, listed, option, times, title
from spinlight.show import tunes
from spinlight.show.speech import line, voiced
from spinlight.show.text import wrap
from spinlight.store import roster

if False:
    from spinlight.rules.trail.wagon import Train
    from spinlight.scenes.stage import Act
    from spinlight.scenes.trail.base import TrailScene
    from spinlight.scenes.trail.questions import Option
    from spinlight.show.speech import Words

_NEVER_MIND = voiced("Never mind")
_BASKET = "basket"
_LEAVE = voiced("Leave the shop")
_PASSING_MS = const(2000)
_HURRIED_PASSING_MS = const(1000)
_REFUSALS = const(8)  # After so many in a row the highlight goes to "Leave", for a child who knows only SPIN.


def seat_riders(scene: "TrailScene") -> None:
    values = scene.stage.settings.values
    if values["names_ride"] and values["names"]:
        drivers, family = ([roster.label(name) for name in names] for names in (scene.names, values["names"]))
        scene.notes["riders"] = [",".join(party) for party in riders(drivers, family, scene.game.rules["party"])]


def riders(drivers: "list[str]", roster: "list[str]", size: int) -> "list[list[str]]":
    """For each seat, `size` names and then the baby's.

    A wagon takes its own driver, and its share of those who are not playing. The game's own names fill what room is
    left. No name is in two wagons, or one person could be ill in this one and well in that.
    """
    grown = [name for names in NAMES for name in names[:-1]]
    waiting: "list[str]" = []
    for name in roster + grown + [names[-1] for names in NAMES]:
        if name not in drivers and name not in waiting:
            waiting.append(name)
    parties = [[driver] if driver else [] for driver in drivers]
    for place in range(size):
        for party in parties:
            if len(party) == place:
                party.append(waiting.pop(0))
    return [party + [waiting.pop()] for party in parties]


def pick_job(scene: "TrailScene") -> "Act[list[str]]":
    from spinlight.rules.trail import score
    from spinlight.scenes.trail.questions import explained

    options: "list[Option]" = []
    for job in scene.game.trail.professions:
        if "profession:" + job.name in scene.game.actions():
            name, note = title(job.name), ("Score " + times(score.multiplier(scene.game, job)), ability(job))
            said = line("{}, ${}", name, job.money)
            options.append((option(name, f"${job.money}"), said, note))
    say = line("{}, pick a job!", scene.who(scene.game.player))
    return [(yield from explained(scene, "wagon", "Pick a job!", say, options))]


def shop(scene: "TrailScene") -> "Act[list[str]]":
    """One tap buys the sensible basket and leaves. Below it, a tap buys one card, and the highlight stays."""
    game = scene.game
    outside = scene.notes.pop("outside", False)
    if not scene.is_human(game.player):
        return [(yield from _shop_alone(scene))]
    wanted = basket(game)
    if outside and not wanted and not lights.hungry_tile(game.wagon) and not (yield from _called_in(scene)):
        return ["leave"]
    cart = scene.notes.get("cart", [])
    picked, refusals = cart[-1] if cart else "", 0
    while True:
        picked = yield from _browse(scene, wanted, picked if refusals < _REFUSALS else "leave", refusals > 0)
        if picked == _BASKET:
            return ["buy:" + item for item, cards in wanted for _ in range(cards)] + ["leave"]
        if picked == "leave":
            return ["leave"]
        if not _refusal(game, picked):
            return ["buy:" + picked]
        refusals = refusals % _REFUSALS + 1


def _called_in(scene: "TrailScene") -> "Act[bool]":
    """A wagon that needs nothing drives by, unless its driver taps."""
    stage, seat = scene.stage, scene.game.player
    stage.page(scene.head(seat), _place(scene.game) + "\nWe have all we need.", "Tap SPIN to shop", picture="fort")
    lights.sound(stage, "fort")
    stage.speak(line("A fort!"))
    return (yield from stage.pause(_HURRIED_PASSING_MS if scene.in_a_hurry() else _PASSING_MS, True))


def _place(game: "Train") -> str:
    return game.trail.name(game.wagon.at)


def _refusal(game: "Train", item: str) -> str:
    """Why the wagon can't buy this card, if it can't."""
    if not game.for_sale(item):
        return voiced("Sold out.") if game.as_designed else voiced("No room for more.")
    return voiced("Not enough money.") if game.trail.supplies[item].price > game.wagon.money else ""


def _browse(scene: "TrailScene", wanted: "list[tuple[str, int]]", start: str, refused: bool) -> "Act[str]":
    """Returns an item, "leave" or the basket. What was bought here stays on the list, so no tap lands on another."""
    game, screen, cart = scene.game, scene.stage.screen, scene.notes.get("cart", [])
    items = [item for item in ITEMS if item in cart or not _refusal(game, item)]
    choices = ["leave"] + items
    labels = [_LEAVE] + [option("+" + goods(item, 1), f"${game.trail.supplies[item].price}") for item in items]
    spoken: "list[Words]" = [_LEAVE]
    spoken += [
        _refusal(game, item) or line("{}, ${}", CARD_NAMES[item], game.trail.supplies[item].price) for item in items
    ]
    if wanted:
        cost = sum(game.trail.supplies[item].price * cards for item, cards in wanted)
        choices.insert(0, _BASKET)
        labels.insert(0, option("Buy that & go", f"${cost}"))
        spoken.insert(0, line("Buy supplies, ${}", cost))
    advice = _advice(game, wanted)
    rows = max(2, len(advice))

    def moved(index: int) -> None:
        item = choices[index] if index >= 0 else ""
        lines = [f"You have {goods(item, game.wagon.cards[item])}", _refusal(game, item)] if item in items else advice
        for row in range(rows):
            screen.wipe(2 + row)
            screen.text(2 + row, 0, lines[row] if row < len(lines) else "")

    if refused:
        scene.stage.play(tunes.BAD)
    text = _place(game) + " shop" + "\n" * rows
    say = () if cart else line("{}, here is the shop.", scene.who(game.player))
    start = start or choices[0]
    return (
        yield from scene.choose(text, choices, labels, start, moved=moved, say=say, spoken=spoken, quick=bool(cart))
    )


def _advice(game: "Train", wanted: "list[tuple[str, int]]") -> "list[str]":
    """At most three lines."""
    short = lights.hungry_tile(game.wagon) and "food" not in dict(wanted)
    if not wanted:
        return wrap("Food is low. Buy some or hunt on the way." if short else "We have all we need.")
    warning = "Hunt on the way. " if short else ""
    lines = wrap(warning + "Best buy: " + ", ".join(goods(item, cards) for item, cards in wanted))
    return lines if len(lines) <= 3 else wrap(f"{warning}Best buy: {len(wanted)} kinds of supplies")


def _shop_alone(scene: "TrailScene") -> "Act[str]":
    """A computer buys without a word, and then shows what it got, if anything."""
    cart = scene.notes.get("cart", [])
    action = scene.suggestion()
    if action == "leave" and cart:
        bought = [goods(item, cart.count(item)) for item in ITEMS if item in cart]
        text = _place(scene.game) + "\nBuys " + (listed(bought) if len(bought) <= 3 else "lots of supplies") + "."
        yield from scene.spin(text, "", picture="fort")
    return action


def trade(scene: "TrailScene") -> "Act[list[str]]":
    """The whole trade, or nothing if it is dropped. The rules have no way back, so they hear of it only at the end."""
    game, notes = scene.game, scene.notes
    if "trade" not in notes:  # A computer's trade, which is told afterwards.
        return [scene.suggestion()]
    picked, wanted = notes["trade"], game.wagon.broken
    if picked:
        wanted = picked[0].split(":")[1]
    elif not wanted:
        items, text = game.wants(), line("What do you want?")
        wanted = yield from _pick(scene, text, text, items, most_wanted(game, items))
        picked.append("want:" + wanted)
    given = _NEVER_MIND
    if wanted != _NEVER_MIND:
        items, asking = game.offers(wanted), "Give for " + goods(wanted, 1) + ":"
        given = yield from _pick(scene, asking, line("What will you give?"), items, least_missed(game, items))
    del notes["trade"]
    return [] if given == _NEVER_MIND else ["trade"] + picked + ["give:" + given]


def _pick(scene: "TrailScene", text: "Words", say: "Words", items: "list[str]", sensible: str) -> "Act[str]":
    cards = scene.game.wagon.cards
    labels = [option(goods(item, 1), f"have {cards[item] * UNITS.get(item, 1)}") for item in items] + [_NEVER_MIND]
    spoken = [CARD_NAMES[item] for item in items] + [_NEVER_MIND]
    return (yield from scene.choose(text, items + [_NEVER_MIND], labels, sensible, say=say, spoken=spoken))
