"""The serial line to a Pico, through mpremote, with each way that it fails put into words."""

import contextlib
import errno
import io
import os
import struct
import sys
from collections.abc import Callable, Iterator
from typing import Protocol

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from spinlight_host.device.discovery import HOW_TO_BOOTSEL
from spinlight_host.errors import UserError

PATIENCE = 60  # seconds of silence after which a Pico that was answering is taken to be gone
RETRY_SECONDS = 5  # seconds to wait for a prompt, at each try
_TRIES = 3
_LOST = (TransportError, OSError, struct.error)

# MicroPython has no call that stops a watchdog, and one that another program started would reset the Pico in mid-copy.
# This clears ENABLE in its CTRL register, through the register's atomic-clear alias.
_STOP_WATCHDOG = """\
import sys
sys.path[:] = ['.frozen']
if sys.platform == 'rp2' and sys.implementation.name == 'micropython':
    import machine, os
    machine.mem32[0x400DB000 if 'RP2350' in os.uname().machine else 0x4005B000] = 1 << 30
"""


class Link(Protocol):
    def run(self, code: str, heard: Callable[[bytes], object] | None = None) -> str:
        """Runs code on the Pico and gives what it printed, passing that to `heard` as it comes."""

    def enter_bootsel(self) -> None:
        """Restarts the Pico as a drive, which ends the link."""


class PicoError(UserError):
    """Code that we sent raised an exception on the Pico."""

    def __init__(self, traceback: str) -> None:
        cause = traceback.strip().splitlines()[-1]
        full = cause in ("OSError: 28", "OSError: [Errno 28] ENOSPC")
        super().__init__(
            "the Pico's flash is full. Remove some files, with Thonny or mpremote, and try again."
            if full
            else f"the Pico reported an error ({cause}). Unplug it, plug it in, and try again."
        )


class SerialLink:
    def __init__(self, port: str) -> None:
        self.port = port
        self._transport = _open(port)

    def run(self, code: str, heard: Callable[[bytes], object] | None = None) -> str:
        printed = bytearray()

        def hear(data: bytes) -> None:
            if data := data.replace(b"\x04", b""):
                printed.extend(data)
                if heard:
                    heard(data)

        try:
            _, traceback = self._transport.exec_raw(code, PATIENCE, hear)
        except _LOST as error:
            raise UserError(
                f"the Pico on {self.port} stopped answering. Its settings and saved games are safe. "
                "Unplug it, plug it in, and try again."
            ) from error
        if traceback:
            raise PicoError(traceback.decode(errors="replace"))
        return printed.decode(errors="replace")

    def interrupt(self) -> None:
        """Stops whatever is running. A program that is starting up, or that catches Ctrl-C, may need several tries."""
        if not any(self._enter(soft_reset=False) for _ in range(_TRIES)):
            raise UserError(
                f"nothing on {self.port} answers as MicroPython. Unplug the Pico, plug it in, and try again. "
                "For Spinlight's safe mode, hold BACK or SPIN while you plug it in, and let go on the signal. "
                f"To erase it and start afresh, {HOW_TO_BOOTSEL}, then run `spinlight install --erase`."
            )
        self.run(_STOP_WATCHDOG)

    def clear(self) -> None:
        """Frees the memory, timers and pins that the program held. That runs boot.py, which may never return."""
        self._enter(soft_reset=True)
        self.interrupt()

    def enter_bootsel(self) -> None:
        self._transport.in_raw_repl = False
        with contextlib.suppress(*_LOST):
            self._transport.exec_raw_no_follow("import machine, time\ntime.sleep_ms(100)\nmachine.bootloader()")

    def close(self) -> None:
        """Leaves the Pico running its main.py."""
        with contextlib.suppress(*_LOST):
            if self._transport.in_raw_repl:
                self._transport.serial.write(b"\r\x03")  # in case we were stopped in the middle of a command
                self._transport.exit_raw_repl()
                self._transport.serial.write(b"\x04")
                self._transport.read_until(1, b"soft reboot", timeout_overall=RETRY_SECONDS)
        with contextlib.suppress(OSError):
            self._transport.serial.close()

    def _enter(self, soft_reset: bool) -> bool:
        self._transport.serial.timeout = RETRY_SECONDS
        try:
            with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints whatever it heard instead of a prompt
                self._transport.enter_raw_repl(soft_reset, timeout_overall=RETRY_SECONDS)
            self._transport.serial.timeout = PATIENCE
        except TransportError:
            return False
        return True


@contextlib.contextmanager
def connect(port: str) -> Iterator[SerialLink]:
    link = SerialLink(port)
    try:
        link.interrupt()
        yield link
    except serial.SerialException as error:
        raise UserError(f"the Pico on {port} was unplugged, or restarted. Plug it in, and try again.") from error
    finally:
        link.close()


def _open(port: str) -> SerialTransport:
    try:
        try:
            return SerialTransport(port, timeout=RETRY_SECONDS)
        except TransportError:  # mpremote drops the reason, so ask again.
            serial.serial_for_url(port, exclusive=True).close()
            return SerialTransport(port, timeout=RETRY_SECONDS)
    except (TransportError, OSError, ValueError) as error:
        raise UserError(_why_closed(port, error)) from error


def _why_closed(port: str, error: Exception) -> str:
    code = getattr(error, "errno", None)
    # On Windows, pyserial gives the cause only as text, and a port that is in use is "access denied".
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return f"{port} is in use. Close Thonny, mpremote, or any other program that talks to the Pico, and try again."
    if code in (errno.EACCES, errno.EPERM):
        return f"you have no permission to use {port}. {_how_to_get_permission(port)}"
    if code == errno.ENOENT or "FileNotFoundError" in str(error):
        return f"there is no port called {port}. Leave out --port to have the Pico found."
    return f"cannot open {port} as a serial port ({error}). Leave out --port to have the Pico found."


def _how_to_get_permission(port: str) -> str:
    if sys.platform != "linux":
        return "Allow the accessory in System Settings, under Privacy & Security, and plug it in again."
    import grp

    try:
        group = grp.getgrgid(os.stat(port).st_gid).gr_name
    except (OSError, KeyError):
        group = "root"
    if group == "root":
        return f"Run `sudo chown $USER {port}`, and try again."
    return f"Run `sudo usermod -aG {group} $USER`, log out and in, and try again."
