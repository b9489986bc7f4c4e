import pickle
from collections import Counter

import pytest

from grandtour import IllegalMoveError, NotationError, SetupError
from grandtour.core.limits import MAX_NUMBER, MAX_STEPS
from grandtour.core.setup import Series
from tests.core.tiny import load, tiny
from tests.playing import play

ROUND = ("hide 1", "hide 2", "show")


def rolls(match):
    match = play(match, *["roll", "roll", "hide 1", "roll", "roll", "hide 1", "show"] * 20)
    return [step for step in match.steps() if step.startswith("die")]


def test_play_gives_a_new_match_with_its_chance_drawn():
    start = tiny()
    after = start.play("  ROLL ")
    assert (start.length, start.scores) == (0, (0, 0))
    assert (after.length, after.to_move, after.before.before) == (2, 0, start)
    assert after.steps() == ["roll", f"die {after.scores[0]}"]


def test_a_forced_move_is_not_skipped():
    assert tiny("hide 1", "hide 1").moves() == ["show"]


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("jump", NotationError),
        (None, NotationError),
        ("add" + " " * 1000, NotationError),
        ("show", IllegalMoveError),
        ("die 2", IllegalMoveError),
    ],
    ids=["unknown", "no text", "too long", "not now", "chance's own"],
)
def test_unreadable_and_illegal_moves_are_told_apart(move, error):
    with pytest.raises(error):
        tiny().play(move)


def test_winners_come_at_the_end_with_all_who_tie():
    assert tiny(*ROUND).winners == ()
    over = tiny(*ROUND, "hide 2", "hide 1", "show")
    assert (over.to_move, over.moves(), over.scores, over.winners) == (None, [], (3, 3), (0, 1))


def test_a_seed_repeats_chance_and_is_not_stored():
    match = tiny(rounds=20, seed=5)
    assert rolls(match) == rolls(match) != rolls(match.with_seed(6))
    assert rolls(load(match.link(), seed=5)) == rolls(match)
    assert rolls(load(match.link())) != rolls(load(match.link()))
    assert match.link() == match.with_seed(6).link()


def test_other_moves_before_a_roll_do_not_change_it():
    for seed in range(20):
        assert tiny("roll", seed=seed).step == tiny("add", "roll", seed=seed).step


def test_chance_follows_its_weights():
    drawn = Counter(die for seed in range(10) for die in rolls(tiny(rounds=20, seed=seed)))
    assert drawn["die 2"] / drawn.total() == pytest.approx(0.75, abs=0.05)


def test_a_seat_sees_its_own_secret_alone():
    match = tiny("hide 2", "hide 1")
    seen = [match.seen_by(seat)["position"]["hidden"] for seat in (0, 1, None)]
    assert seen == [[2, 0], [0, 1], [0, 0]]
    assert str(match) == "Player 1, Player 2: (0, 0)"
    for seat in -1, 2, True, "0":
        with pytest.raises(SetupError, match="Seats go from 0 to 1"):
            match.seen_by(seat)


def test_matches_are_equal_by_set_up_and_steps():
    match = tiny("add", "hide 1")
    assert len({match, tiny("add", "hide 1"), load(match.link())}) == 1
    assert tiny("hide 1", "hide 2") != tiny("hide 2", "hide 2")
    assert match not in (tiny("add", "hide 1", seed=1), match.before, match.link())


def test_a_rematch_moves_everyone_up_with_totals_and_levels():
    over = tiny("add", "hide 2", *ROUND, players=3, names=["A", "B", "C"], rounds=1)
    again = over.with_setup(over.setup.with_bots({0: "hard"})).rematch()
    assert (again.names, again.setup.bots, again.length) == (("B", "C", "A"), ((2, "hard"),), 0)
    assert (again.setup.series, again.rules) == (Series(1, (1, 2, 3)), over.rules)
    assert again.setup.id != over.setup.id
    assert play(again, "hide 1", *ROUND).rematch().setup.series == Series(2, (3, 5, 2))
    with pytest.raises(SetupError, match="when the game is over"):
        again.rematch()


def test_a_rematch_never_makes_a_series_that_no_link_can_hold():
    over = tiny(*ROUND, rounds=1)
    with pytest.raises(SetupError, match="series"):
        over.with_setup(over.setup._replace(series=Series(1, (MAX_NUMBER, 0)))).rematch()


def test_one_who_is_out_adds_nothing_to_a_total():
    over = tiny(*ROUND * 5, rounds=5, bust=True)
    assert (over.scores, over.totals(), over.winners) == ((5, None), (5, 0), (0,))


def test_the_longest_match_opens_and_pickles_but_takes_no_further_move():
    match = play(tiny(rounds=99_999), *ROUND * (MAX_STEPS // 3), "add", "roll")
    assert match.length == MAX_STEPS + 1
    with pytest.raises(IllegalMoveError, match="limit of 20,000 steps"):
        match.play("hide 1")
    assert load(match.link()) == load(match.record()) == match
    assert pickle.loads(pickle.dumps(match)) == match
