"""Telling the table what is wrong: at power-up, when something can't be kept, and after a crash.

Each is shown and said. A table with neither screen nor voice gets amber for a file to check, and red for a loss.
"""

from micropython import const

from spinlight.scenes import ask
from spinlight.scenes.stage import STILL_MS
from spinlight.shell import saved_games
from spinlight.show import palette, tunes
from spinlight.show.lights import BLINK, PULSE
from spinlight.show.speech import line, voiced
from spinlight.show.text import wrap
from spinlight.store import files, saves

if False:
    from typing import Any

    from spinlight.scenes.stage import Act, Stage
    from spinlight.show.speech import Words

_ALERT_MS = const(1700)  # also long enough for a slow screen to wake


def at_power_up(stage: "Stage") -> "Act[None]":
    """The bad lines of each file that people type, and then `settings.notices`."""
    settings = stage.settings
    yield from _bad_lines(stage, "settings.txt", voiced("the settings"), settings.problems)
    yield from _bad_lines(stage, "leds.txt", voiced("the list of lights"), stage.leds.problems)
    if files.exists("cards.txt"):
        from spinlight.store import own_cards

        yield from _bad_lines(stage, "cards.txt", voiced("your cards"), own_cards.problems())
    yield from notices(stage)


def notices(stage: "Stage") -> "Act[None]":
    while stage.settings.notices:
        yield from notice(stage, *stage.settings.notices.pop(0))


def notice(stage: "Stage", title: str, words: "Words") -> "Act[None]":
    """Something for a grown-up to put right. Only a line can be said, so plain text is said to need checking."""
    if (yield from _can_tell(stage)):
        say = line("Ask a grown-up to check {}.", voiced("the settings")) if isinstance(words, str) else words
        yield from ask.read(stage, title, words, palette.AMBER, say)


def _bad_lines(stage: "Stage", name: str, spoken: str, problems: "list[tuple[int, str]]") -> "Act[None]":
    if not problems:
        return
    first = problems[0][0]
    if (yield from _can_tell(stage)):
        text = "\f".join((f"Line {number}: " if number else "") + problem for number, problem in problems)
        say = line("Ask a grown-up to check {}.", spoken), line("Line {}.", first) if first else ""
        yield from ask.read(stage, "Check " + name, text, palette.AMBER, say)
    else:
        yield from _count_out(stage, first)
    problems.clear()


def _can_tell(stage: "Stage") -> "Act[bool]":
    """Whether there is a screen or a voice. With neither, the ring has blinked amber by the time that is known."""
    console, end = stage.console, stage.now + _ALERT_MS
    ask.wash(stage, palette.AMBER, BLINK, 255)
    while not (console.has_screen or console.has_voice):
        if stage.now >= end:
            return False
        yield STILL_MS
    return True


def _count_out(stage: "Stage", number: int) -> "Act[None]":
    """A red pixel for each ten, then an amber one for each one."""
    for count, color in ((number // 10, palette.RED), (number % 10, palette.AMBER)):
        if count:
            stage.ring.clear()
            for pixel in range(min(count, 16)):
                stage.ring.add(pixel, color)
            yield from stage.pause(2000)


def bad_save(stage: "Stage", newer: bool) -> "Act[None]":
    why = line("is from a newer Spinlight") if newer else line("is damaged")
    yield from ask.read(stage, "Sorry!", line("The saved game {}. It has been kept aside.", why), palette.RED)


def not_kept(stage: "Stage", title: str) -> "Act[None]":
    yield from ask.read(stage, title, line("That was not saved: there is no room."), palette.RED)


def _count_trip(saved: "dict[str, Any]") -> "saves.Packed":
    """Returns the save to go on from. After a second crash at one point there is none, and the count is on flash."""
    saved["trips"] = saved.get("trips", 0) + 1
    if not saved_games.keeps_tripping(saved):
        return saves.pack(saved)
    saves.write(saved["game"]["game"], saved)
    return {}


def crash(stage: "Stage", cause: str) -> "Act[None]":
    """Tells of an error. The game is resumed from `stage.last_save`, unless it has tripped here before."""
    safe = bool(stage.last_save)
    if stage.last_save:
        stage.last_save = _count_trip(saves.unpack(stage.last_save))
    stage.menu_wanted = False
    stage.console.dim(False)
    stage.console.cut_short()
    head = voiced("Oops! I tripped.")
    comfort = voiced("Your game is safe.") * safe
    stage.page(head, "\n".join(wrap(cause)[:4] + [comfort]), "Tap SPIN to go on")
    stage.map.clear()
    ask.wash(stage, palette.RED, PULSE, 255, 2)
    stage.play(tunes.BAD)
    yield from ask.linger(stage, (head, comfort, line("Tap to go on.")))
