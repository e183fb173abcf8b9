"""The loopback server. It has a thread of its own, so that the page loads even while the firmware is busy."""

import asyncio
import json
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from spinlight_host.web import messages
from spinlight_host.web.live import LiveTable
from spinlight_host.web.static_files import StaticFiles, answer_to_opening
from spinlight_host.web.tab import Tab
from spinlight_host.web.view import View

MESSAGE_LIMIT = 2 * 1024 * 1024
_MOST_WAITING = 64  # messages; past that, a tab is not read until the table has caught up

# Browsers open connections that they never use, and the library would print a traceback for each.
_QUIET = logging.Logger(__name__, logging.CRITICAL)


class _Connection(ServerConnection):
    """The library hangs up without a word on a request that has a body. This one says why."""

    _opened = _refused = False

    def data_received(self, data: bytes) -> None:
        if not self._opened and (refusal := answer_to_opening(data)):
            self._refused = True
            self.transport.write(refusal)
            self.transport.write_eof()
        self._opened = True
        if not self._refused:
            super().data_received(data)


class _Outbox:
    """The state not yet sent to one tab. A slow tab skips frames: it never holds the table up, and nothing piles up."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._loop = asyncio.get_running_loop()
        self._unsent: View = {}
        self._has_unsent = asyncio.Event()

    def put(self, update: View) -> None:
        """From any thread."""
        self._loop.call_soon_threadsafe(self._merge, update)

    async def send_for_ever(self) -> None:
        with suppress(ConnectionClosed):
            while await self._has_unsent.wait():
                self._has_unsent.clear()
                update, self._unsent = self._unsent, {}
                await self._connection.send(json.dumps(update, separators=(",", ":")))

    def _merge(self, update: View) -> None:
        self._unsent |= update
        self._has_unsent.set()


@contextmanager
def serving(live: LiveTable, listener: socket.socket) -> Iterator[str]:
    """Gives the page's address."""
    loop, closing = asyncio.new_event_loop(), asyncio.Event()
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    thread = threading.Thread(target=loop.run_until_complete, args=(_serve(live, listener, closing),), daemon=True)
    thread.start()
    try:
        yield address
    finally:
        loop.call_soon_threadsafe(closing.set)
        thread.join()
        loop.close()


async def _serve(live: LiveTable, listener: socket.socket, closing: asyncio.Event) -> None:
    files = StaticFiles(listener.getsockname()[1])
    server = await serve(
        lambda connection: _handle_connection(live, connection),
        sock=listener,
        process_request=lambda _, request: files.answer(request),
        create_connection=_Connection,
        server_header=None,
        compression=None,
        max_size=MESSAGE_LIMIT,
        close_timeout=1,
        logger=_QUIET,
    )
    await closing.wait()
    server.close()
    with suppress(TimeoutError):  # An unused connection would keep Ctrl-C waiting.
        await asyncio.wait_for(server.wait_closed(), 0.5)
    left = asyncio.all_tasks() - {asyncio.current_task()}
    for task in left:
        task.cancel()
    await asyncio.gather(*left, return_exceptions=True)


async def _handle_connection(live: LiveTable, connection: ServerConnection) -> None:
    outbox = _Outbox(connection)
    tab = Tab(outbox.put)
    sender = asyncio.create_task(outbox.send_for_ever())
    try:
        async for raw in connection:
            try:
                live.inbox.put((tab, messages.read(raw)))
            except ValueError as error:
                tab.send({"notice": str(error)})
            while live.inbox.qsize() > _MOST_WAITING:
                await asyncio.sleep(0.02)
    except ConnectionClosed:
        pass
    finally:
        sender.cancel()
        live.inbox.put((tab, messages.Message("leave")))
