"""The two strings' colours, by the places that the page draws."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from spinlight.store import matrix
from spinlight_host.sim.assembly import Places
from spinlight_host.sim.string import Color
from spinlight_host.table import Table

Lit = dict[Any, Color]

_DARK = (0, 0, 0)


class Lights:
    """Caches the map's colours, which are read at every frame and seldom change."""

    def __init__(self) -> None:
        self._polled_at: tuple[Places, bool, list[Color]] | None = None
        self._board: dict[str, Lit] = {}

    def view(self, table: Table) -> dict[str, Lit]:
        places, quiz, colors = table.places, table.overlay == "quiz", table.parts.map.colors()
        if (places, quiz, colors) != self._polled_at:
            self._polled_at, self._board = (places, quiz, colors), _board(places, quiz, _without_dark(colors))
        pixels = _without_dark(table.parts.ring.colors())
        return self._board | {"ring": _lit(places.ring, pixels), "pixels": pixels}


def _board(places: Places, quiz: bool, lit: Lit) -> dict[str, Lit]:
    grid = places.grid
    return {
        "map": _lit(places.quiz if quiz else places.states, lit),
        "trail": _lit(places.spaces, lit),
        "cells": {grid[at][1] * matrix.SIDE + grid[at][0]: color for at, color in lit.items()} if grid else {},
        "through": {} if grid else _through(places, lit),
    }


def _through(places: Places, lit: Lit) -> Lit:
    """Lit pixels that one side of the board has no place for. They shine through its paper all the same."""
    no_state = {pixel: lit[pixel] for pixel in lit.keys() - chain(*places.states.values())}
    no_space = {pixel: lit[pixel] for pixel in lit.keys() - chain(*places.spaces.values())}
    spares = {f"pixel {pixel}": color for pixel, color in no_state.items() if pixel in no_space}
    return _lit(places.spaces, no_state) | _lit(places.states, no_space) | spares


def _without_dark(colors: list[Color]) -> Lit:
    return {pixel: color for pixel, color in enumerate(colors) if color != _DARK}


def _lit(places: Mapping[Any, list[int]], lit: Lit) -> Lit:
    """As Table.lit gives it, but without a look at each dark pixel."""
    dark = lit.keys().isdisjoint
    return {
        str(place): max([lit[pixel] for pixel in pixels if pixel in lit], key=sum)
        for place, pixels in places.items()
        if not dark(pixels)
    }
