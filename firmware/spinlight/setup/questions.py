"""Questions that work while the ring's colours and direction are still wrong: a tap says yes, and holding moves on.

A hold's last stop, where the whole ring blinks, goes back to the question before. So does BACK.
"""

from micropython import const

from spinlight.scenes import ask
from spinlight.scenes.ask import LEFT
from spinlight.scenes.presses import BACK, NEXT, PREV, SPIN
from spinlight.scenes.prompt import HOLD, Prompt
from spinlight.scenes.stage import STILL_MS
from spinlight.show import dial, palette, tunes
from spinlight.show.lights import BLINK, PULSE
from spinlight.show.speech import voiced

if False:
    from collections.abc import Callable, Sequence

    from spinlight.scenes.stage import Act, Stage, T
    from spinlight.show.spread import Spread

ALL_SET = voiced("All set!")
NOT_SAVED = voiced("Not saved")
GREETING = voiced("Hello! Can you hear me?")

_SLOW_MS = const(700)
_QUICK_MS = const(400)
_SLOW_STEPS = const(4)  # at the start of each hold
_LONG_WAY = const(20)  # With fewer stops than this, the light never hurries.
_DARK_MS = const(300)  # time for the longest string to go dark, and for the eye to see that this is a new question
_HINT = "NEXT:move  SPIN:done"


class Back(Exception):
    """The builder wants the question before this one."""


class Paused(Exception):
    """The builder has left, and the answers so far are saved."""


def is_fixed(stage: "Stage") -> bool:
    """A ring that follows the map on one wire would take any pixels beyond the map's as its own."""
    values = stage.settings.values
    return bool(values["chain"] == "map_first" and values["ring_pixels"])


def tell(stage: "Stage", head: str, text: str) -> "Act[int]":
    """Returns the press. Only ALL_SET is good news. It differs in shape too, for the colours may still be wrong."""
    good = head == ALL_SET
    stage.page(head, text, "Tap SPIN to go on")
    stage.play(tunes.GOOD if good else tunes.BAD)
    ask.wash(stage, palette.GREEN if good else palette.RED, PULSE, 255, 1 if good else 2)
    return (yield from ask.linger(stage, head))


def drive(stage: "Stage", count: int, spread: "Spread | None" = None) -> "Act[None]":
    """Drives this many of the map's pixels. Any beyond them would keep their last colour, so all are put out first."""
    stage.map.clear()
    end = stage.now + _DARK_MS
    while stage.now < end:
        yield _DARK_MS // 6
    stage.resize(count, spread)


def offer(
    stage: "Stage",
    head: str,
    text: str,
    labels: "Sequence[str]",
    start: int = 0,
    moved: "Callable[[int], None] | None" = None,
    names: "Sequence[str]" = (),
    leave: str = "",
) -> "Act[int]":
    """A list, or LEFT. It is not spoken: the set-up is followed from a page, and the voice's room is for play."""
    choice = ask.Choice(
        stage, stage.page(head, text), labels, names=names, moved=moved, leave=leave, spoken=[()] * len(labels)
    )
    return (yield from choice.ask(start))


def which(stage: "Stage", head: str, text: str, labels: "Sequence[str]", color: int, start: int = 0) -> "Act[int]":
    """The ring shows one light for the first label, two for the second, and so on."""

    def count(index: int) -> None:
        stage.ring.clear()
        for light in range(index + 1):
            stage.ring.add(light * dial.PIXELS // (index + 1), color)
        if index == LEFT:
            _offer_way_back(stage)

    index = yield from offer(stage, head, text, labels, start, count, leave=ask.GO_BACK)
    if index == LEFT:
        raise Back
    return index


def until(stage: "Stage", head: str, text: str, stops: "Sequence[T]", show: "Callable[[T], None]") -> "Act[T]":
    """Shows each stop in turn, and returns the one that the builder says is right. `show` must draw the ring."""
    stage.page(head, text)
    index = yield from step(stage, len(stops), lambda at: show(stops[at]))
    if index == LEFT:
        raise Back
    return stops[index]


def step(stage: "Stage", count: int, show: "Callable[[int], None]") -> "Act[int]":
    """Calls `show` with each stop that the builder comes to, from 0. Returns the one that was tapped, or LEFT."""

    def show_stop(index: int) -> None:
        stage.footer(_HINT if index < count else "Tap to " + ask.GO_BACK)
        if index < count:
            show(index)
        else:
            _offer_way_back(stage)

    index, hurried = 0, False
    while True:
        show_stop(index)
        heard = yield from _hear(stage)
        stage.play(tunes.PICKED if heard == SPIN else tunes.MOVED)
        if heard in (SPIN, BACK):
            return index if heard == SPIN and index < count else LEFT
        if heard == HOLD:
            # One button can't step backwards, so after a quick run the light goes over its last few stops again.
            first = 0 if index == count else index + 1 - _SLOW_STEPS * hurried
            index, hurried = yield from _walk(stage, count, show_stop, first)
        else:
            index, hurried = (min(index, count - 1) + 1 if heard == NEXT else index - 1) % count, False


def _offer_way_back(stage: "Stage") -> None:
    ask.wash(stage, palette.WHITE, BLINK, 170)


def _walk(stage: "Stage", count: int, show: "Callable[[int], None]", first: int) -> "Act[tuple[int, bool]]":
    """Steps while SPIN is held, and waits at the way back. Returns where that ended, and whether it was hurrying."""
    presses = stage.presses
    for index in range(first, count):
        hurried = index - first >= _SLOW_STEPS and count >= _LONG_WAY
        show(index)
        due = stage.now + (_QUICK_MS if hurried else _SLOW_MS)
        while stage.now < due:
            yield min(STILL_MS, due - stage.now)
            if not (presses.down | presses.stuck) & (1 << SPIN):  # A long walk looks like a stuck button.
                return index, hurried
    show(count)
    while presses.down & (1 << SPIN):  # The next prompt would take the end of a long hold as a wish for the menu.
        yield STILL_MS
    return count, False


def _hear(stage: "Stage") -> "Act[int]":
    with Prompt(stage, "choice") as prompt:
        while True:
            heard = yield from prompt.hear()
            if heard in (SPIN, PREV, NEXT, BACK, HOLD):
                return heard
