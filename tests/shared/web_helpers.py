"""A running `spinlight play`, a tab with no browser around it, and a check of a page that has one."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from websockets.sync.client import connect

import needs

PATIENCE = 120  # seconds; only a failing test waits this long


def from_npm(path):
    found = Path(__file__).parents[2] / "node_modules" / path
    return found if found.exists() else needs.missing(f"{path.partition('/')[0]} (npm ci)")


def accessibility_faults(page):
    """Each of axe-core's rules that the page breaks, with the first places that break it."""
    page.evaluate(from_npm("axe-core/axe.min.js").read_text("utf-8") + "; 0")
    found = page.evaluate("axe.run({ iframes: false, preload: false })")["violations"]
    return [(rule["id"], [node["target"] for node in rule["nodes"][:3]]) for rule in found]


class Host:
    def __init__(self, process):
        self.process = process
        first = process.stdout.readline()
        assert first.startswith("The table is at http://127.0.0.1:"), first + process.stderr.read()
        self.address = first.split()[-1]
        self.port = int(self.address.rstrip("/").rpartition(":")[2])

    def stop(self):
        """Ctrl-C. Gives the exit status and the standard error."""
        self.process.send_signal(signal.SIGINT)
        errors = self.process.communicate(timeout=PATIENCE)[1]
        return self.process.returncode, errors


@contextmanager
def hosted(*words, program=(sys.executable, "-m", "spinlight_host"), cwd=None, **environment):
    environment = {**os.environ, "BROWSER": "true", **environment}  # a browser that shows nothing
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*program, *map(str, words)], cwd=cwd, env=environment, **pipes) as process:
        try:
            yield Host(process)
        finally:
            process.kill()


@contextmanager
def tab_at(host):
    origin = host.address.rstrip("/")
    with connect(f"ws://127.0.0.1:{host.port}/table", origin=origin, proxy=None, max_queue=None) as socket:
        yield Tab(socket)


class Tab:
    def __init__(self, socket):
        self.socket = socket
        self.view = {}
        self.send("look", True, True)
        self.until(lambda view: "files" in view)

    def __getitem__(self, part):
        return self.view[part]

    def send(self, *words):
        self.socket.send(json.dumps(words))

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds(self.view):
            try:
                self.view |= json.loads(self.socket.recv(max(0, deadline - time.monotonic())))
                assert time.monotonic() < deadline
            except (TimeoutError, AssertionError):
                raise AssertionError(f"it never came. The table: {self.view}") from None

    def reads(self, words):
        self.until(lambda view: words in view["words"] and view["prompt"][1])

    def answer(self, part, *words):
        self.view.pop(part, None)
        self.send(*words)
        self.until(lambda view: part in view)
        return self[part]

    def tap(self, button="spin", times=1):
        """Waits for a prompt, before and after."""
        for _ in range(times):
            self.until(lambda view: view["prompt"][1])
            presses = self["prompt"][0]
            self.send("button", button, True)
            self.send("button", button, False)
            self.until(lambda view, before=presses: view["prompt"][0] > before and view["prompt"][1])

    def pause(self):
        """Afterwards the view, the drawer's part too, is of the moment at which time stopped."""
        self.send("pause", True)
        self.until(lambda view: view["paused"])
