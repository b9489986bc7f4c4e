"""`serve --relay` and `--lan`, with the real relay, on 127.0.0.1."""

import socket

import pytest

from grandtour import cli
from grandtour.site import SiteError, bundle, lan, relay, server


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as unused:
        return unused.getsockname()[1]


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with (
            pytest.raises(SiteError, match=f"on port {port}"),
            relay.running("127.0.0.1", port, tmp_path),
        ):
            pass


@pytest.mark.parametrize(("flag", "others"), [("--relay", ["wss://other.example"]), ("--lan", [])])
def test_serve_runs_a_relay_and_builds_the_site_for_it(flag, others, monkeypatch, tmp_path, capsys):
    built, answers, port = [], [], free_port()

    def serve(site):
        with socket.create_connection(("127.0.0.1", port + 1)):
            answers.append(site.server_address[0])

    running = relay.running
    monkeypatch.setattr(relay, "running", lambda host, port: running(host, port, tmp_path))
    monkeypatch.setattr(lan, "EVERYWHERE", "127.0.0.1")
    monkeypatch.setattr(lan, "own_address", lambda: "127.0.0.1")
    monkeypatch.setattr(bundle, "build", lambda *given: built.append(given))
    monkeypatch.setattr(server.Server, "serve_forever", serve)
    words = ["serve", flag, "--no-browser", f"--port={port}", "--relays=wss://other.example"]
    assert cli.main(words) == 0
    public = f"http://127.0.0.1:{port}/" if flag == "--lan" else ""
    assert built == [(public, (f"ws://127.0.0.1:{port + 1}", *others))]
    assert answers == ["127.0.0.1"]
    assert ("█" in capsys.readouterr().out) == (flag == "--lan")
    with pytest.raises(ConnectionError):
        socket.create_connection(("127.0.0.1", port + 1))


def test_a_bad_relay_is_refused(capsys):
    assert cli.main(["build", "--relays", "https://relay.example"]) == 1
    assert "not a relay’s address" in capsys.readouterr().err
