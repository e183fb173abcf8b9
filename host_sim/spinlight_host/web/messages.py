"""The messages that a tab may send. Each is validated here, before it is handled."""

import json
from typing import Any, NamedTuple

from spinlight_host.sim.parts import BUTTONS, Hardware
from spinlight_host.web.grown_ups import handlers
from spinlight_host.web.pace import SPEEDS
from spinlight_host.web.view import EDITABLE

BUILDS = ("full", "mini")
_ON_OR_OFF = (True, False)

# For each verb, what each of its details may be: one of these values, or anything of this type.
_FORMS: dict[str, tuple[Any, ...]] = {
    "look": (_ON_OR_OFF, _ON_OR_OFF),  # whether the tab is in view, and whether its drawer is open
    "pause": (_ON_OR_OFF,),
    "step": (),
    "speed": (SPEEDS,),
    "script": (),
    "clip": (int,),
    "button": (BUTTONS, _ON_OR_OFF),
    "stick": (BUTTONS, _ON_OR_OFF),
    "spike": (BUTTONS,),
    "corrupt": (("map", "ring"),),
    "change": (tuple(vars(Hardware())), object),
    "build": (BUILDS,),
    "ready_made": (_ON_OR_OFF,),
    "power": (_ON_OR_OFF,),
    "restart": (),
    "crash": (),
    "interrupt": (),
    "file": (EDITABLE, str),
    "edit": (EDITABLE, str, str),  # the same, with the stamp of the file that the typing began from
    "pick": (int, int),  # a question's number, and one of its options
}


class Message(NamedTuple):
    verb: str
    details: tuple[Any, ...] = ()


def read(raw: str | bytes) -> Message:
    """A message is a JSON list: its verb, then its details. Raises ValueError for anything else."""
    try:
        verb, *details = words = json.loads(raw)
        form = handlers.form(verb) if verb in handlers.REQUESTS else _FORMS[verb]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise ValueError("The table does not know that message.") from None
    if not isinstance(words, list) or len(details) != len(form) or not all(map(_fits, details, form)):
        raise ValueError(f"The table can't {verb} like that.")
    return Message(verb, tuple(details))


def _fits(detail: Any, allowed: Any) -> bool:
    return isinstance(detail, allowed) if isinstance(allowed, type) else detail in allowed
