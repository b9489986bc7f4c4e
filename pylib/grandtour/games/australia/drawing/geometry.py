"""Where everything lies. Each outline is made by walking round the region's list of bases."""

from collections.abc import Sequence
from functools import cache
from math import dist, pi, sin
from typing import NamedTuple

from grandtour.draw.boxes import Box, Point
from grandtour.games.australia.board import BASE_KEYS, BASES, REGION_KEYS, REGIONS
from grandtour.games.australia.drawing import coast

WHOLE: Box = (0, -22, 1018, 860)
BASE_RADIUS = 18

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
    "tambo": (768, 378),
    "hebel": (790, 478),
    "cameron-corner": (682, 462),
    "tarcoola": (546, 504),
    "broken-hill": (682, 528),
    "mildura": (694, 606),
    "albury": (790, 614),
    "s1": (186, 128),
    "s2": (420, 14),
    "s3": (756, 16),
    "s4": (980, 566),
    "s5": (646, 778),
    "s6": (104, 676),
}

# The seas run on far beyond the board, so that they fill a window of any shape. From each ship the
# border goes out to the first of these points, and the rim then runs clockwise through the rest.
_RIM: dict[str, tuple[Point, ...]] = {
    "s1": ((-800, -900),),
    "s2": ((150, -900),),
    "s3": ((1800, -900),),
    "s4": ((1800, 600), (1800, 1700)),
    "s5": ((400, 1700), (-800, 1700)),
    "s6": ((-800, 1350),),
}


class Spots(NamedTuple):
    """Where a region keeps its counters, its planes and the windmill."""

    counters: Point
    planes: Point
    windmill: Point


_SPOTS = {
    "kimberley": Spots((352, 256), (338, 180), (412, 212)),
    "pilbara": Spots((178, 346), (246, 282), (116, 346)),
    "gibson-desert": Spots((322, 398), (250, 408), (376, 338)),
    "wheatbelt": Spots((170, 494), (158, 566), (124, 434)),
    "goldfields": Spots((332, 516), (248, 560), (380, 462)),
    "top-end": Spots((500, 156), (546, 198), (440, 152)),
    "tanami": Spots((516, 278), (450, 272), (566, 280)),
    "red-centre": Spots((500, 364), (440, 370), (562, 366)),
    "cape-york": Spots((688, 240), (700, 158), (626, 272)),
    "channel-country": Spots((684, 384), (744, 436), (626, 388)),
    "capricornia": Spots((792, 331), (850, 358), (748, 290)),
    "darling-downs": Spots((842, 436), (894, 424), (790, 440)),
    "nullarbor": Spots((462, 474), (462, 522), (514, 474)),
    "lake-eyre": Spots((602, 476), (548, 446), (650, 486)),
    "flinders-ranges": Spots((634, 586), (656, 646), (552, 556)),
    "riverina": Spots((738, 534), (758, 584), (722, 584)),
    "blue-mountains": Spots((848, 544), (852, 602), (814, 592)),
    "gippsland": Spots((752, 668), (806, 664), (702, 654)),
    "timor-sea": Spots((290, 76), (276, 140), (368, 76)),
    "arafura-sea": Spots((580, 32), (624, 124), (500, 28)),
    "coral-sea": Spots((834, 160), (916, 268), (788, 84)),
    "tasman-sea": Spots((922, 716), (940, 622), (852, 770)),
    "great-australian-bight": Spots((420, 648), (310, 650), (536, 680)),
    "indian-ocean": Spots((92, 206), (48, 300), (176, 216)),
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
