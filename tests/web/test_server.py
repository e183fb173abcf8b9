"""`spinlight play` as a command and as a server."""

import http.client
import socket
import time

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

from spinlight_host.cli import main
from spinlight_host.web.port import listen
from spinlight_host.web.server import MESSAGE_LIMIT
from web_helpers import PATIENCE, hosted, tab_at


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with hosted("play", "--port", 0, "--no-browser", "--flash", tmp_path_factory.mktemp("flash")) as host:
        yield host


def fetch(host, path="/", method="GET", body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", host.port, timeout=PATIENCE)
    connection.request(method, path, body, headers)
    with connection.getresponse() as response:
        return response.status, response.read(), response.headers


def test_it_listens_on_loopback_alone():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_small_frames_are_not_held_back():
    with listen(0) as listener, socket.create_connection(listener.getsockname()), listener.accept()[0] as accepted:
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost", "LocalHost"])
def test_the_page_is_served_under_both_of_this_computers_names(host, name):
    status, body, headers = fetch(host, "/?from=bookmark", Host=f"{name}:{host.port}")
    assert status == 200
    assert b"<title>Spinlight</title>" in body
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example:{}"},
        {"Host": "127.0.0.1.other.example:{}"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_request_from_another_site_is_refused(host, headers):
    assert fetch(host, **{name: value.format(host.port) for name, value in headers.items()})[0] == 403


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null", None])
def test_only_the_tables_own_page_may_give_orders(host, origin):
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(f"ws://127.0.0.1:{host.port}/table", origin=origin, proxy=None),
    ):
        pass


@pytest.mark.parametrize(
    "path", ["/site.py", "/../site.py", "/art/../site.py", "/%2e%2e/site.py", "/js/", "//index.html"]
)
def test_nothing_but_the_pages_files_is_served(host, path):
    assert fetch(host, path)[0] == 404


def test_files_can_only_be_read(host):
    assert fetch(host, method="DELETE")[0] == 405
    assert fetch(host, "/table", "POST", b"x" * 2_000_000)[0] == 405
    assert fetch(host, method="HEAD")[:2] == (200, b"")


def test_a_bad_order_is_refused_and_play_goes_on(host):
    bad = [
        "",
        "{",
        "7",
        '"step"',
        '{"step": 1}',
        "[]",
        "[[]]",
        "[" * 5000,
        '["close"]',
        '["speed", 1e9]',
        '["step", 1]',
    ]
    bad += ['["button", "fire", true]', '["file", "../x", ""]', '["file", "leds.txt", 1]', '["change", "screen", []]']
    with tab_at(host) as tab:
        for message in bad:
            tab.view.pop("notice", None)
            tab.socket.send(message)
            tab.until(lambda view: "notice" in view)
        assert tab["notice"] == "screen must be on or off, not []"
        tab.reads("Buy & Sell")


def test_an_oversized_message_closes_only_its_own_tab(host):
    with tab_at(host) as other, tab_at(host) as tab:
        with pytest.raises(ConnectionClosedError):
            tab.socket.send("x" * (MESSAGE_LIMIT + 1))
            tab.until(lambda view: False)
        assert other.answer("script", "script").startswith("spinlight script")


def test_a_busy_port_is_named(host, flash, capsys):
    assert main(["play", "--port", str(host.port), "--flash", str(flash)]) == 1
    assert f"port {host.port} is in use" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["65536", "-1", "eighty", ""])
def test_a_port_that_is_no_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        main(["play", f"--port={port}"])
    assert "a port is a number from 0 to 65535" in capsys.readouterr().err


@pytest.mark.parametrize(("flag", "words"), [("--flash", "is a file"), ("--firmware", "has no main.py")])
def test_a_folder_that_is_a_file_is_refused(flag, words, tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["play", "--port", "0", "--flash", str(tmp_path), flag, str(tmp_path / "file")]) == 1
    assert words in capsys.readouterr().err


def test_a_flash_folder_that_could_keep_no_game_is_refused(flash, capsys, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)  # Root may write anything.
    assert main(["play", "--port", "0", "--no-browser", "--flash", str(flash)]) == 1
    assert "is read-only" in capsys.readouterr().err


def test_ctrl_c_ends_it_quietly_and_frees_the_port(play, new_tab):
    host = play()
    new_tab(host).reads("Buy & Sell")
    with socket.create_connection(("127.0.0.1", host.port)):  # as browsers do, in case they need one
        assert host.stop() == (0, "")
    listen(host.port).close()


def test_it_opens_the_browser_at_its_address(flash, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.part" && mv "{opened}.part" "{opened}"\n')
    browser.chmod(0o755)
    with hosted("play", "--port", 0, "--flash", flash, BROWSER=str(browser)) as host:
        for _ in range(PATIENCE * 20):
            if opened.exists():
                break
            time.sleep(0.05)
    assert opened.read_text().strip() == host.address
