"""Firefox and WebKit, as Debian builds them, and Chromium. Playwright can drive only the last, so each has a few lines
of its own protocol here. All three open a page and run a script in it, and nothing more.
"""

import glob
import itertools
import json
import os
import signal
import socket
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress

from playwright.sync_api import expect, sync_playwright
from websockets.sync.client import connect

import needs
from web_helpers import PATIENCE

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_QUIET_FIREFOX = {  # It has no business with any server but the test's.
    "app.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 0,
}


@contextmanager
def chromium_profile():
    path = needs.chromium()
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        profile = browser.new_context(viewport={"width": 800, "height": 520})
        profile.set_default_timeout(PATIENCE * 1000)
        yield profile


@contextmanager
def chromium(folder):
    with chromium_profile() as profile:
        page = profile.new_page()
        yield page.goto, page.evaluate


@contextmanager
def firefox(folder):
    """By WebDriver BiDi, which it speaks with no driver."""
    path = needs.program("Firefox", "firefox-esr", "firefox")
    prefs = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _QUIET_FIREFOX.items())
    (folder / "user.js").write_text("".join(prefs))
    with _running([path, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"], folder):
        port = _once_it_works(lambda: json.loads((folder / "WebDriverBiDiServer.json").read_text())["ws_port"])
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=PATIENCE, ping_interval=None) as line:
            numbers = itertools.count()

            def call(method, **params):
                line.send(json.dumps({"id": (number := next(numbers)), "method": method, "params": params}))
                while (reply := json.loads(line.recv(2 * PATIENCE))).get("id") != number:
                    pass
                assert reply["type"] == "success", reply
                return reply["result"]

            def run(script):
                expression = f"Promise.resolve({script}).then((value) => JSON.stringify(value ?? null))"
                reply = call("script.evaluate", expression=expression, target={"context": tab}, awaitPromise=True)
                assert reply["type"] == "success", reply["exceptionDetails"]["text"]
                return json.loads(reply["result"]["value"])

            call("session.new", capabilities={})
            tab = call("browsingContext.create", type="tab")["context"]
            yield lambda url: call("browsingContext.navigate", context=tab, url=url, wait="complete"), run


@contextmanager
def webkit(folder):
    """By WebDriver, on a display of its own. Its window is small, as it paints slowly with no graphics card."""
    driver, display = needs.program("WebKitGTK's driver", "WebKitWebDriver"), needs.program("Xvfb", "xvfb-run")
    browser = needs.program("WebKitGTK's MiniBrowser", *glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser"))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def call(path, body=None):
        data = None if body is None else json.dumps(body).encode()
        try:
            return json.load(_DIRECT.open(f"http://127.0.0.1:{port}/{path}", data, 2 * PATIENCE))["value"]
        except urllib.error.HTTPError as error:
            raise AssertionError(error.read()) from None

    with _running([display, "--auto-servernum", driver, f"--port={port}"], folder):
        _once_it_works(lambda: call("status"))
        wishes = {
            "webkitgtk:browserOptions": {"binary": browser, "args": ["--automation"]},
            "timeouts": {"script": 2000 * PATIENCE},
        }
        session = "session/" + call("session", {"capabilities": {"alwaysMatch": wishes}})["sessionId"]
        call(f"{session}/window/rect", {"width": 480, "height": 400})
        yield (
            lambda url: call(f"{session}/url", {"url": url}),
            lambda script: call(f"{session}/execute/sync", {"script": f"return {script}", "args": []}),
        )


@contextmanager
def _running(command, home):
    """In a group of its own, so that all of its processes end with the test."""
    environment = {**os.environ, "HOME": str(home), "TMPDIR": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _once_it_works(attempt):
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return attempt()
        except (OSError, ValueError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)
