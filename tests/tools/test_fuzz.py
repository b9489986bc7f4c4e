"""A quick slice of each fuzzing target, and planted faults which the fuzzer must find."""

import sys

import pytest

import grandtour
from grandtour.core import load, match
from grandtour.ui.saves import store
from tools.fuzz import harness, oracles, targets
from tools.fuzz.case import Case
from tools.fuzz.command import fuzz, main
from tools.limits import Limits

PATIENT = Limits(seconds=30)
"""Enough to catch a hang, and more than any busy machine needs."""

INPUTS = {"stored": 12, "export": 12, "message": 25, "room": 25, "flood": 3, "marathon": 3}
SLICES = [
    (t, game) for t in targets.TARGETS for game in grandtour.GAMES if targets.applies(t, game)
]

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it has the timer and the cap")


def sliced(target, game, inputs):
    return fuzz(target, game, range(inputs), seed=0, steps=60, limits=PATIENT)


@pytest.mark.parametrize(("target", "game"), SLICES)
def test_any_input_gives_the_right_game_or_a_refusal(target, game, monkeypatch):
    monkeypatch.setattr(targets, "MAX_STEPS", 300)
    inputs = INPUTS.get(target, 40)
    report = sliced(target, game, inputs)
    assert report.faults == []
    assert report.opened + report.refused == inputs
    assert inputs < 10 or (report.opened and report.refused)


def changed(module, name, change):
    function = getattr(module, name)
    return module, name, lambda *arguments: change(function(*arguments))


def without_a_step(read):
    return read[0], read[1][:-1]


def an_earlier_link(saved):
    return saved._replace(link=grandtour.load(saved.link).before.link())


@pytest.mark.parametrize(
    ("target", "planted", "fault"),
    [
        ("link", changed(load, "read_link", without_a_step), "another game"),
        ("forged", changed(load, "read_link", without_a_step), "number of steps"),
        ("record", changed(load, "read_record", without_a_step), "left out"),
        ("file", changed(load, "read_record", without_a_step), "left out"),
        ("notation", changed(match, "read_step", lambda move: move[-1:]), "another step"),
        ("stored", changed(store, "from_data", an_earlier_link), "moves have changed"),
    ],
)
def test_a_parser_that_gives_the_wrong_game_is_caught(target, planted, fault, monkeypatch):
    monkeypatch.setattr(*planted)
    assert any(fault in found for found in sliced(target, "queensland", 60).faults)


@pytest.mark.parametrize(("typed", "read"), [("bid 13", "bid 3"), ("bid 3 4", "bid 3")])
def test_a_misread_move_is_caught(typed, read):
    oracles.says_the_same("BID $03", read)
    with pytest.raises(AssertionError, match="read as"):
        oracles.says_the_same(typed, read)


def hang():
    while True:
        pass


def hoard():
    return [bytearray(10**6) for _ in range(1000)]


def refuse():
    raise grandtour.GameError("No.")


@pytest.mark.parametrize(
    ("parse", "limits", "fault"),
    [
        (lambda: [][0], PATIENT, "IndexError"),
        (refuse, PATIENT, "should have opened"),
        pytest.param(hang, Limits(seconds=0.02), "OutOfTime", marks=linux_only),
        pytest.param(hoard, Limits(30, bytes=10**7), "MemoryError", marks=linux_only),
    ],
)
def test_a_crash_a_hang_or_a_hoard_is_stopped_and_reported(parse, limits, fault):
    report = harness.Report()
    harness.run([(7, Case("x", parse, print, harmless=True))], limits, report)
    (found,) = report.faults
    assert fault in found
    assert "input 7" in found


def test_the_command_fails_on_a_fault(monkeypatch, capsys):
    command = ["--target", "link", "--game", "queensland", "--inputs", "1", "--first", "5"]
    monkeypatch.setitem(targets.TARGETS, "link", lambda *_: Case("x", refuse, print))
    assert main(command) == 0
    monkeypatch.setitem(targets.TARGETS, "link", lambda *_: Case("x", lambda: [][0], print))
    assert main(command) == 1
    assert "IndexError('list index out of range') from input 5" in capsys.readouterr().out
