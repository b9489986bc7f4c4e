"""What holds through whole games, sensible and wild."""

from collections import Counter
from functools import cache
from random import Random

import pytest

import grandtour
from grandtour.games.steam import news
from grandtour.games.steam.options import MAP
from grandtour.games.steam.phases import building, moving
from grandtour.games.steam.state import Phase
from grandtour.games.steam.steps import Action, Build, Deliver, Issue
from grandtour.games.steam.tiles import TILES
from tests.games.steam.positions import Position
from tests.games.steam.sensible import sensible_match
from tests.playing import decisions, moments, some

NAMES = ["Alexandra", "Benjamin", "Charlotte", "Dominique", "Evangeline", "François"]


@pytest.fixture(params=[(name, n) for name in MAP.values for n in (3, 6)], ids=str)
def match(request):
    return sensible_match(*request.param, seed=1)


@cache
def tangle(rule_set, seed):
    """Random building with money enough, which reaches track that no sensible player lays."""
    at, rng, states = Position(Phase.BUILD, rule_set), Random(seed), []
    if rule_set == "argentina":
        at.fires("j3 k3 l3 k4 j9 k9 l9 k8", reserve=0).set(bag=(12, 20, 20, 20, 16))
    for turn in range(45):
        at.turn(Phase.BUILD, turn % 3, 0).give(turn % 3, money=rng.randrange(4, 20))
        at.give(turn % 3, action=rng.choice(list(Action)))
        while len(at.state.queue) == 2:
            moves = at.rules.moves(at.state)
            near = [m for m in moves if isinstance(m, Build) and m.at in at.network.tiles]
            move = rng.choice(near if near and rng.random() < 0.3 else moves)
            states.append(at.state)
            at.state = at.rules.apply_unchecked(at.state, move)
    return at.rules, states


@pytest.fixture(params=[("standard", 0), ("argentina", 1), ("riviera", 2)], ids=str)
def wild(request):
    return tangle(*request.param)


def test_sensible_games_reach_the_last_round_with_long_deliveries(match):
    assert (match.to_move, match.state.round) == (None, match.rules.game.rounds)
    assert max(len(step.ways) for step in match.steps() if isinstance(step, Deliver)) >= 4


def test_cubes_and_tiles_are_accounted_for(match):
    for moment in moments(match):
        match.rules.audit(moment.state)


def test_every_dollar_and_all_income_is_accounted_for_by_the_news(match):
    money, income = Counter(dict.fromkeys(range(len(match.names)), 10)), Counter()
    for moment in moments(match)[1:]:
        if isinstance(moment.step, Issue):
            money[moment.before.to_move] += 5 * moment.step.shares
        for item in moment.state.news:
            match item:
                case news.Placed(seat, _, paid) | news.Spent(seat, paid):
                    money[seat] -= paid
                case news.Delivered(_, payouts):
                    income.update(dict(enumerate(payouts)))
                case news.Settled(seat, earned, expenses, short):
                    money[seat] += earned - expenses + short
                    income[seat] -= short
                case news.Reduced(seat, loss):
                    income[seat] -= loss
        for seat, player in enumerate(moment.state.players):
            assert (player.money, player.income) == (money[seat], income[seat])


def test_a_whole_game_fits_in_1500_characters(match):
    named = match.with_setup(match.setup._replace(names=tuple(NAMES[: len(match.names)])))
    assert len(named.link()) <= 1500
    for text in named.link(), named.record():
        assert grandtour.load(text).state == match.state


def test_the_cubes_on_offer_are_those_with_a_route(match):
    for moment in some([m for m in decisions(match) if m.state.phase is Phase.MOVE], 20):
        rules, state = moment.rules, moment.state
        listed = [move for move in rules.moves(state) if isinstance(move, Deliver)]
        assert not any(rules.why_not(state, move) for move in listed)
        assert set(moving.deliverable(state)) == {(move.origin, move.colour) for move in listed}
        for cube in moving.cubes(state):
            assert (moving.why_not_cube(state, cube) is None) == (cube in moving.deliverable(state))


def test_wild_building_keeps_track_and_tiles_in_order(wild):
    rules, states = wild
    for state in states:
        rules.audit(state)
    assert len(states[-1].network.tiles) > 40


def test_the_builds_that_are_listed_are_those_that_are_allowed(wild):
    rules, states = wild
    for state in some(states, 4):
        listed = {m for m in rules.moves(state) if isinstance(m, Build) and not m.carrier}
        hexes = [at for at in rules.game.terrain if not building.why_not_hex(rules.game, state, at)]
        assert set(hexes) == {move.at for move in listed}
        builds = (Build(at, tile) for at in hexes for tile in TILES)
        assert listed == {build for build in builds if not rules.why_not(state, build)}


def test_what_a_seat_sees_includes_the_turn_so_far():
    match = grandtour.new("steam", 3, {"map": "rust-belt"}, seed=1)
    match = match.play("shares 2").play("shares 2").play("shares 2")
    first = match.to_move
    match = match.play("drop")
    assert match.seen_by(0)["position"]["left_auction"] == [first]
    while not match.moves()[-1].startswith("build"):
        match = match.play(match.moves()[0])
    seen = match.play(match.moves()[-1]).seen_by(0)["position"]
    assert (seen["laid_this_turn"], seen["urbanized_this_turn"]) == (1, False)
    assert [section["grown_this_turn"] for section in seen["sections"]] == [True]
