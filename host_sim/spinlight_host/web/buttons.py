"""One set of buttons, pressed from every open tab."""

from collections import deque

from spinlight_host.sim.parts import BUTTONS
from spinlight_host.table import RELEASE_MS, Table

_MOST_WAITING = 32


class SharedButtons:
    """A trackpad's tap can be shorter than any switch's, so each edge waits until the last has been debounced."""

    def __init__(self, table: Table) -> None:
        self.releases = 0
        self._table = table
        self._on: dict[str, set[object]] = {button: set() for button in BUTTONS}
        self._edges: deque[tuple[str, bool]] = deque()
        self._debounce_ms = 0  # still to wait

    @property
    def down(self) -> list[str]:
        return [button for button, owners in self._on.items() if owners]

    @property
    def held(self) -> bool:
        """Whether a person is pressing. A stuck button is nobody's press."""
        return bool(self._edges) or any(owners - {"stuck"} for owners in self._on.values())

    @property
    def is_idle(self) -> bool:
        return not self._edges and not self._debounce_ms

    def held_by(self, owner: object) -> list[str]:
        return [button for button, owners in self._on.items() if owner in owners]

    def move(self, owner: object, button: str, down: bool) -> None:
        """A button is down for as long as anyone holds it."""
        owners = self._on[button]
        if down and len(self._edges) >= _MOST_WAITING:
            return
        was_down = bool(owners)
        (owners.add if down else owners.discard)(owner)
        if bool(owners) != was_down:
            self._edges.append((button, down))
            self.wait(0)

    def release_all(self, owner: object) -> None:
        for button in self.held_by(owner):
            self.move(owner, button, False)

    def wait(self, ms: int) -> None:
        """Lets time pass at the table, and sends each queued edge as it falls due."""
        while True:
            if self._edges and not self._debounce_ms:
                self._send_edge(*self._edges.popleft())
            if not ms:
                return
            span = min(ms, self._debounce_ms or ms)
            ms, self._debounce_ms = ms - span, max(0, self._debounce_ms - span)
            self._pass(span)

    def _pass(self, ms: int) -> None:
        """With no thread, a wait lasts until the firmware next sleeps. A script must say how long that really was."""
        table = self._table
        end = table.ms + ms
        table.wait(ms)
        if (over := round(table.ms - end, 3)) > 0:
            table.recording.add("wait", over)

    def _send_edge(self, button: str, down: bool) -> None:
        (self._table.down if down else self._table.up)(button)
        self.releases += not down
        self._debounce_ms = RELEASE_MS + self._table.parts.hardware.chatter_ms
