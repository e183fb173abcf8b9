"""Choosing what to play: the offer to go on, and the list of games.

Each menu returns the set-up of a new game, or puts a saved one in `stage.last_save`, or settles nothing.
"""

from micropython import const

from spinlight import watch
from spinlight.rules import catalog
from spinlight.scenes import ask
from spinlight.scenes.presses import SPIN
from spinlight.scenes.stage import STILL_MS
from spinlight.shell import saved_games
from spinlight.show import dial, palette
from spinlight.show.lights import BLINK
from spinlight.show.speech import line, voiced
from spinlight.store import files, saves

if False:
    from typing import Any

    from spinlight.scenes.stage import Act, Stage
    from spinlight.shell.saved_games import SetUp
    from spinlight.show.speech import Words

_LATE_SCREEN_MS = const(1800)  # Some screens answer only this long after they get power.
_LET_GO_MS = const(3000)
_NOT_BY_EAR = ("trail",)  # Every other game is whole with a voice and no screen.
_LABELS = {
    "my_map": voiced("My map"),
    "options": voiced("Settings"),
    "selftest": voiced("Self-test"),
    "setup": voiced("Set up the lights"),
}

# How an offer to go on can end.
_GO_ON = const(0)
_NEW_GAME = const(1)


def power_up(stage: "Stage") -> "Act[SetUp | None]":
    settings = stage.settings
    set_up_again = yield from _set_up_wanted(stage)
    if set_up_again:
        yield from _page(stage, "setup")
    if settings.problems or settings.notices or stage.leds.problems or files.exists("cards.txt"):
        from spinlight.shell import problems

        yield from problems.at_power_up(stage)
    yield from saved_games.follow_roster(stage)
    fixed = settings.values["game"]
    unfinished = fixed if fixed and saves.exists(fixed) else saved_games.last_set_up()["game"]
    while stage.now < _LATE_SCREEN_MS and not all(_playable(stage, game) for game in (fixed, unfinished) if game):
        yield STILL_MS
    if not (unfinished and _playable(stage, unfinished)):
        unfinished = ""
    if settings.values["map"] == "none" and not fixed:
        return (yield from _spin_at_once(stage, unfinished))
    if set_up_again or (fixed and catalog.ends(fixed) and not (yield from _has_map(stage))):
        return (yield from main(stage))
    if unfinished and catalog.ends(unfinished) and settings.values["map"] == "none":
        unfinished = ""
    answer = (yield from _offer(stage, unfinished, "")) if unfinished else _NEW_GAME
    if answer == _GO_ON:
        return None
    if answer == _NEW_GAME and fixed and _playable(stage, fixed):
        return (yield from _new(stage, fixed))
    return (yield from main(stage, unfinished if answer == _NEW_GAME else ""))


def _set_up_wanted(stage: "Stage") -> "Act[bool]":
    """SPIN is held from power-up until the ring blinks, and let go then. It works however wrong the set-up was."""
    if not (stage.presses.stuck & (1 << SPIN) and stage.settings.home_built):
        return False
    stage.page("Set up the lights?", "\nIf so, let go of SPIN now.")
    ask.wash(stage, palette.WHITE, BLINK, 170)
    end = stage.now + _LET_GO_MS
    while stage.presses.stuck & (1 << SPIN) and stage.now < end:
        yield STILL_MS
    return stage.now < end


def _spin_at_once(stage: "Stage", last: str) -> "Act[SetUp | None]":
    """With no map, a table is a spinner, or the die or timer that it last was."""
    game = last if last and not catalog.ends(last) else "spinner"
    saved = yield from _saved(stage, game)
    if saved and not saved_games.keeps_tripping(saved):
        stage.last_save = saves.pack(saved)
        return None
    return {"game": game, "seats": ["human"], "names": []}


def _has_map(stage: "Stage") -> "Act[bool]":
    """Asks about it first, if the table has none."""
    if stage.settings.values["map"] == "none":
        yield from _page(stage, "setup")
    return bool(stage.settings.values["map"] != "none")


