"""Queensland against positions worked out by other programs."""

import json
import os
from pathlib import Path

import pytest

import grandtour

FOLDER = os.environ.get("GRANDTOUR_VECTORS")


@pytest.mark.skipif(not FOLDER, reason="GRANDTOUR_VECTORS is not set")
def test_every_position_agrees_on_turns_and_scores():
    lines = Path(FOLDER, "queensland.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines
    for line in filter(None, lines):
        vector = json.loads(line)
        match = grandtour.new("queensland", options=vector["options"] | {"board": vector["board"]})
        turns = match.moves()
        assert match.to_move == (None if vector["over"] else "XO".index(vector["to_move"])), line
        assert len(turns) == vector["turns"], line
        assert len({match.play(turn).state for turn in turns}) == vector["successors"], line
        assert match.scores == (vector["score_x"], vector["score_o"]), line
        if vector["over"]:
            assert match.winners == {"win": (0,), "tie": (0, 1), "lose": (1,)}[vector["value"]], (
                line
            )
