"""The table in real time. One thread runs it, handles the tabs' messages, and sends them the new state."""

import math
import queue
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from spinlight_host.errors import UserError
from spinlight_host.sim.clock import Stuck
from spinlight_host.user_files.games import Game
from spinlight_host.web import ready_made, script_export, view
from spinlight_host.web.controller import TableController
from spinlight_host.web.grown_ups import handlers
from spinlight_host.web.lights import Lights
from spinlight_host.web.messages import Message
from spinlight_host.web.pace import FRAME_MS, Pace
from spinlight_host.web.tab import Tab

_AFTER_MESSAGE_SECONDS = 0.004  # so that the answer to a press does not wait for the next frame
_STOPPED_SECONDS = 0.5
_STILL_SECONDS = 0.1
_STILL_AFTER_SECONDS = 2
_ASLEEP_AFTER_SECONDS = 60
_DRAWER_SECONDS = 0.1
_PATIENCE_SECONDS = 10  # for firmware that has been saved with an endless loop in it


class Closed(Exception):
    """The table has been asked to close."""


class LiveTable:
    """`run` is the loop of `spinlight play`. A browser's worker may not wait, so it calls the loop's parts itself."""

    def __init__(self, controller: TableController) -> None:
        self.controller = controller
        self.table = controller.table
        self.pace = Pace()
        self.inbox: queue.SimpleQueue[tuple[Tab | None, Message]] = queue.SimpleQueue()
        self.replaying: tuple[str, int, int] | None = None  # a script's name, the line it is on, and its last line
        self._tabs: set[Tab] = set()
        self._lights = Lights()
        self._seen: view.View = {}
        self._last_message_at = self._drawer_at = -math.inf
        self._changed_at = time.monotonic()
        self._received: tuple[Tab | None, Message] | None = None
        self.table.pico.clock.patience = _PATIENCE_SECONDS

    def close(self) -> None:
        """From any thread."""
        self.inbox.put((None, Message("close")))

    def run(self) -> None:
        """Ends only by Closed, or by Ctrl-C."""
        while True:
            with self.reporting():
                self.pass_time(self.turn())
                if name := self.controller.restarter.saved_file():
                    self.announce(f"{name} was saved, so the Pico has restarted.")
                    self.controller.restart()
                if game := self.controller.own_folders.saved():
                    self._reload(game)

    def _reload(self, game: Game) -> None:
        try:
            self.controller.add_game(game)
        except ValueError as error:
            raise UserError(str(error)) from None
        if game.problems:
            self.controller.report("\n".join(f"{game.name}/{problem}" for problem in game.problems))
        else:
            self.announce(
                f"{game.title} was saved. " + ("It has restarted." if game.is_program else "A new game will use it.")
            )

    def turn(self) -> int:
        """Shows the table, sleeps until the next frame or message, and says how much virtual time is then due."""
        if received := self._received:  # Only after the time before it has passed, so a press keeps its length.
            self._received = None
            self.handle(*received)
        self.show(at_once=bool(received) or not self.pace.running)
        with suppress(queue.Empty):
            self._received = self.inbox.get(timeout=self.rest())
        return self.due()

    def due(self) -> int:
        ms = self.pace.due(self.controller.buttons.held)
        return 0 if self._is_asleep() else ms

    def pass_time(self, ms: int) -> None:
        before = self.table.ms
        self.controller.touch.advance()
        self.controller.buttons.wait(ms)
        ready_made.fit_map(self.table)
        self.pace.overran(self.table.ms - before - ms)

    def is_stopped(self) -> bool:
        """Whether nothing will change until the next message."""
        return not self.pace.running or self._is_asleep()

    def announce(self, notice: str) -> None:
        for tab in self._tabs:
            tab.send({"notice": notice})

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Firmware that hangs, or a flash folder that has gone bad, is shown in the page and ends nothing."""
        try:
            yield
        except (Stuck, UserError) as error:
            self.controller.report(str(error))

    def handle(self, tab: Tab | None, message: Message) -> None:
        if tab is None:
            raise Closed
        self._last_message_at = self._changed_at = time.monotonic()
        try:
            self._do(tab, message)
        except (ValueError, UserError) as error:
            tab.send({"notice": str(error)})
        self.pace.watched = any(each.in_view for each in self._tabs)

    def _do(self, tab: Tab, message: Message) -> None:
        match message:
            case "look", (in_view, drawer_open):
                tab.in_view, tab.drawer_open = in_view, drawer_open
                self._tabs.add(tab)
            case "leave", ():
                self._tabs.discard(tab)
                self.controller.buttons.release_all(tab)
            case "pause", (paused,):
                self.pace.paused = bool(paused)
            case "step", ():
                self.pace.step()
            case "speed", (speed,):
                self.pace.speed, self.pace.paused = speed, False
            case "script", ():
                tab.send({"script": script_export.script_of(self.table)})
            case "clip", (number,):
                tab.send({f"clip:{number}": view.clip(self.table, number)})
            case verb, _ if verb in handlers.REQUESTS:
                self._answer(tab, message)
            case _:
                self._require_no_script()
                self.controller.do(*message, tab)

    def _answer(self, tab: Tab, message: Message) -> None:
        answer: view.View = {"refused": "The table ran into trouble. Close this page to see why."}
        try:
            self._require_no_script()
            answer = handlers.answer(*message, self.controller)
        except (ValueError, UserError, ImportError) as error:  # The site may fail to fetch a library.
            answer = {"refused": str(error)}
        finally:
            tab.send({f"answer:{message.verb}": answer})

    def _require_no_script(self) -> None:
        if self.replaying:
            raise ValueError("A script is playing. The table is yours when it ends.")

    def show(self, at_once: bool) -> None:
        now, pace = time.monotonic(), self.pace
        seen = view.table_state(self.table) | self._lights.view(self.table) | self.controller.view()
        seen |= {"paused": pace.paused, "speed": pace.speed, "replaying": self.replaying}
        seen["asleep"] = bool(self.table.prompt) and _is_dark(seen)
        if seen != self._seen:
            self._seen, self._changed_at = seen, now
        inside = {}
        if (at_once or now >= self._drawer_at + _DRAWER_SECONDS) and any(tab.drawer_open for tab in self._tabs):
            inside, self._drawer_at = view.drawer_state(self.table), now
        for tab in self._tabs:
            tab.show(seen | inside if tab.drawer_open else seen)

    def rest(self, frame_ms: int = FRAME_MS) -> float:
        now = time.monotonic()
        if now < self._last_message_at + FRAME_MS / 1000:
            return _AFTER_MESSAGE_SECONDS
        if self.is_stopped():
            return _STOPPED_SECONDS
        still = now > self._changed_at + _STILL_AFTER_SECONDS and not self._seen["down"] and not self.replaying
        return _STILL_SECONDS if still else frame_ms / 1000

    def _is_asleep(self) -> bool:
        """A table that has long been dark waits for a press. That idle time is kept out of the recorded script."""
        dark = not self.replaying and _is_dark(self._seen)
        return dark and time.monotonic() > self._changed_at + _ASLEEP_AFTER_SECONDS


def _is_dark(seen: view.View) -> bool:
    return not any(map(seen.get, ("map", "trail", "ring", "words", "down")))
