"""Between games: from the menus to a sitting, and back. Each of those is in memory only while it runs."""

from micropython import const

from spinlight import modules
from spinlight.rules import catalog, new_game
from spinlight.scenes import ask
from spinlight.scenes.stage import afresh
from spinlight.store import saves

if False:
    from spinlight.scenes.stage import Act, Stage
    from spinlight.shell.saved_games import SetUp

_SEED_MASK = const(0x3FFFFFFF)


def run(stage: "Stage") -> "Act[None]":
    """Everything that happens after power-up, or after a crash. It never returns.

    A game to go on with is in `stage.kept`, and nowhere else, so that no stale copy stays in the heap. A new game is
    only a set-up, until it is dealt.
    """
    starting = True
    while True:
        set_up = None if stage.kept else (yield from _from_the_menus(stage, starting))
        starting = False
        while set_up or stage.kept:
            set_up = yield from _play(stage, set_up)


def _from_the_menus(stage: "Stage", starting: bool) -> "Act[SetUp | None]":
    with modules.Borrowed():
        menus = modules.load("shell.menus")
        set_up: "SetUp | None" = yield from afresh(menus.power_up(stage) if starting else menus.main(stage))
    return set_up


def _play(stage: "Stage", set_up: "SetUp | None") -> "Act[SetUp | None]":
    """Deals a new game and plays it, or plays the one that is kept. Returns the set-up if a rematch is wanted."""
    new = set_up is not None
    with modules.Borrowed():
        set_up, seed = yield from _get_ready(stage, set_up)
    with modules.Borrowed():
        deal = (lambda: _deal(stage, set_up, seed)) if new else None
        again = yield from afresh(modules.load("shell.sitting").Sitting(stage).run(deal))
    stage.kept = b""
    return set_up if again else None


def _get_ready(stage: "Stage", new: "SetUp | None") -> "Act[tuple[SetUp, int]]":
    """Returns the set-up, and a new game's seed. The last is stirred in, so games differ even if no power-up does."""
    saved_games = modules.load("shell.saved_games")
    set_up = new or saved_games.set_up_of(stage.kept)
    yield from ask.bear_with(stage, catalog.title(set_up["game"]))
    seed, typed = saved_games.last_set_up()["seed"], stage.settings.values["seed"]
    if new:
        seed = (stage.console.entropy() + seed * 5 + 1) & _SEED_MASK if typed is None else typed
    saved_games.remember(set_up, seed)
    return set_up, seed


def _deal(stage: "Stage", set_up: "SetUp", seed: int) -> bytes:
    """A game that has yet to start, in the form of a save."""
    game, seats, names = set_up["game"], set_up["seats"], set_up["names"]
    rules = stage.settings.house_rules(game)
    saved = {"game": new_game(game, len(seats), seed, **rules).snapshot(), "seats": seats, "notes": {}}
    if any(names) and not rules.get("teams"):
        saved["names"] = names
        if catalog.ends(game):  # With a typed seed, only the chip's noise tells this game from the last.
            saved["sheet"] = {"id": (seed + stage.console.entropy()) & _SEED_MASK}
    return saves.pack(saved)
