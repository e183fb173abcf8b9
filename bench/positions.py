"""Games played up to some point on the desktop, so that the slow emulator need only go on from there."""

from spinlight.rules import catalog
from spinlight.store.kit_layout import PIXELS
from spinlight_host import Table

# What a Pico holds once its owner has been through the set-up and the settings menu. Reading them slows the start.
SET_UP = {
    "settings.txt": b"brightness = 50\ncolor_order = GRB\nring_offset = 0\nsound = on\n",
    "leds.txt": "".join(line + "\n" for line in PIXELS).encode(),
}
_MOST_TAPS = 5000


def set_up(settings: str) -> dict[str, bytes]:
    """The same, with more lines in settings.txt. The matrix has no leds.txt."""
    files = {"settings.txt": SET_UP["settings.txt"] + settings.encode()}
    return files if "matrix" in settings else SET_UP | files


def fixed(game: str, seed: int) -> str:
    """The settings that go straight to seating a full table for this game."""
    return f"game = {game}\nplayers = {catalog.player_range(game)[1]}\nseed = {seed}\n"


def seated(game: str, seed: int, settings: str = "") -> Table:
    """A new game, with a person in every seat that it has."""
    table = Table(entropy=seed)
    table.flash["settings.txt"] = (fixed(game, seed) + settings).encode()
    table.start()
    if table.game is None:
        with table:
            raise ValueError(f"these settings start no game:\n{table.screen()}")
    return table


def tap(table: Table) -> None:
    table.press("spin")
    table.settle()


def saves_of(table: Table) -> dict[str, bytes]:
    return {path: data for path, data in table.flash.items() if path.startswith("saves/")}


def every_save(game: str, seed: int, settings: str = "") -> list[dict[str, bytes]]:
    """The saved files at each prompt of a whole game. One that never ends stops after twenty spins."""
    saves = []
    with seated(game, seed, settings) as table:
        for _ in range(_MOST_TAPS if catalog.ends(game) else 20):
            if table.game.phase == "over":
                break
            saves.append(saves_of(table))
            tap(table)
    return saves
