import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import needs
from web_helpers import from_npm

PROJECT = Path(__file__).parents[2]


class Host(ThreadingHTTPServer):
    """A plain static host with the site in a sub-folder. It hangs up on any path but those that it `answers`."""

    request_queue_size = 128

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=root))
        self.site = root / "our class" / "games"
        self.address = f"http://127.0.0.1:{self.server_port}/our%20class/games/"
        self.answers = lambda path: True
        self.asked = []

    def handle_error(self, request, address):
        """A page that is closed leaves its downloads unfinished."""


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.answers(self.path):
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so that only the service worker can make it work offline
        super().end_headers()

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)  # as old hosts do

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    needs.program("Node.js", "node")
    from_npm("pyodide")
    site = tmp_path_factory.mktemp("built") / "site"
    subprocess.run([sys.executable, PROJECT / "tools" / "site" / "build.py", site], check=True)
    return site


@pytest.fixture
def host(built, tmp_path):
    with Host(tmp_path / "www") as server:
        shutil.copytree(built, server.site)
        for script in Path(__file__).parent.glob("*.js"):
            shutil.copy(script, server.site)
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()
