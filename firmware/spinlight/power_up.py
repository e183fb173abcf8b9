"""The first moments: a light at once, then the app and the settings. What it imports delays that light."""

from spinlight import memory
from spinlight.drivers import board

if False:
    from spinlight.scenes.stage import Act
    from spinlight.store.settings import Settings


def main() -> None:
    """Runs the firmware, and does its sleeping."""
    firmware = run()
    try:
        ms = next(firmware)
        while True:
            try:
                board.sleep(ms)
            except BaseException as error:  # Ctrl-C nearly always falls here, and the drivers must hear of it.
                ms = firmware.throw(error)
            else:
                ms = next(firmware)
    except StopIteration:
        pass


def run() -> "Act[None]":
    """The whole firmware. It yields the milliseconds that it may sleep for, unless a button moves sooner."""
    bare = memory.loaded()
    safe = yield from _safe_mode(None)  # It is None if the settings may have moved the pins, and must be read first.
    memory.unload_all_but(bare)
    if safe:
        return
    try:
        from spinlight import app
        from spinlight.store import roster  # noqa: F401 (the settings, the menus and every game want it)

        resident = memory.loaded()
        settings = _read_settings()
        if safe is None and (yield from _safe_mode(settings)):
            return
        yield from app.run(settings, resident)
    except Exception as error:  # The app shows its own crashes: this is one that kept it from starting.
        from spinlight.store import crashlog

        crashlog.write(error)
        raise


def _safe_mode(settings: "Settings | None") -> "Act[bool | None]":
    from spinlight import safe_mode

    return safe_mode.wanted(settings.values if settings else None)


def _read_settings() -> "Settings":
    from spinlight.store import files, settings_file

    if files.exists("games"):  # These come first, since the settings may name them.
        from spinlight.store import own_games

        own_games.list_all()
    return settings_file.load()
