"""The first spin's five wires, which go straight to the Pico's pins."""

from typing import NamedTuple

from spinlight_kit.drawing.lettering import centered
from spinlight_kit.drawing.shapes import Group, Item, Page, Point, Shape, Text, circle, rectangle
from spinlight_kit.electronics import circuit, wired_parts
from spinlight_kit.electronics.breadboard import PITCH
from spinlight_kit.electronics.colors import GOLD, INK, METAL, PAPER


class Lead(NamedTuple):
    terminal: str  # the ring's, or "" for one of the button's
    pin: int  # the Pico's
    color: str


_SPIN = circuit.pico_pin("SPIN")
# VSYS is a diode's drop below USB's 5 V, which brings what the ring reads as a 1 down to about the Pico's 3.3 V.
LEADS = (
    Lead("5V", circuit.PICO_PINS.index("VSYS") + 1, "red"),
    Lead("GND", circuit.pico_pin("GND"), "black"),
    Lead("DIN", circuit.pico_pin("RING"), "green"),
    Lead("", _SPIN - 1, "black"),
    Lead("", _SPIN, "yellow"),
)
_WIDTH, _HEIGHT = 122, 91
_LEFT, _TOP, _ACROSS = 74, 27, 7 * PITCH  # pin 1, and the distance to the other row
_RING, _BUTTON = (31, 32.1), (31, 58.75)  # where their terminals are


def caption() -> str:
    """The picture in words, for those who can't see it."""
    ring = ", ".join(f"{lead.terminal} to pin {lead.pin}" for lead in LEADS if lead.terminal)
    button = " and ".join(str(lead.pin) for lead in LEADS if not lead.terminal)
    return f"Ring: {ring}. Button: pins {button}."


def picture() -> Page:
    (ring_x, ring_y), (button_x, button_y) = _RING, _BUTTON
    items: list[Item] = [
        Shape(rectangle(0, 0, _WIDTH, _HEIGHT), PAPER),
        Text("Five wires, with the Pico's white button facing you", 4, 7, 4.2, INK, bold=True, anchor="start"),
        Text("Count the pins from the USB end. They stick out of the back,", 4, 83, 3.4, INK, anchor="start"),
        Text("so push each wire on from below, without turning the Pico over.", 4, 87.5, 3.4, INK, anchor="start"),
        Group(pico(), _LEFT, _TOP),
        Group(wired_parts.BODIES["ring"](), ring_x, ring_y, turn=90),
        Group(wired_parts.BODIES["big button"](), button_x, button_y, turn=90),
        centered("Ring", ring_x - 14, ring_y - 13, 3.4, INK),
        centered("SPIN", button_x - 14, button_y + 12, 3.4, INK),
    ]
    ends = [(ring_x, ring_y + PITCH * step) for step in (-2, 0, 2)] + [(button_x, button_y + dy) for dy in (-2.5, 2.5)]
    for lead, (end_x, end_y) in zip(LEADS, ends, strict=True):
        x, y = _spot(lead.pin)
        x, y, right = x + _LEFT, y + _TOP, lead.pin > 20
        over = f"h4q2 0 2 -2V16q0 -2 -2 -2H48q-2 0 -2 2V{end_y - 2}q0 2 -2 2" if right else f"H48L40 {end_y}"
        name = f"Pin {lead.pin}: {circuit.PICO_PINS[lead.pin - 1]}"
        where = (x + 8, y + 1) if right else (x - 22, y + (3.6 if lead.color in ("green", "yellow") else -1.4))
        items += wired_parts.jumper(f"M{x} {y}{over}H{end_x + 0.6}", lead.color, (x, y))
        items.append(Text(name, *where, 2.9, INK, bold=True, anchor="start"))
        if lead.terminal:
            items.append(centered(lead.terminal, end_x - 2.4, end_y, 2.1, PAPER))
    return Page(_WIDTH, _HEIGHT, items)


def _spot(pin: int) -> Point:
    return (0, (pin - 1) * PITCH) if pin <= 20 else (_ACROSS, (40 - pin) * PITCH)


def pico() -> list[Item]:
    """From above, with its USB socket at the top, and pin 1 at the origin."""
    middle = _ACROSS / 2
    items: list[Item] = [
        Shape(rectangle(-1.6, -1.4, 21, 51, 0.8), "#17794a"),
        Shape(rectangle(middle - 4, -2.7, 8, 5.6, 0.5), METAL),
        centered("USB", middle, 0.1, 2.4, INK),
        Shape(rectangle(4, 8.5, 3.2, 4.2, 1.2), PAPER),
        Shape(rectangle(middle - 3.5, 21, 7, 7, 0.4), "#26282e"),
    ]
    for pin in range(1, 41):
        x, y = _spot(pin)
        items += [Shape(circle(x, y, 0.95), GOLD), centered(str(pin), x + (2.4 if pin <= 20 else -2.4), y, 1.5, PAPER)]
    return items
