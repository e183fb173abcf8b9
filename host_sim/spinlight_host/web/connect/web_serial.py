"""As much of pyserial as mpremote uses, over a port that the page has opened. Pyodide can't import pyserial."""

import sys
import time
from types import ModuleType
from typing import Protocol


class SerialException(OSError):
    pass


class Cable(Protocol):
    def write(self, data: bytes) -> None: ...

    def take(self, seconds: float) -> bytes | None:
        """Whatever has come, after waiting up to so long for some. None if the Pico has gone."""


class Port:
    def __init__(self, cable: Cable, timeout: float) -> None:
        self.timeout = timeout
        self._cable = cable
        self._unread = bytearray()

    def inWaiting(self) -> int:
        if not self._unread:
            self._receive(0)
        return len(self._unread)

    def read(self, size: int) -> bytes:
        cancel = time.monotonic() + self.timeout
        while len(self._unread) < size and (left := cancel - time.monotonic()) > 0:
            self._receive(left)
        data = bytes(self._unread[:size])
        del self._unread[:size]
        return data

    def write(self, data: bytes) -> None:
        self._cable.write(data)

    def isOpen(self) -> bool:
        return True

    def close(self) -> None:
        """The page closes what it opened."""

    def _receive(self, seconds: float) -> None:
        if (data := self._cable.take(seconds)) is None:
            raise SerialException("the Pico was unplugged")
        self._unread += data


def stand_in_for_pyserial(cable: Cable) -> None:
    """Must come before the installer is imported."""

    def open_port(name: str, timeout: float = 0, **settings: object) -> Port:
        return Port(cable, timeout)

    serial, tools, list_ports = map(ModuleType, ("serial", "serial.tools", "serial.tools.list_ports"))
    vars(serial).update(__version__="3.5", SerialException=SerialException, serial_for_url=open_port, tools=tools)
    vars(tools).update(list_ports=list_ports)
    sys.modules.update({module.__name__: module for module in (serial, tools, list_ports)})
