"""The ring's performances: a spin, a roll, a jam and good news. No pixel flashes over three times a second."""

from micropython import const

from spinlight import watch
from spinlight.scenes.ask import point, wash
from spinlight.scenes.stage import FRAME_MS
from spinlight.show import dial, palette, tunes
from spinlight.show.lights import BLINK, PULSE, STEADY

if False:
    from spinlight.scenes.stage import Act, Stage

MOVE = palette.WHITE  # how a result reads on the dial's move band
PRICE = palette.AMBER  # and on its price band

_ONE = const(256)  # positions are in 256ths of a pixel, so that a slow wheel still glides


def turn_wheel(
    stage: "Stage",
    sector: int,
    color: int,
    result: int = MOVE,
    head: str = "",
    short: bool = False,
    quick: bool = False,
) -> "Act[None]":
    """A comet leaves pixel 0, ticks past the pegs, and slows onto `sector`. The screen says `head` meanwhile.

    The comet is in `color`, and stops in `result`. A `short` turn is one lap, and a `quick` one none.
    """
    ring, values = stage.ring, stage.settings.values
    short = short or values["speed"] == "fast"
    steps = dial.PIXELS * (0 if quick else 1 if short or values["calm"] else 2) + sector
    duration = 500 if quick else 1450 if short else stage.paced(2200)
    if head and stage.answered != "spin":  # No first frame is out yet, so this is the time to draw.
        stage.page(head, big="?")
        head = ""
        yield 0
        stage.interrupted()
    began, peg = stage.now, 0
    watch.pointer = ()
    while (left := 1024 - (stage.now - began) * 1024 // duration) > 0:
        at = steps * _ONE - (steps * ((7 * left * left + (left << 10)) >> 3) >> 12)
        nose, part = at >> 8, at & 255
        ring.clear()
        ring.add((nose + 1) & 15, color, STEADY, part)
        ring.add(nose & 15, color, STEADY, 255 - (part * 3 >> 3))
        if nose and left > 200:  # The tail shrinks away, so that only the answer is left.
            ring.add((nose - 1) & 15, color, STEADY, (160 - (part * 5 >> 3)) * (left - 200 if left < 456 else 256) >> 8)
        if nose != peg:
            peg = nose
            stage.play(tunes.CLICK)
        yield 0 if head else FRAME_MS
        if stage.interrupted():
            break
        if head:  # just after the first frame: the rules have taken their share of the time before it
            stage.page(head, big="?")
            head = ""
    ring.clear()
    ring.add(sector, result)
    stage.play(tunes.LANDED)
    yield 0  # The landing is sent at once.
    point(stage, ((sector, result),))
    stage.interrupted()


def roll(stage: "Stage", face: int, color: int, head: str = "", quick: bool = False) -> "Act[None]":
    """A die is a short spin, onto its face on the dial. A `quick` one goes straight there."""
    yield from turn_wheel(stage, dial.DIE[face - 1], color, MOVE, head, True, quick)


def jam(stage: "Stage", sector: int) -> None:
    """Red brake lights, queued behind the result. That stays white, so that it alone is read on the dial."""
    stage.ring.clear()
    stage.ring.add(sector, MOVE)
    for behind in (2, 4, 6):
        stage.ring.add((sector - behind) & 15, palette.RED, BLINK, 150 - 15 * behind)
    stage.play(tunes.JAM)


def sparkle(stage: "Stage", color: int, tune: "tuple[int, ...]") -> None:
    """Gold among a player's colour, for good news."""
    wash(stage, color, STEADY, 160)
    for pixel in range(1, dial.PIXELS, 2):
        stage.ring.set(pixel, PRICE, PULSE)
    stage.play(tune)
