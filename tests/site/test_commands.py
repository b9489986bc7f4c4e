import argparse

import pytest

from grandtour.site import bundle
from grandtour.site.commands import add_commands


def run(*words):
    parser = argparse.ArgumentParser()
    add_commands(parser.add_subparsers())
    args = parser.parse_args(words)
    return args.run(args)


def test_the_flag_overrides_the_environment(tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "build", lambda url, _: {"index.html": url.encode()})
    monkeypatch.setenv("GRANDTOUR_PUBLIC_URL", "https://a.example/")
    assert run("build", "--out", str(tmp_path)) == 0
    assert (tmp_path / "index.html").read_text() == "https://a.example/"
    assert run("build", "--out", str(tmp_path), "--public-url", "https://b.example/") == 0
    assert (tmp_path / "index.html").read_text() == "https://b.example/"


@pytest.mark.parametrize("command", ["build", "serve"])
def test_a_failure_is_one_message_and_a_status(command, capsys):
    assert run(command, "--public-url", "example.org") == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("error: The public address 'example.org' does not start with")


@pytest.mark.parametrize("port", ["http", "-1", "65536"])
def test_a_bad_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        run("serve", f"--port={port}")
    assert "not a port number" in capsys.readouterr().err