def main(stage: "Stage", declined: str = "") -> "Act[SetUp | None]":
    """`declined` is a game whose save has just been turned down, and is not offered twice."""
    watch.game = None
    stage.map.clear()
    yield from saved_games.follow_roster(stage)
    games = catalog.names()
    has_people = bool(stage.settings.values["names"]) or files.exists("records")
    entries = games + ["my_map"] * has_people + ["options"] + ["selftest", "setup"] * stage.settings.home_built
    labels = [_LABELS.get(entry) or catalog.title(entry) for entry in entries]
    on_dial = ["" if entry in games and not _playable(stage, entry) else entry for entry in entries]
    last = saved_games.last_set_up()["game"]
    start, say = games.index(last) if last else 0, line("Let's play! Tap to pick, or hold to hear more.")
    spoken = [_called(stage, entry) if entry in games else label for entry, label in zip(entries, labels)]
    index = yield from ask.choose(stage, "SPINLIGHT: let's play", "", labels, start, on_dial, "", say, spoken)
    if index == ask.LEFT:
        return None
    picked = entries[index]
    needs_map = catalog.ends(picked) and _playable(stage, picked) if picked in games else picked == "my_map"
    if needs_map and not (yield from _has_map(stage)):
        return None
    if picked == "my_map" and stage.settings.values["map"] == "matrix":
        from spinlight.shell.sheets import lay

        yield from lay(stage, "map")
    if picked not in games:
        yield from _page(stage, picked)
    elif not _playable(stage, picked):
        yield from ask.read(stage, labels[index], line("That game needs a screen."))
    elif picked == declined or (yield from _offer(stage, picked, ask.GO_BACK)) == _NEW_GAME:
        return (yield from _new(stage, picked))
    return None


def _page(stage: "Stage", entry: str) -> "Act[None]":
    """Each of these is large, and seldom wanted."""
    if entry == "my_map":
        from spinlight.shell.my_map import run
    elif entry == "options":
        from spinlight.shell.options import run
    elif entry == "selftest":
        from spinlight.setup.selftest import run
    else:
        from spinlight.setup.guided import run
    return run(stage)


def _called(stage: "Stage", game: str) -> "Words":
    """What the voice calls a game. One of the family's own has a number, until its title has been voiced."""
    title = catalog.title(game)
    if game in catalog.OWN and not stage.console.can_say(title):
        return line("Your game {}", sorted(catalog.OWN).index(game) + 1)
    return title


def _playable(stage: "Stage", game: str) -> bool:
    """With lights alone, a game needs a place on the dial. A tool or an own game may instead be named in settings."""
    console, code = stage.console, catalog.code_of(game)
    if console.has_screen or (console.has_voice and code not in _NOT_BY_EAR):
        return True
    named = game == stage.settings.values["game"] and (code in catalog.OWN or not catalog.ends(game))
    return named or (dial.pixel_of(game) >= 0 and game != "quiz")


def _new(stage: "Stage", game: str) -> "Act[SetUp | None]":
    """A new game takes the slot of a saved one. Taps alone keep the saved one, and go on with it."""
    if fault := catalog.listing(game).fault:
        say = line("Ask a grown-up to check {}.", _called(stage, game))
        yield from ask.read(stage, catalog.title(game), fault, palette.AMBER, say)
        return None
    if saved := (yield from _saved(stage, game)):
        text, labels = line("A new game replaces the saved one."), (voiced("Keep it, and go on"), voiced("Replace it"))
        row = stage.page("Are you sure?", f"{text}\n")
        answer = yield from ask.Choice(stage, row, labels, palette.RED, ("keep", "new")).ask(_GO_ON, text)
        if answer == _GO_ON:
            stage.last_save = saves.pack(saved)
        if answer != _NEW_GAME:
            return None
    from spinlight.shell.seating import Seating

    return (yield from Seating(stage, game).ask())


def _saved(stage: "Stage", game: str) -> "Act[dict[str, Any] | None]":
    try:
        return saved_games.read_game(game)
    except saves.Damaged as error:
        from spinlight.shell import problems

        yield from problems.bad_save(stage, isinstance(error, saves.Newer))
        return None


def _offer(stage: "Stage", game: str, leave: str) -> "Act[int]":
    """Offers the saved game, if there is one. Returns _GO_ON, with it in `stage.last_save`; _NEW_GAME; or ask.LEFT."""
    listing = catalog.listing(game)
    # A saved trail has a copy of what it began with. A saved game of any other kind needs its folder.
    saved = None if listing.fault and not listing.trail else (yield from _saved(stage, game))
    if not saved:
        return _NEW_GAME
    trips = saved_games.keeps_tripping(saved)
    answer = _GO_ON
    if trips or catalog.ends(game) or not leave:
        question = line("It tripped here twice. Try it again?") if trips else line("Go on with the game?")
        row = stage.page(catalog.title(game), f"{question}\n")
        marks = ((dial.pixel_of(game), palette.GREEN),) * (not stage.console.has_screen and dial.pixel_of(game) >= 0)
        labels = voiced("Go on"), voiced("New game")
        choice = ask.Choice(stage, row, labels, names=("keep", "new"), marks=marks, leave=leave)
        answer = yield from choice.ask(_NEW_GAME if trips else _GO_ON, (_called(stage, game), question))
    if answer == _GO_ON:
        stage.last_save = saves.pack(saved)
    elif answer == _NEW_GAME and trips:  # The fault may be ours, so the game is not written over.
        saves.set_aside(game)
    return answer
