"""A whole Spinlight on the desktop, to press and to look at."""

import secrets
import warnings
import weakref
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from spinlight.rules import catalog
from spinlight.store import saves
from spinlight_host.replay.recording import PRESS_MS, Recording
from spinlight_host.sim import assembly, screen_text
from spinlight_host.sim.chip import describe
from spinlight_host.sim.clock import MS, US, Stuck
from spinlight_host.sim.flash import Flash, FolderFlash
from spinlight_host.sim.parts import LONGEST_SPIKE_US, Parts
from spinlight_host.sim.pico import Pico
from spinlight_host.sim.record import Event, Record
from spinlight_host.sim.string import Color
from spinlight_host.user_files import games as own_games
from spinlight_host.user_files import plain

if TYPE_CHECKING:
    from PIL.Image import Image

RELEASE_MS = 40  # long enough for the firmware to debounce a release
_DEBOUNCE_NS = 25 * MS  # an edge has reached the firmware by then
_QUIET_MINUTES = 10  # with neither a prompt nor an event
_LONGEST_MINUTES = 360  # computer players can finish a whole game without a prompt


class FirmwareCrashed(UserWarning):
    """The firmware met an error, though the device may have gone on."""


class Table:
    """`flash` is a Flash, or a folder to keep the files in. `games` are the folders of your own games and trails.

    Further keywords are switches, as for `change`.
    """

    def __init__(
        self,
        screen: bool = True,
        *,
        flash: Flash | Path | str | None = None,
        firmware: Path | str | None = None,
        entropy: int | None = None,
        games: Iterable[Path | str] = (),
        **switches: Any,
    ) -> None:
        if firmware and not Path(firmware, "main.py").is_file():
            raise ValueError(f"{firmware} has no main.py. Name a folder like the project's firmware/.")
        self.flash = flash if isinstance(flash, Flash) else Flash() if flash is None else FolderFlash(flash)
        entropy = secrets.randbits(30) if entropy is None else entropy
        self.pico = Pico(self.flash, Path(firmware) if firmware else None, entropy)
        self.parts = self.pico.parts
        self.recording = Recording()
        self.led_order: list[str] | None = None  # where the map's pixels really lie, if not as leds.txt says
        self.closed = False
        self._record = Record(self.parts.speaker.caption)
        self.places = assembly.places(self.flash)
        self._injected: list[BaseException] = []
        self._crashes_told = 0
        self.pico.on_import += [self._record.attach, self.recording.attach, self.parts.speaker.attach]
        self.pico.on_save = self._record.mark
        self.pico.on_mount = partial(_prepare, self.flash, self.parts)
        for folder in [games] if isinstance(games, Path | str) else games:
            self.add_game(folder)
        self.flash.edited.update(self.flash)
        self.change(**({} if screen else {"screen": False}), **switches)
        weakref.finalize(self, self.pico.power_off)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, AssertionError):
            error.add_note(self.describe())
        self.close()

    def close(self) -> None:
        """Ends the firmware's thread."""
        self.closed = True
        self.pico.power_off()

    def add_game(self, game: own_games.Game | Path | str) -> None:
        """From the next power-up. The table runs no game that merely lies on its flash."""
        game = game if isinstance(game, own_games.Game) else own_games.read(game)
        self.pico.games.trusted.update(game.files.items())
        for path, data in own_games.changes(self.flash, game).items():
            if data is None:
                del self.flash[path]
            else:
                self.flash[path] = data

    # Power and time.

    def start(self, game: str | None = None, players: int | None = None, **settings: Any) -> None:
        """Writes these settings, if there are any, then powers up and settles."""
        self.power_off()
        with own_games.listed(self.flash):  # The settings call an own game's house rule GAME.RULE.
            own = {name: f"{game}.{name}" for name in settings if f"{game}.{name}" in catalog.HOUSE_RULES}
        settings = {own.get(name, name): value for name, value in settings.items()}
        if text := assembly.settings_text({"game": game, "players": players, **settings}):
            self.flash["settings.txt"] = text
        self.power_on()
        self.settle()

    def power_on(self) -> None:
        """Plugs it in. The firmware starts as soon as time passes."""
        if not self.pico.chip:
            self._record.detach()
            self.pico.power_on()
            self.places = assembly.assemble(self.parts, self.flash, self.led_order)
            self._note("power_on")

    def power_off(self) -> None:
        if self.pico.chip:
            self._note("power_off")
            self.pico.power_off()

    def power_cycle(self) -> None:
        self.power_off()
        self.power_on()
        self.settle()

    def wait(self, ms: float) -> None:
        self._note("wait", ms := _checked(ms))
        self._run(ms * MS)

    def settle(self) -> None:
        """Runs until a prompt is open. Raises Stuck if none comes."""
        self._note("settle")
        clock, record = self.pico.clock, self._record
        if (bouncing := self.parts.contacts_rest_at + _DEBOUNCE_NS - clock.now) > 0:
            self._run(bouncing)
        for _ in range(_LONGEST_MINUTES // _QUIET_MINUTES):
            heard = record.heard
            if clock.powered and not self._is_settled():
                self._run(_QUIET_MINUTES * 60_000 * MS, record.prompt)
            if self.prompt:
                return
            if not clock.powered or record.heard == heard:
                break
        why = "the power is off" if not self.pico.chip else "the firmware stopped" if self.pico.ended else "it ran on"
        hint = "" if self.pico.boots else "; call start() first"
        raise Stuck(f"no prompt came: {why}{hint}\n{self.describe()}")

    # Buttons.

    def press(self, button: str = "spin", ms: float = PRESS_MS) -> None:
        """Down, and `ms` later up."""
        ms = _checked(ms)
        self._set_button(button)
        self._note("press", button, ms)
        self._run(ms * MS)
        self.parts.move(button, False)
        self._run((self.parts.hardware.chatter_ms + RELEASE_MS) * MS)

    def down(self, button: str) -> None:
        """Holds a button until `up`, across power cuts too. No time passes."""
        self._set_button(button)
        self._note("down", button)

    def up(self, button: str) -> None:
        self.parts.move(button, False)
        self._note("up", button)

    # Faults.

    def change(self, **switches: Any) -> None:
        """Changes the parts, or gives them a fault: see sim.parts.Hardware."""
        self.parts.change(self.parts.hardware.changed(**switches))
        self.flash.full = switches.get("flash_full", self.flash.full)
        for name, value in switches.items():
            self._note("change", name, value)

    def spike(self, button: str, us: int = 50) -> None:
        """Noise pulls a button's wire low for a moment."""
        if type(us) is not int or not 1 <= us <= LONGEST_SPIKE_US:
            raise ValueError(f"a spike lasts a whole number of microseconds, from 1 to {LONGEST_SPIKE_US}, not {us!r}")
        now = self.pico.clock.now
        self.parts.contact(button, True, now)
        self.parts.contact(button, button in self.parts.closed, now + us * US)
        self._note("spike", button, us)

    def corrupt(self, string: str = "map") -> None:
        """Noise spoils the frame that the map or the ring is showing."""
        self.places.of(string, self.parts)[0].corrupt()
        self._note("corrupt", "map" if string == "trail" else string)  # one string lies under both boards

    def crash(self, error: Exception | type[Exception] | None = None) -> None:
        """Raises an error inside the firmware, wherever it has got to."""
        error = error() if isinstance(error, type) else error or RuntimeError("injected at the table")
        if not isinstance(error, BaseException):
            raise ValueError(f"crash takes an error, such as MemoryError(), not {error!r}")
        self._note("crash")
        self._throw(error)

    def interrupt(self) -> None:
        """Ctrl-C on the serial port, as mpremote sends it."""
        self._note("interrupt")
        self._throw(KeyboardInterrupt())

    # What can be observed.

    @property
    def game(self) -> Any:
        return self._record.game if self.pico.chip else None

    @property
    def events(self) -> list[Event]:
        return self._record.events[:]

    @property
    def prompt(self) -> str | None:
        """What the device waits for: "spin", "choice" or "tap". None while it is busy or off."""
        return self._record.prompt() if self.pico.clock.powered else None

    @property
    def ms(self) -> float:
        """Virtual time since the table was made."""
        return self.pico.clock.now / MS

    @property
    def crashes(self) -> list[str]:
        """The traceback of each error that the firmware has logged or died of."""
        return [describe(error) for error in self.pico.crashes]

    @property
    def board(self) -> str:
        """What the map's lights stand for, as `lit` takes it: "trail" or "map"."""
        return "trail" if self.overlay == "trail" else "map"

    @property
    def overlay(self) -> str:
        """The printed sheet that the device has asked for: "map", "quiz" or "trail"."""
        return self._record.board or ("trail" if self.game is not None and self.game.name == "trail" else "map")

    def picture(self) -> bytes:
        """The screen's dots: 8 pages of 128 columns."""
        return self.parts.picture()

    def screen(self) -> str:
        """The screen's text, one line a row, or "" if there is none to read."""
        return screen_text.read_screen(self.picture())

    def lit(self, what: str = "map") -> dict[Any, Color]:
        """The colour of each lit place on the "map" (by state), the "trail" (by space) or the "ring" (by wedge)."""
        string, pixels = self.places.of(self._under(what), self.parts)
        return assembly.lit(string.colors(), pixels)

    def seen(self, what: str = "map", ms: float = 2000) -> dict[Any, set[Color]]:
        """Waits, and gives every colour of each place that was lit at all, with (0, 0, 0) if it also went dark."""
        string, pixels = self.places.of(self._under(what), self.parts)
        frames = {string.shown}
        string.listeners.append(listener := lambda: frames.add(string.shown))
        try:
            self.wait(ms)
        finally:
            string.listeners.remove(listener)
        return assembly.seen([string.colors(frame) for frame in frames], pixels)

    def heard(self) -> list[str]:
        """The lines given to the voice since this was last called, though a press may have cut them short."""
        lines, self._record.lines = self._record.lines, []
        return lines

    def listen(self) -> list[str]:
        """Waits until the voice is quiet, and gives what `heard` would."""
        while (left := self.parts.speaker.quiet_at - self.pico.clock.now) > 0:
            self.wait(-(-left // MS))
        return self.heard()

    def screen_image(self, scale: int = 4) -> "Image":
        from spinlight_host.replay import drawing

        return drawing.screen_image(self.parts.picture(), scale)

    def image(self) -> "Image":
        """The board with its lights, the ring under its dial, and the screen."""
        from spinlight_host.replay import drawing

        return drawing.table_image(drawing.View.of(self))

    def script(self) -> str:
        """All that has been done at this table, for `spinlight replay`."""
        from spinlight_host.replay import script, writing

        return writing.write(script.Script(self.recording.steps, self.recording.seeds))

    def describe(self) -> str:
        """The screen, the lit places and the last presses, for a failing test."""
        from spinlight_host.replay import summary

        return summary.describe(self)

    def _under(self, what: str) -> str:
        return "quiz" if what == "map" and self.overlay == "quiz" else what

    def _set_button(self, button: str) -> None:
        # A script that waits for the prompt replays rightly even where the device is slower.
        if self._is_settled() and not self.parts.closed:
            self._note("settle")
        self.parts.move(button, True)

    def _is_settled(self) -> bool:
        clock = self.pico.clock
        return bool(self.prompt) and clock.resting and clock.now >= self.parts.contacts_rest_at + _DEBOUNCE_NS

    def _note(self, verb: str, *details: Any) -> None:
        while self.flash.edited:
            self.flash.edited.remove(path := min(self.flash.edited))
            if not plain.is_derived(path):
                self.recording.add(*(("file", path, self.flash[path]) if path in self.flash else ("remove", path)))
        self.recording.add(verb, *details)

    def _throw(self, error: BaseException) -> None:
        self._injected.append(error)
        self.pico.clock.throw(error)
        self._run(RELEASE_MS * MS)

    def _run(self, ns: float, until: Callable[[], object] | None = None) -> None:
        self.pico.run(round(ns), until)
        fresh, self._crashes_told = self.pico.crashes[self._crashes_told :], len(self.pico.crashes)
        for error in fresh:
            if error not in self._injected:
                warnings.warn(describe(error), FirmwareCrashed, stacklevel=3)


def _prepare(flash: Flash, parts: Parts) -> None:
    """As `spinlight install` would. Unless a switch has fixed the map, the Pico is marked as set up."""
    plain.apply(flash)
    if parts.hardware.map is None:
        flash.make_folder(saves.FOLDER)


def _checked(ms: float) -> float:
    if not (isinstance(ms, int | float) and 0 <= ms < float("inf")):
        raise ValueError(f"a time must be 0 ms or more, not {ms!r}")
    return round(ms, 3)  # as a script has it
