"""A position as the judge's inputs: the numbers of the facts that hold, as one seat sees them.

Seats are counted on from that one. tools/train/niagara/inputs.py is a compiled twin of this file.
"""

from collections.abc import Iterator
from typing import Final

from grandtour.bots.net import starts
from grandtour.core.tuples import put
from grandtour.games.niagara.board import COLOURS, FALLEN
from grandtour.games.niagara.state import CARDS_IN, GEMS_TO_WIN, Gems

MOST_SEATS: Final = 5

# For each seat
CANOE, DRIFTED, CARGO, GEMS, ALIKE, DIFFERENT, ANY, NEAREST, HAND, SEAT = starts(
    2 * 3 * 11, 2 * 11, 5 * 5, 5 * 5, 6, 6, 8, 6 * 6, 7
)
# Once
_, CARD, RULES, FLOW, ARM, TURN, RING, BUYER, SITES, COUNT = starts(
    MOST_SEATS * SEAT, 7 * 2 * 11, 3 * 2 * 2, 4 * 8, 2, 6, 5, 5, 5 * 5 * 3
)

Canoe = tuple[int, int | None, int | None]
"""Its place, its cargo, and once it has acted, where the flow as it stands would leave it."""


def _needs(gems: Gems, alike: int) -> tuple[int, int, int]:
    return max(0, alike - max(gems)), gems.count(0), max(0, GEMS_TO_WIN - sum(gems))


def _landed(gems: Gems, cargo: int | None) -> Gems:
    return gems if cargo is None else put(gems, cargo, gems[cargo] + 1)


def of_seat(canoes: tuple[Canoe, Canoe], gems: Gems, hand: int, alike: int) -> Iterator[int]:
    """From the start of that seat's inputs."""
    hoped = gems
    for place, cargo, drifted in canoes:
        load = 0 if cargo is None else 1 if min(_needs(_landed(gems, cargo), alike)) else 2
        yield CANOE + ((drifted is not None) * 3 + load) * 11 + place
        if drifted is not None:
            yield DRIFTED + bool(load) * 11 + drifted
        if cargo is not None:
            yield CARGO + cargo * 5 + min(gems[cargo], 4)
        hoped = _landed(hoped, cargo)
    for colour, count in enumerate(gems):
        if count:
            yield GEMS + colour * 5 + min(count, 5) - 1
    needs = _needs(gems, alike)
    yield from (ALIKE + needs[0], DIFFERENT + needs[1], ANY + needs[2])
    yield NEAREST + min(needs) * 6 + min(_needs(hoped, alike))
    yield from (HAND + card - 1 for card in CARDS_IN[hand])


def of_card(card: int, canoes: tuple[Canoe, Canoe]) -> Iterator[int]:
    """The viewer's own card, with each canoe that has still to use it."""
    for place, cargo, drifted in canoes:
        if drifted is None and place != FALLEN:
            yield CARD + ((card - 1) * 2 + (cargo is not None)) * 11 + place


def of_rules(players: int, alike: int, by_value: bool) -> int:
    return RULES + ((players - 3) * 2 + alike - 4) * 2 + by_value


def of_round(
    weather: int, lowest: int, arm: int, done: int, ring: int, buyer: int | None
) -> Iterator[int]:
    """`lowest` is 0 while no card is known, and `done` seats have had their turn."""
    yield from (FLOW + (weather + 1) * 8 + lowest, ARM + arm, TURN + done, RING + ring)
    if buyer is not None:
        yield BUYER + buyer


def of_sites(sites: tuple[Gems, ...]) -> Iterator[int]:
    for site, gems in enumerate(sites):
        for colour, count in enumerate(gems):
            if count:
                yield SITES + (site * len(COLOURS) + colour) * 3 + min(count, 3) - 1
