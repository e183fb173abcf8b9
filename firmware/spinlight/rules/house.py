"""Checks house rules against the catalog."""

from spinlight.rules import catalog

if False:
    from collections.abc import Sequence
    from typing import Any

    Spec = tuple[Any, tuple[str, ...], tuple[int, int] | None, tuple[int, int] | None]


def describe(spec: "Spec") -> str:
    """The values that a rule takes, in words."""
    default, words, numbers, length = spec
    if isinstance(default, bool):
        return "on or off"
    choices = list(words)
    if numbers:
        choices.insert(0, f"a whole number from {numbers[0]} to {numbers[1]}")
    text = choices[0] if len(choices) == 1 else ", ".join(choices[:-1]) + " or " + choices[-1]
    return f"a list of {length[0]} to {length[1]} values, each {text}" if length else text


def fits(spec: "Spec", value: "Any") -> bool:
    default, words, numbers, length = spec
    if isinstance(default, bool):
        return isinstance(value, bool)
    if length and not (isinstance(value, (list, tuple)) and length[0] <= len(value) <= length[1]):
        return False
    for item in value if length else (value,):
        if not (numbers[0] <= item <= numbers[1] if numbers and type(item) is int else item in words):
            return False
    return True


def checked(name: str, value: "Any", game: str = "") -> "Any":
    """The value as plain JSON data. Raises ValueError, naming the valid choices, if the rule can't take it."""
    spec = catalog.HOUSE_RULES[name]
    if name == "region" and isinstance(value, (list, tuple)):
        return _states(value)
    if name == "dice" or (game == "spinner" and name in ("moves", "prices")):  # These go beyond the catalog's values.
        return _any_wheel(name, value)
    if not fits(spec, value):
        raise ValueError(f"{name} must be {describe(spec)}, not {value!r}")
    if name == "moves" and not 0 <= min(value) < max(value):
        raise ValueError("moves needs two different values, or nobody could win the spin to go first")
    return list(value) if spec[3] else value


def _any_wheel(name: str, value: "Any") -> "Any":
    from spinlight.rules.wheel import fault

    if why := fault(name, value):
        raise ValueError(why)
    return value if name == "dice" else list(value)


def _states(codes: "Sequence[Any]") -> "list[str]":
    from spinlight.rules.atlas import CODES

    if not codes or any(code not in CODES for code in codes) or len(set(codes)) < len(codes):
        raise ValueError(f"region, as a list, must be of different states, such as TX, not {codes!r}")
    return list(codes)


def plain_name(rule: str) -> str:
    """What a game itself calls the rule that the settings call GAME.RULE."""
    return rule.rpartition(".")[2]


def complete(game: str, given: "dict[str, Any]") -> "dict[str, Any]":
    """Every house rule of the game, by its plain name: the given ones checked, and the rest at their defaults."""
    known = {plain_name(rule): rule for rule in catalog.house_rules(game)}
    values = {name: catalog.HOUSE_RULES[rule][0] for name, rule in known.items()}
    for name, value in given.items():
        if name not in known and name not in known.values():
            raise ValueError(f"{game} has no house rule {name!r}; it has " + (", ".join(known) or "none"))
        values[plain_name(name)] = value
    return {name: checked(rule, values[name], game) for name, rule in known.items()}
