"""What a scene has to work with: two strings of lights, a screen, a tune, the buttons and the time.

A scene is a generator. It draws on the stage, then yields the milliseconds until it next needs to run. The loop sends
what was drawn, and runs the scene sooner if a button moves.
"""

from micropython import const

from spinlight.scenes.presses import BACK, SPIN, Presses
from spinlight.show import dial
from spinlight.show.lights import Lights
from spinlight.show.screen import COLUMNS, Screen
from spinlight.show.text import wrap

if False:
    from collections.abc import Callable, Generator
    from typing import Any, TypeAlias, TypeVar

    from spinlight.console import Console
    from spinlight.show.speech import Words
    from spinlight.show.spread import Spread
    from spinlight.store.ledmap import LedMap
    from spinlight.store.saves import Packed
    from spinlight.store.settings import Settings

    T = TypeVar("T")
    Act: TypeAlias = Generator[int, None, T]  # yields milliseconds to wait, and returns a T
    Say: TypeAlias = Words | tuple[Words, ...] | list[Words]  # a line, or several

FRAME_MS = const(16)  # while something travels
STILL_MS = const(33)  # while lights only pulse
HINT_ROW = const(7)
_BESIDE_PICTURE = const(5)  # columns
MENU_HOLD_MS = const(2500)  # With one button, holding it through a whole spin asks for the menu.
_PACE = {"slow": 150, "normal": 100, "fast": 55}  # per cent


def trampolined(act: "Act[T]") -> "Act[T]":
    """Has `trampoline` run this act, so that its callers take none of the Pico's 8 KB of C stack meanwhile.

    Each `yield from` takes some at every step. With too little left, MicroPython drops a button's interrupt for good.
    """
    return (yield act)  # type: ignore[misc,return-value]


def trampoline(first: "Act[None]") -> "Act[None]":
    """Runs an act. When that yields another act in place of a delay, it runs the other, and sends back its result."""
    acts: "list[Any]" = [first]
    result = error = None
    try:
        while acts:
            try:
                step = acts[-1].throw(error) if error else acts[-1].send(result)
            except StopIteration as stop:
                acts.pop()
                result, error = stop.value, None
            except BaseException as raised:
                acts.pop()
                if not acts:
                    raise
                error = raised
            else:
                result = error = None
                if isinstance(step, int):
                    yield step
                else:
                    acts.append(step)
    finally:
        while acts:
            acts.pop().close()


def justify(left: str, right: str, columns: int = COLUMNS) -> str:
    """One row, with a text at each end. It is made in one step, as each new string costs 0.2 ms on the Pico."""
    return "%s %*s" % (left, max(0, columns - 1 - len(left)), right) if right else left  # noqa: UP031


def several(say: "Say") -> "tuple[Words, ...]":
    return tuple(say) if isinstance(say, (tuple, list)) else (say,)


def to_say(say: "Say | None", text: "Words") -> "Say":
    """What goes with a page. With no `say`, a text that was written as a line is said as it is shown."""
    return say if say is not None else () if isinstance(text, str) else text


