"""Writing a setting that was changed from the buttons, and telling the table if that fails."""

from spinlight import modules
from spinlight.scenes import ask
from spinlight.scenes.stage import afresh
from spinlight.show import palette
from spinlight.show.speech import line

if False:
    from typing import Any

    from spinlight.scenes.stage import Act, Stage


def keep(stage: "Stage", name: str, value: "Any") -> "Act[None]":
    return afresh(_keep(stage, name, value))  # Its imports nest deeply, and so do the pages that lead here.


def _keep(stage: "Stage", name: str, value: "Any") -> "Act[None]":
    settings, why = stage.settings, None
    stage.console.before_stall()
    try:
        with modules.Borrowed(often=True):
            if not settings.change(name, value):
                why = line("the settings file can't be written")
    except MemoryError:
        settings.values[name], why = value, line("there is too little memory to save it")
    except ValueError as error:  # such as a voice whose pins are taken
        settings.notices.append(("Not changed", str(error)))
    stage.console.configure()
    if why:
        text = line("It is changed until the power goes off, but {}.", why)
        yield from ask.read(stage, "Not saved!", text, palette.RED)
    if settings.notices:
        yield from modules.load("shell.problems").notices(stage)
