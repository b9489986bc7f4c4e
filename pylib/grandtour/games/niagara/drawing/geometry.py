"""Where things lie on the board."""

from functools import lru_cache

from grandtour.draw.boxes import Point
from grandtour.games.niagara.board import DOCK, FALLEN, FORK

WIDTH, HEIGHT = 600, 720

CENTRES: tuple[Point, ...] = (
    (300, 44),
    *((305, 128), (290, 203), (272, 278), (275, 353), (295, 428)),
    *((142, 505), (458, 505), (126, 583), (474, 583)),
    (300, 686),
)
"""Of each place."""

SITES: tuple[Point, ...] = ((68, 274), (68, 349), (78, 422), (300, 524), (300, 593))

LIP = 628
"""The edge of the falls."""

HALF_HEIGHT = 36
_CANOE_GAP = 34


def half_width(place: int) -> int:
    return 196 if place == DOCK else 116 if place <= FORK else 100


@lru_cache(maxsize=256)
def berths(places: tuple[int, ...]) -> tuple[Point, ...]:
    """Where each canoe is drawn. Off the river each has a berth of its own."""
    found = []
    for canoe, place in enumerate(places):
        x, y = CENTRES[place]
        if place in (DOCK, FALLEN):
            along = (canoe - (len(places) - 1) / 2) * (52 if place == FALLEN else 37)
            found.append((x + along + (-2 if canoe % 2 else 2), y))
        else:
            count = places.count(place)
            gap = min(_CANOE_GAP, (2 * half_width(place) - 50) / max(1, count - 1))
            found.append((x + (places[:canoe].count(place) - (count - 1) / 2) * gap, y))
    return tuple(found)
