"""The river's places and sites (N5 to N7), and where its current takes a canoe (N31)."""

from typing import Final

COLOURS: Final = ("purple", "white", "orange", "blue", "pink")
"""A colour is an index here, and so is the site that is its home."""

PLACES: Final = ("dock", "1", "2", "3", "4", "5", "6L", "6R", "7L", "7R", "fallen")
DOCK: Final = 0
FORK: Final = 5
FALLEN: Final = 10
SPACES: Final = range(DOCK + 1, FALLEN)

ARMS: Final = ("left", "right")

DEPTH: Final = (0, 1, 2, 3, 4, 5, 6, 6, 7, 7)
"""How many steps each place is from the dock."""

SITE: Final = (None, None, None, 0, 1, 2, 3, 3, 4, 4)
"""The site at each place. The two arms share theirs."""

MOST_FLOW: Final = 8


def arm_of(place: int) -> int | None:
    return place % 2 if FORK < place < FALLEN else None


def way_home(place: int) -> list[int]:
    """This place and each one above it, as far as the dock."""
    return [*range(place, FORK, -2), *range(min(place, FORK), -1, -1)]


def route(start: int, end: int) -> list[int] | None:
    """The places from one to the other, both included; None if that needs a turn about (N17)."""
    way = way_home(max(start, end))
    if min(start, end) not in way:
        return None
    way = way[: way.index(min(start, end)) + 1]
    return way if start > end else way[::-1]


def pushed(place: int, arm: int) -> int:
    """Where one push down this arm leaves a canoe."""
    if DOCK < place < FORK:
        return place + 1
    if place == FORK:
        return FORK + 1 + arm
    return min(place + 2, FALLEN) if arm_of(place) == arm else place


def _drift(arm: int) -> tuple[tuple[int, ...], ...]:
    after = [tuple(range(len(PLACES)))]
    for push in range(MOST_FLOW):
        after.append(tuple(pushed(place, (arm + push) % 2) for place in after[-1]))
    return tuple(after)


DRIFT: Final = (_drift(0), _drift(1))
"""`DRIFT[next arm][flow][place]` is where a canoe ends up."""
