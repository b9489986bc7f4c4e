"""A quick slice of the soak test, and planted faults which it must find."""

import pytest

import grandtour
from grandtour.games import rules_of
from tools.soak.command import main, soak
from tools.soak.game import play


@pytest.mark.parametrize("game", grandtour.GAMES)
def test_games_end_with_no_fault_and_some_go_late(game):
    counts = soak(game, range(4)).counts
    assert (counts["faults"], counts["ended"]) == (0, 4)
    assert counts["late"]
    assert counts["random moves"]
    assert counts["sensible moves"]


def test_a_game_depends_on_its_seed_alone(capsys):
    assert main(["--game", "queensland", "--first", "7", "--record"]) == 0
    assert grandtour.load(capsys.readouterr().out) == play("queensland", 7).match


def fail(*_):
    raise AssertionError("a piece is lost")


@pytest.mark.parametrize(
    ("game", "method", "planted", "fault"),
    [
        ("niagara", "audit", fail, "a piece is lost"),
        ("niagara", "moves", lambda *_: [], "a dead end"),
        ("niagara", "offer", lambda *_: {}, "pick"),
        ("niagara", "check", lambda *_: None, "taken for another"),
        ("australia", "odds", lambda *_: {None: 0}, "no weight"),
        ("queensland", "winners", lambda *_: (), "nobody has won"),
        ("queensland", "pack", lambda *_: None, "LinkError"),
    ],
)
def test_faulty_rules_are_caught(game, method, planted, fault, monkeypatch, capsys):
    monkeypatch.setattr(rules_of(game), method, planted)
    assert main(["--game", game, "--games", "1", "--first", "3"]) == 1
    report = capsys.readouterr().out
    assert f"{game}, seed 3" in report
    assert fault in report
