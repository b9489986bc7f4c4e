"""Where everything lies. Each outline is made by walking round the region's list of bases."""

from collections.abc import Sequence
from functools import cache
from math import dist, pi, sin
from typing import NamedTuple

from grandtour.draw.boxes import Box, Point
from grandtour.games.australia.board import BASE_KEYS, BASES, REGION_KEYS, REGIONS
from grandtour.games.australia.drawing import coast

WHOLE: Box = (45, -22, 955, 860)
BASE_RADIUS = 18
COUNTER_RADIUS = 19

# Inland camps stand a little off their true places, so that every region has room for its pieces.
_PLACED: dict[str, Point] = {
    "meekatharra": (196, 412),
    "leonora": (258, 482),
    "lake-dora": (284, 322),
    "wave-hill": (452, 208),
    "lake-mackay": (406, 308),
    "wingellina": (406, 416),
    "camooweal": (574, 236),
    "urandangi": (596, 318),
    "kulgera": (508, 416),
    "poeppel-corner": (596, 416),
    "hughenden": (708, 298),
    "tambo": (762, 376),
    "hebel": (786, 488),
    "cameron-corner": (684, 460),
    "tarcoola": (544, 516),
    "broken-hill": (684, 538),
    "mildura": (694, 606),
    "albury": (790, 614),
    "s1": (186, 128),
    "s2": (420, 16),
    "s3": (756, 16),
    "s4": (966, 626),
    "s5": (646, 778),
    "s6": (104, 676),
}

# The seas run on far beyond the board, so that they fill a window of any shape. From each ship the
# border goes out to the first of these points, and the rim then runs clockwise through the rest.
_RIM: dict[str, tuple[Point, ...]] = {
    "s1": ((-800, -900),),
    "s2": ((150, -900),),
    "s3": ((1800, -900),),
    "s4": ((1800, 900), (1800, 1700)),
    "s5": ((400, 1700), (-800, 1700)),
    "s6": ((-800, 1350),),
}


class Spots(NamedTuple):
    """Where a region has its counters, its name, its planes and the windmill."""

    counters: Point
    name: Point
    planes: Point
    windmill: Point


# Packed so that every name fits when a phone shows the whole map.
_SPOTS = {
    "kimberley": Spots((352, 266), (354, 226), (346, 182), (412, 190)),
    "pilbara": Spots((190, 328), (192, 289), (200, 372), (140, 372)),
    "gibson-desert": Spots((298, 426), (298, 375), (368, 400), (372, 352)),
    "wheatbelt": Spots((162, 494), (162, 455), (170, 546), (132, 420)),
    "goldfields": Spots((318, 542), (343, 505), (372, 464), (244, 566)),
    "top-end": Spots((514, 180), (500, 140), (516, 106), (444, 170)),
    "tanami": Spots((498, 286), (490, 247), (566, 278), (436, 276)),
    "red-centre": Spots((554, 368), (460, 354), (462, 398), (552, 404)),
    "cape-york": Spots((700, 214), (702, 163), (688, 262), (630, 266)),
    "channel-country": Spots((692, 406), (688, 355), (736, 452), (626, 396)),
    "capricornia": Spots((822, 334), (852, 294), (752, 306), (762, 340)),
    "darling-downs": Spots((852, 460), (830, 412), (906, 420), (792, 456)),
    "nullarbor": Spots((470, 504), (460, 465), (458, 434), (436, 530)),
    "lake-eyre": Spots((620, 496), (602, 456), (554, 482), (556, 430)),
    "flinders-ranges": Spots((626, 620), (610, 568), (662, 662), (668, 574)),
    "riverina": Spots((744, 564), (758, 523), (732, 490), (746, 600)),
    "blue-mountains": Spots((852, 586), (904, 532), (836, 632), (822, 502)),
    "gippsland": Spots((762, 672), (770, 713), (746, 632), (698, 664)),
    "timor-sea": Spots((300, 112), (300, 60), (378, 74), (240, 146)),
    "arafura-sea": Spots((600, 73), (594, 21), (634, 124), (506, 44)),
    "coral-sea": Spots((850, 160), (850, 109), (856, 214), (786, 196)),
    "tasman-sea": Spots((924, 780), (924, 728), (912, 672), (852, 780)),
    "great-australian-bight": Spots((410, 672), (404, 632), (494, 684), (330, 680)),
    "indian-ocean": Spots((116, 232), (112, 181), (96, 284), (194, 226)),
}
SPOTS = tuple(_SPOTS[key] for key in REGION_KEYS)


def project(pair: str) -> Point:
    east, south = map(float, pair.split(","))
    return 75 + (east - 113.2) * 21, 50 + (south - 10.7) * 23.5


def _named_lines(text: str) -> dict[str, list[Point]]:
    lines: dict[str, list[Point]] = {}
    for word in text.split():
        if word[0].isalpha():
            line = lines[word] = []
        else:
            line.append(project(word))
    return lines


_SHORES = _named_lines(coast.MAINLAND)
MAINLAND = [point for shore in _SHORES.values() for point in shore]
ISLANDS = list(_named_lines(coast.ISLANDS).values())
REEF = [project(pair) for pair in coast.REEF.split()]
PLACES = tuple(_PLACED.get(key) or _SHORES[key][0] for key in BASE_KEYS)
"""Of each base."""


def stretches(region: int) -> list[tuple[int, int]]:
    """The two ends of each stretch of a region's border, clockwise."""
    bases = REGIONS[region].bases
    return list(zip(bases, bases[1:] + bases[:1], strict=True))


def states_beside(start: int, end: int) -> list[str]:
    """The state on each side of a stretch of border, which is "" for a sea."""
    return [REGIONS[at].state for at in BASES[start].regions if at in BASES[end].regions]


def _border(region: int, start: int, end: int) -> list[Point]:
    """A stretch of border as this region walks it, both ends included."""
    sides = states_beside(start, end)
    first, last = BASE_KEYS[start], BASE_KEYS[end]
    if len(sides) == 1:
        return [PLACES[start], *_RIM[first], _RIM[last][0], PLACES[end]]
    if any(sides) and not all(sides):
        if REGIONS[region].state:
            return [*_SHORES[first], PLACES[end]]
        return [PLACES[start], *reversed(_SHORES[last])]
    return line_between(start, end)


def line_between(start: int, end: int) -> list[Point]:
    """Borders at sea and between states are ruled; the others wander a little."""
    if start > end:
        return line_between(end, start)[::-1]
    (x1, y1), (x2, y2) = ends = PLACES[start], PLACES[end]
    one, other = states_beside(start, end)
    if one != other or not one:
        return list(ends)
    line = []
    for step in range(13):
        t = step / 12
        off = 0.045 * sin(pi * t) * sin(7 * t + start + 2 * end)
        line.append((x1 + t * (x2 - x1) - off * (y2 - y1), y1 + t * (y2 - y1) + off * (x2 - x1)))
    return line


@cache
def outline(region: int) -> list[Point]:
    return [point for start, end in stretches(region) for point in _border(region, start, end)[:-1]]


def inside(point: Point, polygon: Sequence[Point]) -> bool:
    x, y = point
    crossed = False
    x1, y1 = polygon[-1]
    for x2, y2 in polygon:
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            crossed = not crossed
        x1, y1 = x2, y2
    return crossed


@cache
def reach(base: int) -> float:
    """How far from a base a tap may land: as far as can be without meeting another's."""
    return min(46, *(dist(PLACES[base], p) / 2 for at, p in enumerate(PLACES) if at != base))
