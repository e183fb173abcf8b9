"""The fifty state cards and their backs."""

from functools import cache

import shapely

from spinlight.rules import atlas, cards
from spinlight_host.narration.words import ordinal
from spinlight_kit.drawing import lettering
from spinlight_kit.drawing.shapes import Group, Item, Page, Shape, Text, circle, rectangle
from spinlight_kit.pictures import picture
from spinlight_kit.pictures.colors import INK, NAVY, RED, WHITE, mix
from spinlight_kit.printed import geography, paper, states_keys
from spinlight_kit.printed.decks import CARD, back, blank, deck

_LOCATOR = (33.5, 16.6, 0.044)  # the left, top and scale of the little map


def sheets(size: paper.Paper) -> list[Page]:
    fronts = [front(code) for code in sorted(atlas.CODES, key=atlas.name)]
    return deck(size, fronts, BACK, "State cards")


BACK = back(states_keys.TITLE, NAVY, "truck")


@cache
def front(code: str, own_fact: str = "") -> list[Item]:
    card, color, middle = cards.card(code), geography.color(code), CARD[0] / 2
    shape, city = geography.portrait(code, 18.5, 27.8, 23, 20.5)
    items = [
        *blank(card.name, color),
        Text(card.nickname, middle, 13.9, 3.1, INK),
        shape,
        picture("capital", *city, 3.6),
        Group([_locator()], *_LOCATOR),
        _pin(code),
        *_capital(card.capital, 44, 37.6, lettering.fitted(card.capital, 3.8, 19)),
        Text(f"{ordinal(card.rank)} state, {card.year}", 44, 41.5, 2.8, INK),
        lettering.centered(code, 9.5, 41, 4, mix(color, INK, 0.6)),
        Shape(rectangle(5.4, 61, CARD[0] - 10.8, 15.6, 2), mix(color, WHITE, 0.65)),
    ]
    for place, product in enumerate(card.products):
        x = middle + 17.3 * (place - 1)
        items += [picture(product, x, 49.8, 11.5), Text(product, x, 58.8, lettering.fitted(product, 3, 16), INK)]
    return [*items, *lettering.boxed(own_fact or card.fact, middle, 68.8, 3.4, 48.5, 14.2, INK)]


def _capital(name: str, x: float, y: float, size: float) -> list[Item]:
    """The name behind a star, as a key to the one on the state."""
    left = x - (lettering.width(name, size) + 1.1 * size) / 2
    return [
        picture("capital", left + 0.45 * size, y - 0.37 * size, 0.95 * size),
        Text(name, left + 1.1 * size, y, size, INK, anchor="start"),
    ]


@cache
def _locator() -> Group:
    """The board in little, for finding the state on it."""
    country = shapely.union_all([geography.land(code) for code in atlas.CODES]).buffer(2).simplify(2.5)
    return Group([Shape(geography.outline(country), mix(WHITE, NAVY, 0.2))], name="locator")


def _pin(code: str) -> Shape:
    middle = geography.land(code).geoms[0].centroid
    left, top, scale = _LOCATOR
    return Shape(circle(left + middle.x * scale, top + middle.y * scale, 1.1), RED, WHITE, 0.35)
