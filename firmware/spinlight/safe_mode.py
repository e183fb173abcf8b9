"""The first light, and the way into safe mode. What it imports delays that light."""

from micropython import const

from spinlight.drivers import board
from spinlight.store import wiring

if False:
    from typing import Any

    from spinlight.scenes.stage import Act

_REWIRING = (b"pin", b"pixels", b"chain", b"closed", b"high")  # one of these is in each name of wiring.USUAL

_BEFORE_SIGNAL_MS = const(1500)
_SIGNAL_MS = const(2000)


def _may_be_rewired() -> bool:
    """A glance at settings.txt, so that we never drive a pin that has something else on it. If in doubt, yes."""
    try:
        with open("settings.txt", "rb") as file:
            text = file.read(4096).lower()
    except OSError:
        return False
    if len(text) == 4096 or b"\0" in text:
        return True
    text = text.replace(b"spinner", b"").replace(b"spinl", b"")
    return any(word in text for word in _REWIRING)


def wanted(values: "dict[str, Any] | None") -> "Act[bool | None]":
    """Gives the first light. SPIN or BACK is held until it brightens, and let go then. One that is stuck never is.

    With no ring at the start of a wire, the map's first pixels stand in. Without the settings' `values`, it does
    nothing and returns None if they may have moved the light or the buttons.
    """
    if not values and _may_be_rewired():
        return None
    values = values or wiring.USUAL
    pin = values["ring_pin" if values["ring_pixels"] and values["chain"] != "map_first" else "map_pin"]
    board.first_light(pin)
    held = [button for button in (board.Contact("spin", values), board.Contact("back", values)) if button.held()]
    if not held or _restarting() or (yield from _let_go(held, _BEFORE_SIGNAL_MS)):
        return False
    board.first_light(pin, b"\x14" * 48)  # Any brighter could pass the current limit, beside a matrix.
    let_go = yield from _let_go(held, _SIGNAL_MS)
    board.first_light(pin, (b"\x10" * 3 + bytes(9)) * 4 if let_go else b"\x04" * 48)
    return let_go


def _restarting() -> bool:
    """If so, the button is a player's."""
    from spinlight.store import files

    return files.exists(files.RESTARTING)


def _let_go(buttons: "list[board.Contact]", within_ms: int) -> "Act[bool]":
    for _ in range(within_ms // 20):
        yield 20
        if not all(button.held() for button in buttons):
            return True
    return False
