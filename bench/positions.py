"""Games played up to some point on the desktop, so that the slow emulator need only go on from there."""

from spinlight.rules import catalog
from spinlight.store import roster
from spinlight_host import Table

# The most that a family can ask of the heap and the CPU.
_SETTINGS = {"map": "matrix", "voice": "on", "names": "Ana, Ben, Cleo, Dev, Eli, Fay, Gus", "names_ride": "on"}
_MOST_TAPS = 5000
ENDING = 60  # presses, at most, between the last save and the offer of a rematch
SAND_SECONDS = 5  # The usual minute is longer than the bench waits for a prompt.


def settings(changes: list[str]) -> str:
    """The text of settings.txt. Each change is NAME=VALUE."""
    values = _SETTINGS | {name: value for name, _, value in (change.partition("=") for change in changes)}
    return "".join(f"{name} = {value}\n" for name, value in values.items())


def set_up(text: str) -> dict[str, bytes]:
    """A Pico's files once it has started with these settings."""
    with Table() as table:
        table.flash["settings.txt"] = text.encode()
        table.start()
        return {path: data for path, data in table.flash.items() if path in ("settings.txt", roster.LISTED)}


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
