"""The end of a turn as the judge's inputs. An input is named once for each unit of its amount.

Seats are counted on from the one whose turn it was. Regions are known by their state alone.
tools/train/australia/inputs.py is a compiled twin of this file.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from grandtour.bots.net import starts
from grandtour.games.australia.board import NEARBY, NOWHERE, REGIONS
from grandtour.games.australia.pieces import Card
from grandtour.games.australia.scoring import windmill_shares
from grandtour.games.australia.state import FACE_DOWN, State, Variant

MOST_SEATS: Final = 5
POINTS: Final = 10
"""The unit of the outputs: what each seat has yet to gain, above the average."""

NATURES, INDUSTRIES = 6, 25
PROJECTS: Final = NATURES + INDUSTRIES

# For each seat
STAKE, PLANE, CARD, SUITED, SUPPLY, MONEY, TRACK, SHARE, NEAR, SEAT = starts(
    PROJECTS, PROJECTS, 4 * 7, 4, 17, 13, 7, 1, 1
)
# Once
_, REGION, SEA, PLAYERS, VARIANT, LEFT, PILE, LAST, COUNTERS, MILL, COUNT = starts(
    MOST_SEATS * SEAT, NATURES * INDUSTRIES, PROJECTS, 4, 4, 37, 4, 5, 7, 1
)

Projects = tuple[int, int]
"""How near a region's two are to being complete, each as a number below PROJECTS."""


def projects(state: State, region: int) -> Projects:
    empty = (REGIONS[region].mask & ~state.occupied).bit_count()
    nature = min(empty, 4) - 1 if state.nature >> region & 1 else 4 + (not empty)
    value, crowd = state.values[region], state.crowds[region]
    if not state.industry >> region & 1:
        return nature, NATURES
    if value == FACE_DOWN:
        return nature, NATURES + 1 + min(crowd, 9)
    return nature, NATURES + 15 + max(value - crowd, -4)


def of_region(both: Projects, sea: bool, stakes: Sequence[int]) -> Iterator[int]:
    yield REGION + both[0] * INDUSTRIES + both[1] - NATURES
    for project in both:
        yield from [SEA + project] * sea
        for later, stake in enumerate(stakes):
            yield from [later * SEAT + STAKE + project] * stake


def of_seat(
    hand: Sequence[Card], plane: int, below: Projects | None, supply: int, money: int
) -> Iterator[int]:
    """From the start of that seat's inputs. `below` are the projects under its plane."""
    for kind, colour in hand:
        yield CARD + (kind - 1) * 7 + colour
        if plane != NOWHERE and colour == REGIONS[plane].colour:
            yield SUITED + kind - 1
    yield from (PLANE + project for project in below or ())
    yield from (SUPPLY + min(supply, 16), MONEY + min(money, 12))


def of_windmill(state: State, viewer: int) -> Iterator[int]:
    players = len(state.hands)
    for seat, share in enumerate(windmill_shares(state.track, state.windmill_value, players)):
        start = (seat - viewer) % players * SEAT
        yield start + TRACK + min(state.track.count(seat), 6)
        yield from [start + SHARE] * share
        yield from [start + NEAR] * (state.planes[seat] in NEARBY[state.windmill])
    yield COUNTERS + len(state.counters)
    yield from [MILL] * state.windmill_value


def of_game(players: int, variant: Variant, viewer: int, piles: Sequence[int]) -> Iterator[int]:
    yield from (PLAYERS + players - 2, LEFT + sum(piles))
    yield from (VARIANT + at for at, on in enumerate(variant[2:]) if on)
    yield from (PILE + at for at, left in enumerate(piles) if not left)
    if variant.finish_round:
        yield LAST + players - 1 - viewer


def to_come(cards_left: int) -> float:
    """About what share of the game is still to be played."""
    return (cards_left + 2) / 38
