import threading
from http.client import HTTPConnection

import pytest

from grandtour.site import SiteError, server

FILES = {"index.html": b"<p>", "a b/x.wasm": b"\0asm", "start.js": b";"}


@pytest.fixture
def running():
    with server.listen(FILES, 0) as site:
        threading.Thread(target=site.serve_forever, args=[0.01]).start()
        yield site
        site.shutdown()


def ask(site, path, method="GET"):
    connection = HTTPConnection(*site.server_address)
    connection.request(method, path)
    with connection.getresponse() as response:
        return response.status, response.headers.get_content_type(), response.read()


def test_files_are_served_with_the_types_that_browsers_insist_on(running):
    assert ask(running, "/?from=mail") == (200, "text/html", b"<p>")
    assert ask(running, "/a%20b/x.wasm") == (200, "application/wasm", b"\0asm")
    assert ask(running, "/start.js", "HEAD") == (200, "text/javascript", b"")
    assert ask(running, "/build.py")[0] == 404


def test_only_this_computer_is_served(running):
    assert running.server_address[0] == "127.0.0.1"


def test_a_busy_port_that_was_asked_for_is_reported(running):
    port = running.server_address[1]
    with pytest.raises(SiteError, match=f"Port {port} is already in use"):
        server.listen(FILES, port)


def test_a_busy_default_port_is_passed_over(running, monkeypatch):
    monkeypatch.setattr(server, "DEFAULT_PORT", running.server_address[1])
    with server.listen(FILES) as second:
        assert second.server_address[1] > running.server_address[1]
