"""Chances and reviews, which every game has. A game gets these tests by being listed."""

import json

import pytest

import grandtour
from grandtour.games import rules_of
from tests.playing import decisions, moments, random_match, some, twins

every_game = pytest.mark.parametrize("game", grandtour.GAMES)
LITTLE = 0.03


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_chances_add_up_and_repeat_in_any_position(game, seed):
    match = random_match(game, seed)
    for moment in [*some(moments(match), 8), match]:
        chances = grandtour.chances(moment, work=LITTLE)
        assert len(chances) == match.rules.players
        assert sum(chances) == pytest.approx(1)
        assert min(chances) >= 0
        assert grandtour.chances(moment, work=LITTLE) == chances
    if match.to_move is None and match.winners:
        assert tuple(seat for seat, chance in enumerate(chances) if chance) == match.winners


@pytest.mark.parametrize("game", [g for g in grandtour.GAMES if rules_of(g).has_secrets])
def test_chances_give_no_secret_away(game):
    for one, other, _ in some(twins(random_match(game, 0)), 8):
        assert grandtour.chances(one, work=LITTLE) == grandtour.chances(other, work=LITTLE)


@every_game
def test_a_review_names_a_seats_own_decisions_and_legal_moves_in_words(game):
    every = decisions(random_match(game, 0))
    match = every[min(30, len(every) - 1)]
    found = grandtour.review(match, seat=0, work=LITTLE)
    assert [*found.seats] == [0]
    assert max(found.chances) == match.length
    seat, before = found.seats[0], moments(match)
    assert 0 < seat.decisions >= len(seat.mistakes)
    assert [each.loss for each in seat.mistakes] == sorted(
        (each.loss for each in seat.mistakes), reverse=True
    )
    for each in filter(None, [*seat.costliest, seat.best]):
        assert before[each.step].to_move == 0
        assert each.move == match.rules.write(before[each.step + 1].step) != each.other
        assert each.other in before[each.step].moves()
        assert all(words.endswith(".") for words in (each.played, each.other_played, each.reason))
    assert json.loads(json.dumps(found.as_data())) == found.as_data()


@every_game
def test_a_game_with_no_move_has_nothing_to_blame(game):
    found = grandtour.review(grandtour.new(game, seed=1), work=LITTLE)
    assert {(each.decisions, each.mistakes, each.best) for each in found.seats.values()} == {
        (0, (), None)
    }
