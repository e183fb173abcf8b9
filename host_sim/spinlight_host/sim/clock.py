"""Virtual time, and the firmware's thread, which runs only while its caller waits for it."""

import ctypes
import heapq
import itertools
import sys
import threading
import traceback
from collections.abc import Callable

US = 1_000
MS = 1_000_000
NEVER = 1 << 62
_LOOKS = 10  # checks of a firmware that has not yielded, before it counts as hung


class PowerCut(BaseException):
    """Unwinds the firmware's thread. It is no Exception, so the firmware's own handlers let it pass."""


class Stuck(RuntimeError):
    """The firmware did not get to where it was expected."""


class Clock:
    """Nanoseconds that pass only when the firmware spends them, and the alarms that fall due meanwhile."""

    patience = 60.0  # real seconds in which virtual time must move at all

    def __init__(self) -> None:
        self.now = 0
        self.asleep_ns = 0
        self.powered = False
        self.resting = False  # whether the firmware was last stopped in a sleep, with nothing half done
        self._alarms: list[tuple[int, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._horizon = 0  # nothing needs attention before this
        self._deadline = 0
        self._until: Callable[[], object] | None = None
        self._thread: threading.Thread | None = None
        self._firmware_turn, self._caller_turn = threading.Lock(), threading.Lock()
        self._interrupts: list[Callable[[], None]] = []
        self._masked = False
        self._thrown: BaseException | None = None

    def at(self, when: int, action: Callable[[], None]) -> None:
        heapq.heappush(self._alarms, (when, next(self._order), action))
        self._horizon = min(self._horizon, when)

    # The caller's side.

    def start(self, program: Callable[[], None]) -> None:
        """Gives the firmware a thread. It first runs in `run`."""
        self._firmware_turn, self._caller_turn = threading.Lock(), threading.Lock()
        self._firmware_turn.acquire()
        self._caller_turn.acquire()
        self._interrupts, self._masked, self._thrown = [], False, None
        self.powered = True
        self._thread = threading.Thread(target=self._live, args=(program,), name="simulated Pico", daemon=True)
        self._thread.start()

    def run(self, ns: int, until: Callable[[], object] | None = None) -> None:
        """Lets `ns` pass, or less if the firmware goes to sleep with `until()` true or ends."""
        self._deadline, self._until, self._horizon = self.now + ns, until, 0
        if self._alive:
            self._hand_over()
            return
        while self._alarms and self._alarms[0][0] <= self._deadline:
            self._fire_alarms()
        self.now = self._deadline

    def run_free(self) -> None:
        """For firmware that is called directly, with no thread: time passes whenever it asks."""
        self.powered, self._deadline = True, NEVER

    def stop(self) -> None:
        self.powered, self._horizon = False, 0
        if self._alive:
            self._hand_over()

    def throw(self, error: BaseException) -> None:
        """Raises the error in the firmware, as soon as it is outside any interrupt or flash write."""
        self._thrown = error if self._alive else None

    @property
    def _alive(self) -> bool:
        return self._thread is not None

    def _hand_over(self) -> None:
        thread = self._thread
        assert thread and thread.ident
        self._firmware_turn.release()
        seen, looks = self.now, 0
        try:
            while not self._caller_turn.acquire(timeout=self.patience / _LOOKS):
                looks = looks + 1 if seen == self.now else 0
                if looks >= _LOOKS and sys.gettrace() is None:  # under a debugger, it may be at a breakpoint
                    where = "".join(traceback.format_stack(sys._current_frames()[thread.ident], limit=6))
                    raise Stuck(f"the firmware ran for {self.patience:g} s without sleeping, here:\n{where}")
                seen = self.now
        except BaseException:
            self.powered, self._horizon, self._thread = False, 0, None
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident), ctypes.py_object(PowerCut))
            self._firmware_turn.acquire(blocking=False)
            self._firmware_turn.release()
            thread.join(1)
            raise
        if self._thread is None:
            thread.join()

    # The firmware's side.

    def spend(self, ns: int) -> None:
        """The processor is busy for this long."""
        end = self.now + ns
        if end < self._horizon:
            self.now = end
        else:
            self._pass(end, False, False)

    def sleep(self, ns: int, light: bool = False) -> None:
        """The processor rests for this long. An interrupt ends a light sleep."""
        start = self.now
        if start + ns < self._horizon and not (self._until and self._until()):
            self.now = start + ns
        else:
            self._pass(start + ns, True, light)
        self.asleep_ns += self.now - start

    def stall(self, ns: int) -> None:
        """The processor is busy, with interrupts off."""
        masked = self.mask(True)
        try:
            self.spend(ns)
        finally:
            self._masked = masked
        self.mask(masked)

    def mask(self, masked: bool) -> bool:
        """Turns interrupts off or on, and says whether they were off."""
        before, self._masked = self._masked, masked
        if not masked and (self._interrupts or self._thrown):
            self._serve()
        return before

    def interrupt(self, handler: Callable[[], None]) -> None:
        """Runs the handler once interrupts are on. As on the chip, a second request before then is lost."""
        if handler not in self._interrupts:
            self._interrupts.append(handler)
        self._horizon = 0

    def _live(self, program: Callable[[], None]) -> None:
        done = self._caller_turn
        self._firmware_turn.acquire()
        try:
            if self.powered:
                program()
        except PowerCut:
            pass
        finally:
            if self._thread is threading.current_thread():
                self.powered, self._thread = False, None
            done.release()

    def _pass(self, end: int, resting: bool, light: bool) -> None:
        while True:
            if not self.powered:
                raise PowerCut
            if not self._masked and (self._interrupts or self._thrown):
                self._serve()
                if light:
                    return
            elif resting and self._until and self._until():
                self._pause(resting)
            elif self._alarms and self._alarms[0][0] <= min(end, self._deadline):
                self._fire_alarms()
            elif self._deadline <= end:
                self.now = max(self.now, self._deadline)
                self._pause(resting)
            else:
                self.now = max(self.now, end)
                self._horizon = min(self._deadline, self._alarms[0][0] if self._alarms else NEVER)
                return

    def _fire_alarms(self) -> None:
        when, _, action = heapq.heappop(self._alarms)
        self.now = max(self.now, when)
        action()

    def _serve(self) -> None:
        self._masked = True
        while self._interrupts:
            self._interrupts.pop(0)()
        self._masked = False
        if error := self._thrown:
            self._thrown = None
            raise error

    def _pause(self, resting: bool) -> None:
        self.resting = resting
        self._caller_turn.release()
        self._firmware_turn.acquire()
        if not self.powered:
            raise PowerCut
