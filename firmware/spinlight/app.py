"""Puts the firmware together, and keeps it running through a crash."""

from spinlight import loop, watch
from spinlight.console import Console
from spinlight.drivers import board
from spinlight.scenes.stage import Stage, trampoline
from spinlight.shell.lobby import CannotReport, Lobby, RestartWanted

if False:
    from spinlight.scenes.stage import Act
    from spinlight.store.settings import Settings


def run(settings: "Settings", resident: "list[str]") -> "Act[None]":
    """Ends by a restart, by a crash that it cannot show, or by KeyboardInterrupt: mpremote asking for the board."""
    stage = _assemble(settings)
    console, lobby = stage.console, Lobby(stage, resident)
    scene = trampoline(lobby.run())
    try:
        while True:
            try:
                yield from loop.run(console, stage, scene)
            except RestartWanted:
                break
            except CannotReport as error:
                raise error.args[0] from None
            except (Exception, SystemExit) as error:  # A family's own game may call sys.exit.
                scene.close()
                scene = trampoline(lobby.recover(error))
    finally:
        scene.close()  # while the drivers are still there for it to tidy up with
        watch.prompted(None)
        console.close()
    board.restart()


def _assemble(settings: "Settings") -> Stage:
    from spinlight.store import ledmap

    leds = ledmap.at_power_up(settings)
    console = Console(settings, leds)
    settings.notices += ledmap.notices(leds, settings.values, console.has_screen or console.has_voice)
    return Stage(console, settings, leds)
