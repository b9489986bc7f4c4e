"""What the seat to move may do, as lists. `refusals` says why it may not do the rest."""

from functools import cache, lru_cache
from itertools import combinations, compress
from typing import Any

from grandtour.core.batch import Batch
from grandtour.games.australia.board import BASES, NEARBY, NOWHERE, REGIONS
from grandtour.games.australia.pieces import (
    FEE,
    KINDS,
    MOST_WITHDRAWN,
    MOVE_PRICE,
    RANGER_TRACK,
    Card,
)
from grandtour.games.australia.state import NOBODY, Phase, State, Variant
from grandtour.games.australia.steps import Draw, EndTurn, Fly, PaidMove, Play, Withdraw

_EVERY_BASE = range(len(BASES))
_withdraw = lru_cache(maxsize=4096)(Withdraw)
_END = Batch([EndTurn()])


def batches(state: State, variant: Variant) -> list[Batch[Any]]:
    """Every legal move."""
    if state.phase is not Phase.ACT:
        return [draws(state)] if state.phase is Phase.DRAW else []
    if not state.actions:
        return [_END, *_paid_moves(state, variant)]
    return [*action_batches(state, variant), *_paid_moves(state, variant)]


def action_batches(state: State, variant: Variant) -> list[Batch[Any]]:
    """The moves that take an action."""
    return [flights(state.planes[state.seat]), *_plays(state), _withdrawals(state, variant)]


def draws(state: State) -> Batch[Draw]:
    return _draws_from(tuple(compress(KINDS, state.piles)))


@cache
def _draws_from(kinds: tuple[int, ...]) -> Batch[Draw]:
    return Batch(map(Draw, kinds))


@cache
def flights(plane: int) -> Batch[Fly]:
    return Batch(Fly(region) for region in range(len(REGIONS)) if region != plane)


def fee(state: State, card: Card) -> int:
    """What it costs to place rangers with this card, once the plane is on the board (U18)."""
    return 0 if card.colour == REGIONS[state.planes[state.seat]].colour else FEE


def most_placed(state: State, card: Card) -> int:
    """How many rangers this card can bring in (U16 to U18)."""
    seat = state.seat
    if state.planes[seat] == NOWHERE or state.money[seat] < fee(state, card):
        return 0
    return min(card.rangers, state.supply[seat])


def open_bases(state: State) -> list[int]:
    """The bases round the plane, which is on the board, that can take the mover's rangers."""
    seat, owners = state.seat, state.owners
    return [base for base in REGIONS[state.planes[seat]].bases if owners[base] in (NOBODY, seat)]


def track_room(state: State) -> int:
    """The spaces of the ranger track that are in the mover's reach (U40)."""
    if state.windmill == NOWHERE or state.planes[state.seat] not in NEARBY[state.windmill]:
        return 0
    return RANGER_TRACK - len(state.track)


def _plays(state: State) -> list[Batch[Play]]:
    found, bases = [], None
    for card in dict.fromkeys(state.hands[state.seat]):
        most = most_placed(state, card)
        room = most and min(most, track_room(state))
        found.append(_plays_into(card, NOWHERE, most, room))
        if most:
            bases = bases or open_bases(state)
            found += [_plays_into(card, base, most, room) for base in bases]
    return found


@cache
def _plays_into(card: Card, base: int, most: int, room: int) -> Batch[Play]:
    return Batch(
        Play(card, base, rangers, track)
        for rangers in ((0,) if base == NOWHERE else range(1, most + 1))
        for track in range(min(room, most - rangers) + 1)
    )


@lru_cache(maxsize=16)
def _held(owners: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple([base for base in _EVERY_BASE if owners[base] == seat])


def withdrawable(state: State, variant: Variant) -> list[int]:
    """The bases from which the mover may take rangers back, in order (U21)."""
    seat, owners = state.seat, state.owners
    if not variant.withdraw_local:
        return list(_held(owners, seat))
    plane = state.planes[seat]
    return [] if plane == NOWHERE else sorted(b for b in REGIONS[plane].bases if owners[b] == seat)


def _withdrawals(state: State, variant: Variant) -> Batch[Withdraw]:
    rangers = state.rangers
    return _withdrawals_from(tuple([(b, rangers[b]) for b in withdrawable(state, variant)]))


@lru_cache(maxsize=256)
def _withdrawals_from(camps: tuple[tuple[int, int], ...]) -> Batch[Withdraw]:
    pool = [base for base, count in camps for _ in range(min(count, MOST_WITHDRAWN))]
    return Batch(
        _withdraw(bases)
        for count in range(1, MOST_WITHDRAWN + 1)
        for bases in dict.fromkeys(combinations(pool, count))
    )


def movable(state: State, variant: Variant) -> list[int]:
    """The bases out of which the mover can pay to move a ranger (U22, U23)."""
    seat, owners = state.seat, state.owners
    if state.money[seat] < MOVE_PRICE:
        return []
    if variant.move_own_only:
        bases = list(_held(owners, seat))
    else:
        bases = list(compress(_EVERY_BASE, state.rangers))
    return bases if NOBODY in owners else [b for b in bases if owners.count(owners[b]) > 1]


def targets(state: State, origin: int) -> list[int]:
    """Where a ranger in this base can be moved."""
    return _targets(state.owners, origin)


def _targets(owners: tuple[int, ...], origin: int) -> list[int]:
    welcoming = NOBODY, owners[origin]
    return [b for b, owner in enumerate(owners) if owner in welcoming and b != origin]


def _paid_moves(state: State, variant: Variant) -> list[Batch[PaidMove]]:
    return [_paid_moves_among(state.owners, origin) for origin in movable(state, variant)]


@lru_cache(maxsize=256)
def _paid_moves_among(owners: tuple[int, ...], origin: int) -> Batch[PaidMove]:
    return Batch(map(_paid_moves_from(origin).__getitem__, _targets(owners, origin)))


@cache
def _paid_moves_from(origin: int) -> list[PaidMove]:
    return [PaidMove(origin, target) for target in _EVERY_BASE]
