"""The games and their computer players: no hardware, clock or drawing."""

import sys

from spinlight.rules import catalog
from spinlight.rules.catalog import SNAPSHOT_VERSION
from spinlight.rules.chance import SEEDS

if False:
    from typing import Any

    from spinlight.rules.game import Game

__all__ = ["new_game", "restore", "suggest"]

LEVELS = ("easy", "normal", "best")

# What wrong data can raise. A RecursionError is a RuntimeError.
_FAULTS = (ArithmeticError, AttributeError, LookupError, RuntimeError, TypeError, ValueError)


class BadSnapshot(ValueError):
    """The data given to `restore` describes no game."""


def _module(name: str, part: str) -> "Any":
    """A game's "rules" or its "player". A game that someone added to this source may have a rules/NAME_player.py."""
    name = catalog.code_of(name)
    path = f"spinlight.games.{name}.{part}" if name in catalog.OWN else "spinlight.rules." + name
    path += "_player" if part == "player" and name not in catalog.OWN else ""
    return sys.modules.get(path) or __import__(path, None, None, ["*"])


def player_of(name: str) -> "Any":
    """The module with a game's `choose`, or None: a game with no choices needs none."""
    rules = _module(name, "rules")
    if hasattr(rules, "choose") and catalog.code_of(name) not in catalog.OWN:
        return rules
    try:
        return _module(name, "player")
    except ImportError as error:
        if str(error).endswith("player'"):
            return None
        raise


def new_game(
    name: str, players: "int | None" = None, seed: int = 0, trail: "dict[str, Any] | None" = None, **house_rules: "Any"
) -> "Game":
    """A game whose only action is "start". Raises ValueError for anything that it can't be played with."""
    listing = catalog.listing(name)
    if listing.fault:
        raise ValueError(listing.fault)
    players = listing.player_range[0] if players is None else players
    rules = _checked(name, players, seed, house_rules)
    return _laid_out(name, players, seed, rules, trail or (listing.trail("") if listing.trail else None))


def _checked(name: str, players: int, seed: int, house_rules: "dict[str, Any]") -> "dict[str, Any]":
    """Every house rule of a game that can be played so. It runs none of the game's own code."""
    from spinlight.rules import house

    fewest, most = catalog.player_range(name)
    if type(players) is not int or not fewest <= players <= most:
        raise ValueError(f"{name} takes {fewest} to {most} players, not {players!r}")
    if type(seed) is not int or not 0 <= seed < SEEDS:
        raise ValueError(f"the seed must be a whole number from 0 to {SEEDS - 1}, not {seed!r}")
    return house.complete(name, house_rules)


def _laid_out(name: str, players: int, seed: int, rules: "dict[str, Any]", trail: "dict[str, Any] | None") -> "Game":
    kind = _module(name, "rules").Rules
    game: "Game" = kind(name, players, seed, rules, trail) if trail else kind(name, players, seed, rules)
    return game


def restore(snapshot: "dict[str, Any]") -> "Game":
    """The game that `snapshot()` described. Raises BadSnapshot for the data's faults, and for no others."""
    try:
        if snapshot["version"] != SNAPSHOT_VERSION:
            raise ValueError(f"this Spinlight reads version {SNAPSHOT_VERSION}, not {snapshot['version']!r}")
        name, players, seed = snapshot["game"], snapshot["players"], snapshot["seed"]
        rules = _checked(name, players, seed, snapshot["rules"])
    except _FAULTS as error:
        raise BadSnapshot(f"this is not a whole snapshot: {error!r}") from None
    try:
        fetch = catalog.listing(name).trail
        game = _laid_out(name, players, seed, rules, fetch(snapshot["trail"]) if fetch else snapshot.get("trail"))
        _load(game, snapshot)
    except _FAULTS as error:
        sound = _laid_out(name, players, seed, rules, None)  # If a game just begun fails as well, the code is at fault.
        sound.apply("start")
        _load(_laid_out(name, players, seed, rules, None), sound.snapshot())
        raise BadSnapshot(f"this is not a whole snapshot: {error!r}") from None
    return game


def _load(game: "Game", snapshot: "dict[str, Any]") -> None:
    laid_out = [getattr(game, field) for field in game.STATE]
    game._load(snapshot)
    for field, model in zip(game.STATE, laid_out) if game.PHASES else ():
        value = getattr(game, field)
        if isinstance(model, list) and not (isinstance(value, list) and len(value) >= len(model)):
            raise ValueError(field + " is not whole")
    if type(game.player) is not int or not 0 <= game.player < game.players:
        raise ValueError("no such player")
    known = not game.PHASES or game.phase in game.PHASES + ("new", "over")
    if not (isinstance(game.phase, str) and known and (game.actions() or game.phase == "over")):
        raise ValueError("no such phase")


def suggest(game: "Game", level: str = "best") -> str:
    """What a computer player would do now. It changes nothing, and sees only what a player sees."""
    if level not in LEVELS:
        raise ValueError(f"the level must be easy, normal or best, not {level!r}")
    actions = game.actions()
    if not actions:
        raise ValueError("the game is over")
    if len(actions) == 1:
        return actions[0]
    player = player_of(game.name)
    if not player:
        raise NotImplementedError(f"{game.name} offers a choice, so it needs a player.py")
    return str(player.choose(game, actions, level))
