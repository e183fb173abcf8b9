"""One open page, as the table sees it."""

from collections.abc import Callable

from spinlight_host.web.view import View


class Tab:
    """`send` passes an update to the page, without blocking."""

    def __init__(self, send: Callable[[View], None]) -> None:
        self.in_view = self.drawer_open = False
        self.send = send
        self._shown: View = {}

    def show(self, view: View) -> None:
        """Sends the page the parts that have changed."""
        if changes := {part: value for part, value in view.items() if self._shown.get(part, ...) != value}:
            self._shown |= changes
            self.send(changes)
