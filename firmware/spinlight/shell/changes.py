"""Writing a setting that was changed from the buttons, and telling the table if that fails."""

from spinlight import memory
from spinlight.scenes import ask
from spinlight.scenes.stage import trampolined
from spinlight.show import palette
from spinlight.show.speech import line

if False:
    from typing import Any

    from spinlight.scenes.stage import Act, Stage


def change_setting(stage: "Stage", name: str, value: "Any") -> "Act[None]":
    return trampolined(_change(stage, name, value))  # Its imports nest deeply, and so do the pages that lead here.


def _change(stage: "Stage", name: str, value: "Any") -> "Act[None]":
    stage.console.before_stall()
    memory.collect(0)  # Made among more garbage than the least, a new roster would lie all over the heap.
    from spinlight.store import settings_file

    stage.console.before_stall()
    try:
        kept = settings_file.change(stage.settings, name, value)
    except ValueError as error:  # such as a voice whose pins are taken
        from spinlight.shell import problems

        stage.console.configure()
        yield from problems.notice(stage, "Not changed", str(error))
        return
    stage.console.configure()
    if not kept:
        stage.settings.unwritten = True
        text = line("It is changed until the power goes off, but {}.", line("the settings file can't be written"))
        yield from ask.read(stage, "Not saved!", text, palette.RED)
