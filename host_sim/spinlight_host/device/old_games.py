"""Games that were added to the firmware's own source, as the first tutorial had it. An update must not drop one."""

import ast
import re
from collections.abc import Container, Iterable

from spinlight.rules import catalog
from spinlight.store.own_games import FOLDER as GAMES
from spinlight_host.device.pico import Pico
from spinlight_host.errors import UserError

_READ_INDEX = "with open({!r}, 'rb') as pack: print(repr(pack.read(int.from_bytes(pack.read(2), 'big'))))"


def found(pico: Pico) -> list[str]:
    """Those that the Pico's firmware has and ours lacks. A game is a name that has both rules and a scene."""
    installed = pico.installed()
    rules, scenes = (_modules(pico, installed.digests if installed else (), layer) for layer in ("rules", "scenes"))
    return sorted((rules & scenes) - {"__init__", *(row[0] for row in catalog.GAMES)})


def require_kept(pico: Pico, accounted_for: Container[str] = ()) -> None:
    """`accounted_for` are the games that this update sends as folders, or was told to remove."""
    for name in found(pico):
        if name not in accounted_for and not pico.survey(f"{GAMES}/{name}"):
            raise UserError(
                f"this Pico has a game, {name}, that was added to Spinlight's source, and this update would drop it. "
                "Nothing was changed. To keep it, and its saved game, make a folder of it:\n"
                f"  spinlight new game {name} --from THE_OLD_SPINLIGHT_FOLDER\n"
                f"  spinlight install --game ./{name}\n"
                f"To let it go: spinlight install --remove-game {name}"
            )


def _modules(pico: Pico, paths: Iterable[str], layer: str) -> set[str]:
    """The modules and packages in one layer of an install, whether they are files or lie in a pack."""
    found = {match[1] for path in paths if (match := re.match(rf"spinlight/{layer}[/.](\w+)[/.]", path))}
    if (pack := f"spinlight/{layer}.pack") in paths and pico.survey(pack):
        index = ast.literal_eval(pico.link.run(_READ_INDEX.format(pack)).strip())
        found |= {name.decode() for name in re.findall(rb"(?s)/(\w+)\.mpy...", index)}
    return found
