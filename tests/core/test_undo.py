import pytest

from grandtour.core.undo import last_decision, turn_start
from tests.core.tiny import tiny


def test_nothing_can_be_taken_back_at_the_start():
    assert last_decision(tiny()) is None


@pytest.mark.parametrize(
    ("moves", "length", "seat", "learnt"),
    [
        pytest.param(["add"], 0, 0, False, id="a plain move"),
        pytest.param(["add", "roll"], 1, 0, True, id="a roll"),
        pytest.param(["roll", "add"], 2, 0, False, id="a move after a roll"),
        pytest.param(["hide 1", "hide 2"], 1, 1, False, id="making a secret"),
        pytest.param(["hide 1", "hide 2", "show"], 1, 1, True, id="a forced reveal"),
        pytest.param(["hide 1", "hide 2", "show", "add"], 3, 0, False, id="a move after a reveal"),
    ],
)
def test_the_last_decision_knows_whether_its_player_has_learnt(moves, length, seat, learnt):
    decision = last_decision(tiny(*moves))
    assert (decision.before.length, decision.seat, decision.learnt) == (length, seat, learnt)


@pytest.mark.parametrize(
    ("moves", "length"),
    [([], 0), (["add", "roll"], 0), (["add", "hide 1"], 2), (["hide 1", "roll", "add"], 1)],
)
def test_a_turn_starts_where_its_seat_took_over(moves, length):
    assert turn_start(tiny(*moves)).length == length
