"""Setting a Wagon Trail table up for a test."""

import json
from binascii import crc32
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from family import tap, tap_until, words
from spinlight_host import sim
from spinlight_host.paths import FIRMWARE_PACKAGE
from trail.rules_setup import DECK

FIRMWARE = FIRMWARE_PACKAGE.parent
LONG_NAMES = ["Alexandri" + letter for letter in "aeinosu"]


@cache
def story_module():
    story = sim.load("spinlight.scenes.trail.story")
    rows = cache(lambda path: {key: row for key, *row in map(json.loads, Path(path).read_text("utf-8").splitlines())})
    story.look_up = story.ability.__globals__["look_up"] = lambda path, key: rows(FIRMWARE / path).get(key, [])
    return story


def pages_of(game, events, words="spinlight/scenes/trail/words.jsonl"):
    """The pages for one action's events, with the longest names aboard. It needs no table."""
    cards = [event["card"] for event in events if event["event"] == "happening"]
    notes = {"at": [wagon.at for wagon in game.wagons], "card": "".join(cards)}
    scene = SimpleNamespace(game=game, notes=notes, words_file=words, rider=lambda *_: LONG_NAMES[0])
    return story_module().Story(scene, [event for event in events if "player" in event]).pages


def at_turn(table):
    """Whether the screen offers Travel, Rest and the others."""
    return table.game.phase == "turn" and table.prompt == "choice"


def set_out(table, players=1, seed=1, **settings):
    table.start("trail", players=players, seed=seed, **settings)
    tap_until(table, lambda: at_turn(table))


def arrange(table, phase="turn", depth=0, cards=(), **wagon):
    """Puts the wagon whose turn it is in some position, and has the question asked afresh."""
    game = table.game
    game.phase, game.depth = phase, depth
    game.wagon.cards.update(cards)
    for name, value in ({"fed": wagon.get("at", game.wagon.fed)} | wagon).items():
        setattr(game.wagon, name, value)
    game._legal = None
    tap(table, "back", 2)


def resume_there(table):
    """Makes the arranged position the saved game, and goes on with it. Undo starts from a save."""
    data = json.loads(table.flash["saves/trail.json"])["data"] | {"game": table.game.snapshot()}
    body = json.dumps(data).encode()
    table.flash["saves/trail.json"] = b'{"format":1,"crc":"%08x","data":%s}\n' % (crc32(body), body)
    table.power_cycle()
    tap(table)


def next_rolls(table, *faces):
    """Loads the die for the game's next rolls."""
    game, waiting = table.game, list(faces)

    def loaded(why):
        face = waiting.pop(0)
        if not waiting:
            del game.roll
        game.revealed = True
        game.tell("roll", value=face, why=why)
        return face

    game.roll = loaded


def next_card(table, name):
    table.game.deck = [[card.name for card in DECK].index(name)]


def shown_until_a_prompt(table):
    """Taps, and returns what the screen says from then until the table waits again."""
    table.press("spin")
    shown = []
    while not table.prompt:
        shown.append(words(table))
        table.wait(100)
    return shown


def play_to_the_end(table):
    """Only taps SPIN, and returns every screen that waited for it."""
    screens = [table.screen()]
    while table.game.phase != "over" or "win" not in screens[-1].split("\n")[0]:
        assert len(screens) < 2000
        tap(table)
        screens.append(table.screen())
    return screens
