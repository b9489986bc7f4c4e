"""Niagara for Numba, some fifty times as fast. The tests hold it to the real rules.

It has no turns of choosing, runs the river by itself, and moves the lower canoe first.
"""

from typing import Any

import numpy as np

from grandtour.games.niagara import board
from grandtour.games.niagara.board import DOCK, FALLEN
from grandtour.games.niagara.legal import outcomes, site_for
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.state import CLOUD, FULL_HAND, GEMS_TO_WIN, Phase, State
from tools.train.compiled import Record, leaf, record_of
from tools.train.recipe import Array

NONE = -1
CHOOSE, REVEAL, PADDLE, SHIFT, FLOW, BUY, OVER = map(int, Phase)
MOST_MOVES = 96

_NUMBERS = "phase seat round ring weather arm waiting may_stay players alike by_value"
POSITION = np.dtype(
    [
        *((name, np.int16) for name in _NUMBERS.split()),  # `waiting` has a bit for each canoe.
        *((name, np.int16, 5) for name in ("hands", "cards")),
        *((name, np.int16, 10) for name in ("places", "cargo")),
        *((name, np.int8, (5, 5)) for name in ("sites", "collected")),
    ]
)
DRIFT = np.array(board.DRIFT)


def position_of(rules: Niagara, state: State) -> Array:
    """As an array of one."""
    fields: dict[str, Any] = state._asdict() | {
        "waiting": sum(1 << canoe for canoe in state.waiting),
        "cargo": [NONE if gem is None else gem for gem in state.cargo],
        "players": rules.players,
        "alike": rules.alike,
        "by_value": rules.by_value,
    }
    return record_of(POSITION, fields)


def _plans() -> Array:
    """By place, whether loaded, and card: end, sites of unloading and loading, and two flags."""
    plans = np.full((FALLEN, 2, CLOUD, 24, 5), NONE, np.int8)
    for place, loaded, card in np.ndindex(FALLEN, 2, CLOUD):
        sure, loads, raids = outcomes(0, place, 0 if loaded else None, card)
        raiding = [move for _, move in raids]
        for at, move in enumerate([*sure, *(by_colour[1] for _, by_colour in loads)]):
            sites = [site_for(place, move, when) if when else NONE for when in move[2:4]]
            end = place if move.to is None else move.to
            plan: Any = end, *sites, move.unload is move.load, move in raiding
            plans[place, loaded, card, at] = plan
    return plans


_PLANS = _plans()


@leaf
def needs(s: Record, seat: int, one: int, other: int) -> tuple[int, int, int]:
    """What each goal lacks, with up to two more gems landed."""
    most = missing = total = 0
    for colour in range(5):
        count = s.collected[seat, colour] + (colour == one) + (colour == other)
        most, missing, total = max(most, count), missing + (count == 0), total + count
    return max(0, s.alike - most), missing, max(0, GEMS_TO_WIN - total)


@leaf
def _next_buyer(s: Record, turn: int) -> None:
    for later in range(turn, s.players):
        seat = (s.ring + later) % s.players
        lost = (s.places[2 * seat] == FALLEN) + (s.places[2 * seat + 1] == FALLEN)
        if lost == 2 or (lost and needs(s, seat, NONE, NONE)[1] < 5):
            s.phase, s.seat = BUY, seat
            return
    s.phase, s.seat = CHOOSE, s.ring


@leaf
def strength(lowest: int, weather: int) -> int:
    return max(0, weather if lowest == CLOUD else lowest + weather)


@leaf
def _flow(s: Record) -> None:
    lowest, won = CLOUD, False
    for seat in range(s.players):
        lowest = min(lowest, s.cards[seat])
        won |= min(needs(s, seat, NONE, NONE)) == 0
    flow = strength(lowest, s.weather)
    for canoe in range(2 * s.players):
        s.places[canoe] = DRIFT[s.arm, flow, s.places[canoe]]
        if s.places[canoe] == FALLEN and s.cargo[canoe] != NONE:
            s.sites[s.cargo[canoe], s.cargo[canoe]] += 1
            s.cargo[canoe] = NONE
    s.arm = (s.arm + flow) % 2
    if won:
        s.phase = OVER
        return
    s.round, s.ring = s.round + 1, (s.ring + 1) % s.players
    for seat in range(s.players):
        s.hands[seat], s.cards[seat] = s.hands[seat] or FULL_HAND, 0
    _next_buyer(s, 0)


