from random import Random

import pytest

import grandtour
from tests.playing import play_at_random

pytest.importorskip("pyspiel")
mcts = pytest.importorskip("benchmarks.mcts")


def test_a_contest_is_resumed_and_reported(tmp_path):
    options = {"width": 3, "height": 3, "pieces": 2}
    contest, path = mcts.Contest("queensland", 2, options, 2, solved=True), tmp_path / "saved"
    (first,) = mcts.run(contest, 1, path)
    results = mcts.run(contest, 2, path)
    assert results[0] == first
    assert [grandtour.load(result.link).names.index("Hard") for result in results] == [0, 1]
    wins, unforced = mcts.figures("small", contest, results)
    assert (wins.at_least, unforced.value) == (100, 0)


def test_a_loss_from_a_won_position_is_unforced():
    games = (play_at_random(grandtour.new("queensland"), Random(n), 8) for n in range(20))
    lost = next(match for match in games if match.winners == (0,))  # O wins by perfect play.
    assert mcts.threw_away(mcts.Result(1, lost.link(), 0, *[0] * 6))
