"""crash.log: the latest tracebacks, oldest first, for `spinlight doctor`."""

import io
import sys

from spinlight import VERSION
from spinlight.store import files

PATH = "crash.log"
SIZE_LIMIT = 4000  # one flash block
_MOST_IN_ENTRY = 1500
_MARK = b"--- "


def write(error: BaseException) -> str:
    """Logs the error if there is room, and returns one line about it for the screen."""
    traceback = _traceback(error)
    _append(_MARK + f"Spinlight {VERSION}\n".encode() + traceback)
    line = _place_in_own_game(traceback.decode()) + type(error).__name__ + ": " + str(error)
    return "".join([letter if " " <= letter <= "~" else " " for letter in line[:84]]).rstrip(": ")


def _place_in_own_game(traceback: str) -> str:
    """Such as "rally/scene.py:12 ", if the error passed through a game of the family's own."""
    _, found, frame = traceback.replace('"/games/', '"games/').rpartition('File "games/')
    return frame.split("\n")[0].replace('", line ', ":").split(",")[0] + " " if found else ""


def _append(entry: bytes) -> None:
    try:
        log = files.read(PATH, SIZE_LIMIT) or b""
    except ValueError:
        log = b""
    if log.endswith(entry):  # A crash at every start must not wear the flash out.
        return
    while len(log) + len(entry) > SIZE_LIMIT:
        cut = log.find(b"\n" + _MARK)
        log = log[cut + 1 :] if cut >= 0 else b""
    files.replace(PATH, log, entry)


def _traceback(error: BaseException) -> bytes:
    """The end of the traceback, where the cause is."""
    stream = io.StringIO()
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, stream)
    else:
        __import__("traceback").print_exception(error, file=stream)
    lines = [(line[:200] + "\n").encode() for line in stream.getvalue().rstrip().split("\n")]
    while sum([len(line) for line in lines]) > _MOST_IN_ENTRY:
        lines.pop(0)
    return b"".join(lines)