class Stage:
    """All that a scene may touch. `map`, `ring` and `screen` are pictures in memory, which the loop sends.

    There is one stage, from power-up on, for the menus and every game. It knows nothing of players: `GameScene` does.
    """

    def __init__(self, console: "Console", settings: "Settings", leds: "LedMap") -> None:
        self.console = console
        self.settings = settings
        self.leds = leds
        self.map = Lights(leds.places)
        self.ring = Lights(dial.PIXELS)
        self.screen = Screen()
        self.presses = Presses()
        self.presses.stuck = console.buttons_down()
        self.now = 0  # milliseconds since power-up; it never wraps
        self._hint, self._bold = "", False
        self.trouble = ""  # a voiced text that is shown in place of the hint for as long as it lasts
        self.warn_at = 0  # when it is next said, or shown on the ring of a build with no screen
        self.sheet = ""  # on a matrix, the board that was last asked for
        self.menu_wanted = False
        self.answered = ""  # the kind of prompt that a person last answered
        self.save: "Callable[[], None] | None" = None  # saves the game in play; called at quiet moments
        self.tidy: "Callable[[], object]" = bool  # the shell's housekeeping; until the shell sets it, nothing
        self.last_save: "Packed" = {}  # what it last saved, or tried to

    @property
    def by_ear(self) -> bool:
        """Whether the voice stands in for a screen. Such a build may have only the one button."""
        return self.console.has_voice and not self.console.has_screen

    def page(self, head: "Words", text: "Words" = "", hint: str = "", big: str = "", picture: str = "") -> int:
        """Draws a whole page, and returns its first free row.

        `head` goes in the title bar, and `hint`, which says what to press, at the foot. `text` is wrapped between them:
        under `big`, a few letters in large type, or else beside a `picture`.
        """
        screen = self.screen
        screen.clear()
        screen.bar(0, str(head))
        row, column = 1, 0
        if big:
            screen.big(row, big)
            row += 3
        elif picture:
            screen.picture(row, 0, picture)
            column = _BESIDE_PICTURE
        for line in wrap(str(text), COLUMNS - column):
            screen.text(row if row < HINT_ROW else -1, (COLUMNS - len(line)) // 2 if big else column, line)
            row += 1
        self.footer(hint)
        return max(row, 4) if picture else row

    def footer(self, hint: str, bold: bool = True) -> None:
        """Says what to press, and sends the screen. Under a list it is not bold, so that the highlight stands out."""
        self._hint, self._bold = hint, bold
        self.refresh_footer()

    def refresh_footer(self) -> None:
        notice = self.presses.complaint() or self.trouble
        text = notice or self._hint
        column = max(0, COLUMNS - len(text)) // 2
        if notice or (text and self._bold):
            self.screen.bar(HINT_ROW, text, column)
        else:
            self.screen.wipe(HINT_ROW)
            self.screen.text(HINT_ROW, column, text)
        self.console.redraw()

    def state(self, code: str) -> int:
        """A state's pixel, or -1, which the lights ignore."""
        return self.leds.states.get(code, -1)

    def space(self, number: int) -> int:
        """The same for a space of the trail."""
        return self.leds.spaces.get(number, -1)

    def resize(self, count: int, spread: "Spread | None" = None) -> None:
        """Drives this many of the map's pixels from now on, all dark. Any beyond them keep what they last showed."""
        self.map = Lights(spread.places if spread else count)
        self.console.resize(count, spread)

    def quiet_moment(self) -> None:
        """A save stops the chip for several frames, so it waits for this call, when no light is travelling."""
        if self.save:
            self.save()
        self.settle()

    def settle(self) -> None:
        """Lets the shell do its slow housekeeping, which changes nothing that a scene or a player can see."""
        self.console.before_stall()
        self.tidy()

    def play(self, tune: "tuple[int, ...]") -> None:
        self.console.play(tune)

    def speak(self, *lines: "Say") -> None:
        """Says these after whatever is being said, if the voice is on. It does not wait, and skips an empty text."""
        if self.console.has_voice:
            self.console.speak(tuple(words for say in lines for words in several(say) if words != ""))

    def paced(self, ms: int) -> int:
        return ms * _PACE[self.settings.values["speed"]] // 100

    def pause(self, ms: int, hear_out: bool = False) -> "Act[bool]":
        """Lets people look, for a time that follows the speed setting. Returns True if a press cut it short.

        With `hear_out`, it also lasts until the voice has finished.
        """
        end = self.now + self.paced(ms)
        while (self.now < end or (hear_out and self.console.speaking)) and not self.menu_wanted:
            yield end - self.now if 0 < end - self.now < STILL_MS else STILL_MS
            if self.interrupted():
                return True
        return self.menu_wanted

    def interrupted(self) -> bool:
        """Whether a press asks to skip what is being shown. Ask after each yield: it also notes a wish for the menu."""
        presses = self.presses
        if presses.pressed == presses.released:  # No button has moved, as in nearly every frame.
            return self.menu_wanted
        if presses.pressed == SPIN:
            presses.skipped(self.now)
            self.console.cut_short()
        elif presses.pressed == BACK:
            self.menu_wanted |= presses.down == 1 << BACK
            self.console.cut_short()
        elif presses.released == SPIN and not self.console.has_screen:
            self.menu_wanted |= self.now - presses.since[SPIN] >= MENU_HOLD_MS
        return self.menu_wanted or presses.pressed == SPIN