@leaf
def _end_turn(s: Record) -> None:
    s.waiting = s.may_stay = 0
    if (s.seat + 1) % s.players == s.ring:
        _flow(s)
    else:
        s.phase, s.seat = REVEAL, (s.seat + 1) % s.players


@leaf
def reveal(s: Record) -> None:
    a, b = s.places[2 * s.seat], s.places[2 * s.seat + 1]
    s.hands[s.seat] ^= 1 << s.cards[s.seat]
    if s.cards[s.seat] == CLOUD:
        s.phase = SHIFT
        return
    s.phase = PADDLE
    s.waiting = 1 if a == b == DOCK else (a != FALLEN) + 2 * (b != FALLEN)
    s.may_stay = s.waiting == 3 and min(a, b) == DOCK
    if not s.waiting:
        _end_turn(s)


@leaf
def _paddle(s: Record, own: int, plan: Array, gem: int, robbed: int) -> None:
    end, unload, load, held = plan[0], plan[1], plan[2], s.cargo[own]
    if unload != NONE:
        s.sites[unload, held] += 1
        held = NONE
    if robbed != NONE:
        s.cargo[robbed], held = NONE, gem
    elif gem != NONE:
        s.sites[load, gem] -= 1
        held = gem
    if end == DOCK and held != NONE:
        s.collected[s.seat, held] += 1
        held = NONE
    s.places[own], s.cargo[own] = end, held
    s.waiting ^= 1 << own % 2
    if not s.waiting:
        _end_turn(s)


@leaf
def _paddles(s: Record, after: Array) -> int:
    own, count = 2 * s.seat, 0
    own += s.waiting == 2 or (s.waiting == 3 and s.places[own + 1] > s.places[own])
    for plan in _PLANS[s.places[own], int(s.cargo[own] != NONE), s.cards[s.seat]]:
        if plan[0] == NONE:
            break
        for gem in range(NONE, 0) if plan[2] == NONE else range(5):
            if gem == NONE or (s.sites[plan[2], gem] and not (plan[3] and gem == s.cargo[own])):
                after[count] = s
                _paddle(after[count], own, plan, gem, NONE)
                count += 1
        for other in range(2 * s.players * plan[4]):
            if s.places[other] == plan[0] and s.cargo[other] != NONE and other // 2 != s.seat:
                after[count] = s
                _paddle(after[count], own, plan, s.cargo[other], other)
                count += 1
    if s.may_stay and s.waiting != 3 and s.places[own] == DOCK:
        after[count] = s
        _end_turn(after[count])
        count += 1
    return count


@leaf
def _purchases(s: Record, after: Array) -> int:
    seat, turn, count = s.seat, (s.seat - s.ring) % s.players, 0
    fallen = 2 * seat + (s.places[2 * seat] != FALLEN)
    for gem in range(5):
        if s.collected[seat, gem]:
            after[count] = s
            after[count].places[fallen] = DOCK
            after[count].collected[seat, gem] -= 1
            after[count].sites[gem, gem] += 1
            _next_buyer(after[count], turn)
            count += 1
    after[count] = s
    if not count:
        after[count].places[fallen] = DOCK
    _next_buyer(after[count], turn + bool(count))
    return count + 1


@leaf
def successors(s: Record, after: Array) -> int:
    """Write the position after each move into `after`, and count them."""
    if s.phase == PADDLE:
        return _paddles(s, after)
    if s.phase == BUY:
        return _purchases(s, after)
    count = 0
    for by in (1, -1):
        if -1 <= s.weather + by <= 2:
            after[count] = s
            after[count].weather += by
            _end_turn(after[count])
            count += 1
    return count


@leaf
def share_wins(s: Record, wins: Array) -> None:
    """Between those who are nearest to a goal, so that a game can also be cut short."""
    best, sharing = -999.0, 0
    for seat in range(s.players):
        wins[seat] = -100 * min(needs(s, seat, NONE, NONE))
        for colour in range(5 * s.by_value):
            wins[seat] += (colour + 1) * s.collected[seat, colour]
        best = max(best, wins[seat])
    for seat in range(s.players):
        sharing += wins[seat] == best
    for seat in range(s.players):
        wins[seat] = (wins[seat] == best) / sharing
