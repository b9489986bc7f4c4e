"""A quick slice of tools/fuzz.py."""

import pytest

import grandtour
from tools import fuzz


@pytest.mark.parametrize("game", grandtour.GAMES)
@pytest.mark.parametrize("target", fuzz.TARGETS)
def test_any_input_gives_a_sound_game_or_a_refusal(target, game):
    report = fuzz.fuzz(target, game, 5 if target == "flood" else 60, steps=30)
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
