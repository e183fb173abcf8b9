"""Every Wagon Trail screen fits, with the longest text that it can have. The table fixture crashes at a clipped one."""

import random

import pytest

from family import highlight, menu, pick, tap, tap_until, words
from spinlight.rules import new_game
from spinlight.rules.trail import tables
from spinlight.show.text import wrap
from spinlight_host import screen_art, sim
from spinlight_host.paths import FIRMWARE_PACKAGE
from spinlight_host.screen_art import PICTURES
from trail.rules_setup import DECK, OURS
from trail.table_setup import LONG_NAMES, arrange, pages_of, play_to_the_end, set_out

PARTY = tables.NAMES[0]
FULL = {item: OURS.supplies[item].limit for item in tables.ITEMS}
ILLNESSES = [row.name for row in DECK if row.effect in ("ail", "cold")]
WIDEST = {"colors": "yellow, purple, orange", "party": 6, "land_grant": 500, "multipliers": "designer"}
WIDEST |= {"names": ", ".join(LONG_NAMES), "names_ride": True}


def tales(gentle):
    """The events of each action in careless games, with the longest names."""
    for seed in range(150):
        finger = random.Random(seed)
        rules = {"party": 1 + seed % 6, "winter": 5 + seed % 40, "start": finger.choice(tables.STARTS)}
        game = new_game("trail", players=3, seed=seed, gentle=gentle, as_designed=seed % 5 == 0, **rules)
        while actions := game.actions():
            yield (
                game,
                game.apply("travel" if "travel" in actions and finger.random() < 0.7 else finger.choice(actions)),
            )


@pytest.mark.parametrize("gentle", [False, True])
def test_every_card_and_cause_is_told_on_pages_that_fit(gentle):
    screen = sim.load("spinlight.show.screen").Screen()
    met, pages = set(), set()
    for game, events in tales(gentle):
        told = pages_of(game, events)
        pages |= {(picture, text) for _, picture, text, *_ in told}
        pages |= {(picture, "\n".join(gist)) for _, picture, _, *gist in told}
        for event in events:
            met.add((event["event"], event.get("card") or event.get("cause")))
            if event["event"] in ("happening", "cross", "hunt", "meal", "trade", "arrive", "out", "missed"):
                assert any(gist for _, _, _, *gist in told), event
            if event["event"] in ("ail", "death", "home", "baby") and event["who"] != "ox":
                assert any("Alexandri" in text for _, _, text, *_ in told), event

    assert {("happening", row.name) for row in DECK} <= met
    causes = ("illness", "grave", "river", "raft", "hunger", "winter")
    assert {("home" if gentle else "death", cause) for cause in causes} <= met
    for picture, text in pages:
        assert picture in PICTURES
        lines = wrap(text, 16)
        assert len(lines) <= 6, text
        assert " ".join(lines).split() == text.split(), "a word was broken"
        for line in lines:
            screen.text(0, 5, line)
        assert not screen.clipped, text
        assert not gentle or not any(word in text for word in ("died", "lost in", "swept", "cholera", "breaks an"))


def every_option(table):
    first, seen = highlight(table), [words(table)]
    tap(table, "next")
    while highlight(table) != first:
        seen.append(words(table))
        tap(table, "next")
    return seen


