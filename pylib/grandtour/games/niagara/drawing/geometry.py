"""Where things lie on the board. A unit is about a pixel on a phone.

The river runs along the top before it turns down, which leaves each space a finger's height.
"""

from functools import lru_cache
from typing import Final

from grandtour.draw.boxes import Box, Point
from grandtour.games.niagara.board import DOCK, FALLEN

WIDTH, HEIGHT = 390, 384

LIP: Final = 347
"""The edge of the falls."""

BOXES: Final[tuple[Box, ...]] = (
    *((4, 5, 126, 54), (133, 5, 102, 54), (238, 5, 148, 54)),
    *((194, 62, 148, 54), (148, 119, 148, 54), (121, 176, 148, 54)),
    *((4, 233, 148, 54), (238, 233, 148, 54), (4, 290, 148, 54), (238, 290, 148, 54)),
    (4, LIP, 382, HEIGHT - LIP - 2),
)
"""Of each place."""

SITES: Final[tuple[Point, ...]] = ((154, 89), (344, 145), (72, 201), (195, 274), (195, 321))

FLOW_SIGN: Final[Box] = (4, 68, 114, 102)
WEATHER_SIGN: Final[Box] = (282, 177, 104, 46)

CANOE_SCALE: Final = 0.62
_CANOE_GAP = 22
_NUMBER_WIDTH = 40


def centre(place: int) -> Point:
    """Of the part where canoes float, which is above the line for a warning."""
    x, y, width, _ = BOXES[place]
    return x + width / 2, y + 22


def spare_berth(place: int) -> Point:
    """Kept free in each space, for the picture of a canoe that may come there."""
    x, y, width, _ = BOXES[place]
    return x + width - (14 if place == DOCK else 21), y + 22


@lru_cache(maxsize=256)
def berths(places: tuple[int, ...]) -> tuple[Point, ...]:
    """Where each canoe is drawn. On the dock and under the falls each has a berth of its own."""
    found = []
    for canoe, place in enumerate(places):
        x, y = centre(place)
        if place == FALLEN:
            found.append((x + (canoe - (len(places) - 1) / 2) * 34, y - 2))
        elif place == DOCK:
            pair, side = canoe // 2 - (len(places) - 2) / 4, 1 if canoe % 2 else -1
            found.append((x - 11 + (pair + side / 5.5) * 186 / len(places), y - side))
        else:
            count = places.count(place)
            gap = min(_CANOE_GAP, (BOXES[place][2] - 2 * _NUMBER_WIDTH) / max(1, count - 1))
            found.append((x - 3 + (places[:canoe].count(place) - (count - 1) / 2) * gap, y))
    return tuple(found)
