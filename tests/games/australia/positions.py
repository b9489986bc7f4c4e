"""Positions for Australia's tests, and a player with enough purpose for a lifelike game."""

from functools import cache
from random import Random

import pytest

import grandtour
from grandtour.core.rules import CHANCE
from grandtour.core.tuples import put
from grandtour.games.australia.board import NOWHERE, REGIONS
from grandtour.games.australia.picks import BASE_OF, CARD_OF, REGION_OF
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import Phase, with_rangers
from grandtour.games.australia.steps import Fly, Play, Withdraw
from tests.playing import some

A, B, C = range(3)


class Position:
    """A is to take the first action. Cards are written "red-3", and bases `eden=(B, 3)`."""

    def __init__(self, plane=None, hand="", bases=None, up=None, options=None, players=3, **fields):
        self.rules = Australia(players, options)
        state = self.rules.start()
        for key, (seat, rangers) in (bases or {}).items():
            state = with_rangers(state, seat, [(BASE_OF[key], rangers)])
        values = state.values
        for key, value in (up or {}).items():
            values = put(values, REGION_OF[key], value)
        track = fields.get("track", ())
        others = [(CARD_OF["blue-2"], CARD_OF["blue-3"])] * (players - 1)
        self.state = state._replace(
            phase=Phase.ACT,
            planes=put(state.planes, A, REGION_OF.get(plane, NOWHERE)),
            hands=(tuple(sorted(CARD_OF[key] for key in hand.split())), *others),
            values=values,
            supply=tuple(left - track.count(seat) for seat, left in enumerate(state.supply)),
        )._replace(**fields)

    def do(self, *texts):
        for text in texts:
            step = self.rules.parse(text)
            if self.rules.actor(self.state) == CHANCE:
                assert step in self.rules.odds(self.state)
            else:
                assert self.rules.check(self.state, step) in self.rules.moves(self.state)
            self.state = self.rules.apply_unchecked(self.state, step)
        return self

    def refuses(self, text, reason):
        assert text not in self.moves()
        with pytest.raises(grandtour.IllegalMoveError, match=reason):
            self.rules.check(self.state, self.rules.parse(text))

    def moves(self, start=""):
        texts = map(self.rules.write, self.rules.moves(self.state))
        return [text for text in texts if text.startswith(start)]

    def at(self, key):
        return self.state.owners[BASE_OF[key]], self.state.rangers[BASE_OF[key]]

    @property
    def actor(self):
        return self.rules.actor(self.state)

    @property
    def scores(self):
        return self.rules.scores(self.state)


def windmill_position(plane=None, hand="", at="pilbara", **rest):
    return Position(plane, hand, options={"windmill": True}, windmill=REGION_OF[at], **rest)


def purposeful_move(match, rng):
    """Takes the points in sight, and otherwise flies to a card's colour and places rangers."""
    rules, state = match.rules, match.state
    seat = state.seat

    def appeal(move):
        match move:
            case Play(rangers=rangers, track=track):
                liking = 2 + track / 2 if rangers else 0
            case Fly(region):
                suits = any(card.colour == REGIONS[region].colour for card in state.hands[seat])
                liking = suits + 2 * (state.actions - 1) - 1
            case Withdraw(bases):
                liking = len(bases) if state.supply[seat] < 2 else -2
            case _:
                liking = 0
        gain = rules.apply_unchecked(state, move).points[seat] - state.points[seat]
        return gain + liking + 2 * rng.random()

    moves = rules.moves(state)
    return max(moves[:40] + some(moves[40:], 20), key=appeal)


@cache
def whole_game(players, seed=0, **options):
    match, rng = grandtour.new("australia", players, options, seed=seed), Random(seed)
    while match.to_move is not None:
        match = match.take(purposeful_move(match, rng)).draw_chance()
    return match
