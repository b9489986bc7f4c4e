"""A position, and the options that bear on it."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from grandtour.games.australia.board import ALL_REGIONS, BASES, NOWHERE, REGIONS
from grandtour.games.australia.pieces import (
    ACTIONS,
    COUNTERS,
    DECK,
    FIRST_WINDMILL_VALUE,
    KINDS,
    RANGERS_EACH,
    Card,
)

NOBODY = -1
FACE_DOWN = 0

_OF_KIND = {kind: [each for each in DECK.items() if each[0].rangers == kind] for kind in KINDS}


class Variant(NamedTuple):
    windmill: bool
    pile_size: int
    withdraw_local: bool
    move_own_only: bool
    discard_bonus: bool
    finish_round: bool


class Phase(Enum):
    ACT = auto()
    """An action or a paid move; with no action left, a paid move or the end of the turn."""
    DRAW = auto()
    OVER = auto()
    # Chance acts in the rest.
    DEAL = auto()
    TURN_UP = auto()
    SET_WINDMILL = auto()


class Source(Enum):
    NATURE = "nature"
    INDUSTRY = "industry"
    WINDMILL = "windmill"


class Award(NamedTuple):
    """One project or one windmill scoring, with each seat's points from it, any bonus included."""

    source: Source
    region: int
    points: tuple[int, ...]


class State(NamedTuple):
    """Nothing here is yet to be revealed: chance picks a colour or a value when it is seen."""

    phase: Phase

    # For each seat
    planes: tuple[int, ...]
    supply: tuple[int, ...]
    money: tuple[int, ...]
    points: tuple[int, ...]
    windmill_points: tuple[int, ...]
    """The part of `points` that came from the windmill."""
    hands: tuple[tuple[Card, ...], ...]
    """Sorted, so that the order of the backs tells nothing."""

    piles: tuple[int, ...]
    """How many cards are left of each kind."""
    played: tuple[Card, ...] = ()
    dealing: int = 0
    """In the phase DEAL, the kind of the card."""

    seat: int = 0
    actions: int = ACTIONS
    """How many are left in this turn."""

    # For each base
    owners: tuple[int, ...] = (NOBODY,) * len(BASES)
    rangers: tuple[int, ...] = (0,) * len(BASES)
    occupied: int = 0
    """A bit for each base that is not empty."""

    # For each region
    crowds: tuple[int, ...] = (0,) * len(REGIONS)
    """The rangers of all players in its bases."""
    values: tuple[int, ...] = (FACE_DOWN,) * len(REGIONS)
    """Of its industry counter, even after that has been scored."""
    nature: int = ALL_REGIONS
    industry: int = ALL_REGIONS
    """A bit for each region in which that project is still open."""

    windmill: int = NOWHERE
    windmill_value: int = FIRST_WINDMILL_VALUE
    counters: tuple[Source, ...] = ()
    """The windmill track."""
    track: tuple[int, ...] = ()
    """The ranger track: a seat for each ranger, from the top."""

    awards: tuple[Award, ...] = ()
    """What the latest step scored."""


def first_state(players: int, variant: Variant) -> State:
    zeros = (0,) * players
    return State(
        phase=Phase.SET_WINDMILL if variant.windmill else Phase.DRAW,
        planes=(NOWHERE,) * players,
        supply=(RANGERS_EACH[players],) * players,
        money=zeros,
        points=zeros,
        windmill_points=zeros,
        hands=((),) * players,
        piles=(variant.pile_size,) * len(KINDS),
    )


def with_rangers(state: State, seat: int, changes: Iterable[tuple[int, int]]) -> State:
    """Move rangers between a seat's supply and bases: each change is a base and how many join."""
    owners, rangers, crowds = list(state.owners), list(state.rangers), list(state.crowds)
    occupied, supply = state.occupied, list(state.supply)
    for base, count in changes:
        supply[seat] -= count
        rangers[base] += count
        if rangers[base]:
            owners[base] = seat
            occupied |= 1 << base
        else:
            owners[base] = NOBODY
            occupied &= ~(1 << base)
        for region in BASES[base].regions:
            crowds[region] += count
    return state._replace(
        owners=tuple(owners),
        rangers=tuple(rangers),
        crowds=tuple(crowds),
        occupied=occupied,
        supply=tuple(supply),
    )


def unseen_cards(state: State, kind: int) -> dict[Card, int]:
    """The cards of a kind that this state or view shows nowhere, with their numbers."""
    seen = sum(state.hands, state.played)
    return {card: left for card, n in _OF_KIND[kind] if (left := n - seen.count(card))}


def face_down_counters(state: State) -> dict[int, int]:
    """The values that are still to be turned up, with their numbers."""
    return {value: left for value, n in COUNTERS.items() if (left := n - state.values.count(value))}


def last_turns(state: State) -> bool:
    """Whether the end has been triggered (U32)."""
    return not any(state.piles) and not all(state.hands)
