"""For a game's tests: what people do at a table, and ways to set up a position with no table."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

from spinlight.rules import new_game, suggest
from spinlight.rules.game import Game
from spinlight_host.sim.record import Event
from spinlight_host.sim.screen_text import read_screen
from spinlight_host.table import Table


def started(name: str, players: int = 2, seed: int = 1, **house_rules: Any) -> Any:
    """A game that is past its "start"."""
    game = new_game(name, players, seed, **house_rules)
    game.apply("start")
    return game


def arrange(game: Game, **state: Any) -> Any:
    """Moves the pieces to set up a position, and returns the game."""
    if unknown := set(state) - set(game._fields()):
        raise ValueError(f"{game.name} has no {', '.join(sorted(unknown))} in its STATE")
    vars(game).update(state, _legal=None)
    return game


def play_out(game: Game, levels: list[str] | None = None) -> list[Event]:
    """Lets computer players finish the game, and returns the events."""
    events: list[Event] = []
    for _ in range(50_000):
        if not game.actions():
            return events
        events += game.apply(suggest(game, levels[game.player] if levels else "best"))
    raise AssertionError(f"{game.name} with seed {game.seed} does not end")


def tap(table: Table, button: str = "spin", times: int = 1) -> None:
    for _ in range(times):
        table.press(button)
        table.settle()


def hold(table: Table) -> None:
    """Holds SPIN for one step of a choice's highlight."""
    table.press("spin", ms=900)
    table.settle()


def tap_until(table: Table, done: Callable[[], object], most: int = 3000) -> int:
    """Only ever taps SPIN. Returns how many taps it took."""
    for taps in range(most):
        if done():
            return taps
        tap(table)
    raise AssertionError(f"still not there after {most} taps")


def finish(table: Table) -> int:
    """Taps until the final standings are showing."""
    return tap_until(table, lambda: table.game.phase == "over" and "★" in table.screen())


def words(table: Table) -> str:
    """The screen as one line."""
    return " ".join(table.screen().split())


def highlight(table: Table) -> str:
    rows = [row for row in table.screen().split("\n") if row.startswith("►")]
    assert len(rows) == 1, "there should be one highlight"
    return rows[0][1:].strip()


def point_at(table: Table, label: str) -> None:
    for _ in range(110):
        if highlight(table).startswith(label):
            return
        tap(table, "next")
    raise AssertionError(f"no option begins with {label!r}")


def pick(table: Table, *labels: str) -> None:
    for label in labels:
        point_at(table, label)
        tap(table)


def menu(table: Table, *labels: str) -> None:
    tap(table, "back")
    pick(table, *labels)


def happened(table: Table, kind: str) -> list[Event]:
    return [event for event in table.events if event["event"] == kind]


def refuse_clipping(table: Table) -> Table:
    """From now on, a screen with anything cut off is a crash, which fails the test, even if it is never sent."""

    def guard(module: ModuleType) -> None:
        if module.__name__ == "spinlight.show.screen":
            clear = module.Screen.clear

            def checked_clear(screen: Any) -> None:
                clipped = screen.clipped
                clear(screen)
                assert not clipped, "the page before this one was clipped"

            module.Screen.clear = checked_clear
        if module.__name__ == "spinlight.console":
            show = module.Console.show

            def checked(console: Any, board: Any, ring: Any, screen: Any) -> None:
                if screen.clipped:
                    screen.clipped = False
                    raise AssertionError("clipped:\n" + read_screen(bytes(screen.buffer)))
                show(console, board, ring, screen)

            module.Console.show = checked

    table.pico.on_import.append(guard)
    return table
