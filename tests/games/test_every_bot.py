"""What must hold of any game's computer players. A game gets these tests by being listed."""

from random import Random

import pytest

import grandtour
from grandtour.bots.player import movers_view
from grandtour.core.setup import LEVELS
from grandtour.games import rules_of, strategy_of
from tests.playing import decisions, random_match, random_setup, some, twins

every_game = pytest.mark.parametrize("game", grandtour.GAMES)
LITTLE = 0.03


@every_game
@pytest.mark.parametrize("level", ["random", *LEVELS])
def test_a_seeded_choice_is_legal_and_repeats(game, level):
    for seed in range(3):
        for moment in some(decisions(random_match(game, seed)), 4):
            choice = grandtour.bot(level, 1, LITTLE).choose(moment)
            assert choice in moment.moves()
            assert grandtour.bot(level, 1, LITTLE).choose(grandtour.load(moment.link())) == choice


@pytest.mark.parametrize("game", [g for g in grandtour.GAMES if rules_of(g).has_secrets])
@pytest.mark.parametrize("level", LEVELS)
def test_the_choice_is_the_same_when_only_others_secrets_differ(game, level):
    pairs = [pair for pair in twins(random_match(game, 0)) if pair[0].to_move not in pair[2]]
    assert pairs
    for one, other, _ in some(pairs, 5):
        bot = grandtour.bot(level, 1, LITTLE)
        assert bot.choose(one) == bot.choose(other)


@every_game
@pytest.mark.parametrize("seed", range(2))
def test_games_among_bots_end(game, seed):
    match = random_setup(game, Random(seed))
    bots = [grandtour.bot(LEVELS[(seat * seed) % 2], seat) for seat in range(match.rules.players)]
    while match.to_move is not None:
        match = match.play(bots[match.to_move].choose(match))
        assert match.length < 3000
    assert match.winners


@every_game
def test_the_analysis_values_every_move_and_each_has_a_reason(game):
    match = random_match(game, 0)
    strategy = strategy_of(game)(match.rules)
    for moment in some(decisions(match), 6):
        values = grandtour.analyse(moment, work=LITTLE)
        assert sorted(values) == sorted(moment.moves())
        for move in some(match.rules.moves(moment.state), 4):
            assert strategy.reason(movers_view(moment), move).endswith(".")


def test_an_unknown_level_is_refused():
    with pytest.raises(grandtour.GameError, match="easy, normal or hard"):
        grandtour.bot("expert")
