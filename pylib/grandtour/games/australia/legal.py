"""What the seat to move may do, as lists. `refusals` says why it may not do the rest."""

from functools import cache, lru_cache
from itertools import combinations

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
from grandtour.games.australia.steps import Draw, EndTurn, Fly, PaidMove, Play, Step, Withdraw

_EVERY_BASE = range(len(BASES))


def moves(state: State, variant: Variant) -> list[Step]:
    if state.phase is Phase.DRAW:
        return [*draws(state)]
    if state.phase is not Phase.ACT:
        return []
    if not state.actions:
        return [EndTurn(), *paid_moves(state, variant)]
    return [
        *flights(state.planes[state.seat]),
        *plays(state),
        *withdrawals(state, variant),
        *paid_moves(state, variant),
    ]


def draws(state: State) -> list[Draw]:
    return [Draw(kind) for kind, left in zip(KINDS, state.piles, strict=True) if left]


@cache
def flights(plane: int) -> tuple[Fly, ...]:
    return tuple(Fly(region) for region in range(len(REGIONS)) if region != plane)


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


def plays(state: State) -> list[Play]:
    found: list[Play] = []
    for card in dict.fromkeys(state.hands[state.seat]):
        most = most_placed(state, card)
        room = min(most, track_room(state))
        found += _plays_into(card, NOWHERE, most, room)
        if most:
            for base in open_bases(state):
                found += _plays_into(card, base, most, room)
    return found


@cache
def _plays_into(card: Card, base: int, most: int, room: int) -> tuple[Play, ...]:
    return tuple(
        Play(card, base, rangers, track)
        for rangers in ((0,) if base == NOWHERE else range(1, most + 1))
        for track in range(min(room, most - rangers) + 1)
    )


def withdrawable(state: State, variant: Variant) -> list[int]:
    """The bases from which the mover may take rangers back, in order (U21)."""
    seat, owners = state.seat, state.owners
    if not variant.withdraw_local:
        return [base for base in _EVERY_BASE if owners[base] == seat]
    plane = state.planes[seat]
    return [] if plane == NOWHERE else sorted(b for b in REGIONS[plane].bases if owners[b] == seat)


def withdrawals(state: State, variant: Variant) -> tuple[Withdraw, ...]:
    pool: list[int] = []
    for base in withdrawable(state, variant):
        pool += [base] * min(state.rangers[base], MOST_WITHDRAWN)
    return _withdrawals_from(tuple(pool))


@lru_cache(maxsize=64)
def _withdrawals_from(pool: tuple[int, ...]) -> tuple[Withdraw, ...]:
    return tuple(
        Withdraw(bases)
        for count in range(1, MOST_WITHDRAWN + 1)
        for bases in dict.fromkeys(combinations(pool, count))
    )


def movable(state: State, variant: Variant) -> list[int]:
    """The bases out of which the mover can pay to move a ranger (U22, U23)."""
    seat, owners = state.seat, state.owners
    if state.money[seat] < MOVE_PRICE:
        return []
    if variant.move_own_only:
        bases = [base for base in _EVERY_BASE if owners[base] == seat]
    else:
        bases = [base for base in _EVERY_BASE if owners[base] != NOBODY]
    return bases if NOBODY in owners else [b for b in bases if owners.count(owners[b]) > 1]


def targets(state: State, origin: int) -> list[int]:
    """Where a ranger in this base can be moved."""
    welcoming = NOBODY, state.owners[origin]
    return [b for b, owner in enumerate(state.owners) if owner in welcoming and b != origin]


def paid_moves(state: State, variant: Variant) -> list[PaidMove]:
    found: list[PaidMove] = []
    for origin in movable(state, variant):
        found += map(_paid_moves_from(origin).__getitem__, targets(state, origin))
    return found


@cache
def _paid_moves_from(origin: int) -> list[PaidMove]:
    return [PaidMove(origin, target) for target in _EVERY_BASE]
