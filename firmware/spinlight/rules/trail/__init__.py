"""Wagon Trail's rules. T- and D-numbers are those of docs/reference/trail-rules.md.

Each part calls only those before it: tables, deck, board, wagon, choices, fortune, camp, journey, turns, score, game.
"""

if False:
    from typing import Any

    from spinlight.rules.trail.game import Trail


def Rules(name: str, players: int, seed: int, rules: "dict[str, Any]") -> "Trail":
    """A new game. This is not the class itself, so that the set-up can read the tables without loading the game."""
    from spinlight.rules.trail.game import Trail

    return Trail(name, players, seed, rules)
