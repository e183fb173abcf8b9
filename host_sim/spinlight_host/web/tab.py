"""One open page, as the table sees it."""

from collections.abc import Callable

from spinlight_host.web.view import View


class Tab:
    """`tell` hands news to the page, and does not wait for it."""

    def __init__(self, send: Callable[[View], None]) -> None:
        self.in_view = self.drawer_open = False
        self.send = send
        self._shown: View = {}

    def show(self, view: View) -> None:
        """Tells the page the parts that have changed."""
        if changes := {part: value for part, value in view.items() if self._shown.get(part, ...) != value}:
            self._shown |= changes
            self.send(changes)
