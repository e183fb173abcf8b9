"""Narrates a game's events in plain words."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from spinlight.rules import catalog
from spinlight.rules.trail.tables import Trail, ours
from spinlight_host.narration import states, trail
from spinlight_host.narration.words import Event, listed, who

__all__ = ["Event", "narrate"]

_WORDINGS = {
    "states": (states.on_the_map,),
    "junior": (states.on_the_map,),
    "spinner": (states.on_the_map,),
    "timer": (states.with_the_timer,),
    "quiz": (states.in_the_quiz,),
}


def narrate(game: str, events: Iterable[Event]) -> Iterator[str]:
    """A line for each event. One with no wording here, as in a new game, is told by its keys."""
    wordings = (*_wordings(game), _for_any_game)
    for event in events:
        sentence = next(filter(None, (wording(event) for wording in wordings)), None) or _by_its_keys(event)
        yield sentence if event["event"] in ("start", "turn", "end") else "  " + sentence


def _wordings(game: str) -> tuple[Callable[[Event], str | None], ...]:
    if game not in catalog.names() or catalog.code_of(game) != "trail":
        return _WORDINGS.get(game, ())
    own = catalog.listing(game).trail
    return partial(trail.on_the_way, trail=Trail(own("")) if own else ours()), trail.in_the_wagon


def _for_any_game(event: Event) -> str | None:
    match event:
        case {"event": "start", "game": game, "players": players, "seed": seed}:
            return f"{catalog.title(game)} for {players} player{'s' * (players != 1)}, seed {seed}"
        case {"event": "turn", "player": seat}:
            return f"{who(seat)}'s turn"
        case {"event": "roll", "player": seat, "value": value, "faces": [_, _, *_] as faces}:
            return f"{who(seat)} rolls {value}: {listed([str(face) for face in faces])}."
        case {"event": "roll", "player": seat, "value": value}:
            return f"{who(seat)} rolls {value}."
        case {"event": "end", "scores": scores, "winners": winners}:
            standings = ", ".join(f"{who(seat)} {score}" for seat, score in enumerate(scores))
            if event.get("together"):
                return f"Final scores: {standings}. Everyone wins together."
            names = listed([who(seat) for seat in winners] or ["Nobody"])
            return f"Final scores: {standings}. {names} {'share the win' if len(winners) > 1 else 'wins'}."
    return None


def _by_its_keys(event: Event) -> str:
    details = [
        f"{key} {_plain(value)}"
        for key, value in event.items()
        if key not in ("event", "player") and value not in (None, [], "")
    ]
    subject = f"{who(event['player'])}: " if event.get("player") is not None else ""
    aside = f" ({', '.join(details)})" if details else ""
    return f"{subject}{event['event']}{aside}".replace("_", " ")


def _plain(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return " + ".join(f"{key} {_plain(item)}" for key, item in value.items())
    return " + ".join(map(_plain, value)) if isinstance(value, list) else str(value)
