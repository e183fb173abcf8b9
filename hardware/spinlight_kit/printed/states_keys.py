"""The states board's title and its two keys."""

from spinlight.rules import atlas, cards
from spinlight_kit.drawing import lettering
from spinlight_kit.drawing.shapes import Item, Shape, Text, polyline, rectangle
from spinlight_kit.pictures import picture
from spinlight_kit.pictures.colors import CREAM, INK, NAVY, PAINTS, RED
from spinlight_kit.printed import geography, ornaments
from spinlight_kit.printed.ornaments import plaque

TITLE = "The Fifty States"
KEY_SIZE = 3.3  # mm, or over 9 points


def title(name: str, words: str, left: str, right: str) -> list[Item]:
    """A name over a line of words, between two pictures."""
    return [
        plaque(186, 10, 218, 47, NAVY, 10),
        Shape(rectangle(188.5, 12.5, 213, 42, 8), None, PAINTS["yellow"], 1.3, dash=(0.01, 4)),
        *ornaments.logo(295, 19.5, 5.5, CREAM),
        lettering.centered(name, 295, 34, 19, PAINTS["yellow"]),
        Text(words, 295, 50, 4.6, CREAM),
        picture(left, 207, 34, 27),
        picture(right, 383, 35, 21, own=PAINTS["green"]),
    ]


def borders() -> list[Item]:
    left, top = 262, 343
    closed = [" and ".join(map(atlas.name, pair)) for pair in geography.NOT_NEIGHBORS]
    items: list[Item] = [
        plaque(left, top, 109, 50),
        Text("Drive from state to state across any border line.", left + 54.5, top + 7.5, 4.6, INK, bold=True),
        Shape(polyline([(left + 5, top + 14.5), (left + 14, top + 14.5)]), None, RED, 1.7, dash=(2.4, 3.2)),
        Text("A sea route is one move.", left + 18, top + 16, 4, INK, anchor="start"),
        picture("capital", left + 66, top + 14.5, 5),
        Text("Where the capital is", left + 70, top + 16, 4, INK, anchor="start"),
        picture("no way", left + 9.5, top + 23, 8),
        Text("No way! These only seem to meet:", left + 18, top + 24.5, 4, INK, anchor="start"),
    ]
    for place, pair in enumerate(closed):
        column, row = (0, place) if place < 2 else (1, place - 2)
        items.append(Text(pair, left + 18 + 42 * column, top + 31 + 5.2 * row, 3.7, INK, anchor="start"))
    return [
        *items,
        Text("Michigan's two parts are one state.", left + 5, top + 46, 3.5, INK, bold=True, anchor="start"),
    ]


def products() -> list[Item]:
    left, top, columns = 442, 294, 4
    goods = sorted({product for code in atlas.CODES for product in cards.card(code).products})
    rows = -(-len(goods) // columns)
    items: list[Item] = [plaque(left, top, 112, 99), Text("What can you load?", left + 56, top + 7, 5, INK, bold=True)]
    for place, product in enumerate(goods):
        x, y = left + 6 + 27 * (place // rows), top + 13.5 + 88 / rows * (place % rows)
        items += [picture(product, x, y, 6.8), Text(product, x + 4.2, y + 1.1, KEY_SIZE, INK, anchor="start")]
    return items
