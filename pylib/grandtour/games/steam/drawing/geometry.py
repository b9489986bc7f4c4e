"""Where hexes, edges and track lie in the picture."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, hypot, pi, sin, sqrt

from grandtour.draw.boxes import Box, Point, box_round
from grandtour.draw.markup import points
from grandtour.games.steam.board import Chart, Terrain
from grandtour.games.steam.hexes import SEA, Hex, column_row, hex_at, way_of
from grandtour.games.steam.network import Leg, Piece, Section
from grandtour.games.steam.tiles import CENTRE

Curve = tuple[Point, Point, Point, Point]
"""A cubic Bézier curve."""

RADIUS = 40
APOTHEM = RADIUS * sqrt(3) / 2
ORIGIN = (0.0, 0.0)

# Where a curve's handles lie, from the centre to the edge, to make a circular arc.
_HANDLES = {1: 0.555, 5: 0.555, 2: 0.38, 4: 0.38}


def centre(at: Hex) -> Point:
    column, row = column_row(at)
    return 1.5 * RADIUS * column, APOTHEM * (2 * row + column % 2)


def towards(point: Point, edge: float, reach: float = APOTHEM) -> Point:
    """The middle of an edge of the hex about this point, or `reach` in that direction."""
    return point[0] + reach * sin(edge * pi / 3), point[1] - reach * cos(edge * pi / 3)


@lru_cache(maxsize=4096)
def hexagon(point: Point, radius: float = RADIUS) -> str:
    half, high = round(radius / 2, 1), round(radius * APOTHEM / RADIUS, 1)
    start = points([(point[0] - half, point[1] - high)])
    east, south, top = f"{half:g}", f"{high:g}", f"{2 * half:g}"
    return f"M{start}h{top}l{east},{south}-{east},{south}h-{top}l-{east}-{south}z"


def side(at: Hex, edge: int) -> str:
    return f"M{points(towards(centre(at), edge + half, RADIUS) for half in (-0.5, 0.5))}"


def bend(point: Point, entry: int, out: int) -> Curve:
    """From edge to edge of the hex about this point. Either end may be CENTRE."""
    handle = APOTHEM * (0.5 if CENTRE in (entry, out) else _HANDLES.get(abs(entry - out), 0.33))

    def on(edge: int, reach: float) -> Point:
        return point if edge == CENTRE else towards(point, edge, reach)

    return on(entry, APOTHEM), on(entry, handle), on(out, handle), on(out, APOTHEM)


def curve_of(piece: Piece) -> Curve:
    return bend(centre(piece.at), piece.entry, piece.exit)


def along(curve: Curve, t: float = 0.5) -> Point:
    a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = curve
    return a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3


def path(curves: Sequence[Curve]) -> str:
    return f"M{points([curves[0][0]])}" + "".join(f"C{points(curve[1:])}" for curve in curves)


@lru_cache(maxsize=16)
def bounds(chart: Chart) -> Box:
    return box_round(map(centre, chart.terrain() or [0]), RADIUS + 18)


def _hex_near(point: Point) -> Hex:
    column = round(point[0] / (1.5 * RADIUS))
    return hex_at(column, round((point[1] / APOTHEM - column % 2) / 2))


@lru_cache(maxsize=16)
def sea_lanes(chart: Chart) -> tuple[Curve, ...]:
    """Each sea link, bowed as little as it takes to keep to the water."""
    terrain = chart.terrain()

    def lane(a: Point, b: Point, bow: int) -> Curve:
        dx, dy = b[0] - a[0], b[1] - a[1]
        x, y = (bow * n / (hypot(dx, dy) or 1) for n in (-dy, dx))
        return a, (a[0] + dx / 4 + x, a[1] + dy / 4 + y), (b[0] - dx / 4 + x, b[1] - dy / 4 + y), b

    def afloat(curve: Curve) -> int:
        return sum(terrain.get(_hex_near(along(curve, n / 16))) is Terrain.WATER for n in range(16))

    bows = (30, -30, 60, -60, 90, -90, 130, -130)
    ends = ((centre(a), centre(b)) for (a, b), _, _ in chart.sea_links)
    return tuple(max((lane(a, b, bow) for bow in bows), key=afloat) for a, b in ends)


@lru_cache(maxsize=160)
def course(chart: Chart, section: Section) -> Sequence[Curve]:
    """A section from its start to its end."""
    if section.pieces:
        return [curve_of(piece) for piece in section.pieces]
    return [sea_lanes(chart)[way_of(section.start) - SEA]]


def trace(chart: Chart, route: Iterable[Leg]) -> str:
    """The links of a route, as a path."""
    return "".join(_outline(chart, leg.section) for leg in route)


@lru_cache(maxsize=160)
def _outline(chart: Chart, section: Section) -> str:
    return path(course(chart, section))


def journey(chart: Chart, origin: Hex, route: Sequence[Leg]) -> list[Point]:
    """The way that a cube goes, as points that lie close together."""
    spots: list[Point] = []
    for leg in route:
        curves, section = course(chart, leg.section), leg.section
        steps = 6 if section.pieces else 24
        line = [along(curve, (n + 0.5) / steps) for curve in curves for n in range(steps)]
        hexes = [piece.at for piece in section.pieces]
        if leg.to == section.root:
            line, hexes = line[::-1], hexes[::-1]
        if not spots and origin not in (section.root, section.terminus):  # A cube on the track.
            line = line[hexes.index(origin) * steps + steps // 2 :]
        elif not spots:
            spots.append(centre(origin))
        spots += [*line, centre(leg.to)]
    return spots
