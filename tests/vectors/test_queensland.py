"""Queensland against positions worked out by other programs."""

import json
import os
from pathlib import Path

import pytest

import grandtour

FOLDER = os.environ.get("GRANDTOUR_VECTORS")

pytestmark = pytest.mark.skipif(not FOLDER, reason="GRANDTOUR_VECTORS is not set")


def vectors():
    """Each line with its match, a variant at a time, so that each variant is solved once."""
    lines = Path(FOLDER, "queensland.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines
    for vector in sorted(map(json.loads, filter(None, lines)), key=lambda v: str(v["options"])):
        options = vector["options"] | {"board": vector["board"]}
        yield vector, grandtour.new("queensland", options=options)


def value_of(margin):
    return "win" if margin > 0 else "lose" if margin < 0 else "tie"


def test_every_position_agrees_on_turns_and_scores():
    for vector, match in vectors():
        turns = match.moves()
        to_move = None if vector["over"] else "XO".index(vector["to_move"])
        assert match.to_move == to_move, vector
        assert len(turns) == vector["turns"], vector
        assert len({match.play(turn).state for turn in turns}) == vector["successors"], vector
        assert match.scores == (vector["score_x"], vector["score_o"]), vector
        if vector["over"]:
            winners = {"win": (0,), "tie": (0, 1), "lose": (1,)}[vector["value"]]
            assert match.winners == winners, vector


def test_every_position_agrees_on_values():
    for vector, match in vectors():
        margins = list(grandtour.analyse(match).values())
        assert all(type(margin) is int for margin in margins), vector
        x, o = match.scores
        margin = max(margins, default=o - x if match.options["misere"] else x - o)
        values = list(map(value_of, margins))
        assert (margin, value_of(margin)) == (vector["margin"], vector["value"]), vector
        assert list(map(values.count, ("win", "tie", "lose"))) == vector["turns_wtl"], vector
        assert margins.count(margin) == vector["best_turns"], vector