def positions():
    ill = {"people": PARTY[:], "ailing": PARTY + ["ox"] * 10, "illnesses": ["exhaustion"] * 17}
    for at in range(tables.FINISH - 8):
        yield "turn", {"at": at, "cards": FULL | {"food": 3 if at % 2 else 8}, "slowed": at % 3 == 0, **ill}
    for route in ("shortcut", "detour", "road"):
        yield "turn", {"at": tables.ROUTES[route][0], "route": route}
    for at in OURS.rivers:
        yield "river", {"at": at, "depth": 6, "route": None}
    for at in tables.FORKS:
        yield "fork", {"at": at}
    for at in (space for space, (kind, _) in OURS.spaces.items() if kind in ("start", "fort")):
        for share in (0, 1, 2):
            yield (
                "shop",
                {"at": at, "cards": {item: max(int(item == "ox"), (FULL[item] - 1) * share // 2) for item in FULL}},
            )
    yield "heal", ill
    for bullets in (0, 1):
        yield "starving", {"owed": OURS.meal_cards, "cards": {"bullets": bullets}}
    for trades in (0, OURS.trades):
        for profession in ("saddlemaker", "blacksmith"):
            yield "stranded", {"broken": "tongue", "trades": trades, "profession": profession}
    for at in tables.ROUTES["raft"][1:-1]:
        yield "raft", {"at": at, "route": "raft"}


@pytest.mark.parametrize("winter", [1, *(pytest.param(winter, marks=pytest.mark.slow) for winter in (6, 99))])
def test_every_question_fits(table, winter):
    set_out(table, winter=winter, **WIDEST)
    for phase, position in positions():
        arrange(table, phase, money=160, **position)
        assert table.game.phase == phase
        assert words(table).startswith("ALEXANDRIA $160")
        if table.prompt == "choice" and phase != "turn":
            assert len(every_option(table)) > 1


def test_a_trade_fits_with_every_card(table):
    set_out(table, **WIDEST)
    for item in range(len(tables.ITEMS)):
        arrange(table, cards={item: cards - 1 for item, cards in FULL.items()})
        pick(table, "Trade")
        tap(table, "next", item)
        if highlight(table) == "Never mind":
            tap(table, "next")
        tap(table)
        assert len(every_option(table)) == len(tables.ITEMS)
        pick(table, "Never mind")


def test_every_job_fits(table):
    table.start("trail", players=1, seed=1, professions="choose", **WIDEST)

    assert len(every_option(table)) == len(OURS.professions)
    menu(table, "All about my wagon")
    assert "Alexandria well" in words(table)


@pytest.mark.parametrize("oxen", [0, 10])
@pytest.mark.parametrize("ill", [0, 1, 2, 7])
def test_the_menus_pages_fit(table, ill, oxen):
    set_out(table, players=6, winter=99, **WIDEST)
    illnesses = sorted(ILLNESSES, key=lambda card: len(card) * ("grass" not in card))[::-1][:ill] + ["no_grass"] * oxen
    party = tables.NAMES[table.game.player]
    sick = {"people": party, "ailing": party[:ill] + ["ox"] * oxen, "illnesses": illnesses}
    arrange(table, cards=FULL, money=160, profession="saddlemaker", **sick)
    tap(table, "back")
    for entry in ("All about my wagon", "All the wagons", "What just happened", "How to play"):
        pick(table, entry)
        assert tap_until(table, lambda: table.prompt == "choice") > 0


@pytest.mark.parametrize("scoring", ["points", "sellback"])
def test_the_greatest_scores_fit(table, scoring):
    set_out(table, players=3, scoring=scoring, **WIDEST)
    for wagon, job in zip(table.game.wagons, ("teacher", "saddlemaker", "blacksmith"), strict=True):
        wagon.people = tables.NAMES[table.game.wagons.index(wagon)]
        wagon.ailing, wagon.illnesses = wagon.people[:1], ["fever"]
        wagon.at, wagon.fed, wagon.route, wagon.profession, wagon.money = 59, 59, "road", job, 160
        wagon.cards.update(FULL)
    arrange(table)

    assert sum("Adds up to" in screen for screen in play_to_the_end(table)) == 3


def test_the_pictures_are_those_in_the_drawings():
    assert (FIRMWARE_PACKAGE / "pictures.bin").read_bytes() == screen_art.file_of(PICTURES)


def test_a_drawing_of_the_wrong_size_is_named():
    with pytest.raises(ValueError, match="kite must be 24 rows"):
        screen_art.packed("About.\n\nkite\n#.#\n")
