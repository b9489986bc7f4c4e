"""The course of a round: who acts, and what follows each step (N9 to N12, N36 to N38)."""

from functools import cache

from grandtour.core.tuples import put
from grandtour.games.niagara import current
from grandtour.games.niagara.board import COLOURS, DOCK, FALLEN
from grandtour.games.niagara.legal import robbed_canoe, site_for, who_acts
from grandtour.games.niagara.scoring import goals_met
from grandtour.games.niagara.state import (
    CLOUD,
    FULL_HAND,
    GEMS_PER_COLOUR,
    UNCHOSEN,
    Phase,
    State,
    add_gem,
)
from grandtour.games.niagara.steps import Paddle


@cache
def choosing_order(players: int, ring: int) -> tuple[int, ...]:
    """From the previous round's last player to this round's first.

    The order cannot affect play, and with this one neither end of it needs a hand-over.
    """
    clockwise = ((ring - 2 + turn) % players for turn in range(players))
    return (*(seat for seat in clockwise if seat != ring), ring)


def start(players: int) -> State:
    """N3, N4."""
    colours = range(len(COLOURS))
    return State(
        Phase.CHOOSE,
        seat=choosing_order(players, 0)[0],
        round=1,
        ring=0,
        weather=0,
        arm=0,
        hands=(FULL_HAND,) * players,
        cards=(UNCHOSEN,) * players,
        places=(DOCK,) * (2 * players),
        cargo=(None,) * (2 * players),
        sites=tuple(tuple(GEMS_PER_COLOUR * (gem == site) for gem in colours) for site in colours),
        collected=((0,) * len(colours),) * players,
    )


def choose(state: State, card: int) -> State:
    seat, cards = state.seat, put(state.cards, state.seat, card)
    if seat == state.ring:
        return state._replace(cards=cards, phase=Phase.REVEAL)
    order = choosing_order(len(cards), state.ring)
    return state._replace(cards=cards, seat=order[order.index(seat) + 1])


def reveal(state: State) -> State:
    seat = state.seat
    card = state.cards[seat]
    hands = put(state.hands, seat, state.hands[seat] ^ 1 << card)
    if card == CLOUD:
        return state._replace(hands=hands, phase=Phase.CLOUD)
    waiting, may_stay = who_acts(*state.canoes(seat))
    state = state._replace(hands=hands, phase=Phase.PADDLE, waiting=waiting, may_stay=may_stay)
    return state if waiting else end_turn(state)


def move_canoe(state: State, move: Paddle) -> State:
    """The state after one canoe has acted, with the turn not yet passed on."""
    canoe, to, unload, load, gem, victim = move
    seat, places, cargo = state.seat, state.places, state.cargo
    sites, collected = state.sites, state.collected
    own = 2 * seat + canoe
    start, held = places[own], cargo[own]
    if unload and held is not None and (site := site_for(start, move, unload)) is not None:
        sites, held = add_gem(sites, site, held), None  # N22
    if gem is not None:
        held = gem
        if victim is None and (site := site_for(start, move, load)) is not None:
            sites = add_gem(sites, site, gem, -1)
        elif (robbed := robbed_canoe(state, move)) is not None:
            cargo = put(cargo, robbed, None)
    if to == DOCK and held is not None:
        collected, held = add_gem(collected, seat, held), None  # N27
    return state._replace(
        places=places if to is None else put(places, own, to),
        cargo=cargo if held == cargo[own] else put(cargo, own, held),
        sites=sites,
        collected=collected,
        waiting=(1 - canoe,) if len(state.waiting) == 2 else (),
    )


def paddle(state: State, move: Paddle) -> State:
    state = move_canoe(state, move)
    return state if state.waiting else end_turn(state)


def shift(state: State, by: int) -> State:
    return end_turn(state._replace(weather=state.weather + by))


def end_turn(state: State) -> State:
    following = (state.seat + 1) % len(state.hands)
    if following == state.ring:
        return state._replace(phase=Phase.FLOW, waiting=(), may_stay=False)
    return state._replace(phase=Phase.REVEAL, seat=following, waiting=(), may_stay=False)


def flow(state: State, alike: int) -> State:
    """The river runs, and unless someone has won (N42) the next round begins."""
    state, players = current.drift(state), len(state.hands)
    if any(goals_met(gems, alike) for gems in state.collected):
        return state._replace(phase=Phase.OVER)
    state = state._replace(
        round=state.round + 1,
        ring=(state.ring + 1) % players,
        hands=state.hands if state.hands[0] else (FULL_HAND,) * players,  # N12
        cards=(UNCHOSEN,) * players,
    )
    return _next_buyer(state, 0)


def _next_buyer(state: State, turn: int) -> State:
    """Go on to the first seat, from this many after the ring, that can get a canoe back."""
    players = len(state.hands)
    for later in range(turn, players):
        seat = (state.ring + later) % players
        lost = state.canoes(seat).count(FALLEN)
        if lost == 2 or (lost and any(state.collected[seat])):
            return state._replace(phase=Phase.BUY, seat=seat)
    return state._replace(phase=Phase.CHOOSE, seat=choosing_order(players, state.ring)[0])


def stop_buying(state: State) -> State:
    return _next_buyer(state, (state.seat - state.ring) % len(state.hands) + 1)


def get_back(state: State, gem: int | None) -> State:
    """A fallen canoe returns to the dock, for this gem or for nothing."""
    seat = state.seat
    state = state._replace(places=put(state.places, state.places.index(FALLEN, 2 * seat), DOCK))
    if gem is not None:
        collected = add_gem(state.collected, seat, gem, -1)
        state = state._replace(collected=collected, sites=add_gem(state.sites, gem, gem))
    return _next_buyer(state, (seat - state.ring) % len(state.hands))
