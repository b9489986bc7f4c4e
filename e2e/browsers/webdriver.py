"""Just enough of the W3C WebDriver protocol to play a game in a browser that the system has."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

PATIENCE = 120
"""Seconds. Only a failing test waits this long."""

ENTER = "\ue007"
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


class Browser:
    def __init__(self, port, capabilities):
        self._port, self._path = port, "/session"
        session = self._ask("", {"capabilities": {"alwaysMatch": capabilities}})
        self._path += f"/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]
        self._ask("/timeouts", {"implicit": PATIENCE * 1000})

    def _ask(self, path, body=None, method="POST"):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE + 10)
        try:
            text = None if body is None else json.dumps(body)
            connection.request(
                method, self._path + path, text, {"Content-Type": "application/json"}
            )
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, f"{value['error']}: {value['message']} ({path} {body})"
        return value

    def open(self, url):
        self._ask("/url", {"url": url})

    def run(self, script, *arguments):
        return self._ask("/execute/sync", {"script": script, "args": arguments})

    def wait_for(self, selector):
        return self._ask("/element", {"using": "css selector", "value": selector})[_ELEMENT]

    def click(self, selector):
        self._ask(f"/element/{self.wait_for(selector)}/click", {})

    def press(self, key):
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self._ask("/actions", {"actions": [{"type": "key", "id": "keys", "actions": strokes}]})

    def close(self):
        self._ask("", method="DELETE")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def drive(command, capabilities, env=None):
    """Start a driver and its browser, and end both afterwards."""
    port = free_port()
    with running([*command, f"--port={port}"], env=env) as driver:
        for _ in range(PATIENCE * 10):
            assert driver.poll() is None, f"{command[0]} stopped as it started"
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.1)
        browser = Browser(port, capabilities)
        try:
            yield browser
        finally:
            browser.close()
