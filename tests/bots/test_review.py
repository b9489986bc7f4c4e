"""What a review says where the truth is known."""

import json

import pytest

import grandtour
from grandtour.bots.review import _in_brief
from grandtour.cli import main
from tests.playing import decisions, play, random_match, some, twins

THROWN_AWAY = "a4", "a2", "d4", "c2", "a1", "c3", "c1", "d1"


def result(margin):
    return (margin > 0) + (margin == 0) / 2


def test_in_a_solved_game_the_mistakes_are_just_the_moves_that_change_the_result():
    match = play(grandtour.new("queensland"), *THROWN_AWAY)
    losses = {}
    for moment in decisions(match):
        margins = grandtour.analyse(moment)
        if loss := result(max(margins.values())) - result(margins[THROWN_AWAY[moment.length]]):
            losses[moment.length] = loss
    seats = grandtour.review(match).seats.values()
    assert {each.step: each.loss for seat in seats for each in seat.mistakes} == losses != {}
    assert [seat.luck for seat in seats] == [0, 0]


def test_perfect_play_has_no_mistake_even_when_it_loses():
    match, hard = grandtour.new("queensland"), grandtour.bot("hard", 1)
    while match.to_move is not None:
        match = match.play(hard.choose(match))
    found = grandtour.review(match)
    assert [seat.mistakes for seat in found.seats.values()] == [(), ()]
    assert set(found.chances.values()) == {(0, 1)}


@pytest.mark.parametrize("game", ["niagara", "australia"])
def test_a_verdict_does_not_hang_on_a_rivals_hidden_card(game):
    pairs = [each for each in twins(random_match(game, 0, 45)) if each[0].to_move not in each[2]]
    assert pairs
    for one, other, _ in some(pairs, 2):
        seat, move = one.to_move, one.moves()[-1]
        verdicts = (
            grandtour.review(each.with_seed(1).play(move), seat, work=0.05).seats[seat]
            for each in (one, other)
        )
        assert len({(each.mistakes, each.best) for each in verdicts}) == 1


def test_luck_is_found_in_a_game_with_chance():
    seats = grandtour.review(random_match("australia", 0, 60), work=0.05).seats.values()
    assert all(seat.luck for seat in seats)
    assert sum(seat.luck for seat in seats) == pytest.approx(0, abs=1e-9)


def test_a_move_in_brief_keeps_a_name_with_a_full_stop_in_it():
    assert _in_brief("Deliver from St. Louis. You gain 2.") == "Deliver from St. Louis."


@pytest.mark.parametrize("seat", [2, -1, "0", True])
def test_a_seat_that_is_not_there_is_refused(seat):
    with pytest.raises(grandtour.SetupError, match="Seats go from 0 to 1"):
        grandtour.review(grandtour.new("queensland"), seat)


def test_the_command_gives_the_same(capsys):
    match = play(grandtour.new("queensland", names=["Ana", "Ben"]), *THROWN_AWAY)
    found = grandtour.review(match)
    assert main(["review", match.link(), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == found.as_data()
    assert main(["review", match.link(), "--seat", "1"]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert text.startswith("Ben (seat 1): ")
    assert found.seats[1].costliest[0].reason in text
