"""A quick slice of tools/fuzz.py."""

import pytest

import grandtour
from tools import fuzz

SLICES = [
    (target, game, 12 if target in ("stored", "export") else 40)  # Those two draw the page.
    for target in fuzz.TARGETS
    for game in grandtour.GAMES
    if target != "flood" and fuzz.applies(target, game)
]


@pytest.mark.parametrize(("target", "game", "inputs"), [*SLICES, ("flood", "queensland", 5)])
def test_any_input_gives_a_sound_game_or_a_refusal(target, game, inputs):
    report = fuzz.fuzz(target, game, inputs, steps=30)
    assert report.faults == []
    assert report.refused
    assert report.peak < fuzz.MAX_BYTES


@pytest.mark.parametrize(
    ("parse", "fault"),
    [(lambda: [][0], "IndexError"), (lambda: [grandtour.new("queensland")], "another game")],
)
def test_the_fuzzer_reports_a_faulty_parser(parse, fault, monkeypatch, capsys):
    monkeypatch.setitem(fuzz.TARGETS, "faulty", lambda match, rng: fuzz.Case("x", parse, match))
    assert fuzz.main(["--target", "faulty", "--game", "queensland", "--inputs", "1"]) == 1
    assert fault in capsys.readouterr().out
