"""Positions for Niagara's tests, and a player with just enough purpose to finish a game."""

from random import Random

import grandtour
from grandtour.games.niagara.board import COLOURS, DEPTH, DOCK, PLACES
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.state import Phase, add_gem
from grandtour.games.niagara.steps import Buy, Paddle
from grandtour.games.niagara.turn import reveal

RULES = Niagara(3)


def position(*canoes, gems=(), rules=RULES, **fields):
    """A round's start. Canoes are like "5 blue", from seat 0's; `gems` names each collection."""
    state = rules.start()
    sites, collected, places, cargo = state.sites, state.collected, [], []
    for canoe in [*canoes, *["dock"] * (2 * rules.players - len(canoes))]:
        place, _, colour = canoe.partition(" ")
        places.append(PLACES.index(place))
        cargo.append(COLOURS.index(colour) if colour else None)
    held = [(seat, COLOURS.index(c)) for seat, names in enumerate(gems) for c in names.split()]
    for seat, gem in held:
        collected = add_gem(collected, seat, gem)
    for gem in [*(gem for _, gem in held), *(gem for gem in cargo if gem is not None)]:
        sites = add_gem(sites, gem, gem, -1)
    state = state._replace(places=tuple(places), cargo=tuple(cargo), sites=sites)
    return state._replace(collected=collected, **fields)


def turn(card, *canoes, **fields):
    """Seat 0 has just turned up this card, and the others have a 6 face down."""
    state = position(*canoes, **fields)
    return reveal(state._replace(phase=Phase.REVEAL, seat=0, cards=(card, 6, 6)))


def before_flow(cards, *canoes, **fields):
    """Everyone has played these cards, and the river is about to run."""
    state = position(*canoes, **fields)
    hands = tuple(hand ^ 1 << card for hand, card in zip(state.hands, cards, strict=True))
    last = (state.ring - 1) % len(cards)
    return state._replace(phase=Phase.FLOW, seat=last, cards=cards, hands=hands)


def after(state, *texts, rules=RULES):
    for text in texts:
        state = rules.apply_unchecked(state, rules.check(state, rules.parse(text.lower())))
    return state


def legal(state, start=""):
    return {text for text in map(RULES.write, RULES.moves(state)) if text.startswith(start)}


def canoes(state):
    return [
        PLACES[place] + ("" if gem is None else f" {COLOURS[gem]}")
        for place, gem in zip(state.places, state.cargo, strict=True)
    ]


def purposeful_move(rules, state, rng):
    """Any card; then take a gem, head home, and keep away from the falls.

    Random play is no use for whole games: it loses canoes faster than it lands gems.
    """

    def merit(move):
        if not isinstance(move, Paddle):
            return isinstance(move, Buy) * (1 if min(state.canoes(state.seat)) > 9 else -1)
        canoe, later = 2 * state.seat + move.canoe, rules.apply_unchecked(state, move)
        place, loaded = later.places[canoe], later.cargo[canoe] is not None
        landed = sum(later.collected[state.seat]) - sum(state.collected[state.seat])
        return 20 * landed + 9 * loaded - DEPTH[place] + 3 * (DOCK < place < 5)

    return max(rules.moves(state), key=lambda move: merit(move) + rng.random())


def whole_game(players, seed, names=None, options=None):
    match, rng = grandtour.new("niagara", players, options, names, seed), Random(seed)
    while match.to_move is not None:
        match = match.take(purposeful_move(match.rules, match.state, rng))
    return match
